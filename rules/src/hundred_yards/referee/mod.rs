//! The referee, who alone holds the truth.
//!
//! An order is checked against its side's picture. At a hand-over the [`Adjudicator`] carries the draft out against the
//! truth as events, `spotting` adds who saw what, and `perception` turns each event into each audience's facts.

mod action;
mod adjudicator;
mod assault;
mod casualties;
mod clean_up;
mod early_commit;
mod engagement;
mod event;
mod flares;
mod fold;
mod landing;
mod leaving;
mod mortars;
mod movement;
mod perception;
mod purchase;
mod random_events;
mod resolution;
mod sandbox;
mod segment;
mod spotting;
mod truth;
mod turn;
mod umpire;
mod victory;
mod works;

use std::sync::Arc;

use defilade_protocol::hundred_yards::{Call, Fact, Order};
use defilade_protocol::{self as wire, Error, Intervention, Orders, PerAudience, PerSide, Report, Side};
use serde_json::value::RawValue;

use self::adjudicator::Adjudicator;
pub use self::event::{Event, Strike};
pub use self::sandbox::{Guess, Sandbox};
use self::truth::Truth;
use super::optional::OptionalRules;
use super::orders::{Intent, percent};
use super::picture::Picture;
use super::{RULES_VERSION, Scenario};
use crate::dice::Dice;
use crate::refereeing::{Decision, check_has_begun, illegal, no_dice, read_orders, saved};
use crate::{Audience, DiceSeen, Ending, Ruling, Tally, Unsound, Words, budget};

#[derive(Clone)]
pub struct Referee {
    scenario: Arc<Scenario>,
    rules: OptionalRules,
    truth: Truth,
    /// Each audience's picture, which is copied on its first change after it has been shared.
    pictures: PerAudience<Arc<Picture>>,
}

impl Referee {
    pub fn new(pictures: PerAudience<Picture>) -> Self {
        let PerAudience { attacker, defender, spectators } = pictures;
        let (scenario, rules) = (Arc::clone(&spectators.scenario), spectators.rules);
        let pictures =
            PerAudience { attacker: attacker.into(), defender: defender.into(), spectators: spectators.into() };
        Self { truth: Truth::new(&scenario), scenario, rules, pictures }
    }

    fn tell(&mut self, audience: Audience, fact: Fact) -> Report {
        Arc::make_mut(&mut self.pictures[audience]).apply(&fact);
        Report { text: String::new(), fact: wire::Fact::HundredYards(fact) }
    }

