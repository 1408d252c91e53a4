//! Empties the outbox. A row stays until what it says has gone or no longer matters, so each goes at least once.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::{sleep, timeout};
use uuid::Uuid;

use crate::app::App;
use crate::delivery::{DeliveryError, Mail, Mailer};
use crate::matches::Match;
use crate::meters;
use crate::outbox::{Item, Kind, Notice};
use crate::seat_id::{SeatId, Viewer};
use crate::store::{Addressee, Outgoing, StoreError};
use crate::time::{DAY, HOUR, MINUTE, SECOND};

/// What a node has taken is sent by another after this, unless the first says that it is still at it.
const LEASE: u64 = 5 * MINUTE;
const RENEW_LEASE_EVERY: Duration = Duration::from_secs(60);
/// After this the next batch leaves, and what is slow goes on beside it.
const WAIT_FOR_A_BATCH: Duration = Duration::from_secs(15);
const FIRST_RETRY: u64 = 30 * SECOND;
const LONGEST_RETRY: u64 = HOUR;
/// About a month of them.
const MOST_ATTEMPTS: u32 = 720;

impl App {
    /// Sends what is due: the webhooks and pushes, or else all the rest.
    pub(crate) async fn empty_outbox(self: &Arc<Self>, webhooks: bool) -> Result<(), StoreError> {
        while !self.matches.tasks.stopping.is_cancelled() {
            let now = self.time.now().play;
            let batch = self.store.take_outgoing(webhooks, now, now + LEASE).await?;
            if batch.is_empty() {
                break;
            }
            let start = |outgoing| {
                let app = Arc::clone(self);
                self.matches.tasks.running.spawn(async move { app.deliver(&outgoing).await })
            };
            let finished = timeout(WAIT_FOR_A_BATCH, join_all(batch.into_iter().map(start))).await;
            finished.into_iter().flatten().flatten().collect::<Result<(), _>>()?;
        }
        Ok(())
    }

    async fn deliver(&self, &Outgoing { id, owner, ref body, attempts }: &Outgoing) -> Result<(), StoreError> {
        let sent = match serde_json::from_str(body) {
            Ok(item) => tokio::select! {
                sent = self.send(owner, item) => sent,
                never = self.keep_lease(id, attempts) => match never {},
            },
            Err(_) => Err(DeliveryError::Failed("it was written by a newer server".into())),
        };
        match &sent {
            Ok(()) => meters::notice("done"),
            Err(DeliveryError::Early(_)) => {}
            Err(_) => meters::notice("failed"),
        }
        match sent {
            Err(DeliveryError::Early(due)) => self.store.postpone_outgoing(id, due, attempts).await,
            Err(DeliveryError::Failed(why)) if attempts < MOST_ATTEMPTS => {
                tracing::warn!(%why, attempts, "a notice could not be sent, and will be tried again");
                let pause = LONGEST_RETRY.min(FIRST_RETRY << attempts.min(16));
                self.store.postpone_outgoing(id, self.time.now().play + pause, attempts + 1).await
            }
            Err(DeliveryError::Busy(pause)) if attempts < MOST_ATTEMPTS => {
                self.store.postpone_outgoing(id, self.time.now().play + pause.clamp(SECOND, DAY), attempts + 1).await
            }
            Err(DeliveryError::Failed(why) | DeliveryError::Refused(why)) => {
                tracing::warn!(%why, "a notice was given up");
                self.store.remove_outgoing(id).await
            }
            Ok(()) | Err(DeliveryError::Busy(_) | DeliveryError::Gone) => self.store.remove_outgoing(id).await,
        }
    }

    async fn keep_lease(&self, id: Uuid, attempts: u32) -> std::convert::Infallible {
        loop {
            sleep(RENEW_LEASE_EVERY).await;
            let _ = self.store.postpone_outgoing(id, self.time.now().play + LEASE, attempts).await;
        }
    }

    async fn send(&self, owner: Uuid, item: Item) -> Result<(), DeliveryError> {
        match item {
            Item::Seat(notice @ Notice { kind: Kind::Webhook, .. }) => return self.announce(owner, notice).await,
            Item::Seat(notice) if self.fan_out(owner, notice).await? => return Ok(()),
            Item::Push { notice, to } => return self.push(owner, notice, to).await,
            Item::Forget { seat } => return Ok(self.store.unsubscribe(owner, seat).await?),
            Item::Pack => return Ok(self.store.pack(owner).await?),
            Item::VoidLinks => return Ok(self.void_links(owner).await?),
            Item::CallOff => return Ok(self.matches.visit_if_able(owner, Match::call_off_if_unjoined).await?),
            Item::Removed => {
                self.matches.forget(owner);
                return Ok(());
            }
            _ => {}
        }
        let Some(mailer) = &self.mailer else { return Ok(()) };
        // Taken first, so that what a mail says is not stale by the time that it leaves.
        let _connection = mailer.wait_for_a_connection().await;
        if let Item::Digest = item {
            return self.send_digest(mailer, owner).await;
        }
        for (addressee, mail) in self.mails(owner, item).await? {
            self.send_mail(mailer, addressee, mail).await?;
        }
        Ok(())
    }

    pub(super) async fn send_mail(&self, mailer: &Mailer, to: Addressee, mail: Mail) -> Result<(), DeliveryError> {
        let address = mail.to.clone();
        let sent = mailer.send(mail).await;
        let refusal = match &sent {
            Ok(()) => None,
            Err(DeliveryError::Refused(why)) => {
                Some(format!("The last mail to {address} was not delivered: {why}. Check the address."))
            }
            Err(_) => return sent,
        };
        self.store.note_refusal(to, &address, refusal.as_deref()).await?;
        sent
    }

    async fn announce(&self, id: Uuid, notice: Notice) -> Result<(), DeliveryError> {
        let Some(url) = self.store.subscription(id, notice.seat).await?.webhook else { return Ok(()) };
        let Some(text) = self.matches.snapshot(id, Viewer::Public).await?.announcement(notice, self.time.now()) else {
            return Ok(());
        };
        // A browser that holds the seat opens it, and any other watches. A teammate's number would count his team.
        let place = notice.seat.side().map_or(SeatId::Umpire, SeatId::Captain);
        let sent = self.webhooks.send(&url, &text, &format!("{}/#{id}/{place}", self.public_url)).await;
        if matches!(sent, Err(DeliveryError::Gone)) {
            self.store.forget_webhook(id, notice.seat, &url).await?;
        }
        sent
    }
}
