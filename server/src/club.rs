//! All that a running server has, and the chores that it does on its own.

use std::sync::Arc;

use crate::accounts::Passwords;
use crate::limits::{Limits, Proxies, Tally};
use crate::matches::{House, Matches};
use crate::notices::{Mailer, Webhooks};
use crate::public_url::PublicUrl;
use crate::store::{Store, StoreError};
use crate::time::{DAY, Time};
use crate::tournaments::Hall;
use crate::{Server, Tasks};

pub(crate) struct Club {
    pub store: Store,
    pub time: Arc<Time>,
    pub matches: Arc<Matches>,
    pub hall: Arc<Hall>,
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

impl Club {
    pub fn new(server: Server, tasks: Tasks) -> Arc<Self> {
        let Server { store, catalogue, public_url, mailer, time, loaded_dice, quotas, .. } = server;
        let house = House { public_url: public_url.clone(), loaded_dice };
        let matches = Matches::new(store.clone(), catalogue, house, Arc::clone(&time), quotas, tasks);
        Arc::new(Self {
            hall: Arc::new(Hall::new(Arc::clone(&matches), public_url.clone())),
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
    pub async fn start_keeping_time(self: &Arc<Self>) {
        while let Err(why) = self.time.beat(&self.store).await {
            tracing::error!(%why, "the database failed");
            self.time.rest().await;
        }
        // Each has a task of its own, or a slow webhook would hold the mail up, and that the clocks.
        self.keep_doing(|club| async move { club.time.beat(&club.store).await });
        self.keep_doing(|club| async move { club.matches.ring_alarms().await });
        self.keep_doing(|club| async move { club.matches.remove_unjoined().await });
        self.keep_doing(|club| async move { club.hall.attend().await });
        self.keep_doing(|club| async move { club.empty_outbox(false).await });
        self.keep_doing(|club| async move { club.empty_outbox(true).await });
        self.keep_doing(
            |club| async move { club.store.forget_openings(club.time.now().wall.saturating_sub(DAY)).await },
        );
        if self.store.is_shared() {
            let (matches, Tasks { running, stopping }) = (Arc::clone(&self.matches), self.matches.tasks.clone());
            running.spawn(stopping.run_until_cancelled_owned(matches.relay()));
        }
    }

    fn keep_doing<Chore>(self: &Arc<Self>, chore: fn(Arc<Self>) -> Chore)
    where
        Chore: Future<Output = Result<(), StoreError>> + Send + 'static,
    {
        let (club, Tasks { running, stopping }) = (Arc::clone(self), self.matches.tasks.clone());
        running.spawn(async move {
            let mut was_failing = false;
            while stopping.run_until_cancelled(club.time.rest()).await.is_some() {
                // It is let finish, or a mail that had gone would be sent again after a restart.
                let failure = chore(Arc::clone(&club)).await.err();
                if let Some(why) = failure.as_ref().filter(|_| !was_failing) {
                    tracing::error!(%why, "the database failed");
                }
                was_failing = failure.is_some();
            }
        });
    }
}
