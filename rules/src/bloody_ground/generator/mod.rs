//! Writes pitched battles: a new table, a kind of deployment, objectives, and two armies with points to spend. Only
//! whole numbers are used, so a seed gives the same file on every machine.

mod deployment;
mod table;
mod terms;

use std::collections::BTreeMap;

use defilade_protocol::Side;
use defilade_protocol::bloody_ground::{Point, RULESET};

use self::terms::Terms;
use crate::scenario_file::{Generator, Luck};

pub const GENERATOR: Generator = Generator { settings: terms::settings, write };

const FIELDS: [[&str; 8]; 2] = [
    ["Red", "Long", "Crow", "Cold", "Stony", "Broad", "Thorn", "Wolf"],
    ["Field", "Heath", "Wells", "Cross", "Moor", "Acre", "Vale", "Stones"],
];

fn write(seed: u32, chosen: &BTreeMap<&str, String>) -> Result<String, String> {
    let luck = &mut Luck::new(seed);
    let terms @ Terms { size, period, points, .. } = &Terms::settle(chosen, luck)?;
    let [first, second] = FIELDS.map(|words| luck.pick(&words));
    let briefing = format!(
        "A pitched battle of {points} points a side. Each buys its army in secret, or brings one.\n\n{} Up to a third \
         of an army may wait in reserve, or march round either flank.",
        terms.deployment.briefing
    );
    let [attacker, defender] = Side::BOTH.map(|side| deployment::army(terms, side));
    Ok(format!(
        "# defilade-server generate --ruleset {RULESET} --seed {seed} {}\nid = \"pitched-{}-{seed}\"\nruleset = {RULESET:?}\n\
         title = \"{first} {second}\"\nbriefing = {briefing:?}\nperiod = {period:?}\ntable = [{}, {}]\nturns = {}\n\n{}\n\
         {attacker}\n{defender}",
        terms.arguments(),
        size.name,
        size.width,
        size.depth,
        size.turns,
        table::lay(terms, luck),
    ))
}

/// As a file has it.
fn written(Point { x, y }: Point) -> String {
    format!("[{x}, {y}]")
}
