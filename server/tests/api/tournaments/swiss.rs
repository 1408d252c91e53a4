//! The Swiss pairing, held against brute force and against another library's matching. Both know only the published rounds.

use std::collections::BTreeMap;

use defilade_protocol::tournaments::{Attendance, Round};
use fastrand::Rng;
use petgraph::algo::maximum_matching;
use petgraph::graph::{NodeIndex, UnGraph};
use serde_json::json;

use super::paper::{Paper, sides};

/// The opponent of whoever has the bye.
const NO_ONE: u32 = 0;
const BRUTE_FORCE_UP_TO: usize = 10;

#[derive(Clone, Default)]
struct Past {
    opponents: Vec<u32>,
    /// 0 for an attack, and 1 for a defence.
    sides: Vec<usize>,
    half_points: u32,
}

/// Each player's past, and the number of rounds.
#[derive(Default)]
struct History(BTreeMap<u32, Past>, usize);

/// Second byes, rematches, third sides running, earlier meetings in all with byes to latecomers,
/// and the squares of the gaps in points.
type Faults = [u32; 5];

fn sum(one: Faults, other: Faults) -> Faults {
    std::array::from_fn(|nth| one[nth] + other[nth])
}

impl History {
    fn take_in(&mut self, round: &Round) {
        self.1 += 1;
        for &player in &round.byes {
            let past = self.0.entry(player).or_default();
            past.opponents.push(NO_ONE);
            past.half_points += 2;
        }
        for (table, side) in round.tables.iter().flat_map(|table| [(table, 0), (table, 1)]) {
            let (past, verdict) = (self.0.entry(sides(table)[side]).or_default(), table.games[0].result.unwrap());
            past.opponents.push(sides(table)[1 - side]);
            past.sides.extend((!verdict.forfeit).then_some(side));
            past.half_points +=
                verdict.winner.map_or(u32::from(!verdict.forfeit), |winner| 2 * u32::from(winner as usize == side));
        }
    }

    fn faults(&self, [attacker, defender]: [u32; 2]) -> Faults {
        let nothing = Past::default();
        let of = |player| self.0.get(&player).unwrap_or(&nothing);
        let (one, other) = (attacker.max(defender), attacker.min(defender));
        let met = of(one).opponents.iter().filter(|&&opponent| opponent == other).count() as u32;
        if other == NO_ONE {
            let is_late = of(one).opponents.len() < self.1;
            return [met.min(1), 0, 0, met + u32::from(is_late), (of(one).half_points + 2).pow(2)];
        }
        let thirds =
            u32::from(of(attacker).sides.ends_with(&[0, 0])) + u32::from(of(defender).sides.ends_with(&[1, 1]));
        [0, met.min(1), thirds, met, of(one).half_points.abs_diff(of(other).half_points).pow(2)]
    }

    fn either_way(&self, one: u32, other: u32) -> Faults {
        self.faults([one, other]).min(self.faults([other, one]))
    }

    fn fewest_by_brute_force(&self, field: &[u32]) -> Faults {
        let Some((&first, rest)) = field.split_first() else { return [0; 5] };
        let with = |&second: &u32| {
            let others = Vec::from_iter(rest.iter().copied().filter(|&other| other != second));
            sum(self.either_way(first, second), self.fewest_by_brute_force(&others))
        };
        rest.iter().map(with).min().unwrap()
    }

