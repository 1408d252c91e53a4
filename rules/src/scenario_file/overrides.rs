//! A game's tables. Each number is declared once, and its reading, its schema and its listing follow from that.

use std::fmt::Display;
use std::ops::RangeInclusive;

use defilade_protocol::hundred_yards::{Override, Points};
use serde_json::{Map, Value, json};

use super::Field;

const BARRED: &str = "barred";

/// What a table can hold: a number, a cost that may be barred, or a row of numbers.
pub(crate) trait Entry: Sized {
    type Number;

    fn read(field: Field<'_>, bounds: RangeInclusive<Self::Number>) -> Option<Self>;

    fn schema(bounds: RangeInclusive<Self::Number>) -> Value;

    /// The value as JSON, which for these types is TOML too.
    fn written(&self) -> Value;
}

pub(crate) trait Number: TryFrom<i64> + Into<Value> + PartialOrd + Display + Copy {}
impl Number for u8 {}
impl Number for i8 {}
impl Number for u16 {}

impl<N: Number> Entry for N {
    type Number = N;

    fn read(field: Field<'_>, bounds: RangeInclusive<N>) -> Option<Self> {
        field.number(bounds)
    }

    fn schema(bounds: RangeInclusive<N>) -> Value {
        json!({"type": "integer", "minimum": bounds.start().written(), "maximum": bounds.end().written()})
    }

    fn written(&self) -> Value {
        (*self).into()
    }
}

impl Entry for Points {
    type Number = Points;

    fn read(field: Field<'_>, bounds: RangeInclusive<Points>) -> Option<Self> {
        read_points(field, bounds, "")
    }

    fn schema(bounds: RangeInclusive<Points>) -> Value {
        json!({"type": "number", "multipleOf": 0.5, "minimum": bounds.start(), "maximum": bounds.end()})
    }

    fn written(&self) -> Value {
        json!(self)
    }
}

fn read_points(field: Field<'_>, bounds: RangeInclusive<Points>, more: &str) -> Option<Points> {
    let points = field.decimal().and_then(Points::from_number).filter(|points| bounds.contains(points));
    points.or_else(|| field.expected(format!("a number from {} to {} in halves{more}", bounds.start(), bounds.end())))
}

impl Entry for Option<Points> {
    type Number = Points;

    fn read(field: Field<'_>, bounds: RangeInclusive<Points>) -> Option<Self> {
        if field.is_word(BARRED) { Some(None) } else { read_points(field, bounds, ", or \"barred\"").map(Some) }
    }

    fn schema(bounds: RangeInclusive<Points>) -> Value {
        json!({"anyOf": [Points::schema(bounds), {"const": BARRED}]})
    }

    fn written(&self) -> Value {
        self.map_or(BARRED.into(), |points| points.written())
    }
}

impl<N: Number, const LENGTH: usize> Entry for [N; LENGTH] {
    type Number = N;

    fn read(field: Field<'_>, bounds: RangeInclusive<N>) -> Option<Self> {
        let numbers: Vec<_> = field.items().iter().map(|item| item.number(bounds.clone())).collect();
        let numbers: Vec<N> = numbers.into_iter().collect::<Option<_>>()?;
        numbers.try_into().ok().or_else(|| field.expected(format!("a list of {LENGTH} numbers")))
    }

    fn schema(bounds: RangeInclusive<N>) -> Value {
        json!({"type": "array", "items": N::schema(bounds), "minItems": LENGTH, "maxItems": LENGTH})
    }

    fn written(&self) -> Value {
        self.iter().copied().collect()
    }
}

/// One key of one table.
pub(crate) struct Line {
    pub table: String,
    pub key: String,
    pub meaning: &'static str,
    pub value: Value,
    pub schema: Value,
}

/// Declares `Tables`. Each entry is `key: Type = default, bounds;`.
macro_rules! tables {
    ($($table:ident: $Table:ident {
        $($(#[doc = $meaning:literal])? $key:ident: $Entry:ty = $default:expr, $bounds:expr;)*
    })*) => {
        #[derive(Clone, Copy, Default, serde::Serialize, serde::Deserialize)]
        #[serde(default)]
        pub struct Tables {
            $(pub $table: $Table,)*
        }

        $(
            #[derive(Clone, Copy, serde::Serialize, serde::Deserialize)]
            #[serde(default)]
            pub struct $Table {
                $($(#[doc = $meaning])? pub $key: $Entry,)*
            }

            impl Default for $Table {
                fn default() -> Self {
                    Self { $($key: $default,)* }
                }
            }
        )*

        impl Tables {
            /// Reads `[tables]`. A faulty entry keeps its default, so the rest of the file can still be checked.
            pub(crate) fn override_from(&mut self, own: $crate::scenario_file::Field<'_>) {
                use $crate::scenario_file::Entry;
                let Some(mut all) = own.table("[tables]") else { return };
                $(if let Some(mut table) = all.get(stringify!($table)).and_then(|field| field.table("this table")) {
                    $(if let Some(value) = table.get(stringify!($key)).and_then(|field| Entry::read(field, $bounds)) {
                        self.$table.$key = value;
                    })*
                    table.refuse_other_keys();
                })*
                all.refuse_other_keys();
            }

            pub(crate) fn lines(&self) -> Vec<$crate::scenario_file::Line> {
                use $crate::scenario_file::{Entry, Line};
                vec![$($(Line {
                    table: stringify!($table).replace('_', "-"),
                    key: stringify!($key).replace('_', "-"),
                    meaning: concat!($($meaning)?).trim(),
                    value: self.$table.$key.written(),
                    schema: <$Entry>::schema($bounds),
                },)*)*]
            }
        }
    };
}
pub(crate) use tables;

/// The lines of a scenario's tables that are not the usual ones.
pub(crate) fn changed(own: Vec<Line>, usual: Vec<Line>) -> Vec<Override> {
    let changed = own.into_iter().zip(usual).filter(|(own, usual)| own.value != usual.value);
    changed
        .map(|(own, usual)| Override { table: own.table, key: own.key, value: own.value, usual: usual.value })
        .collect()
}

/// The tables as a scenario file would give them.
pub(crate) fn to_toml(lines: &[Line]) -> String {
    let table = |lines: &[Line]| {
        let entry = |Line { key, meaning, value, .. }: &Line| match *meaning {
            "" => format!("{key} = {value}\n"),
            _ => format!("# {meaning}\n{key} = {}\n", value.to_string().replace(',', ", ")),
        };
        format!("[tables.{}]\n{}", lines[0].table, lines.iter().map(entry).collect::<String>())
    };
    lines.chunk_by(|a, b| a.table == b.table).map(table).collect::<Vec<_>>().join("\n")
}

pub(crate) fn to_schema(lines: &[Line]) -> Value {
    let closed = |keys: Map<_, _>| json!({"type": "object", "properties": keys, "additionalProperties": false});
    let entry = |line: &Line| {
        let mut schema = line.schema.clone();
        schema["default"] = line.value.clone();
        if !line.meaning.is_empty() {
            schema["description"] = line.meaning.into();
        }
        (line.key.clone(), schema)
    };
    let table = |lines: &[Line]| (lines[0].table.clone(), closed(lines.iter().map(entry).collect()));
    closed(lines.chunk_by(|a, b| a.table == b.table).map(table).collect())
}
