//! Writes the two sides: their platoons, where those start, and their price lists.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Hex, Kind, Terrain, Trait};

use super::land::Land;
use super::mission::{self, Mission};
use super::shop::{self, Army, MORTARS, WORKS};
use super::terms::Terms;
use crate::hundred_yards::map::distance;
use crate::scenario_file::Luck;

const ORDINALS: [&str; 5] = ["1st", "2nd", "3rd", "4th", "5th"];
const COMPANIES: [&str; 2] = ["A Company", "B Company"];
/// The defender sets up more than 4 hexes from the attacker's edge.
const NEAREST_COLUMN: u8 = 5;

/// Remembers the ids and the hexes that are taken.
pub struct Muster<'a> {
    land: &'a Land,
    terms: &'a Terms,
    numbers: BTreeMap<&'static str, u8>,
    taken: Vec<Hex>,
}

impl<'a> Muster<'a> {
    pub fn new(land: &'a Land, terms: &'a Terms) -> Self {
        Self { land, terms, numbers: BTreeMap::new(), taken: Vec::new() }
    }

    pub fn side(&mut self, side: Side, luck: &mut Luck) -> String {
        let (terms, points) = (self.terms, shop::points(self.terms, side));
        let edge = if side == Side::Attacker { "west" } else { "east" };
        let (key, nation) = (side.as_str(), &terms.nations[side].name);
        let mut text = format!("[{key}]\nnation = {nation:?}\nedge = {edge:?}\npoints = {points}\n");
        if side == Side::Attacker && terms.mission != Mission::Meet {
            text += "initiative = 2\n";
        }
        text.extend(mission::loss_limit(terms, side).map(|limit| format!("loss-limit = {limit}\n")));
        let mortars = MORTARS.into_iter().filter(|&(_, price)| price * 3 <= points * 2 + 3);
        let mortars = mortars.map(|(keys, price)| format!("id = {:?}, {keys}, price = {price}", self.id("MO")));
        text += &tables("mortars", &Vec::from_iter(mortars));
        if terms.is_dug_in(side) {
            // The last column is left free, so that no exit can be mined shut.
            let (from, last) = (Hex { column: *self.columns(side).start(), row: 0 }, self.land.last);
            let (count, zone) = (last.row / 3, format!("{from}-{}", Hex { column: last.column - 1, ..last }));
            let works = WORKS
                .map(|(kind, price)| format!("type = {kind:?}, count = {count}, zone = {zone:?}, price = {price}"));
            text += &tables("works", &works);
        }
        text + self.infantry(side).as_str() + self.tanks(side).as_str() + self.for_sale(side, points, luck).as_str()
    }

    fn infantry(&mut self, side: Side) -> String {
        let (army, strength) = (Army::of(self.terms, side), self.terms.strength(side));
        let leader = army.usual(Kind::Leader).map_or("Leader", |it| it.name.as_str());
        let is_led_by_company = self.terms.nations[side].traits.contains(&Trait::CompanyCommand);
        let (mut text, mut headquarters) = (String::new(), String::new());
        for (nth, ordinal) in ORDINALS.into_iter().enumerate().take(strength.platoons.into()) {
            // One leader cannot keep more than three platoons in command.
            let company = if is_led_by_company { nth / 3 } else { 0 };
            let (post, mut units, mut first) = (self.post(side, nth), Vec::new(), None);
            for squad in army.squads(strength.squads) {
                let at = self.place(side, Kind::Squad, post);
                first.get_or_insert(at);
                units.push(self.unit(side, Kind::Squad, &squad.name, format!("at = \"{at}\"")));
            }
            let at = format!("at = \"{}\"", first.unwrap_or(post));
            if !is_led_by_company {
                units.insert(0, self.unit(side, Kind::Leader, leader, at));
            } else if nth % 3 == 0 {
                let (name, units) = (format!("{} HQ", COMPANIES[company]), [self.unit(side, Kind::Leader, leader, at)]);
                headquarters += &self.platoon(side, &name, company, "support = true\n", &units);
            }
            text += &self.platoon(side, &format!("{ordinal} Platoon"), company, "", &units);
        }
        text + headquarters.as_str()
    }

    fn tanks(&mut self, side: Side) -> String {
        let Some(tank) = Army::of(self.terms, side).usual(Kind::Tank) else { return String::new() };
        let (land, columns) = (self.land, self.columns(side));
        let roads = land.ranked(|hex| {
            let is_behind = side == Side::Attacker || hex.column > land.crossing.column;
            (land.is_road(hex) && is_behind && columns.contains(&hex.column))
                .then(|| distance(hex, land.crossing).into())
        });
        let mut units = Vec::new();
        for _ in 0..self.terms.strength(side).tanks {
            let at = self.place(side, Kind::Tank, roads.first().copied().unwrap_or(land.crossing));
            units.push(self.unit(side, Kind::Tank, &tank.name, format!("at = \"{at}\"")));
        }
        self.platoon(side, "Tanks", 0, "", &units)
    }

