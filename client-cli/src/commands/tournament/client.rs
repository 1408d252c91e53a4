//! Finds the tournament that a command is about, and sends it requests with the right pass.

use anyhow::{Result, bail};
use defilade_protocol::tournaments::{
    self as wire, Stage, Tournament, TournamentOrder, TournamentReceipt, TournamentSubmission, TournamentSummary,
};
use reqwest::{Method, RequestBuilder};
use serde_json::Value;
use uuid::Uuid;

use crate::commands::Context;
use crate::draw::tournament as draw;
use crate::http::Server;
use crate::keyring::{Keyring, unix_time};
use crate::passes::Pass;
use crate::terminal;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Organiser,
    Player,
    /// Someone who is about to enter, and so does not mean a tournament that he has played in.
    Entrant,
    Any,
}

pub struct TournamentClient {
    pub server: Server,
    pub id: Uuid,
    pub token: Option<String>,
}

impl TournamentClient {
    pub fn request(&self, method: Method, route: &str) -> Result<RequestBuilder> {
        let request = self.server.request(method, &format!("tournaments/{}{route}", self.id))?;
        Ok(self.token.iter().fold(request, RequestBuilder::bearer_auth))
    }

    pub async fn get(&self, route: &str) -> Result<Value> {
        self.server.send(self.request(Method::GET, route)?).await
    }

    pub async fn view(&self) -> Result<Tournament> {
        terminal::read(self.get("").await?)
    }
}

/// Finds a player's number by the whole name, else by one word of it, else by any part.
pub fn player_called(view: &Tournament, typed: &str) -> Result<u32> {
    let wanted = typed.trim().to_lowercase();
    let those = |fits: fn(&str, &str) -> bool| {
        Vec::from_iter(view.players.iter().filter(|player| fits(&player.name.to_lowercase(), &wanted)))
    };
    let tries = [
        those(|name, wanted| name == wanted),
        those(|name, wanted| name.split(' ').any(|word| word == wanted)),
        those(|name, wanted| name.contains(wanted)),
    ];
    match tries.iter().find(|found| !found.is_empty()).map(Vec::as_slice) {
        Some([player]) => Ok(player.number),
        Some(several) => bail!(
            "{typed:?} could be {}.",
            Vec::from_iter(several.iter().map(|player| player.name.as_str())).join(" or ")
        ),
        None => bail!("No player is called {typed:?}. See `defilade tournament players`."),
    }
}

/// Keeps a pass that the server has given.
pub fn store_pass(server: &Server, json: &Value) -> Result<TournamentClient> {
    let wire::Pass { id, player, token, .. } = terminal::read(json.clone())?;
    let pass =
        Pass { server: server.clone(), id, is_desk: player.is_none(), token, taken_at: unix_time().as_millis() as u64 };
    Keyring::open()?.keep_pass(&pass)?;
    Ok(TournamentClient { server: pass.server, id, token: Some(pass.token) })
}

async fn listed(server: &Server, start: Option<&str>) -> Result<Uuid> {
    let mut all: Vec<TournamentSummary> = terminal::read(server.get("tournaments").await?)?;
    all.retain(|one| start.map_or(one.stage != Stage::Over, |start| one.id.to_string().starts_with(start)));
    match &all[..] {
        [one] => Ok(one.id),
        [] => bail!("{server} is running no such tournament. See `defilade tournament list`, or `defilade discover`."),
        _ => bail!("Say which tournament, with --tournament:\n{}", draw::list(&all)),
    }
}

impl Context {
    pub(super) async fn tournament_client(&self, which: Option<&str>, role: Role) -> Result<TournamentClient> {
        let link = which.and_then(|which| which.trim().split_once('#'));
        let start = link.map_or(which, |(_, page)| page.rsplit('/').next()).map(|start| start.trim().to_lowercase());
        let named_server = self.server.clone().or(link.and_then(|(address, _)| address.parse().ok()));
        let (keyring, is_named) = (Keyring::open()?, start.is_some());
        let mut passes = keyring.passes()?;
        passes.retain(|pass| match &start {
            Some(start) => pass.id.to_string().starts_with(start),
            None => named_server.as_ref().is_none_or(|server| *server == pass.server),
        });
        let fits =
            |pass: &&Pass| role == Role::Any || (role != Role::Entrant && pass.is_desk == (role == Role::Organiser));
        let pass = passes.iter().find(fits);
        let known = pass.or(passes.first().filter(|_| is_named));
        let server =
            named_server.or(known.map(|pass| pass.server.clone())).map_or_else(|| self.default_server(), Ok)?;
        let id = match known.map(|pass| pass.id).or(start.as_ref().and_then(|start| start.parse().ok())) {
            Some(id) => id,
            None => listed(&server, start.as_deref()).await?,
        };
        let token = pass.map(|pass| pass.token.clone()).or(keyring.login(&server)?.map(|login| login.token));
        Ok(TournamentClient { server, id, token })
    }

    pub(super) async fn send_order(&self, client: &TournamentClient, order: TournamentOrder) -> Result<()> {
        self.submit(client, client.request(Method::POST, "/orders")?.json(&TournamentSubmission::new(order))).await
    }

    /// Sends an order or a roster, and prints the receipt. Both are idempotent, so retries are safe.
    pub(super) async fn submit(&self, client: &TournamentClient, request: RequestBuilder) -> Result<()> {
        self.print(client.server.send_until_answered(request).await?, |receipt: TournamentReceipt| {
            draw::receipt(&receipt)
        })
    }
}
