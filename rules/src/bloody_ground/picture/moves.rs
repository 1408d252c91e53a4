//! Manoeuvre, march, wedge and shift.

use defilade_protocol::Error;
use defilade_protocol::bloody_ground::{Deed, Feature, Formation, Keyword, Leg, Length, Order, Pose, Tray, Way};

use super::Picture;
use super::orders::Checked;
use crate::bloody_ground::combat::Stance;
use crate::bloody_ground::movement::{Allowance, Mover, slid};
use crate::bloody_ground::tables::SHIFT;
use crate::refereeing::illegal;

/// Two manoeuvres, with a pivot before and after each.
const MOST_LEGS: usize = 6;

/// A move, leg by leg.
struct Route {
    path: Vec<Pose>,
    /// The legs, with each pivot and distance settled.
    legs: Vec<Leg>,
    limit: Option<String>,
}

impl Route {
    fn into_checked(self, unit: &Tray, deed: Deed, order: impl FnOnce(String, Vec<Leg>) -> Order) -> Checked {
        Checked { limit: self.limit, ..Checked::new(unit, deed, self.path, order(unit.id.to_string(), self.legs)) }
    }
}

fn is_straight(leg: &Leg) -> bool {
    matches!(leg, Leg::Forward(_) | Leg::UpTo(_))
}

impl Picture {
    pub(super) fn manoeuvre(&self, unit: &Tray, legs: &[Leg], target: Option<&str>) -> Result<Checked, Error> {
        let route = self.route(unit, legs, Deed::Manoeuvre)?;
        let moved = Tray { pose: route.path[route.path.len() - 1], ..*unit };
        let volley =
            target.map(|target| self.volley(&moved, &self.contact_named(target)?, Stance::Moved)).transpose()?;
        let target = volley.as_ref().map(|volley| volley.target.to_string());
        let mut checked =
            route.into_checked(unit, Deed::Manoeuvre, |unit, legs| Order::Manoeuvre { unit, legs, target });
        checked.plan.volley = volley;
        Ok(checked)
    }

    pub(super) fn march(&self, unit: &Tray, legs: &[Leg]) -> Result<Checked, Error> {
        let troops = self.scenario.troops(unit.id);
        let turns = |leg: &Leg| match *leg {
            Leg::Pivot(degrees) => degrees % 360 != 0,
            Leg::Face(facing) => unit.pose.turn_to(facing) != 0,
            Leg::Forward(_) | Leg::UpTo(_) => false,
        };
        let opening = &legs[..legs.iter().position(is_straight).unwrap_or(0)];
        if opening.iter().any(turns) && !troops.has(Keyword::ExpertHorsemen) {
            let other = if troops.has(Keyword::WedgeFormation) { "wedge" } else { "manoeuvre" };
            return Err(illegal!("A march goes straight ahead: only Expert Horsemen may pivot first. Try `{other}`."));
        }
        Ok(self
            .route(unit, legs, Deed::March)?
            .into_checked(unit, Deed::March, |unit, legs| Order::March { unit, legs }))
    }

    pub(super) fn wedge(&self, unit: &Tray, legs: &[Leg]) -> Result<Checked, Error> {
        if !self.scenario.troops(unit.id).has(Keyword::WedgeFormation) {
            return Err(illegal!("{} lack Wedge Formation, so they cannot manoeuvre twice.", self.name(unit.id)));
        }
        Ok(self
            .route(unit, legs, Deed::Wedge)?
            .into_checked(unit, Deed::Wedge, |unit, legs| Order::Wedge { unit, legs }))
    }

    pub(super) fn shift(&self, unit: &Tray, way: Way) -> Result<Checked, Error> {
        let (mover, name) = (self.mover(unit), self.name(unit.id));
        if mover.troops.formation != Formation::Formed {
            return Err(illegal!("Only formed units shift, and {name} are {}.", mover.troops.formation.name()));
        }
        let heading = mover.tray.facing() + 90 * way as i32;
        if let (reach, Some(obstacle)) = mover.reach(unit.pose, heading, SHIFT, Allowance::flat(SHIFT)) {
            let (way, why) = (way.name(), self.in_the_way(obstacle));
            return Err(illegal!("{name} cannot shift {way}: {why} after {reach}\", and a shift is {SHIFT}\"."));
        }
        let path = vec![unit.pose, slid(unit.pose, heading, SHIFT)];
        Ok(Checked::new(unit, Deed::Shift, path, Order::Shift { unit: unit.id.to_string(), way }))
    }

