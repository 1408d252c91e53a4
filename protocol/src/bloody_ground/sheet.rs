//! The public terms of a battle: its table, its armies and what wins it.

use std::fmt;
use std::str::FromStr;

use macro_rules_attribute::apply;

use super::{Edge, Length, Point, Pose, PriceList};
use crate::hundred_yards::Override;
use crate::shape::{answer, as_text, word};
use crate::{PerSide, UnreadableOrder};

/// All that both sides know before deployment.
#[apply(answer!)]
#[cfg_attr(feature = "unstable-referee", schema(as = BloodyGroundSheet))]
pub struct Sheet {
    /// The table's north-east corner.
    pub table: Point,
    /// What stands on it.
    pub terrain: Vec<Feature>,
    /// The places that are worth points at the end.
    pub objectives: Vec<Objective>,
    /// Both armies.
    pub armies: PerSide<Army>,
    /// The last turn.
    pub turns: u32,
    /// What wins, in words.
    pub victory: String,
    /// The numbers that the scenario has changed.
    pub overrides: Vec<Override>,
}

impl Sheet {
    /// A unit of either army.
    pub fn troops(&self, unit: UnitTag) -> Option<&Troops> {
        self.armies.attacker.units.iter().chain(&self.armies.defender.units).find(|troops| troops.id == unit)
    }
}

/// A piece of terrain.
#[apply(answer!)]
pub struct Feature {
    /// What a refusal calls it.
    pub name: String,
    /// What it does.
    pub going: Going,
    /// Its corners, in order. No two of its sides cross.
    pub outline: Vec<Point>,
}

/// The kinds of terrain.
#[apply(word!)]
pub enum Going {
    /// Stops movement and sight.
    Solid,
    /// Slows a move that touches it.
    Rough,
    /// Rough, and hides what is deep in it or beyond it.
    Woods,
    /// Hides what is behind its crest, and favours whoever stands on it.
    Hill,
    /// Stops movement, and not sight.
    River,
    /// Broken ground: it is rough, and neither charges nor ranks count in it.
    Ford,
    /// Broken ground that horse and engines cannot enter.
    Marsh,
    /// Broken ground that hides and covers as woods do.
    Village,
    /// Rough, and shelters a unit behind it from shots and charges.
    Wall,
    /// Rough, and shelters a unit behind them from horse.
    Stakes,
    /// Lengthens a march that begins on it.
    Road,
}

impl Going {
    /// As a scenario writes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solid => "solid",
            Self::Rough => "rough",
            Self::Woods => "woods",
            Self::Hill => "hill",
            Self::River => "river",
            Self::Ford => "ford",
            Self::Marsh => "marsh",
            Self::Village => "village",
            Self::Wall => "wall",
            Self::Stakes => "stakes",
            Self::Road => "road",
            Self::Unknown => "unknown",
        }
    }
}

/// A place that is worth points to whoever holds it at the end.
#[apply(answer!)]
pub struct Objective {
    /// Its name.
    pub name: String,
    /// Where it is.
    pub at: Point,
    /// How near a unit has to be, to hold it or to dispute it.
    pub within: Length,
    /// What it is worth.
    pub points: u32,
}

/// A rectangle, square to the table.
#[apply(answer!)]
#[derive(Copy)]
pub struct Area {
    /// Its south-west corner.
    pub from: Point,
    /// Its north-east corner.
    pub to: Point,
}

/// One side's units.
#[apply(answer!)]
pub struct Army {
    /// The side's name.
    pub name: String,
    /// Each unit deploys wholly within one of these.
    pub zones: Vec<Area>,
    /// Foot that are not formed may deploy in these too.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub skirmish_zones: Vec<Area>,
    /// In the scenario's order, and then all those that are for sale.
    pub units: Vec<Troops>,
    /// What it may buy.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub price_list: Option<PriceList>,
    /// Where its reserves come on, if it may keep any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reserve: Option<Edge>,
    /// Where a flank march may come on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub flanks: Vec<Edge>,
}

impl Army {
    /// The units that it has without buying them.
    pub fn given(&self) -> impl Iterator<Item = &Troops> {
        self.units.iter().filter(|troops| !self.price_list.as_ref().is_some_and(|list| list.sells(troops.id)))
    }

    /// The points of those, and all that it has to spend.
    pub fn points(&self) -> u32 {
        let to_spend = self.price_list.as_ref().map_or(0, |list| list.points);
        self.given().fold(to_spend, |sum, troops| sum.saturating_add(troops.points))
    }
}

/// One who commands the units within his reach.
#[apply(word!)]
pub enum Leader {
    /// He has the longer reach, and steadies the friends around him.
    General,
    /// He has the shorter reach.
    Captain,
}

impl Leader {
    /// Both, each with its name.
    pub const NAMED: [(&str, Self); 2] = [("general", Self::General), ("captain", Self::Captain)];

    /// As notation has it.
    pub fn name(self) -> &'static str {
        ["general", "captain", "unknown"][self as usize]
    }
}

