//! What is written beside a row: the match's alarm, its notices, its accounts' lists, and its result.

use defilade_protocol::{MyMatch, Side};

use super::pace::Admission;
use super::seats::SeatEvent;
use super::{Match, Row};
use crate::outbox::{Item, Kind, Notice};
use crate::store::{Effect, Entry, Post};
use crate::time::DAY;

/// After the end. The last mail is tried for about as long.
const ADDRESSES_KEPT: u64 = 35 * DAY;
/// After its creator last did anything in it, a match that no one has joined is removed.
const VACANCY_KEPT: u64 = 30 * DAY;

impl Match {
    /// What to store for the row that has just been applied.
    pub fn entry(&self, row: &Row) -> Entry {
        let has_ended = row.ruling.is_some() && self.is_over();
        let mut effects = row.effects.clone();
        effects.extend(self.has_kept_time.then(|| Effect::Alarm(self.alarm())));
        for side in Side::BOTH {
            if row.seats.iter().any(|event| matches!(event, SeatEvent::Revoked { side: own, .. } | SeatEvent::Reclaimed { side: own } if *own == side)) {
                effects.extend([Effect::Unsubscribe(side), Effect::Unlist(side)]);
            }
            effects.extend(self.listing(side));
            effects.extend(self.notices_for(side, row, has_ended));
        }
        let is_taken =
            row.seats.iter().any(|event| matches!(event, SeatEvent::Seated { .. })) && self.seats.vacant().is_none();
        if matches!(self.pace.admission, Admission::Challenge { .. }) && (is_taken || has_ended) {
            effects.push(Effect::Unchallenge);
        }
        if is_taken || (self.seats.vacant().is_some() && self.tournament.is_none()) {
            effects.push(Effect::Vacancy((!is_taken).then_some(self.played + VACANCY_KEPT)));
        }
        effects.extend(has_ended.then_some(Effect::Close));
        effects.extend(self.rating().filter(|_| has_ended));
        effects.extend(has_ended.then(|| self.report()).flatten());
        Entry { body: row.to_stored(), effects }
    }

    /// The notices that a row causes. These are posted whether or not a standing order is going to answer, and sorted
    /// out when they fall due.
    fn notices_for(&self, side: Side, row: &Row, has_ended: bool) -> Vec<Effect> {
        let seat = &self.seats.of[side];
        let has_just_asked = row.seats.iter().any(|event| event.asks_for_notices() == Some(side));
        let gives_a_webhook = |effect: &Effect| matches!(effect, Effect::Subscribe(own, change) if *own == side && change.webhook.is_some());
        let gives_only_a_webhook = |effect: &Effect| matches!(effect, Effect::Subscribe(own, change) if *own == side && change.address.is_none());
        let is_late = has_just_asked && self.waits[side].open.is_some();
        // The opponent may read the webhook's channel, so a change of address must not show there.
        let kinds: &[Kind] = match seat.asks_for_notices {
            1.. if has_ended => &[Kind::Ending, Kind::Webhook],
            1.. if self.newly_called[side] => &[Kind::Turn, Kind::Reminder, Kind::Webhook],
            _ if is_late && row.effects.iter().any(gives_only_a_webhook) => &[Kind::Webhook],
            _ if is_late && row.effects.iter().any(gives_a_webhook) => &[Kind::Turn, Kind::Reminder, Kind::Webhook],
            _ if is_late => &[Kind::Turn, Kind::Reminder],
            _ => return Vec::new(),
        };
        let post = |&kind: &Kind| {
            let post = Item::Seat(Notice { kind, side, wait: self.waits[side].count }).post(self.terms.id);
            // The mail that it is his move gives the deadline too.
            let due = self.first_due(kind, side).filter(|&due| due > self.played)?;
            Some(Post { side: Some(side), due, ..post })
        };
        let forget =
            has_ended.then(|| Post { due: self.played + ADDRESSES_KEPT, ..Item::Forget { side }.post(self.terms.id) });
        let recall = Effect::Recall { side, mails: kinds != [Kind::Webhook], webhooks: kinds.contains(&Kind::Webhook) };
        std::iter::once(recall).chain(kinds.iter().filter_map(post).chain(forget).map(Effect::Post)).collect()
    }

    fn listing(&self, side: Side) -> Option<Effect> {
        let (seat, summary, picture) =
            (&self.seats.of[side], self.terms.scenario.summary(), self.referee.picture(Some(side)));
        let account = seat.account()?;
        let is_present = self.check_clock_is_not_stopped(side).is_ok();
        let listing = MyMatch {
            id: self.terms.id,
            scenario: summary.id.clone(),
            title: summary.title.clone(),
            side: self.terms.side_name(side).into(),
            role: side,
            commitment: self.commitment(),
            opponent: None,
            status: self.status(Some(side)),
            your_move: picture.prompt_id().is_some() && is_present && self.standing_answer_due(side).is_none(),
            // In play time, until it is read.
            deadline: self.deadline(side),
            result: picture.outcome().cloned(),
            vacant: self.seats.vacant(),
            offers: self.proposals.offers.clone(),
        };
        let (named, body) = (self.pace.is_named() && seat.first_account == Some(account), crate::to_json(&listing));
        Some(Effect::List { side, account, named, body, at: self.last_news[side] })
    }
}
