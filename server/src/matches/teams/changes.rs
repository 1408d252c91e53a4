//! A captain's changes to his team.

use defilade_protocol::socket::Answer;
use defilade_protocol::{Command, Error, ErrorCode, Side, TeamChange, limits};
use uuid::Uuid;

use super::TeamEvent;
use crate::matches::chat::one_line;
use crate::matches::notes::{Note, TeamNote};
use crate::matches::requests::{Request, RequestKind};
use crate::matches::seats::{Holder, SeatEvent};
use crate::matches::{Entry, Match, Row, forbidden, malformed};
use crate::seat_id::SeatId;

/// Each that has ever been invited stays in memory with the match.
const TEAMMATES_EVER: u8 = 40;

impl Match {
    pub(in crate::matches) fn change_team(
        &mut self,
        holder: Holder,
        change: &TeamChange,
    ) -> Result<(Answer, Option<Row>), Error> {
        if !self.public.pace().teams {
            return Err(forbidden("This match was made without teams."));
        }
        let (code, key) = self.terms.link_of(holder.seat, change.key.unwrap_or_else(Uuid::new_v4));
        let request = Request::new(holder.seat, RequestKind::Team, key, change);
        let is_new = change.seat.is_none() && change.ready.is_none();
        let answer = if is_new { Answer::Link { link: self.config.public_url.link(&code.text) } } else { Answer::Done };
        if self.requests.has_taken(&request)? {
            return Ok((answer, None));
        }
        self.check_not_over().and(self.requests.check_may_revise(holder.seat))?;
        let mut row = self.row().with(Entry::Request(request));
        if let Some(is_ready) = change.ready {
            if *change != (TeamChange { key: change.key, ready: change.ready, ..TeamChange::default() }) {
                return Err(malformed("`ready` is sent alone."));
            }
            holder.side().and_then(|_| self.set_ready(holder.seat, is_ready, &mut row))?;
            return Ok((answer, Some(self.append(row))));
        }
        let side = holder.captains_side()?;
        let seat =
            change.seat.as_deref().map_or_else(|| self.next_teammate(side), |name| self.teammate_called(side, name))?;
        if change.dismiss && !is_new {
            self.dismiss(seat, &mut row);
        } else {
            self.appoint(seat, change, &mut row)?;
        }
        if is_new {
            self.new_link(seat, &code, &mut row);
        }
        Ok((answer, Some(self.append(row))))
    }

    fn next_teammate(&self, side: Side) -> Result<SeatId, Error> {
        let team = self.teams.of(side);
        if team.teammates.len() >= limits::TEAMMATES || team.ever >= TEAMMATES_EVER {
            let most = limits::TEAMMATES;
            let message = format!("A captain has {most} teammates at a time, and {TEAMMATES_EVER} in a match.");
            return Err(Error::new(ErrorCode::TooLarge, message));
        }
        Ok(SeatId::Teammate(side, team.ever + 2))
    }

    /// Finds a teammate by his seat or his name.
    fn teammate_called(&self, side: Side, name: &str) -> Result<SeatId, Error> {
        let (team, name) = (self.teams.of(side), name.trim().to_lowercase());
        let found =
            team.teammates().find(|&seat| seat.to_string() == name || team.name_of(seat).to_lowercase() == name);
        found.ok_or_else(|| Error::new(ErrorCode::NotFound, "You have no such teammate."))
    }

    fn appoint(&self, seat: SeatId, change: &TeamChange, row: &mut Row) -> Result<(), Error> {
        let (team, picture) = (self.teams.of(seat.role()), self.referee.picture(seat.viewer().audience()));
        let (before, all) = (team.teammates.get(&seat), picture.shared_draft().commands());
        let name = match (&change.name, before, seat) {
            (Some(name), ..) => one_line("A teammate's name", name, limits::PLAYER_NAME_CHARS)?,
            (None, Some(before), _) => before.name.clone(),
            (None, None, _) => format!("Teammate {}", team.ever + 2),
        };
        if ["umpire", "captain"].iter().any(|office| name.to_lowercase().split(' ').next_back() == Some(office)) {
            return Err(malformed("With that name he could be taken for the umpire or the captain. Choose another."));
        }
        if team.teammates().any(|other| other != seat && team.name_of(other).to_lowercase() == name.to_lowercase()) {
            return Err(Error::new(ErrorCode::NameTaken, "Another of your teammates has that name."));
        }
        let commands = match (&change.platoons, &change.units) {
            (None, None) => before.map(|it| it.commands.clone()).unwrap_or_default(),
            (platoons, units) => commands_called(&all, platoons.iter().chain(units).flatten())?,
        };
        row.tell(seat.viewer(), Note::Team(TeamNote::Appointed { name: name.clone(), commands: commands.clone() }));
        row.entries.push(Entry::Team(seat, TeamEvent::Appointed { name, commands }));
        Ok(())
    }

    fn dismiss(&self, seat: SeatId, row: &mut Row) {
        row.tell(seat.viewer(), Note::Team(TeamNote::Dismissed(self.teams.name_of(seat))));
        row.entries.extend([Entry::Team(seat, TeamEvent::Dismissed), Entry::Seat(seat, SeatEvent::Reclaimed)]);
    }

    pub(in crate::matches) fn disband(&self, side: Side, row: &mut Row) {
        self.teams.of(side).teammates().for_each(|seat| self.dismiss(seat, row));
    }
}

/// The commands with these names, once each and in the order of the list of forces.
fn commands_called<'a>(all: &[Command], names: impl Iterator<Item = &'a String>) -> Result<Vec<String>, Error> {
    let names = Vec::from_iter(names.map(|name| name.trim().to_lowercase()));
    let answers =
        |command: &Command, name: &String| [&command.name, &command.label].iter().any(|it| it.to_lowercase() == *name);
    if names.iter().any(|name| !all.iter().any(|command| answers(command, name))) {
        let known = Vec::from_iter(all.iter().map(|command| command.name.as_str())).join(", ");
        let known = if all.is_empty() { "Buy your force first.".into() } else { format!("Yours are {known}.") };
        return Err(malformed(format!("You have no such command to give. {known}")));
    }
    Ok(all.iter().filter(|it| names.iter().any(|name| answers(it, name))).map(|it| it.name.clone()).collect())
}
