//! A draft that is built for a player, with every order checked as his own would be.

use std::borrow::Cow;

use defilade_protocol::hundred_yards::{Fact, Order};
use defilade_protocol::{Error, Orders};

use crate::hundred_yards::Picture;
use crate::hundred_yards::orders::Intent;
use crate::refereeing::illegal;

/// Orders that have each been checked against those before them.
pub struct Segment<'a> {
    pub ahead: Cow<'a, Picture>,
    pub orders: Vec<Order>,
}

impl<'a> Segment<'a> {
    pub fn new(picture: &'a Picture) -> Self {
        Self { ahead: Cow::Borrowed(picture), orders: Vec::new() }
    }

    /// Adds an order, or says why it is refused.
    pub fn add(&mut self, order: Order) -> Result<(), Error> {
        match self.ahead.check(&order)? {
            Intent::Draft(plan) => self.ahead.to_mut().apply(&Fact::Drafted { plan }),
            Intent::Undo => self.ahead.to_mut().apply(&Fact::Undone),
            _ => return Err(illegal!("`{order}` is not drafted.")),
        }
        self.orders.push(order);
        Ok(())
    }

    /// Adds an order if it is legal, and says whether it was.
    pub fn try_order(&mut self, order: Order) -> bool {
        self.add(order).is_ok()
    }

    pub fn try_notation(&mut self, notation: &str) -> bool {
        notation.parse().is_ok_and(|order| self.try_order(order))
    }

    /// Adds the least that has to be done before the hand-over.
    pub fn do_duties(&mut self, mut luck: u64) {
        while let Some(order) = self.ahead.next_duty(luck)
            && self.try_order(order)
        {
            luck = luck.rotate_left(7).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
    }

    pub fn with_hand_over(self) -> Orders {
        self.orders.into_iter().chain([Order::Done {}]).collect()
    }
}
