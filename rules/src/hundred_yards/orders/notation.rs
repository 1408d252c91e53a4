//! From a plan back to the order, in full, that gives exactly that plan.

use defilade_protocol::hundred_yards::{Action, ActionKind, Class, Colour, Order, Plan, Target};

use super::Intent;
use crate::hundred_yards::Picture;

impl Picture {
    /// The order that a record shows for an intent.
    pub fn order_of(&self, intent: &Intent) -> Order {
        match intent {
            Intent::Draft(plan) => self.order_for(plan),
            Intent::Undo => Order::Undo {},
            Intent::Commit => Order::Commit {},
            Intent::HandOver => Order::Done {},
            Intent::Resign => Order::Resign {},
        }
    }

    pub(crate) fn order_for(&self, plan: &Plan) -> Order {
        match *plan {
            Plan::Place { unit, hex } => Order::Place { unit: unit.to_string(), hex },
            Plan::Buy { item } => Order::Buy { item: item.to_string() },
            Plan::Sell { item } => Order::Sell { item: item.to_string() },
            Plan::Face { unit, hex, .. } => Order::Face { unit: unit.to_string(), hex },
            Plan::Land { unit, hex } => Order::Land { unit: unit.to_string(), hex },
            Plan::Leave { unit, .. } => Order::Leave { unit: unit.to_string(), path: Vec::new() },
            Plan::Lay { work, hex } => Order::Place { unit: work.to_string(), hex },
            Plan::Flare { observer, hex, .. } => Order::Flare { unit: observer.to_string(), hex },
            Plan::Activate { ref platoon } => Order::Activate { platoon: platoon.clone() },
            Plan::Coordinate { ref platoon, ref with, .. } => {
                Order::Coordinate { platoon: platoon.clone(), with: with.clone() }
            }
            Plan::Act { ref action } => self.order_for_action(action),
            Plan::Mission { mortar, hex, smoke, observer, .. } => {
                Order::Mortar { mortar: mortar.to_string(), hex, smoke, by: Some(observer.to_string()) }
            }
            Plan::Extend { mortar, hex } => Order::Extend { mortar: mortar.to_string(), hex },
            Plan::Recombine { sections: [unit, with] } => {
                Order::Recombine { unit: unit.to_string(), with: with.to_string() }
            }
            Plan::Unknown => Order::Undo {},
        }
    }

    fn order_for_action(&self, action: &Action) -> Order {
        use ActionKind::*;
        let (unit, path, reverse) = (action.unit.to_string(), action.path.clone(), action.reverse);
        let hex = path.first().copied();
        if let Some(shot) = action.shots.first() {
            let target = Target::Contact(shot.target);
            let has_a_choice = self.contact(shot.target).is_some_and(|contact| contact.class != Class::Foot);
            let small_arms = shot.colour == Colour::Green && has_a_choice;
            return match (action.kind, action.shots.get(1)) {
                (_, Some(second)) => Order::Split { unit, targets: [target, Target::Contact(second.target)] },
                (ShootAndScoot, _) => Order::ShootAndScoot { unit, target, hex, reverse, small_arms },
                (HaltAndFire, _) => Order::HaltAndFire { unit, target, hex, reverse, small_arms },
                (Overrun, _) => Order::Overrun { unit, target, path, small_arms },
                _ => Order::Fire { unit, target, hex, small_arms },
            };
        }
        let stop = action.halts && self.scenario.counter(action.unit).kind.is_vehicle();
        match (action.kind, hex) {
            (Overwatch, _) => Order::Overwatch { unit, hex, reverse },
            (Withdraw, _) => Order::Withdraw { unit, path },
            (Recover, _) => Order::Recover { unit },
            (Deploy, _) => Order::Deploy { unit, path },
            (Assault, _) => Order::Assault { unit, path, stop },
            (Feint, _) => Order::Feint { unit, path: if action.trials.is_empty() { path } else { Vec::new() } },
            (Retreat, _) => Order::Retreat { unit, path },
            (Advance, Some(hex)) => Order::Advance { unit, hex },
            (Load, _) => Order::Load { unit, vehicle: action.vehicle.map(|id| id.to_string()).unwrap_or_default() },
            _ if let Some(lob) = action.lob => Order::Mortar { mortar: unit, hex: lob.hex, smoke: lob.smoke, by: None },
            (Leave, _) => Order::Leave { unit, path },
            (Clear, _) => Order::Clear { unit },
            (Unload, _) => Order::Unload { unit },
            (_, Some(_)) => Order::Move { unit, path, reverse, stop },
            (_, None) if stop => Order::Stop { unit },
            (_, None) => Order::Start { unit },
        }
    }
}
