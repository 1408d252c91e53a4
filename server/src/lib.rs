//! The Defilade server. **Internal: this crate has no stable API.** Programs use the HTTP API, or `defilade-protocol`.
//!
//! It knows no game, and sees each only through the traits of `defilade-rules`.

pub mod accounts;
mod api;
mod app;
pub mod catalogue;
pub mod commands;
pub mod keys;
mod lan;
pub mod limits;
mod lobby;
pub mod matches;
mod meters;
pub mod notices;
pub mod public_url;
mod secrets;
pub mod store;
mod text;
pub mod time;
pub mod tournaments;

use std::sync::Arc;
use std::time::Duration;

use defilade_rules::dice::Dice;
use tokio::net::TcpListener;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use crate::api::read_frame;
use crate::app::App;
use crate::catalogue::Catalogue;
use crate::limits::{Proxies, Quotas};
use crate::notices::{Mailer, WebhookOrigins};
use crate::public_url::PublicUrl;
use crate::store::Store;
pub use crate::text::decode_text;
use crate::time::Time;

/// How long work under way may take once the server is stopping. Nothing is acknowledged before it is durable, so
/// whatever takes longer can be dropped.
const TIME_TO_FINISH: Duration = Duration::from_secs(3);
const TIME_TO_CLOSE: Duration = Duration::from_secs(1);

/// A request makes hundreds of small allocations, and frees many of them on another thread.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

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
        let app = App::new(self, tasks.clone());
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
}

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("what the server writes has only string keys")
}

/// Every task that the server has started, and the signal for them to finish.
#[derive(Clone, Default)]
struct Tasks {
    running: TaskTracker,
    stopping: CancellationToken,
}
