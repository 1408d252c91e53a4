//! What a place and a shot are worth to a unit, in steps.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Action, Class, Colour, Hex, Kind, Plan, Shot, Unit, Who};
use defilade_rules::Sketch;
use defilade_rules::hundred_yards::{Picture, distance};

use super::odds::{Enemy, UnitState, enemies, harm_to_foot, state_of, worth};
use super::{MapAnalysis, Weights};

/// The minutes that a turn takes, on average.
pub const TURN: f32 = 3.5;

/// Scores hexes and shots for one side, from what it knows as it begins a segment.
pub struct Evaluator<'a> {
    pub analysis: &'a MapAnalysis,
    pub picture: &'a Picture,
    pub weights: Weights,
    pub enemies: Vec<Enemy<'a>>,
    /// The indices of the objectives that this side has to take or to cover.
    wanted: Vec<usize>,
    /// The attacker's time pressure: 0 with time to spare, and 1 with just enough.
    pub urgency: f32,
    /// Whether the enemy has guns that have not been found.
    fears_an_ambush: bool,
    has_infantry: bool,
}

impl MapAnalysis {
    /// The turns that the nearest of some units need to reach as many objectives as will win.
    pub fn turns_to_win(&self, units: &[(Kind, Hex)], is_taken: impl Fn(Hex) -> bool) -> f32 {
        let turns = |(objective, &hex): (usize, &Hex)| {
            let each = units.iter().map(|&(kind, from)| {
                self.route_cost(kind, objective, from, false) / if kind.is_vehicle() { 4.5 } else { 2.6 }
            });
            if is_taken(hex) { 0.0 } else { each.fold(20.0, f32::min) }
        };
        let mut all = Vec::from_iter(self.objectives().iter().enumerate().map(turns));
        all.sort_by(f32::total_cmp);
        all.get(usize::from(self.scenario.victory.needed).saturating_sub(1)).copied().unwrap_or(0.0)
    }

    /// The units that can take an objective: foot if there are any, and else vehicles.
    pub fn takers(&self, units: &[Unit]) -> Vec<(Kind, Hex)> {
        let fighting = || units.iter().filter(|unit| self.scenario.counter(unit.id).steps() > 0);
        let going = |unit: &Unit| Some((self.scenario.counter(unit.aboard.unwrap_or(unit.id)).kind, unit.hex?));
        let is_infantry = |unit: &&Unit| matches!(self.scenario.counter(unit.id).kind, Kind::Squad | Kind::Section);
        let has_infantry = fighting().any(|unit| is_infantry(&unit));
        fighting().filter(|unit| !has_infantry || is_infantry(unit)).filter_map(going).collect()
    }
}

impl<'a> Evaluator<'a> {
    pub fn new(analysis: &'a MapAnalysis, picture: &'a Picture, weights: Weights) -> Self {
        let (scenario, side, enemies) = (&analysis.scenario, picture.side(), enemies(picture));
        let is_ours = |hex| picture.known_holder(hex) == Some(Side::Attacker);
        let has_a_vehicle_on = |hex| {
            picture.planned().iter().any(|unit| unit.hex == Some(hex) && scenario.counter(unit.id).kind.is_vehicle())
        };
        let stays_ours = |hex| is_ours(hex) && !has_a_vehicle_on(hex);
        let all = 0..analysis.objectives().len();
        let mut wanted = Vec::from_iter(
            all.clone().filter(|&nth| side == Side::Defender || !stays_ours(analysis.objectives()[nth])),
        );
        if wanted.is_empty() {
            wanted.extend(all);
        }
        let takers = analysis.takers(picture.planned());
        let (needs, has_infantry) =
            (1.4 * analysis.turns_to_win(&takers, is_ours) + 1.5, takers.iter().any(|(kind, _)| !kind.is_vehicle()));
        let has = ((scenario.victory.win - picture.known_score()) as f32 / TURN).max(0.5);
        let guns = scenario.counters(side.enemy()).filter(|counter| counter.anti_tank.is_some_and(|gun| gun.value > 1));
        let found = enemies.iter().filter(|enemy| enemy.body.counter.kind.class() != Class::Foot).count();
        let fears_an_ambush = guns.filter(|gun| !picture.field().fallen.as_slice().contains(&gun.id)).count() > found;
        let urgency = if side == Side::Attacker { (needs / has).min(2.0) } else { 0.0 };
        Self { analysis, picture, weights, enemies, wanted, urgency, fears_an_ambush, has_infantry }
    }

