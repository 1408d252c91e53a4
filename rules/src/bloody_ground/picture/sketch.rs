//! The picture as a computer player uses it: plans in place of words, and a draft that needs no referee.

use std::sync::Arc;

use defilade_protocol::bloody_ground::{Order, Plan, Tray};
use defilade_protocol::{Choice, Orders, Side};

use super::buying::sell_all;
use super::{Intent, Picture};
use crate::bloody_ground::Scenario;
use crate::bloody_ground::field::Field;
use crate::{Audience, Sketch};

impl Sketch for Picture {
    fn side(&self) -> Side {
        self.audience.side().expect("spectators do not plan")
    }

    fn try_draft(&mut self, order: &Orders) -> bool {
        let plan = order.read().ok().and_then(|orders| self.plan(orders.first()?));
        plan.map(|plan| self.add_to_draft(plan)).is_some()
    }

    /// A unit with no order stands, and dice choose in place of an army that breaks its list.
    fn draft_duties(&mut self, _: u64) {
        if self.check_basket().is_err() {
            self.try_draft(&sell_all().into());
        }
    }

    fn segment(&self) -> Orders {
        Vec::from_iter(self.draft.iter().map(|plan| plan.notation.as_str()).chain(["done"])).join("; ").into()
    }

    fn drafted(&self) -> Vec<Choice> {
        let choice =
            |plan: &Plan| Choice { order: plan.notation.clone().into(), text: self.describe(plan), odds: None };
        self.draft.iter().map(choice).collect()
    }
}

impl Picture {
    pub fn scenario(&self) -> &Arc<Scenario> {
        &self.scenario
    }

    /// Whether a unit can still take an order this turn.
    pub fn is_free(&self, unit: &Tray) -> bool {
        self.check_can_be_ordered(unit).is_ok()
    }

    /// What an order would do, if it is legal.
    pub fn plan(&self, order: &Order) -> Option<Plan> {
        if let Ok(Intent::Draft(checked)) = self.check(order) { Some(checked.plan) } else { None }
    }

    /// A side's picture in a sandbox. It has yet to look about.
    pub(in crate::bloody_ground) fn within(scenario: &Arc<Scenario>, audience: Audience, truth: &Field) -> Self {
        let mut picture = Self { skips_text: true, ..Self::new(Arc::clone(scenario), audience) };
        if truth.turn > 0 {
            picture.known.clone_from(truth);
            let Field { trays, in_ambush, ordered, away, .. } = &mut picture.known;
            away.retain(|_, away| audience == away.tray.side.into());
            trays.retain(|_, tray| audience == tray.side.into());
            [in_ambush, ordered].into_iter().for_each(|units| units.retain(|unit| trays.contains_key(unit)));
        }
        picture
    }
}
