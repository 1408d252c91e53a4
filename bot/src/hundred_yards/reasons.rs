//! Says in a sentence what a segment is for.

use defilade_protocol::hundred_yards::{Action, ActionKind, Call, Hex, Plan};
use defilade_rules::hundred_yards::{Picture, action_of};

use super::reach::end_of;
use super::situation::Situation;
use crate::choice::{best_by, sentence};

/// In percent. A worse shot is no reason for a segment.
const FAIR_ODDS: u8 = 30;

impl Situation<'_> {
    pub fn explain(&self, before: &Picture, plans: &[Plan]) -> String {
        let actions = Vec::from_iter(plans.iter().filter_map(action_of));
        let is_any = |kinds: &[ActionKind]| actions.iter().any(|action| kinds.contains(&action.kind));
        let plain = |kinds, words: &str| is_any(kinds).then(|| words.to_owned());
        let reasons = [
            plain(&[ActionKind::Leave], "leave by the exit, since that is what the mission counts"),
            self.for_the_assault(before, &actions),
            for_the_fire(before, &actions, true),
            plans.iter().find_map(for_the_mortar),
            plain(&[ActionKind::Feint], "call the assault off, since its odds have turned against you"),
            plain(&[ActionKind::Withdraw, ActionKind::Retreat], "fall back, out of the enemy's way"),
            self.for_the_moves(&actions),
            for_the_fire(before, &actions, false),
            plans
                .iter()
                .any(|plan| matches!(plan, Plan::Flare { .. }))
                .then(|| "ask for a flare, to light him up".into()),
            plain(&[ActionKind::Lob], "fire the knee mortar, which reaches everyone in the hex"),
            plain(&[ActionKind::Clear], "clear the roadblock, to open the road for your vehicles"),
            plain(&[ActionKind::Unload], "unload, so that the passengers can fight"),
            plain(&[ActionKind::Recover], "recover, since only a unit in good order can fight"),
            plain(&[ActionKind::Overwatch], "keep overwatch, to have a shot ready for whatever shows itself"),
        ];
        sentence(reasons).unwrap_or_else(|| self.for_the_rest(before, plans).into())
    }

    fn for_the_assault(&self, before: &Picture, actions: &[&Action]) -> Option<String> {
        let mut assaults = actions.iter().filter(|action| action.kind == ActionKind::Assault).peekable();
        let hex = end_of(assaults.peek()?);
        let (chance, envelops) = self.prospects_of(before, hex, assaults.copied().filter(|it| end_of(it) == hex));
        let (how, tenths) = (if envelops { " from two sides" } else { "" }, (10.0 * chance).round());
        Some(match () {
            () if chance >= 0.5 => format!("assault {hex}{how}, which should win about {tenths} times in 10"),
            () if self.urgency > 1.0 => {
                format!("assault {hex}{how}, since time is short, though the odds are against you")
            }
            () => format!("risk an assault on {hex}{how}, though the odds are against you"),
        })
    }

    fn for_the_moves(&self, actions: &[&Action]) -> Option<String> {
        let analysis = self.analysis;
        let is_a_move =
            |it: &&Action| matches!(it.kind, ActionKind::Maneuver | ActionKind::Advance) && !it.path.is_empty();
        let moves = Vec::from_iter(actions.iter().copied().filter(is_a_move).map(|it| (it.from, end_of(it))));
        let is_seen = |hex| self.enemies.iter().any(|enemy| analysis.scenario.map.sees(enemy.body.hex, hex));
        let all = |test: &dyn Fn(Hex) -> bool| moves.iter().all(|&(_, to)| test(to));
        let gain = |&(from, to): &(Hex, Hex)| {
            i32::from(analysis.objective_distance(from)) - i32::from(analysis.objective_distance(to))
        };
        let gain = moves.iter().map(gain).reduce(|sum, gain| sum + gain)?;
        let what = match gain {
            _ if moves.iter().any(|(_, to)| analysis.objectives().contains(to)) => "move onto the objective",
            1.. => "close on the objective",
            0 => "shift your ground",
            _ => "draw away from the objective",
        };
        let why = match () {
            () if self.urgency > 1.0 && gain > 0 => "since time is short",
            () if !self.enemies.is_empty() && all(&|hex| !is_seen(hex)) => "to where no known enemy can see you",
            () if all(&|hex| analysis.cover(hex) > 0.0) => "ending in cover",
            () if self.enemies.is_empty() => "while no enemy is in sight",
            () => "at the price of being seen",
        };
        Some(format!("{what}, {why}"))
    }

    fn for_the_rest(&self, before: &Picture, plans: &[Plan]) -> &'static str {
        let could_fire = || {
            let mut able = before.planned().iter().filter(|unit| before.might_act(unit));
            able.any(|unit| before.actions_of(unit).iter().any(|action| !action.shots.is_empty()))
        };
        let is_waiting = |plan: &Plan| matches!(plan, Plan::Coordinate { succeeded: None, .. });
        let has_secrets = || self.analysis.scenario.counters(self.side).any(|counter| counter.hidden || counter.dummy);
        let has = |is_one: fn(&Plan) -> bool| plans.iter().any(is_one);
        match before.call() {
            _ if before.draft().iter().any(is_waiting) => "Roll the die for Coordination, and then ask again.",
            Some(Call::Purchase) if plans.is_empty() => "Hand over, since there is nothing more to choose.",
            Some(Call::Purchase) => "Buy a mixed force, with an answer to whatever his own list could hold.",
            Some(Call::SetUp) if self.is_attacking() => {
                "Form up on a short way to the objective, and as far as you can out of sight."
            }
            Some(Call::SetUp) if has_secrets() => {
                "Cover the approaches to the objective, and hide where he would not think to look."
            }
            Some(Call::SetUp) => "Cover the approaches to the objective, from ground that shelters you.",
            Some(Call::Feint) => "Hand over and go in, since the odds of the assault have not turned against you.",
            Some(Call::Retreat) => "Hand over, and the beaten units will take the best ways back.",
            Some(Call::Advance) => "Stay where you are, since the next hex is no better.",
            _ if has(|plan| matches!(plan, Plan::Land { .. })) => {
                "Land near the objective, and far enough from any known enemy to assemble."
            }
            _ if has(|plan| matches!(plan, Plan::Place { .. })) => "Bring your reinforcements on.",
            _ if could_fire() => {
                "Hold your fire: a unit acts once in a turn, and the shots on offer are not worth that."
            }
            _ if has(|plan| matches!(plan, Plan::Activate { .. })) => {
                "Spend this activation on a platoon that is well enough where it is."
            }
            _ => "Hand over, since no unit would gain by acting now.",
        }
    }
}

/// Speaks of the best shot, if that is as fair as is asked for.
fn for_the_fire(before: &Picture, actions: &[&Action], is_fair: bool) -> Option<String> {
    let shots = actions.iter().flat_map(|action| &action.shots);
    let best = best_by(shots.clone(), |shot| before.odds(shot).most.into())?;
    let (hex, odds, which) = (best.hex, before.odds(best), if shots.count() == 1 { "the" } else { "your best" });
    (is_fair == (odds.most >= FAIR_ODDS)).then(|| match is_fair {
        true => format!("fire on {hex}, where {which} shot has odds of {odds}"),
        false => format!("harass {hex}, though a hit is unlikely"),
    })
}

fn for_the_mortar(plan: &Plan) -> Option<String> {
    match *plan {
        Plan::Mission { hex, smoke: true, .. } => {
            Some(format!("lay smoke on {hex}, to blind the worst threat to your foot"))
        }
        Plan::Mission { hex, .. } => Some(format!("shell {hex}, which costs no unit its action")),
        Plan::Extend { hex, .. } => Some(format!("have the mortar go on to {hex} next turn")),
        _ => None,
    }
}
