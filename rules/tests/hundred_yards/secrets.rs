//! Where hidden units and dummies start.

use std::collections::{BTreeMap, BTreeSet};

use defilade_protocol::hundred_yards::{Counter, Hex, UnitId};
use defilade_protocol::{Board, Sheet};
use defilade_rules::dice::Occasion;
use defilade_rules::hundred_yards::{SCENARIOS, shipped};
use defilade_rules::{Referee, scenario_file};

use super::harness::{RED, Setup, field};

const MATCHES: usize = 200;

fn order(referee: &mut dyn Referee, orders: impl Into<defilade_protocol::Orders>) -> Result<(), String> {
    referee.decide(RED, &orders.into(), &|_: &Occasion| 1).map(drop).map_err(|why| why.message)
}

fn drawn(source: &str, luck: u64) -> Box<dyn Referee> {
    let mut referee = scenario_file::read(source).unwrap().open(&[]);
    while let Some(placings) = referee.picture(RED.into()).draw_secrets(luck) {
        order(&mut *referee, placings).unwrap();
    }
    referee
}

fn places(referee: &dyn Referee) -> BTreeMap<UnitId, Hex> {
    let Board::HundredYards(board) = referee.picture(RED.into()).board() else { panic!() };
    board.units.iter().filter_map(|unit| Some((unit.id, unit.hex?))).collect()
}

/// The defender's units at the start, and their places in each of many matches.
fn set_ups(source: &str) -> (Vec<Counter>, Vec<BTreeMap<UnitId, Hex>>) {
    let Sheet::HundredYards(sheet) = scenario_file::read(source).unwrap().sheet() else { panic!() };
    let platoons = sheet.forces.defender.platoons.into_iter().filter(|platoon| platoon.arrives.is_none());
    let all = (0..MATCHES as u64).map(|luck| places(&*drawn(source, luck)));
    (platoons.flat_map(|platoon| platoon.units).collect(), all.collect())
}

#[test]
fn drawn_foxholes_lie_under_a_dummy_and_do_not_mark_a_hidden_unit() {
    let defender = "works = [{ type = 'foxholes', count = 2, zone = 'F1-H9' }]";
    let (map, reds) = (field(8, 9, ""), "G1 H1 german-squad, G2 H2 german-squad hidden, D1 F9 dummy");
    let source = Setup { map, blues: "S1 A1", reds, defender, ..Setup::default() }.source();
    for luck in 0..20 {
        let referee = drawn(&source, luck);
        let Board::HundredYards(board) = referee.picture(RED.into()).board() else { panic!() };
        let seen = places(&*referee).into_iter().filter(|(id, _)| id.as_str() != "G2").map(|(_, hex)| hex);
        assert_eq!(BTreeSet::from_iter(board.works.iter().map(|work| work.hex)), BTreeSet::from_iter(seen));
    }
}

#[test]
fn no_hex_holds_a_secret_in_more_than_a_quarter_of_the_matches() {
    let mut secrets = 0;
    for (units, set_ups) in SCENARIOS.map(set_ups) {
        for unit in units.iter().filter(|unit| unit.hidden) {
            let mut hexes = Vec::from_iter(set_ups.iter().map(|places| places[&unit.id]));
            hexes.sort();
            let most = hexes.chunk_by(|one, other| one == other).map(<[_]>::len).max().unwrap();
            assert!(most <= MATCHES / 4, "{} is in one hex {most} times", unit.id);
            secrets += 1;
        }
    }
    assert_eq!(secrets, 17);
}

#[test]
fn a_dummy_cannot_be_told_by_where_it_stands() {
    let (units, set_ups) = set_ups(shipped("chapel-hill"));
    let printed = BTreeSet::from_iter(units.iter().filter(|unit| !unit.dummy).filter_map(|unit| unit.at));
    // For each contact off the real units' printed hexes, and then on them, whether it is a dummy.
    let mut contacts = [Vec::new(), Vec::new()];
    for (unit, places) in set_ups.iter().flat_map(|places| units.iter().map(move |unit| (unit, places))) {
        contacts[usize::from(printed.contains(&places[&unit.id]))].extend((!unit.hidden).then_some(unit.dummy));
    }
    let [off, on] = contacts.map(|all| 100 * all.iter().filter(|&&is_dummy| is_dummy).count() / all.len());
    assert!((35..=65).contains(&off) && on >= 15, "{off}% and {on}% are dummies");
    let garrison = ["ZF", "GR1"].map(|id| id.parse().unwrap());
    assert!(set_ups.iter().all(|places| garrison.iter().all(|id| places[id].to_string() == "F3")));
}

#[test]
fn a_draw_takes_cover_with_a_field_of_fire_and_keeps_a_leader_with_his_men() {
    let woods = Vec::from_iter((1..=12).map(|row| format!("H{row} W"))).join(", ");
    let reds = "zone='H1-J12' hidden=true: LT I6 leader, MG I6 german-mg";
    let victory = Some("objectives = 'I6'\nwin = 900");
    let source =
        Setup { map: field(10, 12, &woods), blues: "Q1 A6 us-squad", reds, victory, ..Setup::default() }.source();
    for places in set_ups(&source).1 {
        let [leader, gun] = ["LT", "MG"].map(|id| places[&id.parse().unwrap()]);
        assert!(leader == gun && gun.to_string().starts_with('H'), "{places:?}");
    }
}

#[test]
fn a_drawn_place_can_be_changed_but_not_undone_and_nothing_warns_of_it() {
    let mut referee = drawn(shipped("mill-road"), 1);
    let before = places(&*referee);
    assert!(order(&mut *referee, "undo").unwrap_err().contains("the place drawn for it"));
    assert!(referee.picture(RED.into()).options(Some("gun")).unwrap().len() > 20);
    order(&mut *referee, "place gun a2; undo").unwrap();
    assert_eq!(places(&*referee), before);
    assert!(referee.picture(RED.into()).prompt().unwrap().warnings.is_empty());
    order(&mut *referee, "done").unwrap();
    assert_eq!(places(&*referee), before);
}

#[test]
fn more_secrets_than_one_request_takes_are_all_drawn() {
    let reds =
        format!("zone='K1-T20' hidden=true: {}", Vec::from_iter((0..300).map(|nth| format!("P{nth} -"))).join(", "));
    let victory = Some("objectives = 'T1'\nwin = 900");
    let source = Setup { map: field(20, 20, ""), blues: "S1 A1", reds: &reds, victory, ..Setup::default() }.source();
    assert_eq!(places(&*drawn(&source, 1)).len(), 300);
}
