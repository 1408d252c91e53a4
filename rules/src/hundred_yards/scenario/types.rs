//! Reads a counter's values. A file can add types to the catalogue, or correct them.

use defilade_protocol::hundred_yards::{Armour, Kind, Weapon, same_name};

use super::catalogue::{CATALOGUE, Values};
use crate::scenario_file::{Field, Table};

const MOST_TYPES: usize = 500;

/// Each type by name. One that the file got wrong has no values, and nothing more is held against its units.
pub struct Types(Vec<(String, Option<Values>)>);

impl Default for Types {
    fn default() -> Self {
        Self(CATALOGUE.map(|(name, values)| (name.into(), Some(values))).into())
    }
}

impl Types {
    /// Reads `[types]`. A type with a known name starts from that one's values, and any other may name a `type`.
    pub fn extend_from(&mut self, field: Field<'_>) {
        let Some(own) = field.table("[types]").map(|table| table.entries()) else { return };
        if own.len() > MOST_TYPES {
            field.fault::<()>(format!("a file has at most {MOST_TYPES} types"));
            return;
        }
        for (name, field) in own {
            if !(1..=40).contains(&name.chars().count()) || name.contains(char::is_control) {
                field.fault::<()>("a type's name is one line of 1 to 40 characters");
                continue;
            }
            let base = self.values_of(name);
            let values = field.table("a type").and_then(|mut table| {
                let read = self.read(&mut table, base);
                table.refuse_other_keys();
                Some(read?.1)
            });
            self.define(name, values);
        }
    }

    pub fn define(&mut self, name: &str, values: Option<Values>) {
        self.0.retain(|(known, _)| !same_name(known, name));
        self.0.push((name.into(), values));
    }

    /// Reads a table's `type`, and any values that it gives in place of that type's.
    pub fn read(&self, table: &mut Table<'_>, base: Option<Values>) -> Option<(Option<&str>, Values)> {
        let named = table.get("type").map(|field| self.find(field));
        let values = read_values(table, named.map_or(base, |found| found.map(|(_, values)| values)), named.is_some());
        let name = named.map_or(Some(None), |found| found.map(|(name, _)| Some(name)))?;
        Some((name, values?))
    }

    pub fn values_of(&self, wanted: &str) -> Option<Values> {
        self.0.iter().find(|(name, _)| same_name(name, wanted))?.1
    }

    fn find(&self, field: Field<'_>) -> Option<(&str, Values)> {
        let wanted = field.text()?;
        match self.0.iter().find(|(name, _)| same_name(name, wanted)) {
            Some((name, values)) => Some((name, (*values)?)),
            None => {
                let mend = field.reader.suggestion(wanted, self.names());
                field.fault(format!("there is no type {wanted:?} in the catalogue or above in [types]. {mend}"))
            }
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.iter().map(|(name, _)| name.as_str())
    }
}

/// Reads a counter's values, by default a tank's. If its type was faulty, no value is reported missing.
fn read_values(table: &mut Table<'_>, base: Option<Values>, has_type: bool) -> Option<Values> {
    let excused = has_type && base.is_none();
    let kind = match (table.get("kind"), base) {
        (Some(field), _) => field.one_of("kind of unit", &Kind::ALL.map(|kind| (kind.name(), kind))),
        (None, Some(base)) => Some(base.kind),
        (None, None) => match table.get("cohesion").filter(|_| !excused) {
            Some(field) => field.fault("only foot have `cohesion`, so say what this is with `type` or `kind`"),
            None => Some(Kind::Tank),
        },
    };
    let base = base.unwrap_or(Values::bare(kind.unwrap_or(Kind::Tank)));
    let small_arms = read_weapon(table, ["sav", "sav-range"], base.small_arms, excused);
    let anti_tank = read_weapon(table, ["atv", "range"], base.anti_tank, excused);
    let assault = table.get("assault").map_or(Some(base.assault), |assault| assault.number(0..=20));
    let (dummy, tank_hunter) = (table.flag("dummy").unwrap_or(base.dummy), table.flag("tank-hunter"));

    let knee_mortar = table.get("knee-mortar").and_then(|field| match field.boolean()? {
        true if kind.is_some_and(|kind| kind != Kind::Squad) && !excused => {
            field.fault("only a squad has a `knee-mortar`")
        }
        has_one => Some(has_one),
    });
    // Gives a value that this kind of unit has to have, and refuses one that it cannot.
    let mut printed = |key, has: bool, usual: Option<u8>, most: u8, more| match (table.get(key), kind) {
        (Some(field), Some(kind)) if !has && !excused => {
            field.fault(format!("a {} has no `{key}`. Remove it", kind.name()))
        }
        (Some(field), _) => field.number_or(1..=most, more).map(Some),
        (None, Some(_)) if has && usual.is_none() && !excused => table.need(key).map(|_| None),
        (None, _) => Some(usual.filter(|_| has).map(|usual| usual.min(most))),
    };
    let is_vehicle = kind.is_some_and(Kind::is_vehicle);
    let armoured = is_vehicle || matches!(kind, Some(Kind::Gun | Kind::Bunker));
    let cohesion = printed("cohesion", !is_vehicle, base.cohesion, 10, "");
    let av = printed("av", armoured, base.armour.map(|armour| armour.av), 30, "");
    let all_round = av.flatten().filter(|_| kind != Some(Kind::Tank));
    let usual = all_round.or(base.armour.map(|armour| armour.aev));
    let aev = printed("aev", armoured, usual, av.flatten().unwrap_or(30), ", since it cannot exceed `av`");
    // A faulty value has been noted. Any will do in its place, so that the unit can still be checked for its kind.
    let (av, aev) = (av.unwrap_or(Some(30)), aev.unwrap_or(Some(1)));
    Some(Values {
        kind: kind.filter(|_| !excused)?,
        dummy,
        small_arms: small_arms.flatten().filter(|_| !dummy),
        anti_tank: anti_tank.flatten().filter(|_| !dummy),
        assault: assault.unwrap_or_default(),
        cohesion: cohesion.unwrap_or(Some(1)),
        armour: av.zip(aev).map(|(av, aev)| Armour { av, aev }),
        tank_hunter: tank_hunter.unwrap_or(base.tank_hunter),
        knee_mortar: knee_mortar.unwrap_or(base.knee_mortar) && kind == Some(Kind::Squad) && !dummy,
    })
}

/// Reads a weapon. A weapon that the type lacks needs both its value and its range.
fn read_weapon(
    table: &mut Table<'_>,
    [value_key, range_key]: [&'static str; 2],
    base: Option<Weapon>,
    excused: bool,
) -> Option<Option<Weapon>> {
    let (value, range) = (table.get(value_key), table.get(range_key));
    let Some(given) = value.or(range) else { return Some(base) };
    if base.is_none() && !excused && (value.is_none() || range.is_none()) {
        return given.fault(format!("`{value_key}` and `{range_key}` go together. Give both"));
    }
    let value = value.map_or(base.map(|base| base.value), |value| value.number(-9..=20));
    let range = range.map_or(base.map(|base| base.range), |range| range.number(1..=99));
    Some(Some(Weapon { value: value?, range: range? }))
}

/// The catalogue as a scenario file would give it.
pub fn catalogue_toml() -> String {
    format!("[types]\n{}", CATALOGUE.map(|(name, values)| format!("{name:?} = {values}\n")).concat())
}
