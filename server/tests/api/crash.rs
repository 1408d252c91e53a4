//! `kill -9` in mid-match.

use reqwest::Method;
use serde_json::Value;

use crate::client::{Seat, play_out};
use crate::harness::{Database, Process, on_both_databases};

on_both_databases!(every_acknowledged_order_survives_and_play_goes_on);

/// Whoever is asked, with a random one of his options.
async fn next_order<'a>(seats: &'a [Seat; 2], rng: &mut fastrand::Rng) -> (&'a Seat, Value) {
    let seat = &seats[usize::from(seats[0].view().await["prompt"].is_null())];
    let options = seat.get("options").await.ok();
    (seat, seat.submission(rng.choice(options.as_array().unwrap()).unwrap()["order"].clone()).await)
}

async fn every_acknowledged_order_survives_and_play_goes_on(database: Database) {
    let (mut rng, mut process) = (fastrand::Rng::with_seed(9), Process::on(&database).await);
    let mut seats = process.api.seat_both("saar-bridges").await;
    let mut acknowledged = 0;
    // Too few orders for the dice to end the match.
    for kill in 0..6 {
        let (seat, submission) = next_order(&seats, &mut rng).await;
        let view = seat.post("orders", submission).await.ok();
        process.kill().await;
        process = Process::on(&database).await;
        assert_eq!(seat.through(&process.api).view().await, view);
        seats = seats.map(|seat| seat.through(&process.api));

        // This one is in flight when the server dies. It may or may not have landed, and sending it again is safe.
        let (seat, submission) = next_order(&seats, &mut rng).await;
        let kill_soon = async {
            for _ in 0..kill * 20 {
                tokio::task::yield_now().await;
            }
            process.kill().await
        };
        let _ = tokio::join!(seat.try_call(Method::POST, "orders", &submission), kill_soon);
        process = Process::on(&database).await;
        seat.through(&process.api).post("orders", &submission).await.ok();
        seats = seats.map(|seat| seat.through(&process.api));
        acknowledged += 2;
    }

    let mut feeds = Vec::new();
    for seat in &seats {
        feeds.extend(
            seat.get("record").await.ok()["feed"].as_array().unwrap().iter().cloned().map(|entry| (seat, entry)),
        );
    }
    let is_own_order = |(seat, entry): &&(&Seat, Value)| {
        let facts = || entry["reports"].as_array().unwrap().iter().map(|report| &report["fact"]);
        let ends_segment = |fact: &&Value| fact["type"] == "set-up" || fact["type"] == "handed-over";
        let is_drawn_by_the_server = facts().any(|fact| fact["type"] == "announced");
        (facts().any(|fact| fact["type"] == "drafted") && !is_drawn_by_the_server)
            || facts().find(ends_segment).is_some_and(|fact| fact["side"] == seat.seating["role"])
    };
    assert_eq!(feeds.iter().filter(is_own_order).count(), acknowledged);

    play_out(&seats, 2).await;
    defilade_rules::verify::verify(&serde_json::from_value(seats[0].get("record").await.ok()).unwrap()).unwrap();
}
