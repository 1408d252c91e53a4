//! What players make: editing a scenario, trying it, and publishing it to the club.

mod drafts;
pub(crate) mod editor;
pub(crate) mod operator;
mod trials;

use defilade_protocol::{
    self as wire, Credit, Error, ErrorCode, LibraryEntry, LibraryQuery, Publish, PublishedFile, Revision, Visibility,
    limits,
};
use defilade_rules::{Scenario, scenario_file};
use uuid::Uuid;

use crate::app::App;
use crate::auth::{names, secrets};
use crate::catalogue::{self, Reader};
use crate::limits::Peer;
use crate::origin::{self, Found, Origin};
use crate::store::{self, NewRevision, NoRoom, Search, StoredAccount};

/// How much of a briefing is searched.
const BRIEFING_CHARS: usize = 300;
const SLUG_CHARS: usize = 32;

fn no_such_entry() -> Error {
    Error::new(ErrorCode::NotFound, "The library has no such scenario.")
}

fn check_visibility(visibility: Option<Visibility>) -> Result<(), Error> {
    match visibility {
        Some(Visibility::Unknown) => {
            Err(Error::new(ErrorCode::Malformed, "`visibility` is `private`, `link` or `public`."))
        }
        _ => Ok(()),
    }
}

/// A title's plain words, and then enough chance that the id serves as a link's secret.
fn new_id(title: &str) -> String {
    let words = title.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let slug =
        String::from_iter(words.flat_map(|word| word.chars().chain(['-'])).take(SLUG_CHARS)).to_ascii_lowercase();
    let gap = if slug.is_empty() || slug.ends_with('-') { "" } else { "-" };
    format!("{slug}{gap}{}", hex::encode(secrets::random::<8>()))
}

impl App {
    pub(crate) async fn find_scenario(&self, id: &str, account: Option<Uuid>) -> Result<Found, Error> {
        origin::find(&self.store, &self.matches.catalogue, id, account).await
    }

    pub(crate) async fn scenario(
        &self,
        id: &str,
        account: Option<Uuid>,
        spoilers: bool,
    ) -> Result<wire::Scenario, Error> {
        let Found { scenario, origin } = self.find_scenario(id, account).await?;
        let published = catalogue::publish(&*scenario, if spoilers { Reader::OfAll } else { Reader::OfNone });
        Ok(wire::Scenario { library: origin.as_ref().map(Origin::to_wire), ..published })
    }

    pub(crate) async fn library_entry(&self, id: &str, account: Option<Uuid>) -> Result<LibraryEntry, Error> {
        Ok(origin::entry(&self.store, id, account).await?.ok_or_else(no_such_entry)?.entry)
    }

    pub(crate) async fn search_library(
        &self,
        query: LibraryQuery,
        account: Option<Uuid>,
    ) -> Result<Vec<LibraryEntry>, Error> {
        let malformed = |why: &str| Err(Error::new(ErrorCode::Malformed, why));
        let plain = |text: Option<String>| names::key(&text.unwrap_or_default());
        let mut search = Search {
            ruleset: plain(query.ruleset),
            nation: plain(query.nation),
            size: query.size.map(store::word).unwrap_or_default(),
            length: query.length.map(store::word).unwrap_or_default(),
            of: account.filter(|_| query.mine),
            skip: query.skip,
            ..Search::default()
        };
        let q = plain(Some(query.q));
        if query.mine && account.is_none() {
            return Err(Error::new(ErrorCode::WrongToken, "Log in to list your own scenarios."));
        } else if search.size == "unknown" || search.length == "unknown" {
            return malformed("A `size` is small, medium or large, and a `length` is short, medium or long.");
        } else if q.split_whitespace().count() > search.words.len() || q.len() + search.nation.len() > 500 {
            return malformed("A search has at most six words, and 500 bytes.");
        }
        search.words.iter_mut().zip(q.split_whitespace()).for_each(|(slot, word)| *slot = word.into());
        Ok(self.store.search_library(&search).await?)
    }

