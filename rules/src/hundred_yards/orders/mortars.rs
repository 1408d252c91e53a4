//! Calling mortars, and what known mortar fire does to a hex.

use defilade_protocol::Error;
use defilade_protocol::hundred_yards::{Hex, Kind, MortarState, MortarStatus, Plan, Unit, UnitId};

use crate::hundred_yards::Picture;
use crate::hundred_yards::map::distance;
use crate::hundred_yards::tally::Tally;
use crate::refereeing::illegal;

impl Picture {
    /// Each mission in the draft that lands at once, as its mortar, its hex and whether it is smoke.
    fn drafted_missions(&self) -> impl Iterator<Item = (UnitId, Hex, bool)> {
        self.draft().iter().filter_map(|plan| match *plan {
            Plan::Mission { mortar, hex, smoke, .. } if !self.is_delayed(mortar) => Some((mortar, hex, smoke)),
            _ => None,
        })
    }

    /// Whether this is a primary hex, or is about to be.
    pub(crate) fn pins(&self, hex: Hex) -> bool {
        self.field().bursts.iter().any(|burst| burst.hex == hex && burst.pins())
            || self.drafted_missions().any(|(_, at, smoke)| at == hex && !smoke)
    }

    /// How many red markers lie on a hex.
    pub(super) fn mortars_on(&self, hex: Hex) -> usize {
        self.field().bursts.iter().filter(|burst| burst.hex == hex && !burst.smoke).count()
    }

    /// How many hexes on a line of sight hold smoke, and how many more hold other mortar fire.
    pub(super) fn bursts_between(&self, from: Hex, to: Hex) -> [usize; 2] {
        let drafted = || self.drafted_missions().map(|(_, hex, smoke)| (hex, smoke));
        let all = || self.field().bursts.iter().map(|burst| (burst.hex, burst.smoke)).chain(drafted());
        if all().next().is_none() {
            return [0, 0];
        }
        let smoke = self.map().passes_through(from, to, |hex| all().any(|burst| burst == (hex, true)));
        [smoke, self.map().passes_through(from, to, |hex| all().any(|(there, _)| there == hex)) - smoke]
    }

    /// This side's mortars, as its draft would leave them.
    pub(crate) fn planned_mortars(&self) -> impl Iterator<Item = MortarState> {
        self.own().mortars.iter().map(|&mortar| match self.drafted_missions().find(|(id, ..)| *id == mortar.id) {
            Some((_, hex, _)) => MortarState { status: MortarStatus::Firing, hex: Some(hex), ..mortar },
            None => mortar,
        })
    }

    /// Checks that a unit can be heard, and gives its hex. Calling is no action, so one that has acted still can.
    pub(super) fn check_caller(&self, unit: &Unit, what: &str) -> Result<Hex, Error> {
        let counter = self.scenario.counter(unit.id);
        let has_a_radio =
            !counter.dummy && (counter.kind == Kind::Leader || (counter.steps() > 0 && !counter.kind.is_vehicle()));
        let hex = unit.hex.filter(|_| has_a_radio && unit.aboard.is_none() && unit.condition.is_good_order());
        let hex =
            hex.ok_or_else(|| illegal!("Only a leader or a combat unit on foot and in good order calls {what}."))?;
        if self.is_activating() { self.check_is_active(unit).map(|()| hex) } else { Ok(hex) }
    }

    /// The same for mortars, which in a reaction are called only by those who saw something.
    fn check_observer(&self, unit: &Unit) -> Result<Hex, Error> {
        let (hex, squad) = (self.check_caller(unit, "mortars")?, self.scenario.counter(unit.id).squad);
        let began_in = self.own().units.get(squad.filter(|&squad| self.has_orders(squad)).unwrap_or(unit.id));
        let saw = || began_in.and_then(|unit| unit.hex).is_some_and(|hex| self.saw_from(hex));
        match self.is_activating() || self.rules.limited_reaction || saw() {
            true => Ok(hex),
            false => Err(illegal!("{}, so it cannot call mortars.", self.saw_nothing(unit))),
        }
    }

