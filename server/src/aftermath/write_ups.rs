//! Writing and reading after-action reports. Each seat of a finished match has one.

use defilade_protocol::{Error, ErrorCode, StepNote, WriteUp, WriteUpChange, limits};
use uuid::Uuid;

use crate::app::App;
use crate::auth::names::misleads;
use crate::matches::{Key, Snapshot, one_line};
use crate::seat_id::SeatId;
use crate::store::StoredWriteUp;

fn checked(note: StepNote, snapshot: &Snapshot, steps: usize) -> Result<StepNote, Error> {
    let text = note.text.replace("\r\n", "\n").replace('\t', " ").trim().to_owned();
    let fault = match () {
        () if note.step as usize > steps => format!("That match has steps 0 to {steps}."),
        () if note.arrows.len() > limits::NOTE_ARROWS => format!("A note has at most {} arrows.", limits::NOTE_ARROWS),
        () if text.chars().count() > limits::NOTE_CHARS || text.contains(|c| c != '\n' && misleads(c)) => {
            format!("A note is at most {} printable characters.", limits::NOTE_CHARS)
        }
        () => {
            let arrows = note.arrows.iter().map(|arrow| snapshot.check_arrow(arrow)).collect::<Result<_, _>>()?;
            return Ok(StepNote { text, arrows, ..note });
        }
    };
    Err(Error::new(ErrorCode::Malformed, fault))
}

impl App {
    async fn write_up_at(&self, snapshot: &Snapshot, seat: SeatId) -> Result<WriteUp, Error> {
        let blank = snapshot.blank_write_up(seat)?;
        Ok(self.store.write_up_of(blank.match_id, seat).await?.map_or(blank, |stored| stored.write_up))
    }

    pub(crate) async fn own_write_up(&self, id: Uuid, key: Option<Key>) -> Result<WriteUp, Error> {
        let snapshot = self.matches.opened_by(id, key.clone()).await?;
        self.write_up_at(&snapshot, snapshot.seat_of(key.as_ref())?).await
    }

    pub(crate) async fn change_write_up(
        &self,
        id: Uuid,
        key: Option<Key>,
        mut change: WriteUpChange,
    ) -> Result<WriteUp, Error> {
        let (snapshot, history) = self.matches.finished(id, key.clone()).await?;
        let seat = snapshot.seat_of(key.as_ref())?;
        let blank = snapshot.blank_write_up(seat)?;
        change.title = change.title.map(|title| one_line("A title", &title, limits::NAME_CHARS)).transpose()?;
        change.note = change.note.map(|note| checked(note, &snapshot, snapshot.steps(history))).transpose()?;
        if change.published == Some(true) {
            snapshot.check_may_be_shown()?;
            if self.store.write_up_of(id, seat).await?.is_some_and(|it| it.is_taken_down) {
                return Err(Error::new(ErrorCode::Forbidden, "Whoever runs this server has taken that report down."));
            }
            self.matches.hide_chat(id).await?;
        }
        if !self.store.change_write_up(seat, &blank, &change).await? {
            return Err(Error::new(
                ErrorCode::TooLarge,
                format!("A report has at most {} notes.", limits::REPORT_NOTES),
            ));
        }
        self.write_up_at(&snapshot, seat).await
    }

    pub(crate) async fn published_write_up(&self, id: Uuid) -> Result<StoredWriteUp, Error> {
        let found = self.store.write_up(id).await?.filter(StoredWriteUp::is_public);
        found.ok_or_else(|| Error::new(ErrorCode::NotFound, "There is no such report. It may no longer be published."))
    }
}
