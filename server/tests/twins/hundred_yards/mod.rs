//! Twins of the hex game.

mod openings;
mod oracle;
mod player;
mod sight;

use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use defilade_protocol::hundred_yards::{Darkness, Fact, Hex, Sheet};
use defilade_protocol::socket::Ask;
use defilade_protocol::{Forecast, Side};
use defilade_rules::Audience;
use defilade_rules::hundred_yards::{SCENARIOS, shipped};
use defilade_rules::{Scenario, scenario_file};
use fastrand::Rng;

use self::oracle::{Oracle, Situation};
use self::sight::{Ground, range};
use crate::assert_met_every_kind;
use crate::run::{Run, Tally};

type Twin = crate::twin::Twin<Oracle>;

const PROVING_GROUND: &str = include_str!("../../../../rules/tests/common/proving-ground.toml");

const MELEE: &str = include_str!("../../../../rules/tests/common/melee.toml");

const BRAWL: &str = include_str!("brawl.toml");

const FRONTS: &str = include_str!("../../../../rules/tests/common/fronts.toml");

const NATIONS: &str = include_str!("nations.toml");

const ATOLL: &str = include_str!("../../../../rules/tests/common/atoll.toml");

const DROP_ZONE: &str = include_str!("../../../../rules/tests/common/drop-zone.toml");

/// A scenario, and the oracle's own view of it.
type Setting = (Arc<dyn Scenario>, Rc<Sheet>, Rc<Ground>);

fn load(source: &str) -> Setting {
    let scenario = scenario_file::read(source).unwrap();
    let defilade_protocol::Sheet::HundredYards(sheet) = scenario.sheet() else { panic!() };
    let ground = Rc::new(Ground::new(sheet.map.clone()));
    (scenario, Rc::new(*sheet), ground)
}

fn twin_of((scenario, sheet, ground): &Setting, rules: &[String], by_mail: bool, rng: &mut fastrand::Rng) -> Twin {
    let oracle = Oracle::new(Rc::clone(sheet), Rc::clone(ground), rules.contains(&"tabletop".into()));
    Twin::new(scenario, rules, oracle, by_mail, rng)
}

fn scenarios() -> Vec<Setting> {
    let thicket = include_str!("thicket.toml");
    // Here an ambush is found only by driving into it, and one tank that stops short is enough to block the next.
    let overrides = "[tables.stacking]\nvehicles = 1\n[tables.sight]\nhidden-revealed-within = 0\n\
                     hidden-vehicle-in-the-open-revealed-within = 0";
    let single_file = format!("{thicket}{overrides}");
    // Or whole runs go by with no sniper.
    let snipers = "\n[tables.random-events]\nsniper-up-to = 8\nmedic-up-to = 9\nsniper-within = 99";
    let [brawl, melee] = [BRAWL, MELEE].map(|source| format!("{source}{snipers}"));
    let shipped = ["the-farm", "first-contact", "saar-bridges", "mill-road", "chapel-hill", "market-town"].map(shipped);
    [&brawl, &melee, PROVING_GROUND, &single_file, thicket].into_iter().chain(shipped).map(load).collect()
}

/// Which of [`scenarios`] the nth match plays. One in five is of the three large ones, and the small ones meet the most.
fn turn_of(nth: usize) -> usize {
    const OFTEN: [usize; 13] = [0, 1, 2, 3, 0, 4, 5, 0, 3, 6, 0, 7, 2];
    if nth.is_multiple_of(5) { 8 + nth / 5 % 3 } else { OFTEN[nth % OFTEN.len()] }
}

fn openings() -> impl Fn(usize, &mut Rng) -> Twin {
    let (scenarios, on_the_table) = (scenarios(), load(include_str!("on-the-table.toml")));
    move |nth, rng| {
        // Elsewhere a contact is seldom concealed again while the twins still differ.
        if nth % 25 == 24 {
            return twin_of(&on_the_table, &["tabletop".into()], false, rng);
        }
        let setting @ (scenario, ..) = &scenarios[turn_of(nth)];
        // On the table, twins can differ only in what is hidden.
        let has_ambushes = ["thicket", "proving-ground"].contains(&scenario.summary().id.as_str());
        let offered = scenario.summary().optional_rules.iter();
        let rules: Vec<_> = offered
            .filter(|rule| {
                let in_eight = match rule.name.as_str() {
                    "tabletop" if !has_ambushes => 2,
                    "random-events" => 7,
                    _ => 4,
                };
                rule.includes.is_empty() && rng.u8(..8) < in_eight
            })
            .map(|rule| rule.name.clone())
            .collect();
        twin_of(setting, &rules, nth % 4 == 3, rng)
    }
}

