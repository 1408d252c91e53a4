//! A battle that is made up from one side's picture and its guesses, for a computer player to look ahead in.

use std::sync::Arc;

use defilade_protocol::bloody_ground::Tray;
use defilade_protocol::{PerAudience, PerSide, Side};

use super::Adjudicator;
use crate::bloody_ground::Scenario;
use crate::bloody_ground::field::Field;
use crate::bloody_ground::movement::Mover;
use crate::bloody_ground::picture::Picture;
use crate::bloody_ground::tables::NEAR;
use crate::dice::Dice;
use crate::refereeing::no_dice;
use crate::{Audience, Picture as _, Sketch};

/// What a side supposes of an enemy that is out of its sight.
#[derive(Clone, Copy)]
pub struct Guess {
    pub tray: Tray,
    pub in_ambush: bool,
}

#[derive(Clone)]
pub struct Sandbox {
    scenario: Arc<Scenario>,
    truth: Field,
    pictures: PerAudience<Arc<Picture>>,
}

impl Guess {
    /// Whether the guess fits on the table as a side knows it, and would have gone unseen there.
    pub fn is_possible(&self, picture: &Picture, others: &[Self]) -> bool {
        let (scenario, field) = (picture.scenario(), &picture.known);
        if !scenario.is_on_the_table(self.tray.pose.at) {
            return false;
        }
        let own = scenario.footprint(&self.tray);
        let is_noticed_by = |watcher: &Tray| match self.in_ambush {
            true => own.is_within(NEAR, &scenario.footprint(watcher)),
            false => scenario.sees(&own, &scenario.footprint(watcher)),
        };
        (!self.in_ambush || scenario.is_wholly_in_woods(&own))
            && others.iter().all(|other| !own.core().overlaps(&scenario.footprint(&other.tray).core()))
            && !field.of(picture.side()).any(is_noticed_by)
            && Mover::new(scenario, field, &self.tray).obstacle_at(self.tray.pose).is_none()
    }
}

impl Sandbox {
    /// A sandbox from a picture with no draft. In deployment it takes no guess, and the enemy has still to deploy.
    pub fn new(picture: &Picture, guesses: &[Guess]) -> Self {
        let mut truth = if picture.turn() == 0 { Field::opening(picture.scenario()) } else { picture.known.clone() };
        for Guess { tray, in_ambush } in guesses {
            truth.trays.insert(tray.id, *tray);
            truth.in_ambush.extend(in_ambush.then_some(tray.id));
        }
        // A marker outlives the sight of its target, who may have got no guess.
        truth.volleys.retain(|volley| truth.trays.contains_key(&volley.target));
        let scenario = Arc::clone(picture.scenario());
        let mut pictures = Audience::each(|audience| Picture::within(&scenario, audience, &truth).into());
        Adjudicator::new(&scenario, &mut truth, &mut pictures, &no_dice).update_spotting();
        Self { scenario, truth, pictures }
    }

    /// The whole table, which holds only what the player knows or has guessed.
    pub fn table(&self) -> &Field {
        &self.truth
    }
}

impl crate::Sandbox for Sandbox {
    type Sketch = Picture;

    fn open(sides: PerSide<Picture>) -> Self {
        Self::new(&sides.attacker, &[])
    }

    fn sketch(&self, side: Side) -> &Picture {
        &self.pictures[Audience::Side(side)]
    }

    fn sketch_mut(&mut self, side: Side) -> &mut Picture {
        Arc::make_mut(&mut self.pictures[Audience::Side(side)])
    }

    fn hand_over(&mut self, side: Side, dice: &dyn Dice) {
        Adjudicator::new(&self.scenario, &mut self.truth, &mut self.pictures, dice).hand_over(side);
    }
}
