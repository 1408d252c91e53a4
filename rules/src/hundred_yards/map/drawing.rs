//! Reads a map, and the hexes on it, from a scenario file.

use defilade_protocol::hundred_yards::{Cell, Hex, Terrain};

use super::hexsides::{Hexside, between};
use super::terrain::TERRAIN;
use super::{Ground, Map, distance, grid};
use crate::hundred_yards::tables::Tables;
use crate::scenario_file::{Field, Table};

impl Map {
    /// Reads `[map]`. A faulty hex is taken as open ground, so that the rest of the file can still be checked.
    pub(crate) fn from_table(table: &mut Table<'_>, tables: &Tables) -> Option<Self> {
        let (drawing, foxholes, roads) = (table.need("hexes"), table.get("foxholes"), table.get("roads"));
        let borders = [("walls", Hexside::Wall), ("hedgerows", Hexside::Hedgerow), ("tree-lines", Hexside::TreeLine)];
        let borders = borders.map(|(key, kind)| (table.get(key), kind));
        table.refuse_other_keys();
        let mut map = Self::from_drawing(drawing?, tables)?;
        for (listed, kind) in borders {
            for field in listed.iter().flat_map(Field::items) {
                map.read_span(field).into_iter().for_each(|side| map.draw(field, side, kind));
            }
        }
        roads.iter().flat_map(Field::items).for_each(|road| map.draw_road(road));
        for field in foxholes.iter().flat_map(Field::items) {
            let Some(hex) = map.read_hex(field) else { continue };
            if let terrain @ (Terrain::River | Terrain::Ford) = map.ground(hex).kind.terrain {
                let message = format!("foxholes cannot be dug in {hex}, which is a {}. Move them", terrain.name());
                field.reader.implausible(field.line(), message);
            }
            map.foxholes.insert(hex);
        }
        Some(map)
    }

    fn draw(&mut self, field: Field<'_>, [one, other]: [Hex; 2], kind: Hexside) {
        if distance(one, other) != 1 {
            field.fault::<()>(format!("a {} lies between two neighbouring hexes, such as \"H5-H6\"", kind.name()));
        } else if let Some(earlier) = self.hexsides.insert(between(one, other), kind).filter(|&it| it != kind) {
            field.fault::<()>(format!("there is a {} between {one} and {other} already. Keep one", earlier.name()));
        }
    }

    /// Reads a road as the hexes that it runs through, such as `A5 B5 C6`.
    fn draw_road(&mut self, field: Field<'_>) {
        let names = field.prose().unwrap_or_default();
        let names = names.split([' ', '\n', ',', '-', '–']).filter(|name| !name.is_empty());
        let Some(hexes) = names.map(|name| self.on_the_map(field, name)).collect::<Option<Vec<_>>>() else { return };
        if let Some(&[one, other]) = hexes.windows(2).find(|step| distance(step[0], step[1]) != 1) {
            field.fault::<()>(format!("a road names every hex on its way, and {other} is not next to {one}"));
        } else if let Some(wet) = hexes.iter().find(|&&hex| self.ground(hex).is_river()) {
            field.fault::<()>(format!("this road runs into the river in {wet}. Make that a bridge or a ford"));
        } else if hexes.len() < 2 {
            field.fault::<()>("a road names two or more hexes, such as \"A5 B5 C6\"");
        } else {
            hexes.windows(2).for_each(|step| self.draw(field, [step[0], step[1]], Hexside::Road));
        }
    }

    fn from_drawing(drawing: Field<'_>, tables: &Tables) -> Option<Self> {
        let lines = drawing.lines()?;
        let mut rows: Vec<(usize, Vec<&str>)> =
            lines.into_iter().map(|(line, text)| (line, text.split_whitespace().collect())).collect();
        let is_heading = rows.first().is_some_and(|(_, cells)| cells[0].eq_ignore_ascii_case("A"));
        let heading = is_heading.then(|| rows.remove(0).1.len());
        for (due, (line, cells)) in (1_usize..).zip(&mut rows) {
            // `+1` is a railway on a rise.
            if let Some(number) = cells[0].parse::<usize>().ok().filter(|_| !cells[0].starts_with('+')) {
                cells.remove(0);
                if number != due {
                    drawing.reader.fault(
                        *line,
                        format!("this is row {due}, but it is numbered {number}. Renumber it, or add or remove a row"),
                    );
                }
            }
        }
        let columns = heading.or(rows.first().map(|(_, cells)| cells.len())).unwrap_or(0);
        if !(2..=Hex::COLUMNS.into()).contains(&columns) || !(2..=Hex::ROWS.into()).contains(&rows.len()) {
            return drawing.fault(format!(
                "a map has 2 to {} columns, parted by spaces, and 2 to {} rows. This has {columns} and {}",
                Hex::COLUMNS,
                Hex::ROWS,
                rows.len()
            ));
        }

        let mut ground = Vec::new();
        for (line, cells) in &rows {
            if cells.len() != columns {
                drawing.reader.fault(
                    *line,
                    format!(
                        "this row has {} hexes, and the map is {columns} wide. Give it {columns}, parted by spaces",
                        cells.len()
                    ),
                );
            }
            for cell in cells.iter().copied().chain(std::iter::repeat(".")).take(columns) {
                ground.push(read_ground(cell).unwrap_or_else(|| {
                    drawing.reader.fault(*line, format!("{cell:.20?} is no terrain. {}", legend()));
                    Ground { kind: &TERRAIN[0], level: 0 }
                }));
            }
        }
        Some(Self::new(columns as u8, ground, tables))
    }

    pub(crate) fn read_hex(&self, field: Field<'_>) -> Option<Hex> {
        self.on_the_map(field, field.text()?)
    }

    /// One hex, or every hex of a rectangle such as `A1-B14`.
    pub(crate) fn read_area(&self, field: Field<'_>) -> Option<impl Iterator<Item = Hex> + use<>> {
        self.read_span(field).map(|[one, other]| grid::rectangle(one, other))
    }

    fn read_span(&self, field: Field<'_>) -> Option<[Hex; 2]> {
        let text = field.text()?;
        let (one, other) = text.split_once(['-', '–', ':']).unwrap_or((text, text));
        Some([self.on_the_map(field, one)?, self.on_the_map(field, other)?])
    }

    pub(crate) fn on_the_map(&self, field: Field<'_>, name: &str) -> Option<Hex> {
        match name.parse() {
            Ok(hex) if self.contains(hex) => Some(hex),
            Ok(hex) => field.fault(format!("{hex} is off the map, which runs from A1 to {}", self.last_hex())),
            Err(why) => field.fault(why),
        }
    }
}

/// A terrain's symbol, and then its level if that is not 0. `^` is open ground, of level 1 unless it says otherwise.
fn read_ground(cell: &str) -> Option<Ground> {
    let mut chars = cell.chars();
    let (symbol, usual_level) = match chars.next()? {
        '^' => ('.', 1),
        symbol => (symbol, 0),
    };
    let kind = TERRAIN.iter().find(|row| row.symbol.eq_ignore_ascii_case(&symbol))?;
    let level = chars.next().map_or(Some(usual_level), |digit| digit.to_digit(10))?;
    Ground::of(Cell { terrain: kind.terrain, level: level as u8 }).filter(|_| chars.next().is_none())
}

fn legend() -> String {
    let symbols: Vec<_> = TERRAIN.iter().map(|row| format!("{} {}", row.symbol, row.terrain.name())).collect();
    format!("Use {} or ^ hill, and then any level from 0 to 9", symbols.join(", "))
}
