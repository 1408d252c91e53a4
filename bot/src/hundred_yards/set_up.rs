//! Set-up. A defender garrisons the objectives and ambushes the approaches. An attacker forms up out of sight.

use std::cmp::Reverse;

use defilade_protocol::hundred_yards::{Counter, Hex, Kind, Order, Trait, UnitId};
use defilade_rules::hundred_yards::{Picture, distance};
use fastrand::Rng;

use super::figures::{figures_of_a_counter, nearness};
use super::situation::Situation;
use crate::choice::{keep_best, when};
use crate::network::Question;

/// A hidden unit or a dummy takes any of so many good hexes, so that no one can learn where to look.
const SECRET_POSTS: usize = 14;
/// How many hexes are put to the network.
const POSTS_WEIGHED: usize = 30;
/// The least temperature at which any other unit is placed.
const VARIETY: f32 = 0.5;

impl Situation<'_> {
    pub fn set_up(&self, drafted: &mut Picture, rng: &mut Rng) {
        let scenario = &self.analysis.scenario;
        let starting =
            drafted.planned().iter().filter(|unit| unit.aboard.is_none()).map(|unit| scenario.listing(unit.id));
        let mut units = Vec::from_iter(
            starting.filter(|it| it.platoon.arrives.is_none() && !it.platoon.airborne).map(|it| it.counter),
        );
        // Secrets go by the style alone, or the veteran's search would settle on the same few places.
        units.sort_by_key(|it| (it.kind == Kind::Leader, !it.hidden, it.dummy, Reverse(it.steps())));
        let (mut placed, mut secrets) = (Vec::new(), Rng::with_seed(self.player.style));
        for counter in units {
            let rng = if counter.hidden || counter.dummy { &mut secrets } else { &mut *rng };
            placed.extend(self.place(drafted, counter.id, &placed, rng).map(|hex| (counter, hex)));
            if counter.kind == Kind::Bunker && !self.is_attacking() {
                drafted.draft_order(&Order::Face { unit: counter.id.to_string(), hex: self.analysis.start });
            }
        }
        drafted.draft_works(|_, _| true, &mut secrets);
    }

    /// Places a unit or a reinforcement in the best legal hex of its zone.
    pub fn place(&self, drafted: &mut Picture, id: UnitId, placed: &[(&Counter, Hex)], rng: &mut Rng) -> Option<Hex> {
        let (scenario, listing) = (&self.analysis.scenario, self.analysis.scenario.listing(id));
        let (counter, is_dug_in) = (listing.counter, !self.is_attacking() && listing.platoon.arrives.is_none());
        let is_a_squad = |it: &Counter| it.kind == Kind::Squad;
        let squads_placed = placed.iter().filter(|(it, _)| is_a_squad(it)).count();
        let is_a_spare_squad = is_a_squad(counter)
            && squads_placed >= 2
            && scenario.counters(self.side).filter(|it| is_a_squad(it) && drafted.has(it.id)).count()
                == squads_placed + 1;
        let mates = Vec::from_iter(placed.iter().map(|&(other, hex)| {
            let is_his = counter.kind == Kind::Leader && other.steps() > 0 && scenario.leads(id, other.id);
            (hex, other.dummy, is_his, listing.platoon.units.iter().any(|mate| mate.id == other.id))
        }));
        // Leaders join their men and platoons keep close, but stacks invite mortars.
        let company = |hex| {
            let near = |&(there, is_a_dummy, is_his, is_a_mate): &(Hex, bool, bool, bool)| match distance(hex, there) {
                0 if is_his => 2.0,
                0 if is_a_dummy || counter.dummy => -1.0,
                0 => self.weights.post_shared,
                apart => when(is_a_mate, -self.weights.post_near_platoon * f32::from(apart)),
            };
            let in_command = mates.iter().filter(|&&(there, _, is_his, _)| is_his && drafted.commands(hex, there));
            mates.iter().map(near).sum::<f32>()
                + when(scenario.has_trait(self.side, Trait::CompanyCommand), in_command.count() as f32)
        };
        let suits = |&hex: &Hex| {
            let merit = if is_dug_in { self.post_score(counter, hex, placed) } else { self.start_score(counter, hex) };
            (3.0 * (merit + company(hex)), hex)
        };
        let zone =
            self.analysis.posts_of(listing.platoon).iter().filter(|&&hex| scenario.map.can_start_in(counter.kind, hex));
        let mut hexes = Vec::from_iter(zone.map(suits));
        if self.reserve == Some(id) && hexes.iter().any(|&(_, hex)| !self.is_in_the_line(hex)) {
            hexes.retain(|&(_, hex)| !self.is_in_the_line(hex));
        }
        keep_best(&mut hexes, POSTS_WEIGHED, |it| it.0);
        let role = [is_dug_in, is_a_spare_squad, counter.hidden].map(f32::from);
        let context = [&self.figures[..], &figures_of_a_counter(counter), &role];
        let mut shortlist = self.player.shortlist(Question::Post, &context).at_least_as_varied_as(VARIETY);
        for (score, hex) in hexes {
            shortlist.add(hex, score, &[&self.figures_of_a_post(counter, hex, placed)], rng);
        }
        if (counter.hidden || counter.dummy) && counter.kind != Kind::Leader {
            shortlist.any_of(SECRET_POSTS, rng);
        }
        shortlist.take(|hex, _| drafted.draft_order(&Order::Place { unit: id.to_string(), hex }).then_some(hex))
    }

    fn figures_of_a_post(&self, counter: &Counter, hex: Hex, placed: &[(&Counter, Hex)]) -> [f32; 14] {
        let (analysis, map) = (self.analysis, &self.analysis.scenario.map);
        let ([near, far], objectives) = (analysis.field_of_fire(hex), analysis.objectives());
        let friends =
            |range| placed.iter().filter(move |(other, there)| !other.dummy && distance(hex, *there) <= range);
        [
            analysis.cover(hex) / 2.0,
            3.0 * near,
            3.0 * far,
            2.0 * analysis.watched(hex),
            f32::from(map.ground(hex).level),
            f32::from(map.ground(hex).kind.building),
            f32::from(map.ground(hex).kind.road),
            f32::from(objectives.contains(&hex)),
            f32::from(objectives.iter().any(|&objective| map.sees(hex, objective))),
            3.0 * nearness(Some(analysis.objective_distance(hex))),
            (analysis.forwardness(hex) / 3.0).clamp(-2.0, 2.0),
            friends(0).map(|(other, _)| f32::from(other.steps())).sum::<f32>() / 2.0,
            friends(2).count().min(4) as f32 / 2.0,
            f32::from(counter.kind.is_vehicle()) * f32::from(!map.ground(hex).is_open()),
        ]
    }

    fn post_score(&self, counter: &Counter, hex: Hex, placed: &[(&Counter, Hex)]) -> f32 {
        let (analysis, weights, map) = (self.analysis, self.weights, &self.analysis.scenario.map);
        let (ground, off, [near, far]) =
            (map.ground(hex), analysis.objective_distance(hex), analysis.field_of_fire(hex));
        let is_ungarrisoned =
            off == 0 && counter.steps() > 0 && placed.iter().all(|&(other, there)| there != hex || other.steps() == 0);
        if matches!(counter.kind, Kind::Tank | Kind::Gun | Kind::Bunker | Kind::Halftrack) {
            let is_dug_in = counter.kind == Kind::Gun && analysis.cover(hex) > 1.0;
            let sees_an_objective = analysis.objectives().iter().any(|&objective| map.sees(hex, objective));
            return weights.gun_field * far - weights.gun_distance * f32::from(off)
                + when(ground.kind.building || ground.level > 0 || is_dug_in, weights.gun_hull_down)
                + when(!ground.is_open(), weights.gun_in_cover)
                + when(sees_an_objective, weights.gun_sees_the_objective)
                + when(is_ungarrisoned, weights.gun_garrison);
        }
        weights.post_cover * analysis.cover(hex) + weights.post_field * near - weights.post_distance * f32::from(off)
            + when(is_ungarrisoned, weights.post_garrison + weights.post_garrison_cover * analysis.cover(hex))
    }

    fn start_score(&self, counter: &Counter, hex: Hex) -> f32 {
        let (analysis, weights) = (self.analysis, self.weights);
        let ways =
            analysis.objectives().iter().map(|&goal| analysis.route_cost(counter.kind, goal, hex, self.approach));
        weights.post_cover * analysis.cover(hex)
            - weights.post_distance * ways.fold(f32::MAX, f32::min)
            - weights.post_watched * analysis.watched(hex)
    }
}
