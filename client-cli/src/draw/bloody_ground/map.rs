//! The table on a canvas. Terrain is letters, and trays are Braille dots, eight to a character, so that a slant shows.
//!
//! Every colour here repeats what a character says.

use std::collections::BTreeSet;

use anstyle::Style;
use defilade_protocol::bloody_ground::{
    Area, Army, Board, Call, Duty, Feature, Going, Length, Plan, Point, Pose, Tray, Troops,
};
use defilade_protocol::{Forecast, Side};

use super::geometry::{Vec2, along, depth_in, inches, is_inside, to_vec2};
use super::{Battle, board_of, point_of};
use crate::draw::canvas::{INK, PALE_INK, SHADOW, colours};
use crate::draw::{Canvas, Overlay};
use crate::place::Place;
use crate::terminal::FAINT;

/// The columns to the left of the table, for its scale.
const MARGIN: usize = 3;
/// In inches, from one number of the scale to the next.
const TICK: usize = 6;
const OPEN: u8 = 187;
const OWN: u8 = 25;
const ENEMY: u8 = 124;
const PREVIEW: u8 = 90;
/// The bit of each dot of a Braille character, row by row.
const DOTS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];

pub const LEGEND: &str = "w woods   , rough   # solid   ^ hill   ~ river   : ford   m marsh   n village   \
                          + wall   x stakes   = road   * objective   . your zone   ' skirmishers' zone   [↑yours   <↓enemy   (last seen, or to come on   \
                          the arrow is a unit's front";

/// Converts between table inches and canvas cells. A line is twice as high as a column is wide.
#[derive(Clone, Copy)]
pub struct Scale {
    table: Vec2,
    columns_an_inch: f64,
}

impl Scale {
    /// The largest scale at which the table fits, from `least` to `most` columns an inch.
    pub fn fitting(table: Point, (columns, lines): (usize, usize), least: f64, most: f64) -> Self {
        let table = Vec2 { x: inches(table.x).clamp(1.0, 240.0), y: inches(table.y).clamp(1.0, 240.0) };
        let fits =
            (columns.saturating_sub(MARGIN) as f64 / table.x).min(2.0 * lines.saturating_sub(1) as f64 / table.y);
        Self { table, columns_an_inch: ((fits * 4.0).floor() / 4.0).clamp(least, most) }
    }

    fn size(self) -> (usize, usize) {
        (
            (self.table.x * self.columns_an_inch).ceil() as usize,
            (self.table.y * self.columns_an_inch / 2.0).ceil() as usize,
        )
    }

    fn position_at(self, column: f64, line: f64) -> Vec2 {
        Vec2 { x: column / self.columns_an_inch, y: self.table.y - 2.0 * line / self.columns_an_inch }
    }

    /// A point's fractional column and line, clamped to the table.
    fn exact_cell(self, at: Vec2) -> (f64, f64) {
        let (columns, lines) = self.size();
        let within = |place: f64, size: usize| place.clamp(0.0, size as f64 - 0.01);
        (
            within(at.x * self.columns_an_inch, columns),
            within((self.table.y - at.y) * self.columns_an_inch / 2.0, lines),
        )
    }

    fn cell(self, at: Vec2) -> (usize, usize) {
        let (column, line) = self.exact_cell(at);
        (column as usize, line as usize)
    }

    pub fn cell_of(self, at: Point) -> Option<(usize, usize)> {
        let (at, (column, line)) = (to_vec2(at), self.cell(to_vec2(at)));
        ((0.0..=self.table.x).contains(&at.x) && (0.0..=self.table.y).contains(&at.y))
            .then_some((MARGIN + column, line))
    }

    /// The point under a cell, to the nearest half inch.
    pub fn point_at(self, (column, line): (usize, usize)) -> Option<Point> {
        let Vec2 { x, y } = self.position_at(column.checked_sub(MARGIN)? as f64 + 0.5, line as f64 + 0.5);
        let [x, y] = [x, y].map(|inches| Length((inches * 2.0).round() as i32 * 50));
        self.cell_of(Point { x, y }).map(|_| Point { x, y })
    }
}

#[derive(Clone, Copy)]
struct Cell {
    glyph: char,
    ink: u8,
    paper: u8,
    dots: u32,
}

struct Plot {
    scale: Scale,
    cells: Vec<Vec<Cell>>,
}

impl Plot {
    fn dot(&mut self, at: Vec2, ink: u8) {
        let (column, line) = self.scale.exact_cell(at);
        let cell = &mut self.cells[line as usize][column as usize];
        (cell.dots, cell.ink) = (cell.dots | DOTS[(line.fract() * 4.0) as usize][(column.fract() * 2.0) as usize], ink);
    }

    fn dot_size(&self) -> f64 {
        0.5 / self.scale.columns_an_inch
    }

