//! The tasks that a server has started.

use std::time::Duration;

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

/// How long work under way may take once the server is stopping. Nothing is acknowledged before it is durable, so
/// whatever takes longer can be dropped.
pub(crate) const TIME_TO_FINISH: Duration = Duration::from_secs(3);

/// Every task that the server has started, and the signal for them to finish.
#[derive(Clone, Default)]
pub(crate) struct Tasks {
    pub running: TaskTracker,
    pub stopping: CancellationToken,
}
