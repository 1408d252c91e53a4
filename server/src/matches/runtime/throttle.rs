//! How fast a seat may change its match. Each has its own allowance, or one could feel the other drafting.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use defilade_protocol::{Error, ErrorCode};
use governor::{DefaultDirectRateLimiter, Quota};

use crate::limits::Quotas;
use crate::seat_id::SeatId;

pub(super) struct Throttle {
    allowances: BTreeMap<SeatId, Box<DefaultDirectRateLimiter>>,
    quota: Quota,
    a_second: NonZeroU32,
}

impl Throttle {
    pub fn new(quotas: Quotas) -> Self {
        let quota = Quota::per_second(quotas.orders_a_second).allow_burst(quotas.orders_at_once);
        Self { allowances: BTreeMap::new(), quota, a_second: quotas.orders_a_second }
    }

    pub fn check(&mut self, seat: SeatId) -> Result<(), Error> {
        let allowance =
            self.allowances.entry(seat).or_insert_with(|| DefaultDirectRateLimiter::direct(self.quota).into());
        if allowance.check().is_err() {
            let message = format!("A seat gives at most {} orders a second. Try again in a second.", self.a_second);
            return Err(Error::new(ErrorCode::TooOften, message));
        }
        Ok(())
    }
}
