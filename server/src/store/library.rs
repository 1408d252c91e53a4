//! The scenarios that accounts have published, and their revisions.

use defilade_protocol::{LibraryEntry, PerSide, Visibility, limits};
use defilade_rules::Resolved;
use serde::Serialize;
use uuid::Uuid;

use super::{Post, Store, StoreError, Transaction};

pub struct StoredEntry {
    pub account: Uuid,
    pub entry: LibraryEntry,
}

/// A file to publish.
pub struct NewRevision {
    pub account: Uuid,
    /// As it would be for a new scenario. One that is there already keeps its id and its credit.
    pub entry: LibraryEntry,
    /// With none, it stays as it is.
    pub visibility: Option<Visibility>,
    pub nations: String,
    pub words: String,
    pub resolved: Resolved,
}

/// Why a new revision has no place.
pub enum NoRoom {
    /// Its id is that of a scenario of the other game.
    OtherGame,
    Scenarios,
    Revisions,
    Bytes,
}

/// What a search asks for. An empty text fits anything.
#[derive(Default)]
pub struct Search {
    pub words: [String; 6],
    pub ruleset: String,
    pub nation: String,
    pub size: String,
    pub length: String,
    /// Lists this account's, in place of the public ones.
    pub of: Option<Uuid>,
    pub skip: u32,
}

type EntryRow = (Uuid, String, Option<i64>, bool, String);

/// How a word of the protocol is spelled in a column.
pub fn word(word: impl Serialize) -> String {
    crate::to_json(&word).trim_matches('"').into()
}

fn read((account, visibility, featured, taken_down, entry): EntryRow) -> Option<StoredEntry> {
    let (visibility, featured) = (serde_json::from_value(visibility.into()).ok()?, featured.map(|it| it as u32));
    Some(StoredEntry {
        account,
        entry: LibraryEntry { visibility, featured, taken_down, ..serde_json::from_str(&entry).ok()? },
    })
}

/// A pattern for LIKE that finds this text anywhere.
pub(super) fn containing(text: &str) -> String {
    format!("%{}%", text.replace('!', "!!").replace('%', "!%").replace('_', "!_"))
}

impl Transaction {
    /// Holds up any other change to an account's library or drafts, so that its limits are counted once.
    pub(super) async fn lock_account(&mut self, account: Uuid) -> Result<(), StoreError> {
        execute!(self, "UPDATE accounts SET revocations = revocations WHERE id = $1", account);
        Ok(())
    }
}

impl Store {
    pub async fn library_entry(&self, id: &str) -> Result<Option<StoredEntry>, StoreError> {
        const ONE: &str = "SELECT account_id, visibility, featured, taken_down, entry FROM library WHERE id = $1";
        let row: Option<EntryRow> = select!(self.reader, fetch_optional, ONE, id);
        Ok(row.and_then(read))
    }

    /// First those whose latest revision is featured, since that is the one that is shown, and then the latest.
    pub async fn search_library(&self, search: &Search) -> Result<Vec<LibraryEntry>, StoreError> {
        const SEARCH: &str = "SELECT account_id, visibility, featured, taken_down, entry FROM library
            WHERE CASE WHEN $1 THEN account_id = $2 ELSE visibility = 'public' AND NOT taken_down END
                AND $3 IN ('', ruleset) AND $4 IN ('', size) AND $5 IN ('', length) AND nations LIKE $6 ESCAPE '!'
                AND words LIKE $7 ESCAPE '!' AND words LIKE $8 ESCAPE '!' AND words LIKE $9 ESCAPE '!'
                AND words LIKE $10 ESCAPE '!' AND words LIKE $11 ESCAPE '!' AND words LIKE $12 ESCAPE '!'
            ORDER BY CASE WHEN featured IS NULL THEN TRUE
                ELSE EXISTS (SELECT 1 FROM revisions WHERE library_id = id AND number > featured) END, revised_at DESC, id LIMIT $13 OFFSET $14";
        let Search { words, ruleset, nation, size, length, of, skip } = search;
        let ([a, b, c, d, e, f], nation) = (&words.each_ref().map(|word| containing(word)), &containing(nation));
        let (page, skip) =
            (if of.is_some() { limits::SCENARIOS } else { limits::LIBRARY_PAGE } as i64, i64::from(*skip));
        let (is_own, of) = (of.is_some(), of.unwrap_or_default());
        let rows: Vec<EntryRow> = select!(
            self.reader,
            fetch_all,
            SEARCH,
            is_own,
            of,
            ruleset,
            size,
            length,
            nation,
            a,
            b,
            c,
            d,
            e,
            f,
            page,
            skip
        );
        Ok(rows.into_iter().filter_map(read).map(|it| it.entry).collect())
    }

    pub async fn revision(&self, id: &str, number: u32) -> Result<Option<Resolved>, StoreError> {
        const ONE: &str = "SELECT ruleset, format, public, attacker, defender, source FROM revisions
            WHERE library_id = $1 AND number = $2";
        let row: Option<(_, i64, _, _, _, _)> = select!(self.reader, fetch_optional, ONE, id, i64::from(number));
        Ok(row.map(|(ruleset, format, public, attacker, defender, source)| Resolved {
            format: format as u32,
            ruleset,
            public,
            sides: PerSide { attacker, defender },
            source,
        }))
    }

