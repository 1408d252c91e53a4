//! The daily digest: the notices for one address wait in the outbox, and then leave as one mail.

use std::collections::BTreeMap;

use defilade_protocol::ErrorCode;
use uuid::Uuid;

use super::Recipient;
use super::turns::DueNotice;
use crate::accounts::codes::Purpose;
use crate::app::App;
use crate::auth::secrets::Hash;
use crate::delivery::{DeliveryError, Mail, Mailer};
use crate::outbox::Item;
use crate::store::Post;
use crate::time::{DAY, Now};

/// A notice is dropped this long after its digest was due. The digest is tried for about as long.
const KEPT: u64 = 35 * DAY;

/// What owns an address's rows, so that the outbox need not hold the address.
fn owner_of(address: &str) -> Uuid {
    Hash::of(&address.to_lowercase()).to_id()
}

impl App {
    pub(super) async fn keep_for_digest(&self, address: &str, due: &DueNotice, at: Now) -> Result<(), DeliveryError> {
        let owner = owner_of(address);
        let notice = Post { due: at.play + KEPT, ..Item::ForDigest { id: due.id, notice: due.notice }.post(owner) };
        // Its id is the same for every notice of one day, so there is only one.
        let digest =
            (Hash::of(&format!("{owner} {}", at.wall)).to_id(), Post { due: at.play, ..Item::Digest.post(owner) });
        Ok(self.store.post_all(&[(Uuid::new_v4(), notice), digest]).await?)
    }

    pub(super) async fn send_digest(&self, mailer: &Mailer, owner: Uuid) -> Result<(), DeliveryError> {
        let (mut rows, mut by_seat) = (Vec::new(), BTreeMap::new());
        for (row, body) in self.store.outgoing_of(owner).await? {
            let Ok(Item::ForDigest { id, notice }) = serde_json::from_str(&body) else { continue };
            if self
                .matches
                .snapshot(id, notice.seat.viewer())
                .await
                .is_err_and(|why| why.code != ErrorCode::Unavailable)
            {
                rows.push(row);
                continue;
            }
            match self.due_notice(id, notice, false).await {
                Ok(due) => by_seat.extend(due.map(|due| ((id, notice.seat), due))),
                // A standing order is going to answer after all.
                Err(DeliveryError::Early(_)) => {}
                Err(failure) => return Err(failure),
            }
            rows.push(row);
        }
        let (mut to, mut whose, mut all) = (None, Vec::new(), Vec::new());
        for ((id, seat), due) in by_seat {
            let recipient = self.recipient(id, seat, due.snapshot.account_at(seat)).await?;
            if let Some(Recipient { address, owner: addressee, .. }) =
                recipient.filter(|it| owner_of(&it.address) == owner)
                && let Some(link) = self.link_to_seat(id, due.notice, &address).await?
            {
                all.push(self.summons(&due, link).await?);
                whose.extend((!whose.contains(&addressee)).then_some(addressee));
                to.get_or_insert((addressee, address));
            }
        }
        if let Some((addressee, address)) = to {
            let stop = self.link_for(owner, &Purpose::StopAll { whose }).await?;
            self.send_mail(mailer, addressee, Mail::digest(address, all, stop)).await?;
        }
        for row in rows {
            self.store.remove_outgoing(row).await?;
        }
        Ok(())
    }
}
