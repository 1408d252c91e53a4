//! Keeping the peace: blocks, complaints, and the operator's answers to them.

use defilade_protocol::{
    Block, Complaint, Error, ErrorCode, Moderation, NewComplaint, OperatorAction, Writing, limits,
};
use uuid::Uuid;

use crate::accounts::operator::no_such_account;
use crate::app::App;
use crate::auth::names;
use crate::auth::secrets::Hash;
use crate::library;
use crate::limits::Peer;
use crate::matches::{Key, one_line};
use crate::origin;
use crate::seat_id::Viewer;
use crate::store::{StoredAccount, StoredWriteUp};

fn check_is_an_operator(account: &StoredAccount) -> Result<(), Error> {
    let why = "That is for whoever runs this server. `defilade-server operator NAME` lets an account in.";
    account.operator.then_some(()).ok_or_else(|| Error::new(ErrorCode::Forbidden, why))
}

impl App {
    async fn another_account(&self, name: &str, own: &StoredAccount) -> Result<Uuid, Error> {
        let name = names::checked(name).map_err(|_| no_such_account())?;
        let id = self.store.account_called(&names::key(&name)).await?.ok_or_else(no_such_account)?.id;
        (id != own.id).then_some(id).ok_or_else(|| Error::new(ErrorCode::Forbidden, "That account is your own."))
    }

    pub(crate) async fn block(
        &self,
        account: &StoredAccount,
        Block { name, blocked, .. }: &Block,
    ) -> Result<(), Error> {
        let had_room = self.store.set_blocked(account.id, self.another_account(name, account).await?, *blocked).await?;
        let full = || Error::new(ErrorCode::TooLarge, format!("An account blocks at most {} others.", limits::BLOCKS));
        had_room.then_some(()).ok_or_else(full)
    }

    /// The server quotes the words itself, so that no one can be accused of what he did not write.
    pub(crate) async fn complain(&self, peer: Peer, key: Option<Key>, complaint: NewComplaint) -> Result<(), Error> {
        let NewComplaint { about, why, .. } = complaint;
        let why = if why.trim().is_empty() { String::new() } else { one_line("A reason", &why, limits::CHAT_CHARS)? };
        self.limits.complaint(peer)?;
        let missing = |what| Error::new(ErrorCode::NotFound, format!("There is no such {what}."));
        let (quote, author) = match about {
            Writing::Line { id, seq } => {
                let snapshot = self.matches.opened_by(id, key).await?;
                let feed = self.matches.feed(id, &snapshot).await?;
                snapshot.line_of_chat(seq, &feed).ok_or_else(|| missing("line of chat"))?
            }
            Writing::Scenario { ref id } => {
                let found =
                    origin::entry(&self.store, id, None).await?.ok_or_else(|| missing("scenario in the library"))?;
                (found.entry.title, Some(found.account))
            }
            Writing::Report { id } => {
                let found = self.store.write_up(id).await?.filter(StoredWriteUp::is_public);
                let found = found.ok_or_else(|| missing("report"))?;
                let snapshot = self.matches.snapshot(found.write_up.match_id, Viewer::Public).await?;
                (found.write_up.title, found.seat.parse().ok().and_then(|seat| snapshot.account_at(seat)))
            }
        };
        let id = Hash::of(&crate::to_json(&(&about, &quote, &why))).to_id();
        let complaint =
            Complaint { id, about, quote, author: None, why, date: self.time.now().wall / crate::time::SECOND };
        let full = || Error::new(ErrorCode::TooOften, "Too many complaints wait for the operator. Try again later.");
        self.store.add_complaint(&complaint, author).await?.then_some(()).ok_or_else(full)
    }

    pub(crate) async fn moderation(&self, operator: &StoredAccount) -> Result<Moderation, Error> {
        check_is_an_operator(operator)?;
        Ok(self.store.moderation().await?)
    }

    pub(crate) async fn moderate(&self, operator: &StoredAccount, action: OperatorAction) -> Result<(), Error> {
        check_is_an_operator(operator)?;
        match action {
            OperatorAction::Ban { name } => {
                let account = self.another_account(&name, operator).await?;
                self.store.set_banned(account, true).await?;
                self.void_links(account).await
            }
            OperatorAction::Unban { name } => {
                Ok(self.store.set_banned(self.another_account(&name, operator).await?, false).await?)
            }
            OperatorAction::TakeDown { what } => self.take_down(what, true).await,
            OperatorAction::PutBack { what } => self.take_down(what, false).await,
            OperatorAction::Dismiss { id } => Ok(self.store.dismiss_complaint(id).await?),
        }
    }

    async fn take_down(&self, what: Writing, is_down: bool) -> Result<(), Error> {
        match what {
            Writing::Line { id, .. } if is_down => self.matches.hide_chat(id).await,
            Writing::Line { .. } => Err(Error::new(ErrorCode::Forbidden, "Chat that has been hidden stays hidden.")),
            Writing::Scenario { id } => library::operator::take_down(&self.store, &id, !is_down).await.map(drop),
            Writing::Report { id } if self.store.take_write_up_down(id, is_down).await? => Ok(()),
            Writing::Report { .. } => Err(Error::new(ErrorCode::NotFound, "There is no such report.")),
        }
    }
}
