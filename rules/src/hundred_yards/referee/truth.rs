//! The whole state of a match.

use std::collections::{BTreeMap, BTreeSet};

use defilade_protocol::hundred_yards::{
    Burst, Class, Condition, ContactId, Counter, Cycle, Emplacement, Feats, Front, Hex, Kind, MortarStatus, Motion,
    Plan, Readiness, Shot, Unit, UnitId, WorkKind,
};
use defilade_protocol::{PerSide, Side};
use serde::{Deserialize, Serialize};

use crate::dice::Occasion;
use crate::hundred_yards::Scenario;
use crate::hundred_yards::command::Soldier;
use crate::hundred_yards::map::Posts;
use crate::hundred_yards::picture::fixed_works;
use crate::hundred_yards::strength::Engagement;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Truth {
    pub set_up: PerSide<bool>,
    pub turn: u32,
    pub minutes: u32,
    pub initiative: Option<Side>,
    pub cycle: Option<Cycle>,
    pub passes_in_a_row: u8,
    pub over: bool,
    pub open_to_spectators: bool,
    pub rolled_this_turn: Vec<Occasion>,
    pub intended: Vec<Plan>,
    /// The platoons whose die has brought them.
    pub summoned: PerSide<Vec<String>>,

    /// Every unit that has ever been on the map.
    pub pieces: BTreeMap<UnitId, Piece>,
    pub posts: PerSide<Posts<(UnitId, Occupant)>>,
    pub arrivals: u64,
    /// Each side's losses, in steps.
    pub losses: PerSide<u32>,
    pub public_losses: Vec<Loss>,
    /// The steps lost in landings, which do not count toward a loss limit.
    pub excused: PerSide<u32>,
    pub feats: Feats,
    /// The hexes whose works have been taken for their bounty.
    pub taken: BTreeSet<Hex>,
    pub bought: BTreeSet<UnitId>,
    /// Where there are flares, who has moved or else fired in this segment, and in the one before.
    pub deeds: [BTreeMap<UnitId, bool>; 2],
    /// Whose foot last had each hex that counts.
    pub held: BTreeMap<Hex, Side>,

    pub sites: BTreeMap<Hex, Site>,
    pub flares: Vec<Hex>,
    pub markers: Vec<Marker>,
    pub impacts: Vec<Impact>,
    /// The mortars that are not ready.
    pub missions: BTreeMap<UnitId, Mission>,
    pub engagements: BTreeMap<Hex, Engagement>,
    pub aftermath: Option<Aftermath>,

    /// For each side, the unit behind each contact that it has ever had, from contact 1.
    pub contacts: PerSide<Vec<UnitId>>,
    /// Each dummy that is still on its owner's table, and the enemies who have seen through it.
    pub unmasked: BTreeMap<UnitId, Vec<UnitId>>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Occupant {
    Watcher,
    Dummy,
    Wreck,
}

pub(super) fn watching(posts: &[(Hex, (UnitId, Occupant))]) -> impl Iterator<Item = (Hex, UnitId)> {
    posts.iter().filter_map(|&(hex, (id, occupant))| (occupant == Occupant::Watcher).then_some((hex, id)))
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Piece {
    pub id: UnitId,
    pub side: Side,
    pub kind: Kind,
    pub dummy: bool,
    pub steps: u8,
    pub hex: Hex,
    /// Orders a stack. Ordering it by id would tell a watcher something of which unit is which.
    pub arrival: u64,
    pub motion: Motion,
    pub front: Option<Front>,
    pub facing: Option<Front>,
    pub readiness: Readiness,
    pub condition: Condition,
    pub aboard: Option<UnitId>,
    pub assaulting: Option<Hex>,
    pub fate: Fate,
    /// What the enemy knows of it. None of this ever reaches its owner.
    pub watched: Watched,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Fate {
    Fighting,
    /// It has become other units.
    Reformed,
    /// It has left the map.
    Left,
    Destroyed {
        minute: u32,
    },
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Watched {
    pub hidden: bool,
    pub contact: Option<ContactId>,
    pub identified: bool,
    pub wreck_found: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Loss {
    pub unit: UnitId,
    pub steps: u8,
    pub minute: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Marker {
    pub firer: UnitId,
    pub targets: Vec<UnitId>,
    pub shot: Shot,
    /// The two ends have seen each other ever since the shot, so each side knows that the other knows of it.
    pub face_to_face: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Impact {
    pub mortar: UnitId,
    pub burst: Burst,
    /// Whether the side that did not fire it has seen it.
    pub seen: bool,
    /// The units that have left its hex, and taken it along.
    pub carriers: Vec<UnitId>,
}

/// A hex where a work is, or was.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Site {
    pub work: Emplacement,
    pub stands: bool,
    /// Whether each side takes it to stand.
    pub is_believed: PerSide<bool>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Mission {
    pub status: MortarStatus,
    pub hex: Hex,
    pub smoke: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Aftermath {
    pub hex: Hex,
    pub loser: Side,
    pub winner_may_advance: bool,
}

impl Piece {
    pub fn new(unit: &Unit, counter: &Counter, hex: Hex, arrival: u64, watched: Watched) -> Self {
        let &Unit { id, side, motion, front, facing, readiness, condition, aboard, assaulting, .. } = unit;
        let (kind, dummy, steps, fate) = (counter.kind, counter.dummy, counter.steps(), Fate::Fighting);
        Self {
            id,
            side,
            kind,
            dummy,
            steps,
            hex,
            arrival,
            motion,
            front,
            facing,
            readiness,
            condition,
            aboard,
            assaulting,
            fate,
            watched,
        }
    }

    pub fn is_fighting(&self) -> bool {
        self.fate == Fate::Fighting
    }

    pub fn is_standing(&self) -> bool {
        self.is_fighting() && self.aboard.is_none()
    }

    pub fn is_foot(&self) -> bool {
        !self.kind.is_vehicle()
    }

    pub fn leaves_a_wreck(&self) -> bool {
        self.kind.class() != Class::Foot && !self.dummy
    }

    pub fn is_wreck(&self) -> bool {
        matches!(self.fate, Fate::Destroyed { .. }) && self.leaves_a_wreck()
    }

    pub fn soldier(&self) -> Soldier {
        (self.id, self.condition)
    }
}

/// Sorts by hex, and then from the bottom of each stack: an order that tells nothing to whoever is shown it.
pub(super) fn in_order<'a>(pieces: impl Iterator<Item = &'a Piece>) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = pieces.copied().collect();
    pieces.sort_by_key(|piece| (piece.hex, piece.arrival));
    pieces
}

impl Truth {
    pub fn new(scenario: &Scenario) -> Self {
        let site = |work: Emplacement| (work.hex, Site { work, stands: true, is_believed: PerSide::from_fn(|_| true) });
        Self { sites: fixed_works(scenario).map(site).collect(), ..Self::default() }
    }

    /// Brings a unit's post up to date. It has to follow any change of its hex, its vehicle or its fate.
    pub fn post(&mut self, id: UnitId, scenario: &Scenario) {
        let piece = *self.piece(id);
        let occupant = match piece.is_standing() {
            true if piece.dummy => Some(Occupant::Dummy),
            true => Some(Occupant::Watcher),
            false => piece.is_wreck().then_some(Occupant::Wreck),
        };
        let posts = &mut self.posts[piece.side];
        if let Some(&(hex, old)) = posts.all().iter().find(|(_, (unit, _))| *unit == id) {
            posts.shift(old, Some(hex), None, &scenario.map);
        }
        if let Some(occupant) = occupant {
            posts.shift((id, occupant), None, Some(piece.hex), &scenario.map);
        }
    }

    pub fn work_in(&self, hex: Hex) -> Option<Emplacement> {
        self.sites.get(&hex).filter(|site| site.stands).map(|site| site.work)
    }

    /// What shelters a side's foot in a hex, besides its terrain.
    pub fn shelter_in(&self, side: Side, hex: Hex) -> Option<WorkKind> {
        let bunker = self.watchers_in(side, hex).find(|piece| piece.kind == Kind::Bunker);
        bunker.and(Some(WorkKind::Bunker)).or(self.work_in(hex).map(|work| work.kind))
    }

    /// Whether a listed unit is not for sale, or has been bought.
    pub fn has(&self, scenario: &Scenario, id: UnitId) -> bool {
        !scenario.is_for_sale(id) || self.bought.contains(&id)
    }

    /// A unit that is in the fight, or what casualties have left of it.
    pub fn survivor(&self, scenario: &Scenario, id: UnitId) -> Option<Piece> {
        self.fighter(id).or_else(|| scenario.sections_of(id).into_iter().find_map(|section| self.fighter(section)))
    }

    pub fn piece(&self, id: UnitId) -> &Piece {
        &self.pieces[&id]
    }

    /// A unit, if it is on the map and in the fight.
    pub fn fighter(&self, id: UnitId) -> Option<Piece> {
        self.pieces.get(&id).copied().filter(Piece::is_fighting)
    }

    /// A side's units that are in the fight, passengers and dummies too.
    pub fn fighting(&self, side: Side) -> impl Iterator<Item = &Piece> {
        self.pieces.values().filter(move |piece| piece.side == side && piece.is_fighting())
    }

    /// A side's real units on the ground, which are those that see, block and fight.
    pub fn watchers(&self, side: Side) -> impl Iterator<Item = &Piece> {
        self.fighting(side).filter(|piece| piece.aboard.is_none() && !piece.dummy)
    }

    pub fn watchers_in(&self, side: Side, hex: Hex) -> impl Iterator<Item = &Piece> {
        watching(self.posts[side].at(hex)).map(|(_, id)| self.piece(id))
    }

    /// A side's units on the ground in a hex, dummies included.
    pub fn standing_in(&self, side: Side, hex: Hex) -> impl Iterator<Item = &Piece> {
        let standing = self.posts[side].at(hex).iter().filter(|(_, (_, occupant))| *occupant != Occupant::Wreck);
        standing.map(|&(_, (id, _))| self.piece(id))
    }

    pub fn is_contested(&self, hex: Hex) -> bool {
        Side::BOTH.into_iter().all(|side| self.watchers_in(side, hex).next().is_some())
    }

    pub fn aboard(&self, vehicle: UnitId) -> impl Iterator<Item = &Piece> {
        self.pieces.values().filter(move |piece| piece.aboard == Some(vehicle) && piece.is_fighting())
    }

    /// The units on top of a tank. Other vehicles carry theirs out of sight.
    pub fn riders(&self, vehicle: UnitId) -> impl Iterator<Item = &Piece> {
        let is_tank = self.piece(vehicle).kind == Kind::Tank;
        is_tank.then(|| self.aboard(vehicle)).into_iter().flatten()
    }

    pub fn is_inside(&self, piece: &Piece) -> bool {
        piece.aboard.is_some_and(|vehicle| self.piece(vehicle).kind != Kind::Tank)
    }

    /// The contact by which the enemy sees a unit: its own, or that of the tank that it rides.
    pub fn seen_as(&self, unit: UnitId) -> Option<ContactId> {
        let piece = self.piece(unit);
        piece.aboard.filter(|_| !self.is_inside(piece)).map_or(piece, |tank| self.piece(tank)).watched.contact
    }

    pub fn pins(&self, hex: Hex) -> bool {
        self.impacts.iter().any(|impact| impact.burst.hex == hex && impact.burst.pins())
    }

    pub fn next_contact(&self, watcher: Side) -> ContactId {
        ContactId(self.contacts[watcher].len() as u32 + 1)
    }
}
