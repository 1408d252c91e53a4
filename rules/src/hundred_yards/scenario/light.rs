//! Reads `[light]` from a scenario file.

use defilade_protocol::hundred_yards::{Darkness, Light, Spell};

use crate::scenario_file::Field;

const LAST_MINUTE: u32 = 999;

pub fn read(field: Field<'_>) -> Option<Light> {
    let mut table = field.table("[light]")?;
    let given = [("night", Darkness::Night), ("twilight", Darkness::Twilight)].map(|(key, it)| (table.get(key), it));
    let flares = table.flag("flares").unwrap_or(false);
    table.refuse_other_keys();
    if given.iter().all(|(field, _)| field.is_none()) {
        return field.fault("[light] needs `night` or `twilight`. For daylight, remove it");
    }
    let mut spells = Vec::from_iter(given.into_iter().filter_map(|(field, darkness)| read_spell(field?, darkness)));
    spells.sort_by_key(|spell| spell.from);
    match spells[..] {
        [first, second] if second.from < first.until => {
            field.fault(format!("minute {} is both night and twilight. End one where the other begins", second.from))
        }
        _ => Some(Light { spells, flares, text: String::new() }),
    }
}

fn read_spell(field: Field<'_>, darkness: Darkness) -> Option<Spell> {
    let minutes = field.items().iter().map(|minute| minute.number(0..=LAST_MINUTE)).collect::<Option<Vec<_>>>()?;
    match minutes[..] {
        [from] => Some(Spell { darkness, from, until: u32::MAX }),
        [from, until] if from < until => Some(Spell { darkness, from, until }),
        _ => field.expected("the minute at which it begins, and perhaps a later one at which it ends, such as [0, 30]"),
    }
}

pub fn describe(Light { spells, flares, .. }: &Light) -> String {
    let spell = |&Spell { darkness, from, until }: &Spell| match (from, until) {
        (0, u32::MAX) => format!("{} throughout", darkness.name()),
        (0, _) => format!("{} until minute {until}", darkness.name()),
        (_, u32::MAX) => format!("{} from minute {from}", darkness.name()),
        _ => format!("{} from minute {from} to {until}", darkness.name()),
    };
    let flares = if *flares { " Either side may ask for flares." } else { "" };
    format!("It is {}.{flares}", Vec::from_iter(spells.iter().map(spell)).join(", and "))
}
