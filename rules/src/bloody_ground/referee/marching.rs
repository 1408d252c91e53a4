//! Carries a move out against the truth, which may hold enemies that its side did not know of.

use defilade_protocol::bloody_ground::{Deed, Fact, Halt, Length, Pose, UnitTag};

use super::Adjudicator;
use crate::bloody_ground::geometry::{Footprint, between, distance};
use crate::bloody_ground::movement::{Mover, furthest};
use crate::bloody_ground::tables::NEAR;

/// Where one leg of a move ends, and why if it goes no further.
fn walk(mover: &Mover<'_>, strangers: &[Footprint], from: Pose, to: Pose) -> (Pose, Option<Halt>) {
    let after = |gone| Pose { at: between(from.at, to.at, gone), ..to };
    let (clear, obstacle) = furthest(distance(from.at, to.at), |gone| mover.in_the_way(from, after(gone)));
    if obstacle.is_some() && clear == Length(0) {
        return (from, Some(Halt::Blocked));
    }
    // Each is stalked by itself, or the steps that another forced would show, by rounding, in where the unit stops.
    let meets = |stranger: &Footprint| {
        let mut gone = Length(0);
        loop {
            let gap = mover.tray.at(after(gone)).gap(stranger);
            // Rounding could put a place on the way a hair inside a neighbour.
            if gap <= NEAR && mover.in_the_way(from, after(gone)).is_none() {
                return Some(gone);
            }
            if gone == clear {
                return None;
            }
            gone = clear.min(Length(gone.0 + (gap.0 - NEAR.0).max(1)));
        }
    };
    if let Some(gone) = strangers.iter().filter_map(meets).min() {
        return (after(gone), Some(Halt::Surprised));
    }
    (after(clear), obstacle.map(|_| Halt::Blocked))
}

impl Adjudicator<'_> {
    /// Moves a unit along its planned path, and says whether it got all the way.
    pub fn travel(&mut self, unit: UnitTag, deed: Deed, planned: &[Pose]) -> bool {
        let tray = self.tray(unit);
        let known = &self.picture(tray.side.into()).known;
        let strangers = self.truth().of(tray.side.enemy()).filter(|enemy| !known.trays.contains_key(&enemy.id));
        let strangers: Vec<_> = strangers.map(|enemy| self.scenario.footprint(enemy)).collect();
        let mover = Mover::new(self.scenario, self.truth(), &tray);
        let mover = match deed {
            Deed::Charge | Deed::Pursuit => mover.among_enemies(),
            Deed::FallBack => mover.breaking_off(),
            _ => mover,
        };
        let (mut path, mut halt) = (vec![tray.pose], None);
        for leg in planned.windows(2) {
            let (end, stop) = walk(&mover, &strangers, leg[0], leg[1]);
            path.push(end);
            if stop.is_some() {
                halt = stop.filter(|_| Some(&end) != planned.last());
                break;
            }
        }
        path.dedup();
        if path.len() > 1 || halt.is_some() {
            self.record(Fact::Moved { unit, deed, path, halt });
        }
        halt.is_none()
    }
}
