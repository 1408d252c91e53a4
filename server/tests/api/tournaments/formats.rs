//! The round robin, the knock-out and the ladder, and the three ways to give out sides.

use std::collections::{BTreeMap, BTreeSet};

use defilade_protocol::tournaments::Stage;
use defilade_server::time::MINUTE;
use serde_json::{Value, json};

use super::paper::{Paper, desk, player, sides};

/// Gives each round's pairs. The lower number always wins.
fn play_on(paper: &mut Paper, rounds: usize) -> Vec<Vec<[u32; 2]>> {
    let round = |_| {
        let tables =
            matches!(paper.view().summary.stage, Stage::Gathering | Stage::Between).then(|| paper.start().tables)?;
        tables.iter().for_each(|table| paper.result(table.table, sides(table).into_iter().min()));
        Some(Vec::from_iter(tables.iter().map(sides)))
    };
    (0..rounds).map_while(round).collect()
}

fn unordered([one, other]: [u32; 2]) -> [u32; 2] {
    [one.min(other), one.max(other)]
}

#[test]
fn in_a_round_robin_everyone_meets_once_in_the_fewest_rounds_with_sides_evened_out() {
    for players in 2..=13_usize {
        let mut paper = Paper::new(players as u32, json!({"format": "round-robin"}));
        let rounds = play_on(&mut paper, 99);
        let games = rounds.concat();
        let met = BTreeSet::from_iter(games.iter().copied().map(unordered)).len();
        assert_eq!(
            [rounds.len(), games.len(), met],
            [players.next_multiple_of(2) - 1, players * (players - 1) / 2, games.len()]
        );
        let mut had = BTreeMap::<_, String>::new();
        games
            .iter()
            .flat_map(|pair| pair.iter().zip(['a', 'd']))
            .for_each(|(player, side)| had.entry(player).or_default().push(side));
        assert!(had.values().all(|sides| !sides.contains("aaa") && !sides.contains("ddd")), "{had:?}");
        assert!(paper.view().standings.iter().all(|it| it.attacks.abs_diff(it.defences) <= 1), "{had:?}");
        assert_eq!(paper.ranking(), Vec::from_iter(1..=players as u32));
    }
}

#[test]
fn a_round_robin_fits_a_late_entry_in_and_goes_on_without_a_leaver() {
    let mut paper = Paper::new(6, json!({"format": "round-robin"}));
    let early = play_on(&mut paper, 2).concat();
    paper.enter(7);
    paper.order(json!({"type": "withdraw", "player": 3}));
    let late = play_on(&mut paper, 99);
    assert_eq!(late.len(), 5, "the newcomer plays in every round");
    let mut games =
        Vec::from_iter(early.into_iter().chain(late.concat()).map(unordered).filter(|pair| !pair.contains(&3)));
    games.sort_unstable();
    assert!(games.len() == 15 && games.is_sorted_by(|one, next| one < next), "{games:?}");
}

#[test]
fn a_knock_out_of_any_size_gives_byes_to_the_seeds_and_keeps_the_best_two_for_the_final() {
    for players in 2..=33_u32 {
        let mut paper = Paper::new(players, json!({"format": "knock-out"}));
        let (rounds, size) = (play_on(&mut paper, 99), players.next_power_of_two());
        assert_eq!([rounds.len() as u32, rounds.concat().len() as u32], [size.ilog2(), players - 1]);
        assert!(rounds[0].as_flattened().iter().all(|&player| player > size - players));
        assert_eq!((unordered(rounds.last().unwrap()[0]), &paper.ranking()[..2]), ([1, 2], &[1, 2][..]));
    }
}

#[test]
fn a_level_knock_out_pairing_has_its_stated_decider() {
    for (decider, games, through, stated) in
        [("replay", 2, 2, "one more game"), ("defender", 1, 1, "defended last"), ("seed", 1, 1, "entered first")]
    {
        let mut paper = Paper::new(2, json!({"format": "knock-out", "decider": decider}));
        paper.start_with(&[if decider == "seed" { [1, 2] } else { [2, 1] }]);
        (0..games).for_each(|_| paper.result(1, None));
        let view = paper.view();
        assert!(view.terms.contains(stated), "{}", view.terms);
        assert_eq!(
            (view.summary.stage, paper.round().tables[0].games.len(), paper.ranking()[0]),
            (Stage::Complete, games, through),
            "{decider}"
        );
    }
}

#[test]
fn a_correction_changes_who_goes_through_and_opens_no_game() {
    let mut paper = Paper::new(4, json!({"format": "knock-out"}));
    assert_eq!(play_on(&mut paper, 1), [[[1, 4], [2, 3]]]);
    paper.refuses(json!({"type": "add", "name": "Late"}), "takes no entry");
    paper.order(json!({"type": "pair"}));
    paper.result(1, None);
    assert_eq!(paper.round().tables[0].text, "a draw; P4 goes through");
    paper.refuses(json!({"type": "start"}), "Pair again");
    paper.order(json!({"type": "pair"}));
    assert_eq!(unordered(sides(&paper.start().tables[0])), [2, 4]);
}

