//! What the regular is trained on: many random scenarios, and none of the built-in ones.

use std::fmt::Write;
use std::sync::Arc;

use defilade_bot::Bot;
use defilade_bot::simulation::{Table, in_parallel};
use defilade_protocol::{PerSide, Side};
use defilade_rules::bloody_ground::PERIODS;
use defilade_rules::scenario_file;
use fastrand::Rng;

/// How many are made. Those that are unsound or lopsided are dropped.
const TRIES: u32 = 1_200;

pub struct Game {
    pub ruleset: &'static str,
    pub steps: u32,
    random: fn(&mut Rng) -> String,
}

pub const GAMES: [Game; 2] = [
    Game { ruleset: "hundred-yards", steps: 2_400, random: mission },
    Game { ruleset: "bloody-ground", steps: 1_400, random: battle },
];

impl Game {
    pub fn tables(&self) -> Vec<Table> {
        let table = |nth: u32| {
            let scenario = scenario_file::read(&(self.random)(&mut Rng::with_seed(nth.into()).fork())).ok()?;
            Some(Table::new(scenario, &[])).filter(is_open_to_both)
        };
        let tables = Vec::from_iter(in_parallel(TRIES, table).into_iter().flatten());
        assert!(tables.len() > TRIES as usize / 10, "most of the random scenarios are unsound");
        eprintln!("{}: {} scenarios", self.ruleset, tables.len());
        tables
    }
}

/// One that a side always wins would teach nothing.
fn is_open_to_both(table: &Table) -> bool {
    let winner = |seed| {
        table.play(&PerSide::from_fn(|side| Bot::in_training(Arc::default(), 2 * seed + side as u64)), seed).winner
    };
    (2..=8).contains(&(0..10).filter(|&seed| winner(seed) == Some(Side::Attacker)).count())
}

fn hex(column: usize, row: usize) -> String {
    format!("{}{}", char::from(b'A' + column as u8), row + 1)
}

/// A platoon with so many of each type. `more` are further keys. Its foot ride in any halftracks that it has.
fn platoon(side: &str, name: &str, zone: &str, more: &str, types: &[(&str, usize)]) -> String {
    let types = Vec::from_iter(types.iter().flat_map(|&(kind, count)| std::iter::repeat_n(kind, count)));
    let carriers = types.iter().filter(|&&kind| kind == "Halftrack").count();
    let units = String::from_iter(types.iter().enumerate().map(|(nth, kind)| {
        let aboard = if nth >= carriers && carriers > 0 {
            format!(", aboard = '{name}{}'", nth % carriers)
        } else {
            String::new()
        };
        format!("{{ id = '{name}{nth}', type = '{kind}'{aboard} }},")
    }));
    match units.is_empty() {
        true => String::new(),
        false => format!("[[{side}.platoons]]\nname = '{name}'\nzone = ['{zone}']\n{more}\nunits = [{units}]\n"),
    }
}

/// A map with a hamlet in the east, among woods and hills, and the hexes of its houses.
fn countryside(columns: usize, rows: usize, rng: &mut Rng) -> (String, Vec<String>) {
    let mut ground = vec![vec!["."; columns]; rows];
    for _ in 0..columns * rows / rng.usize(10..20) {
        let (kind, mut column, mut row) =
            (rng.choice(["W", "W", "W", "F", "o", "^", "m"]).unwrap(), rng.usize(..columns), rng.usize(..rows));
        for _ in 0..rng.usize(2..8) {
            ground[row][column] = kind;
            column = column.saturating_add_signed(rng.isize(-1..=1)).min(columns - 1);
            row = row.saturating_add_signed(rng.isize(-1..=1)).min(rows - 1);
        }
    }
    let road = rng.usize(2..rows - 2);
    ground[road].fill("r");
    let houses = Vec::from_iter((0..rng.usize(3..10)).map(|_| (columns - rng.usize(2..6), road + rng.usize(..5) - 2)));
    for &(column, row) in houses.iter().filter(|it| it.1 != road) {
        ground[row][column] = rng.choice(["B", "B", "S", "U"]).unwrap();
    }
    let map = String::from_iter(ground.iter().map(|row| row.join(" ") + "\n"));
    (map, houses.iter().map(|&(column, row)| hex(column, row)).collect())
}

