//! What a file says to one side alone.

use serde_json::{Value, json};

use crate::client::{Seat, text};
use crate::harness::Node;

/// A few words from the briefing of each side of `milestone-62`.
const WORDS: [&str; 2] = ["The Gurkhas can", "whatever it costs"];

pub fn briefings_in(answer: &Value) -> [bool; 2] {
    WORDS.map(|words| answer.to_string().contains(words))
}

pub async fn all_that_is_told(seat: &Seat) -> Value {
    let mut answers = Vec::new();
    for route in ["scenario", "view", "record", "summary", "playback", "replay", "options"] {
        answers.push(seat.get(route).await.1);
    }
    answers.into()
}

#[tokio::test]
async fn a_briefing_goes_only_to_its_side_until_the_end() {
    let node = Node::fresh().await;
    let british = node.api.create(json!({"scenario": "milestone-62"})).await;
    let invite = &british.seating["invite"];
    let public = json!([
        node.api.get("/api/v1/scenarios").await.ok(),
        node.api.get("/api/v1/scenarios/milestone-62").await.ok(),
        node.api.post("/api/v1/invitation", json!({"invite": invite})).await.ok(),
    ]);
    assert_eq!((briefings_in(&public), text(&public[1]["source"])), ([false; 2], ""));

    let (japanese, spectator) = (node.api.join(invite).await, british.with_token(None));
    for (seat, may_read) in [(&british, [true, false]), (&japanese, [false, true]), (&spectator, [false; 2])] {
        assert_eq!(briefings_in(&all_that_is_told(seat).await), may_read);
    }
    british.order("resign").await.ok();
    for seat in [&british, &japanese, &spectator] {
        assert_eq!(briefings_in(&seat.get("scenario").await.ok()["source"]), [true; 2]);
    }
    british.assert_verifies().await;
}

#[tokio::test]
async fn a_rated_match_shows_both_to_its_players_and_neither_to_anyone_else() {
    let node = Node::fresh().await;
    let (amy, gus) = (node.api.register("amy").await, node.api.register("gus").await);
    let terms = json!({"scenario": "milestone-62", "clock": "3d+1d", "challenge": {"rated": true}});
    let hers = amy.sit("matches", terms).await;
    assert_eq!(briefings_in(&node.api.get("/api/v1/challenges").await.ok()), [false; 2]);
    let his = gus.sit(&format!("challenges/{}/accept", hers.id), json!({})).await;
    for (seat, may_read) in [(&hers, true), (&his, true), (&hers.with_token(None), false)] {
        assert_eq!(briefings_in(&all_that_is_told(seat).await), [may_read; 2]);
    }
}
