//! What the players say. It is public, and changes no prompt.

use defilade_protocol::{Chat, Error, ErrorCode, limits};

use super::notes::Note;
use super::requests::{Request, RequestKind};
use super::seats::SeatId;
use super::{Entry, Match, Row};
use crate::auth::names::misleads;

impl Match {
    pub(super) fn chat(&mut self, seat: SeatId, Chat { key, text, .. }: &Chat) -> Result<Option<Row>, Error> {
        let text = text.replace('\t', " ").trim().to_owned();
        let request = Request::new(seat, RequestKind::Chat, *key, &text);
        if self.requests.has_taken(&request)? {
            return Ok(None);
        }
        if !(1..=limits::CHAT_CHARS).contains(&text.chars().count()) || text.contains(misleads) {
            let message = format!("Chat is one line of 1 to {} printable characters.", limits::CHAT_CHARS);
            return Err(Error::new(ErrorCode::Malformed, message));
        }
        if self.requests.lines_said(seat) >= limits::CHAT_LINES {
            let message = format!("A side can say {} lines in a match, and yours has.", limits::CHAT_LINES);
            return Err(Error::new(ErrorCode::TooLarge, message));
        }
        Ok(Some(self.append(self.row().with(Entry::Request(request)).with(Entry::Note(Note::Chat(seat.side(), text))))))
    }
}
