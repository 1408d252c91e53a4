//! All that a running server has, and the chores that it does on its own.

use std::sync::Arc;

use crate::accounts::Passwords;
use crate::limits::{Limits, Proxies, Tally};
use crate::matches::{MatchConfig, Matches};
use crate::notices::{Mailer, Webhooks};
use crate::public_url::PublicUrl;
use crate::store::{Store, StoreError};
use crate::time::{DAY, Time};
use crate::tournaments::TournamentService;
use crate::{Server, Tasks};

pub(crate) struct App {
    pub store: Store,
    pub time: Arc<Time>,
    pub matches: Arc<Matches>,
    pub tournaments: Arc<TournamentService>,
    pub public_url: PublicUrl,
    pub mailer: Option<Mailer>,
    pub webhooks: Webhooks,
    pub passwords: Passwords,
    pub limits: Limits,
    pub proxies: Proxies,
    pub connections: Arc<Tally>,
    pub sockets: Arc<Tally>,
    pub waiting: Arc<Tally>,
    pub registration_is_open: bool,
}

impl App {
    pub fn new(server: Server, tasks: Tasks) -> Arc<Self> {
        let Server { store, catalogue, public_url, mailer, time, loaded_dice, quotas, .. } = server;
        let config = MatchConfig { public_url: public_url.clone(), loaded_dice };
        let matches = Matches::new(store.clone(), catalogue, config, Arc::clone(&time), quotas, tasks);
        Arc::new(Self {
            tournaments: Arc::new(TournamentService::new(Arc::clone(&matches), public_url.clone())),
            matches,
            store,
            time,
            public_url,
            mailer,
            webhooks: Webhooks::new(server.webhook_origins),
            passwords: Passwords::default(),
            limits: Limits::new(server.limits_rates),
            proxies: server.proxies,
            connections: Tally::new("connections from your network", quotas.connections),
            sockets: Tally::new("sockets open from your network", quotas.sockets_from_an_address),
            waiting: Tally::new("requests of yours waiting for this match", quotas.waiting),
            registration_is_open: server.registration_is_open,
        })
    }

    /// Play time is not known before the first beat, so nothing may be served until this returns.
    pub async fn start_jobs(self: &Arc<Self>) {
        while let Err(why) = self.time.beat(&self.store).await {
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

    fn repeat<DueAction>(self: &Arc<Self>, chore: fn(Arc<Self>) -> DueAction)
    where
        DueAction: Future<Output = Result<(), StoreError>> + Send + 'static,
    {
        let (app, Tasks { running, stopping }) = (Arc::clone(self), self.matches.tasks.clone());
        running.spawn(async move {
            let mut was_failing = false;
            while stopping.run_until_cancelled(app.time.rest()).await.is_some() {
                // It is let finish, or a mail that had gone would be sent again after a restart.
                let failure = chore(Arc::clone(&app)).await.err();
                if let Some(why) = failure.as_ref().filter(|_| !was_failing) {
                    tracing::error!(%why, "the database failed");
                }
                was_failing = failure.is_some();
            }
        });
    }
}
