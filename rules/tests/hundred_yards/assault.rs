//! Going in, feints, the roll, and what follows it.

use defilade_protocol::hundred_yards::Condition::{Disrupted, Good, Regrouping};
use defilade_rules::Audience;

use super::harness::{BLUE, MORTAR, RED, Setup, TestMatch, field};

fn facing(changes: &str, blues: &str, reds: &str) -> TestMatch {
    let (map, attacker) = (field(11, 7, changes), &format!("edge = 'west'\n{MORTAR}"));
    Setup {
        map,
        blues,
        reds,
        attacker,
        defender: "edge = 'east'",
        victory: Some("objectives = 'K1'\nwin = 900"),
        ..Setup::default()
    }
    .begin()
}

/// The Blues assault E4 from next door, and no one reacts.
fn stormed(changes: &str, blues: &str, reds: &str, die: u8) -> TestMatch {
    let mut game = facing(changes, &format!("{blues} | S9 A1"), &format!("{reds} | P9 K7"));
    let orders: Vec<_> =
        blues.split(", ").map(|unit| format!("assault {} e4", unit.split(' ').next().unwrap())).collect();
    game.load("assault E4", die)
        .say(BLUE, &orders.join("; "))
        .say(BLUE, "done")
        .say(RED, "pass")
        .say(BLUE, "done")
        .say(RED, "pass");
    game
}

fn report(game: &mut TestMatch) -> String {
    game.news(Audience::Public).into_iter().find(|line| line.starts_with("Assault on")).unwrap()
}

#[test]
fn infantry_and_tanks_assault_but_not_machine_guns_halftracks_or_a_leader_alone() {
    let blues = "LT D4 leader, Q1 D4 us-squad, MG D4 us-mg, HT D4 halftrack, Q2 B3 us-squad, S1 B3, S2 A4";
    let mut game = facing("", blues, "G1 E4 german-squad");
    assert!(
        ["mg", "ht"].iter().all(|unit| game.refusal(BLUE, &format!("assault {unit} e4")).contains("cannot assault"))
    );
    assert_eq!(game.refusal(BLUE, "assault lt e4"), "LT is not a combat unit, so it can only join an assault.");
    assert_eq!(game.refusal(BLUE, "assault q2 e4"), "Q2 assaults from 2 hexes at most.");
    assert_eq!(game.refusal(BLUE, "assault s2 e4"), "S2 assaults from 3 hexes at most.");
    assert_eq!(game.refusal(BLUE, "assault q1 e5"), "An assault ends in another hex, where you know of an enemy.");
    assert_eq!(game.refusal(BLUE, "move q1 e4"), "E4 is held by contact 1.");
    game.say(BLUE, "assault q1 e4; assault lt e4; assault s1 e4");
}

#[test]
fn from_next_door_they_enter_at_once_identify_everyone_and_stop_the_defenders_fire() {
    let mut game = facing("E4 U", "Q1 D4 us-squad", "G1 E4 german-squad, G2 E4 section hidden, G3 F4 german-squad");
    game.say(BLUE, "assault q1 e4; done");
    assert_eq!(
        (game.hex_of(BLUE, "Q1"), game.contacts(BLUE).join(", ")),
        ("E4".into(), "1 E4 G1, 2 F4 ?, 3 E4 G2".into())
    );
    assert_eq!(game.refusal(RED, "fire g1 at q1"), "G1 cannot fire with enemy infantry in its hex.");
    assert_eq!(game.refusal(RED, "fire g3 at q1"), "Small arms may not be aimed at your own foot.");
    game.say(RED, "assault g3 e4; withdraw g2 f3; done").say(BLUE, "pass");
    assert!(report(&mut game).contains("the Reds have 7 (+2 G1, +2 G3, +2 urban building, +1 concealed)"));
}

#[test]
fn from_two_hexes_they_stop_next_door_take_reactions_and_go_in_when_the_cycle_ends() {
    let mut game = facing("", "Q1 C4 us-squad", "G1 E4 german-squad");
    game.say(BLUE, "assault q1 d4 e4; done");
    game.assert_told(RED, "Q1 will assault E4 from D4 when the cycle ends.");
    assert_eq!(game.sum(RED, "fire g1 at q1"), "+2: 1 SAV, +1 close mover");
    assert_eq!(
        game.say(RED, "fire g1 at q1; done").refusal(BLUE, "feint q1"),
        "You will be asked whether to feint when the cycle ends."
    );
    assert_eq!(game.say(BLUE, "pass").prompt(BLUE), "The cycle is over. Say `done` to go in with Q1, or `feint`.");
    assert!(game.say(BLUE, "done").was_told_of(Audience::Public, "Assault on E4"));
}

