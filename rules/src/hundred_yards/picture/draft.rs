//! The draft: orders that have been checked, and not yet carried out.

use defilade_protocol::hundred_yards::{
    Action, ActionKind, Front, Hex, Motion, Order, Plan, Readiness, Recovery, Target, Unit, UnitId,
};

use super::Picture;
use super::enfilade::{heading, settle_crossfire};

/// Changes a unit as a plan would, if nothing unknown stood in its way.
pub fn foresee(unit: &mut Unit, plan: &Plan) {
    match plan {
        Plan::Place { unit: id, hex } if *id == unit.id => unit.hex = Some(*hex),
        Plan::Act { action } if action.unit == unit.id => {
            for &hex in &action.path {
                unit.front = unit.hex.replace(hex).map(|from| heading(from, hex, action.reverse));
            }
            if let Some(shot) = action.shot.as_ref().filter(|shot| Some(shot.from) == unit.hex) {
                unit.front = Some(Front::between(shot.from, shot.hex));
            }
            unit.motion = match (action.halts, unit.motion) {
                (false, _) => Motion::Moving,
                (true, Motion::Moving) => Motion::Stopping,
                (true, stopped) => stopped,
            };
            unit.shocked &= !action.recovery.is_some_and(Recovery::ends_shock);
            unit.readiness = left_after(action.kind, action.recovery);
        }
        _ => {}
    }
}

/// Gives a plan what came of the die that it waited on.
pub fn fill_in(plan: &mut Plan, recovery: Option<Recovery>, coordinated: Option<bool>) {
    match plan {
        Plan::Act { action } => action.recovery = recovery,
        Plan::Coordinate { succeeded, .. } => *succeeded = coordinated,
        _ => {}
    }
}

/// What a unit has left once it has acted.
pub fn left_after(kind: ActionKind, recovery: Option<Recovery>) -> Readiness {
    match (kind, recovery) {
        (ActionKind::Overwatch, _) => Readiness::Overwatch,
        (_, Some(Recovery::Rallies)) => Readiness::Ready,
        _ => Readiness::Spent,
    }
}

/// The order, in full, that gives exactly this plan.
pub fn order_for(plan: &Plan) -> Order {
    let Action { unit, kind, path, reverse, halts, shot, .. } = match plan {
        Plan::Place { unit, hex } => return Order::Place { unit: unit.to_string(), hex: *hex },
        Plan::Activate { platoon } => return Order::Activate { platoon: platoon.clone() },
        Plan::Coordinate { platoon, with, .. } => {
            return Order::Coordinate { platoon: platoon.clone(), with: with.clone() };
        }
        Plan::Act { action } => action,
        Plan::Unknown => return Order::Undo {},
    };
    let (unit, hex, reverse) = (unit.to_string(), path.first().copied(), *reverse);
    match (kind, shot.as_ref().map(|shot| Target::Contact(shot.target))) {
        (ActionKind::ShootAndScoot, Some(target)) => Order::ShootAndScoot { unit, target, hex, reverse },
        (ActionKind::HaltAndFire, Some(target)) => Order::HaltAndFire { unit, target, hex, reverse },
        (_, Some(target)) => Order::Fire { unit, target },
        (ActionKind::Overwatch, None) => Order::Overwatch { unit, hex, reverse },
        (ActionKind::Withdraw, None) => Order::Withdraw { unit, path: path.clone() },
        (ActionKind::Recover, None) => Order::Recover { unit },
        _ if hex.is_some() => Order::Move { unit, path: path.clone(), reverse, stop: *halts },
        _ if *halts => Order::Stop { unit },
        _ => Order::Start { unit },
    }
}

impl Picture {
    /// The draft as it would be carried out, with `next` added to it.
    pub(super) fn settled_draft(&self, next: Option<Plan>) -> Vec<Plan> {
        let mut draft = self.draft.clone();
        draft.extend(next);
        if self.is_activating() {
            settle_crossfire(draft.iter_mut().filter_map(|plan| match plan {
                Plan::Act { action } => Some(action),
                _ => None,
            }));
        }
        draft
    }

    /// What the side hands over.
    pub fn actions(&self) -> Vec<Action> {
        let action = |plan| if let Plan::Act { action } = plan { Some(action) } else { None };
        self.settled_draft(None).into_iter().filter_map(action).collect()
    }

    /// The last order, if it has a die that the side may commit early to see.
    pub fn awaiting_die(&self) -> Option<&Plan> {
        self.draft.last().filter(|plan| match plan {
            Plan::Coordinate { succeeded, .. } => succeeded.is_none(),
            Plan::Act { action } => action.kind == ActionKind::Recover && action.recovery.is_none(),
            _ => false,
        })
    }

    /// Where the side sets up, in the order that its units were last placed.
    pub fn placements(&self) -> Vec<(UnitId, Hex)> {
        let mut placements: Vec<_> = self.planned().iter().filter_map(|unit| Some((unit.id, unit.hex?))).collect();
        placements.sort_by_cached_key(|&(id, _)| self.placed_at(id));
        placements
    }

    /// Where in the draft a unit was last placed.
    pub(super) fn placed_at(&self, id: UnitId) -> Option<usize> {
        self.draft.iter().rposition(|plan| matches!(plan, Plan::Place { unit, .. } if *unit == id))
    }
}
