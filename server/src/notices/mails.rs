//! Turns a row of the outbox into the mails that it stands for, as they are about to leave.

use defilade_protocol::Error;
use uuid::Uuid;

use super::Recipient;
use crate::accounts::codes::Purpose;
use crate::app::App;
use crate::auth::secrets::Hash;
use crate::delivery::{DeliveryError, Mail};
use crate::outbox::{Item, Notice};
use crate::store::Addressee;

impl App {
    pub(super) async fn mails(&self, owner: Uuid, item: Item) -> Result<Vec<(Addressee, Mail)>, DeliveryError> {
        let mut mails = Vec::new();
        match item {
            Item::Seat(notice) | Item::Mail(notice) => mails.extend(self.turn_mail(owner, notice).await?),
            Item::Forget { .. } | Item::Pack | Item::VoidLinks | Item::Removed | Item::CallOff => {}
            Item::Push { .. } | Item::ForDigest { .. } | Item::Digest => {}
            Item::LostLink { link, address } => mails = self.new_links(owner, link, address).await?,
            Item::ConfirmSeat { seat, address }
                if self.store.subscription(owner, seat).await?.address.as_ref() != Some(&address) => {}
            Item::ConfirmSeat { seat, address } => {
                let link = self.link_for(owner, &Purpose::ConfirmSeat { seat, address: Hash::of(&address) }).await?;
                mails.push((Addressee::Seat(owner, seat), Mail::confirmation(address, link)));
            }
            Item::ConfirmAccount { address } => {
                let link = self.link_for(owner, &Purpose::ConfirmAccount { address: Hash::of(&address) }).await?;
                mails.push((Addressee::Account(owner), Mail::confirmation(address, link)));
            }
            Item::Reset { address } => {
                for account in self.store.accounts_at(&address).await? {
                    let address = account.address.unwrap_or_default();
                    let link = self.link_for(account.id, &Purpose::Reset { address: Hash::of(&address) }).await?;
                    mails.push((Addressee::Account(account.id), Mail::reset(address, &account.name, link)));
                }
            }
            Item::Paired { tournament, name, text } => {
                if let Some(Recipient { address, owner, .. }) = self.account_as_recipient(owner).await? {
                    let link = format!("{}/#tournament/{tournament}", self.public_url);
                    mails.push((owner, Mail::pairing(address, &name, text, link, self.link_to_stop(owner).await?)));
                }
            }
            Item::Challenged { id } => {
                let now = self.time.now();
                if let Some(until) = self.schedule_of_account(owner).await?.quiet_until(now.wall) {
                    return Err(DeliveryError::Early(now.play + until - now.wall));
                }
                let challenge = self.challenges(Some(owner)).await?.into_iter().find(|challenge| challenge.id == id);
                if let Some((challenge, to)) = challenge.zip(self.account_as_recipient(owner).await?) {
                    let (link, stop) =
                        (format!("{}/#challenge/{id}", self.public_url), self.link_to_stop(to.owner).await?);
                    mails.push((to.owner, Mail::challenge(to.address, &challenge, link, stop)));
                }
            }
        }
        Ok(mails)
    }

    pub(super) async fn link_to_stop(&self, owner: Addressee) -> Result<String, Error> {
        match owner {
            Addressee::Account(id) => self.link_for(id, &Purpose::StopAccount).await,
            Addressee::Seat(id, seat) => self.link_for(id, &Purpose::StopSeat { seat }).await,
        }
    }

    /// Makes a link to a seat, unless the seat has been revoked since `address` was looked up.
    pub(super) async fn link_to_seat(&self, id: Uuid, notice: Notice, address: &str) -> Result<Option<String>, Error> {
        let made = self.matches.visit(id, move |game| {
            let (link, row) = game.mail_link(notice);
            Ok((link, Some(row)))
        });
        let (link, snapshot) = (made.await?, self.matches.snapshot(id, notice.seat.viewer()).await?);
        let recipient = self.recipient(id, notice.seat, snapshot.account_at(notice.seat)).await?;
        Ok(recipient.is_some_and(|now| now.address == address).then_some(link))
    }
}
