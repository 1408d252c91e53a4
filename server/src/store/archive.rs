//! The finished matches that are listed, and who played them.

use defilade_protocol::{ArchivedMatch, ArchivedPlayer, RatingPoint, Side, SideResults, limits};
use uuid::Uuid;

use super::library::containing;
use super::{Store, StoreError, Transaction};
use crate::auth::names;
use crate::seat_id::SeatId;

#[derive(Clone, Debug)]
pub struct Archived {
    pub entry: ArchivedMatch,
    pub ruleset: String,
    pub seats: Vec<ArchivedSeat>,
    /// Whether it counts in its players' results.
    pub counts: bool,
}

#[derive(Clone, Debug)]
pub struct ArchivedSeat {
    pub seat: SeatId,
    pub account: Option<Uuid>,
    /// His name in a tournament. Another name than his account's is not tied to that account.
    pub entered_as: Option<String>,
}

/// An empty text fits anything. Times are in seconds since 1970.
pub struct ArchiveSearch {
    pub scenario: String,
    pub player: String,
    pub since: i64,
    pub before: i64,
    pub page: u32,
}

impl Transaction {
    pub(super) async fn archive(&mut self, id: Uuid, archived: Option<&Archived>) -> Result<u64, StoreError> {
        const MATCH: &str = "INSERT INTO archive (match_id, ruleset, words, ended_at, counts, entry)
            VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (match_id) DO UPDATE SET entry = $6";
        const PLAYER: &str = "INSERT INTO archived_players (match_id, seat, account_id, entered_as, entered_key)
            VALUES ($1, $2, (SELECT id FROM accounts WHERE id = $3 AND ($5 = '' OR name_key = $5)), $4, $5)
            ON CONFLICT (match_id, seat) DO NOTHING";
        let Some(Archived { entry, ruleset, seats, counts }) = archived else {
            return Ok(execute!(self, "DELETE FROM archive WHERE match_id = $1", id));
        };
        let (words, json) = (names::key(&format!("{} {}", entry.scenario, entry.title)), crate::to_json(entry));
        let changed = execute!(self, MATCH, id, ruleset, &words, entry.date.cast_signed(), counts, &json);
        for ArchivedSeat { seat, account, entered_as } in seats {
            let key = entered_as.as_deref().map(names::key).unwrap_or_default();
            execute!(self, PLAYER, id, seat.to_string(), account, entered_as, &key);
        }
        Ok(changed)
    }
}

impl Store {
    /// The latest first.
    pub async fn search_archive(&self, search: &ArchiveSearch) -> Result<Vec<ArchivedMatch>, StoreError> {
        const SEARCH: &str =
            "SELECT found.entry, p.seat, coalesce(accounts.name, p.entered_as), accounts.id IS NOT NULL FROM (
                SELECT match_id, ended_at, entry FROM archive
                WHERE words LIKE $1 ESCAPE '!' AND ended_at >= $3 AND ended_at < $4 AND ($2 = '' OR match_id IN (
                    SELECT match_id FROM archived_players
                    WHERE entered_key = $2 OR account_id = (SELECT id FROM accounts WHERE name_key = $2)))
                ORDER BY ended_at DESC, match_id LIMIT $5 OFFSET $6) found
            LEFT JOIN archived_players p USING (match_id) LEFT JOIN accounts ON accounts.id = p.account_id
            ORDER BY found.ended_at DESC, found.match_id, p.seat";
        let (ArchiveSearch { scenario, player, since, before, page }, size) = (search, limits::ARCHIVE_PAGE as i64);
        let rows: Vec<(String, Option<String>, Option<String>, bool)> = select!(
            self.reader,
            fetch_all,
            SEARCH,
            containing(scenario),
            player,
            since,
            before,
            size,
            size * i64::from(*page)
        );
        let player = |(_, seat, name, has_profile): &(String, Option<String>, Option<String>, bool)| {
            let role = seat.as_ref()?.parse::<SeatId>().ok()?.side()?;
            Some(ArchivedPlayer { name: name.clone()?, role, has_profile: *has_profile })
        };
        let entries = rows.chunk_by(|one, next| one.0 == next.0).filter_map(|rows| {
            Some(ArchivedMatch {
                players: rows.iter().filter_map(player).collect(),
                ..serde_json::from_str(&rows[0].0).ok()?
            })
        });
        Ok(entries.collect())
    }

    /// An account's rating after each listed match that was rated, and its results in those that count.
    pub async fn career(&self, account: Uuid) -> Result<(Vec<RatingPoint>, Vec<SideResults>), StoreError> {
        const ALL: &str = "SELECT entry, seat, ruleset, rating FROM archived_players JOIN archive USING (match_id)
            WHERE account_id = $1 AND counts ORDER BY ended_at";
        let rows: Vec<(String, String, String, Option<f64>)> = select!(self.reader, fetch_all, ALL, account);
        let (mut ratings, mut results) = (Vec::new(), std::collections::BTreeMap::new());
        for (entry, seat, ruleset, rating) in rows {
            let (Ok(ArchivedMatch { title, sides, winner, date, .. }), Ok(SeatId::Captain(side))) =
                (serde_json::from_str(&entry), seat.parse())
            else {
                continue;
            };
            ratings.extend(rating.map(|rating| RatingPoint { ruleset, date, rating: rating.round() as i32 }));
            let none = SideResults { title: title.clone(), side: sides[side].clone(), wins: 0, draws: 0, losses: 0 };
            let SideResults { wins, draws, losses, .. } = results.entry((title, side)).or_insert(none);
            *winner.map_or(draws, |winner: Side| if winner == side { wins } else { losses }) += 1;
        }
        Ok((ratings, results.into_values().collect()))
    }
}
