//! What each side adds up in an assault.

use std::cmp::Reverse;

use defilade_protocol::hundred_yards::{Condition, Hex, Kind, Motion, Terrain};
use defilade_protocol::{PerSide, Side};

use super::Adjudicator;
use super::truth::{Engagement, Piece};
use crate::hundred_yards::map::distance;
use crate::hundred_yards::tally::{Tally, narrow};

impl Adjudicator<'_> {
    pub fn strength(&self, side: Side, fighters: &PerSide<Vec<Piece>>, engagement: &Engagement, hex: Hex) -> Tally {
        let (table, map, mut tally) = (self.scenario.tables.assault, &self.scenario.map, Tally::default());
        for piece in self.those_who_count(&fighters[side]) {
            let counter = self.scenario.counter(piece.id);
            tally.add(narrow(counter.assault.into()), counter.name.clone());
            tally.add_if(piece.motion == Motion::Moving, table.moving_vehicle, "moving");
        }
        let best = PerSide::from_fn(|side| self.best_cohesion(&fighters[side]));
        let lead = best[side].zip(best[side.enemy()]).map_or(0, |(own, theirs)| own.saturating_sub(theirs));
        tally.add(narrow(lead.min(table.cohesion_lead).into()), "cohesion");

        let entries = &engagement.entries;
        if side == engagement.assailant {
            let is_apart = |&(cycle, from): &(u32, Hex)| {
                entries.iter().any(|other| other.0 == cycle && distance(from, other.1) > 1)
            };
            tally.add_if(entries.iter().any(is_apart), table.envelopment, "envelopment");
            let is_regrouping = fighters[side.enemy()].iter().any(|piece| piece.condition == Condition::Regrouping);
            tally.add_if(is_regrouping, table.defender_regrouping, "defender regrouping");
            return tally;
        }
        let (ground, every_entry) =
            (map.ground(hex), |test: &dyn Fn(Hex) -> bool| entries.iter().all(|entry| test(entry.1)));
        let works = [
            (ground.kind.terrain == Terrain::UrbanBuilding, table.urban, "urban building"),
            (ground.kind.building, table.building_foxholes_or_wall, "building"),
            (map.has_foxholes(hex), table.building_foxholes_or_wall, "foxholes"),
            (every_entry(&|from| map.has_wall(from, hex)), table.building_foxholes_or_wall, "wall"),
        ];
        if let Some((_, value, reason)) = works.into_iter().filter(|work| work.0).min_by_key(|work| Reverse(work.1)) {
            tally.add(value, reason);
        }
        tally.add_if(
            every_entry(&|from| map.ground(from).level < ground.level),
            table.from_below,
            "attacked from below",
        );
        tally.add_if(engagement.defenders_were_concealed, table.concealed, "concealed");
        tally
    }

    /// The strongest steps of foot that fit, and one leader, one team and one vehicle. The disrupted add nothing.
    fn those_who_count<'p>(&self, fighters: &'p [Piece]) -> Vec<&'p Piece> {
        let value = |piece: &Piece| i32::from(self.scenario.counter(piece.id).assault);
        let worth = |piece: &Piece| {
            value(piece)
                + if piece.motion == Motion::Moving { self.scenario.tables.assault.moving_vehicle.into() } else { 0 }
        };
        let mut able: Vec<_> = fighters
            .iter()
            .filter(|piece| !matches!(piece.condition, Condition::Disrupted | Condition::Shocked))
            .collect();
        able.sort_by_key(|piece| Reverse(worth(piece)));
        let those = |chosen: fn(&Piece) -> bool| able.iter().copied().filter(move |piece| chosen(piece));
        let room = usize::from(self.scenario.tables.assault.steps);
        let with_squads = |most| {
            let squads: Vec<_> = those(|piece| piece.kind == Kind::Squad).take(most).collect();
            let singles = those(|piece| piece.is_foot() && piece.steps == 1).take(room - 2 * squads.len());
            squads.into_iter().chain(singles).collect::<Vec<_>>()
        };
        let foot =
            (0..=room / 2).map(with_squads).max_by_key(|foot| foot.iter().map(|piece| value(piece)).sum::<i32>());
        let others: [fn(&Piece) -> bool; 3] =
            [|piece| piece.kind == Kind::Leader, |piece| piece.kind == Kind::Team, |piece| !piece.is_foot()];
        foot.into_iter().flatten().chain(others.into_iter().filter_map(|chosen| those(chosen).next())).collect()
    }

    /// The cohesion of the unit on which fire would fall.
    fn best_cohesion(&self, fighters: &[Piece]) -> Option<u8> {
        let foot: Vec<_> = fighters.iter().filter(|piece| piece.is_foot()).map(Piece::soldier).collect();
        self.scenario.bears_the_brunt(&foot).map(|best| self.scenario.cohesion(best))
    }

    /// A side's strength in an assault between vehicles alone. One that cannot fire is worse than any that can.
    pub fn best_gun(&self, vehicles: &[Piece]) -> Tally {
        let able = vehicles.iter().filter(|piece| piece.condition.is_good_order());
        let best = able.filter_map(|piece| self.scenario.counter(piece.id).anti_tank).map(|weapon| weapon.value).max();
        best.map_or_else(|| Tally::of_weapon(-10, "no gun"), |value| Tally::of_weapon(value, "ATV"))
    }
}