    /// The units that may call mortars now, and their hexes. Those with no order, which cannot lapse, come first.
    pub(crate) fn observers(&self) -> Vec<(UnitId, Hex)> {
        let able = |unit: &Unit| Some((unit.id, self.check_observer(unit).ok()?));
        let mut observers: Vec<_> = self.planned().iter().filter_map(able).collect();
        observers.sort_by_key(|&(id, _)| self.has_orders(id));
        observers
    }

    pub(crate) fn mission_marker(&self, mortar: UnitId, hex: Hex) -> Tally {
        let value = self.scenario.mortar(mortar).map_or(0, |(_, mortar)| mortar.primary);
        self.map().mortar_marker(self.tables(), value, hex, self.shelter_in(hex))
    }

    pub(crate) fn check_ready(&self, mortar: MortarState) -> Result<(), Error> {
        self.check_coordination_is_settled()?;
        let is_its = |plan: &Plan| matches!(plan, Plan::Mission { mortar: id, .. } if *id == mortar.id);
        let is_called = self.draft().iter().chain(&self.own().intended).any(is_its);
        match mortar.status {
            _ if mortar.missions == Some(0) => Err(illegal!("{} has no mission left.", self.unit_name(mortar.id))),
            MortarStatus::Ready if !is_called => Ok(()),
            MortarStatus::Resting => Err(illegal!("{} is not ready again yet.", self.unit_name(mortar.id))),
            _ => Err(illegal!("{} has its mission for this turn.", self.unit_name(mortar.id))),
        }
    }

    pub(super) fn call_mortar(
        &self,
        mortar: MortarState,
        hex: Hex,
        smoke: bool,
        by: Option<&Unit>,
    ) -> Result<Plan, Error> {
        self.check_ready(mortar)?;
        if smoke && mortar.smoke == Some(0) {
            return Err(illegal!("{} has no smoke left.", self.unit_name(mortar.id)));
        }
        let observers = match by {
            Some(unit) => vec![(unit.id, self.check_observer(unit)?)],
            None => self.observers(),
        };
        self.check_target_hex(hex, smoke)?;
        self.mission(mortar.id, hex, smoke, &observers).ok_or_else(|| match by {
            Some(unit) => illegal!("{} cannot see {hex}.", self.unit_name(unit.id)),
            None => illegal!("No one who may call mortars now can see {hex}."),
        })
    }

    pub(crate) fn mission(&self, mortar: UnitId, hex: Hex, smoke: bool, observers: &[(UnitId, Hex)]) -> Option<Plan> {
        let (observer, from) = self.observer_of(hex, observers)?;
        Some(Plan::Mission { mortar, hex, smoke, observer, from })
    }

    pub(crate) fn observer_of(&self, hex: Hex, observers: &[(UnitId, Hex)]) -> Option<(UnitId, Hex)> {
        observers.iter().copied().find(|&(_, from)| self.visibility().sees(from, hex, false))
    }

    pub(crate) fn check_target_hex(&self, hex: Hex, smoke: bool) -> Result<(), Error> {
        self.on_the_map(hex)?;
        if !smoke && self.has_foot_in(hex) {
            return Err(illegal!("Mortars may not be aimed at your own foot."));
        }
        Ok(())
    }

    pub(crate) fn extend(&self, mortar: MortarState, hex: Hex) -> Result<Plan, Error> {
        self.check_coordination_is_settled()?;
        let (name, within) = (self.unit_name(mortar.id), self.tables().mortars.extends_within);
        let now = mortar.hex.filter(|_| mortar.status == MortarStatus::Firing);
        let now = now.ok_or_else(|| illegal!("{name} can extend only a mission called this turn."))?;
        if distance(now, hex) > within {
            return Err(illegal!("{name} can shift its fire {within} hexes at most from {now}."));
        }
        let drafted = self.drafted_missions().find(|(id, ..)| *id == mortar.id).map(|(.., smoke)| smoke);
        let landed = || {
            self.field()
                .bursts
                .iter()
                .any(|burst| Some(burst.side) == self.audience.side() && burst.hex == now && burst.pins())
        };
        self.check_target_hex(hex, drafted.unwrap_or_else(|| !landed()))?;
        if self.draft().iter().any(|plan| matches!(plan, Plan::Extend { mortar: same, .. } if *same == mortar.id)) {
            return Err(illegal!("This draft extends the fire of {name} already. `undo` to change that."));
        }
        Ok(Plan::Extend { mortar: mortar.id, hex })
    }
}
