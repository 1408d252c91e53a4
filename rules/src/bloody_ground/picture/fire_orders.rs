//! Fire orders: whose they are, what they cover, and the shots that they choose.

use std::cmp::Reverse;
use std::fmt;

use defilade_protocol::bloody_ground::{Deed, Length, Point, Tray, UnitTag};
use defilade_protocol::{Cover, Error, Stance};

use super::Picture;
use super::orders::Checked;
use crate::bloody_ground::combat::{chance_of_a_loss, expected_losses};
use crate::bloody_ground::geometry::distance;
use crate::fire_orders::{self, Place};
use crate::refereeing::illegal;

pub type FireOrder = fire_orders::FireOrder<Shooters, Point>;

impl Place for Point {
    type Range = Length;
    const UNIT_OF_RANGE: &str = "\"";

    fn is_within(self, range: Length, other: Self) -> bool {
        distance(self, other) <= range
    }

    fn way_to(self, other: Self) -> [i64; 2] {
        [other.x.0 - self.x.0, other.y.0 - self.y.0].map(i64::from)
    }
}

/// Whom a fire order is given to. A unit's own order comes first.
#[derive(Clone, Copy, PartialEq)]
pub enum Shooters {
    One(UnitTag),
    All,
}

impl fmt::Display for Shooters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::One(id) if id.as_str().eq_ignore_ascii_case("all") => write!(f, "unit {id}"),
            Self::One(id) => write!(f, "{id}"),
            Self::All => f.write_str("all"),
        }
    }
}

pub fn fire_order_of(unit: UnitTag, orders: &[FireOrder]) -> Option<&FireOrder> {
    [Shooters::One(unit), Shooters::All].into_iter().find_map(|who| orders.iter().find(|order| order.who == who))
}

impl Picture {
    pub(super) fn shooters_named(&self, name: &str) -> Result<Shooters, Error> {
        if name == "all" {
            return Ok(Shooters::All);
        }
        let unit = self.unit_named(name).or_else(|_| self.unit_named(name.trim_start_matches("unit ")))?;
        match self.scenario.troops(unit.id).missile {
            Some(_) => Ok(Shooters::One(unit.id)),
            None => Err(illegal!("{} have nothing to shoot with.", self.name(unit.id))),
        }
    }

    pub(super) fn fire_order_in_words(&self, order: &FireOrder) -> String {
        order.in_words(if let Shooters::One(id) = order.who { self.name(id) } else { "All units" })
    }

    /// The deadliest of a unit's legal shots from where it stands that an order takes, and why it was chosen.
    pub(super) fn best_shot<'a>(&self, legal: &'a [Checked], by: &FireOrder) -> Option<(&'a Checked, String)> {
        let steady = legal.iter().filter(|way| way.plan.deed == Deed::Shoot && way.plan.path.is_empty());
        let shots = steady.filter_map(|way| Some((way, way.plan.volley.as_ref()?)));
        let place = |unit| self.known.trays[&unit].pose.at;
        let shots = shots.filter(|(_, it)| by.takes(it.from, place(it.target), chance_of_a_loss(&it.handful)));
        let (best, volley) =
            shots.min_by_key(|(_, it)| (Reverse(expected_losses(&it.handful)), distance(it.from, place(it.target))))?;
        let (name, target, odds) =
            (self.name(volley.unit), self.name(volley.target), chance_of_a_loss(&volley.handful));
        Some((best, format!("The best target for {name}: {target}, at {odds}%.")))
    }

    /// The square inches that an order's units have in its area, in their front arcs, in sight and in range.
    pub(super) fn cover_of(&self, order: &FireOrder, orders: &[FireOrder]) -> Cover {
        let is_its = |unit: &&Tray| {
            order.stance != Stance::HoldFire && fire_order_of(unit.id, orders).is_some_and(|own| own.who == order.who)
        };
        let range = |unit: &Tray| Some(self.scenario.troops(unit.id).missile.as_ref()?.range);
        let units =
            self.own().filter(is_its).filter_map(|it| Some((it.pose.at, self.scenario.footprint(it), range(it)?)));
        let units = Vec::from_iter(units);
        let is_covered = |&place: &Point| {
            units.iter().any(|(from, tray, range)| {
                tray.distance_to(place.into()) <= *range
                    && order.area.holds(*from, place)
                    && tray.faces(place.into())
                    && self.scenario.is_clear([(*from).into(), place.into()])
            })
        };
        let places = self.scenario.squares().filter(is_covered).map(|place| place.to_string()).collect();
        Cover { order: order.to_string(), stance: order.stance, places }
    }
}