    fn for_sale(&mut self, side: Side, points: u16, luck: &mut Luck) -> String {
        let is_dug_in = self.terms.is_dug_in(side);
        let mut units = Vec::new();
        for it in Army::of(self.terms, side).stock(points, is_dug_in, luck) {
            let hides = is_dug_in && matches!(it.values.kind, Kind::MachineGun | Kind::Team | Kind::Gun);
            let keys = format!("price = {}{}", it.price, if hides { ", hidden = true" } else { "" });
            units.push(self.unit(side, it.values.kind, &it.name, keys));
        }
        for _ in 0..if is_dug_in { 2 } else { 0 } {
            units.push(self.unit(side, Kind::Section, "Dummy", "price = 1".into()));
        }
        self.platoon(side, "Support", 0, "support = true\n", &units)
    }

    /// Nothing, if it has no units.
    fn platoon(&self, side: Side, name: &str, company: usize, keys: &str, units: &[String]) -> String {
        if units.is_empty() {
            return String::new();
        }
        let (key, company, zone, units) = (side.as_str(), COMPANIES[company], self.zone(side), tables("units", units));
        format!("\n[[{key}.platoons]]\nname = {name:?}\ncompany = {company:?}\nzone = {zone:?}\n{keys}{units}")
    }

    fn unit(&mut self, side: Side, kind: Kind, type_name: &str, keys: String) -> String {
        let [attacking, defending] = match kind {
            Kind::Leader => ["LT", "PL"],
            Kind::Squad => ["SQ", "RF"],
            Kind::MachineGun => ["MG", "HM"],
            Kind::Team => ["TM", "TH"],
            Kind::Tank => ["TK", "TA"],
            Kind::Flamethrower => ["FT"; 2],
            Kind::Gun => ["GN"; 2],
            Kind::Bunker => ["PB"; 2],
            Kind::Halftrack => ["HT"; 2],
            _ => ["DU"; 2],
        };
        let id = self.id(if side == Side::Attacker { attacking } else { defending });
        format!("id = {id:?}, type = {type_name:?}, {keys}")
    }

    fn id(&mut self, stem: &'static str) -> String {
        let number = self.numbers.entry(stem).or_default();
        *number += 1;
        format!("{stem}{number}")
    }

    fn columns(&self, side: Side) -> RangeInclusive<u8> {
        let (last, depth) = (self.land.last.column, 1 + self.land.last.row / 12);
        match side {
            Side::Attacker => 0..=depth,
            _ if self.terms.is_dug_in(side) => (self.land.crossing.column - 2 - depth).max(NEAREST_COLUMN)..=last,
            Side::Defender => last - depth..=last,
        }
    }

    fn zone(&self, side: Side) -> String {
        let (from, to) = self.columns(side).into_inner();
        format!("{}-{}", Hex { column: from, row: 0 }, Hex { column: to, row: self.land.last.row })
    }

    /// The hex round which a platoon gathers.
    fn post(&self, side: Side, nth: usize) -> Hex {
        let land = self.land;
        if self.terms.is_dug_in(side) {
            return mission::strongpoints(land).get(nth).copied().unwrap_or(land.crossing);
        }
        let (from, to) = self.columns(side).into_inner();
        let (column, middle) = if side == Side::Attacker { (to, land.way_in.row) } else { (from, land.crossing.row) };
        let row = middle.clamp(2, land.last.row - 2).saturating_add_signed([0, 2, -2, 4, -4][nth]);
        Hex { column, row: row.min(land.last.row) }
    }

    /// A free hex near a post, and in cover if there is any.
    fn place(&mut self, side: Side, kind: Kind, post: Hex) -> Hex {
        use Terrain::*;
        let (land, columns) = (self.land, self.columns(side));
        let barred: &[Terrain] = if kind == Kind::Tank { &[River, Marsh, UrbanBuilding] } else { &[River] };
        let hexes = land.ranked(|hex| {
            let crowd = self.taken.iter().filter(|&&other| other == hex).count() as u32;
            let is_poor = if kind == Kind::Tank { land.is(hex, &[HeavyWoods, Jungle]) } else { !land.is_cover(hex) };
            (columns.contains(&hex.column) && !land.is(hex, barred))
                .then(|| 100 * crowd + 2 * u32::from(distance(hex, post)) + 3 * u32::from(is_poor))
        });
        let hex = hexes.first().copied().unwrap_or(post);
        self.taken.push(hex);
        hex
    }
}

/// A key whose value is a list of tables, one to a line.
fn tables(key: &str, rows: &[String]) -> String {
    format!("{key} = [\n{}]\n", String::from_iter(rows.iter().map(|row| format!("  {{ {row} }},\n"))))
}
