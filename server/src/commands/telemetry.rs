//! What an operator sees of a running server: its log and its metrics.

use std::io::{self, IsTerminal};
use std::time::Duration;

use anyhow::Result;
use axum::Router;
use axum::routing::get;
use metrics_exporter_prometheus::PrometheusBuilder;
use tokio::net::TcpListener;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

use crate::meters;

const SECONDS: [f64; 9] = [0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0];

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum LogFormat {
    Text,
    /// One object a line
    Json,
}

pub fn start_logging(format: LogFormat) {
    // Libraries stay at warnings, and no setting raises them: below that they log frames, and so tokens.
    let levels = Targets::new().with_default(LevelFilter::WARN).with_target("defilade_server", LevelFilter::INFO);
    // A log that is on a full disk must not stop the server.
    let log = tracing_subscriber::fmt::layer().with_writer(io::stderr).with_target(false).log_internal_errors(false);
    let log = match format {
        LogFormat::Text => log.with_ansi(io::stderr().is_terminal()).boxed(),
        LogFormat::Json => log.json().flatten_event(true).boxed(),
    };
    tracing_subscriber::registry().with(log).with(levels).init();
    // A panic's own words could quote a unit that is hidden.
    std::panic::set_hook(Box::new(|panic| tracing::error!(at = panic.location().map(ToString::to_string), "a panic")));
}

/// On a port of their own, since a count of rows would tell a player on a quiet server how much his opponent drafts.
pub fn serve_metrics(listener: TcpListener) -> Result<()> {
    let handle = PrometheusBuilder::new().set_buckets(&SECONDS)?.install_recorder()?;
    tracing::info!("metrics are at http://{}/metrics", listener.local_addr()?);
    meters::start();
    let keeper = handle.clone();
    tokio::spawn(async move {
        loop {
            // Samples pile up until this folds them into their buckets.
            tokio::time::sleep(Duration::from_secs(5)).await;
            keeper.run_upkeep();
        }
    });
    let page = async move || ([("content-type", "text/plain; version=0.0.4")], handle.render());
    #[expect(clippy::disallowed_methods, reason = "it is on an address of its own")]
    tokio::spawn(axum::serve(listener, Router::new().route("/metrics", get(page))).into_future());
    Ok(())
}