#[test]
fn a_knock_out_goes_on_past_withdrawals_and_double_forfeits() {
    let mut paper = Paper::new(8, json!({"format": "knock-out"}));
    paper.start();
    paper.order(json!({"type": "result", "table": 1, "forfeit": true}));
    paper.order(json!({"type": "withdraw", "player": 4}));
    [(3, 2), (4, 3)].into_iter().for_each(|(table, winner)| paper.result(table, Some(winner)));
    paper.order(json!({"type": "withdraw", "player": 2}));
    assert_eq!(Vec::from_iter(play_on(&mut paper, 99).concat().into_iter().map(unordered)), [[3, 5]]);
    assert_eq!(paper.ranking()[..2], [3, 5]);
}

#[test]
fn on_a_ladder_a_challenger_who_wins_takes_the_place() {
    let mut paper = Paper::new(5, json!({"format": "ladder"}));
    let challenge = |paper: &mut Paper, by, opponent: u32| {
        paper.try_order(&player(by), json!({"type": "challenge", "opponent": opponent}))
    };
    assert!(challenge(&mut paper, 5, 4).is_err(), "it is not open");
    paper.start();
    assert_eq!(paper.view_of(Some(&player(5))).you.unwrap().may_challenge, [4, 3, 2]);
    assert!([1, 5].into_iter().all(|opponent| challenge(&mut paper, 5, opponent).is_err()));
    challenge(&mut paper, 5, 2).unwrap();
    assert!(challenge(&mut paper, 4, 2).is_err(), "he is busy");
    challenge(&mut paper, 4, 1).unwrap();
    [(1, 5), (2, 1)].into_iter().for_each(|(table, winner)| paper.result(table, Some(winner)));
    paper.enter(6);
    assert_eq!(paper.ranking(), [1, 5, 2, 3, 4, 6]);
    assert!(challenge(&mut paper, 2, 5).is_err(), "they have just met");
    paper.result(1, None);
    assert_eq!(paper.ranking(), [1, 2, 3, 4, 5, 6]);
    paper.order(json!({"type": "challenge", "player": 6, "opponent": 5}));
}

#[test]
fn with_sides_swapped_a_round_is_two_games_and_a_bye_is_worth_both() {
    let mut paper = Paper::new(3, json!({"sides": "swap"}));
    assert_eq!(sides(&paper.start().tables[0]), [1, 2]);
    paper.result(1, Some(1));
    assert_eq!((sides(&paper.round().tables[0]), paper.view().summary.stage), ([2, 1], Stage::Playing));
    assert!(
        paper.pairing_notices[0].1.contains("game 2: you play the Germans against P2"),
        "{:?}",
        paper.pairing_notices
    );
    paper.result(1, None);
    let points = Vec::from_iter(paper.view().standings.iter().map(|it| (it.player, it.points)));
    assert_eq!((points, paper.view().summary.stage), (vec![(3, 2.0), (1, 1.5), (2, 0.5)], Stage::Between));
}

/// All that anyone but the first player can obtain.
fn seen_by_the_others(paper: &Paper) -> Value {
    let views = [None, Some(desk()), Some(player(2)), Some(player(3))].map(|key| paper.view_of(key.as_ref()));
    let refusal = paper.clone().try_order(&player(2), json!({"type": "bid", "points": 501})).unwrap_err();
    json!([
        views,
        paper.tournament.results(paper.now).unwrap(),
        paper.tournament.standings_as_csv(),
        paper.pairing_notices,
        refusal
    ])
}

#[test]
fn twins_that_differ_in_a_sealed_bid_look_alike_until_the_bids_are_opened() {
    let mut first = Paper::new(4, json!({"sides": "bid"}));
    first.start_with(&[[1, 2], [3, 4]]);
    let mut second = first.clone();
    first.try_order(&player(1), json!({"type": "bid", "points": 7})).unwrap();
    second.try_order(&player(1), json!({"type": "bid", "points": -3})).unwrap();
    assert_eq!(seen_by_the_others(&first), seen_by_the_others(&second));
    assert!(first.try_order(&player(1), json!({"type": "bid", "points": 1})).is_err());

    let game = |paper: &Paper, table: usize| {
        paper.round().tables[table].games.first().map(|game| (game.players.attacker, game.handicap))
    };
    for twin in [&mut first, &mut second] {
        twin.try_order(&player(2), json!({"type": "bid", "points": 2})).unwrap();
    }
    assert_eq!([game(&first, 0), game(&second, 0)], [Some((1, 7)), Some((2, 2))]);
    first.try_order(&player(3), json!({"type": "bid", "points": -1})).unwrap();
    for (minutes, opened) in [(4, None), (5, Some((4, 0)))] {
        first.now.play = minutes * MINUTE;
        first.change(|_| Ok(())).unwrap();
        assert_eq!(game(&first, 1), opened, "no bid in time is a bid of 0");
    }
}

