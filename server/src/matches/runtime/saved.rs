//! Saves a long match's state while it is idle, and loads it from that.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::sync::{Arc, LazyLock};

use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::{Matches, block_if};
use crate::matches::Match;
use crate::store::StoreError;

/// Fewer rows than this are as quick to fold as a saved state is to read.
pub(super) const ROWS_WORTH_SAVING: u32 = 32;

/// Tells builds apart, since they may fold the same rows into other states. Copies of one program on several nodes agree.
pub(super) static THIS_BUILD: LazyLock<String> =
    LazyLock::new(|| digest_of_the_program().unwrap_or_else(|_| Uuid::new_v4().to_string()));

fn digest_of_the_program() -> io::Result<String> {
    let (mut program, mut digest) = (BufReader::new(File::open(std::env::current_exe()?)?), Sha256::new());
    while let piece @ [_, ..] = program.fill_buf()? {
        let length = piece.len();
        digest.update(piece);
        program.consume(length);
    }
    Ok(hex::encode(digest.finalize()))
}

impl Matches {
    /// It is done off the match's task, or a player's delay would tell him how many rows his enemy's drafts had made.
    pub(super) fn save(self: &Arc<Self>, game: Match) {
        let (matches, id, head) = (Arc::clone(self), game.terms.id, game.head);
        self.tasks.running.spawn(async move {
            let state = block_if(game.terms.scenario.is_large(), || game.into_saved());
            if let Err(why) = matches.store.save_state(id, head, &THIS_BUILD, &state).await {
                tracing::warn!(%id, %why, "a match's state was not saved, so it will load from its rows");
            }
        });
    }

    /// A match that has no rows yet, as it was last saved, unless that was after row `latest`.
    pub(super) async fn restore(&self, blank: &Match, latest: u32) -> Result<Option<Match>, StoreError> {
        // To fold the rows while the digest is not ready would tell, by its delay, how many the enemy's drafts had made.
        let build = block_if(LazyLock::get(&THIS_BUILD).is_none(), || LazyLock::force(&THIS_BUILD));
        let saved = self.store.saved_state(blank.terms.id, latest, build).await?;
        Ok(saved.and_then(|state| block_if(blank.terms.scenario.is_large(), || blank.restored(&state)).ok()))
    }
}
