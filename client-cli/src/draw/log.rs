//! What has happened, in the server's words.

use anstyle::Style;
use defilade_protocol::hundred_yards::Fact as Event;
use defilade_protocol::{Entry, Fact, MatchFact, Report, Side};

use crate::terminal::{ALARM, FAINT, FIRE, STRONG, TALK, paint, wrap};

pub fn log<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> String {
    reports(entries.into_iter().flat_map(|entry| &entry.reports))
}

pub fn reports<'a>(reports: impl IntoIterator<Item = &'a Report>) -> String {
    reports.into_iter().filter(|report| !report.text.is_empty()).map(line).collect::<Vec<_>>().join("\n")
}

/// Whether it only adds to the viewer's draft, or takes from it.
pub fn is_drafting(report: &Report) -> bool {
    matches!(report.fact, Fact::HundredYards(Event::Drafted { .. } | Event::Undone { .. }))
}

fn line(report: &Report) -> String {
    let (lead, style) = match &report.fact {
        Fact::HundredYards(Event::Drafted { .. }) => ("  Drafted: ", FAINT),
        Fact::HundredYards(Event::TurnBegan { .. } | Event::Ended { .. }) => ("", STRONG),
        Fact::HundredYards(
            Event::Fired { .. }
            | Event::Landed { .. }
            | Event::Resolved { .. }
            | Event::AssaultResolved { .. }
            | Event::Committed { .. },
        ) => ("  ", FIRE),
        Fact::HundredYards(
            Event::Wrecked { .. }
            | Event::Eliminated { .. }
            | Event::AssaultDeclared { .. }
            | Event::StoppedShort { .. }
            | Event::Lapsed { .. },
        )
        | Fact::Match(MatchFact::DeviceAdded { .. }) => ("  ", ALARM),
        Fact::Match(MatchFact::Chat { .. }) => ("  ", TALK),
        _ => ("  ", Style::new()),
    };
    paint(style, wrap(lead, &report.text))
}

/// The entries from a side's last hand-over on. For a spectator, from the last of either side.
pub fn recent(feed: &[Entry], viewer: Option<Side>) -> &[Entry] {
    // An answer that the server gave for a side follows the enemy's in one entry, so only an entry's first counts.
    let is_hand_over = |entry: &Entry| {
        let handed_over = entry.reports.iter().find_map(|report| match report.fact {
            Fact::HundredYards(Event::HandedOver { side, .. } | Event::SetUp { side, .. }) => Some(side),
            _ => None,
        });
        handed_over.is_some_and(|side| viewer.is_none_or(|own| own == side))
    };
    &feed[feed.iter().rposition(is_hand_over).unwrap_or(0)..]
}
