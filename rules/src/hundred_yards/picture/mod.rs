//! What one audience knows, and everything that can be worked out from it.
//!
//! A picture starts from the public scenario and changes only by [`Picture::apply`]. So whatever it answers (a view,
//! an option, a preview, a refusal) follows from facts that its audience has already been sent.

mod activation;
mod actor;
mod anti_tank;
mod assault;
mod board;
mod combat_reports;
mod compulsion;
mod counters;
mod deployment;
mod draft;
mod enfilade;
mod fire;
mod fold;
mod maneuver;
mod mortars;
mod naming;
mod narration;
mod notation;
mod odds;
mod options;
mod orders;
mod overrun;
mod placing;
mod preview;
mod prompt;
mod reaction;
mod recovery;
mod retreat;
mod route;
mod secrets;
mod sketch;
mod small_arms;
mod standing;
mod timeout;
mod transport;
mod troops;
mod withdrawal;
mod wording;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use defilade_protocol::hundred_yards::{
    Burst, Call, Contact, ContactId, Cycle, Defeat, Fact, Hex, Kind, Marker, MortarState, MortarStatus, Plan, Unit,
    UnitId, Wreck,
};
use defilade_protocol::{
    self as wire, Choice, Error, Orders, Outcome, PerSide, Preview, Prompt, Report, Side, StandingOrder,
};

pub use self::draft::{action_of, actions_in, first_leg, left_after, supersedes};
pub use self::enfilade::{heading, settle_crossfire};
pub use self::orders::Intent;
use self::reaction::Deed;
pub use self::recovery::condition_after;
use self::troops::{Troops, fresh};
use super::Scenario;
use super::map::{Map, distance};
use super::optional::OptionalRules;
use super::tables::Tables;
use crate::refereeing::{illegal, read_orders};
use crate::{Knowledge, StandIn, budget};

#[derive(Clone)]
pub struct Picture {
    scenario: Arc<Scenario>,
    rules: OptionalRules,
    /// `None` for the spectators.
    side: Option<Side>,

    turn: u32,
    minutes: u32,
    initiative: Option<Side>,
    cycle: Option<Cycle>,
    calls: PerSide<Option<Call>>,
    outcome: Option<Outcome>,

    prompt_id: u64,
    /// This side's units before its draft.
    units: Troops,
    mortars: Vec<MortarState>,
    draft: Vec<Plan>,
    /// How many of the draft's orders can no longer be undone.
    committed: usize,
    /// The same units as the draft would leave them. Stale while there is no draft.
    /// After an undo they are worked out only when asked for, so that loading a long history of undos is quick.
    planned: OnceLock<Troops>,
    /// What they are then worked out from.
    unplanned: Troops,
    /// This side's platoons that have had their activation this turn.
    activated: Vec<String>,
    /// This side's companies that have tried Coordination this turn.
    coordinated: Vec<String>,
    /// This side's platoons that have deployed a squad this turn.
    deployed: Vec<String>,
    /// What this side has ordered for later in the turn.
    intended: Vec<Plan>,
    /// This side's units that have ever acted.
    have_acted: BTreeSet<UnitId>,

    tracks: BTreeMap<ContactId, Track>,
    /// What the enemy was seen to do in the segment just played.
    witnessed: Vec<Deed>,
    /// The contacts that have been seen to use their action this turn.
    spent: Vec<ContactId>,
    /// Each move of this turn into an enemy's hex. The first into a hex is the assailant's.
    assaults: Vec<(Hex, Side)>,
    /// Whether anything has been learned of the enemy since this side last handed over.
    has_news: bool,
    /// Whether the last segment was a pass.
    follows_a_pass: bool,
    markers: Vec<Marker>,
    bursts: Vec<Burst>,
    /// The assault that was resolved last in this turn.
    aftermath: Option<(Hex, Defeat)>,
    wrecks: Vec<Wreck>,
    /// The units of both sides that are known to have been lost.
    fallen: Vec<UnitId>,
    /// In steps.
    losses: PerSide<u32>,
    /// Whose foot were last known to have each hex that counts.
    held: BTreeMap<Hex, Side>,
}

