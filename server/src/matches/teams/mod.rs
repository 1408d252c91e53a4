//! Teams: who commands what on each side, and who is ready. All of it is that side's secret.

mod changes;
mod orders;

use std::collections::{BTreeMap, BTreeSet};

use defilade_protocol::{self as wire, Command, PerSide, Side};
use defilade_rules::team::owner_of;
use defilade_rules::{Picture, Referee, budget};
use serde::{Deserialize, Serialize};

use super::seats::Seats;
use super::{Entry, Row};
use crate::seat_id::SeatId;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum TeamEvent {
    /// A teammate has these commands from now on, and no one else has them.
    Appointed {
        name: String,
        commands: Vec<String>,
    },
    Dismissed,
    Ready {
        is_ready: bool,
    },
}

#[derive(Clone, Serialize, Deserialize)]
struct Teammate {
    name: String,
    commands: Vec<String>,
}

/// One side's players. The captain commands whatever no teammate does.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Team {
    teammates: BTreeMap<SeatId, Teammate>,
    ever: u8,
    ready: BTreeSet<SeatId>,
    /// The side's prompt as of the last row, and as its present call began.
    prompt: Option<u64>,
    call_began: u64,
    /// The prompt after each seat's last order.
    last_orders: BTreeMap<SeatId, u64>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Teams(PerSide<Team>);

impl Teams {
    pub fn of(&self, side: Side) -> &Team {
        &self.0[side]
    }

    /// What its own side calls a seat's player.
    pub fn name_of(&self, seat: SeatId) -> String {
        seat.side().map_or_else(|| "the umpire".into(), |side| self.0[side].name_of(seat))
    }

    pub fn apply(&mut self, row: &Row, referee: &dyn Referee) {
        for entry in &row.entries {
            if let Entry::Team(seat, event) = entry {
                self.0[seat.role()].apply(*seat, event);
            }
        }
        for side in Side::BOTH {
            self.0[side].follow_prompt(side, row, referee.picture(side.into()).prompt_id());
        }
    }
}

impl Team {
    fn apply(&mut self, seat: SeatId, event: &TeamEvent) {
        // Commands may have come back to him.
        if !matches!(event, TeamEvent::Ready { .. }) {
            self.ready.remove(&SeatId::Captain(seat.role()));
        }
        match event {
            TeamEvent::Appointed { name, commands } => {
                self.teammates.values_mut().for_each(|other| other.commands.retain(|it| !commands.contains(it)));
                let teammate = Teammate { name: name.clone(), commands: commands.clone() };
                self.ever += u8::from(self.teammates.insert(seat, teammate).is_none());
                self.ready.remove(&seat);
            }
            TeamEvent::Dismissed => drop(self.teammates.remove(&seat)),
            TeamEvent::Ready { is_ready: true } => drop(self.ready.insert(seat)),
            TeamEvent::Ready { is_ready: false } => drop(self.ready.remove(&seat)),
        }
    }

    fn follow_prompt(&mut self, side: Side, row: &Row, prompt: Option<u64>) {
        if std::mem::replace(&mut self.prompt, prompt) == prompt {
            return;
        }
        let is_a_draft = row.ruling().is_some_and(|ruling| ruling.side == Some(side) && !ruling.hands_over());
        match (row.sender(), prompt) {
            (Some(seat), Some(prompt)) if is_a_draft => {
                self.last_orders.insert(seat, prompt);
                let says_so = |it: &Entry| matches!(it, Entry::Team(_, TeamEvent::Ready { is_ready: true }));
                self.ready.retain(|&other| other != seat || row.entries.iter().any(says_so));
            }
            _ => (self.call_began, self.ready) = (prompt.unwrap_or(0), BTreeSet::new()),
        }
    }

    pub fn has_teammates(&self) -> bool {
        !self.teammates.is_empty()
    }

    pub fn teammates(&self) -> impl Iterator<Item = SeatId> {
        self.teammates.keys().copied()
    }

