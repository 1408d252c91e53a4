//! Withdrawal: a few hexes toward the friendly edge, whatever they cost.

use std::collections::BTreeMap;

use defilade_protocol::Error;
use defilade_protocol::hundred_yards::{Action, ActionKind, Edge, Front, Hex};

use super::actor::Actor;
use super::illegal;
use crate::hundred_yards::map::{distance, neighbours};

impl Actor<'_> {
    fn edge(&self) -> Edge {
        self.picture.scenario.forces[self.unit.side].edge
    }

    fn check_step_back(&self, from: Hex, to: Hex) -> Result<(), Error> {
        let Front { east, south } = Front::between(from, to);
        let gain = match self.edge() {
            Edge::North => -south,
            Edge::East => east,
            Edge::South => south,
            Edge::West | Edge::Unknown => -east,
        };
        if gain <= 0 || distance(from, to) != 1 {
            return Err(illegal!(
                "A withdrawal goes hex by hex toward the {}, and {from} to {to} does not.",
                self.edge()
            ));
        }
        self.check_entry(to)
    }

    /// Along this path, or by the best way to its one hex.
    pub fn withdraw(&self, path: &[Hex]) -> Result<Action, Error> {
        self.may_drive()?;
        let (path, most) = (path.strip_prefix(&[self.hex]).unwrap_or(path), self.table().vehicle_withdrawal);
        let path = match *path {
            [end] if distance(self.hex, end) > 1 => self.ways_back().remove(&end),
            _ => (1..=most.into()).contains(&path.len()).then(|| path.to_vec()),
        };
        let path =
            path.ok_or_else(|| illegal!("{} withdraws 1 to {most} hexes toward the {}.", self.name(), self.edge()))?;
        std::iter::once(&self.hex)
            .chain(&path)
            .zip(&path)
            .try_for_each(|(&from, &to)| self.check_step_back(from, to))?;
        Ok(Action { path, ..self.in_place(ActionKind::Withdraw, false) })
    }

    /// To each hex that it could withdraw to, the way that known enemies see least of.
    pub fn ways_back(&self) -> BTreeMap<Hex, Vec<Hex>> {
        let exposure = |path: &[Hex]| path.iter().filter(|&&hex| self.picture.is_exposed(hex)).count();
        let mut ways = BTreeMap::from([(self.hex, Vec::new())]);
        for _ in 0..self.table().vehicle_withdrawal {
            for (from, path) in ways.clone() {
                for to in neighbours(from).filter(|&to| self.check_step_back(from, to).is_ok()) {
                    let longer = [&path[..], &[to]].concat();
                    if ways.get(&to).is_none_or(|known| exposure(&longer) < exposure(known)) {
                        ways.insert(to, longer);
                    }
                }
            }
        }
        ways.remove(&self.hex);
        ways
    }
}
