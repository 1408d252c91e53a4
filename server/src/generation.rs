//! Scenarios with new maps, which each game writes.

use defilade_protocol::{self as wire, Error, ErrorCode, Generate, GeneratorSetting};
use defilade_rules::scenario_file::{self, GAMES, Setting};

use crate::catalogue::{self, Reader};

pub(crate) fn settings() -> Vec<GeneratorSetting> {
    let mut all = Vec::new();
    for game in &GAMES {
        for Setting { name, values } in (game.generator.settings)() {
            all.push(GeneratorSetting { ruleset: game.ruleset.into(), name: name.into(), values });
        }
    }
    all
}

pub(crate) fn file(request: &Generate) -> Result<String, Error> {
    let malformed = |why| Error::new(ErrorCode::Malformed, format!("No scenario can be generated: {why}."));
    let wanted = request.ruleset.as_deref().map_or(GAMES[0].ruleset, str::trim);
    let game = GAMES.iter().find(|game| game.ruleset.eq_ignore_ascii_case(wanted));
    let game =
        game.ok_or_else(|| malformed(format!("the rulesets are {}", GAMES.map(|game| game.ruleset).join(" and "))))?;
    game.generator.generate(request.seed, &request.settings).map_err(malformed)
}

/// The file is the caller's own, so none of it is withheld.
pub(crate) async fn scenario(request: Generate) -> Result<wire::Scenario, Error> {
    let failed = || Error::new(ErrorCode::Internal, "The server failed on that seed. Try another.");
    let generate = move || {
        let scenario = scenario_file::read(&file(&request)?).map_err(|faults| {
            tracing::error!(?request, %faults, "a generated scenario has faults");
            failed()
        })?;
        Ok(catalogue::publish(&*scenario, Reader::OfAll))
    };
    catalogue::in_turn(generate).await.map_err(|_| failed())?
}
