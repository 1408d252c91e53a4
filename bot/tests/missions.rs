//! What the regular does about each kind of mission and force.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use defilade_bot::simulation::Simulation;
use defilade_bot::{Bot, Level};
use defilade_protocol::hundred_yards::{Hex, Order};
use defilade_protocol::{Orders, PerSide, Side, bloody_ground};
use defilade_rules::bloody_ground::GENERATOR;
use defilade_rules::dice::{FairDice, Seed};
use defilade_rules::hundred_yards::distance;
use defilade_rules::{Audience, Scenario, scenario_file};

const MAP: &str = "
. . . . . . . . . . . .
. . W . . . . W W . . .
. . W . . . . W . . W .
. . . . . W . W B . . .
. . . . . W . W . . . .
. . W . . . . W W . . .
. . . . . . . . . . . .
";
const COMPANY: &str = "zone = ['A1-B7']\nunits = [{ id = 'L', type = 'Leader' }, { id = 'A1', type = 'US squad' },
    { id = 'A2', type = 'US squad' }, { id = 'A3', type = 'US squad' }]";
const OUTPOST: &str = "units = [{ id = 'D1', type = 'German squad', at = 'K3' }]";
const VILLAGE: &str = "objectives = ['I4']\nwin = 60";

/// Each side is the keys of its table, and those of its one platoon.
fn scenario(victory: &str, attacker: [&str; 2], defender: [&str; 2]) -> Arc<dyn Scenario> {
    let side = |name, [own, platoon]: [&str; 2]| {
        format!("[{name}]\nname = '{name}s'\n{own}\n[[{name}.platoons]]\nname = 'All'\n{platoon}\n")
    };
    let heading = "ruleset = 'hundred-yards'\nid = 'trial'\ntitle = 'Trial'\nbriefing = 'A trial.'";
    let sides = side("attacker", attacker) + &side("defender", defender);
    scenario_file::read(&format!("{heading}\n[map]\nhexes = '''{MAP}'''\n[victory]\n{victory}\n{sides}")).unwrap()
}

/// In how many games of 40 a side wins.
fn wins(scenario: Arc<dyn Scenario>, side: Side) -> u32 {
    let bots = [Level::Regular; 2];
    Simulation { scenario, optional_rules: Vec::new(), bots, playouts: None, games: 40, seed: 1 }
        .run(|| ())
        .wins_by_side[side]
}

/// Every segment of each side in one match, through a referee.
fn segments(scenario: &Arc<dyn Scenario>, seed: u8) -> PerSide<Vec<Orders>> {
    let bots = PerSide::from_fn(|side| Bot::new(Level::Regular, 2 * u64::from(seed) + side as u64));
    let (mut referee, mut all) = (Arc::clone(scenario).open(&[]), PerSide::<Vec<Orders>>::default());
    let dice = FairDice { seed: Seed([seed; 32]), nonces: PerSide::default() };
    while let Some(&side) = referee.picture(Audience::Public).waiting_for().first() {
        let segment = &bots[side].proposals(&referee.picture(side.into()).knowledge(), &AtomicBool::new(false))[0];
        referee.decide(side, segment, &dice).unwrap();
        all[side].push(segment.clone());
    }
    all
}

#[test]
fn the_stronger_side_carries_out_each_kind_of_mission() {
    let missions = [
        ("kind = 'clear'\narea = ['H2-K6']\nwin = 70", ""),
        ("kind = 'clear'\nin-sight-of = ['L4']\nwin = 70", ""),
        ("kind = 'break-through'\nexits = ['L6', 'L7']\nsteps = 4\nwin = 50", ""),
        ("kind = 'engage'\nwin = 70", "loss-limit = 1"),
        ("kind = 'meet'\nobjectives = ['F4']\nminutes = 30", ""),
    ];
    for (victory, defender) in missions {
        let won = wins(scenario(victory, ["", COMPANY], [defender, OUTPOST]), Side::Attacker);
        assert!(won >= 28, "{victory}: {won}");
    }
}

#[test]
fn in_a_meeting_the_defender_goes_forward_too() {
    let (lone, company) = ("units = [{ id = 'A1', type = 'US squad', at = 'A4' }]", COMPANY.replace("A1-B7", "K1-L7"));
    let company = company.replace("id = 'A", "id = 'D");
    let won =
        wins(scenario("kind = 'meet'\nobjectives = ['F4']\nminutes = 40", ["", lone], ["", &company]), Side::Defender);
    assert!(won >= 28, "{won}");
}

