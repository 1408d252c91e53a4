//! Draws a scenario's table as SVG, with its zones and both armies, or with one side's board on it.

use std::fmt::{self, Write};

use defilade_protocol::Side;
use defilade_protocol::bloody_ground::{Area, Board, Going, Point, Tray};

use super::Scenario;
use crate::svg::escaped;

/// In hundredths of an inch, as is all else here.
const MARGIN: i32 = 150;
const HEADING: i32 = 250;
const PER_PIXEL: i32 = 5;

fn colour(side: Side) -> &'static str {
    if side == Side::Attacker { "#a8322a" } else { "#24558f" }
}

impl Scenario {
    pub fn svg(&self, board: Option<&Board>) -> String {
        let mut svg = String::new();
        self.write_svg(&mut svg, board).expect("a string takes any text");
        svg
    }

    /// Converts a point to SVG's coordinates, whose y axis points down.
    fn on_paper(&self, Point { x, y }: Point) -> (i32, i32) {
        (x.0, self.sheet.table.y.0 - y.0)
    }

    fn write_svg(&self, svg: &mut String, board: Option<&Board>) -> fmt::Result {
        let (width, depth) = (self.sheet.table.x.0, self.sheet.table.y.0);
        let (left, top, wide, high) = (-MARGIN, -HEADING, width + 2 * MARGIN, depth + HEADING + MARGIN);
        let (pixels_wide, pixels_high, title) = (wide / PER_PIXEL, high / PER_PIXEL, escaped(&self.summary.title));
        writeln!(
            svg,
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} {top} {wide} {high}" width="{pixels_wide}" height="{pixels_high}" font-family="sans-serif" font-size="60" text-anchor="middle">
<rect x="{left}" y="{top}" width="{wide}" height="{high}" fill="#f6f1e1"/>
<text y="-90" font-size="110" text-anchor="start">{title}</text>
<rect width="{width}" height="{depth}" fill="#cdd6a0"/>"##
        )?;
        for x in (0..=width).step_by(600) {
            writeln!(svg, r#"<text x="{x}" y="{}">{}</text>"#, depth + 80, x / 100)?;
        }
        for y in (0..=depth).step_by(600) {
            writeln!(svg, r#"<text x="-70" y="{}">{}</text>"#, depth - y + 20, y / 100)?;
        }
        self.write_ground(svg)?;
        match board {
            Some(board) => {
                board.last_seen.iter().try_for_each(|seen| self.write_tray(svg, &seen.tray, 35))?;
                let mut trays = board.contacts.iter().map(|seen| &seen.tray).chain(&board.units);
                trays.try_for_each(|tray| self.write_tray(svg, tray, 100))?;
            }
            None => Side::BOTH.into_iter().try_for_each(|side| self.write_deployment(svg, side))?,
        }
        writeln!(svg, "</svg>")
    }

    fn write_ground(&self, svg: &mut String) -> fmt::Result {
        for (going, fill) in [(Going::Rough, "#bfae7c"), (Going::Woods, "#79a05c"), (Going::Solid, "#77736a")] {
            for (feature, _) in self.ground(going) {
                let corners = feature.outline.iter().map(|&corner| self.on_paper(corner));
                let corners = String::from_iter(corners.map(|(x, y)| format!("{x},{y} ")));
                writeln!(svg, r#"<polygon points="{corners}" fill="{fill}"/>"#)?;
            }
        }
        self.sheet.objectives.iter().try_for_each(|objective| {
            let ((x, y), radius, name) = (self.on_paper(objective.at), objective.within.0, escaped(&objective.name));
            writeln!(
                svg,
                r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="none" stroke="#7a5200" stroke-width="6"/><text x="{x}" y="{y}">{name}</text>"##
            )
        })
    }

    fn write_deployment(&self, svg: &mut String, side: Side) -> fmt::Result {
        for &Area { from, to } in &self.sheet.armies[side].zones {
            let ((left, bottom), (right, top), colour) = (self.on_paper(from), self.on_paper(to), colour(side));
            writeln!(
                svg,
                r#"<path d="M{left} {top}H{right}V{bottom}H{left}Z" fill="none" stroke="{colour}" stroke-width="8" stroke-dasharray="30"/>"#
            )?;
        }
        self.starting(side).try_for_each(|tray| self.write_tray(svg, &tray, 100))
    }

    /// Draws a tray, with a pale edge at its front.
    fn write_tray(&self, svg: &mut String, tray: &Tray, opacity: u8) -> fmt::Result {
        let (troops, (x, y)) = (self.troops(tray.id), self.on_paper(tray.pose.at));
        let (width, depth, facing, colour) = (troops.width.0, troops.depth.0, tray.pose.facing, colour(tray.side));
        let (left, top, upright) = (-width / 2, -depth / 2, if (91..270).contains(&facing) { 180 } else { 0 });
        let label = format!("{} {}{}", tray.id, tray.strength, if tray.shaken { "!" } else { "" });
        writeln!(
            svg,
            r##"<g transform="translate({x} {y}) rotate({facing})" opacity="{opacity}%"><rect x="{left}" y="{top}" width="{width}" height="{depth}" fill="{colour}" stroke="#222" stroke-width="4"/><rect x="{left}" y="{top}" width="{width}" height="16" fill="#ffe9a8"/><text y="22" fill="#fff" font-size="52" transform="rotate({upright})">{label}</text></g>"##
        )
    }
}
