//! The terrain and the objectives. Each piece has a fellow of another shape across the table, so neither side is favoured.

use defilade_protocol::bloody_ground::{Going, Length, Point};

use super::terms::Terms;
use super::written;
use crate::bloody_ground::geometry::{distance, step};
use crate::scenario_file::Luck;

/// So many places are tried for each pair of pieces.
const TRIES: usize = 60;
/// The open ground between two pieces, in hundredths of an inch.
const LANE: i32 = 300;

pub struct Country {
    pub name: &'static str,
    /// Its pairs of pieces. A larger table has more of them, in this order.
    pieces: [Going; 5],
    has_a_road: bool,
    has_a_river: bool,
}

pub static COUNTRIES: [Country; 5] = {
    use Going::{Hill, Marsh, Rough, Solid, Village, Wall, Woods};
    [
        Country { name: "plain", pieces: [Hill, Rough, Woods, Rough, Hill], has_a_road: true, has_a_river: false },
        Country { name: "downs", pieces: [Hill, Hill, Solid, Woods, Hill], has_a_road: false, has_a_river: false },
        Country { name: "woodland", pieces: [Woods, Woods, Marsh, Hill, Woods], has_a_road: true, has_a_river: false },
        Country { name: "farmland", pieces: [Village, Wall, Woods, Wall, Hill], has_a_road: true, has_a_river: false },
        Country { name: "valley", pieces: [Hill, Woods, Marsh, Hill, Woods], has_a_road: false, has_a_river: true },
    ]
};

fn at(x: i32, y: i32) -> Point {
    Point { x: Length(x / 10 * 10), y: Length(y / 10 * 10) }
}

fn between(least: i32, most: i32, luck: &mut Luck) -> i32 {
    least + (most - least) * i32::from(luck.below(101)) / 100
}

struct Table<'a> {
    terms: &'a Terms,
    /// In hundredths of an inch.
    width: i32,
    depth: i32,
    terrain: String,
    /// The middle and the radius of each piece.
    taken: Vec<(Point, i32)>,
    objectives: Vec<(&'static str, Point)>,
}

pub fn lay(terms: &Terms, luck: &mut Luck) -> String {
    let (width, depth) = (100 * terms.size.width, 100 * terms.size.depth);
    let mut table = Table { terms, width, depth, terrain: String::new(), taken: Vec::new(), objectives: Vec::new() };
    if terms.country.has_a_river {
        table.lay_river(luck);
    } else {
        table.place_objectives(luck);
    }
    for &going in terms.country.pieces.iter().take(1 + terms.size.width as usize / 18) {
        table.lay_pair(going, luck);
    }
    if terms.country.has_a_road {
        table.lay_road(luck);
    }
    let worth = terms.points / 4 / (table.objectives.len() as u32 + 1) / 10 * 10;
    let objective =
        |(name, at): &(&str, Point)| format!("  {{ name = {name:?}, at = {}, points = {worth} }},\n", written(*at));
    format!(
        "terrain = [\n{}]\nobjectives = [\n{}]\n",
        table.terrain,
        String::from_iter(table.objectives.iter().map(objective))
    )
}

