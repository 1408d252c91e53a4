//! The dice that a shot or a melee gets, and what counts toward winning one. All of it can be seen by both sides.

use defilade_protocol::bloody_ground::{Factor, Formation, Going, Handful, Keyword, Missile, Tray};

use super::Scenario;
use super::field::Field;
use super::geometry::Footprint;
use super::ground::screens;
use super::tables::{D6, HALF_ARC};

/// Where an enemy in contact stands.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quarter {
    Front,
    Flank,
    Rear,
}

impl Quarter {
    /// Judges by the enemy's centre: ahead of the unit's front, or else behind its rear and facing its way.
    pub fn of(unit: &Footprint, enemy: &Footprint) -> Self {
        match unit.sees_at(enemy.pose.at.into()).y {
            ahead if ahead > unit.half.y => Self::Front,
            ahead if ahead < -unit.half.y && unit.pose.turn_to(enemy.facing()).abs() <= HALF_ARC => Self::Rear,
            _ => Self::Flank,
        }
    }
}

/// Keeps the factors that apply and are not zero.
pub fn factors<const N: usize>(all: [(bool, &str, i8); N]) -> Vec<Factor> {
    let counting = all.into_iter().filter(|&(applies, _, value)| applies && value != 0);
    counting.map(|(_, name, value)| Factor { name: name.into(), value }).collect()
}

pub fn total(factors: &[Factor]) -> i32 {
    factors.iter().map(|factor| i32::from(factor.value)).sum()
}

/// Works out the dice of one attack. A 1 always misses, and a 6 always hits.
fn handful(count: u8, skill: u8, factors: Vec<Factor>, save: u8) -> Handful {
    let needs = (i32::from(skill) - total(&factors)).clamp(2, D6.into()) as u8;
    Handful { count, needs, factors, save: save.min(D6 + 1) }
}

/// The losses that a handful of dice causes on average, in tenths.
pub fn expected_losses(&Handful { count, needs, save, .. }: &Handful) -> u32 {
    let faces = u32::from(D6);
    (10 * u32::from(count) * u32::from(D6 + 1 - needs) * u32::from(save - 1) + faces * faces / 2) / (faces * faces)
}

/// The same in thousandths, for adding many up.
pub fn expected_thousandths(&Handful { count, needs, save, .. }: &Handful) -> u32 {
    1_000 * u32::from(count) * u32::from(D6 + 1 - needs) * u32::from(save - 1) / u32::from(D6).pow(2)
}

/// The chance that a handful of dice causes any loss, in percent.
pub fn chance_of_a_loss(&Handful { count, needs, save, .. }: &Handful) -> u8 {
    let pairs = u64::from(D6).pow(2);
    let harmless = pairs - u64::from(D6 + 1 - needs) * u64::from(save - 1);
    let none_in_a_million = (0..count).fold(1_000_000, |chance, _| chance * harmless / pairs);
    (100 - (none_in_a_million + 5_000) / 10_000) as u8
}

/// What a unit does besides shooting.
#[derive(Clone, Copy, PartialEq)]
pub enum Stance {
    Steady,
    Moved,
    BeingCharged,
}

impl Scenario {
    pub fn volley_dice(&self, unit: &Tray, missile: &Missile, stance: Stance, target: &Tray) -> Handful {
        let (table, theirs) = (self.tables.shooting, self.troops(target.id));
        let (is_in_woods, is_in_cover) =
            (self.is_on(Going::Woods, target.pose.at), self.is_in(screens, target.pose.at));
        let factors = factors([
            (stance == Stance::Moved, "moved", table.moved),
            (stance == Stance::BeingCharged, "being charged", table.being_charged),
            (unit.shaken, "shaken", table.shaken),
            (is_in_woods, "target in woods", table.target_in_woods),
            (!is_in_woods && is_in_cover, "target in a village", table.target_in_woods),
            (
                !is_in_cover && self.is_behind(Going::Wall, target, unit),
                "target behind a wall",
                table.target_behind_a_wall,
            ),
            (theirs.formation == Formation::Skirmishing, "target skirmishing", table.target_skirmishing),
        ]);
        let (count, save) = self.missiles(unit, stance, target);
        handful(count, missile.shoot, factors, save)
    }

    pub fn quarter(&self, unit: &Tray, enemy: &Tray) -> Quarter {
        Quarter::of(&self.footprint(unit), &self.footprint(enemy))
    }

    /// The full ranks behind the first. They count only with no enemy on the unit's flank or rear.
    pub fn ranks(&self, unit: &Tray, field: &Field) -> u8 {
        if field.foes(unit, self).all(|foe| self.quarter(unit, foe) == Quarter::Front) { self.depth(unit) } else { 0 }
    }

    /// Whether its charge counts against a foe.
    pub fn has_impetus(&self, unit: &Tray, foe: &Tray, field: &Field) -> bool {
        field.charging.contains(&unit.id) && !self.is_blunted(unit, foe, self.quarter(foe, unit))
    }

    pub fn melee_dice(&self, unit: &Tray, foe: &Tray, field: &Field) -> Handful {
        let (table, own, has_impetus) = (self.tables.melee, self.troops(unit.id), self.has_impetus(unit, foe, field));
        let (front_rank, quarter) = (unit.strength.min(self.files(unit)), self.quarter(foe, unit));
        let count = match self.quarter(unit, foe) {
            Quarter::Front => front_rank + self.ranks(unit, field),
            Quarter::Flank | Quarter::Rear => front_rank.div_ceil(2),
        };
        let factors = factors([
            (has_impetus, "charging", table.charging),
            (quarter == Quarter::Flank, "on its flank", table.flank_or_rear),
            (quarter == Quarter::Rear, "in its rear", table.flank_or_rear),
            (unit.shaken, "shaken", table.shaken),
        ]);
        let shock = if has_impetus && own.has(Keyword::Shock) { table.shock } else { 0 };
        let wheels = if has_impetus && own.has(Keyword::Chariots) { table.chariots } else { 0 };
        handful(count + wheels, own.fight, factors, self.troops(foe.id).save + shock)
    }
}
