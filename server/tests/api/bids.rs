//! Sealed bids for the sides of a single match.

use serde_json::{Value, json};

use crate::briefings::{all_that_is_told, briefings_in};
use crate::client::{Seat, text};
use crate::harness::{Database, Node, on_both_databases};

on_both_databases!(the_higher_bid_attacks_and_gives_its_points_up);

async fn handicap(seat: &Seat) -> Value {
    seat.view().await["board"]["score"].clone()
}

async fn the_higher_bid_attacks_and_gives_its_points_up(database: Database) {
    for (bids, roles) in [([7, 3], ["attacker", "defender"]), ([3, 7], ["defender", "attacker"])] {
        let node = Node::on(&database, None).await;
        let host = node.api.create(json!({"scenario": "first-contact", "bid": bids[0]})).await;
        host.post("orders", json!({"key": uuid::Uuid::nil(), "order": "resign"})).await.refused(
            403,
            "forbidden",
            "not settled",
        );
        node.stop().await;

        let node = Node::on(&database, None).await;
        let join = json!({"key": uuid::Uuid::from_u128(bids[0]), "invite": host.seating["invite"], "bid": bids[1]});
        let guest = node.api.seat(node.api.post("/api/v1/join", &join).await.ok());
        assert_eq!(node.api.post("/api/v1/join", &join).await.ok(), guest.seating, "a lost answer is given again");
        let bidder = host.through(&node.api);
        assert_eq!(bidder.get("summary").await.ok()["your_move"], true);
        assert_eq!(guest.get("summary").await.ok()["removable"], true);
        let host = node.api.seat(bidder.post("rematch", json!({})).await.ok());
        assert_eq!(bidder.get("summary").await.ok()["your_move"], false);
        assert_eq!(([&host.seating["role"], &guest.seating["role"]].map(text), &host.id), (roles, &guest.id));
        assert_eq!([handicap(&host).await, handicap(&guest).await], [7, 7]);
        assert!(host.log().await.contains("The bids for the sides were 7 and 3."));
        guest.order("resign").await.ok();
        host.assert_verifies().await;
        node.stop().await;
    }
}

#[tokio::test]
async fn nothing_tells_a_sealed_bid_and_the_bidders_read_no_briefing_before_they_have_a_side() {
    let node = Node::fresh().await;
    let mut told = Vec::new();
    for bid in [0, 437] {
        let host = node.api.create(json!({"scenario": "milestone-62", "bid": bid})).await;
        let invitation = node.api.post("/api/v1/invitation", json!({"invite": host.seating["invite"]})).await.ok();
        let (spectator, commitment) = (host.with_token(None), text(&host.seating["commitment"]));
        let public = json!([invitation, spectator.view().await, spectator.log().await]).to_string();
        told.push(public.replace(&host.id, "").replace(commitment, ""));
        assert_eq!((briefings_in(&all_that_is_told(&host).await), &invitation["bidding"]), ([false; 2], &json!(true)));
        node.api.join(&host.seating["invite"]).await;
        assert_eq!(briefings_in(&all_that_is_told(&host).await), [false; 2]);
    }
    assert_eq!(told[0], told[1]);
}

#[tokio::test]
async fn two_bids_below_nothing_give_the_attacker_a_head_start() {
    let node = Node::fresh().await;
    let host = node.api.create(json!({"scenario": "first-contact", "bid": -9})).await;
    let guest =
        node.api.seat(node.api.post("/api/v1/join", json!({"invite": host.seating["invite"], "bid": -4})).await.ok());
    assert_eq!((text(&guest.seating["role"]), handicap(&guest).await), ("attacker", json!(-4)));
}

#[tokio::test]
async fn the_computer_bids_at_once() {
    let node = Node::fresh().await;
    let seat = node.api.create(json!({"scenario": "first-contact", "bid": 11, "bot": "regular"})).await;
    assert_eq!((text(&seat.seating["role"]), handicap(&seat).await), ("attacker", json!(11)));
}

#[tokio::test]
async fn a_bid_that_cannot_stand_is_refused_and_uses_no_link_up() {
    let node = Node::fresh().await;
    let create = async |terms: Value| node.api.post("/api/v1/matches", terms).await;
    create(json!({"scenario": "the-farm", "bid": 501})).await.refused(400, "malformed", "from -500 to 500");
    create(json!({"scenario": "the-farm", "bid": 1, "side": "attacker"})).await.refused(400, "malformed", "not both");
    for (bid, cause) in [(json!(2), "from -500 to 500"), (Value::Null, "not bid for")] {
        let invite = create(json!({"scenario": "the-farm", "bid": bid})).await.ok()["invite"].clone();
        node.api.post("/api/v1/join", json!({"invite": invite, "bid": -501})).await.refused(400, "malformed", cause);
        node.api.join(&invite).await;
    }
}
