//! How a game writes scenario files of its own.

use std::collections::BTreeMap;

/// Writes scenarios with new maps.
pub struct Generator {
    pub settings: fn() -> Vec<Setting>,
    /// Takes a seed and a listed value for any of the settings. The error names those that do not go together.
    pub(crate) write: fn(u32, &BTreeMap<&str, String>) -> Result<String, String>,
}

/// One thing that can be chosen of a generated scenario.
pub struct Setting {
    pub name: &'static str,
    pub values: Vec<String>,
}

impl Generator {
    /// The file for these settings, in any case of letters. The seed chooses whatever they leave open.
    pub fn generate(&self, seed: u32, chosen: &BTreeMap<String, String>) -> Result<String, String> {
        let settings = (self.settings)();
        let listed = |(name, value): (&String, &String)| {
            let Some(Setting { name, values }) = settings.iter().find(|it| it.name.eq_ignore_ascii_case(name)) else {
                let names = Vec::from_iter(settings.iter().map(|it| it.name));
                return Err(format!("there is no setting {name:?}. Use {}", names.join(", ")));
            };
            match values.iter().find(|it| it.eq_ignore_ascii_case(value.trim())) {
                Some(value) => Ok((*name, value.clone())),
                None => Err(format!("there is no {name} {value:?}. Use {}", values.join(", "))),
            }
        };
        (self.write)(seed, &chosen.iter().map(listed).collect::<Result<_, _>>()?)
    }
}
