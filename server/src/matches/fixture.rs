//! A match in a tournament. The tournament tells it how things are to be, and hears back only the result.

use defilade_protocol::tournaments::{self as wire, Verdict};
use defilade_protocol::{Error, ErrorCode, MatchFact, PerAudience, PerSide, Seating, Side};
use defilade_rules::{CONCEDED_MARGIN, Ending};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::seats::SeatEvent;
use super::{Match, Newcomer, Pace, Row};
use crate::store::Effect;
use crate::time::{SECOND, in_words};

/// Sides whose times differ by no more than this have used the round alike. The network alone could account for it.
const LEVEL_ON_TIME: u64 = 5 * SECOND;

/// Where a game is in its tournament. Each counts from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub round: usize,
    pub table: usize,
    pub game: usize,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Fixture {
    pub tournament: Uuid,
    pub place: Place,
    pub players: PerSide<String>,
    pub text: String,
}

/// The whole of what a tournament wants of a match, so that one which is lost, late or doubled does no harm.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Brief {
    /// A later one has a higher.
    pub number: u32,
    pub is_paused: bool,
    /// When the last turn is called, in play time.
    pub ends: Option<u64>,
    /// All the time that each side has been given.
    pub extra: u64,
    /// How often each seat has been taken from its devices.
    pub reseats: PerSide<u32>,
    /// The organiser's own.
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
pub(super) enum FixtureEvent {
    Fixed {
        fixture: Fixture,
    },
    Briefed {
        brief: Brief,
    },
    /// With no turn, extra time has taken the call back.
    TimeCalled {
        last_turn: Option<u32>,
    },
}

#[derive(Clone)]
pub(super) struct Engagement {
    fixture: Fixture,
    brief: Brief,
    last_turn: Option<u32>,
}

impl Match {
    /// The first row. The clocks run from here, whether or not anyone sits down.
    pub fn fix(&mut self, pace: Pace, fixture: Fixture, brief: Brief) -> Row {
        let mut row = self.open(pace);
        row.announce(fixture.text.clone());
        row.fixture = vec![FixtureEvent::Fixed { fixture }, FixtureEvent::Briefed { brief }];
        self.count(&row);
        row
    }

    pub(super) fn follow_fixture(&mut self, event: &FixtureEvent) {
        match (event, &mut self.engagement) {
            (FixtureEvent::Fixed { fixture }, engagement) => {
                *engagement = Some(Engagement { fixture: fixture.clone(), brief: Brief::default(), last_turn: None });
            }
            (FixtureEvent::Briefed { brief }, Some(engagement)) => {
                let extra = brief.extra.saturating_sub(std::mem::replace(&mut engagement.brief, *brief).extra);
                self.talk.paused = brief.is_paused && !self.is_over();
                self.add_time(extra);
            }
            (FixtureEvent::TimeCalled { last_turn }, Some(engagement)) => engagement.last_turn = *last_turn,
            (_, None) => {}
        }
    }

    pub fn take_brief(&mut self, brief: Brief) -> Option<Row> {
        let Engagement { brief: last, last_turn, fixture } =
            self.engagement.clone().filter(|engagement| engagement.brief.number < brief.number)?;
        let mut row = self.row();
        row.fixture.push(FixtureEvent::Briefed { brief });
        for side in Side::BOTH.into_iter().filter(|&side| brief.reseats[side] > last.reseats[side]) {
            let (player, name) = (&fixture.players[side], self.terms.side_name(side));
            let text = format!(
                "The organiser has taken the seat of the {name} from its devices, to give it back to {player}. \
                 Whoever opens it next sees all that the {name} know."
            );
            row.seats.push(SeatEvent::Reclaimed { side });
            row.note(&PerAudience::ALL, text, MatchFact::Reseated { side });
        }
        match brief.verdict.filter(|_| brief.verdict != last.verdict) {
            Some(verdict) if self.is_over() => {
                row.announce(format!(
                    "The organiser has corrected the result: {}.",
                    verdict_in_words(verdict, &fixture.players)
                ));
            }
            Some(Verdict { winner: None, forfeit: true, .. }) => {
                row.ruling = Some(self.referee.conclude(Ending::CalledOff))
            }
            Some(Verdict { winner, .. }) => row.ruling = Some(self.referee.conclude(Ending::Awarded(winner))),
            None if self.is_over() => {}
            None if brief.is_abandoned => {
                row.announce("The organiser has moved this game to cardboard.".into());
                row.ruling = Some(self.referee.conclude(Ending::CalledOff));
            }
            None => {
                if brief.is_paused != last.is_paused {
                    row.announce(format!(
                        "The organiser has {} play.",
                        if brief.is_paused { "paused" } else { "resumed" }
                    ));
                }
                if brief.extra > last.extra {
                    row.announce(format!(
                        "The organiser has added {} to every clock.",
                        in_words(brief.extra - last.extra)
                    ));
                }
                if last_turn.is_some() && brief.ends > Some(self.now.play) {
                    row.announce("The call of time is taken back.".into());
                    row.fixture.push(FixtureEvent::TimeCalled { last_turn: None });
                }
            }
        }
        self.count(&row);
        Some(row)
    }

