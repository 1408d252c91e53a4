//! What a shot is worth, and what it is worth to wait for a better.

use defilade_protocol::hundred_yards::{Colour, Kind, Lob, Shot, Unit};
use defilade_rules::hundred_yards::{Picture, distance};

use super::odds::{harm_to_foot, state_of, worth};
use super::situation::{Friend, Situation};
use crate::choice::{times, when};

impl Situation<'_> {
    /// The score for a shot, given the markers that its target has already.
    pub fn shot(&self, drafted: &Picture, shot: &Shot) -> f32 {
        let (weights, Some(contact)) = (self.weights, drafted.contact(shot.target)) else { return 0.0 };
        let Some(target) = state_of(self.analysis, self.side, contact) else { return 0.0 };
        let harm = if shot.colour == Colour::Green {
            harm_to_foot(shot.net.into(), &target)
                * times(drafted.contacts_in(shot.hex).count() > 1, weights.fire_at_a_stack)
        } else {
            let odds = drafted.odds(shot);
            f32::from(odds.least + odds.most) / 200.0
                * (worth(target.counter) + when(target.counter.kind != Kind::Tank, 0.5))
        };
        let earlier = self.enemies.iter().find(|enemy| enemy.id == contact.id).map_or(0, |enemy| enemy.markers);
        // The first marker and the third each spoil his aim.
        let suppresses = earlier.is_multiple_of(2)
            && !drafted.enemy().spent.contains(&contact.id)
            && target.condition.is_good_order();
        harm * weights.fire_again.powi(earlier.into())
            * times(self.analysis.objective_distance(shot.hex) <= 1, weights.fire_near_the_objective)
            + if suppresses { weights.suppressing } else { weights.any_shot }
    }

    /// The score for a knee mortar's shell. Its smoke is never worth the squad's whole action.
    pub fn lob(&self, own: &Friend<'_>, friends: &[Friend<'_>], Lob { hex, smoke }: Lob) -> f32 {
        if smoke || friends.iter().any(|friend| distance(friend.hex, hex) <= 1) {
            return -1.0;
        }
        let net = f32::from(self.analysis.scenario.knee_mortar_value(own.unit.id)) - self.cover(hex);
        let soft = self.enemies.iter().filter(|enemy| enemy.body.hex == hex && !enemy.body.counter.kind.is_vehicle());
        soft.map(|enemy| enemy.certainty * harm_to_foot(net, &enemy.body) + self.weights.suppressing).sum()
    }

    pub fn has_its_activation_to_come(&self, drafted: &Picture, unit: &Unit) -> bool {
        let platoon = self.analysis.scenario.listing(unit.id).platoon;
        drafted.sequence().initiative == Some(unit.side)
            && !drafted.is_activating()
            && drafted.waiting_platoons().any(|other| platoon.support || other.name == platoon.name)
    }

    /// The score for keeping a unit's action for later in the turn.
    pub fn waiting(&self, drafted: &Picture, unit: &Unit) -> f32 {
        let (weights, now) = (self.weights, drafted.sequence());
        let has_more_to_see = drafted.is_activating() || now.cycle.is_some_and(|cycle| cycle.number < cycle.of);
        let later = when(self.has_its_activation_to_come(drafted, unit), weights.wait_for_own_activation)
            .max(if has_more_to_see { weights.wait_for_later_cycles } else { weights.wait });
        weights.patience * (later + when(drafted.lies_in_wait(unit.id), weights.wait_in_ambush))
    }
}