    pub fn is_attacking(&self) -> bool {
        self.picture.side() == Side::Attacker
    }

    /// Whether a combat unit other than this one stands in a hex.
    pub fn has_another(&self, drafted: &Picture, unit: &Unit, hex: Hex) -> bool {
        drafted
            .planned()
            .standing_in(hex)
            .any(|other| other.id != unit.id && self.analysis.scenario.counter(other.id).steps() > 0)
    }

    /// The objective that a unit should head for: the nearest, unless other units will take it.
    pub fn goal(&self, drafted: &Picture, unit: &Unit, from: Hex) -> usize {
        let kind = self.analysis.scenario.counter(unit.id).kind;
        let cost = |&objective: &usize| {
            let hex = self.analysis.objectives()[objective];
            let (way, is_held) = (
                self.analysis.route_cost(kind, objective, from, self.is_attacking()),
                self.picture.contacts_in(hex).next().is_some(),
            );
            let is_nearer = |other: &&Unit| {
                let counter = self.analysis.scenario.counter(other.id);
                other.id != unit.id
                    && counter.steps() > 0
                    && other.hex.is_some_and(|there| distance(there, hex) < distance(from, hex))
            };
            let ahead = drafted.planned().iter().filter(is_nearer).count().min(3) as f32;
            let crowding = if self.has_another(drafted, unit, hex) { 8.0 } else { 0.7 * ahead };
            if is_held { way } else { way + crowding }
        };
        self.wanted.iter().copied().min_by(|one, other| cost(one).total_cmp(&cost(other))).unwrap_or(0)
    }

    /// What the enemy could do to a unit there, less what it could do to him next turn.
    fn exchange(&self, body: &UnitState<'_>, has_moved: bool) -> f32 {
        let (mut danger, mut opening) = (0.0_f32, 0.0_f32);
        for Enemy { body: enemy, certainty, is_spent } in &self.enemies {
            if self.analysis.scenario.map.sees(enemy.hex, body.hex) {
                let is_provoked = has_moved && !is_spent;
                danger += certainty * self.analysis.harm(enemy, body) * if is_provoked { 1.0 } else { 0.6 };
                opening = opening.max(certainty * self.analysis.harm(body, enemy));
                let is_in_reach = distance(enemy.hex, body.hex) <= 2
                    && enemy.counter.kind == Kind::Squad
                    && enemy.condition.is_good_order();
                if is_in_reach && !matches!(body.counter.kind, Kind::Squad | Kind::Leader) {
                    danger += 0.15 * certainty;
                }
            }
        }
        let unknown = match body.counter.kind.is_vehicle() {
            _ if !self.is_attacking() => 0.0,
            true if self.fears_an_ambush => {
                0.4 * worth(body.counter).max(1.2 - f32::from(body.counter.armour.map_or(0, |armour| armour.av)) / 10.0)
            }
            true => 0.0,
            false => 0.25 * (1.0 - self.analysis.cover(body.hex) / 4.0),
        };
        let hope = if self.is_attacking() { 0.3 } else { 0.5 };
        // A defender on foot who walks into the open for a shot is seldom left alive to take it.
        let breaks_cover = has_moved
            && !self.is_attacking()
            && !body.counter.kind.is_vehicle()
            && self.analysis.cover(body.hex) == 0.0;
        let hope = if breaks_cover { 0.0 } else { hope };
        hope * opening - 0.4 * self.weights.caution * (danger + unknown * self.analysis.watched(body.hex))
    }

