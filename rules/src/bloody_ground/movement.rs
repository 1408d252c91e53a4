//! What is in the way of a tray, and how far it can go.

use defilade_protocol::bloody_ground::{Feature, Going, Length, Pose, Tray, Troops, UnitTag};

use super::Scenario;
use super::field::Field;
use super::geometry::{CONTACT, CORE, Footprint, Polygon, Sweep, step};
use super::ground::{bars, slows};
use super::tables::inches;

/// What keeps a move from going further.
#[derive(Clone, Copy)]
pub enum Obstacle<'a> {
    Edge,
    Solid(&'a Feature),
    Tray(UnitTag),
    /// Only a charge may come into contact.
    Contact(UnitTag),
    /// Rough ground, with the most that a move may go if it touches that.
    Rough(&'a Feature, Length),
    Rate,
}

impl Obstacle<'_> {
    /// How far into it the rims of trays let a move go.
    fn give(self) -> i32 {
        match self {
            Self::Edge | Self::Solid(_) | Self::Rough(..) => -CORE.0,
            Self::Tray(_) => -2 * CORE.0,
            Self::Contact(_) | Self::Rate => 0,
        }
    }
}

/// How far a straight move may go: in the open, and if it touches rough ground.
#[derive(Clone, Copy)]
pub struct Allowance<'a> {
    pub open: Length,
    rough: Length,
    /// Rough ground that a pivot of the same move touches.
    slowed_by: Option<&'a Feature>,
}

impl<'a> Allowance<'a> {
    /// The allowance of a move on which terrain costs nothing.
    pub fn flat(distance: Length) -> Self {
        Self { open: distance, rough: distance, slowed_by: None }
    }

    pub fn after(self, slowed_by: Option<&'a Feature>) -> Self {
        Self { slowed_by, ..self }
    }
}

struct Other {
    id: UnitTag,
    tray: Footprint,
    is_friend: bool,
    may_be_touched: bool,
}

/// A moving unit, with the other trays that can block it.
pub struct Mover<'a> {
    scenario: &'a Scenario,
    pub troops: &'a Troops,
    pub tray: Footprint,
    others: Vec<Other>,
}

impl<'a> Mover<'a> {
    pub fn new(scenario: &'a Scenario, field: &Field, unit: &Tray) -> Self {
        let other = |other: &Tray| Other {
            id: other.id,
            tray: scenario.footprint(other),
            is_friend: other.side == unit.side,
            may_be_touched: false,
        };
        let others = field.trays.values().filter(|other| other.id != unit.id).map(other).collect();
        Self { scenario, troops: scenario.troops(unit.id), tray: scenario.footprint(unit), others }
    }

    /// Lets the unit come into contact with enemies, as a charge may.
    pub fn among_enemies(mut self) -> Self {
        self.others.iter_mut().for_each(|other| other.may_be_touched = true);
        self
    }

    /// Lets a move begin in contact with enemies, but make no new contact.
    pub fn breaking_off(mut self) -> Self {
        self.others.iter_mut().for_each(|other| other.may_be_touched = self.tray.is_in_contact(&other.tray));
        self
    }

