//! Computer players. **Internal: this crate has no stable API.**
//!
//! Each is given one side's [`Knowledge`], and has no way to reach the truth. To look ahead it makes a
//! [`Sandbox`](defilade_rules::Sandbox) from that and its own guesses. `docs/bots.md` says how each level plays.

mod bloody_ground;
mod choice;
pub mod coach;
mod game;
pub mod habits;
mod hundred_yards;
pub mod lesson;
pub mod network;
mod player;
mod random;
mod search;
pub mod simulation;
pub mod trial;
mod tutor;
mod weights;

use std::cell::RefCell;
use std::fmt;
use std::str::FromStr;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock};

use defilade_protocol::{Error, ErrorCode, Orders};
use defilade_rules::{Knowledge, Picture, Sketch, budget};
use fastrand::Rng;
use serde::{Deserialize, Serialize};

use self::game::Game;
use self::network::Networks;
pub use self::player::Note;
use self::player::Player;
use self::search::Search;

/// The kinds of computer player. The level is stored with a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    /// The opponent in the guided first games. In a battle it plays as the gentle level does.
    Tutor,
    Random,
    /// A baseline, which goes straight for the objectives and attacks whatever it can.
    Rush,
    /// A baseline, which stacks in cover and fires at what it sees.
    Sit,
    /// It makes a beginner's mistakes.
    Gentle,
    Regular,
    Veteran,
}

impl Level {
    pub const ALL: [Self; 7] =
        [Self::Tutor, Self::Random, Self::Rush, Self::Sit, Self::Gentle, Self::Regular, Self::Veteran];
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["tutor", "random", "rush", "sit", "gentle", "regular", "veteran"][*self as usize])
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL.into_iter().find(|level| name.trim().eq_ignore_ascii_case(&level.to_string())).ok_or_else(|| {
            let levels = "`gentle`, `regular` and `veteran`, and the baselines `random`, `rush` and `sit`";
            Error::new(ErrorCode::Malformed, format!("There is no such `bot`. There are {levels}."))
        })
    }
}

/// A computer player in one match. Its orders depend only on its seed and picture, unless its time is cut short.
pub struct Bot {
    level: Level,
    seed: u64,
    /// A veteran's playouts for each segment. By default, as many as take about a second.
    playouts: Option<u32>,
    /// Networks in training, in place of the regular's.
    trainee: Option<Arc<Networks>>,
    /// The analysis of the public scenario, made on first use.
    analysis: OnceLock<hundred_yards::MapAnalysis>,
}

impl Bot {
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, seed, playouts: None, trainee: None, analysis: OnceLock::new() }
    }

    pub fn with_playouts(self, playouts: Option<u32>) -> Self {
        Self { playouts, ..self }
    }

    /// A regular that plays by these networks, and explores.
    pub fn in_training(networks: Arc<Networks>, seed: u64) -> Self {
        Self { trainee: Some(networks), ..Self::new(Level::Regular, seed) }
    }

    /// The orders that the bot would send now, best first. The last is always legal, and with no prompt there are none.
    ///
    /// Each is a whole request, so that the time it takes says nothing of what is in it. Once `time_is_up`, a veteran
    /// gives the best that it has. In a scenario too large to think about, any level does as little as it may.
    pub fn proposals(&self, knowledge: &Knowledge, time_is_up: &AtomicBool) -> Vec<Orders> {
        let picture = knowledge.picture();
        match self.level {
            _ if picture.prompt_id().is_none() => return Vec::new(),
            Level::Tutor if let Knowledge::HundredYards(_) = knowledge => return tutor::proposals(picture),
            _ => {}
        }
        let best = budget::within(budget::COMPUTER, || match knowledge.clone() {
            Knowledge::HundredYards(mut sketch) => {
                let analysis = self.analysis.get_or_init(|| hundred_yards::MapAnalysis::of(sketch.scenario()));
                self.draft(analysis, &mut sketch, time_is_up, None);
                sketch.segment()
            }
            Knowledge::BloodyGround(mut sketch) => {
                self.draft(&bloody_ground::Tactics, &mut sketch, time_is_up, None);
                sketch.segment()
            }
        });
        best.into_iter().chain([picture.least_answer(self.rng_for(picture).u64(..))]).collect()
    }

    fn style(&self) -> u64 {
        Rng::with_seed(self.seed).u64(..)
    }

    fn rng_for(&self, picture: &dyn Picture) -> Rng {
        Rng::with_seed(self.style() ^ picture.prompt_id().unwrap_or_default())
    }

    fn draft<G: Game>(
        &self,
        game: &G,
        sketch: &mut G::Sketch,
        time_is_up: &AtomicBool,
        notes: Option<&RefCell<Vec<Note>>>,
    ) {
        let (player, rng) = (game.player(self.level, sketch.side(), self.style()), &mut self.rng_for(sketch));
        match (self.level, &self.trainee) {
            (_, Some(networks)) => game.draft(sketch, &Player { networks, temperature: 1.0, notes, ..player }, rng),
            (Level::Random, _) => random::draft(sketch, rng),
            (Level::Veteran, _) => {
                let playouts = self.playouts.unwrap_or_else(|| game.playouts(sketch));
                *sketch = Search { game, style: player.style, playouts, time_is_up }.best(sketch, rng);
            }
            _ => game.draft(sketch, &player, rng),
        }
    }
}
