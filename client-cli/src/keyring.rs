//! The seats that this user holds. Each is a file of its own, so two terminals never write the same one.

use std::collections::BTreeMap;
use std::fs::{self, DirBuilder, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, bail, ensure};
use defilade_protocol::{Record, Side};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::http::Server;
use crate::place::Place;
use crate::terminal;

/// A stored seat. A field that has been released must always read. It holds the token, so it has no `Debug`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Seat {
    pub server: Server,
    pub id: Uuid,
    pub role: Side,
    /// Present for a teammate and for the umpire, whose `role` means nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<String>,
    pub side: String,
    pub token: String,
    /// The dice commitment from when this seat was taken, to check the final record against.
    pub commitment: String,
    /// This seat's contribution to the dice. Absent on a second device, whose nonce is not used.
    pub nonce: Option<String>,
    /// When the seat was taken, in Unix milliseconds.
    pub taken_at: u64,
    /// Whether the account that is logged in holds it too, though this token is the seat's own.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_attached: bool,
    /// The player's private notes, by place.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub notes: BTreeMap<Place, String>,
}

impl Seat {
    /// What tells it from the match's other seats. A server's words must not lead out of the folder that it names a file in.
    pub fn name(&self) -> &str {
        let is_plain = |name: &&str| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
        self.seat.as_deref().filter(is_plain).unwrap_or(self.role.as_str())
    }

    /// What picks it with `--side`.
    pub fn label(&self) -> &str {
        self.seat.as_deref().unwrap_or(&self.side)
    }

    pub fn is_the_umpires(&self) -> bool {
        self.name() == "umpire"
    }

    /// Enough of the match's id to name it by.
    pub fn short_id(&self) -> String {
        self.id.to_string()[..8].into()
    }

    /// Checks a record against the stored commitment and nonce. Alone, a record only proves itself consistent.
    pub fn check_commitment(&self, record: &Record) -> Result<()> {
        let nonce = record.disclosure.as_ref().map(|disclosure| &disclosure.nonces[self.role]);
        let same_nonce = nonce.zip(self.nonce.as_ref()).is_none_or(|(used, sent)| used == sent);
        ensure!(
            record.commitment == self.commitment && same_nonce,
            "This record's dice are not those that were promised when you sat down. Do not trust them."
        );
        Ok(())
    }

    /// The arguments that pick this seat.
    pub fn arguments(&self) -> String {
        let is_one_word = self.side.chars().all(char::is_alphanumeric);
        format!(
            "{} --side {}",
            self.short_id(),
            if is_one_word && self.seat.is_none() { &self.side } else { self.name() }
        )
    }
}

pub fn unix_time() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

fn read<T: DeserializeOwned>(path: &Path) -> Result<T> {
    terminal::read(serde_json::from_str(fs::read_to_string(path)?.trim_start_matches('\u{feff}'))?)
}

/// Replaces a file atomically with JSON that only its owner can read.
pub fn write(path: &Path, secret: &impl Serialize) -> Result<()> {
    let write = || -> io::Result<()> {
        // A temporary file is made readable by its owner alone.
        let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
        file.write_all(&serde_json::to_vec_pretty(secret)?)?;
        file.as_file().sync_all()?;
        file.persist(path)?;
        Ok(())
    };
    write().with_context(|| format!("{} could not be written", path.display()))
}

pub struct Keyring {
    pub folder: PathBuf,
}

impl Keyring {
    /// Makes the folder at once, so that a seat is never taken with nowhere to keep its token.
    pub fn open() -> Result<Self> {
        let usual =
            || directories::ProjectDirs::from("", "", "defilade").map(|folders| folders.config_dir().to_owned());
        let config = std::env::var_os("DEFILADE_CONFIG").map(PathBuf::from).or_else(usual);
        let folder = config.context("There is no home folder to keep seats in. Set DEFILADE_CONFIG")?.join("seats");
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        let made = builder.recursive(true).create(&folder).and_then(|()| tempfile::tempfile_in(&folder));
        made.with_context(|| format!("Seats cannot be kept in {}", folder.display()))?;
        Ok(Self { folder })
    }

    fn path(&self, seat: &Seat, extension: &str) -> PathBuf {
        self.folder.join(format!("{}-{}.{extension}", seat.id, seat.name()))
    }

    pub fn keep(&self, seat: &Seat) -> Result<()> {
        write(&self.path(seat, "json"), seat)
    }

    /// Saves a note, and returns all the seat's notes. It rereads the file, which another window may have changed.
    pub fn note(&self, seat: &Seat, place: Place, words: &str) -> Result<BTreeMap<Place, String>> {
        let mut stored: Seat = read(&self.path(seat, "json")).context("The seat's file could not be read")?;
        stored.notes.insert(place, terminal::sanitize(words));
        stored.notes.retain(|_, note| !note.is_empty());
        self.keep(&stored).map(|()| stored.notes)
    }

    pub fn forget(&self, seat: &Seat) -> Result<()> {
        let _ = fs::remove_file(self.path(seat, "open"));
        fs::remove_file(self.path(seat, "json")).context("The seat's file could not be removed")
    }

    /// Reads every file with this extension. A damaged file is reported and skipped.
    pub fn read_all<T: DeserializeOwned>(&self, extension: &str) -> Result<Vec<T>> {
        let mut all = Vec::new();
        for entry in fs::read_dir(&self.folder)? {
            let path = entry?.path();
            if path.extension().is_some_and(|own| own == extension) {
                match read(&path) {
                    Ok(one) => all.push(one),
                    Err(_) => eprintln!("{} is damaged, and was passed over.", path.display()),
                }
            }
        }
        Ok(all)
    }

    /// All stored seats, newest first.
    pub fn seats(&self) -> Result<Vec<Seat>> {
        let mut seats: Vec<Seat> = self.read_all("json")?;
        seats.sort_by_key(|seat| std::cmp::Reverse(seat.taken_at));
        Ok(seats)
    }

    /// This user's seats in the match whose id begins so, or else in his newest. The attacker's comes first.
    pub fn seats_in(&self, id: Option<&str>, server: Option<&Server>) -> Result<Vec<Seat>> {
        let mut seats = self.seats()?;
        match id.map(|id| id.trim().to_lowercase()) {
            Some(id) => seats.retain(|seat| seat.id.to_string().starts_with(&id)),
            None => seats.retain(|seat| server.is_none_or(|server| *server == seat.server)),
        }
        let Some(newest) = seats.first().map(|seat| seat.id) else {
            bail!("You hold no seat in such a match. See `defilade list`, or start one with `defilade new`.");
        };
        if id.is_some() && seats.iter().any(|seat| seat.id != newest) {
            bail!("More than one of your matches has an id that begins so. Give more of it.");
        }
        seats.retain(|seat| seat.id == newest);
        seats.sort_by_key(|seat| seat.name().to_owned());
        Ok(seats)
    }

    /// Marks a seat as being played for as long as the file is held. Any number of windows may hold it.
    pub fn lock_seat(&self, seat: &Seat) -> Option<File> {
        File::create(self.path(seat, "open")).ok().filter(|file| file.try_lock_shared().is_ok())
    }

    pub fn is_being_played(&self, seat: &Seat) -> bool {
        File::open(self.path(seat, "open"))
            .is_ok_and(|file| matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock)))
    }
}
