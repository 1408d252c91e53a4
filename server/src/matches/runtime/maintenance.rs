//! What the server does for its matches unasked: it rings their alarms, and removes those that are not wanted.

use std::sync::Arc;

use defilade_protocol::{Error, ErrorCode};
use uuid::Uuid;

use super::Matches;
use crate::matches::Key;
use crate::outbox::Item;
use crate::store::{REMOVED, Store, StoreError};
use crate::time::{HOUR, SECOND};

/// An alarm that a node has taken, and then died, rings again after this.
const ALARM_LEASE: u64 = 15 * SECOND;
/// A match that cannot be loaded is left alone for this long, unless a player asks for it.
const DAMAGED_PAUSE: u64 = HOUR;

impl Matches {
    /// Has each match whose alarm is due do what it has to. It waits for none of them.
    pub async fn ring_alarms(self: &Arc<Self>) -> Result<(), StoreError> {
        let now = self.time.now().play;
        for id in self.store.ring_alarms(now, now + ALARM_LEASE).await? {
            let matches = Arc::clone(self);
            self.tasks.running.spawn(async move {
                if matches.catch_up(id).await.is_err_and(|why| why.code == ErrorCode::Internal) {
                    let _ = matches.store.postpone_alarm(id, now + DAMAGED_PAUSE).await;
                }
            });
        }
        Ok(())
    }

    pub async fn remove_unjoined(&self) -> Result<(), StoreError> {
        for id in self.store.remove_unjoined(self.time.now().play).await? {
            tracing::info!(%id, "a match that no one joined was removed");
            self.forget(id);
        }
        Ok(())
    }

    /// Removes a match for one of its players.
    pub async fn remove(self: &Arc<Self>, id: Uuid, key: Option<Key>) -> Result<(), Error> {
        // A stranger is refused from a snapshot, so that he cannot queue work for the match.
        self.summary(id, key.clone()).await?;
        self.visit(id, move |game| Ok(((), game.prepare_removal(key.as_ref())?))).await?;
        remove_match(&self.store, id).await?;
        self.forget(id);
        Ok(())
    }

    /// Has every node drop its copy of a match that has been removed, and close its sockets.
    pub fn forget(&self, id: Uuid) {
        self.wake(id, REMOVED);
        self.store.announce_removal(id);
    }
}

/// Removes a match, and says whether there was such a match.
pub async fn remove_match(store: &Store, id: Uuid) -> Result<bool, StoreError> {
    store.remove_match(id, &Item::Removed.post(id)).await
}
