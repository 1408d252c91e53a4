//! The hex map. A hex's upper line holds its units or its name, and its lower line its terrain.
//!
//! Every colour here repeats what a character says.

use std::collections::BTreeMap;
use std::ops::Range;

use anstyle::Style;
use defilade_protocol::hundred_yards::{Cell, Front, Hex, Terrain};
use defilade_protocol::{Forecast, Side};

use super::tokens::{marked, shelling, tokens};
use super::{Mission, board_of};
use crate::draw::canvas::{INK, PALE_INK, SHADOW, colours};
use crate::draw::{Canvas, Overlay, paragraphs};
use crate::place::Place;
use crate::terminal::{self, FAINT, paint, wrap};

/// Characters inside a hex.
pub const INSIDE: usize = 5;
/// From one column of hexes to the next.
const PITCH: usize = INSIDE + 1;

/// A terrain's lower line, and its colour.
fn look(Cell { terrain, level, .. }: Cell) -> (String, u8) {
    let (pattern, paper) = match terrain {
        Terrain::Open if level > 0 => ("_____", 180),
        Terrain::Open => ("_____", 187),
        Terrain::Road => ("_===_", 230),
        Terrain::Bridge => ("]===[", 230),
        Terrain::River => ("~~~~~", 110),
        Terrain::Ford => ("~:::~", 152),
        Terrain::Marsh => ("_,,,_", 116),
        Terrain::Orchard => ("_ooo_", 150),
        Terrain::LightWoods => ("_www_", 107),
        Terrain::HeavyWoods => ("WWWWW", 71),
        Terrain::RuralBuilding => ("_|B|_", 181),
        Terrain::StoneBuilding => ("_|S|_", 250),
        Terrain::UrbanBuilding => ("|UUU|", 174),
        _ => ("?????", 187),
    };
    (if level > 0 { format!("^{}{level}", &pattern[1..4]) } else { pattern.into() }, paper)
}

fn top_line(hex: Hex) -> usize {
    1 + 2 * usize::from(hex.row) + usize::from(hex.column % 2)
}

/// The middle of a hex's upper line, on a canvas of the whole map.
pub fn cell_of(hex: Hex) -> (usize, usize) {
    (usize::from(hex.column) * PITCH + PITCH / 2, top_line(hex))
}

/// The hex that a place on that canvas would lie in, if the map reached so far.
pub fn hex_at(x: usize, y: usize) -> Option<Hex> {
    let column = x / PITCH;
    Some(Hex { column: column.try_into().ok()?, row: (y.checked_sub(1 + column % 2)? / 2).try_into().ok()? })
}

impl Mission {
    pub fn cell(&self, hex: Hex) -> Option<Cell> {
        self.sheet.map.rows.get(usize::from(hex.row))?.get(usize::from(hex.column)).copied()
    }

    /// A map too wide for the terminal is drawn in bands.
    pub(super) fn bands(&self, overlay: Overlay<'_>) -> String {
        let columns = self.sheet.map.rows.first().map_or(0, Vec::len);
        let band =
            if columns * PITCH < terminal::width() { columns.max(1) } else { ((terminal::width() - 1) / PITCH) & !1 };
        paragraphs((0..columns).step_by(band).map(|first| self.band(overlay, first..first + band).to_text()))
    }

    pub(super) fn band(&self, overlay: Overlay<'_>, columns: Range<usize>) -> Canvas {
        let board = overlay.view.and_then(board_of);
        let tokens = board.map(|board| tokens(board, overlay.view.and_then(|view| view.role))).unwrap_or_default();
        let mut canvas = Canvas::default();
        for (cells, row) in self.sheet.map.rows.iter().zip(0..=u8::MAX) {
            for (&cell, column) in cells.iter().zip(0..=u8::MAX).take(columns.end).skip(columns.start) {
                let (hex, x) = (Hex { column, row }, (usize::from(column) - columns.start) * PITCH);
                let paper =
                    if overlay.lit.is_none_or(|lit| lit.contains(&Place::Hex(hex))) { look(cell).1 } else { SHADOW };
                self.draw_ground(&mut canvas, x, hex, cell, paper);
                let (label, style) = match tokens.get(&hex).and_then(BTreeMap::first_key_value) {
                    Some((kind, names)) => (kind.label(names), kind.style(paper)),
                    None => self.name(hex, overlay, paper),
                };
                let style = if overlay.highlighted == Some(Place::Hex(hex)) { style.invert() } else { style };
                canvas.write(x + 1, top_line(hex), &format!("{label:^INSIDE$}"), style);
                let Some(board) = board else { continue };
                if let Some((glyphs, style)) = shelling(&board.bursts, hex) {
                    canvas.write(x + 1, top_line(hex) + 1, glyphs, style);
                }
                if let Some((value, style)) = marked(board, hex) {
                    canvas.write(x + PITCH - value.len(), top_line(hex) + 1, &value, style);
                }
            }
        }
        canvas
    }