fn fronts() -> impl Fn(usize, &mut Rng) -> Twin {
    by_turns(vec![load(FRONTS)])
}

fn missions() -> impl Fn(usize, &mut Rng) -> Twin {
    by_turns([NATIONS, ATOLL, NATIONS, DROP_ZONE, NATIONS].map(load).into())
}

fn by_turns(settings: Vec<Setting>) -> impl Fn(usize, &mut Rng) -> Twin {
    move |nth, rng| {
        let rules = [("limited-reaction", 4), ("shock", 4), ("heroes", 4), ("tabletop", 1)];
        let rules = rules.into_iter().filter(|&(_, in_eight)| rng.u8(..8) < in_eight).map(|(name, _)| name.into());
        let rules = Vec::from_iter(rules);
        twin_of(&settings[nth % settings.len()], &rules, nth % 4 == 3, rng)
    }
}

#[test]
fn a_short_run_with_secret_forces_finds_no_leak() {
    crate::play_briefly(15, missions);
}

#[test]
fn a_briefing_reaches_no_one_but_its_side() {
    for (viewer, by_mail) in Audience::ALL.into_iter().flat_map(|viewer| [(viewer, false), (viewer, true)]) {
        let rewrite = |file: String, side: Side| file.replace(&format!("For the {} alone.", side.as_str()), "Other.");
        let other = Side::BOTH.into_iter().filter(|&side| viewer != side.into()).fold(NATIONS.into(), rewrite);
        let [first, second] = [NATIONS, &other].map(|file| twin_of(&load(file), &[], by_mail, &mut Rng::with_seed(1)));
        for side in Side::BOTH {
            let [one, other] = [&first, &second].map(|twin| twin.clone().ask(side.into(), &Ask::Scenario {}));
            assert_eq!(one == other, viewer == side.into());
        }
        Run::between(first, second, viewer, Rng::with_seed(2), &mut Tally::default()).play();
    }
}

#[test]
fn a_short_run_among_works_and_by_night_finds_no_leak() {
    crate::play_briefly(12, fronts);
}

#[test]
fn a_short_run_finds_no_leak() {
    crate::play_briefly(15, openings);
}

fn play_twins(viewer: Audience) -> Tally {
    // A defender seldom meets a retreat past a hidden unit while the twins differ.
    let matches = if viewer == Side::Defender.into() { 480 } else { 350 };
    let mut tally = crate::play_in_full(viewer, matches, Situation::COUNT, openings());
    assert!(tally.stood_in_for_one >= 50, "too few standing orders were compared: {tally:?}");
    let least = tally.by_fire_orders.min(tally.plans_run).min(tally.plans_stopped);
    assert!(least >= 20, "too few fire orders or plans were compared: {tally:?}");
    let (among_works, on_missions) =
        (crate::play_twins(viewer, 60, fronts()), crate::play_twins(viewer, 100, missions()));
    assert!(
        among_works.secrets["mines"] >= 200 && on_missions.secrets["purchases"] >= 200,
        "{among_works:?} {on_missions:?}"
    );
    assert!(on_missions.secrets["purchases by night"] >= 50, "{on_missions:?}");
    for (kind, count) in among_works.facts.into_iter().chain(on_missions.facts) {
        *tally.facts.entry(kind).or_default() += count;
    }
    tally
}

#[test]
#[ignore = "it is long, so only CI runs it"]
fn the_attacker_learns_only_what_is_listed() {
    assert_met_every_kind::<Fact>(play_twins(Side::Attacker.into()));
}

#[test]
#[ignore = "it is long, so only CI runs it"]
fn the_defender_learns_only_what_is_listed() {
    assert_met_every_kind::<Fact>(play_twins(Side::Defender.into()));
}