/// Two in five are quick missions, which bring in the nations, the other kinds of mission, and purchases.
fn mission(rng: &mut Rng) -> String {
    let size = match rng.u8(..20) {
        0..7 => "small",
        7 => "medium",
        _ => return attack(rng),
    };
    let generator = &scenario_file::GAMES[0].generator;
    // Balance is measured on low seeds.
    generator.generate(rng.u32(1 << 20..), &[("size".into(), size.into())].into()).expect("the settings fit")
}

/// An attack from the west: by tanks alone, or by infantry who may have tanks and halftracks.
fn attack(rng: &mut Rng) -> String {
    let (columns, rows, is_armour) = (rng.usize(9..17), rng.usize(7..14), rng.u8(..4) == 0);
    let (map, mut objectives) = countryside(columns, rows, rng);
    objectives.truncate(rng.usize(1..=2 + usize::from(is_armour)));
    let win = columns * if is_armour { rng.usize(12..24) } else { rng.usize(25..50) } / 10;
    let mut source = format!(
        "id = 'random'\nruleset = 'hundred-yards'\ntitle = 'Random'\nbriefing = 'Random.'\n[map]\nhexes = '''\n{map}'''\n\
         [victory]\nobjectives = {objectives:?}\nwin = {win}\ndraw = {}\n",
        win + 8
    );
    source += match rng.u8(..10) {
        0 if !is_armour => "[light]\nnight = 0\nflares = true\n",
        1 => "[light]\ntwilight = [0, 20]\n",
        _ => "",
    };
    let last = |column| hex(column, rows - 1);
    let (west, east) = (format!("A1-{}", last(1)), format!("{}-{}", hex(columns / 2 + 1, 0), last(columns - 1)));
    let platoons = if is_armour { 0 } else { rng.choice([1, 1, 1, 2, 2, 3]).unwrap() };
    let tanks = if is_armour { rng.usize(3..6) } else { rng.usize(..7).saturating_sub(3) };
    let mortars = |rng: &mut Rng, id| match rng.choice(["", "60 mm", "81 mm"]).unwrap() {
        kind if kind.is_empty() || is_armour => String::new(),
        kind => format!("mortars = [{{ id = '{id}', type = '{kind}' }}]"),
    };
    let [own, theirs] = if rng.bool() { ["US", "German"] } else { ["German", "US"] };

    let (initiative, limit, mortar) = (rng.u8(2..=4), rng.usize(1..=3) + platoons, mortars(rng, "MA"));
    writeln!(
        source,
        "[attacker]\nname = 'Blues'\nedge = 'west'\ninitiative = {initiative}\nloss-limit = {limit}\n{mortar}"
    )
    .unwrap();
    for name in &["A", "B", "C"][..platoons] {
        let carriers = if rng.u8(..5) == 0 { 3 } else { 0 };
        source += &platoon(
            "attacker",
            name,
            &west,
            "",
            &[("Halftrack", carriers), (&format!("{own} squad"), 3), ("Leader", 1)],
        );
    }
    source +=
        &platoon("attacker", "T", &west, "", &[(rng.choice(["Sherman 75", "Sherman 75", "Pz IV"]).unwrap(), tanks)]);
    source += &platoon("attacker", "W", &west, "support = true", &[(&format!("{own} MG"), rng.usize(..=platoons))]);

    writeln!(source, "[defender]\nname = 'Reds'\naxis = true\nedge = 'east'\n{}", mortars(rng, "MD")).unwrap();
    if !is_armour && rng.u8(..4) == 0 {
        let kinds = ["mines", "wire", "foxholes"]
            .map(|kind| format!("{{ type = '{kind}', count = {}, zone = '{east}' }}", rng.u8(1..5)));
        writeln!(source, "works = [{}]", kinds.join(", ")).unwrap();
    }
    let squad = format!("{theirs} squad");
    if is_armour {
        return source
            + &platoon(
                "defender",
                "H",
                &east,
                "hidden = true",
                &[(rng.choice(["Pz IV", "StuG III"]).unwrap(), rng.usize(2..=3))],
            );
    }
    let squads = platoons + rng.usize(..=platoons.min(2));
    source += &platoon("defender", "G", &east, "", &[("Leader", 1), (&squad, squads), ("Dummy", rng.usize(..3))]);
    if rng.u8(..4) == 0 {
        let (edge, arrives) =
            (format!("{}-{}", hex(columns - 1, 0), last(columns - 1)), format!("arrives = {}", rng.u8(8..24)));
        source += &platoon("defender", "R", &edge, &arrives, &[("Leader", 1), (&squad, 2), ("M10", tanks.min(1))]);
    }
    let gun = rng.choice(["PaK 40", "57 mm gun", "StuG III"]).unwrap();
    let weapons = [
        (&*format!("{theirs} MG"), rng.usize(..3)),
        (gun, tanks.min(1)),
        ("Panzerschreck", rng.usize(..=tanks.min(1))),
    ];
    source + &platoon("defender", "H", &east, "support = true\nhidden = true", &weapons)
}

