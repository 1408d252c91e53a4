//! A club's worth of stored things, and the proof that a server still has them all and can play on with them.

use futures_util::future::join_all;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::client::{Api, PASSWORD, Seat, play_a_move_each, play_for, play_out, text};

async fn noted(seats: &[Seat]) -> Value {
    join_all(seats.iter().map(async |seat| json!({"seating": seat.seating, "log": seat.log().await}))).await.into()
}

/// Gives the keys to them, and what their holders have been told.
pub async fn furnish(api: &Api) -> Value {
    let mut matches = Vec::new();
    let own_file =
        defilade_rules::hundred_yards::shipped("saar-bridges").replace("title = \"", "title = \"Königs' 戦車 ");
    for (terms, rounds) in [
        (json!({"scenario": "the-farm"}), usize::MAX),
        (json!({"scenario": "the-ford"}), 40),
        (json!({"scenario": "mill-road", "optional_rules": ["series"], "clock": "10h+1m"}), 50),
        (json!({"source": own_file}), 20),
    ] {
        let first = api.create(terms).await;
        let seats = [api.join(&first.seating["invite"]).await, first];
        seats[0].post("chat", json!({"key": uuid::Uuid::new_v4(), "text": "Good luck"})).await.ok();
        play_for(rounds, &seats, 1).await;
        matches.push(noted(&seats).await);
    }

    let by_mail = api.saar_with(json!({"clock": "30d+1d"})).await;
    by_mail[0].stand(json!({"give": "never feint"})).await.ok();
    by_mail[0].post("notices", json!({"webhook": ""})).await.ok();
    by_mail[0].order("move s5 g6").await.ok();
    by_mail[1].propose("draw", true).await.ok();
    let (amy, gus) = (api.register("Amy").await, api.register("Gus").await);
    let challenge = json!({"scenario": "the-ford", "clock": "7d+1d", "challenge": {"rated": true}});
    let rated = amy.sit("matches", challenge.clone()).await;
    let his = gus.sit(&format!("challenges/{}/accept", rated.id), json!({})).await;
    play_a_move_each([&rated, &his]).await;
    his.order("resign").await.ok();
    amy.sit("matches", challenge).await;
    let [desk, ann, _] = api.duel(json!({})).await;
    json!({
        "matches": matches,
        "by_mail": noted(&by_mail).await,
        "invite": api.create(json!({"scenario": "chapel-hill"})).await.seating["invite"],
        "computer": api.create(json!({"scenario": "the-ford", "bot": "regular"})).await.seating,
        "account": {"token": amy.token, "ratings": api.get("/api/v1/ratings").await.ok()},
        "passes": [{"id": desk.id, "token": desk.token}, {"id": ann.id, "token": ann.token}],
    })
}

/// The board of each seat that is noted in `holdings`, and a hash of its feed with every fact and word.
pub async fn boards(api: &Api, holdings: &Value) -> Value {
    let matches = holdings["matches"].as_array().unwrap().iter().chain([&holdings["by_mail"]]);
    let shown = async |noted: &Value| {
        let seat = api.seat(noted["seating"].clone());
        let feed = hex::encode(Sha256::digest(seat.get("record").await.ok()["feed"].to_string()));
        (
            format!("{} {}", seat.id, text(&seat.seating["role"])),
            json!({"board": seat.view().await["board"], "feed": feed}),
        )
    };
    Value::from_iter(join_all(matches.flat_map(|seats| seats.as_array().unwrap()).map(shown)).await)
}

pub async fn assert_plays_on(api: &Api, holdings: &Value) {
    let sit = async |noted: &Value| {
        let seats = [0, 1].map(|nth| api.seat(noted[nth]["seating"].clone()));
        for (nth, seat) in seats.iter().enumerate() {
            assert_eq!(seat.log().await, text(&noted[nth]["log"]));
        }
        seats
    };
    join_all(holdings["matches"].as_array().unwrap().iter().map(async |noted| {
        let seats = sit(noted).await;
        play_out(&seats, 2).await;
        seats[0].assert_verifies().await;
    }))
    .await;

    let [americans, germans] = sit(&holdings["by_mail"]).await;
    let view = americans.view().await;
    assert_eq!(view["board"]["draft"][0]["notation"], "move S5 C4 D4 E5 F5 G6");
    assert!(view["standing"].to_string().contains("never feint") && view["clocks"].is_object(), "{view}");
    americans.propose("draw", true).await.ok();
    germans.assert_verifies().await;

    api.join(&holdings["invite"]).await.order("done").await.ok();
    let mut computers_opponent = api.seat(holdings["computer"].clone()).connect(0).await;
    computers_opponent.order("done").await;
    while computers_opponent.view["board"]["turn"] == 0 {
        computers_opponent.hear().await;
    }

    let ratings = api.get("/api/v1/ratings").await.ok();
    assert_eq!((&ratings, &ratings[0]["name"]), (&holdings["account"]["ratings"], &json!("Amy")));
    assert_eq!(api.member(&holdings["account"]).get("me/matches").await.ok().as_array().unwrap().len(), 2);
    let gus = api.member(&api.try_log_in("gus", PASSWORD).await.ok());
    let challenge = gus.get("challenges").await.ok()[0]["id"].clone();
    gus.sit(&format!("challenges/{}/accept", text(&challenge)), json!({})).await;

    let [desk, ann] = [0, 1].map(|nth| api.attendee(&holdings["passes"][nth]));
    ann.sit().await.order("resign").await.ok();
    assert_eq!(desk.until("/stage", "complete").await["standings"][0]["name"], "Bob");
}
