//! Decides one request. Every change to the truth goes through [`Adjudicator::record`].

use defilade_protocol::PerAudience;
use defilade_protocol::hundred_yards::{Fact, Hex, UnitId};

use super::Event;
use super::perception::Perception;
use super::truth::Truth;
use crate::dice::{Dice, Occasion, Roll};
use crate::hundred_yards::optional::OptionalRules;
use crate::hundred_yards::tables::D10;
use crate::hundred_yards::{Scenario, Visibility};

pub(super) struct Adjudicator<'a> {
    pub scenario: &'a Scenario,
    pub rules: OptionalRules,
    /// Each hex that the side which is handing over has acted in or passed through.
    pub trail: Vec<Hex>,
    /// Where both sides are known to be watching what comes of fire or an assault.
    pub open_hexes: Vec<Hex>,
    /// The units that a work has stopped in this segment.
    pub stopped: Vec<UnitId>,
    /// The units that have entered mines in this segment, and where. Their dice come when all have moved.
    pub mined: Vec<(Hex, UnitId)>,
    truth: &'a mut Truth,
    /// The dice that have been rolled, and are not in an event yet.
    unrecorded: Vec<Occasion>,
    dice: &'a dyn Dice,
    events: Vec<Event>,
    facts: PerAudience<Vec<Fact>>,
}

impl<'a> Adjudicator<'a> {
    pub fn new(scenario: &'a Scenario, rules: OptionalRules, truth: &'a mut Truth, dice: &'a dyn Dice) -> Self {
        let (trail, open_hexes, stopped, mined, unrecorded, events, facts) = Default::default();
        Self { scenario, rules, trail, open_hexes, stopped, mined, truth, unrecorded, dice, events, facts }
    }

    pub fn truth(&self) -> &Truth {
        self.truth
    }

    pub fn visibility(&self) -> Visibility<'_> {
        self.scenario.visibility(self.truth.minutes, &self.truth.flares)
    }

    pub fn record(&mut self, event: Event) {
        self.perception().perceive(&event);
        self.truth.apply(&event, self.scenario).expect("the referee names only units on the map");
        self.unrecorded.retain(|occasion| event.rolls().all(|roll| roll.occasion != *occasion));
        self.events.push(event);
    }

    pub fn roll(&mut self, purpose: &str, subject: &str) -> Roll {
        self.roll_in(self.truth.turn, purpose, subject, D10)
    }

    pub fn roll_in(&mut self, turn: u32, purpose: &str, subject: &str, faces: u8) -> Roll {
        let is_same = |past: &&Occasion| (past.turn, &*past.purpose, &*past.subject) == (turn, purpose, subject);
        let count = self.truth.rolled_this_turn.iter().chain(&self.unrecorded).filter(is_same).count() as u32;
        let occasion = Occasion { turn, purpose: purpose.into(), subject: subject.into(), count, faces };
        self.unrecorded.push(occasion.clone());
        Roll { die: self.dice.roll(&occasion), occasion }
    }

    /// Runs `act` on a copy of the truth, and gives its events. No one perceives it.
    pub fn dry_run(&self, act: impl FnOnce(&mut Adjudicator<'_>)) -> Vec<Event> {
        let mut truth = self.truth.clone();
        let mut copy = Adjudicator::new(self.scenario, self.rules, &mut truth, self.dice);
        act(&mut copy);
        copy.events
    }

    pub fn finish(mut self) -> (Vec<Event>, PerAudience<Vec<Fact>>) {
        // Even spectators who see everything hear nothing of a segment before its hand-over.
        if !matches!(self.events.last(), Some(Event::Committed { .. })) {
            self.perception().lift_fog();
        }
        (self.events, self.facts)
    }

    fn perception(&mut self) -> Perception<'_> {
        Perception { scenario: self.scenario, truth: self.truth, facts: &mut self.facts }
    }
}
