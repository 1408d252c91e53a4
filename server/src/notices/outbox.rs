//! Empties the outbox. A row stays until what it says has gone or no longer matters, so each goes at least once.

use defilade_protocol::Error;
use futures_util::future::join_all;
use uuid::Uuid;

use super::compose::Mail;
use super::{Item, Recipient, map};
use crate::accounts::codes::Purpose;
use crate::club::Club;
use crate::matches::{Due, Kind, Notice};
use crate::meters;
use crate::secrets::Hash;
use crate::store::{Outgoing, StoreError};
use crate::time::{HOUR, MINUTE, SECOND};

/// How long a node has to send what it has taken.
const LEASE: u64 = 5 * MINUTE;
const FIRST_RETRY: u64 = 30 * SECOND;
const LONGEST_RETRY: u64 = HOUR;
/// About a month of them.
const MOST_ATTEMPTS: u32 = 720;

pub(super) enum Setback {
    /// Not before this play time.
    Early(u64),
    /// Worth trying again. It is logged, so it names no address.
    Failed(String),
    /// There is no such mailbox or webhook.
    Refused(String),
}

impl From<Error> for Setback {
    fn from(why: Error) -> Self {
        Self::Failed(why.message)
    }
}

impl From<StoreError> for Setback {
    fn from(why: StoreError) -> Self {
        Self::Failed(why.to_string())
    }
}

impl Club {
    /// Of its webhooks, or else of all the rest.
    pub(crate) async fn empty_outbox(&self, webhooks: bool) -> Result<(), StoreError> {
        while !self.matches.tasks.stopping.is_cancelled() {
            let now = self.time.now().play;
            let batch = self.store.take_outgoing(webhooks, now, now + LEASE).await?;
            // Each is let finish though another fails, or it might be sent twice.
            join_all(batch.iter().map(|outgoing| self.see_to(outgoing)))
                .await
                .into_iter()
                .collect::<Result<(), _>>()?;
            if batch.is_empty() {
                break;
            }
        }
        Ok(())
    }

    async fn see_to(&self, &Outgoing { id, owner, ref body, attempts }: &Outgoing) -> Result<(), StoreError> {
        let sent = match serde_json::from_str(body) {
            Ok(item) => self.send(owner, item).await,
            Err(_) => Err(Setback::Failed("it was written by a newer server".into())),
        };
        match &sent {
            Ok(()) => meters::notice("done"),
            Err(Setback::Early(_)) => {}
            Err(_) => meters::notice("failed"),
        }
        match sent {
            Ok(()) => self.store.strike_off(id).await,
            Err(Setback::Early(due)) => self.store.put_off(id, due, attempts).await,
            Err(Setback::Failed(why)) if attempts < MOST_ATTEMPTS => {
                tracing::warn!(%why, attempts, "a notice could not be sent, and will be tried again");
                let pause = LONGEST_RETRY.min(FIRST_RETRY << attempts.min(16));
                self.store.put_off(id, self.time.now().play + pause, attempts + 1).await
            }
            Err(Setback::Failed(why) | Setback::Refused(why)) => {
                tracing::warn!(%why, "a notice was given up");
                self.store.strike_off(id).await
            }
        }
    }

    async fn send(&self, owner: Uuid, item: Item) -> Result<(), Setback> {
        match item {
            Item::Seat(notice @ Notice { kind: Kind::Webhook, .. }) => return self.announce(owner, notice).await,
            Item::Forget { side } => return Ok(self.store.unsubscribe(owner, side).await?),
            Item::VoidLinks => return Ok(self.void_links(owner).await?),
            _ => {}
        }
        let Some(mailer) = &self.mailer else { return Ok(()) };
        for mail in self.mails(owner, item).await? {
            mailer.send(mail).await?;
        }
        Ok(())
    }

    async fn announce(&self, id: Uuid, notice: Notice) -> Result<(), Setback> {
        let Some(url) = self.store.subscription(id, notice.side).await?.webhook else { return Ok(()) };
        let Some(text) = self.matches.visit(id, move |game, _| Ok((game.announcement(notice), None))).await? else {
            return Ok(());
        };
        // A browser that holds the seat opens it, and any other watches.
        self.webhooks.send(&url, &text, &format!("{}/#{id}/{}", self.public_url, notice.side.as_str())).await
    }

    async fn mails(&self, owner: Uuid, item: Item) -> Result<Vec<Mail>, Setback> {
        let mut mails = Vec::new();
        match item {
            Item::Seat(notice) => mails.extend(self.turn_notice(owner, notice).await?),
            Item::Forget { .. } | Item::VoidLinks => {}
            Item::ConfirmSeat { side, address }
                if self.store.subscription(owner, side).await?.address.as_ref() != Some(&address) => {}
            Item::ConfirmSeat { side, address } => {
                let link = self.link_for(owner, &Purpose::ConfirmSeat { side, address: Hash::of(&address) }).await?;
                mails.push(Mail::confirmation(address, link));
            }
            Item::ConfirmAccount { address } => {
                let link = self.link_for(owner, &Purpose::ConfirmAccount { address: Hash::of(&address) }).await?;
                mails.push(Mail::confirmation(address, link));
            }
            Item::Reset { address } => {
                for account in self.store.accounts_at(&address).await? {
                    let address = account.address.unwrap_or_default();
                    let link = self.link_for(account.id, &Purpose::Reset { address: Hash::of(&address) }).await?;
                    mails.push(Mail::reset(address, &account.name, link));
                }
            }
            Item::Paired { tournament, name, text } => {
                if let Some(Recipient { address, stop }) = self.account_as_recipient(owner).await? {
                    let link = format!("{}/#tournament/{tournament}", self.public_url);
                    mails.push(Mail::pairing(address, &name, text, link, self.link_for(stop.0, &stop.1).await?));
                }
            }
            Item::Challenged { id } => {
                let challenge = self.challenges(Some(owner)).await?.into_iter().find(|challenge| challenge.id == id);
                if let Some((challenge, Recipient { address, stop })) =
                    challenge.zip(self.account_as_recipient(owner).await?)
                {
                    mails.push(Mail::challenge(
                        address,
                        &challenge,
                        format!("{}/", self.public_url),
                        self.link_for(stop.0, &stop.1).await?,
                    ));
                }
            }
        }
        Ok(mails)
    }

    async fn turn_notice(&self, id: Uuid, notice: Notice) -> Result<Option<Mail>, Setback> {
        let account = self.matches.visit(id, move |game, _| Ok((game.account_at(notice.side), None))).await?;
        let Some(Recipient { address, stop }) = self.recipient(id, notice.side, account).await? else {
            return Ok(None);
        };
        let due = self.matches.visit(id, move |game, windows| {
            let due = game.letter(notice, windows.is_open_for(game, notice.side));
            let (link, row) = matches!(due, Due::Now(_)).then(|| game.mail_link(notice)).unzip();
            Ok(((due, link.unwrap_or_default(), game.account_at(notice.side)), row))
        });
        match due.await? {
            (Due::Never, ..) => Ok(None),
            (Due::At(due), ..) => Err(Setback::Early(due)),
            // The seat may have been revoked since its address was looked up, and the new link must not go there.
            (.., account)
                if self.recipient(id, notice.side, account).await?.is_none_or(|now| now.address != address) =>
            {
                Err(Setback::Early(0))
            }
            (Due::Now(letter), link, _) => {
                let picture = map::as_png(letter.map.clone()).await;
                Ok(Some(Mail::turn(address, letter, picture, link, self.link_for(stop.0, &stop.1).await?)))
            }
        }
    }
}
