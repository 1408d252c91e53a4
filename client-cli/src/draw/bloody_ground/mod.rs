//! Massed battles, as the terminal shows them.

mod geometry;
mod map;
mod notation;
mod roster;
mod shop;

use std::collections::BTreeMap;

use defilade_protocol::bloody_ground::{Board, Call, Fact, Order, Point, Sheet, Sighting, Tray, Troops};
use defilade_protocol::hundred_yards::Override;
use defilade_protocol::{self as wire, Preview, Side, View};

use self::geometry::{depth_in, to_vec2};
use self::map::{LEGEND, Scale};
pub use self::notation::{example, group};
use super::game::{Game, HelpText};
use super::log::Tone;
use super::{Canvas, OrderGroup, Overlay, RosterItem, Shop};
use crate::place::Place;
use crate::terminal::{self, FAINT, paint, wrap};

pub struct Battle {
    sheet: Sheet,
    /// The scale in full-screen mode.
    scale: Scale,
}

fn board_of(view: &View) -> Option<&Board> {
    if let wire::Board::BloodyGround(board) = &view.board { Some(board) } else { None }
}

fn point_of(place: Place) -> Option<Point> {
    if let Place::Point(point) = place { Some(point) } else { None }
}

pub fn tone(fact: &Fact) -> Tone {
    match *fact {
        Fact::Drafted { .. } => Tone::Drafted,
        Fact::Undone { .. } => Tone::Undone,
        Fact::HandedOver { side, .. } => Tone::HandOver(side),
        Fact::TurnBegan { .. } | Fact::Ended { .. } => Tone::Heading,
        Fact::Shot { .. } | Fact::Struck { .. } | Fact::Fought { .. } | Fact::Tested { .. } => Tone::Fire,
        Fact::Declared { .. }
        | Fact::Removed { .. }
        | Fact::Sprung { .. }
        | Fact::Lapsed { .. }
        | Fact::Arrived { .. }
        | Fact::Risked { falls: true, .. }
        | Fact::Moved { halt: Some(_), .. } => Tone::Alarm,
        Fact::Commanded { die, needs, .. } if die < needs => Tone::Alarm,
        _ => Tone::Plain,
    }
}

pub fn place_of(fact: &Fact) -> Option<Point> {
    match fact {
        Fact::Moved { path, .. } => path.last().map(|pose| pose.at),
        Fact::Sighted { sighting: Sighting { tray, .. }, .. }
        | Fact::Changed { tray, .. }
        | Fact::Arrived { tray, .. } => Some(tray.pose.at),
        Fact::Shot { volley, .. } => Some(volley.from),
        _ => None,
    }
}

impl Battle {
    pub fn new(sheet: Sheet) -> Self {
        Self { scale: Self::for_printing(sheet.table), sheet }
    }

    fn for_printing(table: Point) -> Scale {
        Scale::fitting(table, (terminal::width() - 1, usize::MAX), 0.25, 2.0)
    }

    /// A unit's line of the list, with the size and the price that it was bought at.
    fn troops_of(&self, tray: &Tray) -> Option<Troops> {
        let mut troops = self.sheet.troops(tray.id)?.clone();
        tray.bought.into_iter().for_each(|bought| (troops.strength, troops.points) = (bought.strength, bought.points));
        Some(troops)
    }

    /// Whether a tray covers a point, with half an inch to spare because a click is only as exact as a character.
    fn covers(&self, tray: &Tray, at: Point) -> bool {
        self.sheet.troops(tray.id).is_some_and(|troops| depth_in(troops, tray.pose, to_vec2(at)) >= -0.5)
    }
}

