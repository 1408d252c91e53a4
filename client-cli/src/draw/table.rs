//! The parts of a match that no order changes, against which each view is drawn.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use defilade_protocol::hundred_yards::Override;
use defilade_protocol::{Briefing, Preview, Scenario, ScenarioSummary, Sheet, View};

use super::bloody_ground::Battle;
use super::game::Game;
use super::hundred_yards::Mission;
use super::{Overlay, RosterItem, Row, paragraphs};
use crate::place::Place;
use crate::terminal::{STRONG, paint, wrap};

/// The most lines of roster that are printed below the map.
const SHORT_LIST: usize = 14;

pub struct Table {
    pub summary: ScenarioSummary,
    pub game: Box<dyn Game>,
    /// The match's terms besides its scenario, in words.
    pub pace: Option<String>,
    /// What the scenario says to one side alone, as far as the viewer may read it.
    briefings: Vec<Briefing>,
    /// The player's private notes.
    pub notes: BTreeMap<Place, String>,
}

impl Table {
    pub fn new(Scenario { summary, sheet, briefings, .. }: Scenario) -> Result<Self> {
        let game: Box<dyn Game> = match sheet {
            Sheet::HundredYards(sheet) => Box::new(Mission { summary: summary.clone(), sheet: *sheet }),
            Sheet::BloodyGround(sheet) => Box::new(Battle::new(*sheet)),
            _ => bail!("This client is too old to show a game of {}.", summary.ruleset),
        };
        Ok(Self { summary, game, briefings, pace: None, notes: BTreeMap::new() })
    }

    /// What the viewer knows before the first order.
    pub fn briefing(&self) -> String {
        let mut parts =
            vec![paint(STRONG, &self.summary.title), wrap("", &self.summary.briefing), wrap("", self.game.victory())];
        parts.extend(self.briefings.iter().map(|Briefing { side, text, .. }| {
            format!("{}\n{}", paint(STRONG, format!("For the {}", self.summary.name_of(*side))), wrap("", text))
        }));
        parts.extend(self.pace.iter().map(|pace| wrap("", pace)));
        let in_force = self.summary.optional_rules.iter().filter(|rule| rule.on && rule.includes.is_empty());
        parts.extend(in_force.map(|rule| wrap("", &format!("With {}: {}", rule.name, rule.text))));
        if !self.game.overrides().is_empty() {
            let line = |Override { table, key, value, usual, .. }: &Override| {
                wrap("  ", &format!("{table}.{key} is {value}, not {usual}"))
            };
            let lines: Vec<_> = self.game.overrides().iter().map(line).collect();
            parts.push(format!("{}\n{}", paint(STRONG, "This scenario changes the tables"), lines.join("\n")));
        }
        paragraphs(parts.into_iter().chain(self.game.forces()))
    }

    /// The map, and who is on it. A long list goes first, or it would push the map off the screen, but a shop stays by the prompt.
    pub fn board(&self, view: &View) -> String {
        let (map, units) = (self.map_of(view), self.units(view));
        let units =
            view.clocks.iter().fold(units, |units, clocks| format!("{units}\nClocks: {}", self.clocks(clocks, 0)));
        let is_long = units.lines().count() > SHORT_LIST;
        paragraphs(if is_long && self.game.shop(view).is_none() { [units, map] } else { [map, units] })
    }

    pub fn units(&self, view: &View) -> String {
        self.game.roster(view, &self.notes)
    }

    pub fn rows(&self, view: &View) -> impl Iterator<Item = Row> + use<> {
        self.game
            .roster_items(view)
            .into_iter()
            .filter_map(|listed| if let RosterItem::Row(row) = listed { Some(row) } else { None })
    }

    pub fn overlay<'a>(&'a self, view: &'a View) -> Overlay<'a> {
        Overlay { view: Some(view), notes: Some(&self.notes), ..Overlay::default() }
    }

    pub fn map_of(&self, view: &View) -> String {
        let zones = self.game.placings(view).into_iter().flat_map(|placing| placing.hexes);
        let zones = Vec::from_iter(zones.map(Place::Hex));
        let lit = (!zones.is_empty()).then_some(&zones[..]);
        self.game.map(Overlay { lit, ..self.overlay(view) }, lit.map(|_| "where you may set up"))
    }

    pub fn empty_map(&self) -> String {
        self.game.map(Overlay::default(), None)
    }

    pub fn holds(&self, place: Place) -> bool {
        self.game.cell_of(place).is_some()
    }

    /// A place as it is typed, or else that of a unit.
    pub fn place_named(&self, view: &View, name: &str) -> Option<Place> {
        let of_unit = || self.rows(view).find(|row| row.id.eq_ignore_ascii_case(name))?.place;
        let typed = name.parse().ok();
        typed.filter(|&place| self.holds(place)).or_else(of_unit).or(typed)
    }

    /// Describes what is at a place.
    pub fn look(&self, view: &View, place: Place) -> String {
        if !self.holds(place) {
            return format!("{place} is off the map.");
        }
        let mut words = self.game.look(view, place);
        words.extend(self.notes.get(&place).map(|note| format!("your note: {note}")));
        format!("{place}: {}.", words.join(", "))
    }

    /// The map, with only these places lit.
    pub fn sight(&self, view: &View, seen: &[String]) -> String {
        let places: Vec<_> = seen.iter().flat_map(|place| place.parse()).collect();
        self.game.map(Overlay { lit: Some(&places), ..self.overlay(view) }, Some("in sight from there"))
    }

    /// What an order would do. With `sight`, also the map as it would then be.
    pub fn preview(&self, view: &View, preview: &Preview, sight: bool) -> String {
        let map = sight.then(|| self.game.map_after(self.overlay(view), preview));
        paragraphs([map.unwrap_or_default(), wrap("", &preview.text)])
    }
}
