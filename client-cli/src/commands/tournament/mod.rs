//! `tournament`: its command line, and the commands that anyone can give.

mod client;
mod organiser;
mod player;

use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail};
use clap::{Args, Subcommand};
use defilade_protocol::tournaments::{Poster, Results, Tournament, TournamentSummary};
use reqwest::Method;

use self::client::{Role, TournamentClient};
use super::Context;
use crate::draw::tournament as draw;
use crate::terminal::{self, wrap};

#[derive(Args)]
#[command(after_help = "A player is named in full, or by any part of his name that no one else has.")]
pub struct Arguments {
    /// The start of its id, or its link. By default your newest, or else the only one that the server is running
    #[arg(long, short, global = true, value_name = "ID")]
    tournament: Option<String>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// List the server's tournaments
    List,
    /// Show the round and the standings. This is the default
    Show {
        /// An earlier one
        #[arg(long)]
        round: Option<u32>,
    },
    /// List everyone on the roster
    Players,
    /// Print all that has happened
    Log,
    /// Print the link that players enter by, and its QR code
    Poster,
    /// Save the standings as FILE.csv, every result as FILE.json, or after the end all records as FILE.zip
    Export { file: PathBuf },
    #[command(flatten)]
    Player(player::Command),
    /// Create a tournament, and take its desk
    New(organiser::New),
    #[command(flatten)]
    Organiser(organiser::Command),
}

impl Context {
    pub(super) async fn tournament(&self, Arguments { tournament: which, command }: Arguments) -> Result<()> {
        let client = async |role| self.tournament_client(which.as_deref(), role).await;
        match command.unwrap_or(Command::Show { round: None }) {
            Command::List => {
                let all = self.default_server()?.get("tournaments").await?;
                self.print(all, |all: Vec<TournamentSummary>| draw::list(&all))
            }
            Command::Show { round } => {
                let query = round.map(|round| format!("?round={round}")).unwrap_or_default();
                self.print(client(Role::Any).await?.get(&query).await?, |view: Tournament| draw::page(&view))
            }
            Command::Players => {
                self.print(client(Role::Any).await?.get("").await?, |view: Tournament| draw::players(&view))
            }
            Command::Log => self
                .print(client(Role::Any).await?.get("/results").await?, |all: Results| draw::log(&all.tournament.log)),
            Command::Poster => {
                self.print(client(Role::Any).await?.get("/poster").await?, |poster: Poster| draw::poster(&poster))
            }
            Command::Export { file } => self.export(&client(Role::Any).await?, &file).await,
            Command::Player(command) => self.as_player(&client(command.role()).await?, command).await,
            Command::New(new) => self.create_tournament(new).await,
            Command::Organiser(command) => self.as_organiser(&client(Role::Organiser).await?, command).await,
        }
    }

    async fn export(&self, client: &TournamentClient, file: &Path) -> Result<()> {
        let route = match file.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("csv") => "/standings.csv",
            Some("json") => "/results",
            Some("zip") => "/archive.zip",
            _ => bail!("The file's name should end in .csv, .json or .zip."),
        };
        // A large archive takes the server a while.
        let request = client.request(Method::GET, route)?.timeout(std::time::Duration::from_secs(600));
        let bytes = client.server.fetch(request).await?.bytes().await.map_err(|why| client.server.unreachable(&why))?;
        std::fs::write(file, bytes).with_context(|| format!("{} could not be written", file.display()))?;
        self.print(file.to_string_lossy().into(), |file: String| {
            wrap("", &terminal::sanitize(&format!("Saved as {file}.")))
        })
    }
}
