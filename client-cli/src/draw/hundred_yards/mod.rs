//! The hex game, as the terminal shows it.

mod briefing;
mod map;
mod notation;
mod roster;
mod shop;
mod tokens;

use std::collections::BTreeMap;

use defilade_protocol::hundred_yards::{
    Board, Call, Contact, Counter, Fact, Hex, Order, Override, Platoon, Sheet, Unit, UnitId, Work, WorkKind,
};
use defilade_protocol::{self as wire, Forecast, Preview, ScenarioSummary, Side, View};

pub use self::notation::group;
use super::game::{Game, HelpText};
use super::log::Tone;
use super::{Canvas, OrderGroup, Overlay, RosterItem, Shop};
use crate::place::Place;

pub struct Mission {
    pub summary: ScenarioSummary,
    pub sheet: Sheet,
}

fn board_of(view: &View) -> Option<&Board> {
    if let wire::Board::HundredYards(board) = &view.board { Some(board) } else { None }
}

pub fn tone(fact: &Fact) -> Tone {
    match *fact {
        Fact::Drafted { .. } => Tone::Drafted,
        Fact::Undone { .. } => Tone::Undone,
        Fact::Committed { .. } => Tone::Committed,
        Fact::HandedOver { side, .. } | Fact::SetUp { side, .. } => Tone::HandOver(side),
        Fact::TurnBegan { .. } | Fact::Ended { .. } => Tone::Heading,
        Fact::Lobbed { .. }
        | Fact::Fired { .. }
        | Fact::Landed { .. }
        | Fact::Resolved { .. }
        | Fact::AssaultResolved { .. } => Tone::Fire,
        Fact::Wrecked { .. }
        | Fact::Eliminated { .. }
        | Fact::AssaultDeclared { .. }
        | Fact::StoppedShort { .. }
        | Fact::Snagged { .. }
        | Fact::FellAmong { .. }
        | Fact::Left { .. }
        | Fact::Lapsed { .. } => Tone::Alarm,
        _ => Tone::Plain,
    }
}

pub fn place_of(fact: &Fact) -> Option<Hex> {
    match fact {
        Fact::Moved { path, .. } => path.last().copied(),
        Fact::Fired { marker, .. } => Some(marker.hex),
        Fact::Landed { burst, .. } => Some(burst.hex),
        Fact::Drifted { hex, .. }
        | Fact::Jumped { hex, .. }
        | Fact::FellAmong { hex, .. }
        | Fact::Lobbed { hex, .. } => Some(*hex),
        Fact::WorkFound { work, .. } | Fact::WorkTaken { work, .. } => Some(work.hex),
        Fact::WorkGone { hex, .. } | Fact::Snagged { hex, .. } | Fact::FlareLit { hex, .. } => Some(*hex),
        Fact::Wrecked { wreck, .. } => Some(wreck.hex),
        Fact::AssaultResolved { assault, .. } => Some(assault.hex),
        Fact::Sighted { hex, .. } | Fact::Resolved { hex, .. } | Fact::AssaultDeclared { hex, .. } => Some(*hex),
        _ => None,
    }
}

impl Mission {
    fn counters(&self) -> impl Iterator<Item = &Counter> {
        let platoons = Side::BOTH.into_iter().flat_map(|side| &self.sheet.forces[side].platoons);
        platoons.flat_map(|platoon| platoon.units.iter().chain(&platoon.sections))
    }

    fn counter(&self, id: UnitId) -> Option<&Counter> {
        self.counters().find(|counter| counter.id == id)
    }

    fn works(&self) -> impl Iterator<Item = &Work> {
        Side::BOTH.into_iter().flat_map(|side| &self.sheet.forces[side].works)
    }

