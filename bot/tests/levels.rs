//! The levels against each other, in brief. `cargo bench --bench strength` measures them properly.

use std::sync::Arc;

use defilade_bot::Level::{self, Random, Regular, Veteran};
use defilade_bot::simulation::{Rate, Simulation, Totals};
use defilade_rules::Scenario;
use defilade_rules::scenario_file::{self, GAMES};

fn scenarios() -> impl Iterator<Item = Arc<dyn Scenario>> {
    GAMES.iter().flat_map(|game| game.built_in).map(|source| scenario_file::read(source).unwrap())
}

fn play(scenario: Arc<dyn Scenario>, bots: [Level; 2], games: u32, has_every_rule: bool) -> Totals {
    let rules = scenario.summary().optional_rules.iter().filter(|rule| rule.on || has_every_rule);
    let optional_rules = rules.map(|rule| rule.name.clone()).collect();
    Simulation { scenario, optional_rules, bots, playouts: Some(4), games, seed: 1 }.run(|| ())
}

#[test]
fn the_regular_beats_the_random_and_every_order_of_either_is_legal() {
    for scenario in scenarios() {
        let (id, totals) = (scenario.summary().id.clone(), play(scenario, [Regular, Random], 20, false));
        assert!(totals.wins[0] >= 17 && totals.refusals == 0, "{id}: {totals:?}");
    }
}

#[test]
fn the_regular_gives_legal_orders_under_every_optional_rule() {
    for scenario in scenarios() {
        let (id, totals) = (scenario.summary().id.clone(), play(scenario, [Regular, Regular], 4, true));
        assert_eq!((totals.games, totals.refusals), (4, 0), "{id}");
    }
}

#[test]
fn the_veteran_gives_legal_orders_and_the_same_ones_for_the_same_seed() {
    for scenario in scenarios().filter(|scenario| ["mill-road", "the-ford"].contains(&&*scenario.summary().id)) {
        let [first, again] = [(); 2].map(|()| play(Arc::clone(&scenario), [Veteran, Regular], 2, false));
        assert_eq!((first, first.refusals), (again, 0));
        assert_ne!(first, play(scenario, [Regular, Regular], 2, false), "its search changes something");
    }
}

#[test]
fn an_interval_is_wilsons() {
    assert_eq!(Rate::of(81.0, 263).to_string(), "30.8% (25.5 to 36.6)");
    assert_eq!(Rate::of(0.0, 20).to_string(), "0.0% (0.0 to 16.1)");
}
