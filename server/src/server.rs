//! Puts a server together from its settings, runs it, and stops it.

use std::sync::Arc;
use std::time::Duration;

use defilade_rules::dice::Dice;
use tokio::net::TcpListener;
use tokio::time::timeout;

use crate::api;
use crate::app::App;
use crate::auth::passwords::Passwords;
use crate::catalogue::Catalogue;
use crate::delivery::{Mailer, WebhookOrigins, Webhooks};
use crate::limits::{Limits, Proxies, Quotas, Tally};
use crate::matches::{MatchConfig, Matches};
use crate::public_url::PublicUrl;
use crate::store::Store;
use crate::tasks::{TIME_TO_FINISH, Tasks};
use crate::time::Time;
use crate::tournaments::TournamentService;

const TIME_TO_CLOSE: Duration = Duration::from_secs(1);

/// A server's settings, before it runs.
pub struct Server {
    pub store: Store,
    pub catalogue: Catalogue,
    pub public_url: PublicUrl,
    pub mailer: Option<Mailer>,
    pub webhook_origins: WebhookOrigins,
    pub registration_is_open: bool,
    pub limits_rates: bool,
    pub quotas: Quotas,
    pub proxies: Proxies,
    pub time: Arc<Time>,
    /// For tests and benchmarks, in place of every match's fair dice. Secrets are then drawn with a luck of 0, so
    /// that a match can be played again. No flag, route or variable sets this.
    pub loaded_dice: Option<Arc<dyn Dice>>,
}

impl Server {
    /// A server with the settings that it has with no flag.
    pub fn new(store: Store, public_url: PublicUrl) -> Self {
        Self {
            store,
            catalogue: Catalogue::built_in(),
            public_url,
            mailer: None,
            webhook_origins: WebhookOrigins::default(),
            registration_is_open: true,
            limits_rates: true,
            quotas: Quotas::USUAL,
            proxies: Proxies::default(),
            time: Arc::default(),
            loaded_dice: None,
        }
    }

    /// Serves until `stop` is ready, and then gives its tasks a few seconds and closes the store.
    pub async fn run(self, listener: TcpListener, stop: impl Future<Output = ()>) {
        let (store, tasks) = (self.store.clone(), Tasks::default());
        let app = self.into_app(tasks.clone());
        let serve = async {
            app.start_jobs().await;
            api::accept(listener, app).await;
        };
        tokio::select! {
            () = serve => {}
            () = stop => {}
        }
        tasks.stopping.cancel();
        tasks.running.close();
        if timeout(TIME_TO_FINISH, tasks.running.wait()).await.is_err() {
            tracing::warn!("some work was still under way, and has been dropped");
        }
        let _ = timeout(TIME_TO_CLOSE, store.close()).await;
    }

    fn into_app(self, tasks: Tasks) -> Arc<App> {
        let Self { store, catalogue, public_url, mailer, time, loaded_dice, quotas, .. } = self;
        let config = MatchConfig { public_url: public_url.clone(), loaded_dice };
        let matches = Matches::new(store.clone(), catalogue, config, Arc::clone(&time), quotas, tasks);
        Arc::new(App {
            tournaments: Arc::new(TournamentService::new(Arc::clone(&matches), public_url.clone())),
            matches,
            store,
            time,
            public_url,
            mailer,
            webhooks: Webhooks::new(self.webhook_origins),
            passwords: Passwords::default(),
            limits: Limits::new(self.limits_rates),
            proxies: self.proxies,
            connections: Tally::new("connections from your network", quotas.connections),
            sockets: Tally::new("sockets open from your network", quotas.sockets_from_an_address),
            waiting: Tally::new("requests of yours waiting for this match", quotas.waiting),
            registration_is_open: self.registration_is_open,
        })
    }
}
