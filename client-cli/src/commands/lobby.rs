//! Commands for finding a game and sitting down.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::SystemTime;

use anyhow::{Context as _, Result, ensure};
use defilade_protocol::{
    Invitation, InvitationQuery, Join, NewMatch, Scenario, ScenarioSummary, Seating, View, decode_text, limits,
};
use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};
use uuid::Uuid;

use super::Context;
use crate::draw::{self, Table};
use crate::http::Server;
use crate::keyring::{Keyring, Seat};
use crate::terminal::{self, ALARM, STRONG, paint, wrap};

#[derive(clap::Args)]
pub struct New {
    /// The scenario's id (see `defilade scenarios`), or a .toml file of your own
    #[arg(default_value = "first-contact")]
    scenario: String,
    /// The side to take. The attacker by default
    #[arg(long)]
    side: Option<String>,
    /// The optional rules to play with, in place of the scenario's: names with commas between, or `none`
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    rules: Option<Vec<String>>,
}

impl Context {
    pub(super) async fn scenarios(&self, id: Option<String>) -> Result<()> {
        let server = self.server.clone().unwrap_or_default();
        let Some(id) = id else {
            let line = |scenario: &ScenarioSummary| {
                let [attacker, defender] = &scenario.sides;
                let id = paint(STRONG, format_args!("{:<16}", scenario.id));
                wrap(&format!("{id} "), &format!("{}: {attacker} attack {defender}", scenario.title))
            };
            let all = server.send(server.request(Method::GET, "scenarios")?).await?;
            return self.print(all, |all: Vec<_>| all.iter().map(line).collect::<Vec<_>>().join("\n"));
        };
        let json = server.send(server.request(Method::GET, &format!("scenarios/{id}"))?).await?;
        let table = Table::new(terminal::read(json.clone())?)?;
        self.print(json, |_: Scenario| format!("{}\n\n{}", table.empty_map(), table.briefing()))
    }

    pub(super) async fn create(&self, New { scenario, side, rules }: New) -> Result<()> {
        let path = Path::new(&scenario);
        // No id has a dot or a slash in it.
        let is_file = path.extension().is_some() || path.components().count() > 1;
        let mut request = if is_file { NewMatch::from_source(read_scenario(path)?) } else { NewMatch::new(scenario) };
        (request.side, request.nonce, request.device) = (side, Some(nonce()), Some(device()));
        request.optional_rules =
            rules.map(|names| names.into_iter().filter(|name| !name.eq_ignore_ascii_case("none")).collect());
        let server = self.server.clone().unwrap_or_default();
        self.welcome(sit_down(server, "matches", json!(request), request.nonce).await?)
    }

    /// The one that was left unfinished, or else a new one.
    pub(super) async fn lesson(&self) -> Result<Seat> {
        let server = self.server.clone().unwrap_or_default();
        for seat in Keyring::open()?.seats()?.into_iter().filter(|seat| seat.server == server) {
            if seat.get("view").await.is_ok_and(|view| view["result"].is_null() && !view["lesson"].is_null()) {
                return Ok(seat);
            }
        }
        let mut request = NewMatch::lesson();
        (request.nonce, request.device) = (Some(nonce()), Some(device()));
        Ok(sit_down(server, "matches", json!(request), request.nonce).await?.0)
    }

    fn server_of(&self, link: &str) -> Result<Server> {
        self.server.clone().map_or_else(|| Server::of_link(link).map(Option::unwrap_or_default), Ok)
    }

    pub(super) async fn look(&self, link: String) -> Result<()> {
        let server = self.server_of(&link)?;
        let json = server.send(server.request(Method::POST, "invitation")?.json(&InvitationQuery::new(link))).await?;
        let table = Table::new(terminal::read::<Invitation>(json.clone())?.scenario)?;
        self.print(json, |invitation: Invitation| {
            let origin = if invitation.offered_by_server {
                "one of the server's"
            } else {
                "not one of the server's, so read it with care"
            };
            let held = if invitation.already_held { " Another device holds that seat already." } else { "" };
            let offer = format!(
                "This link makes you the {}.{held} The scenario is {origin}. To sit down, join without --look.",
                invitation.side
            );
            draw::paragraphs([table.empty_map(), table.briefing(), paint(STRONG, wrap("", &offer))])
        })
    }

