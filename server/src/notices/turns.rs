//! Tells a player of his match, by mail and by push, at an hour that suits him.

use std::collections::BTreeSet;
use std::sync::Arc;

use defilade_protocol::Error;
use uuid::Uuid;

use super::Recipient;
use crate::app::App;
use crate::auth::secrets::Hash;
use crate::delivery::{DeliveryError, Mail, PushTarget, Schedule, Summons};
use crate::map;
use crate::matches::{Due, Headline, Snapshot};
use crate::outbox::{Item, Kind, Notice};
use crate::seat_id::SeatId;
use crate::store::{Addressee, Post};
use crate::time::{Now, in_words};

/// A notice that is due, with all that its mail and its pushes are made from.
pub(super) struct DueNotice {
    pub id: Uuid,
    pub notice: Notice,
    pub snapshot: Arc<Snapshot>,
    headline: Headline,
    schedule: Schedule,
    now: Now,
}

impl DueNotice {
    /// The play time of a time of day, unless to wait for that would take over half of what the player has left.
    fn if_there_is_time(&self, wall: Option<u64>) -> Option<u64> {
        let (wait, now) = (wall? - self.now.wall, self.now.play);
        self.headline.deadline.is_none_or(|deadline| 2 * wait <= deadline.saturating_sub(now)).then_some(now + wait)
    }

    fn check_is_not_quiet(&self) -> Result<(), DeliveryError> {
        self.if_there_is_time(self.schedule.quiet_until(self.now.wall))
            .map_or(Ok(()), |due| Err(DeliveryError::Early(due)))
    }
}

impl App {
    /// Gives nothing for a notice that no longer matters.
    pub(super) async fn due_notice(
        &self,
        id: Uuid,
        notice: Notice,
        is_connected: bool,
    ) -> Result<Option<DueNotice>, DeliveryError> {
        let (snapshot, now) = (self.matches.snapshot(id, notice.seat.viewer()).await?, self.time.now());
        let feed = if notice.kind == Kind::Offer { self.matches.feed(id, &snapshot).await? } else { Arc::default() };
        let headline = match snapshot.headline(notice, is_connected, now, &feed) {
            _ if notice.kind == Kind::Offer && self.has_blocked_opponent(&snapshot, notice.seat).await? => {
                return Ok(None);
            }
            Due::Never => return Ok(None),
            Due::At(due) => return Err(DeliveryError::Early(due)),
            Due::Now(headline) => headline,
        };
        let schedule = self.schedule(id, notice.seat, snapshot.account_at(notice.seat)).await?;
        Ok(Some(DueNotice { id, notice, snapshot, headline, schedule, now }))
    }

    async fn has_blocked_opponent(&self, snapshot: &Snapshot, seat: SeatId) -> Result<bool, Error> {
        let Some((own, other)) = snapshot.account_at(seat).zip(snapshot.named_opponent(seat)) else { return Ok(false) };
        Ok(self.store.has_blocked(own, other).await?)
    }

    pub(super) async fn subject(&self, snapshot: &Snapshot, seat: SeatId) -> Result<String, Error> {
        Ok(snapshot.subject(seat, self.complete(snapshot.summary(seat)).await?.opponent.as_deref()))
    }

    pub(super) async fn summons(&self, due: &DueNotice, link: String) -> Result<Summons, Error> {
        let deadline = due.headline.deadline.map(|deadline| {
            let left = deadline.saturating_sub(due.now.play);
            format!("You have {} left, until {}.", in_words(left), due.schedule.date_in_words(due.now.wall + left))
        });
        let (subject, occasion) = (self.subject(&due.snapshot, due.notice.seat).await?, due.headline.occasion.clone());
        Ok(Summons { subject, occasion, deadline, link })
    }

    /// The subscriptions of a seat's account, and of the devices that still hold it.
    pub(super) async fn pushes_of(
        &self,
        id: Uuid,
        seat: SeatId,
        snapshot: &Snapshot,
    ) -> Result<BTreeSet<String>, Error> {
        let all = self.store.pushes(id, seat).await?.into_iter();
        Ok(all
            .filter(|push| push.device.is_none_or(|it| snapshot.has_device(seat, it)))
            .map(|push| push.subscription)
            .collect())
    }

