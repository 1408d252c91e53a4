//! Commands that keep a match moving, or stop it.

use std::io::{self, IsTerminal};

use anyhow::{Result, ensure};
use defilade_protocol::{Notices, View};
use serde_json::json;

use super::{Context, unless_none};
use crate::keyring::Seat;
use crate::play::command;
use crate::terminal::{self, wrap};

impl Context {
    pub(super) async fn standing(&self, seat: &Seat, words: &str) -> Result<()> {
        let view = if words.is_empty() {
            seat.get("view").await?
        } else {
            seat.post("standing", &command::standing_change(words)).await?
        };
        let table = seat.table().await?;
        self.print(view, |view: View| table.standing(&view))
    }

    pub(super) async fn propose(&self, seat: &Seat, word: &str) -> Result<()> {
        let view = terminal::read(seat.get("view").await?)?;
        if word == "draw" && command::is_offered_a_draw(&view) && io::stdin().is_terminal() {
            eprint!("{} [y/N] ", command::ACCEPT_DRAW);
            let reply = io::stdin().lines().next().transpose()?.unwrap_or_default();
            ensure!(reply.trim().to_lowercase().starts_with('y'), "The match goes on.");
        }
        let proposal = command::proposal(word, &view)?;
        self.print(seat.post("propose", &proposal).await?, |view: View| {
            let waits = view.offers.iter().any(|offer| offer.matter == proposal.matter);
            wrap("", &format!("{}{}", view.status, if waits { " Your offer waits for an answer." } else { "" }))
        })
    }

    pub(super) async fn notices(&self, seat: &Seat, mail: Option<String>, webhook: Option<String>) -> Result<()> {
        let notices = match (mail.map(unless_none), webhook.map(unless_none)) {
            (None, None) => seat.get("notices").await?,
            (address, webhook) => seat.post("notices", &json!({"address": address, "webhook": webhook})).await?,
        };
        self.print(notices, |notices: Notices| wrap("", &notices.text))
    }
}
