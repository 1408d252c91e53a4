//! Where secrets start when their side leaves them alone.

use std::collections::BTreeSet;

use defilade_server::time::HOUR;
use serde_json::{Value, json};

use crate::client::{Seat, text};
use crate::harness::{Database, Node};

const SECRETS: [&str; 7] = ["DU1", "DU2", "DU3", "HM1", "HM2", "PAK", "PS"];

fn places(view: &Value) -> Vec<String> {
    let units = view["board"]["units"].as_array().unwrap();
    SECRETS.map(|id| text(&units.iter().find(|unit| unit["id"] == id).unwrap()["hex"]).into()).into()
}

async fn market_town(node: &Node, mut terms: Value) -> [Seat; 2] {
    terms["scenario"] = "market-town".into();
    let americans = node.api.create(terms).await;
    let germans = node.api.join(&americans.seating["invite"]).await;
    [americans, germans]
}

#[tokio::test]
async fn untouched_and_timed_out_secrets_differ_from_match_to_match_and_the_record_verifies() {
    let database = Database::sqlite();
    let node = Node::on(&database, None).await;
    let (mut drawn, mut told) = (BTreeSet::new(), BTreeSet::new());
    for times_out in [false, true, false, true] {
        let [americans, germans] = market_town(&node, json!({"clock": "1h+1h", "timeout": "passes"})).await;
        let before = germans.view().await;
        assert_eq!(before["prompt"]["warnings"], json!([]));
        told.insert((
            americans.log().await,
            americans.view().await["seq"].as_u64(),
            americans.with_token(None).log().await,
        ));
        americans.order("done").await.ok();
        if times_out {
            database.time.pass(HOUR);
        } else {
            germans.order("done").await.ok();
        }
        let after = germans.view().await;
        assert_eq!((&after["board"]["turn"], places(&after)), (&json!(1), places(&before)));
        drawn.insert(places(&after));
        americans.order("resign").await.ok();
        germans.assert_verifies().await;
    }
    assert_eq!((drawn.len(), told.len()), (4, 1));
}

#[tokio::test]
async fn a_draw_is_made_once_and_outlasts_a_restart() {
    let database = Database::sqlite();
    let node = Node::on(&database, None).await;
    let [_, germans] = market_town(&node, json!({})).await;
    let before = germans.view().await;
    germans.order("undo").await.refused(422, "illegal-order", "the place drawn for it");
    node.stop().await;
    assert_eq!(germans.through(&Node::on(&database, None).await.api).view().await, before);
}

#[tokio::test]
async fn the_computer_has_its_secrets_drawn_too() {
    let node = Node::fresh().await;
    let americans = node.api.create(json!({"scenario": "market-town", "bot": "random"})).await;
    americans.order("resign").await.ok();
    let record = americans.get("record").await.ok();
    let first = record["disclosure"]["steps"][0]["orders"].to_string();
    assert!(SECRETS.iter().all(|id| first.contains(&format!("place {id} "))), "{first}");
}
