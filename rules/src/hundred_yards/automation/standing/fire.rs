//! Fire orders: whose they are, what they cover, and the shots that they choose.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use defilade_protocol::hundred_yards::{
    Action, ActionKind, Class, Counter, Hex, MortarState, Order, Plan, Shot, Unit, UnitId,
};
use defilade_protocol::{Cover, Error, Stance};

use crate::fire_orders::{self, Place};
use crate::hundred_yards::Picture;
use crate::hundred_yards::automation::segment::Segment;
use crate::hundred_yards::map::{distance, neighbours, way};
use crate::refereeing::illegal;

pub type FireOrder = fire_orders::FireOrder<Firers, Hex>;

impl Place for Hex {
    type Range = u16;
    const UNIT_OF_RANGE: &str = "";

    fn is_within(self, range: u16, other: Self) -> bool {
        distance(self, other) <= range
    }

    fn way_to(self, other: Self) -> [i64; 2] {
        way(self, other)
    }
}

/// Whom a fire order is given to. The narrowest that has a unit comes first.
#[derive(Clone, Copy, PartialEq)]
pub enum Firers {
    /// A unit, with its sections if it is a squad, or a mortar.
    One(UnitId),
    /// Named by its first unit, since a platoon's own name could be anything.
    Platoon(UnitId),
    All,
}

impl fmt::Display for Firers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::One(id) if id.as_str().eq_ignore_ascii_case("all") => write!(f, "unit {id}"),
            Self::One(id) => write!(f, "{id}"),
            Self::Platoon(first) => write!(f, "platoon {first}"),
            Self::All => f.write_str("all"),
        }
    }
}

/// A shot or a mortar mission that a fire order has found.
pub struct Target<'a> {
    pub by: &'a FireOrder,
    pub order: Order,
    /// Why it was chosen.
    pub reason: String,
}

fn reach(counter: &Counter) -> Option<u16> {
    let ranges = [counter.small_arms, counter.anti_tank].into_iter().flatten().map(|weapon| weapon.range.into());
    ranges.max().filter(|_| !counter.dummy)
}

impl Picture {
    /// Finds firers by any name. An id outlives its unit, since to drop a waking order would change the speed of answers.
    pub(super) fn firers_named(&self, name: &str) -> Result<Firers, Error> {
        let is_own = |&id: &UnitId| self.scenario.find(id).is_some_and(|it| self.audience == it.side.into());
        let unit = |name: &str| match name.parse().ok().filter(is_own) {
            Some(id) => Ok(id),
            None => self.unit_named(name).map(|unit| unit.id),
        };
        let platoon_of = |id| Firers::Platoon(self.scenario.listing(id).platoon.units[0].id);
        match name.split_once(' ') {
            _ if name == "all" => return Ok(Firers::All),
            Some(("platoon", rest)) if let Ok(id) = unit(rest) => return Ok(platoon_of(id)),
            Some(("unit", rest)) if let Ok(id) = unit(rest) => return Ok(Firers::One(id)),
            _ => {}
        }
        unit(name).or_else(|why| self.mortar_named(name).map(|mortar| mortar.id).or(Err(why))).map(Firers::One).or_else(
            |why| {
                let platoon =
                    self.platoon_named(name).or_else(|_| self.platoon_named(name.trim_start_matches("platoon ")));
                platoon.map(|platoon| platoon_of(platoon.units[0].id)).or(Err(why))
            },
        )
    }

    pub(super) fn firers_in_words(&self, firers: Firers) -> &str {
        match firers {
            Firers::One(id) => self.unit_name(id),
            Firers::Platoon(first) => &self.scenario.listing(first).platoon.name,
            Firers::All => "All units",
        }
    }

    /// All that could be given a fire order for a unit or a mortar, the narrowest first.
    fn chain_of(&self, id: UnitId) -> impl Iterator<Item = Firers> {
        let listing = self.scenario.find(id);
        let squad = listing.and_then(|it| it.counter.squad).map(Firers::One);
        let platoon = listing.map(|it| Firers::Platoon(it.platoon.units[0].id));
        [Some(Firers::One(id)), squad, platoon, Some(Firers::All)].into_iter().flatten()
    }

