//! What it is worth to a unit to end a segment in a hex, in steps.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Hex, Kind, Trait, Unit};
use defilade_rules::hundred_yards::{Obstruction, Picture, distance, is_mined, obstruction, way};

use super::figures::nearness;
use super::odds::{UnitState, worth};
use super::situation::{Friend, Situation};
use crate::choice::{best_by, softsign, times, when};

/// One hex, as it would be for one unit.
#[derive(Clone, Copy)]
pub struct Place {
    pub hex: Hex,
    pub score: f32,
    exposure: Exposure,
    /// The steps of friends that are there.
    steps: u8,
}

/// What a unit and the enemy could do to each other, in steps.
#[derive(Clone, Copy, Default)]
struct Exposure {
    /// From those that have yet to fire this turn, and from the others.
    danger: [f32; 2],
    /// From those that have not been found.
    unknown: f32,
    /// The unit's own best shot.
    opening: f32,
    /// The assault value of the enemies in reach.
    assailants: f32,
    watchers: u8,
}

/// Judges hexes for one unit.
pub struct Places<'a> {
    situation: &'a Situation<'a>,
    drafted: &'a Picture,
    own: &'a Friend<'a>,
    /// The other units that stand on the ground.
    others: Vec<&'a Friend<'a>>,
    /// The hex that it makes for.
    goal: Hex,
    /// The score for each maneuver point nearer to that, beyond the leash.
    pull: f32,
    leash: f32,
    /// How near to that objective the foremost of the other infantry are.
    front: Option<u16>,
    shelled: Vec<Hex>,
    pub is_carrying: bool,
}

impl<'a> Places<'a> {
    pub fn new(situation: &'a Situation<'a>, drafted: &'a Picture, own: &'a Friend<'a>, all: &'a [Friend<'a>]) -> Self {
        let others = Vec::from_iter(all.iter().filter(|it| it.unit.id != own.unit.id && it.unit.aboard.is_none()));
        let is_carrying = all.iter().any(|other| other.unit.aboard == Some(own.unit.id));
        let shelled = drafted.field().bursts.iter().filter(|burst| !burst.smoke).map(|burst| burst.hex).collect();
        let mut places = Self {
            situation,
            drafted,
            own,
            others,
            goal: own.hex,
            pull: 0.0,
            leash: 0.0,
            front: None,
            shelled,
            is_carrying,
        };
        let objective = own.unit.assembles_at.or_else(|| places.called_to()).unwrap_or_else(|| places.choose_goal());
        places.goal = objective;
        places.front = places.others.iter().filter(|it| it.can_assault()).map(|it| distance(it.hex, objective)).min();
        (places.pull, places.leash) = places.drive();
        places
    }

    pub fn has_vehicles(&self) -> bool {
        let mut all = self.situation.analysis.scenario.counters(self.situation.side);
        all.any(|counter| counter.kind.is_vehicle() && self.drafted.has(counter.id))
    }

    fn company(&self, hex: Hex) -> impl Iterator<Item = &Friend<'a>> {
        self.others.iter().copied().filter(move |other| other.hex == hex)
    }

    /// Where the unit is needed, if it is the reserve.
    fn called_to(&self) -> Option<Hex> {
        self.situation.reserve.filter(|&id| id == self.own.unit.id).and_then(|_| self.situation.threatened())
    }

    /// The nearest objective, unless other units will take it.
    fn choose_goal(&self) -> Hex {
        let (&Situation { analysis, weights, approach, ref wanted, side, .. }, drafted) =
            (self.situation, self.drafted);
        let keeps_together = analysis.scenario.has_trait(side, Trait::CompanyCommand);
        let leader =
            self.others.iter().find(|it| keeps_together && analysis.scenario.leads(it.unit.id, self.own.unit.id));
        let from = leader.map_or(self.own.hex, |leader| leader.hex);
        let appeal = |&hex: &Hex| {
            let fighting = || self.others.iter().filter(|other| other.counter.steps() > 0);
            let ahead = fighting().filter(|other| distance(other.hex, hex) < distance(from, hex)).count().min(3);
            let crowding = match fighting().any(|other| other.hex == hex) {
                _ if drafted.contacts_in(hex).next().is_some() || analysis.scenario.is_exit(side, hex) => 0.0,
                true => 8.0,
                false => weights.goal_taken_by_friends * ahead as f32,
            };
            -analysis.route_cost(self.own.counter.kind, hex, from, approach) - crowding
        };
        if let [only] = wanted[..] { only } else { best_by(wanted.iter().copied(), appeal).unwrap_or(from) }
    }

