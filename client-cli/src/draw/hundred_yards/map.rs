//! The hex map. A hex's upper line holds its units or its name, and its lower line its terrain.
//!
//! Every colour here repeats what a character says.

use std::collections::BTreeMap;
use std::ops::Range;

use anstyle::Style;
use defilade_protocol::hundred_yards::{Cell, Front, Hex, Kind, Terrain, WorkKind};
use defilade_protocol::{Forecast, Side};

use super::tokens::{MARKED_KINDS, marked, shelling, tokens};
use super::{Mission, board_of};
use crate::draw::canvas::{INK, PALE_INK, SHADOW, colours};
use crate::draw::{Canvas, Overlay, paragraphs};
use crate::place::Place;
use crate::terminal::{self, FAINT, paint, wrap};

/// Characters inside a hex.
pub const INSIDE: usize = 5;
/// The colour of ground that a flare lights.
const FLARE: u8 = 227;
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
        Terrain::Jungle => ("JJJJJ", 65),
        Terrain::Brush => ("_yyy_", 186),
        Terrain::Palms => ("_ppp_", 149),
        Terrain::Hut => ("_|h|_", 223),
        Terrain::Gully => ("_vvv_", 144),
        Terrain::Railway => ("_+++_", 252),
        Terrain::Path => ("_---_", 230),
        Terrain::Beach => ("_..._", 229),
        _ => ("?????", 187),
    };
    (if level > 0 { format!("^{}{level}", &pattern[1..4]) } else { pattern.into() }, paper)
}

/// What a work puts on each hand of a hex's lower line.
fn glyph_of(work: WorkKind) -> &'static str {
    match work {
        WorkKind::Mines => "M",
        WorkKind::Wire => "X",
        WorkKind::Roadblock => "H",
        WorkKind::Bunker => "O",
        _ => "u",
    }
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
                let paper =
                    if board.is_some_and(|board| board.lit.contains(&hex)) && paper != SHADOW { FLARE } else { paper };
                self.draw_ground(&mut canvas, x, hex, cell, paper);
                let unit = board.and_then(|board| self.glyph_of_unit(board, hex));
                if let Some(glyph) = unit.or_else(|| self.work_in(board, hex).map(glyph_of)) {
                    for column in [2, 4] {
                        canvas.write(x + column, top_line(hex) + 1, glyph, colours(88, paper).bold());
                    }
                }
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
            _ if self.sheet.victory.area.contains(&hex) => (format!(":{name}:"), colours(88, paper)),
            _ => (name, colours(PALE_INK, paper)),
        }
    }

    /// Each kind of hexside, with its glyph and its name.
    pub(super) fn hexsides(&self) -> [(&[[Hex; 2]], &'static str, &'static str); 4] {
        let map = &self.sheet.map;
        [
            (&map.walls, "#", "wall"),
            (&map.hedgerows, "%", "hedgerow"),
            (&map.tree_lines, "&", "tree line"),
            (&map.roads, "=", "road across a hexside"),
        ]
    }

    fn draw_ground(&self, canvas: &mut Canvas, x: usize, hex: Hex, cell: Cell, paper: u8) {
        let (y, (mut terrain, _)) = (top_line(hex), look(cell));
        let hexside = |east, south| {
            let across = |&[one, other]: &[Hex; 2]| [(one, other), (other, one)];
            let is_it = |(from, to)| from == hex && Front::between(from, to) == Front { east, south };
            self.hexsides().into_iter().find(|(sides, ..)| sides.iter().flat_map(across).any(is_it)).map(|it| it.1)
        };
        match hexside(0, 2) {
            Some("=") => terrain.replace_range(2..3, "="),
            Some(glyph) => {
                terrain = terrain.replace('_', glyph);
                terrain.replace_range(3..4, glyph);
            }
            None => {}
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
            let (glyph, ink) = hexside(east, south).map_or((glyph, PALE_INK), |glyph| (glyph, INK));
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
        let hexsides = self.hexsides().into_iter().filter(|(sides, ..)| !sides.is_empty());
        keys.extend(hexsides.map(|(_, glyph, name)| format!("{glyph} {name}")));
        let has = |&kind: &WorkKind| {
            self.works().any(|work| work.kind == kind)
                || (kind == WorkKind::Foxholes && !self.sheet.map.foxholes.is_empty())
        };
        keys.extend(WorkKind::ALL.into_iter().filter(has).map(|it| format!("{0}_{0} {1}", glyph_of(it), it.name())));
        let is_listed = |(kind, _): &(Kind, &str)| self.counters().any(|counter| counter.kind == *kind);
        let kinds = MARKED_KINDS.into_iter().filter(is_listed);
        keys.extend(kinds.map(|(kind, glyph)| format!("{glyph}_{glyph} {}", kind.name())));
        keys.extend((!self.sheet.victory.area.is_empty()).then(|| ":c4: area to clear".into()));
        keys.extend(self.sheet.light.iter().filter(|light| light.flares).map(|_| "yellow: lit by a flare".into()));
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
