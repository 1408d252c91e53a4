//! What whoever runs the server can do to accounts from its command line.

use defilade_protocol::{Error, ErrorCode};

use crate::auth::names;
use crate::auth::passwords::Passwords;
use crate::auth::secrets;
use crate::outbox::Item;
use crate::store::Store;

async fn new_password(name: &str) -> Result<(String, String), Error> {
    let password = hex::encode(secrets::random::<10>());
    Ok((Passwords::default().hash(&password, name).await?, password))
}

pub async fn add_account(store: &Store, name: &str) -> Result<String, Error> {
    let (hash, password) = new_password(name).await?;
    // No server of this version may have started yet.
    store.fill_in_likenesses(|name| names::Likeness::of(name).0).await?;
    super::add(store, name, hash, None).await.map(|()| password)
}

pub async fn reset_password(store: &Store, name: &str) -> Result<String, Error> {
    let (hash, password) = new_password(name).await?;
    loop {
        let account = store.account_called(&names::key(name)).await?;
        let account = account.ok_or_else(no_such_account)?;
        // Only a server may write to a match, so it is left to void the links.
        if store.set_password(&account, &hash, None, Some(&Item::VoidLinks.post(account.id))).await? {
            return Ok(password);
        }
    }
}

/// Lets an account use the operator's page, or stops it.
pub async fn appoint(store: &Store, name: &str, is_undone: bool) -> Result<String, Error> {
    let account = store.account_called(&names::key(name)).await?.ok_or_else(no_such_account)?;
    store.set_operator(account.id, !is_undone).await?;
    Ok(format!("{} {} use the operator's page.", account.name, if is_undone { "can no longer" } else { "can now" }))
}

pub(crate) fn no_such_account() -> Error {
    Error::new(ErrorCode::NotFound, "There is no account of that name.")
}
