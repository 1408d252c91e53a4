//! What is written in the same transaction as a match's row, and so happens exactly when that does.

use defilade_protocol::{NoticesChange, PerSide, Side};
use uuid::Uuid;

use super::either::Transaction;
use super::{Archived, Post, StoreError};
use crate::auth::keys::Digest;
use crate::seat_id::SeatId;

#[derive(Clone, Debug)]
pub enum Effect {
    /// When the match next has something to do.
    Alarm(Option<u64>),
    /// When it is removed unless someone has joined, in play time.
    Vacancy(Option<u64>),
    /// Drops a seat's notices that have yet to go.
    Recall {
        seat: SeatId,
        mails: bool,
        webhooks: bool,
    },
    /// Keeps the key of a request, with what was sent under it.
    FileKey(SeatId, Uuid, Digest),
    Post(Post),
    Subscribe(SeatId, NoticesChange),
    /// Gives a seat of a rematch the address, webhook and schedule of its player's seat in the last match.
    Inherit(Side, Uuid),
    Unsubscribe(SeatId),
    List {
        seat: SeatId,
        account: Uuid,
        named: bool,
        body: String,
        at: u64,
    },
    Unlist(SeatId),
    Challenge {
        account: Uuid,
        opponent: Option<Uuid>,
        ruleset: String,
        body: String,
        at: u64,
    },
    Unchallenge,
    /// Counts the match against whoever opened it, until it is closed.
    Open {
        opener: String,
        at: u64,
    },
    Close,
    Rate {
        ruleset: String,
        accounts: PerSide<Uuid>,
        winner: Option<Side>,
    },
    /// Adds the match to its scenario's record of play.
    Count {
        winner: Option<Side>,
        turns: u32,
    },
    /// Puts the match in the archive, or with nothing takes it out.
    Archive(Option<Box<Archived>>),
    /// Leaves a result for a tournament to take in.
    Report {
        tournament: Uuid,
        body: String,
    },
}

impl Transaction {
    /// None of these can break a constraint, which would fail the other matches in the transaction too.
    pub(super) async fn apply(&mut self, id: Uuid, effects: &[Effect]) -> Result<(), StoreError> {
        for effect in effects {
            match effect {
                Effect::Alarm(None) => execute!(self, "DELETE FROM alarms WHERE match_id = $1", id),
                Effect::Alarm(Some(due)) => execute!(
                    self,
                    "INSERT INTO alarms (match_id, due) VALUES ($1, $2) ON CONFLICT (match_id) DO UPDATE SET due = $2",
                    id,
                    due.cast_signed()
                ),
                Effect::Vacancy(None) => execute!(self, "DELETE FROM vacancies WHERE match_id = $1", id),
                Effect::Vacancy(Some(due)) => execute!(
                    self,
                    "INSERT INTO vacancies (match_id, due) VALUES ($1, $2) ON CONFLICT (match_id) DO UPDATE SET due = $2",
                    id,
                    due.cast_signed()
                ),
                Effect::Recall { seat, mails, webhooks } => execute!(
                    self,
                    "DELETE FROM outbox WHERE owner = $1 AND side = $2 AND CASE WHEN webhook THEN $4 ELSE $3 END",
                    id,
                    seat.to_string(),
                    mails,
                    webhooks
                ),
                Effect::FileKey(seat, key, digest) => self.file_key(id, *seat, *key, *digest).await?,
                Effect::Post(post) => self.post(post).await?,
                Effect::Subscribe(seat, change) => self.subscribe(id, *seat, change).await?,
                Effect::Inherit(side, last) => execute!(
                    self,
                    "INSERT INTO subscriptions (match_id, side, address, confirmed, stopped, webhook, schedule)
                     SELECT $1, $2, CASE WHEN confirmed THEN address END, confirmed, FALSE, webhook, schedule FROM subscriptions
                     WHERE match_id = $3 AND side = $4 ON CONFLICT (match_id, side) DO NOTHING",
                    id,
                    side.as_str(),
                    last,
                    side.enemy().as_str()
                ),
                Effect::Unsubscribe(seat) => {
                    execute!(self, "DELETE FROM pushes WHERE match_id = $1 AND side = $2", id, seat.to_string());
                    execute!(self, "DELETE FROM subscriptions WHERE match_id = $1 AND side = $2", id, seat.to_string())
                }
                Effect::List { seat, account, named, body, at } => execute!(
                    self,
                    "INSERT INTO listings (match_id, side, account_id, named, body, updated_at)
                     SELECT $1, $2, id, $4, $5, $6 FROM accounts WHERE id = $3
                     ON CONFLICT (match_id, side) DO UPDATE SET account_id = $3, named = $4, body = $5, updated_at = $6",
                    id,
                    seat.to_string(),
                    account,
                    named,
                    body,
                    at.cast_signed()
                ),
                Effect::Unlist(seat) => execute!(self, "DELETE FROM listings WHERE match_id = $1 AND side = $2", id, seat.to_string()),
                Effect::Challenge { account, opponent, ruleset, body, at } => execute!(
                    self,
                    "INSERT INTO challenges (match_id, account_id, opponent_id, ruleset, body, created_at)
                     VALUES ($1, $2, $3, $4, $5, $6)",
                    id,
                    account,
                    opponent,
                    ruleset,
                    body,
                    at.cast_signed()
                ),
                Effect::Unchallenge => execute!(self, "DELETE FROM challenges WHERE match_id = $1", id),
                Effect::Open { opener, at } => execute!(
                    self,
                    "INSERT INTO openings (match_id, opener, created_at) VALUES ($1, $2, $3)",
                    id,
                    opener,
                    at.cast_signed()
                ),
                Effect::Close => execute!(self, "DELETE FROM openings WHERE match_id = $1", id),
                Effect::Rate { ruleset, accounts, winner } => self.rate(id, ruleset, *accounts, *winner).await?,
                Effect::Count { winner, turns } => execute!(
                    self,
                    "INSERT INTO results (match_id, scenario_hash, winner, turns) SELECT id, scenario_hash, $2, $3 FROM matches
                     WHERE id = $1 AND scenario_hash IS NOT NULL ON CONFLICT (match_id) DO NOTHING",
                    id,
                    winner.map_or("", Side::as_str),
                    i64::from(*turns)
                ),
                Effect::Archive(archived) => self.archive(id, archived.as_deref()).await?,
                Effect::Report { tournament, body } => execute!(
                    self,
                    "INSERT INTO reports (match_id, tournament_id, body) VALUES ($1, $2, $3) ON CONFLICT (match_id) DO NOTHING",
                    id,
                    tournament,
                    body
                ),
            };
        }
        Ok(())
    }
}
