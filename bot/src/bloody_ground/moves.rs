//! The moves that a unit considers: a few distances, on a few headings.

use defilade_protocol::bloody_ground::{Formation, Keyword, Leg, Order, Pose, Way};

use super::block::{Block, Vec2, length};
use super::evaluator::{Evaluator, Goal};

/// A move, which is put into an order only if it is chosen.
#[derive(Clone, Copy)]
pub enum Move {
    /// A pivot to a heading, so many inches, and a pivot to a facing.
    Straight(Pace, i32, f32, i32),
    Shift(Way),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    Manoeuvre,
    March,
    Wedge,
}

impl Move {
    /// `target` is shot at afterwards.
    pub fn order(self, block: &Block<'_>, target: Option<String>) -> Order {
        let unit = block.tray.id.to_string();
        let (pace, heading, inches, facing) = match self {
            Self::Shift(way) => return Order::Shift { unit, way },
            Self::Straight(pace, heading, inches, facing) => (pace, heading, inches, facing),
        };
        let legs = |straights: &[f32]| {
            let straights = straights.iter().map(|&inches| Leg::UpTo(length(inches)));
            Vec::from_iter([Leg::Face(heading)].into_iter().chain(straights).chain([Leg::Face(facing)]))
        };
        match pace {
            Pace::Manoeuvre => Order::Manoeuvre { unit, legs: legs(&[inches]), target },
            Pace::March => Order::March { unit, legs: legs(&[inches]) },
            Pace::Wedge => Order::Wedge { unit, legs: legs(&[block.rate(), inches - block.rate()]) },
        }
    }
}

impl Evaluator<'_> {
    /// Candidate moves, each with where it would end on open ground.
    pub fn moves(&self, unit: &Block<'_>, goal: Option<Goal>) -> Vec<(Move, Pose)> {
        let (rate, facing, table) = (unit.rate(), unit.facing(), Vec2::of(self.scenario.sheet.table));
        let toward = goal.map_or(facing, |goal| unit.at.bearing(goal.at));
        let mut moves = Vec::with_capacity(32);
        let mut go = |heading: i32, distance: f32| {
            let pace = match () {
                () if distance <= rate => Pace::Manoeuvre,
                () if unit.tray.shaken || unit.troops.has(Keyword::Engine) => return,
                () if heading == facing || unit.troops.has(Keyword::ExpertHorsemen) => Pace::March,
                () if unit.troops.has(Keyword::WedgeFormation) => Pace::Wedge,
                () => return,
            };
            let at = unit.at.step(heading, distance);
            if at.0.min(table.0 - at.0).min(at.1).min(table.1 - at.1) < unit.half().1 {
                return;
            }
            let is_near = |enemy: &&Block<'_>| at.distance(enemy.at) < 2.0 * enemy.rate().max(rate) + 10.0;
            let focus = self
                .focus(unit, at)
                .filter(is_near)
                .map(|enemy| enemy.at)
                .or(goal.map(|goal| goal.at).filter(|goal| goal.distance(at) > 4.0));
            let faces = focus
                .map(|focus| at.bearing(focus))
                .filter(|faces| Pose::new(at.point(), heading).turn_to(*faces).abs() > 12);
            // No one is left with his flank to the enemy, unless he was going that way already.
            let goes_on =
                (faces.is_none() || (distance > 0.0 && [facing, toward].contains(&heading))).then_some(heading);
            for last in faces.into_iter().chain(goes_on).filter(|&last| distance > 0.0 || last != facing) {
                moves.push((Move::Straight(pace, heading, distance, last), Pose::new(at.point(), last)));
            }
        };
        [0.0, 0.5, 1.0, 1.5, 2.0].into_iter().for_each(|rates| go(facing, rates * rate));
        [0.5, 1.0, 2.0].into_iter().filter(|_| toward != facing).for_each(|rates| go(toward, rates * rate));
        [-80, -35, 35, 80].into_iter().for_each(|by| go(toward + by, rate));
        [-45, 45].into_iter().for_each(|by| go(toward + by, 2.0 * rate));
        if let Some(enemy) = self.nearest_enemy(unit.at) {
            go(enemy.at.bearing(unit.at), rate);
        }
        for way in Way::ALL.into_iter().filter(|_| unit.troops.formation == Formation::Formed) {
            moves.push((Move::Shift(way), unit.shifted(way)));
        }
        moves
    }
}
