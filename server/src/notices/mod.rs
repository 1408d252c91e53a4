//! Turn notices and other mail: where a seat's go, and turning the outbox into what is sent.

mod dispatch;
mod lost_links;
mod mails;
mod map;

use defilade_protocol::{Error, Notices, NoticesChange, Side};
use uuid::Uuid;

use crate::app::App;
use crate::delivery::NO_MAIL;
use crate::limits::Peer;
use crate::matches::Key;
use crate::store::{Addressee, Subscription};

/// Where mail goes.
struct Recipient {
    address: String,
    owner: Addressee,
    /// Why the last mail was not delivered.
    refusal: Option<String>,
}

impl App {
    pub(crate) async fn change_notices(
        &self,
        peer: Peer,
        id: Uuid,
        key: Option<Key>,
        mut change: NoticesChange,
    ) -> Result<(), Error> {
        let shown = key.clone();
        self.matches.request(id, move |game| Ok((game.addressee(shown.as_ref())?, None))).await?;
        let read = |typed: Option<String>, check: &dyn Fn(&str) -> Result<String, Error>| {
            typed.map(|typed| if typed.trim().is_empty() { Ok(String::new()) } else { check(typed.trim()) }).transpose()
        };
        change.webhook = read(change.webhook, &|url| self.webhooks.origins.admit(url).map(String::from))?;
        change.address = read(change.address, &|address| self.mailbox(peer, address))?;
        self.matches.request(id, move |game| Ok(((), Some(game.subscribe(key.as_ref(), &change)?)))).await
    }

    pub(crate) async fn notices(&self, id: Uuid, key: Option<Key>) -> Result<Notices, Error> {
        let (side, account) = self.matches.request(id, move |game| Ok((game.addressee(key.as_ref())?, None))).await?;
        let Subscription { address, confirmed, webhook, refusal, .. } = self.store.subscription(id, side).await?;
        let webhook = webhook.and_then(|url| Some(url::Url::parse(&url).ok()?.host_str()?.to_owned()));
        let mut text = match (&address, self.recipient(id, side, account).await?) {
            _ if self.mailer.is_none() => NO_MAIL.into(),
            (Some(_), _) if let Some(refusal) = refusal => refusal,
            (None, Some(Recipient { refusal: Some(_), .. })) => {
                "The mail server refused the last mail to the account's address. The account's page says more.".into()
            }
            (Some(address), _) if confirmed => format!("Turn notices go to {address}."),
            (Some(address), _) => {
                format!("A link has been sent to {address}. Turn notices go there once it is followed.")
            }
            (None, Some(_)) => "Turn notices go to the account's address.".into(),
            (None, None) => "No mail is sent for this seat.".into(),
        };
        text.extend(webhook.iter().map(|host| format!(" Public facts go to a webhook at {host}.")));
        Ok(Notices { address, confirmed, webhook, text })
    }

    async fn recipient(&self, id: Uuid, side: Side, account: Option<Uuid>) -> Result<Option<Recipient>, Error> {
        match (self.store.subscription(id, side).await?, account) {
            (Subscription { address: Some(address), confirmed: true, refusal, .. }, _) => {
                Ok(Some(Recipient { address, owner: Addressee::Seat(id, side), refusal }))
            }
            (Subscription { stopped: false, .. }, Some(account)) => self.account_as_recipient(account).await,
            _ => Ok(None),
        }
    }

    async fn account_as_recipient(&self, id: Uuid) -> Result<Option<Recipient>, Error> {
        let account = self.store.account(id).await?.filter(|account| account.notices);
        Ok(account.and_then(|it| {
            Some(Recipient { address: it.address?, owner: Addressee::Account(id), refusal: it.refusal })
        }))
    }
}
