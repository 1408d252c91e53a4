//! The links in mails that confirm an address, stop notices or set a password.

use defilade_protocol::{Error, ErrorCode, Receipt};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::app::App;
use crate::auth::secrets::{self, Hash};
use crate::limits::Peer;
use crate::outbox::Item;
use crate::seat_id::SeatId;
use crate::store::Addressee;
use crate::time::{DAY, HOUR};

/// What a code does for its owner, which is an account or a match. These are stored, and outlive an address
/// that is removed, so they hold only its hash.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Purpose {
    ConfirmAccount {
        address: Hash,
    },
    ConfirmSeat {
        #[serde(rename = "side")]
        seat: SeatId,
        address: Hash,
    },
    StopAccount,
    StopSeat {
        #[serde(rename = "side")]
        seat: SeatId,
    },
    /// All whose notices one digest held.
    StopAll {
        whose: Vec<Addressee>,
    },
    Reset {
        address: Hash,
    },
}

fn spent() -> Error {
    Error::new(ErrorCode::UnknownInvitation, "That link is mistyped, has been used, or is too old. Ask for another.")
}

fn that_is(hash: Hash, address: Option<String>) -> Option<String> {
    address.filter(|address| Hash::of(address) == hash)
}

impl App {
    /// The code is made as its mail leaves, so that the database never holds one.
    pub(crate) async fn link_for(&self, owner: Uuid, purpose: &Purpose) -> Result<String, Error> {
        let (page, life) = match purpose {
            Purpose::ConfirmAccount { .. } | Purpose::ConfirmSeat { .. } => ("confirm", 7 * DAY),
            Purpose::StopAccount | Purpose::StopSeat { .. } | Purpose::StopAll { .. } => ("unsubscribe", 180 * DAY),
            Purpose::Reset { .. } => ("reset", HOUR),
        };
        let code = secrets::new_token();
        self.store
            .keep_code(&Hash::of(&code).to_hex(), owner, &crate::to_json(purpose), self.time.now().wall, life)
            .await?;
        Ok(format!("{}/{page}#{code}", self.public_url))
    }

    /// Queues a mail to reset a password, alike whether or not the address has an account. That is found out when the
    /// mail is to leave.
    pub(crate) async fn forgot(&self, peer: Peer, address: &str) -> Result<Receipt, Error> {
        let address = self.mailbox(peer, address)?;
        self.store.post(&Item::Reset { address }.post(Uuid::nil())).await?;
        Ok(Receipt {
            text: "If an account has confirmed that address, a link is on its way. It works for an hour.".into(),
        })
    }

    /// Looks up the owner and the purpose of a link's code.
    async fn read_code(&self, link: &str) -> Result<(Uuid, Purpose), Error> {
        let found = self.store.code(&Hash::of(secrets::code_in(link)).to_hex(), self.time.now().wall).await?;
        found.and_then(|(owner, purpose)| Some((owner, serde_json::from_str(&purpose).ok()?))).ok_or_else(spent)
    }

    /// Stops notices for a mail program, which must be able to do nothing else with a code.
    pub(crate) async fn unsubscribe(&self, code: &str) -> Result<Receipt, Error> {
        match self.read_code(code).await? {
            (_, Purpose::StopAccount | Purpose::StopSeat { .. } | Purpose::StopAll { .. }) => {
                self.redeem(code, None).await
            }
            _ => Err(spent()),
        }
    }

    pub(crate) async fn redeem(&self, link: &str, password: Option<&str>) -> Result<Receipt, Error> {
        let (owner, purpose) = self.read_code(link).await?;
        let confirmed = |address| format!("Turn notices will go to {address}.");
        let text = match purpose {
            Purpose::ConfirmAccount { address } => {
                let account = self.store.account(owner).await?.ok_or_else(spent)?;
                let new = that_is(address, account.unconfirmed);
                if new.is_some() {
                    self.renew_notices(owner).await?;
                }
                let address = new.or(that_is(address, account.address)).ok_or_else(spent)?;
                let is_wanted = self.store.confirm_address(owner, &address).await?;
                is_wanted.then(|| match account.notices {
                    true => confirmed(address),
                    false => format!("{address} is confirmed. Turn notices are off: switch them on in your account."),
                })
            }
            Purpose::ConfirmSeat { seat, address } => {
                let subscription = self.store.subscription(owner, seat).await?;
                let address = that_is(address, subscription.address).ok_or_else(spent)?;
                if !subscription.confirmed {
                    self.matches.visit(owner, move |game| Ok(((), game.renew_notices(seat)))).await?;
                }
                self.store.confirm_subscription(owner, seat, &address).await?.then(|| confirmed(address))
            }
            Purpose::StopAccount => {
                self.store.set_notices(owner, false).await?;
                Some("Your account will be sent no more turn notices.".into())
            }
            Purpose::StopSeat { seat } => {
                self.store.stop_mail(owner, seat).await?;
                Some("That match has forgotten your address.".into())
            }
            Purpose::StopAll { whose } => {
                for addressee in whose {
                    match addressee {
                        Addressee::Account(id) => self.store.set_notices(id, false).await?,
                        Addressee::Seat(id, seat) => self.store.stop_mail(id, seat).await?,
                    }
                }
                Some("You will be sent no more turn notices for the matches in that mail.".into())
            }
            Purpose::Reset { address } => {
                let account = self
                    .store
                    .account(owner)
                    .await?
                    .filter(|account| that_is(address, account.address.clone()).is_some())
                    .ok_or_else(spent)?;
                let is_set = self.set_password(&account, password.unwrap_or_default(), None).await?;
                is_set.then(|| {
                    format!(
                        "{} has a new password. Its tokens and the links to its seats are void, so log in again.",
                        account.name
                    )
                })
            }
        };
        text.map(|text| Receipt { text }).ok_or_else(spent)
    }
}
