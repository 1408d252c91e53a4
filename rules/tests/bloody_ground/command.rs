//! The manual's worked examples of generals, captains and lines.

use defilade_protocol::bloody_ground::Leader;

use super::harness::{Attacker, Defender, TestBattle, duel, terrain};

const GENERAL: &str = "id = 'guard', name = 'Guard', troops = 'Foot', at = [4, 10], leader = 'general'";

/// With foot whose tray is so many inches from the general's.
fn at_a_gap(inches: f64, leader: &str) -> TestBattle {
    let foot = format!("id = 'foot', name = 'Foot', troops = 'Foot', at = [{}, 10]", 8.0 + inches);
    TestBattle::new(&[&GENERAL.replace("general", leader), &foot], &[], "")
}

#[test]
fn a_general_reaches_12_inches_and_a_captain_6() {
    let needs =
        |(inches, leader)| at_a_gap(inches, leader).forecast("march foot forward 8").unwrap().plan.unwrap().obeys_on;
    assert_eq!(
        [(12.0, "general"), (12.1, "general"), (6.0, "captain"), (6.1, "captain")].map(needs),
        [None, Some(3), None, Some(3)]
    );
    assert_eq!(at_a_gap(13.0, "general").forecast("shift foot left").unwrap().plan.unwrap().obeys_on, None);
}

#[test]
fn a_unit_out_of_reach_rolls_at_the_hand_over_and_stays_on_a_2() {
    let after = |die| {
        let mut game = at_a_gap(13.0, "general");
        game.dice.push(("command", "foot", die));
        // To bring the general nearer first is too late.
        game.give(Attacker, "shift guard right; march foot forward 8");
        assert!(
            game.told(Attacker).ends_with("so they obey on 3+ (67%).") && !game.rulings[2].events.get().contains("die")
        );
        game.give(Attacker, "done");
        assert!(!game.told(Defender).contains("leader"));
        game.pose(Attacker, "foot").at.y.to_string()
    };
    assert_eq!([2, 3].map(after), ["10", "18"]);
}

#[test]
fn a_charge_that_is_not_obeyed_is_never_declared() {
    let red = "id = 'red', troops = 'Foot', at = [24, 24]";
    let mut game = TestBattle::new(&[GENERAL, red], &["id = 'blue', troops = 'Foot', at = [24, 32]"], "");
    game.give(Attacker, "charge red at blue; done");
    assert!(game.board(Defender).charges.is_empty() && game.told(Attacker).contains("They stay where they are"));
}

#[test]
fn a_leader_joins_a_friend_within_his_reach() {
    assert_eq!(
        at_a_gap(7.0, "captain").refusal(Attacker, "join guard at foot"),
        "Foot are 7\" away, and a captain reaches 6\"."
    );
    let mut game = at_a_gap(7.0, "captain");
    let refusals = ["left", "right", "forward", "back"].map(|way| {
        let refusal = game.give(Attacker, &format!("shift foot {way}")).refusal(Attacker, "join guard at foot");
        game.give(Attacker, "undo");
        refusal
    });
    assert_eq!(refusals, ["Foot are 7\" away, and a captain reaches 6\"."; 4]);
    let mut game = at_a_gap(12.0, "general");
    assert_eq!(
        game.give(Attacker, "join guard foot").refusal(Attacker, "march guard 1"),
        "Guard have had their order for this turn."
    );
    assert_eq!(game.refusal(Attacker, "join foot guard"), "The general has only just been sent to Foot.");
    let leaders = game.give(Attacker, "done").board(Attacker).units.into_iter().map(|unit| unit.leader);
    assert_eq!(Vec::from_iter(leaders), [None, Some(Leader::General)]);
    assert!(game.told(Defender).contains("are joined by a general"), "{}", game.told(Defender));
}

#[test]
fn a_general_whose_unit_is_beaten_falls_on_a_1_and_no_longer_steadies_it() {
    let after = |die| {
        let mut game = duel("troops = 'Foot'", "troops = 'Foot', leader = 'general'", &[]);
        game.dice.push(("melee-leader", "blue", die));
        (game.charge_and_fight(), game.board(Defender).out_of_reach.len())
    };
    let [(fallen, leaderless), (living, beyond)] = [1, 2].map(after);
    assert!(fallen.contains("rolls 1, and falls") && fallen.contains("needing 6 or less (beaten -1)"), "{fallen}");
    assert!(living.contains("needing 7 or less (general +1, beaten -1)"), "{living}");
    assert_eq!((leaderless, beyond), (2, 1));
}

fn line(more: &str) -> TestBattle {
    let units = [
        "id = 'west', name = 'Left', troops = 'Foot', at = [10, 10], leader = 'captain'",
        "id = 'centre', name = 'Centre', troops = 'Horse', at = [16, 10]",
        "id = 'east', name = 'Right', troops = 'Foot', at = [22, 11]",
        "id = 'apart', name = 'Apart', troops = 'Foot', at = [28.1, 11]",
        "id = 'behind', name = 'Behind', troops = 'Foot', at = [16, 7.5]",
    ];
    TestBattle::new(&units, &[], more)
}

fn norths(game: &TestBattle) -> String {
    Vec::from_iter(game.board(Attacker).units.iter().map(|unit| unit.pose.at.y.to_string())).join(" ")
}

#[test]
fn a_line_goes_as_far_as_its_slowest_unit_with_one_order_and_no_die_if_any_of_it_is_in_reach() {
    let mut game = line("");
    assert_eq!(game.board(Attacker).out_of_reach.len(), 2);
    assert_eq!(
        game.give(Attacker, "line east forward max").told(Attacker),
        "Right, Centre and Left advance 8\" in line."
    );
    assert_eq!(norths(game.give(Attacker, "undo")), "10 10 11 11 7.5");
    assert_eq!(norths(game.give(Attacker, "line centre 8; done")), "18 18 19 11 7.5");
}

#[test]
fn a_line_stops_where_any_of_it_must() {
    let mut game = line(&terrain(&[("the mill", "solid", [21.0, 15.0, 23.0, 17.0])]));
    assert_eq!(
        game.refusal(Attacker, "line west forward 4"),
        "The line can go 3\", and not 4\": for Right, the mill is in the way."
    );
    assert!(game.refusal(Attacker, "line apart forward 1").starts_with("No unit with an order to spare"));
    assert_eq!(norths(game.give(Attacker, "shift east back; line west forward max")), "18 18 9 11 7.5");
}
