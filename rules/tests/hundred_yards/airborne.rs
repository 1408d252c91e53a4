//! Airborne landings. Unless a test loads others, the dice blow a unit one hex north.

use defilade_protocol::hundred_yards::Condition::{Disrupted, Good};
use defilade_rules::Audience;

use super::harness::{BLUE, RED, Setup, TestMatch, field};

const ALOFT: &str = "airborne=true zone='A1-K14'";
const FAR_OFF: &str = "G1 N14 german-squad";
const PLATOON: &str = "LT - leader, Q1 - us-squad, Q2 - us-squad, Q3 - us-squad";

fn above(changes: &str, blues: &str, reds: &str) -> TestMatch {
    let (map, blues) = (field(14, 14, changes), &format!("{ALOFT}: {blues}"));
    let (attacker, defender) = ("edge = 'west'\nloss-limit = 0", "edge = 'east'");
    let victory = Some("objectives = 'N1'\nwin = 900");
    Setup { map, blues, reds, attacker, defender, victory, ..Setup::default() }.begin()
}

#[test]
fn each_unit_drifts_by_its_own_dice_and_landing_is_its_action() {
    let mut game = above("", "Q1 - us-squad, Q2 - us-squad", FAR_OFF);
    assert!(game.refusal(BLUE, "move q1 a1").contains("`land`"));
    assert!(game.refusal(BLUE, "land q1 at m5").contains("outside the drop zone"));
    game.load("drift Q2", 4).say(BLUE, "land q1 at e5; done");
    assert_eq!(["Q1", "Q2"].map(|id| game.hex_of(BLUE, id)), ["E4", "E9"]);
    game.say(RED, "move g1 m14; done");
    assert_eq!(game.options(BLUE), ["pass"]);
}

#[test]
fn in_the_open_or_an_orchard_a_die_above_cohesion_disrupts_and_a_10_is_a_casualty() {
    for (ground, die, id, condition) in [
        ("", 6, "Q1", Good),
        ("", 7, "Q1", Disrupted),
        ("", 9, "Q1", Disrupted),
        ("", 10, "Q1A", Disrupted),
        ("E4 o", 6, "Q1", Good),
        ("E4 W", 1, "Q1A", Disrupted),
        ("E4 B", 1, "Q1A", Disrupted),
        ("E4 m", 1, "Q1A", Disrupted),
    ] {
        let mut game = above(ground, "Q1 - us-squad", FAR_OFF);
        game.load("landing Q1", die).say(BLUE, "land q1 at e5; done");
        assert_eq!(game.ids(BLUE), id, "{ground} {die}");
        assert_eq!(game.unit(BLUE, id).condition, condition, "{ground} {die}");
    }
}

#[test]
fn support_weapons_always_land_disrupted() {
    let mut game = above("", "LT - leader, MG - us-mg, BZ - bazooka", FAR_OFF);
    game.say(BLUE, "land lt at e5; done");
    assert_eq!(["LT", "MG", "BZ"].map(|id| game.unit(BLUE, id).condition), [Good, Disrupted, Disrupted]);
}

#[test]
fn losses_in_landing_do_not_count_toward_the_loss_limit() {
    let mut game = above("E4 W", "Q1 - us-squad", FAR_OFF);
    game.say(BLUE, "land q1 at e5; done").finish_turn();
    assert_eq!((game.board(BLUE).losses.attacker, game.result()), (1, None));
}

#[test]
fn all_land_in_one_activation_after_the_others_and_at_least_4_hexes_apart() {
    let mut game = above("", &format!("Q1 - us-squad | {ALOFT}: Q2 - us-squad | S1 A1"), FAR_OFF);
    assert!(game.refusal(BLUE, "land q1 at e5").contains("after all other activations"));
    game.say(BLUE, "start s1; done").say(RED, "pass").say(BLUE, "land q1 at e5");
    assert!(game.refusal(BLUE, "land q2 at e8").contains("4 hexes apart"));
    game.say(BLUE, "land q2 at e9; done");
    assert_eq!(["Q1", "Q2"].map(|id| game.hex_of(BLUE, id)), ["E4", "E8"]);
}

#[test]
fn one_that_lands_on_an_enemy_is_assaulted_by_him() {
    let mut game = above("", "Q1 - us-squad", "G1 E4 german-squad hidden");
    game.say(BLUE, "land q1 at e5; done").finish_turn();
    assert!(game.was_told_of(Audience::Public, "Assault on E4: the Reds have 2"), "{:#?}", game.news(BLUE));
}

#[test]
fn a_landing_sets_off_mines() {
    let (map, blues) = (field(14, 14, ""), &format!("{ALOFT}: Q1 - us-squad"));
    let defender = "works = [{ type = 'mines', zone = 'E4' }]";
    let mut game = Setup { map, blues, reds: FAR_OFF, defender, ..Setup::default() }.at_set_up();
    game.say(RED, "place mine1 e4; done").say(BLUE, "done");
    assert_eq!(game.load("mines Q1", 10).say(BLUE, "land q1 at e5; done").ids(BLUE), "Q1A");
}

/// The platoon has landed at E5, but for those who drifted to E9.
fn landed(strays: &[&str], blues: &str, reds: &str) -> TestMatch {
    let mut game = above("", blues, reds);
    for stray in strays {
        game.load(&format!("drift {stray}"), 4);
    }
    game.say(BLUE, "land lt at e5; done").finish_turn();
    game
}

fn may_advance(game: &TestMatch) -> bool {
    game.options(BLUE).iter().any(|order| order.starts_with("move Q1") && order.ends_with(" G4"))
}

#[test]
fn a_platoon_may_not_advance_until_its_leader_and_4_steps_are_in_or_next_to_its_assembly_hex() {
    assert!(may_advance(&landed(&["Q3"], PLATOON, FAR_OFF)));
    assert!(!may_advance(&landed(&["LT"], PLATOON, FAR_OFF)));
    let mut game = landed(&["Q2", "Q3"], PLATOON, FAR_OFF);
    assert!(game.refusal(BLUE, "move q1 g4").contains("until its platoon has assembled"));
    assert!(may_advance(game.say(BLUE, "move q2 e6; done").finish_turn()));
}

#[test]
fn a_platoon_need_not_assemble_if_it_has_fewer_steps_or_landed_within_2_of_an_enemy() {
    assert!(may_advance(&landed(&["LT"], "LT - leader, Q1 - us-squad, Q2 - section", FAR_OFF)));
    assert!(may_advance(&landed(&["LT"], PLATOON, "G1 E2 german-squad")));
    assert!(!may_advance(&landed(&["LT"], PLATOON, "G1 E1 german-squad")));
}
