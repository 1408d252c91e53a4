//! Commands for standing orders, proposals and turn notices.

use anyhow::Result;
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
            seat.post_keyed("standing", &command::standing_change(words)).await?
        };
        let table = seat.table().await?;
        self.print(view, |view: View| table.standing(&view))
    }

    pub(super) async fn propose(&self, seat: &Seat, word: &str) -> Result<()> {
        let view = terminal::read(seat.get("view").await?)?;
        if word == "draw" && command::is_offered_a_draw(&view) {
            terminal::confirm(command::ACCEPT_DRAW, "The match goes on.")?;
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
