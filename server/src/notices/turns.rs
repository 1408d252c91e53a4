//! Tells a player of his match, by mail and by push, at an hour that suits him.

use std::collections::BTreeSet;
use std::sync::Arc;

use defilade_protocol::{Error, Side};
use uuid::Uuid;

use super::{Recipient, map};
use crate::app::App;
use crate::auth::secrets::Hash;
use crate::delivery::{DeliveryError, Mail, PushTarget, Schedule, Summons};
use crate::matches::{Due, Headline, Snapshot};
use crate::outbox::{Item, Kind, Notice};
use crate::store::{Addressee, Post};
use crate::time::{Now, in_words};

/// A notice that is due, with all that its mail and its pushes are made from.
pub(super) struct DueNotice {
    pub id: Uuid,
    pub notice: Notice,
    pub seat: Arc<Snapshot>,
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
        let (seat, now) = (self.matches.snapshot(id, notice.side.into()).await?, self.time.now());
        let headline = match seat.headline(notice, is_connected, now) {
            Due::Never => return Ok(None),
            Due::At(due) => return Err(DeliveryError::Early(due)),
            Due::Now(headline) => headline,
        };
        let schedule = self.schedule(id, notice.side, seat.account_at(notice.side)).await?;
        Ok(Some(DueNotice { id, notice, seat, headline, schedule, now }))
    }

    pub(super) async fn subject(&self, seat: &Snapshot, side: Side) -> Result<String, Error> {
        Ok(seat.subject(side, self.complete(seat.summary(side)).await?.opponent.as_deref()))
    }

    pub(super) async fn summons(&self, due: &DueNotice, link: String) -> Result<Summons, Error> {
        let deadline = due.headline.deadline.map(|deadline| {
            let left = deadline.saturating_sub(due.now.play);
            format!("You have {} left, until {}.", in_words(left), due.schedule.date_in_words(due.now.wall + left))
        });
        let (subject, occasion) = (self.subject(&due.seat, due.notice.side).await?, due.headline.occasion.clone());
        Ok(Summons { subject, occasion, deadline, link })
    }

    /// The subscriptions of a seat's account, and of the devices that still hold it.
    pub(super) async fn pushes_of(&self, id: Uuid, side: Side, seat: &Snapshot) -> Result<BTreeSet<String>, Error> {
        let all = self.store.pushes(id, side).await?.into_iter();
        Ok(all
            .filter(|push| push.device.is_none_or(|it| seat.has_device(side, it)))
            .map(|push| push.subscription)
            .collect())
    }

    /// Gives each push and the mail a row of its own, so that none is sent again for another's failure. Says whether
    /// that was all that there was to do.
    pub(super) async fn fan_out(&self, id: Uuid, notice: Notice) -> Result<bool, DeliveryError> {
        if self.store.pushes(id, notice.side).await?.is_empty() {
            return Ok(false);
        }
        let is_connected = self.matches.is_followed_by(id, notice.side.into());
        let Some(due) = self.due_notice(id, notice, is_connected).await? else { return Ok(true) };
        let pushes = self.pushes_of(id, notice.side, &due.seat).await?;
        let items = pushes.iter().map(|push| Item::Push { notice, to: Hash::of(push) }).chain([Item::Mail(notice)]);
        let posts: Vec<(Uuid, Post)> = items.map(|item| (Uuid::new_v4(), item.post(id))).collect();
        Ok(self.store.post_all(&posts).await.map(|()| true)?)
    }

    pub(super) async fn push(&self, id: Uuid, notice: Notice, to: Hash) -> Result<(), DeliveryError> {
        let Some(due) = self.due_notice(id, notice, false).await? else { return Ok(()) };
        let pushes = self.pushes_of(id, notice.side, &due.seat).await?;
        let Some(push) = pushes.iter().find(|push| Hash::of(push) == to) else { return Ok(()) };
        due.check_is_not_quiet()?;
        let target =
            serde_json::from_str(push).ok().and_then(|push| PushTarget::of(&push, &self.webhooks.origins).ok());
        let target = target.ok_or_else(|| DeliveryError::Refused("a push service is no longer admitted".into()))?;
        // The browser holds the seat, so the link needs no code.
        let summons = self.summons(&due, format!("{}/#{id}/{}", self.public_url, notice.side.as_str())).await?;
        let (key, contact) = (self.push_key().await?, self.public_url.to_string());
        let sent = self.webhooks.push(&target, &summons, &key, &contact, due.now.wall).await;
        if matches!(sent, Err(DeliveryError::Gone)) {
            self.store.forget_push(id, notice.side, push).await?;
        }
        sent
    }

    pub(super) async fn turn_mail(&self, id: Uuid, notice: Notice) -> Result<Option<(Addressee, Mail)>, DeliveryError> {
        let (side, seat) = (notice.side, self.matches.snapshot(id, notice.side.into()).await?);
        let Some(Recipient { address, owner, .. }) = self.recipient(id, side, seat.account_at(side)).await? else {
            return Ok(None);
        };
        let is_connected = self.matches.is_followed_by(id, side.into());
        let Some(due) = self.due_notice(id, notice, is_connected).await? else { return Ok(None) };
        let digest = due.schedule.next_digest(due.now.wall).filter(|_| notice.kind != Kind::Reminder);
        if let Some((wall, play)) = digest.zip(due.if_there_is_time(digest)) {
            return self.keep_for_digest(&address, &due, Now { wall, play }).await.map(|()| None);
        }
        due.check_is_not_quiet()?;
        let (seat, scenario) = (Arc::clone(&due.seat), due.seat.scenario());
        let turn_mail = tokio::task::spawn_blocking(move || seat.turn_mail(side)).await;
        let turn_mail = turn_mail.map_err(|why| DeliveryError::Failed(why.to_string()))?;
        let link = self.link_to_seat(id, notice, &address).await?.ok_or(DeliveryError::Early(0))?;
        let (summons, picture) =
            (self.summons(&due, link).await?, map::as_png(scenario, turn_mail.board.clone(), side).await);
        let mail = Mail::turn(address, summons, turn_mail, picture, self.link_to_stop(owner).await?);
        Ok(Some((owner, mail.in_the_thread_of(id, side))))
    }
}
