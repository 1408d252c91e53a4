//! A match in a tournament. The tournament tells it how things are to be, and hears back only the result.

use defilade_protocol::tournaments::{self as wire, Verdict};
use defilade_protocol::{Error, ErrorCode, MatchFact, PerAudience, PerSide, Seating, Side};
use defilade_rules::{CONCEDED_MARGIN, Ending};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::seats::SeatEvent;
use super::{Match, Pace, Row, SeatRequest};
use crate::store::Effect;
use crate::time::in_words;

/// Where a game is in its tournament. Each counts from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub round: usize,
    pub table: usize,
    pub game: usize,
}

/// The game of a tournament that a match plays, and its players.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct TournamentSlot {
    pub tournament: Uuid,
    pub place: Place,
    pub players: PerSide<String>,
    pub text: String,
}

/// All that a tournament wants of a match, so that an instruction which is lost, late or doubled does no harm.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MatchInstruction {
    /// Later instructions have higher numbers.
    pub number: u32,
    pub is_paused: bool,
    /// When the last turn is called, in play time.
    pub ends: Option<u64>,
    /// All the time that each side has been given.
    pub extra: u64,
    /// How often each seat has been taken from its devices.
    pub reseats: PerSide<u32>,
    /// The result that the organiser has given.
    pub verdict: Option<Verdict>,
    /// Whether the tournament is over, and so its matches open to everyone.
    pub is_public: bool,
    /// Whether its game has gone on without it, on cardboard.
    #[serde(default)]
    pub is_abandoned: bool,
}

/// What a match tells its tournament.
#[derive(Debug, Serialize, Deserialize)]
pub struct Report {
    pub place: Place,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum TournamentEvent {
    #[serde(rename = "fixed")]
    Assigned {
        #[serde(rename = "fixture")]
        slot: TournamentSlot,
    },
    #[serde(rename = "briefed")]
    Instructed {
        #[serde(rename = "brief")]
        instruction: MatchInstruction,
    },
    /// With no turn, extra time has taken the call back.
    TimeCalled { last_turn: Option<u32> },
}

/// What a match knows of its tournament.
#[derive(Clone)]
pub(super) struct TournamentLink {
    slot: TournamentSlot,
    instruction: MatchInstruction,
    last_turn: Option<u32>,
}

impl Match {
    /// Makes the first row of a tournament's match. The clocks run from here, whether or not anyone sits down.
    pub fn open_in_tournament(&mut self, pace: Pace, slot: TournamentSlot, instruction: MatchInstruction) -> Row {
        let mut row = self.open(pace);
        row.announce(slot.text.clone());
        row.tournament = vec![TournamentEvent::Assigned { slot }, TournamentEvent::Instructed { instruction }];
        self.apply(&row);
        row
    }

    pub(super) fn apply_tournament_event(&mut self, event: &TournamentEvent) {
        match (event, &mut self.tournament) {
            (TournamentEvent::Assigned { slot }, link) => {
                *link = Some(TournamentLink {
                    slot: slot.clone(),
                    instruction: MatchInstruction::default(),
                    last_turn: None,
                });
            }
            (TournamentEvent::Instructed { instruction }, Some(link)) => {
                let extra =
                    instruction.extra.saturating_sub(std::mem::replace(&mut link.instruction, *instruction).extra);
                self.proposals.paused = instruction.is_paused && !self.is_over();
                self.add_time(extra);
            }
            (TournamentEvent::TimeCalled { last_turn }, Some(link)) => link.last_turn = *last_turn,
            (_, None) => {}
        }
    }

    pub fn take_instruction(&mut self, instruction: MatchInstruction) -> Option<Row> {
        let TournamentLink { instruction: last, last_turn, slot } =
            self.tournament.clone().filter(|link| link.instruction.number < instruction.number)?;
        let mut row = self.row();
        row.tournament.push(TournamentEvent::Instructed { instruction });
        for side in Side::BOTH.into_iter().filter(|&side| instruction.reseats[side] > last.reseats[side]) {
            let (player, name) = (&slot.players[side], self.terms.side_name(side));
            let text = format!(
                "The organiser has taken the seat of the {name} from its devices, to give it back to {player}. \
                 Whoever opens it next sees all that the {name} know."
            );
            row.seats.push(SeatEvent::Reclaimed { side });
            row.note(&PerAudience::ALL, text, MatchFact::Reseated { side });
        }
        match instruction.verdict.filter(|_| instruction.verdict != last.verdict) {
            Some(verdict) if self.is_over() => {
                row.announce(format!(
                    "The organiser has corrected the result: {}.",
                    verdict_in_words(verdict, &slot.players)
                ));
            }
            Some(Verdict { winner: None, forfeit: true, .. }) => {
                row.ruling = Some(self.referee.conclude(Ending::CalledOff))
            }
            Some(Verdict { winner, .. }) => row.ruling = Some(self.referee.conclude(Ending::Awarded(winner))),
            None if self.is_over() => {}
            None if instruction.is_abandoned => {
                row.announce("The organiser has moved this game to cardboard.".into());
                row.ruling = Some(self.referee.conclude(Ending::CalledOff));
            }
            None => {
                if instruction.is_paused != last.is_paused {
                    row.announce(format!(
                        "The organiser has {} play.",
                        if instruction.is_paused { "paused" } else { "resumed" }
                    ));
                }
                if instruction.extra > last.extra {
                    row.announce(format!(
                        "The organiser has added {} to every clock.",
                        in_words(instruction.extra - last.extra)
                    ));
                }
                if last_turn.is_some() && instruction.ends > Some(self.now.play) {
                    row.announce("The call of time is taken back.".into());
                    row.tournament.push(TournamentEvent::TimeCalled { last_turn: None });
                }
            }
        }
        self.apply(&row);
        Some(row)
    }

