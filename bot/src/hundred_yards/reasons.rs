//! Says in a sentence what a segment is for. Each claim is read off the picture.

use defilade_protocol::hundred_yards::{Action, ActionKind, Call, Hex, Plan};
use defilade_rules::hundred_yards::Picture;

use super::situation::Situation;
use crate::choice::{best_by, sentence};

fn end_of(action: &Action) -> Hex {
    action.path.last().copied().unwrap_or(action.from)
}

impl Situation<'_> {
    pub fn explain(&self, before: &Picture, drafted: &Picture) -> String {
        let plans = &drafted.draft()[before.draft().len()..];
        let actions = Vec::from_iter(
            plans.iter().filter_map(|plan| if let Plan::Act { action } = plan { Some(action) } else { None }),
        );
        let is_any = |kinds: &[ActionKind]| actions.iter().any(|action| kinds.contains(&action.kind));
        let plain = |kinds, words: &str| is_any(kinds).then(|| words.to_owned());
        let reasons = [
            self.for_the_assault(before, &actions),
            for_the_fire(before, &actions),
            plans.iter().find_map(for_the_mortar),
            plain(&[ActionKind::Feint], "call the assault off, since its odds have turned against you"),
            plain(&[ActionKind::Withdraw, ActionKind::Retreat], "fall back, out of the enemy's way"),
            self.for_the_moves(&actions),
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
        Some(format!("assault {hex}{how}, which should win about {tenths} times in 10"))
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
            () if all(&|hex| analysis.cover(hex) > 0.0) => "keeping to cover",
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
        match before.call() {
            Some(Call::SetUp) if self.is_attacking() => {
                "Form up on a short way to the objective, and as far as you can out of sight."
            }
            Some(Call::SetUp) => {
                "Guard the objective, cover its approaches, and hide where he would not think to look."
            }
            _ if plans.iter().any(|plan| matches!(plan, Plan::Place { .. })) => "Bring your reinforcements on.",
            _ if could_fire() => {
                "Hold your fire: a unit acts once in a turn, and the shots on offer are not worth that."
            }
            _ => "Hand over, since no unit would gain by acting now.",
        }
    }
}

fn for_the_fire(before: &Picture, actions: &[&Action]) -> Option<String> {
    let shots = actions.iter().flat_map(|action| &action.shots);
    let best = best_by(shots.clone(), |shot| before.odds(shot).least.into())?;
    let which = if shots.count() == 1 { "the" } else { "your best" };
    Some(format!("fire on {}, where {which} shot has odds of {}", best.hex, before.odds(best)))
}

fn for_the_mortar(plan: &Plan) -> Option<String> {
    match *plan {
        Plan::Mission { hex, smoke: true, .. } => {
            Some(format!("lay smoke on {hex}, to blind the worst threat to your foot"))
        }
        Plan::Mission { hex, .. } => Some(format!("shell {hex}, which costs no unit its action")),
        _ => None,
    }
}
