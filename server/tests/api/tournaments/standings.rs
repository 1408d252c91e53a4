//! Tie-breaks, against the table that is worked in `docs/tournament-rules.md`.

use serde_json::{Value, json};

use super::paper::Paper;

/// Each game is its attacker, its defender, its winner or 0, and its margin.
const ROUNDS: [[[u32; 4]; 3]; 3] = [
    [[1, 2, 1, 10], [3, 4, 0, 0], [5, 6, 5, 30]],
    [[5, 1, 0, 0], [2, 3, 2, 5], [4, 6, 4, 20]],
    [[1, 4, 4, 15], [2, 5, 2, 40], [6, 3, 3, 25]],
];

fn played<const TABLES: usize>(players: u32, terms: Value, rounds: &[[[u32; 4]; TABLES]]) -> Paper {
    let mut paper = Paper::new(players, terms);
    for games in rounds {
        paper.start_with(&games.map(|[attacker, defender, ..]| [attacker, defender]));
        for (table, &[_, _, winner, margin]) in (1..).zip(games) {
            let [winner, margin] = [winner, margin].map(|number| Some(number).filter(|_| winner > 0));
            paper.order(json!({"type": "result", "table": table, "winner": winner, "margin": margin}));
        }
    }
    paper
}

fn table(paper: &Paper) -> Value {
    paper.view().standings.iter().map(|it| json!([it.rank, it.name, it.points, it.tie_breaks])).collect()
}

#[test]
fn the_tie_breaks_match_the_worked_table() {
    let worked = json!([
        [1, "P4", 2.5, [3.0, 2.25, null, 35.0]],
        [2, "P2", 2.0, [4.5, 3.0, null, 35.0]],
        [3, "P1", 1.5, [6.0, 2.75, null, -5.0]],
        [4, "P3", 1.5, [4.5, 1.25, null, 20.0]],
        [5, "P5", 1.5, [3.5, 0.75, null, -10.0]],
        [6, "P6", 0.0, [5.5, 0.0, null, -75.0]],
    ]);
    assert_eq!(table(&played(6, json!({}), &ROUNDS)), worked);
    // The three on 1.5 have not all met, so margins part them.
    assert_eq!(played(6, json!({"tie_breaks": ["head-to-head", "margin"]}), &ROUNDS).ranking(), [4, 2, 3, 1, 5, 6]);
    let ranks = played(6, json!({"tie_breaks": []}), &ROUNDS).view().standings.into_iter().map(|placing| placing.rank);
    assert_eq!(Vec::from_iter(ranks), [1, 2, 3, 3, 3, 6]);
}

#[test]
fn head_to_head_parts_those_who_have_met_and_a_correction_moves_them() {
    let rounds = [[[1, 2, 2, 1], [3, 4, 4, 1]], [[1, 3, 1, 90], [2, 4, 2, 1]], [[4, 1, 1, 90], [3, 2, 3, 1]]];
    let mut paper = played(4, json!({"rounds": 3, "tie_breaks": ["head-to-head"]}), &rounds);
    assert_eq!(
        table(&paper),
        json!([[1, "P2", 2.0, [1.0]], [2, "P1", 2.0, [0.0]], [3, "P4", 1.0, [1.0]], [4, "P3", 1.0, [0.0]]])
    );
    paper.order(json!({"type": "finish"}));
    paper.order(json!({"type": "result", "round": 1, "table": 1, "winner": 1, "forfeit": true}));
    assert_eq!(paper.ranking()[0], 1);
    let logged = "Round 1, table 1: the organiser corrects \"P2 wins by 1\" to \"P1 wins by forfeit\".";
    assert_eq!(paper.view().log.last().unwrap().text, logged);
    paper.refuses(json!({"type": "result", "round": 1, "table": 1, "winner": 3}), "P3 is not at that table");
    paper.refuses(json!({"type": "result", "round": 4, "table": 1}), "no round 4");
    paper.refuses(json!({"type": "result", "table": 0}), "no table 0");
    paper.refuses(json!({"type": "start"}), "is over");
}

#[test]
fn a_bye_is_a_win_against_someone_with_ones_own_points_up_to_a_draw_a_round() {
    let paper = played(3, json!({"tie_breaks": ["buchholz", "sonneborn-berger"]}), &[[[1, 2, 1, 1]], [[3, 1, 0, 0]]]);
    assert_eq!(
        table(&paper),
        json!([[1, "P1", 1.5, [2.5, 1.75]], [1, "P3", 1.5, [2.5, 1.75]], [3, "P2", 1.0, [2.5, 1.0]]])
    );
}
