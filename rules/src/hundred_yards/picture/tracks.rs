//! Every contact that an audience remembers, and an index of those in sight that follows each change to them.

use std::collections::BTreeMap;
use std::ops::Deref;

use defilade_protocol::hundred_yards::{Contact, ContactId, Hex};
use serde::{Deserialize, Serialize};

use crate::hundred_yards::map::{Map, Posts};

/// A contact, in sight or lost.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Track {
    pub contact: Contact,
    pub lost_on_turn: Option<u32>,
}

impl Track {
    fn seen_in(&self) -> Option<Hex> {
        self.lost_on_turn.is_none().then_some(self.contact.hex)
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Tracks {
    by_id: BTreeMap<ContactId, Track>,
    in_sight: Posts<ContactId>,
}

impl Deref for Tracks {
    type Target = BTreeMap<ContactId, Track>;

    fn deref(&self) -> &Self::Target {
        &self.by_id
    }
}

impl Tracks {
    pub(super) fn in_sight(&self) -> &Posts<ContactId> {
        &self.in_sight
    }

    pub(super) fn sight(&mut self, contact: Contact, map: &Map) {
        let old = self.by_id.insert(contact.id, Track { contact, lost_on_turn: None });
        self.in_sight.shift(contact.id, old.and_then(|old| old.seen_in()), Some(contact.hex), map);
    }

    pub(super) fn change(&mut self, id: ContactId, map: &Map, change: impl FnOnce(&mut Track)) {
        if let Some(track) = self.by_id.get_mut(&id) {
            let from = track.seen_in();
            change(track);
            self.in_sight.shift(id, from, track.seen_in(), map);
        }
    }

    pub(super) fn retain(&mut self, map: &Map, is_kept: impl Fn(&Track) -> bool) {
        for (id, track) in self.by_id.extract_if(.., |_, track| !is_kept(track)) {
            self.in_sight.shift(id, track.seen_in(), None, map);
        }
    }

    pub(super) fn forget(&mut self, id: ContactId, map: &Map) {
        self.in_sight.shift(id, self.by_id.remove(&id).and_then(|old| old.seen_in()), None, map);
    }
}
