//! Night, twilight and flares. What counts is the light on what is looked at, so sight need not work both ways.

use defilade_protocol::hundred_yards::{Darkness, Hex};

use super::Scenario;
use super::map::distance;

/// The light of one moment, which is public.
#[derive(Clone, Copy)]
pub struct Visibility<'a> {
    scenario: &'a Scenario,
    pub darkness: Option<Darkness>,
    flares: &'a [Hex],
}

impl Scenario {
    pub fn visibility<'a>(&'a self, minutes: u32, flares: &'a [Hex]) -> Visibility<'a> {
        let mut spells = self.light.iter().flat_map(|light| &light.spells);
        let spell = spells.find(|spell| (spell.from..spell.until).contains(&minutes));
        Visibility { scenario: self, darkness: spell.map(|spell| spell.darkness), flares }
    }
}

impl Visibility<'_> {
    pub fn is_lit(&self, hex: Hex) -> bool {
        self.flares.iter().any(|&flare| distance(flare, hex) <= self.scenario.tables.flares.lights_within)
    }

    fn darkness_in(&self, hex: Hex) -> Option<Darkness> {
        self.darkness.filter(|_| !self.is_lit(hex))
    }

    pub fn is_night_in(&self, hex: Hex) -> bool {
        self.darkness_in(hex) == Some(Darkness::Night)
    }

    /// Whether there is light enough to see from one hex a vehicle, or anything else, in another.
    pub fn reaches(&self, from: Hex, to: Hex, is_vehicle: bool) -> bool {
        let tables = &self.scenario.tables;
        self.darkness_in(to).is_none_or(|darkness| {
            distance(from, to)
                <= match darkness {
                    Darkness::Twilight if is_vehicle => tables.twilight.vehicle_seen_within,
                    Darkness::Twilight => tables.twilight.foot_seen_within,
                    _ => tables.night.sight,
                }
        })
    }

    /// The same, and whether there is a line of sight.
    pub fn sees(&self, from: Hex, to: Hex, is_vehicle: bool) -> bool {
        self.reaches(from, to, is_vehicle) && self.scenario.map.sees(to, from)
    }

    /// Every hex in which a unit, if only a vehicle, would be seen.
    pub fn in_sight_of(&self, from: Hex) -> Vec<Hex> {
        self.scenario.map.in_sight_of(from).into_iter().filter(|&to| self.reaches(from, to, true)).collect()
    }

    /// The farthest that the light lets a unit in a hex be identified from.
    pub fn identifies_within(&self, hex: Hex, is_vehicle: bool) -> u16 {
        let tables = &self.scenario.tables;
        match self.darkness_in(hex) {
            None => u16::MAX,
            Some(Darkness::Twilight) if is_vehicle => tables.twilight.vehicle_identified_within,
            Some(Darkness::Twilight) => tables.twilight.foot_identified_within,
            Some(_) => tables.night.identified_within,
        }
    }
}
