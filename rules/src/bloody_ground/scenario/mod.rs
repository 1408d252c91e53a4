//! A scenario of this game, once it has passed every check.

mod armies;
mod army_file;
mod army_list;
mod file;
mod measures;
mod passable;
mod price_list;
mod terrain;

use std::collections::BTreeMap;
use std::sync::Arc;

use defilade_protocol::bloody_ground::{Bought, Edge, Fact, Length, Point, Pose, Sheet, Tray, Troops, UnitTag};
use defilade_protocol::{Error, ErrorCode, MapSize, PerSide, ScenarioSummary, Side};
use serde_json::{Value, json};

pub(crate) use self::army_file::read_army;
pub(super) use self::army_list::ArmyList;
pub use self::army_list::PERIODS;
pub(crate) use self::army_list::read_army_list;
pub(crate) use self::file::resolve;
use super::geometry::{Footprint, Polygon};
use super::picture::Picture;
use super::referee::Referee;
use super::tables::Tables;
use crate::scenario_file::overrides;
use crate::{Audience, Resolved, Unsound};

pub struct Scenario {
    pub summary: ScenarioSummary,
    pub sheet: Sheet,
    pub tables: Tables,
    /// The points that a handicap gives a side.
    pub head_start: PerSide<u32>,
    /// The table's own outline.
    pub edge: Polygon,
    /// What the log calls each unit whose name the enemy has too.
    pub namesakes: BTreeMap<UnitTag, String>,
    /// Whether each side has leaders, and so has to keep its units in their reach.
    pub is_commanded: PerSide<bool>,
    /// The public measure of each army: what it is given, and all that it may spend.
    pub points: PerSide<u32>,
    /// The outlines of the sheet's terrain, in its order.
    pub(super) outlines: Vec<Polygon>,
    /// Each unit's side, and its place in that army.
    roster: BTreeMap<UnitTag, (Side, usize)>,
}

impl Scenario {
    /// A unit's line in its army list. Panics if the unit is in neither army.
    pub fn troops(&self, unit: UnitTag) -> &Troops {
        let (side, place) = self.roster[&unit];
        &self.sheet.armies[side].units[place]
    }

    /// A unit's full strength and its points.
    pub fn mustered(&self, tray: &Tray) -> Bought {
        tray.bought.unwrap_or_else(|| {
            let &Troops { strength, points, .. } = self.troops(tray.id);
            Bought { strength, points }
        })
    }

    /// About how many units the two armies have, from what is public.
    pub fn size(&self) -> usize {
        const POINTS_OF_A_UNIT: u32 = 90;
        let size = |side| {
            let army = &self.sheet.armies[side];
            army.given().count() + army.price_list.as_ref().map_or(0, |list| list.points / POINTS_OF_A_UNIT) as usize
        };
        Side::BOTH.map(size).iter().sum()
    }

    pub fn footprint(&self, tray: &Tray) -> Footprint {
        Footprint::new(self.troops(tray.id), tray.pose)
    }

    pub(super) fn place_named(&self, name: &str) -> Result<Point, Error> {
        let place = name.parse().ok().filter(|&place| self.is_on_the_table(place));
        place.ok_or_else(|| {
            Error::new(ErrorCode::Malformed, format!("Name a place from (0, 0) to {}.", self.sheet.table))
        })
    }

    /// The middle of each square inch of the table.
    pub(super) fn squares(&self) -> impl Iterator<Item = Point> + use<> {
        let (table, middles) = (self.sheet.table, |side: Length| (50..side.0).step_by(100).map(Length));
        middles(table.y).flat_map(move |y| middles(table.x).map(move |x| Point { x, y }))
    }

    pub fn is_on_the_table(&self, Point { x, y }: Point) -> bool {
        (Length(0)..=self.sheet.table.x).contains(&x) && (Length(0)..=self.sheet.table.y).contains(&y)
    }

    /// An army as the file draws it up, without what it may buy.
    pub fn starting(&self, side: Side) -> impl Iterator<Item = Tray> {
        self.sheet.armies[side].given().map(move |troops| self.fresh(side, troops.id))
    }

    /// A unit as its line of the list has it.
    pub fn fresh(&self, side: Side, id: UnitTag) -> Tray {
        let &Troops { start, strength, leader, .. } = self.troops(id);
        Tray { id, side, pose: start, strength, shaken: false, leader, bought: None }
    }

