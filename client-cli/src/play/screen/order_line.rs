//! The line that orders are typed on, with its history and completion.

use crossterm::event::Event;
use tui_input::Input;
use tui_input::backend::crossterm::EventHandler;

use crate::draw::OrderGroup;
use crate::play::command;

/// The orders that the options leave out, or that do as well as the one which they list.
const ALWAYS: [&str; 5] = ["done", "pass", "undo", "resign", "quit"];

/// The length at which a paste is cut. A line this long is refused, so a truncated order is never sent.
const LONGEST: usize = command::LONGEST_LINE + 1;

#[derive(Default)]
pub struct OrderLine {
    pub input: Input,
    history: Vec<String>,
    /// How far back in the history the line is, and what was being typed before.
    recalled: Option<(usize, String)>,
    /// What Tab is going through: the line before the word, the words, and which is shown.
    cycle: Option<(String, Vec<String>, usize)>,
}

/// The words of the last order on a line, and the one that is still being typed.
fn words(line: &str) -> (Vec<&str>, &str) {
    let order = line.rsplit(';').next().unwrap_or_default();
    let (whole, partial) = order.rsplit_once(' ').unwrap_or(("", order));
    let whole = whole.split_whitespace();
    (whole.skip_while(|word| ["try", "sight"].iter().any(|lead| word.eq_ignore_ascii_case(lead))).collect(), partial)
}

/// What could follow these words in one group of orders.
fn next_words(group: &OrderGroup, typed: &[&str]) -> Vec<String> {
    let mut form = group.form.split(' ').map(|word| word.trim_matches(['[', ']']));
    let fits = |typed: &str, word: &str| match word {
        "HEX" => typed.parse().is_ok_and(|hex| group.hexes.contains(&hex)),
        _ => typed.eq_ignore_ascii_case(word),
    };
    if !typed.iter().all(|typed| form.next().is_some_and(|word| fits(typed, word))) {
        return Vec::new();
    }
    match form.next() {
        Some("HEX") => group.hexes.iter().map(ToString::to_string).collect(),
        word => Vec::from_iter(word.map(String::from)),
    }
}

impl OrderLine {
    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn set(&mut self, text: impl Into<String>) {
        (self.input, self.cycle) = (Input::new(text.into()), None);
    }

    pub fn edit(&mut self, event: &Event) {
        self.input.handle_event(event);
        self.cycle = None;
    }

    /// Each pasted line is an order.
    pub fn paste(&mut self, text: &str) {
        let orders = text.split(['\r', '\n']).map(str::trim).filter(|order| !order.is_empty());
        let pasted = Vec::from_iter(orders).join("; ").replace('\t', " ").replace(char::is_control, "");
        let mut glyphs: Vec<_> = self.text().chars().collect();
        let (cursor, room) = (self.input.cursor(), LONGEST.saturating_sub(glyphs.len()));
        let added = pasted.chars().take(room).count();
        glyphs.splice(cursor..cursor, pasted.chars().take(room));
        (self.input, self.cycle) = (Input::new(String::from_iter(glyphs)).with_cursor(cursor + added), None);
    }

    pub fn submit(&mut self) -> String {
        let line = self.input.value_and_reset();
        if !line.trim().is_empty() && self.history.last() != Some(&line) {
            self.history.push(line.clone());
        }
        (self.recalled, self.cycle) = (None, None);
        line
    }

    pub fn recall(&mut self, by: isize) {
        let (back, unfinished) = self.recalled.take().unwrap_or_else(|| (0, self.text().into()));
        let back = back.saturating_add_signed(by).min(self.history.len());
        self.set(self.history.get(self.history.len() - back).unwrap_or(&unfinished).clone());
        self.recalled = (back > 0).then_some((back, unfinished));
    }

    /// The order that is being typed, without any before it.
    pub fn last_order(&self) -> String {
        let (mut whole, partial) = words(self.text());
        whole.push(partial);
        whole.join(" ").trim().into()
    }

    /// What the word that is being typed could become.
    pub fn completions(&self, groups: &[OrderGroup], standing_orders: &[&str]) -> Vec<String> {
        if let Some((_, words, _)) = &self.cycle {
            return words.clone();
        }
        let (whole, partial) = words(self.text());
        let mut all: Vec<_> = groups.iter().flat_map(|group| next_words(group, &whole)).collect();
        match whole[..] {
            [] => all.extend(ALWAYS.into_iter().chain(command::WORDS).map(String::from)),
            ["standing", ref begun @ ..] => {
                let forms = standing_orders.iter().map(|form| form.split(' ').collect::<Vec<_>>());
                all.extend(
                    forms
                        .filter(|form| form.starts_with(begun))
                        .filter_map(|form| Some((*form.get(begun.len())?).to_owned())),
                );
            }
            ["options"] => all.extend(groups.iter().filter_map(|group| group.unit.clone())),
            _ => {}
        }
        let (partial, mut seen) = (partial.to_lowercase(), std::collections::BTreeSet::new());
        all.retain(|word| word.to_lowercase().starts_with(&partial) && seen.insert(word.clone()));
        all
    }

    pub fn complete(&mut self, groups: &[OrderGroup], standing_orders: &[&str], backwards: bool) {
        let (stem, words, at) = match self.cycle.take() {
            Some((stem, words, at)) => {
                let next = (at + if backwards { words.len() - 1 } else { 1 }) % words.len();
                (stem, words, next)
            }
            None => {
                let stem = self.text().strip_suffix(words(self.text()).1).unwrap_or_default();
                (stem.to_owned(), self.completions(groups, standing_orders), 0)
            }
        };
        match &words[..] {
            [] => {}
            [only] => self.set(format!("{stem}{only} ")),
            _ => {
                self.set(format!("{stem}{}", words[at]));
                self.cycle = Some((stem, words, at));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(typed: &str, tabs: usize) -> String {
        let zone = || ["A1", "B2", "B3"].map(|hex| hex.parse().unwrap()).to_vec();
        let groups = ["SQ1", "SQ2", "LT"].map(|unit| OrderGroup::placing(unit.into(), zone()));
        let mut line = OrderLine::default();
        line.set(typed);
        (0..tabs).for_each(|_| line.complete(&groups, &[], false));
        line.text().into()
    }

    #[test]
    fn tab_finishes_a_lone_word_and_goes_round_several() {
        assert_eq!(after("PLAC", 1), "place ");
        assert_eq!(after("undo;try place l", 1), "undo;try place LT ");
        assert_eq!([1, 2, 3].map(|tabs| after("place sq1 b", tabs)), ["place sq1 B2", "place sq1 B3", "place sq1 B2"]);
        assert_eq!(after("place é", 1), "place é");
    }

    #[test]
    fn a_paste_keeps_its_words_apart_and_has_an_end() {
        let mut line = OrderLine::default();
        line.paste("move\tsq1\tc1\r\n\r\ndone\u{7}\r\n");
        assert_eq!(line.text(), "move sq1 c1; done");
        line.paste(&"x".repeat(1_000_000));
        assert_eq!(line.text().len(), LONGEST);
    }

    #[test]
    fn history_gives_the_unfinished_line_back() {
        let mut line = OrderLine::default();
        for text in ["one", "two", "two"] {
            line.set(text);
            line.submit();
        }
        line.set("thr");
        let seen = [1, 1, 1, -1, -1, -1].map(|by| {
            line.recall(by);
            line.text().to_owned()
        });
        assert_eq!(seen, ["two", "one", "one", "two", "thr", "thr"]);
    }
}
