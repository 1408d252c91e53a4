//! Time in a match: whose runs, and what happens by itself when it has run.

use defilade_protocol::{self as wire, MatchFact, Matter, Orders, PerAudience, PerSide, Side, Timeout};
use defilade_rules::Ending;
use sha2::{Digest, Sha256};

use super::clocks::{Clocks, Running};
use super::proposals::Proposed;
use super::waits::Wait;
use super::{Match, Row};
use crate::time::{Now, SECOND};

/// What a match does by itself, in the order that these are done where they fall due together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum DueAction {
    DrawSecrets(Side),
    RoundClock,
    Bot,
    StandIn(Side),
    VacationEnds(Side),
    OutOfTime(Side),
}

impl Match {
    /// Sets the time at which the next request happens.
    pub fn set_time(&mut self, now: Now) {
        self.now = Now { play: now.play.max(self.played), ..now };
    }

    pub(super) fn running(&self) -> Running {
        let is_on_vacation = |side| self.proposals.away[side] && !self.proposals.paused && !self.is_over();
        Running {
            clock: PerSide::from_fn(|side| self.waits[side].open.is_some()),
            vacation: PerSide::from_fn(is_on_vacation),
        }
    }

    /// Brings the clocks up to a row, before it is taken in.
    pub(super) fn charge_until(&mut self, play: u64) {
        let (running, time) = (self.running(), play.saturating_sub(self.played));
        self.clocks.iter_mut().for_each(|clocks| clocks.charge(running, time));
        Side::BOTH.into_iter().for_each(|side| self.waits[side].used += time * u64::from(running.clock[side]));
        self.played += time;
    }

    /// Ends and begins waits, once a row has been taken in.
    pub(super) fn update_waits(&mut self, handed_over: Option<Side>, row: &Row) {
        if let Some(side) = handed_over
            && self.waits[side].answer(self.played, self.referee.picture(None).follows_a_pass())
        {
            self.clocks.iter_mut().for_each(|clocks| clocks.add_increment(side));
        }
        self.played += handed_over.and(row.delay).unwrap_or(0);
        let has_begun = self.seats.vacant().is_none() || self.tournament.is_some();
        for side in Side::BOTH {
            let is_playing = has_begun && !self.proposals.paused && !self.proposals.away[side];
            let is_called = is_playing && self.referee.picture(Some(side)).prompt_id().is_some();
            self.newly_called[side] = is_called && self.waits[side].open.is_none();
            if self.newly_called[side] {
                self.waits[side].begin(Wait {
                    since: self.played,
                    called: row.at * SECOND,
                    left: self.clocks.as_ref().map(|clocks| clocks.left[side]),
                });
            } else if !is_called {
                self.waits[side].open = None;
            }
        }
    }

    /// Adds time to both sides' clocks.
    pub(super) fn add_time(&mut self, time: u64) {
        for side in Side::BOTH {
            let (bank, wait) = (self.clocks.as_mut(), self.waits[side].open.as_mut());
            let left = [bank.map(|clocks| &mut clocks.left[side]), wait.and_then(|wait| wait.left.as_mut())];
            left.into_iter().flatten().for_each(|left| *left += time);
            self.waits[side].hold.take();
        }
    }

    pub(super) fn clocks_now(&self) -> Option<wire::Clocks> {
        let mut clocks: Clocks = self.clocks.clone()?;
        clocks.charge(self.running(), self.now.play.saturating_sub(self.played));
        Some(clocks.to_wire(self.running(), self.proposals.away, self.proposals.paused))
    }

    /// How long the match has waited for each side.
    pub(super) fn time_used(&self) -> PerSide<u64> {
        let (running, since) = (self.running().clock, self.now.play.saturating_sub(self.played));
        PerSide::from_fn(|side| self.waits[side].used + since * u64::from(running[side]))
    }

    pub(super) fn deadline(&self, side: Side) -> Option<u64> {
        self.waits[side].open.and_then(|wait| Some(wait.since + wait.left?))
    }

    /// A number that no player can foresee or draw again, and nothing secret can change.
    fn luck(&self, occasion: &str) -> u64 {
        let bytes = Sha256::new().chain_update(self.terms.seed.0).chain_update(occasion).finalize();
        u64::from_le_bytes(bytes.as_chunks().0[0])
    }

    pub(super) fn luck_of_the_call(&self, side: Side) -> u64 {
        self.luck(&format!("answer {} of the {}", self.waits[side].answers, side.as_str()))
    }

