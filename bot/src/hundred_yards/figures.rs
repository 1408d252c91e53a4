//! What the networks are told of the match, of a unit and of an action. Each figure is of the order of 1.
//!
//! A figure's place is its only name, so any change here needs the networks trained again.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{
    Action, ActionKind, Class, Condition, Counter, Darkness, Kind, MissionKind, Motion, Trait, Who,
};
use defilade_rules::hundred_yards::{Picture, distance};

use super::odds::{Enemy, worth};
use super::situation::{Friend, Situation, TURN};
use crate::choice::{share, softsign};

/// 1 in the same hex, and a half at three hexes.
pub fn nearness(range: Option<u16>) -> f32 {
    range.map_or(0.0, |range| 3.0 / (3.0 + f32::from(range)))
}

pub fn figures_of_a_counter(counter: &Counter) -> [f32; 8] {
    let kinds: [&[Kind]; 7] = [
        &[Kind::Squad],
        &[Kind::Section],
        &[Kind::Leader],
        &[Kind::Team, Kind::Flamethrower],
        &[Kind::Gun, Kind::Bunker],
        &[Kind::Tank],
        &[Kind::Halftrack, Kind::Truck],
    ];
    std::array::from_fn(|nth| f32::from(kinds.get(nth).map_or(counter.dummy, |it| it.contains(&counter.kind))))
}

impl Situation<'_> {
    pub fn figures_of_the_match(&self, picture: &Picture) -> Vec<f32> {
        let (analysis, scenario, now) = (self.analysis, &self.analysis.scenario, picture.sequence());
        let (side, enemy, field) = (self.side, self.side.enemy(), picture.field());
        let deficit = field.losses[side] as f32 - field.losses[enemy] as f32;
        let near_breaking = |side: Side, deficit: f32| {
            scenario.forces[side].loss_limit.map_or(0.0, |limit| 2.0 / (1.0 + (f32::from(limit) - deficit).max(0.0)))
        };
        let own: f32 = picture.planned().iter().map(|unit| worth(scenario.counter(unit.id))).sum();
        let theirs = analysis.enemies_left(picture, worth);
        let turns_left = analysis.minutes_to_win(picture) / TURN;
        let taken = analysis.objectives().iter().filter(|&&hex| picture.known_holder(hex) == Some(Side::Attacker));
        vec![
            if self.is_attacking() { 1.0 } else { -1.0 },
            f32::from(picture.is_activating()),
            f32::from(now.initiative == Some(side)),
            f32::from(now.cycle.is_some_and(|cycle| cycle.number < cycle.of)),
            self.urgency,
            2.0 * softsign(turns_left / 4.0) - 1.0,
            2.0 * softsign(deficit / 3.0),
            near_breaking(side, deficit),
            near_breaking(enemy, -deficit),
            3.0 * (own - theirs) / (own + theirs + 1.0),
            2.0 * softsign((own + theirs) / 20.0) - 1.0,
            self.enemies.len() as f32 / analysis.enemies_left(picture, |_| 1.0).max(1.0),
            share(self.enemies.iter().filter(|enemy| enemy.is_ready()).count(), self.enemies.len()),
            share(taken.count(), analysis.objectives().len()),
            2.0 * nearness(self.enemies.iter().map(|enemy| analysis.objective_distance(enemy.body.hex)).min()),
            f32::from(!scenario.forces[enemy].mortars.is_empty()),
            f32::from(self.fears_guns),
            analysis.enemies_left(picture, |counter| f32::from(counter.kind == Kind::Squad)).min(1.0),
            self.visibility().darkness.map_or(0.0, |darkness| if darkness == Darkness::Night { 1.0 } else { 0.5 }),
            f32::from(scenario.has_trait(side, Trait::Unyielding)),
            f32::from(scenario.has_trait(enemy, Trait::Unyielding)),
            f32::from(analysis.is_a_hunt()),
            f32::from(analysis.is_a_meeting()),
            f32::from(scenario.victory.kind == Some(MissionKind::BreakThrough)),
        ]
    }

    pub fn figures_of_a_unit(&self, drafted: &Picture, own: &Friend<'_>) -> [f32; 7] {
        let unit = &own.unit;
        let markers = drafted.field().markers.iter().filter(|marker| marker.targets.contains(&Who::Unit(unit.id)));
        [
            f32::from(unit.condition == Condition::Disrupted),
            f32::from(unit.condition == Condition::Regrouping),
            f32::from(unit.motion == Motion::Moving),
            f32::from(unit.aboard.is_some()),
            f32::from(drafted.lies_in_wait(unit.id)),
            f32::from(self.has_its_activation_to_come(drafted, unit)),
            markers.count().min(3) as f32 / 2.0,
        ]
    }

    /// `shots` is the score of its shots.
    pub fn figures_of_an_action(&self, drafted: &Picture, action: &Action, shots: f32) -> [f32; 14] {
        let shot = action.shots.first();
        let target = shot.and_then(|shot| self.enemies.iter().find(|enemy| enemy.id == shot.target));
        let of_the_target = |figure: fn(&Enemy<'_>) -> f32| target.map_or(0.0, figure);
        [
            f32::from(action.kind == ActionKind::Recover),
            f32::from(action.kind == ActionKind::Overwatch),
            f32::from(action.kind == ActionKind::Unload),
            f32::from(shot.is_some()),
            2.0 * shots,
            shot.map_or(0.0, |shot| f32::from(shot.net) / 3.0),
            2.0 * nearness(shot.map(|shot| distance(shot.from, shot.hex))),
            2.0 * nearness(shot.map(|shot| self.analysis.objective_distance(shot.hex))),
            shot.map_or(0.0, |shot| drafted.contacts_in(shot.hex).count().min(3) as f32 / 2.0),
            of_the_target(|it| f32::from(it.markers.min(3)) / 2.0),
            of_the_target(|it| f32::from(it.is_ready())),
            of_the_target(|it| f32::from(it.body.condition == Condition::Disrupted)),
            of_the_target(|it| f32::from(it.body.counter.kind.class() == Class::Vehicle)),
            of_the_target(|it| it.certainty * worth(it.body.counter) / 2.0),
        ]
    }
}
