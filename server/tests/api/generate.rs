//! Quick missions and pitched battles, from the API and from the command line.

use serde_json::json;

use crate::client::{play_out, text};
use crate::harness::{Node, assert_said, run};

#[tokio::test]
async fn a_generated_mission_is_the_file_that_the_command_prints_and_can_be_played() {
    let (node, folder) = (Node::fresh().await, tempfile::tempdir().unwrap());
    let settings = node.api.get("/api/v1/generate").await.ok();
    assert_eq!(
        settings[0],
        json!({"ruleset": "hundred-yards", "name": "size", "values": ["small", "medium", "large"]})
    );
    let request = json!({"seed": 9, "settings": {"size": "small", "attacker": "british"}});
    let source = node.api.post("/api/v1/generate", request).await.ok()["source"].clone();
    let (code, printed) =
        run(folder.path(), &["generate", "--seed", "9", "--size", "small", "--attacker", "British"]).await;
    assert_eq!((code, printed.trim()), (0, text(&source).trim()));

    let attacker = node.api.create(json!({"source": source})).await;
    assert_eq!(attacker.seating["side"], "British");
    let seats = [node.api.join(&attacker.seating["invite"]).await, attacker];
    play_out(&seats, 1).await;
    seats[0].assert_verifies().await;
}

#[tokio::test]
async fn a_setting_that_cannot_be_met_is_named() {
    let (node, folder) = (Node::fresh().await, tempfile::tempdir().unwrap());
    for (request, cause) in [
        (json!({"seed": 1, "settings": {"attacker": "Germns"}}), "Germans"),
        (json!({"seed": 1, "settings": {"attacker": "Germans", "defender": "Germans"}}), "two nations"),
        (json!({"seed": 1, "settings": {"weather": "fine"}}), "weather"),
        (json!({"seed": 1, "ruleset": "chess"}), "hundred-yards and bloody-ground"),
        (
            json!({"seed": 1, "ruleset": "bloody-ground", "settings": {"period": "roses", "attacker": "romans"}}),
            "Yorkists",
        ),
    ] {
        node.api.post("/api/v1/generate", request).await.refused(400, "malformed", cause);
    }
    assert_said(run(folder.path(), &["generate", "--year", "1939"]).await, 1, "1941");
}

#[tokio::test]
async fn a_pitched_battle_is_printed_and_can_be_played() {
    let (node, folder) = (Node::fresh().await, tempfile::tempdir().unwrap());
    let arguments =
        ["generate", "--ruleset", "bloody-ground", "--size", "small", "--seed", "9", "--attacker", "romans"];
    let (code, source) = run(folder.path(), &arguments).await;
    assert_eq!(code, 0, "{source}");
    let attacker = node.api.create(json!({"source": source})).await;
    assert_eq!(
        (&attacker.seating["side"], &attacker.view().await["board"]["call"]),
        (&json!("Romans"), &json!("purchase"))
    );
    let seats = [node.api.join(&attacker.seating["invite"]).await, attacker];
    play_out(&seats, 1).await;
    seats[0].assert_verifies().await;
}
