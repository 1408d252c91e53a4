//! Armies that an account saves, and brings to a match or a tournament.

use defilade_protocol::limits::ARMIES;
use serde_json::{Value, json};

use crate::client::{PASSWORD, text};
use crate::harness::{Database, Node, on_both_databases};

pub const HOST: &str = "list = 'Normans'\npoints = 500\nunits = [{ troops = 'knights', leader = 'general' }, { troops = 'Spearmen', size = 20 }]";

fn names(armies: &Value) -> Vec<&str> {
    armies.as_array().unwrap().iter().map(|saved| text(&saved["name"])).collect()
}

on_both_databases!(an_army_is_saved_replaced_exported_and_deleted,);

async fn an_army_is_saved_replaced_exported_and_deleted(database: Database) {
    let node = Node::on(&database, None).await;
    let ann = node.api.register("Ann").await;
    ann.post("me/armies", json!({"name": "host", "source": HOST.replace("20", "10")})).await.ok();
    let saved = ann.post("me/armies", json!({"name": " Host ", "source": HOST})).await.ok();
    assert_eq!(
        (names(&saved), text(&saved[0]["army"]["summary"])),
        (vec!["Host"], "Normans, 2 units, 224 of 500 points")
    );
    assert_eq!(ann.get("me/export").await.ok()["armies"], saved);

    let broken = json!({"name": "Host", "source": HOST.replace("500", "200")});
    ann.post("me/armies", broken).await.refused(400, "malformed", "Line 3: It costs 224 points, which is 24 more");
    ann.post("me/armies", json!({"name": "Host"})).await.refused(400, "malformed", "source");
    ann.post("me/armies", json!({"name": "", "source": HOST})).await.refused(400, "malformed", "name");
    assert_eq!(ann.get("me/armies").await.ok(), saved);
    assert_eq!(ann.post("me/armies", json!({"name": "HOST", "source": null})).await.ok(), json!([]));

    ann.post("me/armies", json!({"name": "Host", "source": HOST})).await.ok();
    ann.post("me/delete", json!({"password": PASSWORD})).await.ok();
    assert_eq!(database.count("armies").await, 0);
}

#[tokio::test]
async fn an_account_keeps_only_so_many() {
    let node = Node::fresh().await;
    let ann = node.api.register("Ann").await;
    for nth in (0..ARMIES).chain([0]) {
        ann.post("me/armies", json!({"name": nth.to_string(), "source": HOST})).await.ok();
    }
    ann.post("me/armies", json!({"name": "More", "source": HOST})).await.refused(413, "too-large", "at most 50");
}

#[tokio::test]
async fn a_saved_army_is_brought_to_a_tournament() {
    let node = Node::fresh().await;
    let (api, desk) = (&node.api, node.api.desk(json!({"scenarios": ["the-muster"]})).await);
    let (ann, bob) = (api.register("Ann").await, api.register("Bob").await);
    for (member, name) in [(&ann, "Ann"), (&bob, "Bob")] {
        member.post(&format!("tournaments/{}/enter", desk.id), json!({"name": name})).await.ok();
    }
    desk.order(json!({"type": "start"})).await.ok();
    let take_seat = format!("tournaments/{}/seat", desk.id);
    let (hers, his) = (ann.sit(&take_seat, json!({})).await, bob.sit(&take_seat, json!({})).await);
    let before = his.view().await;
    let saved = ann.post("me/armies", json!({"name": "Host", "source": HOST})).await.ok();
    let orders = Vec::from_iter(saved[0]["army"]["orders"].as_array().unwrap().iter().map(text)).join("; ");
    hers.order("buy fyrd").await.ok();
    assert_eq!(hers.order(&*orders).await.ok()["board"]["basket"]["left"], 776);
    assert_eq!(his.view().await["board"], before["board"]);
    let units = hers.order("done").await.ok()["board"]["units"].clone();
    assert_eq!(json!([units[0]["leader"], units[1]["strength"]]), json!(["general", 20]));
}
