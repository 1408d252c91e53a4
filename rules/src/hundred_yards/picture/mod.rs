//! What one audience knows, and nothing else.
//!
//! A picture starts from the scenario's public part and its own, and changes only by [`Picture::apply`]. So whatever is
//! worked out from it (a view, an option, a preview, a refusal) follows from facts that its audience has already been
//! sent.

mod ahead;
mod assembly;
mod command;
mod contacts;
mod counters;
mod draft;
mod fold;
mod names;
mod tracks;
mod troops;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use defilade_protocol::hundred_yards::{
    Burst, Call, Cycle, Defeat, Emplacement, Feats, Hex, Kind, Marker, Mortar, MortarState, MortarStatus, Plan,
    Platoon, Unit, UnitId, WorkKind, Wreck,
};
use defilade_protocol::{Outcome, PerSide, Side};
use serde::{Deserialize, Serialize};

pub use self::contacts::{Deed, DeedKind, Intelligence};
use self::draft::Draft;
pub use self::draft::{action_of, actions_in, condition_after, fill_in, first_leg, left_after, supersedes};
use self::troops::Troops;
pub use self::troops::fresh;
use super::map::Map;
use super::optional::OptionalRules;
use super::scenario::SidePart;
use super::strength::Engagement;
use super::tables::Tables;
use super::{Scenario, Visibility};
use crate::Audience;

/// What one audience knows. Other modules can read each part, and only this one can change it.
#[derive(Clone)]
pub struct Picture {
    pub(super) scenario: Arc<Scenario>,
    /// What the scenario says to this audience alone.
    pub(super) own_part: Arc<SidePart>,
    pub(super) rules: OptionalRules,
    pub(super) audience: Audience,
    sequence: Sequence,
    own: OwnForces,
    draft: Draft,
    enemy: Intelligence,
    field: Battlefield,
}

/// All of a picture that play changes.
#[derive(Default, Serialize, Deserialize)]
pub struct SavedPicture(Sequence, OwnForces, Draft, Intelligence, Battlefield);

/// Where the sequence of play stands.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Sequence {
    pub turn: u32,
    pub minutes: u32,
    pub initiative: Option<Side>,
    pub cycle: Option<Cycle>,
    pub calls: PerSide<Option<Call>>,
    /// Whether the last segment was a pass.
    pub follows_a_pass: bool,
    pub outcome: Option<Outcome>,
    pub prompt_id: u64,
}

/// A side's own forces, before its draft.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct OwnForces {
    pub units: Troops,
    pub mortars: Vec<MortarState>,
    /// The platoons that have had their activation this turn.
    pub activated: Vec<String>,
    /// The companies that have tried Coordination this turn.
    pub coordinated: Vec<String>,
    /// The platoons that have deployed a squad this turn.
    pub deployed: Vec<String>,
    /// What has been ordered for later in the turn.
    pub intended: Vec<Plan>,
    /// The units that have ever acted.
    pub have_acted: BTreeSet<UnitId>,
    /// The platoons whose die has brought them.
    pub summoned: Vec<String>,
    pub has_asked_for_a_flare: bool,
    /// The hex from which each unit last entered a roadblock.
    pub came_from: BTreeMap<UnitId, Hex>,
    pub bought: BTreeSet<UnitId>,
    /// The squads whose knee mortars are not ready.
    pub reloading: BTreeSet<UnitId>,
    /// Whether the segment that is being carried out is a landing.
    pub is_landing: bool,
}

/// The fire that is known to lie on the map, and what the fighting has done so far.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Battlefield {
    pub markers: Vec<Marker>,
    pub bursts: Vec<Burst>,
    /// The assaults of this turn, as far as they were seen.
    pub engagements: BTreeMap<Hex, Engagement>,
    /// The assault that was resolved last in this turn.
    pub aftermath: Option<(Hex, Defeat)>,
    pub wrecks: Vec<Wreck>,
    /// The units of both sides that are known to have been lost.
    pub fallen: Vec<UnitId>,
    /// Those that are known to have left the map.
    pub departed: Vec<UnitId>,
    pub feats: Feats,
    /// Each side's losses, in steps.
    pub losses: PerSide<u32>,
    /// Whose foot were last known to have each hex that counts.
    pub held: BTreeMap<Hex, Side>,
    /// The works that were there when last seen.
    pub works: BTreeMap<Hex, Emplacement>,
    pub flares: Vec<Hex>,
}

