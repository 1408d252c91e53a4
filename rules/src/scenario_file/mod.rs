//! Scenario files, of any game. A file becomes a [`Scenario`] only by passing every check.

mod comments;
mod document;
mod generator;
mod heading;
mod luck;
pub(crate) mod overrides;
mod paths;
mod reader;

use std::fmt;
use std::sync::Arc;

use defilade_protocol::Side;
use defilade_protocol::limits::SCENARIO_BYTES;
use toml::de::DeTable;
use toml_parser::lexer::TokenKind;
use unicode_normalization::UnicodeNormalization;

pub use self::document::{document, rewritten};
pub use self::generator::{Generator, Setting};
pub(crate) use self::heading::Heading;
pub use self::heading::with_handicap;
pub(crate) use self::luck::Luck;
pub(crate) use self::overrides::{Entry, Line, tables};
pub use self::paths::paths;
pub(crate) use self::reader::{Field, Reader, Table, is_a_name};
use crate::{Resolved, Scenario, Unsound, bloody_ground, hundred_yards};

/// A table takes a kilobyte to parse, and two bytes to write. The largest sound file has about a tenth as many.
const MOST_TABLES: usize = 30_000;
/// In a longer file, parsing stops at the first thing that is not TOML.
const BYTES_PARSED_PAST_A_FAULT: usize = 64 * 1024;

/// A game, as its files and their authors need it.
pub struct Game {
    pub ruleset: &'static str,
    /// The files of the scenarios that ship, in the order to list them.
    pub built_in: &'static [&'static str],
    /// The JSON Schema of its scenario files.
    pub schema: fn() -> serde_json::Value,
    /// Its units and tables, as TOML that changes nothing until it is edited.
    pub defaults: fn() -> String,
    pub generator: Generator,
    /// Its terrain and its units, for an editor to offer.
    pub catalogue: fn() -> serde_json::Value,
    /// The least file that can be played.
    pub blank: &'static str,
    /// Its scenarios have this key, and no other game's do.
    identifying_key: &'static str,
    resolve: fn(&mut Table<'_>, &str) -> Option<Resolved>,
    pub(crate) open: fn(Resolved) -> Result<Arc<dyn Scenario>, Unsound>,
}

pub const GAMES: [Game; 2] = [
    Game {
        ruleset: defilade_protocol::hundred_yards::RULESET,
        built_in: &hundred_yards::SCENARIOS,
        schema: hundred_yards::schema,
        defaults: hundred_yards::defaults,
        generator: hundred_yards::GENERATOR,
        catalogue: hundred_yards::catalogue,
        blank: include_str!("../hundred_yards/scenario/blank.toml"),
        identifying_key: "map",
        resolve: hundred_yards::resolve,
        open: hundred_yards::open,
    },
    Game {
        ruleset: defilade_protocol::bloody_ground::RULESET,
        built_in: &bloody_ground::SCENARIOS,
        schema: bloody_ground::schema,
        defaults: bloody_ground::defaults,
        generator: bloody_ground::GENERATOR,
        catalogue: bloody_ground::catalogue,
        blank: include_str!("../bloody_ground/scenario/blank.toml"),
        identifying_key: "table",
        resolve: bloody_ground::resolve,
        open: bloody_ground::open,
    },
];

/// A file that has passed every check.
pub enum Sound {
    Scenario(Arc<dyn Scenario>),
    /// An army list, with its number of kinds of troops. It is played by being added to a scenario's file.
    ArmyList(usize),
    /// A bought army, to bring to a match.
    Army(defilade_protocol::Army),
}

/// One thing wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fault {
    /// The line number, from 1.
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
    let source = &cleaned(text);
    read_with(source, |file| resolve(file, source)).map(open)
}

/// Reads a file that some version has accepted, and that a match has been played on. It need not be plausible.
pub fn read_accepted(text: &str) -> Result<Arc<dyn Scenario>, Faults> {
    let source = &cleaned(text);
    let build = |file: &mut Table<'_>| {
        file.reader.allow_the_implausible();
        resolve(file, source)
    };
    read_with(source, build).map(open)
}

