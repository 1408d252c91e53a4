//! The levels against each other, in brief. `cargo bench --bench strength` measures them properly.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use defilade_bot::Level::{Gentle, Random, Regular, Rush, Sit, Veteran};
use defilade_bot::network::{Networks, Question};
use defilade_bot::simulation::{Rate, Simulation, Table, Totals};
use defilade_bot::{Bot, Level};
use defilade_protocol::hundred_yards::{Hex, Order};
use defilade_protocol::{PerSide, Sheet, Side};
use defilade_rules::dice::{FairDice, Seed};
use defilade_rules::scenario_file::{self, GAMES};
use defilade_rules::{Audience, Scenario};

fn scenarios() -> impl Iterator<Item = Arc<dyn Scenario>> {
    GAMES.iter().flat_map(|game| game.built_in).map(|source| scenario_file::read(source).unwrap())
}

fn play(scenario: Arc<dyn Scenario>, bots: [Level; 2], games: u32) -> Totals {
    let rules = scenario.summary().optional_rules.iter().filter(|rule| rule.on);
    let optional_rules = rules.map(|rule| rule.name.clone()).collect();
    Simulation { scenario, optional_rules, bots, playouts: Some(4), games, seed: 1 }.run(|| ())
}

fn score(bots: [Level; 2]) -> f64 {
    let totals = scenarios().map(|scenario| play(scenario, bots, 16)).fold(Totals::default(), |all, one| all + one);
    totals.score(totals.wins[0]).share
}

#[test]
fn the_regular_beats_the_random_in_every_scenario() {
    for scenario in scenarios() {
        let (id, totals) = (scenario.summary().id.clone(), play(scenario, [Regular, Random], 40));
        assert!(totals.wins[0] >= 34, "{id}: {totals:?}");
    }
}

#[test]
fn the_regular_beats_the_baselines_and_the_gentle_which_beats_the_random() {
    let scores = [[Regular, Rush], [Regular, Sit], [Regular, Gentle], [Gentle, Random]].map(score);
    assert!(scores.iter().all(|&score| score > 0.6), "{scores:?}");
}

#[test]
fn the_veteran_beats_the_regular() {
    let scenario = scenarios().find(|scenario| scenario.summary().id == "the-ford").unwrap();
    let (optional_rules, bots) = (Vec::new(), [Veteran, Regular]);
    let totals = Simulation { scenario, optional_rules, bots, playouts: Some(40), games: 80, seed: 1 }.run(|| ());
    assert!(totals.score(totals.wins[0]).share > 0.55, "{totals:?}");
}

/// A figure that is added or dropped moves all those after it to other weights.
#[test]
fn the_networks_were_trained_on_the_figures_that_they_are_given() {
    let files = [
        ("chapel-hill", include_str!("../src/hundred_yards/networks.txt")),
        ("hoar-ridge", include_str!("../src/bloody_ground/networks.txt")),
    ];
    for (id, file) in files {
        let (networks, mut inputs) = (Arc::new(Networks::read(file)), [0; Question::ALL.len()]);
        let table = Table::new(scenarios().find(|scenario| scenario.summary().id == id).unwrap(), &[]);
        let bots = PerSide::from_fn(|side| Bot::in_training(Arc::clone(&networks), side as u64));
        for stage in (0..10).flat_map(|seed| table.play(&bots, seed).stages) {
            let mut give =
                |question: Question, count: usize| inputs[question as usize] = count.max(inputs[question as usize]);
            give(Question::Prospects, stage.figures.len());
            for note in Side::BOTH.into_iter().flat_map(|side| stage.notes[side].take()) {
                note.options.iter().for_each(|(_, figures)| give(note.question, note.context.len() + figures.len()));
            }
        }
        assert_eq!(networks.0.each_ref().map(|network| network.rows.len().saturating_sub(2)), inputs, "{id}");
        assert!(networks.0.iter().flat_map(|network| network.rows.as_flattened()).all(|weight| weight.is_finite()));
    }
}

/// A sandbox takes any draft on trust, so this plays through a referee.
#[test]
fn the_first_proposal_of_every_level_is_legal_under_any_optional_rules() {
    let pairs = [
        [Regular, Regular],
        [Random, Regular],
        [Regular, Random],
        [Rush, Sit],
        [Sit, Gentle],
        [Gentle, Rush],
        [Veteran, Veteran],
    ];
    for (scenario, has_every_rule) in scenarios().flat_map(|it| [(Arc::clone(&it), false), (it, true)]) {
        let rules = scenario.summary().optional_rules.iter().filter(|rule| rule.on || has_every_rule);
        let rules = Vec::from_iter(rules.map(|rule| rule.name.clone()));
        for (seed, levels) in (0..).zip(pairs) {
            let bots = PerSide::from_fn(|side| Bot::new(levels[side as usize], seed.into()).with_playouts(Some(2)));
            let (mut referee, dice) =
                (Arc::clone(&scenario).open(&rules), FairDice { seed: Seed([seed; 32]), nonces: PerSide::default() });
            while let Some(&side) = referee.picture(Audience::Public).waiting_for().first() {
                let proposals =
                    bots[side].proposals(&referee.picture(side.into()).knowledge(), &AtomicBool::new(false));
                let refusal = referee.decide(side, &proposals[0], &dice).err();
                assert!(refusal.is_none() && proposals.len() == 2, "{} {levels:?}: {refusal:?}", scenario.summary().id);
            }
        }
    }
}

