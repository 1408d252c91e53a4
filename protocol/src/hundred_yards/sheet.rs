//! A scenario's public sheet: the map, the forces and what wins.

use macro_rules_attribute::apply;

use super::{Counter, Hex, Light, Mortar, PriceList, Trait, UnitId, Victory, Work};
use crate::PerSide;
use crate::shape::{answer, word};

/// What both sides know before the first order.
#[apply(answer!)]
#[cfg_attr(feature = "unstable-referee", schema(as = HundredYardsSheet))]
pub struct Sheet {
    /// The ground.
    pub map: Map,
    /// The list of forces.
    pub forces: PerSide<Force>,
    /// What wins.
    pub victory: Victory,
    /// When it is dark, if ever.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub light: Option<Light>,
    /// Where the scenario's tables differ from the game's.
    pub overrides: Vec<Override>,
}

/// One number of the rules that a scenario has changed.
#[apply(answer!)]
pub struct Override {
    /// Its table, as a scenario file names it.
    pub table: String,
    /// Its key in that table.
    pub key: String,
    /// What it is here.
    pub value: serde_json::Value,
    /// What it is otherwise.
    pub usual: serde_json::Value,
}

/// The ground.
#[apply(answer!)]
pub struct Map {
    /// From north to south, and each from west to east.
    pub rows: Vec<Vec<Cell>>,
    /// Each lies between two neighbouring hexes.
    pub walls: Vec<[Hex; 2]>,
    /// The same.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hedgerows: Vec<[Hex; 2]>,
    /// The same.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tree_lines: Vec<[Hex; 2]>,
    /// Each runs from a hex to its neighbour, through whatever terrain those have.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub roads: Vec<[Hex; 2]>,
    /// The hexes that have foxholes.
    pub foxholes: Vec<Hex>,
}

/// What is in a hex.
#[apply(answer!)]
#[derive(Copy)]
pub struct Cell {
    /// What covers it.
    pub terrain: Terrain,
    /// The height of its ground. A gully lies one lower than this.
    pub level: u8,
}

/// What covers a hex.
#[apply(word!)]
pub enum Terrain {
    /// Open ground.
    Open,
    /// A road.
    Road,
    /// A road over a river.
    Bridge,
    /// A river.
    River,
    /// A river that can be waded and driven through.
    Ford,
    /// A marsh.
    Marsh,
    /// An orchard.
    Orchard,
    /// Light woods.
    LightWoods,
    /// Heavy woods.
    HeavyWoods,
    /// A rural building of wood.
    RuralBuilding,
    /// A rural building of stone.
    StoneBuilding,
    /// An urban building.
    UrbanBuilding,
    /// Jungle.
    Jungle,
    /// Brush.
    Brush,
    /// A palm grove.
    Palms,
    /// A hut.
    Hut,
    /// A gully.
    Gully,
    /// A railway.
    Railway,
    /// A path.
    Path,
    /// A beach.
    Beach,
}

impl Terrain {
    /// Its name in a sentence.
    pub fn name(self) -> &'static str {
        match self {
            Self::Open => "open ground",
            Self::Road => "road",
            Self::Bridge => "bridge",
            Self::River => "river",
            Self::Ford => "ford",
            Self::Marsh => "marsh",
            Self::Orchard => "orchard",
            Self::LightWoods => "light woods",
            Self::HeavyWoods => "heavy woods",
            Self::RuralBuilding => "wooden building",
            Self::StoneBuilding => "stone building",
            Self::UrbanBuilding => "urban building",
            Self::Jungle => "jungle",
            Self::Brush => "brush",
            Self::Palms => "palms",
            Self::Hut => "hut",
            Self::Gully => "gully",
            Self::Railway => "railway",
            Self::Path => "path",
            Self::Beach => "beach",
            Self::Unknown => "unknown terrain",
        }
    }
}

/// One side's troops, with all that it could buy.
#[apply(answer!)]
pub struct Force {
    /// The side's name.
    pub name: String,
    /// Whether it is the Axis, which wins an odd tie for the initiative.
    pub axis: bool,
    /// Whether it coordinates and recovers more easily.
    pub elite: bool,
    /// Where it withdraws to.
    pub edge: Edge,
    /// What it adds to its initiative die if it held the initiative last turn.
    pub initiative: i8,
    /// It loses when its losses exceed the enemy's by more steps than this.
    pub loss_limit: Option<u8>,
    /// Its platoons.
    pub platoons: Vec<Platoon>,
    /// Its mortars and artillery.
    pub mortars: Vec<Mortar>,
    /// Its stock of works.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub works: Vec<Work>,
    /// What the scenario adds to its die for Coordination.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub coordination: Option<i8>,
    /// What the scenario adds to each mortar's die to be ready again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mortar_recovery: Option<i8>,
    /// How its nation fights.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub traits: Vec<Trait>,
    /// The same, in words.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub doctrine: String,
    /// Whether its units may leave the map.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub may_leave: bool,
    /// Which of these units, mortars and works it has only if it buys them, in secret.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub price_list: Option<PriceList>,
}

/// An edge of the map.
#[apply(word!)]
pub enum Edge {
    /// Row 1.
    North,
    /// The last column.
    East,
    /// The last row.
    South,
    /// Column A.
    West,
}

impl Edge {
    /// Every edge.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];
}

impl std::fmt::Display for Edge {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::North => "north",
            Self::East => "east",
            Self::South => "south",
            Self::West => "west",
            Self::Unknown => "unknown edge",
        })
    }
}

/// Units that activate together.
#[apply(answer!)]
pub struct Platoon {
    /// Its name.
    pub name: String,
    /// Its company, within which platoons can coordinate. Empty if the scenario names none.
    pub company: String,
    /// The unit that commands it at the start.
    pub leader: UnitId,
    /// Whether it has no activation of its own, and its units act with any platoon of its company.
    pub support: bool,
    /// For reinforcements, the minutes that must have elapsed before they may enter.
    pub arrives: Option<u32>,
    /// If they come on a private die in each turn from then on, the highest that brings them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub arrives_on: Option<u8>,
    /// Whether it enters by parachute.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub airborne: bool,
    /// Where it may set up, enter or land. Empty if the scenario fixes every unit's hex.
    pub zone: Vec<Hex>,
    /// Its units.
    pub units: Vec<Counter>,
    /// The two sections that each of its squads can become.
    pub sections: Vec<Counter>,
}