    /// How many pairs are short, if only those with none of the first so many faults may be made.
    fn short_without(&self, field: &[u32], faults: usize) -> u32 {
        let pairs = (0..field.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
        let clean = pairs.filter(|&(one, other)| {
            self.either_way(field[one], field[other])[..faults].iter().all(|&count| count == 0)
        });
        let graph =
            UnGraph::<(), ()>::from_edges(clean.map(|(one, other)| (NodeIndex::new(one), NodeIndex::new(other))));
        (field.len() / 2 - maximum_matching(&graph).len()) as u32
    }
}

/// Gives the faults of each round, with the size of its field.
fn play(players: u32, rounds: u32, rng: &mut Rng) -> Vec<(usize, Faults)> {
    let (mut paper, mut history, mut entered, mut found) =
        (Paper::new(players, json!({"rounds": 1})), History::default(), players, Vec::new());
    // Where one side always wins, those with equal points all want the same side next.
    let favourite = rng.bool().then(|| rng.usize(..2));
    for round in 1..=rounds {
        paper.order(json!({"type": "rounds", "rounds": round}));
        let present = |paper: &Paper| {
            Vec::from_iter(
                paper.view().players.iter().filter(|it| it.attendance == Attendance::Present).map(|it| it.number),
            )
        };
        while (round > 1 && rng.u8(..8) == 0) || present(&paper).len() < 2 {
            entered += 1;
            paper.enter(entered);
        }
        let (mut field, started) = (present(&paper), paper.start());
        let pairs =
            Vec::from_iter(started.tables.iter().map(sides).chain(started.byes.iter().map(|&player| [player, NO_ONE])));
        field.splice(..0, (field.len() % 2 == 1).then_some(NO_ONE));
        let mut paired = pairs.concat();
        paired.sort_unstable();
        assert_eq!(paired, field, "everyone who is present is paired once");

        let (faults, context) = (
            pairs.iter().map(|&pair| history.faults(pair)).fold([0; 5], sum),
            format!("{players} players, round {round}"),
        );
        if field.len() <= BRUTE_FORCE_UP_TO {
            assert_eq!(faults, history.fewest_by_brute_force(&field), "{context}");
        }
        assert_eq!(faults[0], history.short_without(&field, 1), "second byes: {context}");
        assert!(faults[0] > 0 || faults[1] == history.short_without(&field, 2), "rematches: {context}");
        assert_eq!(faults[..3] == [0; 3], history.short_without(&field, 3) == 0, "third sides running: {context}");
        found.push((field.len(), faults));

        if rng.u8(..6) == 0 {
            paper.order(json!({"type": "withdraw", "player": rng.choice(present(&paper))}));
        }
        for table in paper.round().tables.iter().filter(|table| !table.done) {
            let winner = sides(table).get(favourite.unwrap_or_else(|| rng.usize(..5) / 2)).copied();
            paper
                .order(json!({"type": "result", "table": table.table, "winner": winner, "forfeit": rng.u8(..30) == 0}));
        }
        history.take_in(&paper.round());
    }
    found
}

#[test]
#[ignore = "it is long, so only CI runs it"]
fn no_second_bye_rematch_or_third_side_running_could_have_been_avoided() {
    let mut rng = Rng::with_seed(8);
    let small = (0..120).map(|nth| (2 + nth % 9, 4 + nth % 9));
    let every_size = (2..=64).map(|players| (players, if players <= 24 { players + 2 } else { 7 }));
    // A third side running is forced only when few opponents are left.
    let nearly_all_play_all = (0..120).map(|nth| (11 + nth % 4, 10 + nth % 4));
    let events = small.chain(every_size).chain(nearly_all_play_all);
    let rounds = Vec::from_iter(events.flat_map(|(players, rounds)| play(players, rounds, &mut rng)));
    let met = |fault: usize, is_large: bool| {
        let is_the_worst = |faults: &Faults| faults[..3].iter().position(|&count| count > 0) == Some(fault);
        rounds.iter().filter(|(field, faults)| (*field > BRUTE_FORCE_UP_TO) == is_large && is_the_worst(faults)).count()
    };
    let counts = [met(0, false), met(1, false), met(2, false), met(1, true), met(2, true)];
    println!("{} rounds, with these that could not be clean: {counts:?}", rounds.len());
    assert!(counts.iter().all(|&count| count >= 3), "too few hard rounds were met: {counts:?}");
}

#[test]
fn in_the_first_round_the_upper_half_meets_the_lower_and_the_last_has_the_bye() {
    let round = Paper::new(7, json!({})).start();
    assert_eq!((Vec::from_iter(round.tables.iter().map(sides)), round.byes), (vec![[1, 4], [5, 2], [3, 6]], vec![7]));
}

#[test]
fn too_few_players_or_too_many_rounds_are_explained_before_the_start() {
    let mut paper = Paper::new(1, json!({"rounds": 5}));
    paper.refuses(json!({"type": "start"}), "needs two players who have checked in, and there is one");
    (2..=4).for_each(|number| paper.enter(number));
    assert!(
        paper
            .view()
            .advice
            .unwrap()
            .contains("4 players cannot play 5 rounds without meeting twice. Make it 3 or fewer")
    );
    paper.refuses(json!({"type": "pair"}), "Make it 3 or fewer");
    paper.enter(5);
    assert_eq!(paper.start().byes, [5]);
    paper.refuses(json!({"type": "pair"}), "Round 1 is still being played");
    paper.refuses(json!({"type": "finish"}), "no result yet at 2 tables");
}

#[test]
fn a_draft_is_the_desks_alone_and_says_when_it_needs_another_look() {
    let mut paper = Paper::new(4, json!({"scenarios": ["the-ford", "mill-road"]}));
    paper.start_with(&[[1, 2], [3, 4]]);
    (1..=2).for_each(|table| paper.result(table, None));
    paper.order(json!({"type": "pair"}));
    assert_eq!(
        (paper.view().draft.unwrap().scenario.as_str(), paper.view().advice, paper.view_of(None).draft),
        ("mill-road", None, None)
    );
    paper.order(json!({"type": "scenario", "scenario": "the-farm"}));
    let [attacker, defender] = sides(&paper.view().draft.unwrap().tables[0]);
    paper.order(json!({"type": "exchange", "player": defender, "with": ((attacker - 1) ^ 1) + 1}));
    paper.enter(5);
    let advice = paper.view().advice.unwrap();
    assert!(advice.contains("P5 is not in it") && advice.contains("have met before"), "{advice}");
    paper.refuses(json!({"type": "start"}), "P5 is not in it");
    paper.order(json!({"type": "cardboard", "table": 1, "on": true}));
    paper.order(json!({"type": "check-in", "player": 3, "away": true}));
    paper.refuses(json!({"type": "start"}), "P3 is no longer here");
    paper.order(json!({"type": "pair"}));
    let round = paper.start();
    assert_eq!(round.scenario, "the-farm");
    assert!(round.tables.iter().any(|table| table.cardboard));
}
