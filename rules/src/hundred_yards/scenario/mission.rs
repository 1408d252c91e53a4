//! Reads `[victory]`: the kind of mission, its ground, and what counts toward the score.

use std::collections::{BTreeMap, BTreeSet};

use defilade_protocol::hundred_yards::{
    Bounty, Counter, Edge, Force, Hex, Kind, MissionKind, ObjectiveGroup, Prize, Terrain, Victory, WorkKind, same_name,
};
use defilade_protocol::{PerSide, Side};

use super::playable::{in_time, starts};
use super::price_list;
use crate::hundred_yards::map::{Map, neighbours};
use crate::scenario_file::{Field, Table};

/// Of objectives, of an area, and of those that are worth points.
const MOST_HEXES: usize = 255;
/// What an objective of a meeting is worth, unless `points` says otherwise.
const MEETING_POINTS: u8 = 5;

const KINDS: [(&str, Option<MissionKind>); 5] = [
    ("take-ground", None),
    ("clear", Some(MissionKind::Clear)),
    ("break-through", Some(MissionKind::BreakThrough)),
    ("engage", Some(MissionKind::Engage)),
    ("meet", Some(MissionKind::Meet)),
];

/// A mission, with the fields that later faults point at.
pub(super) struct Mission<'a> {
    pub victory: Victory,
    /// The one that names its ground.
    pub ground: Field<'a>,
    bounties: Option<Field<'a>>,
}

impl<'a> Mission<'a> {
    /// What is faulty is noted, and gets a value that lets the checks go on.
    pub fn read(field: Field<'a>, map: &Map) -> Option<Self> {
        let table = &mut field.table("[victory]")?;
        let kind = table.get("kind").map_or(Some(None), |kind| kind.one_of("kind of mission", &KINDS))?;
        let prizes = table.get("points").map_or_else(Vec::new, |points| read_prizes(points, map));
        let (bounties, (win, draw)) = (table.get("bounties"), read_limits(table, kind));
        let (objectives, groups, area, text) = Default::default();
        let mut victory =
            Victory { kind, objectives, groups, area, needed: 1, prizes, bounties: Vec::new(), win, draw, text };
        let ground = match kind {
            Some(MissionKind::Clear) => read_area(table, map, &mut victory),
            Some(MissionKind::BreakThrough) => read_exits(table, map, &mut victory),
            Some(MissionKind::Engage) => Some(field),
            _ => read_objectives(table, map, &mut victory),
        };
        table.refuse_other_keys();
        Some(Self { victory, ground: ground?, bounties })
    }

    /// Reads the bounties, and checks the mission against the forces.
    pub fn check(&mut self, forces: &PerSide<Force>, map: &Map) {
        let listed = self.bounties.and_then(|field| field.table("bounties")).map(|table| table.entries());
        self.victory.bounties =
            listed.into_iter().flatten().take(MOST_HEXES).filter_map(|it| read_bounty(it, forces)).collect();
        let (victory, defender) = (&self.victory, &forces.defender);
        let Victory { kind, area, objectives, needed, .. } = victory;
        let steps = price_list::steps_within_reach(&forces.attacker, in_time(&forces.attacker, victory));
        // With the force of this number, or with all that he could buy.
        let is_defended = |force: Option<usize>| {
            let is_his =
                |unit: &Counter| force.is_none() || [None, force].contains(&price_list::lot_of(defender, unit.id));
            let there = defender
                .platoons
                .iter()
                .filter(|it| it.arrives.is_none() && !it.airborne && it.units.iter().any(is_his));
            let counts = |hex| area.binary_search(&hex).is_ok() || objectives.iter().any(|&seen| map.sees(hex, seen));
            BTreeSet::from_iter(there.flat_map(starts)).into_iter().any(counts)
        };
        let forces_to_get =
            defender.price_list.iter().filter(|list| list.of_forces).flat_map(|list| 0..list.items.len());
        let most_to_lose =
            in_time(defender, victory).flat_map(|it| &it.units).map(|unit| u32::from(unit.steps())).sum::<u32>();
        let fault = match (kind, forces.defender.loss_limit) {
            (Some(MissionKind::BreakThrough), _) if steps < (*needed).into() => {
                format!("{needed} steps have to leave, and the attacker has {steps} in time. Lower `steps`")
            }
            (Some(MissionKind::Engage), None) => "to be engaged, the defender needs a `loss-limit`".into(),
            (Some(MissionKind::Engage), Some(limit)) if most_to_lose <= limit.into() => {
                format!(
                    "the defender has {most_to_lose} steps, and so cannot be more than {limit} down. Lower his `loss-limit`"
                )
            }
            (Some(MissionKind::Clear), _) if !forces_to_get.map(Some).chain([None]).all(is_defended) => {
                "a defender may be unable to start in this area, so that it is clear already. Move it, or his zone"
                    .into()
            }
            _ => return,
        };
        self.ground.fault::<()>(fault);
    }
}