    pub(crate) async fn publish(
        &self,
        peer: Peer,
        author: &StoredAccount,
        request: Publish,
    ) -> Result<LibraryEntry, Error> {
        check_visibility(request.visibility)?;
        self.limits.check_of_a_file(peer)?;
        let scenario = self.matches.catalogue.read_upload(request.source).await.map_err(catalogue::faulty)?;
        let credit = match &request.fork_of {
            Some(parent) => self.credit(parent).await?,
            None => None,
        };
        let (author, now) = ((author.id, author.name.clone()), self.time.now().wall);
        let describe = move || new_revision(&*scenario, author, credit, request.visibility, now);
        let new = catalogue::in_turn(describe).await.map_err(|_| catalogue::failed_on_a_file())?;
        self.store.publish(new).await?.map_err(|limit| {
            let why = match limit {
                NoRoom::OtherGame => {
                    let why = "You have a scenario of the other game with that `id`. Give this file an id of its own.";
                    return Error::new(ErrorCode::NameTaken, why);
                }
                NoRoom::Scenarios => {
                    format!("An account has at most {} scenarios. Delete one first.", limits::SCENARIOS)
                }
                NoRoom::Revisions => {
                    format!("A scenario has at most {} revisions. Give the file a new id.", limits::SCENARIO_REVISIONS)
                }
                NoRoom::Bytes => format!(
                    "An account's scenarios take at most {} MiB. Delete one first.",
                    limits::LIBRARY_BYTES >> 20
                ),
            };
            Error::new(ErrorCode::TooLarge, why)
        })
    }

    /// A scenario that is private, or has been deleted since it was forked, gets none.
    async fn credit(&self, parent: &str) -> Result<Option<Credit>, Error> {
        if let Ok(own) = self.matches.catalogue.find(parent) {
            let summary = own.summary();
            return Ok(Some(Credit { id: Some(summary.id.clone()), title: summary.title.clone(), author: None }));
        }
        Ok(origin::entry(&self.store, parent, None).await?.map(|it| Credit {
            // The id of one that is shared by link is that link's secret.
            id: Some(it.entry.id).filter(|_| it.entry.visibility == Visibility::Public),
            title: it.entry.title,
            author: Some(it.entry.author),
        }))
    }

    async fn own_entry(&self, id: &str, account: Uuid) -> Result<LibraryEntry, Error> {
        let found = origin::entry(&self.store, id, Some(account)).await?.ok_or_else(no_such_entry)?;
        let not_his = || Error::new(ErrorCode::Forbidden, "Only its author can change that scenario. You can fork it.");
        (found.account == account).then_some(found.entry).ok_or_else(not_his)
    }

    pub(crate) async fn set_visibility(
        &self,
        id: &str,
        account: Uuid,
        visibility: Visibility,
    ) -> Result<LibraryEntry, Error> {
        check_visibility(Some(visibility))?;
        let entry = self.own_entry(id, account).await?;
        self.store.set_visibility(&entry.id, visibility).await?;
        Ok(LibraryEntry { visibility, ..entry })
    }

    pub(crate) async fn delete_from_library(&self, id: &str, account: Uuid) -> Result<(), Error> {
        if id.contains('@') {
            let why = "A revision never changes, and cannot be deleted alone. To delete them all, leave the `@` out.";
            return Err(Error::new(ErrorCode::Malformed, why));
        }
        Ok(self.store.delete_from_library(&self.own_entry(id, account).await?.id).await?)
    }

    pub(crate) async fn published_files(&self, account: Uuid) -> Result<Vec<PublishedFile>, Error> {
        let file = |(id, revision, source)| PublishedFile { of: Revision { id, revision: revision as u32 }, source };
        Ok(self.store.revisions_by(account).await?.into_iter().map(file).collect())
    }
}

fn new_revision(
    scenario: &dyn Scenario,
    (account, author): (Uuid, String),
    credit: Option<Credit>,
    visibility: Option<Visibility>,
    date: u64,
) -> NewRevision {
    let (summary, nations) = (scenario.summary(), scenario_file::nations(scenario.source()).join(" "));
    let opening = String::from_iter(summary.briefing.chars().take(BRIEFING_CHARS));
    let entry = LibraryEntry {
        id: new_id(&summary.title),
        revision: 1,
        title: summary.title.clone(),
        author: author.clone(),
        ruleset: summary.ruleset.clone(),
        file_id: summary.id.clone(),
        sides: summary.sides.clone(),
        size: scenario.map_size(),
        length: scenario.length(),
        visibility: Visibility::Public,
        featured: None,
        taken_down: false,
        credit,
        date,
    };
    let words = names::key(&[&*summary.title, &summary.id, &author, &nations, &opening].join(" "));
    NewRevision {
        account,
        entry,
        visibility,
        nations: names::key(&nations),
        words,
        resolved: scenario.resolved().clone(),
    }
}
