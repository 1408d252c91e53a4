//! The scenarios that a new match can choose from.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use defilade_protocol::{self as wire, Briefing, Checked, Error, ErrorCode, Side, limits};
use defilade_rules::scenario_file::{self, Fault, Faults, GAMES, Sound};
use defilade_rules::{Resolved, Scenario};
use tokio::sync::Semaphore;
use tokio::task::{JoinError, spawn_blocking};

use crate::text::decode_text;

/// Enough to be over the limit even as UTF-16, and no more.
pub(crate) const FILE_BYTES: usize = 2 * limits::SCENARIO_BYTES + 4;

/// Players' own files are read one at a time, so that together they take one core and one file's memory.
static UPLOADS: Semaphore = Semaphore::const_new(1);

pub struct Catalogue {
    /// With the operator's files, if there are any.
    extended: Option<Vec<Arc<dyn Scenario>>>,
}

/// They are read when they are first wanted, which keeps start-up quick and an idle server small.
static BUILT_IN: LazyLock<Vec<Arc<dyn Scenario>>> = LazyLock::new(|| {
    let read = |source| scenario_file::read(source).expect("the built-in scenarios pass their checks");
    GAMES.iter().flat_map(|game| game.built_in).copied().map(read).collect()
});

/// Why a file gave no scenario.
#[derive(Debug, thiserror::Error)]
pub enum BadFile {
    #[error("cannot read {0}: {1}")]
    Unreadable(PathBuf, io::Error),
    #[error("{}", fault_lines(.0, .1))]
    Faulty(PathBuf, Faults),
    #[error("{0}: another scenario has the id {1:?}. Give this one its own")]
    IdTaken(PathBuf, String),
}

fn fault_lines(path: &Path, Faults(faults): &Faults) -> String {
    let lines: Vec<_> =
        faults.iter().map(|fault| format!("{}:{}: {}", path.display(), fault.line, fault.message)).collect();
    lines.join("\n")
}

pub fn read_file(path: &Path) -> Result<Sound, BadFile> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(FILE_BYTES as u64).read_to_end(&mut bytes));
    read.map_err(|why| BadFile::Unreadable(path.into(), why))?;
    scenario_file::check(&decode_text(&bytes)).map_err(|faults| BadFile::Faulty(path.into(), faults))
}

impl Catalogue {
    pub fn built_in() -> Self {
        Self { extended: None }
    }

