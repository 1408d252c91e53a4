//! What a defender does besides standing and firing: he keeps a squad in reserve, and gives up a post that is about to be overrun.

use defilade_protocol::hundred_yards::{Counter, Hex, Kind, UnitId};
use defilade_rules::hundred_yards::{Picture, distance};

use super::situation::{Friend, Situation};
use crate::choice::when;

/// With fewer squads, all are needed in the line.
const SQUADS_FOR_A_RESERVE: usize = 3;
/// A reserve thins the line, so it is kept in only one of so many matches: enough that an attacker has to allow for it.
const MATCHES_FOR_A_RESERVE: u64 = 3;
/// In hexes. An enemy so near to an objective brings the reserve in.
const ALARM: u16 = 3;

impl Situation<'_> {
    /// The squad that is kept back: the last of those that start on the map and are not hidden.
    pub fn choose_reserve(&self, picture: &Picture) -> Option<UnitId> {
        let scenario = &self.analysis.scenario;
        let starts = |it: &&Counter| {
            it.kind == Kind::Squad
                && !it.dummy
                && picture.has(it.id)
                && scenario.listing(it.id).platoon.arrives.is_none()
        };
        let squads = || scenario.counters(self.side).filter(starts);
        let holds_a_line = !self.is_attacking() && !self.analysis.is_a_hunt();
        let keeps_one = holds_a_line
            && self.weights.pull_of_the_reserve > 0.0
            && self.player.style.is_multiple_of(MATCHES_FOR_A_RESERVE);
        let last = squads().filter(|it| !it.hidden).last();
        last.filter(|_| keeps_one && squads().count() >= SQUADS_FOR_A_RESERVE).map(|it| it.id)
    }

    /// Whether a hex is in the line: on an objective, or forward of them.
    pub fn is_in_the_line(&self, hex: Hex) -> bool {
        self.is_an_objective(hex) || self.analysis.forwardness(hex) > 0.0
    }

    /// The objective that the enemy is nearest to, once he is near enough to call for the reserve.
    pub fn threatened(&self) -> Option<Hex> {
        let nearest = |&hex: &Hex| Some((self.enemies.iter().map(|it| distance(it.body.hex, hex)).min()?, hex));
        self.analysis.objectives().iter().filter_map(nearest).min().filter(|&(off, _)| off <= ALARM).map(|(_, hex)| hex)
    }

    /// By how much the enemies in reach of a post would outweigh those in it. An objective is held whatever the odds.
    pub fn outmatched<'a>(&self, hex: Hex, assailants: f32, holders: impl Iterator<Item = &'a Friend<'a>>) -> f32 {
        if assailants == 0.0 || self.is_attacking() {
            return 0.0;
        }
        let steady = holders.filter(|it| it.unit.condition.is_good_order());
        let defence = steady.map(|it| f32::from(it.counter.assault)).sum::<f32>() + self.cover(hex);
        when(!self.is_an_objective(hex), (assailants - defence).max(0.0))
    }
}
