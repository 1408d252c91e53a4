//! What whoever runs the server can do to the library from its command line. Each says what it has done.

use defilade_protocol::{Error, ErrorCode, LibraryEntry};

use super::no_such_entry;
use crate::origin::read_id;
use crate::outbox::Item;
use crate::store::Store;

async fn find(store: &Store, typed: &str) -> Result<(LibraryEntry, u32), Error> {
    let (id, revision) = read_id(typed).ok_or_else(no_such_entry)?;
    let entry = store.library_entry(&id).await?.ok_or_else(no_such_entry)?.entry;
    match revision.unwrap_or(entry.revision) {
        revision if (1..=entry.revision).contains(&revision) => Ok((entry, revision)),
        _ => Err(Error::new(ErrorCode::NotFound, format!("That scenario has revisions 1 to {}.", entry.revision))),
    }
}

pub async fn feature(store: &Store, id: &str, is_undone: bool) -> Result<String, Error> {
    let (LibraryEntry { id, title, author, taken_down, .. }, revision) = find(store, id).await?;
    if taken_down && !is_undone {
        return Err(Error::new(ErrorCode::Forbidden, "That scenario is taken down. Put it back first."));
    }
    store.set_featured(&id, (!is_undone).then_some(revision)).await?;
    Ok(match is_undone {
        true => format!("{title}, by {author}, is not featured."),
        false => format!("Revision {revision} of {title}, by {author}, is featured, and can be played rated."),
    })
}

pub async fn take_down(store: &Store, id: &str, is_undone: bool) -> Result<String, Error> {
    let (LibraryEntry { id, title, author, .. }, _) = find(store, id).await?;
    store.set_taken_down(&id, !is_undone, |challenge| Item::CallOff.post(challenge)).await?;
    Ok(match is_undone {
        true => format!("{title}, by {author}, is back."),
        false => format!("{title}, by {author}, is taken down. Matches that have it play on."),
    })
}
