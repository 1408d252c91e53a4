//! Getting a leader out of a failing unit, and moving a line so that its far end needs no die.

use defilade_protocol::bloody_ground::{Leg, Order, Plan};
use defilade_rules::bloody_ground::Picture;

use super::block::{Block, length};
use super::evaluator::Evaluator;
use crate::choice::best_by;

impl Evaluator<'_> {
    /// A leader is lost with his unit, so he leaves one that is down to half for the soundest friend in his reach.
    pub fn save_the_leader(&self, drafted: &Picture, unit: &Block<'_>, friends: &[Block<'_>]) -> Option<Plan> {
        let is_failing = |unit: &Block<'_>| 2 * u32::from(unit.tray.strength) <= u32::from(unit.full.strength);
        unit.tray.leader.filter(|_| is_failing(unit))?;
        let hosts = friends.iter().filter(|friend| !is_failing(friend) && !friend.tray.shaken).filter_map(|friend| {
            let order = Order::Join { unit: unit.tray.id.to_string(), friend: friend.tray.id.to_string() };
            Some((friend.tray.strength, drafted.plan(&order)?))
        });
        best_by(hosts, |(strength, _)| f32::from(*strength)).map(|(_, plan)| plan)
    }

    /// Takes a unit that is out of reach ahead with its line, if that needs no die and all of them gain by it.
    /// Near the enemy, each has better things to do.
    pub fn advance_in_line(&self, drafted: &Picture, unit: &Block<'_>, friends: &[Block<'_>]) -> Option<Plan> {
        if self.weights.in_line <= 0.0
            || !unit.is_formed_foot()
            || self.scenario.is_in_reach(&unit.tray, &drafted.known)
        {
            return None;
        }
        let gain = |plan: &Plan| {
            let gains = plan.paths().map(|(id, path)| {
                let member = friends.iter().find(|friend| friend.tray.id == id)?;
                let goal = self.goal(member, friends);
                let [here, there] = [*member, member.posed(*path.last()?)].map(|it| self.stance(it, goal, friends));
                let is_clear = here.exposure.prey == [0; 2] && here.exposure.own_volley == 0.0;
                (is_clear && there.score > here.score).then_some(there.score - here.score)
            });
            gains.sum::<Option<f32>>()
        };
        let advances = [1.0, 2.0].into_iter().filter_map(|rates| {
            let legs = vec![Leg::UpTo(length(rates * unit.rate()))];
            let plan = drafted.plan(&Order::Line { unit: unit.tray.id.to_string(), legs })?;
            Some((gain(&plan).filter(|_| plan.obeys_on.is_none())?, plan))
        });
        best_by(advances, |(gain, _)| *gain).map(|(_, plan)| plan)
    }
}
