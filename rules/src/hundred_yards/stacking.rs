//! How many units a hex holds, and how many a vehicle carries.

use defilade_protocol::hundred_yards::Kind;

use super::tables::{Stacking, Transport};

/// The kinds of unit that compete for the same room in a hex.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Room {
    pub name: &'static str,
    pub holds: u8,
}

/// The room that a unit takes, in halves, since two sections count as one squad.
pub fn bulk(kind: Kind) -> usize {
    if kind == Kind::Section { 1 } else { 2 }
}

impl Stacking {
    pub fn room_for(&self, kind: Kind) -> Room {
        let (name, holds) = match kind {
            Kind::Squad | Kind::Section | Kind::Unknown => ("squads", self.squads),
            Kind::MachineGun => ("machine guns", self.machine_guns),
            Kind::Leader => ("leaders", self.leaders),
            Kind::Team | Kind::Flamethrower => ("teams", self.teams),
            Kind::Gun | Kind::Bunker => ("guns", self.guns),
            Kind::Tank | Kind::Halftrack | Kind::Truck => ("vehicles", self.vehicles),
        };
        Room { name, holds }
    }

    /// Whether a unit can join these others on the ground.
    pub fn admits(&self, kind: Kind, others: impl Iterator<Item = Kind>) -> bool {
        let room = self.room_for(kind);
        let taken: usize = others.filter(|&other| self.room_for(other) == room).map(bulk).sum();
        taken + bulk(kind) <= 2 * usize::from(room.holds)
    }
}

impl Transport {
    /// Why a vehicle cannot take a unit on as well as these others, if it cannot.
    pub fn refusal(&self, vehicle: Kind, kind: Kind, others: impl Iterator<Item = Kind>) -> Option<String> {
        let steps = match vehicle {
            Kind::Tank => self.tank,
            Kind::Halftrack => self.halftrack,
            Kind::Truck => self.truck,
            _ => return Some("only a vehicle carries anything".into()),
        };
        let berth = |kind| match kind {
            Kind::Leader => ("leader", self.leaders, 1),
            Kind::Team | Kind::Flamethrower => ("team", self.teams, 1),
            Kind::Bunker => ("bunker", 0, 1),
            Kind::Gun => ("gun", if vehicle == Kind::Tank { 0 } else { self.guns }, 1),
            Kind::Squad => ("step", steps, 2),
            Kind::Section | Kind::MachineGun => ("step", steps, 1),
            Kind::Tank | Kind::Halftrack | Kind::Truck | Kind::Unknown => ("vehicle", 0, 1),
        };
        let (name, holds, _) = berth(kind);
        let taken: usize = others.chain([kind]).map(berth).filter(|other| other.0 == name).map(|other| other.2).sum();
        (taken > holds.into()).then(|| match holds {
            0 => format!("a {} takes no {name}", vehicle.name()),
            1 => format!("a {} takes one {name}", vehicle.name()),
            _ => format!("a {} takes {holds} {name}s", vehicle.name()),
        })
    }
}
