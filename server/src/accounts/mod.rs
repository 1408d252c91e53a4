//! Accounts: making one, getting into it, and looking after it.

pub(crate) mod codes;
pub mod operator;
mod seats;

use defilade_protocol::{Account, AccountChange, Error, ErrorCode, Login, Session, Token, limits};
use uuid::Uuid;

use crate::app::App;
use crate::auth::keys::{self, Attempt};
use crate::auth::names::{self, Likeness};
use crate::auth::secrets::Hash;
use crate::delivery::Schedule;
use crate::limits::Peer;
use crate::matches::Key;
use crate::outbox::Item;
use crate::store::{Addressee, NewAccount, NewToken, Store, StoredAccount};
use crate::time::SECOND;

/// It tells an account's token from a seat's, with no look at the database.
const PREFIX: &str = "acct_";

/// Someone who has shown an account's token.
pub(crate) struct Member {
    pub account: StoredAccount,
    pub token: Uuid,
}

pub(crate) fn is_accounts(token: &str) -> bool {
    token.starts_with(PREFIX)
}

fn wrong_password() -> Error {
    Error::new(ErrorCode::WrongPassword, "The name or the password is wrong.")
}

fn wrong_token() -> Error {
    Error::new(ErrorCode::WrongToken, "This needs an account's token. That one is wrong or was revoked, so log in.")
}

async fn add(store: &Store, name: &str, password: String, token: Option<&NewToken>) -> Result<(), Error> {
    let (name_key, likeness) = (names::key(name), Likeness::of(name).0);
    let was_free =
        store.add_account(&NewAccount { name: names::checked(name)?, name_key, likeness, password }, token).await?;
    let why = "That name is taken, or looks too like one that is. Choose another.";
    was_free.then_some(()).ok_or_else(|| Error::new(ErrorCode::NameTaken, why))
}

/// The token that a request makes. The same request gives another token once any has been revoked, so none can be
/// brought back.
fn token_for(attempt: Attempt, revocations: i64) -> String {
    format!("{PREFIX}{}", attempt.token(&revocations.to_string()))
}

fn token_name(name: Option<&str>) -> Result<&str, Error> {
    let name = name.map_or("unnamed", str::trim);
    let is_fit = name.chars().count() <= limits::NAME_CHARS && !name.contains(char::is_control);
    let why = || format!("A token's name is up to {} printable characters.", limits::NAME_CHARS);
    is_fit.then_some(name).ok_or_else(|| Error::new(ErrorCode::Malformed, why()))
}

impl App {
    pub(crate) async fn register(&self, peer: Peer, login: &Login, attempt: Attempt) -> Result<Session, Error> {
        let Login { name, password, device, .. } = login;
        if !self.registration_is_open {
            return Err(Error::new(
                ErrorCode::Forbidden,
                "Registration is closed. Ask whoever runs this server for an account.",
            ));
        }
        names::checked(name)?;
        let token = self.stored_token(&token_for(attempt, 0), device.as_deref())?;
        self.limits.registration(peer)?;
        let added = add(&self.store, name, self.passwords.hash(password, name).await?, Some(&token)).await;
        // The name may have been taken by an earlier try of this very request.
        let session = match self.store.account_called(&names::key(name)).await? {
            Some(account) => self.session(&account, attempt).await?,
            None => None,
        };
        session.ok_or_else(|| added.err().unwrap_or_else(keys::spent_key))
    }

    pub(crate) async fn log_in(&self, peer: Peer, login: &Login, attempt: Attempt) -> Result<Session, Error> {
        let account = self.store.account_called(&names::key(&login.name)).await?;
        let is_right = self.try_password(peer, &login.name, &login.password, account.as_ref()).await?;
        self.new_token(&account.filter(|_| is_right).ok_or_else(wrong_password)?, login.device.as_deref(), attempt)
            .await
    }

    async fn try_password(
        &self,
        peer: Peer,
        name: &str,
        password: &str,
        account: Option<&StoredAccount>,
    ) -> Result<bool, Error> {
        self.limits.login(peer, &names::key(name))?;
        let is_right = self.passwords.is_right(password, account.map(|account| account.password.as_str())).await;
        if is_right {
            self.limits.right_password(peer, &names::key(name));
        }
        Ok(is_right)
    }

    pub(crate) async fn new_token(
        &self,
        account: &StoredAccount,
        name: Option<&str>,
        attempt: Attempt,
    ) -> Result<Session, Error> {
        if account.banned {
            return Err(Error::new(ErrorCode::Forbidden, "Whoever runs this server has banned that account."));
        }
        let token = self.stored_token(&token_for(attempt, account.revocations), name)?;
        self.store.add_token(account, &token, limits::TOKENS).await?;
        self.session(account, attempt).await?.ok_or_else(wrong_password)
    }

