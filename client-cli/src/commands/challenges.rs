//! Commands for finding an opponent among a server's accounts.

use anyhow::{Result, bail};
use defilade_protocol::{Challenge, Rating};
use reqwest::Method;
use serde_json::{Value, json};
use uuid::Uuid;

use super::Context;
use super::lobby::{device, nonce, request_seat};
use crate::keyring::{Keyring, Seat};
use crate::terminal::{self, FAINT, paint, wrap};

impl Context {
    async fn challenges(&self) -> Result<Value> {
        let server = self.default_server()?;
        match Keyring::open()?.login(&server)? {
            Some(login) => login.call(Method::GET, "challenges").await,
            None => server.get("challenges").await,
        }
    }

    async fn challenge(&self, id: &str) -> Result<Uuid> {
        let mut all: Vec<Challenge> = terminal::read(self.challenges().await?)?;
        all.retain(|challenge| challenge.id.to_string().starts_with(&id.trim().to_lowercase()));
        let [challenge] = &all[..] else { bail!("Not just one open challenge's id begins so. See `defilade lobby`.") };
        Ok(challenge.id)
    }

    pub(super) async fn lobby(&self) -> Result<()> {
        let line = |one: &Challenge| {
            let rating = one.rating.map(|rating| format!(" ({rating})")).unwrap_or_default();
            let (whom, side) = (one.opponent.as_deref().unwrap_or("anyone"), &one.side);
            let origin = match (one.offered_by_server, &one.library) {
                _ if one.by_author => ", which the challenger wrote",
                (true, _) => "",
                (false, Some(_)) => ", from the library",
                (false, None) => ", a scenario of the challenger's own",
            };
            let rules = if one.optional_rules.is_empty() {
                String::new()
            } else {
                format!(", with {}", one.optional_rules.join(", "))
            };
            let text = format!(
                "{}{rating} challenges {whom} to play the {side} in {}{origin}{rules}.",
                one.challenger, one.title
            );
            wrap(&format!("{:.8}  ", one.id.to_string()), &format!("{text} {}", one.pace.text))
        };
        self.print(self.challenges().await?, |all: Vec<Challenge>| match all.len() {
            0 => "No challenge is open. Make one with `defilade new SCENARIO --open`.".into(),
            _ => format!(
                "{}\n{}",
                Vec::from_iter(all.iter().map(line)).join("\n"),
                paint(FAINT, "Use `defilade accept ID` or `defilade decline ID`.")
            ),
        })
    }

    pub(super) async fn accept(&self, id: &str) -> Result<()> {
        let (login, nonce) = (self.login()?, nonce());
        let route = format!("challenges/{}/accept", self.challenge(id).await?);
        self.print_seat(request_seat(login.server, &route, json!({"nonce": nonce}), None).await?).await
    }

    pub(super) async fn decline(&self, id: &str) -> Result<()> {
        self.print_receipt(
            self.login()?.call(Method::DELETE, &format!("challenges/{}", self.challenge(id).await?)).await?,
        )
    }

    pub(super) async fn rematch(&self, seat: Seat) -> Result<()> {
        self.print_seat(self.seat_in_rematch(seat).await?).await
    }

    pub(super) async fn seat_in_rematch(&self, seat: Seat) -> Result<(Seat, Value)> {
        let (route, request) = (format!("matches/{}/rematch", seat.id), json!({"nonce": nonce(), "device": device()}));
        // A seat that was reached by a mail's link may be the account's, and a rated rematch needs that.
        let keyring = Keyring::open()?;
        let mut token = seat.token;
        if let Some(login) = keyring.login(&seat.server)?
            && keyring
                .sync_seats(&login)
                .await
                .is_ok_and(|all| all.iter().any(|it| (it.id, it.role) == (seat.id, seat.role)))
        {
            token = login.token;
        }
        request_seat(seat.server, &route, request, Some(token)).await
    }

    pub(super) async fn ratings(&self) -> Result<()> {
        let line = |one: &Rating| {
            format!(
                "{:>5} ± {:<4} {:<14} {:>4} played  {}",
                one.rating,
                2 * one.deviation,
                one.ruleset,
                one.games,
                one.name
            )
        };
        self.print(self.default_server()?.get("ratings").await?, |all: Vec<Rating>| match all.len() {
            0 => "No rated match has been played here yet.".into(),
            _ => Vec::from_iter(all.iter().map(line)).join("\n"),
        })
    }
}