#[test]
#[ignore = "it is long, so only CI runs it"]
fn a_spectator_learns_only_what_is_listed() {
    let met = play_twins(Audience::Public).facts;
    assert!(["fired", "resolved", "wrecked"].iter().all(|&kind| met.contains_key(kind)), "{met:?}");
}

#[test]
fn the_computer_gives_nothing_away_and_cannot_lose_on_time() {
    // The town is long enough to use up its clock. By night it lays mines, and most of what it does is unseen.
    // On the atoll it buys.
    let settings = [shipped("market-town"), shipped("the-wire"), ATOLL].map(load);
    let settings = settings.map(|(scenario, sheet, ground)| (scenario, Oracle::new(sheet, ground, false)));
    assert!(crate::play_the_computer(&settings) > 0);
}

#[test]
fn teams_and_an_umpire_give_nothing_away() {
    let settings = [shipped("mill-road"), shipped("the-wire"), ATOLL].map(load);
    crate::play_in_company(&settings.map(|(scenario, sheet, ground)| (scenario, Oracle::new(sheet, ground, false))));
}

#[test]
fn a_tournament_gives_nothing_away() {
    let (scenario, sheet, ground) = load(shipped("mill-road"));
    crate::play_in_a_tournament(&scenario, &Oracle::new(sheet, ground, false));
}

#[test]
fn both_implementations_of_sight_agree_on_every_line() {
    let by_day = FRONTS.replace("[0, 9]", "[1, 9]");
    for (scenario, sheet, ground) in SCENARIOS.into_iter().chain([BRAWL, MELEE, PROVING_GROUND, &by_day]).map(load) {
        let referee = scenario.open(&[]);
        let dark = sheet.light.iter().flat_map(|light| &light.spells).find(|spell| spell.from == 0);
        let reach = dark.map_or(i32::MAX, |spell| if spell.darkness == Darkness::Night { 2 } else { 8 });
        for side in Side::BOTH {
            let platoon = &sheet.forces[side].platoons[0];
            let unit = platoon.units.iter().find(|unit| unit.aboard.is_none()).unwrap().id;
            for &from in &platoon.zone {
                let order = format!("place {unit} {from}");
                // A hex that is full already cannot be looked out of in this way.
                let Ok(preview) = referee.picture(side.into()).preview(&order.into()) else { continue };
                let Forecast::HundredYards(forecast) = preview.forecast else { panic!() };
                assert_eq!(
                    forecast.sees,
                    ground.hexes().filter(|&to| range(from, to) <= reach && ground.sees(from, to)).collect::<Vec<_>>(),
                    "{from}"
                );
            }
        }
    }
}

/// With the test's own line of sight: from the attacker's zone, by hexes that no objective can see, to within 3 of one.
#[test]
fn every_scenario_for_infantry_has_a_covered_approach() {
    let has_infantry =
        |sheet: &Sheet| sheet.forces.attacker.platoons.iter().any(|platoon| !platoon.sections.is_empty());
    for (scenario, sheet, ground) in SCENARIOS.map(load).into_iter().filter(|(_, sheet, _)| has_infantry(sheet)) {
        let objectives = &sheet.victory.objectives;
        let is_covered = |hex: &Hex| objectives.iter().all(|&objective| !ground.sees(objective, *hex));
        let mut reached: BTreeSet<Hex> =
            sheet.forces.attacker.platoons[0].zone.iter().copied().filter(is_covered).collect();
        let is_near = |reached: &BTreeSet<Hex>| {
            reached.iter().any(|&hex| objectives.iter().any(|&objective| range(hex, objective) <= 3))
        };
        assert!(!is_near(&reached) && ground.hexes().any(|hex| !is_covered(&hex) && range(hex, objectives[0]) > 4));
        while let Some(next) = ground
            .hexes()
            .filter(is_covered)
            .find(|&hex| !reached.contains(&hex) && reached.iter().any(|&from| range(from, hex) == 1))
        {
            reached.insert(next);
        }
        assert!(is_near(&reached), "{}", scenario.summary().id);
    }
}
