//! What `check` says of missions, nations and price lists that cannot be played: the line, and the cause.

use defilade_rules::scenario_file;

use super::harness::{Setup, field};

fn sound() -> Setup<'static> {
    Setup { map: field(7, 3, ""), blues: "S1 A1", reds: "P1 G3", ..Setup::default() }
}

/// There is one fault, which names the cause and the first line that has `written` in it.
#[track_caller]
fn assert_fault(plan: Setup<'_>, written: &str, cause: &str) {
    let source = plan.source();
    let line = source.lines().position(|line| line.contains(written)).unwrap() + 1;
    let faults = scenario_file::read(&source).err().expect("a fault").to_string();
    assert!(faults.starts_with(&format!("line {line}: ")) && faults.lines().count() == 1, "not line {line}: {faults}");
    assert!(faults.contains(cause), "{faults}");
}

#[test]
fn an_exit_that_cannot_be_reached() {
    let victory = Some("kind = 'break-through'\nexits = 'G1'\nsteps = 1\nwin = 30");
    let map = field(7, 3, "D1 ~, D2 ~, D3 ~");
    assert_fault(Setup { map, victory, ..sound() }, "exits", "no attacking unit can reach the exit G1");
}

#[test]
fn works_with_nowhere_to_go() {
    let (map, defender) = (field(7, 3, "D1 ~, D2 ~"), "works = [{ type = 'wire', zone = 'D1-D2' }]");
    assert_fault(Setup { map, defender, ..sound() }, "works", "no wire can go in D1, which is a river");
}

#[test]
fn a_budget_that_buys_nothing() {
    assert_fault(Setup { defender: "points = 5", ..sound() }, "points", "these points buy nothing");
    let (defender, reds) = ("points = 5", "P1 G3, P2 G2 tiger price=6");
    assert_fault(Setup { defender, reds, ..sound() }, "price", "Tiger costs 6, and its side's 5 points cannot buy it");
    assert_fault(Setup { reds, ..sound() }, "price", "its side needs `points`");
}

#[test]
fn an_unknown_nation_trait_or_kind_of_mission_with_the_nearest_name() {
    assert_fault(Setup { attacker: "nation = 'Rusians'", ..sound() }, "nation", "Did you mean `Russians`?");
    assert_fault(Setup { attacker: "traits = ['stelthy']", ..sound() }, "traits", "Did you mean `stealthy`?");
    let victory = Some("kind = 'engaje'\nwin = 30");
    assert_fault(Setup { victory, ..sound() }, "engaje", "Did you mean `engage`?");
}

#[test]
fn a_mission_that_cannot_be_meant() {
    for (victory, written, cause) in [
        ("kind = 'break-through'\nexits = 'D2'\nsteps = 1", "exits", "D2 is not on the edge"),
        ("kind = 'break-through'\nexits = 'G1'\nsteps = 2", "exits", "the attacker has 1"),
        ("kind = 'engage'", "[victory]", "needs a `loss-limit`"),
        ("kind = 'clear'", "[victory]", "needs an `area`"),
        ("kind = 'clear'\narea = 'D1-D3'", "area", "clear already"),
        ("objectives = [{ bridge = 'D2' }]", "bridge", "no bridge in D2"),
        ("objectives = ['D2', { any = ['D1', 'D2'] }]", "any", "D2 is in two objectives"),
        ("objectives = 'D2'\nbounties = { P7 = 1 }", "bounties", "Did you mean `P1`?"),
        ("kind = 'clear'\nin-sight-of = 'A3'", "in-sight-of", "clear already"),
        ("objectives = 'D2'\nbounties = { mines = 1 }", "bounties", "mines cannot be taken"),
    ] {
        let map = field(7, 3, "B2 W, B3 W, A2 W");
        assert_fault(Setup { map, victory: Some(&format!("{victory}\nwin = 30")), ..sound() }, written, cause);
    }
}

#[test]
fn a_break_through_of_more_steps_than_can_be_bought() {
    let victory = Some("kind = 'break-through'\nexits = 'G1'\nsteps = 3\nwin = 30");
    let (attacker, blues) = ("points = 9", "S1 A1, S2 A2 price=5, S3 A3 price=5");
    assert_fault(Setup { victory, attacker, blues, ..sound() }, "exits", "the attacker has 2");
}

#[test]
fn a_bounty_on_a_leader_who_would_pay_it_each_time_that_he_fell() {
    let (victory, reds) = (Some("objectives = 'D2'\nwin = 30\nbounties = { ZF = 2 }"), "P1 G3, ZF G2 leader");
    assert_fault(Setup { victory, reds, ..sound() }, "bounties", "lost whole and for good");
}

#[test]
fn units_that_cannot_be_meant() {
    for (blues, written, cause) in [
        ("S1 A1 faces='B1'", "faces", "only a bunker"),
        ("S1 A1 knee-mortar=true", "knee-mortar", "only a squad"),
        ("airborne=true zone='A1-C3': S1 -", "[[attacker", "only real foot"),
    ] {
        assert_fault(Setup { blues, ..sound() }, written, cause);
    }
    let (attacker, blues) = ("nation = 'Russians'", "Q1 A1 russian-squad");
    assert_fault(Setup { attacker, blues, ..sound() }, "[[attacker", "need a leader in their company");
}

#[test]
fn a_force_with_no_combat_unit() {
    let reds = "force='Tanks': P1 G3 | force='Tanks': P2 G2 | force='Staff': ZF G1 leader";
    let source = Setup { reds, ..sound() }.source();
    let line = source.lines().position(|line| line.contains("Troop 3")).unwrap();
    let faults = scenario_file::read(&source).err().expect("a fault").to_string();
    assert!(faults.starts_with(&format!("line {line}: with the force \"Staff\"")), "not line {line}: {faults}");
}

#[test]
fn a_mission_that_time_wire_or_the_forces_rule_out() {
    let through = |steps| format!("kind = 'break-through'\nexits = 'G1'\nsteps = {steps}\nwin = 30");
    let blues = "S1 A1 | arrives=60 zone='A2': S2 -";
    assert_fault(Setup { victory: Some(&through(2)), blues, ..sound() }, "exits", "has 1 in time");
    let (defender, blues) = ("works = [{ type = 'wire', at = ['D1', 'D2', 'D3'] }]", "HT A1 halftrack");
    assert_fault(Setup { victory: Some(&through(1)), defender, blues, ..sound() }, "exits", "can reach the exit");

    let victory = Some("kind = 'clear'\narea = 'G2-G3'\nwin = 30");
    assert_fault(
        Setup { victory, reds: "force='Near': P1 G3 | force='Far': P2 E1", ..sound() },
        "area",
        "clear already",
    );
    assert_fault(
        Setup { victory, map: field(7, 3, "D1 ~, D2 ~, D3 ~"), ..sound() },
        "area",
        "can reach the area at G2",
    );
    let (victory, defender) = (Some("kind = 'engage'\nwin = 30"), "loss-limit = 1");
    assert_fault(Setup { victory, defender, ..sound() }, "[victory]", "cannot be more than 1 down");
}

#[test]
fn a_company_whose_only_leader_might_not_be_bought() {
    let (attacker, blues) = ("nation = 'Russians'\npoints = 5", "Q1 A1 russian-squad | price=5: LT A2 leader");
    assert_fault(Setup { attacker, blues, ..sound() }, "[[attacker", "free or is bought with them");
}
