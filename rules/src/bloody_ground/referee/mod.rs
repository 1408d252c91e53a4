//! The referee, who alone holds the truth.
//!
//! An order is checked against its side's picture. At a hand-over the [`Adjudicator`] carries the draft out against the
//! truth, and tells each fact whole to those who perceive it, or not at all.

mod adjudicator;
mod charges;
mod command;
mod marching;
mod purchase;
mod pursuit;
mod reserves;
mod resolution;
mod sandbox;
mod spotting;
mod turn;
mod umpire;

use std::sync::Arc;

use defilade_protocol::bloody_ground::{Deed, Fact, Order, Pose, Tray, UnitTag};
use defilade_protocol::{self as wire, Error, Intervention, Orders, PerAudience, PerSide, Side};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use self::adjudicator::Adjudicator;
pub use self::sandbox::{Guess, Sandbox};
use super::combat::expected_thousandths;
use super::field::Field;
use super::picture::{Intent, Picture};
use super::{RULES_VERSION, Scenario};
use crate::dice::{Dice, Roll};
use crate::refereeing::{Decision, check_has_begun, no_dice, read_orders, saved};
use crate::{Audience, DiceSeen, Ending, Ruling, Tally, Unsound, Words};

/// Something that truly happened. Who has seen what is no part of that.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Event {
    pub fact: Fact,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rolls: Vec<Roll>,
}

#[derive(Clone)]
pub struct Referee {
    scenario: Arc<Scenario>,
    truth: Field,
    /// Each audience's picture, which is copied on its first change after it has been shared.
    pictures: PerAudience<Arc<Picture>>,
}

impl Referee {
    pub fn new(scenario: Arc<Scenario>) -> Self {
        let pictures = Audience::each(|audience| Picture::new(Arc::clone(&scenario), audience).into());
        Self { truth: Field::opening(&scenario), scenario, pictures }
    }

    fn rule(
        &mut self,
        side: Option<Side>,
        orders: Vec<String>,
        dice: &dyn Dice,
        act: impl FnOnce(&mut Adjudicator<'_>),
    ) -> Ruling {
        let mut adjudicator = Adjudicator::new(&self.scenario, &mut self.truth, &mut self.pictures, dice);
        act(&mut adjudicator);
        let (events, reports) = adjudicator.finish();
        Ruling::new(RULES_VERSION, side, orders, &events, reports)
    }
}

impl crate::Referee for Referee {
    fn rules_version(&self) -> u32 {
        RULES_VERSION
    }

    fn picture(&self, audience: Audience) -> &dyn crate::Picture {
        &*self.pictures[audience]
    }

    fn share_picture(&self, audience: Audience) -> Arc<dyn crate::Picture> {
        Arc::<Picture>::clone(&self.pictures[audience])
    }

    fn needs_prompt(&self, orders: &Orders) -> bool {
        !matches!(orders.read().as_deref(), Ok([Order::Resign {}]))
    }

    fn decide(&mut self, side: Side, orders: &Orders, dice: &dyn Dice) -> Result<Ruling, Error> {
        let intents = self.pictures[Audience::Side(side)].check_all(&read_orders(orders)?)?;
        let orders = intents.iter().map(|intent| intent.order().to_string()).collect();
        Ok(self.rule(Some(side), orders, dice, |adjudicator| {
            for intent in intents {
                match intent {
                    Intent::Draft(checked) => adjudicator.tell(side.into(), Fact::Drafted { plan: checked.plan }),
                    Intent::Undo => adjudicator.tell(side.into(), Fact::Undone),
                    Intent::HandOver => adjudicator.hand_over(side),
                    Intent::Resign => adjudicator.end(Decision::resignation(side, &adjudicator.scenario.summary)),
                }
            }
        }))
    }

    fn open_to_spectators(&mut self) -> Ruling {
        self.rule(None, Vec::new(), &no_dice, |adjudicator| adjudicator.unveil(&[Audience::Public]))
    }

    fn intervene(&mut self, ruling: &Intervention, dice: &dyn Dice) -> Result<(Ruling, Side), Error> {
        check_has_begun(self.truth.turn)?;
        let tray = umpire::check(&self.scenario, &self.truth, ruling)?;
        let orders = vec![ruling.to_string()];
        Ok((self.rule(None, orders, dice, |adjudicator| adjudicator.intervene(ruling.deed, tray)), tray.side))
    }