#[test]
fn foot_who_feint_withdraw_or_stay_on_a_die_and_vehicles_stay_or_reverse() {
    for (unit, order, die, ends_in) in [
        ("us-squad", "feint q1 b4", 10, "B4"),
        ("us-squad", "feint q1", 6, "D4"),
        ("us-squad", "feint q1", 7, "B5"),
        ("sherman-75", "feint q1", 10, "D4"),
        ("sherman-75", "feint q1 c4", 10, "C4"),
    ] {
        let mut game = facing("C5 W", &format!("Q1 C4 {unit}"), "G1 E4 german-squad");
        game.load("feint Q1", die).say(BLUE, "assault q1 d4 e4; done").say(RED, "pass");
        assert!(
            !game.refusal(BLUE, "feint q1 d2").is_empty()
                && game.refusal(BLUE, "move q1 d3").starts_with("The cycle is over")
        );
        game.say(BLUE, order).say(BLUE, "done");
        assert!(!game.was_told_of(Audience::Public, "Assault on"));
        assert_eq!(game.hex_of(BLUE, "Q1"), ends_in);
    }
}

#[test]
fn an_assault_that_was_not_declared_brings_no_call_to_feint_and_one_can_be_a_reaction() {
    let mut game = facing("", "Q1 C4 us-squad", "G1 E4 german-squad");
    game.say(BLUE, "move q1 d4; done").say(RED, "assault g1 d4; done").say(BLUE, "pass");
    assert!(report(&mut game).starts_with("Assault on D4: the Reds have 2"));
}

#[test]
fn four_steps_one_leader_and_one_vehicle_count_with_each_modifier() {
    let blues =
        "Q1 D4 us-squad assault=3 cohesion=10, Q2 D4 us-squad, Q3 D3 us-squad, LT D4 leader, L2 D4 leader, S1 F3";
    let mut game = stormed("E4 B1", blues, "G1 E4 section cohesion=5", 1);
    let (attack, defence) = (
        "13 (+3 Q1, +2 Q2, +1 LT, +3 S1, -1 moving, +3 cohesion, +2 envelopment)",
        "4 (+1 G1, +1 building, +1 attacked from below, +1 concealed)",
    );
    assert!(report(&mut game).contains(&format!("{attack}, and the Reds have {defence}. A die of 1 with +4 is 5.")));
    assert!(!report(&mut stormed("", "Q1 D4 us-squad, Q2 D3 us-squad", "G1 E4 section", 1)).contains("envelopment"));
}

