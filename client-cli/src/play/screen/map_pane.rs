//! The scrolling viewport onto the map.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::draw::{Canvas, Table};
use crate::place::Place;

/// A hex's width and height in characters, which suits a measured table too.
const STEP: (usize, usize) = (6, 2);

#[derive(Default)]
pub struct MapPane {
    /// Where it was last drawn.
    pub area: Rect,
    /// The canvas's column and line at its top left.
    corner: (usize, usize),
    wanted: Option<Place>,
    pub is_close_up: bool,
}

/// Where a window has to start for a place to be well inside it.
fn keep_in_view(start: usize, length: usize, place: usize, margin: usize) -> usize {
    let is_inside = place >= start + margin && place + margin < start + length;
    if is_inside { start } else { place.saturating_sub(length / 2) }
}

impl MapPane {
    /// Scrolls by multiples of [`STEP`].
    pub fn scroll(&mut self, east: isize, south: isize) {
        let (x, y) = self.corner;
        self.corner =
            (x.saturating_add_signed(east * STEP.0 as isize), y.saturating_add_signed(south * STEP.1 as isize));
    }

    pub fn reveal(&mut self, place: Option<Place>) {
        self.wanted = place.or(self.wanted);
    }

    /// Toggles the zoom, keeping in view `place` or else the current centre.
    pub fn zoom(&mut self, table: &Table, place: Option<Place>) {
        let middle = self.cell_at(self.area.x + self.area.width / 2, self.area.y + self.area.height / 2);
        self.reveal(place.or_else(|| table.game.place_at(middle?)));
        self.is_close_up ^= true;
    }

    /// The canvas's column and line under the screen's.
    pub fn cell_at(&self, column: u16, row: u16) -> Option<(usize, usize)> {
        let (x, y) = (column.checked_sub(self.area.x)?, row.checked_sub(self.area.y)?);
        Some((self.corner.0 + usize::from(x), self.corner.1 + usize::from(y)))
    }

    pub fn paint(&mut self, table: &Table, canvas: &Canvas, area: Rect, buffer: &mut Buffer) {
        let (width, height, (full_width, full_height)) = (area.width.into(), area.height.into(), canvas.size());
        let (mut x, mut y) = self.corner;
        if let Some((column, line)) = self.wanted.take().and_then(|place| table.game.cell_of(place)) {
            (x, y) = (keep_in_view(x, width, column, STEP.0), keep_in_view(y, height, line, STEP.1));
        }
        (x, y) = (x.min(full_width.saturating_sub(width)), y.min(full_height.saturating_sub(height)));
        (self.corner, self.area) = ((x, y), area);
        for (line, row) in canvas.lines().iter().skip(y).zip(area.rows()) {
            for (&(glyph, style), place) in line.iter().skip(x).zip(row.positions()) {
                buffer[place].set_char(glyph).set_style(Style::from(style));
            }
        }
        if area.is_empty() {
            return;
        }
        let (middle, centre) = (area.y + area.height / 2, area.x + area.width / 2);
        let beyond = [
            (x > 0, '◄', (area.x, middle)),
            (x + width < full_width, '►', (area.right() - 1, middle)),
            (y > 0, '▲', (centre, area.y)),
            (y + height < full_height, '▼', (centre, area.bottom() - 1)),
        ];
        for (_, arrow, place) in beyond.into_iter().filter(|(goes_on, ..)| *goes_on) {
            buffer[place].set_char(arrow).set_style(Style::reset().reversed());
        }
    }
}
