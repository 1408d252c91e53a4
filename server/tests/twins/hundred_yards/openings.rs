//! Random twins meet each [`Situation`], but seldom differ in just the secret that it could give away. These are made
//! to, and then play on at random.

use defilade_protocol::Side::{self, Attacker as Blues, Defender as Reds};

use super::oracle::Situation;
use super::{load, twin_of};
use crate::run::{Run, Tally};

fn play_from(situation: Situation, opening: &[(Side, &str)]) {
    let setting = load(include_str!("openings.toml"));
    for seed in 0..8 {
        let (mut rng, mut tally) = (fastrand::Rng::with_seed(seed), Tally::default());
        let first = twin_of(&setting, &["limited-reaction".into()], false, &mut rng);
        let opening = [&[(Blues, "done")], opening].concat();
        Run::new(first, Blues.into(), rng, &mut tally).open_with(&opening, situation).play();
    }
}

#[test]
fn a_stray_burst_on_an_unseen_hex_does_not_tell_who_is_there() {
    let passes = [(Reds, "pass"), (Blues, "pass")];
    let opening = [(Reds, "place rx h2; done | done"), (Blues, "mortar bm at g2; done")];
    play_from(Situation::BurstUnseenByItsCaller, &[opening, passes].concat());
}

#[test]
fn bumping_into_a_hidden_unit_does_not_tell_which_it_is() {
    let opening = [(Reds, "place rx f2; done | place rm f2; done"), (Blues, "move bs e2 f2; done")];
    play_from(Situation::BumpIntoAHiddenUnit, &opening);
}

#[test]
fn a_retreat_does_not_notice_the_hidden_unit_that_it_passes() {
    let opening = [
        (Reds, "place rs e2; place rx b2; done | place rs e2; done"),
        (Blues, "assault bs e2; done"),
        (Reds, "pass"),
        (Blues, "pass"),
        (Blues, "retreat bs d2 c2; done"),
    ];
    play_from(Situation::RetreatPastAHiddenUnit, &opening);
}

#[test]
fn a_dummy_does_not_tell_its_owner_of_the_hidden_unit_that_saw_through_it() {
    let opening = [(Reds, "place rx f2; done | done"), (Blues, "move bd a2; done")];
    play_from(Situation::DummyFoundOutInSecret, &opening);
}

#[test]
fn a_halftrack_does_not_show_whether_it_has_passengers() {
    let opening = [
        (Reds, "done"),
        (Blues, "done"),
        (Reds, "move rl h2; done | unload rp; move rl h2; done"),
        (Blues, "move bt g1; done"),
    ];
    play_from(Situation::PassengersInAVehicleInSight, &opening);
}
