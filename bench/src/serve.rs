//! Our side: the real server's library, with the scripts' dice and no rate limits.

use std::sync::Arc;

use anyhow::Result;
use defilade_server::Server;
use defilade_server::limits::Quotas;
use defilade_server::public_url::PublicUrl;
use defilade_server::store::Store;
use tokio::net::TcpListener;

use crate::{bare, script};

/// Runs the server until standard input closes.
#[tokio::main]
pub async fn run(database: &str, is_bare: bool) -> Result<()> {
    let (store, listener) = (Store::open(database).await?, TcpListener::bind("127.0.0.1:0").await?);
    let address = listener.local_addr()?;
    println!("listening on {address}");
    let stdin_closed = tokio::task::spawn_blocking(|| std::io::stdin().lines().count());
    if is_bare {
        return tokio::select! { failed = bare::serve(store, listener) => failed, _ = stdin_closed => Ok(()) };
    }
    let server = Server {
        loaded_dice: Some(Arc::new(script::dice())),
        limits_rates: false,
        quotas: Quotas::WITH_NO_RATE_LIMITS,
        ..Server::new(store, PublicUrl::of_listener(address))
    };
    server.run(listener, async { drop(stdin_closed.await) }).await;
    Ok(())
}
