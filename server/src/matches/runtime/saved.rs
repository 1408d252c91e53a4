//! Saves a long match's state while it is idle, and loads it from that.

use std::sync::Arc;

use uuid::Uuid;

use super::{Matches, block_if};
use crate::matches::Match;
use crate::store::StoreError;

/// Fewer rows than this are as quick to fold as a saved state is to read.
pub(super) const ROWS_WORTH_SAVING: u32 = 32;

/// Tells builds apart, since they may fold the same rows into other states. Copies of one program on several nodes agree.
pub(super) fn this_build() -> String {
    let program = std::env::current_exe().and_then(std::fs::metadata);
    program.map_or_else(|_| Uuid::new_v4().to_string(), |file| format!("{} {}", env!("CARGO_PKG_VERSION"), file.len()))
}

impl Matches {
    /// It is done off the match's task, or a player's delay would tell him how many rows his enemy's drafts had made.
    pub(super) fn save(self: &Arc<Self>, game: Match) {
        let (matches, id, head) = (Arc::clone(self), game.terms.id, game.head);
        self.tasks.running.spawn(async move {
            let state = block_if(game.terms.scenario.is_large(), || game.into_saved());
            if let Err(why) = matches.store.save_state(id, head, &matches.build, &state).await {
                tracing::warn!(%id, %why, "a match's state was not saved, so it will load from its rows");
            }
        });
    }

    /// A match that has no rows yet, as it was last saved, unless that was after row `latest`.
    pub(super) async fn restore(&self, blank: &Match, latest: u32) -> Result<Option<Match>, StoreError> {
        let saved = self.store.saved_state(blank.terms.id, latest, &self.build).await?;
        Ok(saved.and_then(|state| block_if(blank.terms.scenario.is_large(), || blank.restored(&state)).ok()))
    }
}
