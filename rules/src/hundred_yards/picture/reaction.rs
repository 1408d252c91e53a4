//! Who may react: only a unit that saw something, unless `limited-reaction` is on.

use defilade_protocol::Error;
use defilade_protocol::hundred_yards::{Contact, ContactId, Hex, Motion, Plan, Platoon, Readiness, Unit};

use super::actor::Licence;
use super::{Picture, illegal};
use crate::hundred_yards::map::distance;

/// Something that an enemy was seen to do.
#[derive(Clone, Copy)]
pub struct Deed {
    /// As it was at that moment.
    pub contact: Contact,
    pub kind: DeedKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DeedKind {
    Entered,
    Fired,
    Recovered,
    /// This makes it a target, but prompts no reaction by itself.
    StartedOrStopped,
}

impl Picture {
    pub(super) fn licence_to_react(&self, unit: &Unit, hex: Hex) -> Result<Licence, Error> {
        let saw = self.provocations().any(|deed| self.map().sees(hex, deed.contact.hex));
        match unit.readiness {
            Readiness::Overwatch if saw => Ok(Licence::ReactionShot),
            Readiness::Ready if saw => Ok(Licence::Reaction),
            Readiness::Ready if self.rules.limited_reaction => {
                let may_maneuver = unit.motion == Motion::Moving || self.leads_or_follows(unit, hex);
                Ok(if may_maneuver { Licence::ManeuverOnly } else { Licence::StartOnly })
            }
            _ => Err(illegal!("{}, so it cannot react.", self.saw_nothing(unit))),
        }
    }

    fn provocations(&self) -> impl Iterator<Item = &Deed> {
        self.witnessed.iter().filter(|deed| deed.kind != DeedKind::StartedOrStopped)
    }

    /// The start of a refusal.
    pub(super) fn saw_nothing(&self, unit: &Unit) -> String {
        let missed = match self.provocations().last() {
            Some(Deed { kind: DeedKind::Fired, .. }) => "that shot",
            Some(Deed { kind: DeedKind::Recovered, .. }) => "that recovery",
            Some(_) => "that move",
            None => "an enemy move or fire just now",
        };
        format!("{} did not see {missed}", self.unit_name(unit.id))
    }

    /// Whether its commander was in its hex before the draft, or next to it with both in the open.
    pub(super) fn is_with_leader(&self, unit: &Unit, hex: Hex) -> bool {
        let is_open = |hex| self.map().ground(hex).is_open();
        let is_near = |there: Hex| there == hex || (distance(there, hex) == 1 && is_open(there) && is_open(hex));
        self.leader(self.scenario.listing(unit.id).platoon).and_then(|leader| leader.hex).is_some_and(is_near)
    }

    /// Whether it commands its platoon, or was with a commander who moves off in this draft.
    fn leads_or_follows(&self, unit: &Unit, hex: Hex) -> bool {
        let Some(leader) = self.leader(self.scenario.listing(unit.id).platoon) else { return false };
        let leads_off = |plan: &Plan| {
            let Plan::Act { action } = plan else { return false };
            action.unit == leader.id && action.shot.is_none() && !action.path.is_empty()
        };
        leader.id == unit.id || (self.is_with_leader(unit, hex) && self.draft.iter().any(leads_off))
    }

    /// The unit in command, as it was before the draft. Command passes down the list, and round to its top.
    pub(super) fn leader(&self, platoon: &Platoon) -> Option<&Unit> {
        let first = platoon.units.iter().position(|counter| counter.id == platoon.leader)?;
        platoon.units[first..].iter().chain(&platoon.units[..first]).find_map(|counter| self.unit(counter.id))
    }

    pub(super) fn has_just_acted(&self, contact: ContactId) -> bool {
        self.witnessed.iter().any(|deed| deed.contact.id == contact)
    }

    /// The contact as it was at the end of its last long enough run across open hexes in sight of `from`.
    pub(super) fn seen_running(&self, contact: ContactId, from: Hex) -> Option<Contact> {
        let entered = self.witnessed.iter().filter(|deed| deed.contact.id == contact && deed.kind == DeedKind::Entered);
        let (mut run, mut last) = (0, None);
        for Deed { contact, .. } in entered {
            let exposed = self.map().ground(contact.hex).is_open() && self.map().sees(from, contact.hex);
            run = if exposed { run + 1 } else { 0 };
            if run >= self.tables().sight.running_shot {
                last = Some(*contact);
            }
        }
        let last = last?;
        let ended_in_sight =
            |now: &Contact| now.unit.is_some() && now.unit == last.unit && self.map().sees(from, now.hex);
        // If it might be the contact that now stands there, what spectators are shown would say whether it is.
        let might_be_there = |now: &Contact| now.hex == last.hex && self.has_just_acted(now.id);
        (!self.contacts().any(|now| ended_in_sight(now) || might_be_there(now))).then_some(last)
    }
}
