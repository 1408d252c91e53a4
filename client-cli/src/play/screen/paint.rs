//! Lays the screen out. It is made for 80 by 24, and gives any more room to the map and the log.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, Borders, Paragraph};

use super::history::{History, Kind};
use super::panels::shop_panel;
use super::state::ScreenState;
use super::text;
use crate::draw::{self, Overlay};
use crate::terminal::{ALARM, FAINT, STRONG, TALK, paint};

const SMALLEST: (u16, u16) = (50, 16);
const NARROWEST_PANEL: u16 = 30;
/// The log's least height, including its top border.
const SHORTEST_LOG: u16 = 4;
/// The lines reserved for feedback even when there is none, so that typing does not move the map.
const FEEDBACK: u16 = 2;

fn rule(title: &str) -> Block<'static> {
    Block::new().borders(Borders::TOP).border_style(Style::new().dim()).title(format!("─ {title} "))
}

fn height_of(lines: &[Line<'_>]) -> u16 {
    lines.len().try_into().unwrap_or(u16::MAX)
}

/// A panel that says how to see whatever does not fit.
fn panel(frame: &mut Frame<'_>, area: Rect, title: &str, lines: Vec<Line<'_>>) {
    let more = match height_of(&lines).saturating_sub(area.height.saturating_sub(1)) {
        0 => String::new(),
        hidden => format!(" +{hidden}: `{}` ", title.to_lowercase()),
    };
    frame.render_widget(Paragraph::new(lines).block(rule(title).title(Line::from(more).right_aligned())), area);
}

impl ScreenState<'_> {
    pub fn paint(&mut self, frame: &mut Frame<'_>) {
        let Rect { width, height, .. } = frame.area();
        if width < SMALLEST.0 || height < SMALLEST.1 {
            let plea = "This window is too small. Make it 80 by 24, or leave with Ctrl-C and play with --lines.";
            return frame.render_widget(Paragraph::new(text::lines(plea, width)), frame.area());
        }
        let [header, rest] = Layout::vertical([Length(1), Fill(1)]).areas(frame.area());
        self.paint_header(frame, header);
        if self.page.is_some() {
            return self.paint_page(frame, rest);
        }
        let (mut call, feedback) = (text::lines(&self.call(), width), text::lines(&self.hint(), width));
        // The end of a long question is what asks it.
        call.drain(..call.len().saturating_sub(usize::from(height / 2)));
        let heights = [Fill(1), Length(height_of(&call)), Length(height_of(&feedback).clamp(FEEDBACK, 4)), Length(1)];
        let [table, call_area, feedback_area, line] = Layout::vertical(heights).areas(rest);
        self.update_log(width);
        self.paint_table(frame, table);
        frame.render_widget(Paragraph::new(call), call_area);
        frame.render_widget(Paragraph::new(feedback), feedback_area);
        self.paint_line(frame, line);
    }

    fn paint_header(&self, frame: &mut Frame<'_>, area: Rect) {
        let standing = self.table.game.headline(self.shown());
        let call = if self.view.is_your_move() { " · YOUR MOVE" } else { "" };
        let standing = Line::from(format!(" {standing}{call} "));
        let [left, right] = Layout::horizontal([Fill(1), Length(standing.width() as u16)]).areas(area);
        let part = self.view.side.as_deref().unwrap_or(if self.view.umpire { "Umpire" } else { "watching" });
        let name = format!(" {} · {part}", self.table.summary.title);
        frame.render_widget(Paragraph::new(name).bold().reversed(), left);
        frame.render_widget(Paragraph::new(standing).reversed(), right);
    }

    fn paint_page(&mut self, frame: &mut Frame<'_>, area: Rect) {
        let Some(page) = &mut self.page else { return };
        let [body, foot] = Layout::vertical([Fill(1), Length(1)]).areas(area);
        let mut lines = text::lines(&page.text, area.width);
        let last_top = lines.len().saturating_sub(body.height.into());
        page.top = page.top.min(last_top);
        frame.render_widget(Paragraph::new(lines.split_off(page.top)), body);
        let more = if page.top < last_top { "Space for more, " } else { "" };
        frame.render_widget(rule(&format!("{more}Enter for the table")), foot);
    }

    fn paint_table(&mut self, frame: &mut Frame<'_>, area: Rect) {
        let choices: Vec<_> = match self.selected_unit() {
            Some(_) => self.completions().iter().flat_map(|word| word.parse()).collect(),
            None => Vec::new(),
        };
        let widest = area.width - NARROWEST_PANEL.max(area.width / 4).min(area.width / 2) - 1;
        // From the window, and not from what is left of it, so that a long question does not change the scale.
        let highest = frame.area().height.saturating_sub(5) * 4 / 5;
        self.table.game.fit((widest.into(), highest.into()), self.map.is_close_up);
        let overlay = Overlay {
            lit: self.lit.as_deref(),
            choices: &choices,
            forecast: self.forecast.as_ref(),
            highlighted: self.scene().map_or_else(|| self.aim(), draw::place_of),
            ..self.table.overlay(self.shown())
        };
        let canvas = self.table.game.canvas(overlay);
        let (wide, high) = canvas.size();
        let (wide, high) = (wide.try_into().unwrap_or(u16::MAX), high.try_into().unwrap_or(u16::MAX));
        // News takes room from the map until the next key, so that a turn's dice do not scroll by unseen.
        let news = u16::try_from(self.log_fresh + 1).unwrap_or(u16::MAX).min(area.height * 3 / 5);
        let room = area.height.saturating_sub(SHORTEST_LOG.max(area.height / 5).max(news));
        let [top, log] = Layout::vertical([Length(high.max(area.height * 2 / 3).min(room)), Fill(1)]).areas(area);
        let [map, side] = Layout::horizontal([Length(wide.min(widest)), Fill(1)]).spacing(1).areas(top);
        self.map.paint(&self.table, &canvas, map, frame.buffer_mut());
        self.paint_panels(frame, side);
        self.paint_log(frame, log);
    }

    fn paint_panels(&self, frame: &mut Frame<'_>, area: Rect) {
        if let Some(shop) = self.table.game.shop(self.shown()) {
            return panel(frame, area, "Shop", text::lines(&shop_panel(&shop, area.width.into()), area.width));
        }
        let units = text::lines(&self.units_panel(area.width.into()), area.width);
        if self.view.prompt.is_none() || self.history.is_some() {
            return panel(frame, area, "Units", units);
        }
        let options = text::lines(&self.options_panel(area.width.into()), area.width);
        let share = area.height.saturating_sub(height_of(&options).saturating_add(1)).max(area.height / 2);
        let [upper, lower] =
            Layout::vertical([Length(height_of(&units).saturating_add(1).min(share)), Fill(1)]).areas(area);
        panel(frame, upper, "Units", units);
        panel(frame, lower, "Options", options);
    }

    fn update_log(&mut self, width: u16) {
        let (lines, drawn_width, entries) = &mut self.log;
        let is_redrawn = std::mem::replace(drawn_width, width) != width;
        if is_redrawn {
            (*lines, *entries) = (Vec::new(), 0);
        }
        let new = self.feed[std::mem::replace(entries, self.feed.len())..].iter().flat_map(|entry| &entry.reports);
        let new = text::lines(&draw::reports(new.filter(|report| !draw::is_drafting(report))), width);
        self.log_fresh += if is_redrawn { 0 } else { new.len() };
        lines.extend(new);
    }

    fn paint_log(&mut self, frame: &mut Frame<'_>, area: Rect) {
        let (lines, ..) = &self.log;
        let of_then = self.history.as_ref().map(|history| text::lines(&draw::reports(&history.reports), area.width));
        let (lines, height) = (of_then.as_ref().unwrap_or(lines), usize::from(area.height.saturating_sub(1)));
        self.log_back = self.log_back.min(lines.len().saturating_sub(height));
        let end = lines.len() - self.log_back;
        let title = match (self.log_back, self.log_fresh.saturating_sub(height)) {
            (0, 0) => "Log and chat".into(),
            (0, unseen) => format!("Log and chat, with {unseen} more new lines on Page Up"),
            _ => "Log and chat, scrolled back".into(),
        };
        let clocks = self.view.clocks.as_ref().map(|clocks| format!(" {} ", self.table.clocks(clocks, self.elapsed())));
        let block = rule(&title).title(Line::from(clocks.unwrap_or_default()).right_aligned().bold().not_dim());
        frame.render_widget(Paragraph::new(lines[end.saturating_sub(height)..end].to_vec()).block(block), area);
    }

    fn paint_line(&self, frame: &mut Frame<'_>, area: Rect) {
        if self.question.is_some() {
            return frame.render_widget(Line::from("y for yes, or any other key to go back").bold(), area);
        }
        let [lead, field] = Layout::horizontal([Length(2), Fill(1)]).areas(area);
        let scrolled = self.line.input.visual_scroll(usize::from(field.width - 1));
        frame.render_widget(Line::from("> ").bold(), lead);
        frame.render_widget(Paragraph::new(self.line.text()).scroll((0, scrolled as u16)), field);
        frame.set_cursor_position((field.x + (self.line.input.visual_cursor() - scrolled) as u16, field.y));
    }

    /// Milliseconds since the view arrived, or 0 while the server is down and no clock runs.
    fn elapsed(&self) -> u64 {
        if self.outage.is_some() { 0 } else { self.view_at.elapsed().as_millis() as u64 }
    }

    /// What is asked, or else what is going on.
    fn call(&self) -> String {
        match (&self.question, &self.history) {
            (Some(question), _) => question.text.clone(),
            (_, Some(History { kind: Kind::Recap { .. }, .. })) => {
                paint(STRONG, "Since your last hand-over. Any key skips.")
            }
            (_, Some(History { kind: Kind::Replay { step, steps, .. }, view, .. })) => {
                let eyes = view
                    .role
                    .map_or("with no fog".into(), |side| format!("as the {}", self.table.summary.name_of(side)));
                paint(STRONG, format!("Replay {eyes}, after {step} of {steps} hand-overs."))
            }
            _ => {
                let lesson = self.view.lesson.as_ref().map(|lesson| draw::lesson(lesson) + "\n");
                let lines = [lesson.unwrap_or_default() + &draw::question(&self.view, &[])].into_iter();
                Vec::from_iter(lines.chain(draw::pending(&self.view, self.elapsed()))).join("\n")
            }
        }
    }

    /// The last answer, or else what could be typed.
    fn hint(&self) -> String {
        let suggestion = self.view.lesson.as_ref().and_then(draw::suggestion);
        match (&self.outage, &self.history) {
            (Some(outage), _) => format!("{}\n{}", paint(ALARM, outage.words()), self.feedback),
            _ if !self.feedback.is_empty() || self.question.is_some() => self.feedback.clone(),
            _ if !self.line.text().is_empty() => {
                let words = self.completions();
                paint(FAINT, Vec::from_iter(words.iter().take(24).map(String::as_str)).join(" "))
            }
            (_, Some(History { kind: Kind::Replay { .. }, .. })) => {
                paint(FAINT, "Left and Right step, Tab changes eyes, and Esc ends it.")
            }
            _ if let Some(order) = suggestion => {
                format!(
                    "{}\n{}",
                    paint(TALK, format!("Type `{order}`, or let Tab do it, and press Enter.")),
                    paint(FAINT, "[Yours] and <his> are on the map. `map` and `briefing` explain, and F1 is help.")
                )
            }
            _ if self.view.result.is_some() => {
                paint(FAINT, "`replay` goes over it, `dice` checks them, and `quit` leaves.")
            }
            _ if self.view.role.is_none() => {
                paint(FAINT, "Shift and the arrows scroll the map. F1 is help, and `quit` leaves.")
            }
            _ => {
                let example = draw::example(&self.view).map(|example| example + "\n").unwrap_or_default();
                paint(FAINT, format!("{example}Tab completes, `say` chats, F1 is help, and `quit` leaves."))
            }
        }
    }
}
