//! The catalogue of unit types, which a file can add to or correct.

use defilade_protocol::hundred_yards::same_name;

use crate::scenario_file::{Field, Table};

const MOST_TYPES: usize = 500;

/// The values printed on a counter.
#[derive(Clone, Copy, Default)]
pub struct Values {
    pub atv: i8,
    pub range: u8,
    pub av: u8,
    pub aev: u8,
}

/// Stored matches read their counters from here again, so a released line never changes.
const CATALOGUE: [(&str, Values); 7] = [
    ("Sherman 75", Values { atv: 3, range: 21, av: 9, aev: 6 }),
    ("Sherman 76", Values { atv: 4, range: 24, av: 10, aev: 7 }),
    ("M10", Values { atv: 4, range: 24, av: 8, aev: 5 }),
    ("Pz IV", Values { atv: 4, range: 24, av: 9, aev: 6 }),
    ("StuG III", Values { atv: 4, range: 24, av: 9, aev: 6 }),
    ("Panther", Values { atv: 7, range: 30, av: 12, aev: 6 }),
    ("Tiger", Values { atv: 7, range: 30, av: 12, aev: 8 }),
];

/// Each type by name. One that the file got wrong has no values, and nothing more is held against its units.
pub struct Types(Vec<(String, Option<Values>)>);

impl Default for Types {
    fn default() -> Self {
        Self(CATALOGUE.map(|(name, values)| (name.into(), Some(values))).into())
    }
}

impl Types {
    /// A type with a known name starts from that one's values, and any other may name the `type` that it starts from.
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
            let known = self.0.iter().position(|(known, _)| same_name(known, name));
            let base = known.and_then(|at| self.0.remove(at).1);
            let values = field.table("a type").and_then(|mut table| {
                let read = self.read(&mut table, base);
                table.refuse_other_keys();
                Some(read?.1)
            });
            self.0.push((name.into(), values));
        }
    }

    /// Reads a table's `type`, and any values that it gives in place of that type's.
    pub fn read(&self, table: &mut Table<'_>, base: Option<Values>) -> Option<(Option<&str>, Values)> {
        let named = table.get("type").map(|field| self.find(field));
        let base = named.map_or(base, |found| found.map(|(_, values)| values));
        let needs_all = named.is_none() && base.is_none();
        let mut given = |key| if needs_all { table.need(key) } else { table.get(key) };
        let atv = given("atv").map_or(base.map(|base| base.atv), |atv| atv.number(-9..=20));
        let range = given("range").map_or(base.map(|base| base.range), |range| range.number(1..=99));
        let av = given("av").map_or(base.map(|base| base.av), |av| av.number(1..=30));
        let most = av.unwrap_or(30);
        let aev = given("aev").map_or(base.map(|base| base.aev.min(most)), |aev| {
            aev.number_or(1..=most, ", since it cannot exceed `av`")
        });
        let name = named.map_or(Some(None), |found| found.map(|(name, _)| Some(name)))?;
        Some((name, Values { atv: atv?, range: range?, av: av?, aev: aev? }))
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

/// The catalogue as a scenario file would give it.
pub fn catalogue_toml() -> String {
    let line = |(name, Values { atv, range, av, aev })| {
        format!("{name:?} = {{ atv = {atv}, range = {range}, av = {av}, aev = {aev} }}\n")
    };
    format!("[types]\n{}", CATALOGUE.map(line).concat())
}