    pub(super) async fn join(&self, link: String) -> Result<()> {
        let server = self.server_of(&link)?;
        let mut request = Join::new(link);
        (request.nonce, request.device) = (Some(nonce()), Some(device()));
        self.welcome(sit_down(server, "join", json!(request), request.nonce).await?)
    }

    fn welcome(&self, (seat, json): (Seat, Value)) -> Result<()> {
        self.print(json, |seating: Seating| {
            let mut lines = vec![format!("You command the {} in match {}.", paint(STRONG, &seat.side), seat.id)];
            if let Some(invite) = &seating.invite {
                lines.push(format!(
                    "\nYour opponent takes the other seat with this. It works once. With --look it\nonly shows the scenario.\n\n  defilade join '{invite}'"
                ));
            }
            if let Some(warning) = &seating.warning {
                let revoke = format!("{warning}\n\n  defilade devices {} --revoke-others", seat.short_id());
                lines.push(format!(
                    "\n{}",
                    if seating.already_held { paint(ALARM, wrap("", &revoke)) } else { wrap("", warning) }
                ));
            }
            lines.push(format!("\nTo play:\n\n  defilade play {}", seat.arguments()));
            lines.join("\n")
        })
    }

    pub(super) async fn list(&self) -> Result<()> {
        let mut seats = Keyring::open()?.seats()?;
        seats.retain(|seat| self.server.as_ref().is_none_or(|server| *server == seat.server));
        let views = join_all(seats.iter().map(async |seat| terminal::read::<View>(seat.get("view").await?))).await;
        let mut rows: Vec<_> = seats.iter().zip(views).collect();
        rows.sort_by_key(|(_, view)| {
            view.as_ref().map_or((true, true), |view| (view.prompt.is_none(), view.result.is_some()))
        });

        let row = |(seat, view): (&Seat, Result<View>)| {
            let status = view.as_ref().map_or_else(ToString::to_string, |view| view.status.clone());
            let view = view.ok();
            json!({
                "id": seat.id, "server": seat.server, "side": seat.side, "role": seat.role, "status": status,
                "scenario": view.as_ref().map(|view| &view.scenario),
                "your_move": view.as_ref().is_some_and(|view| view.prompt.is_some()),
                "result": view.as_ref().map(|view| &view.result),
            })
        };
        self.print(rows.into_iter().map(row).collect(), |rows: Vec<Value>| {
            let line = |row: &Value| {
                let text = |field| row[field].as_str().unwrap_or("?");
                let call = if row["your_move"] == true { paint(STRONG, "Your move. ") } else { String::new() };
                let lead = format!("{:.8}  {:<14} {:<10} ", text("id"), text("scenario"), text("side"));
                wrap(&lead, &format!("{call}{}", text("status")))
            };
            match rows.len() {
                0 => "You hold no seats. Start a match with `defilade new`.".into(),
                _ => rows.iter().map(line).collect::<Vec<_>>().join("\n"),
            }
        })
    }
}

/// Keeps the seat, and gives it with the server's answer.
async fn sit_down(server: Server, route: &str, request: Value, nonce: Option<String>) -> Result<(Seat, Value)> {
    let keyring = Keyring::open()?;
    let json = server.send(server.request(Method::POST, route)?.json(&request)).await?;
    let Seating { id, side, role, token, commitment, already_held, .. } = terminal::read(json.clone())?;
    let taken_at = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64;
    let nonce = nonce.filter(|_| !already_held);
    let seat = Seat { server, id, role, side, token, commitment, nonce, taken_at, notes: BTreeMap::new() };
    keyring.keep(&seat)?;
    Ok((seat, json))
}

fn read_scenario(path: &Path) -> Result<String> {
    // Enough to be over the limit even as UTF-16, and no more.
    let (mut bytes, enough) = (Vec::new(), 2 * limits::SCENARIO_BYTES as u64 + 4);
    let read = File::open(path).and_then(|file| file.take(enough).read_to_end(&mut bytes));
    read.with_context(|| format!("{} cannot be read", path.display()))?;
    let text = decode_text(&bytes);
    ensure!(text.len() <= limits::SCENARIO_BYTES, "A scenario file is at most {} KiB.", limits::SCENARIO_BYTES / 1024);
    Ok(text)
}

/// This seat's share in the dice, so that the server cannot have chosen them.
fn nonce() -> String {
    Uuid::new_v4().simple().to_string()
}

fn device() -> String {
    let host = gethostname::gethostname().to_string_lossy().replace(char::is_control, "");
    format!("terminal on {host:.64}")
}