/// A mortar as it starts.
pub fn ready(&Mortar { id, missions, smoke, .. }: &Mortar) -> MortarState {
    MortarState { id, status: MortarStatus::Ready, hex: None, missions, smoke }
}

/// The works that a scenario fixes, in public.
pub fn fixed_works(scenario: &Scenario) -> impl Iterator<Item = Emplacement> {
    Side::BOTH.into_iter().flat_map(move |side| {
        let works = scenario.forces[side].works.iter();
        works.filter_map(move |work| Some(Emplacement { id: None, kind: work.kind, side, hex: work.at? }))
    })
}

impl Picture {
    pub(super) fn new(
        scenario: Arc<Scenario>,
        own_part: Arc<SidePart>,
        rules: OptionalRules,
        audience: Audience,
    ) -> Self {
        let first_call = |side| Some(scenario.forces[side].price_list.as_ref().map_or(Call::SetUp, |_| Call::Purchase));
        let sequence = Sequence { calls: PerSide::from_fn(first_call), prompt_id: 1, ..Sequence::default() };
        let (own, draft, enemy) = Default::default();
        let works = fixed_works(&scenario).map(|work| (work.hex, work)).collect();
        let field = Battlefield { works, ..Battlefield::default() };
        let mut picture = Self { scenario, own_part, rules, audience, sequence, own, draft, enemy, field };
        picture.muster();
        picture
    }

    pub(super) fn save(&self) -> SavedPicture {
        let Self { scenario: _, own_part: _, rules: _, audience: _, sequence, own, draft, enemy, field } = self.clone();
        SavedPicture(sequence, own, draft, enemy, field)
    }

    pub(super) fn restore(&mut self, saved: SavedPicture) {
        SavedPicture(self.sequence, self.own, self.draft, self.enemy, self.field) = saved;
    }

    /// Lays out all that the side has, as the scenario starts it.
    fn muster(&mut self) {
        let Some(side) = self.audience.side() else { return };
        let counters = || self.scenario.counters(side).filter(|counter| self.has(counter.id));
        let mut units = Troops::from_iter(counters().map(|counter| fresh(side, counter)));
        for (id, hex) in counters().filter_map(|counter| Some((counter.id, self.own_part.start_of(counter)?))) {
            units.put(id, hex, None, &self.scenario.map);
        }
        let mortars = self.scenario.forces[side].mortars.iter().filter(|mortar| self.has(mortar.id));
        (self.own.mortars, self.own.units) = (mortars.map(ready).collect(), units);
    }

    /// Whether one of the side's listed units, mortars or works is not for sale, or has been bought.
    pub fn has(&self, id: UnitId) -> bool {
        !self.scenario.is_for_sale(id) || self.own.bought.contains(&id)
    }

    /// The enemy's picture in a sandbox, with no contact yet.
    pub(super) fn of_the_enemy(
        &self,
        side: Side,
        units: Vec<Unit>,
        mortars: Vec<MortarState>,
        markers: Vec<Marker>,
    ) -> Self {
        let (&Sequence { initiative, cycle, .. }, field) = (&self.sequence, &self.field);
        let cycles_had = cycle.filter(|_| initiative == Some(side)).map_or(0, |cycle| cycle.number as usize);
        let platoons = self.scenario.forces[side].platoons.iter().filter(|platoon| !platoon.support);
        let mut theirs = Self::new(Arc::clone(&self.scenario), Arc::default(), self.rules, side.into());
        theirs.sequence = Sequence { follows_a_pass: false, ..self.sequence.clone() };
        theirs.own.activated = platoons.take(cycles_had).map(|platoon| platoon.name.clone()).collect();
        theirs.own.have_acted = units.iter().filter(|unit| !unit.in_ambush).map(|unit| unit.id).collect();
        let on_the_map =
            units.iter().filter(|unit| unit.hex.is_some()).map(|unit| self.scenario.listing(unit.id).platoon);
        theirs.own.summoned = on_the_map.filter(|it| it.arrives_on.is_some()).map(|it| it.name.clone()).collect();
        (theirs.own.units, theirs.own.mortars) = (Troops::from_iter(units), mortars);
        let (bursts, held, losses, feats) = (field.bursts.clone(), field.held.clone(), field.losses, field.feats);
        let (mut works, flares) = (field.works.clone(), field.flares.clone());
        works.retain(|_, work| work.kind != WorkKind::Mines || work.side == side);
        Self {
            field: Battlefield { markers, bursts, held, losses, feats, works, flares, ..Battlefield::default() },
            ..theirs
        }
    }

