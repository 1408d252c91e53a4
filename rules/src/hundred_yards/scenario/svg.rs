//! Draws a scenario's map as SVG, with its zones and starting units, or with one side's board on it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Write};

use defilade_protocol::hundred_yards::{Board, Contact, Force, Hex, Terrain};
use defilade_protocol::{PerSide, Side};

use super::Scenario;
use crate::hundred_yards::map::neighbours;
use crate::svg::escaped;

/// The distances from a hex's centre to a corner, and to the middle of a side.
const RADIUS: i32 = 30;
const APOTHEM: i32 = 26;
const MARGIN: i32 = 12;
const HEADING: i32 = 58;

/// Each terrain's picture, drawn about the origin.
const ART: &str = r##"<defs>
<polygon id="hex" points="-15,-26 15,-26 30,0 15,26 -15,26 -30,0"/>
<g id="light-woods" fill="#7fa65a" stroke="#557a38"><circle cx="-11" cy="0" r="10"/><circle cx="10" cy="-2" r="11"/><circle cx="0" cy="12" r="10"/></g>
<g id="heavy-woods" fill="#4c7a3c" stroke="#2f5526"><circle cx="-15" cy="1" r="11"/><circle cx="15" cy="1" r="11"/><circle cx="-8" cy="14" r="10"/><circle cx="8" cy="14" r="10"/><circle cx="0" cy="-2" r="12"/></g>
<path id="orchard" d="M-13-5h0M0-5h0M13-5h0M-19 6h0M-6 6h0M6 6h0M19 6h0M-12 17h0M0 17h0M12 17h0" stroke="#6f9a4a" stroke-width="7" stroke-linecap="round"/>
<path id="marsh" d="M-19 2h14M-12 2v-6M-15 2l-2-5M-9 2l2-5M4 6h14M11 6v-6M8 6l-2-5M14 6l2-5M-9 18h14M-2 18v-6M-5 18l-2-5M1 18l2-5" stroke="#4f8a94" fill="none"/>
<path id="ford" d="M-11-1h0M0 2h0M11-1h0M-6 9h0M6 9h0" stroke="#e8e2c8" stroke-width="6" stroke-linecap="round"/>
<path id="foxholes" d="M-22 13q4 7 10 2M-6 19q6 6 12 0M12 15q6 5 10-2" stroke="#6b4a2a" stroke-width="3" stroke-linecap="round" fill="none"/>
<g id="stone-building" stroke="#3d3d3d"><rect x="-13" y="-6" width="26" height="17" fill="#b8b8b0"/><path d="M-13 2.5h26"/></g>
<g id="wooden-building" stroke="#5c3a28"><rect x="-13" y="-6" width="26" height="17" fill="#c08a62"/><path d="M-13 2.5h26"/></g>
<g id="urban-building" stroke="#3d3d3d" fill="#9a9a9a"><path d="M-19-8h38v25h-14v-11h-10v11h-14z"/></g>
</defs>"##;

#[derive(Clone, Copy)]
struct Point(i32, i32);

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.0, self.1)
    }
}

fn centre(hex: Hex) -> Point {
    let half_rows = 2 * i32::from(hex.row) + i32::from(hex.column % 2);
    Point(MARGIN + RADIUS + i32::from(hex.column) * RADIUS * 3 / 2, HEADING + (half_rows + 1) * APOTHEM)
}

/// The hexside between two neighbours, as a piece of a path.
fn hexside(one: Hex, other: Hex) -> String {
    let (Point(x, y), Point(far_x, far_y)) = (centre(one), centre(other));
    let Point(middle_x, middle_y) = Point(x + far_x, y + far_y);
    // A side is as long as the radius, and square to the line between the centres, which is two apothems long.
    let (along_x, along_y) = ((y - far_y) * RADIUS / (2 * APOTHEM), (far_x - x) * RADIUS / (2 * APOTHEM));
    let end = |sign: i32| Point((middle_x + sign * along_x) / 2, (middle_y + sign * along_y) / 2);
    format!("M{}L{}", end(1), end(-1))
}

fn colour(side: Side) -> &'static str {
    match side {
        Side::Attacker => "#1f5fa8",
        Side::Defender => "#b3261e",
    }
}

