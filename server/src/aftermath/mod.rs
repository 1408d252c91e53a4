//! What is made of finished matches: branches, the archive, profiles and after-action reports.

mod saving;
mod write_ups;

use defilade_protocol::{ArchiveQuery, ArchivedMatch, Error, ErrorCode, NewBranch, Profile, Seating};
use jiff::civil::Date;
use jiff::tz::TimeZone;
use uuid::Uuid;

pub(crate) use self::saving::Format;
use crate::accounts::operator::no_such_account;
use crate::app::App;
use crate::auth::names;
use crate::limits::Peer;
use crate::matches::{Key, SeatRequest};
use crate::store::ArchiveSearch;

const DAY: i64 = 24 * 60 * 60;

/// When a day begins in UTC, in seconds since 1970.
fn start_of(day: Option<&str>) -> Result<Option<i64>, Error> {
    let read = |day: &str| Some(TimeZone::UTC.to_timestamp(day.parse::<Date>().ok()?.into()).ok()?.as_second());
    let unreadable = || Error::new(ErrorCode::Malformed, "A day is written as 2026-05-31.");
    day.map(str::trim).filter(|day| !day.is_empty()).map(|day| read(day).ok_or_else(unreadable)).transpose()
}

impl App {
    pub(crate) async fn branch(
        &self,
        peer: Peer,
        (parent, key): (Uuid, Option<Key>),
        request: NewBranch,
        creator: SeatRequest,
    ) -> Result<Seating, Error> {
        if request.key.is_some() && self.store.terms(creator.attempt.id()).await?.is_some() {
            return self.matches.create_again(creator.attempt).await;
        }
        let opener = self.opener(peer).await?;
        self.matches.branch((parent, key), request, creator, opener).await
    }

    pub(crate) async fn search_archive(&self, query: ArchiveQuery) -> Result<Vec<ArchivedMatch>, Error> {
        let [scenario, player] = [query.scenario, query.player].map(|text| names::key(&text.unwrap_or_default()));
        if scenario.len() + player.len() > 500 || format!("{scenario}{player}").contains(char::is_control) {
            return Err(Error::new(ErrorCode::Malformed, "A search is at most 500 bytes of printable text."));
        }
        let since = start_of(query.from.as_deref())?.unwrap_or(0);
        let before = start_of(query.to.as_deref())?.map_or(i64::MAX, |start| start + DAY);
        Ok(self
            .store
            .search_archive(&ArchiveSearch { scenario, player, since, before, page: query.page.unwrap_or(0) })
            .await?)
    }

    pub(crate) async fn profile(&self, name: &str) -> Result<Profile, Error> {
        let name = names::checked(name).map_err(|_| no_such_account())?;
        let account = self.store.account_called(&names::key(&name)).await?.ok_or_else(no_such_account)?;
        let (ratings, results) = self.store.career(account.id).await?;
        Ok(Profile { name: account.name, ratings, results })
    }
}
