//! Who may react: only a unit that saw something, unless `limited-reaction` is on.

use defilade_protocol::hundred_yards::{Class, Contact, ContactId, Hex, Kind, Motion, Readiness, Unit};

use super::actor::Permission;
use crate::hundred_yards::Picture;
use crate::hundred_yards::map::distance;
use crate::hundred_yards::picture::{Deed, DeedKind};
use crate::hundred_yards::scenario::Listing;

impl Picture {
    pub(super) fn permission_to_react(&self, unit: &Unit, hex: Hex) -> Option<Permission> {
        let saw = !self.scenario.counter(unit.id).dummy && self.saw_from(hex);
        match unit.readiness {
            Readiness::Overwatch if saw => Some(Permission::ReactionShot),
            Readiness::Ready if saw => Some(Permission::Reaction),
            Readiness::Ready if self.rules.limited_reaction => {
                let may_maneuver = unit.motion == Motion::Moving || self.leads_or_follows(unit, hex);
                Some(if may_maneuver { Permission::ManeuverOnly } else { Permission::Limited })
            }
            _ => None,
        }
    }

    pub(crate) fn saw_from(&self, hex: Hex) -> bool {
        self.provocations().any(|deed| self.sees(hex, &deed.contact))
    }

    fn provocations(&self) -> impl Iterator<Item = &Deed> {
        self.enemy().witnessed.iter().filter(|deed| deed.kind != DeedKind::Stirred)
    }

    /// The first words of the refusal to a unit that saw nothing.
    pub(super) fn saw_nothing(&self, unit: &Unit) -> String {
        let missed = match self.provocations().last() {
            Some(Deed { kind: DeedKind::Fired, .. }) => "that shot",
            Some(Deed { kind: DeedKind::Recovered, .. }) => "that recovery",
            Some(_) => "that move",
            None => "an enemy move or fire just now",
        };
        format!("{} did not see {missed}", self.unit_name(unit.id))
    }

    /// Whether a unit is an officer, or in command of a platoon that has none.
    pub(crate) fn is_leader(&self, unit: &Unit) -> bool {
        let Listing { counter, platoon, .. } = self.scenario.listing(unit.id);
        !counter.dummy
            && (counter.kind == Kind::Leader || self.leader(platoon).is_some_and(|leader| leader.id == unit.id))
    }

    /// A unit's leaders who were in its hex before the draft, or next to it with both in the open.
    pub(super) fn leaders_near(&self, unit: &Unit, hex: Hex) -> impl Iterator<Item = &Unit> {
        let is_open = |hex| self.map().ground(hex).is_open();
        let is_near = move |there: Hex| there == hex || (distance(there, hex) == 1 && is_open(there) && is_open(hex));
        let (id, commander) = (unit.id, self.leader(self.scenario.listing(unit.id).platoon).map(|leader| leader.id));
        let near = self.own().units.iter().filter(move |other| other.hex.is_some_and(is_near));
        near.filter(move |other| Some(other.id) == commander || self.scenario.leads(other.id, id))
    }

    /// Whether a unit is a leader, or was with one who moves off in this draft.
    fn leads_or_follows(&self, unit: &Unit, hex: Hex) -> bool {
        let leads_off = |leader: &Unit| {
            self.drafted_actions()
                .any(|action| action.unit == leader.id && action.shots.is_empty() && !action.path.is_empty())
        };
        self.is_leader(unit) || self.leaders_near(unit, hex).any(leads_off)
    }

    pub(crate) fn has_just_acted(&self, contact: ContactId) -> bool {
        self.enemy().witnessed.iter().any(|deed| deed.contact.id == contact)
    }

    pub(crate) fn has_just_moved(&self, contact: ContactId) -> bool {
        self.enemy().witnessed.iter().any(|deed| deed.contact.id == contact && deed.kind == DeedKind::Entered)
    }

    /// The vehicle as it was at the end of its last long enough run across open hexes in sight of `from`.
    pub(super) fn seen_running(&self, contact: ContactId, from: Hex) -> Option<Contact> {
        let entered =
            self.enemy().witnessed.iter().filter(|deed| deed.contact.id == contact && deed.kind == DeedKind::Entered);
        let (mut run, mut last) = (0, None);
        for Deed { contact, .. } in entered {
            let exposed = self.map().ground(contact.hex).is_open() && self.sees(from, contact);
            run = if exposed { run + 1 } else { 0 };
            if run >= self.tables().sight.running_shot {
                last = Some(*contact);
            }
        }
        let last = last.filter(|last| last.class == Class::Vehicle)?;
        let ended_in_sight = |now: &Contact| now.unit.is_some() && now.unit == last.unit && self.sees(from, now);
        // If it might be the contact that now stands there, what spectators are shown would say whether it is.
        let might_be_there = |now: &Contact| now.hex == last.hex && self.has_just_acted(now.id);
        // Small arms would fall on its riders wherever it has got to, so they have no such shot.
        (!self.contacts().any(|now| ended_in_sight(now) || might_be_there(now)))
            .then_some(Contact { riders: false, ..last })
    }
}
