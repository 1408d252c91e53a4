//! The draft: orders that have been checked, and not yet carried out.

use defilade_protocol::hundred_yards::{
    Action, ActionKind, Front, Hex, Motion, Order, Plan, Platoon, Readiness, Target, Unit, UnitId,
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
            unit.readiness = if action.kind == ActionKind::Overwatch { Readiness::Overwatch } else { Readiness::Spent };
        }
        _ => {}
    }
}

/// The order, in full, that gives exactly this plan.
pub fn order_for(plan: &Plan) -> Order {
    let Action { unit, kind, path, reverse, halts, shot, .. } = match plan {
        Plan::Place { unit, hex } => return Order::Place { unit: unit.to_string(), hex: *hex },
        Plan::Activate { platoon } => return Order::Activate { platoon: platoon.clone() },
        Plan::Act { action } => action,
        Plan::Unknown => return Order::Undo {},
    };
    let (unit, hex, reverse) = (unit.to_string(), path.first().copied(), *reverse);
    match (kind, shot.as_ref().map(|shot| Target::Contact(shot.target))) {
        (ActionKind::ShootAndScoot, Some(target)) => Order::ShootAndScoot { unit, target, hex, reverse },
        (ActionKind::HaltAndFire, Some(target)) => Order::HaltAndFire { unit, target, hex, reverse },
        (_, Some(target)) => Order::Fire { unit, target },
        (ActionKind::Overwatch, None) => Order::Overwatch { unit, hex, reverse },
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

    /// What the side hands over, with the platoon that this spends.
    pub fn orders_to_carry_out(&self) -> (Option<&Platoon>, Vec<Action>) {
        let platoon = self.is_activating().then(|| self.platoon_to_spend()).flatten();
        let actions = self.settled_draft(None).into_iter().filter_map(|plan| match plan {
            Plan::Act { action } => Some(action),
            _ => None,
        });
        (platoon, actions.collect())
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

    /// The platoon that the draft has activated, by name or by ordering one of its units.
    pub(super) fn active_platoon(&self) -> Option<&Platoon> {
        match self.draft.first()? {
            Plan::Activate { platoon } => self.platoons().iter().find(|own| own.name == *platoon),
            Plan::Act { action } => Some(self.scenario.find(action.unit)?.platoon),
            _ => None,
        }
    }

    pub(super) fn platoons(&self) -> &[Platoon] {
        self.side.map_or(&[], |side| &self.scenario.forces[side].platoons)
    }

    /// The platoons that have a unit left, and have not had their activation.
    pub(super) fn waiting_platoons(&self) -> impl Iterator<Item = &Platoon> {
        let survives = |platoon: &Platoon| platoon.units.iter().any(|counter| self.unit(counter.id).is_some());
        self.platoons().iter().filter(move |platoon| !self.activated.contains(&platoon.name) && survives(platoon))
    }

    /// An empty activation spends the first platoon in line, unless a lost platoon's cycle is there to spare.
    pub(super) fn platoon_to_spend(&self) -> Option<&Platoon> {
        self.active_platoon().or_else(|| {
            let later_cycles = self.cycle.map_or(0, |cycle| cycle.of.saturating_sub(cycle.number));
            self.waiting_platoons().next().filter(|_| self.waiting_platoons().count() > later_cycles as usize)
        })
    }
}
