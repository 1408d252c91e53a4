//! The picture as it would stand at a side's next activation, which is what a plan is drafted on.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{
    Action, ActionKind, Burst, Cycle, Fact, Marker, MortarStatus, Plan, Readiness, Who,
};

use super::Picture;

impl Picture {
    /// Supposes that the draft is carried out and spends `platoons`, that each assault goes in, and that the enemy passes.
    pub(crate) fn at_next_activation(&self, side: Side, cycle: Cycle, platoons: Vec<String>) -> Self {
        let mut next = self.clone();
        next.own.units = self.planned().clone();
        next.own.activated.extend(platoons);
        self.draft().iter().for_each(|plan| next.suppose(side, plan));
        for unit in self.planned().iter() {
            unit.assaulting.into_iter().for_each(|hex| next.own.units.put(unit.id, hex, None, &self.scenario.map));
        }
        next.own.units.change_all(|unit| {
            unit.assaulting = None;
            unit.readiness = if unit.readiness == Readiness::Deploying { Readiness::Spent } else { unit.readiness };
        });
        next.sequence.calls = Default::default();
        let cycle = Cycle { number: cycle.number + 1, ..cycle };
        for fact in [Fact::HandedOver { side, passed: false }, Fact::CycleEnded, Fact::CycleBegan { side, cycle }] {
            next.apply(&fact);
        }
        next
    }

    /// Adds what a plan leaves behind besides its units' places.
    fn suppose(&mut self, side: Side, plan: &Plan) {
        match *plan {
            Plan::Act { ref action } => self.suppose_action(side, action),
            Plan::Flare { .. } => self.own.has_asked_for_a_flare = true,
            Plan::Mission { mortar, hex, smoke, .. } if !self.is_delayed(mortar) => {
                let value = self.scenario.mortar(mortar).filter(|_| !smoke).map_or(0, |(_, mortar)| mortar.primary);
                let net = if smoke { 0 } else { self.map().mortar_marker(self.tables(), value, hex, None).net() };
                self.set_mortar(mortar, MortarStatus::Firing, Some(hex));
                self.field.bursts.push(Burst { side, hex, primary: true, smoke, value, net });
            }
            Plan::Mission { .. } | Plan::Extend { .. } | Plan::Recombine { .. } => {
                self.apply(&Fact::Intended { plan: plan.clone() })
            }
            _ => {}
        }
    }

    fn suppose_action(&mut self, side: Side, action: &Action) {
        self.own.have_acted.insert(action.unit);
        if action.kind == ActionKind::Deploy {
            self.own.deployed.push(self.scenario.listing(action.unit).platoon.name.clone());
        }
        self.field.markers.extend(action.shots.iter().map(|shot| Marker {
            side,
            colour: shot.colour,
            net: shot.net,
            enfilade: shot.enfilade,
            firer: Some(Who::Unit(action.unit)),
            from: Some(shot.from),
            targets: vec![Who::Contact(shot.target)],
            hex: shot.hex,
            modifiers: shot.modifiers.clone(),
        }));
    }
}