fn read_limits(table: &mut Table<'_>, kind: Option<MissionKind>) -> (i32, i32) {
    if kind == Some(MissionKind::Meet) {
        let minutes = table.need("minutes").and_then(|minutes| minutes.number(2..=999)).unwrap_or(999);
        return (minutes - 1, minutes);
    }
    let win = table.need("win").and_then(|win| win.number(1..=999));
    let draw = table
        .get("draw")
        .map_or(win, |draw| draw.number_or(win.unwrap_or(1)..=999, ", since it cannot be below `win`"));
    (win.unwrap_or(999), draw.unwrap_or(999))
}

fn read_objectives<'a>(table: &mut Table<'a>, map: &Map, victory: &mut Victory) -> Option<Field<'a>> {
    let is_a_meeting = victory.kind == Some(MissionKind::Meet);
    let (listed, needed) = (table.need("objectives"), if is_a_meeting { None } else { table.get("needed") });
    let (grouped, lone): (Vec<_>, Vec<_>) = listed?.items().into_iter().partition(Field::is_table);
    let lone = Vec::from_iter(lone.into_iter().map(|hex| map.read_hex(hex)));
    let mut hexes = BTreeSet::from_iter(lone.iter().flatten().copied());
    let written = hexes.len() + lone.iter().filter(|hex| hex.is_none()).count() + grouped.len();
    let Ok(all @ 1..) = u8::try_from(written) else { return listed?.fault("list 1 to 255 objectives") };
    let mut scored = Vec::from_iter(hexes.iter().copied());
    for (field, group) in grouped.into_iter().filter_map(|field| Some((field, read_group(field, map)?))) {
        if let Some(hex) = group.hexes.iter().find(|&&hex| !hexes.insert(hex)) {
            return field.fault(format!("{hex} is in two objectives. Keep it in one"));
        }
        if hexes.len() > MOST_HEXES {
            return field.fault(format!("objectives have at most {MOST_HEXES} hexes in all"));
        }
        scored.push(group.hexes[0]);
        // A meeting scores each objective by its first hex, which for a bridge is the span itself.
        victory.groups.push(ObjectiveGroup { all: group.all && !is_a_meeting, ..group });
    }
    scored.retain(|&hex| is_a_meeting && victory.prizes.iter().all(|prize| prize.hex != hex));
    victory.prizes.extend(scored.into_iter().map(|hex| Prize { hex, points: PerSide::from_fn(|_| MEETING_POINTS) }));
    victory.needed = needed.map_or(Some(all), |needed| needed.number(1..=all)).unwrap_or(1);
    victory.objectives = hexes.into_iter().collect();
    listed
}

fn read_group(field: Field<'_>, map: &Map) -> Option<ObjectiveGroup> {
    let mut table = field.table("an objective")?;
    let keys = (table.get("any"), table.get("bridge"));
    table.refuse_other_keys();
    match keys {
        (Some(hexes), None) => Some(ObjectiveGroup { hexes: read_hexes(hexes, map)?, all: false }),
        (None, Some(named)) => {
            let is_a_bridge = |hex| map.ground(hex).kind.terrain == Terrain::Bridge;
            let bridge = map.read_hex(named)?;
            let ends = neighbours(bridge).filter(|&end| map.is_by_road(bridge, end) && !is_a_bridge(end));
            match is_a_bridge(bridge) {
                true => Some(ObjectiveGroup { hexes: [bridge].into_iter().chain(ends).collect(), all: true }),
                false => named.fault(format!("there is no bridge in {bridge}")),
            }
        }
        _ => field.fault("an objective is a hex, `{ any = [...] }` or `{ bridge = \"...\" }`"),
    }
}

