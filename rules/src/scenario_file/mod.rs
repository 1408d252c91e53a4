//! Scenario files, of any game. A file becomes a [`Scenario`] only by passing every check.

pub(crate) mod overrides;
mod reader;

use std::fmt;
use std::sync::Arc;

use defilade_protocol::hundred_yards::RULESET;
use defilade_protocol::limits::SCENARIO_BYTES;
use toml::de::DeTable;
use unicode_normalization::UnicodeNormalization;

pub(crate) use self::overrides::{Entry, Line, tables};
pub(crate) use self::reader::{Field, Reader, Table};
pub use crate::hundred_yards::{defaults, schema};
use crate::{Scenario, hundred_yards};

/// The files of the scenarios that ship, in the order to list them.
pub const BUILT_IN: [&str; 6] = [
    include_str!("../hundred_yards/scenarios/the-farm.toml"),
    include_str!("../hundred_yards/scenarios/first-contact.toml"),
    include_str!("../hundred_yards/scenarios/saar-bridges.toml"),
    include_str!("../hundred_yards/scenarios/mill-road.toml"),
    include_str!("../hundred_yards/scenarios/chapel-hill.toml"),
    include_str!("../hundred_yards/scenarios/market-town.toml"),
];

/// One thing wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fault {
    /// From 1.
    pub line: usize,
    pub message: String,
}

/// Everything wrong with a file, from top to bottom.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Faults(pub Vec<Fault>);

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<_> = self.0.iter().map(|Fault { line, message }| format!("line {line}: {message}")).collect();
        f.write_str(&lines.join("\n"))
    }
}

pub fn read(text: &str) -> Result<Arc<dyn Scenario>, Faults> {
    // What editors and web pages leave in a text means nothing here.
    let source = &text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    let source = &String::from_iter(source.nfc());
    read_with(source, |file| {
        // With one game to choose from, the rest of a file that names none can be checked all the same.
        if let Some(ruleset) = file.need("ruleset")
            && let Some(other) = ruleset.text().filter(|name| !name.eq_ignore_ascii_case(RULESET))
        {
            return ruleset.fault(format!("there is no ruleset {other:?}. Use {RULESET:?}"));
        }
        Some(Arc::new(hundred_yards::Scenario::from_table(file, source)?) as Arc<dyn Scenario>)
    })
}

/// Parses the TOML, and keeps what `build` makes of it only if no fault was found on the way.
fn read_with<T>(source: &str, build: impl FnOnce(&mut Table<'_>) -> Option<T>) -> Result<T, Faults> {
    if source.len() > SCENARIO_BYTES {
        let message = format!("a scenario file is at most {} KiB", SCENARIO_BYTES / 1024);
        return Err(Faults(vec![Fault { line: 1, message }]));
    }
    let reader = Reader::new(source);
    let (document, errors) = DeTable::parse_recoverable(source);
    for error in &errors {
        let at = error.span().map_or(0, |span| span.start);
        reader.fault(reader.line_at(at), format!("this is not TOML: {}", error.message()));
    }
    // A document that had to be guessed at would only add faults that are not there.
    let built = errors.is_empty().then(|| build(&mut reader.root(document.get_ref()))).flatten();
    match (built, reader.into_faults()) {
        (Some(built), faults) if faults.is_empty() => Ok(built),
        (_, faults) => Err(Faults(faults)),
    }
}
