//! Plans: a side's later activations of a turn, drafted beforehand and checked again when each runs.

use std::borrow::Cow;

use defilade_protocol::hundred_yards::{Call, Cycle, Order};
use defilade_protocol::{
    Error, ErrorCode, Orders, PlannedOrder, PlannedSegment, Side, StandingOrder, TurnPlan, Unless,
};

use super::segment::Segment;
use crate::away::StoredSegment;
use crate::hundred_yards::Picture;
use crate::refereeing::{illegal, read_orders};
use crate::{PlanStep, Planner, StoredPlan, budget};

const WAY_OUT: &str = "Plan fewer orders.";

impl Planner for Picture {
    fn room(&self, plan: Option<&StoredPlan>) -> usize {
        let Some((_, cycle)) = self.own_cycle() else { return 0 };
        let cycles = cycle.of.saturating_sub(cycle.number) as usize + usize::from(self.is_called_for(plan));
        cycles.min(self.waiting_platoons().count().saturating_sub(self.drafted_platoons().len()))
    }

    fn make(&self, segments: &[Orders], unless: Unless, old: Option<&StoredPlan>) -> Result<StoredPlan, Error> {
        self.check_room_to_plan(old, segments.len())?;
        budget::answer(WAY_OUT, || {
            let (mut picture, mut stored) = (self.at_first_segment(old).into_owned(), Vec::new());
            for (number, orders) in (1..).zip(segments) {
                let (segment, drafted) = picture.check_segment(orders).map_err(|mut why| {
                    why.message.insert_str(0, &format!("Activation {number} of the plan: "));
                    why
                })?;
                picture = drafted.after_this_cycle();
                stored.push(segment);
            }
            let after = self.cycle_number() - u32::from(self.is_called_for(old));
            Ok(StoredPlan { turn: self.sequence().turn, after, unless, mark: self.count_of(unless), segments: stored })
        })
    }

    fn show(&self, plan: &StoredPlan) -> TurnPlan {
        let mut duties = Vec::new();
        let checked = || {
            let mut picture = self.at_first_segment(Some(plan)).into_owned();
            let show = |stored: &StoredSegment| {
                let (segment, orders) = picture.draft_again(stored);
                let duty = segment.ahead.check_hand_over().err();
                duties
                    .extend(duty.map(|why| format!(" {} With no order, it will do as little as it may.", why.message)));
                picture = segment.ahead.after_this_cycle();
                PlannedSegment { name: stored.name.clone(), orders, unfinished: stored.is_unfinished }
            };
            plan.segments.iter().map(show).collect()
        };
        let unchecked = |StoredSegment { name, orders, is_unfinished }: &StoredSegment| PlannedSegment {
            unfinished: *is_unfinished,
            name: name.clone(),
            orders: orders
                .iter()
                .map(|it| PlannedOrder { order: it.clone(), text: it.clone(), lapses: false })
                .collect(),
        };
        let segments = budget::within(budget::WARNINGS, checked);
        let text = match (plan.unless, self.has_stopped(plan)) {
            (Unless::SomethingNew, true) => "You have seen something new, so your plan will wait for you.",
            (_, true) => "The enemy has reacted, so your plan will wait for you.",
            (Unless::SomethingNew, false) => {
                "Your plan carries on unless you see something new, even if the enemy reacts out of sight."
            }
            (_, false) => {
                "Your plan carries on at once if the enemy passes, even past an enemy that you have just found."
            }
        };
        let segments: Vec<_> = segments.unwrap_or_else(|| plan.segments.iter().map(unchecked).collect());
        let unfinished = segments.iter().filter(|segment| segment.unfinished);
        let unfinished = unfinished.map(|it| format!(" You have not finished {}, so that will wait for you.", it.name));
        TurnPlan {
            text: [text.into()].into_iter().chain(unfinished).chain(duties).collect(),
            segments,
            unless: plan.unless,
        }
    }

