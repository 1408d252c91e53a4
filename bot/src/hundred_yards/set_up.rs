//! Set-up. A defender garrisons the objectives and ambushes the approaches. An attacker forms up out of sight.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Counter, Hex, Kind, Order, Unit};
use defilade_rules::Sketch;
use defilade_rules::hundred_yards::{Picture, distance};
use fastrand::Rng;

use super::MapAnalysis;

impl MapAnalysis {
    pub fn set_up(&self, picture: &Picture, noise: f32, rng: &mut Rng) -> Picture {
        let mut drafted = picture.clone();
        let mut units = Vec::from_iter(picture.planned().iter().filter(|unit| unit.aboard.is_none()).copied());
        // Those who hold ground choose first, and their leaders follow them.
        units.sort_by_key(|unit| std::cmp::Reverse(self.scenario.counter(unit.id).steps()));
        let mut placed = Vec::new();
        for unit in units.iter().filter(|unit| self.scenario.listing(unit.id).platoon.arrives.is_none()) {
            placed.extend(self.place(&mut drafted, unit, &placed, noise, rng).map(|hex| (*unit, hex)));
        }
        drafted.draft_duties(rng.u64(..));
        drafted
    }

    /// Places a unit or a reinforcement in the best legal hex of its zone.
    pub fn place(
        &self,
        drafted: &mut Picture,
        unit: &Unit,
        placed: &[(Unit, Hex)],
        noise: f32,
        rng: &mut Rng,
    ) -> Option<Hex> {
        let listing = self.scenario.listing(unit.id);
        let is_dug_in = drafted.side() == Side::Defender && listing.platoon.arrives.is_none();
        let suits = |hex| {
            let merit = if is_dug_in {
                self.defence_score(listing.counter, hex, placed)
            } else {
                self.start_score(listing.counter, hex)
            };
            (merit + self.company_score(listing.counter, hex, placed, is_dug_in) + noise * rng.f32(), hex)
        };
        let mut hexes = Vec::from_iter(self.nearest_the_objectives(&listing.platoon.zone).into_iter().map(suits));
        hexes.sort_by(|one, other| other.0.total_cmp(&one.0));
        hexes
            .into_iter()
            .map(|(_, hex)| hex)
            .find(|&hex| drafted.draft_order(&Order::Place { unit: unit.id.to_string(), hex }))
    }

    fn defence_score(&self, counter: &Counter, hex: Hex, placed: &[(Unit, Hex)]) -> f32 {
        let (ground, off) = (self.scenario.map.ground(hex), f32::from(self.objective_distance(hex)));
        let is_ungarrisoned = off == 0.0 && placed.iter().all(|&(_, other)| other != hex);
        match counter.kind {
            _ if counter.dummy => self.post_score(hex) + 0.2 * off,
            Kind::Tank | Kind::Gun | Kind::Halftrack => {
                let is_hull_down =
                    ground.kind.building || ground.level > 0 || (counter.kind == Kind::Gun && self.cover(hex) > 1.0);
                let sees_an_objective =
                    self.objectives().iter().any(|&objective| self.scenario.map.sees(hex, objective));
                let merits =
                    [(is_hull_down, 0.6), (!ground.is_open(), 0.5), (sees_an_objective, 0.4), (is_ungarrisoned, 0.3)];
                1.5 * self.field_of_fire(hex, 12) - 0.15 * off
                    + merits.iter().filter(|merit| merit.0).map(|merit| merit.1).sum::<f32>()
            }
            Kind::Squad | Kind::Section | Kind::MachineGun if is_ungarrisoned => {
                self.post_score(hex) + 0.5 * self.cover(hex) + 0.5
            }
            _ => self.post_score(hex),
        }
    }

    fn start_score(&self, counter: &Counter, hex: Hex) -> f32 {
        let ways = (0..self.objectives().len()).map(|objective| self.route_cost(counter.kind, objective, hex, true));
        0.1 * self.cover(hex) - 0.3 * ways.fold(f32::MAX, f32::min) - self.watched(hex)
    }

    /// Scores a hex by the units near it: leaders join their men and platoons keep close, but stacks invite mortars.
    fn company_score(&self, counter: &Counter, hex: Hex, placed: &[(Unit, Hex)], is_dug_in: bool) -> f32 {
        let platoon = &self.scenario.listing(counter.id).platoon.name;
        let near = |&(other, there): &(Unit, Hex)| {
            let (apart, is_mate) = (distance(hex, there), self.scenario.listing(other.id).platoon.name == *platoon);
            match counter.kind {
                Kind::Leader if apart == 0 && self.scenario.leads(counter.id, other.id) => 2.0,
                _ if apart == 0 && is_dug_in => -0.8,
                _ if apart == 0 => -0.25,
                _ if is_mate && !is_dug_in => -0.1 * f32::from(apart),
                _ => 0.0,
            }
        };
        placed.iter().map(near).sum()
    }
}
