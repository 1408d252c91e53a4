//! Mails a new link to a player who has lost his way to a seat.

use defilade_protocol::{Error, ErrorCode, LostLink, Receipt};
use uuid::Uuid;

use crate::app::App;
use crate::auth::secrets::{Code, Hash};
use crate::delivery::{self, Mail};
use crate::limits::Peer;
use crate::outbox::{Item, Kind};
use crate::seat_id::Viewer;
use crate::store::Addressee;

impl App {
    /// Queues a mail with a new link, alike for any link and any address. Whether they are a seat's is found out when
    /// the mail is to leave.
    pub(crate) async fn ask_for_a_link(&self, peer: Peer, request: &LostLink) -> Result<Receipt, Error> {
        self.check_sends_mail()?;
        let (id, link, address) = match (&request.link, request.id, &request.address) {
            (Some(link), None, None) => Code::read(link).map(|code| (code.id, Some(Hash::of(&code.text)), None))?,
            (None, Some(id), Some(address)) => (id, None, Some(Hash::of(&delivery::address(address)?.to_lowercase()))),
            _ => return Err(Error::new(ErrorCode::Malformed, "Give `link`, or else both `id` and `address`.")),
        };
        self.limits.mail(peer, &format!("{id} {}", link.or(address).map(Hash::to_hex).unwrap_or_default()))?;
        self.store.post(&Item::LostLink { link, address }.post(id)).await?;
        let text = "If that seat's turn notices go to a confirmed address, a new link is on its way there.";
        Ok(Receipt { text: text.into() })
    }

    /// Two players at one address get a mail each.
    pub(super) async fn new_links(
        &self,
        id: Uuid,
        link: Option<Hash>,
        address: Option<Hash>,
    ) -> Result<Vec<(Addressee, Mail)>, Error> {
        let mut mails = Vec::new();
        let snapshot = match self.matches.snapshot(id, Viewer::Public).await {
            Err(why) if why.code == ErrorCode::NotFound => return Ok(mails),
            found => found?,
        };
        for seat in snapshot.seats() {
            let Some(to) = self.recipient(id, seat, snapshot.account_at(seat)).await? else { continue };
            let is_known = link.is_some_and(|link| snapshot.once_opened(seat, link))
                || address == Some(Hash::of(&to.address.to_lowercase()));
            if is_known
                && let Some(link) = self.link_to_seat(id, snapshot.notice(Kind::Link, seat), &to.address).await?
            {
                let mail = Mail::new_link(to.address, self.subject(&snapshot, seat).await?, link);
                mails.push((to.owner, mail.in_the_thread_of(id, seat)));
            }
        }
        Ok(mails)
    }
}