const GOINGS: [&str; 10] = ["woods", "woods", "rough", "solid", "hill", "hill", "hill", "village", "marsh", "ford"];

/// Two armies from one period's list, in two lines each. Half of the battles are small.
fn battle(rng: &mut Rng) -> String {
    let (period, list) = rng.choice(PERIODS).unwrap();
    let troops = Vec::from_iter(list.lines().filter_map(|line| line.strip_prefix("[troops.")?.strip_suffix(']')));
    let (width, depth, count) = if rng.bool() { (36, 26, rng.usize(3..6)) } else { (48, 36, rng.usize(6..10)) };
    let terrain = String::from_iter((0..rng.usize(2..7)).map(|nth| {
        let (going, size) = (rng.choice(GOINGS).unwrap(), rng.i32(2..5));
        let (x, y) = (rng.i32(size..=width - size), rng.i32(9 + size..depth - 4));
        let outline = [[x - size, y], [x, y - size], [x + size, y], [x, y + size]];
        format!("{{ name = 'ground {nth}', going = '{going}', outline = {outline:?} }},")
    }));
    let objectives = String::from_iter((0..rng.usize(1..=2)).map(|nth| {
        let at = [width / 2 + rng.i32(-5..=5), depth / 2 + rng.i32(-4..=2) + nth as i32 * depth / 3];
        format!("{{ name = 'goal {nth}', at = {at:?}, points = {} }},", rng.u8(50..110))
    }));
    let mut source = format!(
        "id = 'random'\nruleset = 'bloody-ground'\ntitle = 'Random'\nbriefing = 'Random.'\nperiod = '{period}'\n\
         table = [{width}, {depth}]\nturns = {}\nterrain = [{terrain}]\nobjectives = [{objectives}]\n",
        depth / 6 + rng.i32(1..=3)
    );
    let front = depth - if count > 5 { rng.i32(7..=12) } else { 4 };
    let sides = [("attacker", [0, 9], [rng.i32(6..=7), 2]), ("defender", [front - 5, depth], [front, front + 4])];
    for (side, [from, to], lines) in sides {
        // An army has a few kinds of troops, and some in plenty.
        let kinds = Vec::from_iter((0..5).map(|_| rng.choice(&troops).unwrap().trim_matches('"')));
        let units = String::from_iter((0..count + rng.usize(..2)).map(|nth| {
            let (kind, at) = (rng.choice(&kinds).unwrap(), [width / 2 + [0, -7, 7, -14, 14][nth % 5], lines[nth / 5]]);
            let keywords = if nth == 0 { ", keywords = ['general']" } else { "" };
            format!("{{ id = '{side:.1}{nth}', troops = '{kind}', at = {at:?}{keywords} }},")
        }));
        let zones = format!("[{{ from = [0, {from}], to = [{width}, {to}] }}]");
        writeln!(source, "[{side}]\nname = '{side}s'\nzones = {zones}\nunits = [{units}]").unwrap();
    }
    source
}
