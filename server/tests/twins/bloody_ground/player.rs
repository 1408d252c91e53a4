//! Random play for one call. It peeks at the truth, to march into ambushes and to differ where that will not be seen.

use defilade_protocol::bloody_ground::{Board, Call, Tray};
use defilade_protocol::{self as wire, Side};
use fastrand::Rng;

use super::Twin;
use super::oracle::Oracle;
use crate::captain::{bearing, ideas, purchases, units, woods};
use crate::game;
use crate::ruler::{apart, spot};

pub struct Player {
    side: Side,
    rng: Rng,
    /// How many units it has thought about.
    considered: usize,
    /// The orders that it has yet to buy with, the next one last.
    shopping: Option<Vec<String>>,
}

impl Player {
    fn board(&self, twin: &mut Twin) -> Board {
        let wire::Board::BloodyGround(board) = twin.view(self.side.into()).board else { panic!() };
        *board
    }

    /// At the nearest enemy that it does not know of, and perhaps meaning to shoot at one that it does.
    fn blunders(&mut self, twin: &Twin, board: &Board, unit: &Tray) -> Vec<String> {
        let away = |enemy: &&Tray| (100.0 * apart(spot(unit.pose.at), spot(enemy.pose.at))) as i32;
        let unknown = twin.oracle.of(self.side.enemy()).filter(|enemy| !twin.oracle.is_known(enemy));
        let Some(enemy) = unknown.min_by_key(away).filter(|_| self.rng.bool()) else { return Vec::new() };
        let (id, face) = (unit.id, bearing(unit, spot(enemy.pose.at)));
        let shots = board.contacts.iter().map(|seen| {
            format!(
                "manoeuvre {id} face {face} forward max face {} shoot {}",
                bearing(unit, spot(seen.tray.pose.at)),
                seen.contact
            )
        });
        let is_ahead = unit.pose.turn_to(face).abs() < 30;
        let marches = is_ahead.then(|| format!("march {id} forward max"));
        let others = ["march", "manoeuvre"].map(|verb| format!("{verb} {id} face {face} forward max"));
        shots.take(self.rng.usize(..3)).chain(marches).chain(others).collect()
    }
}

impl game::Player<Oracle> for Player {
    fn new(side: Side, rng: Rng) -> Self {
        Self { side, rng, considered: 0, shopping: None }
    }

    fn next_order(&mut self, twin: &mut Twin) -> Option<String> {
        let board = self.board(twin);
        if board.call == Some(Call::Purchase) {
            let army = &twin.oracle.ground.sheet.armies[self.side];
            let mut list = || purchases(army, &mut self.rng).into_iter().rev().collect();
            let orders = self.shopping.get_or_insert_with(&mut list);
            let next = std::iter::from_fn(|| orders.pop()).find(|order| twin.is_legal(self.side, order.as_str()));
            // A sale that was undone may have left too much in the basket.
            let overfull = board.basket.filter(|basket| !basket.faults.is_empty());
            return next.or(overfull.map(|basket| format!("sell {}", basket.units[0].troops)));
        }
        let mut units = units(&board);
        units.sort_by_key(|unit| unit.id);
        while let Some(unit) = units.get(self.considered) {
            self.considered += 1;
            let is_lurking = board.in_ambush.contains(&unit.id);
            // Most stay in their ambushes, or nothing would be left to tell twins apart by.
            let mut tries = match board.call {
                _ if is_lurking && self.rng.u8(..8) > 0 => continue,
                Some(Call::Orders) if board.volleys.iter().any(|volley| volley.target == unit.id) => {
                    let cover =
                        woods(&twin.oracle.ground.sheet).min_by_key(|&wood| apart(wood, spot(unit.pose.at)) as i32);
                    Vec::from_iter(
                        cover.map(|wood| format!("manoeuvre {} face {} forward max", unit.id, bearing(unit, wood))),
                    )
                }
                Some(Call::Orders) if unit.leader.is_some() && self.rng.u8(..3) == 0 => {
                    Vec::from_iter(board.units.iter().map(|friend| format!("join {} at {}", unit.id, friend.id)))
                }
                Some(Call::Orders) => self.blunders(twin, &board, unit),
                _ => Vec::new(),
            };
            tries.extend(ideas(&twin.oracle.ground.sheet, &board, unit, &mut self.rng));
            if let Some(order) = tries.into_iter().find(|order| twin.is_legal(self.side, order.as_str())) {
                return Some(order);
            }
        }
        None
    }

    /// With two orders swapped, or else with a unit that is out of sight doing something a little different.
    fn vary(&mut self, twin: &mut Twin, draft: &[String]) {
        let (board, mut draft) = (self.board(twin), draft.to_vec());
        if board.call == Some(Call::Purchase) {
            return twin.repeat(self.side, &purchases(&twin.oracle.ground.sheet.armies[self.side], &mut self.rng));
        }
        if !twin.oracle.ground.sheet.armies[self.side].flanks.is_empty() && board.call == Some(Call::Deployment) {
            return drop(twin.draw_up(self.side, &mut Self::new(self.side, self.rng.fork())));
        }
        let is_deploying = board.call == Some(Call::Deployment);
        let is_unseen =
            |unit: &&Tray| if is_deploying { board.in_ambush.contains(&unit.id) } else { !twin.oracle.is_known(unit) };
        match self.rng.choice(Vec::from_iter(board.units.iter().filter(is_unseen))).filter(|_| self.rng.u8(..6) > 0) {
            Some(Tray { id, pose, .. }) => {
                draft.retain(|order| order.split(' ').nth(1) != Some(id.as_str()));
                let ([x, y], turn) = (spot(pose.at).map(|at| at + 4.0 * self.rng.f64() - 2.0), self.rng.i32(-180..180));
                draft.extend(match is_deploying {
                    true => Some(format!("place {id} {x:.2} {y:.2}")),
                    false => self
                        .rng
                        .bool()
                        .then(|| format!("manoeuvre {id} pivot {turn} forward up to {}", self.rng.u8(..3))),
                });
            }
            None => self.rng.shuffle(&mut draft),
        }
        twin.repeat(self.side, &draft);
    }
}