    pub(super) fn fire_order_of<'a>(&self, id: UnitId, orders: &'a [FireOrder]) -> Option<&'a FireOrder> {
        self.chain_of(id).find_map(|firers| orders.iter().find(|order| order.who == firers))
    }

    /// Refuses a new fire order that no one could carry out.
    pub(super) fn check_can_fire(&self, firers: Firers) -> Result<(), Error> {
        let is_among_them = |id| self.chain_of(id).any(|one| one == firers);
        let is_armed = |unit: &Unit| reach(self.scenario.counter(unit.id)).is_some();
        let mut units = self.planned().iter().filter(|unit| is_among_them(unit.id)).peekable();
        match (self.firers_in_words(firers), units.peek().is_some()) {
            _ if firers == Firers::All || self.own().mortars.iter().any(|mortar| is_among_them(mortar.id)) => Ok(()),
            _ if units.any(is_armed) => Ok(()),
            (name, true) => Err(illegal!("{name} has no weapon to fire.")),
            (name, false) => Err(illegal!("{name} is not on the table.")),
        }
    }

    /// Drafts each shot that the orders to cover find, and gives every target that was found, those to wake for too.
    pub(super) fn find_targets<'a>(&self, orders: &'a [FireOrder], segment: &mut Segment<'_>) -> Vec<Target<'a>> {
        let mut found = Vec::new();
        let units = self.own().units.iter().map(|unit| unit.id);
        for id in units.chain(self.own().mortars.iter().map(|mortar| mortar.id)) {
            let Some(by) = self.fire_order_of(id, orders).filter(|by| by.stance != Stance::HoldFire) else { continue };
            let picture = &segment.ahead;
            let target = match picture.planned_mortars().find(|mortar| mortar.id == id) {
                Some(mortar) => picture.best_mission(mortar, by),
                None => picture.planned().get(id).and_then(|unit| picture.best_shot(unit, by)),
            };
            found.extend(target.filter(|target| by.stance == Stance::Watch || segment.try_order(target.order.clone())));
        }
        found
    }

    /// The likeliest shot that a unit has from where it stands. Against the concealed it goes by the lower odds.
    fn best_shot<'a>(&self, unit: &Unit, by: &'a FireOrder) -> Option<Target<'a>> {
        let actor = self.able(unit)?;
        let stays = |action: &Action| {
            action.path.is_empty() && matches!(action.kind, ActionKind::Fire | ActionKind::HaltAndFire)
        };
        let is_taken = |shot: &Shot| {
            let odds = self.odds(shot);
            odds.most > 0 && by.takes(shot.from, shot.hex, odds.least)
        };
        let actions = actor.shots().into_iter().filter(stays).flat_map(|action| actor.check_bounds(action));
        let actions = Vec::from_iter(actions.filter(|action| is_taken(&action.shots[0])));
        let best = actions.iter().min_by_key(|action| {
            let (shot, odds) = (&action.shots[0], self.odds(&action.shots[0]));
            (Reverse((odds.least, odds.most, shot.net)), distance(shot.from, shot.hex))
        })?;
        let (shot, targets) = (&best.shots[0], BTreeSet::from_iter(actions.iter().map(|it| it.shots[0].target)).len());
        let rank = if targets == 1 { "only target".into() } else { format!("best of {targets} targets") };
        let (name, target) = (self.unit_name(unit.id), self.contact_name(shot.target));
        let reason = format!("The {rank} for {name}: {target} in {}, at {}.", shot.hex, self.odds(shot));
        Some(Target { by, order: self.order_for(&Plan::Act { action: best.clone() }), reason })
    }

    /// The hex with the most known foot that a mortar can be called on. A burst can stray, so it is never next to its own.
    fn best_mission<'a>(&self, mortar: MortarState, by: &'a FireOrder) -> Option<Target<'a>> {
        self.check_ready(mortar).ok()?;
        let mut crowds = BTreeMap::<Hex, Vec<_>>::new();
        for enemy in self.contacts().filter(|enemy| enemy.class != Class::Vehicle && enemy.facing.is_none()) {
            crowds.entry(enemy.hex).or_default().push(enemy);
        }
        let is_close = |hex| neighbours(hex).chain([hex]).any(|near| self.has_foot_in(near));
        crowds.retain(|&hex, _| !self.pins(hex) && !is_close(hex));
        let observers = if crowds.is_empty() { Vec::new() } else { self.observers() };
        let missions = crowds.iter().filter_map(|(&hex, crowd)| {
            let odds = self.odds_on_foot(crowd[0], None, self.mission_marker(mortar.id, hex).net());
            let observers = Vec::from_iter(observers.iter().copied().filter(|it| by.takes(it.1, hex, odds.least)));
            Some((self.mission(mortar.id, hex, false, &observers)?, hex, crowd.len(), odds))
        });
        let (plan, hex, _, odds) = missions.min_by_key(|(_, _, crowd, odds)| Reverse((*crowd, odds.least)))?;
        let reason = format!("The best target for {}: the foot in {hex}, at {odds}.", self.unit_name(mortar.id));
        Some(Target { by, order: self.order_for(&plan), reason })
    }

    /// The hexes that an order's units have in its area, in sight and in range, as the draft would leave them.
    pub(super) fn cover_of(&self, order: &FireOrder, orders: &[FireOrder]) -> Cover {
        let is_its = |id| self.fire_order_of(id, orders).is_some_and(|own| own.who == order.who);
        let has_a_mortar = self.own().mortars.iter().any(|mortar| is_its(mortar.id));
        let mut hexes = BTreeSet::new();
        for unit in self.planned().iter().filter(|_| order.stance != Stance::HoldFire) {
            let counter = self.scenario.counter(unit.id);
            let observes = has_a_mortar && !counter.dummy && !counter.kind.is_vehicle();
            let range = if observes { Some(u16::MAX) } else { reach(counter).filter(|_| is_its(unit.id)) };
            if let Some((from, range)) = unit.hex.zip(range) {
                let seen = self.visibility().in_sight_of(from).into_iter();
                hexes.extend(seen.filter(|&hex| distance(from, hex) <= range && order.area.holds(from, hex)));
            }
        }
        Cover { order: order.to_string(), stance: order.stance, places: hexes.iter().map(Hex::to_string).collect() }
    }
}
