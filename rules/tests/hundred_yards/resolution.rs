use defilade_rules::Audience;

use super::harness::{BLUE, RED, field, start};

#[test]
fn a_total_must_exceed_the_armour() {
    for (die, line) in [
        (7, "P1: die 7 with +2 is 9 against AV 9. No effect."),
        (8, "P1: die 8 with +2 is 10 against AV 9. Destroyed."),
    ] {
        let mut game = start(field(9, 9, ""), "S1 A1", "P1 A5, P2 I9");
        game.load("S1", die).say(BLUE, "fire s1 at a5; done").finish_turn().assert_told(RED, line);
        assert_eq!(game.board(RED).wrecks.len(), usize::from(die == 8));
    }
}

#[test]
fn only_the_worst_result_counts_each_against_its_own_armour() {
    let mut game = start(field(9, 9, ""), "S1 E1 atv=5, S2 E9", "P1 E5, P2 I9");
    game.load("S1", 5).load("S2", 5).say(BLUE, "fire s1 at e5; fire s2 at e5; done").finish_turn();
    game.assert_told(RED, "P1: die 5 with +4 is 9 against AV 9; die 5 with +2 enfilade is 7 against AEV 6. Destroyed.");
    assert_eq!(game.board(RED).wrecks.len(), 1);
}

#[test]
fn fire_has_no_result_before_the_phase_so_two_tanks_can_destroy_each_other() {
    let mut game = start(field(9, 9, ""), "S1 A1", "P1 A5");
    game.load("S1", 10).load("P1", 10).say(BLUE, "fire s1 at 1; done").say(RED, "fire p1 at s1; done");
    assert!(Audience::ALL.iter().all(|&audience| !game.was_told_of(audience, "die")));
    game.finish_turn().assert_told(Audience::Public, "A draw: neither side has a combat unit left.");
}

#[test]
fn the_firer_is_not_told_the_armour_of_a_concealed_target() {
    let mut game = start(field(9, 9, ""), "S1 A1", "P1 A5");
    game.say(BLUE, "fire s1 at 1; done").finish_turn().assert_told(BLUE, "Contact 1: die 1 with +2 is 3. No effect.");
}

#[test]
fn the_targets_owner_gets_the_sum_only_if_he_has_identified_the_firer() {
    for (hex, line) in
        [("A9", "S1 fires at P1 (+1: 3 ATV, -1 range, -1 concealed target)."), ("A10", "Contact 1 fires at P1 (+1).")]
    {
        let mut game = start(field(3, 14, "A1 W"), "S1 A1", &format!("P1 {hex}"));
        game.say(BLUE, "fire s1 at 1; done").assert_told(RED, line);
    }
}

#[test]
fn a_firer_who_cannot_see_the_target_gets_neither_die_nor_result_until_he_finds_the_wreck() {
    let mut game = start(field(9, 9, "E3 W"), "S1 E9", "P1 D1 moving, P2 E2");
    game.load("S1", 10).say(BLUE, "fire s1 at 1; done").say(RED, "move p1 e1; done").forget_news().finish_turn();
    game.assert_told(RED, "P1 lies wrecked in E1.");
    game.assert_told(BLUE, "No die is seen for the shot of S1.");
    assert!(!game.was_told_of(BLUE, "die 10") && !game.was_told_of(Audience::Public, "die 10"));
    assert_eq!(Audience::ALL.map(|audience| game.board(audience).score), [2, -2, 2]);
    game.say(BLUE, "move s1 h7; done").assert_told(BLUE, "P1 lies wrecked in E1.");
}

#[test]
fn spectators_get_only_fire_between_units_that_see_each_other() {
    let mut game = start(field(9, 9, ""), "S1 A1, S2 C1 moving", "P1 A5, P2 I9");
    game.forget_news().load("S1", 9).say(BLUE, "move s2 c2; fire s1 at a5; done").say(RED, "pass");
    assert_eq!(
        game.news(Audience::Public)[..7],
        [
            "The Blues fire from A1 at A5 (+2).",
            "The Blues call for reaction.",
            "The Reds pass.",
            "The Blues pass.",
            "Fire Resolution.",
            "The fire at A5: die 9 with +2 is 11. Destroyed.",
            "P1 lies wrecked in A5.",
        ]
    );
    assert!(game.board(Audience::Public).units.is_empty() && game.board(Audience::Public).contacts.is_empty());
}

#[test]
fn spectators_whom_both_sides_let_in_see_every_unit_but_no_draft() {
    let mut game = start(field(9, 9, "A5 W"), "S1 A1", "P1 A9 hidden");
    game.referee.open_to_spectators();
    let hexes = |game: &super::harness::TestMatch| {
        format!("{:?}", game.board(Audience::Public).units.iter().flat_map(|unit| unit.hex).collect::<Vec<_>>())
    };
    assert_eq!(hexes(game.say(BLUE, "move s1 a2")), "[A9, A1]");
    assert_eq!(hexes(game.say(BLUE, "done")), "[A9, A2]");
    assert!(game.contacts(BLUE).is_empty());
}
