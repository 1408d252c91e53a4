//! Getting on and off a vehicle, and hooking a gun up to one.

use defilade_protocol::Error;
use defilade_protocol::hundred_yards::{Action, ActionKind, Motion, Unit};

use super::actor::Actor;
use crate::refereeing::illegal;

impl Actor<'_> {
    fn check_at_rest(&self, vehicle: &Unit) -> Result<(), Error> {
        self.check_is_real()?;
        self.check_has_own_action()?;
        self.check_not_pinned()?;
        if vehicle.motion == Motion::Moving {
            return Err(illegal!("{} is in motion. Stop it first.", self.picture.unit_name(vehicle.id)));
        }
        if self.picture.has_enemy_within(1, self.hex) {
            return Err(illegal!("No one loads or unloads next to a known enemy."));
        }
        Ok(())
    }

    pub fn load(&self, vehicle: &Unit) -> Result<Action, Error> {
        let (picture, carrier) = (self.picture, self.picture.scenario.counter(vehicle.id));
        self.check_not_aboard()?;
        self.check_good_order()?;
        let others = picture.planned().aboard(vehicle.id).map(|unit| picture.scenario.counter(unit.id).kind);
        let refusal = match carrier.dummy {
            true => Some("it is a dummy".into()),
            false => picture.tables().transport.refusal(carrier.kind, self.kind(), others),
        };
        if let Some(why) = refusal {
            return self.refuse(format_args!("cannot get on {}: {why}", carrier.name));
        }
        if vehicle.hex != self.unit.hex {
            return self.refuse(format_args!("has to be in the same hex as {}", carrier.name));
        }
        self.check_at_rest(vehicle)?;
        Ok(Action { vehicle: Some(vehicle.id), ..self.in_place(ActionKind::Load, true) })
    }

    pub fn unload(&self) -> Result<Action, Error> {
        let Some(vehicle) = self.unit.aboard.and_then(|id| self.picture.planned().get(id)) else {
            return self.refuse("is not on a vehicle");
        };
        self.check_at_rest(vehicle)?;
        self.picture.check_room(self.unit.id, self.kind(), self.hex)?;
        Ok(Action { vehicle: Some(vehicle.id), ..self.in_place(ActionKind::Unload, true) })
    }
}
