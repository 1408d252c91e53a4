//! Writes quick missions: a new map, a task on it, and two forces with points to spend. Only whole numbers are used, so
//! a seed gives the same file on every machine.

mod country;
mod cover;
mod forces;
mod land;
mod mission;
mod noise;
mod shop;
mod terms;
mod ways;

use std::collections::BTreeMap;

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::RULESET;

use self::forces::Muster;
use self::land::Land;
use self::terms::Terms;
use crate::scenario_file::Generator;
use crate::scenario_file::Luck;

pub const GENERATOR: Generator = Generator { settings: terms::settings, write };

fn write(seed: u32, chosen: &BTreeMap<&str, String>) -> Result<String, String> {
    let luck = &mut Luck::new(seed);
    let terms = &Terms::settle(chosen, luck)?;
    let mut land = Land::new(terms, luck);
    ways::lay(&mut land, terms, luck);
    cover::grow(&mut land, terms, luck);

    let (id, arguments) = (format!("quick-{}-{seed}", terms.size.name), terms.arguments());
    let (heading, victory) = (mission::heading(&land, terms, luck), mission::victory(&land, terms));
    let mut muster = Muster::new(&land, terms);
    let [attacker, defender] = [Side::Attacker, Side::Defender].map(|side| muster.side(side, luck));
    Ok(format!(
        "# defilade-server generate --seed {seed} {arguments}\nid = {id:?}\nruleset = {RULESET:?}\n{heading}\n{land}\n\
         {victory}\n{attacker}\n{defender}"
    ))
}

/// A TOML list of strings, in lines that fit a page.
fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items = Vec::from_iter(items.into_iter().map(|item| format!("{:?}", item.to_string())));
    match &Vec::from_iter(items.chunks(10).map(|line| line.join(", ")))[..] {
        [line] => format!("[{line}]"),
        lines => format!("[\n  {}\n]", lines.join(",\n  ")),
    }
}
