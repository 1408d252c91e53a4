//! All that the server holds of one account, for its owner to take away.

use defilade_protocol::socket::{Answer, Ask};
use defilade_protocol::{Error, Export, MyMatch};

use crate::accounts::Member;
use crate::app::App;
use crate::matches::{Key, UpdateMode};

impl App {
    pub(crate) async fn export(&self, member: &Member) -> Result<Export, Error> {
        let (matches, key) = (self.my_matches(member.account.id).await?, Key::Account(member.account.id));
        let (mut notices, mut records, mut reports) = (Vec::new(), Vec::new(), Vec::new());
        for MyMatch { id, .. } in &matches {
            notices.push(self.notices(*id, Some(key.clone())).await?);
            reports.extend(self.own_write_up(*id, Some(key.clone())).await.ok().filter(|it| it.id.is_some()));
            if let Answer::Record { record } =
                self.matches.ask(*id, Some(key.clone()), Ask::Record {}, UpdateMode::Views).await?
            {
                records.push(*record);
            }
        }
        let armies = self.armies(member.account.id).await?;
        let (drafts, published) =
            (self.store.drafts(member.account.id, true).await?, self.published_files(member.account.id).await?);
        Ok(Export {
            account: self.account(member).await?,
            matches,
            notices,
            records,
            armies,
            drafts,
            published,
            reports,
        })
    }
}
