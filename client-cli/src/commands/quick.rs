//! Quick missions, whose map and price lists the server draws from a seed.

use anyhow::Result;
use defilade_protocol::{Generate, Scenario};
use uuid::Uuid;

use crate::http::Server;

#[derive(clap::Args)]
#[command(next_help_heading = "A quick mission. The seed chooses whatever is left out")]
pub struct Quick {
    /// Play on a new map, with forces to buy
    #[arg(long, conflicts_with = "scenario")]
    pub quick: bool,
    /// small, medium or large
    #[arg(long, requires = "quick")]
    size: Option<String>,
    /// 1941 to 1945
    #[arg(long, requires = "quick")]
    year: Option<String>,
    /// The nation that attacks
    #[arg(long, value_name = "NATION", requires = "quick")]
    attacker: Option<String>,
    /// The nation that defends
    #[arg(long, value_name = "NATION", requires = "quick")]
    defender: Option<String>,
    /// The kind of ground
    #[arg(long, requires = "quick")]
    country: Option<String>,
    /// What is fought for
    #[arg(long, requires = "quick")]
    mission: Option<String>,
    /// The same seed and settings give the same mission. A random one by default
    #[arg(long, requires = "quick")]
    seed: Option<u32>,
}

impl Quick {
    /// The file of a new scenario. The server's refusal of a setting lists its values.
    pub async fn source(self, server: &Server) -> Result<String> {
        let settings = [
            ("size", self.size),
            ("year", self.year),
            ("attacker", self.attacker),
            ("defender", self.defender),
            ("country", self.country),
            ("mission", self.mission),
        ];
        let mut request = Generate::default();
        request.seed = self.seed.unwrap_or_else(|| Uuid::new_v4().as_fields().0 % 1_000_000);
        request.settings =
            settings.into_iter().filter_map(|(name, value)| Some((name.into(), value?.to_lowercase()))).collect();
        let Scenario { source, .. } = serde_json::from_value(server.post("generate", &request).await?)?;
        Ok(source)
    }
}
