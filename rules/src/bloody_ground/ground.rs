//! What each kind of ground does to those who cross it, or fight on it.

use defilade_protocol::bloody_ground::{Feature, Going, Keyword, Length, Point, Tray, Troops};

use super::Scenario;
use super::geometry::{Polygon, between, distance};
use super::tables::SHELTER;

impl Scenario {
    /// The pieces of terrain whose going is such.
    pub(super) fn pieces(&self, such: impl Fn(Going) -> bool) -> impl Iterator<Item = (&Feature, &Polygon)> {
        self.sheet.terrain.iter().zip(&self.outlines).filter(move |(feature, _)| such(feature.going))
    }

    pub fn ground(&self, going: Going) -> impl Iterator<Item = (&Feature, &Polygon)> {
        self.pieces(move |own| own == going)
    }

    pub fn is_in(&self, such: impl Fn(Going) -> bool, place: Point) -> bool {
        let place = place.into();
        self.pieces(such).any(|(_, outline)| !outline.is_clear_of(&[place]) && outline.holds(place))
    }

    pub fn is_on(&self, going: Going, place: Point) -> bool {
        self.is_in(|own| own == going, place)
    }

    /// Whether the straight way between two places runs through such ground.
    pub fn crosses(&self, such: impl Fn(Going) -> bool, from: Point, to: Point) -> bool {
        Polygon::depth_along(self.pieces(such).map(|(_, outline)| outline), [from.into(), to.into()]) > 0
    }

    pub fn is_on_broken_ground(&self, unit: &Tray) -> bool {
        self.is_in(|going| matches!(going, Going::Ford | Going::Marsh | Going::Village), unit.pose.at)
    }

    pub fn is_higher(&self, unit: &Tray, enemy: &Tray) -> bool {
        self.is_on(Going::Hill, unit.pose.at) && !self.is_on(Going::Hill, enemy.pose.at)
    }

    /// Whether a wall or stakes lie close before a unit, on the way from its centre to its enemy's.
    pub fn is_behind(&self, going: Going, unit: &Tray, enemy: &Tray) -> bool {
        let (from, to) = (unit.pose.at, enemy.pose.at);
        self.ground(going).next().is_some() && {
            let beyond = (self.footprint(unit).distance_to(to.into()).0 - SHELTER.0).max(0);
            self.crosses(|own| own == going, from, between(from, to, Length(distance(from, to).0 - beyond)))
        }
    }
}

pub fn bars_everyone(going: Going) -> bool {
    matches!(going, Going::Solid | Going::River)
}

pub fn bars(troops: &Troops, going: Going) -> bool {
    match going {
        Going::Marsh => troops.mounted || troops.has(Keyword::Engine),
        Going::Ford => false,
        _ => bars_everyone(going) || (slows(going) && troops.has(Keyword::Chariots)),
    }
}

pub fn slows(going: Going) -> bool {
    !bars_everyone(going) && !matches!(going, Going::Hill | Going::Road)
}

/// Whether it hides and covers those in it.
pub fn screens(going: Going) -> bool {
    matches!(going, Going::Woods | Going::Village)
}