/// Reads a scenario, an army list or an army.
pub fn check(text: &str) -> Result<Sound, Faults> {
    let source = &cleaned(text);
    let read = read_with(source, |file| {
        let has_any = |keys: &[&str]| keys.iter().any(|key| file.has(key));
        match () {
            () if has_any(&["id", "ruleset", "attacker"]) => resolve(file, source).map(Ok),
            () if has_any(&["list", "units"]) => bloody_ground::read_army(file).map(Sound::Army).map(Err),
            () if has_any(&["troops"]) => Some(Err(Sound::ArmyList(bloody_ground::read_army_list(file).kinds.len()))),
            () => resolve(file, source).map(Ok),
        }
    });
    Ok(read?.map_or_else(|other| other, |resolved| Sound::Scenario(open(resolved))))
}

/// The names, nations and army lists that a file gives its sides.
pub fn nations(text: &str) -> Vec<String> {
    let mut all = Vec::new();
    // Whatever else is wrong with the file is passed over.
    let _ = read_with(&cleaned(text), |file| {
        for mut side in
            Side::BOTH.map(|side| file.get(side.as_str())).iter().flatten().filter_map(|it| it.table("a side"))
        {
            let fields = ["name", "nation", "lists"].map(|key| side.get(key));
            all.extend(fields.iter().flatten().flat_map(Field::items).filter_map(|it| it.text().map(str::to_owned)));
        }
        Some(())
    });
    all
}

/// Opens a new scenario from its stored form, so that a match plays alike before and after it is loaded.
fn open(resolved: Resolved) -> Arc<dyn Scenario> {
    resolved.open().expect("it has just been written")
}

/// Normalises what editors and web pages leave in a text: byte-order marks, line ends, hard spaces and accents.
fn cleaned(text: &str) -> String {
    text.replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ").nfc().collect()
}

fn resolve(file: &mut Table<'_>, source: &str) -> Option<Resolved> {
    let game = match file.need("ruleset").and_then(|field| Some((field, field.text()?))) {
        Some((field, name)) => GAMES.iter().find(|game| game.ruleset.eq_ignore_ascii_case(name)).or_else(|| {
            let all = GAMES.map(|game| format!("{:?}", game.ruleset));
            field.fault(format!("there is no ruleset {name:?}. Use {}", all.join(" or ")))
        })?,
        // The rest of a file that names none can be checked all the same.
        None => GAMES.iter().find(|game| file.has(game.identifying_key)).unwrap_or(&GAMES[0]),
    };
    (game.resolve)(file, source)
}

fn check_size(source: &str) -> Result<(), String> {
    if source.len() > SCENARIO_BYTES {
        return Err(format!("a scenario file is at most {} KiB", SCENARIO_BYTES / 1024));
    }
    let opens_a_table =
        |kind| matches!(kind, TokenKind::LeftCurlyBracket | TokenKind::LeftSquareBracket | TokenKind::Dot);
    match toml_parser::Source::new(source).lex().filter(|token| opens_a_table(token.kind())).nth(MOST_TABLES) {
        Some(_) => Err(format!("a scenario file has at most {MOST_TABLES} tables, lists and dots outside quotes")),
        None => Ok(()),
    }
}

/// Parses the TOML, and keeps what `build` makes of it only if no fault was found on the way.
pub(crate) fn read_with<T>(source: &str, build: impl FnOnce(&mut Table<'_>) -> Option<T>) -> Result<T, Faults> {
    check_size(source).map_err(|message| Faults(vec![Fault { line: 1, message }]))?;
    let reader = Reader::new(source);
    let (document, errors) = match DeTable::parse(source) {
        Ok(document) => (Some(document), Vec::new()),
        Err(first) if source.len() > BYTES_PARSED_PAST_A_FAULT => (None, vec![first]),
        // A document that had to be guessed at would only add faults that are not there.
        Err(_) => (None, DeTable::parse_recoverable(source).1),
    };
    for error in &errors {
        let at = error.span().map_or(0, |span| span.start);
        reader.fault(reader.line_at(at), format!("this is not TOML: {}", error.message()));
    }
    let built = document.and_then(|document| build(&mut reader.root(document.get_ref())));
    match (built, reader.into_faults()) {
        (Some(built), faults) if faults.is_empty() => Ok(built),
        (_, faults) => Err(Faults(faults)),
    }
}
