//! Builds the board that a client draws.

use defilade_protocol::hundred_yards::{Board, Drafted, Hex, LastSeen, Phase, Plan, Unit};
use defilade_protocol::{PerSide, Side};

use super::Picture;
use super::draft::order_for;

/// How many turns the mark of a contact that was never identified stays on the map.
const NAMELESS_MARK_TURNS: u32 = 3;

impl Picture {
    pub(super) fn to_board(&self) -> Board {
        let phase = match self.turn {
            _ if self.outcome.is_some() => Phase::Over,
            0 => Phase::SetUp,
            _ => Phase::Activation,
        };
        let known_losses =
            PerSide::from_fn(|side| self.wrecks.iter().filter(|wreck| wreck.side == side).count() as i32);
        let drafted = |(at, plan): (usize, Plan)| Drafted {
            notation: order_for(&plan).to_string(),
            text: self.describe(&plan),
            plan,
            committed: at < self.committed,
        };
        Board {
            phase,
            turn: self.turn,
            minutes: self.minutes,
            score: self.scenario.score(self.minutes, known_losses, |hex| self.known_holder(hex)),
            initiative: self.initiative,
            cycle: self.cycle,
            call: self.call(),
            units: self.planned().iter().map(|unit| Unit { leader: self.is_leader(unit), ..*unit }).collect(),
            contacts: self.contacts().copied().collect(),
            last_seen: self.last_seen(),
            wrecks: self.wrecks.clone(),
            markers: self.markers.clone(),
            draft: self.settled_draft(None).into_iter().enumerate().map(drafted).collect(),
        }
    }

    fn known_holder(&self, hex: Hex) -> Option<Side> {
        let enemy = || self.side.filter(|_| self.contacts().any(|contact| contact.hex == hex)).map(Side::enemy);
        self.units.iter().find(|unit| unit.hex == Some(hex)).map(|unit| unit.side).or_else(enemy)
    }

    fn is_leader(&self, unit: &Unit) -> bool {
        self.leader(self.scenario.listing(unit.id).platoon).is_some_and(|leader| leader.id == unit.id)
    }

    /// The lost contacts that nothing newer accounts for.
    pub(super) fn last_seen(&self) -> Vec<LastSeen> {
        let still_news = |&LastSeen { contact, turn }: &LastSeen| {
            let mut later = self.tracks.range(contact.id..).skip(1).map(|(_, track)| &track.contact);
            match contact.unit {
                Some(unit) => {
                    later.all(|newer| newer.unit != Some(unit)) && self.wrecks.iter().all(|wreck| wreck.unit != unit)
                }
                None => {
                    later.all(|newer| newer.hex != contact.hex) && self.turn.saturating_sub(turn) < NAMELESS_MARK_TURNS
                }
            }
        };
        let lost = self
            .tracks
            .values()
            .filter_map(|track| Some(LastSeen { contact: track.contact, turn: track.lost_on_turn? }));
        lost.filter(still_news).collect()
    }
}