    /// Seats a player whose pass was good when the tournament gave this instruction.
    pub fn seat_by_pass(
        &mut self,
        side: Side,
        instruction: MatchInstruction,
        joiner: &SeatRequest,
    ) -> Result<(Seating, Option<Row>), Error> {
        if self.tournament.as_ref().is_none_or(|link| link.instruction.reseats[side] != instruction.reseats[side]) {
            return Err(Error::new(ErrorCode::WrongToken, "The organiser has just revoked that pass."));
        }
        self.claim(side, joiner, self.row())
    }

    /// When the round clock next has something to do.
    pub(super) fn round_clock_due(&self) -> Option<u64> {
        let TournamentLink { instruction, last_turn, .. } = self.tournament.as_ref().filter(|_| !self.is_over())?;
        match *last_turn {
            Some(turn) => (self.referee.picture(None).turn() > turn).then_some(self.played),
            None => instruction.ends,
        }
    }

    /// Calls the last turn, or ends the match after it.
    pub(super) fn apply_round_clock(&mut self, row: &mut Row) {
        if self.tournament.as_ref().is_some_and(|link| link.last_turn.is_some()) {
            row.ruling = Some(self.referee.conclude(Ending::at_call_of_time(self.time_used())));
            return;
        }
        let turn = self.referee.picture(None).turn().max(1);
        row.announce(format!("Time is called: turn {turn} is the last. {}", Ending::RULE_AT_CALL_OF_TIME));
        row.tournament.push(TournamentEvent::TimeCalled { last_turn: Some(turn) });
    }

    /// Refuses outsiders a finished match until its tournament ends, since its record would show a player's habits to his next
    /// opponent.
    pub(super) fn check_is_open_to_outsiders(&self) -> Result<(), Error> {
        if self.is_over() && self.tournament.as_ref().is_some_and(|link| !link.instruction.is_public) {
            let message = "This match is over, and is closed to all but its players until its tournament ends.";
            return Err(Error::new(ErrorCode::Forbidden, message));
        }
        Ok(())
    }

    pub(super) fn tournament_view(&self) -> Option<wire::Fixture> {
        let TournamentLink { slot, instruction, last_turn } = self.tournament.as_ref()?;
        Some(wire::Fixture {
            id: slot.tournament,
            players: slot.players.clone(),
            ends_in: instruction
                .ends
                .filter(|_| !self.is_over() && last_turn.is_none())
                .map(|ends| ends.saturating_sub(self.now.play)),
            last_turn: *last_turn,
            used: self.time_used(),
            text: slot.text.clone(),
        })
    }

    /// The result for the tournament, of a match that has just ended.
    pub(super) fn report(&self) -> Option<Effect> {
        let (TournamentSlot { tournament, place, .. }, outcome) =
            (&self.tournament.as_ref()?.slot, self.referee.picture(None).outcome()?);
        let winner = Side::BOTH.into_iter().find(|&side| outcome.winner.as_deref() == Some(self.terms.side_name(side)));
        let never_came = |side: Side| self.seats.of[side].devices_ever == 0;
        let forfeit = outcome.reason == Ending::CALLED_OFF || winner.is_some_and(|side| never_came(side.enemy()));
        let margin = winner
            .map_or(0, |winner| if forfeit { CONCEDED_MARGIN } else { self.terms.scenario.margin(winner, outcome) });
        let body = crate::to_json(&Report { place: *place, verdict: Verdict { winner, forfeit, margin } });
        Some(Effect::Report { tournament: *tournament, body })
    }
}

pub(crate) fn verdict_in_words(verdict: Verdict, players: &PerSide<impl AsRef<str>>) -> String {
    match (verdict.winner.map(|side| players[side].as_ref()), verdict.forfeit) {
        (Some(winner), true) => format!("{winner} wins by forfeit"),
        (Some(winner), false) if verdict.margin == 0 => format!("{winner} wins"),
        (Some(winner), false) => format!("{winner} wins by {}", verdict.margin),
        (None, true) => "both forfeit".into(),
        (None, false) => "a draw".into(),
    }
}