    /// Gives each push and the mail a row of its own, so that none is sent again for another's failure. Says whether
    /// that was all that there was to do.
    pub(super) async fn fan_out(&self, id: Uuid, notice: Notice) -> Result<bool, DeliveryError> {
        if self.store.pushes(id, notice.seat).await?.is_empty() {
            return Ok(false);
        }
        let is_connected = self.matches.is_followed_by(id, notice.seat);
        let Some(due) = self.due_notice(id, notice, is_connected).await? else { return Ok(true) };
        let pushes = self.pushes_of(id, notice.seat, &due.snapshot).await?;
        let items = pushes.iter().map(|push| Item::Push { notice, to: Hash::of(push) }).chain([Item::Mail(notice)]);
        let posts: Vec<(Uuid, Post)> = items.map(|item| (Uuid::new_v4(), item.post(id))).collect();
        Ok(self.store.post_all(&posts).await.map(|()| true)?)
    }

    pub(super) async fn push(&self, id: Uuid, notice: Notice, to: Hash) -> Result<(), DeliveryError> {
        let Some(due) = self.due_notice(id, notice, false).await? else { return Ok(()) };
        let pushes = self.pushes_of(id, notice.seat, &due.snapshot).await?;
        let Some(push) = pushes.iter().find(|push| Hash::of(push) == to) else { return Ok(()) };
        due.check_is_not_quiet()?;
        let target =
            serde_json::from_str(push).ok().and_then(|push| PushTarget::of(&push, &self.webhooks.origins).ok());
        let target = target.ok_or_else(|| DeliveryError::Refused("a push service is no longer admitted".into()))?;
        // The browser holds the seat, so the link needs no code.
        let summons = self.summons(&due, format!("{}/#{id}/{}", self.public_url, notice.seat)).await?;
        let (key, contact) = (self.push_key().await?, self.public_url.to_string());
        let sent = self.webhooks.push(&target, &summons, &key, &contact, due.now.wall).await;
        if matches!(sent, Err(DeliveryError::Gone)) {
            self.store.forget_push(id, notice.seat, push).await?;
        }
        sent
    }

    pub(super) async fn turn_mail(&self, id: Uuid, notice: Notice) -> Result<Option<(Addressee, Mail)>, DeliveryError> {
        let (seat, snapshot) = (notice.seat, self.matches.snapshot(id, notice.seat.viewer()).await?);
        let Some(Recipient { address, owner, .. }) = self.recipient(id, seat, snapshot.account_at(seat)).await? else {
            return Ok(None);
        };
        let is_connected = self.matches.is_followed_by(id, seat);
        let Some(due) = self.due_notice(id, notice, is_connected).await? else { return Ok(None) };
        let digest = due.schedule.next_digest(due.now.wall).filter(|_| notice.kind != Kind::Reminder);
        if let Some((wall, play)) = digest.zip(due.if_there_is_time(digest)) {
            return self.keep_for_digest(&address, &due, Now { wall, play }).await.map(|()| None);
        }
        due.check_is_not_quiet()?;
        let (snapshot, scenario) = (Arc::clone(&due.snapshot), due.snapshot.scenario());
        let with_chat = !self.has_blocked_opponent(&snapshot, seat).await?;
        let feed = self.matches.feed(id, &snapshot).await?;
        let turn_mail = tokio::task::spawn_blocking(move || snapshot.turn_mail(seat, with_chat, &feed)).await;
        let turn_mail = turn_mail.map_err(|why| DeliveryError::Failed(why.to_string()))?;
        let link = self.link_to_seat(id, notice, &address).await?.ok_or(DeliveryError::Early(0))?;
        let (summons, picture) =
            (self.summons(&due, link).await?, map::as_png(&scenario, &turn_mail.board, seat.side(), &[]).await);
        let mail = Mail::turn(address, summons, turn_mail, picture, self.link_to_stop(owner).await?);
        Ok(Some((owner, mail.in_the_thread_of(id, seat))))
    }
}
