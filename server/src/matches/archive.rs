//! Showing a finished match to people who did not play in it. From then on its chat is its players' alone.

use defilade_protocol::{ArchivedMatch, Error, Listing, PerSide, Side};
use defilade_rules::{Audience, Ending, Picture};

use super::notes::Note;
use super::pace::Admission;
use super::public::PublicState;
use super::seats::{SeatEvent, Seats};
use super::{Entry, Match, Row, forbidden};
use crate::seat_id::SeatId;
use crate::store::{Archived, ArchivedSeat, Effect};

impl PublicState {
    /// Refuses a match that may not be branched, published or listed yet.
    pub fn check_may_be_shown(&self) -> Result<(), Error> {
        Err(forbidden(match self.tournament() {
            _ if !self.is_over() => "That needs a finished match, and this one is still being played.",
            _ if self.pace().bidding => "This match only gathered bids, so it has no play to show.",
            Some(link) if !link.is_public() => {
                "A tournament's match can be shown to others once the tournament is over."
            }
            _ => return Ok(()),
        }))
    }

    /// Whether a finished match is in the archive, unless it never could be.
    pub fn listing(&self, seats: &Seats, picture: &dyn Picture) -> Option<Listing> {
        let was_played =
            picture.outcome()?.reason != Ending::CALLED_OFF && self.pace().admission != Admission::Uploaded;
        self.check_may_be_shown().ok().filter(|()| was_played)?;
        if self.pace().listed {
            return Some(Listing { listed: true, agreed: None });
        }
        // A side's player who has left, or has been put out and not replaced, has not thereby agreed.
        let has_left = |&seat: &SeatId| seats.is_empty(seat) && !seats.is_vacant(seat);
        let players = Vec::from_iter(seats.held().chain(SeatId::CAPTAINS.into_iter().filter(has_left)));
        let agreed = Vec::from_iter(players.iter().filter(|&&it| seats[it].agrees_to_listing).map(SeatId::to_string));
        Some(Listing { listed: !agreed.is_empty() && agreed.len() == players.len(), agreed: Some(agreed) })
    }
}

impl Match {
    fn listing(&self) -> Option<Listing> {
        self.public.listing(&self.seats, self.referee.picture(Audience::Public))
    }

    pub(super) fn is_listed(&self) -> bool {
        self.listing().is_some_and(|listing| listing.listed)
    }

    pub(super) fn consent_to_listing(&mut self, seat: SeatId, agrees: bool) -> Result<Option<Row>, Error> {
        self.public.check_may_be_shown().and(self.requests.check_may_revise(seat))?;
        match self.listing() {
            None => Err(forbidden("This match was called off, so there is nothing to list.")),
            Some(Listing { agreed: None, .. }) => Err(forbidden("This match is listed by its terms.")),
            Some(_) if self.seats[seat].agrees_to_listing == agrees => Ok(None),
            Some(_) => {
                let row = self.row().with(Entry::Seat(seat, SeatEvent::Listing { agrees }));
                Ok(Some(self.append(row.with(Entry::Note(Note::Listing(seat, agrees))))))
            }
        }
    }

    /// Hides the chat from outsiders, before they are given the match's id.
    pub fn hide_chat(&mut self) -> Option<Row> {
        (!self.feeds.hides_chat()).then(|| self.append(self.row().with(Entry::Shown)))
    }

    /// Keeps the match for good, since a branch's invitation offers its replay.
    pub fn promise_replay(&mut self) -> Option<Row> {
        (!self.public.is_replay_promised()).then(|| self.append(self.row().with(Entry::Shown).with(Entry::Promised)))
    }

    /// What a row does to the archive.
    pub(super) fn archiving(&self, row: &Row) -> Option<Effect> {
        if !self.listing()?.listed {
            return row.entries.iter().any(|entry| matches!(entry, Entry::Seat(..))).then_some(Effect::Archive(None));
        }
        let (pace, summary, link) = (self.public.pace(), self.terms.scenario.summary(), self.public.tournament());
        let kinds = [
            (pace.rated, "rated"),
            (link.is_some(), "tournament"),
            (pace.umpire, "umpired"),
            (pace.teams, "teams"),
            (pace.branch.is_some(), "branch"),
            (pace.one_screen, "one screen"),
            (self.seats.computer().is_some(), "computer"),
        ];
        let entry = ArchivedMatch {
            id: self.terms.id,
            scenario: summary.id.clone(),
            title: summary.title.clone(),
            sides: PerSide::from_fn(|side| summary.name_of(side).into()),
            players: Vec::new(),
            winner: link.and_then(|link| link.correction()).map_or_else(|| self.winner(), |verdict| verdict.winner),
            kinds: kinds.into_iter().filter(|(is_so, _)| *is_so).map(|(_, kind)| kind.into()).collect(),
            date: self.public.ended_at(),
        };
        let seat = |(seat, side): (SeatId, Side)| ArchivedSeat {
            seat,
            account: if pace.rated { self.seats[seat].first_account } else { self.seats[seat].account() },
            entered_as: link.map(|link| link.player(side).into()),
        };
        let players = self.seats.all().filter(|&it| link.is_some() || !self.seats[it].devices.is_empty());
        let seats = players.filter_map(|it| Some((it, it.side()?))).map(seat).collect();
        let counts = self.counts_in_statistics();
        Some(Effect::Archive(Some(Box::new(Archived { entry, ruleset: summary.ruleset.clone(), seats, counts }))))
    }
}