/// A unit's line in the army list.
#[apply(answer!)]
pub struct Troops {
    /// What orders call it.
    pub id: UnitTag,
    /// Its name.
    pub name: String,
    /// How closely it stands.
    pub formation: Formation,
    /// Whether it is horse.
    pub mounted: bool,
    /// Its tray, from flank to flank.
    pub width: Length,
    /// Its tray, from front to rear.
    pub depth: Length,
    /// Its manoeuvre rate.
    pub rate: Length,
    /// The losses that it can take.
    pub strength: u8,
    /// The least on a die that hits in melee.
    pub fight: u8,
    /// The least on a die that saves a hit. With 7, none does.
    pub save: u8,
    /// The most on two dice that passes a test.
    pub nerve: u8,
    /// What it shoots with.
    pub missile: Option<Missile>,
    /// What its loss is worth.
    pub points: u32,
    /// Its special rules.
    pub keywords: Vec<Keyword>,
    /// Who is with it at the start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub leader: Option<Leader>,
    /// Where it stands unless it is deployed elsewhere.
    pub start: Pose,
}

impl Troops {
    /// Whether it has a special rule.
    pub fn has(&self, keyword: Keyword) -> bool {
        self.keywords.contains(&keyword)
    }

    /// Its line in the army list, in words.
    pub fn in_words(&self) -> String {
        let Self { formation, rate, fight, save, nerve, points, .. } = self;
        let arm = if self.mounted { "horse" } else { "foot" };
        let mut words = vec![format!("{} {arm}, rate {rate}\", fight {fight}+", formation.name())];
        words.extend((*save <= 6).then(|| format!("save {save}+")));
        words.push(format!("nerve {nerve}"));
        words.extend(self.missile.iter().map(|Missile { name, range, shoot }| format!("{name} {range}\" {shoot}+")));
        let is_new = |name: &&str| self.missile.as_ref().is_none_or(|missile| missile.name != *name);
        words.extend(self.keywords.iter().map(|keyword| keyword.name()).filter(is_new).map(Into::into));
        format!("{}, {points} points", words.join(", "))
    }
}

/// A weapon that shoots.
#[apply(answer!)]
pub struct Missile {
    /// Such as `bows`.
    pub name: String,
    /// From tray to tray.
    pub range: Length,
    /// The least on a die that hits.
    pub shoot: u8,
}

/// How closely a unit stands.
#[apply(word!)]
pub enum Formation {
    /// In ranks. It may shift, and never evades.
    Formed,
    /// Loosely.
    Light,
    /// Scattered, and hard to hit.
    Skirmishing,
}

impl Formation {
    /// As an army list writes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Formed => "formed",
            Self::Light => "light",
            Self::Skirmishing => "skirmishing",
            Self::Unknown => "unknown",
        }
    }
}

/// A special rule.
#[apply(word!)]
pub enum Keyword {
    /// Its march may open with a pivot.
    ExpertHorsemen,
    /// It may manoeuvre twice in place of a march.
    WedgeFormation,
    /// Its weapon lets it shift after shooting.
    ShootAndShift,
    /// It steadies the friends around it.
    General,
    /// Horse that charge its front gain nothing by charging.
    Spears,
    /// Its charge makes hits harder to save.
    Shock,
    /// No one who charges its front gains by it, and it counts one more rank.
    Pikes,
    /// Standing still, it shoots half as many dice again.
    Longbows,
    /// Its shots are harder to save, and it cannot move and shoot.
    Crossbows,
    /// Its whole strength shoots, with no save. It cannot move and shoot, march or charge.
    Engine,
    /// Its charge has more dice, and it keeps to open ground.
    Chariots,
    /// Horse gain nothing by charging it, and it unnerves whoever fights it.
    Elephants,
    /// It follows a beaten enemy, and its charge turns on another if its target gets away.
    Pursuers,
}

impl Keyword {
    /// As an army list writes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::ExpertHorsemen => "expert-horsemen",
            Self::WedgeFormation => "wedge-formation",
            Self::ShootAndShift => "shoot-and-shift",
            Self::General => "general",
            Self::Spears => "spears",
            Self::Shock => "shock",
            Self::Pikes => "pikes",
            Self::Longbows => "longbows",
            Self::Crossbows => "crossbows",
            Self::Engine => "engine",
            Self::Chariots => "chariots",
            Self::Elephants => "elephants",
            Self::Pursuers => "pursuers",
            Self::Unknown => "unknown",
        }
    }
}

/// A unit's id, such as `knights2`: a letter, and then up to fifteen letters, digits or hyphens.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct UnitTag([u8; 16]);

impl UnitTag {
    /// In lower case.
    pub fn as_str(&self) -> &str {
        std::str::from_utf8(&self.0).expect("parsing admits only ASCII").trim_end_matches('\0')
    }
}

impl FromStr for UnitTag {
    type Err = UnreadableOrder;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_plain = text.starts_with(|c: char| c.is_ascii_alphabetic())
            && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        let padded = format!("{text:\0<16}").to_ascii_lowercase().into_bytes().try_into();
        padded.ok().filter(|_| is_plain).map(Self).ok_or_else(|| {
            UnreadableOrder(format!(
                "`{text:.20}` is not a unit's id. An id is a letter and then up to fifteen letters, digits or hyphens."
            ))
        })
    }
}

impl fmt::Display for UnitTag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for UnitTag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

as_text!(UnitTag, "A unit's id, such as `knights2`.");
