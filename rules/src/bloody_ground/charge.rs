//! Plots the paths of charges, evasions and counter-charges.

use defilade_protocol::bloody_ground::{Length, Pose};

use super::combat::Quarter;
use super::geometry::{CORE, Footprint, bearing, step};
use super::movement::{Allowance, Mover, Obstacle, furthest, slid};
use super::tables::{HALF_ARC, NEAR};

/// Why a charge cannot get home.
#[derive(Clone, Copy)]
pub enum ChargeFailure<'a> {
    TooFar,
    By(Obstacle<'a>),
}

impl<'a> Mover<'a> {
    /// Plots a charge, by the pivot within the arc that aims most nearly at the target's centre and gets there.
    pub fn plot_charge(&self, target: &Footprint) -> Result<Vec<Pose>, ChargeFailure<'a>> {
        let (start, allowance, mut failure) = (self.tray.pose, self.allowance(2), ChargeFailure::TooFar);
        if !self.tray.is_within(Length(allowance.open.0 + NEAR.0), target) {
            return Err(failure);
        }
        let aim = start.turn_to(bearing(start.at, target.pose.at));
        let mut pivots: Vec<_> = (-HALF_ARC..=HALF_ARC).collect();
        pivots.sort_by_key(|pivot| (pivot - aim).abs());
        for heading in pivots.into_iter().map(|pivot| self.tray.facing() + pivot) {
            let aimed = Pose::new(start.at, heading);
            let Some(distance) = self.distance_to_touch(aimed, target, allowance.open) else { continue };
            let allowance = allowance.after(self.rough_in_a_pivot(start, aimed));
            match self.in_the_way(start, aimed).or_else(|| self.forbids(aimed, heading, distance, allowance)) {
                Some(obstacle) if matches!(failure, ChargeFailure::TooFar) => failure = ChargeFailure::By(obstacle),
                Some(_) => {}
                None => {
                    let touching = slid(aimed, heading, distance);
                    let mut path = vec![start, aimed, touching];
                    path.extend(self.line_up(touching, target).into_iter().flatten());
                    path.dedup();
                    return Ok(path);
                }
            }
        }
        Err(failure)
    }

    /// How far straight ahead the tray would touch a target, ignoring all else.
    fn distance_to_touch(&self, from: Pose, target: &Footprint, limit: Length) -> Option<Length> {
        let (core, target, rims) = (self.tray.at(from).core(), target.core(), -2 * CORE.0);
        let hits = |distance| {
            core.sliding_to(step(from.at, from.facing.into(), distance).into()).overlaps(&target).then_some(())
        };
        let (distance, hit) = furthest(Length(limit.0 + rims + 1), hits);
        hit.map(|()| Length((distance.0 - rims).max(0)))
    }

    /// Squares a charger up to the side that it hit, and closes up. With no room for that, it fights as it stands.
    fn line_up(&self, touching: Pose, target: &Footprint) -> Option<[Pose; 2]> {
        let mut ways = [(180, Quarter::Front), (0, Quarter::Rear), (90, Quarter::Flank), (270, Quarter::Flank)]
            .map(|(by, quarter)| (touching.turn_to(target.facing() + by), quarter));
        ways.sort_by_key(|(turn, _)| turn.abs());
        ways.into_iter().filter(|(turn, _)| turn.abs() < 90).find_map(|(turn, quarter)| {
            let square = Pose::new(touching.at, i32::from(touching.facing) + turn);
            let flush = slid(square, square.facing.into(), self.distance_to_touch(square, target, NEAR)?);
            let is_clear = self.in_the_way(touching, square).or_else(|| self.in_the_way(square, flush)).is_none();
            (is_clear && Quarter::of(target, &self.tray.at(flush)) == quarter).then_some([square, flush])
        })
    }

    /// The path of an evasion: directly away from the charger, without turning.
    pub fn evasion(&self, charger: &Footprint) -> Vec<Pose> {
        self.as_far_as_it_can(bearing(charger.pose.at, self.tray.pose.at), self.allowance(1))
    }

    /// A pivot within its arc toward a target, if there is room for that, and then so far ahead.
    fn make_for(&self, target: Option<&Footprint>, distance: Length) -> Vec<Pose> {
        let start = self.tray.pose;
        let aim =
            target.map_or(0, |target| start.turn_to(bearing(start.at, target.pose.at)).clamp(-HALF_ARC, HALF_ARC));
        let aimed = Some(Pose::new(start.at, self.tray.facing() + aim))
            .filter(|&aimed| self.in_the_way(start, aimed).is_none());
        let aimed = aimed.unwrap_or(start);
        let (reach, _) = self.reach(
            aimed,
            aimed.facing.into(),
            distance,
            self.allowance(1).after(self.rough_in_a_pivot(start, aimed)),
        );
        let mut path = vec![start, aimed, slid(aimed, aimed.facing.into(), reach)];
        path.dedup();
        path
    }

    /// The path of a counter-charge, which meets the charger half way.
    pub fn counter_charge(&self, charger: &Footprint) -> Vec<Pose> {
        self.make_for(Some(charger), Length(self.tray.gap(charger).0 / 2))
    }

    /// The path of a charge that cannot get home: one manoeuvre, after its target if that is still in sight.
    pub fn failed_charge(&self, target: Option<&Footprint>) -> Vec<Pose> {
        self.make_for(target, self.troops.rate)
    }

    pub fn fall_back(&self, heading: i32, distance: Length) -> Vec<Pose> {
        self.as_far_as_it_can(heading, Allowance::flat(distance))
    }
}
