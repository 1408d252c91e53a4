//! What a running server does in the background, once a second.

use std::sync::Arc;

use futures_util::TryFutureExt;

use crate::app::App;
use crate::auth::names::Likeness;
use crate::matches::convert_released_matches;
use crate::store::StoreError;
use crate::tasks::Tasks;
use crate::time::DAY;

impl App {
    /// Starts every job. Play time is not known before the first beat, so nothing may be served until this returns.
    pub async fn start_jobs(self: &Arc<Self>) {
        while let Err(why) = self.upgrade().and_then(|()| self.time.beat(&self.store)).await {
            tracing::error!(%why, "the database failed");
            self.time.rest().await;
        }
        // Each has a task of its own, or a slow webhook would hold the mail up, and that the clocks.
        self.repeat(|app| async move { app.time.beat(&app.store).await });
        self.repeat(|app| async move { app.matches.ring_alarms().await });
        self.repeat(|app| async move { app.matches.remove_unjoined().await });
        self.repeat(|app| async move { app.tournaments.attend().await });
        self.repeat(|app| async move { app.empty_outbox(false).await });
        self.repeat(|app| async move { app.empty_outbox(true).await });
        self.repeat(|app| async move { app.store.forget_openings(app.time.now().wall.saturating_sub(DAY)).await });
        if self.store.is_shared() {
            let (matches, Tasks { running, stopping }) = (Arc::clone(&self.matches), self.matches.tasks.clone());
            running.spawn(stopping.run_until_cancelled_owned(matches.relay()));
        }
    }

    /// Does the part of a migration that SQL cannot. It finds nothing to do after its first whole run.
    async fn upgrade(&self) -> Result<(), StoreError> {
        self.store.fill_in_likenesses(|name| Likeness::of(name).0).await?;
        convert_released_matches(&self.store).await
    }

    fn repeat<Round>(self: &Arc<Self>, job: fn(Arc<Self>) -> Round)
    where
        Round: Future<Output = Result<(), StoreError>> + Send + 'static,
    {
        let (app, Tasks { running, stopping }) = (Arc::clone(self), self.matches.tasks.clone());
        running.spawn(async move {
            let mut was_failing = false;
            while stopping.run_until_cancelled(app.time.rest()).await.is_some() {
                // It is let finish, or a mail that had gone would be sent again after a restart.
                let failure = job(Arc::clone(&app)).await.err();
                if let Some(why) = failure.as_ref().filter(|_| !was_failing) {
                    tracing::error!(%why, "the database failed");
                }
                was_failing = failure.is_some();
            }
        });
    }
}