    /// The id, the number and the file of each.
    pub async fn revisions_by(&self, account: Uuid) -> Result<Vec<(String, i64, String)>, StoreError> {
        const ALL: &str = "SELECT id, number, source FROM library JOIN revisions ON library_id = id
            WHERE account_id = $1 ORDER BY id, number";
        Ok(select!(self.reader, fetch_all, ALL, account))
    }

    pub async fn publish(&self, new: NewRevision) -> Result<Result<LibraryEntry, NoRoom>, StoreError> {
        const EARLIER: &str = "SELECT account_id, visibility, featured, taken_down, entry FROM library
            WHERE account_id = $1 AND file_id = $2";
        const IS_SAME: &str = "SELECT source = $3 FROM revisions WHERE library_id = $1 AND number = $2";
        const USED: &str = "SELECT COUNT(DISTINCT id), CAST(coalesce(SUM(bytes), 0) AS BIGINT)
            FROM library JOIN revisions ON library_id = id WHERE account_id = $1";
        const ENTRY: &str = "INSERT INTO library
            (id, account_id, file_id, visibility, ruleset, size, length, nations, words, revised_at, entry)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) ON CONFLICT (id) DO UPDATE
            SET visibility = $4, ruleset = $5, size = $6, length = $7, nations = $8, words = $9, revised_at = $10, entry = $11";
        const REVISION: &str =
            "INSERT INTO revisions (library_id, number, bytes, ruleset, format, public, attacker, defender, source)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)";
        let NewRevision { account, mut entry, visibility, nations, words, resolved } = new;
        let Resolved { format, ruleset, public, sides: PerSide { attacker, defender }, source } = &resolved;
        let bytes = [public, attacker, defender, source].map(String::len).iter().sum::<usize>() as i64;

        let mut transaction = self.writer.begin().await?;
        transaction.lock_account(account).await?;
        let earlier: Option<EntryRow> = select!(transaction, fetch_optional, EARLIER, account, &entry.file_id);
        let mut is_new = true;
        if let Some(StoredEntry { entry: earlier, .. }) = earlier.and_then(read) {
            if earlier.ruleset != *ruleset {
                return Ok(Err(NoRoom::OtherGame));
            }
            let (is_same,): (bool,) =
                select!(transaction, fetch_one, IS_SAME, &earlier.id, i64::from(earlier.revision), source);
            let LibraryEntry { id, revision, visibility, featured, taken_down, credit, .. } = earlier.clone();
            let next = LibraryEntry { id, revision: revision + 1, visibility, featured, taken_down, credit, ..entry };
            (entry, is_new) = (if is_same { earlier } else { next }, !is_same);
        }
        entry.visibility = visibility.unwrap_or(entry.visibility);
        let (scenarios, used): (i64, i64) = select!(transaction, fetch_one, USED, account);
        match entry.revision as usize {
            _ if !is_new => {}
            1 if scenarios >= limits::SCENARIOS as i64 => return Ok(Err(NoRoom::Scenarios)),
            revision if revision > limits::SCENARIO_REVISIONS => return Ok(Err(NoRoom::Revisions)),
            _ if used + bytes > limits::LIBRARY_BYTES as i64 => return Ok(Err(NoRoom::Bytes)),
            _ => {}
        }
        let (id, json, date) = (&entry.id, &crate::to_json(&entry), entry.date.cast_signed());
        let [visibility, size, length] = &[word(entry.visibility), word(entry.size), word(entry.length)];
        execute!(
            transaction,
            ENTRY,
            id,
            account,
            &entry.file_id,
            visibility,
            ruleset,
            size,
            length,
            &nations,
            &words,
            date,
            json
        );
        if is_new {
            let (number, format) = (i64::from(entry.revision), i64::from(*format));
            execute!(transaction, REVISION, id, number, bytes, ruleset, format, public, attacker, defender, source);
        }
        transaction.commit().await.map(|()| Ok(entry))
    }

    pub async fn set_visibility(&self, id: &str, visibility: Visibility) -> Result<(), StoreError> {
        execute!(self.writer, "UPDATE library SET visibility = $2 WHERE id = $1", id, word(visibility));
        Ok(())
    }

    pub async fn set_featured(&self, id: &str, revision: Option<u32>) -> Result<(), StoreError> {
        execute!(self.writer, "UPDATE library SET featured = $2 WHERE id = $1", id, revision.map(i64::from));
        Ok(())
    }

    /// Its open challenges go with it, and `call_off` is posted for each of their matches.
    pub async fn set_taken_down(
        &self,
        id: &str,
        is_down: bool,
        call_off: impl Fn(Uuid) -> Post,
    ) -> Result<(), StoreError> {
        const WITHDRAW: &str = "DELETE FROM challenges WHERE $2
            AND EXISTS (SELECT 1 FROM matches WHERE id = match_id AND origin LIKE $1 ESCAPE '!') RETURNING match_id";
        let mut transaction = self.writer.begin().await?;
        execute!(transaction, "UPDATE library SET taken_down = $2 WHERE id = $1", id, is_down);
        let withdrawn: Vec<(Uuid,)> =
            select!(transaction, fetch_all, WITHDRAW, containing(&format!("\"{id}\"")), is_down);
        for (challenge,) in withdrawn {
            transaction.post(&call_off(challenge)).await?;
        }
        transaction.commit().await
    }

    pub async fn delete_from_library(&self, id: &str) -> Result<(), StoreError> {
        execute!(self.writer, "DELETE FROM library WHERE id = $1", id);
        Ok(())
    }
}
