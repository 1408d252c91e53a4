//! The trait that each game implements so that the client can draw it and handle clicks.

use std::collections::BTreeMap;

use defilade_protocol::hundred_yards::Override;
use defilade_protocol::{Forecast, Preview, View};

use super::{Canvas, OrderGroup};
use crate::place::Place;

/// What is shown on the map besides the ground.
#[derive(Clone, Copy, Default)]
pub struct Overlay<'a> {
    pub view: Option<&'a View>,
    pub notes: Option<&'a BTreeMap<Place, String>>,
    /// The places to light. If set, all others are shaded.
    pub lit: Option<&'a [Place]>,
    /// Where the order that is being typed could go.
    pub choices: &'a [Place],
    pub forecast: Option<&'a Forecast>,
    /// Where something has just happened.
    pub highlighted: Option<Place>,
}

/// One unit, contact, mortar or wreck.
pub struct Row {
    pub id: String,
    pub name: String,
    pub place: Option<Place>,
    pub values: String,
    pub notes: Vec<String>,
}

pub enum RosterItem {
    Side(String),
    Platoon(String),
    Row(Row),
}

/// What the viewer is choosing among, while he buys his force.
pub struct Shop {
    /// What he has left to spend, in a few words.
    pub heading: String,
    pub wares: Vec<Ware>,
}

pub struct Ware {
    /// Empty if it goes by its name alone.
    pub id: String,
    pub name: String,
    /// A whole force has none.
    pub price: Option<u16>,
    /// How many are in the basket.
    pub count: usize,
    /// Whether there are points and stock for one more.
    pub is_within_reach: bool,
}

/// The parts of the help that are a game's own.
pub struct HelpText {
    pub orders: &'static str,
    /// How an order shows on the screen as it is typed.
    pub on_screen: &'static str,
    pub a_place: &'static str,
    pub example_place: &'static str,
    /// How the places in sight are told from the rest.
    pub lit_places: &'static str,
    pub standing_usage: &'static str,
    /// The standing orders that Tab completes.
    pub standing_orders: &'static [&'static str],
}

pub trait Game {
    fn help_text(&self) -> &'static HelpText;

    fn victory(&self) -> &str;

    fn overrides(&self) -> &[Override];

    /// The paragraphs of the briefing that list both sides.
    fn forces(&self) -> Vec<String>;

    /// The turn and the score, in a few words.
    fn headline(&self, view: &View) -> String;

    /// The roster's headings and rows, with the viewer's side first.
    fn roster_items(&self, view: &View) -> Vec<RosterItem>;

    fn roster(&self, view: &View, notes: &BTreeMap<Place, String>) -> String;

    fn shop(&self, view: &View) -> Option<Shop>;

    /// The viewer's drafted orders, in notation.
    fn draft(&self, view: &View) -> Vec<String>;

    /// During set-up, the orders that the options leave out.
    fn placings(&self, view: &View) -> Vec<OrderGroup>;

    /// Gives the screen's room for the map, in columns and lines, to a game that can draw it at any size.
    fn fit(&mut self, _room: (usize, usize), _is_close_up: bool) {}

    fn canvas(&self, overlay: Overlay<'_>) -> Canvas;

    /// No wider than the terminal, with its legend. `meaning` says what the lit places are.
    fn map(&self, overlay: Overlay<'_>, meaning: Option<&str>) -> String;

    fn legend(&self) -> String;

    /// The column and the line of a place on the canvas, if it is on the map.
    fn cell_of(&self, place: Place) -> Option<(usize, usize)>;

    fn place_at(&self, cell: (usize, usize)) -> Option<Place>;

    /// What there is at a place on the map.
    fn look(&self, view: &View, place: Place) -> Vec<String>;

    /// The map as an order would leave it.
    fn map_after(&self, overlay: Overlay<'_>, preview: &Preview) -> String;

    /// Whether this reads as an order to a unit, and so is worth a preview.
    fn is_for_a_unit(&self, order: &str) -> bool;

    /// Where the last word of a half-typed order points.
    fn aim(&self, view: &View, order: &str) -> Option<Place>;

    /// What a half-typed line becomes when a place is clicked, if the click adds to it.
    fn clicked(&self, view: &View, groups: &[OrderGroup], line: &str, place: Place) -> Option<String>;
}
