//! What each key and click does.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

use super::state::ScreenState;
use crate::draw;
use crate::play::Exit;

/// The lines that one scroll moves.
const SCROLL: isize = 3;
const PAGE: isize = 16;

impl ScreenState<'_> {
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
            Event::Mouse(mouse) => self.handle_mouse(mouse),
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
            KeyCode::Char('c') if is_control => self.exit = Some(Exit::Quit),
            KeyCode::Char('d') if is_control && is_blank => self.exit = Some(Exit::Quit),
            code if self.question.is_some() => self.answer(matches!(code, KeyCode::Char('y' | 'Y'))),
            _ if self.page.is_some() => self.turn_page(key),
            KeyCode::F(1) => self.help(),
            KeyCode::F(2) => self.map.zoom(&self.table, self.selected_unit().and_then(|row| row.place)),
            KeyCode::Up if is_shifted => self.map.scroll(0, -1),
            KeyCode::Down if is_shifted => self.map.scroll(0, 1),
            KeyCode::Left if is_shifted => self.map.scroll(-1, 0),
            KeyCode::Right if is_shifted => self.map.scroll(1, 0),
            code if is_blank && self.handle_replay_key(code) => {}
            KeyCode::Left if is_blank => self.map.scroll(-1, 0),
            KeyCode::Right if is_blank => self.map.scroll(1, 0),
            KeyCode::Up => self.line.recall(1),
            KeyCode::Down => self.line.recall(-1),
            KeyCode::PageUp => self.log_back = self.log_back.saturating_add_signed(SCROLL),
            KeyCode::PageDown => self.log_back = self.log_back.saturating_add_signed(-SCROLL),
            KeyCode::Tab if is_blank && let Some(order) = self.view.lesson.as_ref().and_then(draw::suggestion) => {
                self.line.set(order);
            }
            KeyCode::Tab | KeyCode::BackTab => self.line.complete(
                &self.groups,
                self.table.game.help_text().standing_orders,
                key.code == KeyCode::BackTab,
            ),
            KeyCode::Esc => {
                self.line.set("");
                self.line_changed();
            }
            _ => self.line.edit(&Event::Key(key)),
        }
    }

    /// Scrolls the open page. Any other key closes it, and goes to the order line.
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

    fn handle_mouse(&mut self, MouseEvent { kind, column, row, .. }: MouseEvent) {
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
            Some(_) => self.scroll_page(down * SCROLL),
            None if is_on_map => self.map.scroll(0, down),
            None => self.log_back = self.log_back.saturating_add_signed(-down),
        }
    }

    /// Begins an order to one's own unit, adds the place to an order that is begun, or else says what is there.
    fn click(&mut self, column: u16, row: u16) {
        self.stop_recap();
        let Some(place) = self.map.cell_at(column, row).and_then(|cell| self.table.game.place_at(cell)) else { return };
        match self.table.game.clicked(&self.view, &self.groups, self.line.text().trim(), place) {
            Some(line) => self.line.set(line),
            None => self.feedback = self.table.look(self.shown(), place),
        }
    }
}
