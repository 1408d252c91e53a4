//! Playing the computer, and playing as a program.

use std::time::Duration;

use serde_json::{Value, json};
use tokio::process::Command;

use crate::client::{Seat, text};
use crate::harness::{Database, Node, on_both_databases};

/// The seat's view, once it has to decide or the match is over.
async fn next_call(seat: &Seat) -> Value {
    let mut socket = seat.connect(0).await;
    while socket.view["prompt"].is_null() && socket.view["result"].is_null() {
        socket.hear().await;
    }
    socket.view
}

on_both_databases!(the_computer_picks_its_match_up_after_a_restart_with_no_one_asking);

async fn the_computer_picks_its_match_up_after_a_restart_with_no_one_asking(database: Database) {
    let node = Node::on(&database, None).await;
    let english = node.api.create(json!({"scenario": "the-ford", "side": "english", "bot": "Veteran"})).await;
    node.stop().await;
    let rows = database.count("match_rows").await;
    assert_eq!(rows, 1, "it has not set up yet");

    let node = Node::on(&database, None).await;
    let waiting = async {
        while database.count("match_rows").await == rows {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(60), waiting).await.unwrap();
    assert_eq!(english.through(&node.api).view().await["waiting_for"], json!(["defender"]));
}

#[tokio::test]
async fn the_regular_beats_a_player_who_does_nothing_and_the_record_verifies() {
    let node = Node::fresh().await;
    let wins = async |_| {
        let english = node.api.create(json!({"scenario": "the-ford", "side": "english", "bot": "regular"})).await;
        assert!(english.seating["invite"].is_null());
        let view = english.view().await;
        assert_eq!((&view["computer"], view.get("lesson")), (&json!("regular"), None));
        english.propose("draw", true).await.refused(403, "forbidden", "takes no proposals");
        while next_call(&english).await["result"].is_null() {
            english.order("done").await.ok();
        }
        english.assert_verifies().await;
        usize::from(english.view().await["result"]["winner"] == "Normans")
    };
    // The dice are fair, and now and then a shield wall that only stands there holds.
    assert!(futures_util::future::join_all((0..11).map(wins)).await.into_iter().sum::<usize>() > 5);
}

#[tokio::test]
async fn the_coach_suggests_legal_orders_and_then_marks_what_a_player_who_never_moved_should_have_done() {
    let node = Node::fresh().await;
    let [against_a_person, _] = node.api.saar().await;
    against_a_person.get("suggestion").await.refused(400, "malformed", "against the computer");

    let seat = node.api.create(json!({"scenario": "the-farm", "side": "attacker", "bot": "gentle"})).await;
    next_call(&seat).await;
    seat.get("review").await.refused(400, "malformed", "once it is over");
    let suggestion = seat.get("suggestion").await.ok();
    assert_eq!(suggestion, seat.get("suggestion").await.ok());
    for choice in suggestion["orders"].as_array().unwrap() {
        seat.order(text(&choice["order"])).await.ok();
    }
    while next_call(&seat).await["result"].is_null() {
        if seat.order("done").await.0 != 200 {
            seat.order(text(&seat.get("suggestion").await.ok()["orders"][0]["order"])).await.ok();
        }
    }
    seat.get("suggestion").await.refused(400, "malformed", "when it is your move");

    let review = seat.get("review").await.ok();
    let costs = Vec::from_iter(review.as_array().unwrap().iter().map(|misstep| misstep["cost"].as_u64().unwrap()));
    assert!((1..=3).contains(&costs.len()) && costs.is_sorted_by(|one, next| one >= next), "{review}");
    let worst = &review[0];
    assert!(worst["played"] == json!([]) && worst["better"]["orders"] != json!([]), "{worst}");
    let then = seat.get(&format!("replay?role=attacker&step={}", worst["step"])).await.ok();
    assert!(then["board"]["turn"] == worst["turn"] && !then["board"]["call"].is_null(), "{then}");
}

#[tokio::test]
async fn the_coach_refuses_to_review_a_battle_that_is_too_large_but_still_suggests() {
    let army = |side: &str, [from, to]: [u8; 2]| {
        let unit = |nth: u8| {
            format!(
                "{{ id = '{side:.1}{nth}', troops = 'Slingers', at = [{}, {}] }},",
                4 + 7 * (nth % 6),
                from + 2 + 3 * (nth / 6)
            )
        };
        let units = String::from_iter((0..18).map(unit));
        format!("[{side}]\nname = '{side}s'\nzones = [{{ from = [0, {from}], to = [48, {to}] }}]\nunits = [{units}]\n")
    };
    let source = format!(
        "id = 'host'\nruleset = 'bloody-ground'\ntitle = 'Host'\nbriefing = 'Many.'\nperiod = 'conquest'\ntable = [48, 36]\nturns = 4\n{}{}",
        army("attacker", [0, 10]),
        army("defender", [26, 36])
    );
    let node = Node::fresh().await;
    let seat = node.api.create(json!({"source": source, "bot": "gentle"})).await;
    assert_ne!(seat.get("suggestion").await.ok()["orders"], json!([]));
    seat.order("done").await.ok();
    seat.order("resign").await.ok();
    seat.get("review").await.refused(413, "too-large", "too large for the coach");
}

#[tokio::test]
async fn a_match_with_the_computer_has_no_seat_for_the_lobby() {
    let node = Node::fresh().await;
    let request = json!({"scenario": "the-ford", "bot": "regular", "challenge": {}});
    node.api.register("amy").await.post("matches", request).await.refused(400, "malformed", "none to offer");
}

#[tokio::test]
#[ignore = "it needs Python"]
async fn the_python_bot_of_the_manual_finishes_a_match_of_each_game() {
    let node = Node::fresh().await;
    let play = async |scenario| {
        let mut python = Command::new("python3");
        python.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/bot.py")).arg(format!("http://{}", node.api.address));
        let output = python.args(["--against", "regular", "--scenario", scenario]).output().await.unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let said = String::from_utf8(output.stdout).unwrap();
        let (_, id) = said.split_once("match ").unwrap();
        let view = node.api.get(&format!("/api/v1/matches/{}/view", &id[..36])).await.ok();
        assert!(said.trim_end().ends_with(text(&view["result"]["text"])), "{said}");
    };
    tokio::join!(play("first-contact"), play("the-ford"));
}
