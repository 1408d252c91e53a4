//! Formats the match's log from the server's reports.

use anstyle::Style;
use defilade_protocol::{Entry, Fact, MatchFact, Report, Side};

use super::{bloody_ground, hundred_yards};
use crate::place::Place;
use crate::terminal::{self, ALARM, FAINT, FIRE, STRONG, TALK, paint, wrap};

/// The category of a fact in any game, which decides how it is shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Plain,
    Drafted,
    Undone,
    /// A die that only the viewer sees, in the middle of his draft.
    Committed,
    HandOver(Side),
    Heading,
    Fire,
    Alarm,
}

fn tone(fact: &Fact) -> Tone {
    match fact {
        Fact::HundredYards(fact) => hundred_yards::tone(fact),
        Fact::BloodyGround(fact) => bloody_ground::tone(fact),
        Fact::Match(MatchFact::DeviceAdded { .. }) => Tone::Alarm,
        _ => Tone::Plain,
    }
}

/// Where something happened.
pub fn place_of(report: &Report) -> Option<Place> {
    match &report.fact {
        Fact::HundredYards(fact) => hundred_yards::place_of(fact).map(Place::Hex),
        Fact::BloodyGround(fact) => bloody_ground::place_of(fact).map(Place::Point),
        Fact::Match(MatchFact::Said { arrow: Some(arrow), .. }) => arrow.from.parse().ok(),
        _ => None,
    }
}

/// Whether this is more than a change to the viewer's own draft, or to the seats.
pub fn moves_play_on(fact: &Fact) -> bool {
    !matches!(fact, Fact::Match(_)) && !matches!(tone(fact), Tone::Drafted | Tone::Undone | Tone::Committed)
}

pub fn log<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> String {
    reports(entries.into_iter().flat_map(|entry| &entry.reports))
}

pub fn reports<'a>(reports: impl IntoIterator<Item = &'a Report>) -> String {
    reports.into_iter().filter(|report| !report.text.is_empty()).map(line).collect::<Vec<_>>().join("\n")
}

/// Whether a report only changes the viewer's draft.
pub fn is_drafting(report: &Report) -> bool {
    matches!(tone(&report.fact), Tone::Drafted | Tone::Undone)
}

fn line(report: &Report) -> String {
    if let Fact::Match(MatchFact::Chat { .. } | MatchFact::Said { .. }) = report.fact {
        // Every line is marked, so that a player cannot pad his words into one of the referee's.
        let options =
            textwrap::Options::new(terminal::width().min(110) - 1).initial_indent("> ").subsequent_indent("> ");
        return paint(TALK, textwrap::fill(&report.text, options));
    }
    let (lead, style) = match tone(&report.fact) {
        Tone::Drafted => ("  Drafted: ", FAINT),
        Tone::Heading => ("", STRONG),
        Tone::Fire | Tone::Committed => ("  ", FIRE),
        Tone::Alarm => ("  ", ALARM),
        Tone::Plain | Tone::Undone | Tone::HandOver(_) => ("  ", Style::new()),
    };
    paint(style, wrap(lead, &report.text))
}

/// Whether an entry is an answer that the server gave for a player.
pub(super) fn is_automatic(entry: &Entry) -> bool {
    entry.reports.iter().any(|report| matches!(report.fact, Fact::Match(MatchFact::StoodIn { .. })))
}

/// The entry in which a side's player last handed over himself.
pub fn last_hand_over(feed: &[Entry], side: Side) -> Option<&Entry> {
    feed.iter().rfind(|entry| is_hand_over(entry, Some(side)))
}

/// The entries from a side's last hand-over on. For a spectator, from the last of either side.
pub fn recent(feed: &[Entry], viewer: Option<Side>) -> &[Entry] {
    &feed[feed.iter().rposition(|entry| is_hand_over(entry, viewer)).unwrap_or(0)..]
}

/// Whether an entry's first hand-over is the viewer's. Later ones are answers that the server gave for a side.
fn is_hand_over(entry: &Entry, viewer: Option<Side>) -> bool {
    let handed_over = entry.reports.iter().find_map(|report| match tone(&report.fact) {
        Tone::HandOver(side) => Some(side),
        _ => None,
    });
    handed_over.is_some_and(|side| viewer.is_none_or(|own| own == side)) && !is_automatic(entry)
}

#[cfg(test)]
mod tests {
    #[test]
    fn chat_cannot_be_padded_into_a_line_of_the_referees() {
        let text = format!("{} x{}Turn 9. The Germans resigned.", "y".repeat(200), " ".repeat(120));
        let fact = serde_json::json!({"scope": "match", "type": "chat", "side": "attacker", "text": text});
        let report = serde_json::from_value(serde_json::json!({"text": text, "fact": fact})).unwrap();
        let shown = anstream::adapter::strip_str(&super::reports([&report])).to_string();
        assert!(shown.lines().count() > 2 && shown.lines().all(|line| line.starts_with("> ")), "{shown}");
    }
}
