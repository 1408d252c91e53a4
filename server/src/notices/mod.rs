//! Turn notices and other mail: where a seat's go, and turning the outbox into what is sent.

mod digest;
mod dispatch;
mod lost_links;
mod mails;
mod turns;

use defilade_protocol::{Error, Notices, NoticesChange};
use uuid::Uuid;

use crate::app::App;
use crate::delivery::{NO_MAIL, Schedule};
use crate::limits::Peer;
use crate::matches::Key;
use crate::seat_id::SeatId;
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
        token: Option<&str>,
        mut change: NoticesChange,
    ) -> Result<(), Error> {
        let key = self.key(token).await?;
        let (shown, is_an_account) = (key.clone(), matches!(key, Some(Key::Account(_))));
        let (seat, device) = self.matches.request(id, move |game| Ok((game.addressee(shown.as_ref())?, None))).await?;
        let schedule = Schedule::read(self.store.subscription(id, seat).await?.schedule.as_deref());
        let schedule = change.schedule.take().map(|change| schedule.with(&change)).transpose()?;
        let push = change.push.take().map(|push| self.check_push(&push)).transpose()?;
        let read = |typed: Option<String>, check: &dyn Fn(&str) -> Result<String, Error>| {
            typed.map(|typed| if typed.trim().is_empty() { Ok(String::new()) } else { check(typed.trim()) }).transpose()
        };
        change.webhook = read(change.webhook, &|url| self.webhooks.origins.admit(url).map(String::from))?;
        change.address = read(change.address, &|address| self.mailbox(peer, address))?;

        if let Some(schedule) = schedule {
            self.store.set_schedule(Addressee::Seat(id, seat), &crate::to_json(&schedule.to_wire())).await?;
        }
        match push {
            Some(push) if is_an_account => {
                let member = self.member(token).await?;
                self.store.set_push_of_token(member.account.id, member.token, push.as_deref()).await?;
            }
            Some(push) => {
                self.store.set_push_of_device(id, seat, device, push.as_deref()).await?;
                self.matches.request(id, move |game| Ok(((), game.ask_for_notices(seat)))).await?;
            }
            None => {}
        }
        // Anything else must not have the webhook told again, which the opponent may be reading.
        if change.address.is_some() || change.webhook.is_some() {
            self.matches.request(id, move |game| Ok(((), Some(game.subscribe(key.as_ref(), &change)?)))).await?;
        }
        Ok(())
    }

    pub(crate) async fn notices(&self, id: Uuid, key: Option<Key>) -> Result<Notices, Error> {
        let (seat, _) = self.matches.request(id, move |game| Ok((game.addressee(key.as_ref())?, None))).await?;
        let snapshot = self.matches.snapshot(id, seat.viewer()).await?;
        let (account, pushes) = (snapshot.account_at(seat), self.pushes_of(id, seat, &snapshot).await?.len() as u32);
        let Subscription { address, confirmed, webhook, refusal, .. } = self.store.subscription(id, seat).await?;
        let webhook = webhook.and_then(|url| Some(url::Url::parse(&url).ok()?.host_str()?.to_owned()));
        let mut text = match (&address, self.recipient(id, seat, account).await?) {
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
        text.extend((pushes > 0).then(|| format!(" They are pushed to {pushes} of your devices.")));
        text.extend(webhook.iter().map(|host| format!(" Public facts go to a webhook at {host}.")));
        let has_way_back = account.is_some() || (confirmed && self.mailer.is_some()) || snapshot.has_spare_key(seat);
        let schedule = self.schedule(id, seat, account).await?.to_wire();
        Ok(Notices { address, confirmed, webhook, pushes, schedule, has_way_back, text })
    }

    /// A seat's hours. What it has not chosen is its account's.
    async fn schedule(&self, id: Uuid, seat: SeatId, account: Option<Uuid>) -> Result<Schedule, Error> {
        let own = Schedule::read(self.store.subscription(id, seat).await?.schedule.as_deref());
        Ok(if let Some(account) = account { own.or(self.schedule_of_account(account).await?) } else { own })
    }

    async fn schedule_of_account(&self, id: Uuid) -> Result<Schedule, Error> {
        Ok(Schedule::read(self.store.account(id).await?.and_then(|account| account.schedule).as_deref()))
    }

    async fn recipient(&self, id: Uuid, seat: SeatId, account: Option<Uuid>) -> Result<Option<Recipient>, Error> {
        match (self.store.subscription(id, seat).await?, account) {
            (Subscription { address: Some(address), confirmed: true, refusal, .. }, _) => {
                Ok(Some(Recipient { address, owner: Addressee::Seat(id, seat), refusal }))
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
