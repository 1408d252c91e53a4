//! Commands for creating and joining matches.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context as _, Result, anyhow, ensure};
use defilade_protocol::bloody_ground;
use defilade_protocol::{
    Checked, ErrorCode, Invitation, InvitationQuery, Join, NewChallenge, NewMatch, Seating, SideInvite, Timeout, limits,
};
use reqwest::Method;
use serde_json::{Value, json};
use uuid::Uuid;

use super::Context;
use super::quick::Quick;
use crate::draw::{self, Table};
use crate::http::{Server, is_refused_as};
use crate::keyring::{Keyring, Seat, unix_time};
use crate::terminal::{self, ALARM, STRONG, paint, wrap};
use crate::token_request::claim_token;

const BIDDING: &str = "The sides are bid for. The higher bid attacks, and gives up that many victory points.";

#[derive(clap::Args)]
pub struct New {
    /// The scenario's id (see `defilade scenarios` and `defilade library`), or a .toml file of your own
    #[arg(default_value = "first-contact")]
    scenario: String,
    /// The side to take. The attacker by default
    #[arg(long)]
    side: Option<String>,
    /// Bid for the sides: the victory points that you would give up to attack. The higher bid attacks
    #[arg(long, value_name = "POINTS", conflicts_with = "side", allow_negative_numbers = true)]
    bid: Option<i32>,
    /// Play the computer, in place of inviting someone
    #[arg(long, value_name = "LEVEL", value_parser = ["gentle", "regular", "veteran", "random", "rush", "sit"], ignore_case = true, conflicts_with = "challenge")]
    bot: Option<String>,
    /// The optional rules to play with, in place of the scenario's: names with commas between, or `none`
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    rules: Option<Vec<String>>,
    /// Each side's bank and increment: 30m+10s to play live, or 7d+12h to play by mail
    #[arg(long, value_name = "BANK+INCREMENT")]
    clock: Option<String>,
    /// What running out of time does
    #[arg(long, value_parser = ["loses", "passes"], requires = "clock")]
    timeout: Option<String>,
    /// Each side's days of vacation, in play by mail. 14 by default
    #[arg(long, value_name = "DAYS", requires = "clock")]
    vacation: Option<u32>,
    /// Have standing orders pass at once, though that tells each side when no one was watching
    #[arg(long)]
    brisk: bool,
    /// Offer the other seat in the lobby, in place of an invitation
    #[arg(long, group = "challenge")]
    open: bool,
    /// Offer it to one account
    #[arg(long, value_name = "NAME", group = "challenge")]
    against: Option<String>,
    /// Count the result toward ratings. It needs a clock
    #[arg(long, requires = "challenge")]
    rated: bool,
    /// Be the umpire: see everything, and invite both sides
    #[arg(long, conflicts_with_all = ["side", "bid", "bot", "challenge"])]
    umpire: bool,
    /// Let each side's player invite teammates
    #[arg(long)]
    teams: bool,
    #[command(flatten)]
    quick: Quick,
}

impl Context {
    pub(super) async fn create(&self, new: New) -> Result<()> {
        let New { scenario, side, rules, .. } = new;
        let path = Path::new(&scenario);
        // No id has a dot or a slash in it.
        let is_file = path.extension().is_some() || path.components().count() > 1;
        let mut request = if new.quick.is_wanted() {
            NewMatch::from_source(new.quick.source(&self.default_server()?).await?)
        } else if is_file {
            NewMatch::from_source(read_scenario(&self.default_server()?, path).await?)
        } else {
            NewMatch::new(scenario)
        };
        (request.side, request.nonce, request.device) = (side, Some(nonce()), Some(device()));
        request.optional_rules =
            rules.map(|names| names.into_iter().filter(|name| !name.eq_ignore_ascii_case("none")).collect());
        (request.clock, request.vacation_days, request.brisk) = (new.clock, new.vacation, new.brisk);
        (request.bot, request.bid, request.umpire, request.teams) = (new.bot, new.bid, new.umpire, new.teams);
        request.timeout = new.timeout.map(|word| if word == "passes" { Timeout::Passes } else { Timeout::Loses });
        if new.open || new.against.is_some() {
            let challenge = request.challenge.insert(NewChallenge::default());
            (challenge.opponent, challenge.rated) = (new.against, new.rated);
        }
        self.print_seat(request_seat(self.default_server()?, "matches", json!(request), None).await?).await
    }

    /// The seat in an unfinished lesson, or else in a new one.
    pub(super) async fn lesson(&self, is_a_battle: bool) -> Result<Seat> {
        let server = self.default_server()?;
        let is_under_way = |view: Value| {
            view["result"].is_null()
                && !view["lesson"].is_null()
                && (view["board"]["ruleset"] == bloody_ground::RULESET) == is_a_battle
        };
        for seat in Keyring::open()?.seats()?.into_iter().filter(|seat| seat.server == server) {
            if seat.get("view").await.is_ok_and(is_under_way) {
                return Ok(seat);
            }
        }
        let mut request = NewMatch::lesson();
        request.scenario.extend(is_a_battle.then_some("the-ford"));
        (request.nonce, request.device) = (Some(nonce()), Some(device()));
        Ok(request_seat(server, "matches", json!(request), None).await?.0)
    }

