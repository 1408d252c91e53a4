//! What each side adds up in an assault, and who loses it. The referee and a side's preview both reckon by this.

use std::cmp::Reverse;

use defilade_protocol::hundred_yards::{Class, Condition, Counter, Defeat, Hex, Kind, Terrain, UnitId, WorkKind};
use defilade_protocol::{PerSide, Side};
use serde::{Deserialize, Serialize};

use super::Scenario;
use super::map::distance;
use super::tables::Tables;
use super::tally::{Tally, narrow};

/// How an assault in one hex came about.
#[derive(Clone, Serialize, Deserialize)]
pub struct Engagement {
    pub assailant: Side,
    pub defenders_were_concealed: bool,
    /// The cycle in which each assailant came in, and the hex that it came from.
    pub entries: Vec<(u32, Hex)>,
    /// The work in the hex as it began.
    pub work: Option<WorkKind>,
}

/// A unit in an assault.
pub struct Fighter {
    id: UnitId,
    kind: Kind,
    steps: u8,
    condition: Condition,
    is_moving: bool,
}

impl Fighter {
    pub fn new(counter: &Counter, condition: Condition, is_moving: bool) -> Self {
        let steps = if counter.kind == Kind::Bunker { 2 } else { counter.steps() };
        Self { id: counter.id, kind: counter.kind, steps, condition, is_moving }
    }

    fn is_foot(&self) -> bool {
        !self.kind.is_vehicle()
    }
}

/// An assault before its die.
pub struct Contest {
    assailant: Side,
    pub strength: PerSide<Tally>,
    /// The assailant's, after the cap.
    pub lead: i8,
    /// Between vehicles alone there is none.
    pub has_a_die: bool,
}

impl Contest {
    /// Who loses on a die, and how badly.
    pub fn result(&self, tables: &Tables, die: u8) -> (Side, Defeat) {
        let (assailant, table) = (self.assailant, tables.assault);
        let ([narrowly, heavily, routed], [repulsed, broken]) =
            (table.defender_loses_from, table.assailant_loses_up_to);
        match narrow(i32::from(die) + i32::from(self.lead)) {
            _ if !self.has_a_die => (if self.lead > 0 { assailant.enemy() } else { assailant }, Defeat::Narrow),
            total if total >= routed => (assailant.enemy(), Defeat::Rout),
            total if total >= heavily => (assailant.enemy(), Defeat::Heavy),
            total if total >= narrowly => (assailant.enemy(), Defeat::Narrow),
            total if total <= broken => (assailant, Defeat::Rout),
            total if total <= repulsed => (assailant, Defeat::Heavy),
            _ => (assailant, Defeat::Narrow),
        }
    }
}

impl Scenario {
    pub(crate) fn contest(&self, fighters: &PerSide<Vec<Fighter>>, engagement: &Engagement, hex: Hex) -> Contest {
        let (assailant, cap) = (engagement.assailant, i32::from(self.tables.assault.cap));
        let has_a_die = Side::BOTH.into_iter().flat_map(|side| &fighters[side]).any(Fighter::is_foot);
        let strength = PerSide::from_fn(|side| match has_a_die {
            true => self.strength(side, fighters, engagement, hex),
            false => self.best_gun(&fighters[side]),
        });
        let lead = narrow((strength[assailant].total() - strength[assailant.enemy()].total()).clamp(-cap, cap));
        Contest { assailant, strength, lead, has_a_die }
    }

