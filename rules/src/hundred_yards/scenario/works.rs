//! Reads a side's stock of works from a scenario file, and says where each may lie.

use std::collections::BTreeSet;

use defilade_protocol::hundred_yards::{Force, Hex, Terrain, UnitId, Work, WorkKind};
use defilade_protocol::{PerSide, Side};

use super::Scenario;
use super::forces::ForceReader;
use super::playable::starts;
use super::price_list::Tag;
use crate::hundred_yards::map::{Hexside, Map, neighbours};
use crate::scenario_file::{Field, Table};

const MOST_WORKS_A_SIDE: usize = 100;

impl Scenario {
    pub fn work(&self, id: UnitId) -> Option<&Work> {
        Side::BOTH.into_iter().flat_map(|side| &self.forces[side].works).find(|work| work.id == id)
    }
}

/// Why a kind of work cannot lie in a hex.
pub fn unfit(map: &Map, kind: WorkKind, hex: Hex) -> Option<String> {
    let terrain = map.ground(hex).kind.terrain;
    let is_lined = |&to: &Hex| {
        let ground = map.ground(to);
        ground.is_woods() || ground.kind.building || map.hexside(hex, to) == Some(Hexside::TreeLine)
    };
    match kind {
        _ if matches!(terrain, Terrain::River | Terrain::Ford | Terrain::Bridge) => {
            Some(format!("no {} can go in {hex}, which is a {}", kind.name(), terrain.name()))
        }
        WorkKind::Roadblock if !map.has_road(hex) || neighbours(hex).filter(is_lined).count() < 2 => {
            Some(format!("a roadblock goes on a road between buildings, woods or tree lines, and {hex} is not"))
        }
        _ => None,
    }
}

impl ForceReader<'_> {
    pub(super) fn read_works(&mut self, listed: Field<'_>) -> Option<Vec<Work>> {
        let mut works = Vec::new();
        for item in listed.items() {
            let stock = item.table("a work").and_then(|mut table| self.read_stock(&mut table));
            works.extend(stock.into_iter().flatten());
            if works.len() > MOST_WORKS_A_SIDE {
                return listed.fault(format!("a side has at most {MOST_WORKS_A_SIDE} works"));
            }
        }
        let fixed = Vec::from_iter(works.iter().filter_map(|work| work.at));
        if let Some((hex, _)) = fixed.iter().zip(0..).find(|&(hex, nth)| fixed[..nth].contains(hex)) {
            return listed.fault(format!("two works are fixed in {hex}, and a hex holds one. Move one"));
        }
        // Counting all that could crowd in means that no order of placing leaves a work with nowhere to go.
        let rivals = |work: &Work| {
            let is_in_its_zone = |hex: &Hex| work.zone.binary_search(hex).is_ok();
            works.iter().filter(|other| other.zone.iter().chain(&other.at).any(is_in_its_zone)).count()
        };
        if let Some(work) = works.iter().find(|work| rivals(work) > work.zone.len()) {
            let (name, room, crowd) = (work.kind.name(), work.zone.len(), rivals(work));
            return listed
                .fault(format!("the zone of the {name} holds {room} works, and {crowd} may go in it. Widen it"));
        }
        Some(works)
    }

    /// Reads so many of one kind in a zone, or one for each hex where they are fixed.
    fn read_stock(&mut self, table: &mut Table<'_>) -> Option<Vec<Work>> {
        let kinds = WorkKind::ALL.map(|kind| (kind.name(), kind));
        let kind = table.need("type").and_then(|field| field.one_of("kind of work", &kinds));
        let (count, zone, at) = (table.get("count"), table.get("zone"), table.get("at"));
        let tag = Tag::read(table);
        table.refuse_other_keys();
        let (kind, map) = (kind?, self.map);
        let places: Vec<(Vec<Hex>, Option<Hex>)> = match (zone, at, count) {
            (Some(areas), None, _) => {
                let count = count.map_or(Some(1), |count| count.number(1..=MOST_WORKS_A_SIDE))?;
                let mut zone = self.read_zone(areas, count)?;
                let why = unfit(map, kind, zone[0]);
                zone.retain(|&hex| unfit(map, kind, hex).is_none());
                if let Some(why) = why.filter(|_| zone.is_empty()) {
                    return areas.fault(format!("no hex of this zone will do: {why}. Move or widen it"));
                }
                vec![(zone, None); count]
            }
            (None, Some(hexes), None) if tag.is_some() => {
                return hexes
                    .fault("works that are fixed are known to all, and so cannot be bought. Give them a `zone`");
            }
            (None, Some(hexes), None) => {
                let fixed = |field: Field<'_>| {
                    let hex = map.read_hex(field)?;
                    unfit(map, kind, hex)
                        .map_or(Some((Vec::new(), Some(hex))), |why| field.fault(format!("{why}. Move it")))
                };
                hexes.items().into_iter().take(MOST_WORKS_A_SIDE + 1).filter_map(fixed).collect()
            }
            _ => {
                table.reader.fault(table.line, "works need either a `zone` and perhaps a `count`, or else `at`");
                return None;
            }
        };
        let work = |(zone, at)| {
            let id = self.id_for(kind)?;
            tag.into_iter()
                .for_each(|tag| self.shelves.stock(tag, kind.name(), format!("{zone:?}"), vec![id], table.line));
            Some(Work { id, kind, zone, at })
        };
        places.into_iter().map(work).collect()
    }

    /// The first of `MINE1`, `MINE2` and so on that is free.
    fn id_for(&mut self, kind: WorkKind) -> Option<UnitId> {
        let stem = ["MINE", "WIRE", "BLOCK", "HOLE"][kind as usize];
        (1..1000).flat_map(|number| format!("{stem}{number}").parse()).find(|&id| self.ids.insert(id))
    }
}

/// The sides set up at once and in secret, so neither can be told that the other's work is in its way.
pub fn check_apart(forces: &PerSide<Force>, sides: PerSide<Option<Field<'_>>>) {
    let ground = |side: Side| forces[side].works.iter().flat_map(|work| work.zone.iter().copied().chain(work.at));
    for side in Side::BOTH.into_iter().filter(|&side| !forces[side].works.is_empty()) {
        let theirs =
            forces[side.enemy()].platoons.iter().filter(|it| !it.airborne).flat_map(starts).chain(ground(side.enemy()));
        let theirs = BTreeSet::from_iter(theirs);
        if let Some((hex, field)) = ground(side).find(|hex| theirs.contains(hex)).zip(sides[side]) {
            field.fault::<()>(format!(
                "this side's works could lie in {hex}, where the enemy may start. Keep them apart"
            ));
        }
    }
}
