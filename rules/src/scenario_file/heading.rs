//! The keys that a scenario of any game begins with.

use super::{Field, Table};

#[derive(Default)]
pub(crate) struct Heading {
    pub id: String,
    pub title: String,
    pub briefing: String,
}

impl Heading {
    pub fn read(file: &mut Table<'_>) -> Option<Self> {
        let id = file.need("id").and_then(read_id);
        let title = file.need("title").and_then(|title| title.text());
        let briefing = file.need("briefing").and_then(|briefing| briefing.prose());
        Some(Self { id: id?, title: title?.into(), briefing: briefing? })
    }
}

fn read_id(field: Field<'_>) -> Option<String> {
    let id = field.text()?.to_lowercase();
    let plain = id.starts_with(|c: char| c.is_ascii_alphanumeric())
        && id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_');
    if plain { Some(id) } else { field.fault("an id has only letters, digits and hyphens, such as \"saar-bridges\"") }
}
