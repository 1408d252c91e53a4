//! Turns what the server said into text for a terminal. Nothing here does I/O.

mod briefing;
mod canvas;
mod log;
mod map;
mod options;
mod pace;
mod roster;
mod tokens;

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use defilade_protocol::hundred_yards::{self, Call, Counter, Hex, Order, Unit, UnitId};
use defilade_protocol::{Board, Choice, Forecast, Lesson, Preview, Scenario, ScenarioSummary, Sheet, Side, View};

pub use self::canvas::Canvas;
pub use self::log::{is_drafting, last_hand_over, log, recent, reports};
pub use self::map::{Overlay, hex_at, place_of};
pub use self::options::{Family, abilities, families, options};
pub use self::pace::{pending, span, standing};
pub use self::roster::{Listed, Row};
use crate::terminal::{FAINT, FIRE, STRONG, TALK, paint, wrap};

/// In lines.
const SHORT_LIST: usize = 14;

/// The parts of a match that no order changes, against which each view is drawn.
pub struct Table {
    pub summary: ScenarioSummary,
    pub sheet: hundred_yards::Sheet,
    /// The match's terms besides its scenario, in words.
    pub pace: Option<String>,
    /// The player's own.
    pub notes: BTreeMap<Hex, String>,
}

impl Table {
    pub fn new(scenario: Scenario) -> Result<Self> {
        match scenario.sheet {
            Sheet::HundredYards(sheet) => {
                Ok(Self { summary: scenario.summary, sheet: *sheet, pace: None, notes: BTreeMap::new() })
            }
            _ => bail!("This client is too old to show a game of {}.", scenario.summary.ruleset),
        }
    }

    fn counters(&self) -> impl Iterator<Item = &Counter> {
        let platoons = Side::BOTH.into_iter().flat_map(|side| &self.sheet.forces[side].platoons);
        platoons.flat_map(|platoon| platoon.units.iter().chain(&platoon.sections))
    }

    fn counter(&self, id: UnitId) -> Option<&Counter> {
        self.counters().find(|counter| counter.id == id)
    }

    /// The map, and who is on it. A long list goes first, or it would push the map off the screen.
    pub fn board(&self, view: &View) -> String {
        let (map, units) = (self.map_of(view), self.units(view));
        let units =
            view.clocks.iter().fold(units, |units, clocks| format!("{units}\nClocks: {}", self.clocks(clocks, 0)));
        paragraphs(if units.lines().count() > SHORT_LIST { [units, map] } else { [map, units] })
    }

    pub fn units(&self, view: &View) -> String {
        if let Board::HundredYards(board) = &view.board { self.roster(board, view.role) } else { String::new() }
    }

    pub fn map_of(&self, view: &View) -> String {
        let Board::HundredYards(board) = &view.board else { return String::new() };
        let zones: Vec<_> = self.placings(view).into_iter().flat_map(|placing| placing.hexes).collect();
        self.map(Some((board, view.role)), (!zones.is_empty()).then_some((&zones, "where you may set up")))
    }

    /// During set-up, where each of the viewer's units may go.
    pub fn placings(&self, view: &View) -> Vec<Family> {
        let (Board::HundredYards(board), Some(side)) = (&view.board, view.role) else { return Vec::new() };
        let is_placed_now = |platoon: &&hundred_yards::Platoon| {
            board.call == Some(Call::SetUp) && platoon.arrives.is_none() && !platoon.zone.is_empty()
        };
        let platoons = self.sheet.forces[side].platoons.iter().filter(is_placed_now);
        platoons
            .flat_map(|platoon| {
                platoon.units.iter().map(|unit| Family::placing(unit.id.to_string(), platoon.zone.clone()))
            })
            .collect()
    }

    /// One hex, in words.
    pub fn look(&self, view: &View, hex: Hex) -> String {
        let (Some(cell), Board::HundredYards(board)) = (self.cell(hex), &view.board) else {
            return format!("{hex} is off the map.");
        };
        let mut words = vec![cell.terrain.name().to_owned()];
        words.extend((cell.level > 0).then(|| format!("level {}", cell.level)));
        words.extend(self.sheet.map.foxholes.contains(&hex).then(|| "foxholes".into()));
        words.extend(self.sheet.victory.objectives.contains(&hex).then(|| "an objective".into()));
        words.extend(self.listed(board, view.role).into_iter().filter_map(|listed| match listed {
            Listed::Row(row) if row.hex == Some(hex) => Some(row.name),
            _ => None,
        }));
        words.extend(self.notes.get(&hex).map(|note| format!("your note: {note}")));
        format!("{hex}: {}.", words.join(", "))
    }

