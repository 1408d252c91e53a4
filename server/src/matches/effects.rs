//! What is written beside a row: the match's alarm, its notices, its accounts' lists, and its result.

use defilade_protocol::{Matter, Side};

use super::notes::{Deed, Note};
use super::pace::Admission;
use super::requests::Request;
use super::seats::SeatEvent;
use super::teams::TeamEvent;
use super::views::FIRST_PAUSE;
use super::{Entry, Match, Row};
use crate::outbox::{Item, Kind, Notice};
use crate::seat_id::SeatId;
use crate::store::{Effect, Post, StoredRow};
use crate::time::DAY;

/// After the end. The last mail is tried for about as long.
const ADDRESSES_KEPT: u64 = 35 * DAY;
/// After its creator last did anything in it, a match that no one has joined is removed.
const VACANCY_KEPT: u64 = 30 * DAY;

impl Match {
    /// What to store for the row that has just been appended.
    pub fn to_store(&self, row: &Row) -> StoredRow {
        let (has_ended, vacant) = (row.ruling().is_some() && self.is_over(), self.seats.vacant());
        let mut effects = row.effects.clone();
        effects.extend(row.entries.iter().filter_map(|entry| match *entry {
            Entry::Request(Request { is_filed: true, seat, key, digest, .. }) => {
                Some(Effect::FileKey(seat, key, digest?))
            }
            _ => None,
        }));
        effects.extend(self.may_have_an_alarm().then(|| Effect::Alarm(self.alarm())));
        for seat in self.seats.all() {
            if row.events_of(seat).any(|event| matches!(event, SeatEvent::Revoked { .. } | SeatEvent::Reclaimed)) {
                effects.extend([Effect::Unsubscribe(seat), Effect::Unlist(seat)]);
            }
            effects.extend(self.in_the_list_of(seat));
            effects.extend(self.notices_for(seat, row, has_ended));
            effects.extend(self.notice_of_an_offer(seat, row));
        }
        let sits_down =
            |entry: &Entry| matches!(entry, Entry::Seat(_, SeatEvent::Seated { .. } | SeatEvent::Engaged { .. }));
        let is_taken = vacant.is_none() && row.entries.iter().any(sits_down);
        if matches!(self.public.pace().admission, Admission::Challenge { .. }) && (is_taken || has_ended) {
            effects.push(Effect::Unchallenge);
        }
        // A record that has been branched is kept, since the branch's players are promised its replay.
        let is_kept = is_taken || (self.is_over() && self.feeds.hides_chat());
        if is_kept || (vacant.is_some() && self.public.tournament().is_none()) {
            effects.push(Effect::Vacancy((!is_kept).then_some(self.public.timing().played() + VACANCY_KEPT)));
        }
        effects.extend(self.archiving(row));
        if has_ended {
            effects.extend([Effect::Close, Effect::Post(Item::Pack.post(self.terms.id))]);
            effects.extend(self.rating().into_iter().chain(self.for_the_record_of_play()).chain(self.report()));
        }
        StoredRow { body: crate::to_json(row), secret_of: row.secret_of(), effects }
    }

    /// The notices that a row causes. These are posted whether or not a standing order is going to answer, and sorted
    /// out when they fall due.
    fn notices_for(&self, seat: SeatId, row: &Row, has_ended: bool) -> Vec<Effect> {
        let (side, timing) = (seat.role(), &self.public.timing());
        let is_late = row.events_of(seat).any(SeatEvent::asks_for_notices) && timing.waits(side).open.is_some();
        let change =
            row.effects.iter().find_map(|it| if let Effect::Subscribe(_, change) = it { Some(change) } else { None });
        // The opponent may read the webhook's channel, so neither a change of address nor a teammate's deed may show there.
        let kinds: &[Kind] = match self.seats[seat].asks_for_notices {
            1.. if has_ended => &[Kind::Ending, Kind::Webhook],
            _ if seat == SeatId::Umpire => return Vec::new(),
            1.. if timing.is_newly_called(side) => &[Kind::Turn, Kind::Reminder, Kind::Webhook],
            1.. if self.is_newly_needed(seat, row) => &[Kind::Turn, Kind::Reminder],
            _ if is_late && change.is_some_and(|change| change.address.is_none()) => &[Kind::Webhook],
            _ if is_late && change.is_some_and(|change| change.webhook.is_some()) => {
                &[Kind::Turn, Kind::Reminder, Kind::Webhook]
            }
            _ if is_late => &[Kind::Turn, Kind::Reminder],
            _ => return Vec::new(),
        };
        let post = |&kind: &Kind| {
            let post = Item::Seat(Notice { kind, seat, wait: timing.waits(side).count }).post(self.terms.id);
            // The mail that it is his move gives the deadline too.
            let due = self.first_due(kind, side).filter(|&due| due > timing.played())?;
            Some(Post { seat: Some(seat), due, ..post })
        };
        let forget = has_ended
            .then(|| Post { due: timing.played() + ADDRESSES_KEPT, ..Item::Forget { seat }.post(self.terms.id) });
        let recall = Effect::Recall { seat, mails: kinds != [Kind::Webhook], webhooks: kinds.contains(&Kind::Webhook) };
        std::iter::once(recall).chain(kinds.iter().filter_map(post).chain(forget).map(Effect::Post)).collect()
    }

    /// Whether a row may leave a call that is under way to this player of a team.
    fn is_newly_needed(&self, seat: SeatId, row: &Row) -> bool {
        let concerns_him = |entry: &Entry| match *entry {
            Entry::Team(own, TeamEvent::Appointed { .. }) if own == seat => true,
            Entry::Team(other, _) => seat == SeatId::Captain(other.role()) && row.sender() != Some(seat),
            _ => false,
        };
        self.public.timing().waits(seat.role()).open.is_some() && row.entries.iter().any(concerns_him)
    }

    /// No later wait recalls it, since a standing order may answer before the player has heard.
    fn notice_of_an_offer(&self, seat: SeatId, row: &Row) -> Option<Effect> {
        let (SeatId::Captain(side), timing) = (seat, self.public.timing()) else { return None };
        let is_one = |entry: &Entry| matches!(*entry, Entry::Note(Note::Proposal(by, Deed::Offers, matter)) if by != side && matter != Matter::Vacation);
        let notice = Item::Seat(Notice { kind: Kind::Offer, seat, wait: timing.waits(side).count });
        (self.seats[seat].asks_for_notices > 0 && row.entries.iter().any(is_one))
            .then(|| Effect::Post(Post { due: timing.played() + FIRST_PAUSE, ..notice.post(self.terms.id) }))
    }

    fn first_due(&self, kind: Kind, side: Side) -> Option<u64> {
        if kind != Kind::Reminder {
            return Some(self.public.timing().played() + FIRST_PAUSE);
        }
        let left = self.public.timing().waits(side).open.filter(|_| self.public.pace().is_by_mail())?.left?;
        Some(self.public.timing().deadline(side)? - DAY.min(left / 4))
    }

    fn in_the_list_of(&self, id: SeatId) -> Option<Effect> {
        let seat = &self.seats[id];
        let (account, summary) = (seat.account()?, self.summary(id));
        let named = self.public.pace().is_named() && seat.first_account == Some(account);
        Some(Effect::List { seat: id, account, named, body: crate::to_json(&summary), at: summary.date })
    }
}
