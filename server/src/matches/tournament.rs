//! A match in a tournament. The tournament tells it how things are to be, and hears back only the result.

use defilade_protocol::tournaments::{self as wire, Verdict};
use defilade_protocol::{Error, ErrorCode, Fact, MatchFact, PerSide, Seating, Side};
use defilade_rules::{Audience, CONCEDED_MARGIN, Ending};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::notes::Note;
use super::seats::SeatEvent;
use super::{Entry, Match, Pace, Row, SeatRequest};
use crate::seat_id::SeatId;
use crate::store::Effect;
use crate::time::Now;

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
    Assigned {
        slot: TournamentSlot,
    },
    Instructed {
        instruction: MatchInstruction,
    },
    /// With no turn, extra time has taken the call back.
    TimeCalled {
        last_turn: Option<u32>,
    },
}

/// What a match knows of its tournament.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct TournamentLink {
    slot: TournamentSlot,
    instruction: MatchInstruction,
    last_turn: Option<u32>,
}

impl TournamentLink {
    /// Gives the time that the event adds to every clock.
    pub fn apply(link: &mut Option<Self>, event: &TournamentEvent) -> u64 {
        match (event, link) {
            (TournamentEvent::Assigned { slot }, link) => {
                *link = Some(Self { slot: slot.clone(), instruction: MatchInstruction::default(), last_turn: None });
            }
            (TournamentEvent::Instructed { instruction }, Some(link)) => {
                return instruction.extra.saturating_sub(std::mem::replace(&mut link.instruction, *instruction).extra);
            }
            (TournamentEvent::TimeCalled { last_turn }, Some(link)) => link.last_turn = *last_turn,
            (_, None) => {}
        }
        0
    }

    pub fn player(&self, side: Side) -> &str {
        &self.slot.players[side]
    }

    /// The result that the organiser has given, if he has.
    pub fn correction(&self) -> Option<Verdict> {
        self.instruction.verdict
    }

    pub fn is_public(&self) -> bool {
        self.instruction.is_public
    }

    /// `used` is how long the match has waited for each side.
    pub fn to_wire(&self, now: Now, is_over: bool, used: PerSide<u64>) -> wire::Fixture {
        let (Self { slot, instruction, last_turn }, is_running) = (self.clone(), !is_over && self.last_turn.is_none());
        let ends_in = instruction.ends.filter(|_| is_running).map(|ends| ends.saturating_sub(now.play));
        wire::Fixture { id: slot.tournament, players: slot.players, ends_in, last_turn, used, text: slot.text }
    }
}

impl Row {
    fn call_time(&mut self, last_turn: Option<u32>) {
        self.entries.push(Entry::Tournament(TournamentEvent::TimeCalled { last_turn }));
        self.announce(Note::TimeCalled(last_turn));
    }
}

impl Match {
    /// Makes the first row of a tournament's match. The clocks run from here, whether or not anyone sits down.
    pub fn open_in_tournament(&mut self, pace: Pace, slot: TournamentSlot, instruction: MatchInstruction) -> Row {
        let pairing = defilade_protocol::Report { text: slot.text.clone(), fact: Fact::Match(MatchFact::Announced) };
        let mut row = self.open(pace).with(Entry::Note(Note::Worded(pairing.into())));
        row.entries.extend(
            [TournamentEvent::Assigned { slot }, TournamentEvent::Instructed { instruction }].map(Entry::Tournament),
        );
        self.append(row)
    }

    pub fn take_instruction(&mut self, instruction: MatchInstruction) -> Option<Row> {
        let TournamentLink { instruction: last, last_turn, slot } =
            self.public.tournament().filter(|link| link.instruction.number < instruction.number)?;
        let mut row = self.row().with(Entry::Tournament(TournamentEvent::Instructed { instruction }));
        for side in Side::BOTH.into_iter().filter(|&side| instruction.reseats[side] > last.reseats[side]) {
            row.entries.push(Entry::Seat(SeatId::Captain(side), SeatEvent::Reclaimed));
            row.announce(Note::Reseated { side, player: slot.players[side].clone() });
        }
        match instruction.verdict.filter(|_| instruction.verdict != last.verdict) {
            Some(verdict) if self.is_over() => row.announce(Note::Corrected(verdict, slot.players.clone())),
            Some(Verdict { winner: None, forfeit: true, .. }) => self.conclude(Ending::CalledOff, &mut row),
            Some(Verdict { winner, .. }) => self.conclude(Ending::Awarded(winner), &mut row),
            None if self.is_over() => {}
            None if instruction.is_abandoned => {
                row.announce(Note::MovedToCardboard);
                self.conclude(Ending::CalledOff, &mut row);
            }
            None => {
                if instruction.is_paused != last.is_paused {
                    row.announce(Note::Paused(instruction.is_paused));
                }
                if instruction.extra > last.extra {
                    row.announce(Note::TimeAdded(instruction.extra - last.extra));
                }
                if last_turn.is_some() && instruction.ends > Some(self.now.play) {
                    row.call_time(None);
                }
            }
        }
        Some(self.append(row))
    }

    /// Seats a player whose pass was good when the tournament gave this instruction.
    pub fn seat_by_pass(
        &mut self,
        side: Side,
        instruction: MatchInstruction,
        joiner: &SeatRequest,
    ) -> Result<(Seating, Option<Row>), Error> {
        if self.public.tournament().is_none_or(|link| link.instruction.reseats[side] != instruction.reseats[side]) {
            return Err(Error::new(ErrorCode::WrongToken, "The organiser has just revoked that pass."));
        }
        self.claim(SeatId::Captain(side), joiner, self.row())
    }

    /// When the round clock next has something to do.
    pub(super) fn round_clock_due(&self) -> Option<u64> {
        let TournamentLink { instruction, last_turn, .. } = self.public.tournament().filter(|_| !self.is_over())?;
        match *last_turn {
            Some(turn) => {
                (self.referee.picture(Audience::Public).turn() > turn).then_some(self.public.timing().played())
            }
            None => instruction.ends,
        }
    }

    /// Calls the last turn, or ends the match after it.
    pub(super) fn apply_round_clock(&mut self, row: &mut Row) {
        match self.public.tournament().and_then(|link| link.last_turn) {
            Some(_) => self.conclude(Ending::at_call_of_time(self.public.timing().used_at(self.now)), row),
            None => row.call_time(Some(self.referee.picture(Audience::Public).turn().max(1))),
        }
    }

    /// The result for the tournament, of a match that has just ended.
    pub(super) fn report(&self) -> Option<Effect> {
        let (TournamentSlot { tournament, place, .. }, outcome) =
            (&self.public.tournament()?.slot, self.referee.picture(Audience::Public).outcome()?);
        let winner = self.winner();
        let never_came = |side: Side| self.seats.of(side).devices_ever == 0;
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
