//! One order that takes a whole line straight ahead.

use defilade_protocol::Error;
use defilade_protocol::bloody_ground::{Abreast, Deed, Keyword, Leg, Length, Order, Tray};

use super::Picture;
use super::orders::Checked;
use crate::bloody_ground::field::Field;
use crate::bloody_ground::geometry::Vector;
use crate::bloody_ground::movement::{Mover, Obstacle, slid};
use crate::refereeing::illegal;

/// Neighbours in a line are at most so far apart, and their centres so far ahead of each other.
const ELBOW_ROOM: Length = Length::inches(2);
/// The most that their facings differ by.
const ASKEW: i32 = 5;

impl Picture {
    fn are_abreast(&self, one: &Tray, other: &Tray) -> bool {
        let (own, theirs) = (self.scenario.footprint(one), self.scenario.footprint(other));
        let Vector { x, y } = own.sees_at(other.pose.at.into());
        one.pose.turn_to(theirs.facing()).abs() <= ASKEW
            && x.abs() > own.half.x
            && y.abs() <= Vector::fine(ELBOW_ROOM)
            && own.is_within(ELBOW_ROOM, &theirs)
    }

    /// A unit, and then all that are linked to it by neighbours and have yet to take an order.
    fn line_of(&self, unit: &Tray) -> Vec<Tray> {
        let (mut line, mut next) = (vec![*unit], 0);
        while let Some(&link) = line.get(next) {
            let is_next = |it: &&Tray| !line.contains(it) && self.are_abreast(&link, it) && self.is_free(it);
            line.extend(Vec::from_iter(self.own().filter(is_next).copied()));
            next += 1;
        }
        line
    }

    /// Those that cannot march go no further than they could manoeuvre.
    fn reach_ahead(&self, unit: &Tray, field: &Field, wanted: Length) -> (Length, Option<Obstacle<'_>>) {
        let mover = Mover::new(&self.scenario, field, unit);
        let allowance =
            if unit.shaken || mover.troops.has(Keyword::Engine) { mover.allowance(1) } else { mover.march() };
        mover.reach(unit.pose, mover.tray.facing(), wanted, allowance)
    }

    pub(super) fn line(&self, unit: &Tray, legs: &[Leg]) -> Result<Checked, Error> {
        let &[leg @ (Leg::Forward(wanted @ Length(0..)) | Leg::UpTo(wanted @ Length(0..)))] = legs else {
            return Err(illegal!("A line goes straight ahead. Say `forward 4` or `forward max`."));
        };
        let (line, mut field) = (self.line_of(unit), self.planned().clone());
        if line.len() < 2 {
            let name = self.name(unit.id);
            return Err(illegal!(
                "No unit with an order to spare stands within {ELBOW_ROOM}\" beside {name}, facing their way."
            ));
        }
        let reaches = line.iter().map(|tray| (tray.id, self.reach_ahead(tray, &field, wanted)));
        let (slowest, (distance, obstacle)) = reaches.min_by_key(|(_, (reach, _))| *reach).expect("it has two or more");
        let limit = obstacle.map(|obstacle| format!("for {}, {}", self.name(slowest), self.in_the_way(obstacle)));
        if let (Leg::Forward(_), Some(why)) = (leg, &limit) {
            return Err(illegal!("The line can go {distance}\", and not {wanted}\": {why}."));
        }
        // Units that are a little askew could end in each other's way.
        let advance = |tray: &Tray| {
            let end = slid(tray.pose, tray.pose.facing.into(), self.reach_ahead(tray, &field, distance).0);
            field.put(tray.id, end);
            Abreast { unit: tray.id, path: vec![tray.pose, end] }
        };
        let mut abreast = Vec::from_iter(line.iter().map(advance));
        let order = Order::Line { unit: unit.id.to_string(), legs: vec![Leg::Forward(distance)] };
        let mut checked = Checked::new(unit, Deed::Line, abreast.remove(0).path, order);
        (checked.plan.abreast, checked.limit) = (abreast, limit);
        Ok(checked)
    }
}
