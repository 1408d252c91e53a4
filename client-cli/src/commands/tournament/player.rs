//! Tournament commands for a player.

use std::time::Duration;

use anyhow::{Result, ensure};
use defilade_protocol::Error;
use defilade_protocol::tournaments::{Entrance, Participation, PassLink, Stage, TournamentOrder as Order};
use serde_json::{Value, json};
use uuid::Uuid;

use super::visit::{Part, Visit, keep, player_called, post_as_member};
use crate::commands::Context;
use crate::commands::lobby::{device, nonce, sit_down};
use crate::draw::tournament as draw;
use crate::http::Server;
use crate::keyring::{Keyring, Seat};
use crate::play::{Manner, Sitting};
use crate::terminal::{self, wrap};

const ASK_EVERY: Duration = Duration::from_secs(2);

#[derive(clap::Subcommand)]
pub enum Command {
    /// Enter, or check in under your name on the roster
    Join {
        #[arg(required = true)]
        name: Vec<String>,
    },
    /// Wait for your next match, and sit down at it
    Play(Manner),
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
    pub fn part(&self) -> Part {
        match self {
            Self::Join { .. } => Part::Newcomer,
            Self::Challenge { by: Some(_), .. } | Self::Withdraw { player: Some(_) } => Part::Desk,
            _ => Part::Player,
        }
    }
}

async fn take_seat(visit: &Visit, id: Option<Uuid>) -> Result<(Seat, Value)> {
    let request = json!({"id": id, "nonce": nonce(), "device": device()});
    sit_down(visit.server.clone(), &format!("tournaments/{}/seat", visit.id), request, visit.token.clone()).await
}

impl Context {
    pub(super) async fn as_a_player(&self, visit: &Visit, command: Command) -> Result<()> {
        let find = async |name: Option<String>| match name {
            Some(name) => player_called(&visit.view().await?, &name).map(Some),
            None => Ok(None),
        };
        match command {
            Command::Join { name } => {
                let route = format!("tournaments/{}/enter", visit.id);
                self.admit(&visit.server, post_as_member(&visit.server, &route, &Entrance::new(name.join(" "))).await?)
                    .await
            }
            Command::Play(manner) => self.play_when_paired(visit, manner).await,
            Command::Seat => self.welcome(take_seat(visit, None).await?).await,
            Command::Bid { points } => self.give(visit, Order::Bid { points }).await,
            Command::Challenge { opponent, by } => {
                let opponent = player_called(&visit.view().await?, &opponent)?;
                self.give(visit, Order::Challenge { opponent, player: find(by).await? }).await
            }
            Command::Withdraw { player } => self.give(visit, Order::Withdraw { player: find(player).await? }).await,
        }
    }

    pub(in crate::commands) async fn follow_pass_link(&self, link: String) -> Result<()> {
        let server = self.server_of(&link)?;
        self.admit(&server, post_as_member(&server, "pass", &PassLink::new(link)).await?).await
    }

    pub(super) async fn admit(&self, server: &Server, pass: Value) -> Result<()> {
        let view = keep(server, &pass)?.view().await?;
        self.print(pass, |_: Value| draw::welcome(&view))
    }

    async fn play_when_paired(&self, visit: &Visit, manner: Manner) -> Result<()> {
        let mut said = String::new();
        let id = loop {
            let text = match visit.view().await {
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
        let seat = match Keyring::open()?.seats()?.into_iter().find(|seat| seat.id == id && seat.server == visit.server)
        {
            Some(seat) if !seat.is_revoked().await => seat,
            _ => take_seat(visit, Some(id)).await?.0,
        };
        Sitting::at(seat).follow(manner, self.json).await
    }
}
