//! Orders as people type them.

use defilade_protocol::Orders;
use defilade_protocol::hundred_yards::Order;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

fn read(text: &str) -> String {
    text.parse::<Order>().map_or_else(|why| why.to_string(), |order| order.to_string())
}

#[test]
fn case_spacing_and_punctuation_are_forgiven() {
    for (typed, meant) in [
        ("move S5 C4 D4", "move s5 C4 D4"),
        ("  MOVE\ts 5   c 4,d4 ", "move s5 C4 D4"),
        ("s5 move c4-d4", "move s5 C4 D4"),
        ("move Sherman 5 to g6 and stop", "move sherman 5 G6 stop"),
        ("move s1 d5 in reverse", "reverse s1 D5"),
        ("Reverse Pz IV 4 I8", "reverse pz iv 4 I8"),
        ("place Königstiger in h8", "place königstiger H8"),
        ("fire sherman 1 pz iv 4", "fire sherman 1 at pz iv 4"),
        ("fire s1 at contact 2", "fire s1 at 2"),
        ("f s1 ?2", "fire s1 at 2"),
        ("shoot s1 at i8", "fire s1 at i8"),
        ("Shoot & Scoot p4 at s5 reverse into i8", "scoot p4 at s5 to I8 reverse"),
        ("halt and fire p4 at 3", "halt p4 at 3"),
        ("halt-fire p4 3 from h8", "halt p4 at 3 from H8"),
        ("halt p4", "stop p4"),
        ("over-watch s2 c6", "overwatch s2 C6"),
        ("activate 1st Platoon", "activate 1st platoon"),
        ("fall back s1 to c5 b5", "withdraw s1 C5 B5"),
        ("Co-ordinate 1st and 2nd Troop", "coordinate 1st with 2nd troop"),
        ("pz iv 4 recover", "recover pz iv 4"),
        ("Call for reaction", "done"),
        ("d", "done"),
        ("deploy Squad 1", "deploy squad 1"),
        ("fire sq1a 2", "fire sq1a at 2"),
        ("recombine squad 1a and squad 1b", "recombine squad 1a with squad 1b"),
        ("split fire mg at 2, 3", "split mg at 2 and 3"),
        ("fire tk1 small-arms at pak", "fire tk1 at pak with small arms"),
        ("fire bz1 at 2 from c5", "fire bz1 at 2 from C5"),
        ("tk1 overrun 2 f5", "overrun tk1 at 2 to F5"),
        ("assault sq1 via d4 to e4", "assault sq1 D4 E4"),
        ("sq1 mount ht1", "load sq1 on ht1"),
        ("call mortar m81 on h5 by Lieutenant 1", "mortar m81 at H5 by lieutenant 1"),
        ("mortar m81 smoke h5", "smoke m81 at H5"),
    ] {
        assert_eq!(read(typed), meant, "{typed}");
    }
}

#[test]
fn an_unreadable_order_says_what_would_do() {
    assert!(read("dance s5").starts_with("\"dance s5\" is not an order. The orders are place, activate, move,"));
    assert_eq!(read("move s5"), "That order is not complete. Say: move UNIT HEX... [stop]");
    assert_eq!(read("move s5 c4 d0"), "\"d0\" has no place in that order. Say: move UNIT HEX... [stop]");
    assert!(read("move s1 d5, move s2 d6").ends_with("Put a semicolon between orders."));
    assert_eq!(read("do not resign"), "\"do not\" has no place in that order. Say: resign");
    assert_eq!(read(&"move s5 c4 ".repeat(60)), "An order is at most 512 bytes long.");
}

#[test]
fn typed_orders_strings_and_lists_mix() {
    let orders = Orders::from(json!([{"type": "start", "unit": "S3"}, "stop s1; undo;", {"type": "done"}]));
    let orders: Vec<_> = orders.read::<Order>().unwrap().iter().map(Order::to_string).collect();
    assert_eq!(orders, ["start S3", "stop s1", "undo", "done"]);
}

#[test]
fn malformed_typed_orders_name_their_fault() {
    for (order, fault) in [
        (json!({"type": "pass", "twice": true}), "unknown field `twice`"),
        (json!({"type": "move", "unit": "S1"}), "missing field `path`"),
        (json!({"type": "place", "unit": "S1", "hex": "5H"}), "\"5H\" is not a hex"),
        (json!({"type": "fire", "unit": "S1", "target": -1}), "a target is a contact's number"),
        (json!([["pass"]]), "an object, a string, or a list"),
        (json!([]), "no order"),
    ] {
        let why = Orders::from(order).read::<Order>().unwrap_err().to_string();
        assert!(why.contains(fault), "{why}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_reads_as_an_order_keeps_its_meaning_in_notation_and_json(
        text in "(move|reverse|halt|scoot|fire|overwatch|place|deploy|split|overrun|assault|feint|load|mortar|smoke) (s[0-9]|pz iv 4)( (at|to|by|stop|reverse|small arms|[a-k][1-9]|[0-9])){0,4}",
    ) {
        if let Ok(order) = text.parse::<Order>() {
            prop_assert_eq!(Orders::from(order.clone()).read::<Order>().unwrap(), std::slice::from_ref(&order));
            prop_assert_eq!(read(&order.to_string()), order.to_string());
        }
    }

    #[test]
    fn any_text_is_read_or_refused_without_control_characters(text in "(move |fire |place )?\\PC{0,6}[\\x00-\\x7f]{0,12}") {
        prop_assert!(!read(&text).contains(char::is_control));
    }
}

#[test]
fn a_request_takes_256_orders_however_they_are_listed() {
    let fits = |orders| serde_json::from_value::<Orders>(orders).unwrap().check_length().is_ok();
    let lists = [json!(vec!["undo"; 256]), json!(vec!["undo"; 257]), json!(["undo;".repeat(256), {"type": "done"}])];
    assert_eq!(lists.map(fits), [true, false, false]);
}
