//! Overrun: a vehicle drives through an enemy's hex, firing.

use defilade_protocol::Error;
use defilade_protocol::hundred_yards::{Action, ActionKind, Class, Colour, Contact, Hex, Kind, Shot};

use super::actor::Actor;
use super::fire::Aim;
use super::maneuver::Journey;
use crate::hundred_yards::tally::Tally;
use crate::refereeing::illegal;

impl Actor<'_> {
    pub fn may_overrun(&self) -> Result<(), Error> {
        self.check_is_vehicle()?;
        self.may_fire()?;
        self.may_go()?;
        if self.has_riders() { self.refuse("cannot overrun with riders") } else { Ok(()) }
    }

    /// An Overrun. If the target's hex is not among the waypoints, it comes before the last.
    pub fn overrun(&self, aim: Aim, waypoints: &[Hex]) -> Result<Action, Error> {
        self.may_overrun()?;
        let shot = self.overrun_shot(aim)?;
        let mut waypoints = waypoints.to_vec();
        if !waypoints.contains(&shot.hex) {
            waypoints.insert(waypoints.len().saturating_sub(1), shot.hex);
        }
        self.by_any_way(|way| self.drive_through(self.join_up(&waypoints, way, Some(shot.hex))?, shot.clone()))
    }

    pub fn drive_through(&self, path: Vec<Hex>, shot: Shot) -> Result<Action, Error> {
        if path.last() == Some(&shot.hex) || path.iter().filter(|&&hex| hex == shot.hex).count() != 1 {
            return Err(illegal!("An Overrun goes through {} once, and ends beyond it.", shot.hex));
        }
        let action = self.travel(Journey { into: Some(shot.hex), ..Journey::new(ActionKind::Overrun, path) })?;
        Ok(Action { shots: vec![shot], ..action })
    }

    pub fn overrun_shot(&self, aim: Aim) -> Result<Shot, Error> {
        let (picture, tables) = (self.picture, self.picture.tables());
        let target = picture.contacts().find(|contact| contact.id == aim.target);
        let target = target.ok_or_else(|| illegal!("{} is out of sight.", picture.contact_name(aim.target)))?;
        self.check_has_just_acted(target.id)?;
        self.check_can_be_overrun(target)?;
        let (colour, tally) = match (self.counter.small_arms, target.class) {
            (Some(weapon), class) if class == Class::Foot || (class == Class::Gun && aim.small_arms) => {
                let mut tally = Tally::of_weapon(weapon.value, "SAV");
                picture.map().add_cover(&mut tally, tables, target.hex, picture.work_in(target.hex), Some(target.hex));
                tally.cap(tables.small_arms.cap);
                (Colour::Green, tally)
            }
            (_, Class::Gun | Class::Vehicle) if !aim.small_arms && self.counter.steps() > 0 => {
                (Colour::Yellow, Tally::of_weapon(tables.anti_tank.overrun, "Overrun"))
            }
            _ => return self.refuse("has nothing to overrun that with"),
        };
        let (from, hex, net) = (target.hex, target.hex, tally.net());
        Ok(Shot { colour, target: target.id, from, hex, net, enfilade: false, enfilade_adds: None, modifiers: tally.0 })
    }

    fn check_can_be_overrun(&self, target: &Contact) -> Result<(), Error> {
        let (picture, hex) = (self.picture, target.hex);
        let ground = picture.map().ground(hex);
        if !ground.is_open() {
            return Err(illegal!("There is no Overrun into the {} in {hex}.", ground.kind.terrain.name()));
        }
        if picture.contacts_in(hex).any(|enemy| matches!(picture.kind_of(enemy), Some(Kind::Tank | Kind::Bunker))) {
            return Err(illegal!("There is no Overrun into a tank or a bunker."));
        }
        if picture.planned().standing_in(hex).next().is_some() {
            return Err(illegal!("There is no Overrun through an assault."));
        }
        // Outside an assault, only an Overrun fires from the hex that it fires at.
        let placed = picture
            .field()
            .markers
            .iter()
            .filter(|marker| marker.side == self.unit.side)
            .map(|marker| (marker.from, marker.hex));
        let drafted =
            picture.drafted_actions().flat_map(|action| &action.shots).map(|shot| (Some(shot.from), shot.hex));
        if placed.chain(drafted).any(|shot| shot == (Some(hex), hex)) {
            return Err(illegal!("{hex} has been overrun once this turn."));
        }
        Ok(())
    }
}
