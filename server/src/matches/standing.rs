//! Standing orders. The game says what they do, and this says when, so that speed tells the opponent nothing.

use std::sync::OnceLock;

use defilade_protocol::{self as wire, Error, ErrorCode, MatchFact, Side, StandingChange, StandingOrder, limits};
use defilade_rules::StandIn;
use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::holds::longest_hold;
use super::waits::Wait;
use super::{Match, Row};
use crate::auth::keys::Digest;
use crate::time::{DAY, MINUTE};

/// On a live clock, a side's usual time is guessed to be its bank over this.
const REPLIES_IN_A_BANK: u64 = 30;
const LONGEST_WITH_NO_CLOCK: u64 = 7 * DAY;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Standing {
    pub orders: Vec<StandingOrder>,
    pub hasty: bool,
    /// What they make of the present prompt. It is worked out once, and not at all for rows that are only loaded.
    #[serde(skip)]
    answer: OnceLock<Option<StandIn>>,
}

impl Standing {
    fn new(orders: Vec<StandingOrder>, hasty: bool) -> Self {
        Self { orders, hasty, answer: OnceLock::new() }
    }

    fn in_words(&self) -> String {
        match Vec::from_iter(self.orders.iter().map(|order| order.text.as_str())).join(" ") {
            none if none.is_empty() => "You have no standing orders.".into(),
            all if self.hasty => format!("Your standing orders, which answer at once: {all}"),
            all => format!("Your standing orders: {all}"),
        }
    }
}

fn set(row: &mut Row, side: Side, standing: Standing) {
    row.note(&[Some(side)], standing.in_words(), MatchFact::StandingChanged);
    row.standing = Some((side, standing));
}

impl Match {
    pub(super) fn give_default_standing_orders(&self, side: Side, row: &mut Row) {
        set(row, side, Standing::new(self.referee.picture(Some(side)).default_standing_orders(), false));
    }

    pub(super) fn change_standing(&mut self, side: Side, change: &StandingChange) -> Result<Option<Row>, Error> {
        let digest = Digest::of(&(&change.give, &change.cancel, change.hasty));
        if digest.repeats(self.keys[side].get(&change.key))? {
            return Ok(None);
        }
        self.check_not_over().and(self.check_may_revise(side))?;
        let mut orders = self.standing[side].orders.clone();
        match change.cancel.as_deref().map(str::trim) {
            Some(all) if all.eq_ignore_ascii_case("all") => orders.clear(),
            Some(which) => {
                let is_it = |(number, order): (usize, &StandingOrder)| {
                    order.order.eq_ignore_ascii_case(which) || which.parse() == Ok(number)
                };
                let at = (1..).zip(&orders).position(is_it);
                orders
                    .remove(at.ok_or_else(|| Error::new(ErrorCode::IllegalOrder, "You have no such standing order."))?);
            }
            None => {}
        }
        if let Some(notation) = &change.give {
            orders = self.referee.picture(Some(side)).give_standing_order(&orders, notation)?;
        }
        if orders.len() > limits::STANDING_ORDERS {
            return Err(Error::new(
                ErrorCode::TooLarge,
                format!("A side has at most {} standing orders.", limits::STANDING_ORDERS),
            ));
        }
        let mut row = self.row();
        (row.key, row.digest) = (Some(change.key), Some(digest));
        set(&mut row, side, Standing::new(orders, change.hasty.unwrap_or(self.standing[side].hasty)));
        self.apply(&row);
        Ok(Some(row))
    }

    /// Brings standing orders up to date, once a row has been applied. An order whose scope has ended is gone for good.
    pub(super) fn review_standing(&mut self, play_moved_on: bool) {
        for side in Side::BOTH {
            let (picture, standing) = (self.referee.picture(Some(side)), &mut self.standing[side]);
            standing.orders.retain(|order| !play_moved_on || picture.still_stands(order));
            standing.answer.take();
        }
    }

    fn stand_in(&self, side: Side) -> Option<&StandIn> {
        let Standing { orders, answer, .. } =
            Some(&self.standing[side]).filter(|standing| !standing.orders.is_empty())?;
        answer.get_or_init(|| self.referee.picture(Some(side)).stand_in(orders)).as_ref()
    }

    /// When a standing order will answer for a side, in play time.
    pub(super) fn standing_answer_due(&self, side: Side) -> Option<u64> {
        let wait = self.waits[side].open?;
        let hold = || *self.waits[side].hold.get_or_init(|| self.draw_hold(side, wait));
        // By mail it takes long enough to be felt, so it is worked out whether or not an order is going to answer.
        if self.pace.is_by_mail() && !self.pace.brisk {
            hold();
        }
        let is_held = self.stand_in(side)?.might_have_woken && !self.standing[side].hasty && !self.pace.brisk;
        Some(wait.since + if is_held { hold() } else { 0 })
    }

    fn draw_hold(&self, side: Side, wait: Wait) -> u64 {
        let habits = &self.waits[side].habits;
        let forecast = match self.pace.clock {
            Some(clock) if !clock.is_by_mail() => habits.live(clock.bank / REPLIES_IN_A_BANK),
            None if !habits.comes_and_goes() => habits.live(MINUTE),
            _ => habits.by_mail(wait.called),
        };
        let longest = wait.left.zip(self.pace.clock).map(|(left, clock)| longest_hold(left, clock.increment));
        forecast.draw(longest.unwrap_or(LONGEST_WITH_NO_CLOCK), &mut Rng::with_seed(self.luck_of_the_call(side)))
    }

    pub(super) fn let_standing_orders_answer(&mut self, side: Side, row: &mut Row) {
        let Some(StandIn { orders, by, spends_them, .. }) = self.stand_in(side).cloned() else { return };
        let Standing { orders: in_force, hasty, .. } = self.standing[side].clone();
        let (used, rest): (Vec<_>, _) = in_force.into_iter().partition(|order| by.contains(&order.order));
        row.ruling = self.rule_on(side, &orders).ok();
        let used = Vec::from_iter(used.into_iter().map(|order| order.text)).join(" ");
        let lead = if row.ruling.is_some() { "By your standing order" } else { "This standing order has lapsed" };
        row.note(&[Some(side)], format!("{lead}: {used}"), MatchFact::StoodIn);
        if spends_them || row.ruling.is_none() {
            row.standing = Some((side, Standing::new(rest, hasty)));
        }
    }

    pub(super) fn standing_now(&self, side: Side) -> Option<wire::Standing> {
        let Standing { orders, hasty, .. } = &self.standing[side];
        let answers_in = self.standing_answer_due(side).map(|due| due.saturating_sub(self.now.play));
        (*hasty || !orders.is_empty()).then(|| wire::Standing { orders: orders.clone(), hasty: *hasty, answers_in })
    }
}
