//! The limit of this machine: our store and our socket library, with a game that does nothing. Each request is
//! committed as a row, and then both players are told.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use defilade_server::catalogue::Catalogue;
use defilade_server::store::{Appended, Store, StoredRow, StoredTerms};
use futures_util::{SinkExt, StreamExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Mutex;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, accept_async_with_config};
use uuid::Uuid;

pub const NEWS: &str = r#"{"type":"patch","entries":[],"patch":[]}"#;
pub const DONE: &str = r#"{"id":1,"type":"done"}"#;

type Socket = WebSocketStream<TcpStream>;

struct Server {
    store: Store,
    terms: StoredTerms,
    /// The first socket of each match, until the second comes.
    waiting: Mutex<HashMap<Uuid, Socket>>,
}

pub async fn serve(store: Store, listener: TcpListener) -> Result<()> {
    let scenario = Catalogue::built_in().find("the-farm")?.resolved().clone();
    let (scenario_id, optional_rules, seed, created_at, origin) = Default::default();
    let terms = StoredTerms { scenario_id, scenario, optional_rules, seed, created_at, origin };
    let server = Arc::new(Server { store, terms, waiting: Mutex::default() });
    loop {
        tokio::spawn(Arc::clone(&server).seat(listener.accept().await?.0));
    }
}

fn row(body: &str) -> StoredRow {
    StoredRow { body: body.into(), secret_of: None, effects: Vec::new() }
}

impl Server {
    async fn seat(self: Arc<Self>, stream: TcpStream) -> Result<()> {
        stream.set_nodelay(true)?;
        let mut own = accept_async_with_config(stream, Some(WebSocketConfig::default().read_buffer_size(1024))).await?;
        let id: Uuid = own.next().await.context("it named no match")??.to_text()?.parse()?;
        let mut waiting = self.waiting.lock().await;
        let Some(other) = waiting.remove(&id) else {
            waiting.insert(id, own);
            return Ok(());
        };
        drop(waiting);
        self.play(id, [own, other]).await
    }

    async fn play(&self, id: Uuid, [mut one, mut other]: [Socket; 2]) -> Result<()> {
        self.store.create(id, &self.terms, &row("{}")).await?;
        tokio::try_join!(one.send(NEWS.into()), other.send(NEWS.into()))?;
        for number in 2.. {
            let (request, mover, opponent) = tokio::select! {
                request = one.next() => (request, &mut one, &mut other),
                request = other.next() => (request, &mut other, &mut one),
            };
            let request = request.context("a player has gone")??;
            ensure!(self.store.append(id, number, row(request.to_text()?)).await? == Appended::Durably);
            opponent.send(NEWS.into()).await?;
            mover.feed(NEWS.into()).await?;
            mover.send(DONE.into()).await?;
        }
        Ok(())
    }
}
