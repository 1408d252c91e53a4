//! The parts of a running server, which every request and background job shares.

use std::sync::Arc;

use defilade_protocol::{Error, ErrorCode, PushSubscription};

use crate::auth::passwords::Passwords;
use crate::delivery::{self, Mailer, NO_MAIL, PushKey, PushTarget, Webhooks};
use crate::limits::{Limits, Peer, Proxies, Tally};
use crate::matches::Matches;
use crate::public_url::PublicUrl;
use crate::store::Store;
use crate::time::Time;
use crate::tournaments::TournamentService;

pub(crate) struct App {
    pub store: Store,
    pub time: Arc<Time>,
    pub matches: Arc<Matches>,
    pub tournaments: Arc<TournamentService>,
    pub public_url: PublicUrl,
    pub mailer: Option<Mailer>,
    pub webhooks: Webhooks,
    pub passwords: Passwords,
    pub limits: Limits,
    pub proxies: Proxies,
    pub connections: Arc<Tally>,
    pub sockets: Arc<Tally>,
    pub waiting: Arc<Tally>,
    pub registration_is_open: bool,
}

impl App {
    /// Checks and counts an address that is about to be sent a mail.
    pub fn mailbox(&self, peer: Peer, typed: &str) -> Result<String, Error> {
        self.check_sends_mail()?;
        let address = delivery::address(typed)?;
        self.limits.mail(peer, &address).map(|()| address)
    }

    /// Checks a push subscription, and gives it as it is stored. An empty one gives nothing.
    pub fn check_push(&self, push: &PushSubscription) -> Result<Option<String>, Error> {
        let check = || PushTarget::of(push, &self.webhooks.origins).map(|_| crate::to_json(push));
        (!push.endpoint.is_empty()).then(check).transpose()
    }

    pub async fn push_key(&self) -> Result<PushKey, Error> {
        Ok(PushKey::from_secret(&self.store.push_secret().await?))
    }

    pub fn check_sends_mail(&self) -> Result<(), Error> {
        self.mailer.as_ref().map(drop).ok_or_else(|| Error::new(ErrorCode::Forbidden, NO_MAIL))
    }
}
