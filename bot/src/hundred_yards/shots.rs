//! What a shot is worth, and what it is worth to wait for a better.

use defilade_protocol::hundred_yards::{Action, Colour, Condition, Hex, Kind, Shot, Unit, Who};
use defilade_rules::hundred_yards::{Picture, action_of};

use super::odds::{harm_to_foot, state_of, worth};
use super::situation::Situation;
use crate::choice::{times, when};

impl Situation<'_> {
    /// The score for a shot, given the markers that its target has already. `stormed` are about to be assaulted.
    pub fn shot(&self, drafted: &Picture, shot: &Shot, stormed: &[Hex]) -> f32 {
        let (weights, Some(contact)) = (self.weights, drafted.contact(shot.target)) else { return 0.0 };
        let Some(target) = state_of(self.analysis, self.side, contact) else { return 0.0 };
        let harm = if shot.colour == Colour::Green {
            harm_to_foot(shot.net.into(), &target)
                * times(drafted.contacts_in(shot.hex).count() > 1, weights.fire_at_a_stack)
                * times(target.condition == Condition::Disrupted, weights.fire_at_the_disrupted)
        } else {
            let odds = drafted.odds(shot);
            f32::from(odds.least + odds.most) / 200.0
                * (worth(target.counter) + when(target.counter.kind != Kind::Tank, 0.5))
        };
        let placed = drafted.field().markers.iter().filter(|it| it.targets.contains(&Who::Contact(contact.id))).count();
        let actions = drafted.draft().iter().filter_map(action_of);
        let earlier =
            placed + actions.flat_map(|action: &Action| &action.shots).filter(|other| other.hex == shot.hex).count();
        // The first marker and the third each spoil his aim.
        let suppresses = earlier.is_multiple_of(2)
            && !drafted.enemy().spent.contains(&contact.id)
            && target.condition.is_good_order();
        weights.fire
            * harm
            * weights.fire_again.powi(earlier as i32)
            * times(contact.unit.is_none(), weights.fire_at_the_concealed)
            * times(self.analysis.objective_distance(shot.hex) <= 1, weights.fire_near_the_objective)
            * times(stormed.contains(&shot.hex), weights.fire_before_an_assault)
            + if suppresses { weights.suppressing } else { weights.any_shot }
    }

    /// The score for keeping a unit's action for later in the turn.
    pub fn waiting(&self, drafted: &Picture, unit: &Unit) -> f32 {
        let (weights, now, platoon) =
            (self.weights, drafted.sequence(), self.analysis.scenario.listing(unit.id).platoon);
        let has_its_activation_to_come = now.initiative == Some(unit.side)
            && !drafted.is_activating()
            && drafted.waiting_platoons().any(|other| platoon.support || other.name == platoon.name);
        let has_more_to_see = drafted.is_activating() || now.cycle.is_some_and(|cycle| cycle.number < cycle.of);
        let later = when(has_its_activation_to_come, weights.wait_for_own_activation).max(if has_more_to_see {
            weights.wait_for_later_cycles
        } else {
            weights.wait
        });
        weights.patience * (later + when(drafted.lies_in_wait(unit.id), weights.wait_in_ambush))
    }
}