    /// Lets an adjudicator act on the truth, and then shows each audience what it perceived of that.
    fn adjudicate(
        &mut self,
        dice: &dyn Dice,
        reports: &mut PerAudience<Vec<Report>>,
        act: impl FnOnce(&mut Adjudicator<'_>, &PerAudience<Arc<Picture>>),
    ) -> Vec<Event> {
        let mut adjudicator = Adjudicator::new(&self.scenario, self.rules, &mut self.truth, dice);
        act(&mut adjudicator, &self.pictures);
        let (events, mut facts) = adjudicator.finish();
        for audience in Audience::ALL {
            reports[audience].extend(facts[audience].drain(..).map(|fact| self.tell(audience, fact)));
        }
        events
    }

    /// Checks a side's draft against its new picture, and keeps the orders that are still legal.
    fn draft_again(&mut self, side: Side, orders: &[Order], reports: &mut Vec<Report>) {
        reports.extend(orders.iter().map(|_| self.tell(side.into(), Fact::Undone)));
        for order in orders.chunks(1) {
            if let Ok(Some(Intent::Draft(plan))) =
                self.pictures[Audience::Side(side)].check_all(order).map(|mut it| it.pop())
            {
                reports.push(self.tell(side.into(), Fact::Drafted { plan }));
            }
        }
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
        let own = Audience::Side(side);
        let orders = read_orders(orders)?;
        // A caller's budget bounds only the checks on a list, since a lone order has no shorter form.
        if orders.len() == 1 {
            budget::lift();
        }
        let intents = self.pictures[own].check_all(&orders)?;
        budget::lift();
        let orders = intents.iter().map(|intent| self.pictures[own].order_of(intent).to_string()).collect();
        let mut reports = PerAudience::<Vec<Report>>::default();
        let mut events = Vec::new();
        for intent in intents {
            match intent {
                Intent::Draft(plan) => reports[own].push(self.tell(own, Fact::Drafted { plan })),
                Intent::Undo => reports[own].push(self.tell(own, Fact::Undone)),
                Intent::Commit => {
                    events = self.adjudicate(dice, &mut reports, |adjudicator, pictures| {
                        adjudicator.commit(side, &pictures[own])
                    })
                }
                Intent::HandOver => {
                    events = self.adjudicate(dice, &mut reports, |adjudicator, pictures| {
                        adjudicator.hand_over(side, &pictures[own])
                    });
                }
                Intent::Resign => {
                    let decision = Decision::resignation(side, &self.scenario.summary);
                    events = self.adjudicate(dice, &mut reports, |adjudicator, _| adjudicator.end(decision));
                }
            }
        }
        Ok(Ruling::new(RULES_VERSION, Some(side), orders, &events, reports))
    }

    fn open_to_spectators(&mut self) -> Ruling {
        let mut reports = PerAudience::default();
        let events =
            self.adjudicate(&no_dice, &mut reports, |adjudicator, _| adjudicator.record(Event::OpenedToSpectators));
        Ruling::new(RULES_VERSION, None, Vec::new(), &events, reports)
    }

    fn intervene(&mut self, ruling: &Intervention, dice: &dyn Dice) -> Result<(Ruling, Side), Error> {
        check_has_begun(self.truth.turn)?;
        let calls = self.pictures.spectators.sequence().calls;
        if Side::BOTH.iter().any(|&side| matches!(calls[side], Some(Call::Feint | Call::Retreat | Call::Advance))) {
            return Err(illegal!("An assault is being settled. Rule once that is done."));
        }
        let (checked, owner) = umpire::check(&self.scenario, &self.truth, ruling)?;
        let drafts = PerSide::from_fn(|side| {
            let picture = &self.pictures[Audience::Side(side)];
            Vec::from_iter(picture.draft().iter().map(|plan| picture.order_for(plan)))
        });
        let mut reports = PerAudience::<Vec<Report>>::default();
        let events = self.adjudicate(dice, &mut reports, |adjudicator, _| adjudicator.intervene(checked, owner));
        for side in Side::BOTH {
            if !reports[Some(side)].is_empty() {
                self.draft_again(side, &drafts[side], &mut reports[Some(side)]);
            }
        }
        Ok((Ruling::new(RULES_VERSION, None, vec![ruling.to_string()], &events, reports), owner))
    }

    fn tally(&self) -> Tally {
        let score_at = |minutes| self.truth.score(&self.scenario, minutes);
        Tally { score: score_at(self.truth.minutes), lead: -score_at(0), losses: self.truth.losses, losses_in: "steps" }
    }

    fn luck_in(&self, ruling: &Ruling) -> Result<PerSide<i64>, Unsound> {
        let mut luck = PerSide::default();
        for event in ruling.read_events()? {
            let Event::Resolved { targets, strikes, .. } = event else { continue };
            let Some(target) = targets.first().and_then(|&id| self.scenario.find(id)) else { continue };
            for Strike { net, leader, against, roll, .. } in strikes {
                let hits =
                    |die: u8| against.is_some_and(|it| i16::from(die) + i16::from(net) + i16::from(leader) > it.into());
                luck[target.side.enemy()] += 1_000 * i64::from(hits(roll.die)) - 10 * i64::from(percent(hits));
            }
        }
        Ok(luck)
    }

    fn into_whole_picture(mut self: Box<Self>) -> Arc<dyn crate::Picture> {
        self.open_to_spectators();
        // Only a marker's target knows for sure whom it lies on.
        let suffered =
            |side| self.pictures[Audience::Side(side)].field().markers.iter().filter(move |marker| marker.side != side);
        let markers = Side::BOTH.into_iter().flat_map(suffered).cloned().collect();
        Arc::make_mut(&mut self.pictures.spectators).show_markers(markers);
        self.pictures.spectators
    }

    fn conclude(&mut self, ending: Ending) -> Ruling {
        let (mut reports, decision) = (PerAudience::default(), Decision::of(ending, &self.scenario.summary));
        let events = self.adjudicate(&no_dice, &mut reports, |adjudicator, _| adjudicator.end(decision));
        Ruling::new(RULES_VERSION, None, vec![ending.to_string()], &events, reports)
    }

    fn replay(&mut self, ruling: &mut Ruling, words: Words) -> Result<DiceSeen, Unsound> {
        let events: Vec<Event> = ruling.read_events()?;
        for event in &events {
            self.truth.apply(event, &self.scenario)?;
        }
        let mut shown = PerAudience::<Vec<u8>>::default();
        for audience in Audience::ALL {
            for report in &mut ruling.reports[audience] {
                if let wire::Fact::HundredYards(fact) = &report.fact {
                    shown[audience].extend(fact.dice());
                    if words == Words::Make && report.text.is_empty() {
                        report.text = self.pictures[audience].in_words(fact);
                    }
                    Arc::make_mut(&mut self.pictures[audience]).apply(fact);
                }
            }
        }
        Ok(DiceSeen { rolled: events.iter().flat_map(Event::rolls).cloned().collect(), shown })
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
