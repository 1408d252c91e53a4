//! What the players say. It is public, and changes no prompt.

use defilade_protocol::{Chat, Error, ErrorCode, MatchFact, PerAudience, Side, limits};

use super::{Match, Row};
use crate::auth::keys::Digest;
use crate::auth::names::misleads;

impl Match {
    pub(super) fn chat(&mut self, side: Side, Chat { key, text, .. }: &Chat) -> Result<Option<Row>, Error> {
        let text = text.replace('\t', " ").trim().to_owned();
        let digest = Digest::of(&text);
        if digest.repeats(self.said[side].get(key))? {
            return Ok(None);
        }
        if !(1..=limits::CHAT_CHARS).contains(&text.chars().count()) || text.contains(misleads) {
            let message = format!("Chat is one line of 1 to {} printable characters.", limits::CHAT_CHARS);
            return Err(Error::new(ErrorCode::Malformed, message));
        }
        if self.said[side].len() >= limits::CHAT_LINES {
            let message = format!("A side can say {} lines in a match, and yours has.", limits::CHAT_LINES);
            return Err(Error::new(ErrorCode::TooLarge, message));
        }
        let mut row = self.row();
        (row.said, row.digest) = (Some((side, *key)), Some(digest));
        let line = format!("The {} say: {text}", self.terms.side_name(side));
        row.note(&PerAudience::ALL, line, MatchFact::Chat { side, text });
        self.apply(&row);
        Ok(Some(row))
    }
}
