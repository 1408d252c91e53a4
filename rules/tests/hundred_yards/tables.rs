//! A scenario's overrides reach the rules.

use defilade_rules::Audience;

use super::harness::{BLUE, RED, Setup, TestMatch, field};

fn with(tables: &str, changes: &str, blues: &str, reds: &str) -> TestMatch {
    Setup { map: field(9, 14, changes), blues, reds, tables, ..Setup::default() }.begin()
}

#[test]
fn maneuver_tracks_and_stacking() {
    let tables = "maneuver = { tracked = 12, vehicle-reacting = 1, reverse = 2, start = 3, road-bonus = 4, road-bonus-denied-within = 9 }
                  tracks = { marsh = 5, orchard = 'barred', uphill = 2 }\nstacking.vehicles = 1";
    let mut game = with(tables, "B1 m1, A1 r, A2 r, A3 r, A4 r, A5 r, B2 o", "S1 A1, S2 C1", "P1 A14 moving");
    let price = |order| game.price(BLUE, order);
    assert_eq!(["move s1 b1", "move s1 a4", "move s1 a5"].map(price), ["10 of 12", "6 of 16", "7 of 12"]);
    assert_eq!(
        game.refusal(BLUE, "reverse s2 c2"),
        "That move costs 4 points, with 3 for starting, and S2 has 2 in reverse."
    );
    assert_eq!(game.refusal(BLUE, "move s1 b2"), "A tank cannot enter the orchard in B2.");
    assert_eq!(game.refusal(BLUE, "move s1 b1 c1"), "C1 is full: vehicles stack 1 to a hex.");
    assert!(game.options(BLUE).iter().all(|order| !order.starts_with("reverse S2")));
    assert!(game.say(BLUE, "move s1 a2; done").refusal(RED, "move p1 a12").ends_with("has 1 when reacting."));
}

#[test]
fn anti_tank_modifiers() {
    let tables =
        "[tables.direct-fire]\nmotion-fire-in-place = 2\nmotion-fire-with-a-move = -9\nsuppressed = -7
                  hindrance = -2\nconcealed-target = -3\n[tables.anti-tank]\nrange = [9, 0, 0]\nmoving-target = -4\nhull-down = -5\nfloor = -9\ncap = 1";
    let mut game = with(tables, "A3 o, A5 B", "S1 A1", "P1 A5 moving");
    let rest = "-2 orchard, -3 concealed target, -5 hull-down (building), -4 moving target";
    assert_eq!(game.sum(BLUE, "scoot s1 at 1"), format!("0: 3 ATV, +9 range, +2 Shoot & Scoot, {rest}"));
    assert!(
        game.refusal(BLUE, "scoot s1 at 1 to a2").starts_with("No shot may be worse than -9, and this would be -11")
    );
    game.say(BLUE, "fire s1 at 1; done");
    assert_eq!(
        game.sum(RED, "halt p1 at s1"),
        "+1: 3 ATV, +9 range, +2 Halt & Fire, -7 suppressed, -2 orchard, -4 over the cap"
    );
}

#[test]
fn sight_and_spotting() {
    assert!(with("sight.orchards-that-block = 1", "A3 o", "S1 A1", "P1 A5").contacts(BLUE).is_empty());
    let tables = "sight = { hidden-revealed-within = 6, hidden-vehicle-in-the-open-revealed-within = 2, vehicle-in-cover-identified-within = 3 }";
    let mut game = with(tables, "A1 W, A7 W", "S1 A1", "P1 A7 hidden, P2 E1 hidden");
    game.say(BLUE, "start s1; done");
    assert_eq!([game.contacts(BLUE), game.contacts(RED)], [["1 A7 ?"], ["1 A1 ?"]]);

    let mut game = with("sight.running-shot = 1", "E3 W", "S1 C1 moving", "P1 E9");
    game.say(BLUE, "move s1 d1 e1; done").say(RED, "fire p1 at s1");
}

#[test]
fn time_lapse_and_score() {
    let tables = "time-lapse.minutes = [7, 1, 1, 1, 1, 1, 1, 1, 1, 1]\nscore = { attacker-step-down = 20, defender-step-down = -1 }";
    for (firer, score) in [("S1", 6), ("P1", 27)] {
        let mut game = with(tables, "", "S1 A1, S2 I1", "P1 A5, P2 I9");
        game.load(firer, 10).say(BLUE, "fire s1 at a5; done").say(RED, "fire p1 at s1; done").finish_turn();
        assert_eq!(game.board(Audience::Public).score, score);
    }
}

#[test]
fn withdrawal_coordination_and_shock() {
    let tables = "maneuver.vehicle-withdrawal = 4\ncoordination.needs = 2
                  shock = { harmless-up-to = 0, natural-ten-within = 9, rallies-up-to = 0, recovers-up-to = 0, abandoned-from = 1 }";
    let (blues, reds) = ("S1 E1 atv=9 | S2 E2 atv=0", "P1 I1 av=8, P2 I2 av=18");
    let mut game = Setup { map: field(9, 9, ""), blues, reds, tables, rules: &["shock"], ..Setup::default() }.begin();
    assert_eq!(game.forecast(BLUE, "withdraw s1 a1").path.len(), 4);
    game.load("attacker", 2).load("defender", 10).load("S2", 10).say(BLUE, "coordinate s1 with s2; commit");
    game.say(BLUE, "fire s1 at i1; fire s2 at i2; done").finish_turn().say(RED, "recover p2; done");
    assert_eq!(game.board(RED).wrecks.len(), 2);
}
