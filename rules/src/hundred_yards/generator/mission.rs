//! The task of a quick mission: its ground, its par and its briefing.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Hex, Terrain, Trait};

use super::land::Land;
use super::list;
use super::terms::{Terms, is_eastern};
use crate::hundred_yards::map::distance;
use crate::scenario_file::Luck;

/// How far past par a score still draws.
const DRAW: u8 = 10;

/// The beginnings and ends of made-up names of villages.
const WESTERN: [[&str; 8]; 2] = [
    ["Aube", "Belle", "Corne", "Fonte", "Haute", "Mire", "Roche", "Verne"],
    ["court", "val", "mont", "ville", "fosse", "rive", "champ", "lac"],
];
const SLAVIC: [[&str; 8]; 2] = [
    ["Berez", "Dubr", "Kalin", "Lip", "Olkh", "Sosn", "Ternav", "Yasen"],
    ["ovka", "ino", "ovo", "niki", "ichi", "yanka", "ets", "ishche"],
];
const EASTERN: [[&str; 8]; 2] = [
    ["Bala", "Kani", "Lumi", "Mata", "Pali", "Sana", "Tabu", "Wani"],
    ["gan", "kau", "long", "nao", "po", "ran", "tok", "wa"],
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mission {
    TakeGround,
    Clear,
    BreakThrough,
    Engage,
    Meet,
}

impl Mission {
    pub const ALL: [Self; 5] = [Self::TakeGround, Self::Clear, Self::BreakThrough, Self::Engage, Self::Meet];

    pub fn name(self) -> &'static str {
        ["take-ground", "clear", "break-through", "engage", "meet"][self as usize]
    }
}

/// Writes the title and the briefing.
pub fn heading(land: &Land, terms: &Terms, luck: &mut Luck) -> String {
    let nations = [terms.nations.attacker, terms.nations.defender];
    let names = match nations {
        _ if terms.country.is_tropical() || nations.into_iter().any(is_eastern) => EASTERN,
        _ if nations.iter().any(|nation| nation.name == "Russians") => SLAVIC,
        _ => WESTERN,
    };
    let place = names.map(|parts| luck.pick(&parts)).concat();
    let [attacker, defender] = nations.map(|nation| &nation.name);
    let (title, task) = match terms.mission {
        Mission::TakeGround => ("The Attack on", format!("have to take {place} from the {defender}")),
        Mission::Clear => ("Clearing", format!("have to drive the {defender} out of {place}")),
        Mission::BreakThrough => ("The Road through", format!("have to get past the {defender} at {place}")),
        Mission::Engage => ("The Fight for", format!("have to maul the {defender} who hold {place}")),
        Mission::Meet => ("The Race for", format!("and the {defender} both want {place}, and neither is there yet")),
    };
    let (year, crossing, way_in) = (terms.year, land.crossing, land.way_in);
    format!(
        "title = \"{title} {place}\"\nbriefing = \"\"\"\n{year}. The {attacker} {task}.\n\
         Its roads meet in {crossing}. From the west, the way with most cover begins at {way_in}.\n\n\
         Each side has the force that is listed with no price, and buys the rest in secret.\n\"\"\"\n"
    )
}

/// The houses that have to be held: those near the crossing, and not side by side.
pub fn strongpoints(land: &Land) -> Vec<Hex> {
    let mut chosen = Vec::new();
    for hex in land.ranked(|hex| land.is_building(hex).then(|| distance(hex, land.crossing).into())) {
        if chosen.len() < 2 && chosen.iter().all(|&other| distance(hex, other) > 1) {
            chosen.push(hex);
        }
    }
    chosen
}

/// Writes `[victory]`.
pub fn victory(land: &Land, terms: &Terms) -> String {
    let (kind, par) = (terms.mission.name(), terms.size.par[terms.mission as usize]);
    let ground = match terms.mission {
        Mission::TakeGround => format!("objectives = {}\n", list(strongpoints(land))),
        Mission::Clear => {
            let reach = if land.last.row > 8 { 2 } else { 1 };
            format!("area = {}\n", list(land.hexes().filter(|&hex| distance(hex, land.crossing) <= reach)))
        }
        Mission::BreakThrough => {
            let is_near = |hex: Hex| hex.column == land.last.column && distance(hex, land.way_out) <= 1;
            let exits = land.hexes().filter(|&hex| is_near(hex) && !land.is(hex, &[Terrain::River]));
            let force = terms.strength(Side::Attacker);
            format!("exits = {}\nsteps = {}\n", list(exits), force.platoons * force.squads * 2 / 3 + force.tanks)
        }
        Mission::Engage => String::new(),
        Mission::Meet => {
            // They lie north and south of each other, in cover if there is any near the middle of the map.
            let (reach, mut objectives) = (2 + land.last.row / 12, Vec::<Hex>::new());
            for row in [land.crossing.row, land.crossing.row.saturating_sub(reach), land.crossing.row + reach] {
                let spot = Hex { row: row.min(land.last.row), ..land.crossing };
                let suits = |hex: Hex| {
                    let is_free = objectives.iter().all(|&other| distance(hex, other) > 1);
                    let bare = 3 * u32::from(!land.is_cover(hex)) + u32::from(!land.is_building(hex));
                    let off = u32::from(distance(hex, spot)) + 2 * u32::from(hex.column.abs_diff(spot.column));
                    (is_free && !land.is(hex, &[Terrain::River, Terrain::Marsh])).then_some(bare + off)
                };
                objectives.extend(land.ranked(suits).first());
            }
            return format!("[victory]\nkind = {kind:?}\nobjectives = {}\nminutes = {par}\n", list(objectives));
        }
    };
    format!("[victory]\nkind = {kind:?}\n{ground}win = {par}\ndraw = {}\n", par + DRAW)
}

/// How many steps down a side may be, if the mission limits that.
pub fn loss_limit(terms: &Terms, side: Side) -> Option<u8> {
    let platoons = terms.strength(Side::Attacker).platoons;
    match (side, terms.mission) {
        (_, Mission::Meet) => None,
        // Those whose losses count for little may take more of them.
        (Side::Attacker, _) => {
            Some((platoons + 1) * if terms.nations[side].traits.contains(&Trait::Expendable) { 3 } else { 1 })
        }
        (Side::Defender, mission) => (mission == Mission::Engage).then_some(1 + platoons / 5),
    }
}