#[test]
fn each_band_of_the_total_has_its_loser_and_its_harm() {
    let result = |blues: &str, reds: &str, die| {
        let mut game = stormed("", blues, reds, die);
        let foot = |side| {
            let unit = game.board(side).units[0];
            format!("{} {:?}", unit.id, unit.condition)
        };
        let (blue, red) = (foot(BLUE), foot(RED));
        format!("{} {blue}, {red}", report(&mut game).rsplit_once(" is ").unwrap().1)
    };
    let strong = [1, 2, 5, 6, 9, 10].map(|die| result("Q1 D4 us-squad assault=9", "G1 E4 german-squad", die));
    let weak = [6, 5, 3, 2].map(|die| result("Q1 D4 us-squad", "G1 E4 german-squad assault=9", die));
    insta::assert_snapshot!([&strong[..], &weak].concat().join("\n"), @r"
    5. The Blues lose narrowly. Q1 Regrouping, G1 Regrouping
    6. The Reds lose narrowly. Q1 Regrouping, G1 Regrouping
    9. The Reds lose narrowly. Q1 Regrouping, G1 Regrouping
    10. The Reds lose heavily. Q1 Good, G1 Disrupted
    13. The Reds lose heavily. Q1 Good, G1 Disrupted
    14. The Reds are routed. Q1 Good, G1A Disrupted
    2. The Blues lose narrowly. Q1 Regrouping, G1 Regrouping
    1. The Blues lose heavily. Q1 Disrupted, G1 Good
    -1. The Blues lose heavily. Q1 Disrupted, G1 Good
    -2. The Blues are routed. Q1A Disrupted, G1 Good
    ");
}

#[test]
fn a_failed_check_disrupts_after_a_narrow_defeat_and_is_a_casualty_after_a_heavy_one() {
    for (die, left) in [(2, "G1 P9"), (6, "G1A P9")] {
        let mut game = facing("", "Q1 D4 us-squad assault=9", "G1 E4 german-squad | P9 K7");
        game.load("assault E4", die).load("cohesion G1", 7).say(BLUE, "assault q1 e4; done").say(RED, "pass");
        assert_eq!((game.ids(RED), game.board(RED).units[0].condition), (left.into(), Disrupted));
    }
}

#[test]
fn the_loser_retreats_2_to_4_hexes_or_1_into_cover_and_done_takes_the_best_way() {
    let lost = || stormed("E3 W, G4 W", "Q1 D4 us-squad assault=9", "G1 E4 german-squad", 2);
    let mut game = lost();
    assert_eq!(
        (game.prompt(RED), game.unit(RED, "G1").condition),
        ("G1 must `retreat`. Say `done` to take the best ways.".into(), Regrouping)
    );
    for hex in ["f4", "j4", "c4"] {
        assert_eq!(
            game.refusal(RED, &format!("retreat g1 {hex}")),
            "G1 retreats 2 to 4 hexes toward the east, or one into cover."
        );
    }
    for hex in ["E3", "G4", "I4"] {
        assert_eq!(lost().say(RED, &format!("retreat g1 {hex}; done")).hex_of(RED, "G1"), hex);
    }
    game.say(RED, "done");
    assert_eq!((game.board(RED).turn, game.contacts(BLUE).iter().any(|contact| contact.contains("G1"))), (2, false));
}

#[test]
fn a_rout_runs_4_hexes_and_lets_the_winner_advance() {
    let mut game = stormed("E3 W", "Q1 D4 us-squad assault=9", "G1 E4 german-squad", 10);
    assert_eq!(game.refusal(RED, "retreat g1a e3"), "G1a runs 4 hexes toward the east.");
    assert_eq!(game.say(RED, "done").prompt(BLUE), "Q1 may `advance` one hex. Say `done` to stay.");
    assert!(game.hex_of(RED, "G1A").starts_with('I') && game.refusal(BLUE, "advance q1 g4").contains("one hex"));
    assert_eq!(
        (game.say(BLUE, "advance q1 f4; done").hex_of(BLUE, "Q1"), game.unit(BLUE, "Q1").condition),
        ("F4".into(), Good)
    );
}

#[test]
fn guns_die_leaders_fall_on_a_1_or_10_and_the_surrounded_are_lost() {
    for (die, left) in [(1, "G1 P9"), (2, "ZF G1 P9"), (9, "ZF G1 P9"), (10, "G1 P9")] {
        let mut game = facing("", "Q1 D4 us-squad assault=12", "ZF E4 leader, G1 E4 section, GN E4 pak-40 | P9 K7");
        game.load("assault E4", 2).load("leader ZF", die).say(BLUE, "assault q1 e4; done").say(RED, "pass");
        assert_eq!(game.ids(RED), left);
    }
    let mut game = facing("", "Q1 D4 us-squad assault=9, S1 F3, S2 F4", "G1 E4 section | P9 K7");
    game.load("assault E4", 2).say(BLUE, "assault q1 e4; done").say(RED, "pass");
    assert_eq!(game.preview(RED, "done"), "G1 has no way out, and is lost.");
    assert_eq!(game.say(RED, "done").ids(RED), "P9");
}

#[test]
fn a_retreat_stops_short_of_an_enemy_that_it_did_not_know_of() {
    let mut game = facing("G4 W, G5 W, G3 W", "Q1 D4 us-squad assault=9, BZ H4 bazooka hidden", "G1 E4 german-squad");
    game.load("assault E4", 2)
        .say(BLUE, "assault q1 e4; done")
        .say(RED, "pass")
        .say(RED, "retreat g1 f4 g4 h4 i4; done");
    game.assert_told(RED, "G1 finds an enemy in H4, and goes no further.");
    assert_eq!(game.hex_of(RED, "G1"), "G4");
}

#[test]
fn a_tank_without_infantry_by_cover_is_easier_to_destroy_and_a_moving_one_harder() {
    let terms = |changes, blues, reds| {
        let mut game = stormed(changes, blues, reds, 1);
        game.news(Audience::Public).into_iter().find(|line| line.starts_with("Close attack")).unwrap()[30..]
            .split(" is ")
            .next()
            .unwrap()
            .to_owned()
    };
    assert_eq!(
        terms("F4 W", "Q1 D4 german-squad", "P1 E4 moving"),
        " +2 squad, +1 tank hunters, +3 no infantry, and by cover, -1 moving"
    );
    assert_eq!(terms("", "Q1 D4 us-squad assault=3", "P1 E4"), " +2 squad, +1 tank hunters");
    assert_eq!(terms("", "Q1 D4 section", "P1 E4"), " nothing");
}

#[test]
fn between_tanks_alone_the_lower_atv_retreats_without_a_die() {
    for (atv, loser) in [(4, RED), (3, BLUE), (2, BLUE)] {
        let mut game = stormed("", &format!("S1 D4 atv={atv}"), "P1 E4", 10);
        assert!(game.prompt(loser).contains("must `retreat`") && !report(&mut game).contains("die"));
    }
}

#[test]
fn assailants_get_no_terrain_against_mortars() {
    let mut game = facing("E4 S", "Q1 D4 us-squad", "G1 E4 german-squad");
    game.load("accuracy M1", 4).load("fire M1", 7).say(BLUE, "mortar m1 at e3; assault q1 e4; done").say(RED, "pass");
    game.assert_told(RED, "Q1: die 7 with mortar 0 is 7 against cohesion 6. A hit.");
    game.assert_told(RED, "G1: die 7 with mortar -3 is 4 against cohesion 6. No effect.");
}

#[test]
fn a_vehicle_feints_only_away_from_the_enemy_and_stops_in_an_assault_only_from_next_door() {
    let mut game = facing("C5 F", "S1 C4 moving, S2 D3 moving", "G1 E4 german-squad");
    assert!(game.refusal(BLUE, "assault s1 d4 e4 stop").contains("only from next door"));
    game.say(BLUE, "assault s2 e4 stop; assault s1 d4 e4; done").say(RED, "pass");
    assert_eq!(game.refusal(BLUE, "feint s1 e5"), "S1 feints by staying, or by reversing one hex away from the enemy.");
    assert_eq!(game.refusal(BLUE, "feint s1 c5"), "That move costs 4 points and S1 has 3 in reverse.");
    assert!(report(game.say(BLUE, "feint s1; done")).contains("the Blues have 3 (+3 S2)"));
}

#[test]
fn sections_assault_from_as_far_as_their_squad_could_and_wait_as_it_would() {
    let mut game = facing("", "Q1 B4 us-squad", "G1 E4 german-mg");
    assert!(game.refusal(BLUE, "deploy q1 c4 d4; assault q1a e4").contains("assaults from 2 hexes at most"));
    let mut game = facing("", "Q1 C4 us-squad", "G1 E4 german-mg");
    game.say(BLUE, "deploy q1 d4; assault q1a e4; done").say(RED, "fire g1 at d4; done").say(BLUE, "pass");
    assert_eq!(game.prompt(BLUE), "The cycle is over. Say `done` to go in with Q1A, or `feint`.");
}

#[test]
fn a_leader_waits_for_the_combat_unit_that_he_follows_and_does_not_go_in_without_it() {
    for (orders, fights) in [("done", true), ("feint q1 c4; done", false)] {
        let mut game = facing("", "LT D4 leader, Q1 C4 us-squad", "G1 E4 german-mg");
        game.say(BLUE, "assault q1 d3 e4; assault lt e4; done").say(RED, "fire g1 at q1; done").say(BLUE, "pass");
        assert_eq!(game.say(BLUE, orders).was_told_of(Audience::Public, "+1 LT"), fights);
        assert_eq!(game.was_told_of(BLUE, "no combat unit has gone in"), !fights);
    }
}

#[test]
fn riders_get_off_to_defend_their_tank() {
    let report = report(&mut stormed("", "Q1 D4 us-squad", "P1 E4, G1 @P1 german-squad", 1));
    assert!(report.contains("the Reds have 5 (+2 G1, +3 P1)"), "{report}");
}

#[test]
fn a_wall_helps_a_defender_if_every_assailant_crosses_it_and_regrouping_hurts_him() {
    for (second, has_wall) in [("D4", true), ("D3", false)] {
        let (blues, walls) = (format!("Q1 D4 us-squad, Q2 {second} us-squad"), &["D4-E4"]);
        let mut game =
            Setup { map: field(9, 7, ""), walls, blues: &blues, reds: "G1 E4 section", ..Setup::default() }.begin();
        let report = report(game.say(BLUE, "assault q1 e4; assault q2 e4; done").say(RED, "pass"));
        assert_eq!((report.contains("+1 wall"), report.contains("regrouping")), (has_wall, false));
    }
    let mut game = facing("", "Q1 F3 us-squad, Q2 D4 us-squad", "G1 E4 german-squad");
    game.say(BLUE, "move q2 d3; done")
        .say(RED, "withdraw g1 f4; done")
        .say(BLUE, "assault q1 f4; done")
        .say(RED, "pass");
    assert!(report(&mut game).contains("+1 defender regrouping"));
}

#[test]
fn an_objective_is_the_defenders_until_the_assault_takes_it() {
    for (blues, reds, assailant) in [
        ("Q1 C2 us-squad", "R1 D2 german-mg", BLUE),
        ("Q1 C2 us-squad", "R1 D2", BLUE),
        ("Q1 D2 us-squad, Q2 A1 us-squad", "R1 E2 german-squad", RED),
    ] {
        let victory = Some("objectives = 'D2'\npoints = { D2 = 5 }\nwin = 900");
        let mut game = Setup { map: field(5, 2, "D2 B"), blues, reds, victory, ..Setup::default() }.begin();
        let score = game.board(BLUE).score;
        match assailant {
            BLUE => game.say(BLUE, "assault q1 d2; done"),
            RED => game.say(BLUE, "move q2 b1; done").say(RED, "assault r1 d2; done"),
        };
        let holders =
            |game: &TestMatch, audience| Vec::from_iter(game.board(audience).held.iter().map(|held| held.side));
        for side in [BLUE, RED] {
            assert_eq!(
                (holders(&game, Audience::Side(side)), game.board(side).score),
                (vec![assailant.enemy()], score),
                "{reds}"
            );
        }
        game.say(assailant, "resign");
        assert_eq!(game.referee.picture(Audience::Public).outcome().unwrap().score, score);
        assert!(Audience::ALL.iter().all(|&audience| holders(&game, audience) == [assailant.enemy()]));
    }
}

#[test]
fn a_preview_gives_the_sums_that_are_then_fought_with_and_the_share_of_dice_that_win() {
    let (ground, blues, reds) = ("E4 B", "Q1 D4 us-squad, Q2 F4 us-squad", "G1 E4 german-squad");
    let mut game = facing(ground, blues, reds);
    let concealed = game.say(BLUE, "assault q1 e4").preview(BLUE, "assault q2 e4");
    // G1 is the strongest that it could be, so the real odds are the least of the span.
    let fought = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map(|die| report(&mut stormed(ground, blues, reds, die)));
    let wins = fought.iter().filter(|line| line.contains(". The Reds")).count();
    let sum = "6 (+2 Q1, +2 Q2, +2 envelopment)";
    assert!(fought[0].contains(sum) && (1..10).contains(&wins), "{fought:?}");
    assert!(concealed.contains(sum) && concealed.contains(&format!("chance to win is {wins}0 to ")), "{concealed}");
    assert!(concealed.contains("+1 building, +1 concealed") && !concealed.contains("G1"), "{concealed}");
}

#[test]
fn a_preview_of_joining_an_assault_counts_those_who_are_in_and_how_they_came() {
    let mut game = facing("E4 B", "Q1 D4 us-squad, Q2 F4 us-squad", "G1 E4 german-squad, G2 G6 german-squad");
    game.say(BLUE, "assault q1 e4; done").say(RED, "move g2 g5; done");
    let preview = game.preview(BLUE, "assault q2 e4");
    assert!(preview.contains("You would have 6 (+2 Q1, +2 Q2, +2 envelopment)."), "{preview}");
    assert!(preview.contains("The enemy would have 4 (+2 G1, +1 building, +1 concealed)."), "{preview}");
}

#[test]
fn the_odds_of_assaulting_the_concealed_span_the_list_of_forces() {
    let preview = |reds| facing("", "Q1 D4 us-squad", reds).preview(BLUE, "assault q1 e4");
    let (strong, weak) =
        (preview("G1 E4 german-squad, G2 K7 section hidden"), preview("G1 K7 german-squad hidden, G2 E4 section"));
    assert!(
        strong == weak && strong.contains("would have 2 to 3 (") && strong.contains("win is 40 to 50%"),
        "{strong}\n{weak}"
    );
}
