//! How many visits and days a match by mail takes with standing orders, plans and fire orders, and what those cost in
//! play. Its clock is virtual, so the figures are the same on any machine and in any build.

mod player;
mod table;

use std::sync::Arc;

use defilade_protocol::hundred_yards::{Call, Order, Sheet};
use defilade_protocol::socket::Ask;
use defilade_protocol::{self as wire, Board, Orders, Outcome, PerSide, PlanChange, Side, Submission, Unless, View};
use defilade_rules::dice::Seed;
use defilade_server::catalogue::Catalogue;
use defilade_server::matches::Terms;
use defilade_server::time::{DAY, HOUR, MINUTE};
use fastrand::Rng;

use self::table::Table;

const MATCHES: u8 = 20;
/// On each side, for the score of a player who plans.
const DUELS: u8 = 100;
/// What one hand-over, or one segment of a plan, takes a player who is there.
const THOUGHT: u64 = 5 * MINUTE;

/// What a player leaves to be done for him. Each adds to the default standing orders, but for the first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Manner {
    NoOrders,
    DefaultOrders,
    Plans,
    /// Plans, and fire orders with no order for everyone, so that each answer is held.
    HeldFire,
    /// Plans and `cover all`, which is what the screen's form opens on.
    PlansAndFire,
}

const ROWS: [(&str, Manner, bool); 7] = [
    ("none", Manner::NoOrders, false),
    ("default", Manner::DefaultOrders, false),
    ("default, brisk", Manner::DefaultOrders, true),
    ("plans", Manner::Plans, false),
    ("plans, and fire orders by platoon", Manner::HeldFire, false),
    ("**plans, and `cover all`**", Manner::PlansAndFire, false),
    ("**the same, brisk**", Manner::PlansAndFire, true),
];

struct Player<'a> {
    side: Side,
    manner: Manner,
    sheet: &'a Sheet,
    rng: Rng,
}

impl Player<'_> {
    fn sit_down(&self, table: &mut Table) {
        let force = &self.sheet.forces[self.side];
        let can_fire =
            |unit: &wire::hundred_yards::Counter| !unit.dummy && unit.small_arms.or(unit.anti_tank).is_some();
        let armed = force.platoons.iter().filter(|platoon| platoon.units.iter().any(can_fire));
        let firers = match self.manner {
            Manner::NoOrders => return table.change_standing(self.side, None, Some("all".into())),
            Manner::DefaultOrders | Manner::Plans => Vec::new(),
            Manner::HeldFire => {
                armed.map(|it| it.name.clone()).chain(force.mortars.iter().map(|it| it.id.to_string())).collect()
            }
            Manner::PlansAndFire => vec!["all".into()],
        };
        firers.into_iter().for_each(|who| table.change_standing(self.side, Some(format!("cover {who}")), None));
    }

    /// His next order, or none once he would hand over. For a plan he sees only what the server foresees for his side.
    fn choose(&mut self, table: &mut Table, segment: Option<usize>) -> Option<Orders> {
        let view @ View { board: Board::HundredYards(board), .. } = &table.view(self.side, segment) else { panic!() };
        let order = player::choose(self.sheet, view, board, &table.options(self.side, segment), &mut self.rng);
        (!matches!(order.read().unwrap()[..], [Order::Done {} | Order::Pass {}])).then_some(order)
    }

    fn give(&self, table: &mut Table, order: Orders) {
        let prompt = table.view(self.side, None).prompt.map(|prompt| prompt.id);
        table.ask(self.side, Ask::Orders(Submission::new(prompt, order)));
    }

    /// Plans every activation that is left, and gives how many those were.
    fn plan(&mut self, table: &mut Table) -> u64 {
        let (side, mut segments) = (self.side, Vec::<Vec<Orders>>::new());
        let mut send = |table: &mut Table, nth: usize, order: Orders| {
            segments.resize(nth + 1, Vec::new());
            segments[nth].push(order);
            let orders = segments.iter().map(|orders| orders.iter().cloned().collect()).collect();
            table.ask(side, Ask::Plan(PlanChange::new(orders, Unless::HeReacts)));
        };
        let room = table.view(side, None).room_to_plan.unwrap_or(0);
        table.ask(side, Ask::Plan(PlanChange::new(Vec::new(), Unless::HeReacts)));
        for nth in 0..room {
            while let Some(order) = self.choose(table, Some(nth)) {
                send(table, nth, order);
            }
            send(table, nth, "done".into());
        }
        room as u64
    }

    /// Answers the call, up to the hand-over, and gives the time that it took him.
    fn draft(&mut self, table: &mut Table) -> u64 {
        while let Some(order) = self.choose(table, None) {
            self.give(table, order);
        }
        let Board::HundredYards(board) = table.view(self.side, None).board else { panic!() };
        if self.manner < Manner::Plans || board.call != Some(Call::Activation) {
            return THOUGHT;
        }
        // An empty draft has yet to say which platoon it spends.
        let is_activation = |order: &Orders| matches!(order.read().unwrap()[..], [Order::Activate { .. }]);
        let options = table.options(self.side, None).into_iter().map(|choice| choice.order);
        options.into_iter().find(is_activation).into_iter().for_each(|order| self.give(table, order));
        THOUGHT * (1 + self.plan(table))
    }
}

