//! Says in a sentence what a side's orders are for.

use defilade_protocol::bloody_ground::{Call, Deed, Going, Plan, Tray};
use defilade_rules::bloody_ground::Quarter;

use super::block::{Block, Vec2};
use super::evaluator::Evaluator;
use crate::choice::{best_by, sentence};

impl Evaluator<'_> {
    pub fn explain(&self, plans: &[Plan]) -> String {
        let of = |deed| plans.iter().filter(move |plan| plan.deed == deed);
        let plain = |deed, words: &str| {
            of(deed).next().map(|plan| format!("have the {} {words}", self.scenario.troops(plan.unit).name))
        };
        let hides = |plan: &Plan| plan.path.last().is_some_and(|pose| self.scenario.is_on(Going::Woods, pose.at));
        let reasons = [
            best_by(of(Deed::Charge).filter_map(|plan| self.for_the_charge(plan)), |it| it.0).map(|it| it.1),
            plain(Deed::CounterCharge, "counter-charge, so that the impetus is not all his"),
            plain(Deed::Evade, "evade, sooner than take the charge"),
            self.for_the_volley(plans),
            plain(Deed::Rally, "rally, since a shaken unit routs if it fails another test"),
            plain(Deed::Join, "send their leader to a sounder unit, since he would be lost with them"),
            plain(Deed::Line, "advance with their whole line, so that none of it needs a die"),
            plain(Deed::Enter, "come on, since they do no good off the table"),
            self.for_the_moves(plans),
        ];
        sentence(reasons).unwrap_or_else(|| {
            String::from(match self.picture.call() {
                Some(Call::Purchase) => "Buy a line of formed foot, and other arms to guard its flanks and to shoot.",
                Some(Call::Deployment) if plans.iter().any(|plan| plan.deed == Deed::Flank) => {
                    "Send some horse round a flank, to come on beside his line."
                }
                Some(Call::Deployment) if plans.iter().any(|plan| plan.deed == Deed::Reserve) => {
                    "Keep some horse in reserve, to come on where you find that he is."
                }
                Some(Call::Deployment) if plans.iter().any(hides) => {
                    "Keep your order of battle, and use the woods to hide in."
                }
                Some(Call::Deployment) => "Keep your order of battle, so that each unit has a friend near it.",
                Some(Call::Orders) => "Stand, since no move or attack would gain more than it risks.",
                _ => "Stand, since no other answer to the charge would cost less.",
            })
        })
    }

    fn for_the_charge(&self, plan: &Plan) -> Option<(f32, String)> {
        let [unit, target] = [plan.unit, plan.target?].map(|id| self.picture.known.trays.get(&id).copied());
        let (unit, target) = (Tray { pose: *plan.path.last()?, ..unit? }, target?);
        let quarter = self.scenario.quarter(&target, &unit);
        let gain = Block::new(self.scenario, unit).clash(&Block::new(self.scenario, target), quarter, [true, false]);
        let why = match quarter {
            Quarter::Flank => " in the flank, where they fight with half their dice",
            Quarter::Rear => " in the rear, where they fight with half their dice",
            Quarter::Front if gain > 0.0 => ", since the first round should go your way",
            Quarter::Front => ", to hold them where they are",
        };
        Some((gain, format!("charge the {}{why}", self.scenario.troops(target.id).name)))
    }

    fn for_the_volley(&self, plans: &[Plan]) -> Option<String> {
        let volley = best_by(plans.iter().flat_map(|plan| &plan.volley), |volley| volley.handful.count.into())?;
        let (name, dice) = (&self.scenario.troops(volley.target).name, &volley.handful);
        Some(format!("shoot at the {name}, with {} dice that hit on {} or more", dice.count, dice.needs))
    }

    fn for_the_moves(&self, plans: &[Plan]) -> Option<String> {
        let is_a_move = |plan: &&Plan| matches!(plan.deed, Deed::Manoeuvre | Deed::March | Deed::Wedge | Deed::Shift);
        let ends = |plan: &Plan| Some([plan.path.first()?, plan.path.last()?].map(|pose| Vec2::of(pose.at)));
        let moves = Vec::from_iter(plans.iter().filter(is_a_move).filter_map(ends));
        let gain_on = |goal: &dyn Fn(Vec2) -> Option<Vec2>| {
            let gains =
                moves.iter().filter_map(|&[from, to]| goal(from).map(|goal| from.distance(goal) - to.distance(goal)));
            gains.sum::<f32>() / moves.len() as f32
        };
        let objective = best_by(&self.scenario.sheet.objectives, |it| gain_on(&|_| Some(Vec2::of(it.at))));
        let on_the_enemy = gain_on(&|from| Some(self.nearest_enemy(from)?.at));
        Some(match objective.filter(|it| gain_on(&|_| Some(Vec2::of(it.at))) > 1.0) {
            _ if moves.is_empty() => return None,
            Some(objective) => format!("advance on {}, which is worth {} points", objective.name, objective.points),
            None if on_the_enemy > 1.0 => "close with the enemy, to be in reach of him next turn".into(),
            None if on_the_enemy < -1.0 => "draw back from the enemy, to choose when you fight".into(),
            None => "dress your line, to be better placed for next turn".into(),
        })
    }
}