    /// With no board, only the works that the scenario fixes are known.
    fn work_in(&self, board: Option<&Board>, hex: Hex) -> Option<WorkKind> {
        match board {
            Some(board) => board.works.iter().find(|work| work.hex == hex).map(|work| work.kind),
            None => self.works().find(|work| work.at == Some(hex) && !self.is_for_sale(work.id)).map(|work| work.kind),
        }
    }

    fn hex_of(&self, place: Place) -> Option<Hex> {
        if let Place::Hex(hex) = place { self.cell(hex).map(|_| hex) } else { None }
    }
}

impl Game for Mission {
    fn help_text(&self) -> &'static HelpText {
        &notation::HELP_TEXT
    }

    fn victory(&self) -> &str {
        &self.sheet.victory.text
    }

    fn overrides(&self) -> &[Override] {
        &self.sheet.overrides
    }

    fn forces(&self) -> Vec<String> {
        self.order_of_battle()
    }

    fn headline(&self, view: &View) -> String {
        let Some(Board { turn, minutes, score, darkness, through, .. }) = board_of(view).filter(|board| board.turn > 0)
        else {
            return self.open_shop(view).map_or("Set-up".into(), |shop| shop.heading);
        };
        let light = darkness.map(|it| format!(", {}", it.name())).unwrap_or_default();
        let through =
            through.map(|steps| format!(", {steps}/{} through", self.sheet.victory.needed)).unwrap_or_default();
        format!("Turn {turn}, {minutes} min{light}{through}, score {score} (≤{} wins)", self.sheet.victory.win)
    }

    fn roster_items(&self, view: &View) -> Vec<RosterItem> {
        board_of(view).map(|board| self.rows(board, view.role)).unwrap_or_default()
    }

    fn roster(&self, view: &View, notes: &BTreeMap<Place, String>) -> String {
        let roster = board_of(view).map(|board| self.roster_text(board, view.role, notes));
        super::paragraphs(roster.into_iter().chain(self.shop_text(view)))
    }

    fn shop(&self, view: &View) -> Option<Shop> {
        self.open_shop(view)
    }

    fn draft(&self, view: &View) -> Vec<String> {
        let drafted = board_of(view).into_iter().flat_map(|board| board.intended.iter().chain(&board.draft));
        drafted.map(|order| order.notation.clone()).collect()
    }

    fn placings(&self, view: &View) -> Vec<OrderGroup> {
        let (Some(board), Some(side)) = (board_of(view), view.role) else { return Vec::new() };
        let is_placed_now = |platoon: &&Platoon| {
            board.call == Some(Call::SetUp) && platoon.arrives.is_none() && !platoon.zone.is_empty()
        };
        let platoons = self.sheet.forces[side].platoons.iter().filter(is_placed_now);
        let units = platoons.flat_map(|platoon| platoon.units.iter().map(|unit| (unit.id, &platoon.zone)));
        let works =
            self.sheet.forces[side].works.iter().filter(|it| board.call == Some(Call::SetUp) && it.at.is_none());
        let all = units.chain(works.map(|work| (work.id, &work.zone)));
        let is_owned = |id: UnitId| {
            !self.is_for_sale(id)
                || board.units.iter().any(|unit| unit.id == id)
                || board.works.iter().any(|work| work.id == Some(id))
        };
        all.filter(|(id, _)| is_owned(*id))
            .map(|(id, zone)| OrderGroup::placing(id.to_string(), zone.clone()))
            .collect()
    }

    fn canvas(&self, overlay: Overlay<'_>) -> Canvas {
        self.band(overlay, 0..usize::MAX)
    }

    fn map(&self, overlay: Overlay<'_>, meaning: Option<&str>) -> String {
        format!("{}\n{}", self.bands(overlay), self.key(meaning))
    }

    fn legend(&self) -> String {
        self.key(None)
    }

    fn cell_of(&self, place: Place) -> Option<(usize, usize)> {
        self.hex_of(place).map(map::cell_of)
    }

    fn place_at(&self, (x, y): (usize, usize)) -> Option<Place> {
        map::hex_at(x, y).filter(|&hex| self.cell(hex).is_some()).map(Place::Hex)
    }

    fn look(&self, view: &View, place: Place) -> Vec<String> {
        let Some((hex, cell)) = self.hex_of(place).and_then(|hex| Some((hex, self.cell(hex)?))) else {
            return Vec::new();
        };
        let mut words = vec![cell.terrain.name().to_owned()];
        words.extend((cell.level > 0).then(|| format!("level {}", cell.level)));
        words.extend(self.sheet.map.foxholes.contains(&hex).then(|| "foxholes".into()));
        words.extend(self.work_in(board_of(view), hex).map(|work| work.name().into()));
        let hexsides = self.hexsides().into_iter().filter(|(sides, ..)| sides.as_flattened().contains(&hex));
        words.extend(hexsides.map(|(.., name)| format!("by a {name}")));
        words.extend(board_of(view).filter(|board| board.lit.contains(&hex)).map(|_| "lit by a flare".into()));
        words.extend(self.sheet.victory.objectives.contains(&hex).then(|| "an objective".into()));
        words.extend(self.sheet.victory.area.contains(&hex).then(|| "in the area to clear".into()));
        words.extend(self.roster_items(view).into_iter().filter_map(|listed| match listed {
            RosterItem::Row(row) if row.place == Some(place) => Some(row.name),
            _ => None,
        }));
        words
    }

    fn map_after(&self, overlay: Overlay<'_>, preview: &Preview) -> String {
        let (Some(mut view), Forecast::HundredYards(forecast)) = (overlay.view.cloned(), &preview.forecast) else {
            return String::new();
        };
        let moved = match preview.notation.parse() {
            Ok(Order::Place { unit, hex }) => Some((unit, hex)),
            _ => preview.notation.split(' ').nth(1).map(String::from).zip(forecast.path.last().copied()),
        };
        if let (Some((id, hex)), wire::Board::HundredYards(board)) = (moved, &mut view.board) {
            let is_it = |unit: &&mut Unit| unit.id.as_str().eq_ignore_ascii_case(&id);
            board.units.iter_mut().filter(is_it).for_each(|unit| unit.hex = Some(hex));
        }
        match &Vec::from_iter(forecast.sees.iter().copied().map(Place::Hex))[..] {
            [] => String::new(),
            sees => self.map(Overlay { view: Some(&view), lit: Some(sees), ..overlay }, Some("what it would then see")),
        }
    }

    fn is_for_a_unit(&self, order: &str) -> bool {
        order.parse::<Order>().is_ok_and(|order| order.subject().is_some())
    }

    fn aim(&self, view: &View, order: &str) -> Option<Place> {
        let (_, word) = order.rsplit_once(' ')?;
        let is_named = |contact: &&Contact| {
            contact.id.to_string() == word || contact.unit.is_some_and(|unit| unit.as_str().eq_ignore_ascii_case(word))
        };
        let target = board_of(view)?.contacts.iter().find(is_named).map(|contact| contact.hex);
        let typed = || word.parse().ok().filter(|&hex| self.cell(hex).is_some() && order.matches(' ').count() > 1);
        target.or_else(typed).map(Place::Hex)
    }

    fn clicked(&self, view: &View, groups: &[OrderGroup], line: &str, place: Place) -> Option<String> {
        if !line.is_empty() {
            return Some(format!("{line} {place}"));
        }
        let (hex, units) = (self.hex_of(place)?, &board_of(view)?.units);
        let stands_there = |id: &String| units.iter().any(|unit| unit.id.as_str() == id && unit.hex == Some(hex));
        let mut ways = groups.iter().filter(|group| group.unit.as_ref().is_some_and(stands_there));
        let way = ways.clone().find(|group| group.form.starts_with("move")).or_else(|| ways.next())?;
        way.form.split("HEX").next().map(String::from)
    }
}
