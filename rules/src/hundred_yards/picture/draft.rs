//! The draft: orders that have been checked, and not yet carried out.

use std::sync::OnceLock;

use defilade_protocol::hundred_yards::{
    Action, ActionKind, Call, Condition, Front, Hex, Kind, Motion, Plan, Readiness, Recovery, UnitId,
};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Picture;
use super::troops::Troops;
use crate::budget;
use crate::hundred_yards::map::heading;
use crate::hundred_yards::scenario::Listing;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Draft {
    pub plans: Vec<Plan>,
    /// How many of the plans can no longer be undone.
    pub committed: usize,
    /// The side's units as the plans would leave them. Stale while there is no plan.
    /// After an undo they are worked out only when asked for, so that loading a long history of undos is quick.
    #[serde(serialize_with = "save_planned", deserialize_with = "restore_planned")]
    pub planned: OnceLock<Troops>,
    /// The units before any plan, from which `planned` is worked out.
    pub unplanned: Troops,
}

fn save_planned<S: Serializer>(planned: &OnceLock<Troops>, serializer: S) -> Result<S::Ok, S::Error> {
    planned.get().serialize(serializer)
}

fn restore_planned<'de, D: Deserializer<'de>>(deserializer: D) -> Result<OnceLock<Troops>, D::Error> {
    Ok(Option::<Troops>::deserialize(deserializer)?.map(OnceLock::from).unwrap_or_default())
}

/// Gives a plan what came of the die that it waited on.
pub fn fill_in(plan: &mut Plan, recovery: Option<Recovery>, coordinated: Option<bool>) {
    match plan {
        Plan::Act { action } => action.recovery = recovery,
        Plan::Coordinate { succeeded, .. } => *succeeded = coordinated,
        _ => {}
    }
}

/// A unit's condition after it has tried to recover, or `None` if it is no better off.
pub fn condition_after(recovery: Recovery) -> Option<Condition> {
    match recovery {
        Recovery::Rallies | Recovery::Recovers => Some(Condition::Good),
        Recovery::Heroic => Some(Condition::Heroic),
        Recovery::Fails | Recovery::Abandoned | Recovery::Unknown => None,
    }
}

/// What a unit has left once it has acted.
pub fn left_after(action: &Action, recovery: Option<Recovery>) -> Readiness {
    match (action.kind, recovery) {
        _ if action.keeps_a_shot => Readiness::Ready,
        (ActionKind::Overwatch, _) => Readiness::Overwatch,
        (_, Some(Recovery::Rallies)) => Readiness::Ready,
        _ => Readiness::Spent,
    }
}

/// Whether an order for a later phase takes the place of an earlier one.
pub fn supersedes(plan: &Plan, earlier: &Plan) -> bool {
    match (plan, earlier) {
        (Plan::Extend { mortar, .. }, Plan::Extend { mortar: same, .. }) => mortar == same,
        (Plan::Recombine { sections }, Plan::Recombine { sections: others }) => {
            sections.iter().any(|section| others.contains(section))
        }
        _ => false,
    }
}

pub fn action_of(plan: &Plan) -> Option<&Action> {
    if let Plan::Act { action } = plan { Some(action) } else { None }
}

pub fn actions_in(plans: &mut [Plan]) -> impl Iterator<Item = &mut Action> {
    plans.iter_mut().filter_map(|plan| if let Plan::Act { action } = plan { Some(action) } else { None })
}

/// The hexes that a unit enters at the hand-over, and the one that it then waits to assault.
pub fn first_leg(action: &Action) -> (&[Hex], Option<Hex>) {
    match (action.kind, &action.path[..]) {
        (ActionKind::Assault, [approach @ .., hex]) if action.waits => (approach, Some(*hex)),
        (_, path) => (path, None),
    }
}

impl Picture {
    pub fn draft(&self) -> &[Plan] {
        &self.draft.plans
    }

    /// How many of the draft's orders can no longer be undone.
    pub fn committed(&self) -> usize {
        self.draft.committed
    }

    /// This side's units, as its draft would leave them.
    pub fn planned(&self) -> &Troops {
        if self.draft.plans.is_empty() {
            &self.own.units
        } else {
            self.draft.planned.get_or_init(|| self.units_after_draft())
        }
    }

    pub(crate) fn add_to_draft(&mut self, plan: Plan) {
        let planned =
            if self.draft.plans.is_empty() { Some(self.own.units.clone()) } else { self.draft.planned.take() };
        if let Some(mut planned) = planned {
            self.carry_forward(&mut planned, &plan);
            self.draft.planned = planned.into();
        }
        self.draft.plans.push(plan);
    }

    fn units_after_draft(&self) -> Troops {
        // Whoever asks first does this, and what he can afford must not depend on that.
        let foresee = || {
            let mut planned = self.draft.unplanned.clone();
            self.draft.plans.iter().for_each(|plan| self.carry_forward(&mut planned, plan));
            planned
        };
        budget::within(u64::MAX, foresee).expect("nothing takes so many steps")
    }