    /// For a picture that is only to be drawn.
    pub(super) fn show_markers(&mut self, markers: Vec<Marker>) {
        self.field.markers = markers;
    }

    pub fn scenario(&self) -> &Arc<Scenario> {
        &self.scenario
    }

    pub fn sequence(&self) -> &Sequence {
        &self.sequence
    }

    pub fn own(&self) -> &OwnForces {
        &self.own
    }

    pub fn enemy(&self) -> &Intelligence {
        &self.enemy
    }

    pub fn field(&self) -> &Battlefield {
        &self.field
    }

    pub(crate) fn map(&self) -> &Map {
        &self.scenario.map
    }

    pub fn visibility(&self) -> Visibility<'_> {
        self.scenario.visibility(self.sequence.minutes, &self.field.flares)
    }

    /// The work that is known to be in a hex.
    pub fn work_in(&self, hex: Hex) -> Option<WorkKind> {
        self.field.works.get(&hex).map(|work| work.kind)
    }

    /// What shelters the enemy in a hex, besides its terrain.
    pub fn shelter_in(&self, hex: Hex) -> Option<WorkKind> {
        self.contacts_in(hex).find_map(|enemy| enemy.facing.and(Some(WorkKind::Bunker))).or(self.work_in(hex))
    }

    /// Whether the fire of a mortar lands in the turn after it is called.
    pub fn is_delayed(&self, mortar: UnitId) -> bool {
        self.scenario.mortar(mortar).is_some_and(|(_, mortar)| mortar.delayed)
    }

    pub(crate) fn tables(&self) -> &Tables {
        &self.scenario.tables
    }

    /// What this side is being asked for.
    pub fn call(&self) -> Option<Call> {
        self.sequence.calls[self.audience.side()?]
    }

    pub fn is_activating(&self) -> bool {
        self.call() == Some(Call::Activation)
    }

    pub(crate) fn cycle_number(&self) -> u32 {
        self.sequence.cycle.map_or(0, |cycle| cycle.number)
    }

    pub(crate) fn is_in_a_cycle(&self) -> bool {
        matches!(self.call(), Some(Call::Activation | Call::Reaction))
    }

    /// Whether public facts leave a side a choice when the enemy has just passed.
    pub fn can_react_to_a_pass(&self) -> bool {
        self.rules.limited_reaction
    }

    /// Whether any of this side's foot would be in a hex, and not inside a vehicle.
    pub(crate) fn has_foot_in(&self, hex: Hex) -> bool {
        let kind = |id| self.scenario.counter(id).kind;
        let mut there =
            self.planned().iter().filter(|unit| unit.hex == Some(hex) && !self.scenario.counter(unit.id).dummy);
        there.any(|unit| !kind(unit.id).is_vehicle() && unit.aboard.is_none_or(|vehicle| kind(vehicle) == Kind::Tank))
    }

    /// Whether a unit set up hidden and has never acted. It may have been spotted all the same.
    pub fn lies_in_wait(&self, unit: UnitId) -> bool {
        let counter = self.scenario.counter(unit);
        counter.hidden && [Some(unit), counter.squad].iter().flatten().all(|id| !self.own.have_acted.contains(id))
    }

    pub(crate) fn platoons(&self) -> &[Platoon] {
        self.audience.side().map_or(&[], |side| &self.scenario.forces[side].platoons)
    }

    pub fn platoon(&self, name: &str) -> Option<&Platoon> {
        self.platoons().iter().find(|platoon| platoon.name == name)
    }
}
