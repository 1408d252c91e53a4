//! Mail and webhooks: where a seat's go, and the outbox through which they all leave.

mod compose;
mod mail;
mod map;
mod outbox;
mod webhook;

use defilade_protocol::{Error, ErrorCode, Notices, NoticesChange, Side};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

pub use self::mail::Mailer;
pub use self::webhook::WebhookOrigins;
pub(crate) use self::webhook::Webhooks;
use crate::accounts::codes::Purpose;
use crate::club::Club;
use crate::limits::Peer;
use crate::matches::{Key, Kind, Notice};
use crate::store::{Post, Subscription};

const NO_MAIL: &str = "This server sends no mail, since it was started without --smtp.";

/// A row of the outbox, about the match or the account that owns it. These are stored.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Item {
    Seat(Notice),
    ConfirmSeat {
        side: Side,
        address: String,
    },
    ConfirmAccount {
        address: String,
    },
    Reset {
        address: String,
    },
    /// The match ended long ago, so the seat's address and webhook have no more use.
    Forget {
        side: Side,
    },
    /// The operator has given an account a new password.
    VoidLinks,
    Challenged {
        id: Uuid,
    },
    /// An account has a new game in a tournament.
    Paired {
        tournament: Uuid,
        name: String,
        text: String,
    },
}

impl Item {
    /// Due at once.
    pub fn post(&self, owner: Uuid) -> Post {
        let is_webhook = matches!(self, Self::Seat(Notice { kind: Kind::Webhook, .. }));
        Post { owner, side: None, is_webhook, body: crate::to_json(self), due: 0 }
    }
}

/// Where mail goes, and the code that would stop it.
struct Recipient {
    address: String,
    stop: (Uuid, Purpose),
}

impl Club {
    /// An address that is about to be sent a mail.
    pub(crate) fn mailbox(&self, peer: Peer, typed: &str) -> Result<String, Error> {
        self.mailer.as_ref().ok_or_else(|| Error::new(ErrorCode::Forbidden, NO_MAIL))?;
        let address = mail::address(typed)?;
        self.limits.mail(peer, &address).map(|()| address)
    }

    pub(crate) async fn change_notices(
        &self,
        peer: Peer,
        id: Uuid,
        key: Option<Key>,
        mut change: NoticesChange,
    ) -> Result<(), Error> {
        let shown = key.clone();
        self.matches.visit(id, move |game, _| Ok((game.side_of(shown.as_ref())?, None))).await?;
        let read = |typed: Option<String>, check: &dyn Fn(&str) -> Result<String, Error>| {
            typed.map(|typed| if typed.trim().is_empty() { Ok(String::new()) } else { check(typed.trim()) }).transpose()
        };
        change.webhook = read(change.webhook, &|url| self.webhooks.origins.admit(url).map(String::from))?;
        change.address = read(change.address, &|address| self.mailbox(peer, address))?;
        self.matches.visit(id, move |game, _| Ok(((), Some(game.subscribe(key.as_ref(), &change)?)))).await
    }

    pub(crate) async fn notices(&self, id: Uuid, key: Option<Key>) -> Result<Notices, Error> {
        let seat = self.matches.visit(id, move |game, _| {
            let side = game.side_of(key.as_ref())?;
            Ok(((side, game.account_at(side)), None))
        });
        let (side, account) = seat.await?;
        let Subscription { address, confirmed, webhook, .. } = self.store.subscription(id, side).await?;
        let webhook = webhook.and_then(|url| Some(url::Url::parse(&url).ok()?.host_str()?.to_owned()));
        let mut text = match (&address, self.recipient(id, side, account).await?) {
            _ if self.mailer.is_none() => NO_MAIL.into(),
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
            (Subscription { address: Some(address), confirmed: true, .. }, _) => {
                Ok(Some(Recipient { address, stop: (id, Purpose::StopSeat { side }) }))
            }
            (Subscription { stopped: false, .. }, Some(account)) => self.account_as_recipient(account).await,
            _ => Ok(None),
        }
    }

    async fn account_as_recipient(&self, id: Uuid) -> Result<Option<Recipient>, Error> {
        let address =
            self.store.account(id).await?.filter(|account| account.notices).and_then(|account| account.address);
        Ok(address.map(|address| Recipient { address, stop: (id, Purpose::StopAccount) }))
    }
}