    fn route(&self, unit: &Tray, legs: &[Leg], deed: Deed) -> Result<Route, Error> {
        let straights = if deed == Deed::Wedge { 2 } else { 1 };
        if legs.is_empty() {
            return Err(illegal!("Say how they move, such as `forward 4`, `forward max` or `pivot 30`."));
        }
        if legs.iter().filter(|leg| is_straight(leg)).count() > straights || legs.len() > MOST_LEGS {
            return Err(illegal!(
                "That has too many legs. A move goes forward once between pivots, or a `wedge` twice."
            ));
        }
        // A pivot that touches rough ground slows the straight legs on either side of it, so those are tried again.
        let (mover, mut rough_at) = (self.mover(unit), [None; MOST_LEGS + 2]);
        let allowance = if deed == Deed::March { mover.march() } else { mover.allowance(1) };
        let route = self.walk(&mover, legs, allowance, &mut rough_at)?;
        if rough_at.iter().any(Option::is_some) { self.walk(&mover, legs, allowance, &mut rough_at) } else { Ok(route) }
    }

    /// Follows the legs once. `rough_at` has a slot before the first leg, and then one for each.
    fn walk<'a>(
        &self,
        mover: &Mover<'a>,
        legs: &[Leg],
        allowance: Allowance<'a>,
        rough_at: &mut [Option<&'a Feature>],
    ) -> Result<Route, Error> {
        let (name, mut pose) = (&mover.troops.name, mover.tray.pose);
        let mut route = Route { path: vec![pose], legs: Vec::new(), limit: None };
        for (&leg, nth) in legs.iter().zip(1..) {
            let (from, allowance) = (pose, allowance.after(rough_at[nth - 1].or(rough_at[nth + 1])));
            let heading = i32::from(pose.facing);
            let settled = match leg {
                Leg::Pivot(degrees) => self.pivot(mover, &mut pose, heading + degrees % 360)?,
                Leg::Face(facing) => self.pivot(mover, &mut pose, facing)?,
                Leg::Forward(Length(..0)) | Leg::UpTo(Length(..0)) => {
                    return Err(illegal!("A distance cannot be negative. To go back, shift, or pivot about first."));
                }
                Leg::Forward(wanted) | Leg::UpTo(wanted) => {
                    let (reach, obstacle) = mover.reach(pose, heading, wanted, allowance);
                    if let Some(why) = obstacle.map(|obstacle| self.in_the_way(obstacle)) {
                        if let Leg::Forward(_) = leg {
                            return Err(illegal!("{name} can go {reach}\" that way, and not {wanted}\": {why}."));
                        }
                        route.limit = Some(why);
                    }
                    pose = slid(pose, heading, reach);
                    Leg::Forward(reach)
                }
            };
            if !is_straight(&leg) {
                rough_at[nth] = rough_at[nth].or(rough_at[nth - 1]).or_else(|| mover.rough_in_a_pivot(from, pose));
            }
            route.legs.push(settled);
            route.path.push(pose);
        }
        route.path.dedup();
        Ok(route)
    }

    fn pivot(&self, mover: &Mover<'_>, pose: &mut Pose, facing: i32) -> Result<Leg, Error> {
        let (from, turn) = (*pose, pose.turn_to(facing));
        let turned = |by: i32| Pose::new(from.at, i32::from(from.facing) + by);
        if let Some(obstacle) = mover.in_the_way(from, turned(turn)) {
            let is_clear = |&by: &i32| !self.skips_text && mover.in_the_way(from, turned(by * turn.signum())).is_none();
            let most = (1..turn.abs()).take_while(is_clear).count() as i32 * turn.signum();
            let (name, why) = (&mover.troops.name, self.in_the_way(obstacle));
            return Err(illegal!("{name} can pivot {most}° at {}, and not {turn}°: {why}.", from.at));
        }
        *pose = turned(turn);
        Ok(Leg::Pivot(turn))
    }
}