    fn tray(&mut self, troops: &Troops, pose: Pose, ink: u8, is_filled: bool) {
        let (size, centre) = (self.dot_size(), self.scale.exact_cell(to_vec2(pose.at)));
        let reach = ((inches(troops.width) + inches(troops.depth)).min(32.0) / 2.0 / size) as i32;
        for (across, down) in (-reach..=reach).flat_map(|across| (-reach..=reach).map(move |down| (across, down))) {
            let middle = |centre: f64, dots: f64, by: i32| ((centre * dots).floor() + f64::from(by) + 0.5) / dots;
            let at = self.scale.position_at(middle(centre.0, 2.0, across), middle(centre.1, 4.0, down));
            let depth = depth_in(troops, pose, at);
            if depth >= 0.0 && (is_filled || depth < size) {
                self.dot(at, ink);
            }
        }
    }

    fn trail(&mut self, from: Point, to: Point, ink: u8) {
        along(from, to, 2.0 * self.dot_size()).for_each(|at| self.dot(at, ink));
    }

    fn path(&mut self, path: &[Pose], ink: u8) {
        path.windows(2).filter(|leg| leg[0].at != leg[1].at).for_each(|leg| self.trail(leg[0].at, leg[1].at, ink));
    }

    fn mark(&mut self, at: Vec2, glyph: char, paper: u8) {
        let (column, line) = self.scale.cell(at);
        self.cells[line][column] = Cell { glyph, ink: INK, paper, dots: 0 };
    }

    fn into_canvas(self) -> Canvas {
        let (mut canvas, scale) = (Canvas::default(), self.scale);
        for (line, cells) in self.cells.iter().enumerate() {
            for (column, &Cell { glyph, ink, paper, dots }) in cells.iter().enumerate() {
                let glyph = char::from_u32(0x2800 + dots).filter(|_| dots > 0).unwrap_or(glyph);
                canvas.write(MARGIN + column, line, glyph.encode_utf8(&mut [0; 4]), colours(ink, paper));
            }
        }
        for tick in (0..scale.table.x.max(scale.table.y) as usize).step_by(TICK) {
            let (column, line) = scale.cell(Vec2 { x: tick as f64, y: tick as f64 });
            if (tick as f64) < scale.table.x - 1.0 {
                canvas.write(MARGIN + column, self.cells.len(), &tick.to_string(), FAINT);
            }
            if (tick as f64) < scale.table.y {
                canvas.write(0, line, &format!("{tick:>2}"), FAINT);
            }
        }
        canvas
    }
}

fn look(going: Going) -> (char, u8) {
    match going {
        Going::Woods => ('w', 107),
        Going::Solid => ('#', 244),
        Going::Hill => ('^', 223),
        Going::River => ('~', 74),
        Going::Ford => (':', 152),
        Going::Marsh => ('m', 151),
        Going::Village => ('n', 181),
        Going::Wall => ('+', 250),
        Going::Stakes => ('x', 180),
        Going::Road => ('=', 229),
        _ => (',', 179),
    }
}

fn arrow(pose: Pose) -> char {
    ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'][(usize::from(pose.facing) + 22) / 45 % 8]
}

impl Battle {
    pub(super) fn draw(&self, overlay: Overlay<'_>, scale: Scale) -> Canvas {
        let (board, viewer) = (overlay.view.and_then(board_of), overlay.view.and_then(|view| view.role));
        let deploying = viewer.filter(|_| board.is_some_and(|board| board.call == Some(Call::Deployment)));
        let mut plot = self.ground(scale, deploying.map(|side| &self.sheet.armies[side]), overlay.lit);
        self.sheet.objectives.iter().for_each(|objective| plot.mark(to_vec2(objective.at), '*', 220));
        for at in overlay.notes.into_iter().flat_map(|notes| notes.keys()).copied().filter_map(point_of) {
            plot.mark(to_vec2(at), '"', 229);
        }
        let Some(board) = board else { return plot.into_canvas() };
        let ink_of = |tray: &Tray| if tray.side == viewer.unwrap_or(Side::Attacker) { OWN } else { ENEMY };
        let present = || board.units.iter().chain(board.contacts.iter().map(|contact| &contact.tray));
        let coming = || board.away.iter().filter(|away| away.duty != Duty::Reserve).map(|away| &away.tray);
        let absent = || board.last_seen.iter().map(|seen| &seen.tray).chain(coming());
        let trays = || absent().map(|tray| (tray, false)).chain(present().map(|tray| (tray, true)));
        let trays = || trays().filter_map(|(tray, is_there)| Some((tray, self.sheet.troops(tray.id)?, is_there)));
        board.draft.iter().flat_map(Plan::paths).for_each(|(_, path)| plot.path(path, OWN));
        trays().for_each(|(tray, troops, is_there)| plot.tray(troops, tray.pose, ink_of(tray), is_there));
        if let Some(Forecast::BloodyGround(forecast)) = overlay.forecast {
            forecast.plan.iter().for_each(|plan| self.draw_plan(&mut plot, board, plan));
        }

        let mut canvas = plot.into_canvas();
        for (tray, troops, is_there) in trays() {
            let (lead, style) = match ink_of(tray) {
                ink if !is_there => ('(', colours(ink, OPEN)),
                ink => (if ink == OWN { '[' } else { '<' }, colours(231, ink).bold()),
            };
            let is_highlighted = matches!(overlay.highlighted, Some(Place::Point(at)) if self.covers(tray, at));
            label(&mut canvas, scale, tray, troops, lead, if is_highlighted { style.invert() } else { style });
        }
        canvas
    }

