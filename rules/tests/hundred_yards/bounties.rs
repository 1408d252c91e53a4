//! Objective points for units destroyed and works taken. A turn is 2 minutes.

use super::harness::{BLUE, RED, Setup, TestMatch, field};

fn for_points(bounties: &str, defender: &str, blues: &str) -> TestMatch {
    let victory = &format!("objectives = 'I1'\nwin = 90\nbounties = {{ {bounties} }}");
    let (map, reds) = (field(9, 7, ""), "P1 A5, P2 B5");
    Setup { map, blues, reds, defender, victory: Some(victory), ..Setup::default() }.begin()
}

#[test]
fn a_named_unit_that_is_destroyed_moves_the_score_in_its_enemys_favour() {
    for (target, score) in [("a5", 2 - 4 - 7), ("b5", 2 - 4)] {
        let mut game = for_points("P1 = 7, S1 = 5", "", "S1 A1, S2 B1");
        game.load("fire S1", 10).say(BLUE, &format!("fire s1 at {target}; done")).finish_turn();
        assert_eq!([BLUE, RED].map(|side| game.board(side).score), [score; 2]);
    }
    let mut game = for_points("P1 = 7, S1 = 5", "", "S1 A1, S2 B1");
    game.load("fire P1", 10).say(BLUE, "fire s1 at a5; done").say(RED, "fire p1 at s1; done").finish_turn();
    assert_eq!(game.board(BLUE).score, 2 + 3 + 5);
}

#[test]
fn foxholes_pay_once_to_the_foot_who_take_them() {
    let mut game =
        for_points("foxholes = 3", "works = [{ type = 'foxholes', at = 'C1' }]", "Q1 B1 us-squad, LT A1 leader");
    let mut score_after = |order: &str| game.say(BLUE, order).finish_turn().board(BLUE).score;
    assert_eq!(["move q1 c1; done", "move q1 b1; done", "move q1 c1; done"].map(&mut score_after), [-1, 1, 3]);
}

#[test]
fn wire_pays_when_it_is_removed() {
    let mut game = for_points("wire = 3", "works = [{ type = 'wire', at = 'C1' }]", "S1 B1 moving");
    assert_eq!(game.say(BLUE, "move s1 c1 d1; done").finish_turn().board(BLUE).score, 2 - 3);
}
