//! Decides one request. Every change to the truth goes through [`Adjudicator::record`].

use std::sync::Arc;

use defilade_protocol::bloody_ground::{Detachment, Fact, Tray, UnitTag};
use defilade_protocol::{PerAudience, PerSide, Report, Side};

use super::Event;
use crate::Audience;
use crate::bloody_ground::Scenario;
use crate::bloody_ground::field::Field;
use crate::bloody_ground::picture::Picture;
use crate::bloody_ground::tables::D6;
use crate::dice::{Dice, Occasion, Roll};

/// Who perceives a fact.
enum Recipients {
    Everyone,
    Own(Side),
    /// Its own side, and whoever has it in sight.
    Watchers(UnitTag),
}

pub(super) struct Adjudicator<'a> {
    pub scenario: &'a Scenario,
    truth: &'a mut Field,
    pictures: &'a mut PerAudience<Arc<Picture>>,
    dice: &'a dyn Dice,
    /// The rolls to store with the next event.
    rolls: Vec<Roll>,
    events: Vec<Event>,
    reports: PerAudience<Vec<Report>>,
}

impl<'a> Adjudicator<'a> {
    pub fn new(
        scenario: &'a Scenario,
        truth: &'a mut Field,
        pictures: &'a mut PerAudience<Arc<Picture>>,
        dice: &'a dyn Dice,
    ) -> Self {
        let (rolls, events, reports) = Default::default();
        Self { scenario, truth, pictures, dice, rolls, events, reports }
    }

    pub fn truth(&self) -> &Field {
        self.truth
    }

    pub fn picture(&self, audience: Audience) -> &Picture {
        &self.pictures[audience]
    }

    /// How many facts each side has been told of this request.
    pub fn told(&self) -> PerSide<usize> {
        PerSide::from_fn(|side| self.reports[Some(side)].len())
    }

    pub fn tray(&self, unit: UnitTag) -> Tray {
        self.truth.trays[&unit]
    }

    /// Who perceives a fact. This and `spotting` are the closed list of reveals.
    fn recipients(&self, fact: &Fact) -> Recipients {
        match *fact {
            Fact::Placed { tray, .. }
            | Fact::Arrived { tray }
            | Fact::Detached { detachment: Detachment { tray, .. } } => Recipients::Own(tray.side),
            Fact::Mustered { side, .. } | Fact::Awaited { side, .. } => Recipients::Own(side),
            Fact::Acted { unit }
            | Fact::Moved { unit, .. }
            | Fact::Commanded { unit, .. }
            | Fact::Joined { unit, .. }
            | Fact::Risked { unit, .. }
            | Fact::Lapsed { unit }
            | Fact::Sprung { unit }
            | Fact::Tested { unit, .. } => Recipients::Own(self.tray(unit).side),
            Fact::Struck { target: unit, .. } | Fact::Removed { unit, .. } => Recipients::Watchers(unit),
            // Whoever shoots, charges or fights is in sight of his enemy, and so both know of it.
            Fact::Shot { .. }
            | Fact::Declared { .. }
            | Fact::Reacted { .. }
            | Fact::Charged { .. }
            | Fact::Fought { .. }
            | Fact::HandedOver { .. }
            | Fact::Called { .. }
            | Fact::TurnBegan { .. }
            | Fact::Ended { .. } => Recipients::Everyone,
            Fact::Drafted { .. }
            | Fact::Undone
            | Fact::Sighted { .. }
            | Fact::Changed { .. }
            | Fact::Lost { .. }
            | Fact::Unveiled
            | Fact::Unknown => unreachable!("these happen in a picture, and not on the table"),
        }
    }

    pub fn record(&mut self, fact: Fact) {
        let recipients = self.recipients(&fact);
        for audience in Audience::ALL {
            let is_told = match recipients {
                Recipients::Everyone => true,
                Recipients::Own(side) => audience == side.into(),
                Recipients::Watchers(unit) => self.pictures[audience].known.trays.contains_key(&unit),
            };
            if is_told {
                self.tell(audience, fact.clone());
            }
        }
        self.truth.apply(&fact);
        self.events.push(Event { fact, rolls: std::mem::take(&mut self.rolls) });
    }

    pub fn tell(&mut self, audience: Audience, fact: Fact) {
        Arc::make_mut(&mut self.pictures[audience]).apply(&fact);
        self.reports[audience].push(Report { text: String::new(), fact: defilade_protocol::Fact::BloodyGround(fact) });
    }

    /// Rolls a handful. A subject rolls for a purpose once a turn at most, so a die's count is its place in that.
    pub fn roll(&mut self, turn: u32, purpose: &str, subject: &str, dice: u8) -> Vec<u8> {
        let occasion = |count| Occasion { turn, purpose: purpose.into(), subject: subject.into(), count, faces: D6 };
        (0..dice.into()).map(|count| self.roll_for(occasion(count))).collect()
    }

    /// Chooses a number from 0 among so many, by one of the dice that muster a side's army.
    pub fn choose(&mut self, side: Side, among: usize) -> usize {
        let (count, faces) = (self.rolls.len() as u32, among.clamp(1, u8::MAX.into()) as u8);
        let die = self.roll_for(Occasion {
            turn: 0,
            purpose: "purchase".into(),
            subject: side.as_str().into(),
            count,
            faces,
        });
        usize::from((die - 1) % faces)
    }

    fn roll_for(&mut self, occasion: Occasion) -> u8 {
        let die = self.dice.roll(&occasion);
        self.rolls.push(Roll { occasion, die });
        die
    }

    pub fn finish(self) -> (Vec<Event>, PerAudience<Vec<Report>>) {
        (self.events, self.reports)
    }
}
