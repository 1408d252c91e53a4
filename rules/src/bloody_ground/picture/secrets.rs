//! Where ambushes start. The scenario's own places are public, so each match draws others.

use defilade_protocol::Orders;
use defilade_protocol::bloody_ground::{Call, Deed, Going, Length, Order, Point, Pose, Tray};
use fastrand::Rng;

use super::Picture;

/// So many places are tried for each unit. Only a wood that it barely fits in uses them up.
const TRIES: usize = 1_000;

impl Picture {
    /// Whether the scenario starts a unit in ambush, and these first orders of the draft do not place it.
    fn is_undrawn(&self, unit: &Tray, orders: usize) -> bool {
        self.known.in_ambush.contains(&unit.id) && self.draft[..orders].iter().all(|plan| plan.unit != unit.id)
    }

    /// Whether `undo` would put an ambush back where the scenario shows it.
    pub(super) fn ends_with_a_draw(&self) -> bool {
        let last = self.draft.last().filter(|plan| plan.deed == Deed::Place);
        last.and_then(|plan| self.known.trays.get(&plan.unit))
            .is_some_and(|unit| self.is_undrawn(unit, self.draft.len() - 1))
    }

    pub(super) fn secret_placings(&self, luck: u64) -> Option<Orders> {
        self.call().filter(|&call| call == Call::Deployment)?;
        let undrawn = Vec::from_iter(self.own().filter(|unit| self.is_undrawn(unit, self.draft.len())));
        undrawn.first()?;
        let (mut ahead, mut rng, mut orders) = (self.clone(), Rng::with_seed(luck), Vec::new());
        for unit in undrawn {
            let tries = (0..TRIES).filter_map(|nth| self.somewhere_in_the_woods(unit, nth, &mut rng));
            let hides_at = |at: Point| {
                let tray = self.scenario.footprint(unit).at(Pose { at, ..unit.pose });
                let order = Order::Place { unit: unit.id.to_string(), at, facing: None };
                Some((self.scenario.is_wholly_in_woods(&tray).then(|| ahead.plan(&order))??, order))
            };
            if let Some((plan, order)) = tries.chain([unit.pose.at]).find_map(hides_at) {
                ahead.add_to_draft(plan);
                orders.push(order);
            }
        }
        (!orders.is_empty()).then(|| orders.into_iter().collect())
    }

    /// A random place where a wood's bounding box overlaps a zone. The later tries close in on where the unit stands.
    fn somewhere_in_the_woods(&self, unit: &Tray, nth: usize, rng: &mut Rng) -> Option<Point> {
        let (wood, _) = rng.choice(Vec::from_iter(self.scenario.ground(Going::Woods)))?;
        let army = &self.scenario.sheet.armies[unit.side];
        let zone = rng.choice(Vec::from_iter(army.zones.iter().chain(&army.skirmish_zones)))?;
        let reach = if nth < TRIES / 2 { i32::MAX / 2 } else { (TRIES - nth) as i32 };
        let mut along = |axis: fn(&Point) -> i32| {
            let (corners, start) = (wood.outline.iter().map(axis), axis(&unit.pose.at));
            let least = corners.clone().min()?.max(axis(&zone.from)).max(start - reach);
            let most = corners.max()?.min(axis(&zone.to)).min(start + reach);
            (least <= most).then(|| Length(rng.i32(least..=most)))
        };
        Some(Point { x: along(|at| at.x.0)?, y: along(|at| at.y.0)? })
    }
}
