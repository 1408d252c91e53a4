//! What an operator can graph. No label comes from a caller, or names a match, an account or an address.

use std::time::Duration;

use defilade_protocol::ErrorCode;
use hyper::StatusCode;
use metrics::{Counter, Gauge, counter, gauge, histogram};

/// `route` is a pattern, with no id filled in.
pub fn answered(route: &str, status: StatusCode) {
    counter!(description: "HTTP requests.", "defilade_requests_total", "route" => route.to_owned(), "status" => status.as_str().to_owned())
        .increment(1);
}

pub fn refused(code: ErrorCode) {
    let code = crate::to_json(&code).replace('"', "");
    counter!(description: "Errors, over HTTP and WebSocket.", "defilade_errors_total", "code" => code).increment(1);
}

pub fn committed(rows: usize, time: Duration) {
    counter!(description: "Changes to matches.", "defilade_rows_total").increment(rows as u64);
    histogram!(description: "Commits of those changes.", "defilade_commit_seconds").record(time);
}

pub fn database_failed() {
    database_failures().increment(1);
}

fn database_failures() -> Counter {
    counter!(description: "Queries that failed.", "defilade_database_failures_total")
}

pub fn notice(outcome: &'static str) {
    counter!(description: "Tries at mails and webhooks.", "defilade_notices_total", "outcome" => outcome).increment(1);
}

/// An alert on a rise would miss the first, if there were no zero before it.
pub fn start() {
    database_failures().increment(0);
    drop((Counted::socket(), Counted::live_match()));
    gauge!(description: "Always 1.", "defilade_build_info", "version" => env!("CARGO_PKG_VERSION")).set(1);
}

/// Counts as one until it is dropped.
pub struct Counted(Gauge);

impl Counted {
    pub fn socket() -> Self {
        Self::on(gauge!(description: "Open WebSockets.", "defilade_sockets"))
    }

    pub fn live_match() -> Self {
        Self::on(gauge!(description: "Matches in memory.", "defilade_live_matches"))
    }

    fn on(gauge: Gauge) -> Self {
        gauge.increment(1);
        Self(gauge)
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.decrement(1);
    }
}
