//! A unit's printed values.

use std::fmt;

use macro_rules_attribute::apply;

use super::{Front, Hex, UnitId};
use crate::shape::{answer, word};

/// A unit's printed values, and how it starts.
#[apply(answer!)]
pub struct Counter {
    /// Its short name.
    pub id: UnitId,
    /// Its name.
    pub name: String,
    /// What it is, or for a dummy what it passes for.
    pub kind: Kind,
    /// Whether it is only a decoy.
    pub dummy: bool,
    /// What it fires at foot.
    pub small_arms: Option<Weapon>,
    /// What it fires at vehicles and guns.
    pub anti_tank: Option<Weapon>,
    /// What it adds to an assault.
    pub assault: u8,
    /// What fire has to exceed, if it is foot.
    pub cohesion: Option<u8>,
    /// What anti-tank fire has to exceed, if it is a vehicle or a gun.
    pub armour: Option<Armour>,
    /// Whether it is a squad that is better than most at destroying vehicles in an assault.
    pub tank_hunter: bool,
    /// Whether it has a knee mortar.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub knee_mortar: bool,
    /// The squad that this is a section of.
    pub squad: Option<UnitId>,
    /// Where it starts, unless its side places it elsewhere in the platoon's zone.
    pub at: Option<Hex>,
    /// The vehicle that it starts on.
    pub aboard: Option<UnitId>,
    /// Whether it starts in motion.
    pub moving: bool,
    /// Whether it sets up hidden.
    pub hidden: bool,
    /// How a bunker faces, unless its side turns it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub facing: Option<Front>,
}

impl Counter {
    /// What losing it counts for. Only a combat unit has any.
    pub fn steps(&self) -> u8 {
        match self.kind {
            _ if self.dummy => 0,
            Kind::Squad => 2,
            Kind::Section | Kind::MachineGun | Kind::Gun | Kind::Bunker | Kind::Tank | Kind::Halftrack => 1,
            Kind::Leader | Kind::Team | Kind::Flamethrower | Kind::Truck | Kind::Unknown => 0,
        }
    }
}

/// The kinds of unit.
#[apply(word!)]
pub enum Kind {
    /// Two steps of infantry.
    Squad,
    /// One step of infantry.
    Section,
    /// A machine gun and its crew.
    MachineGun,
    /// An officer.
    Leader,
    /// A light anti-tank team.
    Team,
    /// A towed gun.
    Gun,
    /// A tank, assault gun or tank destroyer.
    Tank,
    /// A soft, tracked vehicle.
    Halftrack,
    /// A soft, wheeled vehicle.
    Truck,
    /// A manned bunker.
    Bunker,
    /// A team with a flamethrower.
    Flamethrower,
}

impl Kind {
    /// Every kind.
    pub const ALL: [Self; 11] = {
        use Kind::*;
        [Squad, Section, MachineGun, Leader, Team, Gun, Tank, Halftrack, Truck, Bunker, Flamethrower]
    };

    /// What can be told of it while it is concealed.
    pub fn class(self) -> Class {
        match self {
            Self::Squad | Self::Section | Self::MachineGun | Self::Leader | Self::Team | Self::Flamethrower => {
                Class::Foot
            }
            Self::Gun | Self::Bunker => Class::Gun,
            Self::Tank | Self::Halftrack | Self::Truck => Class::Vehicle,
            Self::Unknown => Class::Unknown,
        }
    }

    /// Everything else is foot.
    pub fn is_vehicle(self) -> bool {
        self.class() == Class::Vehicle
    }

    /// Its name in a sentence.
    pub fn name(self) -> &'static str {
        match self {
            Self::Squad => "squad",
            Self::Section => "section",
            Self::MachineGun => "machine gun",
            Self::Leader => "leader",
            Self::Team => "team",
            Self::Gun => "gun",
            Self::Tank => "tank",
            Self::Halftrack => "halftrack",
            Self::Truck => "truck",
            Self::Bunker => "bunker",
            Self::Flamethrower => "flamethrower",
            Self::Unknown => "unit",
        }
    }
}

/// What can be told of an enemy that has not been identified.
#[apply(word!)]
pub enum Class {
    /// Soldiers on foot.
    Foot,
    /// A towed gun or a bunker.
    Gun,
    /// A vehicle.
    Vehicle,
}

/// A weapon. It displays as `3/21`.
#[apply(answer!)]
#[derive(Copy)]
pub struct Weapon {
    /// What its marker starts from.
    pub value: i8,
    /// In hexes.
    pub range: u8,
}

impl fmt::Display for Weapon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.value, self.range)
    }
}

/// Armour. It displays as `10/7`.
#[apply(answer!)]
#[derive(Copy)]
pub struct Armour {
    /// From the front.
    pub av: u8,
    /// When enfiladed.
    pub aev: u8,
}

impl fmt::Display for Armour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.av, self.aev)
    }
}

/// A mortar or a battery of artillery, which stays off the map.
#[apply(answer!)]
pub struct Mortar {
    /// Its short name.
    pub id: UnitId,
    /// Its name.
    pub name: String,
    /// The value of its markers in the hex aimed at.
    pub primary: i8,
    /// The value of one that strays next door.
    pub secondary: i8,
    /// How many accuracy dice it rolls, if more than one. Each places a marker.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dice: Option<u8>,
    /// How often it can be called, if there is a limit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub missions: Option<u8>,
    /// How often it can fire smoke, if there is a limit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub smoke: Option<u8>,
    /// Whether its fire lands at the start of the turn after it is called.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub delayed: bool,
}