    /// For a player whose pass was good when the tournament gave this brief.
    pub fn seat_by_pass(
        &mut self,
        side: Side,
        brief: Brief,
        newcomer: &Newcomer,
    ) -> Result<(Seating, Option<Row>), Error> {
        if self.engagement.as_ref().is_none_or(|engagement| engagement.brief.reseats[side] != brief.reseats[side]) {
            return Err(Error::new(ErrorCode::WrongToken, "The organiser has just revoked that pass."));
        }
        self.claim(side, newcomer, self.row())
    }

    /// When the round clock next has something to do.
    pub(super) fn round_clock_due(&self) -> Option<u64> {
        let Engagement { brief, last_turn, .. } = self.engagement.as_ref().filter(|_| !self.is_over())?;
        match *last_turn {
            Some(turn) => (self.referee.picture(None).turn() > turn).then_some(self.played),
            None => brief.ends,
        }
    }

    /// Calls the last turn, or ends the match after it.
    pub(super) fn heed_the_round_clock(&mut self, row: &mut Row) {
        if self.engagement.as_ref().is_some_and(|engagement| engagement.last_turn.is_some()) {
            // Or a side that stood to win at the call of time would gain by running the round out.
            let used = self.time_used();
            let slower = Side::BOTH.into_iter().find(|&side| used[side] > used[side.enemy()] + LEVEL_ON_TIME);
            row.ruling = Some(self.referee.conclude(slower.map_or(Ending::TimeCalled, Ending::Slower)));
            return;
        }
        let turn = self.referee.picture(None).turn().max(1);
        row.announce(format!(
            "Time is called: turn {turn} is the last. If it decides nothing, the side that has used more time loses."
        ));
        row.fixture.push(FixtureEvent::TimeCalled { last_turn: Some(turn) });
    }

    /// Its record would show a player's habits to his next opponent.
    pub(super) fn check_is_open_to_outsiders(&self) -> Result<(), Error> {
        if self.is_over() && self.engagement.as_ref().is_some_and(|engagement| !engagement.brief.is_public) {
            let message = "This match is over, and is closed to all but its players until its tournament ends.";
            return Err(Error::new(ErrorCode::Forbidden, message));
        }
        Ok(())
    }

    pub(super) fn fixture_now(&self) -> Option<wire::Fixture> {
        let Engagement { fixture, brief, last_turn } = self.engagement.as_ref()?;
        Some(wire::Fixture {
            id: fixture.tournament,
            players: fixture.players.clone(),
            ends_in: brief
                .ends
                .filter(|_| !self.is_over() && last_turn.is_none())
                .map(|ends| ends.saturating_sub(self.now.play)),
            last_turn: *last_turn,
            used: self.time_used(),
            text: fixture.text.clone(),
        })
    }

    /// For a match that has just ended.
    pub(super) fn report(&self) -> Option<Effect> {
        let (Fixture { tournament, place, .. }, outcome) =
            (&self.engagement.as_ref()?.fixture, self.referee.picture(None).outcome()?);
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
