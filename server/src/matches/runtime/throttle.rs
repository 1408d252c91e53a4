//! How fast a seat may change its match. Each side has its own allowance, or one could feel the other drafting.

use std::num::NonZeroU32;

use defilade_protocol::{Error, ErrorCode, PerSide, Side};
use governor::{DefaultDirectRateLimiter, Quota};

use crate::limits::Quotas;

pub(super) struct Throttle {
    allowances: PerSide<DefaultDirectRateLimiter>,
    a_second: NonZeroU32,
}

impl Throttle {
    pub fn new(quotas: Quotas) -> Self {
        let quota = Quota::per_second(quotas.orders_a_second).allow_burst(quotas.orders_at_once);
        Self {
            allowances: PerSide::from_fn(|_| DefaultDirectRateLimiter::direct(quota)),
            a_second: quotas.orders_a_second,
        }
    }

    pub fn check(&self, side: Side) -> Result<(), Error> {
        if self.allowances[side].check().is_err() {
            let message = format!("A seat gives at most {} orders a second. Try again in a second.", self.a_second);
            return Err(Error::new(ErrorCode::TooOften, message));
        }
        Ok(())
    }
}
