//! Reactions, and then the charges themselves.

use defilade_protocol::Side;
use defilade_protocol::bloody_ground::{Charge, Deed, Fact, Plan};

use super::Adjudicator;
use crate::bloody_ground::movement::Mover;

impl Adjudicator<'_> {
    /// Carries out the answers to charges. A unit with no order stands.
    pub fn react(&mut self, draft: &[Plan]) {
        for unit in self.truth().charged(self.scenario).into_iter().map(|tray| tray.id) {
            let plan = draft.iter().find(|plan| plan.unit == unit).filter(|plan| plan.deed != Deed::Stand);
            self.record(Fact::Reacted { unit, deed: plan.map_or(Deed::Stand, |plan| plan.deed) });
            let Some(plan) = plan else { continue };
            self.record(Fact::Acted { unit });
            plan.volley.iter().for_each(|volley| self.record(Fact::Shot { volley: volley.clone() }));
            self.travel(unit, plan.deed, &plan.path);
        }
        self.update_spotting();
    }

    /// Runs a side's declared charges, each plotted afresh by what that side now knows.
    pub fn run_charges(&mut self, side: Side) {
        for mut charge @ Charge { unit, target } in self.truth().charges.clone() {
            let known = &self.picture(side.into()).known;
            let (tray, quarry) = (self.tray(unit), known.trays.get(&target).map(|tray| self.scenario.footprint(tray)));
            let mover = || Mover::new(self.scenario, known, &tray);
            let plotted = quarry.and_then(|quarry| mover().among_enemies().plot_charge(&quarry).ok());
            let turned = plotted.is_none().then(|| self.another_target(&tray)).flatten();
            let mut path = plotted.unwrap_or_else(|| mover().failed_charge(quarry.as_ref()));
            if let Some((target, way)) = turned {
                self.record(Fact::Charged { charge, home: false });
                (charge.target, path) = (target, way);
                self.record(Fact::Declared { charge });
            }
            self.travel(unit, Deed::Charge, &path);
            self.update_spotting();
            let home = self.truth().foes(&self.tray(unit), self.scenario).any(|foe| foe.id == charge.target);
            self.record(Fact::Charged { charge, home });
        }
    }
}