    /// The allowance of a move at so many times the unit's rate.
    pub fn allowance(&self, times: i32) -> Allowance<'a> {
        self.at_the_rate(self.troops.rate, times)
    }

    pub fn march(&self) -> Allowance<'a> {
        let is_on_a_road = self.scenario.is_on(Going::Road, self.tray.pose.at);
        let gain = if is_on_a_road { inches(self.scenario.tables.movement.road) } else { Length(0) };
        self.at_the_rate(Length(self.troops.rate.0 + gain.0), 2)
    }

    fn at_the_rate(&self, rate: Length, times: i32) -> Allowance<'a> {
        let slowed = rate.0 - inches(self.scenario.tables.movement.rough).0;
        Allowance { open: Length(times * rate.0), rough: Length(times * slowed.max(0)), slowed_by: None }
    }

    fn impassable(&self) -> impl Iterator<Item = (&'a Feature, &'a Polygon)> + use<'a> {
        let troops = self.troops;
        self.scenario.pieces(move |going| bars(troops, going))
    }

    /// What blocks one pivot or one straight move, from a place that is clear.
    pub fn in_the_way(&self, from: Pose, to: Pose) -> Option<Obstacle<'a>> {
        let [core, wary] = [CORE, CONTACT].map(|margin| Sweep::new(self.tray.at(from).grown(margin), to));
        let blocks = |&Other { id, tray, is_friend, may_be_touched }: &Other| match (is_friend, may_be_touched) {
            // A pivot may swing through a friend, so long as it ends clear.
            (true, _) => core.body.overlaps(&tray.core()).then_some(Obstacle::Tray(id)),
            (false, true) => core.crosses(&tray.core()).then_some(Obstacle::Tray(id)),
            (false, false) => wary.crosses(&tray.grown(CONTACT).shape()).then_some(Obstacle::Contact(id)),
        };
        let mut solid = self.impassable().filter(|(_, outline)| core.crosses_a_side_of(outline));
        (solid.next().map(|(feature, _)| Obstacle::Solid(feature)))
            .or_else(|| self.others.iter().filter(|other| !wary.is_far_from(&other.tray)).find_map(blocks))
            .or_else(|| core.crosses_a_side_of(&self.scenario.edge).then_some(Obstacle::Edge))
    }

    /// What it would overlap if it were put down there.
    pub fn obstacle_at(&self, pose: Pose) -> Option<Obstacle<'a>> {
        let core = self.tray.at(pose).core();
        let mut solid = self.impassable().filter(|(_, outline)| outline.overlaps(&core));
        solid.next().map(|(feature, _)| Obstacle::Solid(feature)).or_else(|| self.in_the_way(pose, pose))
    }

    fn rough_between(&self, from: Pose, to: Pose) -> Option<&'a Feature> {
        let sweep = Sweep::new(self.tray.at(from).grown(CORE), to);
        self.scenario
            .pieces(slows)
            .filter(|(_, outline)| sweep.crosses_a_side_of(outline) || outline.holds(sweep.body.centre))
            // A player expects to be told of the nearest.
            .min_by_key(|(_, outline)| outline.sides().map(|[corner, _]| (corner - from.at.into()).size()).min())
            .map(|(feature, _)| feature)
    }

    pub fn rough_in_a_pivot(&self, from: Pose, to: Pose) -> Option<&'a Feature> {
        (from != to).then(|| self.rough_between(from, from).or_else(|| self.rough_between(from, to)))?
    }

    /// What forbids a straight move of just this length.
    pub fn forbids(
        &self,
        from: Pose,
        heading: i32,
        distance: Length,
        allowance: Allowance<'a>,
    ) -> Option<Obstacle<'a>> {
        if distance > allowance.open {
            return Some(Obstacle::Rate);
        }
        let to = slid(from, heading, distance);
        let rough = || {
            allowance
                .slowed_by
                .or_else(|| self.rough_between(from, to))
                .map(|feature| Obstacle::Rough(feature, allowance.rough))
        };
        self.in_the_way(from, to).or_else(|| (distance > allowance.rough).then(rough).flatten())
    }

    /// How much of a straight move it can make, and what stops it there if that is not all.
    pub fn reach(
        &self,
        from: Pose,
        heading: i32,
        wanted: Length,
        allowance: Allowance<'a>,
    ) -> (Length, Option<Obstacle<'a>>) {
        let forbids = |distance| self.forbids(from, heading, distance, allowance);
        let (mut reach, obstacle) = furthest(wanted.min(Length(allowance.open.0 + 1)), forbids);
        // It stops where the trays touch, and not where their rims would let it.
        let floor = if let Some(Obstacle::Rough(_, slowed)) = obstacle { slowed.min(reach) } else { Length(0) };
        reach = Length(reach.0 - obstacle.map_or(0, Obstacle::give)).max(floor);
        while reach.0 > 0 && forbids(reach).is_some() {
            reach.0 -= 1;
        }
        (reach, obstacle)
    }

    /// The path of as much of a straight move as it can make.
    pub fn as_far_as_it_can(&self, heading: i32, allowance: Allowance<'a>) -> Vec<Pose> {
        let from = self.tray.pose;
        vec![from, slid(from, heading, self.reach(from, heading, allowance.open, allowance).0)]
    }
}

pub fn slid(from: Pose, heading: i32, distance: Length) -> Pose {
    Pose { at: step(from.at, heading, distance), ..from }
}

/// The greatest distance up to a limit that has no fault, and the fault of the next. Further only ever has more.
pub fn furthest<F>(limit: Length, fault_at: impl Fn(Length) -> Option<F>) -> (Length, Option<F>) {
    let Some(mut fault) = fault_at(limit) else { return (limit, None) };
    let (mut sound, mut faulty) = (0, limit.0);
    while faulty - sound > 1 {
        let middle = sound.midpoint(faulty);
        match fault_at(Length(middle)) {
            Some(nearer) => (faulty, fault) = (middle, nearer),
            None => sound = middle,
        }
    }
    (Length(sound), Some(fault))
}
