//! What each key and click does.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

use super::desk::{Desk, board_of};
use crate::draw;

/// In lines.
const LEAP: isize = 3;
const PAGE: isize = 16;

impl Desk<'_> {
    pub fn handle(&mut self, event: Event) {
        let before = self.line.text().to_owned();
        if event.is_key_press() {
            self.log_fresh = 0;
        }
        match event {
            Event::Key(key) if key.is_release() => {}
            Event::Key(key) if key.code == KeyCode::Enter && self.page.is_none() && self.question.is_none() => {
                self.stop_recap();
                return self.enter();
            }
            Event::Key(key) => self.press(key),
            Event::Mouse(mouse) => self.point(mouse),
            Event::Paste(text) => self.line.paste(&text),
            _ => {}
        }
        if self.line.text() != before {
            self.line_changed();
        }
    }

    fn press(&mut self, key: KeyEvent) {
        let is_control = key.modifiers.contains(KeyModifiers::CONTROL);
        let is_shifted = key.modifiers.intersects(KeyModifiers::SHIFT | KeyModifiers::ALT);
        let is_blank = self.line.text().is_empty();
        self.stop_recap();
        match key.code {
            KeyCode::Char('c') if is_control => self.has_left = true,
            KeyCode::Char('d') if is_control && is_blank => self.has_left = true,
            code if self.question.is_some() => self.answer(matches!(code, KeyCode::Char('y' | 'Y'))),
            _ if self.page.is_some() => self.turn_page(key),
            KeyCode::F(1) => self.help(),
            KeyCode::Up if is_shifted => self.map.scroll(0, -1),
            KeyCode::Down if is_shifted => self.map.scroll(0, 1),
            KeyCode::Left if is_shifted => self.map.scroll(-1, 0),
            KeyCode::Right if is_shifted => self.map.scroll(1, 0),
            code if is_blank && self.steer_replay(code) => {}
            KeyCode::Left if is_blank => self.map.scroll(-1, 0),
            KeyCode::Right if is_blank => self.map.scroll(1, 0),
            KeyCode::Up => self.line.recall(1),
            KeyCode::Down => self.line.recall(-1),
            KeyCode::PageUp => self.log_back = self.log_back.saturating_add_signed(LEAP),
            KeyCode::PageDown => self.log_back = self.log_back.saturating_add_signed(-LEAP),
            KeyCode::Tab if is_blank && let Some(order) = self.view.lesson.as_ref().and_then(draw::suggestion) => {
                self.line.set(order);
            }
            KeyCode::Tab | KeyCode::BackTab => self.line.complete(&self.families, key.code == KeyCode::BackTab),
            KeyCode::Esc => {
                self.line.set("");
                self.line_changed();
            }
            _ => self.line.edit(&Event::Key(key)),
        }
    }

    /// Typing closes the page too, and is not lost.
    fn turn_page(&mut self, key: KeyEvent) {
        let by = match key.code {
            KeyCode::Up => -1,
            KeyCode::Down => 1,
            KeyCode::PageUp => -PAGE,
            KeyCode::PageDown | KeyCode::Char(' ') => PAGE,
            KeyCode::Home => isize::MIN,
            KeyCode::End => isize::MAX,
            _ => {
                self.page = None;
                return self.line.edit(&Event::Key(key));
            }
        };
        self.scroll_page(by);
    }

    fn scroll_page(&mut self, by: isize) {
        self.page.iter_mut().for_each(|page| page.top = page.top.saturating_add_signed(by));
    }

    fn point(&mut self, MouseEvent { kind, column, row, .. }: MouseEvent) {
        let is_on_map = self.map.area.contains((column, row).into());
        let down = match kind {
            MouseEventKind::ScrollUp => -1,
            MouseEventKind::ScrollDown => 1,
            MouseEventKind::ScrollLeft => return self.map.scroll(-1, 0),
            MouseEventKind::ScrollRight => return self.map.scroll(1, 0),
            MouseEventKind::Down(MouseButton::Left) if is_on_map && self.page.is_none() => {
                return self.click(column, row);
            }
            _ => return,
        };
        match self.page {
            Some(_) => self.scroll_page(down * LEAP),
            None if is_on_map => self.map.scroll(0, down),
            None => self.log_back = self.log_back.saturating_add_signed(-down),
        }
    }

    /// Begins an order to one's own unit, adds the hex to an order that is begun, or else says what is there.
    fn click(&mut self, column: u16, row: u16) {
        self.stop_recap();
        let Some(hex) = self.map.hex_at(column, row).filter(|&hex| self.table.cell(hex).is_some()) else { return };
        let stands_there = |id: &String| {
            let mut units = board_of(&self.view).into_iter().flat_map(|board| &board.units);
            units.any(|unit| unit.id.as_str() == id && unit.hex == Some(hex))
        };
        let mut ways = self.families.iter().filter(|family| family.unit.as_ref().is_some_and(stands_there));
        let way = ways.clone().find(|family| family.form.starts_with("move")).or_else(|| ways.next());
        match (self.line.text().trim(), way) {
            ("", Some(way)) => self.line.set(way.form.split("HEX").next().unwrap_or_default()),
            ("", None) => self.remark = self.table.look(self.shown(), hex),
            (begun, _) => self.line.set(format!("{begun} {hex}")),
        }
    }
}
