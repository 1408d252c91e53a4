//! Orders to fire. The marker is worked out from what the firer's side knows, and is placed as it stands.

use defilade_protocol::Error;
use defilade_protocol::hundred_yards::{
    Action, ActionKind, Class, Colour, Condition, Contact, ContactId, Hex, Kind, Shot, Weapon, Who, WorkKind,
};

use super::actor::Actor;
use super::enfilade::enfilade;
use super::maneuver::Journey;
use crate::hundred_yards::map::distance;
use crate::hundred_yards::tally::Tally;
use crate::refereeing::illegal;

const SHOOT_AND_SCOOT: &str = "Shoot & Scoot";
const HALT_AND_FIRE: &str = "Halt & Fire";

/// Whom an order fires at, and whether it insists on small arms.
#[derive(Clone, Copy)]
pub struct Aim {
    pub target: ContactId,
    pub small_arms: bool,
}

/// One shot that is being worked out.
pub struct Line<'a> {
    pub action: &'a Action,
    pub from: Hex,
    /// The target, as it is where the shot would catch it.
    pub target: Contact,
    pub is_split: bool,
}

impl Actor<'_> {
    pub fn may_fire(&self) -> Result<(), Error> {
        self.check_is_real()?;
        self.check_not_aboard()?;
        self.check_has_own_action()?;
        self.check_not_pinned()?;
        self.check_may_fire_from_works()?;
        if self.unit.condition != Condition::Regrouping {
            self.check_good_order()?;
        }
        if self.counter.small_arms.or(self.counter.anti_tank).is_none() {
            return self.refuse("has nothing to fire");
        }
        if !self.is_vehicle() && self.picture.contacts_in(self.hex).any(|enemy| enemy.class != Class::Vehicle) {
            return self.refuse("cannot fire with enemy infantry in its hex");
        }
        if self.saw_nothing() {
            return Err(illegal!("{}, so it cannot fire.", self.picture.saw_nothing(self.unit)));
        }
        Ok(())
    }

    /// The action of firing from the halt, still without its shot. So are the next two.
    pub fn standing_fire(&self, hex: Option<Hex>) -> Result<Action, Error> {
        self.may_fire()?;
        if self.is_moving() {
            let id = self.unit.id;
            return self
                .refuse(format_args!("is in motion, so its only shot is {HALT_AND_FIRE}: `halt {id} at TARGET`"));
        }
        let path = self.one_hex(hex, "A team that fires")?;
        if path.is_empty() {
            return Ok(self.in_place(ActionKind::Fire, true));
        }
        if self.kind() != Kind::Team {
            return self.refuse("cannot move and then fire: on foot, only an anti-tank team can");
        }
        self.may_go()?;
        self.travel(Journey::new(ActionKind::Fire, path))
    }

    pub fn shoot_and_scoot(&self, hex: Option<Hex>, reverse: bool) -> Result<Action, Error> {
        self.check_is_vehicle()?;
        self.may_fire()?;
        self.may_maneuver()?;
        if self.is_moving() {
            return self.refuse(format_args!("is in motion, and only a halted vehicle can {SHOOT_AND_SCOOT}"));
        }
        self.travel(Journey { reverse, ..Journey::new(ActionKind::ShootAndScoot, self.one_hex(hex, SHOOT_AND_SCOOT)?) })
    }

    pub fn halt_and_fire(&self, hex: Option<Hex>, reverse: bool) -> Result<Action, Error> {
        self.may_fire()?;
        if !self.is_moving() {
            return self.refuse(format_args!("is halted, and only a moving vehicle can {HALT_AND_FIRE}. Use `fire`"));
        }
        let path = self.one_hex(hex, HALT_AND_FIRE)?;
        self.travel(Journey { reverse, halts: true, ..Journey::new(ActionKind::HaltAndFire, path) })
    }

    pub fn fires_from(&self, action: &Action) -> Hex {
        action.path.last().copied().filter(|_| action.kind != ActionKind::ShootAndScoot).unwrap_or(self.hex)
    }

    pub fn with_shot(&self, action: &Action, aim: Aim) -> Result<Action, Error> {
        Ok(Action { shots: vec![self.shot(action, aim, false)?], keeps_a_shot: self.has_two_shots(), ..action.clone() })
    }

    pub fn may_split(&self) -> Result<Action, Error> {
        let action = self.standing_fire(None)?;
        let is_strong = self.counter.small_arms.is_some_and(|weapon| weapon.value >= 1);
        if !(self.is_reacting() && is_strong && matches!(self.kind(), Kind::Squad | Kind::MachineGun)) {
            return Err(illegal!(
                "Only a squad or machine gun of value 1 or more splits its fire, and only in reaction."
            ));
        }
        Ok(action)
    }

    pub fn split_fire(&self, targets: [ContactId; 2]) -> Result<Action, Error> {
        let action = self.may_split()?;
        let [one, other] = targets.map(|target| self.shot(&action, Aim { target, small_arms: true }, true));
        let shots = vec![one?, other?];
        if shots[0].hex == shots[1].hex || !targets.iter().all(|&target| self.picture.has_just_moved(target)) {
            return Err(illegal!("Split fire goes at two hexes, each of a unit that has just moved."));
        }
        Ok(Action { shots, ..action })
    }

    fn shot(&self, action: &Action, aim: Aim, is_split: bool) -> Result<Shot, Error> {
        let (tables, from) = (self.picture.tables(), self.fires_from(action));
        let line = Line { action, from, target: self.aim(aim.target, from)?, is_split };
        if self.unit.condition == Condition::Regrouping && distance(from, line.target.hex) > 1 {
            self.check_good_order()?;
        }
        let takes_small_arms = line.target.class != Class::Vehicle || line.target.riders;
        let green = || self.small_arms(&line).map(|tally| (Colour::Green, tally));
        let (colour, mut tally) = match line.target.class {
            Class::Foot => green()?,
            _ if aim.small_arms && takes_small_arms => green()?,
            _ if aim.small_arms => return Err(illegal!("Small arms do nothing to a vehicle.")),
            _ => match self.anti_tank(&line) {
                Err(why) if takes_small_arms => green().map_err(|_| why)?,
                tally => (Colour::Yellow, tally?),
            },
        };
        let (floor, cap, bonus) = match colour {
            Colour::Green => (tables.small_arms.floor, tables.small_arms.cap, tables.small_arms.enfilade),
            _ => (tables.anti_tank.floor, tables.anti_tank.cap, 0),
        };
        tally.cap(cap);
        let (net, front) = (tally.net(), self.picture.open_flank(from, &line.target, colour));
        let enfilade_adds = front.map(|_| bonus.min(cap.saturating_sub(net)));
        let (target, hex) = (line.target.id, line.target.hex);
        let mut shot = Shot { colour, target, from, hex, net, enfilade: false, enfilade_adds, modifiers: tally.0 };
        if let Some(front) = front.flatten().filter(|_| self.is_reacting()) {
            enfilade(&mut shot, front);
        }
        if shot.net < floor {
            return Err(illegal!("No shot may be worse than {floor}, and this would be {}.", shot.sum()));
        }
        Ok(shot)
    }

    pub fn check_has_just_acted(&self, target: ContactId) -> Result<(), Error> {
        if self.is_reacting() && !self.picture.has_just_acted(target) {
            let target = self.picture.contact_name(target);
            return Err(illegal!(
                "Reaction fire goes only at a unit that has just acted, and {target} was not seen to."
            ));
        }
        Ok(())
    }

    fn aim(&self, target: ContactId, from: Hex) -> Result<Contact, Error> {
        let picture = self.picture;
        self.check_has_just_acted(target)?;
        let in_sight = picture.in_sight(target).filter(|contact| picture.sees(from, contact));
        let running = || (self.is_reacting() && from == self.hex).then(|| picture.seen_running(target, from)).flatten();
        let unseen = || illegal!("{} cannot see {} from {from}.", self.name(), picture.contact_name(target));
        in_sight.copied().or_else(running).ok_or_else(unseen)
    }

    /// The modifiers common to small arms and anti-tank fire. `for_range` has one for each equal band of the range.
    pub fn direct_fire(
        &self,
        line: &Line<'_>,
        weapon: Weapon,
        name: &'static str,
        for_range: &[i8],
    ) -> Result<Tally, Error> {
        let (picture, table) = (self.picture, &self.picture.tables().direct_fire);
        let (hexes, range) = (distance(line.from, line.target.hex), weapon.range);
        let bounds = (1..).map(|band| (band * u16::from(range)).div_ceil(for_range.len() as u16));
        let Some((&for_range, _)) = for_range.iter().zip(bounds).find(|&(_, bound)| hexes <= bound) else {
            return Err(illegal!("That is {hexes} hexes away, and the range of {} is {range}.", self.name()));
        };
        let in_motion =
            if line.action.path.is_empty() { table.motion_fire_in_place } else { table.motion_fire_with_a_move };
        let orchards = picture.map().hindrances(line.from, line.target.hex).unwrap_or(0);
        let mut tally = Tally::of_weapon(weapon.value, name);
        tally.add(for_range, "range");
        tally.add_if(line.action.kind == ActionKind::ShootAndScoot, in_motion, SHOOT_AND_SCOOT);
        tally.add_if(line.action.kind == ActionKind::HaltAndFire, in_motion, HALT_AND_FIRE);
        tally.add_each(self.suppression().div_ceil(table.suppressed_by.into()), table.suppressed, "suppressed");
        tally.add_each(orchards.into(), table.hindrance, "orchard");
        let [smoke, shells] = picture.bursts_between(line.from, line.target.hex);
        tally.add_each(smoke, table.hindrance, "smoke");
        tally.add_each(shells, table.hindrance, "mortar fire");
        if !picture.field().works.is_empty() {
            let ends = [line.from, line.target.hex];
            let is_one = |hex| picture.work_in(hex) == Some(WorkKind::Roadblock) && !ends.contains(&hex);
            tally.add_each(
                picture.map().passes_through(ends[0], ends[1], is_one),
                table.hindrance,
                "roadblock between",
            );
        }
        Ok(tally)
    }

    /// The number of markers that suppress the unit. Only anti-tank markers suppress a tank or a bunker.
    pub fn suppression(&self) -> usize {
        let is_armoured = matches!(self.kind(), Kind::Tank | Kind::Bunker);
        let own =
            self.picture.field().markers.iter().filter(|marker| marker.targets.contains(&Who::Unit(self.unit.id)));
        own.filter(|marker| !is_armoured || marker.colour == Colour::Yellow).count()
            + if is_armoured { 0 } else { self.picture.mortars_on(self.hex) }
    }
}
