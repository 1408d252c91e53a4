//! Sight, ambush, shots, charges, melee, nerve and victory.

use defilade_protocol::bloody_ground::Call;
use defilade_rules::Audience;
use insta::assert_snapshot;

use super::harness::{Attacker, Defender, RESERVE, TestBattle, file, terrain};

const HORSE: &str = "id = 'horse', troops = 'Horse', at = [20, 20]";
const BOWS: &str = "id = 'bows', troops = 'Bows', at = [20, 22]";
const FOES: &str = "id = 'foes', name = 'Foes', troops = 'Foot', at = [20, 32]";

fn with(unit: &str, keys: &str) -> String {
    format!("{unit}, {keys}")
}

#[test]
fn solid_ground_and_more_than_two_inches_of_woods_hide_a_unit() {
    let behind = |going, depth: f64| {
        TestBattle::new(&[HORSE], &[FOES], &terrain(&[("it", going, [0.0, 24.0, 48.0, 24.0 + depth])])).sees(Attacker)
    };
    assert_eq!(
        [behind("solid", 0.1), behind("woods", 2.1), behind("woods", 1.9), behind("rough", 5.0)],
        ["", "", "foes", "foes reserve"]
    );
}

#[test]
fn a_march_stops_four_inches_from_an_ambush_and_springs_it() {
    let mut game = TestBattle::new(&[HORSE], &[FOES], &terrain(&[("the wood", "woods", [15.0, 30.5, 25.0, 36.0])]));
    assert_eq!((game.sees(Attacker), game.sees(Defender)), ("reserve".into(), "horse".into()));
    assert_eq!(game.would("march horse forward 14"), "(20, 34) facing 0°", "a preview knows of no ambush");
    assert_snapshot!(game.give(Attacker, "march horse forward 14; done").told(Attacker), @r#"
    Horse march: go 14", to (20, 34) facing 0°.
    The Reds have given their orders.
    Horse march: go 6", to (20, 26) facing 0°. They stop short, having come upon the enemy.
    Contact 2: Foes at (20, 32) facing 180°.
    "#);
    assert!(game.board(Defender).in_ambush.is_empty());
}

#[test]
fn a_unit_leaves_its_ambush_by_acting() {
    let foes = "id = 'foes', troops = 'Bows', at = [20, 32]";
    let mut game = TestBattle::new(&[HORSE], &[foes], &terrain(&[("the wood", "woods", [15.0, 30.5, 25.0, 36.0])]));
    assert_eq!(game.would("charge horse at foes"), game.would("charge horse at nobody"));
    game.give(Attacker, "done").give(Defender, "shoot foes at horse");
    assert_eq!(game.sees(Attacker), "reserve");
    assert_eq!(game.give(Defender, "done").sees(Attacker), "reserve foes");
}

#[test]
fn a_shot_needs_range_and_arc_and_pays_for_a_manoeuvre_but_not_for_a_shift() {
    let game = TestBattle::new(&[&with(BOWS, "keywords = ['shoot-and-shift']")], &[FOES], "");
    let needs = |order| game.forecast(order).unwrap().plan.unwrap().volley.unwrap().handful.needs;
    assert_eq!(
        ["shoot bows at foes", "shoot bows at foes shift back", "m bows forward 1 shoot foes"].map(needs),
        [4, 4, 5]
    );
    assert_eq!(game.would("m bows pivot 90 shoot foes"), "Foes are outside the front arc of Bows.");
    assert!(game.would("shoot bows at reserve").ends_with("away, and bows reach 12\"."));
    assert!(
        TestBattle::new(&[BOWS], &[FOES], "")
            .would("shoot bows at foes shift back")
            .contains("no weapon that lets them shift")
    );
}

#[test]
fn no_die_of_a_shot_is_rolled_until_both_sides_have_given_their_orders() {
    let mut game = TestBattle::new(&[BOWS], &[FOES], "");
    game.dice.extend([("shoot", "bows", 4), ("shot-nerve", "foes", 4)]);
    game.give(Attacker, "shoot bows at foes; done");
    assert!(!game.rulings.last().unwrap().events.get().contains("rolls"));
    assert_eq!(game.board(Defender).volleys.len(), 1);
    assert_snapshot!(game.give(Defender, "shift foes left; done").told(Defender), @r#"
    Foes shift left to (22, 32).
    The Blues have given their orders.
    Foes shift left to (22, 32).
    Bows loose at Foes on 4+: 4 4 4 4. 4 hits, 4 losses.
    Foes test their nerve: 4+4, needing 7 or less. They are shaken.
    Foes fall back: go 3", to (22, 35) facing 180°.
    Turn 2 of 5. The Reds have the initiative, 6 against 1.
    "#);
    game.give(Attacker, "done");
    assert!(game.refusal(Defender, "march foes forward 1").contains("are shaken"));
    assert!(game.give(Defender, "rally foes; done").told(Defender).contains("They rally."));
}

#[test]
fn a_charge_lines_up_with_its_target_and_the_melee_waits_for_resolution() {
    let mut game = TestBattle::new(&["id = 'horse', troops = 'Horse', at = [16, 20]"], &[FOES], "");
    game.dice.extend([("melee", "horse", 3), ("melee", "foes", 3), ("melee-nerve", "foes", 2)]);
    game.give(Attacker, "charge horse at foes; done");
    assert_eq!((game.board(Defender).call, game.pose(Attacker, "horse").at.y.0), (Some(Call::Reactions), 2000));
    assert_eq!(game.refusal(Defender, "evade foes"), "Foes are formed, and never evade.");
    let pose = game.give(Defender, "done").pose(Attacker, "horse");
    assert_eq!((pose.facing, pose.at.y.0), (0, 3000));
    assert!(game.refusal(Defender, "shift foes left").contains("in melee"));
    assert_snapshot!(game.give(Defender, "done").told(Defender), @r#"
    The Blues have given their orders.
    Foes strike Horse on 4+: 3 3 3 3 3 3. 0 hits, 0 losses.
    Horse strike Foes on 3+ (charging +1): 3 3 3 3 3. 5 hits, 5 losses.
    The melee of Foes and Horse goes to the Reds, 7 (losses dealt +5, ranks +1, charge +1) against 0.
    Foes test their nerve: 2+2, needing 3 or less (beaten -4). They are shaken.
    Foes fall back: go 3", to (20, 35) facing 180°.
    Turn 2 of 5. The Reds have the initiative, 6 against 1.
    "#);
}

#[test]
fn a_charge_needs_its_target_in_the_arc_in_reach_and_with_the_way_clear() {
    let would = |horse: &str, more: &str| TestBattle::new(&[horse], &[FOES], more).would("charge horse at foes");
    assert_eq!(would(&with(HORSE, "facing = 90"), ""), "Foes are outside the front arc of Horse.");
    assert_eq!(would(&with(HORSE, "rate = 5"), ""), "(20, 30) facing 0°");
    assert!(would(&with(HORSE, "rate = 4"), "").contains("a charge goes 8\" straight ahead"));
    assert_eq!(
        would(HORSE, &terrain(&[("the post", "solid", [19.0, 23.0, 21.0, 24.0])])),
        "Horse cannot reach Foes: the post is in the way."
    );
}

#[test]
fn a_charged_unit_may_evade_shoot_or_counter_charge() {
    let answered = |reaction: &str| {
        let foes = "id = 'foes', name = 'Foes', troops = 'Bows', formation = 'light', at = [20, 34]";
        let mut game = TestBattle::new(&[HORSE], &[foes], "");
        game.give(Attacker, "charge horse at foes; done").give(Defender, &format!("{reaction}; done")).told(Attacker)
    };
    assert_snapshot!(["evade foes", "shoot foes at horse", "counter foes"].map(answered).join("\n\n"), @r#"
    Foes turn tail.
    Foes move to (20, 39) facing 180°.
    Horse charge: go 8", to (20, 28) facing 0°.
    The charge of Horse falls short.

    Foes stand and shoot.
    Foes shoot at Horse: 4d6 hitting on 5+ (being charged -1), no save, for about 1.3 losses.
    Horse charge: go 12", to (20, 32) facing 0°.
    Horse charge home into Foes.

    Foes go to meet the charge.
    Foes move to (20, 29) facing 180°.
    Horse charge: go 7", to (20, 27) facing 0°.
    Horse charge home into Foes.
    "#);
}

#[test]
fn flanks_spears_and_shock_change_a_chargers_dice() {
    let dice = |horse: &str, foes: &str| {
        let dice = TestBattle::new(&[&with(HORSE, horse)], &[&with(FOES, foes)], "")
            .forecast("charge horse at foes")
            .unwrap()
            .melee
            .unwrap();
        (dice.count, dice.needs, dice.save)
    };
    assert_eq!(dice("", "save = 4"), (5, 3, 4));
    assert_eq!(dice("keywords = ['shock']", "save = 4"), (5, 3, 5));
    assert_eq!(dice("keywords = ['shock']", "save = 4, keywords = ['spears']"), (5, 4, 4));
    assert_eq!(dice("", "facing = 90, keywords = ['spears']"), (5, 2, 7));
}

#[test]
fn a_beaten_unit_holds_falls_back_or_routs_and_a_general_helps() {
    let beaten = |nerve_die, keys: &str| {
        let mut game = TestBattle::new(&[HORSE], &[&with(FOES, keys)], "");
        game.dice.extend([("melee", "horse", 6), ("melee-save", "horse", 2), ("melee-nerve", "foes", nerve_die)]);
        game.give(Attacker, "charge horse at foes; done").give(Defender, "done").give(Defender, "done");
        game.board(Defender)
            .units
            .iter()
            .find(|tray| tray.id.as_str() == "foes")
            .map(|tray| (tray.shaken, tray.pose.at.y.0))
    };
    assert_eq!([beaten(1, ""), beaten(2, ""), beaten(3, "")], [Some((false, 3200)), Some((true, 3500)), None]);
    assert_eq!(beaten(2, "keywords = ['general']"), Some((false, 3200)));
}

#[test]
fn an_army_breaks_at_half_its_points_and_otherwise_points_decide_at_nightfall() {
    let outcome =
        |game: &TestBattle| game.referee.picture(Audience::Public).outcome().map(|outcome| outcome.text.clone());
    let mut game = TestBattle::of(&file(&[HORSE], &[FOES, "id = 'rest', troops = 'Foot', at = [40, 40]"], ""));
    game.dice.extend([("melee", "horse", 6), ("melee-nerve", "foes", 6)]);
    game.give(Attacker, "charge horse at foes; done").give(Defender, "done").give(Defender, "done");
    assert_snapshot!(outcome(&game).unwrap(), @"The Reds win: the army of the Blues has broken.");

    let mut game =
        TestBattle::new(&[HORSE], &[FOES], "objectives = [{ name = 'the hill', at = [20, 36], points = 30 }]");
    for _ in 0..5 {
        assert_eq!(outcome(&game), None);
        game.give(Attacker, "done").give(Defender, "done");
    }
    assert_snapshot!(outcome(&game).unwrap(), @"The Blues win: night has fallen, at 30 points to 0.");
}

#[test]
fn standing_orders_answer_a_charge_only_if_they_cover_it() {
    let answer = |keys: &str, standing: &[&str]| {
        let mut game = TestBattle::new(&[HORSE], &[&with(FOES, keys)], "");
        let picture = game.give(Attacker, "charge horse at foes; done").referee.picture(Defender.into());
        let in_force = standing
            .iter()
            .fold(picture.default_standing_orders(), |all, one| picture.give_standing_order(&all, one).unwrap());
        let orders = picture.stand_in(&in_force)?.orders;
        Some(game.referee.decide(Defender, &orders, &|_: &_| 1).unwrap().orders.join("; "))
    };
    assert_eq!(answer("", &[]), None, "they could counter-charge");
    assert_eq!(answer("facing = 0", &[]).unwrap(), "stand foes; done");
    assert_eq!(answer("", &["when charged evade"]), None);
    let game = TestBattle::new(&[HORSE], &[FOES], "");
    let refusal =
        game.referee.picture(Defender.into()).give_standing_order(&[], "when charged foes evade").unwrap_err();
    assert_eq!(refusal.message, "Foes can never evade.");
    assert_eq!(
        answer("formation = 'light'", &["when charged stand", "when charged evade"]).unwrap(),
        "evade foes; done"
    );
    assert_eq!(
        answer("formation = 'light'", &["When charged, Foes counter", "when charged evade"]).unwrap(),
        "counter foes; done"
    );
}

#[test]
fn terrain_that_touches_or_overlaps_counts_as_one_piece() {
    let seen = |going, one, other| {
        TestBattle::new(&[HORSE], &[FOES], &terrain(&[("one", going, one), ("other", going, other)]))
    };
    assert_eq!(seen("solid", [0.0, 24.0, 20.0, 26.0], [20.0, 24.0, 48.0, 26.0]).sees(Attacker), "");
    assert_eq!(seen("woods", [0.0, 24.0, 48.0, 25.5], [0.0, 24.0, 48.0, 25.5]).sees(Attacker), "foes reserve");
    assert_eq!(seen("woods", [10.0, 30.0, 20.0, 36.0], [20.0, 30.0, 30.0, 36.0]).board(Defender).in_ambush.len(), 1);
}

#[test]
fn a_counter_charge_turns_to_meet_the_charger_front_to_front() {
    let mut game = TestBattle::new(
        &["id = 'horse', troops = 'Horse', at = [12, 24], facing = 10"],
        &[&with(FOES, "mounted = true")],
        "",
    );
    let told = game
        .give(Attacker, "charge horse at foes; done")
        .give(Defender, "counter foes; done")
        .give(Defender, "done")
        .told(Attacker);
    assert!(told.contains("The melee of") && !told.contains("flank"), "{told}");
}

#[test]
fn a_unit_that_falls_back_stops_short_of_an_enemy() {
    let mut game = TestBattle::new(
        &[&with(HORSE, "nerve = 2"), "id = 'rest', troops = 'Foot', at = [40, 5]"],
        &["id = 'foes', troops = 'Bows', at = [20, 32]", "id = 'riders', troops = 'Horse', at = [26, 30], rate = 20"],
        "",
    );
    game.dice.extend([("shoot", "foes", 6), ("shot-nerve", "horse", 6)]);
    game.give(Attacker, "done").give(Defender, "m riders forward 14; done").give(Attacker, "done");
    game.give(Defender, "m riders face west forward 6 face north; shoot foes at horse; done");
    assert_eq!((game.pose(Attacker, "horse").at.y.0, game.board(Attacker).in_melee.len()), (1810, 0));
}

#[test]
fn the_log_tells_the_sides_apart_when_both_have_the_same_troops() {
    let reds = [
        "id = 'a', troops = 'Foot', at = [24, 26]",
        "id = 'b', troops = 'Foot', at = [4, 4]",
        "id = 'c', troops = 'Horse', at = [14, 4]",
    ];
    let mut game = TestBattle::new(&reds, &["id = 'x', troops = 'Foot', at = [24, 31]"], "");
    game.give(Attacker, "shift horse left; charge a at foot; done");
    let told = game.told(Defender);
    assert!(told.contains("Foot I (Reds) charge Foot (Blues).") && told.contains("Horse move to"), "{told}");
}

#[test]
fn an_ambush_starts_from_a_draw_that_keeps_it_hidden_and_cannot_be_undone() {
    let woods =
        terrain(&[("the wood", "woods", [4.0, 34.0, 14.0, 42.0]), ("the copse", "woods", [30.0, 34.0, 36.0, 39.0])]);
    let source = file(
        &["id = 'a', troops = 'Foot', at = [24, 4]"],
        &["id = 'x', troops = 'Foot', at = [9, 38]", RESERVE],
        &woods,
    );
    let deploy = |luck| {
        let mut game = TestBattle::deploying(&source);
        let (reserve, picture) = (game.pose(Defender, "reserve"), game.referee.picture(Defender.into()));
        let placings = picture.draw_secrets(luck).unwrap();
        game.referee.decide(Defender, &placings, &|_: &defilade_rules::dice::Occasion| 1).unwrap();
        let picture = game.referee.picture(Defender.into());
        assert!(picture.draw_secrets(luck).is_none() && picture.prompt().unwrap().warnings.is_empty());
        assert!(game.refusal(Defender, "undo").contains("the place drawn for it"));
        game.give(Defender, "place x 24 40; undo; done");
        assert_eq!((game.board(Defender).in_ambush.len(), game.pose(Defender, "reserve")), (1, reserve));
        game.pose(Defender, "x").at
    };
    let places = std::collections::BTreeSet::from_iter((0..50).map(deploy));
    assert!(places.len() == 50 && places.iter().any(|at| at.x.0 > 3_000) && places.iter().any(|at| at.x.0 < 1_400));
}
