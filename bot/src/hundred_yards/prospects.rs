//! The figures by which a position is judged: the forces, the clock and the ground.

use defilade_protocol::hundred_yards::{Condition, Counter, Hex, Kind, MissionKind, Unit};
use defilade_protocol::{PerSide, Side};
use defilade_rules::hundred_yards::{Picture, distance};

use super::MapAnalysis;
use super::odds::worth;
use super::situation::TURN;
use crate::choice::{softsign, when};

impl MapAnalysis {
    /// The worth of a side's units, each in the share that is asked for.
    fn strength(&self, picture: &Picture, share: impl Fn(&Counter, Option<Hex>) -> f32) -> f32 {
        let of = |unit: &Unit| {
            let (counter, state) = match (self.scenario.counter(unit.id), unit.condition) {
                (counter, Condition::Disrupted | Condition::Shocked) => (counter, 0.55),
                (counter, Condition::Regrouping) => (counter, 0.85),
                (counter, _) => (counter, 1.0),
            };
            state * worth(counter) * share(counter, unit.hex)
        };
        picture.planned().iter().map(of).sum()
    }

    fn figures_of_a_side(&self, side: Side, sides: PerSide<&Picture>, on_the_table: f32) -> [f32; 8] {
        let (own, map) = (sides[side], &self.scenario.map);
        let is_foot = |counter: &Counter| f32::from(matches!(counter.kind, Kind::Squad | Kind::Section));
        let is_exposed = |hex| {
            let mut eyes = sides[side.enemy()].planned().iter().flat_map(|unit| unit.hex);
            eyes.any(|eye| distance(eye, hex) <= 8 && map.sees(eye, hex))
        };
        let placed = |share: &dyn Fn(&Counter, Hex) -> f32| {
            self.strength(own, |counter, hex| hex.map_or(0.0, |hex| share(counter, hex))) / on_the_table
        };
        let mustered = self.scenario.counters(side).filter(|counter| own.has(counter.id));
        let off = |hex| f32::from(self.objective_distance(hex));
        let [lost, taken] = [side, side.enemy()].map(|side| sides[side].field().losses[side] as f32);
        let losses_left = f32::from(self.scenario.forces[side].loss_limit.unwrap_or(20)) - lost + taken;
        [
            self.strength(own, |_, _| 1.0) / mustered.map(worth).sum::<f32>().max(0.1),
            2.0 * self.strength(own, |counter, _| is_foot(counter)) / on_the_table,
            2.0 * self.strength(own, |counter, _| f32::from(matches!(counter.kind, Kind::Tank | Kind::Gun)))
                / on_the_table,
            2.0 * placed(&|counter, hex| when(off(hex) == 0.0, is_foot(counter) * (1.0 + self.cover(hex) / 3.0))),
            3.0 * placed(&|counter, hex| is_foot(counter) / (1.0 + off(hex) * off(hex) / 6.0)),
            2.0 * placed(&|_, hex| f32::from(is_exposed(hex))),
            placed(&|counter, hex| when(!counter.kind.is_vehicle() && is_exposed(hex), self.cover(hex))),
            2.0 / (1.0 + losses_left.max(0.0)),
        ]
    }

    pub fn prospects(&self, sides: PerSide<&Picture>) -> Vec<f32> {
        let (attacker, victory) = (sides.attacker, &self.scenario.victory);
        let [own, theirs] = Side::BOTH.map(|side| self.strength(sides[side], |_, _| 1.0));
        let is_taken = |hex| attacker.known_holder(hex) == Some(Side::Attacker);
        let takers = self.takers(attacker.planned());
        let soonest = self.turns_to_win(&takers, is_taken);
        let each = takers.iter().map(|&taker| self.turns_to_win(&[taker], is_taken));
        let usual = each.sum::<f32>() / takers.len().max(1) as f32;
        let [to_win, to_draw] = [victory.win, victory.draw].map(|limit| (limit - attacker.known_score()) as f32 / TURN);
        let taken = self.scenario.objectives().filter(|hexes| hexes.iter().all(|&hex| is_taken(hex))).count();
        let taken = if victory.kind == Some(MissionKind::BreakThrough) {
            attacker.field().feats.through as usize
        } else {
            taken
        };
        let whole = [
            4.0 * (own - theirs) / (own + theirs + 1.0),
            softsign((own + theirs) / 15.0),
            2.0 * softsign(to_win / 6.0),
            2.0 * softsign(soonest / 3.0),
            2.0 * softsign((to_win - soonest) / 3.0),
            2.0 * softsign((to_draw - usual) / 3.0),
            taken as f32 / f32::from(victory.needed.max(1)),
            f32::from(victory.needed.min(3)) / 2.0,
            f32::from(attacker.sequence().initiative == Some(Side::Attacker)),
            f32::from(self.is_a_hunt()),
            f32::from(self.is_a_meeting()),
            // In a meeting the score does not show the time, and a lead counts for more as that runs out.
            when(
                self.is_a_meeting(),
                2.0 * softsign(to_win * TURN / (3.0 + self.minutes_to_win(attacker).max(0.0) / 2.0)),
            ),
        ];
        let sides = Side::BOTH.map(|side| self.figures_of_a_side(side, sides, own + theirs + 1.0));
        whole.into_iter().chain(sides.into_iter().flatten()).collect()
    }
}
