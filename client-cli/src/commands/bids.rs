//! A match whose sides are bid for. Its creator waits in it, and plays in the match that the opened bids make.

use std::time::Duration;

use anyhow::Result;
use defilade_protocol::{Fact, MatchFact};

use super::Context;
use crate::keyring::Seat;
use crate::terminal::{self, wrap};

/// How often a creator asks whether the other bid has come.
const BETWEEN_LOOKS: Duration = Duration::from_secs(2);

impl Context {
    /// The seat to play in: this one, or the one that its bid wins, once there is another bid.
    pub(super) async fn after_bids(&self, seat: Seat) -> Result<Seat> {
        // Whatever is wrong with a seat or its server, the table will say it.
        let Ok(mut view) = seat.get("view").await else { return Ok(seat) };
        let is_waiting = |view: &serde_json::Value| view["bidding"] == true && view["result"].is_null();
        if is_waiting(&view) {
            self.tell("Your bid is sealed. Play begins when your opponent has bid. Ctrl-C leaves, and the bid stands.");
        }
        while is_waiting(&view) {
            tokio::time::sleep(BETWEEN_LOOKS).await;
            view = seat.get("view").await?;
        }
        if view["result"].is_null() {
            return Ok(seat);
        }
        let feed = seat.feed().await.unwrap_or_default();
        let mut reports = feed.iter().flat_map(|entry| &entry.reports);
        if !reports.any(|report| matches!(report.fact, Fact::Match(MatchFact::BidsOpened { .. }))) {
            return Ok(seat);
        }
        let (next, _) = self.seat_in_rematch(seat).await?;
        self.tell(&format!("The bids are opened. You command the {} in match {}.", next.side, next.id));
        Ok(next)
    }

    fn tell(&self, news: &str) {
        if !self.json {
            terminal::print(&wrap("", news));
        }
    }
}