    /// The score for a unit that ends the segment in a hex.
    pub fn place(&self, drafted: &Picture, unit: &Unit, goal: usize, body: &UnitState<'_>) -> f32 {
        let (analysis, hex, counter) = (self.analysis, body.hex, body.counter);
        let company = || drafted.planned().standing_in(hex).filter(|other| other.id != unit.id);
        let steps_there: u8 = company().map(|other| analysis.scenario.counter(other.id).steps()).sum();
        let is_carrying = drafted.planned().aboard(unit.id).next().is_some();
        let exchange = self.exchange(body, Some(hex) != unit.hex) * if is_carrying { 2.0 } else { 1.0 };
        let is_shelled = self.picture.field().bursts.iter().any(|burst| burst.hex == hex && !burst.smoke);
        let crowding =
            0.04 * f32::from((steps_there + counter.steps()).saturating_sub(3)) + if is_shelled { 0.15 } else { 0.0 };
        let cover = if counter.kind.is_vehicle() { 0.0 } else { 0.02 * analysis.cover(hex) };
        let is_with_his_men = || {
            company().any(|other| {
                analysis.scenario.leads(unit.id, other.id) && analysis.scenario.counter(other.id).steps() > 0
            })
        };
        let leading = if counter.kind == Kind::Leader && is_with_his_men() {
            0.3 + if analysis.objectives().contains(&hex) { 0.1 } else { 0.0 }
        } else {
            0.0
        };
        exchange + cover + leading - crowding + self.progress(drafted, unit, goal, body, is_carrying)
    }

    fn progress(&self, drafted: &Picture, unit: &Unit, goal: usize, body: &UnitState<'_>, is_carrying: bool) -> f32 {
        let (analysis, hex, kind) = (self.analysis, body.hex, body.counter.kind);
        let holds =
            body.counter.steps() > 0 && analysis.objectives().contains(&hex) && !self.has_another(drafted, unit, hex);
        let way = analysis.route_cost(kind, goal, hex, self.is_attacking());
        if !self.is_attacking() {
            let is_lost = self.picture.known_holder(analysis.objectives()[goal]) == Some(Side::Attacker);
            let (leash, pull) = if is_lost { (0.0, 0.08) } else { (if kind.is_vehicle() { 6.0 } else { 3.0 }, 0.06) };
            let garrison = if holds { 0.15 + 0.1 * analysis.cover(hex) } else { 0.0 };
            return self.weights.haste * (garrison - pull * (way - leash).max(0.0));
        }
        let eagerness = match kind {
            _ if !body.condition.is_good_order() => 0.0,
            Kind::Squad | Kind::Section | Kind::Leader => 1.0,
            Kind::Tank | Kind::Halftrack | Kind::Truck if is_carrying || !self.has_infantry => 0.4,
            Kind::Truck => 0.0,
            Kind::Tank => 0.15,
            _ => 0.2,
        };
        let is_wanted = self.wanted.iter().any(|&objective| analysis.objectives()[objective] == hex);
        let pull = self.weights.haste * (0.12 + 0.15 * self.urgency * self.urgency);
        (if holds && is_wanted { 0.3 + 2.0 * pull } else { 0.0 }) - eagerness * pull * way
    }

    /// The score for a shot, given the markers that its target has already.
    pub fn shot(&self, drafted: &Picture, shot: &Shot) -> f32 {
        let Some((contact, target)) =
            drafted.contact(shot.target).and_then(|contact| Some((contact, state_of(drafted, contact)?)))
        else {
            return 0.0;
        };
        let odds = drafted.odds(shot);
        let harm = match shot.colour {
            Colour::Green => {
                harm_to_foot(shot.net.into(), &target)
                    * if drafted.contacts_in(shot.hex).count() > 1 { 1.3 } else { 1.0 }
            }
            _ => {
                f32::from(odds.least + odds.most) / 200.0
                    * (worth(target.counter) + if target.counter.kind == Kind::Tank { 0.0 } else { 0.5 })
            }
        };
        let lies_on_it = |targets: &[Who]| targets.contains(&Who::Contact(contact.id));
        let placed = drafted.field().markers.iter().filter(|marker| lies_on_it(&marker.targets)).count();
        let actions =
            drafted.draft().iter().filter_map(|plan| if let Plan::Act { action } = plan { Some(action) } else { None });
        let earlier =
            placed + actions.flat_map(|action: &Action| &action.shots).filter(|other| other.hex == shot.hex).count();
        // The first marker and the third each spoil his aim.
        let suppresses = earlier.is_multiple_of(2)
            && !drafted.enemy().spent.contains(&contact.id)
            && target.condition.is_good_order();
        let is_in_the_way = self.analysis.objective_distance(shot.hex) <= 1;
        let worth = harm * 0.8_f32.powi(earlier as i32) * if is_in_the_way { 1.4 } else { 1.0 };
        worth + if suppresses { 0.06 } else { 0.01 }
    }
}
