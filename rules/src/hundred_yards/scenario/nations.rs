//! Reads the nations' data files. A nation's types join the catalogue only in a scenario that names it.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use defilade_protocol::hundred_yards::Trait;

use super::catalogue::Values;
use super::types::Types;
use crate::scenario_file::{Field, Table, read_with};

const FILES: [&str; 5] = [
    include_str!("../nations/americans.toml"),
    include_str!("../nations/british.toml"),
    include_str!("../nations/germans.toml"),
    include_str!("../nations/japanese.toml"),
    include_str!("../nations/russians.toml"),
];

pub static NATIONS: LazyLock<[Nation; FILES.len()]> =
    LazyLock::new(|| FILES.map(|file| read_with(file, Nation::read).expect("the nations' files pass their checks")));

pub struct Nation {
    /// A plural.
    pub name: String,
    pub axis: bool,
    pub traits: Vec<Trait>,
    /// The first of each kind in a year is its usual one.
    pub catalogue: Vec<Equipment>,
}

/// One unit type of a nation.
pub struct Equipment {
    pub name: String,
    pub values: Values,
    pub years: RangeInclusive<u16>,
    /// In a quick mission.
    pub price: u16,
}

impl Nation {
    fn read(file: &mut Table<'_>) -> Option<Self> {
        let (name, axis) = (file.need("name")?.text()?.into(), file.flag("axis").unwrap_or(false));
        let (traits, types) = (file.get("traits").map(read_traits).unwrap_or_default(), Types::default());
        let equipment = |(name, field): (&str, Field<'_>)| {
            let mut table = field.table("a type")?;
            let (_, values) = types.read(&mut table, types.values_of(name))?;
            let [from, until] = [("from", 1941), ("until", 1945)]
                .map(|(key, usual)| table.get(key).map_or(Some(usual), |year| year.number(1941..=1945)));
            let price = table.need("price")?.number(1..=99)?;
            table.refuse_other_keys();
            Some(Equipment { name: name.into(), values, years: from?..=until?, price })
        };
        let catalogue = file.need("types")?.table("[types]")?.entries().into_iter().filter_map(equipment).collect();
        file.refuse_other_keys();
        Some(Self { name, axis, traits, catalogue })
    }

    /// The nation that a side's table names, if any.
    pub(super) fn of(side: Field<'_>) -> Option<&'static Self> {
        let field = Some(side).filter(Field::is_table)?.table("a side")?.get("nation")?;
        field.one_of("nation", &NATIONS.each_ref().map(|nation| (nation.name.as_str(), nation)))
    }

    pub(super) fn equip(&self, types: &mut Types) {
        self.catalogue.iter().for_each(|it| types.define(&it.name, Some(it.values)));
    }
}

pub(super) fn read_traits(field: Field<'_>) -> Vec<Trait> {
    let mut traits = Vec::from_iter(field.items().iter().filter_map(|item| item.one_of("trait", &Trait::ALL)));
    traits.sort();
    traits.dedup();
    traits
}

/// Each nation's types, as comments.
pub(super) fn catalogues_toml() -> String {
    let line = |Equipment { name, values, years, price }: &Equipment| {
        format!("# {name:?} = {values}  # {} to {}, price {price}\n", years.start(), years.end())
    };
    let of =
        |it: &Nation| format!("# With nation = {:?}:\n{}", it.name, String::from_iter(it.catalogue.iter().map(line)));
    NATIONS.each_ref().map(of).join("\n")
}