impl Game for Battle {
    fn help_text(&self) -> &'static HelpText {
        &notation::HELP_TEXT
    }

    fn victory(&self) -> &str {
        &self.sheet.victory
    }

    fn overrides(&self) -> &[Override] {
        &self.sheet.overrides
    }

    fn forces(&self) -> Vec<String> {
        self.order_of_battle()
    }

    fn headline(&self, view: &View) -> String {
        let Some(Board { turn, lost, .. }) = board_of(view).filter(|board| board.turn > 0) else {
            return self.open_shop(view).map_or("Deployment".into(), |shop| shop.heading);
        };
        let own = view.role.unwrap_or(Side::Attacker);
        format!("Turn {turn} of {}, lost {} to {}", self.sheet.turns, lost[own], lost[own.enemy()])
    }

    fn roster_items(&self, view: &View) -> Vec<RosterItem> {
        board_of(view).map(|board| self.rows(board, view.role)).unwrap_or_default()
    }

    fn roster(&self, view: &View, notes: &BTreeMap<Place, String>) -> String {
        let roster = || board_of(view).map(|board| self.roster_text(board, view.role, notes));
        self.shop_text(view).or_else(roster).unwrap_or_default()
    }

    fn shop(&self, view: &View) -> Option<Shop> {
        self.open_shop(view)
    }

    fn draft(&self, view: &View) -> Vec<String> {
        board_of(view).into_iter().flat_map(|board| &board.draft).map(|plan| plan.notation.clone()).collect()
    }

    fn placings(&self, view: &View) -> Vec<OrderGroup> {
        let deploying = board_of(view).filter(|board| board.call == Some(Call::Deployment));
        deploying
            .into_iter()
            .flat_map(|board| &board.units)
            .map(|unit| OrderGroup::placing(unit.id.to_string(), Vec::new()))
            .collect()
    }

    fn fit(&mut self, room: (usize, usize), is_close_up: bool) {
        self.scale = Scale::fitting(self.sheet.table, room, if is_close_up { 2.5 } else { 1.0 }, 4.0);
    }

    fn canvas(&self, overlay: Overlay<'_>) -> Canvas {
        self.draw(overlay, self.scale)
    }

    fn map(&self, overlay: Overlay<'_>, meaning: Option<&str>) -> String {
        let lit = meaning.map(|meaning| paint(FAINT, format!("\n{} are {meaning}.", self.help_text().lit_places)));
        let map = self.draw(overlay, Self::for_printing(self.sheet.table)).to_text();
        format!("{map}\n{}{}", self.legend(), lit.unwrap_or_default())
    }

    fn legend(&self) -> String {
        paint(FAINT, wrap("", LEGEND))
    }

    fn cell_of(&self, place: Place) -> Option<(usize, usize)> {
        self.scale.cell_of(point_of(place)?)
    }

    fn place_at(&self, cell: (usize, usize)) -> Option<Place> {
        self.scale.point_at(cell).map(Place::Point)
    }

    fn look(&self, view: &View, place: Place) -> Vec<String> {
        let (Some(at), Some(board)) = (point_of(place), board_of(view)) else { return Vec::new() };
        let mut words = Vec::from_iter(
            self.terrain_at(to_vec2(at)).map(|feature| format!("{} ({})", feature.name, feature.going.name())),
        );
        words.extend(words.is_empty().then(|| "open ground".into()));
        for objective in &self.sheet.objectives {
            let way = to_vec2(objective.at) - to_vec2(at);
            words.extend(
                (way.x.hypot(way.y) <= geometry::inches(objective.within)).then(|| format!("near {}", objective.name)),
            );
        }
        let trays = board.units.iter().chain(board.contacts.iter().map(|contact| &contact.tray));
        let there = trays.filter(|tray| self.covers(tray, at)).filter_map(|tray| self.troops_of(tray));
        words.extend(there.map(|troops| format!("{} ({})", troops.name, troops.in_words())));
        words
    }

    fn map_after(&self, overlay: Overlay<'_>, preview: &Preview) -> String {
        self.map(Overlay { forecast: Some(&preview.forecast), ..overlay }, None)
    }

    fn is_for_a_unit(&self, order: &str) -> bool {
        order.parse::<Order>().is_ok_and(|order| order.subject().is_some() || matches!(order, Order::Buy { .. }))
    }

    fn aim(&self, view: &View, order: &str) -> Option<Place> {
        let target = match order.parse().ok()? {
            Order::Place { at, .. } => return Some(Place::Point(at)),
            Order::Shoot { target, .. }
            | Order::Charge { target, .. }
            | Order::Manoeuvre { target: Some(target), .. } => target,
            _ => return None,
        };
        let is_named = |seen: &&Sighting| seen.contact.to_string() == target || seen.tray.id.as_str() == target;
        board_of(view)?.contacts.iter().find(is_named).map(|seen| Place::Point(seen.tray.pose.at))
    }

    fn clicked(&self, view: &View, _: &[OrderGroup], line: &str, place: Place) -> Option<String> {
        self.order_by_click(board_of(view)?, line, point_of(place)?)
    }
}
