//! The command line of `defilade`.

mod account;
mod aftermath;
mod army;
mod bids;
mod challenges;
mod company;
mod discover;
mod library;
mod list;
mod lobby;
mod pace;
mod peace;
mod quick;
mod replay;
mod seat;
mod table;
mod tournament;

use std::io::IsTerminal;
use std::path::PathBuf;

use anyhow::{Context as _, Result, bail};
use clap::{Args, CommandFactory, Parser, Subcommand};
use defilade_protocol::Side;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::http::Server;
use crate::keyring::{Keyring, Seat};
use crate::logins::Login;
use crate::play::{DisplayArgs, Exit, MatchSession};
use crate::terminal;

/// Play wargames with hidden information, refereed by a Defilade server.
#[derive(Parser)]
#[command(name = "defilade", version, after_help = "To begin: defilade learn")]
pub struct CommandLine {
    /// The server. A link or a seat knows its own, and anything else goes to the one that you are logged in to, or to http://127.0.0.1:7700
    #[arg(long, value_name = "URL", global = true)]
    server: Option<Server>,
    /// Print JSON, for scripts
    #[arg(long, global = true)]
    pub json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play the guided first game, against the computer
    Learn {
        /// Learn massed battles, and not the hex game
        #[arg(long)]
        battle: bool,
        #[command(flatten)]
        display: DisplayArgs,
    },
    /// List the server's scenarios, or show or download any one
    Scenarios(library::Show),
    /// Search the scenarios that players have published
    Library(library::Search),
    /// Publish a scenario's file to the library
    Publish(library::Publish),
    /// Delete a scenario of yours from the library, with all its revisions. Its matches play on
    Unpublish { id: String },
    /// Create a match, take a seat, and print the invitation to the other
    New(Box<lobby::New>),
    /// Take the seat that an invitation opens
    Join {
        #[arg(allow_hyphen_values = true)]
        link: String,
        /// Only show the scenario and its options. The link still works afterwards
        #[arg(long)]
        look: bool,
        /// If the sides are bid for, the victory points that you would give up to attack
        #[arg(long, value_name = "POINTS", conflicts_with = "look", allow_negative_numbers = true)]
        bid: Option<i32>,
    },
    /// Have a new link to your seat mailed to where its turn notices go
    NewLink {
        /// A link that has been used, or with ADDRESS the match's id
        #[arg(value_name = "LINK|MATCH", allow_hyphen_values = true)]
        target: String,
        address: Option<String>,
    },
    /// List your matches, those that wait for you first
    List,
    /// Sit down at each match that waits for you, the most pressing first. `next` at its prompt goes on
    Next(DisplayArgs),
    /// Sit at the table: see the map, follow events and give orders
    Play {
        #[command(flatten)]
        which: SeatArgs,
        #[command(flatten)]
        display: DisplayArgs,
    },
    /// Print the map, what just happened and what you can do
    Show(SeatArgs),
    /// Give orders: defilade order "move s1 c5; done"
    Order(table::OrderArgs),
    /// Say what an order would do, without giving it
    Preview(table::OrderArgs),
    /// List your legal orders
    Options {
        #[command(flatten)]
        which: SeatArgs,
        /// Only this unit's
        #[arg(long)]
        unit: Option<String>,
    },
    /// Against the computer, have a segment suggested. After any match, see the decisions that cost you most
    Coach {
        #[command(flatten)]
        which: SeatArgs,
        /// Add the suggestion to your draft
        #[arg(long)]
        take: bool,
    },
    /// Print your history of a match. After the end, --output saves the whole record
    Record {
        #[command(flatten)]
        which: SeatArgs,
        /// Save it as JSON, for `defilade-server verify`
        #[arg(long, short, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Follow a match as a spectator
    Watch {
        /// Its whole id, or the start of it if you hold a seat
        #[arg(value_name = "MATCH")]
        id: Option<String>,
        /// As its umpire, see just what one side sees, with its draft
        #[arg(long = "as", value_name = "SIDE")]
        eyes: Option<String>,
        #[command(flatten)]
        display: DisplayArgs,
    },
    /// Say a line to everyone
    Say(company::Words),
    /// Say a line to your own side. An umpire names one: defilade tell "Germans: you hear engines"
    Tell(company::Words),
    /// Show your team, or change it: defilade team invite "Bob: 2nd Platoon". The others are `give` and `dismiss`
    Team(company::Words),
    /// As the umpire: pause, resume, time, invite, computer, declare, or rule: defilade umpire "move S1 to C4: REASON"
    Umpire(company::Words),
    /// Stop the enemy's chat from reaching you
    Mute(company::Words),
    /// Let it through again
    Unmute(company::Words),
    /// Show one step of a finished match: what a side knew, what was there, and the link to it
    Replay(replay::Replay),
    /// Start a new match from one step of a finished one, or of a record
    Branch(aftermath::Branch),
    /// Show how a finished match went, and write, publish or save your report on it. A report's link shows that report
    Report(aftermath::Report),
    /// Agree to a finished match being listed in the archive. It takes all who played
    Listing {
        #[command(flatten)]
        which: SeatArgs,
        /// Take that back
        #[arg(long)]
        withdraw: bool,
    },
    /// Search the finished matches that are listed
    Archive(aftermath::Archive),
    /// Show a player's ratings and results
    Profile { name: String },
    /// Stop an account from challenging you, and from causing you mail
    Block { name: String },
    /// Lift that
    Unblock { name: String },
    /// Tell whoever runs the server of a line of chat, a scenario or a report
    Complain(peace::Complain),
    /// As the server's operator, list the complaints, or act on them
    Operator {
        #[command(subcommand)]
        action: Option<peace::Action>,
    },
    /// List, give or cancel standing orders: defilade standing pass unless I have a shot of +2
    Standing {
        #[arg(value_name = "ORDER", allow_negative_numbers = true)]
        words: Vec<String>,
        /// The start of the match's id. Your newest by default
        #[arg(long = "match", short = 'm', value_name = "MATCH")]
        id: Option<String>,
        /// Which seat, if you hold both
        #[arg(long)]
        side: Option<String>,
    },
    /// Show or replace your plan for later activations: defilade plan "move s1 c5; move s2 c6" "fire s4 at 2"
    Plan(pace::PlanArgs),
    /// Say what was done in your name, what will be while you are away, and what your fire orders cover
    Away(SeatArgs),
    /// Offer or accept a draw or a pause, go on vacation, end a pause or a vacation, or decline an offer
    Propose {
        #[arg(value_parser = ["draw", "pause", "vacation", "resume", "decline"])]
        what: String,
        #[command(flatten)]
        which: SeatArgs,
    },
    /// Show or change where a seat's turn notices go
    Notices {
        #[command(flatten)]
        which: SeatArgs,
        /// An address, or `none`
        #[arg(long, value_name = "ADDRESS")]
        mail: Option<String>,
        /// A Discord or Slack webhook, which is told public facts only, or `none`
        #[arg(long, value_name = "URL")]
        webhook: Option<String>,
        #[command(flatten)]
        schedule: pace::ScheduleArgs,
    },
    /// List the armies of your account, save one, or bring one to a battle
    Army {
        #[command(subcommand)]
        action: Option<army::Action>,
    },
    /// Offer or accept a rematch, with sides swapped
    Rematch(SeatArgs),
    /// List the challenges that you could accept, and your own
    Lobby,
    /// Accept a challenge
    Accept { id: String },
    /// Decline a challenge to you, or withdraw your own
    #[command(visible_alias = "withdraw")]
    Decline { id: String },
    /// List the best ratings
    Ratings,
    /// Play in a tournament, follow one or run one
    Tournament(tournament::Arguments),
    /// Find the servers on this network that were started with --lan
    Discover {
        /// How long to listen
        #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u64).range(1..=60))]
        seconds: u64,
    },
    /// Make an account. No match needs one
    Register { name: String },
    /// Log in, to follow your matches from here
    Login { name: String },
    /// Log out, and revoke this computer's token
    Logout,
    /// Show your account, or change it
    Account {
        #[command(subcommand)]
        change: Option<account::Change>,
    },
    /// Have a link mailed that sets a new password
    Forgot { address: String },
    /// Use a link from a mail that confirms an address, stops notices or sets a password
    Confirm { link: String },
    /// Replace the invitation to the other seat
    Invite(SeatArgs),
    /// Make a link that opens your own seat on another device
    Link(SeatArgs),
    /// Make a link to keep, which opens your own seat again and again
    SpareKey(SeatArgs),
    /// List the devices that hold your seat
    Devices {
        #[command(flatten)]
        which: SeatArgs,
        /// Take the seat away from all but this one, and void any unused link or invitation
        #[arg(long)]
        revoke_others: bool,
    },
    /// Remove a match that no one has joined, or that is against the computer, from the server
    Remove {
        /// The start of the match's id
        #[arg(value_name = "MATCH")]
        id: String,
    },
    /// Remove a finished or revoked seat from this computer
    Forget {
        #[command(flatten)]
        which: SeatArgs,
        /// Even if its match may still be in play
        #[arg(long)]
        force: bool,
    },
    /// Agree that spectators may see everything. It takes both sides
    OpenSpectating {
        #[command(flatten)]
        which: SeatArgs,
        /// Take your offer back
        #[arg(long)]
        withdraw: bool,
    },
    /// Print the script that completes these commands in a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct SeatArgs {
    /// The start of the match's id. Your newest by default
    #[arg(value_name = "MATCH")]
    id: Option<String>,
    /// Which seat, if you hold both
    #[arg(long)]
    side: Option<String>,
}

/// The global options, which every command receives.
struct Context {
    server: Option<Server>,
    json: bool,
}

impl CommandLine {
    pub async fn run(self) -> Result<()> {
        let context = Context { server: self.server, json: self.json };
        match self.command {
            Command::Scenarios(show) => context.scenarios(show).await,
            Command::Library(search) => context.library(search).await,
            Command::Publish(publish) => context.publish(publish).await,
            Command::Unpublish { id } => context.unpublish(&id).await,
            Command::New(new) => context.create(*new).await,
            Command::Join { link, look: false, .. } if link.contains("/pass#") => context.follow_pass_link(link).await,
            Command::Join { link, look: true, .. } => context.look(link).await,
            Command::Join { link, look: false, bid } => context.join(link, bid).await,
            Command::NewLink { target, address } => context.new_link(target, address).await,
            Command::List => context.list().await,
            Command::Learn { battle, display } => context.sit(context.lesson(battle).await?, display).await,
            Command::Army { action } => context.army(action).await,
            Command::Next(display) => context.next(display).await,
            Command::Play { which, display } => context.play(&which, display).await,
            Command::Show(which) => context.show(&context.seat(&which)?).await,
            Command::Order(args) => context.order(args).await,
            Command::Preview(args) => context.preview(args).await,
            Command::Options { which, unit } => context.options(&context.seat(&which)?, unit).await,
            Command::Coach { which, take } => context.coach(&context.seat(&which)?, take).await,
            Command::Record { which, output } => context.record(&which, output).await,
            Command::Watch { id, eyes: None, display } => context.watch(id, display).await,
            Command::Watch { id, eyes: Some(side), display } => context.watch_a_side(id, &side, display).await,
            Command::Say(words) => context.at_the_table("say", words).await,
            Command::Tell(words) => context.at_the_table("tell", words).await,
            Command::Team(words) => context.at_the_table("team", words).await,
            Command::Umpire(words) => context.at_the_table("umpire", words).await,
            Command::Mute(words) => context.at_the_table("mute", words).await,
            Command::Unmute(words) => context.at_the_table("unmute", words).await,
            Command::Replay(replay) => context.replay(replay).await,
            Command::Branch(branch) => context.branch(branch).await,
            Command::Report(report) => context.report(report).await,
            Command::Listing { which, withdraw } => context.consent_to_listing(&which, !withdraw).await,
            Command::Archive(search) => context.archive(search).await,
            Command::Profile { name } => context.profile(&name).await,
            Command::Block { name } => context.block(name, true).await,
            Command::Unblock { name } => context.block(name, false).await,
            Command::Complain(complaint) => context.complain(complaint).await,
            Command::Operator { action } => context.operate(action).await,
            Command::Standing { words, id, side } => {
                context.standing(&context.seat(&SeatArgs { id, side })?, &words.join(" ")).await
            }
            Command::Propose { what, which } => context.propose(&context.seat(&which)?, &what).await,
            Command::Plan(arguments) => context.plan(arguments).await,
            Command::Away(which) => context.away(&context.seat(&which)?).await,
            Command::Notices { which, mail, webhook, schedule } => {
                context.notices(&context.seat(&which)?, mail, webhook, schedule).await
            }
            Command::Rematch(which) => context.rematch(context.seat(&which)?).await,
            Command::Lobby => context.lobby().await,
            Command::Accept { id } => context.accept(&id).await,
            Command::Decline { id } => context.decline(&id).await,
            Command::Ratings => context.ratings().await,
            Command::Tournament(arguments) => context.tournament(arguments).await,
            Command::Discover { seconds } => context.discover(seconds),
            Command::Register { name } => context.log_in(name, true).await,
            Command::Login { name } => context.log_in(name, false).await,
            Command::Logout => context.log_out().await,
            Command::Account { change } => context.account(change).await,
            Command::Forgot { address } => context.forgot(address).await,
            Command::Confirm { link } => context.redeem(link).await,
            Command::Invite(which) => context.link(&context.seat(&which)?, "invite").await,
            Command::Link(which) => context.link(&context.seat(&which)?, "link").await,
            Command::SpareKey(which) => context.link(&context.seat(&which)?, "spare-key").await,
            Command::Devices { which, revoke_others } => context.devices(&context.seat(&which)?, revoke_others).await,
            Command::Remove { id } => context.remove(&context.seat(&SeatArgs { id: Some(id), side: None })?).await,
            Command::Forget { which, force } => context.forget(&context.seat(&which)?, force).await,
            Command::OpenSpectating { which, withdraw } => context.spectating(&context.seat(&which)?, !withdraw).await,
            Command::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "defilade", &mut script);
                terminal::print(&String::from_utf8(script)?);
                Ok(())
            }
        }
    }
}

