//! Standing orders. The game says what they do, and this says when, so that speed tells the opponent nothing.

use std::sync::OnceLock;

use defilade_bot::habits::longest_hold;
use defilade_protocol::{Error, ErrorCode, PerSide, Side, StandingChange, StandingOrder, limits};
use defilade_rules::{Referee, StandIn};
use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::matches::notes::Note;
use crate::matches::requests::{Filed, Request, RequestKind};
use crate::matches::seats::SeatEvent;
use crate::matches::timing::Wait;
use crate::matches::{Entry, Match, Row};
use crate::seat_id::SeatId;
use crate::time::{DAY, MINUTE};

/// On a live clock, a side's usual time is guessed to be its bank over this.
const REPLIES_IN_A_BANK: u64 = 30;
const LONGEST_WITH_NO_CLOCK: u64 = 7 * DAY;

/// One side's standing orders.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Standing {
    pub orders: Vec<StandingOrder>,
    pub hasty: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct StandingOrders {
    of: PerSide<Standing>,
    /// What they make of the present prompt. It is worked out once, and not at all for rows that are only loaded.
    #[serde(skip)]
    answers: PerSide<OnceLock<Option<StandIn>>>,
    have_been_set: bool,
}

impl StandingOrders {
    pub fn of(&self, side: Side) -> &Standing {
        &self.of[side]
    }

    pub fn have_been_set(&self) -> bool {
        self.have_been_set
    }

    pub fn set(&mut self, side: Side, standing: &Standing) {
        (self.of[side], self.have_been_set) = (standing.clone(), true);
    }

    /// Brings them up to date, once a row has been applied. An order whose scope has ended is gone for good.
    pub fn review(&mut self, referee: &dyn Referee, row: &Row) {
        self.answers = PerSide::default();
        for side in Side::BOTH.into_iter().filter(|_| row.ruling().is_some_and(|ruling| ruling.moves_play_on())) {
            self.of[side].orders.retain(|order| referee.picture(side.into()).still_stands(order));
        }
    }
}

fn texts(orders: &[StandingOrder]) -> Vec<String> {
    orders.iter().map(|order| order.text.clone()).collect()
}

fn set(row: &mut Row, side: Side, orders: Vec<StandingOrder>, hasty: bool) {
    row.tell(side.into(), Note::StandingChanged { orders: texts(&orders), hasty });
    row.entries.push(Entry::Standing(side, Standing { orders, hasty }));
}

impl Match {
    /// Gives the usual standing orders to a player who first sits down in this row, if the pace calls for them.
    pub(in crate::matches) fn give_default_standing_orders(&self, row: &mut Row) {
        let is_first = |event: &SeatEvent| event.device().is_some_and(|device| device.number == 1);
        let pace = self.public.pace();
        if let Some(side) = Side::BOTH.into_iter().find(|&side| row.events_of(SeatId::Captain(side)).any(is_first))
            && (pace.is_by_mail() || pace.brisk)
        {
            set(row, side, self.referee.picture(side.into()).default_standing_orders(), false);
        }
    }

    pub(in crate::matches) fn change_standing(
        &mut self,
        side: Side,
        change: &StandingChange,
        filed: Filed,
    ) -> Result<Option<Row>, Error> {
        let seat = SeatId::Captain(side);
        let request =
            Request::new(seat, RequestKind::Standing, change.key, &(&change.give, &change.cancel, change.hasty));
        let Some(request) = self.requests.admit(request, filed)? else { return Ok(None) };
        self.check_not_over().and(self.requests.check_may_revise(seat))?;
        let Standing { mut orders, hasty } = self.standing.of[side].clone();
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
            orders = self.referee.picture(side.into()).give_standing_order(&orders, notation)?;
        }
        if orders.len() > limits::STANDING_ORDERS {
            return Err(Error::new(
                ErrorCode::TooLarge,
                format!("A side has at most {} standing orders.", limits::STANDING_ORDERS),
            ));
        }
        let mut row = self.row().with(Entry::Request(request));
        set(&mut row, side, orders, change.hasty.unwrap_or(hasty));
        Ok(Some(self.append(row)))
    }

    fn stand_in(&self, side: Side) -> Option<&StandIn> {
        let orders = Some(&self.standing.of[side].orders).filter(|orders| !orders.is_empty())?;
        let picture = self.referee.picture(side.into());
        let answer = || match self.plans.of(side).zip(picture.planner()) {
            Some((plan, planner)) => picture.stand_in(&planner.under_plan(plan, orders)),
            None => picture.stand_in(orders),
        };
        self.standing.answers[side].get_or_init(answer).as_ref()
    }

    /// When a plan or a standing order will answer for a side, in play time.
    pub(in crate::matches) fn standing_answer_due(&self, side: Side) -> Option<u64> {
        let wait = self.public.timing().waits(side).open?;
        let hold = || *self.public.timing().waits(side).hold.get_or_init(|| self.draw_hold(side, wait));
        // By mail it takes long enough to be felt, so it is worked out whether or not an order is going to answer.
        if self.public.pace().is_by_mail() && !self.public.pace().brisk {
            hold();
        }
        let might_have_woken = match self.plan_step(side) {
            Some(step) => (!step.is_stopped).then(|| self.may_plan_wake(side))?,
            None => self.stand_in(side)?.might_have_woken,
        };
        let is_held = might_have_woken && !self.standing.of[side].hasty && !self.public.pace().brisk;
        Some(wait.since + if is_held { hold() } else { 0 })
    }

    fn draw_hold(&self, side: Side, wait: Wait) -> u64 {
        let habits = &self.public.timing().waits(side).habits;
        let forecast = match self.public.pace().clock {
            Some(clock) if !clock.is_by_mail() => habits.live(clock.bank / REPLIES_IN_A_BANK),
            None if !habits.comes_and_goes() => habits.live(MINUTE),
            _ => habits.by_mail(wait.called),
        };
        let longest = wait.left.zip(self.public.pace().clock).map(|(left, clock)| longest_hold(left, clock.increment));
        forecast.draw(longest.unwrap_or(LONGEST_WITH_NO_CLOCK), &mut Rng::with_seed(self.luck_of_the_call(side)))
    }

    pub(in crate::matches) fn let_standing_orders_answer(&mut self, side: Side, row: &mut Row) {
        let Some(StandIn { orders, by, reasons, spent, .. }) = self.stand_in(side).cloned() else { return };
        let Standing { orders: in_force, hasty } = self.standing.of[side].clone();
        let used = Vec::from_iter(in_force.iter().filter(|order| by.contains(&order.order)).cloned());
        let ruling = self.rule_on(side, &orders).ok();
        row.tell(side.into(), Note::StoodIn { orders: texts(&used), reasons, has_lapsed: ruling.is_none() });
        let gone = if ruling.is_some() { spent } else { by };
        if !gone.is_empty() {
            let rest = in_force.into_iter().filter(|order| !gone.contains(&order.order)).collect();
            row.entries.push(Entry::Standing(side, Standing { orders: rest, hasty }));
        }
        row.entries.extend(ruling.map(Entry::Ruling));
    }
}
