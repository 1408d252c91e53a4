//! Plans: a side's later activations, given beforehand. The game checks and follows them, and this keeps them.

use std::sync::{Arc, OnceLock};

use defilade_protocol::{Error, ErrorCode, Orders, PerSide, PlanChange, Side, Unless};
use defilade_rules::{Picture, PlanStep, Planner, StoredPlan};
use serde::{Deserialize, Serialize};

use crate::matches::notes::Note;
use crate::matches::requests::{Filed, Request, RequestKind};
use crate::matches::{Entry, Match, Row};
use crate::seat_id::SeatId;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Plans {
    of: PerSide<Option<Arc<StoredPlan>>>,
    /// What each makes of the present prompt. It is worked out once, and not at all for rows that are only loaded.
    #[serde(skip)]
    steps: PerSide<OnceLock<Option<PlanStep>>>,
    have_been_made: bool,
}

impl Plans {
    pub fn of(&self, side: Side) -> Option<&Arc<StoredPlan>> {
        self.of[side].as_ref()
    }

    pub fn have_been_made(&self) -> bool {
        self.have_been_made
    }

    pub fn apply(&mut self, row: &Row) {
        self.steps = PerSide::default();
        for entry in &row.entries {
            if let Entry::Plan(side, plan) = entry {
                (self.of[*side], self.have_been_made) = (plan.clone().map(Arc::new), true);
            }
        }
    }

    pub fn planner(picture: &dyn Picture) -> Result<&dyn Planner, Error> {
        let why = "In this game you give all of a turn's orders at once, so there is nothing to plan.";
        picture.planner().ok_or_else(|| Error::new(ErrorCode::IllegalOrder, why))
    }
}

impl Match {
    pub(in crate::matches) fn change_plan(
        &mut self,
        side: Side,
        change: &PlanChange,
        filed: Filed,
    ) -> Result<Option<Row>, Error> {
        let seat = SeatId::Captain(side);
        let PlanChange { key, segments, unless, unfinished, .. } = change;
        let request = Request::new(seat, RequestKind::Plan, *key, &(segments, unless, unfinished));
        let Some(request) = self.requests.admit(request, filed)? else { return Ok(None) };
        let unless = unless.unwrap_or_default();
        self.check_not_over()?;
        if unless == Unless::Unknown {
            return Err(Error::new(ErrorCode::Malformed, "`unless` is `he-reacts` or `something-new`."));
        }
        // A plan can always be cancelled, and there can be no more of that than of planning.
        if !segments.is_empty() || self.plans.of(side).is_none() {
            self.requests.check_may_revise(seat)?;
        }
        let all = Orders::from_iter(segments.iter().cloned());
        all.check_length().map_err(|why| Error::new(ErrorCode::UnreadableOrder, why.to_string()))?;
        let old = self.plans.of(side).map(Arc::as_ref);
        let make = || Plans::planner(self.referee.picture(side.into()))?.make(segments, unless, old);
        let plan = (!segments.is_empty()).then(make).transpose()?.map(|plan| plan.with_unfinished(*unfinished));
        let mut row = self.row().with(Entry::Request(request));
        row.tell(side.into(), Note::PlanChanged);
        Ok(Some(self.append(row.with(Entry::Plan(side, plan)))))
    }

    pub(super) fn plan_step(&self, side: Side) -> Option<&PlanStep> {
        let plan = self.plans.of(side)?;
        let follow = || self.referee.picture(side.into()).planner()?.follow(plan, self.luck_of_the_call(side));
        self.plans.steps[side].get_or_init(follow).as_ref()
    }

    /// Whether a side's plan could wake its player for a secret reason.
    pub(super) fn may_plan_wake(&self, side: Side) -> bool {
        self.plans.of(side).is_some_and(|plan| plan.unless() == Unless::SomethingNew)
    }

    /// When a plan that has been stopped becomes its side's draft, in play time.
    pub(super) fn stopped_plan_due(&self, side: Side) -> Option<u64> {
        let wait = self.public.timing().waits(side).open?;
        self.plan_step(side)?.is_stopped.then_some(wait.since)
    }

    /// Hands a plan's next segment over, or leaves it in the draft if the plan has been stopped.
    pub(super) fn follow_plan(&mut self, side: Side, row: &mut Row) {
        let Some((step, plan)) = self.plan_step(side).cloned().zip(self.plans.of(side)) else { return };
        let (PlanStep { name, orders, is_stopped, lapsed, rest }, unless) = (step, plan.unless());
        let stopped_by = (!plan.is_next_unfinished()).then_some(unless);
        let ruling = self.rule_on(side, &orders).ok();
        let note = match ruling {
            Some(_) if is_stopped => Note::PlanStopped { name, unless: stopped_by, lapsed },
            Some(_) => Note::PlanRan { name, unless, lapsed },
            None => Note::PlanDropped(name),
        };
        row.tell(side.into(), note);
        row.entries.push(Entry::Plan(side, rest));
        row.entries.extend(ruling.map(Entry::Ruling));
    }

    /// Drops the segments that a new row leaves no activation for, and tells their side.
    pub(in crate::matches) fn drop_outdated_segments(&self, row: &mut Row) {
        let moves_play_on = row.ruling().is_some_and(|ruling| ruling.moves_play_on());
        for side in Side::BOTH.into_iter().filter(|_| moves_play_on) {
            let changed = row.entries.iter().find_map(|entry| match entry {
                Entry::Plan(own, plan) if *own == side => Some(plan.clone()),
                _ => None,
            });
            let Some(plan) = changed.unwrap_or_else(|| self.plans.of(side).map(|plan| StoredPlan::clone(plan))) else {
                continue;
            };
            let rest = self.referee.picture(side.into()).planner().and_then(|planner| planner.rest_of(&plan));
            let is_kept = |name| rest.iter().flat_map(StoredPlan::names).any(|kept| kept == name);
            for name in plan.names().filter(|&name| !is_kept(name) && !self.is_over()) {
                row.tell(side.into(), Note::PlanDropped(name.into()));
            }
            row.entries.extend((rest.as_ref() != Some(&plan)).then_some(Entry::Plan(side, rest)));
        }
    }
}