    pub fn placing(&self, tray: Tray) -> Fact {
        Fact::Placed { tray, in_ambush: self.is_wholly_in_woods(&self.footprint(&tray)) }
    }
}

/// All the parts of a scenario. No picture holds this.
struct FullScenario {
    public: Arc<Scenario>,
    resolved: Resolved,
}

pub(crate) fn open(resolved: Resolved) -> Result<Arc<dyn crate::Scenario>, Unsound> {
    Ok(Arc::new(FullScenario { public: Scenario::new(Resolved::read(&resolved.public)?).into(), resolved }))
}

impl crate::Scenario for FullScenario {
    fn summary(&self) -> &ScenarioSummary {
        &self.public.summary
    }

    fn sheet(&self) -> defilade_protocol::Sheet {
        defilade_protocol::Sheet::BloodyGround(Box::new(self.public.sheet.clone()))
    }

    fn map_size(&self) -> MapSize {
        match self.public.squares().count() {
            ..=1_000 => MapSize::Small,
            1_001..=2_000 => MapSize::Medium,
            _ => MapSize::Large,
        }
    }

    fn units(&self) -> usize {
        self.public.size()
    }

    fn is_large(&self) -> bool {
        self.public.size() > 40
            || self.public.sheet.terrain.iter().map(|feature| feature.outline.len()).sum::<usize>() > 100
            || self.public.sheet.table.x.max(self.public.sheet.table.y) > Length::inches(72)
    }

    /// The middles of the square inches that a clear line reaches.
    fn sight(&self, from: &str) -> Result<Vec<String>, Error> {
        let (from, places) = (self.public.place_named(from)?, self.public.squares());
        Ok(places.filter(|&to| self.public.is_clear([from.into(), to.into()])).map(|to| to.to_string()).collect())
    }

    fn place(&self, name: &str) -> Result<String, Error> {
        self.public.place_named(name).map(|point| format!("{}, {}", point.x, point.y))
    }

    fn line(&self, from: &str, to: &str) -> Result<defilade_protocol::SightLine, Error> {
        Ok(self.public.describe_line(self.public.place_named(from)?, self.public.place_named(to)?))
    }

    fn resolved(&self) -> &Resolved {
        &self.resolved
    }

    fn lead(&self, score: i32) -> i32 {
        score.saturating_mul(200) / (self.public.points.attacker + self.public.points.defender).max(1).cast_signed()
    }

    fn open(self: Arc<Self>, _: &[String]) -> Box<dyn crate::Referee> {
        Box::new(Referee::new(Arc::clone(&self.public)))
    }

    fn blank_picture(self: Arc<Self>, _: &[String], audience: Audience) -> Box<dyn crate::Picture> {
        Box::new(Picture::new(Arc::clone(&self.public), audience))
    }
}

/// The JSON Schema of a scenario file. The parts that the code has lists for are filled in from those.
pub fn schema() -> Value {
    let mut schema: Value = serde_json::from_str(include_str!("schema.json")).expect("the schema is JSON");
    schema["properties"]["tables"] = overrides::to_schema(&Tables::default().lines());
    schema["properties"]["period"]["enum"] = PERIODS.map(|(name, _)| name).into();
    schema["definitions"]["feature"]["properties"]["going"] = json!({"enum": terrain::GOINGS.map(|it| it.0.name())});
    schema["definitions"]["keyword"] = json!({"enum": army_list::KEYWORDS.map(|keyword| keyword.name())});
    schema["definitions"]["edge"] = json!({"enum": Edge::ALL.map(Edge::name)});
    // A unit may give every value that its type may.
    for (key, value) in schema["definitions"]["troops"]["properties"].as_object().cloned().unwrap_or_default() {
        schema["definitions"]["unit"]["properties"][key] = value;
    }
    schema
}

/// For each period, a unit of each kind of troops.
pub fn catalogue() -> Value {
    let (id, start) =
        ("x".parse().expect("a letter is an id"), Pose { at: Point::default(), facing: Default::default() });
    let troops = |list: &str| {
        Vec::from_iter(
            ArmyList::built_in(list)
                .kinds
                .into_iter()
                .map(|kind| kind.into_troops(id, start, Tables::default().movement)),
        )
    };
    PERIODS.into_iter().map(|(name, list)| (name, json!(troops(list)))).collect()
}

/// Every army list and table, as TOML that changes nothing until it is edited.
pub fn defaults() -> String {
    format!("{}\n{}", PERIODS.map(|(_, list)| list).join("\n"), overrides::to_toml(&Tables::default().lines()))
}
