//! A draft that teammates share. Each commands some units.

use defilade_protocol::bloody_ground::{Deed, Fact, Order, Tray};
use defilade_protocol::{Command, Error, Orders};

use super::{Intent, Picture};
use crate::refereeing::read_orders;
use crate::team::{OrderKind, SharedDraft};

impl SharedDraft for Picture {
    fn commands(&self) -> Vec<Command> {
        let command = |tray: &Tray| {
            let id = tray.id.to_string();
            Command { label: format!("{} ({id})", self.name(tray.id)), units: vec![id.clone()], name: id }
        };
        self.whole_army().map(command).collect()
    }

    fn read(&self, orders: &Orders) -> Result<Vec<OrderKind>, Error> {
        let kind = |order: Order| match order {
            Order::Undo {} => OrderKind::Undo,
            Order::Done {} => OrderKind::HandOver(order.to_string()),
            Order::Resign {} => OrderKind::Resign,
            Order::Line { .. } | Order::Join { .. } => OrderKind::Draft(order.to_string(), None),
            _ => OrderKind::Draft(order.to_string(), order.subject().map(String::from)),
        };
        Ok(read_orders(orders)?.into_iter().map(kind).collect())
    }

    fn length(&self) -> usize {
        self.draft.len()
    }

    fn order(&self, nth: usize) -> (String, Vec<String>) {
        let plan = &self.draft[nth];
        let moved = plan.paths().filter(|_| !matches!(plan.deed, Deed::Buy | Deed::Sell));
        (plan.notation.clone(), moved.map(|(unit, _)| unit.to_string()).collect())
    }

    fn give(&mut self, notation: &str) -> Result<(), Error> {
        for intent in self.check_all(&read_orders(&notation.into())?)? {
            self.apply(&if let Intent::Draft(it) = intent { Fact::Drafted { plan: it.plan } } else { Fact::Undone });
        }
        Ok(())
    }
}
