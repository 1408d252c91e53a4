//! How a player is told that a match waits for him, and at what hours.

use macro_rules_attribute::apply;

use crate::shape::{answer, request};

/// Changes where a seat's turn notices go. What is left out stays, and what is empty is removed.
#[apply(request!)]
#[derive(Default)]
pub struct NoticesChange {
    /// A mail address. It is sent a link to confirm it by.
    pub address: Option<String>,
    /// The URL of a webhook, as Discord and Slack give them.
    pub webhook: Option<String>,
    /// Where to push them for the calling device. An account's token subscribes to all of its matches.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub push: Option<PushSubscription>,
    /// When they come.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub schedule: Option<ScheduleChange>,
}

/// Where a seat's turn notices go.
#[apply(answer!)]
pub struct Notices {
    /// The seat's own address, which comes before its account's.
    pub address: Option<String>,
    /// Whether that has been confirmed.
    pub confirmed: bool,
    /// The webhook's host. The rest of its URL is a secret.
    pub webhook: Option<String>,
    /// How many devices they are pushed to.
    #[serde(default)]
    pub pushes: u32,
    /// When they come. What the seat has not chosen is its account's.
    #[serde(default)]
    pub schedule: Schedule,
    /// Whether an account, a confirmed address or a spare key leads back to the seat if its token is lost.
    #[serde(default)]
    pub has_way_back: bool,
    /// All of that, in words.
    pub text: String,
}

/// What a browser's push service has given it, with each key in URL-safe Base64.
#[apply(request!)]
pub struct PushSubscription {
    /// A public HTTPS URL. An empty one removes the device's subscription.
    pub endpoint: String,
    /// The browser's public key.
    #[serde(default)]
    pub p256dh: String,
    /// Its authentication secret.
    #[serde(default)]
    pub auth: String,
}

/// The hours at which a player likes his notices.
#[apply(answer!)]
#[derive(Default)]
pub struct Schedule {
    /// Such as `Europe/Paris`. With none, times are in UTC.
    pub time_zone: Option<String>,
    /// Such as `22:00-07:00`. Mail and pushes wait until these are over.
    pub quiet_hours: Option<String>,
    /// Such as `08:00`. Turn notices then come as one mail a day.
    pub digest: Option<String>,
}

/// Changes a [`Schedule`]. What is left out stays, and what is empty is removed.
#[apply(request!)]
#[derive(Default)]
pub struct ScheduleChange {
    /// A name from the IANA database.
    pub time_zone: Option<String>,
    /// Two times of day, such as `22-7` or `22:30-07:00`.
    pub quiet_hours: Option<String>,
    /// A time of day.
    pub digest: Option<String>,
}