    fn stored_token(&self, token: &str, name: Option<&str>) -> Result<NewToken, Error> {
        Ok(NewToken { hash: Hash::of(token).to_hex(), name: token_name(name)?.into(), now: self.time.now().wall })
    }

    /// The token that a request has made, at this try or an earlier one.
    async fn session(&self, account: &StoredAccount, attempt: Attempt) -> Result<Option<Session>, Error> {
        let token = token_for(attempt, account.revocations);
        match self.store.token_made(&Hash::of(&token).to_hex()).await? {
            Some(made) if !keys::is_recent(made / SECOND, self.time.now().wall / SECOND) => Err(keys::spent_key()),
            made => Ok(made.map(|_| Session { name: account.name.clone(), token })),
        }
    }

    /// The account that a token opens, and the token's own id.
    async fn look_up(&self, token: &str) -> Result<(Uuid, Uuid), Error> {
        self.store.token(&Hash::of(token).to_hex()).await?.ok_or_else(wrong_token)
    }

    pub(crate) async fn member(&self, token: Option<&str>) -> Result<Member, Error> {
        let (account, token) = self.look_up(token.ok_or_else(wrong_token)?).await?;
        Ok(Member { account: self.store.account(account).await?.ok_or_else(wrong_token)?, token })
    }

    /// An account's token is looked up each time, so that revoking it takes effect at once.
    pub(crate) async fn key(&self, token: Option<&str>) -> Result<Option<Key>, Error> {
        Ok(match token {
            Some(token) if is_accounts(token) => Some(Key::Account(self.look_up(token).await?.0)),
            token => token.map(|token| Key::Seat(token.into())),
        })
    }

    /// A token that was left on a borrowed computer must not be enough to take the account over.
    pub(crate) async fn check_password(
        &self,
        peer: Peer,
        account: &StoredAccount,
        password: Option<&str>,
    ) -> Result<(), Error> {
        let wrong =
            || Error::new(ErrorCode::WrongPassword, "That needs the account's present password, and this is not it.");
        let is_right = self.try_password(peer, &account.name, password.ok_or_else(wrong)?, Some(account)).await?;
        is_right.then_some(()).ok_or_else(wrong)
    }

    pub(crate) async fn account(&self, member: &Member) -> Result<Account, Error> {
        let StoredAccount { id, name, address, unconfirmed, notices, refusal, schedule, operator, .. } =
            self.store.account(member.account.id).await?.ok_or_else(wrong_token)?;
        let token = |(id, name, since): (_, _, i64)| Token {
            id,
            name,
            since: since.cast_unsigned() / SECOND,
            current: id == member.token,
        };
        let tokens = self.store.tokens(id).await?.into_iter().map(token).collect();
        Ok(Account {
            name,
            address,
            unconfirmed,
            notices,
            refusal,
            schedule: Schedule::read(schedule.as_deref()).to_wire(),
            tokens,
            operator,
            blocked: self.store.blocked_by(id).await?,
            ratings: self.store.ratings(Some(id)).await?,
        })
    }

    pub(crate) async fn change_account(
        &self,
        peer: Peer,
        member: &Member,
        change: &AccountChange,
    ) -> Result<(), Error> {
        let (account, typed) = (&member.account, change.address.as_deref().map(str::trim));
        if typed.is_some() || change.new_password.is_some() {
            self.check_password(peer, account, change.password.as_deref()).await?;
        }
        let schedule = change.schedule.as_ref().map(|change| Schedule::read(account.schedule.as_deref()).with(change));
        let (schedule, push) = (schedule.transpose()?, change.push.as_ref().map(|it| self.check_push(it)).transpose()?);
        let address =
            typed.filter(|address| !address.is_empty()).map(|address| self.mailbox(peer, address)).transpose()?;
        if let Some(password) = &change.new_password
            && !self.set_password(account, password, Some(member.token)).await?
        {
            return Err(wrong_password());
        }
        if let Some(address) = address {
            let mail = Item::ConfirmAccount { address: address.clone() }.post(account.id);
            self.store.propose_address(account.id, &address, &mail).await?;
        } else if typed.is_some() {
            self.store.remove_address(account.id).await?;
        }
        if let Some(schedule) = schedule {
            self.store.set_schedule(Addressee::Account(account.id), &crate::to_json(&schedule.to_wire())).await?;
        }
        if let Some(push) = push {
            self.store.set_push_of_token(account.id, member.token, push.as_deref()).await?;
        }
        if let Some(notices) = change.notices {
            if notices && !account.notices {
                self.renew_notices(account.id).await?;
            }
            self.store.set_notices(account.id, notices).await?;
        }
        Ok(())
    }
}
