//! Random tournaments of every format and decider, with late entries, withdrawals and corrections. At some moment one
//! player gives up in one copy and plays on in others, and all else is the same in them.

use defilade_protocol::tournaments::{Attendance, Format, Pairing, Placing, Stage};
use defilade_rules::CONCEDED_MARGIN;
use fastrand::Rng;
use serde_json::{Value, json};

use super::paper::{Paper, desk, sides};

const TOURNAMENTS: u64 = 600;
const LADDER_GAMES: usize = 12;

/// A tournament, and the seed from which the result of any game between two players follows.
#[derive(Clone)]
struct Event {
    paper: Paper,
    seed: u64,
}

/// What a player has to show: more is better in each.
#[derive(Debug)]
struct Showing {
    points: f64,
    margin: f64,
    advancement: i64,
}

impl Showing {
    #[track_caller]
    fn assert_is_no_better_than(&self, other: &Self, what: impl std::fmt::Debug) {
        let is_no_better =
            self.points <= other.points && self.margin <= other.margin && self.advancement <= other.advancement;
        assert!(is_no_better, "{what:?}: {self:?} against {other:?}");
    }
}

fn any_result(rng: &mut Rng, players: [u32; 2]) -> Value {
    let winner = players[rng.usize(..2)];
    match rng.u8(..16) {
        0..=2 => json!({}),
        3 => json!({"forfeit": true}),
        4 => json!({"winner": winner, "forfeit": true}),
        5 => json!({"winner": winner}),
        6 | 7 => json!({"winner": winner, "margin": CONCEDED_MARGIN}),
        _ => json!({"winner": winner, "margin": rng.u32(1..=100)}),
    }
}

impl Event {
    fn new(seed: u64, rng: &mut Rng) -> Self {
        let format = ["swiss", "round-robin", "knock-out", "knock-out", "ladder"][seed as usize % 5];
        let (sides, players) = (["alternate", "swap", "swap", "bid"][rng.usize(..4)], rng.u32(2..9));
        let mut terms = json!({"format": format, "sides": sides, "tie_breaks": ["margin"]});
        match format {
            "knock-out" => terms["decider"] = ["replay", "defender", "seed"][rng.usize(..3)].into(),
            "swiss" => terms["rounds"] = rng.u32(1..players.max(3) - 1).into(),
            "ladder" => terms["tie_breaks"] = json!([]),
            _ => {}
        }
        Self { paper: Paper::new(players, terms), seed }
    }

    fn format(&self) -> Format {
        self.paper.view().summary.format
    }

    fn try_order(&mut self, order: Value) -> bool {
        self.paper.try_order(&desk(), order).is_ok()
    }

    fn open_tables(&self) -> Vec<Pairing> {
        self.paper.view().round.into_iter().flat_map(|round| round.tables).filter(|table| !table.done).collect()
    }

    fn give(&mut self, table: u32, mut result: Value) {
        (result["type"], result["table"]) = ("result".into(), table.into());
        self.paper.order(result);
    }

    fn play_a_game(&mut self, table: &Pairing) {
        assert!(table.games.len() <= 3, "{} does not end: {}", self.seed, table.text);
        let mut players = sides(table);
        players.sort_unstable();
        let game = u64::from(players[0] * 400 + players[1] * 4) + table.games.len().max(1) as u64;
        self.give(table.table, any_result(&mut Rng::with_seed(self.seed << 16 | game), players));
    }

    /// Plays a game, or starts the next ones. Says whether there was any such step to take.
    fn step(&mut self) -> bool {
        if let Some(table) = self.open_tables().first() {
            self.play_a_game(table);
            return true;
        }
        let view = self.paper.view();
        assert!(view.rounds < 50, "{} does not end: {}", self.seed, view.summary.status);
        let Some(ladder) = view.round.filter(|_| view.summary.format == Format::Ladder) else {
            return self.try_order(json!({"type": "start"}));
        };
        let (mut rng, players) =
            (Rng::with_seed(self.seed << 16 | ladder.tables.len() as u64), view.players.len() as u32);
        let mut challenge =
            |_| json!({"type": "challenge", "player": rng.u32(1..=players), "opponent": rng.u32(1..=players)});
        ladder.tables.len() < LADDER_GAMES && (0..20).any(|nth| self.try_order(challenge(nth)))
    }

