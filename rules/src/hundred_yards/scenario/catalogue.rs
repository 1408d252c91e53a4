//! The unit types that every scenario starts from.

use std::fmt;

use defilade_protocol::hundred_yards::{Armour, Kind, Weapon};

/// The values printed on a counter.
#[derive(Clone, Copy)]
pub struct Values {
    pub kind: Kind,
    pub dummy: bool,
    pub small_arms: Option<Weapon>,
    pub anti_tank: Option<Weapon>,
    pub assault: u8,
    pub cohesion: Option<u8>,
    pub armour: Option<Armour>,
    pub tank_hunter: bool,
    pub knee_mortar: bool,
}

impl Values {
    /// The values of a unit with no weapon, and the assault value that is usual for its kind.
    pub const fn bare(kind: Kind) -> Self {
        let assault = match kind {
            Kind::Tank | Kind::Bunker => 3,
            Kind::Squad => 2,
            Kind::Team | Kind::Flamethrower | Kind::Truck => 0,
            _ => 1,
        };
        let (small_arms, anti_tank, cohesion, armour) = (None, None, None, None);
        Self {
            kind,
            dummy: false,
            small_arms,
            anti_tank,
            assault,
            cohesion,
            armour,
            tank_hunter: false,
            knee_mortar: false,
        }
    }

    const fn sav(self, value: i8, range: u8) -> Self {
        Self { small_arms: Some(Weapon { value, range }), ..self }
    }

    const fn atv(self, value: i8, range: u8) -> Self {
        Self { anti_tank: Some(Weapon { value, range }), ..self }
    }

    const fn armour(self, av: u8, aev: u8) -> Self {
        Self { armour: Some(Armour { av, aev }), ..self }
    }
}

const fn foot(kind: Kind, cohesion: u8) -> Values {
    Values { cohesion: Some(cohesion), ..Values::bare(kind) }
}

const fn vehicle(kind: Kind, av: u8, aev: u8) -> Values {
    Values::bare(kind).armour(av, aev)
}

/// The type that a squad's sections start from.
pub const SECTION: &str = "Section";

/// A match stores its own copy of these values.
pub const CATALOGUE: [(&str, Values); 21] = {
    use Kind::*;
    [
        ("US squad", foot(Squad, 6).sav(1, 8).atv(-2, 4)),
        ("German squad", Values { tank_hunter: true, ..foot(Squad, 6).sav(1, 10).atv(-2, 4) }),
        (SECTION, foot(Section, 6).sav(0, 8)),
        ("US MG", foot(MachineGun, 6).sav(1, 10).atv(-2, 5)),
        ("German MG", foot(MachineGun, 6).sav(1, 12).atv(-2, 5)),
        ("Bazooka", foot(Team, 3).atv(3, 2)),
        ("Panzerschreck", foot(Team, 3).atv(4, 2)),
        ("Leader", foot(Leader, 7)),
        ("57 mm gun", foot(Gun, 6).atv(3, 21).armour(4, 4)),
        ("PaK 40", foot(Gun, 6).sav(1, 12).atv(5, 24).armour(5, 5)),
        ("Sherman 75", vehicle(Tank, 9, 6).sav(2, 12).atv(3, 21)),
        ("Sherman 76", vehicle(Tank, 10, 7).sav(2, 12).atv(4, 24)),
        ("M10", Values { assault: 2, ..vehicle(Tank, 8, 5).sav(1, 12).atv(4, 24) }),
        ("Pz IV", vehicle(Tank, 9, 6).sav(2, 12).atv(4, 24)),
        ("StuG III", Values { assault: 2, ..vehicle(Tank, 9, 6).sav(0, 12).atv(4, 24) }),
        ("Panther", vehicle(Tank, 12, 6).sav(2, 12).atv(7, 30)),
        ("Tiger", vehicle(Tank, 12, 8).sav(2, 12).atv(7, 30)),
        ("Halftrack", vehicle(Halftrack, 4, 4).sav(1, 8).atv(-2, 5)),
        ("Truck", vehicle(Truck, 2, 2)),
        ("Dummy", Values { dummy: true, assault: 0, ..foot(Section, 6) }),
        ("Dummy tank", Values { dummy: true, assault: 0, ..vehicle(Tank, 9, 6) }),
    ]
};

/// Each mortar's or battery's value in its primary hex and in a secondary one, and its accuracy dice.
pub const MORTARS: [(&str, [i8; 2], u8); 4] =
    [("81 mm", [2, 0], 1), ("60 mm", [0, -1], 1), ("105 mm", [3, 1], 2), ("155 mm", [4, 2], 3)];

/// Writes the values as a scenario file would give them.
impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{ kind = {:?}", self.kind.name())?;
        self.small_arms.iter().try_for_each(|arms| write!(f, ", sav = {}, sav-range = {}", arms.value, arms.range))?;
        self.anti_tank.iter().try_for_each(|gun| write!(f, ", atv = {}, range = {}", gun.value, gun.range))?;
        write!(f, ", assault = {}", self.assault)?;
        self.cohesion.iter().try_for_each(|cohesion| write!(f, ", cohesion = {cohesion}"))?;
        self.armour.iter().try_for_each(|Armour { av, aev }| write!(f, ", av = {av}, aev = {aev}"))?;
        let flags = [(self.tank_hunter, "tank-hunter"), (self.knee_mortar, "knee-mortar"), (self.dummy, "dummy")];
        flags.iter().filter(|(on, _)| *on).try_for_each(|(_, flag)| write!(f, ", {flag} = true"))?;
        f.write_str(" }")
    }
}
