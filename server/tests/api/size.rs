//! What a match takes in the database.

use std::sync::atomic::AtomicBool;

use defilade_bot::{Bot, Level};
use defilade_protocol::{Orders, PerSide, Side};
use defilade_rules::dice::{FairDice, Seed};
use defilade_rules::{Audience, hundred_yards, scenario_file};
use serde_json::json;

use crate::harness::{Database, Node, until};

/// Two computer players choose the orders, and each is sent by itself, as a person would send it.
#[tokio::test]
async fn a_finished_market_town_takes_at_most_150_kb_with_its_scenario() {
    let (database, dice) = (Database::sqlite(), FairDice { seed: Seed([1; 32]), nonces: PerSide::default() });
    let node = Node::on(&database, Some(std::sync::Arc::new(dice.clone()))).await;
    let seats = node.api.seat_both("market-town").await;
    let mut sockets = [seats[0].connect(0).await, seats[1].connect(0).await];
    let mut referee = scenario_file::read(hundred_yards::shipped("market-town")).unwrap().open(&[]);
    for side in Side::BOTH {
        while let Some(placings) = referee.picture(side.into()).draw_secrets(0) {
            referee.decide(side, &placings, &dice).unwrap();
        }
    }
    let (bots, mut sent) = (PerSide::from_fn(|side| Bot::new(Level::Regular, side as u64)), 0);
    while let Some(&side) = referee.picture(Audience::Public).waiting_for().first() {
        let proposals = bots[side].proposals(&referee.picture(side.into()).knowledge(), &AtomicBool::new(false));
        let decide = |orders: &Orders| {
            Some((referee.picture(side.into()).prompt_id()?, referee.decide(side, orders, &dice).ok()?))
        };
        let (prompt, ruling) = proposals.iter().find_map(decide).unwrap();
        for (prompt, order) in (prompt..).zip(ruling.orders) {
            let request = json!({"type": "orders", "key": uuid::Uuid::new_v4(), "prompt": prompt, "order": order});
            let answer = sockets[side as usize].ask(request).await;
            assert_eq!(answer["type"], "view", "{answer}");
            sent += 1;
        }
    }
    until(async || database.count("match_rows").await == 1).await;
    let rows = "(SELECT length(body) + length(earlier) FROM match_rows)";
    let scenario = "(SELECT length(public || attacker || defender || source) FROM scenarios)";
    let [rows, scenario] = futures_util::future::join_all(
        [rows, scenario]
            .map(async |size| database.text(&format!("CAST({size} AS TEXT)")).await.parse::<usize>().unwrap()),
    )
    .await[..] else {
        panic!()
    };
    println!("{sent} requests take {rows} bytes, and the scenario {scenario}");
    assert!(sent > 400 && rows + scenario <= 150_000, "{sent} requests take {rows} bytes, and the scenario {scenario}");
    assert!(seats[0].get("record").await.ok()["disclosure"]["steps"].as_array().unwrap().len() > sent);
}