    /// A teammate's order does not outdate a player's prompt, as his own or a new call does.
    pub fn takes_prompt(&self, seat: SeatId, prompt: u64) -> bool {
        let first = self.call_began.max(self.last_orders.get(&seat).copied().unwrap_or(0));
        self.has_teammates() && self.prompt.is_some_and(|current| (first..=current).contains(&prompt))
    }

    pub fn name_of(&self, seat: SeatId) -> String {
        self.teammates.get(&seat).map_or("the captain", |teammate| &teammate.name).into()
    }

    fn commander(&self, side: Side, command: Option<&str>) -> SeatId {
        let has_it = |(_, it): &(_, &Teammate)| it.commands.iter().any(|own| Some(own.as_str()) == command);
        self.teammates.iter().find(has_it).map_or(SeatId::Captain(side), |(&seat, _)| seat)
    }

    /// The name of whoever has a command, unless that is this seat.
    fn other_than(&self, seat: SeatId, command: Option<&str>) -> Option<String> {
        Some(self.commander(seat.role(), command)).filter(|&it| it != seat).map(|other| self.name_of(other))
    }

    fn members(&self, side: Side) -> impl Iterator<Item = SeatId> {
        std::iter::once(SeatId::Captain(side)).chain(self.teammates())
    }

    /// Those who have something to decide in the present call, and are not ready.
    fn undecided(&self, side: Side, picture: &dyn Picture) -> Vec<SeatId> {
        let draft = picture.shared_draft();
        let commands = draft.commands();
        // A unit with more options than can be listed has some.
        let can_act = |unit: &String| {
            budget::within(budget::REQUEST, || picture.options(Some(unit)).is_ok_and(|all| !all.is_empty()))
                != Some(false)
        };
        let decides = |&seat: &SeatId| {
            let others = |command: Option<&str>| self.other_than(seat, command);
            let own = Vec::from_iter(commands.iter().filter(|command| others(Some(&command.name)).is_none()));
            // A battle's deployment lists no options, since a unit may stand anywhere.
            (picture.turn() == 0 && (seat == SeatId::Captain(side) || !own.is_empty()))
                || (0..draft.length()).any(|nth| owner_of(&*draft, nth, &others).is_none())
                || own.iter().flat_map(|command| &command.units).any(can_act)
        };
        self.members(side).filter(|seat| !self.ready.contains(seat)).filter(decides).collect()
    }

    /// Whom the present call waits for. If no one has anything to decide, the captain has to say so.
    pub fn awaited(&self, side: Side, picture: &dyn Picture) -> Vec<SeatId> {
        match picture.prompt_id().map(|_| self.has_teammates().then(|| self.undecided(side, picture))) {
            None => Vec::new(),
            Some(Some(undecided)) if !undecided.is_empty() => undecided,
            Some(_) => vec![SeatId::Captain(side)],
        }
    }

    /// Whether a call could wait for a seat. This is quick, and so tells the enemy nothing by its delay.
    pub fn may_await(&self, seat: SeatId) -> bool {
        !self.ready.contains(&seat) && self.teammates.get(&seat).is_none_or(|it| !it.commands.is_empty())
    }

    pub fn to_wire(&self, side: Side, picture: &dyn Picture, seats: &Seats) -> wire::Team {
        let (commands, awaited) = (picture.shared_draft().commands(), self.awaited(side, picture));
        let member = |seat| {
            let own = commands.iter().filter(|it| self.commander(side, Some(&it.name)) == seat);
            wire::Teammate {
                seat: String::from(seat),
                name: self.name_of(seat),
                commands: own.map(|Command { name, .. }| name.clone()).collect(),
                vacant: seats.is_vacant(seat),
                ready: self.ready.contains(&seat),
                awaited: awaited.contains(&seat),
            }
        };
        wire::Team { members: self.members(side).map(member).collect(), commands }
    }
}