    pub(super) fn server_of(&self, link: &str) -> Result<Server> {
        self.server.clone().map_or_else(|| Server::of_link(link)?.map_or_else(|| self.default_server(), Ok), Ok)
    }

    pub(super) async fn look(&self, link: String) -> Result<()> {
        let server = self.server_of(&link)?;
        let json = server.post("invitation", &InvitationQuery::new(link)).await?;
        let parent = json["pace"]["branch"]["parent"].as_str().map(|parent| replay_of(&server, parent));
        let Invitation { scenario, pace, .. } = terminal::read(json.clone())?;
        let (mut table, is_bidding) = (Table::new(scenario)?, json["bidding"] == true);
        table.pace = pace.map(|pace| pace.text);
        self.print(json, |invitation: Invitation| {
            let origin = match (invitation.offered_by_server, &invitation.scenario.library) {
                (true, _) => "one of the server's",
                (false, Some(_)) => "a player's, from the library, so read it with care",
                (false, None) => "not one of the server's, so read it with care",
            };
            let origin = format!("{origin}{}", if invitation.by_author { ". Your opponent wrote it" } else { "" });
            let held = if invitation.already_held { " Another device holds that seat already." } else { "" };
            let offer = if is_bidding {
                format!("{BIDDING} The scenario is {origin}. To sit down, join with --bid POINTS.")
            } else {
                format!(
                    "This link makes you {}the {}.{held} The scenario is {origin}. To sit down, join without --look.",
                    if invitation.seat.as_ref().is_some_and(|seat| seat != "umpire") { "one of " } else { "" },
                    invitation.side
                )
            };
            draw::paragraphs([
                table.empty_map(),
                table.briefing(),
                parent.unwrap_or_default(),
                paint(STRONG, wrap("", &offer)),
            ])
        })
    }

    pub(super) async fn join(&self, link: String, bid: Option<i32>) -> Result<()> {
        let server = self.server_of(&link)?;
        if link.contains("/seat#")
            && let Some(seat) = self.held_already(&server, &link).await?
        {
            let held = json!({"id": seat.id, "side": seat.side, "role": seat.role, "token": seat.token, "commitment": seat.commitment, "already_held": true});
            return self.print_seat((seat, held)).await;
        }
        let mut request = Join::new(&link);
        request.bid = bid;
        (request.nonce, request.device) = (Some(nonce()), Some(device()));
        match request_seat(server, "join", json!(request), None).await {
            Err(why) if link.contains("/seat#") && is_dead_link(&why) => {
                Err(anyhow!("{why}\n\n  defilade new-link '{}'", terminal::sanitize(link.trim())))
            }
            seated => self.print_seat(seated?).await,
        }
    }

    /// Asks for a new seat link by mail. `target` is an old link, or a match's id if there is an address.
    pub(super) async fn new_link(&self, target: String, address: Option<String>) -> Result<()> {
        let (server, request) = match address {
            Some(address) => {
                let (page, id) = target.trim().rsplit_once('#').unwrap_or(("", target.trim()));
                let id = id.split('/').next().and_then(|id| id.parse::<Uuid>().ok());
                let id = id.context("With an address, give the match's whole id, or the link to its page.")?;
                let server = self.server.clone().or(page.parse().ok()).map_or_else(|| self.default_server(), Ok)?;
                (server, json!({"id": id, "address": address}))
            }
            None => (self.server_of(&target)?, json!({"link": target})),
        };
        self.print_receipt(server.post("new-link", &request).await?)
    }

    /// The stored seat that a mailed link leads to, if any. Following the link would use it up and lose the notes.
    async fn held_already(&self, server: &Server, link: &str) -> Result<Option<Seat>> {
        let (keyring, query) = (Keyring::open()?, InvitationQuery::new(link));
        let Invitation { id, role, seat: name, .. } = match server.post("invitation", &query).await {
            // It may have been spent by a request of ours that was never answered.
            Err(why) if is_dead_link(&why) => return Ok(None),
            invitation => terminal::read(invitation?)?,
        };
        self.sync_seats(&keyring).await?;
        let Some(seat) = keyring
            .seats()?
            .into_iter()
            .find(|seat| (&seat.server, seat.id, seat.role, &seat.seat) == (server, id, role, &name))
        else {
            return Ok(None);
        };
        Ok((!seat.is_revoked().await).then_some(seat))
    }