    fn tally(&self) -> Tally {
        let score = self.truth.score(&self.scenario);
        Tally { score, lead: score, losses: self.truth.lost(&self.scenario), losses_in: "points" }
    }

    fn luck_in(&self, ruling: &Ruling) -> Result<PerSide<i64>, Unsound> {
        let mut luck = PerSide::default();
        for Event { fact, .. } in ruling.read_events()? {
            if let Fact::Struck { unit, handful, hits, saves, .. } = fact
                && let Some(&Tray { side, .. }) = self.truth.unit(unit).or(self.truth.removed.get(&unit))
            {
                let unsaved = i64::from(hits.passed) - i64::from(saves.passed);
                luck[side] += 1_000 * unsaved - i64::from(expected_thousandths(&handful));
            }
        }
        Ok(luck)
    }

    fn into_whole_picture(mut self: Box<Self>) -> Arc<dyn crate::Picture> {
        self.open_to_spectators();
        self.pictures.spectators
    }

    fn conclude(&mut self, ending: Ending) -> Ruling {
        self.rule(None, vec![ending.to_string()], &no_dice, |adjudicator| adjudicator.conclude(ending))
    }

    fn replay(&mut self, ruling: &mut Ruling, words: Words) -> Result<DiceSeen, Unsound> {
        let events: Vec<Event> = ruling.read_events()?;
        let mut shown = PerAudience::<Vec<u8>>::default();
        for Event { fact, .. } in &events {
            self.check_is_listed(fact)?;
            self.truth.apply(fact);
        }
        for audience in Audience::ALL {
            for report in &mut ruling.reports[audience] {
                if let wire::Fact::BloodyGround(fact) = &report.fact {
                    self.check_is_listed(fact)?;
                    shown[audience].extend(fact.dice());
                    if words == Words::Make && report.text.is_empty() {
                        report.text = self.pictures[audience].in_words(fact);
                    }
                    Arc::make_mut(&mut self.pictures[audience]).apply(fact);
                }
            }
        }
        Ok(DiceSeen { rolled: events.into_iter().flat_map(|event| event.rolls).collect(), shown })
    }

    fn fork(&self) -> Box<dyn crate::Referee> {
        Box::new(self.clone())
    }

    fn save(&self) -> Box<RawValue> {
        saved(&(&self.truth, Audience::each(|audience| self.pictures[audience].save())))
    }

    fn restore(&mut self, saved: &RawValue) -> serde_json::Result<()> {
        let (truth, mut pictures): (_, PerAudience<_>) = serde_json::from_str(saved.get())?;
        self.truth = truth;
        for audience in Audience::ALL {
            Arc::make_mut(&mut self.pictures[audience]).restore(std::mem::take(&mut pictures[audience]));
        }
        Ok(())
    }
}

impl Referee {
    /// Refuses a tray that is unlisted or off the table. A record is untrusted, and the geometry relies on both.
    fn check_is_listed(&self, fact: &Fact) -> Result<(), Unsound> {
        let check = |unit: UnitTag, path: &[Pose]| {
            let is_sound = self.scenario.sheet.troops(unit).is_some()
                && path.iter().all(|pose| self.scenario.is_on_the_table(pose.at));
            if is_sound { Ok(()) } else { Err(Unsound(format!("{unit} is in neither army, or is off the table"))) }
        };
        let check_tray = |tray: &Tray| check(tray.id, &[tray.pose]);
        match fact {
            Fact::Placed { tray, .. } | Fact::Changed { tray } | Fact::Arrived { tray } => check_tray(tray),
            Fact::Sighted { sighting } => check_tray(&sighting.tray),
            Fact::Detached { detachment } => check_tray(&detachment.tray),
            Fact::Mustered { trays, away, .. } => {
                trays.iter().chain(away.iter().map(|it| &it.tray)).try_for_each(check_tray)
            }
            Fact::Moved { unit, path, .. } => check(*unit, path),
            Fact::Drafted { plan } if !matches!(plan.deed, Deed::Buy | Deed::Sell) => {
                plan.detachment.iter().try_for_each(|away| check_tray(&away.tray))?;
                plan.paths().try_for_each(|(unit, path)| check(unit, path))
            }
            _ => Ok(()),
        }
    }
}
