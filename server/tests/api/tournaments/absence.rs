//! Byes, forfeits, lateness and withdrawals in the standings. The Swiss is worked in `docs/tournament-rules.md`.

use serde_json::{Value, json};

use super::paper::{Paper, player, sides};
use crate::client::text;
use crate::harness::{Database, Node};

fn table(paper: &Paper) -> Value {
    paper.view().standings.iter().map(|it| json!([it.rank, it.name, it.points, it.tie_breaks])).collect()
}

fn withdraw(paper: &mut Paper, player: u32) {
    paper.order(json!({"type": "withdraw", "player": player}));
}

/// Whoever `wins` picks does.
fn play_round(paper: &mut Paper, wins: impl Fn([u32; 2]) -> u32) {
    paper.start().tables.iter().for_each(|table| paper.result(table.table, Some(wins(sides(table)))));
}

#[test]
fn unplayed_rounds_of_a_swiss_count_as_in_article_16() {
    let mut paper = Paper::new(5, json!({"rounds": 3, "tie_breaks": ["buchholz", "sonneborn-berger"]}));
    paper.start_with(&[[1, 2], [3, 4]]);
    paper.result(1, Some(1));
    paper.order(json!({"type": "result", "table": 2, "winner": 3, "forfeit": true}));
    withdraw(&mut paper, 4);
    paper.enter(6);
    paper.start_with(&[[1, 3], [5, 6]]);
    [(1, Some(1)), (2, None)].into_iter().for_each(|(table, winner)| paper.result(table, winner));
    paper.order(json!({"type": "check-in", "player": 3, "away": true}));
    paper.start_with(&[[5, 1], [6, 2]]);
    [(1, Some(5)), (2, Some(2))].into_iter().for_each(|(table, winner)| paper.result(table, winner));
    let worked = json!([
        [1, "P5", 2.5, [4.0, 3.75]],
        [2, "P1", 2.0, [6.0, 3.5]],
        [3, "P2", 2.0, [4.0, 2.0]],
        [4, "P3", 1.0, [4.0, 1.0]],
        [5, "P6", 0.5, [5.0, 1.25]],
        [6, "P4", 0.0, [0.0, 0.0]],
    ]);
    assert_eq!(table(&paper), worked);
}

#[test]
fn a_latecomer_is_not_handed_the_bye() {
    let mut paper = Paper::new(4, json!({}));
    play_round(&mut paper, |[attacker, _]| attacker);
    paper.enter(5);
    assert_ne!(paper.start().byes, [5]);
}

#[test]
fn a_leaver_is_struck_out_of_a_round_robin_before_half_way_and_forfeits_the_rest_from_there() {
    for (rounds, points) in [(1, [3.0, 2.0, 1.0, 0.0, 0.0]), (2, [3.0, 2.0, 1.0, 0.0, 0.0].map(|points| points + 1.0))]
    {
        let mut paper = Paper::new(5, json!({"format": "round-robin"}));
        let lower = |[one, other]: [u32; 2]| one.min(other);
        while paper.view().standings.iter().all(|it| it.player != 5 || it.lost < rounds) {
            play_round(&mut paper, lower);
        }
        withdraw(&mut paper, 5);
        while paper.view().summary.stage == defilade_protocol::tournaments::Stage::Between {
            play_round(&mut paper, lower);
        }
        let got = Vec::from_iter(paper.view().standings.iter().map(|it| it.points));
        assert_eq!((paper.ranking(), &got[..4], got[4]), (vec![1, 2, 3, 4, 5], &points[..4], 0.0), "after {rounds}");
    }
}

#[test]
fn a_finalist_who_withdraws_gives_a_walkover_and_the_winner_may_then_go_home() {
    let mut paper = Paper::new(4, json!({"format": "knock-out"}));
    play_round(&mut paper, |[one, other]| one.min(other));
    withdraw(&mut paper, 1);
    assert_eq!(paper.view().log.pop().unwrap().text, "P2 wins by a walkover.");
    withdraw(&mut paper, 2);
    assert_eq!(table(&paper), json!([[1, "P2", 1.0, []], [2, "P1", 1.0, []], [3, "P3", 0.0, []], [3, "P4", 0.0, []]]));
}

#[test]
fn a_ladder_takes_a_late_check_in_and_a_return_at_the_foot() {
    let mut paper = Paper::new(4, json!({"format": "ladder"}));
    paper.order(json!({"type": "check-in", "player": 1, "away": true}));
    paper.start();
    paper.order(json!({"type": "check-in", "player": 1}));
    assert_eq!(paper.ranking(), [2, 3, 4, 1]);
    paper.try_order(&player(1), json!({"type": "challenge", "opponent": 3})).unwrap();
    paper.result(1, Some(1));
    withdraw(&mut paper, 2);
    paper.order(json!({"type": "check-in", "player": 2}));
    assert_eq!(paper.ranking(), [1, 3, 4, 2]);
}

#[test]
fn a_win_with_no_margin_is_published_and_counted_as_having_none() {
    let mut paper = Paper::new(2, json!({"format": "knock-out", "sides": "swap", "tie_breaks": ["margin"]}));
    paper.start();
    paper.result(1, Some(1));
    assert_eq!(
        (paper.round().tables[0].text.as_str(), paper.view().standings[0].tie_breaks[0]),
        ("P1 wins; in play", Some(0.0))
    );
    paper
        .refuses(json!({"type": "result", "table": 1, "winner": 2, "forfeit": true, "margin": 5}), "always counts 100");
    paper.order(json!({"type": "result", "table": 1, "winner": 2, "margin": 5}));
    assert_eq!(paper.round().tables[0].games.len(), 3, "there are no margins to compare, so it is replayed");
}

/// Version 0.1.0 stored these, one of each format. Each has an absence that is counted otherwise now.
#[tokio::test]
async fn a_tournament_that_ended_under_the_first_edition_keeps_its_standings() {
    let database = Database::sqlite();
    let node = Node::on(&database, None).await;
    database.tamper(include_str!("first-edition/rows.sql")).await;
    for ended in serde_json::from_str::<Vec<Value>>(include_str!("first-edition/standings.json")).unwrap() {
        let view = node.api.get(&format!("/api/v1/tournaments/{}", text(&ended["id"]))).await.ok();
        assert_eq!(view["standings"], ended["standings"], "{}", view["format"]);
    }
}
