//! What a match does by itself when its time comes: a flag falls, a plan or a standing order answers, the computer moves.

use defilade_protocol::{Matter, Orders, Side, Timeout};
use defilade_rules::{Audience, Ending};

use crate::matches::notes::{Deed, Note};
use crate::matches::{Entry, Match, Row};
use crate::time::Now;

/// What a match does by itself, in the order that these are done where they fall due together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum DueAction {
    DrawSecrets(Side),
    RoundClock,
    Bot,
    StandIn(Side),
    DraftStoppedPlan(Side),
    VacationEnds(Side),
    OutOfTime(Side),
}

impl Match {
    pub(crate) fn luck_of_the_call(&self, side: Side) -> u64 {
        self.terms.luck(&format!("answer {} of the {}", self.public.timing().waits(side).answers, side.as_str()))
    }

    fn next_due_action(&self) -> Option<(u64, DueAction)> {
        let of = |side| {
            [
                self.secret_placings(side).map(|_| (self.public.timing().played(), DueAction::DrawSecrets(side))),
                self.standing_answer_due(side).map(|due| (due, DueAction::StandIn(side))),
                self.stopped_plan_due(side).map(|due| (due, DueAction::DraftStoppedPlan(side))),
                self.public.timing().vacation_ends(side).map(|due| (due, DueAction::VacationEnds(side))),
                // The computer does not choose its pace, so it cannot lose on time.
                self.public
                    .timing()
                    .deadline(side)
                    .filter(|_| self.seats.of(side).bot.is_none())
                    .map(|due| (due, DueAction::OutOfTime(side))),
            ]
        };
        let bot = self.bot_call().map(|call| (call.due, DueAction::Bot));
        let round = self.round_clock_due().map(|due| (due, DueAction::RoundClock));
        Side::BOTH.into_iter().flat_map(of).chain([bot, round]).flatten().min()
    }

    /// Whether the database may hold an alarm for it. Most live matches never need one written.
    pub(crate) fn may_have_an_alarm(&self) -> bool {
        let keeps_time = self.public.pace().clock.is_some() || self.public.tournament().is_some();
        keeps_time || self.standing.have_been_set() || self.plans.have_been_made() || self.seats.computer().is_some()
    }

    /// When it next has something to do, in play time.
    pub fn alarm(&self) -> Option<u64> {
        self.next_due_action().map(|(due, _)| due)
    }

    /// The side whose secret it is that the alarm is set, if it is one's.
    pub fn alarm_is_secret_of(&self) -> Option<Side> {
        if let (_, DueAction::DraftStoppedPlan(side)) = self.next_due_action()? { Some(side) } else { None }
    }

    pub(crate) fn is_the_bot_next(&self) -> bool {
        self.next_due_action().is_some_and(|(due, action)| due <= self.now.play && action == DueAction::Bot)
    }

    /// Does one thing that has fallen due. The match is set back to when it was due, however late that is noticed, or
    /// the clocks in its frames would tell it from a player's own answer. `proposals` are the computer's, if it is next.
    pub fn run_due_action(&mut self, proposals: &[Orders]) -> Option<Row> {
        let (due, action) = self.next_due_action().filter(|&(due, _)| due <= self.now.play)?;
        let late = self.now.play - due.max(self.public.timing().played());
        self.now = Now { wall: self.now.wall.saturating_sub(late), play: self.now.play - late };
        let mut row = self.row();
        match action {
            // A match that the computer cannot go on with must not wait for ever.
            DueAction::Bot => match self.bot_ruling(proposals) {
                Some(ruling) => row.entries.push(Entry::Ruling(ruling)),
                None => self.conclude(Ending::CalledOff, &mut row),
            },
            DueAction::VacationEnds(side) => row.propose(side, Deed::UsesUp, Matter::Vacation),
            DueAction::DrawSecrets(side) => self.draw_secrets(side, &mut row),
            DueAction::RoundClock => self.apply_round_clock(&mut row),
            DueAction::StandIn(side) if self.plan_step(side).is_some() => self.follow_plan(side, &mut row),
            DueAction::DraftStoppedPlan(side) => self.follow_plan(side, &mut row),
            DueAction::StandIn(side) => self.let_standing_orders_answer(side, &mut row),
            DueAction::OutOfTime(side) => self.time_out(side, &mut row),
        }
        Some(self.append(row))
    }

    fn secret_placings(&self, side: Side) -> Option<Orders> {
        let picture =
            Some(self.referee.picture(side.into())).filter(|picture| picture.turn() == 0 && !self.is_for_bids())?;
        let is_fair = self.config.loaded_dice.is_none();
        picture.draw_secrets(if is_fair { self.terms.luck(&format!("set-up of the {}", side.as_str())) } else { 0 })
    }

    fn draw_secrets(&mut self, side: Side, row: &mut Row) {
        let placings = self.secret_placings(side).expect("it has fallen due");
        row.entries.push(Entry::Ruling(self.rule_on(side, &placings).expect("drawn placings are legal")));
        row.tell(side.into(), Note::SecretsDrawn);
    }

    /// A side's flag falls.
    fn time_out(&mut self, side: Side, row: &mut Row) {
        let only_passes = self.public.pace().clock.is_some_and(|clock| clock.timeout == Timeout::Passes);
        let least = only_passes.then(|| self.referee.picture(side.into()).least_answer(self.luck_of_the_call(side)));
        if let Some(ruling) = least.and_then(|orders| self.rule_on(side, &orders).ok()) {
            row.entries.extend([Entry::Ruling(ruling), Entry::Note(Note::TimedOut(side))]);
        } else if self.referee.picture(Audience::Public).waiting_for().len() == Side::BOTH.len() {
            // Neither has set up, so neither has earned a win.
            self.conclude(Ending::CalledOff, row);
        } else {
            self.conclude(Ending::OutOfTime(side), row);
        }
    }
}