    fn warnings_for(&self, plan: &StoredPlan) -> Vec<String> {
        // Once its turn has come, to draft a platoon is only to change its plan.
        let is_mending = plan.after < self.cycle_number() && !self.draft().is_empty();
        let spent = if self.is_activating() && !is_mending { self.platoons_to_spend() } else { Vec::new() };
        let planned = plan.names().filter(|&name| spent.iter().any(|platoon| platoon.name == name));
        planned.map(|name| format!("This spends the activation of {name}, so its plan will be dropped.")).collect()
    }

    fn under_plan(&self, plan: &StoredPlan, in_force: &[StandingOrder]) -> Vec<StandingOrder> {
        let orders = plan.segments.iter().flat_map(|segment| &segment.orders).flat_map(|order| order.parse());
        let actor = |order: Order| match order {
            Order::Mortar { mortar, .. } => mortar.parse().ok(),
            order => order.subject()?.parse().ok(),
        };
        self.with_fire_held_by(orders.filter_map(actor), in_force)
    }

    fn ahead(&self, plan: Option<&StoredPlan>, segment: usize) -> Result<Box<dyn crate::Picture>, Error> {
        let segments = plan.map_or(&[][..], |plan| &plan.segments);
        if segment > segments.len() {
            return Err(illegal!("The next segment to plan is number {}, counting from 0.", segments.len()));
        }
        self.check_room_to_plan(plan, segment + 1)?;
        budget::answer(WAY_OUT, || {
            let mut picture = self.at_first_segment(plan).into_owned();
            for stored in &segments[..segment] {
                picture = picture.draft_again(stored).0.ahead.after_this_cycle();
            }
            let drafted = segments.get(segment).map(|stored| picture.draft_again(stored).0.ahead.into_owned());
            Ok(Box::new(drafted.unwrap_or(picture)) as _)
        })
    }

    fn follow(&self, plan: &StoredPlan, luck: u64) -> Option<PlanStep> {
        let (first, rest) = plan.segments.split_first().filter(|_| self.is_called_for(Some(plan)))?;
        // It is not bounded, since a plan that runs at once must not wake its player for a secret reason.
        let (mut segment, orders) = self.draft_again(first);
        let is_stopped = self.has_stopped(plan) || first.is_unfinished;
        let (after, mark) = (self.cycle_number(), self.count_of(plan.unless));
        Some(PlanStep {
            name: first.name.clone(),
            orders: if is_stopped {
                segment.orders.into_iter().collect()
            } else {
                segment.do_duties(luck);
                segment.with_hand_over()
            },
            is_stopped,
            lapsed: orders.into_iter().filter(|order| order.lapses).map(|order| order.text).collect(),
            rest: (!rest.is_empty()).then(|| StoredPlan { after, mark, segments: rest.to_vec(), ..plan.clone() }),
        })
    }

    fn rest_of(&self, plan: &StoredPlan) -> Option<StoredPlan> {
        let mut rest = plan.clone();
        rest.segments.retain(|segment| self.waiting_platoons().any(|platoon| platoon.name == segment.name));
        (self.own_cycle().is_some() && self.sequence().turn == plan.turn && !rest.segments.is_empty()).then_some(rest)
    }
}

impl Picture {
    /// The cycle that is under way, if this side has the initiative.
    fn own_cycle(&self) -> Option<(Side, Cycle)> {
        self.sequence().initiative.filter(|&side| self.audience == side.into()).zip(self.sequence().cycle)
    }

    /// Whether the present call is the one that a plan's first segment is for.
    fn is_called_for(&self, plan: Option<&StoredPlan>) -> bool {
        plan.is_some_and(|plan| plan.after < self.cycle_number())
            && self.call() == Some(Call::Activation)
            && self.draft().is_empty()
    }

    fn count_of(&self, unless: Unless) -> u32 {
        if unless == Unless::SomethingNew { self.enemy().surprises } else { self.enemy().answers }
    }

    fn has_stopped(&self, plan: &StoredPlan) -> bool {
        self.count_of(plan.unless) != plan.mark
    }

