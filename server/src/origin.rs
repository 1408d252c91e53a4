//! Finds the scenario that an id names, among the server's own or in the library.

use std::sync::Arc;

use defilade_protocol::{Error, ErrorCode, Revision, Visibility, limits};
use defilade_rules::Scenario;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::catalogue::Catalogue;
use crate::store::{Store, StoredEntry};

/// The revision in the library that a match or a tournament uses. It is stored with them, and outlasts the library's.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Origin {
    pub id: String,
    pub revision: u32,
    pub author: Uuid,
    /// Whether the operator had featured that revision.
    pub is_featured: bool,
}

impl Origin {
    pub fn to_wire(&self) -> Revision {
        Revision { id: self.id.clone(), revision: self.revision }
    }

    /// The id that names this revision for good.
    pub fn pinned(&self) -> String {
        format!("{}@{}", self.id, self.revision)
    }
}

#[derive(Clone)]
pub(crate) struct Found {
    pub scenario: Arc<dyn Scenario>,
    /// The server's own have none.
    pub origin: Option<Origin>,
}

/// Parts `ID@2` into an id and a revision.
pub(crate) fn read_id(typed: &str) -> Option<(String, Option<u32>)> {
    let typed = typed.trim().to_ascii_lowercase();
    let (id, revision) = match typed.split_once('@') {
        Some((id, revision)) => (id, Some(revision.parse().ok()?)),
        None => (&*typed, None),
    };
    id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-').then(|| (id.into(), revision))
}

/// What the library has under an id, if this account may know of it.
pub(crate) async fn entry(store: &Store, id: &str, account: Option<Uuid>) -> Result<Option<StoredEntry>, Error> {
    let Some((id, _)) = read_id(id) else { return Ok(None) };
    let is_open = |it: &StoredEntry| it.entry.visibility != Visibility::Private && !it.entry.taken_down;
    Ok(store.library_entry(&id).await?.filter(|it| is_open(it) || Some(it.account) == account))
}

pub(crate) async fn find(
    store: &Store,
    catalogue: &Catalogue,
    id: &str,
    account: Option<Uuid>,
) -> Result<Found, Error> {
    let unknown = match catalogue.find(id) {
        Ok(scenario) => return Ok(Found { scenario: Arc::clone(scenario), origin: None }),
        Err(unknown) => unknown,
    };
    let StoredEntry { account: author, entry } = entry(store, id, account).await?.ok_or(unknown)?;
    if entry.taken_down {
        return Err(Error::new(ErrorCode::Forbidden, "Whoever runs this server has taken that scenario down."));
    }
    let revision = read_id(id).and_then(|(_, revision)| revision).unwrap_or(entry.revision);
    let no_such = || Error::new(ErrorCode::NotFound, format!("That scenario has revisions 1 to {}.", entry.revision));
    let resolved = store.revision(&entry.id, revision).await?.ok_or_else(no_such)?;
    let unsound = |why| Error::new(ErrorCode::Internal, format!("That revision does not open: {why}."));
    let origin = Origin { revision, author, is_featured: entry.featured == Some(revision), id: entry.id };
    Ok(Found { scenario: catalogue.open(resolved).await.map_err(unsound)?, origin: Some(origin) })
}

/// The server's own scenarios, and some that were fetched beforehand, for code that cannot wait on the store.
pub struct Scenarios<'a> {
    catalogue: &'a Catalogue,
    fetched: Vec<(&'a str, Result<Found, Error>)>,
}

impl<'a> Scenarios<'a> {
    pub fn of(catalogue: &'a Catalogue) -> Self {
        Self { catalogue, fetched: Vec::new() }
    }

    pub(crate) async fn with(mut self, ids: &'a [String], store: &Store, account: Option<Uuid>) -> Self {
        for id in ids.iter().take(limits::ROUNDS) {
            self.fetched.push((id, find(store, self.catalogue, id, account).await));
        }
        self
    }

    pub(crate) fn find(&self, id: &str) -> Result<Found, Error> {
        match self.fetched.iter().find(|(fetched, _)| *fetched == id) {
            Some((_, found)) => found.clone(),
            None => Ok(Found { scenario: Arc::clone(self.catalogue.find(id)?), origin: None }),
        }
    }
}
