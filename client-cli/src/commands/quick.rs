//! Quick missions and pitched battles, whose map and price lists the server draws from a seed.

use anyhow::Result;
use defilade_protocol::{Generate, Scenario, bloody_ground};
use uuid::Uuid;

use crate::http::Server;

#[derive(clap::Args)]
#[command(next_help_heading = "A quick mission or a pitched battle. The seed chooses whatever is left out")]
pub struct Quick {
    /// Play on a new map, with forces to buy
    #[arg(long, group = "generated", conflicts_with = "scenario")]
    quick: bool,
    /// Fight a massed battle on a new table, with armies to buy
    #[arg(long, group = "generated", conflicts_with = "scenario")]
    pitched: bool,
    /// small, medium or large
    #[arg(long, requires = "generated")]
    size: Option<String>,
    /// 1941 to 1945
    #[arg(long, requires = "generated")]
    year: Option<String>,
    /// The nation or the army that attacks. `open` lets it buy from any list of the period
    #[arg(long, value_name = "NAME", requires = "generated")]
    attacker: Option<String>,
    /// The same for the defender
    #[arg(long, value_name = "NAME", requires = "generated")]
    defender: Option<String>,
    /// The kind of ground
    #[arg(long, requires = "generated")]
    country: Option<String>,
    /// What is fought for
    #[arg(long, requires = "generated")]
    mission: Option<String>,
    /// bronze, macedon, punic, conquest or roses
    #[arg(long, requires = "generated")]
    period: Option<String>,
    /// What each army may spend: 500, 750, 1000, 1250, 1500 or 2000
    #[arg(long, requires = "generated")]
    points: Option<String>,
    /// line, screened, oblique or meeting
    #[arg(long, requires = "generated")]
    deployment: Option<String>,
    /// The same seed and settings give the same mission. A random one by default
    #[arg(long, requires = "generated")]
    seed: Option<u32>,
}

impl Quick {
    pub fn is_wanted(&self) -> bool {
        self.quick || self.pitched
    }

    /// The file of a new scenario. The server's refusal of a setting lists its values.
    pub async fn source(self, server: &Server) -> Result<String> {
        let settings = [
            ("size", self.size),
            ("year", self.year),
            ("attacker", self.attacker),
            ("defender", self.defender),
            ("country", self.country),
            ("mission", self.mission),
            ("period", self.period),
            ("points", self.points),
            ("deployment", self.deployment),
        ];
        let mut request = Generate::default();
        request.ruleset = self.pitched.then(|| bloody_ground::RULESET.into());
        request.seed = self.seed.unwrap_or_else(|| Uuid::new_v4().as_fields().0 % 1_000_000);
        request.settings =
            settings.into_iter().filter_map(|(name, value)| Some((name.into(), value?.to_lowercase()))).collect();
        let Scenario { source, .. } = serde_json::from_value(server.post("generate", &request).await?)?;
        Ok(source)
    }
}