    /// Now and then someone comes late, leaves or comes back, or a result is corrected.
    fn disturb(&mut self, rng: &mut Rng) {
        let view = self.paper.view();
        let (player, round) = (rng.u32(1..=view.players.len() as u32), rng.u32(1..=view.rounds.max(1)));
        let order = match rng.u8(..24) {
            // Each adds games to a round robin, and so more chances of another.
            0 if view.players.len() < 10 => json!({"type": "add", "name": format!("Late {}", view.seq)}),
            1 | 2 => json!({"type": "withdraw", "player": player}),
            3 => json!({"type": "check-in", "player": player}),
            4 | 5 if view.rounds > 0 => {
                let tables =
                    self.paper.tournament.results(self.paper.now).unwrap().rounds.remove(round as usize - 1).tables;
                let Some(table) = rng.choice(Vec::from_iter(tables.into_iter().filter(|table| table.done))) else {
                    return;
                };
                let mut order = any_result(rng, sides(&table));
                (order["type"], order["round"], order["table"]) = ("result".into(), round.into(), table.table.into());
                order["game"] = rng.usize(1..=table.games.len()).into();
                order
            }
            _ => return,
        };
        self.try_order(order);
    }

    fn placing(&self, player: u32) -> Option<Placing> {
        self.paper.view().standings.into_iter().find(|placing| placing.player == player)
    }

    /// In a knock-out, advancement is the last round that he has reached, and then whether he is first.
    fn showing(&self, player: u32) -> Showing {
        // Whoever leaves before he has played is not in the standings at all.
        let Some(Placing { points, rank, tie_breaks, .. }) = self.placing(player) else {
            return Showing { points: 0.0, margin: f64::MIN, advancement: i64::MIN };
        };
        let rounds = self.paper.tournament.results(self.paper.now).unwrap().rounds;
        let reached = rounds.iter().rposition(|round| {
            round.byes.contains(&player) || round.tables.iter().any(|table| sides(table).contains(&player))
        });
        let is_through = || {
            self.paper.view_of(Some(&super::paper::player(player))).you.is_some_and(|you| {
                !["You are out", "You have withdrawn"].iter().any(|words| you.text.starts_with(words))
            })
        };
        let advancement = match self.format() {
            Format::KnockOut => 2 * reached.map_or(0, |round| round as i64) + i64::from(is_through()),
            Format::Ladder => -i64::from(rank),
            _ => 0,
        };
        Showing { points, margin: tie_breaks.first().copied().flatten().unwrap_or(0.0), advancement }
    }

    fn played_out(mut self) -> Self {
        while self.step() {}
        self
    }

    /// With this result for a table's present game, and its later games played.
    fn with_table_done(&self, table: u32, result: Value) -> Self {
        let mut copy = self.clone();
        copy.give(table, result);
        while let Some(open) = copy.open_tables().into_iter().find(|open| open.table == table) {
            copy.play_a_game(&open);
        }
        copy
    }

    fn check_giving_up(&self, table: &Pairing, [player, opponent]: [u32; 2]) {
        let lost_by = |margin: Option<u32>| json!({"winner": opponent, "margin": margin});
        let played = [
            lost_by(None),
            lost_by(Some(1)),
            lost_by(Some(60)),
            lost_by(Some(100)),
            json!({}),
            json!({"winner": player, "margin": 1}),
        ];
        let played = played.map(|result| (self.with_table_done(table.table, result.clone()).showing(player), result));
        for way in [lost_by(Some(CONCEDED_MARGIN)), json!({"winner": opponent, "forfeit": true})] {
            let given_up = self.with_table_done(table.table, way.clone()).showing(player);
            played
                .iter()
                .for_each(|(showing, result)| given_up.assert_is_no_better_than(showing, (self.seed, &way, result)));
        }
    }

    fn check_leaving(&self, player: u32) {
        let mut left = self.clone();
        left.paper.order(json!({"type": "withdraw", "player": player}));
        let (left, stayed) = (left.played_out(), self.clone().played_out());
        left.showing(player).assert_is_no_better_than(&stayed.showing(player), (self.seed, "leaving"));
        let is_first = |event: &Self| event.placing(player).is_some_and(|placing| placing.rank == 1);
        assert!(self.format() != Format::KnockOut || is_first(&stayed) || !is_first(&left), "{}", self.seed);
        left.check_has_one_winner();
    }