    /// Changes the units as a plan would, if nothing unknown stood in its way and every die came off.
    fn carry_forward(&self, planned: &mut Troops, plan: &Plan) {
        match plan {
            &Plan::Place { unit, hex } => planned.put(unit, hex, None, &self.scenario.map),
            &Plan::Face { unit, facing, .. } => planned.change(unit, |unit| unit.facing = Some(facing)),
            &Plan::Land { unit, .. } => {
                for counter in &self.scenario.listing(unit).platoon.units {
                    planned.change(counter.id, |unit| unit.readiness = Readiness::Spent);
                }
            }
            Plan::Act { action } if planned.get(action.unit).is_some() => self.carry_action_forward(planned, action),
            _ => {}
        }
    }

    fn carry_action_forward(&self, planned: &mut Troops, action: &Action) {
        let (id, kind) = (action.unit, self.scenario.counter(action.unit).kind);
        let stays = action.kind == ActionKind::Feint && !action.trials.is_empty();
        let (path, assaulting) = if stays { (&[][..], None) } else { first_leg(action) };
        let last_step = std::iter::once(&action.from).chain(path).zip(path).last().filter(|_| kind.is_vehicle());
        let front = last_step.map(|(&from, &hex)| heading(from, hex, action.reverse));
        planned.take_along(id, path, front, &self.scenario.map);
        planned.change(id, |unit| {
            if let Some(shot) = action.shots.last().filter(|shot| Some(shot.from) == unit.hex && shot.from != shot.hex)
            {
                unit.front = Some(Front::between(shot.from, shot.hex));
            }
            unit.motion = match (action.halts, unit.motion) {
                (false, _) => Motion::Moving,
                (true, Motion::Moving) => Motion::Stopping,
                (true, stopped) => stopped,
            };
            let regrouping = (action.regroups && !stays).then_some(Condition::Regrouping);
            unit.condition = action.recovery.and_then(condition_after).or(regrouping).unwrap_or(unit.condition);
            (unit.readiness, unit.assaulting) = (left_after(action, action.recovery), assaulting);
            match action.kind {
                ActionKind::Load => unit.aboard = action.vehicle,
                ActionKind::Unload => unit.aboard = None,
                ActionKind::Deploy => unit.readiness = Readiness::Deploying,
                _ => {}
            }
        });
        if action.kind == ActionKind::Deploy {
            planned.reform(&[id], &self.scenario.sections_of(id));
        }
        if let Some(shot) = action.shots.first().filter(|_| kind == Kind::Tank) {
            planned.change_where(
                |unit| unit.aboard == Some(id),
                |rider| (rider.aboard, rider.hex, rider.readiness) = (None, Some(shot.from), Readiness::Spent),
            );
        }
    }

    pub(crate) fn drafted_actions(&self) -> impl Iterator<Item = &Action> {
        budget::spend(self.draft.plans.len() / 2);
        self.draft.plans.iter().filter_map(action_of)
    }

    pub(crate) fn has_orders(&self, unit: UnitId) -> bool {
        self.drafted_actions().any(|action| action.unit == unit)
    }

    /// The last order, if it has a die that the side may commit early to see.
    pub fn awaiting_die(&self) -> Option<&Plan> {
        self.draft.plans.last().filter(|plan| match plan {
            Plan::Coordinate { succeeded, .. } => succeeded.is_none(),
            Plan::Act { action } => action.kind == ActionKind::Recover && action.recovery.is_none(),
            _ => false,
        })
    }

    /// Where in the draft a unit was last placed.
    pub(crate) fn placed_at(&self, id: UnitId) -> Option<usize> {
        budget::spend(self.draft().len() / 2);
        self.draft().iter().rposition(|plan| matches!(plan, Plan::Place { unit, .. } if *unit == id))
    }

    /// Where in the draft a work was last placed.
    pub(crate) fn laid_at(&self, id: UnitId) -> Option<usize> {
        budget::spend(self.draft().len() / 2);
        self.draft().iter().rposition(|plan| matches!(plan, Plan::Lay { work, .. } if *work == id))
    }

    /// Whether a unit is hidden, a dummy or bought with no place, may set up in a zone, and has not been placed yet.
    pub(crate) fn is_undrawn(&self, unit: UnitId) -> bool {
        let is_secret = |Listing { counter, platoon, .. }| {
            (counter.hidden || counter.dummy || (counter.at.is_none() && self.scenario.is_for_sale(unit)))
                && counter.aboard.is_none()
                && platoon.arrives.is_none()
                && !platoon.zone.is_empty()
        };
        self.call() == Some(Call::SetUp)
            && self.scenario.find(unit).is_some_and(is_secret)
            && self.placed_at(unit).is_none()
    }
}
