//! Every number in the rules.

use defilade_protocol::hundred_yards::Terrain;

/// The one die of the game.
pub const D10: u8 = 10;

/// Minutes that pass, by the Time Lapse die.
pub const TIME_LAPSE: [u32; D10 as usize] = [2, 2, 3, 3, 3, 4, 4, 4, 5, 5];

pub const VEHICLES_IN_A_HEX: usize = 2;

/// Maneuver points of a tracked vehicle.
pub mod points {
    pub const ACTIVATED: u8 = 5;
    pub const REACTING: u8 = 4;
    pub const IN_REVERSE: u8 = 3;
    pub const TO_START: u8 = 1;
    pub const UPHILL: u8 = 1;
    pub const ROAD_BONUS: u8 = 1;
}

/// Distances, in hexes.
pub mod hexes {
    /// A known enemy this near takes the road bonus away.
    pub const ROAD_BONUS_DENIED: u16 = 2;
    /// A hidden unit in sight is revealed this near, at a call for reaction.
    pub const HIDDEN_REVEALED: u16 = 3;
    pub const HIDDEN_VEHICLE_IN_THE_OPEN_REVEALED: u16 = 10;
    /// A vehicle seen to start, move or fire in cover is identified this near.
    pub const VEHICLE_IN_COVER_IDENTIFIED: u16 = 8;
    /// A vehicle seen in this many open hexes running can be shot though it ended out of sight.
    pub const RUNNING_SHOT: usize = 3;
}

/// Modifiers to anti-tank fire.
pub mod anti_tank {
    /// By thirds of the firer's range.
    pub const RANGE: [i8; 3] = [0, -1, -2];
    pub const MOTION_FIRE_IN_PLACE: i8 = -1;
    pub const MOTION_FIRE_WITH_A_MOVE: i8 = -2;
    /// For every two markers on the firer, rounded up.
    pub const SUPPRESSED: i8 = -1;
    pub const CONCEALED_TARGET: i8 = -1;
    pub const MOVING_TARGET: i8 = -1;
    pub const HULL_DOWN: i8 = -1;
    pub const HINDRANCE: i8 = -1;
    pub const FLOOR: i8 = -4;
    pub const CAP: i8 = 8;
}

/// This many orchards block a line of sight.
pub const ORCHARDS_THAT_BLOCK: u8 = 3;

/// The attacker's score, for each step by which one side's losses exceed the other's.
pub mod score {
    pub const ATTACKER_STEP_DOWN: i32 = 3;
    pub const DEFENDER_STEP_DOWN: i32 = -4;
}

/// What terrain does to a line of sight that passes through it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    None,
    Hinders,
    Blocks,
}

/// One row of the terrain table.
pub struct TerrainRow {
    pub terrain: Terrain,
    /// In a scenario's map.
    pub symbol: char,
    /// What tracks pay to enter, if they can.
    pub tracks: Option<u8>,
    /// Whatever screens is cover, and stands one level above its ground.
    pub screen: Screen,
    pub road: bool,
    pub building: bool,
}

const fn row(terrain: Terrain, symbol: char, tracks: Option<u8>, screen: Screen) -> TerrainRow {
    let road = matches!(terrain, Terrain::Road | Terrain::Bridge);
    let building = matches!(terrain, Terrain::RuralBuilding | Terrain::UrbanBuilding);
    TerrainRow { terrain, symbol, tracks, screen, road, building }
}

pub static TERRAIN: [TerrainRow; 10] = [
    row(Terrain::Open, '.', Some(1), Screen::None),
    row(Terrain::Road, 'r', Some(1), Screen::None),
    row(Terrain::Bridge, '=', Some(1), Screen::None),
    row(Terrain::River, '~', None, Screen::None),
    row(Terrain::Marsh, 'm', None, Screen::None),
    row(Terrain::Orchard, 'o', Some(1), Screen::Hinders),
    row(Terrain::LightWoods, 'W', Some(2), Screen::Blocks),
    row(Terrain::HeavyWoods, 'F', Some(4), Screen::Blocks),
    row(Terrain::RuralBuilding, 'B', Some(2), Screen::Blocks),
    row(Terrain::UrbanBuilding, 'U', None, Screen::Blocks),
];

pub const LIMITED_REACTION: &str = "limited-reaction";

/// Each optional rule's name, and what it does.
pub const OPTIONAL_RULES: [(&str, &str); 1] =
    [(LIMITED_REACTION, "A unit that saw nothing may still start, keep moving, or follow its platoon leader.")];
