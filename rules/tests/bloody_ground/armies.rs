//! The manual's worked examples of buying an army, and its file.

use std::collections::BTreeSet;

use defilade_protocol::bloody_ground::{Basket, Call, Leader};
use defilade_rules::Audience;
use defilade_rules::bloody_ground::SCENARIOS;
use defilade_rules::scenario_file::{self, Sound};

use super::harness::{Attacker, Defender, RESERVE, TestBattle, allowing, file};

const MUSTER: &str = SCENARIOS[9];

fn basket(game: &TestBattle) -> Basket {
    game.board(Attacker).basket.unwrap()
}

fn faults(source: &str) -> String {
    scenario_file::check(source).err().expect("a fault").to_string()
}

#[test]
fn half_of_a_price_is_for_the_unit_and_half_for_its_size() {
    let mut game = TestBattle::deploying(MUSTER);
    game.give(
        Attacker,
        "buy spearmen; buy Spearmen of 10; BUY spearmen 20; buy spearmen with a captain; buy knights general",
    );
    assert_eq!(Vec::from_iter(basket(&game).units.iter().map(|unit| unit.bought.points)), [80, 67, 94, 105, 130]);
    assert_eq!(game.refusal(Attacker, "buy spearmen of 21"), "Spearmen come in units of 10 to 20, and not of 21.");
    assert!(
        game.refusal(Attacker, "buy tanks").starts_with("The Normans and English have no `tanks`. They have Knights, ")
    );

    game.give(Attacker, "sell spearmen of 15; sell knights; undo");
    let left = Vec::from_iter(basket(&game).units.iter().map(ToString::to_string)).join(", ");
    assert_eq!(left, "Spearmen of 10, Spearmen of 20, Spearmen of 15 with captain, Knights of 8 with general");
    assert_eq!(basket(game.give(Attacker, "sell all")).left, 1000);
}

#[test]
fn an_army_that_breaks_its_list_is_refused_with_each_reason_and_the_sums() {
    let mut game = TestBattle::deploying(MUSTER);
    game.give(Attacker, &"buy knights general; ".repeat(2)).give(Attacker, &"buy knights captain; ".repeat(5));
    insta::assert_snapshot!(game.give(Attacker, "buy fyrd").refusal(Attacker, "done"), @"This army breaks its list. It costs 1125 points, which is 125 more than 1000. It has 7 units of Knights, and at 1000 points the Normans may have 4. The Normans have no Fyrd, and an army keeps to one list. It has 2 generals, and may have 1. It has 5 captains, and may have 2.");
    let least = game.referee.picture(Attacker.into()).least_answer(0);
    game.referee.decide(Attacker, &least, &|_: &_| 1).unwrap();
    assert!(game.board(Attacker).units.len() >= 8, "dice choose for a side that is out of time");
}

#[test]
fn the_enemy_learns_an_army_as_he_sees_it() {
    let mut game = TestBattle::deploying(MUSTER);
    game.give(Attacker, "buy spearmen of 12; buy knights; done");
    assert_eq!(game.told(Defender), "The Rebels have mustered.");
    let board = game.board(Attacker);
    assert_eq!((board.call, board.units[1].leader), (Some(Call::Deployment), Some(Leader::General)));
    game.give(Attacker, "place spearmen1 24 4; place knights1 12 6; done");
    game.give(Defender, "buy fyrd; done");
    assert_eq!([Defender.into(), Audience::Public].map(|audience| game.sees(audience)), ["", ""]);
    let fyrd = game.board(Defender).units[0].id;
    game.give(Defender, &format!("place {fyrd} 20 33; done"));
    let seen = game.board(Defender).contacts;
    assert_eq!(
        Vec::from_iter(seen.iter().map(|it| (it.tray.id.as_str(), it.tray.bought.unwrap().points))),
        [("spearmen1", 72)]
    );
}

#[test]
fn dice_choose_the_ids_and_the_places() {
    let muster = |die: u8| {
        let mut game = TestBattle::deploying(MUSTER);
        game.dice.push(("purchase", "attacker", die));
        let unit = game.give(Attacker, "buy knights; done").board(Attacker).units[0];
        (unit.id, unit.pose.at)
    };
    let (ids, places): (BTreeSet<_>, BTreeSet<_>) = (1..=4).map(muster).unzip();
    assert_eq!((ids.len(), places.len()), (4, 4));
}

