//! The orders given for a side that has run out of time, where a time-out only passes.

use defilade_protocol::Orders;
use defilade_protocol::hundred_yards::{Call, Order, Plan};

use super::segment::Segment;
use crate::hundred_yards::Picture;
use crate::hundred_yards::picture::action_of;

impl Picture {
    /// Undoes the draft, except in set-up, and then does only what must be done.
    pub(crate) fn timeout_segment(&self, luck: u64) -> Orders {
        let mut segment = Segment::new(self);
        while self.call() != Some(Call::SetUp) && segment.try_order(Order::Undo {}) {}
        segment.do_duties(luck);
        segment.with_hand_over()
    }

    pub(super) fn next_duty(&self, luck: u64) -> Option<Order> {
        if self.call() == Some(Call::Purchase) {
            return self.check_hand_over().is_err().then_some(Order::Undo {});
        }
        let unit = self.unplaced().next().or_else(|| Some(self.compelled().first()?.0))?;
        let mut plans = self.plans_for(unit);
        plans.retain(|plan| !matches!(plan, Plan::Flare { .. } | Plan::Face { .. }));
        let effort = |plan: &_| {
            action_of(plan).map_or((0, 0, false), |action| (action.shots.len(), action.path.len(), action.reverse))
        };
        let least = plans.iter().map(effort).min()?;
        plans.retain(|plan| effort(plan) == least);
        // The enemy sees the clock run out, and must not know from that where hidden units were put.
        Some(self.order_for(&plans[(luck % plans.len() as u64) as usize]))
    }
}
