//! Trains the regular's networks by self-play, and writes them into the source: `cargo bench --bench tune -- [RULESET]`.
//!
//! It is an actor-critic method. Each choice is made likelier or less so by how much better than expected the turns
//! after it went, and what is expected is learned from the same games.

mod gradient;
mod optimiser;
mod scenarios;

use std::ops::Add;
use std::sync::Arc;

use defilade_bot::network::Networks;
use defilade_bot::simulation::{Table, in_parallel};
use defilade_bot::{Bot, Level};
use defilade_protocol::{PerSide, Side};
use fastrand::Rng;

use self::gradient::Gradient;
use self::optimiser::Adam;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// The games of one step are played in so many batches of so many, each on one core.
const BATCHES: u32 = 16;
const GAMES: u32 = 8;

/// Plays one game, and adds what it teaches.
fn practise(tables: &[Table], networks: &Arc<Networks>, gradient: &mut Gradient, rng: &mut Rng) {
    let (table, side, kind) = (&tables[rng.usize(..tables.len())], Side::BOTH[rng.usize(..2)], rng.u8(..20));
    let bots = PerSide::from_fn(|own| match kind {
        // Against itself alone it would forget how to punish simple play.
        0..7 if own == side => Bot::new(Level::Rush, rng.u64(..)),
        7 if own == side => Bot::new(Level::Sit, rng.u64(..)),
        8 if own == side => Bot::new(Level::Gentle, rng.u64(..)),
        _ => Bot::in_training(Arc::clone(networks), rng.u64(..)),
    });
    gradient.learn_from(networks, table.play(&bots, rng.u64(..)), kind > 8);
}

fn train(tables: &[Table], steps: u32) -> Networks {
    let mut adam = Adam::new(&mut Rng::with_seed(1));
    for step in 0..steps {
        let networks = Arc::new(adam.networks());
        let batch = |nth| {
            let (mut gradient, mut rng) = (Gradient::default(), Rng::with_seed(u64::from(step * BATCHES + nth)).fork());
            (0..GAMES).for_each(|_| practise(tables, &networks, &mut gradient, &mut rng));
            gradient
        };
        let gradient = in_parallel(BATCHES, batch).into_iter().fold(Gradient::default(), Gradient::add);
        adam.step(&gradient, step as f32 / steps as f32);
        eprint!("\rstep {} of {steps}", step + 1);
    }
    eprintln!();
    adam.trained()
}

fn main() {
    let named = Vec::from_iter(std::env::args().skip(1).filter(|argument| argument != "--bench"));
    let is_named = |game: &&scenarios::Game| named.is_empty() || named.iter().any(|name| name == game.ruleset);
    let games = Vec::from_iter(scenarios::GAMES.iter().filter(is_named));
    assert!(games.len() >= named.len(), "the rulesets are `hundred-yards` and `bloody-ground`");
    for game in games {
        let path = format!("{}/src/{}/networks.txt", env!("CARGO_MANIFEST_DIR"), game.ruleset.replace('-', "_"));
        let networks = train(&game.tables(), game.steps);
        std::fs::write(path, format!("# Made by `cargo bench --bench tune`.\n{networks}")).unwrap();
    }
}