impl Table<'_> {
    fn add(&mut self, name: &str, going: Going, outline: impl IntoIterator<Item = Point>) {
        let outline = Vec::from_iter(outline.into_iter().map(written)).join(", ");
        self.terrain += &format!("  {{ name = {name:?}, going = {:?}, outline = [{outline}] }},\n", going.name());
    }

    /// One in the middle, one on each wing, or all three.
    fn place_objectives(&mut self, luck: &mut Luck) {
        let wing = at(between(self.width / 5, self.width / 3, luck), self.depth / 2 + between(-300, 300, luck));
        let all = [
            ("the middle ground", at(self.width / 2, self.depth / 2)),
            ("the west cairn", wing),
            ("the east cairn", self.terms.opposite(wing)),
        ];
        self.objectives = luck.pick(&[&all[..1], &all[1..], &all[..]]).into();
    }

    /// It runs between the armies, and its two fords are the objectives.
    fn lay_river(&mut self, luck: &mut Luck) {
        let west =
            [0, 7, 14, 40].map(|across| at(self.width * across / 100, self.depth / 2 + between(-150, 150, luck)));
        let course =
            Vec::from_iter(west.into_iter().chain(west.map(|bend| self.terms.opposite(bend)).into_iter().rev()));
        let reaches = [
            ("the river", 0..3),
            ("the west ford", 2..4),
            ("the river", 3..5),
            ("the east ford", 4..6),
            ("the river", 5..8),
        ];
        for (name, bends) in reaches {
            let (bends, is_a_ford) = (&course[bends], name.ends_with("ford"));
            let bank = |north: i32| bends.iter().map(move |bend| at(bend.x.0, bend.y.0 + north));
            self.add(name, if is_a_ford { Going::Ford } else { Going::River }, bank(-100).chain(bank(100).rev()));
            let middle = at(bends[0].x.0.midpoint(bends[1].x.0), bends[0].y.0.midpoint(bends[1].y.0));
            self.objectives.extend(is_a_ford.then_some((name, middle)));
        }
    }

    /// From one army to the other, through the middle of the table. It is left out if it would run over a piece.
    fn lay_road(&mut self, luck: &mut Luck) {
        let (width, depth) = (self.width, self.depth);
        let course = |start: i32| (0..=20).map(move |nth| at(start + (width - 2 * start) * nth / 20, depth * nth / 20));
        let is_clear = |&start: &i32| course(start).all(|place| self.is_clear(place, 100));
        let Some(start) = (0..TRIES).map(|_| between(width / 5, 4 * width / 5, luck)).find(is_clear) else { return };
        let end = width - start;
        self.add(
            "the road",
            Going::Road,
            [at(start - 100, 0), at(start + 100, 0), at(end + 100, depth), at(end - 100, depth)],
        );
    }

    fn is_clear(&self, place: Point, radius: i32) -> bool {
        self.taken.iter().all(|&(other, size)| distance(place, other).0 >= radius + size)
    }

    fn lay_pair(&mut self, going: Going, luck: &mut Luck) {
        let radius = match going {
            Going::Hill => between(450, 600, luck),
            Going::Solid => between(150, 250, luck),
            _ => between(350, 450, luck),
        };
        // Only hills and woods may lie where an army deploys, or under an objective.
        let is_in_the_way = !matches!(going, Going::Hill | Going::Woods);
        let south =
            if is_in_the_way { self.depth * self.terms.deployment.zone[2] / 100 + radius / 2 } else { radius + 100 };
        let north = self.depth / 2 - if self.terms.country.has_a_river { 250 + radius * 3 / 4 } else { 0 };
        let suits = |&place: &Point| {
            let is_off = |(_, objective): &(&str, Point)| distance(place, *objective).0 >= radius + 200;
            distance(place, self.terms.opposite(place)).0 >= 2 * radius + LANE
                && self.is_clear(place, radius + LANE / 2)
                && (going == Going::Hill || self.objectives.iter().all(is_off))
        };
        let mut places =
            (0..TRIES).map(|_| at(between(radius, self.width - radius, luck), between(south.min(north), north, luck)));
        let Some(place) = places.find(suits) else { return };
        for middle in [place, self.terms.opposite(place)] {
            self.taken.push((middle, radius));
            let (name, outline) = (name_of(going, luck), outline(going, middle, radius, luck));
            self.add(&name, going, outline);
        }
    }
}

fn name_of(going: Going, luck: &mut Luck) -> String {
    let whose =
        luck.pick(&["old", "long", "high", "king's", "grey", "bare", "little", "shepherd's", "black", "widow's"]);
    let kinds: &[&str] = match going {
        Going::Hill => &["hill", "knoll", "ridge", "down"],
        Going::Woods => &["wood", "copse", "pines", "orchard"],
        Going::Marsh => &["marsh", "fen"],
        Going::Village => &["village", "hamlet"],
        Going::Wall => &["hedge", "wall"],
        Going::Solid => &["crag"],
        _ => &["scrub", "scree"],
    };
    format!("the {whose} {}", luck.pick(kinds))
}

/// A wall is a strip along the front. Any other piece is a blot, which is broader than it is deep.
fn outline(going: Going, middle: Point, radius: i32, luck: &mut Luck) -> Vec<Point> {
    let (x, y, slant) = (middle.x.0, middle.y.0, between(-80, 80, luck));
    if going == Going::Wall {
        let (west, east) = (x - radius, x + radius);
        return vec![at(west, y - slant), at(east, y + slant), at(east, y + slant + 50), at(west, y - slant + 50)];
    }
    let corner = |nth: i32| {
        let Point { x: east, y: north } = step(middle, 45 * nth + slant, Length(between(radius * 4 / 5, radius, luck)));
        at(east.0, y + (north.0 - y) * 3 / 4)
    };
    (0..8).map(corner).collect()
}
