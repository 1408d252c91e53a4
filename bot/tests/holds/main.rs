//! Can an opponent tell an answer that its player was woken for from one that a standing order or a plan held?
//!
//! The observer knows the method, and runs it himself on the public delays. He has also studied many matches between
//! players like these, in which he was told the answers. `HOLDS_SEED` gives other players and matches.

mod methods;
mod observer;
mod players;

use defilade_bot::habits::{DAY, HOUR, Habits, MINUTE};
use defilade_protocol::{PerSide, Side};
use fastrand::Rng;

use self::methods::{BANK, INCREMENT, LastTwelve, Method};
use self::observer::{Call, balanced_accuracy};
use self::players::{KINDS, Player};

const CALLS_IN_A_MATCH: usize = 66;
/// How often the observer runs the method for each call.
const TRIALS: usize = 200;

/// A reply that everyone has seen.
#[derive(Clone, Copy)]
struct Seen {
    called: u64,
    answered: u64,
    is_a_pass: bool,
}

fn round_the_clock(one: u64, other: u64) -> u64 {
    (one.abs_diff(other) % DAY).min(DAY - one.abs_diff(other) % DAY)
}

/// How an answer sits among the method's own holds for that call, and among the side's earlier replies.
fn features(Seen { called, answered, is_a_pass }: Seen, holds: &[u64], earlier: &[Seen], left: u64) -> Vec<f64> {
    let (delay, hours) = (answered - called, |time: u64| time as f64 / HOUR as f64);
    let share =
        |is_one: &dyn Fn(u64) -> bool| holds.iter().filter(|&&hold| is_one(hold)).count() as f64 / TRIALS as f64;
    let mut features = vec![
        f64::from(is_a_pass),
        hours(delay),
        hours(delay % DAY),
        delay as f64 / left as f64,
        hours(called - earlier[earlier.len() - 1].answered),
        hours(answered - earlier[earlier.len() - 1].answered),
        share(&|hold| hold < delay),
        share(&|hold| hold % DAY < delay % DAY),
        share(&|hold| hold.abs_diff(delay) < delay / 8),
        share(&|hold| hold.abs_diff(delay) < HOUR),
        share(&|hold| round_the_clock(hold, delay) < HOUR / 2),
    ];
    for passes_count in [false, true] {
        let replies = Vec::from_iter(earlier.iter().filter(|seen| passes_count || !seen.is_a_pass));
        let share = |is_one: &dyn Fn(&Seen) -> bool| {
            replies.iter().filter(|seen| is_one(seen)).count() as f64 / replies.len() as f64
        };
        let took = |seen: &Seen| seen.answered - seen.called;
        features.extend([
            replies.len() as f64,
            hours(replies.iter().map(|seen| round_the_clock(seen.answered, answered)).min().unwrap()),
            share(&|seen| round_the_clock(seen.answered, answered) < 2 * HOUR),
            share(&|seen| took(seen) < delay),
            share(&|seen| took(seen) < 15 * MINUTE),
            share(&|seen| took(seen) > DAY),
            // Those at an hour of the day that this wait went past.
            share(&|seen| (seen.answered % DAY + DAY - called % DAY) % DAY + HOUR < delay),
        ]);
    }
    features
}

/// What the players leave to be done for them.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Orders {
    ToPass,
    /// Also fire orders that can wake them, and plans of both kinds.
    ToFireAndPlan,
}

/// Gives the answers that could have been held. Of the calls for reaction, a quarter find a shot that is taken, and a
/// quarter one that is not. A third of each kind of answer is the player's own.
fn play<M: Method>(orders: Orders, rng: &mut Rng) -> Vec<Call> {
    let mut players = PerSide::from_fn(|_| Player::new(KINDS[rng.usize(..KINDS.len())], rng));
    let (mut methods, mut seen) = (PerSide::<M>::default(), PerSide::<Vec<Seen>>::default());
    let (mut left, mut now, mut passes) = (PerSide::from_fn(|_| BANK), 2 * DAY, Vec::new());
    let (mut side, mut is_a_reaction, mut could_be_planned) = (Side::Attacker, false, false);
    let plans_at_once = PerSide::from_fn(|_| orders == Orders::ToFireAndPlan && rng.bool());
    for nth in 0..CALLS_IN_A_MATCH {
        let (luck, is_at_once) = (rng.u8(..4), could_be_planned && plans_at_once[side]);
        let is_a_pass = is_a_reaction && luck > 0;
        let may_be_held =
            is_a_pass || (orders == Orders::ToFireAndPlan && !is_at_once && (is_a_reaction || could_be_planned));
        let was_woken = if is_a_pass { luck == 1 } else { !may_be_held || rng.u8(..3) == 0 };
        let holds = if may_be_held { methods[side].holds(now, left[side], TRIALS + 1, rng) } else { Vec::new() };
        let answered = match () {
            () if is_at_once => now,
            () if was_woken => players[side].reply(now, rng),
            () => now + holds[TRIALS],
        };
        let Some(rest) = left[side].checked_sub(answered - now) else { break };
        let reply = Seen { called: now, answered, is_a_pass };
        passes.extend(
            may_be_held
                .then(|| Call { features: features(reply, &holds[..TRIALS], &seen[side], left[side]), was_woken }),
        );
        methods[side].note(now, answered, is_a_pass);
        seen[side].push(reply);
        (left[side], now) = (BANK.min(rest + INCREMENT), answered);
        // The first two are set-up, and a pass ends the cycle.
        is_a_reaction = nth >= 2 && !is_a_pass;
        could_be_planned = is_a_pass && !rng.bool();
        side = if is_a_pass && !could_be_planned { side } else { side.enemy() };
    }
    passes
}

fn accuracy_against<M: Method>(orders: Orders) -> f64 {
    let mut rng = Rng::with_seed(std::env::var("HOLDS_SEED").map_or(1, |seed| seed.parse().unwrap()));
    let [known, tests] =
        [1_000, 400].map(|matches| Vec::from_iter((0..matches).flat_map(|_| play::<M>(orders, &mut rng))));
    let accuracy = 100.0 * balanced_accuracy(&known, &tests);
    println!(
        "{}, {orders:?}: {accuracy:.1}% over {} answers, having studied {}",
        std::any::type_name::<M>(),
        tests.len(),
        known.len()
    );
    assert!(tests.len() >= 2_000);
    accuracy
}

#[test]
#[ignore = "it is long, so only CI runs it"]
fn a_held_pass_is_hard_to_tell_from_the_players_own() {
    assert!(accuracy_against::<Habits>(Orders::ToPass) <= 55.0);
}

#[test]
#[ignore = "it is long, so only CI runs it"]
fn so_is_a_held_shot_or_a_held_step_of_a_plan() {
    assert!(accuracy_against::<Habits>(Orders::ToFireAndPlan) <= 55.0);
}

#[test]
#[ignore = "it is long, so only CI runs it"]
fn the_same_observer_sees_through_holds_that_copy_the_last_delays() {
    assert!(accuracy_against::<LastTwelve>(Orders::ToPass) >= 70.0);
}
