//! What no one may exceed. Each limit counts for one caller, so that whoever meets it costs no one else anything.

mod peer;
mod quotas;
mod rates;
mod tally;

pub(crate) use self::peer::Peer;
pub use self::peer::Proxies;
pub use self::quotas::Quotas;
pub(crate) use self::rates::Limits;
pub(crate) use self::tally::Tally;
