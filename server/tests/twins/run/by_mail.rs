//! The steps of a match by mail: standing orders, plans and time-outs. The viewer's enemy has other ones in each twin.

use defilade_protocol::socket::Ask;
use defilade_protocol::{AheadQuery, Matter, PlanChange, Proposal, Side, StandingChange, StandingOrder, Unless};
use defilade_rules::Audience;
use defilade_server::time::HOUR;

use super::{Run, StoodIn};
use crate::game::{Oracle, Player};

/// In milliseconds.
const LATE: u64 = 3;

fn cancel_all() -> Ask {
    Ask::Standing(StandingChange { cancel: Some("all".into()), ..StandingChange::default() })
}

impl<O: Oracle> Run<'_, O> {
    fn cancel_standing_orders(&mut self, side: Side) {
        self.first.ask(side.into(), &cancel_all());
        self.second.ask(side.into(), &cancel_all());
    }

    fn standing_orders(&mut self, side: Side) -> [Option<Vec<StandingOrder>>; 2] {
        [&mut self.first, &mut self.second].map(|twin| twin.view(side.into()).standing.map(|it| it.orders))
    }

    /// Gives a side some standing orders, which for the viewer's enemy differ between the twins, and may let them answer.
    /// Twins share reply times, so where only one's orders answer, the other's player does the same at that moment.
    pub(super) fn by_standing_orders(&mut self, side: Side) -> Option<StoodIn> {
        let orders = self.first.oracle.standing_orders(side, self.rng.choice(&self.units).unwrap());
        let (orders, is_for_both) = (self.rng.choice(orders).unwrap(), self.rng.bool());
        // Apart, since a change may be refused. An old order would be left overdue, which no server lets be.
        self.cancel_standing_orders(side);
        for order in orders.split("; ") {
            let mut change = StandingChange { give: Some(order.into()), ..StandingChange::default() };
            if self.viewer == side.into() {
                self.assert_alike(self.viewer, &Ask::Standing(change));
            } else {
                self.first.ask(side.into(), &Ask::Standing(change.clone()));
                change.give = change.give.filter(|_| is_for_both);
                self.second.ask(side.into(), &Ask::Standing(change));
            }
        }
        // An order for a unit that only one twin has is refused in the other, and decides whether the answer is held.
        let [one, other] = self.standing_orders(side);
        if is_for_both && one != other {
            self.second.ask(side.into(), &cancel_all());
        }
        // Its lapse must not tell who answered.
        if self.first.view(Audience::Public).offers.is_empty() && self.rng.u8(..4) == 0 {
            for twin in [&mut self.first, &mut self.second] {
                twin.ask(side.enemy().into(), &Ask::Propose(Proposal::new(Matter::Draw, true)));
            }
        }
        self.compare();
        self.forget();

        let holds = self.holds(side);
        assert!(holds.iter().flatten().all(|&hold| Some(hold) == holds[0].or(holds[1])), "a hold depends on a secret");
        if one == other && self.viewer == side.enemy().into() && holds.contains(&Some(0)) {
            assert_eq!(holds, [Some(0); 2], "a secret stopped an answer that comes at once: {orders}");
        }
        let hold = holds[0].filter(|_| self.rng.u8(..3) > 0);
        let time = hold.unwrap_or_else(|| self.rng.u64(HOUR..8 * HOUR));
        [&mut self.first, &mut self.second].into_iter().for_each(|twin| twin.let_pass(time));
        hold?;
        let (stood_in, given) = self.answer_for(side, holds[1].is_some());
        self.tally.by_fire_orders += usize::from(orders.starts_with("cover") && given > 1);
        Some(stood_in)
    }

    fn holds(&mut self, side: Side) -> [Option<u64>; 2] {
        [&mut self.first, &mut self.second].map(|twin| twin.view(side.into()).standing?.answers_in)
    }

    /// Has the server answer in the first twin, and in the second either it or the player. Also gives how many orders.
    fn answer_for(&mut self, side: Side, is_for_both: bool) -> (StoodIn, usize) {
        // A timer always wakes a little late.
        self.first.let_pass(LATE);
        let orders = self.first.run_due_action().unwrap();
        if is_for_both {
            self.second.run_due_action().unwrap();
        }
        for order in orders.iter().filter(|_| !is_for_both) {
            // In this twin he may owe an order first.
            if !self.second.give(side, order) && order == "done" {
                self.second.draw_up(side, &mut O::Player::new(side, self.rng.fork()));
                assert!(self.second.give(side, "done"));
            }
        }
        self.second.let_pass(LATE);
        (if is_for_both { StoodIn::ForBoth } else { StoodIn::ForOne }, orders.len())
    }

    /// Now and then gives a plan to the side that waits for a reaction. The enemy's has other orders in the second
    /// twin, or there is none.
    pub(super) fn make_plan(&mut self, side: Side) {
        if self.first.view(side.into()).room_to_plan.is_none() || self.rng.bool() {
            return;
        }
        let unless = if self.rng.bool() { Unless::HeReacts } else { Unless::SomethingNew };
        let mut plan = self.first.random_plan(side, unless, &mut self.rng);
        if self.viewer == side.into() {
            if let Ask::Plan(change) = &mut plan {
                change.unfinished = Some(self.rng.usize(..6));
            }
            [plan, Ask::Ahead(AheadQuery::new(0)), Ask::Away {}]
                .iter()
                .for_each(|ask| self.assert_alike(self.viewer, ask));
        } else {
            self.first.ask(side.into(), &plan);
            let other = self.second.random_plan(side, unless, &mut self.rng);
            let other = if self.rng.bool() { other } else { Ask::Plan(PlanChange::new(Vec::new(), unless)) };
            self.second.ask(side.into(), &other);
        }
        self.compare();
        self.forget();
    }

    /// Lets a side's plan answer its call or stop, if that is a call for it.
    pub(super) fn by_plan(&mut self, side: Side) -> Option<StoodIn> {
        let plans = [&mut self.first, &mut self.second].map(|twin| twin.view(side.into()).plan.map(|plan| plan.unless));
        plans[0].or(plans[1])?;
        self.cancel_standing_orders(side);
        let stopped = [&mut self.first, &mut self.second].map(|twin| twin.draft_stopped_plan());
        self.compare();
        self.forget();
        self.tally.plans_stopped += usize::from(stopped.contains(&true));
        let holds = self.holds(side);
        if plans == [Some(Unless::HeReacts); 2] {
            assert!(
                holds[0] == holds[1] && holds[0].is_none_or(|hold| hold == 0),
                "a secret held a plan up: {holds:?}"
            );
        }
        assert!(holds.iter().flatten().all(|&hold| Some(hold) == holds[0].or(holds[1])), "a hold depends on a secret");
        if holds[0].is_none() && holds[1].is_some() {
            self.second.ask(side.into(), &Ask::Plan(PlanChange::new(Vec::new(), Unless::HeReacts)));
        }
        let hold = holds[0]?;
        [&mut self.first, &mut self.second].into_iter().for_each(|twin| twin.let_pass(hold));
        self.tally.plans_run += 1;
        Some(self.answer_for(side, holds[1].is_some()).0)
    }

    /// After a vacation and a pause. The viewer's enemy has a draft, and a new password, in one twin only.
    pub(super) fn run_out_of_time(&mut self, side: Side) -> Option<StoodIn> {
        self.cancel_standing_orders(side);
        self.first.void_mail_links(side);
        if self.viewer == side.into() {
            self.second.void_mail_links(side);
        } else {
            self.first.draw_up(side, &mut O::Player::new(side, self.rng.fork()));
        }
        let (away, pause) = (Matter::Vacation, Matter::Pause);
        for (by, matter, agree) in [
            (side, away, true),
            (side, pause, true),
            (side.enemy(), pause, true),
            (side, pause, false),
            (side, away, false),
        ] {
            for twin in [&mut self.first, &mut self.second] {
                twin.ask(by.into(), &Ask::Propose(Proposal::new(matter, agree)));
                twin.let_pass(HOUR);
            }
            self.compare();
        }
        self.let_the_clock_run_out(side);
        Some(StoodIn::ForBoth)
    }

    pub(super) fn let_the_clock_run_out(&mut self, side: Side) {
        for twin in [&mut self.first, &mut self.second] {
            let left = twin.view(Audience::Public).clocks.unwrap().left[side];
            twin.let_pass(left + LATE);
            twin.run_due_action().unwrap();
        }
        self.tally.timeouts += 1;
    }
}
