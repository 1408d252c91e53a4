//! The armies that an account keeps, to bring to its matches.

use defilade_protocol::{ArmyChange, Checked, Error, ErrorCode, Fault, SavedArmy, limits};
use uuid::Uuid;

use crate::app::App;
use crate::auth::names;
use crate::catalogue;
use crate::limits::Peer;

impl App {
    pub(crate) async fn armies(&self, account: Uuid) -> Result<Vec<SavedArmy>, Error> {
        let unreadable = |_| Error::new(ErrorCode::Internal, "A saved army cannot be read.");
        self.store.armies(account).await?.iter().map(|saved| serde_json::from_str(saved).map_err(unreadable)).collect()
    }

    pub(crate) async fn change_army(&self, peer: Peer, account: Uuid, change: ArmyChange) -> Result<(), Error> {
        let (name, malformed) = (change.name.trim(), |why: String| Error::new(ErrorCode::Malformed, why));
        if !(1..=limits::PLAYER_NAME_CHARS).contains(&name.chars().count()) || name.contains(char::is_control) {
            return Err(malformed(format!(
                "An army's name is 1 to {} printable characters.",
                limits::PLAYER_NAME_CHARS
            )));
        }
        let Some(source) = change.source else { return Ok(self.store.delete_army(account, &names::key(name)).await?) };
        self.limits.check_of_a_file(peer)?;
        let Checked { faults, source, army } = catalogue::check(source.into_bytes()).await?;
        let Some(army) = army else {
            let faults = faults.iter().map(|Fault { line, message, .. }| format!(" Line {line}: {message}."));
            return Err(malformed(format!("That is not a sound army.{}", String::from_iter(faults))));
        };
        let saved = crate::to_json(&SavedArmy { name: name.into(), source, army });
        let had_room = self.store.save_army(account, &names::key(name), &saved, limits::ARMIES).await?;
        let why = || format!("An account keeps at most {} armies. Delete one first.", limits::ARMIES);
        had_room.then_some(()).ok_or_else(|| Error::new(ErrorCode::TooLarge, why()))
    }
}
