//! Tournament commands for a player.

use std::time::Duration;

use anyhow::{Result, ensure};
use defilade_protocol::Error;
use defilade_protocol::tournaments::{Entrance, Participation, PassLink, Stage, TournamentOrder as Order};
use serde_json::{Value, json};
use uuid::Uuid;

use super::client::{Role, TournamentClient, player_called, store_pass};
use crate::commands::Context;
use crate::commands::lobby::{device, nonce, request_seat};
use crate::draw::tournament as draw;
use crate::http::Server;
use crate::keyring::{Keyring, Seat};
use crate::play::DisplayArgs;
use crate::terminal::{self, wrap};
use crate::token_request::claim_token;

const ASK_EVERY: Duration = Duration::from_secs(2);

#[derive(clap::Subcommand)]
pub enum Command {
    /// Enter, or check in under your name on the roster
    Join {
        #[arg(required = true)]
        name: Vec<String>,
    },
    /// Wait for your next match, and sit down at it
    Play(DisplayArgs),
    /// Only take your seat in it, for `defilade play` and `defilade order`
    Seat,
    /// Bid the victory points that you would give up to attack. Below 0, those that you would have to be given
    Bid {
        #[arg(allow_negative_numbers = true, value_parser = points)]
        points: i32,
    },
    /// Challenge a player above you on a ladder
    Challenge {
        opponent: String,
        /// For the organiser: on whose behalf
        #[arg(long, value_name = "PLAYER")]
        by: Option<String>,
    },
    /// Leave, and forfeit any game that is not over. The organiser names the player
    Withdraw { player: Option<String> },
}

fn points(text: &str) -> Result<i32, std::num::ParseIntError> {
    text.replace('−', "-").parse()
}

impl Command {
    pub fn role(&self) -> Role {
        match self {
            Self::Join { .. } => Role::Entrant,
            Self::Challenge { by: Some(_), .. } | Self::Withdraw { player: Some(_) } => Role::Organiser,
            _ => Role::Player,
        }
    }
}

async fn take_seat(client: &TournamentClient, id: Option<Uuid>) -> Result<(Seat, Value)> {
    let request = json!({"id": id, "nonce": nonce(), "device": device()});
    request_seat(client.server.clone(), &format!("tournaments/{}/seat", client.id), request, client.token.clone()).await
}

impl Context {
    pub(super) async fn as_player(&self, client: &TournamentClient, command: Command) -> Result<()> {
        let find = async |name: Option<String>| match name {
            Some(name) => player_called(&client.view().await?, &name).map(Some),
            None => Ok(None),
        };
        match command {
            Command::Join { name } => {
                let route = format!("tournaments/{}/enter", client.id);
                self.request_pass(&client.server, &route, json!(Entrance::new(name.join(" ")))).await
            }
            Command::Play(display) => self.play_when_paired(client, display).await,
            Command::Seat => self.print_seat(take_seat(client, None).await?).await,
            Command::Bid { points } => self.send_order(client, Order::Bid { points }).await,
            Command::Challenge { opponent, by } => {
                let opponent = player_called(&client.view().await?, &opponent)?;
                self.send_order(client, Order::Challenge { opponent, player: find(by).await? }).await
            }
            Command::Withdraw { player } => {
                self.send_order(client, Order::Withdraw { player: find(player).await? }).await
            }
        }
    }

    pub(in crate::commands) async fn follow_pass_link(&self, link: String) -> Result<()> {
        self.request_pass(&self.server_of(&link)?, "pass", json!(PassLink::new(link))).await
    }

    /// Requests a pass, as the account that is logged in if there is one. Stores it, and prints the tournament.
    pub(super) async fn request_pass(&self, server: &Server, route: &str, body: Value) -> Result<()> {
        let token = Keyring::open()?.login(server)?.map(|login| login.token);
        let (pass, _) = claim_token(server, route, body, token.as_deref()).await?;
        let view = store_pass(server, &pass)?.view().await?;
        self.print(pass, |_: Value| draw::welcome(&view))
    }

    async fn play_when_paired(&self, client: &TournamentClient, display: DisplayArgs) -> Result<()> {
        let mut said = String::new();
        let id = loop {
            let text = match client.view().await {
                Ok(view) => {
                    ensure!(view.you.is_some(), "You have not entered. Use `defilade tournament join YOUR-NAME`.");
                    match &view.you {
                        Some(Participation { playing: Some(id), .. }) => break *id,
                        Some(you) if you.bid_for.is_none() && view.summary.stage != Stage::Over => you.text.clone(),
                        _ => return self.print(json!(view), |view| draw::you(&view)),
                    }
                }
                // A server that is restarting will be back.
                Err(why) if !said.is_empty() && !why.is::<Error>() => why.to_string(),
                Err(why) => return Err(why),
            };
            if text != said && !self.json {
                terminal::print(&wrap("", &text));
            }
            said = text;
            tokio::time::sleep(ASK_EVERY).await;
        };
        let seat =
            match Keyring::open()?.seats()?.into_iter().find(|seat| seat.id == id && seat.server == client.server) {
                Some(seat) if !seat.is_revoked().await => seat,
                _ => take_seat(client, Some(id)).await?.0,
            };
        self.sit(seat, display).await
    }
}
