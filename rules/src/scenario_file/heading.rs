//! The keys that a scenario of any game begins with.

use toml::de::DeTable;

use super::reader::is_key;
use super::{Field, Table};

#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
pub(crate) struct Heading {
    pub id: String,
    pub title: String,
    pub briefing: String,
    /// The victory points that the attacker gives up.
    pub handicap: i32,
}

impl Heading {
    pub fn read(file: &mut Table<'_>) -> Option<Self> {
        let id = file.need("id").and_then(read_id);
        let title = file.need("title").and_then(|title| title.text());
        let briefing = file.need("briefing").and_then(|briefing| briefing.prose());
        let handicap = file.get("handicap").map_or(Some(0), |points| points.number(-999..=999));
        Some(Self { id: id?, title: title?.into(), briefing: briefing?, handicap: handicap? })
    }
}

/// A sound scenario's file, with its attacker giving up so many more points. A record then holds the whole of its terms.
pub fn with_handicap(source: &str, points: i32) -> String {
    let document = DeTable::parse(source).ok();
    let mut entries = document.iter().flat_map(|document| document.get_ref());
    let own = entries.find(|(key, _)| is_key(key.get_ref(), "handicap")).and_then(|(_, value)| {
        let number = value.get_ref().as_integer()?;
        Some((value.span(), i32::from_str_radix(number.as_str(), number.radix()).ok()?))
    });
    match own {
        _ if points == 0 => source.into(),
        Some((at, own)) => format!("{}{}{}", &source[..at.start], (own + points).clamp(-999, 999), &source[at.end..]),
        None => format!("handicap = {points}\n{source}"),
    }
}

fn read_id(field: Field<'_>) -> Option<String> {
    let id = field.text()?.to_lowercase();
    let plain = id.starts_with(|c: char| c.is_ascii_alphanumeric())
        && id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_');
    if plain { Some(id) } else { field.fault("an id has only letters, digits and hyphens, such as \"saar-bridges\"") }
}