    fn strength(&self, side: Side, fighters: &PerSide<Vec<Fighter>>, engagement: &Engagement, hex: Hex) -> Tally {
        let (table, mut tally) = (self.tables.assault, Tally::default());
        for fighter in self.those_who_count(&fighters[side]) {
            let counter = self.counter(fighter.id);
            tally.add(narrow(counter.assault.into()), counter.name.clone());
            tally.add_if(fighter.is_moving, table.moving_vehicle, "moving");
        }
        let best = PerSide::from_fn(|side| self.best_cohesion(&fighters[side]));
        let lead = best[side].zip(best[side.enemy()]).map_or(0, |(own, theirs)| own.saturating_sub(theirs));
        tally.add(narrow(lead.min(table.cohesion_lead).into()), "cohesion");

        let (entries, enemies) = (&engagement.entries, &fighters[side.enemy()]);
        let is_urban = side == engagement.assailant && self.map.ground(hex).kind.terrain == Terrain::UrbanBuilding;
        let can_flame = |it: &Fighter| it.kind == Kind::Flamethrower && it.condition != Condition::Disrupted;
        let has_a_mark = is_urban || enemies.iter().any(|enemy| enemy.kind.class() == Class::Gun);
        tally.add_if(has_a_mark && fighters[side].iter().any(can_flame), table.flamethrower, "flamethrower");
        if side == engagement.assailant {
            let is_apart = |&(cycle, from): &(u32, Hex)| {
                entries.iter().any(|other| other.0 == cycle && distance(from, other.1) > 1)
            };
            let has_a_bunker = enemies.iter().any(|enemy| enemy.kind == Kind::Bunker);
            tally.add_if(entries.iter().any(is_apart) && !has_a_bunker, table.envelopment, "envelopment");
            let is_regrouping = enemies.iter().any(|fighter| fighter.condition == Condition::Regrouping);
            tally.add_if(is_regrouping, table.defender_regrouping, "defender regrouping");
        } else {
            tally.0.extend(self.defence(engagement, hex).0);
        }
        tally
    }

    /// What the defenders of a hex add, whoever they are.
    pub(crate) fn defence(&self, engagement: &Engagement, hex: Hex) -> Tally {
        let (table, map, entries, mut tally) = (self.tables.assault, &self.map, &engagement.entries, Tally::default());
        let (ground, every_entry) =
            (map.ground(hex), |test: &dyn Fn(Hex) -> bool| entries.iter().all(|entry| test(entry.1)));
        let works = [
            (ground.kind.terrain == Terrain::UrbanBuilding, table.urban, "urban building"),
            (ground.kind.building, table.building_foxholes_or_wall, "building"),
            (map.has_foxholes(hex, engagement.work), table.building_foxholes_or_wall, "foxholes"),
            (engagement.work == Some(WorkKind::Roadblock), table.building_foxholes_or_wall, "roadblock"),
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
    fn those_who_count<'p>(&self, fighters: &'p [Fighter]) -> Vec<&'p Fighter> {
        let value = |fighter: &Fighter| i32::from(self.counter(fighter.id).assault);
        let worth = |fighter: &Fighter| {
            value(fighter) + if fighter.is_moving { self.tables.assault.moving_vehicle.into() } else { 0 }
        };
        let mut able: Vec<_> = fighters
            .iter()
            .filter(|fighter| !matches!(fighter.condition, Condition::Disrupted | Condition::Shocked))
            .collect();
        able.sort_by_key(|fighter| Reverse(worth(fighter)));
        let those = |chosen: fn(&Fighter) -> bool| able.iter().copied().filter(move |fighter| chosen(fighter));
        let room = usize::from(self.tables.assault.steps);
        let with_squads = |most| {
            let squads: Vec<_> = those(|fighter| fighter.steps == 2).take(most).collect();
            let singles = those(|fighter| fighter.is_foot() && fighter.steps == 1).take(room - 2 * squads.len());
            squads.into_iter().chain(singles).collect::<Vec<_>>()
        };
        let foot =
            (0..=room / 2).map(with_squads).max_by_key(|foot| foot.iter().map(|fighter| value(fighter)).sum::<i32>());
        let others: [fn(&Fighter) -> bool; 3] = [
            |fighter| fighter.kind == Kind::Leader,
            |fighter| fighter.kind == Kind::Team,
            |fighter| !fighter.is_foot(),
        ];
        foot.into_iter().flatten().chain(others.into_iter().filter_map(|chosen| those(chosen).next())).collect()
    }

    /// The cohesion of the unit on which fire would fall.
    fn best_cohesion(&self, fighters: &[Fighter]) -> Option<u8> {
        let foot: Vec<_> = fighters
            .iter()
            .filter(|fighter| fighter.is_foot())
            .map(|fighter| (fighter.id, fighter.condition))
            .collect();
        self.bears_the_brunt(&foot).map(|best| self.cohesion(best))
    }

    /// A side's strength in an assault between vehicles alone. One that cannot fire is worse than any that can.
    fn best_gun(&self, vehicles: &[Fighter]) -> Tally {
        let able = vehicles.iter().filter(|fighter| fighter.condition.is_good_order());
        let best = able.filter_map(|fighter| self.counter(fighter.id).anti_tank).map(|weapon| weapon.value).max();
        best.map_or_else(|| Tally::of_weapon(-10, "no gun"), |value| Tally::of_weapon(value, "ATV"))
    }
}
