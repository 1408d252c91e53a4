//! What is said: to everyone, or to one side. It changes no prompt.

use defilade_protocol::{Arrow, Chat, Error, ErrorCode, Side, limits};

use super::notes::{Note, Speech};
use super::requests::{Request, RequestKind};
use super::{Entry, Match, Row, Terms, malformed};
use crate::auth::names::misleads;
use crate::seat_id::SeatId;

/// Checks one line of a user's own words.
pub(crate) fn one_line(what: &str, text: &str, most: usize) -> Result<String, Error> {
    let text = text.replace('\t', " ").trim().to_owned();
    if !(1..=most).contains(&text.chars().count()) || text.contains(misleads) {
        return Err(malformed(format!("{what} is one line of 1 to {most} printable characters.")));
    }
    Ok(text)
}

impl Terms {
    /// Checks that an arrow's ends are places on the map.
    pub(super) fn check_arrow(&self, Arrow { from, to, .. }: &Arrow) -> Result<Arrow, Error> {
        let place = |name: &String| self.scenario.place(name);
        Ok(Arrow::new(place(from)?, to.as_ref().map(place).transpose()?))
    }
}

impl Match {
    pub(super) fn chat(&mut self, seat: SeatId, chat: &Chat) -> Result<Option<Row>, Error> {
        let Chat { key, text, to, arrow, .. } = chat;
        let (text, to) = (text.replace('\t', " ").trim().to_owned(), self.hearer(seat, to.as_deref())?);
        let request = match (to, arrow) {
            (None, None) => Request::new(seat, RequestKind::Chat, *key, &text),
            _ => Request::new(seat, RequestKind::Chat, *key, &(&text, to, arrow)),
        };
        if self.requests.has_taken(&request)? {
            return Ok(None);
        }
        if arrow.is_none() || !text.is_empty() {
            one_line("Chat", &text, limits::CHAT_CHARS)?;
        }
        if self.requests.lines_said(seat) >= limits::CHAT_LINES {
            let message = format!("A seat can say {} lines in a match, and yours has.", limits::CHAT_LINES);
            return Err(Error::new(ErrorCode::TooLarge, message));
        }
        let arrow = arrow.as_ref().map(|arrow| self.terms.check_arrow(arrow)).transpose()?;
        let speech =
            |text, arrow| Note::Said(Speech { by: seat, name: self.teams.name_of(seat), to, text, arrow }.into());
        let entry = match (to, seat.side()) {
            (Some(side), _) => Entry::NoteTo(side.into(), speech(text, arrow)),
            _ if arrow.is_some() => return Err(malformed("An arrow or a ping is for one side, so it needs `to`.")),
            // Which of a team it was would tell the enemy how many they are.
            (None, Some(side)) => Entry::Note(Note::Chat(side, text)),
            (None, None) => Entry::Note(speech(text, None)),
        };
        Ok(Some(self.append(self.row().with(Entry::Request(request)).with(entry))))
    }

    /// The side that alone is to hear something, unless all are.
    fn hearer(&self, seat: SeatId, to: Option<&str>) -> Result<Option<Side>, Error> {
        match (to.map(str::trim).filter(|to| !to.eq_ignore_ascii_case("all")), seat.side()) {
            (None, _) => Ok(None),
            (Some(to), Some(side)) if to.eq_ignore_ascii_case("side") => Ok(Some(side)),
            (Some(_), Some(_)) => Err(malformed("`to` is `all` or `side`.")),
            (Some(to), None) => self.terms.side_called(to).map(Some),
        }
    }

    pub(super) fn mute(&mut self, side: Side, muted: bool) -> Result<Option<Row>, Error> {
        if self.feeds.is_muted(side) == muted {
            return Ok(None);
        }
        self.requests.check_may_revise(SeatId::Captain(side))?;
        let row = self.row().with(Entry::Muted(side, muted)).with(Entry::NoteTo(side.into(), Note::Muted(muted)));
        Ok(Some(self.append(row)))
    }
}
