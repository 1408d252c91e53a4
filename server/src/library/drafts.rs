//! An account's drafts, which follow it from one browser to the next.

use defilade_protocol::{Draft, DraftChange, DraftContent, Error, ErrorCode, limits};
use uuid::Uuid;

use crate::app::App;
use crate::limits::Peer;
use crate::store::Saved;

impl App {
    pub(crate) async fn draft(&self, account: Uuid, id: Uuid) -> Result<Draft, Error> {
        self.store.draft(account, id).await?.ok_or_else(|| Error::new(ErrorCode::NotFound, "You have no such draft."))
    }

    /// Gives the draft as a list would.
    pub(crate) async fn save_draft(
        &self,
        peer: Peer,
        account: Uuid,
        id: Uuid,
        change: DraftChange,
    ) -> Result<Draft, Error> {
        let too_large = |why: String| Err(Error::new(ErrorCode::TooLarge, why));
        let DraftContent { title, source, board_of, fork_of, .. } = &change.content;
        if source.len() > limits::SCENARIO_BYTES {
            return too_large(format!("A scenario file is at most {} KiB.", limits::SCENARIO_BYTES / 1024));
        }
        if board_of.iter().chain(fork_of).chain([title]).any(|text| text.chars().count() > limits::NAME_CHARS) {
            return too_large(format!(
                "A draft's title, game and parent have at most {} characters.",
                limits::NAME_CHARS
            ));
        }
        self.limits.edit(peer)?;
        let (mut content, date) = (change.content.clone(), self.time.now().wall);
        content.source.clear();
        match self.store.save_draft(account, id, change, date).await? {
            Saved::AsVersion(version) => Ok(Draft { id, version, date, content }),
            Saved::ChangedElsewhere => Err(Error::new(
                ErrorCode::ChangedElsewhere,
                "Another window has saved that draft since this one read it.",
            )),
            Saved::NoRoom => too_large(format!(
                "An account keeps at most {} drafts and boards, of {} MiB in all. Delete one first.",
                limits::DRAFTS,
                limits::LIBRARY_BYTES >> 20
            )),
        }
    }
}
