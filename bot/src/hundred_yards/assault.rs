//! Decides which hexes to assault, and with which units.

use defilade_protocol::hundred_yards::{Class, Condition, Counter, Hex, Kind, Terrain, Unit, UnitId};
use defilade_rules::hundred_yards::{Picture, distance};

use super::evaluator::Evaluator;
use super::odds::assumed_counter;

/// The assault value of a stack, counting up to four steps of foot, any leader and one vehicle.
fn strength<'a>(counters: impl Iterator<Item = (&'a Counter, f32)>) -> f32 {
    let (mut total, mut steps, mut has_vehicle) = (0.0, 0, false);
    for (counter, certainty) in counters {
        let counts = match counter.kind.is_vehicle() {
            true => !std::mem::replace(&mut has_vehicle, true),
            false => steps + counter.steps() <= 4,
        };
        steps += if counts && !counter.kind.is_vehicle() { counter.steps() } else { 0 };
        total += if counts { certainty * f32::from(counter.assault) } else { 0.0 };
    }
    total
}

impl Evaluator<'_> {
    /// The chance of winning an assault, with these units and any that are in the hex already.
    pub fn chance_in(&self, hex: Hex, party: &[&Unit]) -> f32 {
        let (scenario, picture) = (&self.analysis.scenario, self.picture);
        let party = Vec::from_iter(party.iter().copied().chain(picture.planned().standing_in(hex)));
        let own =
            || party.iter().filter(|unit| unit.condition != Condition::Disrupted).map(|unit| scenario.counter(unit.id));
        let able = || {
            picture
                .contacts_in(hex)
                .filter(|contact| !matches!(contact.condition, Condition::Disrupted | Condition::Shocked))
        };
        let theirs = || {
            able().filter_map(|contact| {
                Some((assumed_counter(picture, contact)?, if contact.unit.is_some() { 1.0 } else { 0.7 }))
            })
        };
        if own().all(|counter| counter.kind.is_vehicle())
            && picture.contacts_in(hex).all(|contact| contact.class == Class::Vehicle)
        {
            let gun = |counter: &Counter| counter.anti_tank.map(|gun| gun.value);
            return if own().map(gun).max() > theirs().map(|(counter, _)| gun(counter)).max() { 1.0 } else { 0.0 };
        }
        let ground = scenario.map.ground(hex);
        let works = [
            (ground.kind.terrain == Terrain::UrbanBuilding, 1.0),
            (ground.kind.building || scenario.map.has_foxholes(hex), 1.0),
            (party.iter().flat_map(|unit| unit.hex).all(|from| scenario.map.ground(from).level < ground.level), 1.0),
            (picture.contacts_in(hex).all(|contact| contact.unit.is_none()), 1.0),
            (own().all(|counter| counter.kind.is_vehicle()), 3.0),
        ];
        let starts = || party.iter().flat_map(|unit| unit.hex).filter(|&from| distance(from, hex) == 1);
        let envelops = starts().any(|one| starts().any(|other| distance(one, other) > 1));
        let is_under_fire = picture.field().markers.iter().any(|marker| marker.hex == hex);
        let lead = strength(own().map(|counter| (counter, 1.0)))
            - strength(theirs())
            - works.iter().filter(|work| work.0).map(|work| work.1).sum::<f32>()
            + if envelops { 2.0 } else { 0.0 }
            + if is_under_fire { 0.5 } else { 0.0 };
        (5.0 + lead.clamp(-4.0, 4.0)) / 10.0
    }

    /// The least chance of winning at which the bot assaults a hex.
    pub fn min_chance(&self, hex: Hex) -> f32 {
        let is_an_objective = self.analysis.objectives().contains(&hex);
        self.weights.assault_odds
            + match (self.is_attacking(), is_an_objective) {
                (true, true) => -0.2 * self.urgency,
                (true, false) => 0.1 - 0.05 * self.urgency,
                (false, true) => -0.3,
                (false, false) => 0.15,
            }
    }

    /// Each unit that is to assault, with its hex.
    pub fn assault_parties(&self, drafted: &Picture) -> Vec<(UnitId, Hex)> {
        let scenario = &self.analysis.scenario;
        let is_close = |unit: &&Unit| {
            unit.hex.is_some_and(|hex| self.enemies.iter().any(|enemy| distance(enemy.body.hex, hex) <= 3))
        };
        let is_the_garrison = |unit: &Unit| {
            let on_an_objective = unit.hex.filter(|hex| self.analysis.objectives().contains(hex));
            let must_stay = !self.is_attacking() || scenario.counter(unit.id).kind.is_vehicle();
            must_stay && on_an_objective.is_some_and(|hex| !self.has_another(drafted, unit, hex))
        };
        let mut able = Vec::new();
        for unit in
            drafted.planned().iter().filter(is_close).filter(|unit| drafted.might_act(unit) && !is_the_garrison(unit))
        {
            let assaults = drafted.assaults_of(unit).into_iter();
            able.extend(assaults.filter_map(|action| Some((*action.path.last()?, unit))));
        }
        able.sort_by_key(|&(hex, unit)| {
            let counter = scenario.counter(unit.id);
            (
                self.analysis.objective_distance(hex),
                hex,
                counter.kind.is_vehicle(),
                std::cmp::Reverse(counter.assault),
                unit.id,
            )
        });
        able.dedup_by_key(|(hex, unit)| (*hex, unit.id));
        let mut parties = Vec::<(UnitId, Hex)>::new();
        for same_hex in able.chunk_by(|one, other| one.0 == other.0) {
            let (hex, mut party) = (same_hex[0].0, Vec::new());
            for &(_, unit) in same_hex.iter().filter(|(_, unit)| parties.iter().all(|(taken, _)| *taken != unit.id)) {
                let before = if party.is_empty() && drafted.planned().standing_in(hex).next().is_none() {
                    0.0
                } else {
                    self.chance_in(hex, &party)
                };
                party.push(unit);
                if self.chance_in(hex, &party) <= before || scenario.counter(unit.id).kind == Kind::Team {
                    party.pop();
                }
            }
            let is_joined = drafted.planned().standing_in(hex).next().is_some();
            if !party.is_empty() && (is_joined || self.chance_in(hex, &party) >= self.min_chance(hex)) {
                parties.extend(party.iter().map(|unit| (unit.id, hex)));
            }
        }
        // A leader can only follow his men in.
        parties.sort_by_key(|&(id, _)| scenario.counter(id).steps() == 0);
        parties
    }
}
