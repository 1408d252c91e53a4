//! A squad splits into its two sections, and sections join up again.

use defilade_protocol::Error;
use defilade_protocol::hundred_yards::{Action, ActionKind, Hex, Kind, Plan, Trait, Unit};

use super::actor::{Actor, Permission};
use super::maneuver::Journey;
use crate::hundred_yards::picture::{Picture, supersedes};
use crate::refereeing::illegal;

impl Actor<'_> {
    pub fn may_deploy(&self) -> Result<(), Error> {
        self.check_is_real()?;
        if self.kind() != Kind::Squad {
            return self.refuse("is not a squad");
        }
        if self.picture.scenario.has_trait(self.unit.side, Trait::WholeSquads) {
            return self.refuse("does not deploy: its side's squads stay whole");
        }
        self.may_go()?;
        self.check_good_order()?;
        let (picture, platoon) = (self.picture, &self.picture.scenario.listing(self.unit.id).platoon.name);
        let drafted = picture.drafted_actions().filter(|action| action.kind == ActionKind::Deploy);
        let deployed =
            drafted.map(|action| &picture.scenario.listing(action.unit).platoon.name).chain(&picture.own().deployed);
        let most = self.table().deployments;
        if deployed.filter(|&other| other == platoon).count() >= most.into() {
            return Err(illegal!("A platoon deploys {most} of its squads a turn, and {platoon} has."));
        }
        Ok(())
    }

    pub fn deploy(&self, waypoints: &[Hex]) -> Result<Action, Error> {
        self.may_deploy()?;
        self.by_any_way(|way| self.travel(Journey::new(ActionKind::Deploy, self.join_up(waypoints, way, None)?)))
    }

    /// For a section that has just been deployed, the move that it goes on from.
    pub fn squads_move(&self) -> Option<&Action> {
        let squad = self.counter.squad.filter(|_| self.permission == Permission::Deploying)?;
        self.picture.drafted_actions().find(|action| action.kind == ActionKind::Deploy && action.unit == squad)
    }
}

impl Picture {
    /// Joins two sections. Those of two squads can join too, once one of the squads has no other section left.
    pub(crate) fn recombine(&self, one: &Unit, other: &Unit) -> Result<Plan, Error> {
        let listings = [one, other].map(|unit| self.scenario.listing(unit.id));
        let same_platoon = listings[0].platoon.name == listings[1].platoon.name;
        if one.id == other.id || !same_platoon || listings.iter().any(|listing| listing.counter.squad.is_none()) {
            return Err(illegal!("Recombining takes two deployed sections of one platoon."));
        }
        if self.scenario.has_trait(one.side, Trait::WholeSquads) {
            return Err(illegal!("Your side's reduced squads do not recombine."));
        }
        let is_fit = |unit: &Unit| unit.condition.is_good_order() && unit.aboard.is_none();
        if one.hex != other.hex || !is_fit(one) || !is_fit(other) {
            return Err(illegal!("Sections recombine on the ground in one hex, and in good order."));
        }
        let is_whole = |sections: &[_; 2]| {
            let squad = self.scenario.counter(sections[0]).squad;
            self.planned()
                .iter()
                .all(|unit| sections.contains(&unit.id) || self.scenario.counter(unit.id).squad != squad)
        };
        let sections = [[one.id, other.id], [other.id, one.id]].into_iter().find(is_whole);
        let sections =
            sections.ok_or_else(|| illegal!("Each of these still has its own other section to go back to."))?;
        let plan = Plan::Recombine { sections };
        if self.draft().iter().chain(&self.own().intended).any(|earlier| supersedes(&plan, earlier)) {
            return Err(illegal!("One of these is to recombine already."));
        }
        Ok(plan)
    }
}
