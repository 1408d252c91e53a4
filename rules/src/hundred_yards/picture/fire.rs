//! Anti-tank fire. The marker is worked out here, from what the firer's side knows, and is placed as it stands.

use defilade_protocol::Error;
use defilade_protocol::hundred_yards::{
    Action, ActionKind, Contact, ContactId, Counter, Effect, Hex, Modifier, Motion, Odds, Shot, Target, Who,
};

use super::actor::{Actor, Licence};
use super::enfilade::is_behind;
use super::{Picture, illegal};
use crate::hundred_yards::map::distance;
use crate::hundred_yards::shock::effect;
use crate::hundred_yards::tables::D10;

const SHOOT_AND_SCOOT: &str = "Shoot & Scoot";
const HALT_AND_FIRE: &str = "Halt & Fire";

/// Whatever does not fit is far below any floor, so the shot is refused all the same.
fn narrow(value: i32) -> i8 {
    value.clamp(i8::MIN.into(), i8::MAX.into()) as i8
}

impl Actor<'_> {
    pub fn fire(&self, target: &Target) -> Result<Action, Error> {
        self.may_fire()?;
        if self.is_moving() {
            let (name, id) = (self.name(), self.unit.id);
            return Err(illegal!("{name} is in motion, so its only shot is {HALT_AND_FIRE}: `halt {id} at TARGET`."));
        }
        self.with_shot(self.in_place(ActionKind::Fire, true), target)
    }

    pub fn shoot_and_scoot(&self, target: &Target, hex: Option<Hex>, reverse: bool) -> Result<Action, Error> {
        self.may_fire()?;
        self.may_maneuver()?;
        if self.is_moving() {
            return Err(illegal!("{} is in motion, and only a halted vehicle can {SHOOT_AND_SCOOT}.", self.name()));
        }
        let path = self.one_hex(hex, SHOOT_AND_SCOOT)?;
        self.with_shot(self.travel(ActionKind::ShootAndScoot, path, reverse, false)?, target)
    }

    pub fn halt_and_fire(&self, target: &Target, hex: Option<Hex>, reverse: bool) -> Result<Action, Error> {
        self.may_fire()?;
        if !self.is_moving() {
            return Err(illegal!(
                "{} is halted, and only a moving vehicle can {HALT_AND_FIRE}. Use `fire`.",
                self.name()
            ));
        }
        let path = self.one_hex(hex, HALT_AND_FIRE)?;
        self.with_shot(self.travel(ActionKind::HaltAndFire, path, reverse, true)?, target)
    }

    fn with_shot(&self, action: Action, target: &Target) -> Result<Action, Error> {
        let from = match (action.kind, action.path.last()) {
            (ActionKind::HaltAndFire, Some(&hex)) => hex,
            _ => self.hex,
        };
        let target = self.aim(self.picture.contact_named(target)?, from)?;
        let modifiers = self.modifiers(&action, from, &target)?;
        let net = narrow(modifiers.iter().map(|modifier| i32::from(modifier.value)).sum());
        let reacting = self.licence != Licence::Activation;
        let enfilade = reacting && target.front.is_some_and(|front| is_behind(from, target.hex, front));
        let shot = Shot { target: target.id, from, hex: target.hex, net, enfilade, modifiers };
        let floor = self.picture.tables().anti_tank.floor;
        if net < floor {
            return Err(illegal!("No shot may be worse than {floor}, and this would be {}.", shot.sum()));
        }
        Ok(Action { shot: Some(shot), ..action })
    }

    /// The target as it is where the shot would catch it.
    fn aim(&self, target: ContactId, from: Hex) -> Result<Contact, Error> {
        let (picture, name) = (self.picture, self.name());
        let reacting = self.licence != Licence::Activation;
        if reacting && !picture.has_just_acted(target) {
            let target = picture.contact_name(target);
            return Err(illegal!(
                "Reaction fire goes only at a unit that has just acted, and {target} was not seen to."
            ));
        }
        let in_sight = picture.contacts().find(|contact| contact.id == target && picture.map().sees(from, contact.hex));
        let running = || (reacting && from == self.hex).then(|| picture.seen_running(target, from)).flatten();
        in_sight
            .copied()
            .or_else(running)
            .ok_or_else(|| illegal!("{name} cannot see {} from {from}.", picture.contact_name(target)))
    }

    fn modifiers(&self, action: &Action, from: Hex, target: &Contact) -> Result<Vec<Modifier>, Error> {
        let (map, &Counter { atv, range, .. }) = (self.picture.map(), self.counter);
        let table = &self.picture.tables().anti_tank;
        if atv < 0 {
            return Err(illegal!("{} cannot engage tanks: its anti-tank value is negative.", self.name()));
        }
        let hexes = distance(from, target.hex);
        let bounds = (1..).map(|thirds| (thirds * u16::from(range)).div_ceil(3));
        let Some((for_range, _)) = table.range.into_iter().zip(bounds).find(|&(_, bound)| hexes <= bound) else {
            return Err(illegal!("That is {hexes} hexes away, and the range of {} is {range}.", self.name()));
        };
        let in_motion = if action.path.is_empty() { table.motion_fire_in_place } else { table.motion_fire_with_a_move };
        let own = Some(Who::Unit(self.unit.id));
        let suppression = self.picture.markers.iter().filter(|marker| marker.target == own).count().div_ceil(2);
        let hull_down = if map.ground(target.hex).level > map.ground(from).level {
            Some("hull-down (higher)")
        } else if map.ground(target.hex).kind.building {
            Some("hull-down (building)")
        } else {
            map.behind_wall(from, target.hex).then_some("hull-down (wall)")
        };

        let when = |applies: bool, value: i8| if applies { value } else { 0 };
        let terms = [
            (for_range, "range"),
            (when(action.kind == ActionKind::ShootAndScoot, in_motion), SHOOT_AND_SCOOT),
            (when(action.kind == ActionKind::HaltAndFire, in_motion), HALT_AND_FIRE),
            (narrow(suppression as i32 * i32::from(table.suppressed)), "suppressed"),
            (map.hindrances(from, target.hex).unwrap_or(0) as i8 * table.hindrance, "orchard"),
            (when(target.unit.is_none(), table.concealed_target), "concealed target"),
            (when(hull_down.is_some(), table.hull_down), hull_down.unwrap_or_default()),
            (when(target.motion != Motion::Halted, table.moving_target), "moving target"),
        ];
        let total = terms.iter().map(|&(value, _)| value).chain([atv]).map(i32::from).sum::<i32>();
        let excess = narrow((total - i32::from(table.cap)).max(0));
        let applied = terms.into_iter().chain([(-excess, "over the cap")]).filter(|&(value, _)| value != 0);
        let all = std::iter::once((atv, "ATV")).chain(applied);
        Ok(all.map(|(value, reason)| Modifier { value, reason: reason.into() }).collect())
    }
}

impl Picture {
    /// For a concealed target this spans the enemy's whole list of forces, which is public.
    pub(super) fn odds(&self, shot: &Shot) -> Odds {
        let identity = self.tracks.get(&shot.target).and_then(|track| track.contact.unit);
        let enemies = self.side.into_iter().flat_map(|side| self.scenario.counters(side.enemy()));
        let percents = enemies.filter(|counter| identity.is_none_or(|id| id == counter.id)).map(|counter| {
            let armour = if shot.enfilade { counter.aev } else { counter.av };
            let shock = self.rules.shock.then_some(self.tables().shock);
            let kills = (1..=D10).filter(|&die| effect(die, shot.net, armour, shock) == Effect::Destroyed).count();
            (kills * 100 / usize::from(D10)) as u8
        });
        percents.fold(Odds { least: 100, most: 0 }, |odds, percent| Odds {
            least: odds.least.min(percent),
            most: odds.most.max(percent),
        })
    }
}
