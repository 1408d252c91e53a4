//! Tables that play with no server, and whose results are typed in.

use defilade_protocol::{Error, PerSide, Side};
use uuid::Uuid;

use super::row::Event;
use super::{RowBuilder, Tournament, index, number, refusal};

impl Tournament {
    /// Whether one of them has no pass, even if a link to one waits, and so could only lose on time.
    pub(super) fn lacks_a_device(&self, players: PerSide<usize>) -> bool {
        Side::BOTH.map(|side| &self.players[players[side]]).iter().any(|player| player.pass.is_none())
    }
}

impl RowBuilder {
    /// Keeps each table of the draft where its players can play, unless the organiser has said where it does.
    pub(super) fn default_to_cardboard(&mut self) {
        let tables = self.tournament.draft.iter().flat_map(|draft| draft.tables.iter().enumerate());
        let due =
            tables.filter(|(_, it)| !it.is_as_ordered && it.is_cardboard != self.tournament.lacks_a_device(it.players));
        let events = Vec::from_iter(due.map(|(table, it)| Event::CardboardSet {
            table,
            is_on: !it.is_cardboard,
            by_default: true,
        }));
        events.into_iter().for_each(|event| self.record(event));
    }

    pub(super) fn set_cardboard(&mut self, table: u32, is_on: bool) -> Result<(), Error> {
        let medium = if is_on { "on cardboard" } else { "on the server" };
        if let Some(draft) = &self.tournament.draft {
            self.record(Event::CardboardSet {
                table: index(table, draft.tables.len(), "table")?,
                is_on,
                by_default: false,
            });
            self.say(format!("Table {table} will play {medium}."));
            return Ok(());
        }
        let (place, it) =
            (self.tournament.open_tables().find(|(place, _)| number(place.table) == table)).ok_or_else(|| {
                refusal(format!("No game is in play at table {table}. For the next round, pair it first."))
            })?;
        if it.is_cardboard != is_on {
            let (players, id) = (it.players, it.in_play().filter(|_| !is_on).map(|_| Uuid::new_v4()));
            self.record(Event::Moved { place, is_cardboard: is_on, id });
            self.notify(players);
            self.say(format!("Table {table} now plays {medium}."));
        }
        Ok(())
    }
}
