//! The legal orders, grouped so that hundreds fit on a screen.

use std::collections::BTreeSet;

use defilade_protocol::Choice;
use defilade_protocol::hundred_yards::Hex;

use super::{bloody_ground, hundred_yards};
use crate::terminal::{FAINT, FIRE, STRONG, paint, wrap};

/// The most attacks that the summary lists, to leave room for the map.
const SHOTS_SHOWN: usize = 8;

/// Orders that differ only in a hex.
pub struct OrderGroup {
    pub unit: Option<String>,
    /// What to type, with HEX for the hex.
    pub form: String,
    pub hexes: Vec<Hex>,
    pub odds: Option<String>,
    pub(super) text: String,
    /// Whether it is an attack that is worth a line of the summary.
    pub(super) fires: bool,
}

impl OrderGroup {
    /// The orders that the options leave out: placing a unit that has a place.
    pub fn placing(unit: String, zone: Vec<Hex>) -> Self {
        let form = format!("place {unit}{}", if zone.is_empty() { "" } else { " HEX" });
        Self { unit: Some(unit), form, hexes: zone, odds: None, text: String::new(), fires: false }
    }

    /// Whether this is an attack with no hex to choose, other than shoot & scoot or split fire.
    pub fn is_plain_shot(&self) -> bool {
        self.fires && self.hexes.is_empty() && !["shoot & scoot", "split fire"].contains(&verb(self))
    }
}

pub fn groups(options: &[Choice]) -> Vec<OrderGroup> {
    let mut groups = Vec::<OrderGroup>::new();
    for next in
        options.iter().filter_map(|choice| hundred_yards::group(choice).or_else(|| bloody_ground::group(choice)))
    {
        match groups.iter_mut().find(|group| group.form == next.form) {
            Some(group) => group.hexes.extend(next.hexes),
            None => groups.push(next),
        }
    }
    let stopping: Vec<_> =
        groups.iter().filter_map(|group| group.form.strip_suffix(" [stop]").map(String::from)).collect();
    groups.retain(|group| !stopping.contains(&group.form));
    groups
}

fn line(group: &OrderGroup) -> String {
    let lead = format!("  {} ", paint(if group.fires { FIRE } else { STRONG }, format_args!("{:<22}", group.form)));
    match &group.hexes[..] {
        [] => wrap(&lead, &group.text),
        hexes => wrap(&lead, &hexes.iter().map(Hex::to_string).collect::<Vec<_>>().join(" ")),
    }
}

/// Lists every legal order.
pub fn options(options: &[Choice]) -> String {
    let lines: Vec<_> = groups(options).iter().map(line).collect();
    if lines.is_empty() { "There is no order to give.".into() } else { lines.join("\n") }
}

/// The first word of an order, spelled out where the short one could be taken for something else.
pub fn verb(group: &OrderGroup) -> &str {
    match group.form.split(' ').next().unwrap_or_default() {
        "halt" => "halt & fire",
        "scoot" => "shoot & scoot",
        "place" => "be placed",
        "face" => "be turned",
        "mortar" => "be called",
        "smoke" => "lay smoke",
        "split" => "split fire",
        verb => verb,
    }
}

/// The verbs open to each unit, with units that are alike together.
pub fn abilities(groups: &[OrderGroup]) -> Vec<(Vec<&str>, BTreeSet<&str>)> {
    let mut alike = Vec::<(Vec<&str>, BTreeSet<&str>)>::new();
    for own in groups.chunk_by(|a, b| a.unit == b.unit) {
        let Some(unit) = &own[0].unit else { continue };
        let verbs = own.iter().map(verb).collect();
        match alike.iter_mut().find(|(_, theirs)| *theirs == verbs) {
            Some((units, _)) => units.push(unit),
            None => alike.push((vec![unit], verbs)),
        }
    }
    alike
}

/// The plainest shot of each unit at each target with its sum, the verbs open to each unit, and how to hand over.
pub fn summary(options: &[Choice], with_example: bool) -> String {
    let groups = groups(options);
    let mut shots = groups.iter().filter(|group| group.is_plain_shot());
    let mut lines: Vec<_> = shots.by_ref().take(SHOTS_SHOWN).map(line).collect();
    lines.extend(shots.next().map(|_| paint(FAINT, "  There are more attacks. `options UNIT` lists a unit's.")));

    for (units, verbs) in abilities(&groups) {
        lines.push(wrap(&format!("  {:<22} ", units.join(" ")), &format!("can {}", Vec::from_iter(verbs).join(", "))));
    }
    let is_in_the_shop = |group: &OrderGroup| ["buy", "sell"].contains(&verb(group));
    let (pairs, rest): (Vec<_>, _) = groups
        .iter()
        .filter(|group| group.unit.is_none() && !is_in_the_shop(group))
        .partition(|group| verb(group) == "coordinate");
    // Every pair of platoons is an order, and one shows the way.
    lines.extend(rest.into_iter().chain(pairs.into_iter().take(1)).map(line));
    let to_a_hex = groups.iter().find(|group| ["move", "be placed", "retreat", "advance"].contains(&verb(group)));
    if let Some(OrderGroup { unit: Some(unit), form, hexes, .. }) = to_a_hex.filter(|_| with_example) {
        let example = form.replace(" [stop]", "").replace("HEX", &hexes[hexes.len() / 2].to_string());
        lines.push(paint(
            FAINT,
            wrap("  ", &format!("For example: `{example}`. `options {unit}` lists all its orders.")),
        ));
    }
    lines.join("\n")
}
