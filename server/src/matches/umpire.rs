//! What an umpire does. The game carries his rulings out, and says who perceives them.

use defilade_protocol::socket::Answer;
use defilade_protocol::{Error, Intervention, InterventionKind, Side, UmpireAction, Umpiring, limits};
use defilade_rules::Ending;

use super::automation::{Standing, opponent_called};
use super::chat::one_line;
use super::notes::{Note, UmpireNote};
use super::requests::{Request, RequestKind};
use super::seats::SeatEvent;
use super::{Entry, Match, Row, forbidden, malformed, read_time};
use crate::seat_id::{SeatId, Viewer};
use crate::time::{DAY, MINUTE};

const MOST_TIME_AT_ONCE: u64 = 90 * DAY;

impl Row {
    fn proclaim(&mut self, note: UmpireNote) {
        self.announce(Note::Umpire(note));
    }
}

impl Match {
    pub(super) fn umpire(&mut self, seat: SeatId, umpiring: &Umpiring) -> Result<(Answer, Option<Row>), Error> {
        if seat != SeatId::Umpire {
            return Err(forbidden("That is for an umpire to do."));
        }
        let Umpiring { key, action, .. } = umpiring;
        let (code, key) = self.terms.link_of(seat, *key);
        let request = Request::new(seat, RequestKind::Umpire, key, action);
        let answer = match action {
            UmpireAction::Invite { .. } => Answer::Link { link: self.config.public_url.link(&code.text) },
            _ => Answer::Done,
        };
        if self.requests.has_taken(&request)? {
            return Ok((answer, None));
        }
        self.check_not_over().and(self.requests.check_may_revise(seat))?;
        let mut row = self.row().with(Entry::Request(request));
        match *action {
            UmpireAction::Pause {} | UmpireAction::Resume {} => {
                let is_paused = *action == UmpireAction::Pause {};
                if is_paused == self.public.proposals().is_paused() {
                    return Ok((answer, None));
                }
                row.entries.push(Entry::Paused(is_paused));
                row.proclaim(UmpireNote::Paused(is_paused));
            }
            UmpireAction::GiveTime { role, ref time } => self.give_time(role, time, &mut row)?,
            UmpireAction::Invite { role } => {
                self.unseat(role, &mut row);
                self.new_link(SeatId::Captain(role), &code, &mut row);
            }
            UmpireAction::Computer { role, ref level } => {
                let computer = opponent_called(level)?;
                self.unseat(role, &mut row);
                self.disband(role, &mut row);
                row.entries.extend([Entry::Standing(role, Standing::default()), Entry::Plan(role, None)]);
                self.seat_the_computer(role, computer, &mut row);
            }
            UmpireAction::Declare { winner, ref reason } => {
                row.proclaim(UmpireNote::Declared(one_line("A reason", reason, limits::CHAT_CHARS)?));
                self.conclude(Ending::Declared(winner), &mut row);
            }
            UmpireAction::Rule { ref ruling } => self.intervene(ruling, &mut row)?,
        }
        Ok((answer, Some(self.append(row))))
    }

    fn give_time(&self, role: Option<Side>, time: &str, row: &mut Row) -> Result<(), Error> {
        if self.public.pace().clock.is_none() {
            return Err(forbidden("This match has no clock."));
        }
        let time = read_time(&time.to_lowercase(), MINUTE).filter(|time| (1..=MOST_TIME_AT_ONCE).contains(time));
        let time = time.ok_or_else(|| malformed("Give from a second to 90 days, such as `5m` or `2 days`."))?;
        let sides = Side::BOTH.into_iter().filter(|&side| role.is_none_or(|role| role == side));
        row.entries.extend(sides.map(|side| Entry::TimeGiven(side, time)));
        row.proclaim(UmpireNote::TimeGiven(role, time));
        Ok(())
    }

    fn unseat(&self, side: Side, row: &mut Row) {
        if !self.seats.is_vacant(SeatId::Captain(side)) {
            row.entries.push(Entry::Seat(SeatId::Captain(side), SeatEvent::Reclaimed));
            row.proclaim(UmpireNote::Unseated(side));
        }
    }

    fn intervene(&mut self, ruling: &Intervention, row: &mut Row) -> Result<(), Error> {
        let is_a_name = |text: &str| one_line("A unit or a place", text, limits::NAME_CHARS);
        let mut ruling = ruling.clone();
        (ruling.unit, ruling.reason) =
            (is_a_name(&ruling.unit)?, one_line("A reason", &ruling.reason, limits::CHAT_CHARS)?);
        ruling.to = ruling.to.as_deref().map(is_a_name).transpose()?;
        match (ruling.deed, &ruling.to) {
            (InterventionKind::Unknown, _) => {
                return Err(malformed("`deed` is move, add, remove, harm, restore or reveal."));
            }
            (InterventionKind::Move | InterventionKind::Add, _) | (_, None) => {}
            _ => return Err(malformed("Only `move` and `add` take a place.")),
        }
        let fair = self.seats.dice(self.terms.seed);
        let (decided, owner) = self.referee.intervene(&ruling, self.config.loaded_dice.as_deref().unwrap_or(&fair))?;
        // His reason could give a secret away, so the sides read it only in the record.
        for side in Side::BOTH.into_iter().filter(|&side| !decided.reports[Some(side)].is_empty()) {
            let own = side == owner && ruling.deed != InterventionKind::Reveal;
            let what = own.then(|| (ruling.deed, ruling.unit.to_uppercase(), ruling.to.clone()));
            row.tell(side.into(), Note::Umpire(UmpireNote::Ruled(what)));
        }
        row.tell(Viewer::Umpire, Note::Umpire(UmpireNote::Recorded(ruling.to_string())));
        row.entries.push(Entry::Ruling(decided));
        Ok(())
    }
}
