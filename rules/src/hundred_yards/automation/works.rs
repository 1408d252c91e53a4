//! Where works lie until their side places them again. Each match draws other hexes, in private.

use defilade_protocol::hundred_yards::{Counter, Hex, Order, Work, WorkKind};
use fastrand::Rng;

use crate::hundred_yards::Picture;
use crate::hundred_yards::map::distance;

/// A work takes any of so many good hexes that are still free.
const HEXES_DRAWN_FROM: usize = 12;
/// An obstacle does most about so many hexes before an objective.
const IN_FRONT: u16 = 2;

impl Picture {
    /// Drafts a place for each work that is `due`.
    pub fn draft_works(&mut self, due: impl Fn(&Self, &Work) -> bool, rng: &mut Rng) {
        let Some(side) = self.audience.side().filter(|_| self.stock().next().is_some()) else { return };
        let (scenario, enemy) = (std::sync::Arc::clone(&self.scenario), self.middle_of(side.enemy()));
        for work in &scenario.forces[side].works {
            let mut hexes = if self.has(work.id) && due(self, work) { self.room_for(work) } else { continue };
            rng.shuffle(&mut hexes);
            hexes.sort_by_cached_key(|&hex| self.drawback(work, hex, enemy));
            hexes.truncate(HEXES_DRAWN_FROM);
            // Foxholes are for those who stand in them, and are seen with them.
            let chosen = if work.kind == WorkKind::Foxholes { hexes.first() } else { rng.choice(&hexes) };
            if let Some(&hex) = chosen {
                self.draft_order(&Order::Place { unit: work.id.to_string(), hex });
            }
        }
    }

    /// How poorly a hex suits a work.
    fn drawback(&self, work: &Work, hex: Hex, enemy: Option<Hex>) -> u16 {
        // A work is seen with its hex, so it goes by what the enemy would see there. Else it would mark the hidden and the real.
        let shows_as_foot = |counter: &Counter| !counter.kind.is_vehicle() && !counter.hidden;
        let is_manned = self.planned().standing_in(hex).any(|unit| shows_as_foot(self.scenario.counter(unit.id)));
        let from = |objective: Hex| match (work.kind, enemy) {
            (WorkKind::Foxholes, _) | (_, None) => distance(hex, objective).min(3),
            (_, Some(enemy)) => {
                let detour = distance(enemy, hex) + distance(hex, objective) - distance(enemy, objective);
                detour + distance(hex, objective).abs_diff(IN_FRONT)
            }
        };
        let is_wasted = match work.kind {
            WorkKind::Foxholes => !is_manned || self.map().ground(hex).kind.building,
            _ => is_manned && work.kind == WorkKind::Wire,
        };
        self.scenario.goals().map(from).min().unwrap_or(0) + 20 * u16::from(is_wasted)
    }
}
