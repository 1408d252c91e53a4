//! Writes mails, and sends them, pushes and webhooks. It knows no recipient: `notices` decides who is told what.

mod compose;
mod mail;
mod push;
mod schedule;
mod webhook;

use defilade_protocol::Error;

pub(crate) use self::compose::{Mail, Summons};
pub use self::mail::Mailer;
pub(crate) use self::mail::address;
pub(crate) use self::push::{PushKey, PushTarget};
pub(crate) use self::schedule::Schedule;
pub use self::webhook::WebhookOrigins;
pub(crate) use self::webhook::Webhooks;
use crate::store::StoreError;

pub(crate) const NO_MAIL: &str = "This server sends no mail, since it was started without --smtp.";

/// Why something was not sent, which decides whether and when it is tried again.
pub(crate) enum DeliveryError {
    /// Not before this play time.
    Early(u64),
    /// Worth trying again. It is logged, so it names no address.
    Failed(String),
    /// The other end has asked for a pause of so many milliseconds.
    Busy(u64),
    /// Trying again would not help.
    Refused(String),
    /// The webhook or the push subscription has been deleted.
    Gone,
}

impl From<Error> for DeliveryError {
    fn from(why: Error) -> Self {
        Self::Failed(why.message)
    }
}

impl From<StoreError> for DeliveryError {
    fn from(why: StoreError) -> Self {
        Self::Failed(why.to_string())
    }
}