#[test]
fn what_finds_no_room_waits_in_reserve() {
    let mut game =
        TestBattle::deploying(&MUSTER.replace("from = [3, 0], to = [45, 8]", "from = [20, 0], to = [27, 3]"));
    let board = game.give(Attacker, "buy spearmen; buy spearmen; done").board(Attacker);
    assert_eq!((board.units.len(), board.away.len()), (1, 1));
}

#[test]
fn skirmishers_start_forward() {
    let units = [
        "id = 'foot', troops = 'Foot', at = [10, 4]",
        "id = 'screen', troops = 'Foot', formation = 'light', at = [20, 4]",
    ];
    let source = allowing("skirmish-zones = [{ from = [0, 0], to = [48, 20] }]", &file(&units, &[RESERVE], ""));
    let mut game = TestBattle::deploying(&source.replace("to = [48, 28]", "to = [48, 8]"));
    game.give(Attacker, "place screen 20 19");
    assert_eq!(game.refusal(Attacker, "place foot 10 19"), "Foot I must deploy wholly within (0, 0) to (48, 8).");
}

#[test]
fn the_file_of_a_basket_fills_it_again() {
    let mut game = TestBattle::deploying(MUSTER);
    let first = basket(game.give(Attacker, "buy huscarls of 18 with general; buy slingers"));
    let Ok(Sound::Army(army)) = scenario_file::check(&first.file) else { panic!("{}", first.file) };
    assert_eq!(army.summary, "English, 2 units, 237 of 1000 points");
    assert_eq!(basket(game.give(Attacker, "buy knights").give(Attacker, &army.orders.join(";"))), first);
}

#[test]
fn a_file_that_breaks_its_list_has_each_fault_on_its_line() {
    let units =
        "{ troops = 'Knights' },\n{ troops = 'Knights' },\n{ troops = 'Knight' },\n{ troops = 'Archers', size = 30 },";
    insta::assert_snapshot!(faults(&format!("list = 'Normans'\npoints = 250\nunits = [\n{units}\n]")), @r#"
    line 3: It costs 260 points, which is 10 more than 250
    line 3: It has 2 units of Knights, and at 250 points the Normans may have 1
    line 6: there is no kind of troops in this list called "Knight". Did you mean `Knights`?
    line 7: Archers come in units of 6 to 10, and not of 30
    "#);
}

#[test]
fn a_list_that_cannot_be_bought_from_is_a_fault() {
    for (from, to, cause) in [
        ("points = 1000", "points = 20", "20 points buy no unit"),
        ("\"Normans\", ", "'Norman', ", "Did you mean `Normans`"),
        ("points = 1000\n", "", "needs `points`"),
        ("turns = 8", "turns = 8\narmies.Normans = { Nights = 2 }", "Did you mean `Knights`"),
    ] {
        let faults = faults(&MUSTER.replacen(from, to, 1));
        assert!(faults.contains(cause), "{faults}");
    }
}

#[test]
fn an_army_of_a_scenarios_own_list_is_a_sound_file() {
    let own = "[troops.Cataphracts]\ntray = [5, 2]\nstrength = 10\nfight = 3\nnerve = 8\npoints = 170\n[armies.East]\nCataphracts = 2";
    let mut game = TestBattle::deploying(&(MUSTER.replace("\"English\"", "'East'") + own));
    let file = basket(game.give(Attacker, "buy cataphracts")).file;
    let Ok(Sound::Army(army)) = scenario_file::check(&file) else { panic!("{file}") };
    assert_eq!(army.summary, "East, 1 unit, 170 of 1000 points");
}

#[test]
fn a_zone_that_no_bought_unit_fits_is_a_fault() {
    let cramped = MUSTER.replace("to = [45, 8]", "to = [4, 1]").replace("to = [45, 12]", "to = [4, 1]");
    assert!(faults(&cramped).contains("no unit that the Rebels can buy finds room in their zones"));
}
