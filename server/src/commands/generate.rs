//! `defilade-server generate`: the file of a scenario with a new map.

use anyhow::Result;

use crate::generation;

#[derive(clap::Args)]
pub struct Generate {
    /// The game. By default, the hex game
    #[arg(long)]
    ruleset: Option<String>,
    /// The same seed and settings give the same file. The seed chooses any setting that is left out
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u32,
    /// small, medium or large
    #[arg(long)]
    size: Option<String>,
    /// From 1941 to 1945
    #[arg(long)]
    year: Option<String>,
    /// The attacker's nation, or in a battle his army list
    #[arg(long, value_name = "NAME")]
    attacker: Option<String>,
    /// The same for the defender
    #[arg(long, value_name = "NAME")]
    defender: Option<String>,
    /// The kind of country that the map shows
    #[arg(long)]
    country: Option<String>,
    /// The kind of mission
    #[arg(long)]
    mission: Option<String>,
    /// A battle's period
    #[arg(long)]
    period: Option<String>,
    /// What each side of a battle has to spend
    #[arg(long)]
    points: Option<String>,
    /// A battle's kind of deployment
    #[arg(long)]
    deployment: Option<String>,
}

impl Generate {
    pub fn run(self) -> Result<String> {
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
        let mut request = defilade_protocol::Generate::default();
        (request.ruleset, request.seed) = (self.ruleset, self.seed);
        request.settings = settings.into_iter().filter_map(|(name, value)| Some((name.into(), value?))).collect();
        Ok(generation::file(&request)?.trim_end().into())
    }
}
