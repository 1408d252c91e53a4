//! What the delay of a read tells of the other player: `cargo bench --bench delays`. To measure another version, name its
//! server's binary in `SERVER`.
//!
//! In each trial a coin says whether the player acts, and an observer times one read. The observer learns from the first
//! half of the trials how likely each range of delays is either way, and is scored on the second half.

#[path = "../tests/api/client.rs"]
#[expect(dead_code, reason = "the tests use more of it")]
mod client;
#[path = "../tests/api/harness.rs"]
#[expect(dead_code, unused_imports, unused_macros, reason = "the tests use more of it")]
mod harness;

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::process::Command;
use tokio::time::sleep;

use self::client::{Seat, Socket};
use self::harness::{Database, Process, binary};

/// Half of them are scored.
const TRIALS: usize = 4_000;
const RANGES: usize = 16;
const MATCHES: usize = 200;
const OBSERVERS: [&str; 2] = ["a spectator", "the opponent"];

/// Whether the player acted, and how long the read took.
type Trial = (bool, Duration);

fn report(question: &str, observer: &str, trials: &[Trial]) {
    let (learned, scored) = trials.split_at(trials.len() / 2);
    let mut delays = Vec::from_iter(learned.iter().map(|&(_, delay)| delay));
    delays.sort();
    let range = |delay| (delays.partition_point(|&other| other < delay) * RANGES / delays.len()).min(RANGES - 1);
    let share = |trials: &[Trial], acted: bool, fits: &dyn Fn(usize) -> bool| {
        let all = Vec::from_iter(trials.iter().filter(|trial| trial.0 == acted));
        all.iter().filter(|trial| fits(range(trial.1))).count() as f64 / all.len() as f64
    };
    let guesses = Vec::from_iter(
        (0..RANGES).map(|nth| share(learned, true, &|it| it == nth) > share(learned, false, &|it| it == nth)),
    );
    let accuracy = 50.0 * (share(scored, true, &|it| guesses[it]) + share(scored, false, &|it| !guesses[it]));
    println!("{question:<42}{observer:<14}{accuracy:>5.1}%   median {:.2?}", delays[delays.len() / 2]);
}

async fn start(database: &Database) -> Process {
    let mut server = std::env::var_os("SERVER").map_or_else(binary, Command::new);
    server.kill_on_drop(true).args(["--listen", "127.0.0.1:0", "--no-rate-limits", "--database", &database.url]);
    Process::start(&mut server).await
}

/// The player has the call, and is the first of the seats.
fn observer_of([_, opponent]: &[Seat; 2], observer: &str) -> Seat {
    opponent.with_token(opponent.token.as_deref().filter(|_| observer != OBSERVERS[0]))
}

/// Sends the next change to a draft, without waiting for its answer.
async fn draft(socket: &mut Socket) {
    let order = if socket.view["board"]["draft"] == json!([]) { "move s5 g6" } else { "undo" };
    let prompt: &Value = &socket.view["prompt"]["id"];
    socket
        .send(
            json!({"id": 0, "type": "orders", "key": uuid::Uuid::new_v4(), "prompt": prompt, "order": order})
                .to_string(),
        )
        .await;
}

/// On a busy server, a draft goes to another match whenever none goes to the observed one.
async fn drafting(server: &Process, observer: &str, is_busy: bool) -> Vec<Trial> {
    let (observed, other) = (server.api.saar().await, server.api.saar().await);
    let mut players = [other[0].connect(0).await, observed[0].connect(0).await];
    let (mut reader, mut trials) = (observer_of(&observed, observer).connect(0).await, Vec::new());
    while trials.len() < TRIALS {
        sleep(Duration::from_millis(2)).await;
        let acts = fastrand::bool();
        let mut player = Some(&mut players[usize::from(acts)]).filter(|_| acts || is_busy);
        if let Some(player) = &mut player {
            draft(player).await;
        }
        let start = Instant::now();
        assert_eq!(reader.ask(json!({"type": "view"})).await["type"], "view");
        trials.push((acts, start.elapsed()));
        if let Some(player) = player {
            while player.hear().await["id"] != 0 {}
        }
    }
    trials
}

/// A restart takes every match out of memory, as a minute's idleness does.
async fn presence(database: &Database, matches: &[[Seat; 2]], observer: &str) -> Vec<Trial> {
    let mut trials = Vec::new();
    while trials.len() < TRIALS {
        let server = start(database).await;
        let sit = async |seats: &[Seat; 2]| match fastrand::bool() {
            true => Some(seats[0].through(&server.api).connect(0).await),
            false => None,
        };
        let players = join_all(matches.iter().map(sit)).await;
        for (seats, player) in matches.iter().zip(&players) {
            let (reader, start) = (observer_of(seats, observer).through(&server.api), Instant::now());
            reader.view().await;
            trials.push((player.is_some(), start.elapsed()));
        }
        server.kill().await;
    }
    trials
}

/// The observer is the player himself, and times the answer to something that his opponent is told of.
async fn acknowledgement(server: &Process) -> Vec<Trial> {
    let mut trials = Vec::new();
    while trials.len() < TRIALS {
        let [player, opponent] = server.api.seat_both("market-town").await;
        let mut own = player.connect(0).await;
        for _ in 0..20 {
            // It is opened either way, so that only its being there differs.
            let mut other = Some(opponent.connect(0).await).filter(|_| fastrand::bool());
            sleep(Duration::from_millis(2)).await;
            for open in [true, false, true, false] {
                let start = Instant::now();
                assert_eq!(own.ask(json!({"type": "spectating", "open": open})).await["type"], "view");
                trials.push((other.is_some(), start.elapsed()));
                if let Some(other) = &mut other {
                    other.hear().await;
                }
            }
        }
    }
    trials
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let database = Database::sqlite();
    let (server, mut matches) = (start(&database).await, Vec::new());
    for (question, is_busy) in [("Drafting here, or in another match?", true), ("Drafting, or an idle server?", false)]
    {
        for observer in OBSERVERS {
            report(question, observer, &drafting(&server, observer, is_busy).await);
        }
    }
    report("Is my opponent there, by my own answer?", "the player", &acknowledgement(&server).await);
    for _ in 0..MATCHES {
        matches.push(server.api.saar().await);
    }
    server.kill().await;
    for observer in OBSERVERS {
        report("At the table, or away?", observer, &presence(&database, &matches, observer).await);
    }
}
