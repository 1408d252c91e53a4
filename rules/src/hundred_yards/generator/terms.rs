//! What a quick mission is to be: the settings that were chosen, and the rest by chance.

use std::collections::BTreeMap;

use defilade_protocol::{PerSide, Side};

use super::country::{COUNTRIES, Country};
use super::mission::Mission;
use crate::hundred_yards::scenario::{NATIONS, Nation};
use crate::scenario_file::Luck;
use crate::scenario_file::Setting;

const YEARS: [u16; 5] = [1941, 1942, 1943, 1944, 1945];

pub struct Size {
    pub name: &'static str,
    pub columns: u8,
    pub rows: u8,
    pub attacker: Strength,
    pub defender: Strength,
    /// Each side's in a meeting.
    pub meeting: Strength,
    /// The highest score that wins each of `Mission::ALL`, or a meeting's minutes.
    pub par: [u8; 5],
}

#[derive(Clone, Copy)]
pub struct Strength {
    pub platoons: u8,
    /// In each platoon.
    pub squads: u8,
    pub tanks: u8,
    pub points: u16,
}

const fn strength(platoons: u8, squads: u8, tanks: u8, points: u16) -> Strength {
    Strength { platoons, squads, tanks, points }
}

static SIZES: [Size; 3] = [
    Size {
        name: "small",
        columns: 13,
        rows: 7,
        attacker: strength(2, 3, 0, 12),
        defender: strength(1, 3, 0, 9),
        meeting: strength(1, 3, 0, 12),
        par: [36, 36, 29, 44, 30],
    },
    Size {
        name: "medium",
        columns: 17,
        rows: 11,
        attacker: strength(3, 3, 2, 20),
        defender: strength(2, 2, 1, 14),
        meeting: strength(2, 3, 2, 16),
        par: [48, 48, 48, 54, 40],
    },
    Size {
        name: "large",
        columns: 22,
        rows: 14,
        attacker: strength(5, 3, 3, 30),
        defender: strength(2, 3, 3, 20),
        meeting: strength(3, 3, 3, 24),
        par: [62, 62, 60, 66, 50],
    },
];

pub fn settings() -> Vec<Setting> {
    let nations = || Vec::from_iter(NATIONS.iter().map(|nation| nation.name.clone()));
    vec![
        Setting { name: "size", values: SIZES.iter().map(|size| size.name.into()).collect() },
        Setting { name: "year", values: YEARS.iter().map(u16::to_string).collect() },
        Setting { name: "attacker", values: nations() },
        Setting { name: "defender", values: nations() },
        Setting { name: "country", values: COUNTRIES.iter().map(|country| country.name.into()).collect() },
        Setting { name: "mission", values: Mission::ALL.iter().map(|mission| mission.name().into()).collect() },
    ]
}

pub struct Terms {
    pub size: &'static Size,
    pub year: u16,
    pub nations: PerSide<&'static Nation>,
    pub country: &'static Country,
    pub mission: Mission,
}

impl Terms {
    /// Every setting is drawn, chosen or not, so that the same seed and terms always give the same map.
    pub fn settle(chosen: &BTreeMap<&str, String>, luck: &mut Luck) -> Result<Self, String> {
        let is = |setting: &str, value: &str| chosen.get(setting).is_some_and(|it| it == value);
        let size = SIZES.iter().find(|it| is("size", it.name)).unwrap_or(luck.pick(&SIZES.each_ref()));
        let year = YEARS.into_iter().find(|it| is("year", &it.to_string())).unwrap_or(luck.pick(&YEARS));
        let mission = Mission::ALL.into_iter().find(|it| is("mission", it.name())).unwrap_or(luck.pick(&Mission::ALL));
        let country = COUNTRIES.iter().find(|it| is("country", it.name));

        let named = PerSide::from_fn(|side| NATIONS.iter().find(|it| is(side.as_str(), &it.name)));
        let mut enemy_of = |enemy: Option<&Nation>| {
            let is_opposed = |it: &&Nation| enemy.is_none_or(|enemy| enemy.axis != it.axis);
            let mut all = Vec::from_iter(NATIONS.iter());
            // Each wish is dropped if no nation meets it.
            let is_at_home = |it: &&Nation| !it.axis || country.is_none_or(|land| land.is_tropical() == is_eastern(it));
            for wish in [&is_opposed as &dyn Fn(&&'static Nation) -> bool, &is_at_home] {
                if all.iter().any(wish) {
                    all.retain(wish);
                }
            }
            luck.pick(&all)
        };
        let attacker = named.attacker.unwrap_or(enemy_of(named.defender));
        let defender = named.defender.unwrap_or(enemy_of(Some(attacker)));
        if attacker.name == defender.name {
            return Err(format!("the {} cannot be both attacker and defender. Choose two nations", attacker.name));
        }

        // Hedged country is European.
        let is_in_the_east = is_eastern(attacker) || is_eastern(defender);
        let fits = |it: &&Country| if is_in_the_east { it.borders[0] == 0 } else { !it.is_tropical() };
        let country = country.unwrap_or(luck.pick(&Vec::from_iter(COUNTRIES.iter().filter(fits))));
        Ok(Self { size, year, nations: PerSide { attacker, defender }, country, mission })
    }

    /// Those of `generate` that ask for these terms.
    pub fn arguments(&self) -> String {
        let Self { size, year, nations: PerSide { attacker, defender }, country, mission } = self;
        format!(
            "--size {} --year {year} --attacker {} --defender {} --country {} --mission {}",
            size.name,
            attacker.name,
            defender.name,
            country.name,
            mission.name()
        )
    }

    pub fn strength(&self, side: Side) -> Strength {
        let Size { attacker, defender, meeting, .. } = *self.size;
        match (self.mission, side) {
            (Mission::Meet, Side::Attacker) => meeting,
            // A step that he loses counts for more in the score than one of the attacker's.
            (Mission::Meet, Side::Defender) => Strength { points: meeting.points * 5 / 4, ..meeting },
            // To come out ahead in losses takes more than to gain ground.
            (Mission::Engage, Side::Attacker) => Strength { points: attacker.points * 3 / 2, ..attacker },
            (_, Side::Attacker) => attacker,
            (_, Side::Defender) => defender,
        }
    }

    /// Whether a side is in place before the fight, with works and hidden weapons.
    pub fn is_dug_in(&self, side: Side) -> bool {
        side == Side::Defender && self.mission != Mission::Meet
    }
}

/// Whether a nation's war was in Asia and the Pacific.
pub fn is_eastern(nation: &Nation) -> bool {
    nation.name == "Japanese"
}
