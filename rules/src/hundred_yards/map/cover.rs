//! What terrain does to fire at foot.

use defilade_protocol::hundred_yards::{Hex, Terrain, WorkKind};

use super::{Hexside, Map};
use crate::hundred_yards::tables::Tables;
use crate::hundred_yards::tally::Tally;

impl Map {
    /// Adds the best cover of a hex and any work in it, against a `firer` or else against mortars.
    pub fn add_cover(&self, tally: &mut Tally, tables: &Tables, hex: Hex, work: Option<WorkKind>, firer: Option<Hex>) {
        let (table, ground) = (&tables.cover, self.ground(hex));
        let terrain = match ground.kind.terrain {
            Terrain::Orchard | Terrain::Brush | Terrain::Palms => table.orchard,
            Terrain::LightWoods | Terrain::HeavyWoods | Terrain::Jungle => table.woods,
            Terrain::RuralBuilding => table.wooden_building,
            Terrain::StoneBuilding => table.stone_building,
            Terrain::UrbanBuilding => table.urban_building,
            Terrain::Marsh if firer.is_none() => table.marsh,
            Terrain::Hut if firer.is_some() => table.hut,
            _ => 0,
        };
        let is_behind = |kind| firer.is_some_and(|from| self.is_behind(from, hex, |hexside| hexside == kind));
        let covers = [
            (true, terrain, ground.kind.terrain.name()),
            (work == Some(WorkKind::Bunker), table.bunker, "bunker"),
            (self.has_foxholes(hex, work), table.foxholes, "foxholes"),
            (firer.is_some() && work == Some(WorkKind::Roadblock), table.roadblock, "roadblock"),
            (firer.is_some_and(|from| ground.level > self.ground(from).level), table.higher_ground, "higher ground"),
            (is_behind(Hexside::Hedgerow) && self.is_sunken_road(hex), table.sunken_road, "sunken road"),
            (is_behind(Hexside::Hedgerow), table.wall, "hedgerow"),
            (firer.is_some_and(|from| self.is_behind(from, hex, Hexside::is_a_wall)), table.wall, "wall"),
            (is_behind(Hexside::TreeLine), table.tree_line, "tree line"),
        ];
        if let Some((_, value, reason)) = covers.into_iter().filter(|cover| cover.0).min_by_key(|cover| cover.1) {
            tally.add(value, reason);
        }
    }

    /// A mortar's marker against foot in a hex.
    pub fn mortar_marker(&self, tables: &Tables, value: i8, hex: Hex, work: Option<WorkKind>) -> Tally {
        let mut tally = Tally::of_weapon(value, "mortar");
        self.add_cover(&mut tally, tables, hex, work, None);
        tally.add_if(self.ground(hex).is_woods(), tables.mortars.tree_burst, "tree burst");
        tally.cap(tables.mortars.cap);
        tally
    }

    /// The sum of [`Self::add_cover`].
    pub fn cover(&self, tables: &Tables, hex: Hex, work: Option<WorkKind>, firer: Option<Hex>) -> i8 {
        let mut tally = Tally::default();
        self.add_cover(&mut tally, tables, hex, work, firer);
        tally.net()
    }
}
