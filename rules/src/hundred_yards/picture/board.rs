//! Builds the board that a client draws.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Board, Class, Drafted, Hex, Holding, LastSeen, Phase, Plan, Unit};

use super::Picture;
use crate::hundred_yards::score::holder;

/// How many turns the mark of foot, or of a contact that was never identified, stays on the map.
const FADING_MARK_TURNS: u32 = 3;

impl Picture {
    pub fn to_board(&self) -> Board {
        let phase = match self.turn {
            _ if self.outcome.is_some() => Phase::Over,
            0 => Phase::SetUp,
            _ if self.aftermath.is_some() => Phase::Assault,
            _ => Phase::Activation,
        };
        let drafted = |plan: Plan, committed| Drafted {
            notation: self.order_for(&plan).to_string(),
            text: self.describe(&plan),
            plan,
            committed,
        };
        Board {
            phase,
            turn: self.turn,
            minutes: self.minutes,
            score: self.scenario.score(self.minutes, self.losses, |hex| self.known_holder(hex)),
            losses: self.losses,
            held: self
                .scenario
                .counted_hexes
                .iter()
                .filter_map(|&hex| Some(Holding { hex, side: self.known_holder(hex)? }))
                .collect(),
            initiative: self.initiative,
            cycle: self.cycle,
            call: self.call(),
            units: self
                .planned()
                .iter()
                .map(|unit| Unit { leader: self.is_leader(unit), in_ambush: self.lies_in_wait(unit.id), ..*unit })
                .collect(),
            contacts: self.contacts().copied().collect(),
            last_seen: self.last_seen(),
            wrecks: self.wrecks.clone(),
            markers: self.markers.clone(),
            bursts: self.bursts.clone(),
            mortars: self.planned_mortars().collect(),
            intended: self.intended.iter().map(|plan| drafted(plan.clone(), true)).collect(),
            draft: self
                .settled_draft(None)
                .into_iter()
                .zip(0..)
                .map(|(plan, at)| drafted(plan, at < self.committed))
                .collect(),
        }
    }

    pub fn known_holder(&self, hex: Hex) -> Option<Side> {
        let is_combat_unit = |unit: Option<_>| unit.is_none_or(|id| self.scenario.counter(id).steps() > 0);
        let has_combat_unit = |side| self.occupants(side, hex).any(is_combat_unit);
        let assault = self.assaults.iter().find(|&&(there, _)| there == hex).filter(|_| self.is_contested(hex));
        holder(has_combat_unit, assault.map(|&(_, assailant)| assailant), self.held.get(&hex).copied())
    }

    /// The lost contacts that nothing newer accounts for.
    pub fn last_seen(&self) -> Vec<LastSeen> {
        let still_news = |&LastSeen { contact, turn }: &LastSeen| {
            let mut later = self.tracks.range(contact.id..).skip(1).map(|(_, track)| &track.contact);
            let is_recent = self.turn.saturating_sub(turn) < FADING_MARK_TURNS;
            match contact.unit {
                Some(unit) => {
                    later.all(|newer| newer.unit != Some(unit)) && (is_recent || contact.class != Class::Foot)
                }
                None => is_recent && later.all(|newer| newer.hex != contact.hex),
            }
        };
        let lost = self
            .tracks
            .values()
            .filter_map(|track| Some(LastSeen { contact: track.contact, turn: track.lost_on_turn? }));
        lost.filter(still_news).collect()
    }
}
