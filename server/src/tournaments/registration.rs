//! Who is in a tournament, and how each shows it.

use defilade_protocol::tournaments::{Attendance, Door, Format, Pass, Stage};
use defilade_protocol::{Error, ErrorCode, limits};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::row::Event;
use super::{RowBuilder, Tournament, counted, malformed, number, refusal};
use crate::auth::keys::{self, Attempt};
use crate::auth::names::{self, Likeness};
use crate::auth::secrets::{Code, Hash};
use crate::matches::Key;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Credential {
    Token(Hash),
    Account(Uuid),
}

impl Credential {
    pub fn of(token: &str) -> Self {
        Self::Token(Hash::of(token))
    }
}

pub fn pass_token(attempt: Attempt) -> String {
    attempt.token("pass")
}

/// A pass or a link that has been given, and that the same request may be given again.
#[derive(Clone, Copy)]
pub(super) struct Grant {
    /// In seconds since 1970.
    at: u64,
    player: Option<usize>,
    /// A link has none.
    pass: Option<Credential>,
}

impl Grant {
    pub fn in_event(event: &Event, at: u64) -> Option<(Hash, Self)> {
        match *event {
            Event::PassGiven { player, to, attempt } => Some((attempt?, Self { at, player, pass: Some(to) })),
            Event::LinkGiven { player, code } => Some((code, Self { at, player, pass: None })),
            _ => None,
        }
    }
}

/// What a caller is to a tournament. An account can be both its organiser and a player.
#[derive(Clone, Copy, Default)]
pub struct Role {
    has_a_token: bool,
    pub(super) is_organiser: bool,
    pub(super) player: Option<usize>,
}

pub(super) fn is_an_address(word: &str) -> bool {
    let is_a_host = |host: &str| host.split_once('.').is_some_and(|(_, end)| end.starts_with(char::is_alphanumeric));
    word.split_once('@').is_some_and(|(user, host)| user.ends_with(|c: char| !c.is_whitespace()) && is_a_host(host))
}

/// A name as it will be shown, or else the rest of a sentence about it.
pub(super) fn checked_name(typed: &str) -> Result<String, String> {
    let name = names::tidy(&typed.replace(['\u{200b}', '\u{feff}', '\u{ad}'], ""));
    match name.chars().count() {
        _ if name.contains(names::misleads) => Err("has a character that cannot be shown".into()),
        _ if !name.contains(|c: char| c.is_alphanumeric() && !names::is_invisible(c)) => {
            Err("needs a letter or a digit".into())
        }
        _ if name.split(' ').any(is_an_address) => Err("is public, so it cannot hold a mail address".into()),
        ..=limits::PLAYER_NAME_CHARS => Ok(name),
        _ => Err(format!("is at most {} characters", limits::PLAYER_NAME_CHARS)),
    }
}

fn players_name(typed: &str) -> Result<String, Error> {
    checked_name(typed).map_err(|why| malformed(format!("A name {why}.")))
}

impl Tournament {
    /// An account that has no part in it is an outsider, like anyone with no key.
    pub fn role(&self, key: Option<&Key>) -> Result<Role, Error> {
        let credential = match key {
            Some(Key::Seat(token)) => Credential::of(token),
            Some(Key::Account(account)) => Credential::Account(*account),
            None | Some(Key::LookingAt(..)) => return Ok(Role::default()),
        };
        let player = self.players.iter().position(|player| player.pass == Some(credential));
        match (self.desks.contains(&credential), player, credential) {
            (false, None, Credential::Token(_)) => Err(Error::new(
                ErrorCode::WrongToken,
                "That pass is wrong, or the organiser has revoked it. Ask him for a link to a new one.",
            )),
            (is_organiser, player, _) => Ok(Role { has_a_token: true, is_organiser, player }),
        }
    }

    fn called(&self, name: &str) -> Option<usize> {
        let key = names::key(name);
        self.players.iter().position(|player| names::key(&player.name) == key)
    }

    /// `owner` is the player who is to have the name, if he has entered already.
    fn check_is_distinct(&self, name: &str, owner: Option<usize>) -> Result<(), Error> {
        let likeness = Likeness::of(name);
        let mut others = self.players.iter().enumerate().filter(|&(nth, _)| Some(nth) != owner);
        others.find(|(_, other)| other.likeness.resembles(&likeness)).map_or(Ok(()), |(_, other)| {
            let why = format!("{name} looks too like {}, who has entered already. Add an initial.", other.name);
            Err(Error::new(ErrorCode::NameTaken, why))
        })
    }

