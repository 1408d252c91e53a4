//! `random-events`: what a natural 1 or 10 for the initiative brings.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Class, Condition, Fortune, MortarStatus, UnitId};

use super::spotting::Moment;
use super::truth::Piece;
use super::{Adjudicator, Event};
use crate::hundred_yards::map::distance;
use crate::hundred_yards::tables::D10;

impl Adjudicator<'_> {
    pub fn random_event(&mut self, side: Side, die: u8) {
        let table = self.scenario.tables.random_events;
        let roll = match die {
            1 => None,
            D10 => Some(self.roll("event", side.as_str())),
            _ => return,
        };
        let fortune = match roll.as_ref().map(|roll| roll.die) {
            None => Fortune::Scout,
            Some(die) if die <= table.sniper_up_to => Fortune::Sniper,
            Some(die) if die <= table.medic_up_to => Fortune::Medic,
            Some(_) => Fortune::Runner,
        };
        self.record(Event::Lucky { side, fortune, roll });
        match fortune {
            Fortune::Scout => {
                let found = self.nearest_contact(side, table.scout_within, |_, enemy| !enemy.watched.identified);
                found.into_iter().for_each(|(unit, by)| self.identify(unit, by));
            }
            Fortune::Sniper => {
                let can_be_shot = |from: &Piece, enemy: &Piece| {
                    enemy.kind.class() == Class::Foot && self.visibility().sees(from.hex, enemy.hex, false)
                };
                if let Some((unit, _)) = self.nearest_contact(side, table.sniper_within, can_be_shot) {
                    self.record(Event::Sniped { unit });
                    self.check_cohesion(unit);
                }
            }
            Fortune::Medic => {
                let patient = self
                    .truth()
                    .fighting(side)
                    .find(|piece| piece.condition == Condition::Disrupted)
                    .map(|piece| piece.id);
                patient.into_iter().for_each(|unit| self.set_condition(unit, Condition::Good));
            }
            Fortune::Runner | Fortune::Unknown => {
                for mortar in self.scenario.forces[side].mortars.iter().map(|mortar| mortar.id) {
                    if self.truth().missions.get(&mortar).is_some_and(|mission| mission.status == MortarStatus::Resting)
                    {
                        self.record(Event::MortarChanged { mortar, status: MortarStatus::Ready });
                    }
                }
            }
        }
        self.update_spotting(Moment::Other);
    }

    /// The nearest suitable contact (of equals, the first sighted), and all the side's units that are near enough.
    fn nearest_contact(
        &self,
        side: Side,
        within: u16,
        suits: impl Fn(&Piece, &Piece) -> bool,
    ) -> Option<(UnitId, Vec<UnitId>)> {
        let near = |enemy: &Piece| -> Vec<_> {
            let watchers = self.truth().watchers(side).filter(|from| suits(from, enemy));
            watchers
                .map(|from| (distance(from.hex, enemy.hex), from.id))
                .filter(|&(range, _)| range <= within)
                .collect()
        };
        let ranked = |enemy| Some(((near(enemy).into_iter().min()?.0, enemy.watched.contact?), enemy));
        let contacts = self.truth().fighting(side.enemy()).filter(|enemy| enemy.watched.contact.is_some());
        let (_, enemy) = contacts.filter_map(ranked).min_by_key(|(rank, _)| *rank)?;
        Some((enemy.id, near(enemy).into_iter().map(|(_, watcher)| watcher).collect()))
    }
}