    /// The pull of its objective on the unit, and the distance within which that stops.
    fn drive(&self) -> (f32, f32) {
        let (&Situation { weights, urgency, has_infantry, .. }, kind) = (self.situation, self.own.counter.kind);
        if self.own.unit.assembles_at.is_some() {
            return (weights.assembling, 0.0);
        }
        if !self.situation.is_attacking() {
            let leash = if kind.is_vehicle() { weights.leash_of_vehicles } else { weights.leash };
            return match self.drafted.known_holder(self.goal) {
                _ if self.called_to().is_some() => (weights.pull_of_the_reserve, 0.0),
                Some(Side::Attacker) => (weights.pull_when_pressed, 0.0),
                _ => (weights.pull, leash),
            };
        }
        let eagerness = match kind {
            _ if !self.own.unit.condition.is_good_order() => 0.0,
            Kind::Squad | Kind::Section => 1.0,
            Kind::Leader | Kind::Flamethrower => weights.eager_leaders,
            _ if self.own.counter.steps() > 0
                && self.situation.analysis.scenario.is_exit(self.own.unit.side, self.goal) =>
            {
                weights.eager_to_leave
            }
            _ if self.is_carrying => weights.eager_carriers,
            Kind::Tank | Kind::Halftrack | Kind::Truck if !has_infantry => weights.eager_tanks_alone,
            Kind::Truck => 0.0,
            Kind::Tank => weights.eager_tanks,
            _ => weights.eager_weapons,
        };
        (eagerness * (weights.pull + weights.pull_when_pressed * urgency * urgency), 0.0)
    }

    pub fn at(&self, hex: Hex, is_moving: bool) -> Place {
        let (weights, counter) = (self.situation.weights, self.own.counter);
        let Unit { condition, facing, .. } = self.own.unit;
        let exposure = self.exposure(&UnitState { counter, hex, condition, is_moving, facing });
        let (has_moved, is_vehicle, cover) =
            (hex != self.own.hex, counter.kind.is_vehicle(), self.situation.cover(hex));
        let Exposure { danger: [now, later], unknown, opening, assailants, .. } = exposure;
        let is_weak = !matches!(counter.kind, Kind::Squad | Kind::Leader | Kind::Bunker);
        let danger = times(!has_moved, weights.fire_next_turn) * now
            + weights.fire_next_turn * later
            + when(is_weak, weights.squad_near_the_weak * assailants / 2.0)
            + unknown;
        let hope = weights.own_next_shot * times(has_moved && !is_vehicle && cover == 0.0, weights.shot_from_the_open);
        let steps: u8 = self.company(hex).map(|other| other.counter.steps()).sum();
        let score = (hope * opening - weights.caution * danger) * times(self.is_carrying, 2.0)
            + when(steps > 0, weights.company)
            - weights.crowding * f32::from((steps + counter.steps()).saturating_sub(3))
            + when(!is_vehicle, weights.cover * cover)
            - when(self.shelled.contains(&hex), weights.shelled)
            - self.hazard(hex)
            - weights.outmatched * self.situation.outmatched(hex, assailants, self.company(hex).chain([self.own]))
            + when(counter.kind == Kind::Leader, self.leading(hex))
            + when(counter.kind == Kind::Flamethrower && self.company(hex).any(Friend::can_assault), weights.leading)
            + self.command(hex)
            + weights.haste * self.progress(hex, steps);
        Place { hex, score, exposure, steps }
    }

