//! The kinds of terrain. What each costs to cross is in the tables.

use defilade_protocol::hundred_yards::Terrain;

/// What terrain does to a line of sight that passes through it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    None,
    Hinders,
    Blocks,
}

pub struct TerrainKind {
    pub terrain: Terrain,
    /// Its symbol in a scenario's map.
    pub symbol: char,
    /// Whatever screens is cover, and stands one level above its ground.
    pub screen: Screen,
    pub road: bool,
    pub building: bool,
}

const fn kind(terrain: Terrain, symbol: char, screen: Screen) -> TerrainKind {
    let road = matches!(terrain, Terrain::Road | Terrain::Bridge);
    let building = matches!(terrain, Terrain::RuralBuilding | Terrain::StoneBuilding | Terrain::UrbanBuilding);
    TerrainKind { terrain, symbol, screen, road, building }
}

/// Every kind of terrain, with open ground first.
pub static TERRAIN: [TerrainKind; 20] = [
    kind(Terrain::Open, '.', Screen::None),
    kind(Terrain::Road, 'r', Screen::None),
    kind(Terrain::Bridge, '=', Screen::None),
    kind(Terrain::River, '~', Screen::None),
    kind(Terrain::Ford, ':', Screen::None),
    kind(Terrain::Marsh, 'm', Screen::None),
    kind(Terrain::Orchard, 'o', Screen::Hinders),
    kind(Terrain::LightWoods, 'W', Screen::Blocks),
    kind(Terrain::HeavyWoods, 'F', Screen::Blocks),
    kind(Terrain::RuralBuilding, 'B', Screen::Blocks),
    kind(Terrain::StoneBuilding, 'S', Screen::Blocks),
    kind(Terrain::UrbanBuilding, 'U', Screen::Blocks),
    kind(Terrain::Jungle, 'J', Screen::Blocks),
    kind(Terrain::Brush, 'y', Screen::Hinders),
    kind(Terrain::Palms, 'p', Screen::Hinders),
    kind(Terrain::Hut, 'H', Screen::Blocks),
    kind(Terrain::Gully, 'v', Screen::None),
    kind(Terrain::Railway, '+', Screen::None),
    kind(Terrain::Path, '-', Screen::None),
    kind(Terrain::Beach, '_', Screen::None),
];

pub fn symbol_of(terrain: Terrain) -> char {
    TERRAIN.iter().find(|kind| kind.terrain == terrain).unwrap_or(&TERRAIN[0]).symbol
}
