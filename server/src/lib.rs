//! The Defilade server. **Internal: this crate has no stable API.** Programs use the HTTP API, or `defilade-protocol`.
//!
//! It knows no game, and sees each only through the traits of `defilade-rules`.

mod api;
pub mod catalogue;
pub mod commands;
pub mod matches;
pub mod public_url;
mod secrets;
pub mod store;

use std::sync::Arc;

use defilade_rules::dice::Dice;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::catalogue::Catalogue;
use crate::matches::{House, Matches};
use crate::public_url::PublicUrl;
use crate::store::Store;

pub struct Server {
    pub store: Store,
    pub catalogue: Catalogue,
    pub public_url: PublicUrl,
    /// For tests and benchmarks, in place of every match's fair dice. No flag, route or variable sets this.
    pub loaded_dice: Option<Arc<dyn Dice>>,
}

impl Server {
    /// Serves until `stop` is ready, and then waits for every task and closes the store.
    pub async fn run(self, listener: TcpListener, stop: impl Future<Output = ()>) {
        let tasks = Tasks::default();
        let house = House { public_url: self.public_url, loaded_dice: self.loaded_dice };
        let matches = Matches::new(self.store.clone(), self.catalogue, house, tasks.clone());
        tokio::select! {
            () = api::accept(listener, api::router(matches), &tasks) => {}
            () = stop => {}
        }
        tasks.stopping.cancel();
        tasks.running.close();
        tasks.running.wait().await;
        self.store.close().await;
    }
}

/// Every task that the server has started, and the signal for them to finish.
#[derive(Clone, Default)]
struct Tasks {
    running: TaskTracker,
    stopping: CancellationToken,
}