    fn exposure(&self, body: &UnitState<'_>) -> Exposure {
        let (&Situation { analysis, weights, fears_guns, ref enemies, .. }, hex) = (self.situation, body.hex);
        let is_vehicle = body.counter.kind.is_vehicle();
        let unknown = match body.counter.armour.filter(|_| is_vehicle) {
            Some(armour) => {
                when(fears_guns, weights.unseen_at_vehicles)
                    * worth(body.counter).max(1.2 - f32::from(armour.av) / 10.0)
            }
            None => weights.unseen_at_foot * (1.0 - analysis.cover(hex) / 4.0),
        };
        let visibility = self.situation.visibility();
        let unknown = when(!visibility.is_night_in(hex), unknown * analysis.watched(hex));
        let mut it = Exposure { unknown, ..Exposure::default() };
        for enemy in enemies {
            let (his, certainty, range) = (&enemy.body, enemy.certainty, distance(enemy.body.hex, hex));
            let is_in_reach = range <= 2 && his.counter.kind == Kind::Squad && his.condition.is_good_order();
            it.assailants += when(is_in_reach, certainty * f32::from(his.counter.assault));
            let Some(hindrances) = analysis.scenario.map.hindrances(his.hex, hex) else { continue };
            let harm = certainty * self.situation.harm(his, body, range, hindrances + u8::from(enemy.is_in_smoke));
            match enemy.is_ready() {
                true => it.danger[0] += harm * (1.0 - weights.suppressed * f32::from(enemy.markers.min(3))),
                false => it.danger[1] += harm,
            }
            it.opening = it.opening.max(certainty * self.situation.harm(body, his, range, hindrances));
            it.watchers = it.watchers.saturating_add(visibility.reaches(his.hex, hex, is_vehicle).into());
        }
        it
    }

    /// What it costs to be in a work. Mines do their harm to those who enter.
    fn hazard(&self, hex: Hex) -> f32 {
        let (&Situation { weights, side, ref works, .. }, Friend { unit, counter, .. }) = (self.situation, self.own);
        works.get(&hex).map_or(0.0, |&work| {
            when(hex != self.own.hex && is_mined(work, side, counter), weights.mines * worth(counter))
                + when(obstruction(work, side, counter, unit.condition) == Some(Obstruction::Stops), weights.snagged)
        })
    }

    /// Under company command, what it is worth to keep the others in command from a hex, or to be in it there.
    fn command(&self, hex: Hex) -> f32 {
        let (&Situation { analysis, weights, side, .. }, own) = (self.situation, &self.own.unit);
        let his = || self.others.iter().filter(|other| analysis.scenario.leads(own.id, other.unit.id));
        match self.own.counter.kind {
            _ if !analysis.scenario.has_trait(side, Trait::CompanyCommand) => 0.0,
            Kind::Leader => {
                let commanded = his().filter(|other| self.drafted.commands(hex, other.hex));
                weights.commanding * commanded.map(|other| f32::from(other.counter.steps())).sum::<f32>()
            }
            _ if self.drafted.is_in_command(own, hex) => 0.0,
            // A leader who has yet to move can follow, and so can the other tanks.
            _ if self.situation.is_attacking() && !own.out_of_command => -weights.commanding / 2.0,
            _ => -3.0 * weights.commanding,
        }
    }

    fn leading(&self, hex: Hex) -> f32 {
        let &Situation { analysis, weights, .. } = self.situation;
        let is_his =
            |other: &Friend<'_>| other.counter.steps() > 0 && analysis.scenario.leads(self.own.unit.id, other.unit.id);
        let is_an_objective = || analysis.objectives().contains(&hex);
        match self.company(hex).any(is_his) {
            true => weights.leading + when(is_an_objective(), weights.leading_on_the_objective),
            false => 0.0,
        }
    }

