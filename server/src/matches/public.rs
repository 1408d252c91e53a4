//! The state of a match around the table, all of which anyone may know.

use defilade_protocol::{self as wire, Error, ErrorCode, PerSide, Side};
use defilade_rules::{Audience, Picture};
use serde::{Deserialize, Serialize};

use super::proposals::Proposals;
use super::rating::Participation;
use super::timing::Timing;
use super::tournament::{TournamentEvent, TournamentLink};
use super::{Entry, Pace, Row, Terms, forbidden};
use crate::time::Now;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct PublicState {
    pace: Pace,
    timing: Timing,
    proposals: Proposals,
    participation: Participation,
    tournament: Option<TournamentLink>,
    /// In seconds since 1970.
    ended_at: Option<u64>,
    is_unrated: bool,
    is_replay_promised: bool,
}

impl PublicState {
    pub fn pace(&self) -> Pace {
        self.pace
    }

    pub fn timing(&self) -> &Timing {
        &self.timing
    }

    pub fn proposals(&self) -> &Proposals {
        &self.proposals
    }

    pub fn participation(&self) -> &Participation {
        &self.participation
    }

    /// Its place in a tournament.
    pub fn tournament(&self) -> Option<&TournamentLink> {
        self.tournament.as_ref()
    }

    pub fn is_over(&self) -> bool {
        self.ended_at.is_some()
    }

    pub fn ended_at(&self) -> u64 {
        self.ended_at.unwrap_or(0)
    }

    /// Whose picture an audience is shown. Someone who bids for the sides has none yet.
    pub fn knows_as(&self, audience: Audience) -> Audience {
        if self.pace.bidding { Audience::Public } else { audience }
    }

    pub fn set_pace(&mut self, pace: Pace) {
        self.pace = pace;
        self.timing.set_clocks(pace.clock);
    }

    /// `is_over` is whether the match is, after this row.
    pub fn is_replay_promised(&self) -> bool {
        self.is_replay_promised
    }

    pub fn apply(&mut self, row: &Row, is_over: bool) {
        self.timing.charge_until(row.play);
        for entry in &row.entries {
            match entry {
                Entry::Pace(pace) => self.set_pace(*pace),
                Entry::Proposed(proposed) => self.proposals.apply(*proposed),
                Entry::Tournament(event) => {
                    let time = TournamentLink::apply(&mut self.tournament, event);
                    Side::BOTH.into_iter().for_each(|side| self.timing.add_time(side, time));
                    if let TournamentEvent::Instructed { instruction } = event {
                        self.proposals.set_paused(instruction.is_paused && !is_over);
                    }
                }
                Entry::Paused(is_paused) => self.proposals.set_paused(*is_paused),
                Entry::TimeGiven(side, time) => self.timing.add_time(*side, *time),
                Entry::Promised => self.is_replay_promised = true,
                Entry::Unrated => self.is_unrated = true,
                _ => {}
            }
        }
        if is_over && !self.is_over() {
            (self.ended_at, self.proposals) = (Some(row.at), Proposals::default());
        } else if let Some(side) = row.handed_over() {
            self.participation.note(side, row.is_requested());
            self.proposals.let_draw_lapse(side.enemy());
        }
    }

    /// Ends and begins waits, once a row has been applied. `is_asked` is whether a side has a prompt.
    pub fn update_waits(&mut self, row: &Row, is_asked: PerSide<bool>, follows_a_pass: bool) {
        let (paused, away) = (self.proposals.is_paused(), self.proposals.away());
        let is_called = PerSide::from_fn(|side| is_asked[side] && !paused && !away[side]);
        let is_on_vacation = PerSide::from_fn(|side| away[side] && !paused && !self.is_over());
        self.timing.update_waits(row, is_called, is_on_vacation, follows_a_pass);
    }

    pub fn clocks_at(&self, now: Now) -> Option<wire::Clocks> {
        self.timing.clocks_at(now, self.proposals.away(), self.proposals.is_paused())
    }

    /// Where the match stands for the audience of a picture, in a line.
    pub fn status(&self, picture: &dyn Picture, terms: &Terms) -> String {
        if self.pace.bidding && !self.is_over() {
            return "One sealed bid for the sides is in. Play begins once the other is.".into();
        }
        let mut status = picture.status();
        status.extend(self.proposals.is_paused().then_some(" The match is paused."));
        let away = Side::BOTH.into_iter().filter(|&side| self.proposals.away()[side]);
        status.extend(away.map(|side| format!(" The {} are on vacation.", terms.side_name(side))));
        status.extend(self.is_unrated.then_some(" It is not rated, since a side had yet to play."));
        status
    }

    /// Refuses an order while its side's clock is stopped, since that would be time for nothing.
    pub fn check_clock_is_not_stopped(&self, side: Side) -> Result<(), Error> {
        let why = match (self.proposals.is_paused(), self.proposals.away()[side]) {
            (true, _) if self.tournament.is_some() => "The organiser has paused play.",
            (true, _) if self.pace.umpire => "The umpire has paused play.",
            (true, _) => "The match is paused. Resume it first.",
            (_, true) => "You are on vacation. End it first.",
            _ => return Ok(()),
        };
        Err(Error::new(ErrorCode::Paused, why))
    }

    /// Refuses outsiders a finished match until its tournament ends, since its record would show a player's habits to
    /// his next opponent.
    pub fn check_is_open_to_outsiders(&self) -> Result<(), Error> {
        if self.is_over() && self.tournament.as_ref().is_some_and(|link| !link.is_public()) {
            return Err(forbidden(
                "This match is over, and is closed to all but its players until its tournament ends.",
            ));
        }
        Ok(())
    }
}