/// What is drawn on the map.
#[derive(Clone, Copy)]
pub enum Shown<'a> {
    Starts(&'a PerSide<Force>),
    Board(&'a Board),
}

impl Scenario {
    pub fn svg(&self, shown: Shown<'_>) -> String {
        let mut svg = String::new();
        self.write_svg(&mut svg, shown).expect("a string takes any text");
        svg
    }

    fn write_svg(&self, svg: &mut String, shown: Shown<'_>) -> fmt::Result {
        let last = self.map.last_hex();
        let width = (centre(last).0 + RADIUS + MARGIN).max(420);
        let height = centre(Hex { column: 1, ..last }).1 + APOTHEM + MARGIN;
        writeln!(
            svg,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif">"#
        )?;
        let title = escaped(&self.summary.title);
        writeln!(svg, "<title>{title}</title>\n{ART}\n<rect width=\"100%\" height=\"100%\" fill=\"#fbf8ef\"/>")?;
        writeln!(svg, r#"<text x="{MARGIN}" y="26" font-size="18" font-weight="bold">{title}</text>"#)?;
        write!(svg, r#"<text x="{MARGIN}" y="46" font-size="12">"#)?;
        for (side, task) in [(Side::Attacker, "attack"), (Side::Defender, "defend")] {
            write!(svg, r#"<tspan fill="{}">{} {task}. </tspan>"#, colour(side), escaped(self.side_name(side)))?;
        }
        writeln!(svg, "Rings are objectives.</text>")?;
        self.write_ground(svg)?;
        self.write_features(svg)?;
        match shown {
            Shown::Board(board) if board.turn > 0 => write_board(svg, board)?,
            Shown::Board(board) => {
                Side::BOTH.into_iter().try_for_each(|side| self.write_zone(svg, side))?;
                write_board(svg, board)?;
            }
            Shown::Starts(forces) => {
                Side::BOTH.into_iter().try_for_each(|side| self.write_zone(svg, side))?;
                let starts = |side| {
                    let units = forces[side].platoons.iter().flat_map(|platoon| &platoon.units);
                    units.filter_map(move |unit| Some((unit.at?, colour(side), unit.id.to_string())))
                };
                write_counters(svg, Side::BOTH.into_iter().flat_map(starts))?;
            }
        }
        writeln!(svg, "</svg>")
    }

    fn write_ground(&self, svg: &mut String) -> fmt::Result {
        for hex in self.map.hexes() {
            let level = i32::from(self.map.ground(hex).level);
            let fill = format!("hsl({} 42% {}%)", 68 - 24 * level.min(1) - level, 84 - 8 * level.min(2) - 3 * level);
            let Point(x, y) = centre(hex);
            writeln!(svg, r##"<use href="#hex" x="{x}" y="{y}" fill="{fill}" stroke="#b5b08f"/>"##)?;
        }
        let terrain = |hex| self.map.ground(hex).kind.terrain;
        let rivers = self.network(|hex| matches!(terrain(hex), Terrain::River | Terrain::Ford | Terrain::Bridge));
        let roads = self.network(|hex| self.map.ground(hex).kind.road);
        for (path, ink, breadth) in [(&rivers, "#7fb2d9", 24), (&roads, "#8c7b5a", 11), (&roads, "#f3ead0", 8)] {
            writeln!(svg, r#"<path d="{path}" stroke="{ink}" stroke-width="{breadth}" stroke-linecap="round"/>"#)?;
        }
        Ok(())
    }

    /// A path that joins neighbouring hexes of one kind.
    fn network(&self, belongs: impl Fn(Hex) -> bool) -> String {
        let mut path = String::new();
        for hex in self.map.hexes().filter(|&hex| belongs(hex)) {
            let onward = neighbours(hex).filter(|&next| next > hex && self.map.contains(next) && belongs(next));
            path.extend(onward.chain([hex]).map(|next| format!("M{}L{}", centre(hex), centre(next))));
        }
        path
    }

    fn write_features(&self, svg: &mut String) -> fmt::Result {
        for hex in self.map.hexes() {
            let (ground, Point(x, y)) = (self.map.ground(hex), centre(hex));
            let art = ground.kind.terrain.name().replace(' ', "-");
            if ART.contains(&format!("id=\"{art}\"")) {
                writeln!(svg, r##"<use href="#{art}" x="{x}" y="{y}"/>"##)?;
            }
            if self.map.has_foxholes(hex) {
                writeln!(svg, r##"<use href="#foxholes" x="{x}" y="{y}"/>"##)?;
            }
            let level = if ground.level > 0 { format!(" ▲{}", ground.level) } else { String::new() };
            let top = y - APOTHEM + 10;
            writeln!(
                svg,
                r##"<text x="{x}" y="{top}" font-size="8" text-anchor="middle" fill="#4a4630">{hex}{level}</text>"##
            )?;
        }
        let walls: String = self.map.to_wire().walls.iter().map(|&[one, other]| hexside(one, other)).collect();
        writeln!(svg, r##"<path d="{walls}" stroke="#4a4a4a" stroke-width="5" stroke-linecap="round"/>"##)?;
        self.victory.objectives.iter().try_for_each(|&hex| {
            let Point(x, y) = centre(hex);
            writeln!(svg, r##"<circle cx="{x}" cy="{}" r="16" fill="none" stroke="#d98e04" stroke-width="3"/>"##, y + 3)
        })
    }

    fn write_zone(&self, svg: &mut String, side: Side) -> fmt::Result {
        let ink = colour(side);
        let zone: BTreeSet<Hex> =
            self.forces[side].platoons.iter().flat_map(|platoon| platoon.zone.iter().copied()).collect();
        let mut border = String::new();
        for &hex in &zone {
            let Point(x, y) = centre(hex);
            writeln!(svg, r##"<use href="#hex" x="{x}" y="{y}" fill="{ink}" opacity=".08"/>"##)?;
            let outside = neighbours(hex).filter(|next| self.map.contains(*next) && !zone.contains(next));
            border.extend(outside.map(|next| hexside(hex, next)));
        }
        writeln!(svg, r#"<path d="{border}" stroke="{ink}" stroke-width="2" stroke-dasharray="5 3"/>"#)
    }
}

fn write_board(svg: &mut String, board: &Board) -> fmt::Result {
    for burst in &board.bursts {
        let (Point(x, y), fill) = (centre(burst.hex), if burst.smoke { "#fff" } else { "#e0452e" });
        writeln!(svg, r##"<use href="#hex" x="{x}" y="{y}" fill="{fill}" opacity=".55"/>"##)?;
    }
    for marker in &board.markers {
        let (to, from) = (centre(marker.hex), centre(marker.from.unwrap_or(marker.hex)));
        writeln!(svg, r##"<path d="M{from}L{to}" stroke="#222" stroke-dasharray="5 4"/>"##)?;
    }
    let enemy = colour(board.units.first().map_or(Side::Attacker, |unit| unit.side).enemy());
    let name = |contact: &Contact| contact.unit.map_or_else(|| format!("?{}", contact.id), |unit| unit.to_string());
    let afoot = board.units.iter().filter(|unit| unit.aboard.is_none());
    let pieces = (afoot.filter_map(|unit| Some((unit.hex?, colour(unit.side), unit.id.to_string()))))
        .chain(board.contacts.iter().map(|contact| (contact.hex, enemy, name(contact))))
        .chain(board.wrecks.iter().map(|wreck| (wreck.hex, "#222", format!("×{}", wreck.unit))))
        .chain(board.last_seen.iter().map(|mark| (mark.contact.hex, "#777", format!("({})", name(&mark.contact)))))
        .chain(board.markers.iter().map(|marker| (marker.hex, "#7a5200", format!("{:+}", marker.net))));
    write_counters(svg, pieces)
}

/// Draws counters, each given as a hex, a colour and a label.
fn write_counters(svg: &mut String, counters: impl Iterator<Item = (Hex, &'static str, String)>) -> fmt::Result {
    let mut stacks = BTreeMap::<Hex, Vec<_>>::new();
    counters.for_each(|(hex, ink, label)| stacks.entry(hex).or_default().push((ink, label)));
    for (hex, stack) in stacks {
        let Point(x, middle) = centre(hex);
        let top = middle + 4 - 7 * stack.len() as i32;
        for ((ink, label), y) in stack.iter().zip((top..).step_by(14)) {
            writeln!(svg, r#"<rect x="{}" y="{y}" width="34" height="13" rx="2" fill="{ink}"/>"#, x - 17)?;
            writeln!(
                svg,
                r#"<text x="{x}" y="{}" font-size="10" text-anchor="middle" fill="white">{label}</text>"#,
                y + 10
            )?;
        }
    }
    Ok(())
}
