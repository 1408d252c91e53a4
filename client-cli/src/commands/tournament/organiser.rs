//! Tournament commands for the organiser.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail, ensure};
use defilade_protocol::limits;
use defilade_protocol::tournaments::{Door, NewTournament, RosterPreview, Stage, Tournament, TournamentOrder as Order};
use reqwest::Method;
use serde::de::DeserializeOwned;

use super::client::{TournamentClient, player_called};
use crate::commands::Context;
use crate::terminal::{self, confirm};

const WIDEST_MARGIN: u32 = 100;
const DOORS: [&str; 3] = ["open", "roster", "closed"];

#[derive(clap::Args)]
pub struct New {
    #[arg(required = true)]
    name: Vec<String>,
    /// swiss by default
    #[arg(long, value_parser = ["swiss", "round-robin", "knock-out", "ladder"])]
    format: Option<String>,
    /// For a Swiss. By default, as many as leave one player who has won them all
    #[arg(long)]
    rounds: Option<u32>,
    /// One for each round, and then over again. first-contact by default
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    scenarios: Vec<String>,
    /// Even each player's sides out, play a pair of games with sides swapped, or bid for them
    #[arg(long, value_parser = ["alternate", "swap", "bid"])]
    sides: Option<String>,
    /// Each side's bank and increment, or `none`. 25m+5s by default
    #[arg(long, value_name = "BANK+INCREMENT")]
    clock: Option<String>,
    /// When the last turn is called, such as 60m, 14d or `none`. By default, both banks and ten minutes
    #[arg(long, value_name = "TIME")]
    round_time: Option<String>,
    /// In the order that they apply
    #[arg(long, value_delimiter = ',', value_parser = ["buchholz", "sonneborn-berger", "head-to-head", "margin"])]
    tie_breaks: Option<Vec<String>>,
    /// Who goes through when a knock-out pairing is level. replay by default
    #[arg(long, value_parser = ["replay", "defender", "seed"])]
    decider: Option<String>,
    /// Who can enter by giving a name
    #[arg(long, value_parser = DOORS)]
    door: Option<String>,
    /// Start each round after the first by itself, once the last is complete
    #[arg(long)]
    unattended: bool,
}

#[derive(clap::Args)]
pub struct GameArgs {
    table: u32,
    /// The last that has started, by default. Give it to correct a result that a match reached by itself
    #[arg(long)]
    round: Option<u32>,
    /// The table's last, by default
    #[arg(long)]
    game: Option<u32>,
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Add the names in a list or a CSV file. With `-`, paste them. At a terminal, it asks first
    Roster { file: PathBuf },
    /// Enter a player who is present
    Add {
        #[arg(required = true)]
        name: Vec<String>,
    },
    /// Mark a player as present, or with no name everyone
    CheckIn {
        player: Option<String>,
        /// As sitting the coming rounds out instead
        #[arg(long)]
        away: bool,
    },
    /// Correct a player's name
    Rename { player: String, name: String },
    /// Change who can enter by giving a name
    Door {
        #[arg(value_parser = DOORS)]
        door: String,
    },
    /// Change the number of rounds
    Rounds { rounds: u32 },
    /// Draft the next round, to look at and adjust
    Pair,
    /// Have two players change places in the draft
    Exchange { player: String, with: String },
    /// Have a table play with no server: one of the draft, or one in play, whose match is called off
    Cardboard {
        table: u32,
        /// On the server after all
        #[arg(long)]
        off: bool,
    },
    /// Change the draft's scenario
    Scenario { scenario: String },
    /// Start the next round, or open the ladder
    Start,
    /// Stop every game and every clock
    Pause,
    /// End the pause
    Resume,
    /// Add minutes to the round clock and to both sides' own
    Extend {
        minutes: u32,
        /// Only at this one
        #[arg(long)]
        table: Option<u32>,
    },
    /// Give a game its result, or correct it
    Result {
        #[command(flatten)]
        game: GameArgs,
        /// A player, or `draw`
        winner: String,
        /// From 1 to 100
        #[arg(long)]
        margin: Option<u32>,
        /// The loser resigned, or ran out of time. That counts as the widest margin
        #[arg(long, conflicts_with = "margin")]
        resigned: bool,
    },
    /// Have a player forfeit a game
    Forfeit {
        #[command(flatten)]
        game: GameArgs,
        /// A player, or `both`
        loser: String,
    },
    /// Revoke a player's pass and seats, and print a link to a new pass
    Reseat { player: String },
    /// Print a link that opens the desk on another device
    Share,
    /// End the tournament, and open its matches to everyone
    Finish {
        /// Though rounds are still to be played
        #[arg(long)]
        early: bool,
    },
}

/// Converts an argument to a protocol type. Clap has already checked its value.
fn word<T: DeserializeOwned>(word: impl Into<serde_json::Value>) -> Result<T> {
    terminal::read(word.into())
}

