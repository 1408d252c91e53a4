//! The tournaments that this user organises or plays in.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::http::Server;
use crate::keyring::{self, Keyring};

/// A stored pass. A field that has been released must always read. It holds the token, so it has no `Debug`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Pass {
    pub server: Server,
    pub id: Uuid,
    /// Whether this is the organiser's pass, and not a player's.
    pub is_desk: bool,
    pub token: String,
    /// When the pass was received, in Unix milliseconds.
    pub taken_at: u64,
}

impl Keyring {
    pub fn keep_pass(&self, pass: &Pass) -> Result<()> {
        let name = format!("{}-{}.pass", pass.id, if pass.is_desk { "desk" } else { "player" });
        keyring::write(&self.folder.join(name), pass)
    }

    /// All stored passes, newest first.
    pub fn passes(&self) -> Result<Vec<Pass>> {
        let mut passes: Vec<Pass> = self.read_all("pass")?;
        passes.sort_by_key(|pass| std::cmp::Reverse(pass.taken_at));
        Ok(passes)
    }
}