    /// The pass that an earlier try of the same request was given. `now` is in seconds since 1970.
    pub(super) fn pass_given(&self, attempt: Attempt, now: u64) -> Result<Option<Pass>, Error> {
        let token = pass_token(attempt);
        let Some(&Grant { at, player, pass }) = self.grants.get(&Hash::of(&token)) else { return Ok(None) };
        if !keys::is_recent(at, now) || player.is_some_and(|player| self.players[player].pass != pass) {
            return Err(keys::spent_key());
        }
        Ok(Some(self.pass(player, if matches!(pass, Some(Credential::Token(_))) { token } else { String::new() })))
    }

    /// The code of the link that an earlier try of the same order made, while that is new and unused.
    pub(super) fn link_given(&self, attempt: Attempt, now: u64) -> Option<String> {
        let code = attempt.code(self.id).text;
        let Grant { at, player, .. } = *self.grants.get(&Hash::of(&code))?;
        let unused = player.map_or(self.desk_link, |player| self.players[player].link);
        (keys::is_recent(at, now) && unused == Some(Hash::of(&code))).then_some(code)
    }

    pub(super) fn check_not_over(&self) -> Result<(), Error> {
        if self.is_over { Err(refusal("The tournament is over.")) } else { Ok(()) }
    }

    pub(super) fn pass(&self, player: Option<usize>, token: String) -> Pass {
        Pass { id: self.id, name: self.settings.name.clone(), player: player.map(number), token }
    }
}

impl RowBuilder {
    /// Enters a player. With an account the pass is the account's, and has no token of its own.
    pub fn enter(&mut self, name: &str, account: Option<Uuid>, attempt: Attempt) -> Result<Pass, Error> {
        let tournament = &self.tournament;
        if let Some(pass) = tournament.pass_given(attempt, self.row.at)? {
            return Ok(pass);
        }
        if let Some(player) = tournament.role(account.map(Key::Account).as_ref())?.player {
            return Ok(tournament.pass(Some(player), String::new()));
        }
        tournament.check_not_over()?;
        let (name, forbidden) = (players_name(name)?, |why: &str| Err(Error::new(ErrorCode::Forbidden, why)));
        let player = match (
            tournament.door,
            tournament.called(&name).map(|player| (player, &tournament.players[player])),
        ) {
            (Door::Closed, _) => return forbidden("Entry is closed. Ask the organiser for a link."),
            (_, Some((_, it))) if it.pass.is_some() || it.link.is_some() => {
                let why = format!(
                    "{} has entered already. If that is you, ask the organiser for your seat back. If not, add an initial.",
                    it.name
                );
                return Err(Error::new(ErrorCode::NameTaken, why));
            }
            (_, Some((_, it))) if it.attendance == Attendance::Withdrawn => {
                return forbidden("That player has withdrawn. Ask the organiser.");
            }
            (_, Some((player, _))) => player,
            (Door::Open, None) => self.list(name)?,
            _ => return forbidden("That name is not on the roster. Check its spelling, or ask the organiser."),
        };
        Ok(self.give_pass(Some(player), account, attempt))
    }

    pub fn follow_link(&mut self, code: &Code, account: Option<Uuid>, attempt: Attempt) -> Result<Pass, Error> {
        if let Some(pass) = self.tournament.pass_given(attempt, self.row.at)? {
            return Ok(pass);
        }
        let (tournament, code) = (&self.tournament, Some(Hash::of(&code.text)));
        if tournament.desk_link == code {
            return Ok(self.give_pass(None, None, attempt));
        }
        let why = "That link has been used, or a newer one has replaced it. Ask the organiser for another.";
        let player = tournament.players.iter().position(|player| player.link == code);
        let player = player.ok_or_else(|| Error::new(ErrorCode::UnknownInvitation, why))?;
        let is_in_already = tournament.role(account.map(Key::Account).as_ref())?.player.is_some();
        Ok(self.give_pass(Some(player), account.filter(|_| !is_in_already), attempt))
    }

    fn give_pass(&mut self, player: Option<usize>, account: Option<Uuid>, attempt: Attempt) -> Pass {
        let token = pass_token(attempt);
        let to = account.map_or_else(|| Credential::of(&token), Credential::Account);
        self.record(Event::PassGiven { player, to, attempt: Some(Hash::of(&token)) });
        match player {
            None => self.say("The desk has been opened on another device."),
            Some(player) if self.tournament.players[player].reseats > 0 => {
                self.say(format!("{} has a new pass.", self.name(player)))
            }
            Some(player) if self.tournament.players[player].attendance == Attendance::Away => {
                self.mark(player, Attendance::Present)
            }
            Some(player) => self.say(format!("{} has joined on a device.", self.name(player))),
        }
        self.tournament.pass(player, if account.is_some() { String::new() } else { token })
    }

