//! `list`: the seats on this computer, and those of its accounts.

use anyhow::Result;
use defilade_protocol::MyMatch;
use futures_util::future::join_all;
use serde_json::{Value, json};
use uuid::Uuid;

use super::Context;
use crate::draw;
use crate::keyring::{Keyring, Seat, unix_time};
use crate::terminal::{self, STRONG, paint, wrap};

async fn row(seat: &Seat, listed: Option<&MyMatch>) -> Value {
    let summary = match listed {
        Some(listed) => Ok(listed.clone()),
        None => seat.get("summary").await.and_then(terminal::read),
    };
    let mut row = match summary {
        Ok(one) => json!({
            "status": one.status, "scenario": one.scenario, "your_move": one.your_move, "result": one.result,
            "deadline": one.deadline, "opponent": one.opponent, "vacant": one.vacant, "offers": one.offers,
            "rating": one.rating,
        }),
        Err(why) => json!({"status": why.to_string(), "scenario": null, "your_move": false, "result": null}),
    };
    (row["id"], row["server"], row["side"], row["role"]) =
        (json!(seat.id), json!(seat.server), json!(seat.side), json!(seat.role));
    if let Some(name) = &seat.seat {
        row["seat"] = json!(name);
    }
    row
}

fn line(row: &Value) -> String {
    let text = |field| row[field].as_str().unwrap_or("?");
    let left = row["deadline"]
        .as_u64()
        .map(|due| format!(", {} left", draw::span(due.saturating_sub(unix_time().as_secs()).saturating_mul(1000))));
    let call = if row["your_move"] == true {
        paint(STRONG, format!("Your move{}. ", left.unwrap_or_default()))
    } else {
        String::new()
    };
    let opponent = row["opponent"].as_str().map(|name| format!("Against {name}. ")).unwrap_or_default();
    let offers = row["offers"].as_array().into_iter().flatten().filter(|offer| offer["side"] != row["role"]);
    let offer =
        |offer: &Value| paint(STRONG, format!("You are offered a {}. ", offer["matter"].as_str().unwrap_or("?")));
    let offers = String::from_iter(offers.map(offer));
    let vacant =
        if row["vacant"].is_null() || !row["result"].is_null() { "" } else { " The other seat is still empty." };
    let rating =
        row["rating"].as_object().map(|it| format!(" Your rating went from {} to {}.", it["before"], it["after"]));
    wrap(
        &format!("{:.8}  {:<14} {:<10} ", text("id"), text("scenario"), text("side")),
        &format!("{call}{offers}{opponent}{}{vacant}{}", text("status"), rating.unwrap_or_default()),
    )
}

impl Context {
    /// Fetches the seats of every login. A server that cannot be reached is reported and skipped.
    pub(super) async fn sync_seats(&self, keyring: &Keyring) -> Result<Vec<MyMatch>> {
        let mut logins = keyring.logins()?;
        logins.retain(|login| self.server.as_ref().is_none_or(|server| *server == login.server));
        let lists = join_all(logins.iter().map(|login| keyring.sync_seats(login))).await.into_iter();
        Ok(lists.flat_map(|list| list.inspect_err(|why| eprintln!("{why}")).unwrap_or_default()).collect())
    }

    /// Every seat with its row, those that wait for the player first.
    async fn rows(&self) -> Result<Vec<(Seat, Value)>> {
        let keyring = Keyring::open()?;
        let (listed, mut seats) = (self.sync_seats(&keyring).await?, keyring.seats()?);
        seats.retain(|seat| self.server.as_ref().is_none_or(|server| *server == seat.server));
        let rows = join_all(seats.iter().map(|seat| {
            row(seat, listed.iter().find(|one| (one.id, one.role, &one.seat) == (seat.id, seat.role, &seat.seat)))
        }))
        .await;
        let mut rows = Vec::from_iter(seats.into_iter().zip(rows));
        rows.sort_by_key(|(_, row)| {
            let is_done_with = row["scenario"].is_null() || !row["result"].is_null();
            (row["your_move"] != true, is_done_with, row["deadline"].as_u64().unwrap_or(u64::MAX))
        });
        Ok(rows)
    }

    pub(super) async fn next_to_wait(&self, visited: &[Uuid]) -> Result<Option<Seat>> {
        let mut rows = self.rows().await?.into_iter();
        Ok(rows.find(|(seat, row)| row["your_move"] == true && !visited.contains(&seat.id)).map(|(seat, _)| seat))
    }

    pub(super) async fn list(&self) -> Result<()> {
        let rows = self.rows().await?.into_iter().map(|(_, row)| row);
        self.print(rows.collect(), |rows: Vec<Value>| match rows.len() {
            0 => "You hold no seats. Start a match with `defilade new`.".into(),
            _ => Vec::from_iter(rows.iter().map(line)).join("\n"),
        })
    }
}
