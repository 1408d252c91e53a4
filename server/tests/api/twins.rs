//! Twins with different seeds, through the real server, from before the viewer joins. The full twin test is `twins/`.

use serde_json::json;

use crate::client::text;
use crate::harness::Node;

/// All that the Americans and a spectator are sent, less what may differ: ids, credentials and the commitment.
async fn transcript(node: &Node, set_up: &[&str], reaction: &str) -> String {
    let germans = node.api.create(json!({"scenario": "saar-bridges", "side": "Germans"})).await;
    for order in set_up {
        germans.order(*order).await.ok();
    }
    let invitation = node.api.post("/api/v1/invitation", json!({"invite": germans.seating["invite"]})).await.ok();
    let americans = node.api.join(&germans.seating["invite"]).await;
    let mut sockets = [americans.connect(0).await, americans.with_token(None).connect(0).await];
    sockets[0].order("done").await;
    sockets[0].order("move s1 c5; done").await;
    germans.order(reaction).await.ok();
    sockets[0].sync().await;
    for order in ["fire s3 at p4", "fire s3 at h8", "start p3"] {
        sockets[0].try_order(order).await;
    }
    let mut sent = vec![invitation.to_string(), americans.seating.to_string()];
    for socket in &mut sockets {
        for kind in ["options", "record", "scenario"] {
            socket.ask(json!({"type": kind})).await;
        }
        sent.append(&mut socket.heard);
    }
    sent.append(&mut americans.connect(2).await.heard);
    let mask = |sent: String, field: &str| sent.replace(text(&americans.seating[field]), field);
    ["id", "token", "commitment"].into_iter().fold(sent.join("\n"), mask)
}

#[tokio::test]
async fn joining_resyncing_and_playing_look_alike_until_a_reveal() {
    let node = Node::fresh().await;
    let watching = transcript(&node, &["place p4 h8; place p3 h1; done"], "move p3 i1; undo; pass");
    let away = transcript(&node, &["place p3 k13", "place p4 k12", "undo", "place p4 k14", "done"], "pass");
    let in_the_open = transcript(&node, &["place p4 g6; place p3 h1; done"], "pass");
    let (watching, away, in_the_open) = tokio::join!(watching, away, in_the_open);
    assert_eq!(watching, away);
    assert_ne!(watching, in_the_open);
}