    fn check_room_to_plan(&self, plan: Option<&StoredPlan>, segments: usize) -> Result<(), Error> {
        self.check_coordination_is_settled()?;
        match self.room(plan) {
            room if room >= segments => Ok(()),
            _ if self.own_cycle().is_none() => {
                Err(illegal!("Only the side with the initiative has activations to plan, and only during its cycles."))
            }
            0 => Err(illegal!("No platoon of yours has a later activation in this turn.")),
            room => Err(illegal!("You can plan {room} more of this turn's activations, and no more.")),
        }
    }

    /// The platoons that the draft would spend. An empty draft has yet to choose.
    fn drafted_platoons(&self) -> Vec<String> {
        let platoons = if self.draft().is_empty() { Vec::new() } else { self.platoons_to_spend() };
        platoons.into_iter().map(|platoon| platoon.name.clone()).collect()
    }

    fn after_this_cycle(&self) -> Self {
        let next = |(side, cycle)| self.at_next_activation(side, cycle, self.drafted_platoons());
        self.own_cycle().map_or_else(|| self.clone(), next)
    }

    fn at_first_segment(&self, plan: Option<&StoredPlan>) -> Cow<'_, Self> {
        if self.is_called_for(plan) { Cow::Borrowed(self) } else { Cow::Owned(self.after_this_cycle()) }
    }

    /// Checks one segment as it is given, and gives it in full with the picture that has it as its draft.
    fn check_segment(&self, orders: &Orders) -> Result<(StoredSegment, Self), Error> {
        let mut orders = read_orders::<Order>(orders)?;
        orders.pop_if(|last| matches!(last, Order::Done {} | Order::Pass {}));
        let mut segment = Segment::new(self);
        for order in orders {
            match order {
                Order::Coordinate { .. } | Order::Commit {} => {
                    return Err(illegal!("`{order}` shows you a die, so you have to be there for it."));
                }
                Order::Undo {} | Order::Resign {} | Order::Done {} | Order::Pass {} => {
                    return Err(illegal!("`{order}` cannot be planned."));
                }
                order => segment.add(order)?,
            }
        }
        let platoon = segment.ahead.active_platoons().first().copied().or(self.waiting_platoons().next());
        let name = platoon.ok_or_else(|| illegal!("No platoon is left to activate."))?.name.clone();
        if segment.ahead.active_platoons().is_empty() {
            segment.add(Order::Activate { platoon: name.clone() })?;
        }
        let orders = segment.ahead.draft().iter().map(|plan| segment.ahead.order_for(plan).to_string()).collect();
        Ok((StoredSegment { name, orders, is_unfinished: false }, segment.ahead.into_owned()))
    }

    /// Drafts as much of a stored segment as is legal now, and says what became of each order.
    fn draft_again(&self, stored: &StoredSegment) -> (Segment<'_>, Vec<PlannedOrder>) {
        let mut segment = Segment::new(self);
        // First, so that the same platoon is activated whichever orders lapse.
        let activated = segment.add(Order::Activate { platoon: stored.name.clone() });
        let mut draft = |notation: &String| {
            activated.clone()?;
            match notation.parse().map_err(|_| Error::new(ErrorCode::UnreadableOrder, "It cannot be read."))? {
                Order::Activate { .. } => Ok(format!("Activate {}.", stored.name)),
                order => segment.add(order).map(|()| segment.ahead.describe_last_order()),
            }
        };
        let planned = |order: &String| {
            let said: Result<String, Error> = draft(order);
            let lapse = |why: Error| format!("`{order}` lapses: {}", why.message);
            PlannedOrder { order: order.clone(), lapses: said.is_err(), text: said.unwrap_or_else(lapse) }
        };
        let orders = stored.orders.iter().map(planned).collect();
        (segment, orders)
    }

    pub(super) fn describe_last_order(&self) -> String {
        self.draft().last().map(|plan| self.describe(plan)).unwrap_or_default()
    }
}