#[test]
fn the_round_clock_gains_only_the_time_that_every_table_is_given() {
    let mut paper = Paper::new(4, json!({"round_time": "60m"}));
    let clocks = |paper: &Paper| [paper.view().ends_in, paper.round().tables[0].ends_in];
    paper.start();
    paper.order(json!({"type": "extend", "minutes": 10, "table": 1}));
    assert_eq!(clocks(&paper), [Some(60 * MINUTE), Some(70 * MINUTE)]);
    paper.result(2, None);
    assert_eq!(clocks(&paper), [Some(60 * MINUTE), Some(70 * MINUTE)], "even at the last table in play");
    paper.order(json!({"type": "extend", "minutes": 5}));
    assert_eq!(clocks(&paper), [Some(65 * MINUTE), Some(75 * MINUTE)]);
}

#[test]
fn only_a_swiss_says_how_many_rounds_it_will_have() {
    let mut paper = Paper::new(5, json!({}));
    assert_eq!(paper.view().planned_rounds, Some(3));
    paper.order(json!({"type": "rounds", "rounds": 4}));
    assert_eq!(paper.view().planned_rounds, Some(4));
    assert_eq!(Paper::new(5, json!({"format": "knock-out"})).view().planned_rounds, None);
}

#[test]
fn an_unattended_tournament_goes_from_round_to_round_and_ends() {
    let mut paper = Paper::new(4, json!({"unattended": true, "clock": "7d+1d"}));
    paper.start();
    for round in 1..=2 {
        assert_eq!((paper.round().number, paper.pairing_notices.len(), paper.view().ends_in), (round, 4, None));
        paper.round().tables.iter().for_each(|table| paper.result(table.table, sides(table).into_iter().min()));
    }
    assert_eq!(
        (paper.view().summary.stage, paper.view().log.pop().unwrap().text.ends_with("First place: P1.")),
        (Stage::Over, true)
    );
}

#[test]
fn terms_that_cannot_work_are_refused_with_the_cause() {
    for (terms, cause) in [
        (json!({"format": "melee"}), "`format` is"),
        (json!({"format": "ladder", "rounds": 3}), "Only a Swiss"),
        (json!({"rounds": 0}), "from 1 to 64 rounds"),
        (json!({"decider": "seed"}), "Only a knock-out"),
        (json!({"tie_breaks": ["margin", "margin"]}), "at most once"),
        (json!({"scenarios": ["kursk"]}), "no such scenario"),
        (json!({"clock": "soon"}), "A clock is"),
        (json!({"round_time": "1s"}), "from a minute"),
        (json!({"door": "ajar"}), "`door` is"),
    ] {
        assert!(Paper::try_new(terms).is_err_and(|why| why.message.contains(cause)), "{cause}");
    }
}

#[test]
fn a_round_robin_waits_for_a_player_who_is_away() {
    let mut paper = Paper::new(3, json!({"format": "round-robin", "unattended": true}));
    let [winner, _] = sides(&paper.start().tables[0]);
    paper.order(json!({"type": "check-in", "away": true}));
    paper.result(1, Some(winner));
    assert!(paper.view().advice.unwrap().contains("needs a player who is away"));
    paper.order(json!({"type": "check-in"}));
    assert_eq!(paper.round().number, 2);
}

#[test]
fn a_correction_calls_a_needless_replay_off_and_says_when_the_bracket_stands() {
    let last_line = |paper: &Paper| paper.view().log.pop().unwrap().text;
    let mut paper = Paper::new(4, json!({"format": "knock-out"}));
    paper.start();
    paper.result(1, None);
    paper.order(json!({"type": "result", "table": 1, "game": 1, "winner": 1}));
    assert!(paper.round().tables[0].done && last_line(&paper).contains("called off"));
    paper.result(2, Some(2));
    assert_eq!(unordered(sides(&paper.start().tables[0])), [1, 2]);
    paper.order(json!({"type": "result", "round": 1, "table": 2, "winner": 3}));
    assert!(last_line(&paper).contains("the bracket stands"));
}

#[test]
fn a_ladder_is_won_by_whoever_is_on_top_though_he_never_played() {
    let mut paper = Paper::new(3, json!({"format": "ladder"}));
    paper.start();
    paper.order(json!({"type": "challenge", "player": 3, "opponent": 2}));
    paper.result(1, Some(3));
    paper.order(json!({"type": "finish"}));
    assert!(paper.view().log.pop().unwrap().text.ends_with("First place: P1."));
}