    /// The upper line of an empty hex.
    fn name(&self, hex: Hex, overlay: Overlay<'_>, paper: u8) -> (String, Style) {
        let name = hex.to_string().to_lowercase();
        match overlay.forecast {
            Some(Forecast::HundredYards(way)) if way.exposed.contains(&hex) => {
                (format!("!{name}!"), colours(231, 160).bold())
            }
            Some(Forecast::HundredYards(way)) if way.path.contains(&hex) => {
                (format!("-{name}-"), colours(231, 31).bold())
            }
            _ if overlay.choices.contains(&Place::Hex(hex)) => (hex.to_string(), colours(19, 231).bold()),
            _ if overlay.notes.is_some_and(|notes| notes.contains_key(&Place::Hex(hex))) => {
                (format!("\"{name}\""), colours(INK, 229))
            }
            _ if paper == SHADOW => (String::new(), colours(PALE_INK, paper)),
            _ => (name, colours(PALE_INK, paper)),
        }
    }

    fn draw_ground(&self, canvas: &mut Canvas, x: usize, hex: Hex, cell: Cell, paper: u8) {
        let (y, (mut terrain, _)) = (top_line(hex), look(cell));
        let has_wall = |east, south| {
            let across = |&[one, other]: &[Hex; 2]| [(one, other), (other, one)];
            let mut sides = self.sheet.map.walls.iter().flat_map(across);
            sides.any(|(from, to)| from == hex && Front::between(from, to) == Front { east, south })
        };
        if has_wall(0, 2) {
            terrain = terrain.replace('_', "#");
            terrain.replace_range(3..4, "#");
        }
        if self.sheet.map.foxholes.contains(&hex) {
            terrain.replace_range(1..2, "u");
            terrain.replace_range(3..4, "u");
        }
        if self.sheet.victory.objectives.contains(&hex) {
            terrain.replace_range(2..3, "*");
        }
        if hex.row == 0 {
            canvas.write(x + 1, y - 1, "_____", FAINT);
        }
        canvas.write(x + 1, y + 1, &terrain, colours(INK, paper));
        for (east, south, glyph) in [(-1, -1, "/"), (1, -1, "\\"), (-1, 1, "\\"), (1, 1, "/")] {
            let (glyph, ink) = if has_wall(east, south) { ("#", INK) } else { (glyph, PALE_INK) };
            canvas.write(x + if east > 0 { PITCH } else { 0 }, y + usize::from(south > 0), glyph, colours(ink, paper));
        }
    }

    pub(super) fn key(&self, focus: Option<&str>) -> String {
        let cells = || self.sheet.map.rows.iter().flatten();
        let terrains: BTreeMap<_, _> =
            cells().filter(|cell| cell.terrain != Terrain::Open).map(|cell| (cell.terrain, *cell)).collect();
        let mut keys: Vec<String> = (terrains.into_values())
            .map(|mut cell| {
                cell.level = 0;
                format!("{} {}", look(cell).0.trim_matches('_'), cell.terrain.name())
            })
            .collect();
        keys.extend(cells().any(|cell| cell.level > 0).then(|| "^1 level".into()));
        keys.extend((!self.sheet.map.walls.is_empty()).then(|| "# wall".into()));
        keys.extend((!self.sheet.map.foxholes.is_empty()).then(|| "u_u foxholes".into()));
        if Side::BOTH.into_iter().any(|side| !self.sheet.forces[side].mortars.is_empty()) {
            keys.extend(["!! mortars", "! stray burst", "@@ smoke"].map(String::from));
        }
        keys.extend(
            [
                "* objective",
                "[yours]",
                "<enemy>",
                "<?1> concealed",
                "+ and others",
                "[><] assault",
                "(last seen)",
                "xwreckx",
                "+2 marker",
            ]
            .map(String::from),
        );
        let keys = keys.iter().map(|key| key.replace(' ', "\u{a0}")).collect::<Vec<_>>().join("   ");
        let legend = focus.map_or(keys.clone(), |meaning| format!("{keys}\nThe named hexes are {meaning}."));
        paint(FAINT, wrap("", &legend).replace('\u{a0}', " "))
    }
}
