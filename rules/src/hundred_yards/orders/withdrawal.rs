//! Withdrawal: a few hexes toward the friendly edge, whatever they cost.

use std::collections::BTreeMap;

use defilade_protocol::Error;
use defilade_protocol::hundred_yards::{Action, ActionKind, Condition, Edge, Front, Hex, Terrain, Test, Trial};

use super::actor::{Actor, Permission};
use crate::hundred_yards::map::{distance, neighbours};
use crate::refereeing::illegal;

/// To each hex that can be reached in just so many steps, the way that known enemies see least of.
pub type Ways = BTreeMap<Hex, Vec<Hex>>;

impl Actor<'_> {
    pub fn edge(&self) -> Edge {
        self.picture.scenario.forces[self.unit.side].edge
    }

    /// Positive for a step toward the friendly edge, and negative for one toward the enemy's.
    pub fn gain_toward_home(&self, from: Hex, to: Hex) -> i16 {
        let Front { east, south } = Front::between(from, to);
        match self.edge() {
            Edge::North => -south,
            Edge::East => east,
            Edge::South => south,
            Edge::West | Edge::Unknown => -east,
        }
    }

    /// Whether a step goes toward the friendly edge. A unit that retreats may also go along that edge.
    fn is_step_back(&self, from: Hex, to: Hex, retreating: bool) -> bool {
        let is_on_the_edge = |hex| self.picture.map().is_on(self.edge(), hex);
        distance(from, to) == 1
            && (self.gain_toward_home(from, to) > 0 || (retreating && is_on_the_edge(from) && is_on_the_edge(to)))
    }

    /// Whether a way back is short enough for the night, and for any jungle on it.
    fn is_in_reach(&self, path: &[Hex]) -> bool {
        let is_jungle = |&hex: &Hex| self.picture.map().ground(hex).kind.terrain == Terrain::Jungle;
        (path.len() <= self.picture.tables().night.way_back.into() || !self.is_at_night())
            && (path.len() <= self.table().back_through_jungle.into() || !path.iter().any(is_jungle))
    }

    pub fn check_way_back(&self, path: &[Hex], retreating: bool) -> Result<(), Error> {
        if !self.is_in_reach(path) {
            let why = if self.is_at_night() { "by night" } else { "through jungle" };
            return self.refuse(format_args!("cannot fall back so far {why}"));
        }
        for (step, (&from, &to)) in std::iter::once(&self.hex).chain(path).zip(path).enumerate() {
            if !self.is_step_back(from, to, retreating) || path[..step].contains(&to) {
                let (what, edge) = (if retreating { "retreat" } else { "withdrawal" }, self.edge());
                return Err(illegal!("A {what} goes hex by hex toward the {edge}, and {from} to {to} does not."));
            }
            if step > 0 {
                self.check_may_go_on_from(from)?;
            }
            self.check_step(from, to)?;
        }
        Ok(())
    }

    /// The ways back of one hex, then those of two, and so on while there are any.
    pub fn ways_back(&self, most: u8, retreating: bool) -> Vec<Ways> {
        let further = |ways: &Ways| {
            let mut next = Ways::new();
            for (&from, path) in ways.iter().filter(|&(&from, path)| path.is_empty() || !self.stops_in(from)) {
                let steps =
                    neighbours(from).filter(|&to| self.is_step_back(from, to, retreating) && !path.contains(&to));
                for to in steps.filter(|&to| self.check_step(from, to).is_ok()) {
                    let longer = [&path[..], &[to]].concat();
                    let is_safer = |known: &Vec<Hex>| self.danger(&longer) < self.danger(known);
                    if self.is_in_reach(&longer) && next.get(&to).is_none_or(is_safer) {
                        next.insert(to, longer);
                    }
                }
            }
            Some(next).filter(|next| !next.is_empty())
        };
        let here = Ways::from([(self.hex, Vec::new())]);
        std::iter::successors(further(&here), further).take(most.into()).collect()
    }

    /// How dangerous a path is. Passing next to an enemy counts for more than being seen.
    pub fn danger(&self, path: &[Hex]) -> (bool, usize) {
        (self.passes_enemy(path), path.iter().filter(|&&hex| self.is_exposed(hex)).count())
    }

    fn passes_enemy(&self, path: &[Hex]) -> bool {
        let next_to = |hex| self.picture.contacts_within(1, hex).filter(move |enemy| enemy.hex != hex);
        path.iter().copied().flat_map(next_to).any(|enemy| enemy.condition.is_good_order())
    }

    /// The safest of several lengths of way to each hex.
    pub fn safest(&self, lengths: impl IntoIterator<Item = Ways>) -> Ways {
        let mut best = Ways::new();
        for (end, path) in lengths.into_iter().flatten() {
            if best.get(&end).is_none_or(|known| self.danger(&path) < self.danger(known)) {
                best.insert(end, path);
            }
        }
        best
    }

    fn longest_withdrawal(&self) -> u8 {
        if self.is_vehicle() { self.table().vehicle_withdrawal } else { self.table().foot_withdrawal }
    }

    pub fn withdrawals(&self) -> Ways {
        self.safest(self.ways_back(self.longest_withdrawal(), false))
    }

    /// Checks that the unit may withdraw, and gives the die that it has to roll first, if any.
    pub fn may_withdraw(&self) -> Result<Option<Trial>, Error> {
        self.check_is_mobile()?;
        self.check_has_own_action()?;
        let Some(cohesion) = self.counter.cohesion else { return self.check_not_limited().map(|()| None) };
        if self.picture.rules.limited_reaction && self.picture.mortars_on(self.hex) > 0 {
            return Ok(None);
        }
        self.check_not_pinned()?;
        Ok((self.permission == Permission::Limited).then_some(Trial {
            test: Test::Withdrawal,
            modifier: 0,
            up_to: cohesion,
        }))
    }

    pub fn withdraw(&self, path: &[Hex]) -> Result<Action, Error> {
        let trial = self.may_withdraw()?;
        let mut action = self.fall_back(ActionKind::Withdraw, path)?;
        action.trials = trial.into_iter().chain(self.crossing(&action.path)).collect();
        Ok(action)
    }

    /// Goes back along this path, or by the best way there if it names only one hex.
    pub fn fall_back(&self, kind: ActionKind, path: &[Hex]) -> Result<Action, Error> {
        let (path, most) = (path.strip_prefix(&[self.hex]).unwrap_or(path), self.longest_withdrawal());
        let path = match *path {
            [end] if distance(self.hex, end) > 1 => self.withdrawals().remove(&end),
            _ => (1..=most.into()).contains(&path.len()).then(|| path.to_vec()),
        };
        let Some(path) = path else {
            return self.refuse(format_args!("withdraws 1 to {most} hexes toward the {}", self.edge()));
        };
        self.check_way_back(&path, false)?;
        let regroups = !self.is_vehicle()
            && !self.counter.dummy
            && self.unit.condition == Condition::Good
            && self.passes_enemy(&path);
        Ok(Action { path, regroups, ..self.in_place(kind, false) })
    }
}