impl Context {
    /// Prints an answer as JSON under `--json`, and otherwise as `draw` formats it.
    fn print<T: DeserializeOwned>(&self, json: Value, draw: impl FnOnce(T) -> String) -> Result<()> {
        if self.json {
            terminal::print_json(&json)
        } else {
            terminal::print(&draw(terminal::read(json)?))
        }
        Ok(())
    }

    /// The server to use when no seat or link names one.
    fn default_server(&self) -> Result<Server> {
        match (&self.server, &Keyring::open()?.logins()?[..]) {
            (Some(server), _) | (None, [Login { server, .. }]) => Ok(server.clone()),
            (None, []) => Ok(Server::default()),
            (None, _) => bail!("You are logged in to more than one server. Say which with --server."),
        }
    }

    /// The one or two stored seats that match the arguments.
    fn seats(&self, which: &SeatArgs) -> Result<Vec<Seat>> {
        let mut seats = Keyring::open()?.seats_in(which.id.as_deref(), self.server.as_ref())?;
        // Naming both a match and a server is how to follow a server that has moved.
        if let Some(server) = &self.server {
            seats.iter_mut().for_each(|seat| seat.server = server.clone());
        }
        let Some(wanted) = &which.side else { return Ok(seats) };
        let of = |role: Side| seats.iter().find(|seat| seat.role == role && !seat.is_the_umpires());
        let role =
            Side::called(wanted, &Side::BOTH.map(|role| of(role).map(|seat| seat.side.clone()).unwrap_or_default()));
        let by_name = seats.iter().find(|seat| seat.name().eq_ignore_ascii_case(wanted.trim()));
        let held = || Vec::from_iter(seats.iter().map(Seat::label)).join(" and the ");
        let seat = by_name.or(role.and_then(of)).cloned();
        Ok(vec![seat.with_context(|| format!("You hold no such seat in that match. You hold the {}.", held()))?])
    }

