//! Mail and webhooks: where a seat's go, and the outbox through which they all leave.

mod compose;
mod lost_links;
mod mail;
mod mails;
mod map;
mod outbox;
mod webhook;

use defilade_protocol::{Error, ErrorCode, MyMatch, Notices, NoticesChange, Side};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

pub use self::mail::Mailer;
pub use self::webhook::WebhookOrigins;
pub(crate) use self::webhook::Webhooks;
use crate::app::App;
use crate::limits::Peer;
use crate::matches::{Key, Kind, Notice};
use crate::secrets::Hash;
use crate::store::{Addressee, Post, Subscription};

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
    /// Someone has asked for a new link to a seat, with the hash of an old link or of its address.
    LostLink {
        link: Option<Hash>,
        address: Option<Hash>,
    },
    /// The operator has removed the match.
    Removed,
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
    /// The outbox row for this, due at once.
    pub fn post(&self, owner: Uuid) -> Post {
        let is_webhook = matches!(self, Self::Seat(Notice { kind: Kind::Webhook, .. }));
        Post { owner, side: None, is_webhook, body: crate::to_json(self), due: 0 }
    }
}

/// Where mail goes.
struct Recipient {
    address: String,
    owner: Addressee,
    /// Why the last mail was not delivered.
    refusal: Option<String>,
}

impl App {
    /// An address that is about to be sent a mail.
    pub(crate) fn mailbox(&self, peer: Peer, typed: &str) -> Result<String, Error> {
        self.check_sends_mail()?;
        let address = mail::address(typed)?;
        self.limits.mail(peer, &address).map(|()| address)
    }

    fn check_sends_mail(&self) -> Result<(), Error> {
        self.mailer.as_ref().map(drop).ok_or_else(|| Error::new(ErrorCode::Forbidden, NO_MAIL))
    }

    /// Renews the notices of each match that waits for an account whose mail is about to be switched on.
    pub(crate) async fn renew_notices(&self, account: Uuid) -> Result<(), Error> {
        for MyMatch { id, role, .. } in self.my_matches(account).await?.into_iter().filter(|one| one.result.is_none()) {
            self.matches.visit_if_able(id, move |game| game.renew_notices(role)).await?;
        }
        Ok(())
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
