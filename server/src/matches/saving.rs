//! A match's whole state as of one row, so that a long one loads without folding every row again. It is only a cache:
//! the rows remain the truth, and no other build of the server reads it.

use std::sync::Arc;

use defilade_protocol::PerSide;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::Match;
use super::automation::{Plans, StandingOrders};
use super::public::PublicState;
use super::requests::Requests;
use super::seats::Seats;
use super::teams::Teams;
use super::views::Feeds;

#[derive(Serialize, Deserialize)]
struct Saved {
    referee: Box<RawValue>,
    public: PublicState,
    seats: Arc<Seats>,
    bids: PerSide<Option<i32>>,
    teams: Teams,
    standing: StandingOrders,
    plans: Plans,
    requests: Requests,
    feeds: Feeds,
    head: u32,
}

impl Match {
    pub fn into_saved(self) -> String {
        let Self {
            terms: _,
            config: _,
            now: _,
            busy: _,
            referee,
            public,
            seats,
            bids,
            teams,
            standing,
            plans,
            requests,
            feeds,
            head,
        } = self;
        crate::to_json(&Saved {
            referee: referee.save(),
            public,
            seats,
            bids,
            teams,
            standing,
            plans,
            requests,
            feeds,
            head,
        })
    }

    /// This match as it was when it was saved.
    pub fn restored(&self, saved: &str) -> serde_json::Result<Self> {
        let Saved { referee: truth, public, seats, bids, teams, standing, plans, requests, feeds, head } =
            serde_json::from_str(saved)?;
        let mut referee = Arc::clone(&self.terms.scenario).open(&self.terms.optional_rules);
        referee.restore(&truth)?;
        let (terms, config, now, busy) =
            (Arc::clone(&self.terms), Arc::clone(&self.config), self.now, self.busy.clone());
        Ok(Self {
            terms,
            config,
            referee,
            public,
            seats,
            bids,
            teams,
            standing,
            plans,
            requests,
            feeds,
            head,
            now,
            busy,
        })
    }
}