    /// For a tank whose front is from one hex toward another: how many guns it would have behind it, and whether it
    /// would stand across an enemy tank from a friend, so that he must turn his back on one of them.
    pub fn enfilades(&self, hex: Hex, front: Option<[Hex; 2]>) -> [f32; 2] {
        if self.own.counter.kind != Kind::Tank {
            return [0.0; 2];
        }
        let (map, enemies) = (&self.situation.analysis.scenario.map, self.situation.enemies.iter());
        let are_opposed = |[a, b]: [i64; 2], [c, d]: [i64; 2]| a * c + b * d < 0;
        let (mut behind, mut is_across) = (0.0, false);
        for enemy in enemies.filter(|it| it.body.counter.anti_tank.is_some_and(|gun| gun.value > 0)) {
            let there = enemy.body.hex;
            if map.sees(there, hex) {
                let is_behind = front.is_some_and(|[from, to]| are_opposed(way(from, to), way(hex, there)));
                behind += when(is_behind && enemy.is_ready(), enemy.certainty);
                let mut tanks = self.others.iter().filter(|other| other.counter.kind == Kind::Tank);
                is_across |=
                    tanks.any(|it| are_opposed(way(there, hex), way(there, it.hex)) && map.sees(there, it.hex));
            }
        }
        [behind, f32::from(is_across)]
    }

    /// What a network is told of a place.
    pub fn figures(&self, &Place { hex, exposure, steps, .. }: &Place) -> [f32; 21] {
        let (&Situation { analysis, approach, ref enemies, .. }, kind) = (self.situation, self.own.counter.kind);
        let (objective, map) = (self.goal, &analysis.scenario.map);
        let route = |hex| analysis.route_cost(kind, self.goal, hex, approach);
        let nearest = enemies.iter().map(|enemy| enemy.body.hex).min_by_key(|&there| distance(there, hex));
        let prey = nearest.filter(|&there| distance(there, hex) <= 2);
        let infantry = || self.others.iter().filter(|other| other.can_assault());
        let helpers = || infantry().filter(|other| prey.is_some_and(|prey| distance(other.hex, prey) <= 2));
        let is_across = |other: &&Friend<'_>| {
            prey.is_some_and(|prey| distance(other.hex, hex) > distance(other.hex, prey).max(distance(hex, prey)))
        };
        let lead = self.front.map_or(0.0, |front| f32::from(front) - f32::from(distance(hex, objective)));
        [
            2.0 * softsign(2.0 * exposure.danger[0]),
            2.0 * softsign(2.0 * exposure.danger[1]),
            2.0 * exposure.opening,
            exposure.assailants / 4.0,
            f32::from(exposure.watchers > 0),
            2.0 * analysis.watched(hex),
            3.0 * analysis.field_of_fire(hex)[0],
            self.situation.cover(hex) / 2.0,
            f32::from(map.ground(hex).level),
            f32::from(steps) / 2.0,
            f32::from(self.company(hex).any(|other| other.counter.kind == Kind::Leader)),
            f32::from(self.shelled.contains(&hex)),
            (route(self.own.hex) - route(hex)).clamp(-8.0, 8.0) / 3.0,
            2.0 * nearness(Some(distance(hex, objective))),
            f32::from(analysis.objectives().contains(&hex)),
            2.0 * nearness(nearest.map(|there| distance(there, hex))),
            f32::from(prey.is_some()),
            helpers().count().min(3) as f32 / 2.0,
            f32::from(helpers().any(is_across)),
            2.0 * softsign(lead / 2.0),
            infantry().filter(|other| distance(other.hex, hex) <= 1).count().min(3) as f32 / 2.0,
        ]
    }

    fn progress(&self, hex: Hex, steps_there: u8) -> f32 {
        let (&Situation { analysis, weights, approach, urgency, ref wanted, .. }, counter) =
            (self.situation, self.own.counter);
        let holds = counter.steps() > 0 && wanted.contains(&hex);
        let pressure =
            when(self.situation.is_attacking(), weights.pull + weights.pull_when_pressed * urgency * urgency);
        let garrison = when(
            holds && steps_there == 0,
            weights.holding + weights.holding_in_cover * analysis.cover(hex) + 2.0 * pressure,
        );
        garrison - self.pull * (analysis.route_cost(counter.kind, self.goal, hex, approach) - self.leash).max(0.0)
    }
}
