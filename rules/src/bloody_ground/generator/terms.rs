//! What a pitched battle is to be: the settings that were chosen, and the rest by chance.

use std::collections::BTreeMap;

use defilade_protocol::bloody_ground::{Length, Point};
use defilade_protocol::{PerSide, Side};

use super::deployment::{DEPLOYMENTS, Deployment};
use super::table::{COUNTRIES, Country};
use crate::bloody_ground::scenario::{ArmyList, PERIODS};
use crate::scenario_file::{Luck, Setting};

/// In place of an army's name, it lets the side buy from any list of the period.
const OPEN: &str = "open";
const POINTS: [u32; 6] = [500, 750, 1000, 1250, 1500, 2000];

pub struct Size {
    pub name: &'static str,
    /// In inches.
    pub width: i32,
    pub depth: i32,
    pub turns: u8,
    /// What each side has unless that is chosen, and the most that it is the usual table for.
    points: u32,
}

static SIZES: [Size; 3] = [
    Size { name: "small", width: 36, depth: 30, turns: 7, points: 750 },
    Size { name: "medium", width: 54, depth: 36, turns: 8, points: 1250 },
    Size { name: "large", width: 72, depth: 42, turns: 9, points: 2000 },
];

pub struct Terms {
    pub size: &'static Size,
    pub period: &'static str,
    pub points: u32,
    /// The lists that each side may buy from.
    pub lists: PerSide<Vec<String>>,
    pub country: &'static Country,
    pub deployment: &'static Deployment,
}

fn armies_of(list: &str) -> Vec<String> {
    ArmyList::built_in(list).armies.into_iter().map(|army| army.name).collect()
}

pub fn settings() -> Vec<Setting> {
    let armies = Vec::from_iter([OPEN.into()].into_iter().chain(PERIODS.iter().flat_map(|(_, list)| armies_of(list))));
    vec![
        Setting { name: "period", values: PERIODS.map(|(name, _)| name.into()).into() },
        Setting { name: "points", values: POINTS.map(|points| points.to_string()).into() },
        Setting { name: "attacker", values: armies.clone() },
        Setting { name: "defender", values: armies },
        Setting { name: "size", values: SIZES.iter().map(|size| size.name.into()).collect() },
        Setting { name: "country", values: COUNTRIES.iter().map(|country| country.name.into()).collect() },
        Setting { name: "deployment", values: DEPLOYMENTS.iter().map(|kind| kind.name.into()).collect() },
    ]
}

/// The one that is named, or else any. A die is used either way, so that naming what chance gave changes nothing.
fn one_of<'a, T>(all: &'a [T], is_named: impl Fn(&T) -> bool, luck: &mut Luck) -> &'a T {
    let drawn = luck.pick(&Vec::from_iter(all));
    all.iter().find(|one| is_named(one)).unwrap_or(drawn)
}

impl Terms {
    pub fn settle(chosen: &BTreeMap<&str, String>, luck: &mut Luck) -> Result<Self, String> {
        let is = |setting: &str, value: &str| chosen.get(setting).is_some_and(|chosen| chosen == value);
        let points = POINTS.into_iter().find(|points| is("points", &points.to_string()));
        let fitting =
            SIZES.iter().find(|size| !chosen.contains_key("size") && points.is_some_and(|it| it <= size.points));
        let size = fitting.unwrap_or(one_of(&SIZES, |size| is("size", size.name), luck));
        if let Some(points) = points.filter(|&points| 3 * points > 5 * size.points) {
            return Err(format!("a {} table has no room for {points} points", size.name));
        }

        let named = PerSide::from_fn(|side| chosen.get(side.as_str()).filter(|&army| army != OPEN));
        let mut periods = Vec::from(PERIODS.map(|(name, list)| (name, armies_of(list))));
        periods.retain(|(name, armies)| {
            let has_both = [named.attacker, named.defender].into_iter().flatten().all(|army| armies.contains(army));
            has_both && (is("period", name) || !chosen.contains_key("period"))
        });
        if periods.is_empty() {
            let each = PERIODS.map(|(name, list)| format!("{name} has {}", armies_of(list).join(", ")));
            return Err(format!("both armies have to be of the period, and {}", each.join("; ")));
        }
        let (period, armies) = one_of(&periods, |_| false, luck);
        let mut other_than = |enemy| luck.pick(&Vec::from_iter(armies.iter().filter(|&army| Some(army) != enemy)));
        let attacker = named.attacker.unwrap_or(other_than(named.defender));
        let drawn = PerSide { attacker, defender: named.defender.unwrap_or(other_than(Some(attacker))) };
        Ok(Self {
            size,
            period,
            points: points.unwrap_or(size.points),
            lists: PerSide::from_fn(
                |side| if is(side.as_str(), OPEN) { armies.clone() } else { vec![drawn[side].clone()] },
            ),
            country: one_of(&COUNTRIES, |country| is("country", country.name), luck),
            deployment: one_of(&DEPLOYMENTS, |kind| is("deployment", kind.name), luck),
        })
    }

    fn army(&self, side: Side) -> &str {
        if let [army] = &self.lists[side][..] { army } else { OPEN }
    }

    /// That of its army, unless that is still to be chosen or is the enemy's too.
    pub fn name_of(&self, side: Side) -> &str {
        match self.army(side) {
            army if army != OPEN && army != self.army(side.enemy()) => army,
            _ => ["Blues", "Reds"][side as usize],
        }
    }

    /// A place as the defender would have it, if the attacker had this one.
    pub fn opposite(&self, Point { x, y }: Point) -> Point {
        Point { x: Length(100 * self.size.width - x.0), y: Length(100 * self.size.depth - y.0) }
    }

    /// Those of `generate` that ask for these terms.
    pub fn arguments(&self) -> String {
        let (Self { size, period, points, country, deployment, .. }, [attacker, defender]) =
            (self, Side::BOTH.map(|side| self.army(side)));
        format!(
            "--size {} --period {period} --points {points} --attacker {attacker} --defender {defender} --country {} --deployment {}",
            size.name, country.name, deployment.name
        )
    }
}