#[test]
fn the_veteran_gives_the_same_orders_for_the_same_seed() {
    for scenario in scenarios().filter(|scenario| ["mill-road", "the-ford"].contains(&&*scenario.summary().id)) {
        let [first, again] = [(); 2].map(|()| play(Arc::clone(&scenario), [Veteran, Regular], 6));
        assert_eq!(first, again);
        assert_ne!(first, play(scenario, [Regular, Regular], 6), "its search changes something");
    }
}

#[test]
fn no_three_hexes_hold_much_of_a_hidden_units_places() {
    const SET_UPS: u64 = 200;
    let mut checked = 0;
    for (scenario, level) in scenarios().flat_map(|it| [Gentle, Regular].map(|level| (Arc::clone(&it), level))) {
        let Sheet::HundredYards(sheet) = scenario.sheet() else { continue };
        let knowledge = scenario.blank_picture(&[], Side::Defender.into()).knowledge();
        let set_up = |seed| Bot::new(level, seed).proposals(&knowledge, &AtomicBool::new(false))[0].read().unwrap();
        let orders: Vec<Order> = (0..SET_UPS).flat_map(set_up).collect();
        let roomy = sheet.forces.defender.platoons.iter().filter(|platoon| platoon.zone.len() >= 20);
        for secret in roomy.flat_map(|platoon| &platoon.units).filter(|unit| unit.hidden || unit.dummy) {
            let mut hexes = Vec::from_iter(orders.iter().filter_map(|order| match order {
                Order::Place { unit, hex } if unit == secret.id.as_str() => Some(*hex),
                _ => None,
            }));
            hexes.sort();
            let mut counts = Vec::from_iter(hexes.chunk_by(|one, other| one == other).map(<[_]>::len));
            counts.sort_by(|one, other| other.cmp(one));
            let share = 100 * counts[..3].iter().sum::<usize>() / SET_UPS as usize;
            println!("{level} {}: {share}%", secret.name);
            assert!(share <= 35 && hexes.len() as u64 == SET_UPS, "{}: {counts:?}", secret.name);
            checked += 1;
        }
    }
    assert!(checked >= 20);
}

#[test]
fn an_interval_is_wilsons() {
    assert_eq!(Rate::of(81.0, 263).to_string(), "30.8% (25.5 to 36.6)");
    assert_eq!(Rate::of(0.0, 20).to_string(), "0.0% (0.0 to 16.1)");
}

/// The most units that each game allows, on its largest ground.
fn huge() -> [String; 2] {
    let map = (". W . . ".repeat(26) + "\n").repeat(200);
    let mut hexes =
        format!("ruleset = 'hundred-yards'\n[map]\nhexes = '''\n{map}'''\n[victory]\nobjectives = ['K99']\nwin = 90\n");
    let mut battle = "ruleset = 'bloody-ground'\nperiod = 'conquest'\ntable = [120, 120]\nturns = 6\n".to_owned();
    for (side, letter, row, north) in [("attacker", 'A', 90, 0), ("defender", 'D', 104, 80)] {
        let units = String::from_iter((0..500_u16).map(|nth| {
            let (kind, at) = (
                ["US squad", "StuG III"][usize::from(nth % 2)],
                Hex { column: (nth % 100) as u8, row: row + (nth / 100) as u8 },
            );
            format!("{{ id = '{letter}X{nth}', type = '{kind}', at = '{at}' }},")
        }));
        hexes += &format!("[{side}]\nname = '{side}s'\n[[{side}.platoons]]\nname = 'All'\nunits = [{units}]\n");
        let units = String::from_iter((0..40).map(|nth| {
            format!(
                "{{ id = '{side}{nth}', troops = 'Archers', at = [{}, {}] }},",
                6 + 12 * (nth % 10),
                north + 5 + 10 * (nth / 10)
            )
        }));
        battle += &format!(
            "[{side}]\nname = '{side}s'\nzones = [{{ from = [0, {north}], to = [120, {}] }}]\nunits = [{units}]\n",
            north + 40
        );
    }
    [hexes, battle].map(|rest| format!("id = 'huge'\ntitle = 'Huge'\nbriefing = 'Too much.'\n{rest}"))
}

#[test]
#[ignore = "long"]
fn every_level_answers_legally_in_a_huge_scenario() {
    for scenario in huge().map(|source| scenario_file::read(&source).unwrap()) {
        for level in [Random, Rush, Sit, Gentle, Regular, Veteran] {
            let (bot, mut referee) = (Bot::new(level, 1), Arc::clone(&scenario).open(&[]));
            let dice = FairDice { seed: Seed([1; 32]), nonces: PerSide::default() };
            for _ in 0..4 {
                let side = referee.picture(Audience::Public).waiting_for()[0];
                let proposals = bot.proposals(&referee.picture(side.into()).knowledge(), &AtomicBool::new(false));
                assert_eq!(referee.decide(side, &proposals[0], &dice).err(), None, "{level}");
            }
        }
    }
}
