//! Changes to an account that reach into each of its matches.

use defilade_protocol::socket::Ask;
use defilade_protocol::{Challenge, Error, ErrorCode, MyMatch, Submission};
use uuid::Uuid;

use crate::app::App;
use crate::matches::{Key, UpdateMode};
use crate::seat_id::SeatId;
use crate::store::StoredAccount;

impl App {
    /// Renews the notices of each match that waits for an account whose mail is about to be switched on.
    pub(crate) async fn renew_notices(&self, account: Uuid) -> Result<(), Error> {
        for MyMatch { id, role, seat, .. } in
            self.my_matches(account).await?.into_iter().filter(|one| one.result.is_none())
        {
            let seat = seat.and_then(|name| name.parse().ok()).unwrap_or(SeatId::Captain(role));
            self.matches.visit_if_able(id, move |game| game.renew_notices(seat)).await?;
        }
        Ok(())
    }

    /// Voids the links to all of an account's seats. One that is over still has its chat and its rematch, and a
    /// tournament's is still secret.
    pub(crate) async fn void_links(&self, account: Uuid) -> Result<(), Error> {
        for MyMatch { id, .. } in self.my_matches(account).await? {
            self.matches.visit_if_able(id, move |game| game.void_links(account)).await?;
        }
        Ok(())
    }

    /// Sets a password, and says whether it was set. Links go first, so that a failure leaves none open behind a new
    /// password.
    pub(crate) async fn set_password(
        &self,
        account: &StoredAccount,
        password: &str,
        kept: Option<Uuid>,
    ) -> Result<bool, Error> {
        let hash = self.passwords.hash(password, &account.name).await?;
        self.void_links(account.id).await?;
        Ok(self.store.set_password(account, &hash, kept, None).await?)
    }

    /// Deletes an account. Its matches are resigned first, so that no opponent is left waiting.
    pub(crate) async fn delete_account(&self, account: Uuid) -> Result<(), Error> {
        for Challenge { id, .. } in
            self.challenges(Some(account)).await?.into_iter().filter(|one| one.opponent.is_some())
        {
            self.matches.visit_if_able(id, move |game| game.call_off(account).ok()).await?;
        }
        for MyMatch { id, .. } in self.my_matches(account).await?.into_iter().filter(|one| one.result.is_none()) {
            let resigned = self
                .matches
                .ask(id, Some(Key::Account(account)), Ask::Orders(Submission::new(None, "resign")), UpdateMode::Patches)
                .await;
            if let Some(why) = resigned.err().filter(|why| why.code == ErrorCode::Unavailable) {
                return Err(why);
            }
        }
        self.void_links(account).await?;
        Ok(self.store.delete_account(account).await?)
    }
}