#[test]
fn it_takes_ground_from_the_air_and_under_company_command() {
    let airborne = COMPANY.replace("zone = ['A1-B7']", "airborne = true\nzone = ['B2-F6']");
    for attacker in [["", &airborne], ["traits = ['company-command']", COMPANY]] {
        let won = wins(scenario(VILLAGE, attacker, ["", OUTPOST]), Side::Attacker);
        assert!(won >= 28, "{attacker:?}: {won}");
    }
}

#[test]
fn it_spends_its_points_on_varied_forces_and_seldom_on_guns_to_attack_with() {
    let stock = [("US squad", 4), ("US MG", 3), ("Sherman 75", 7), ("57 mm gun", 3)].map(|(kind, price)| {
        let lot = |nth| {
            format!("{{ id = 'P{price}{}{nth}', name = '{kind}', type = '{kind}', price = {price} }},", kind.len())
        };
        String::from_iter((1..=3).map(lot))
    });
    let platoon = format!("zone = ['A1-B7']\nunits = [{{ id = 'L', type = 'Leader' }}, {}]", stock.concat());
    let scenario = scenario(VILLAGE, ["points = 16", &platoon], ["", OUTPOST]);
    let baskets = Vec::from_iter((0..40).map(|seed| {
        let orders = segments(&scenario, seed).attacker.into_iter().flat_map(|segment| segment.read().unwrap());
        let bought = orders.filter_map(|order| match order {
            Order::Buy { item } => Some(item),
            _ => None,
        });
        let mut basket = Vec::from_iter(bought);
        basket.sort();
        basket
    }));
    let spent = |basket: &Vec<String>| basket.iter().map(|id| id[1..2].parse::<u32>().unwrap()).sum::<u32>();
    assert!(baskets.iter().all(|basket| (14..=16).contains(&spent(basket))), "{baskets:?}");
    assert!(BTreeSet::from_iter(&baskets).len() >= 4, "{baskets:?}");
    assert!(baskets.iter().flatten().filter(|id| id.starts_with("P39")).count() <= 4, "{baskets:?}");
}

#[test]
fn in_pitched_battles_it_moves_lines_and_leaders_and_calls_up_its_reserves() {
    let orders = Vec::from_iter((0..40).flat_map(|seed| {
        let battle = scenario_file::read(&GENERATOR.generate(seed.into(), &Default::default()).unwrap()).unwrap();
        let PerSide { attacker, defender } = segments(&battle, seed);
        attacker.into_iter().chain(defender).flat_map(|segment| segment.read::<bloody_ground::Order>().unwrap())
    }));
    let count = |verb| orders.iter().filter(|order| order.to_string().starts_with(verb)).count();
    let counts = ["line ", "join ", "reserve ", "flank "].map(count);
    assert!(counts.iter().all(|&count| count >= 5), "{counts:?}");
    assert!(count("enter ") >= count("reserve "));
}

/// The orders of the defender in each of 40 matches.
fn defences(scenario: &Arc<dyn Scenario>) -> Vec<Vec<Order>> {
    let orders = |seed| segments(scenario, seed).defender.into_iter().flat_map(|segment| segment.read().unwrap());
    (0..40).map(|seed| orders(seed).collect()).collect()
}

#[test]
fn in_some_matches_a_defender_keeps_a_squad_back_and_brings_it_in() {
    let squads = COMPANY.replace("A1-B7", "E1-L7").replace("id = 'A", "id = 'D").replace("'L'", "'K'");
    let matches = defences(&scenario(VILLAGE, ["", COMPANY], ["", &squads]));
    let objective: Hex = "I4".parse().unwrap();
    let is_back = |order: &Order| matches!(order, Order::Place { unit, hex } if unit == "D3" && hex.column >= objective.column && *hex != objective);
    let comes_in = |order: &Order| matches!(order, Order::Move { unit, path, .. } if unit == "D3" && distance(path[path.len() - 1], objective) <= 1);
    let kept = Vec::from_iter(matches.iter().filter(|orders| orders.iter().any(is_back)));
    let brought_in = kept.iter().filter(|orders| orders.iter().any(comes_in)).count();
    assert!((8..=20).contains(&kept.len()) && 3 * brought_in >= kept.len(), "{brought_in} of {}", kept.len());
}

#[test]
fn an_outpost_falls_back_before_it_is_overrun() {
    let posts =
        "units = [{ id = 'MG', type = 'German MG', at = 'F4' }, { id = 'D1', type = 'German squad', at = 'I4' }]";
    let matches = defences(&scenario(VILLAGE, ["", COMPANY], ["", posts]));
    let falls_back = |order: &Order| ["move MG", "withdraw MG"].iter().any(|verb| order.to_string().starts_with(verb));
    let fell_back = matches.iter().filter(|orders| orders.iter().any(falls_back)).count();
    assert!(fell_back >= 12, "{fell_back}");
}
