//! Where hidden units and dummies start. The scenario's own places are public, so each match draws others.

use std::cmp::Reverse;

use defilade_protocol::hundred_yards::{Call, Hex, Kind, Order, Unit, UnitId};
use defilade_protocol::{Orders, Side};
use fastrand::Rng;

use crate::hundred_yards::Picture;
use crate::hundred_yards::map::{distance, neighbours};
use crate::hundred_yards::scenario::Listing;

/// A post is chosen among so many hexes of a zone, the nearest to where the scenario wants the unit.
const POSTS_CONSIDERED: usize = 36;
/// The best so many of those are equally likely. Fewer could be guessed, and more would be poor ground.
const POSTS_DRAWN_FROM: usize = 12;
/// How far ahead a post's field of fire is measured, in hexes.
const FIELD_OF_FIRE: usize = 4;

impl Picture {
    pub(crate) fn secret_placings(&self, luck: u64) -> Option<Orders> {
        self.call().filter(|&call| call == Call::SetUp)?;
        let mut undrawn = Vec::from_iter(self.planned().iter().filter(|unit| self.is_undrawn(unit.id)).copied());
        if undrawn.is_empty() && self.stock().next().is_none() {
            return None;
        }
        let enemy = self.middle_of(self.audience.side()?.enemy());
        // Leaders follow their men.
        undrawn.sort_by_key(|unit| self.scenario.counter(unit.id).kind == Kind::Leader);
        let (mut ahead, mut rng) = (self.clone(), Rng::with_seed(luck ^ self.draft().len() as u64));
        undrawn.iter().for_each(|unit| ahead.draw_place(unit, enemy, &mut rng));
        ahead.draft_works(|picture, work| picture.laid_at(work.id).is_none(), &mut rng);
        let drawn = &ahead.draft()[self.draft().len()..];
        (!drawn.is_empty()).then(|| drawn.iter().map(|plan| self.order_for(plan)).collect())
    }

    fn try_place(&mut self, unit: UnitId, hex: Hex) -> bool {
        self.draft_order(&Order::Place { unit: unit.to_string(), hex })
    }

    fn draw_place(&mut self, unit: &Unit, enemy: Option<Hex>, rng: &mut Rng) {
        let mut posts = self.posts_for(unit, enemy, rng);
        // If every real unit stayed where the scenario shows it, any other contact would be known for a dummy.
        if let Some((double, its_hex)) = rng.choice(self.swap_partners(unit.id)).filter(|_| rng.bool())
            && posts.iter().any(|&post| self.try_place(double, post))
        {
            posts.insert(0, its_hex);
        }
        posts.into_iter().find(|&post| self.try_place(unit.id, post));
    }

    /// The real units of its platoon that a dummy could change places with: those alone, and on no objective.
    fn swap_partners(&self, dummy: UnitId) -> Vec<(UnitId, Hex)> {
        let Listing { counter, platoon, .. } = self.scenario.listing(dummy);
        let alike = platoon.units.iter().filter(|other| {
            counter.dummy && other.steps() > 0 && !other.hidden && other.kind.class() == counter.kind.class()
        });
        let is_free = |&(id, hex): &(UnitId, Hex)| {
            self.placed_at(id).is_none()
                && self.has(id)
                && !self.scenario.counts(hex)
                && self.planned().standing_in(hex).all(|there| there.id == id || self.is_undrawn(there.id))
        };
        alike.filter_map(|other| Some((other.id, other.at?))).filter(is_free).collect()
    }

    /// Every hex that a unit could start in, in the order to try them.
    fn posts_for(&self, unit: &Unit, enemy: Option<Hex>, rng: &mut Rng) -> Vec<Hex> {
        let (Listing { counter, platoon, .. }, map) = (self.scenario.listing(unit.id), self.map());
        let start = self.own_part.start_of(counter);
        let wanted = start.map_or_else(|| self.scenario.goals().collect(), |start| vec![start]);
        let mut posts = Vec::from_iter(platoon.zone.iter().copied().filter(|&hex| map.can_start_in(counter.kind, hex)));
        rng.shuffle(&mut posts);
        posts.sort_by_cached_key(|&hex| wanted.iter().map(|&near| distance(near, hex)).min());

        let considered = posts.len().min(POSTS_CONSIDERED);
        posts[..considered].sort_by_cached_key(|&hex| Reverse(self.rank_of_post(unit.id, hex, enemy)));
        rng.shuffle(&mut posts[..considered.min(POSTS_DRAWN_FROM)]);

        let is_leader = counter.kind == Kind::Leader && !counter.dummy;
        let men = platoon.units.iter().filter(|other| is_leader && other.hidden && other.steps() > 0);
        let with_his_men =
            men.filter(|other| other.aboard.is_none()).filter_map(|other| self.planned().get(other.id)?.hex);
        with_his_men.chain(posts).collect()
    }

    /// Ranks a post. Room of its own counts for most, then a field of fire, then cover, and then that field's width.
    fn rank_of_post(&self, unit: UnitId, hex: Hex, enemy: Option<Hex>) -> impl Ord + use<> {
        let map = self.map();
        let is_forward = |from, to| enemy.is_none_or(|enemy| distance(to, enemy) < distance(from, enemy));
        let (mut ring, mut seen) = (vec![hex], 0);
        for _ in 0..FIELD_OF_FIRE {
            ring = ring.iter().flat_map(|&from| neighbours(from).filter(move |&to| is_forward(from, to))).collect();
            ring.sort();
            ring.dedup();
            seen += ring.iter().filter(|&&to| map.sees(hex, to)).count();
        }
        let is_alone = self.planned().standing_in(hex).all(|there| there.id == unit);
        let has_cover = !map.ground(hex).is_open() || map.has_foxholes(hex, None);
        // Along the grain of the map, each ring is a single hex.
        (is_alone, seen >= FIELD_OF_FIRE, has_cover, seen)
    }

    /// The middle of all the hexes where a side may start.
    pub(super) fn middle_of(&self, side: Side) -> Option<Hex> {
        let platoons = self.scenario.forces[side].platoons.iter();
        let starts = || {
            platoons
                .clone()
                .flat_map(|platoon| platoon.zone.iter().chain(platoon.units.iter().flat_map(|unit| &unit.at)))
        };
        let mean =
            |of: fn(&Hex) -> u8| starts().map(|hex| usize::from(of(hex))).sum::<usize>().checked_div(starts().count());
        Some(Hex { column: mean(|hex| hex.column)? as u8, row: mean(|hex| hex.row)? as u8 })
    }
}
