//! Buying, picking and drawing a force.

use defilade_rules::Audience;

use super::harness::{BLUE, RED, Setup, TestMatch, field};

/// The Reds have a squad and 10 points.
fn shop() -> TestMatch {
    let reds = "G1 I9 german-squad, MG1 I8 german-mg price=3, MG2 I8 german-mg price=3 | price=8: P1 I5 pz-iv";
    let defender = "points = 10\nmortars = [{ id = 'M1', type = '81 mm', price = 4 }]\n\
                    works = [{ type = 'mines', count = 2, zone = 'E1-E9', price = 1 }]";
    Setup { map: field(9, 9, ""), blues: "Q1 A1 us-squad", reds, defender, ..Setup::default() }.at_set_up()
}

fn forces(how: &str) -> TestMatch {
    let reds = "force='Tanks': P1 I5 pz-iv | force='Rifles': G1 I9 german-squad | force='Rifles': G2 I8 german-squad";
    let defender = &format!("forces = '{how}'");
    Setup { map: field(9, 9, ""), blues: "Q1 A1 us-squad", reds, defender, ..Setup::default() }.at_set_up()
}

fn left(game: &TestMatch) -> u16 {
    game.board(RED).basket.unwrap().left
}

#[test]
fn overspending_is_refused_with_the_sum() {
    let mut game = shop();
    assert_eq!(
        game.say(RED, "buy german mg").refusal(RED, "buy troop 2"),
        "Troop 2 costs 8, and you have spent 3. That would be 11 points, and you have 10."
    );
    assert_eq!(left(game.say(RED, "buy german mg; buy 81 mm")), 0);
    assert_eq!(game.options(RED), ["done"]);
}

#[test]
fn only_what_is_listed_and_in_stock_is_sold() {
    let mut game = shop();
    assert!(game.say(RED, "buy mines; buy mines").refusal(RED, "buy mines").contains("sold out"));
    assert!(game.refusal(RED, "buy tiger").contains("German MG"));
    assert!(game.refusal(BLUE, "buy mines").contains("nothing to buy"));
}

#[test]
fn sell_and_undo_give_the_points_back() {
    let mut game = shop();
    assert!(game.refusal(RED, "sell mines").starts_with("You have not bought"));
    let orders = ["buy p1", "buy mines", "sell p1", "undo", "undo", "undo"];
    assert_eq!(orders.map(|order| left(game.say(RED, order))), [2, 1, 9, 1, 2, 10]);
}

#[test]
fn a_side_sets_up_with_what_it_bought_and_nothing_else_and_that_stands() {
    let mut game = shop();
    assert!(game.refusal(RED, "place mine1 e1").starts_with("First choose your force"));
    game.say(RED, "buy german mg; buy m1; buy mines; done");
    assert_eq!((game.ids(RED), game.board(RED).mortars.len()), ("G1 MG1".into(), 1));
    assert!(game.refusal(RED, "buy mines").contains("that stands"));
    assert!(!game.refusal(RED, "place mine2 e1").is_empty());
    game.say(RED, "place mine1 e1; done").say(BLUE, "done");
    assert_eq!((game.board(RED).works.len(), game.board(RED).turn), (1, 1));
}

#[test]
fn dice_choose_which_lot_of_an_item_is_bought() {
    let ids = |die| shop().load("purchase defender", die).say(RED, "buy mg1; done").ids(RED);
    assert_eq!([1, 2].map(ids), ["G1 MG1", "G1 MG2"]);
}

#[test]
fn an_empty_basket_is_filled_by_dice_within_the_points() {
    let mut game = shop();
    game.say(RED, "done");
    assert_eq!((game.ids(RED), game.board(RED).mortars.len()), ("G1 MG1 MG2".into(), 1));
}

#[test]
fn nothing_tells_the_enemy_what_was_bought_not_even_the_count_of_cycles() {
    let [tank, mortar] = ["buy p1; done", "buy m1; done"].map(|orders| {
        let reds = "ZF I9 leader hidden, G1 I9 german-squad hidden | price=8: P1 I8 pz-iv hidden";
        let (map, defender) =
            (field(9, 9, "I8 W"), "points = 10\nmortars = [{ id = 'M1', type = '81 mm', price = 4 }]");
        let mut game = Setup { map, blues: "S1 A1", reds, defender, ..Setup::default() }.at_set_up();
        game.say(RED, orders).say(RED, "done").say(BLUE, "done");
        game.load("initiative attacker", 1).load("initiative defender", 9).finish_turn();
        let board = game.board(BLUE);
        (board, game.finish_turn().news(BLUE), game.news(Audience::Public))
    });
    assert_eq!(tank.0.cycle.unwrap().of, 2);
    assert_eq!(tank, mortar);
}

#[test]
fn odds_against_a_concealed_contact_span_the_price_list() {
    let [light, heavy] = ["buy p1; done", "buy p2; done"].map(|orders| {
        let (map, reds) = (field(9, 9, ""), "P1 A5 av=9 price=5, P2 A5 av=11 price=5");
        let mut game = Setup { map, blues: "S1 A1", reds, defender: "points = 5", ..Setup::default() }.at_set_up();
        game.say(RED, orders)
            .say(RED, "done")
            .say(BLUE, "done")
            .forecast(BLUE, "fire s1 at 1")
            .odds
            .unwrap()
            .to_string()
    });
    assert_eq!([light, heavy], ["10 to 30%"; 2]);
}

#[test]
fn a_side_picks_one_force() {
    let mut game = forces("pick");
    assert!(game.say(RED, "pick tanks").refusal(RED, "pick rifles").contains("one force"));
    assert_eq!(game.say(RED, "undo; pick rifles; done").ids(RED), "G1 G2");
}

#[test]
fn a_force_that_is_drawn_goes_by_the_die_and_cannot_be_picked() {
    assert!(forces("draw").refusal(RED, "pick tanks").contains("drawn by dice"));
    assert_eq!(
        [1, 2].map(|die| forces("draw").load("purchase defender", die).say(RED, "done").ids(RED)),
        ["P1", "G1 G2"]
    );
}

#[test]
fn a_side_that_loses_all_that_it_bought_is_wiped_out() {
    let mut game = forces("pick");
    game.say(RED, "pick tanks; done").say(RED, "done").say(BLUE, "done");
    assert_eq!(game.finish_turn().result(), None);

    let (map, reds) = (field(9, 9, ""), "P1 A5 price=5, P2 B5 price=5");
    let mut game = Setup { map, blues: "S1 A1", reds, defender: "points = 5", ..Setup::default() }.at_set_up();
    game.say(RED, "buy p1; done").say(RED, "done").say(BLUE, "done");
    game.load("fire S1", 10).say(BLUE, "fire s1 at a5; done");
    assert!(game.finish_turn().result().unwrap().starts_with("Blues wiped-out"));
}

#[test]
fn support_units_alone_are_no_force_since_they_could_never_be_activated() {
    let reds = "price=5: G1 I9 german-squad | support=true: G2 I8 german-squad price=4";
    let shop =
        || Setup { map: field(9, 9, ""), blues: "S1 A1", reds, defender: "points = 5", ..Setup::default() }.at_set_up();
    assert!(shop().refusal(RED, "buy g2; done").contains("more than support"));
    assert_eq!([1, 2].map(|die| shop().load("purchase defender", die).say(RED, "done").ids(RED)), ["G1"; 2]);
}