/// A contact, in sight or lost.
#[derive(Clone, Copy)]
struct Track {
    contact: Contact,
    lost_on_turn: Option<u32>,
}

impl Picture {
    pub fn new(scenario: Arc<Scenario>, rules: OptionalRules, side: Option<Side>) -> Self {
        let own = || side.into_iter().flat_map(|side| scenario.counters(side).map(move |counter| (side, counter)));
        let mut units = Troops(own().map(|(side, counter)| fresh(side, counter)).collect());
        for (id, hex) in own().filter_map(|(_, counter)| Some((counter.id, counter.at?))) {
            units.put(id, hex, None, &scenario.map);
        }
        let mortars = side.into_iter().flat_map(|side| &scenario.forces[side].mortars);
        Self {
            units,
            mortars: mortars
                .map(|mortar| MortarState { id: mortar.id, status: MortarStatus::Ready, hex: None })
                .collect(),
            scenario,
            rules,
            side,
            turn: 0,
            minutes: 0,
            initiative: None,
            cycle: None,
            calls: PerSide::from_fn(|_| Some(Call::SetUp)),
            outcome: None,
            prompt_id: 1,
            draft: Vec::new(),
            planned: OnceLock::new(),
            unplanned: Troops::default(),
            committed: 0,
            activated: Vec::new(),
            coordinated: Vec::new(),
            have_acted: BTreeSet::new(),
            tracks: BTreeMap::new(),
            witnessed: Vec::new(),
            spent: Vec::new(),
            assaults: Vec::new(),
            has_news: false,
            follows_a_pass: false,
            markers: Vec::new(),
            wrecks: Vec::new(),
            deployed: Vec::new(),
            intended: Vec::new(),
            bursts: Vec::new(),
            aftermath: None,
            fallen: Vec::new(),
            losses: PerSide::default(),
            held: BTreeMap::new(),
        }
    }

    fn map(&self) -> &Map {
        &self.scenario.map
    }

    fn tables(&self) -> &Tables {
        &self.scenario.tables
    }

    /// What this side is being asked for.
    pub fn call(&self) -> Option<Call> {
        self.calls[self.side?]
    }

    pub fn is_activating(&self) -> bool {
        self.call() == Some(Call::Activation)
    }

    /// Whether public facts leave a side a choice when the enemy has just passed.
    pub fn can_react_to_a_pass(&self) -> bool {
        self.rules.limited_reaction
    }

    /// This side's units, as its draft would leave them.
    pub fn planned(&self) -> &Troops {
        if self.draft.is_empty() { &self.units } else { self.planned.get_or_init(|| self.foresee_draft()) }
    }

    /// Whether any of this side's foot would be in a hex, and not inside a vehicle.
    fn has_foot_in(&self, hex: Hex) -> bool {
        let kind = |id| self.scenario.counter(id).kind;
        let mut there =
            self.planned().iter().filter(|unit| unit.hex == Some(hex) && !self.scenario.counter(unit.id).dummy);
        there.any(|unit| !kind(unit.id).is_vehicle() && unit.aboard.is_none_or(|vehicle| kind(vehicle) == Kind::Tank))
    }

    /// Whether a unit set up hidden and has never acted. It may have been spotted all the same.
    pub fn lies_in_wait(&self, unit: UnitId) -> bool {
        let counter = self.scenario.counter(unit);
        counter.hidden && [Some(unit), counter.squad].iter().flatten().all(|id| !self.have_acted.contains(id))
    }

    /// In sight or lost.
    pub fn contact(&self, id: ContactId) -> Option<&Contact> {
        self.tracks.get(&id).map(|track| &track.contact)
    }

    fn in_sight(&self, id: ContactId) -> Option<&Contact> {
        self.tracks.get(&id).filter(|track| track.lost_on_turn.is_none()).map(|track| &track.contact)
    }

    fn kind_of(&self, contact: &Contact) -> Option<Kind> {
        contact.unit.map(|id| self.scenario.counter(id).kind)
    }