    fn check_has_one_winner(&self) {
        let view = self.paper.view();
        if view.summary.format == Format::KnockOut && view.rounds > 0 {
            let firsts = view.standings.iter().filter(|placing| placing.rank == 1).count();
            assert_eq!((view.summary.stage, firsts), (Stage::Complete, 1), "{}", self.seed);
        }
    }
}

#[test]
#[ignore = "it is long, so only CI runs it"]
fn a_knock_out_has_one_winner_and_giving_up_or_leaving_never_pays() {
    let (mut given_up, mut left) = (0, 0);
    for seed in 0..TOURNAMENTS {
        let mut rng = Rng::with_seed(seed);
        let mut event = Event::new(seed, &mut rng);
        while event.step() {
            event.disturb(&mut rng);
            let open = event.open_tables();
            if let Some(table) = rng.choice(&open).filter(|_| rng.u8(..4) == 0) {
                let mut players = sides(table);
                rng.shuffle(&mut players);
                event.check_giving_up(table, players);
                given_up += 1;
            }
            let view = event.paper.view();
            let present = view.players.iter().filter(|it| it.attendance == Attendance::Present && it.has_pass);
            if let Some(player) = rng.choice(Vec::from_iter(present)).filter(|_| rng.u8(..8) == 0) {
                event.check_leaving(player.number);
                left += 1;
            }
        }
        event.check_has_one_winner();
    }
    assert!(given_up >= 1_000 && left >= 500, "{given_up} and {left}");
}

/// He misses some steps of one copy. In the other he is there from the start and loses those games as heavily as can be,
/// and from then on he has the same result in each round of a Swiss, and against each opponent in a round robin.
#[test]
#[ignore = "it is long, so only CI runs it"]
fn coming_late_never_pays() {
    let mut compared = 0;
    for seed in 0..TOURNAMENTS {
        let mut rng = Rng::with_seed(seed);
        let on_time = Event::new(seed, &mut rng);
        let (players, format) = (on_time.paper.view().players.len() as u32, on_time.format());
        let (player, mut late) = (rng.u32(1..=players), on_time.clone());
        late.paper.order(json!({"type": "check-in", "player": player, "away": true}));
        if !late.step() {
            continue;
        }
        (0..rng.u8(..6)).for_each(|_| _ = late.step());
        let missed = late.paper.view().rounds;
        late.paper.order(json!({"type": "check-in", "player": player}));
        let finish = |mut event: Event| {
            loop {
                let (his, round) =
                    (event.open_tables().into_iter().find(|it| sides(it).contains(&player)), event.paper.view().rounds);
                match his.filter(|_| format == Format::Swiss) {
                    Some(table) => {
                        let opponent = sides(&table).into_iter().find(|&other| other != player).unwrap();
                        let game = u64::from(round) * 4 + table.games.len().max(1) as u64;
                        let result = any_result(&mut Rng::with_seed(seed << 16 | game), [player, opponent]);
                        event.give(
                            table.table,
                            if round <= missed { json!({"winner": opponent, "margin": 100}) } else { result },
                        );
                    }
                    None if event.step() => {}
                    None => return event,
                }
            }
        };
        if matches!(format, Format::Ladder) {
            assert_eq!(late.paper.ranking().last(), Some(&player), "{seed}");
            continue;
        }
        let (late, on_time) = (finish(late), finish(on_time));
        let byes = |event: &Event| {
            let rounds = event.paper.tournament.results(event.paper.now).unwrap().rounds;
            Vec::from_iter(rounds.iter().skip(missed as usize).map(|round| round.byes.contains(&player)))
        };
        // A bye in place of a game is another result, and so is not the same tournament.
        if format == Format::Swiss && byes(&late) != byes(&on_time) {
            continue;
        }
        let (late_showing, showing) = (late.showing(player), on_time.showing(player));
        match format {
            Format::KnockOut => assert!(late_showing.points == 0.0 && late.placing(player).unwrap().rank > 1, "{seed}"),
            _ => late_showing.assert_is_no_better_than(&showing, seed),
        }
        compared += 1;
    }
    assert!(compared >= 300, "{compared}");
}
