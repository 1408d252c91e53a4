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
    /// Or else it is a player's.
    pub is_desk: bool,
    pub token: String,
    /// In milliseconds since 1970.
    pub taken_at: u64,
}

impl Keyring {
    pub fn keep_pass(&self, pass: &Pass) -> Result<()> {
        let name = format!("{}-{}.pass", pass.id, if pass.is_desk { "desk" } else { "player" });
        keyring::write(&self.folder.join(name), pass)
    }

    /// Newest first.
    pub fn passes(&self) -> Result<Vec<Pass>> {
        let mut passes: Vec<Pass> = self.read_all("pass")?;
        passes.sort_by_key(|pass| std::cmp::Reverse(pass.taken_at));
        Ok(passes)
    }
}