    /// The single seat that matches the arguments. With two it fails: a wrong guess would show the other's secrets.
    fn seat(&self, which: &SeatArgs) -> Result<Seat> {
        only(self.seats(which)?)
    }

    async fn play(&self, which: &SeatArgs, display: DisplayArgs) -> Result<()> {
        let keyring = Keyring::open()?;
        if self.seats(which).is_err() {
            self.sync_seats(&keyring).await?;
        }
        let mut seats = self.seats(which)?;
        if seats.iter().any(|seat| !keyring.is_being_played(seat)) {
            seats.retain(|seat| !keyring.is_being_played(seat));
        }
        if let [attacker, defender] = &seats[..]
            && std::io::stdin().is_terminal()
        {
            terminal::print(&format!(
                "You hold both seats. Play the {} or the {}?",
                attacker.label(),
                defender.label()
            ));
            let side = std::io::stdin().lines().next().transpose()?;
            seats = self.seats(&SeatArgs { id: Some(attacker.id.to_string()), side })?;
        }
        self.sit(only(seats)?, display).await
    }

    async fn next(&self, display: DisplayArgs) -> Result<()> {
        match self.next_to_wait(&[]).await? {
            Some(seat) => self.sit(seat, display).await,
            None => self.print(Value::Null, |()| "No match waits for you.".into()),
        }
    }

