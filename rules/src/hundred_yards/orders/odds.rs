//! The odds of a shot. Against the concealed they span the enemy's whole list of forces, with all that he could
//! have bought.

use defilade_protocol::hundred_yards::{Class, Colour, Condition, Contact, Counter, Effect, Hex, Kind, Odds, Shot};

use crate::hundred_yards::Picture;
use crate::hundred_yards::command::Soldier;
use crate::hundred_yards::tables::D10;

pub fn percent(succeeds: impl Fn(u8) -> bool) -> u8 {
    ((1..=D10).filter(|&die| succeeds(die)).count() * 100 / usize::from(D10)) as u8
}

fn span(percents: impl Iterator<Item = u8>) -> Odds {
    let odds =
        percents.map(|percent| (percent, percent)).reduce(|(least, most), (one, _)| (least.min(one), most.max(one)));
    let (least, most) = odds.unwrap_or_default();
    Odds { least, most }
}

impl Picture {
    pub(crate) fn enemies(&self) -> impl Iterator<Item = &Counter> {
        let platoons = self.audience.side().into_iter().flat_map(|side| &self.scenario.forces[side.enemy()].platoons);
        platoons.flat_map(|platoon| platoon.units.iter().chain(&platoon.sections))
    }

    /// What a concealed contact could be. A bunker is never concealed.
    pub(crate) fn suspects(&self) -> impl Iterator<Item = &Counter> {
        self.enemies().filter(|counter| counter.kind != Kind::Bunker)
    }

    pub fn odds(&self, shot: &Shot) -> Odds {
        let Some(target) = self.contact(shot.target) else { return Odds { least: 0, most: 0 } };
        if shot.colour == Colour::Green {
            return self.odds_on_foot(target, Some(shot.from), shot.net);
        }
        let kills = |counter: &Counter| {
            percent(|die| {
                self.tables().anti_tank_effect(self.rules, die, shot.net, shot.enfilade, counter) == Effect::Destroyed
            })
        };
        match target.unit {
            Some(id) => span(std::iter::once(kills(self.scenario.counter(id)))),
            None => span(self.suspects().filter(|counter| counter.kind.class() == target.class).map(kills)),
        }
    }

    pub(crate) fn odds_on_foot(&self, target: &Contact, from: Option<Hex>, net: i8) -> Odds {
        let hits = |net: i8, cohesion: u8| percent(|die| i16::from(die) + i16::from(net) > cohesion.into());
        let known =
            |contact: &&Contact| Some((contact.unit.filter(|_| contact.class != Class::Vehicle)?, contact.condition));
        let all: Option<Vec<Soldier>> = self.under_small_arms(target, from).iter().map(known).collect();
        if let Some((all, best)) = all.and_then(|all| self.scenario.bears_the_brunt(&all).map(|best| (all, best))) {
            return span(std::iter::once(hits(
                net.saturating_add(self.scenario.steadied(best, &all)),
                self.scenario.cohesion(best),
            )));
        }
        let may_be_led = self.enemies().any(|counter| counter.kind == Kind::Leader);
        let led = net.saturating_add(if may_be_led { self.tables().casualties.leader } else { 0 });
        let hero = self
            .contacts_in(target.hex)
            .any(|one| one.condition == Condition::Heroic)
            .then_some(self.tables().heroes.cohesion);
        let has_a_bunker = self.under_small_arms(target, from).iter().any(|one| one.facing.is_some());
        let there = self.enemies().filter(|counter| has_a_bunker || counter.kind != Kind::Bunker);
        let cohesions = there.filter_map(|counter| counter.cohesion).chain(hero);
        let (lowest, highest) = cohesions.fold((D10, 0), |(lowest, highest), one| (lowest.min(one), highest.max(one)));
        span([hits(net, lowest), hits(led, highest)].into_iter())
    }
}
