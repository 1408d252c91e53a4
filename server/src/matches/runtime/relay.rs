//! Brings a node's sockets the rows that other nodes have stored. No answer depends on this: it only saves waiting.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;
use uuid::Uuid;

use super::{Live, Matches};
use crate::store::StoreError;

/// News is lost if its node dies just after the commit, or while this one is not listening.
const POLL_EVERY: Duration = Duration::from_secs(3);
const RETRY_AFTER: Duration = Duration::from_millis(500);

impl Live {
    fn head(&self) -> u32 {
        self.published.edition().map_or(0, |edition| edition.head)
    }
}

impl Matches {
    /// Wakes matches for other nodes' rows, and never returns. The beat is what logs a database that is down.
    pub async fn relay(self: Arc<Self>) {
        let listen = async {
            loop {
                let _ = self.store.listen(|id, head| self.wake(id, head)).await;
                sleep(RETRY_AFTER).await;
            }
        };
        let poll = async {
            loop {
                sleep(POLL_EVERY).await;
                let _ = self.poll().await;
            }
        };
        tokio::join!(listen, poll);
    }

    async fn poll(&self) -> Result<(), StoreError> {
        let heads = Vec::from_iter(self.live().iter().map(|(&id, live)| (id, live.head())));
        self.store.later_heads(&heads).await?.into_iter().for_each(|(id, head)| self.wake(id, head));
        Ok(())
    }

    pub(super) fn wake(&self, id: Uuid, head: u32) {
        if let Some(live) = self.live().get(&id).filter(|live| live.head() < head) {
            let _ = live.jobs.send((self.time.now(), Box::new(move |task| Box::pin(task.catch_up_to(head)))));
        }
    }
}
