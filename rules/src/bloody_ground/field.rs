//! What stands on the table, as the sum of some facts. The referee's has had them all, and a picture's only its own.

use std::collections::{BTreeMap, BTreeSet};

use defilade_protocol::bloody_ground::{
    Call, Charge, Deed, Detachment, Fact, Leader, Pose, Tray, UnitTag, Verdict, Volley,
};
use defilade_protocol::{Outcome, PerSide, Side};
use serde::{Deserialize, Serialize};

use super::Scenario;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Field {
    pub turn: u32,
    pub initiative: Option<Side>,
    pub calls: PerSide<Option<Call>>,
    pub outcome: Option<Outcome>,
    pub trays: BTreeMap<UnitTag, Tray>,
    pub in_ambush: BTreeSet<UnitTag>,
    /// The units that have had their order this turn.
    pub ordered: BTreeSet<UnitTag>,
    /// The units that have charged home this turn, or met a charge.
    pub charging: BTreeSet<UnitTag>,
    pub volleys: Vec<Volley>,
    /// The declared charges that have yet to be run.
    pub charges: Vec<Charge>,
    /// The units that are off the table, and may yet come on.
    pub away: BTreeMap<UnitTag, Detachment>,
    /// Those that are gone, as they last were.
    pub removed: BTreeMap<UnitTag, Tray>,
}

impl Field {
    /// An empty table, with each side called to buy or else to deploy.
    pub fn opening(scenario: &Scenario) -> Self {
        let buys = |side| scenario.sheet.armies[side].price_list.is_some();
        let calls = PerSide::from_fn(|side| Some(if buys(side) { Call::Purchase } else { Call::Deployment }));
        Self { calls, ..Self::default() }
    }

    pub fn apply(&mut self, fact: &Fact) {
        match *fact {
            Fact::Placed { tray, in_ambush } => {
                self.trays.insert(tray.id, tray);
                self.in_ambush.extend(in_ambush.then_some(tray.id));
                self.away.remove(&tray.id);
            }
            Fact::Arrived { tray } => self.apply(&Fact::Placed { tray, in_ambush: false }),
            Fact::Detached { detachment } => {
                self.trays.remove(&detachment.tray.id);
                self.in_ambush.remove(&detachment.tray.id);
                self.away.insert(detachment.tray.id, detachment);
            }
            Fact::Joined { leader, from, unit } => {
                self.lead(from, None);
                self.lead(unit, Some(leader));
            }
            Fact::Risked { unit, falls: true, .. } => self.lead(unit, None),
            Fact::HandedOver { side, .. } => self.calls[side] = None,
            Fact::Called { side, call } => self.calls[side] = Some(call),
            Fact::TurnBegan { turn, initiative, .. } => {
                (self.turn, self.initiative) = (turn, Some(initiative));
                (self.ordered, self.charging, self.volleys) = Default::default();
            }
            Fact::Acted { unit } => {
                self.ordered.insert(unit);
                self.in_ambush.remove(&unit);
            }
            Fact::Sprung { unit } => drop(self.in_ambush.remove(&unit)),
            Fact::Moved { unit, ref path, .. } => path.last().into_iter().for_each(|&end| self.put(unit, end)),
            Fact::Sighted { ref sighting } => drop(self.trays.insert(sighting.tray.id, sighting.tray)),
            Fact::Changed { tray } => drop(self.trays.insert(tray.id, tray)),
            Fact::Lost { unit } => drop(self.trays.remove(&unit)),
            Fact::Shot { ref volley } => self.volleys.push(volley.clone()),
            Fact::Declared { charge } => self.charges.push(charge),
            Fact::Reacted { unit, deed } => self.charging.extend((deed == Deed::CounterCharge).then_some(unit)),
            Fact::Charged { charge, home } => {
                self.charges.retain(|other| other.unit != charge.unit);
                self.charging.extend(home.then_some(charge.unit));
            }
            Fact::Struck { unit, target, in_melee, losses, .. } => {
                self.volleys.retain(|volley| in_melee || volley.unit != unit);
                self.trays.entry(target).and_modify(|tray| tray.strength = tray.strength.saturating_sub(losses));
            }
            Fact::Tested { unit, verdict: verdict @ (Verdict::FallsBack | Verdict::Rallies), .. } => {
                self.trays.entry(unit).and_modify(|tray| tray.shaken = verdict == Verdict::FallsBack);
            }
            Fact::Removed { unit, .. } => self.removed.extend(self.trays.remove_entry(&unit)),
            Fact::Ended { ref outcome } => {
                (self.outcome, self.calls) = (Some(outcome.clone()), PerSide::default());
                (self.volleys, self.charges) = Default::default();
            }
            _ => {}
        }
    }

    pub fn put(&mut self, unit: UnitTag, pose: Pose) {
        self.trays.entry(unit).and_modify(|tray| tray.pose = pose);
    }

    fn lead(&mut self, unit: UnitTag, leader: Option<Leader>) {
        self.trays.entry(unit).and_modify(|tray| tray.leader = leader);
    }

    /// A unit, on the table or off it.
    pub fn unit(&self, unit: UnitTag) -> Option<&Tray> {
        self.trays.get(&unit).or_else(|| self.away.get(&unit).map(|away| &away.tray))
    }

    pub fn of(&self, side: Side) -> impl Iterator<Item = &Tray> {
        self.trays.values().filter(move |tray| tray.side == side)
    }

    /// The enemies that a unit is in contact with.
    pub fn foes<'a>(&'a self, unit: &Tray, scenario: &'a Scenario) -> impl Iterator<Item = &'a Tray> + use<'a> {
        let own = scenario.footprint(unit);
        self.of(unit.side.enemy()).filter(move |enemy| own.is_in_contact(&scenario.footprint(enemy)))
    }

    pub fn is_in_melee(&self, unit: &Tray, scenario: &Scenario) -> bool {
        self.foes(unit, scenario).next().is_some()
    }

    /// The units that are charging this unit, in the order that they declared.
    pub fn chargers_of(&self, unit: UnitTag) -> impl Iterator<Item = &Tray> {
        self.charges
            .iter()
            .filter(move |charge| charge.target == unit)
            .filter_map(|charge| self.trays.get(&charge.unit))
    }

    /// The units that may answer a charge, each once.
    pub fn charged(&self, scenario: &Scenario) -> Vec<Tray> {
        let is_charged = |tray: &&Tray| self.charges.iter().any(|charge| charge.target == tray.id);
        self.trays.values().filter(is_charged).filter(|tray| !self.is_in_melee(tray, scenario)).copied().collect()
    }

    /// The points that each side has lost.
    pub fn lost(&self, scenario: &Scenario) -> PerSide<u32> {
        let lost = |side| self.removed.values().filter(move |tray| tray.side == side);
        PerSide::from_fn(|side| lost(side).map(|tray| scenario.mustered(tray).points).sum())
    }
}