fn read_roster(path: &Path) -> Result<Vec<u8>> {
    let (mut bytes, enough) = (Vec::new(), limits::ROSTER_BYTES as u64 + 1);
    let file: io::Result<Box<dyn Read>> =
        if path == "-" { Ok(Box::new(io::stdin())) } else { File::open(path).map(|file| Box::new(file) as _) };
    file.and_then(|file| file.take(enough).read_to_end(&mut bytes))
        .with_context(|| format!("{} cannot be read", path.display()))?;
    ensure!(bytes.len() <= limits::ROSTER_BYTES, "A roster is at most {} KiB.", limits::ROSTER_BYTES / 1024);
    Ok(bytes)
}

async fn opponent_of(client: &TournamentClient, GameArgs { table, round, .. }: &GameArgs, loser: &str) -> Result<u32> {
    let view: Tournament =
        terminal::read(client.get(&round.map(|round| format!("?round={round}")).unwrap_or_default()).await?)?;
    let mut tables = view.round.iter().flat_map(|round| &round.tables);
    let players = tables.find(|it| it.table == *table).with_context(|| format!("There is no table {table}."))?.players;
    let loser = player_called(&view, loser)?;
    ensure!([players.attacker, players.defender].contains(&loser), "That player is not at table {table}.");
    Ok(if players.attacker == loser { players.defender } else { players.attacker })
}

impl Context {
    pub(super) async fn create_tournament(&self, new: New) -> Result<()> {
        let mut request = NewTournament::new(new.name.join(" "));
        (request.format, request.sides, request.decider) = (word(new.format)?, word(new.sides)?, word(new.decider)?);
        (request.tie_breaks, request.door) = (word(new.tie_breaks)?, word(new.door)?);
        (request.rounds, request.scenarios, request.unattended) = (new.rounds, new.scenarios, new.unattended);
        (request.clock, request.round_time) = (new.clock, new.round_time);
        self.request_pass(&self.default_server()?, "tournaments", serde_json::json!(request)).await
    }

    /// Uploads a roster. The names are shown first, since a title or an old encoding can be misread.
    async fn upload_roster(&self, client: &TournamentClient, file: Vec<u8>) -> Result<()> {
        if !self.json {
            let preview =
                client.server.send(client.request(Method::POST, "/roster/preview")?.body(file.clone())).await?;
            let RosterPreview { names, .. } = terminal::read(preview)?;
            terminal::print(&format!("These names were read:\n  {}\n", names.join("\n  ")));
            confirm("Add them?", "No one was added.")?;
        }
        self.submit(client, client.request(Method::POST, "/roster")?.body(file)).await
    }

    pub(super) async fn as_organiser(&self, client: &TournamentClient, command: Command) -> Result<()> {
        let view = client.view().await?;
        let find = |name: &str| player_called(&view, name);
        let result = |GameArgs { table, round, game }, winner, forfeit, margin| Order::Result {
            round,
            table,
            game,
            winner,
            forfeit,
            margin,
            seq: Some(view.seq),
        };
        let order = match command {
            Command::Roster { file } => return self.upload_roster(client, read_roster(&file)?).await,
            Command::Add { name } => Order::Add { name: name.join(" ") },
            Command::CheckIn { player, away } => {
                Order::CheckIn { player: player.as_deref().map(find).transpose()?, away }
            }
            Command::Rename { player, name } => Order::Rename { player: find(&player)?, name },
            Command::Door { door } => Order::Door { door: word::<Door>(door)? },
            Command::Rounds { rounds } => Order::Rounds { rounds },
            Command::Pair => Order::Pair {},
            Command::Exchange { player, with } => Order::Exchange { player: find(&player)?, with: find(&with)? },
            Command::Cardboard { table, off } => {
                if view.draft.is_none() && !off {
                    confirm(&format!("Call the match at table {table} off for good?"), "It goes on.")?;
                }
                Order::Cardboard { table, on: !off }
            }
            Command::Scenario { scenario } => Order::Scenario { scenario },
            Command::Start => Order::Start {},
            Command::Pause => Order::Pause {},
            Command::Resume => Order::Resume {},
            Command::Extend { minutes, table } => Order::Extend { minutes, table },
            Command::Result { game, winner, margin, resigned } => {
                let winner = (!winner.eq_ignore_ascii_case("draw")).then(|| find(&winner)).transpose()?;
                result(game, winner, false, margin.or(resigned.then_some(WIDEST_MARGIN)))
            }
            Command::Forfeit { game, loser } if loser.eq_ignore_ascii_case("both") => result(game, None, true, None),
            Command::Forfeit { game, loser } => {
                let winner = opponent_of(client, &game, &loser).await?;
                result(game, Some(winner), true, None)
            }
            Command::Reseat { player } => Order::Reseat { player: find(&player)? },
            Command::Share => Order::Share {},
            Command::Finish { early: false } if matches!(view.summary.stage, Stage::Gathering | Stage::Between) => {
                bail!("Rounds are still to be played, and this cannot be undone. To end it all the same, add --early.")
            }
            Command::Finish { .. } => Order::Finish {},
        };
        self.send_order(client, order).await
    }
}
