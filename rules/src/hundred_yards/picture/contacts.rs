//! What an audience knows of the enemy.

use std::collections::BTreeSet;

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Class, Contact, ContactId, Hex, Kind, LastSeen, Unit, UnitId};
use serde::{Deserialize, Serialize};

use super::Picture;
use super::tracks::Tracks;
use crate::budget;
use crate::hundred_yards::map::distance;

/// How many turns the mark of foot, or of a contact that was never identified, stays on the map.
const FADING_MARK_TURNS: u32 = 3;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Intelligence {
    pub tracks: Tracks,
    /// What the enemy was seen to do in the segment just played.
    pub witnessed: Vec<Deed>,
    /// The contacts that have been seen to use their action this turn.
    pub spent: Vec<ContactId>,
    /// Whether anything has been learned of the enemy since this side last handed over.
    pub has_news: bool,
    /// Whether the enemy has declared an assault since this side last handed over. That is public.
    pub has_declared: bool,
    /// How often the enemy has handed over with anything but a pass. That is public too.
    pub answers: u32,
    /// How often the enemy has been sighted, identified or seen to act, or has made an order fail.
    pub surprises: u32,
    /// The hexes that this side has looked out from at the end of a turn.
    pub vantages: BTreeSet<Hex>,
}

/// Something that an enemy was seen to do.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Deed {
    /// The enemy as it was at that moment.
    pub contact: Contact,
    pub kind: DeedKind,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum DeedKind {
    Entered,
    Fired,
    Recovered,
    /// This makes it a target, but prompts no reaction by itself.
    Stirred,
}

impl Picture {
    /// Finds a contact, in sight or lost.
    pub fn contact(&self, id: ContactId) -> Option<&Contact> {
        self.enemy.tracks.get(&id).map(|track| &track.contact)
    }

    pub(crate) fn in_sight(&self, id: ContactId) -> Option<&Contact> {
        self.enemy.tracks.get(&id).filter(|track| track.lost_on_turn.is_none()).map(|track| &track.contact)
    }

    pub(crate) fn kind_of(&self, contact: &Contact) -> Option<Kind> {
        contact.unit.map(|id| self.scenario.counter(id).kind)
    }

    pub fn contacts_in(&self, hex: Hex) -> impl Iterator<Item = &Contact> {
        let there = self.enemy.tracks.in_sight().at(hex);
        budget::spend(2 + there.len());
        there.iter().filter_map(|&(_, id)| self.contact(id))
    }

    /// A side's units on the ground in a hex, less those known to be dummies. A concealed contact has no id.
    pub(crate) fn occupants(&self, side: Side, hex: Hex) -> impl Iterator<Item = Option<UnitId>> {
        let is_real = move |unit: &&Unit| unit.side == side && !self.scenario.counter(unit.id).dummy;
        let is_the_enemy = self.audience.side() == Some(side.enemy());
        // The enemy's units are listed with a side's own only once the match is over.
        let is_listed = !is_the_enemy || self.sequence.outcome.is_some();
        let units = is_listed.then(|| self.own.units.standing_in(hex)).into_iter().flatten().filter(is_real);
        let contacts = is_the_enemy.then(|| self.contacts_in(hex)).into_iter().flatten();
        units.map(|unit| Some(unit.id)).chain(contacts.map(|contact| contact.unit))
    }

    pub(crate) fn is_contested(&self, hex: Hex) -> bool {
        Side::BOTH.into_iter().all(|side| self.occupants(side, hex).next().is_some())
    }

    /// The distance to the nearest known enemy.
    pub(crate) fn range_to_enemy(&self, hex: Hex) -> Option<u16> {
        self.contacts().map(|enemy| distance(enemy.hex, hex)).min()
    }

    pub(crate) fn has_enemy_within(&self, range: u16, hex: Hex) -> bool {
        self.contacts_within(range, hex).next().is_some()
    }

    pub(crate) fn contacts_within(&self, range: u16, hex: Hex) -> impl Iterator<Item = &Contact> {
        let near = self.enemy.tracks.in_sight().around(hex, range);
        budget::spend(2 + near.len());
        near.iter().filter(move |&&(enemy, _)| distance(enemy, hex) <= range).filter_map(|&(_, id)| self.contact(id))
    }

    /// The enemies in sight.
    pub fn contacts(&self) -> impl Iterator<Item = &Contact> {
        budget::spend(self.enemy.tracks.len());
        self.enemy.tracks.values().filter(|track| track.lost_on_turn.is_none()).map(|track| &track.contact)
    }

    /// Whether a known enemy would see a vehicle, or anything else, in this hex.
    pub(crate) fn is_exposed(&self, hex: Hex, is_vehicle: bool) -> bool {
        let (visibility, enemies) = (self.visibility(), self.enemy.tracks.in_sight());
        // In the dark few lines are ever traced, so the table rules few enemies out.
        budget::spend(visibility.darkness.map_or(0, |_| enemies.all().len()));
        self.map()
            .in_sight_among(hex, enemies.hexes(), |from| visibility.reaches(from, hex, is_vehicle))
            .next()
            .is_some()
    }

    /// Whether a unit in a hex would see a contact.
    pub(crate) fn sees(&self, from: Hex, contact: &Contact) -> bool {
        self.visibility().sees(from, contact.hex, contact.class == Class::Vehicle)
    }

    pub fn known_holder(&self, hex: Hex) -> Option<Side> {
        let is_combat_unit = |unit: Option<_>| unit.is_none_or(|id| self.scenario.counter(id).steps() > 0);
        let stands_in = |side, hex| {
            let assault = self.field.engagements.get(&hex).filter(|_| self.is_contested(hex));
            assault.is_none_or(|it| it.assailant != side) && self.occupants(side, hex).any(is_combat_unit)
        };
        self.scenario.holder(hex, stands_in, self.field.held.get(&hex).copied())
    }

    /// The lost contacts that nothing newer accounts for.
    pub fn last_seen(&self) -> Vec<LastSeen> {
        let still_news = |&LastSeen { contact, turn }: &LastSeen| {
            let mut later = self.enemy.tracks.range(contact.id..).skip(1).map(|(_, track)| &track.contact);
            let is_recent = self.sequence.turn.saturating_sub(turn) < FADING_MARK_TURNS;
            match contact.unit {
                Some(unit) => {
                    later.all(|newer| newer.unit != Some(unit)) && (is_recent || contact.class != Class::Foot)
                }
                None => is_recent && later.all(|newer| newer.hex != contact.hex),
            }
        };
        let lost = self
            .enemy
            .tracks
            .values()
            .filter_map(|track| Some(LastSeen { contact: track.contact, turn: track.lost_on_turn? }));
        lost.filter(still_news).collect()
    }

    pub fn known_score(&self) -> i32 {
        self.scenario
            .score(self.sequence.minutes, self.field.losses, self.field.feats.bounty, |hex| self.known_holder(hex))
    }
}