    fn ground(&self, scale: Scale, deploying: Option<&Army>, lit: Option<&[Place]>) -> Plot {
        let square = |at: Vec2| (at.x as i32, at.y as i32);
        let squares = |lit: &[Place]| -> BTreeSet<_> {
            lit.iter().copied().filter_map(point_of).map(to_vec2).map(square).collect()
        };
        let (lit, (columns, lines)) = (lit.map(squares), scale.size());
        let cell = |column: usize, line: usize| {
            let at = scale.position_at(column as f64 + 0.5, line as f64 + 0.5);
            let is_in = |Area { from, to, .. }: &Area| {
                (inches(from.x)..inches(to.x)).contains(&at.x) && (inches(from.y)..inches(to.y)).contains(&at.y)
            };
            let (glyph, paper) = match self.terrain_at(at).max_by_key(|feature| feature.going != Going::Hill) {
                _ if lit.as_ref().is_some_and(|lit| !lit.contains(&square(at))) => ('/', SHADOW),
                Some(feature) => look(feature.going),
                None if deploying.is_some_and(|army| army.zones.iter().any(is_in)) => ('.', 230),
                None if deploying.is_some_and(|army| army.skirmish_zones.iter().any(is_in)) => ('\'', 230),
                None => (' ', OPEN),
            };
            Cell { glyph, ink: PALE_INK, paper, dots: 0 }
        };
        let mut plot = Plot {
            scale,
            cells: (0..lines).map(|line| (0..columns).map(|column| cell(column, line)).collect()).collect(),
        };
        // A fence can be too thin to hold the middle of any character.
        let is_thin = |feature: &&Feature| matches!(feature.going, Going::Solid | Going::Wall | Going::Stakes);
        for Feature { outline, going, .. } in self.sheet.terrain.iter().filter(is_thin) {
            let (glyph, paper) = look(*going);
            let sides = outline.iter().zip(outline.iter().cycle().skip(1));
            sides.flat_map(|(&from, &to)| along(from, to, 0.25)).for_each(|at| plot.mark(at, glyph, paper));
        }
        plot
    }

    pub(super) fn terrain_at(&self, at: Vec2) -> impl Iterator<Item = &Feature> {
        self.sheet.terrain.iter().filter(move |feature| is_inside(&feature.outline, at))
    }

    fn draw_plan(&self, plot: &mut Plot, board: &Board, plan: &Plan) {
        for (unit, path) in plan.paths() {
            plot.path(path, PREVIEW);
            let end = path.last().copied().or(plan.detachment.map(|away| away.tray.pose));
            self.sheet
                .troops(unit)
                .zip(end)
                .into_iter()
                .for_each(|(troops, end)| plot.tray(troops, end, PREVIEW, false));
        }
        if let Some(volley) = &plan.volley {
            let targets = board.contacts.iter().filter(|contact| contact.tray.id == volley.target);
            targets.for_each(|target| plot.trail(volley.from, target.tray.pose.at, ENEMY));
        }
    }
}

/// Labels a tray with as much of its id as fits, keeping any number at the end.
fn label(canvas: &mut Canvas, scale: Scale, tray: &Tray, troops: &Troops, lead: char, style: Style) {
    let ((column, line), id) = (scale.cell(to_vec2(tray.pose.at)), tray.id.as_str());
    let room = ((inches(troops.width) * scale.columns_an_inch) as usize).saturating_sub(2).max(3);
    let (stem, number) = id.split_at(id.trim_end_matches(|c: char| c.is_ascii_digit()).len());
    let text =
        format!("{lead}{}{stem:.letters$}{number}", arrow(tray.pose), letters = room.saturating_sub(number.len()));
    let width = text.chars().count();
    let start = column.saturating_sub(width / 2).min(scale.size().0.saturating_sub(width));
    canvas.write(MARGIN + start, line, &text, style);
}
