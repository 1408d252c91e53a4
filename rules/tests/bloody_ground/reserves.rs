//! The manual's worked examples of reserves and flank marches.

use defilade_rules::bloody_ground::SCENARIOS;
use defilade_rules::scenario_file;

use super::harness::{Attacker, Defender, RESERVE, TestBattle, allowing, file, terrain};

fn source(defenders: &[&str], more: &str) -> String {
    let units = [
        "id = 'horse', name = 'Horse', troops = 'Horse', at = [10, 10]",
        "id = 'foot', name = 'Foot', troops = 'Foot', at = [20, 10]",
        "id = 'bows', name = 'Bows', troops = 'Bows', at = [30, 10]",
    ];
    allowing("reserve = true\nflanks = ['west']", &file(&units, &[defenders, &[RESERVE]].concat(), more))
}

fn deployed(source: &str, orders: &str) -> TestBattle {
    let mut game = TestBattle::deploying(source);
    game.give(Attacker, &format!("{orders}; done")).give(Defender, "done");
    game
}

fn end_turn(game: &mut TestBattle) -> String {
    game.give(Attacker, "done").give(Defender, "done").told(Attacker)
}

#[test]
fn a_third_of_an_army_may_start_off_the_table() {
    let mut game = TestBattle::deploying(&source(&[], ""));
    let refusal = game.give(Attacker, "reserve foot").refusal(Attacker, "flank horse west 9");
    assert_eq!(refusal, "That would leave 200 of your 300 points off the table, and the most is 102.");
    assert_eq!(game.refusal(Attacker, "flank foot east 9"), "Your flanks are the west.");
    assert_eq!(game.refusal(Attacker, "flank foot west 49"), "The west edge runs from 0 to 48\".");
    assert_eq!(game.refusal(Defender, "reserve reserve"), "This battle allows you no reserve.");
    game.give(Attacker, "flank foot west 9; place foot 20 12; flank horse w at 5");
    assert_eq!(game.pose(Attacker, "foot").to_string(), "(20, 12) facing 0°");
}

#[test]
fn a_reserve_comes_on_in_the_turn_after_it_is_called_up() {
    let mut game = deployed(&source(&[], ""), "reserve foot");
    assert_eq!(
        (game.sees(Defender), game.refusal(Attacker, "march foot 1")),
        ("horse bows".into(), "Foot have yet to come on.".into())
    );
    assert!(!end_turn(&mut game).contains("come on"));
    assert_eq!(
        game.give(Attacker, "enter foot at 40").refusal(Attacker, "enter foot 9"),
        "Foot are on their way already."
    );
    assert!(end_turn(&mut game).ends_with("Foot come on at (40, 1) facing 0°."));
    game.give(Attacker, "march foot 8");
}

#[test]
fn a_flank_march_needs_a_5_in_turn_2_and_a_4_in_turn_3() {
    let mut game = deployed(&source(&[], ""), "flank horse west 30");
    game.dice.push(("west-flank", "attacker", 4));
    assert!(end_turn(&mut game).ends_with("rolls 4, needing 5+. There is no sign of it."));
    assert!(!game.told(Defender).contains("flank"));
    assert!(end_turn(&mut game).ends_with("needing 4+. It is here.\nHorse come on at (1, 30) facing 90°."));
    assert!(game.told(Defender).contains("Horse at (1, 30)"));
}

#[test]
fn a_unit_whose_place_is_taken_comes_on_at_the_nearest_clear_one() {
    let mut game = deployed(&source(&["id = 'watch', troops = 'Foot', at = [2, 31]"], ""), "flank horse west 30");
    game.dice.push(("west-flank", "attacker", 6));
    assert!(end_turn(&mut game).contains("Horse come on at (1, 27)"));
}

#[test]
fn a_flank_with_no_way_on_is_a_fault_on_its_line() {
    let river = |north| terrain(&[("the river", "river", [0.0, 0.0, 1.0, north])]);
    let source = |north| source(&[], &river(north));
    let line = 1 + source(46.0).lines().position(|line| line.starts_with("flanks")).unwrap();
    let fault = scenario_file::read(&source(46.0)).err().unwrap().to_string();
    assert_eq!(fault, format!("line {line}: the Reds have no way on at the west edge. Leave a gap in its terrain"));
    assert!(scenario_file::read(&source(44.0)).is_ok());
}

#[test]
fn a_flank_that_is_cut_off_from_the_table_is_a_fault() {
    let river = "terrain = [{ going = 'river', outline = [[2, 0], [3, 0], [3, 36], [2, 36]] },";
    let source = SCENARIOS[9].replace("terrain = [", river);
    assert!(scenario_file::read(&source).err().unwrap().to_string().contains("no way on at the west edge"));
}

#[test]
fn what_is_off_the_table_takes_standing_orders_and_is_shown_at_the_end() {
    let mut game = deployed(&source(&[], ""), "reserve bows");
    let own = game.referee.picture(Attacker.into());
    let given = ["when charged bows shoot", "cover bows", "hold"]
        .into_iter()
        .fold(Vec::new(), |in_force, order| own.give_standing_order(&in_force, order).unwrap());
    assert!(given.iter().all(|order| own.still_stands(order)));
    assert_eq!(own.outlook(&given).unwrap().away.woken.unwrap(), "You have a reserve that you could call up.");
    assert!(game.board(Defender).away.is_empty());
    assert!(game.give(Attacker, "resign").told(Defender).contains("Bows wait in reserve."));
}