/// Hexes and rectangles, in order.
fn read_hexes(field: Field<'_>, map: &Map) -> Option<Vec<Hex>> {
    let areas = field.items().into_iter().map(|area| map.read_area(area)).collect::<Option<Vec<_>>>()?;
    match Vec::from_iter(areas.into_iter().flatten().take(MOST_HEXES + 1)) {
        hexes if (1..=MOST_HEXES).contains(&hexes.len()) => Some(BTreeSet::from_iter(hexes).into_iter().collect()),
        _ => field.expected(format!("1 to {MOST_HEXES} hexes")),
    }
}

fn read_area<'a>(table: &mut Table<'a>, map: &Map, victory: &mut Victory) -> Option<Field<'a>> {
    let fields = [table.get("area"), table.get("in-sight-of")];
    if fields.iter().all(Option::is_none) {
        table.reader.fault(table.line, "a mission to clear needs an `area`, or hexes that it is `in-sight-of`");
    }
    let [area, seen] = fields.map(|field| field.map_or(Some(Vec::new()), |field| read_hexes(field, map)));
    (victory.area, victory.objectives) = (area?, seen?);
    fields[0].or(fields[1])
}

fn read_exits<'a>(table: &mut Table<'a>, map: &Map, victory: &mut Victory) -> Option<Field<'a>> {
    let (exits, steps) = (table.need("exits"), table.need("steps"));
    victory.needed = steps.and_then(|steps| steps.number(1..=u8::MAX)).unwrap_or(1);
    victory.objectives = read_hexes(exits?, map)?;
    match victory.objectives.iter().find(|&&hex| !Edge::ALL.into_iter().any(|edge| map.is_on(edge, hex))) {
        Some(hex) => exits?.fault(format!("{hex} is not on the edge of the map, so no one can leave by it")),
        None => exits,
    }
}

fn read_bounty((name, field): (&str, Field<'_>), forces: &PerSide<Force>) -> Option<Bounty> {
    let points = field.number(1..=99)?;
    let units = || Side::BOTH.into_iter().flat_map(|side| &forces[side].platoons).flat_map(|platoon| &platoon.units);
    let work = WorkKind::ALL.into_iter().find(|kind| same_name(kind.name(), name));
    match (units().find(|unit| same_name(unit.id.as_str(), name)), work) {
        (Some(unit), _) if matches!(unit.kind, Kind::Squad | Kind::Leader) || unit.dummy => {
            let why = "a bounty is on a unit that is lost whole and for good";
            field.fault(format!("{} is a squad, a leader or a dummy, and {why}", unit.id))
        }
        (Some(unit), _) => Some(Bounty { unit: Some(unit.id), work: None, points }),
        (_, Some(WorkKind::Mines)) => field.fault("mines cannot be taken. Remove their bounty"),
        (_, Some(_)) => Some(Bounty { unit: None, work, points }),
        _ => {
            let known = units().map(|unit| unit.id.as_str()).collect::<Vec<_>>();
            let mend = field
                .reader
                .suggestion(name, ["wire", "roadblock", "foxholes"].into_iter().chain(known.iter().copied()));
            field.fault(format!("there is no unit or kind of work {name:.20?}. {mend}"))
        }
    }
}

/// Reads `points`. Each key is a hex, worth one number to both sides or a number to each.
fn read_prizes(field: Field<'_>, map: &Map) -> Vec<Prize> {
    let listed = field.table("points").map(|table| table.entries()).unwrap_or_default();
    let mut prizes = BTreeMap::new();
    for (name, field) in listed {
        let points = if field.is_table() {
            field.table("a hex's points").and_then(|mut table| {
                let points =
                    PerSide::from_fn(|side| table.get(side.as_str()).map_or(Some(0), |points| points.number(0..=99)));
                table.refuse_other_keys();
                Some(PerSide { attacker: points.attacker?, defender: points.defender? })
            })
        } else {
            field.number(0..=99).map(|points| PerSide::from_fn(|_| points))
        };
        if let (Some(hex), Some(points)) = (map.on_the_map(field, name), points)
            && prizes.insert(hex, points).is_some()
        {
            field.fault::<()>(format!("{hex} is given points twice. Keep one"));
        }
    }
    if prizes.len() > MOST_HEXES {
        field.fault::<()>(format!("at most {MOST_HEXES} hexes can be worth points"));
    }
    prizes.into_iter().map(|(hex, points)| Prize { hex, points }).collect()
}
