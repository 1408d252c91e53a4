//! The hex map. A hex's upper line holds its units or its name, and its lower line its terrain.
//!
//! Every colour here repeats what a character says.

use std::collections::BTreeMap;

use anstyle::{Ansi256Color, Style};
use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Board, Burst, Cell, Contact, Front, Hex, Terrain};

use super::Table;
use super::canvas::Canvas;
use crate::terminal::{self, FAINT, paint, wrap};

/// Characters inside a hex.
const INSIDE: usize = 5;
/// From one column of hexes to the next.
const PITCH: usize = INSIDE + 1;

const INK: u8 = 16;
const PALE_INK: u8 = 238;
const SHADOW: u8 = 246;

fn colours(ink: u8, paper: u8) -> Style {
    Ansi256Color(ink).on(Ansi256Color(paper))
}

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

/// What may stand in a hex. Where several do, the first kind here is shown.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Token {
    /// Both sides.
    Assault,
    Friend,
    Enemy,
    Wreck,
    LastSeen,
}

impl Token {
    fn label(self, names: &[String]) -> String {
        let (open, close) = match self {
            Self::Assault => return "[><]".into(),
            Self::Friend => ("[", "]"),
            Self::Enemy => ("<", ">"),
            Self::Wreck => ("x", "x"),
            Self::LastSeen => ("(", ")"),
        };
        let first = &names[0];
        let (roomy, tight) = match names.len() {
            1 => (format!("{open}{first}{close}"), format!("{open}{first:.4}")),
            _ => (format!("{open}{}", names.concat()), format!("{open}{first:.3}+")),
        };
        if roomy.len() <= INSIDE { roomy } else { tight }
    }

    fn style(self, paper: u8) -> Style {
        match self {
            Self::Assault => colours(231, 90).bold(),
            Self::Friend => colours(231, 25).bold(),
            Self::Enemy => colours(231, 124).bold(),
            Self::Wreck => colours(252, 236),
            Self::LastSeen => colours(124, paper),
        }
    }
}

pub fn contact_label(contact: &Contact) -> String {
    contact.unit.map_or_else(|| format!("?{}", contact.id), |unit| unit.to_string())
}

fn tokens(board: &Board, viewer: Option<Side>) -> BTreeMap<Hex, BTreeMap<Token, Vec<String>>> {
    let kind = |side| if side == viewer.unwrap_or(Side::Attacker) { Token::Friend } else { Token::Enemy };
    let all = (board
        .units
        .iter()
        .filter(|unit| unit.aboard.is_none())
        .filter_map(|unit| Some((unit.hex?, kind(unit.side), unit.id.to_string()))))
    .chain(board.contacts.iter().map(|contact| (contact.hex, Token::Enemy, contact_label(contact))))
    .chain(board.wrecks.iter().map(|wreck| (wreck.hex, Token::Wreck, wreck.unit.to_string())))
    .chain(board.last_seen.iter().map(|mark| (mark.contact.hex, Token::LastSeen, contact_label(&mark.contact))));
    let mut tokens = BTreeMap::<_, BTreeMap<_, Vec<_>>>::new();
    for (hex, token, name) in all {
        tokens.entry(hex).or_default().entry(token).or_default().push(name);
    }
    for stack in
        tokens.values_mut().filter(|stack| stack.contains_key(&Token::Friend) && stack.contains_key(&Token::Enemy))
    {
        stack.insert(Token::Assault, Vec::new());
    }
    tokens
}

fn top_line(hex: Hex) -> usize {
    1 + 2 * usize::from(hex.row) + usize::from(hex.column % 2)
}

/// What mortars put at the start of a hex's lower line.
fn shelling(bursts: &[Burst], hex: Hex) -> Option<(&'static str, Style)> {
    let worst = bursts.iter().filter(|burst| burst.hex == hex).max_by_key(|burst| (!burst.smoke, burst.primary))?;
    Some(match (worst.smoke, worst.primary) {
        (true, _) => ("@@", colours(INK, 255)),
        (false, true) => ("!!", colours(231, 160).bold()),
        (false, false) => ("!", colours(231, 160)),
    })
}

impl Table {
    /// With a `focus`, only those hexes are named and lit. A map too wide for the terminal is drawn in bands.
    pub(super) fn map(&self, board: Option<(&Board, Option<Side>)>, focus: Option<(&[Hex], &str)>) -> String {
        let tokens = board.map(|(board, viewer)| tokens(board, viewer)).unwrap_or_default();
        let bursts = board.map_or(&[][..], |(board, _)| &board.bursts);
        let band_width = ((terminal::width() - 1) / PITCH) & !1;
        let columns = self.sheet.map.rows.first().map_or(0, Vec::len);
        let band_width = if columns * PITCH < terminal::width() { columns.max(1) } else { band_width };
        let mut bands: Vec<Canvas> = (0..columns.div_ceil(band_width)).map(|_| Canvas::default()).collect();

        for (cells, row) in self.sheet.map.rows.iter().zip(0..=u8::MAX) {
            for (&cell, column) in cells.iter().take(columns).zip(0..=u8::MAX) {
                let hex = Hex { column, row };
                let lit = focus.is_none_or(|(hexes, _)| hexes.contains(&hex));
                let token = tokens.get(&hex).and_then(BTreeMap::first_key_value);
                let (band, place) = (usize::from(column) / band_width, usize::from(column) % band_width);
                self.draw_hex(&mut bands[band], place * PITCH, hex, cell, lit, token);
                if let Some((glyphs, style)) = shelling(bursts, hex) {
                    bands[band].write(place * PITCH + 1, top_line(hex) + 1, glyphs, style);
                }
            }
        }
        let map = super::paragraphs(bands.iter().map(Canvas::to_text));
        format!(
            "{map}\n{}",
            paint(FAINT, wrap("", &self.legend(focus.map(|(_, meaning)| meaning))).replace('\u{a0}', " "))
        )
    }

    fn draw_hex(
        &self,
        canvas: &mut Canvas,
        x: usize,
        hex: Hex,
        cell: Cell,
        lit: bool,
        token: Option<(&Token, &Vec<String>)>,
    ) {
        let y = top_line(hex);
        let (mut terrain, paper) = look(cell);
        let paper = if lit { paper } else { SHADOW };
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
        let name = if lit { hex.to_string().to_lowercase() } else { String::new() };
        let (label, style) =
            token.map_or((name, colours(PALE_INK, paper)), |(kind, names)| (kind.label(names), kind.style(paper)));
        canvas.write(x + 1, y, &format!("{label:^INSIDE$}"), style);
        canvas.write(x + 1, y + 1, &terrain, colours(INK, paper));
        for (east, south, glyph) in [(-1, -1, "/"), (1, -1, "\\"), (-1, 1, "\\"), (1, 1, "/")] {
            let (glyph, ink) = if has_wall(east, south) { ("#", INK) } else { (glyph, PALE_INK) };
            canvas.write(x + if east > 0 { PITCH } else { 0 }, y + usize::from(south > 0), glyph, colours(ink, paper));
        }
    }

    fn legend(&self, focus: Option<&str>) -> String {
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
            ]
            .map(String::from),
        );
        let keys = keys.iter().map(|key| key.replace(' ', "\u{a0}")).collect::<Vec<_>>().join("   ");
        focus.map_or(keys.clone(), |meaning| format!("{keys}\nThe named hexes are {meaning}."))
    }
}
