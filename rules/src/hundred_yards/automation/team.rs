//! A draft that teammates share. Each commands whole platoons.

use defilade_protocol::hundred_yards::{Fact, Order, Platoon};
use defilade_protocol::{Command, Error, Orders};

use crate::hundred_yards::Picture;
use crate::hundred_yards::orders::Intent;
use crate::refereeing::read_orders;
use crate::team::{OrderKind, SharedDraft};

impl Picture {
    /// A mortar is called by its observer, and so is no platoon's.
    fn platoon_ordered_by(&self, order: &Order) -> Option<String> {
        let unit = match order {
            Order::Activate { platoon } | Order::Coordinate { platoon, .. } => return Some(platoon.clone()),
            Order::Mortar { by: Some(observer), .. } => observer,
            _ => order.subject()?,
        };
        let has_it = |it: &&Platoon| it.units.iter().chain(&it.sections).any(|counter| counter.id.as_str() == unit);
        self.platoons().iter().find(has_it).map(|platoon| platoon.name.clone())
    }
}

impl SharedDraft for Picture {
    fn commands(&self) -> Vec<Command> {
        let command = |platoon: &Platoon| {
            let units = platoon.units.iter().chain(&platoon.sections).map(|counter| counter.id.to_string());
            Command { name: platoon.name.clone(), label: platoon.name.clone(), units: units.collect() }
        };
        self.platoons().iter().filter(|it| it.units.iter().any(|unit| self.has(unit.id))).map(command).collect()
    }

    fn read(&self, orders: &Orders) -> Result<Vec<OrderKind>, Error> {
        let kind = |order: Order| match order {
            Order::Undo {} => OrderKind::Undo,
            Order::Commit {} => OrderKind::Commit,
            Order::Done {} | Order::Pass {} => OrderKind::HandOver(order.to_string()),
            Order::Resign {} => OrderKind::Resign,
            _ => OrderKind::Draft(order.to_string(), self.platoon_ordered_by(&order)),
        };
        Ok(read_orders(orders)?.into_iter().map(kind).collect())
    }

    fn length(&self) -> usize {
        self.draft().len()
    }

    fn order(&self, nth: usize) -> (String, Vec<String>) {
        let order = self.order_for(&self.draft()[nth]);
        (order.to_string(), Vec::from_iter(self.platoon_ordered_by(&order)))
    }

    fn give(&mut self, notation: &str) -> Result<(), Error> {
        for intent in self.check_all(&read_orders(&notation.into())?)? {
            self.apply(&if let Intent::Draft(plan) = intent { Fact::Drafted { plan } } else { Fact::Undone });
        }
        Ok(())
    }
}
