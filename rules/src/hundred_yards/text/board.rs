//! Builds the board that a client draws.

use std::collections::BTreeSet;

use defilade_protocol::hundred_yards::{Board, Call, Drafted, Hex, Holding, MissionKind, Phase, Plan, Unit};

use crate::hundred_yards::Picture;

impl Picture {
    pub fn to_board(&self) -> Board {
        let phase = match self.sequence().turn {
            _ if self.sequence().outcome.is_some() => Phase::Over,
            0 => Phase::SetUp,
            _ if self.field().aftermath.is_some() => Phase::Assault,
            _ => Phase::Activation,
        };
        let drafted = |plan: Plan, committed| Drafted {
            notation: self.order_for(&plan).to_string(),
            text: self.describe(&plan),
            plan,
            committed,
        };
        let lit_by = |&flare: &Hex| self.map().hexes_within(self.tables().flares.lights_within, flare);
        Board {
            phase,
            turn: self.sequence().turn,
            minutes: self.sequence().minutes,
            score: self.known_score(),
            losses: self.field().losses,
            through: (self.scenario.victory.kind == Some(MissionKind::BreakThrough))
                .then_some(self.field().feats.through),
            basket: (self.call() == Some(Call::Purchase)).then(|| self.basket()),
            held: self
                .scenario
                .counted_hexes
                .iter()
                .filter_map(|&hex| Some(Holding { hex, side: self.known_holder(hex)? }))
                .collect(),
            initiative: self.sequence().initiative,
            cycle: self.sequence().cycle,
            call: self.call(),
            units: self
                .planned()
                .iter()
                .map(|unit| Unit { leader: self.is_leader(unit), in_ambush: self.lies_in_wait(unit.id), ..*unit })
                .collect(),
            contacts: self.contacts().copied().collect(),
            last_seen: self.last_seen(),
            wrecks: self.field().wrecks.clone(),
            markers: self.field().markers.clone(),
            bursts: self.field().bursts.clone(),
            works: self.field().works.values().copied().chain(self.drafted_works()).collect(),
            darkness: self.visibility().darkness,
            lit: Vec::from_iter(BTreeSet::from_iter(self.field().flares.iter().flat_map(lit_by))),
            mortars: self.planned_mortars().collect(),
            intended: self.own().intended.iter().map(|plan| drafted(plan.clone(), true)).collect(),
            draft: self
                .settled_draft(None)
                .into_iter()
                .zip(0..)
                .map(|(plan, at)| drafted(plan, at < self.committed()))
                .collect(),
        }
    }
}
