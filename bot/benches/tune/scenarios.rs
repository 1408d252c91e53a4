//! What the regular is tuned on: a few of the built-in scenarios, and many random ones, so that it fits none too well.

use std::fmt::Write;
use std::sync::Arc;

use defilade_bot::simulation::Table;
use defilade_protocol::{PerSide, Side};
use defilade_rules::bloody_ground::PERIODS;
use defilade_rules::scenario_file;
use fastrand::Rng;

use crate::weights::regular;

const RANDOM_SCENARIOS: usize = 36;
/// Each built-in scenario is played as often as so many random ones.
const BUILT_IN_SHARE: usize = 9;

pub struct Game {
    pub ruleset: &'static str,
    pub rounds: u32,
    /// The other built-in scenarios are kept for measuring.
    built_in: &'static [&'static str],
    random: fn(&mut Rng) -> String,
}

pub const GAMES: [Game; 2] = [
    Game {
        ruleset: "hundred-yards",
        rounds: 170,
        built_in: &["first-contact", "mill-road", "chapel-hill"],
        random: mission,
    },
    Game { ruleset: "bloody-ground", rounds: 100, built_in: &["hoar-ridge"], random: battle },
];

impl Game {
    pub fn tables(&self) -> Vec<Table> {
        let sources = scenario_file::GAMES.iter().flat_map(|game| game.built_in);
        let built_in = sources.flat_map(|source| scenario_file::read(source));
        let built_in = built_in.filter(|scenario| self.built_in.contains(&&*scenario.summary().id));
        let built_in = built_in.flat_map(|scenario| std::iter::repeat_n(scenario, BUILT_IN_SHARE));
        let mut rng = Rng::with_seed(1);
        let random = (0..100 * RANDOM_SCENARIOS).flat_map(|_| scenario_file::read(&(self.random)(&mut rng)));
        let lay_out = |scenario: Arc<_>| Table::new(scenario, &[]);
        let random = Vec::from_iter(random.map(lay_out).filter(is_open_to_both).take(RANDOM_SCENARIOS));
        assert_eq!(random.len(), RANDOM_SCENARIOS, "too few random scenarios are sound and balanced");
        built_in.map(lay_out).chain(random).collect()
    }
}

/// One that a side always wins would teach nothing.
fn is_open_to_both(table: &Table) -> bool {
    let winner =
        |seed| table.play(&PerSide::from_fn(|side| regular(table, side, &[], 2 * seed + side as u64)), seed).winner;
    (4..=14).contains(&(0..20).filter(|&seed| winner(seed) == Some(Side::Attacker)).count())
}

fn hex(column: usize, row: usize) -> String {
    format!("{}{}", char::from(b'A' + column as u8), row + 1)
}

/// A platoon with so many of each type. `more` are further keys.
fn platoon(side: &str, name: &str, zone: &str, more: &str, types: &[(&str, usize)]) -> String {
    let types = types.iter().flat_map(|&(kind, count)| std::iter::repeat_n(kind, count));
    let units =
        String::from_iter(types.enumerate().map(|(nth, kind)| format!("{{ id = '{name}{nth}', type = '{kind}' }},")));
    match units.is_empty() {
        true => String::new(),
        false => format!("[[{side}.platoons]]\nname = '{name}'\nzone = ['{zone}']\n{more}\nunits = [{units}]\n"),
    }
}

