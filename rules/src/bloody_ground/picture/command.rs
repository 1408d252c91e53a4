//! Which orders need a die, and sending a leader to another unit.

use defilade_protocol::Error;
use defilade_protocol::bloody_ground::{Call, Deed, Order, Plan, Tray};

use super::Picture;
use super::orders::Checked;
use crate::bloody_ground::field::Field;
use crate::refereeing::illegal;

impl Picture {
    /// Orders go out before anyone moves, so a draft of them changes no one's reach.
    fn as_orders_go_out(&self) -> &Field {
        if self.call() == Some(Call::Orders) { &self.known } else { self.planned() }
    }

    pub(super) fn is_in_reach(&self, unit: &Tray) -> bool {
        let field = self.as_orders_go_out();
        field.trays.get(&unit.id).is_none_or(|unit| self.scenario.is_in_reach(unit, field))
    }

    /// What a plan needs on a die at the hand-over. A line is in reach if any of it is.
    pub(super) fn obeys_on(&self, plan: &Plan) -> Option<u8> {
        let is_bold = matches!(plan.deed, Deed::Manoeuvre | Deed::March | Deed::Wedge | Deed::Line | Deed::Charge);
        let is_unsure = is_bold && !plan.paths().any(|(unit, _)| self.is_in_reach(&self.known.trays[&unit]));
        is_unsure.then_some(self.scenario.tables.command.obeys_on)
    }

    pub(super) fn join(&self, unit: &Tray, friend: &str) -> Result<Checked, Error> {
        let leader = unit.leader.ok_or_else(|| illegal!("{} have no leader with them.", self.name(unit.id)))?;
        let (friend, reach) = (self.unit_named(friend)?, self.scenario.reach_of(leader));
        self.check_is_on_the_table(&friend)?;
        let [from, to] = [unit, &friend].map(|tray| self.as_orders_go_out().trays.get(&tray.id).unwrap_or(tray));
        if from.leader != Some(leader) {
            return Err(illegal!("The {} has only just been sent to {}.", leader.name(), self.name(unit.id)));
        }
        let (name, gap) = (self.name(friend.id), self.scenario.footprint(from).gap(&self.scenario.footprint(to)));
        if let Some(other) = friend.leader {
            return Err(illegal!("{name} have a {} with them already.", other.name()));
        }
        if gap > reach {
            return Err(illegal!("{name} are {gap}\" away, and a {} reaches {reach}\".", leader.name()));
        }
        let order = Order::Join { unit: unit.id.to_string(), friend: friend.id.to_string() };
        let mut checked = Checked::new(unit, Deed::Join, Vec::new(), order);
        checked.plan.joins = Some(friend.id);
        Ok(checked)
    }
}
