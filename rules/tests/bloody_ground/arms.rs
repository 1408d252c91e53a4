//! The manual's worked examples of pikes, longbows, crossbows, engines, chariots, elephants and pursuers.

use super::harness::{Attacker, Defender, TestBattle, duel};

const FOOT: &str = "troops = 'Foot'";
const ARMOURED: &str = "troops = 'Foot', save = 4";

#[test]
fn pikes_count_a_third_rank_and_no_charge_at_their_front_gains_anything() {
    let pikes = "troops = 'Foot', strength = 16, keywords = ['pikes']";
    assert_eq!(duel(FOOT, pikes, &[]).dice_of("charge red at blue"), "6 on 4+, save 7");
    assert_eq!(duel(pikes, FOOT, &[]).dice_of("charge red at blue"), "7 on 3+, save 7");
    assert_eq!(duel(FOOT, &format!("{pikes}, facing = 0"), &[]).dice_of("charge red at blue"), "6 on 2+, save 7");
}

#[test]
fn longbows_that_stand_still_shoot_half_as_many_again() {
    let game = duel("troops = 'Bows', keywords = ['longbows']", ARMOURED, &[]);
    assert_eq!(game.dice_of("shoot red at blue"), "6 on 4+, save 4");
    assert_eq!(game.dice_of("manoeuvre red forward 1 shoot blue"), "4 on 5+, save 4");
}

#[test]
fn crossbows_are_harder_to_save_and_cannot_move_and_shoot() {
    let game = duel("troops = 'Bows', keywords = ['crossbows']", ARMOURED, &[]);
    assert_eq!(game.dice_of("shoot red at blue"), "4 on 4+, save 5");
    assert!(game.forecast("manoeuvre red forward 1 shoot blue").unwrap_err().contains("cannot move and shoot"));
}

#[test]
fn an_engine_shoots_its_strength_with_no_save_and_only_manoeuvres() {
    let mut game = duel("troops = 'Bows', tray = [2, 2], strength = 3, keywords = ['engine']", ARMOURED, &[]);
    assert_eq!(game.dice_of("shoot red at blue"), "3 on 4+, save 7");
    for order in ["march red forward 1", "charge red at blue", "manoeuvre red forward 1 shoot blue"] {
        assert!(game.forecast(order).is_err(), "{order}");
    }
    game.give(Attacker, "manoeuvre red forward 1; done").give(Defender, "charge blue at red; done");
    assert_eq!(game.refusal(Attacker, "counter red"), "Engines never charge.");
}

#[test]
fn chariots_charge_with_2_more_dice_and_keep_to_open_ground() {
    let chariots = "troops = 'Horse', keywords = ['chariots']";
    assert_eq!(duel(chariots, FOOT, &[]).dice_of("charge red at blue"), "7 on 3+, save 7");
    let across =
        |going| duel(chariots, FOOT, &[("it", going, [0.0, 26.0, 48.0, 27.0])]).forecast("march red forward 4").is_ok();
    assert_eq!(["rough", "wall", "village", "ford", "hill"].map(across), [false, false, false, true, true]);
}

#[test]
fn horse_gain_nothing_against_elephants_whose_enemies_test_at_1_less() {
    let elephants = "troops = 'Horse', strength = 12, keywords = ['elephants']";
    assert_eq!(duel(FOOT, elephants, &[]).dice_of("charge red at blue"), "6 on 3+, save 7");
    let mut game = duel("troops = 'Horse'", elephants, &[]);
    assert_eq!(game.dice_of("charge red at blue"), "5 on 4+, save 7");
    game.charge_and_fight();
    assert!(game.told(Attacker).contains("needing 5 or less (beaten -1, elephants -1)"), "{}", game.told(Attacker));
}

#[test]
fn pursuers_follow_an_enemy_who_falls_back_and_stay_in_melee() {
    let after = |keywords: &str| {
        let mut game = duel(&format!("{FOOT}, keywords = [{keywords}]"), FOOT, &[]);
        game.dice.push(("melee-nerve", "blue", 4));
        game.charge_and_fight();
        (game.pose(Attacker, "red").at.y.to_string(), game.board(Attacker).in_melee.len())
    };
    assert_eq!(["'pursuers'", ""].map(after), [("33".into(), 2), ("30".into(), 0)]);
}

#[test]
fn the_charge_of_pursuers_turns_on_another_enemy_if_its_target_evades() {
    let in_melee = |keywords: &str| {
        let red = format!("id = 'red', at = [24, 24], {FOOT}, keywords = [{keywords}]");
        let blues = [
            "id = 'screen', troops = 'Foot', formation = 'skirmishing', at = [24, 32]",
            "id = 'line', troops = 'Foot', at = [29, 31]",
        ];
        let mut game = TestBattle::new(&[&red], &blues, "");
        game.give(Attacker, "charge red at screen; done").give(Defender, "evade screen; done");
        Vec::from_iter(game.board(Attacker).in_melee.iter().map(ToString::to_string)).join(" ")
    };
    assert_eq!(["'pursuers'", ""].map(in_melee), ["line red", ""]);
}
