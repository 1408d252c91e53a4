//! The kinds of country, as how much of each thing they have.

use defilade_protocol::hundred_yards::Terrain::{self, *};

pub struct Country {
    pub name: &'static str,
    /// The percentage of hexes that are high ground.
    pub hills: usize,
    /// The percentage of maps with a stream.
    pub streams: u8,
    /// What runs in the stream's bed.
    pub bed: Terrain,
    /// The percentage of open hexes that become woods.
    pub wooded: usize,
    /// A wood's heart, and its edge.
    pub woods: [Terrain; 2],
    pub orchard: Terrain,
    /// The village's hexes, for each ten rows of the map.
    pub houses: usize,
    /// From the middle of the village outward.
    pub buildings: [Terrain; 3],
    /// The percentages of the borders of fields that are hedgerows, tree lines and walls.
    pub borders: [u8; 3],
}

const FARMLAND: Country = Country {
    name: "farmland",
    hills: 14,
    streams: 70,
    bed: River,
    wooded: 14,
    woods: [HeavyWoods, LightWoods],
    orchard: Orchard,
    houses: 7,
    buildings: [StoneBuilding, RuralBuilding, RuralBuilding],
    borders: [12, 18, 0],
};

pub static COUNTRIES: [Country; 6] = [
    FARMLAND,
    Country {
        name: "bocage",
        hills: 8,
        streams: 50,
        wooded: 9,
        buildings: [StoneBuilding, StoneBuilding, RuralBuilding],
        borders: [65, 15, 0],
        ..FARMLAND
    },
    Country { name: "forest", wooded: 54, houses: 5, borders: [0; 3], ..FARMLAND },
    Country { name: "hills", hills: 42, bed: Gully, wooded: 18, houses: 6, borders: [0, 0, 22], ..FARMLAND },
    Country {
        name: "town",
        hills: 8,
        wooded: 11,
        houses: 19,
        buildings: [UrbanBuilding, StoneBuilding, RuralBuilding],
        borders: [0, 12, 12],
        ..FARMLAND
    },
    Country {
        name: "jungle",
        streams: 85,
        wooded: 60,
        woods: [Jungle, Brush],
        orchard: Palms,
        buildings: [Hut; 3],
        borders: [0; 3],
        ..FARMLAND
    },
];

impl Country {
    pub fn is_tropical(&self) -> bool {
        self.orchard == Palms
    }
}
