//! One unit's order: to stay, to move, or to fire or act in some other way.

use defilade_protocol::hundred_yards::{Action, ActionKind, Hex, Kind, Motion, Order};
use defilade_rules::hundred_yards::Picture;
use fastrand::Rng;

use super::figures::figures_of_a_counter;
use super::places::{Place, Places};
use super::reach::{Reach, end_of};
use super::situation::{Friend, Situation};
use crate::choice::{keep_best, softsign, when};
use crate::network::Question;

/// How many of a unit's moves are put to the network, and how many of its other actions.
const MOVES_WEIGHED: usize = 9;
const ACTIONS_WEIGHED: usize = 6;
/// The score, in steps, that makes a mild preference.
const MILD: f32 = 0.06;

enum Deed {
    Stay,
    Act(Action),
    /// `way` is of its [`Reach`].
    Move {
        way: usize,
        stop: bool,
    },
}

impl Situation<'_> {
    /// Drafts the best that a unit can do, which may be nothing.
    pub fn choose(&self, drafted: &mut Picture, own: &Friend<'_>, friends: &[Friend<'_>], rng: &mut Rng) {
        let (is_moving, is_vehicle) = (own.unit.motion == Motion::Moving, own.counter.kind.is_vehicle());
        let (actions, reach) = (
            drafted.actions_of(&own.unit),
            self.might_move(own, friends).then(|| Reach::of(self.analysis, drafted, own)),
        );
        let ends = || reach.iter().flat_map(Reach::ends);
        if actions.is_empty() && ends().next().is_none() {
            return;
        }
        let places = Places::new(self, drafted, own, friends);
        let here = places.at(own.hex, is_moving);
        let staying = here.score + self.waiting(drafted, &own.unit) + 0.01;
        let context = [
            &self.figures[..],
            &figures_of_a_counter(own.counter),
            &self.figures_of_a_unit(drafted, own),
            &[f32::from(places.is_carrying)],
            &places.figures(&here),
        ];
        let mut shortlist = self.player.shortlist(Question::Order, &context);
        let mut add = |deed: Deed, place: &Place, score: f32, is_halted: bool, more: &[f32]| {
            let front = match &deed {
                Deed::Stay => None,
                Deed::Act(action) => action.shots.first().map(|shot| [shot.from, shot.hex]),
                Deed::Move { way, .. } => reach.as_ref().map(|reach| reach.last_step(*way)),
            };
            let (gain, is_elsewhere) = ((score - staying) / MILD, place.hex != own.hex);
            let what = [matches!(deed, Deed::Stay), is_elsewhere, is_vehicle && is_halted].map(f32::from);
            let figures = [
                &what[..],
                &[2.0 * softsign(gain / 4.0)],
                &places.figures(place),
                &places.enfilades(place.hex, front),
                more,
            ];
            shortlist.add(deed, gain, &figures, rng);
        };
        add(Deed::Stay, &here, staying, true, &[]);

        let mut actions = Vec::from_iter(actions.into_iter().map(|action| {
            let is_as_it_is = end_of(&action) == own.hex && action.halts != is_moving;
            let place = if is_as_it_is { here } else { places.at(end_of(&action), !action.halts) };
            let shots = action.shots.iter().map(|shot| self.shot(drafted, shot)).sum::<f32>()
                + action.lob.map_or(0.0, |lob| self.lob(own, friends, lob));
            (shots + self.action_score(own, &places, &action) + place.score, shots, place, action)
        }));
        keep_best(&mut actions, ACTIONS_WEIGHED, |it| it.0);
        for (score, shots, place, action) in actions {
            let (figures, halts) = (self.figures_of_an_action(drafted, &action, shots), action.halts);
            add(Deed::Act(action), &place, score, halts, &figures);
        }

        let allowed = ends().filter(|&(_, end)| drafted.may_end_in(&own.unit, end));
        let mut moves = Vec::from_iter(allowed.map(|(way, end)| (way, places.at(end, is_vehicle))));
        keep_best(&mut moves, MOVES_WEIGHED, |(_, place)| place.score);
        for (way, place) in moves {
            for stop in [false, true].into_iter().filter(|&stop| is_moving || !stop) {
                let halting = if is_vehicle { self.halt_score(&places, place.hex, stop) } else { 0.0 };
                add(Deed::Move { way, stop }, &place, place.score + halting, stop, &[]);
            }
        }

        shortlist.take(|deed, _| match deed {
            Deed::Stay => Some(()),
            Deed::Act(action) => {
                drafted.draft_action(action);
                Some(())
            }
            Deed::Move { way, stop } => {
                let (unit, path) = (own.unit.id.to_string(), reach.as_ref()?.path(way));
                drafted.draft_order(&Order::Move { unit, path, reverse: false, stop }).then_some(())
            }
        });
    }

    /// The score for a vehicle that halts in a hex, or keeps moving.
    fn halt_score(&self, places: &Places<'_>, end: Hex, halts: bool) -> f32 {
        let is_seen = || self.enemies.iter().any(|enemy| self.analysis.scenario.map.sees(enemy.body.hex, end));
        match halts {
            true if places.is_carrying && self.should_unload(end) => 0.5,
            true if places.is_carrying => -0.15,
            // Starting again costs a point, but a halted tank shoots better.
            true => when(is_seen(), self.weights.halting_in_sight),
            false => when(!self.analysis.objectives().contains(&end), self.weights.keeping_moving),
        }
    }

    /// Whether moves are worth considering. A defender that is well placed stays put until the enemy is near.
    fn might_move(&self, &Friend { unit, counter, hex }: &Friend<'_>, friends: &[Friend<'_>]) -> bool {
        let is_unmanned = |&objective: &Hex| friends.iter().all(|friend| friend.hex != objective);
        let is_needed = || {
            f32::from(self.analysis.objective_distance(hex)) > self.weights.leash - 1.0
                || (!self.enemies.is_empty() && self.analysis.objectives().iter().any(is_unmanned))
                || self.has_enemy_within(4.0, hex)
                || (self.reserve == Some(unit.id) && self.threatened().is_some())
        };
        let is_astray = !unit.condition.is_good_order()
            || unit.motion == Motion::Moving
            || counter.kind == Kind::Leader
            || self.cover(hex) == 0.0;
        self.is_attacking() || (!counter.dummy && (is_astray || self.weights.haste > 2.0 || is_needed()))
    }

    /// The score for an action, apart from its shots and where it ends.
    fn action_score(&self, own: &Friend<'_>, places: &Places<'_>, action: &Action) -> f32 {
        let (end, is_moving) = (end_of(action), own.unit.motion == Motion::Moving);
        let score = match action.kind {
            ActionKind::Leave if own.counter.steps() == 0 && !places.is_carrying => -self.weights.leaving,
            ActionKind::Leave => self.weights.leaving * f32::from(own.counter.steps().max(1)),
            ActionKind::Recover => self.weights.recovering,
            ActionKind::Clear if self.works[&end].side != self.side && places.has_vehicles() => self.weights.clearing,
            ActionKind::Clear => -1.0,
            ActionKind::Unload if self.should_unload(end) => 1.0,
            ActionKind::Unload => -1.0,
            ActionKind::Overwatch if self.enemies.is_empty() => {
                self.weights.overwatch * self.analysis.watched(end) / 2.0
            }
            ActionKind::Overwatch => self.weights.overwatch,
            _ => when(is_moving, self.halt_score(places, end, action.halts)),
        };
        score - when(action.reverse && is_moving, 0.04)
    }

    fn should_unload(&self, hex: Hex) -> bool {
        f32::from(self.analysis.objective_distance(hex)) <= self.weights.unload_near_the_objective
            || self.has_enemy_within(self.weights.unload_near_the_enemy, hex)
    }
}
