//! Fire orders, against a charge and in a turn that is let go by.

use defilade_protocol::bloody_ground::Order;
use defilade_protocol::{Side, StandingOrder};

use super::harness::{Attacker, Defender, TestBattle};

const BOWS: &str = "id = 'bows', troops = 'Bows', at = [20, 32]";

fn given(game: &TestBattle, side: Side, orders: &str) -> Vec<StandingOrder> {
    let picture = game.referee.picture(side.into());
    let give = |all: Vec<_>, one| picture.give_standing_order(&all, one).unwrap();
    orders.split(';').fold(picture.default_standing_orders(), give)
}

fn answer(game: &TestBattle, orders: &str) -> String {
    let Some(answer) = game.referee.picture(Defender.into()).stand_in(&given(game, Defender, orders)) else {
        return "wakes".into();
    };
    let orders = Vec::from_iter(answer.orders.read::<Order>().unwrap().iter().map(Order::to_string));
    format!("{}{}", if answer.might_have_woken { "held: " } else { "" }, orders.join("; "))
}

#[test]
fn a_charger_is_shot_at_only_in_the_area_and_at_the_odds() {
    let mut game = TestBattle::new(&["id = 'horse', troops = 'Horse', at = [20, 20]"], &[BOWS], "");
    game.give(Attacker, "charge horse at bows; done");
    // Four dice that hit on a 5, with no save.
    for (orders, due) in [
        ("cover bows at 80%", "shoot bows at horse; done"),
        ("cover all within 3\" of (20, 21.5)", "shoot bows at horse; done"),
        ("cover bows from 10 10 to 30 10", "shoot bows at horse; done"),
        ("cover bows at 81%; when charged stand", "stand bows; done"),
        ("cover bows from 0 30 to 10 10; when charged stand", "stand bows; done"),
        ("cover bows from 0 30 to 10 10; when charged shoot", "shoot bows at horse; done"),
        ("hold fire all; when charged shoot", "wakes"),
        ("watch bows; when charged stand", "wakes"),
        ("cover bows; when charged bows stand", "stand bows; done"),
    ] {
        assert_eq!(answer(&game, orders), due, "{orders}");
    }
}

#[test]
fn a_side_that_holds_shoots_at_the_target_that_it_would_hurt_most() {
    let targets = [
        "id = 'thin', troops = 'Foot', at = [17, 21], formation = 'skirmishing'",
        "id = 'thick', troops = 'Foot', at = [24, 20]",
    ];
    let mut game = TestBattle::new(&targets, &[BOWS], "");
    game.give(Attacker, "done");
    assert_eq!(["hold", "cover all"].map(|orders| answer(&game, orders)), ["wakes"; 2]);
    assert_eq!(answer(&game, "hold; cover all"), "held: shoot bows at thick; done");
    assert_eq!(answer(&game, "hold; cover all within 2 of 17 21"), "held: shoot bows at thin; done");
    assert_eq!(answer(&game, "hold; hold fire bows"), "held: done");

    let picture = game.referee.picture(Defender.into());
    let away = picture.outlook(&given(&game, Defender, "cover bows")).unwrap().away;
    let is_covered = |place: &str| away.cover[0].places.contains(&place.into());
    assert_eq!(
        ["(20.5, 19.5)", "(20.5, 18.5)", "(20.5, 35.5)", "(28.5, 30.5)"].map(is_covered),
        [true, false, false, false]
    );
    assert_eq!(away.shots.len(), 1);
    let refusal = |order| game.referee.picture(Attacker.into()).give_standing_order(&[], order).unwrap_err().message;
    assert!(refusal("cover thick").contains("nothing to shoot with") && refusal("cover all").starts_with("None of"));
}
