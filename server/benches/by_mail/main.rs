//! How many visits and days a match by mail takes, with and without standing orders. Its clock is virtual, so the
//! figures are the same on any machine and in any build.

mod player;

use std::sync::Arc;

use defilade_protocol::socket::{Answer, Ask};
use defilade_protocol::{
    Board, NewMatch, OptionsQuery, Outcome, PerSide, Sheet, Side, StandingChange, Submission, View,
};
use defilade_rules::dice::Seed;
use defilade_server::catalogue::Catalogue;
use defilade_server::matches::{Creation, Key, Match, MatchConfig, Pace, SeatRequest, Terms};
use defilade_server::time::{DAY, HOUR, MINUTE, Now};

const MATCHES: u8 = 20;
/// What one hand-over takes a player who is there.
const THOUGHT: u64 = 5 * MINUTE;

#[derive(Clone, Copy, PartialEq)]
enum Manner {
    NoOrders,
    DefaultOrders,
    Brisk,
}

struct Table {
    game: Match,
    keys: PerSide<Key>,
    now: u64,
}

impl Table {
    fn new(terms: Terms, manner: Manner) -> Self {
        let config = MatchConfig { public_url: "http://club.example".parse().unwrap(), loaded_dice: None };
        let (mut game, mut request) = (Match::new(terms, Arc::new(config)), NewMatch::new(""));
        (request.clock, request.brisk) = (Some("7d+1d".into()), manner == Manner::Brisk);
        let (attacker, _) =
            game.create(Creation { pace: Pace::of(&request, None).unwrap(), ..Creation::default() }).unwrap();
        let (defender, _) = game.join(&attacker.invite.unwrap(), &SeatRequest::default()).unwrap();
        let mut table = Self {
            game,
            keys: PerSide { attacker: Key::Seat(attacker.token), defender: Key::Seat(defender.token) },
            now: 0,
        };
        for side in Side::BOTH.into_iter().filter(|_| manner == Manner::NoOrders) {
            let mut change = StandingChange::default();
            change.cancel = Some("all".into());
            table.ask(side, Ask::Standing(change));
        }
        table
    }

    fn ask(&mut self, side: Side, ask: Ask) -> Answer {
        self.game.answer(Some(&self.keys[side]), &ask, Vec::new()).unwrap().0
    }

    fn options(&mut self, side: Side) -> Vec<defilade_protocol::Choice> {
        let Answer::Options { options } = self.ask(side, Ask::Options(OptionsQuery::default())) else { panic!() };
        options
    }

    fn view(&mut self, side: Side) -> View {
        let Answer::View { view } = self.ask(side, Ask::View {}) else { panic!() };
        view
    }

    /// Lets standing orders answer up to a time.
    fn wait_until(&mut self, time: u64) {
        self.now = self.now.max(time);
        self.game.set_time(Now { wall: self.now, play: self.now });
        while self.game.alarm().is_some_and(|due| due <= self.now) {
            let had_a_shot =
                Side::BOTH.map(|side| self.options(side)).concat().iter().any(|choice| choice.odds.is_some());
            assert!(self.game.run_due_action(&[]).is_some() && !had_a_shot, "a default order passed up a shot");
            self.game.set_time(Now { wall: self.now, play: self.now });
        }
    }
}

/// Gives the calls that a player answered himself, the visits and the days, and the result. A visit is a look-in that
/// finds something for him to do, and he stays for as long as there is.
fn play(terms: &Terms, manner: Manner, seed: u64) -> ([f64; 3], Outcome) {
    let Sheet::HundredYards(sheet) = terms.scenario.sheet() else { panic!() };
    let (mut table, mut calls, mut visits) = (Table::new(terms.clone(), manner), 0_u32, 0_u32);
    let (mut choices, mut habits) =
        (PerSide::from_fn(|side| fastrand::Rng::with_seed(seed + side as u64)), fastrand::Rng::with_seed(seed));
    for half_day in 0.. {
        // Each looks in once between 7 and 11, and once between 19 and 23.
        let mut look_ins = Side::BOTH.map(|side| (half_day * DAY / 2 + habits.u64(7 * HOUR..11 * HOUR), side));
        look_ins.sort();
        for (time, side) in look_ins {
            table.wait_until(time);
            visits += u32::from(table.view(side).is_your_move());
            while let view @ View { board: Board::HundredYards(board), .. } = &table.view(side)
                && view.is_your_move()
            {
                let order = player::choose(&sheet, view, board, &table.options(side), &mut choices[side]);
                calls += u32::from(board.draft.is_empty());
                table.wait_until(table.now + if board.draft.is_empty() { THOUGHT } else { 0 });
                table.ask(side, Ask::Orders(Submission::new(view.prompt.as_ref().map(|prompt| prompt.id), order)));
                table.wait_until(table.now);
            }
            if let Some(outcome) = table.view(side).result {
                return ([calls.into(), visits.into(), table.now as f64 / DAY as f64], outcome);
            }
        }
    }
    unreachable!("every match ends")
}

fn main() {
    println!("| Scenario | Standing orders | Calls answered in person | Visits | Days |\n|---|---|---|---|---|");
    let settings = ["mill-road", "chapel-hill"].into_iter().flat_map(|id| [(id, None), (id, Some("limited-reaction"))]);
    for (id, rule) in settings {
        let (scenario, rules) =
            (Arc::clone(Catalogue::built_in().find(id).unwrap()), Vec::from_iter(rule.map(String::from)));
        let mut means = [[0.0; 3]; 3];
        for seed in 0..MATCHES {
            let terms = Terms::new(uuid::Uuid::nil(), Arc::clone(&scenario), Some(&rules), Seed([seed; 32])).unwrap();
            let played = [Manner::NoOrders, Manner::DefaultOrders, Manner::Brisk]
                .map(|manner| play(&terms, manner, seed.into()));
            assert!(
                played.iter().all(|(_, outcome)| *outcome == played[0].1),
                "the pace changed the match: {played:?}"
            );
            for (mean, count) in
                means.as_flattened_mut().iter_mut().zip(played.into_iter().flat_map(|(counts, _)| counts))
            {
                *mean += count / f64::from(MATCHES);
            }
        }
        let mut heading = format!("`{id}`{} ", rule.map(|rule| format!(" with `{rule}`")).unwrap_or_default());
        for (manner, counts) in ["none", "default", "default, brisk"].into_iter().zip(means) {
            let cells =
                counts.iter().zip(means[0]).map(|(count, plain)| format!("{count:.0} ({:.0}%)", 100.0 * count / plain));
            println!("| {}| {manner} | {} |", std::mem::take(&mut heading), Vec::from_iter(cells).join(" | "));
        }
    }
}