/// Gives the calls that a player answered himself, the visits and the days, and the result. A visit is a look-in that
/// finds something for him to do, and he stays for as long as there is.
fn play(terms: &Terms, manners: PerSide<Manner>, brisk: bool, seed: u64) -> ([f64; 3], Outcome) {
    let wire::Sheet::HundredYards(sheet) = terms.scenario.sheet() else { panic!() };
    let (mut table, mut habits, mut calls, mut visits) =
        (Table::new(terms.clone(), brisk), Rng::with_seed(seed), 0_u32, 0_u32);
    let mut players = PerSide::from_fn(|side| Player {
        side,
        manner: manners[side],
        sheet: &sheet,
        rng: Rng::with_seed(seed + side as u64),
    });
    Side::BOTH.into_iter().for_each(|side| players[side].sit_down(&mut table));
    let check = |table: &mut Table| {
        if Side::BOTH.iter().all(|&side| manners[side] < Manner::Plans) {
            let options = Side::BOTH.map(|side| table.options(side, None)).concat();
            assert!(options.iter().all(|choice| choice.odds.is_none()), "a default order passed up a shot");
        }
    };
    for half_day in 0.. {
        // Each looks in once between 7 and 11, and once between 19 and 23.
        let mut look_ins = Side::BOTH.map(|side| (half_day * DAY / 2 + habits.u64(7 * HOUR..11 * HOUR), side));
        look_ins.sort();
        for (time, side) in look_ins {
            table.wait_until(time, check);
            visits += u32::from(table.view(side, None).is_your_move());
            while table.view(side, None).is_your_move() {
                let thought = players[side].draft(&mut table);
                calls += 1;
                table.wait_until(table.now + thought, check);
                players[side].give(&mut table, "done".into());
                table.wait_until(table.now, check);
            }
            if let Some(outcome) = table.view(side, None).result {
                return ([calls.into(), visits.into(), table.now as f64 / DAY as f64], outcome);
            }
        }
    }
    unreachable!("every match ends")
}

fn terms_of(id: &str, rule: Option<&str>, seed: u8) -> Terms {
    let (scenario, rules) =
        (Arc::clone(Catalogue::built_in().find(id).unwrap()), Vec::from_iter(rule.map(String::from)));
    Terms::new(uuid::Uuid::nil(), scenario, Some(&rules), Seed([seed; 32])).unwrap()
}

fn print_rows(id: &str, rule: Option<&str>) {
    let mut means = [[0.0; 3]; ROWS.len()];
    for seed in 0..MATCHES {
        let terms = terms_of(id, rule, seed);
        let played = ROWS.map(|(_, manner, brisk)| play(&terms, PerSide::from_fn(|_| manner), brisk, seed.into()));
        assert!(
            played[..3].iter().all(|(_, outcome)| *outcome == played[0].1),
            "the pace changed the match: {played:?}"
        );
        for (mean, count) in means.as_flattened_mut().iter_mut().zip(played.into_iter().flat_map(|(counts, _)| counts))
        {
            *mean += count / f64::from(MATCHES);
        }
    }
    let mut heading = format!("`{id}`{} ", rule.map(|rule| format!(" with `{rule}`")).unwrap_or_default());
    for ((name, ..), counts) in ROWS.into_iter().zip(means) {
        let cells =
            counts.iter().zip(means[0]).map(|(count, plain)| format!("{count:.0} ({:.0}%)", 100.0 * count / plain));
        println!("| {}| {name} | {} |", std::mem::take(&mut heading), Vec::from_iter(cells).join(" | "));
    }
}

/// A player who plans and gives fire orders meets one who does neither, on each side with the same dice.
fn print_score(id: &str) {
    let score = PerSide::from_fn(|planner: Side| {
        let points = (0..DUELS).map(|seed| {
            let terms = terms_of(id, None, seed);
            let manners =
                PerSide::from_fn(|side| if side == planner { Manner::PlansAndFire } else { Manner::NoOrders });
            let winner = play(&terms, manners, false, seed.into()).1.winner;
            winner.map_or(50.0, |name| if name == terms.scenario.summary().name_of(planner) { 100.0 } else { 0.0 })
        });
        points.sum::<f64>() / f64::from(DUELS)
    });
    let PerSide { attacker, defender } = score;
    println!("| `{id}` | {attacker:.1}% | {defender:.1}% | {:.1}% |", (attacker + defender) / 2.0);
}

fn main() {
    let scenarios = ["mill-road", "chapel-hill"];
    println!("| Scenario | Orders left | Calls answered in person | Visits | Days |\n|---|---|---|---|---|");
    for id in scenarios {
        [None, Some("limited-reaction")].into_iter().for_each(|rule| print_rows(id, rule));
    }
    println!("\n| Scenario | Planner attacks | Planner defends | Planner's score |\n|---|---|---|---|");
    scenarios.into_iter().for_each(print_score);
}