/// An attack from the west, on a hamlet among woods and hills.
fn mission(rng: &mut Rng) -> String {
    let (columns, rows) = (rng.usize(11..17), rng.usize(8..13));
    let mut ground = vec![vec!["."; columns]; rows];
    for _ in 0..columns * rows / 13 {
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
    let mut houses =
        Vec::from_iter((0..rng.usize(2..8)).map(|_| (columns - rng.usize(2..6), road + rng.usize(..5) - 2)));
    houses.iter().for_each(|&(column, row)| ground[row][column] = rng.choice(["B", "B", "S", "U"]).unwrap());
    houses.truncate(rng.usize(1..=2));
    let objectives = Vec::from_iter(houses.iter().map(|&(column, row)| hex(column, row)));
    let map = String::from_iter(ground.iter().map(|row| row.join(" ") + "\n"));
    let win = columns * rng.usize(25..48) / 10;
    let mut source = format!(
        "id = 'random'\nruleset = 'hundred-yards'\ntitle = 'Random'\nbriefing = 'Random.'\n[map]\nhexes = '''\n{map}'''\n\
         [victory]\nobjectives = {objectives:?}\nwin = {win}\ndraw = {}\n",
        win + 8
    );
    let (west, east) =
        (format!("A1-{}", hex(1, rows - 1)), format!("{}-{}", hex(columns - 7, 0), hex(columns - 1, rows - 1)));
    let (platoons, tanks) = (rng.usize(1..=2), rng.usize(..6).saturating_sub(2));
    let mortars = |rng: &mut Rng, id| {
        if rng.u8(..3) > 0 { format!("mortars = [{{ id = '{id}', type = '81 mm' }}]") } else { String::new() }
    };

    writeln!(
        source,
        "[attacker]\nname = 'Blues'\nedge = 'west'\ninitiative = 3\nloss-limit = {}\n{}",
        rng.u8(3..=6),
        mortars(rng, "MA")
    )
    .unwrap();
    for name in &["A", "B"][..platoons] {
        source += &platoon("attacker", name, &west, "", &[("Leader", 1), ("US squad", 3)]);
    }
    source += &platoon("attacker", "T", &west, "", &[("Sherman 75", tanks)]);
    source += &platoon("attacker", "W", &west, "support = true", &[("US MG", rng.usize(..3))]);

    writeln!(source, "[defender]\nname = 'Reds'\naxis = true\nedge = 'east'\n{}", mortars(rng, "MD")).unwrap();
    let squads = platoons + rng.usize(..=platoons);
    source +=
        &platoon("defender", "G", &east, "", &[("Leader", 1), ("German squad", squads), ("Dummy", rng.usize(..3))]);
    let guns = (rng.choice(["PaK 40", "StuG III", "Panzerschreck"]).unwrap(), tanks.min(1));
    source + &platoon("defender", "H", &east, "support = true\nhidden = true", &[("German MG", rng.usize(..3)), guns])
}

/// Two armies from one period's list, in two lines each.
fn battle(rng: &mut Rng) -> String {
    let (period, list) = rng.choice(PERIODS).unwrap();
    let troops = Vec::from_iter(list.lines().filter_map(|line| line.strip_prefix("[troops.")?.strip_suffix(']')));
    let terrain = String::from_iter((0..rng.usize(2..6)).map(|nth| {
        let (going, x, y, size) =
            (rng.choice(["woods", "woods", "rough", "solid"]).unwrap(), rng.u8(5..44), rng.u8(14..23), rng.u8(2..5));
        let outline = [[x - size, y], [x, y - size], [x + size, y], [x, y + size]];
        format!("{{ name = 'ground {nth}', going = '{going}', outline = {outline:?} }},")
    }));
    let objectives = String::from_iter((0..rng.usize(1..=2)).map(|nth| {
        format!(
            "{{ name = 'goal {nth}', at = [{}, {}], points = {} }},",
            rng.u8(16..33),
            rng.u8(14..29),
            rng.u8(50..100)
        )
    }));
    let mut source = format!(
        "id = 'random'\nruleset = 'bloody-ground'\ntitle = 'Random'\nbriefing = 'Random.'\nperiod = '{period}'\n\
         table = [48, 36]\nturns = {}\nterrain = [{terrain}]\nobjectives = [{objectives}]\n",
        rng.u8(6..=8)
    );
    let count = rng.usize(4..9);
    for (side, zone, lines) in [("attacker", [0, 9], [7, 3]), ("defender", [27, 36], [29, 33])] {
        let units = String::from_iter((0..count).map(|nth| {
            let (kind, at) =
                (rng.choice(&troops).unwrap().trim_matches('"'), [[24, 17, 31, 10, 38][nth % 5], lines[nth / 5]]);
            let keywords = if nth == 0 { ", keywords = ['general']" } else { "" };
            format!("{{ id = '{side:.1}{nth}', troops = '{kind}', at = {at:?}{keywords} }},")
        }));
        let [from, to] = zone;
        writeln!(
            source,
            "[{side}]\nname = '{side}s'\nzones = [{{ from = [0, {from}], to = [48, {to}] }}]\nunits = [{units}]"
        )
        .unwrap();
    }
    source
}