    pub fn contacts_in(&self, hex: Hex) -> impl Iterator<Item = &Contact> {
        self.contacts().filter(move |contact| contact.hex == hex)
    }

    /// A side's units on the ground in a hex, less those known to be dummies. A concealed contact has no id.
    fn occupants(&self, side: Side, hex: Hex) -> impl Iterator<Item = Option<UnitId>> {
        let is_real = move |unit: &&Unit| unit.side == side && !self.scenario.counter(unit.id).dummy;
        let contacts = self.contacts_in(hex).filter(move |_| self.side == Some(side.enemy()));
        self.units
            .standing_in(hex)
            .filter(is_real)
            .map(|unit| Some(unit.id))
            .chain(contacts.map(|contact| contact.unit))
    }

    fn is_contested(&self, hex: Hex) -> bool {
        Side::BOTH.into_iter().all(|side| self.occupants(side, hex).next().is_some())
    }

    /// To the nearest that is known.
    fn range_to_enemy(&self, hex: Hex) -> Option<u16> {
        self.contacts().map(|enemy| distance(enemy.hex, hex)).min()
    }

    /// The enemies in sight.
    pub fn contacts(&self) -> impl Iterator<Item = &Contact> {
        budget::spend(self.tracks.len());
        self.tracks.values().filter(|track| track.lost_on_turn.is_none()).map(|track| &track.contact)
    }

    /// Whether a known enemy can see this hex.
    fn is_exposed(&self, hex: Hex) -> bool {
        self.contacts().any(|enemy| self.map().sees(hex, enemy.hex))
    }
}

impl crate::Picture for Picture {
    fn take_in(&mut self, report: &Report) -> bool {
        let wire::Fact::HundredYards(fact) = &report.fact else { return false };
        self.apply(fact);
        !report.text.is_empty() && !matches!(fact, Fact::Drafted { .. } | Fact::Undone | Fact::Committed { .. })
    }

    fn prompt_id(&self) -> Option<u64> {
        self.call().map(|_| self.prompt_id)
    }

    fn prompt(&self) -> Option<Prompt> {
        self.call().map(|call| Prompt { id: self.prompt_id, text: self.question(call), warnings: self.warnings() })
    }

    fn waiting_for(&self) -> Vec<Side> {
        Side::BOTH.into_iter().filter(|&side| self.calls[side].is_some()).collect()
    }

    fn turn(&self) -> u32 {
        self.turn
    }

    fn status(&self) -> String {
        self.standing()
    }

    fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    fn board(&self) -> wire::Board {
        wire::Board::HundredYards(Box::new(self.to_board()))
    }

    fn options(&self, unit: Option<&str>) -> Result<Vec<Choice>, Error> {
        let way_out = unit.map_or("Ask for one unit's options.", |_| "Give its order without a list.");
        budget::answer(way_out, || self.choices(unit))
    }

    fn preview(&self, order: &Orders) -> Result<Preview, Error> {
        budget::answer("Give the order without a preview.", || self.foresee(order))
    }

    fn draw(&self) -> String {
        self.scenario.svg(Some(&self.to_board()))
    }

    fn default_standing_orders(&self) -> Vec<StandingOrder> {
        self.standing_by_default()
    }

    fn give_standing_order(&self, in_force: &[StandingOrder], notation: &str) -> Result<Vec<StandingOrder>, Error> {
        self.with_standing_order(in_force, notation)
    }

    fn still_stands(&self, order: &StandingOrder) -> bool {
        self.outcome.is_none() && self.read_standing(&order.order).is_ok()
    }

    fn stand_in(&self, in_force: &[StandingOrder]) -> Option<StandIn> {
        budget::within(budget::REQUEST, || self.answer_by(in_force))?
    }

    fn draw_secrets(&self, luck: u64) -> Option<Orders> {
        self.secret_placings(luck)
    }

    fn follows_a_pass(&self) -> bool {
        self.follows_a_pass
    }

    fn least_answer(&self, luck: u64) -> Orders {
        self.bare_segment(luck)
    }

    fn knowledge(&self) -> Knowledge {
        Knowledge::HundredYards(Box::new(self.clone()))
    }
}
