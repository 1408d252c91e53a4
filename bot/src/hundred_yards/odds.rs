//! Rough odds, for shots that no one has a marker for yet. Harm is in steps, with a disruption counted as a part of one.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{
    Class, Condition, Contact, ContactId, Counter, Front, Hex, Kind, Motion, Plan, Weapon, Who,
};
use defilade_rules::Sketch;
use defilade_rules::hundred_yards::{Picture, action_of};

use super::situation::Situation;
use super::{MapAnalysis, Weights};
use crate::choice::times;

const DISRUPTION: f32 = 0.45;

/// A unit of either side, as it is known or supposed to stand.
#[derive(Clone, Copy)]
pub struct UnitState<'a> {
    pub counter: &'a Counter,
    pub hex: Hex,
    pub condition: Condition,
    pub is_moving: bool,
    /// For a bunker.
    pub facing: Option<Front>,
}

impl UnitState<'_> {
    fn has_behind(&self, other: &UnitState<'_>) -> bool {
        self.facing.is_some_and(|facing| facing.has_behind(self.hex, other.hex))
    }
}

/// An enemy that is in sight, or was.
pub struct Enemy<'a> {
    pub body: UnitState<'a>,
    /// The probability that the unit is there, and is what it is assumed to be.
    pub certainty: f32,
    pub is_spent: bool,
    pub id: ContactId,
    /// How many of the side's markers lie on it, or are drafted.
    pub markers: u8,
    /// Whether a mortar keeps it from firing this turn.
    pub is_pinned: bool,
    pub is_in_smoke: bool,
}

impl Enemy<'_> {
    /// Counts the fire and the smoke that lie on it, with those of the draft.
    pub fn take_stock(&mut self, drafted: &Picture) {
        let (hex, field) = (self.body.hex, drafted.field());
        let placed = field.markers.iter().filter(|marker| marker.targets.contains(&Who::Contact(self.id)));
        let shots = drafted.draft().iter().filter_map(action_of).flat_map(|action| &action.shots);
        self.markers = (placed.count() + shots.filter(|shot| shot.hex == hex).count()).min(9) as u8;
        let has = |is_smoke: bool| {
            let is_it =
                |plan: &Plan| matches!(*plan, Plan::Mission { hex: aim, smoke, .. } if (aim, smoke) == (hex, is_smoke));
            field.bursts.iter().any(|burst| burst.hex == hex && burst.primary && burst.smoke == is_smoke)
                || drafted.draft().iter().any(is_it)
        };
        (self.is_pinned, self.is_in_smoke) = (has(false) && !self.body.counter.kind.is_vehicle(), has(true));
    }

    /// Whether it could still fire this turn.
    pub fn is_ready(&self) -> bool {
        !self.is_spent && !self.is_pinned && self.body.condition.is_good_order()
    }
}

/// The cost of losing a unit, in steps.
pub fn worth(counter: &Counter) -> f32 {
    match counter.kind {
        _ if counter.dummy => 0.05,
        Kind::Tank | Kind::Bunker => 1.6,
        Kind::Gun => 1.3,
        Kind::Squad => 2.0,
        Kind::Leader | Kind::Team | Kind::Flamethrower => 0.6,
        Kind::Truck => 0.2,
        _ => 1.0,
    }
}

/// The chance that a d10 plus `net` exceeds `against`.
fn chance(net: f32, against: f32) -> f32 {
    ((10.0 + net - against) / 10.0).clamp(0.0, 1.0)
}

pub fn harm_to_foot(net: f32, target: &UnitState<'_>) -> f32 {
    let (hits, step) = (chance(net, target.counter.cohesion.unwrap_or(6).into()), worth(target.counter).min(1.0));
    if target.condition == Condition::Disrupted {
        hits * step
    } else {
        step * (DISRUPTION * hits + 0.8 * chance(net, 9.0).min(hits))
    }
}

/// A contact of a side, which is taken for the most dangerous thing that it could be.
pub fn state_of<'a>(analysis: &'a MapAnalysis, side: Side, contact: &Contact) -> Option<UnitState<'a>> {
    let Contact { unit, class, hex, condition, motion, facing, .. } = *contact;
    let counter =
        unit.map(|id| analysis.scenario.counter(id)).or_else(|| analysis.worst_of_class(side.enemy(), class))?;
    Some(UnitState { counter, hex, condition, is_moving: motion != Motion::Halted, facing })
}

pub fn enemies<'a>(analysis: &'a MapAnalysis, picture: &Picture, weights: &Weights) -> Vec<Enemy<'a>> {
    let enemy = |contact: &Contact, certainty: f32| {
        let mut enemy = Enemy {
            body: state_of(analysis, picture.side(), contact)?,
            certainty: certainty * times(contact.unit.is_none(), weights.concealed_enemy),
            is_spent: picture.enemy().spent.contains(&contact.id),
            id: contact.id,
            markers: 0,
            is_pinned: false,
            is_in_smoke: false,
        };
        enemy.take_stock(picture);
        Some(enemy)
    };
    let is_watched =
        |hex| picture.planned().iter().flat_map(|unit| unit.hex).any(|own| picture.scenario().map.sees(hex, own));
    let lost = picture.last_seen().into_iter().filter(|mark| !is_watched(mark.contact.hex));
    (picture.contacts().filter_map(|contact| enemy(contact, 1.0)))
        .chain(lost.filter_map(|mark| enemy(&mark.contact, weights.lost_enemy)))
        .collect()
}

impl Situation<'_> {
    /// What one unit's shot would do to another.
    pub fn harm(&self, firer: &UnitState<'_>, target: &UnitState<'_>, range: u16, hindrances: u8) -> f32 {
        let map = &self.analysis.scenario.map;
        let net = |weapon: Option<Weapon>, bands: u16| {
            let Weapon { value, range: most } = weapon.filter(|weapon| range <= weapon.range.into())?;
            let band = range.saturating_sub(1) / u16::from(most).div_ceil(bands).max(1);
            Some(f32::from(value) - f32::from(band) - f32::from(hindrances))
        };
        match (target.counter.kind.class(), target.counter.armour) {
            _ if !firer.condition.is_good_order() || firer.has_behind(target) || target.has_behind(firer) => 0.0,
            (class, _) if !self.visibility().reaches(firer.hex, target.hex, class == Class::Vehicle) => 0.0,
            (Class::Vehicle, Some(armour)) => net(firer.counter.anti_tank, 3).map_or(0.0, |net| {
                let ground = map.ground(target.hex);
                let is_hull_down = ground.kind.building || ground.level > map.ground(firer.hex).level;
                let net =
                    net - f32::from(u8::from(is_hull_down) + u8::from(target.is_moving) + u8::from(firer.is_moving));
                worth(target.counter) * (0.8 * chance(net, armour.av.into()) + 0.2 * chance(net, armour.aev.into()))
            }),
            _ => net(firer.counter.small_arms, 4).map_or(0.0, |net| {
                let walls = || -f32::from(self.analysis.scenario.tables.cover.bunker);
                harm_to_foot(net - target.facing.map_or_else(|| self.cover(target.hex), |_| walls()), target)
            }),
        }
    }
}