    pub(super) async fn print_seat(&self, (seat, json): (Seat, Value)) -> Result<()> {
        let view = seat.get("view").await.unwrap_or_default();
        let pace = view["pace"]["text"].as_str().map(|text| {
            let by_mail = " `defilade standing` shows what will be answered for you, and `defilade notices` where you are told of your move.";
            format!("{}{}", terminal::sanitize(text), if view["standing"].is_null() { "" } else { by_mail })
        });
        self.print(json, |seating: Seating| {
            let is_bidding = view["bidding"] == true;
            let mut lines = vec![match is_bidding {
                true => wrap("", &format!("Your bid is sealed in match {}. {BIDDING}", seat.id)),
                false if seat.is_the_umpires() => format!("You are the umpire of match {}.", seat.id),
                false if seat.seat.is_some() => format!("You are on the team of the {} in match {}.", paint(STRONG, &seat.side), seat.id),
                false => format!("You command the {} in match {}.", paint(STRONG, &seat.side), seat.id),
            }];
            if let Some(invite) = &seating.invite {
                let bid = if is_bidding { " --bid POINTS" } else { "" };
                lines.push(format!(
                    "\nYour opponent takes the other seat with this. It works once. With --look it\nonly shows the scenario.\n\n  defilade join '{invite}'{bid}"
                ));
            }
            for SideInvite { role, invite, .. } in &seating.invites {
                lines.push(format!("\nThe {} takes his seat with this. It works once.\n\n  defilade join '{invite}'", role.as_str()));
            }
            if let Some(warning) = &seating.warning {
                let revoke = format!("{warning}\n\n  defilade devices {} --revoke-others", seat.short_id());
                lines.push(format!(
                    "\n{}",
                    if seating.already_held { paint(ALARM, wrap("", &revoke)) } else { wrap("", warning) }
                ));
            }
            if let Some(pace) = pace {
                lines.push(format!("\n{}", wrap("", &pace)));
            }
            lines.extend(view["pace"]["branch"]["parent"].as_str().map(|parent| format!("\n{}", replay_of(&seat.server, parent))));
            lines.push(format!("\nTo play:\n\n  defilade play {}", seat.arguments()));
            lines.join("\n")
        })
    }
}

/// Requests a seat and stores it. Returns the seat and the server's answer.
/// With no `token`, the seat is that of any account that is logged in there.
pub(super) async fn request_seat(
    server: Server,
    route: &str,
    request: Value,
    token: Option<String>,
) -> Result<(Seat, Value)> {
    let login = Keyring::open()?.login(&server)?.filter(|_| token.is_none());
    let token = token.or(login.as_ref().map(|login| login.token.clone()));
    let taken = request_seat_as(server, route, request, token.as_deref()).await;
    taken.map_err(|why| login.iter().fold(why, |why, login| login.explain(why)))
}

/// The same, with just this token or with none.
pub(super) async fn request_seat_as(
    server: Server,
    route: &str,
    request: Value,
    token: Option<&str>,
) -> Result<(Seat, Value)> {
    let (keyring, (json, request)) = (Keyring::open()?, claim_token(&server, route, request, token).await?);
    let Seating { id, side, role, seat, token, commitment, already_held, .. } = terminal::read(json.clone())?;
    let taken_at = unix_time().as_millis() as u64;
    let nonce = request["nonce"].as_str().filter(|_| !already_held && seat.is_none()).map(String::from);
    let seat = Seat {
        server,
        id,
        role,
        seat,
        side,
        token,
        commitment,
        nonce,
        taken_at,
        is_attached: false,
        notes: BTreeMap::new(),
    };
    // Asking twice gives an account the same seat again, with the nonce that it first sent.
    if !keyring.seats()?.iter().any(|held| (held.id, held.name(), &held.token) == (seat.id, seat.name(), &seat.token)) {
        keyring.keep(&seat)?;
    }
    Ok((seat, json))
}

fn replay_of(server: &Server, parent: &str) -> String {
    format!(
        "For the match that it is a branch of, say `replay` in:\n\n  defilade --server {server} watch {}",
        terminal::sanitize(parent)
    )
}

fn is_dead_link(why: &anyhow::Error) -> bool {
    [ErrorCode::UsedInvitation, ErrorCode::UnknownInvitation].into_iter().any(|code| is_refused_as(code, why))
}

/// Reads a scenario file and has the server decode it. Its faults are reported when the match is created.
pub(super) async fn check_file(server: &Server, path: &Path) -> Result<Checked> {
    // Enough to be over the limit even as UTF-16, and no more.
    let (mut bytes, enough) = (Vec::new(), 2 * limits::SCENARIO_BYTES as u64 + 4);
    let read = File::open(path).and_then(|file| file.take(enough).read_to_end(&mut bytes));
    read.with_context(|| format!("{} cannot be read", path.display()))?;
    let checked = server.send(server.request(Method::POST, "check")?.body(bytes)).await?;
    // To read it as other answers are would change any control characters in it.
    Ok(serde_json::from_value(checked)?)
}

pub(super) async fn read_scenario(server: &Server, path: &Path) -> Result<String> {
    let Checked { source, .. } = check_file(server, path).await?;
    ensure!(
        source.len() <= limits::SCENARIO_BYTES,
        "A scenario file is at most {} KiB.",
        limits::SCENARIO_BYTES / 1024
    );
    Ok(source)
}

/// A random contribution to the dice's seed, so that the server cannot have chosen them.
pub(super) fn nonce() -> String {
    Uuid::new_v4().simple().to_string()
}

pub(super) fn device() -> String {
    let host = gethostname::gethostname().to_string_lossy().replace(char::is_control, "");
    format!("terminal on {host:.64}")
}
