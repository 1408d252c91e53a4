//! The accounts that this user is logged in to: one for each server.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use defilade_protocol::MyMatch;
use reqwest::{Method, RequestBuilder};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::http::{Server, is_wrong_token};
use crate::keyring::{self, Keyring, Seat, unix_time};
use crate::terminal;

/// A stored login. A field that has been released must always read. It holds the token, so it has no `Debug`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Login {
    pub server: Server,
    pub name: String,
    pub token: String,
}

impl Login {
    pub fn request(&self, method: Method, route: &str) -> Result<RequestBuilder> {
        Ok(self.server.request(method, route)?.bearer_auth(&self.token))
    }

    pub async fn call(&self, method: Method, route: &str) -> Result<Value> {
        self.server.send(self.request(method, route)?).await.map_err(|why| self.explain(why))
    }

    /// Adds advice to a wrong-token error, since a revoked login also blocks what a guest may do.
    pub fn explain(&self, why: anyhow::Error) -> anyhow::Error {
        let way_out = format!("Use `defilade login {}`, or `defilade logout` to go on as a guest", self.name);
        if is_wrong_token(&why) { why.context(way_out) } else { why }
    }

    pub async fn post(&self, route: &str, body: &Value) -> Result<Value> {
        self.server.send(self.request(Method::POST, route)?.json(body)).await
    }
}

/// Whether a seat is stored with an account's token, which opens all of that account's seats.
fn is_accounts(seat: &Seat) -> bool {
    seat.token.starts_with("acct_")
}

impl Keyring {
    fn login_path(&self, server: &Server) -> PathBuf {
        self.folder.join(format!(
            "{}.login",
            url::form_urlencoded::byte_serialize(server.to_string().as_bytes()).collect::<String>()
        ))
    }

    pub fn logins(&self) -> Result<Vec<Login>> {
        self.read_all("login")
    }

    pub fn login(&self, server: &Server) -> Result<Option<Login>> {
        Ok(self.logins()?.into_iter().find(|login| login.server == *server))
    }

    pub fn log_in(&self, login: &Login) -> Result<()> {
        keyring::write(&self.login_path(&login.server), login)
    }

    /// Removes a login and every seat that its account holds, however this device reached them.
    pub async fn log_out(&self, login: &Login) -> Result<()> {
        for seat in self.seats()?.iter().filter(|seat| seat.server == login.server) {
            if seat.is_attached {
                // The token is forgotten here whether or not the server hears of that.
                drop(seat.call(Method::DELETE, "devices/current").await);
            }
            if seat.is_attached || is_accounts(seat) {
                self.forget(seat)?;
            }
        }
        fs::remove_file(self.login_path(&login.server)).context("The login's file could not be removed")
    }

    /// Fetches an account's seats, and keeps those that were taken elsewhere.
    pub async fn sync_seats(&self, login: &Login) -> Result<Vec<MyMatch>> {
        let (all, held): (Vec<MyMatch>, _) =
            (terminal::read(login.call(Method::GET, "me/matches").await?)?, self.seats()?);
        let now = unix_time().as_millis() as u64;
        // The first, which waits for him if any does, becomes the newest.
        for (one, taken_at) in all.iter().zip((0..now).rev()) {
            let (server, token, side, commitment) =
                (login.server.clone(), login.token.clone(), one.side.clone(), one.commitment.clone());
            match held.iter().find(|seat| (seat.id, seat.role, &seat.seat) == (one.id, one.role, &one.seat)) {
                Some(seat)
                    if seat.server == server
                        && seat.token != token
                        && (is_accounts(seat) || seat.is_revoked().await) =>
                {
                    self.keep(&Seat { token, is_attached: false, ..seat.clone() })?
                }
                Some(seat) if seat.server == server && !is_accounts(seat) && !seat.is_attached => {
                    self.keep(&Seat { is_attached: true, ..seat.clone() })?
                }
                Some(_) => {}
                None => {
                    let taken_at = if one.result.is_some() { 0 } else { taken_at };
                    let notes = Default::default();
                    self.keep(&Seat {
                        server,
                        id: one.id,
                        role: one.role,
                        seat: one.seat.clone(),
                        side,
                        token,
                        commitment,
                        nonce: None,
                        taken_at,
                        is_attached: false,
                        notes,
                    })?;
                }
            }
        }
        Ok(all)
    }
}
