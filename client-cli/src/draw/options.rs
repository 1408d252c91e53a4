//! The legal orders, grouped so that hundreds fit on a screen.

use std::collections::BTreeSet;

use defilade_protocol::Choice;
use defilade_protocol::hundred_yards::Hex;

use super::{bloody_ground, hundred_yards};
use crate::terminal::{FAINT, FIRE, STRONG, paint, wrap};

/// The most attacks that the summary lists, to leave room for the map.
const SHOTS_SHOWN: usize = 8;

/// Orders that differ only in a hex.
pub struct Family {
    pub unit: Option<String>,
    /// What to type, with HEX for the hex.
    pub form: String,
    pub hexes: Vec<Hex>,
    pub odds: Option<String>,
    pub(super) text: String,
    /// Whether it is an attack that is worth a line of the summary.
    pub(super) fires: bool,
}

impl Family {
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

pub fn families(options: &[Choice]) -> Vec<Family> {
    let mut families = Vec::<Family>::new();
    for next in
        options.iter().filter_map(|choice| hundred_yards::family(choice).or_else(|| bloody_ground::family(choice)))
    {
        match families.iter_mut().find(|family| family.form == next.form) {
            Some(family) => family.hexes.extend(next.hexes),
            None => families.push(next),
        }
    }
    let stopping: Vec<_> =
        families.iter().filter_map(|family| family.form.strip_suffix(" [stop]").map(String::from)).collect();
    families.retain(|family| !stopping.contains(&family.form));
    families
}

fn line(family: &Family) -> String {
    let lead = format!("  {} ", paint(if family.fires { FIRE } else { STRONG }, format_args!("{:<22}", family.form)));
    match &family.hexes[..] {
        [] => wrap(&lead, &family.text),
        hexes => wrap(&lead, &hexes.iter().map(Hex::to_string).collect::<Vec<_>>().join(" ")),
    }
}

/// Lists every legal order.
pub fn options(options: &[Choice]) -> String {
    let lines: Vec<_> = families(options).iter().map(line).collect();
    if lines.is_empty() { "There is no order to give.".into() } else { lines.join("\n") }
}

/// The first word of an order, spelled out where the short one could be taken for something else.
pub fn verb(family: &Family) -> &str {
    match family.form.split(' ').next().unwrap_or_default() {
        "halt" => "halt & fire",
        "scoot" => "shoot & scoot",
        "place" => "be placed",
        "mortar" => "be called",
        "smoke" => "lay smoke",
        "split" => "split fire",
        verb => verb,
    }
}

/// The verbs open to each unit, with units that are alike together.
pub fn abilities(families: &[Family]) -> Vec<(Vec<&str>, BTreeSet<&str>)> {
    let mut alike = Vec::<(Vec<&str>, BTreeSet<&str>)>::new();
    for own in families.chunk_by(|a, b| a.unit == b.unit) {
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
    let families = families(options);
    let mut shots = families.iter().filter(|family| family.is_plain_shot());
    let mut lines: Vec<_> = shots.by_ref().take(SHOTS_SHOWN).map(line).collect();
    lines.extend(shots.next().map(|_| paint(FAINT, "  There are more attacks. `options UNIT` lists a unit's.")));

    for (units, verbs) in abilities(&families) {
        lines.push(wrap(&format!("  {:<22} ", units.join(" ")), &format!("can {}", Vec::from_iter(verbs).join(", "))));
    }
    let (pairs, rest): (Vec<_>, _) =
        families.iter().filter(|family| family.unit.is_none()).partition(|family| verb(family) == "coordinate");
    // Every pair of platoons is an order, and one shows the way.
    lines.extend(rest.into_iter().chain(pairs.into_iter().take(1)).map(line));
    let to_a_hex = families.iter().find(|family| ["move", "be placed", "retreat", "advance"].contains(&verb(family)));
    if let Some(Family { unit: Some(unit), form, hexes, .. }) = to_a_hex.filter(|_| with_example) {
        let example = form.replace(" [stop]", "").replace("HEX", &hexes[hexes.len() / 2].to_string());
        lines.push(paint(
            FAINT,
            wrap("  ", &format!("For example: `{example}`. `options {unit}` lists all its orders.")),
        ));
    }
    lines.join("\n")
}
