//! `defilade-server simulate`: how two bots do against each other in a scenario.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, bail};
use clap::value_parser;
use defilade_bot::Level;
use defilade_bot::simulation::{Rate, Simulation, Totals};
use defilade_protocol::{ScenarioSummary, Side};
use defilade_rules::Scenario;
use defilade_rules::scenario_file::Sound;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Map, Value, json};

use crate::catalogue::{self, Catalogue};
use crate::matches::rules_in_force;

#[derive(clap::Args)]
pub struct Simulate {
    /// The id of a built-in scenario, or a .toml file
    scenario: String,
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The same seed gives the same result
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Two of gentle, regular, veteran, random, rush and sit. They swap sides each game
    #[arg(long, value_name = "A,B", default_value = "regular,regular", value_parser = two_bots)]
    bots: [Level; 2],
    /// For each of a veteran's segments. By default, as many as in a match
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(2..=100_000))]
    playouts: Option<u32>,
    /// The optional rules to play with, in place of the scenario's: names with commas between, or `none`
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    rules: Option<Vec<String>>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

fn two_bots(names: &str) -> Result<[Level; 2]> {
    match names.split(',').collect::<Vec<_>>()[..] {
        [first, second] => match [first.parse()?, second.parse()?] {
            bots if bots.contains(&Level::Tutor) => bail!("the tutor plays only the guided game"),
            bots => Ok(bots),
        },
        _ => bail!("name two bots with a comma between, as in regular,random"),
    }
}

impl Simulate {
    pub fn run(mut self) -> Result<String> {
        let scenario = self.read_scenario()?;
        self.rules.iter_mut().for_each(|names| names.retain(|name| !name.eq_ignore_ascii_case("none")));
        let optional_rules = rules_in_force(&*scenario, self.rules.as_deref())?;
        let (&Self { games, seed, bots, playouts, .. }, summary) = (&self, scenario.summary().clone());
        let style = ProgressStyle::with_template("{wide_bar} {pos} of {len} games, {eta} to go")?;
        let bar = ProgressBar::new(games.into()).with_style(style);
        let totals = Simulation { scenario, optional_rules, bots, playouts, games, seed }.run(|| bar.inc(1));
        bar.finish_and_clear();
        let findings = Findings { summary, bots, totals };
        Ok(if self.json { findings.to_json().to_string() } else { findings.to_table() })
    }

    fn read_scenario(&self) -> Result<Arc<dyn Scenario>> {
        let path = Path::new(&self.scenario);
        // No id has a dot or a slash in it.
        if path.extension().is_none() && path.components().count() <= 1 {
            return Ok(Arc::clone(Catalogue::built_in().find(&self.scenario)?));
        }
        match catalogue::read_file(path)? {
            Sound::Scenario(scenario) => Ok(scenario),
            Sound::Army(_) => bail!("{} is an army, and not a scenario", path.display()),
            Sound::ArmyList(_) => bail!("{} is an army list, and not a scenario", path.display()),
        }
    }
}

struct Findings {
    summary: ScenarioSummary,
    bots: [Level; 2],
    totals: Totals,
}

impl Findings {
    fn mean(&self, sum: u64) -> f64 {
        sum as f64 / f64::from(self.totals.games)
    }

    fn to_json(&self) -> Value {
        let totals = &self.totals;
        let by_side = |value: &dyn Fn(Side) -> Value| {
            Map::from_iter(Side::BOTH.map(|side| (self.summary.name_of(side).to_owned(), value(side))))
        };
        let rate = |Rate { share, interval }| json!({ "share": share, "interval": interval });
        json!({
            "games": totals.games,
            "bots": self.bots,
            "wins": totals.wins,
            "draws": totals.draws,
            "wins_by_side": by_side(&|side| json!(totals.wins_by_side[side])),
            "win_rates": totals.wins.map(|wins| rate(totals.rate(wins))),
            "scores": totals.wins.map(|wins| rate(totals.score(wins))),
            "scores_by_side": by_side(&|side| rate(totals.score(totals.wins_by_side[side]))),
            "mean_turns": self.mean(totals.turns),
            "mean_losses": by_side(&|side| json!(self.mean(totals.losses[side]))),
        })
    }

    fn to_table(&self) -> String {
        let Self { summary, bots, totals } = self;
        let width = summary.sides.iter().map(|name| name.chars().count()).fold(10, usize::max);
        let row =
            |name: &str, wins| format!("{name:width$}  {wins:>6}  {:<23}{:<23}", totals.rate(wins), totals.score(wins));
        let of_side = |side| {
            format!("{}{:.1}", row(summary.name_of(side), totals.wins_by_side[side]), self.mean(totals.losses[side]))
        };
        let of_bot =
            |nth: usize| row(&format!("{}: {}", ["A", "B"][nth], bots[nth]), totals.wins[nth]).trim_end().to_owned();
        [
            format!("{}. Games: {}. Mean length: {:.1} turns.\n", summary.title, totals.games, self.mean(totals.turns)),
            format!("{:width$}  {:>6}  {:<23}{:<23}Mean losses", "", "Wins", "Win rate", "Score"),
            of_bot(0),
            of_bot(1),
            of_side(Side::Attacker),
            of_side(Side::Defender),
            format!("{:width$}  {:>6}  {}", "Drawn", totals.draws, totals.rate(totals.draws)),
            "\nA score counts a draw as half a win. The brackets are 95% confidence intervals.\nLosses are in the game's own measure: steps on hexes, and points in a battle.".into(),
        ]
        .join("\n")
    }
}
