//! Commands for a seat's links, devices and spectators.

use anyhow::{Result, ensure};
use defilade_protocol::{Device, Error, ErrorCode, Link, Spectating, View};
use reqwest::Method;

use super::Context;
use crate::keyring::{Keyring, Seat, unix_time};
use crate::terminal::wrap;

impl Context {
    pub(super) async fn link(&self, seat: &Seat, route: &str) -> Result<()> {
        let purpose = match route {
            "invite" => {
                "Your opponent takes the other seat with this. It works once, and the old invitation no longer does."
            }
            "spare-key" => {
                "This opens your own seat on any device, until you make another or revoke your other devices. Keep it to yourself."
            }
            _ => "This opens your own seat on another device, once. Show it to no one else.",
        };
        self.print(seat.call(Method::POST, route).await?, |link: Link| {
            let warning = link.warning.map(|warning| format!("\n\n{}", wrap("", &warning))).unwrap_or_default();
            format!("{}\n\n  defilade join '{}'{warning}", wrap("", purpose), link.invite)
        })
    }

    pub(super) async fn devices(&self, seat: &Seat, revoke_others: bool) -> Result<()> {
        let now = unix_time().as_secs();
        let line = |device: &Device| {
            let age = match now.saturating_sub(device.since) / 60 {
                minutes @ ..120 => format!("{minutes} min"),
                minutes @ ..2880 => format!("{} hours", minutes / 60),
                minutes => format!("{} days", minutes / 1440),
            };
            format!("{}  {}, for {age}{}", device.number, device.name, if device.current { " (this one)" } else { "" })
        };
        let devices = seat.call(if revoke_others { Method::DELETE } else { Method::GET }, "devices").await?;
        self.print(devices, |devices: Vec<_>| devices.iter().map(line).collect::<Vec<_>>().join("\n"))
    }

    pub(super) async fn remove(&self, seat: &Seat) -> Result<()> {
        let receipt = seat.call(Method::DELETE, "").await?;
        Keyring::open()?.forget(seat)?;
        self.print_receipt(receipt)
    }

    /// Deletes a stored seat. Its token cannot be recovered, so a match that may be in play needs `force`.
    pub(super) async fn forget(&self, seat: &Seat, force: bool) -> Result<()> {
        let is_spent = match seat.get("view").await {
            Ok(view) => !view["result"].is_null(),
            Err(why) => why
                .downcast_ref::<Error>()
                .is_some_and(|why| matches!(why.code, ErrorCode::WrongToken | ErrorCode::NotFound)),
        };
        ensure!(is_spent || force, "That match may still be in play, and a seat cannot be got back. Add --force.");
        Keyring::open()?.forget(seat)?;
        self.print(serde_json::json!(seat.id), |id: String| {
            format!("You no longer hold the {} in match {id}.", seat.side)
        })
    }

    pub(super) async fn spectating(&self, seat: &Seat, open: bool) -> Result<()> {
        self.print(seat.post("spectating", &Spectating::new(open)).await?, |view: View| {
            let standing = match view.open_spectating.len() {
                2 => "Both sides agree, so spectators see everything.",
                _ if open => "You agree. Spectators see everything once your opponent does too.",
                _ => "Spectators see public facts only.",
            };
            format!("{standing} To watch:\n\n  defilade --server {} watch {}", seat.server, seat.id)
        })
    }
}
