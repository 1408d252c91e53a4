//! An account's matches, and how it finds more.

use defilade_protocol::{Challenge, Error, ErrorCode, MyMatch, NewMatch, Seating, limits};
use uuid::Uuid;

use crate::app::App;
use crate::auth::keys::Attempt;
use crate::auth::names;
use crate::auth::secrets::Hash;
use crate::limits::Peer;
use crate::matches::Key;
use crate::store::{Players, StoredAccount};

impl App {
    pub(crate) async fn create_match(
        &self,
        peer: Peer,
        account: Option<&StoredAccount>,
        request: NewMatch,
        attempt: Attempt,
    ) -> Result<Seating, Error> {
        // The first try may have been the one that reached a limit.
        if request.key.is_some() && self.store.terms(attempt.id()).await?.is_some() {
            return self.matches.create_again(attempt).await;
        }
        let opener = self.opener(peer).await?;
        let opponent = match (&request.challenge, account) {
            (Some(challenge), Some(account)) => {
                self.check_challenge(peer, account, challenge.opponent.as_deref()).await?
            }
            (Some(_), None) => {
                return Err(Error::new(ErrorCode::WrongToken, "A challenge needs an account. Log in first."));
            }
            (None, _) => None,
        };
        self.matches.create(request, attempt, account.map(|account| account.id), opponent, opener).await
    }

    /// Counts a new match against whoever makes it, and gives what he is counted under.
    pub(crate) async fn opener(&self, peer: Peer) -> Result<String, Error> {
        self.limits.new_match(peer)?;
        let (opener, most) = (Hash::of(&peer.key()).to_hex(), self.matches.quotas.open_matches);
        if most < u32::MAX && self.store.openings_by(&opener).await? >= most {
            let message =
                format!("Your network has {most} matches from the last day that are not over. Finish one first.");
            return Err(Error::new(ErrorCode::TooOften, message));
        }
        Ok(opener)
    }

    /// Refuses a challenge that is hidden from an account, in the words for one that has been taken.
    pub(crate) async fn check_may_accept(&self, id: Uuid, account: Uuid) -> Result<(), Error> {
        if self.store.is_challenge_hidden(id, account).await? {
            return Err(Error::new(
                ErrorCode::SeatTaken,
                "That challenge is not open. It has been accepted or withdrawn.",
            ));
        }
        Ok(())
    }

    /// Checks a new challenge, and gives the account that it is for.
    async fn check_challenge(
        &self,
        peer: Peer,
        account: &StoredAccount,
        opponent: Option<&str>,
    ) -> Result<Option<Uuid>, Error> {
        let open = self.challenges(Some(account.id)).await?;
        if open.iter().filter(|challenge| challenge.challenger == account.name).count() >= limits::CHALLENGES {
            let message = format!("You have {} challenges open. Withdraw one first.", limits::CHALLENGES);
            return Err(Error::new(ErrorCode::TooLarge, message));
        }
        let Some(name) = opponent.filter(|name| !name.trim().is_empty()) else { return Ok(None) };
        let opponent = self.store.account_called(&names::key(name)).await?.filter(|opponent| opponent.id != account.id);
        let opponent = opponent.ok_or_else(|| Error::new(ErrorCode::NotFound, "No other account has that name."))?;
        // It may send him a mail, and whether it does is not for the challenger to learn.
        self.limits.mail(peer, &format!("{} {}", account.id, opponent.id)).map(|()| Some(opponent.id))
    }

    pub(crate) async fn challenges(&self, account: Option<Uuid>) -> Result<Vec<Challenge>, Error> {
        let read = |(body, challenger, rating, opponent): (String, _, Option<f64>, _)| {
            let rating = rating.map(|rating| rating.round() as i32);
            Some(Challenge { challenger, rating, opponent, ..serde_json::from_str(&body).ok()? })
        };
        Ok(self.store.challenges(account).await?.into_iter().filter_map(read).collect())
    }

    /// An account's matches: first those that wait for it, the most pressing at the top, and last those that are over.
    pub(crate) async fn my_matches(&self, account: Uuid) -> Result<Vec<MyMatch>, Error> {
        let read = |(body, date, players): (String, i64, Players)| {
            Some(
                self.with_players(MyMatch { date: date.cast_unsigned(), ..serde_json::from_str(&body).ok()? }, players),
            )
        };
        let mut all: Vec<_> = self.store.listings(account).await?.into_iter().filter_map(read).collect();
        all.sort_by_key(|one| {
            (!one.your_move, one.result.is_some(), one.deadline.filter(|_| one.your_move).unwrap_or(u64::MAX))
        });
        Ok(all)
    }

    /// The match of a key's seat, as [`Self::my_matches`] would list it.
    pub(crate) async fn summary(&self, id: Uuid, key: Option<Key>) -> Result<MyMatch, Error> {
        self.complete(self.matches.summary(id, key).await?).await
    }

    /// Adds what the store knows of the players to what a match says of itself.
    pub(crate) async fn complete(&self, summary: MyMatch) -> Result<MyMatch, Error> {
        let players = self.store.players(summary.id, summary.role).await?;
        Ok(self.with_players(summary, players))
    }

    fn with_players(&self, summary: MyMatch, Players { opponent, rating }: Players) -> MyMatch {
        let deadline = summary.deadline.map(|due| self.time.now().date_of(due));
        MyMatch { opponent: opponent.or(summary.opponent), deadline, rating, ..summary }
    }
}