    fn next_due_action(&self) -> Option<(u64, DueAction)> {
        let of = |side| {
            let vacation = self.clocks.as_ref().filter(|_| self.running().vacation[side]);
            [
                self.secret_placings(side).map(|_| (self.played, DueAction::DrawSecrets(side))),
                self.standing_answer_due(side).map(|due| (due, DueAction::StandIn(side))),
                vacation.map(|clocks| (self.played + clocks.vacation[side], DueAction::VacationEnds(side))),
                // The computer does not choose its pace, so it cannot lose on time.
                self.deadline(side)
                    .filter(|_| self.seats.of[side].bot.is_none())
                    .map(|due| (due, DueAction::OutOfTime(side))),
            ]
        };
        let bot = self.bot_call().map(|call| (call.due, DueAction::Bot));
        let round = self.round_clock_due().map(|due| (due, DueAction::RoundClock));
        Side::BOTH.into_iter().flat_map(of).chain([bot, round]).flatten().min()
    }

    /// When it next has something to do, in play time.
    pub fn alarm(&self) -> Option<u64> {
        self.next_due_action().map(|(due, _)| due)
    }

    pub(super) fn is_the_bot_next(&self) -> bool {
        self.next_due_action().is_some_and(|(due, action)| due <= self.now.play && action == DueAction::Bot)
    }

    /// Does one thing that has fallen due. The match is set back to when it was due, however late that is noticed, or
    /// the clocks in its frames would tell it from a player's own answer. `proposals` are the computer's, if it is next.
    pub fn run_due_action(&mut self, proposals: &[Orders]) -> Option<Row> {
        let (due, action) = self.next_due_action().filter(|&(due, _)| due <= self.now.play)?;
        let late = self.now.play - due.max(self.played);
        self.now = Now { wall: self.now.wall.saturating_sub(late), play: self.now.play - late };
        let mut row = self.row();
        match action {
            // A match that the computer cannot go on with must not wait for ever.
            DueAction::Bot => {
                row.ruling =
                    Some(self.bot_ruling(proposals).unwrap_or_else(|| self.referee.conclude(Ending::CalledOff)))
            }
            DueAction::DrawSecrets(side) => self.draw_secrets(side, &mut row),
            DueAction::RoundClock => self.apply_round_clock(&mut row),
            DueAction::StandIn(side) => self.let_standing_orders_answer(side, &mut row),
            DueAction::VacationEnds(side) => {
                let text = format!("The {} have used their vacation up.", self.terms.side_name(side));
                row.note(&PerAudience::ALL, text, MatchFact::Proposed { side, matter: Matter::Vacation, agree: false });
                row.proposed = Some(Proposed { side, matter: Matter::Vacation, agree: false });
            }
            DueAction::OutOfTime(side) => self.time_out(side, &mut row),
        }
        self.note_lapsing_offers(&mut row);
        self.apply(&row);
        Some(row)
    }

    fn secret_placings(&self, side: Side) -> Option<Orders> {
        let picture = Some(self.referee.picture(Some(side))).filter(|picture| picture.turn() == 0)?;
        let is_fair = self.config.loaded_dice.is_none();
        picture.draw_secrets(if is_fair { self.luck(&format!("set-up of the {}", side.as_str())) } else { 0 })
    }

    fn draw_secrets(&mut self, side: Side, row: &mut Row) {
        let placings = self.secret_placings(side).expect("it has fallen due");
        row.ruling = Some(self.rule_on(side, &placings).expect("drawn placings are legal"));
        let text = "The enemy can read the scenario, so these places have been drawn for you. You can change them.";
        row.note(&[Some(side)], text.into(), MatchFact::Announced);
    }

    fn time_out(&mut self, side: Side, row: &mut Row) {
        let only_passes = self.pace.clock.is_some_and(|clock| clock.timeout == Timeout::Passes);
        let least = only_passes.then(|| self.referee.picture(Some(side)).least_answer(self.luck_of_the_call(side)));
        row.ruling = least.and_then(|orders| self.rule_on(side, &orders).ok());
        if row.ruling.is_some() {
            let text =
                format!("The {} have run out of time, and do as little as they may.", self.terms.side_name(side));
            row.note(&PerAudience::ALL, text, MatchFact::TimedOut { side });
        } else if self.referee.picture(None).waiting_for().len() == Side::BOTH.len() {
            // Neither has set up, so neither has earned a win.
            row.ruling = Some(self.referee.conclude(Ending::CalledOff));
        } else {
            row.ruling = Some(self.referee.conclude(Ending::OutOfTime(side)));
        }
    }
}