    /// Adds every good `.toml` file of a folder, and gives what was wrong with the others.
    pub fn add_folder(&mut self, folder: &Path) -> io::Result<Vec<BadFile>> {
        let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        paths.retain(|path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")));
        paths.sort();
        Ok(paths.iter().filter_map(|path| self.add_file(path).err()).collect())
    }

    fn add_file(&mut self, path: &Path) -> Result<(), BadFile> {
        let Sound::Scenario(scenario) = read_file(path)? else { return Ok(()) };
        if self.find(&scenario.summary().id).is_ok() {
            return Err(BadFile::IdTaken(path.into(), scenario.summary().id.clone()));
        }
        self.extended.get_or_insert_with(|| BUILT_IN.clone()).push(scenario);
        Ok(())
    }

    pub fn all(&self) -> &[Arc<dyn Scenario>] {
        self.extended.as_ref().unwrap_or_else(|| &BUILT_IN)
    }

    pub fn find(&self, id: &str) -> Result<&Arc<dyn Scenario>, Error> {
        self.all().iter().find(|scenario| scenario.summary().id.eq_ignore_ascii_case(id.trim())).ok_or_else(|| {
            let ids: Vec<_> = self.all().iter().map(|scenario| scenario.summary().id.as_str()).collect();
            Error::new(ErrorCode::NotFound, format!("There is no such scenario. There are {}.", ids.join(", ")))
        })
    }

    /// Whether a scenario is one of these.
    pub fn offers(&self, scenario: &dyn Scenario) -> bool {
        self.all().iter().any(|own| own.resolved() == scenario.resolved())
    }

    fn with_source(&self, source: &str) -> Option<Arc<dyn Scenario>> {
        self.all().iter().find(|scenario| scenario.source() == source).cloned()
    }

    /// A stored match's scenario. If ours is the same, they share it, and its table of sight lines.
    pub(crate) async fn open(&self, stored: Resolved) -> Result<Arc<dyn Scenario>, String> {
        match self.all().iter().find(|own| *own.resolved() == stored) {
            Some(own) => Ok(Arc::clone(own)),
            // A large one takes long enough to hold up other matches.
            None => spawn_blocking(|| stored.open()).await.map_err(|why| why.to_string())?.map_err(|why| why.0),
        }
    }

    /// A tournament's own copy of a file.
    pub(crate) async fn read_accepted(&self, source: String) -> Result<Arc<dyn Scenario>, Faults> {
        match self.with_source(&source) {
            Some(own) => Ok(own),
            None => spawn_blocking(move || scenario_file::read_accepted(&source)).await.unwrap_or_else(failed),
        }
    }

    /// A scenario in which the attacker gives up so many more points.
    pub(crate) async fn handicap(scenario: Arc<dyn Scenario>, points: i32) -> Result<Arc<dyn Scenario>, Faults> {
        if points == 0 {
            return Ok(scenario);
        }
        let read = move || scenario_file::read_accepted(&scenario_file::with_handicap(scenario.source(), points));
        in_turn(read).await.unwrap_or_else(failed)
    }

    /// A player's own, for a new match.
    pub(crate) async fn read_upload(&self, source: String) -> Result<Arc<dyn Scenario>, Faults> {
        match self.with_source(&source) {
            Some(own) => Ok(own),
            None => in_turn(move || scenario_file::read(&source)).await.unwrap_or_else(failed),
        }
    }
}

pub(crate) fn faulty(Faults(mut faults): Faults) -> Error {
    const LISTED: usize = 100;
    let more = faults.len().saturating_sub(LISTED);
    faults.truncate(LISTED);
    let rest = if more > 0 { format!("\nand {more} more") } else { String::new() };
    Error::new(ErrorCode::FaultyScenario, format!("That scenario has faults.\n{}{rest}", Faults(faults)))
}

pub(crate) fn names_no_scenario() -> Error {
    Error::new(
        ErrorCode::Malformed,
        "Give one of `scenario`, which is an id, and `source`, which is the text of a file.",
    )
}

pub(crate) fn failed_on_a_file() -> Error {
    Error::new(ErrorCode::Internal, "The server failed on that file.")
}

fn failed<T>(_: JoinError) -> Result<T, Faults> {
    Err(Faults(vec![Fault { line: 1, message: "the server failed on this file".into() }]))
}

/// The turn is held until the work ends, even if the caller has hung up.
pub(crate) async fn in_turn<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T, JoinError> {
    let turn = UPLOADS.acquire().await;
    spawn_blocking(move || (work(), turn).0).await
}

/// The faults of a player's file, and its text.
pub(crate) async fn check(bytes: Vec<u8>) -> Result<Checked, Error> {
    let check = move || {
        let source = decode_text(&bytes);
        let (army, faults) = match scenario_file::check(&source) {
            Ok(Sound::Army(army)) => (Some(army), Vec::new()),
            Ok(_) => (None, Vec::new()),
            Err(Faults(faults)) => (None, faults),
        };
        let faults = faults.into_iter().map(|Fault { line, message }| wire::Fault {
            line: line as u32,
            message,
            path: Vec::new(),
        });
        Checked { faults: faults.collect(), source, army }
    };
    in_turn(check).await.map_err(|_| failed_on_a_file())
}

/// Which of a scenario's briefings someone may read.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reader {
    OfNone,
    Of(Side),
    OfAll,
}

/// Whether a file says something to one side alone.
pub(crate) fn has_briefings(scenario: &dyn Scenario) -> bool {
    Side::BOTH.into_iter().any(|side| scenario.briefing_of(side).is_some())
}

/// A scenario as the API gives it. A side with a briefing of its own is not told whether the enemy has one.
pub(crate) fn publish(scenario: &dyn Scenario, reader: Reader) -> wire::Scenario {
    let sides = Side::BOTH.into_iter().filter(|&side| [Reader::Of(side), Reader::OfAll].contains(&reader));
    let is_withheld = reader != Reader::OfAll && has_briefings(scenario);
    wire::Scenario {
        summary: scenario.summary().clone(),
        sheet: if reader == Reader::OfAll { scenario.sheet_with_spoilers() } else { scenario.sheet() },
        briefings: sides.filter_map(|side| Some(Briefing { side, text: scenario.briefing_of(side)?.into() })).collect(),
        source: if is_withheld { String::new() } else { scenario.source().into() },
        length: Some(scenario.length()),
        library: None,
    }
}
