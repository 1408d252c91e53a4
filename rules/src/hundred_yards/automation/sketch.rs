//! The picture as a computer player uses it: plans in place of words, and a draft that needs no referee.

use defilade_protocol::hundred_yards::{
    Action, ActionKind, Call, Hex, MortarState, Order, Plan, Points, Readiness, Unit,
};
use defilade_protocol::{Choice, Orders, Side};

use crate::Sketch;
use crate::hundred_yards::Picture;
use crate::hundred_yards::orders::Intent;
use crate::hundred_yards::orders::activation::acts_with;
use crate::hundred_yards::orders::actor::Actor;

impl Sketch for Picture {
    fn side(&self) -> Side {
        self.audience.side().expect("spectators do not plan")
    }

    fn try_draft(&mut self, order: &Orders) -> bool {
        matches!(order.read().as_deref(), Ok([order]) if !matches!(order, Order::Coordinate { .. }) && self.draft_order(order))
    }

    fn draft_duties(&mut self, luck: u64) {
        while self.next_duty(luck).is_some_and(|order| self.draft_order(&order)) {}
    }

    fn segment(&self) -> Orders {
        self.draft().iter().map(|plan| self.order_for(plan)).chain([Order::Done {}]).collect()
    }

    fn drafted(&self) -> Vec<Choice> {
        let choice =
            |plan| Choice { order: self.order_for(plan).to_string().into(), text: self.describe(plan), odds: None };
        self.draft().iter().map(choice).collect()
    }
}

impl Picture {
    pub fn mortars(&self) -> Vec<MortarState> {
        self.planned_mortars().collect()
    }

    /// A quick test that can only rule a unit out of acting. Wording a refusal takes far longer.
    pub fn might_act(&self, unit: &Unit) -> bool {
        let platoon = self.scenario.listing(unit.id).platoon;
        unit.readiness != Readiness::Spent
            && match self.call() {
                Some(Call::Reaction) => self.rules.limited_reaction || unit.hex.is_some_and(|hex| self.saw_from(hex)),
                Some(Call::Activation) => self.active_platoons().iter().any(|active| acts_with(platoon, active)),
                _ => true,
            }
    }

    /// The points that a unit could move with now, and the hexes that it may go whatever they cost.
    pub fn legs_of(&self, unit: &Unit) -> Option<(Points, u8)> {
        let (actor, table) = (self.able(unit)?, self.tables().maneuver);
        let at_any_cost = if actor.is_reacting() { table.foot_hexes_reacting } else { table.foot_hexes };
        actor.may_go().ok().map(|()| (actor.allowance(false), if actor.is_vehicle() { 0 } else { at_any_cost }))
    }

    /// A unit's shots, and its other legal actions that are few. Moves are too many to list quickly.
    pub fn actions_of(&self, unit: &Unit) -> Vec<Action> {
        let Some(actor) = self.able(unit) else { return Vec::new() };
        if !self.is_in_a_cycle() {
            return actor.actions();
        }
        let mut actions = actor.shots();
        actions.extend(actor.lobs(|hex| self.contacts_in(hex).next().is_some()));
        actions.extend(actor.departures(|hex| self.scenario.is_exit(unit.side, hex)));
        actions.extend(unit.aboard.and_then(|_| actor.unload().ok()));
        actions.extend(self.work_in(actor.hex).and_then(|_| actor.clear().ok()));
        if actor.is_moving() {
            let ways = actor.short_moves().filter(|&(_, reverse)| !reverse && self.is_activating());
            actions.extend(ways.flat_map(|(hex, _)| actor.overwatch(hex, false)).chain(actor.stop()));
        }
        if !unit.condition.is_good_order() {
            actions.extend(actor.recover());
            let is_pressed = actor.may_withdraw().is_ok() && self.has_enemy_within(3, actor.hex);
            actions.extend(
                is_pressed
                    .then(|| actor.withdrawals())
                    .iter()
                    .flat_map(|all| all.values())
                    .flat_map(|path| actor.withdraw(path)),
            );
        }
        actions.into_iter().flat_map(|action| actor.check_bounds(action)).collect()
    }

    /// Whether its command and its platoon's assembly let a unit end a move in a hex.
    pub fn may_end_in(&self, unit: &Unit, hex: Hex) -> bool {
        let may = |actor: Actor<'_>| {
            actor.check_bounds(Action { path: vec![hex], ..actor.in_place(ActionKind::Maneuver, false) }).is_ok()
        };
        (!unit.out_of_command && unit.assembles_at.is_none()) || self.able(unit).is_some_and(may)
    }

    /// Drafts, without a check, an action that [`Self::actions_of`] has just given.
    pub fn draft_action(&mut self, action: Action) {
        self.add_to_draft(Plan::Act { action });
    }

    /// Drafts an order if it is legal, and says whether it was.
    pub fn draft_order(&mut self, order: &Order) -> bool {
        let Ok(Intent::Draft(plan)) = self.check(order) else { return false };
        self.add_to_draft(plan);
        true
    }
}
