//! After an assault: the loser retreats, and the winner of a rout may advance.

use defilade_protocol::Error;
use defilade_protocol::hundred_yards::{Action, ActionKind, Call, Class, Defeat, Hex, Plan, Unit};

use super::actor::Actor;
use super::withdrawal::Ways;
use crate::hundred_yards::Picture;
use crate::hundred_yards::map::{distance, neighbours};
use crate::refereeing::illegal;

impl Picture {
    /// Whether this call to feint, retreat or advance is about a unit that has no order yet.
    pub(super) fn check_is_concerned(&self, unit: &Unit, call: Call) -> Result<(), Error> {
        let (name, hex) = (self.unit_name(unit.id), self.field().aftermath.map(|(hex, _)| hex));
        let can_advance = unit.condition.is_good_order() && self.scenario.counter(unit.id).kind.class() != Class::Gun;
        match call {
            _ if self.has_orders(unit.id) => Err(illegal!("{name} has its order. `undo` to change it.")),
            Call::Feint if unit.assaulting.is_none() => Err(illegal!("{name} has declared no assault.")),
            Call::Feint => Ok(()),
            _ if unit.hex != hex || unit.aboard.is_some() => Err(illegal!("{name} did not fight in that assault.")),
            Call::Advance if !can_advance => Err(illegal!("{name} is in no state to advance.")),
            _ => Ok(()),
        }
    }

    /// The picture once every unit that has to retreat has an order to.
    pub(super) fn with_default_retreats(&self) -> Self {
        let mut ahead = self.clone();
        while let Some(action) = ahead.next_default_retreat() {
            ahead.add_to_draft(Plan::Act { action });
        }
        ahead
    }

    fn next_default_retreat(&self) -> Option<Action> {
        let (hex, _) = self.field().aftermath?;
        let actor = self.planned().standing_in(hex).find_map(|unit| self.able(unit))?;
        let path = actor.retreats().into_values().min_by_key(|path| actor.shelter(path)).unwrap_or_default();
        Some(Action { path, ..actor.in_place(ActionKind::Retreat, false) })
    }
}

impl Actor<'_> {
    /// Ranks a way back, best first: out of sight, in cover, clear of the enemy, and then safest and shortest.
    pub fn shelter(&self, path: &[Hex]) -> impl Ord + use<> {
        let (picture, end) = (self.picture, path.last().copied().unwrap_or(self.hex));
        let is_close = picture.has_enemy_within(1, end);
        (self.is_exposed(end), picture.map().ground(end).is_open(), is_close, self.danger(path), path.len())
    }

    /// The ways back that are long enough, and how short those may be. Where none is, it goes as far as it can.
    fn long_enough(&self) -> (Vec<Ways>, usize) {
        let [fewest, most] = self.picture.tables().assault.retreat;
        let mut ways = self.ways_back(most, true);
        let fewest = usize::from(if self.is_routed() { most } else { fewest }).min(ways.len());
        (ways.split_off(fewest.saturating_sub(1)), fewest.max(1))
    }

    fn is_routed(&self) -> bool {
        self.picture.field().aftermath.is_some_and(|(_, defeat)| defeat == Defeat::Rout)
    }

    fn can_duck_into(&self, hex: Hex) -> bool {
        distance(self.hex, hex) == 1
            && !self.picture.map().ground(hex).is_open()
            && self.check_step(self.hex, hex).is_ok()
    }

    pub fn retreats(&self) -> Ways {
        let mut ways = self.safest(self.long_enough().0);
        if !self.is_routed() || ways.is_empty() {
            ways.extend(neighbours(self.hex).filter(|&hex| self.can_duck_into(hex)).map(|hex| (hex, vec![hex])));
        }
        ways
    }

    /// Goes back along this path, or by the best way there if it names only one hex.
    pub fn retreat(&self, path: &[Hex]) -> Result<Action, Error> {
        let path = path.strip_prefix(&[self.hex]).unwrap_or(path);
        let (fewest, most) = (self.long_enough().1, self.picture.tables().assault.retreat[1]);
        let path = match *path {
            [end] => self.retreats().remove(&end),
            _ if (fewest..=most.into()).contains(&path.len()) => {
                Some(self.check_way_back(path, true).map(|()| path.to_vec())?)
            }
            _ => None,
        };
        match path {
            Some(path) => Ok(Action { path, ..self.in_place(ActionKind::Retreat, false) }),
            None if self.is_routed() => self.refuse(format_args!("runs {fewest} hexes toward the {}", self.edge())),
            None => self.refuse(format_args!(
                "retreats {fewest} to {most} hexes toward the {}, or one into cover",
                self.edge()
            )),
        }
    }

    pub fn advance(&self, hex: Hex) -> Result<Action, Error> {
        if distance(self.hex, hex) != 1 {
            return Err(illegal!("An advance is one hex, and {hex} is not next to {}.", self.hex));
        }
        self.check_step(self.hex, hex)?;
        Ok(Action { path: vec![hex], ..self.in_place(ActionKind::Advance, false) })
    }
}