    pub fn empty_map(&self) -> String {
        self.map(None, None)
    }

    /// The map, with only these hexes lit.
    pub fn sight(&self, view: &View, seen: &[String]) -> String {
        let Board::HundredYards(board) = &view.board else { return String::new() };
        let hexes: Vec<_> = seen.iter().filter_map(|hex| hex.parse().ok()).collect();
        self.map(Some((board, view.role)), Some((&hexes, "in sight from there")))
    }

    /// What an order would do. With `sight`, also the map as the unit would then see it.
    pub fn preview(&self, view: &View, preview: &Preview, sight: bool) -> String {
        let map = match (&view.board, &preview.forecast) {
            (Board::HundredYards(board), Forecast::HundredYards(forecast)) if sight && !forecast.sees.is_empty() => {
                let mut board = board.clone();
                let moved = match preview.notation.parse() {
                    Ok(Order::Place { unit, hex }) => Some((unit, hex)),
                    _ => preview.notation.split(' ').nth(1).map(String::from).zip(forecast.path.last().copied()),
                };
                if let Some((id, hex)) = moved {
                    let is_it = |unit: &&mut Unit| unit.id.as_str().eq_ignore_ascii_case(&id);
                    board.units.iter_mut().filter(is_it).for_each(|unit| unit.hex = Some(hex));
                }
                self.map(Some((&board, view.role)), Some((&forecast.sees, "what it would then see")))
            }
            _ => String::new(),
        };
        paragraphs([map, wrap("", &preview.text)])
    }
}

/// What the viewer is asked and can do, or else what he is waiting for.
pub fn call(view: &View, options: &[Choice]) -> String {
    let teaching = view.lesson.as_ref().filter(|_| view.prompt.is_some() || view.result.is_some());
    let suggested = teaching.and_then(suggestion).map(|order| paint(TALK, format!("Try: {order}")));
    let parts = [teaching.map(lesson), Some(question(view, options)), suggested];
    Vec::from_iter(parts.into_iter().flatten().chain(pending(view, 0))).join("\n")
}

pub fn lesson(lesson: &Lesson) -> String {
    paint(TALK, wrap("", &format!("{}. {}", lesson.title, lesson.text)))
}

/// In notation.
pub fn suggestion(lesson: &Lesson) -> Option<String> {
    Some(lesson.suggestion.as_ref()?.order.read::<Order>().ok()?.pop()?.to_string())
}

pub fn question(view: &View, options: &[Choice]) -> String {
    let Some(prompt) = &view.prompt else {
        let vacant =
            if view.vacant.is_some() && view.result.is_none() { " The other seat is still empty." } else { "" };
        return paint(
            if view.result.is_some() { STRONG } else { FAINT },
            wrap("", &format!("{}{vacant}", view.status)),
        );
    };
    let question = paint(STRONG, wrap("", &prompt.text));
    if options.is_empty() {
        question
    } else {
        format!("{question}\n{}", options::summary(options, view.lesson.is_none()))
    }
}

/// The news, and then the call. An ending that is in the news is not said twice.
pub fn news_and_call(news: String, view: &View, options: &[Choice]) -> String {
    let call = call(view, options);
    if view.result.is_some() && news.ends_with(&call) { news } else { paragraphs([news, call]) }
}

/// What handing over now would give up.
pub fn lapsing(view: &View) -> String {
    let warnings = view.prompt.iter().flat_map(|prompt| &prompt.warnings);
    let lines: Vec<_> = warnings.map(|warning| paint(FIRE, wrap("  ", warning))).collect();
    if lines.is_empty() {
        String::new()
    } else {
        format!("Handing over now lets these chances lapse:\n{}", lines.join("\n"))
    }
}

/// Joins those that are not empty.
pub fn paragraphs(texts: impl IntoIterator<Item = String>) -> String {
    texts.into_iter().filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n\n")
}
