//! Random play for one segment. It peeks at the truth, to lean toward what uniform picks seldom reach.

use std::mem::discriminant;

use defilade_protocol::hundred_yards::{Call, Hex, Order, UnitId};
use defilade_protocol::{Board, Choice, Side};
use fastrand::Rng;

use super::Twin;
use super::oracle::Oracle;
use crate::game;

#[derive(Clone, Copy)]
enum Mood {
    Any,
    Fire,
    /// Keeps out of the enemy's sight.
    Stealth,
    /// Drives into an unknown enemy, and then crowds the hex where that will have stopped.
    Blunder,
    StandStill,
    /// Goes in.
    Close,
}

pub struct Player {
    side: Side,
    rng: Rng,
    mood: Mood,
    pile_up: Option<Hex>,
}

fn path(order: &Order) -> &[Hex] {
    match order {
        Order::Move { .. }
        | Order::Withdraw { .. }
        | Order::Deploy { .. }
        | Order::Retreat { .. }
        | Order::Place { .. } => order.hexes(),
        _ => &[],
    }
}

fn read(choice: Choice) -> Order {
    choice.order.read::<Order>().unwrap().remove(0)
}

fn subject(order: &Order) -> String {
    order.subject().unwrap_or_default().into()
}

impl Player {
    /// Units, mortars and works, each with whether it has yet to show a front.
    fn units(&mut self, twin: &mut Twin) -> Vec<(UnitId, bool)> {
        let Board::HundredYards(board) = twin.view(self.side.into()).board else { panic!() };
        let units = board.units.iter().map(|unit| (unit.id, unit.front.is_none()));
        let others = board.mortars.iter().map(|mortar| mortar.id).chain(board.works.iter().flat_map(|work| work.id));
        let mut all: Vec<_> = units.chain(others.map(|id| (id, false))).collect();
        self.rng.shuffle(&mut all);
        all
    }

    fn is_buying(&self, twin: &mut Twin) -> bool {
        matches!(twin.view(self.side.into()).board, Board::HundredYards(board) if board.call == Some(Call::Purchase))
    }

    fn pick(&mut self, twin: &mut Twin) -> Order {
        if self.is_buying(twin) {
            return read(self.rng.choice(twin.all_options(self.side)).unwrap());
        }
        let coordinate = Order::Coordinate { platoon: "1st".into(), with: "2nd".into() };
        for (order, one_in) in [(Order::Commit {}, 2), (coordinate, 3)] {
            if self.rng.u8(..one_in) == 0 && twin.is_legal(self.side, order.clone()) {
                return order;
            }
        }
        let may_hand_over = twin.is_legal(self.side, Order::Done {});
        for (unit, is_fresh) in self.units(twin) {
            // Some lie in wait for long, or nothing would be left hidden to blunder into or to tell twins apart by.
            let patience = if matches!(self.mood, Mood::Any) { &['2'][..] } else { &['2', '4'] };
            let lies_in_wait = is_fresh && unit.as_str().ends_with(patience);
            let sits_out = may_hand_over && (lies_in_wait || (self.pile_up.is_none() && self.rng.u8(..4) == 0));
            if !sits_out && let Some(order) = self.order_for(twin, unit, self.mood) {
                return order;
            }
        }
        if may_hand_over { Order::Done {} } else { Order::Commit {} }
    }

    fn order_for(&mut self, twin: &mut Twin, unit: UnitId, mood: Mood) -> Option<Order> {
        let (options, enemy) =
            (Vec::from_iter(twin.options(self.side, unit.as_str()).into_iter().map(read)), self.side.enemy());
        let enemies = twin.oracle.hexes_of(enemy);
        let blunders = |order: &Order| path(order).iter().any(|hex| enemies.contains(hex));
        // The chance to blunder is rare, so it is seldom let go.
        let blundering = self.pile_up.is_some() || (options.iter().any(blunders) && self.rng.u8(..3) > 0);
        let mood = if options.iter().any(|order| matches!(order, Order::Assault { .. })) && self.rng.bool() {
            Mood::Close
        } else {
            mood
        };
        let suits = |order: &&Order| match (if blundering { Mood::Blunder } else { mood }, self.pile_up) {
            (Mood::Any, _) => true,
            (Mood::Fire, _) => order.to_string().contains(" at "),
            (Mood::Stealth, _) => {
                !path(order).is_empty() && path(order).iter().all(|&hex| twin.oracle.is_blind_to(enemy, hex, true))
            }
            (Mood::Blunder, None) => blunders(order),
            (Mood::Blunder, Some(hex)) => path(order).last() == Some(&hex),
            (Mood::Close, _) => matches!(order, Order::Assault { .. } | Order::Overrun { .. }),
            (Mood::StandStill, _) => path(order).is_empty(),
        };
        let mut suited: Vec<_> = options.iter().filter(suits).collect();
        if suited.is_empty() {
            suited.extend(&options);
        }
        // First a kind of order, or the many moves would crowd the rest out.
        let mut kinds: Vec<_> = suited.iter().map(|&order| discriminant(order)).collect();
        kinds.dedup();
        // Or most units would have left before they had met anything.
        if self.rng.u8(..5) > 0 {
            kinds.retain(|&kind| {
                suited.iter().all(|&it| discriminant(it) != kind || !matches!(it, Order::Leave { .. }))
            });
        }
        let kind = self.rng.choice(kinds)?;
        suited.retain(|&order| discriminant(order) == kind);
        let order = self.rng.choice(suited)?;
        let last_free = path(order).windows(2).find(|step| enemies.contains(&step[1])).map(|step| step[0]);
        self.pile_up = self.pile_up.or(last_free);
        Some(order.clone())
    }
}

impl game::Player<Oracle> for Player {
    fn new(side: Side, mut rng: Rng) -> Self {
        use Mood::{Any, Close, Fire, StandStill, Stealth};
        let mood = rng.choice([Any, Any, Close, Fire, Fire, Stealth, Stealth, StandStill]).unwrap();
        Self { side, rng, mood, pile_up: None }
    }

    fn next_order(&mut self, twin: &mut Twin) -> Option<String> {
        Some(self.pick(twin)).filter(|order| *order != Order::Done {}).map(|order| order.to_string())
    }

    /// With two orders swapped, two units in each other's parts, or one unit doing something else. A purchase is made afresh.
    fn vary(&mut self, twin: &mut Twin, draft: &[String]) {
        if self.is_buying(twin) {
            return drop(twin.draw_up(self.side, self));
        }
        let mut draft = Vec::<Order>::from_iter(draft.iter().map(|order| order.parse().unwrap()));
        let [one, other] = [(); 2].map(|()| self.rng.usize(..draft.len().max(1)));
        match self.rng.u8(..6) {
            0 if one != other => draft.swap(one, other),
            1 if one != other && [one, other].iter().all(|&at| subject(&draft[at]).parse::<UnitId>().is_ok()) => {
                let [first, second] = [one, other].map(|at| format!(" {}", subject(&draft[at])));
                draft[one] = draft[one].to_string().replacen(&first, &second, 1).parse().unwrap();
                draft[other] = draft[other].to_string().replacen(&second, &first, 1).parse().unwrap();
            }
            way => {
                let Some((unit, _)) = self.units(twin).pop() else { return };
                draft.retain(|order| !subject(order).eq_ignore_ascii_case(unit.as_str()));
                twin.repeat(self.side, &draft);
                let mood = if way < 5 { Mood::Stealth } else { Mood::Any };
                draft = self.order_for(twin, unit, mood).filter(|_| way != 2).into_iter().collect();
            }
        }
        twin.repeat(self.side, &draft);
    }
}