    /// Plays at a seat, and then at each that waits for the player, for as long as he says `next`.
    async fn sit(&self, mut seat: Seat, display: DisplayArgs) -> Result<()> {
        let mut visited = Vec::new();
        loop {
            visited.push(seat.id);
            seat = self.after_bids(seat).await?;
            visited.push(seat.id);
            let _occupied = Keyring::open()?.lock_seat(&seat);
            if MatchSession::at(seat).follow(display, self.json).await? == Exit::Quit {
                return Ok(());
            }
            let Some(next) = self.next_to_wait(&visited).await? else {
                return self.print(Value::Null, |()| "No other match waits for you.".into());
            };
            seat = next;
        }
    }

    async fn watch(&self, id: Option<String>, display: DisplayArgs) -> Result<()> {
        let whole_id = id.as_deref().and_then(|id| id.trim().parse().ok());
        let (server, id) = match (self.seats(&SeatArgs { id, side: None }), whole_id) {
            (Ok(seats), _) => (seats[0].server.clone(), seats[0].id),
            (Err(_), Some(id)) => (self.server.clone().unwrap_or_default(), id),
            (Err(_), None) => bail!("To watch a match that you hold no seat in, give its whole id."),
        };
        MatchSession { server, id, seat: None, eyes: None }.follow(display, self.json).await.map(drop)
    }

    async fn watch_a_side(&self, id: Option<String>, side: &str, display: DisplayArgs) -> Result<()> {
        let umpire = self.seat(&SeatArgs { id, side: Some("umpire".into()) })?;
        let role = umpire.table().await?.summary.side_called(side).context("There is no such side.")?;
        let session =
            MatchSession { server: umpire.server, id: umpire.id, seat: None, eyes: Some((umpire.token, role)) };
        session.follow(display, self.json).await.map(drop)
    }
}

fn only(mut seats: Vec<Seat>) -> Result<Seat> {
    if seats.len() > 1 {
        let choices = Vec::from_iter(seats.iter().map(|seat| format!("--side {:?}", seat.label()))).join(" or ");
        bail!("You hold {} seats of that match. Add {choices}.", if seats.len() == 2 { "both" } else { "several" });
    }
    seats.pop().context("You hold no seat in that match.")
}

/// Turns `none` into the empty string, which clears a setting on the server.
fn unless_none(typed: String) -> String {
    if typed.trim().eq_ignore_ascii_case("none") { String::new() } else { typed }
}