    /// Makes a link to a pass, and gives its code.
    pub(super) fn give_link(&mut self, player: Option<usize>, attempt: Attempt) -> String {
        let code = attempt.code(self.tournament.id).text;
        self.say(match player.map(|player| &self.tournament.players[player]) {
            Some(player) if player.pass.is_some() => format!(
                "The organiser has revoked the pass and the seats of {}, and made a link to a new pass.",
                player.name
            ),
            Some(player) => format!("The organiser has made a link for {}.", player.name),
            None => "The organiser has made a link to the desk.".into(),
        });
        self.record(Event::LinkGiven { player, code: Hash::of(&code) });
        code
    }

    fn list(&mut self, name: String) -> Result<usize, Error> {
        let (format, entered) = (self.tournament.settings.format, self.tournament.players.len());
        if format == Format::KnockOut && !self.tournament.rounds.is_empty() {
            return Err(refusal("A knock-out takes no entry once its first round has started."));
        }
        let most = if format == Format::RoundRobin { limits::ROUNDS } else { limits::PLAYERS };
        if entered >= most {
            return Err(Error::new(ErrorCode::TooLarge, format!("This tournament takes at most {most} players.")));
        }
        self.tournament.check_is_distinct(&name, None)?;
        self.record(Event::Entered { name });
        Ok(entered)
    }

    fn free_name(&self, typed: &str, owner: Option<usize>) -> Result<String, Error> {
        let name = players_name(typed)?;
        match self.tournament.called(&name).filter(|&other| Some(other) != owner) {
            Some(other) => Err(Error::new(
                ErrorCode::NameTaken,
                format!("{} has entered already. Add an initial.", self.name(other)),
            )),
            None => Ok(name),
        }
    }

    pub(super) fn add(&mut self, name: &str) -> Result<(), Error> {
        self.list(self.free_name(name, None)?).map(|player| self.mark(player, Attendance::Present))
    }

    pub(super) fn rename(&mut self, player: usize, name: &str) -> Result<(), Error> {
        let name = self.free_name(name, Some(player))?;
        self.tournament.check_is_distinct(&name, Some(player))?;
        self.say(format!("{} is now called {name}.", self.name(player)));
        self.record(Event::Renamed { player, name });
        Ok(())
    }

    /// Adds a roster's names. A roster may be given again with more names, so those that are there already are passed
    /// over, and named.
    pub fn take_roster(&mut self, role: Role, roster: &[String]) -> Result<(), Error> {
        role.check_is_organiser().and(self.tournament.check_not_over())?;
        let (old, new): (Vec<_>, Vec<_>) =
            roster.iter().cloned().partition(|name| self.tournament.called(name).is_some());
        // These two are where a title or a total would have been taken for a player.
        let span = new
            .first()
            .zip(new.last())
            .filter(|_| new.len() > 1)
            .map(|(first, last)| format!(" from {first} to {last}"));
        let mut line =
            format!("The roster adds {}{}, not yet checked in.", counted(new.len(), "name"), span.unwrap_or_default());
        line.extend((!old.is_empty()).then(|| format!(" Entered already: {}.", old.join("; "))));
        self.say(line);
        new.into_iter().try_for_each(|name| self.list(name).map(drop))
    }

    pub(super) fn mark(&mut self, player: usize, attendance: Attendance) {
        if self.tournament.players[player].attendance != attendance {
            let was_between_rounds = self.tournament.stage() == Stage::Between;
            self.record(Event::Marked { player, attendance });
            let change = match attendance {
                Attendance::Present => "has checked in",
                Attendance::Withdrawn => "has withdrawn",
                _ => "is away",
            };
            self.say(format!("{} {change}.", self.name(player)));
            let is_decided = was_between_rounds && self.tournament.stage() == Stage::Complete;
            if is_decided && self.tournament.settings.format == Format::KnockOut {
                self.say(format!("{} wins by a walkover.", self.tournament.standings()[0].name));
            }
        }
    }

    pub(super) fn set_door(&mut self, door: Door) -> Result<(), Error> {
        self.say(door_in_words(door)?);
        self.record(Event::DoorSet { door });
        Ok(())
    }
}

pub(super) fn door_in_words(door: Door) -> Result<&'static str, Error> {
    match door {
        Door::Open => Ok("Anyone may enter."),
        Door::Roster => Ok("Only those on the roster may enter."),
        Door::Closed => Ok("Entry is closed."),
        Door::Unknown => Err(malformed("`door` is `open`, `roster` or `closed`.")),
    }
}

impl Role {
    pub(super) fn check_is_organiser(self) -> Result<(), Error> {
        if self.is_organiser { Ok(()) } else { Err(self.refusal("Only the organiser can do that.")) }
    }

    pub(super) fn as_player(self) -> Result<usize, Error> {
        self.player.ok_or_else(|| self.refusal("That needs a player's pass."))
    }

    fn refusal(self, message: &str) -> Error {
        Error::new(if self.has_a_token { ErrorCode::Forbidden } else { ErrorCode::WrongToken }, message)
    }
}
