//! Computer players. **Internal: this crate has no stable API.**
//!
//! Each is given one side's [`Knowledge`], and has no way to reach the truth. To look ahead it makes a
//! [`Sandbox`](defilade_rules::Sandbox) from that and its own guesses. `docs/bots.md` says how each level plays.

mod bloody_ground;
pub mod habits;
mod hundred_yards;
pub mod lesson;
mod random;
mod search;
pub mod simulation;
mod tutor;

use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;

use defilade_protocol::{Error, ErrorCode, Orders};
use defilade_rules::{Knowledge, Sketch, budget};
use fastrand::Rng;
use serde::{Deserialize, Serialize};

use self::search::Game;

/// The kinds of computer player. The level is stored with a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    /// The opponent in the guided first game.
    Tutor,
    Random,
    Regular,
    Veteran,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Tutor, Self::Random, Self::Regular, Self::Veteran];
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["tutor", "random", "regular", "veteran"][*self as usize])
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL.into_iter().find(|level| name.trim().eq_ignore_ascii_case(&level.to_string())).ok_or_else(|| {
            Error::new(ErrorCode::Malformed, "There is no such `bot`. There are `random`, `regular` and `veteran`.")
        })
    }
}

/// A computer player in one match. Its orders depend only on its seed and picture, unless its time is cut short.
pub struct Bot {
    level: Level,
    seed: u64,
    /// A veteran's playouts for each segment. By default, as many as take about a second.
    playouts: Option<u32>,
    /// The analysis of the public scenario, made on first use.
    analysis: OnceLock<hundred_yards::MapAnalysis>,
}

impl Bot {
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, seed, playouts: None, analysis: OnceLock::new() }
    }

    pub fn with_playouts(self, playouts: Option<u32>) -> Self {
        Self { playouts, ..self }
    }

    /// The orders that the bot would send now, best first. The last is always legal, and with no prompt there are none.
    ///
    /// Each is a whole request, so that the time it takes says nothing of what is in it. Once `time_is_up`, a veteran
    /// gives the best that it has. In a scenario too large to think about, any level does as little as it may.
    pub fn proposals(&self, knowledge: &Knowledge, time_is_up: &AtomicBool) -> Vec<Orders> {
        let picture = knowledge.picture();
        let Some(prompt) = picture.prompt_id() else { return Vec::new() };
        let mut rng = Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ prompt);
        if self.level == Level::Tutor {
            return tutor::proposals(picture);
        }
        let best = budget::within(budget::COMPUTER, || match (self.level, knowledge) {
            (Level::Random, Knowledge::HundredYards(sketch)) => random::request(&**sketch, &mut rng),
            (Level::Random, Knowledge::BloodyGround(sketch)) => random::request(&**sketch, &mut rng),
            (_, Knowledge::HundredYards(sketch)) => {
                let analysis = self.analysis.get_or_init(|| hundred_yards::MapAnalysis::of(sketch.scenario()));
                self.think(analysis, sketch, time_is_up, &mut rng)
            }
            (_, Knowledge::BloodyGround(sketch)) => self.think(&bloody_ground::Tactics, sketch, time_is_up, &mut rng),
        });
        best.into_iter().chain([picture.least_answer(rng.u64(..))]).collect()
    }

    fn think<G: Game>(&self, game: &G, sketch: &G::Sketch, time_is_up: &AtomicBool, rng: &mut Rng) -> Orders {
        if self.level != Level::Veteran {
            return game.make_draft(sketch, G::DEFAULT, rng).segment();
        }
        search::best(game, sketch, self.playouts.unwrap_or_else(|| game.playouts(sketch)), time_is_up, rng).segment()
    }
}
