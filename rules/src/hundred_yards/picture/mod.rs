//! What one audience knows, and everything that can be worked out from it.
//!
//! A picture starts from the public scenario and changes only by [`Picture::apply`]. So whatever it answers (a view,
//! an option, a preview, a refusal) follows from facts that its audience has already been sent.

mod activation;
mod actor;
mod board;
mod draft;
mod enfilade;
mod fire;
mod fold;
mod maneuver;
mod naming;
mod narration;
mod options;
mod orders;
mod preview;
mod prompt;
mod reaction;
mod withdrawal;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use defilade_protocol::hundred_yards::{
    Call, Contact, ContactId, Cycle, Hex, Marker, Motion, Plan, Readiness, Unit, UnitId, Wreck,
};
use defilade_protocol::{self as wire, Choice, Error, Orders, Outcome, PerSide, Preview, Prompt, Side};

pub use self::draft::left_after;
pub use self::enfilade::{heading, settle_crossfire};
pub use self::orders::{Intent, read_orders};
use self::reaction::Deed;
use super::Scenario;
use super::map::Map;
use super::optional::OptionalRules;
use super::tables::Tables;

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
    /// This side's units before its draft, in the order of the list of forces.
    units: Vec<Unit>,
    draft: Vec<Plan>,
    /// How many of the draft's orders can no longer be undone.
    committed: usize,
    /// The same units as the draft would leave them. Stale while there is no draft.
    planned: Vec<Unit>,
    /// This side's platoons that have had their activation this turn.
    activated: Vec<String>,
    /// This side's companies that have tried Coordination this turn.
    coordinated: Vec<String>,
    /// This side's units that have ever acted.
    have_acted: BTreeSet<UnitId>,

    tracks: BTreeMap<ContactId, Track>,
    /// What the enemy was seen to do in the segment just played.
    witnessed: Vec<Deed>,
    markers: Vec<Marker>,
    wrecks: Vec<Wreck>,
}

/// A contact, in sight or lost.
#[derive(Clone, Copy)]
struct Track {
    contact: Contact,
    lost_on_turn: Option<u32>,
}

impl Picture {
    pub fn new(scenario: Arc<Scenario>, rules: OptionalRules, side: Option<Side>) -> Self {
        let own = side.into_iter().flat_map(|side| scenario.counters(side).map(move |counter| (side, counter)));
        let units = own.map(|(side, counter)| Unit {
            id: counter.id,
            side,
            hex: counter.at,
            motion: if counter.moving { Motion::Moving } else { Motion::Halted },
            front: None,
            readiness: Readiness::Ready,
            shocked: false,
            leader: false,
        });
        Self {
            units: units.collect(),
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
            planned: Vec::new(),
            committed: 0,
            activated: Vec::new(),
            coordinated: Vec::new(),
            have_acted: BTreeSet::new(),
            tracks: BTreeMap::new(),
            witnessed: Vec::new(),
            markers: Vec::new(),
            wrecks: Vec::new(),
        }
    }

    fn map(&self) -> &Map {
        &self.scenario.map
    }

    fn tables(&self) -> &Tables {
        &self.scenario.tables
    }

    /// What this side is being asked for.
    fn call(&self) -> Option<Call> {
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
    fn planned(&self) -> &[Unit] {
        if self.draft.is_empty() { &self.units } else { &self.planned }
    }

    /// This side's other units that would stand in a hex.
    fn others_in(&self, hex: Hex, unit: UnitId) -> usize {
        self.planned().iter().filter(|other| other.hex == Some(hex) && other.id != unit).count()
    }

    /// The enemies in sight.
    fn contacts(&self) -> impl Iterator<Item = &Contact> {
        self.tracks.values().filter(|track| track.lost_on_turn.is_none()).map(|track| &track.contact)
    }

    /// Whether a known enemy can see this hex.
    fn is_exposed(&self, hex: Hex) -> bool {
        self.contacts().any(|enemy| self.map().sees(enemy.hex, hex))
    }
}

impl crate::Picture for Picture {
    fn prompt_id(&self) -> Option<u64> {
        self.call().map(|_| self.prompt_id)
    }

    fn prompt(&self) -> Option<Prompt> {
        self.call().map(|call| Prompt { id: self.prompt_id, text: self.question(call), warnings: self.warnings() })
    }

    fn waiting_for(&self) -> Vec<Side> {
        Side::BOTH.into_iter().filter(|&side| self.calls[side].is_some()).collect()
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
        self.choices(unit)
    }

    fn preview(&self, order: &Orders) -> Result<Preview, Error> {
        self.foresee(order)
    }
}

/// A refusal that names the rule.
macro_rules! illegal {
    ($($message:tt)*) => {
        defilade_protocol::Error::new(defilade_protocol::ErrorCode::IllegalOrder, format!($($message)*))
    };
}
use illegal;
