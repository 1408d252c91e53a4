//! Decides which hexes to assault, with which units, and from which sides.

use std::cmp::Reverse;

use defilade_protocol::hundred_yards::{
    Action, Class, Condition, Counter, Hex, Kind, Order, Terrain, UnitId, WorkKind,
};
use defilade_rules::hundred_yards::{Picture, distance};
use fastrand::Rng;

use super::figures::nearness;
use super::odds::{Enemy, state_of};
use super::reach::Reach;
use super::situation::{Friend, Situation};
use crate::choice::{share, when};
use crate::network::Question;

/// One unit's way into an enemy's hex.
#[derive(Clone)]
pub struct Assault {
    pub unit: UnitId,
    pub hex: Hex,
    /// The hex that it goes in from.
    by: Hex,
    path: Vec<Hex>,
}

impl Assault {
    pub fn draft(&self, drafted: &mut Picture) -> bool {
        let may_stop = self.path.len() == 1 && drafted.scenario().counter(self.unit).kind.is_vehicle();
        let order = |stop| Order::Assault { unit: self.unit.to_string(), path: self.path.clone(), stop };
        (may_stop && drafted.draft_order(&order(true))) || drafted.draft_order(&order(false))
    }
}

/// Two units of a party, and hexes from which they could go in over hexsides that do not adjoin.
fn envelopment(party: &[&Friend<'_>], ways: &[Assault]) -> Option<[(UnitId, Hex); 2]> {
    let entries = party.iter().filter(|own| own.counter.steps() > 0).flat_map(|own| {
        let planned = ways.iter().filter(|way| way.unit == own.unit.id).map(|way| way.by);
        planned.chain(own.unit.assaulting.map(|_| own.hex)).map(|by| (own.unit.id, by))
    });
    let entries = Vec::from_iter(entries);
    let mut pairs = entries.iter().flat_map(|&one| entries.iter().map(move |&other| [one, other]));
    pairs.find(|[one, other]| one.0 != other.0 && distance(one.1, other.1) > 1)
}

/// The assault value of a stack, counting up to four steps of foot, any leader and one vehicle.
fn strength<'a>(counters: impl Iterator<Item = (&'a Counter, f32)>) -> f32 {
    let (mut total, mut steps, mut has_vehicle) = (0.0, 0, false);
    for (counter, certainty) in counters {
        let counts = match counter.kind.is_vehicle() {
            true => !std::mem::replace(&mut has_vehicle, true),
            false => steps + counter.steps() <= 4,
        };
        steps += if counts && !counter.kind.is_vehicle() { counter.steps() } else { 0 };
        total += if counts { certainty * f32::from(counter.assault) } else { 0.0 };
    }
    total
}

impl Situation<'_> {
    /// The chance of winning an assault with these units.
    fn chance_in(&self, drafted: &Picture, hex: Hex, party: &[&Friend<'_>], ways: &[Assault]) -> f32 {
        let (weights, map, table) = (self.weights, &self.analysis.scenario.map, &self.analysis.scenario.tables.assault);
        let own = || party.iter().filter(|it| it.unit.condition != Condition::Disrupted).map(|it| it.counter);
        let defenders = Vec::from_iter(drafted.contacts_in(hex).filter_map(|contact| {
            let certainty = if contact.unit.is_some() { 1.0 } else { weights.concealed_defender };
            Some((state_of(self.analysis, self.side, contact)?, certainty))
        }));
        let able =
            defenders.iter().filter(|(it, _)| !matches!(it.condition, Condition::Disrupted | Condition::Shocked));
        let has_no_foot = own().all(|counter| counter.kind.is_vehicle());
        if has_no_foot && defenders.iter().all(|(it, _)| it.counter.kind.class() == Class::Vehicle) {
            let gun = |counter: &Counter| counter.anti_tank.map(|gun| gun.value);
            return f32::from(own().map(gun).max() > able.map(|(it, _)| gun(it.counter)).max());
        }
        let ground = map.ground(hex);
        let is_dug_in = matches!(self.work_in(hex), Some(WorkKind::Foxholes | WorkKind::Roadblock));
        let has_a_bunker = defenders.iter().any(|(it, _)| it.counter.kind == Kind::Bunker);
        let can_flame = own().any(|counter| counter.kind == Kind::Flamethrower)
            && (ground.kind.terrain == Terrain::UrbanBuilding
                || defenders.iter().any(|(it, _)| it.counter.kind.class() == Class::Gun));
        let works = match ground.kind.terrain {
            Terrain::UrbanBuilding => table.urban.into(),
            _ => when(
                ground.kind.building || map.has_foxholes(hex, self.work_in(hex)) || is_dug_in,
                table.building_foxholes_or_wall.into(),
            ),
        };
        let defence = works
            + when(party.iter().all(|it| map.ground(it.hex).level < ground.level), table.from_below.into())
            + when(drafted.contacts_in(hex).all(|contact| contact.unit.is_none()), table.concealed.into())
            + when(has_no_foot, 3.0);
        let cohesion = |counter: &Counter| counter.cohesion.filter(|_| counter.steps() > 0);
        let cohesions =
            own().filter_map(cohesion).max().zip(defenders.iter().filter_map(|(it, _)| cohesion(it.counter)).max());
        let markers = drafted.field().markers.iter().filter(|marker| marker.hex == hex).count().min(3);
        let lead = strength(own().map(|counter| (counter, 1.0)))
            - strength(able.map(|(it, certainty)| (it.counter, *certainty)))
            + cohesions.map_or(0.0, |(own, theirs)| f32::from(own) - f32::from(theirs))
            + when(envelopment(party, ways).is_some() && !has_a_bunker, table.envelopment.into())
            + when(can_flame, table.flamethrower.into())
            + when(
                defenders.iter().any(|(it, _)| it.condition == Condition::Regrouping),
                table.defender_regrouping.into(),
            )
            + weights.each_marker * markers as f32
            - defence;
        (5.0 + lead.clamp(-4.0, 4.0)) / 10.0
    }

    /// The chance that some drafted assaults win a hex, and whether they envelop it.
    pub fn prospects_of<'a>(
        &self,
        before: &Picture,
        hex: Hex,
        actions: impl Iterator<Item = &'a Action>,
    ) -> (f32, bool) {
        let way = |Action { unit, from, path, .. }: &Action| Assault {
            unit: *unit,
            hex,
            by: *path.iter().nth_back(1).unwrap_or(from),
            path: path.clone(),
        };
        let (ways, friends) = (Vec::from_iter(actions.map(way)), self.friends(before));
        let takes_part = |own: &&Friend<'_>| {
            own.hex == hex || own.unit.assaulting == Some(hex) || ways.iter().any(|way| way.unit == own.unit.id)
        };
        let party = Vec::from_iter(friends.iter().filter(takes_part));
        (self.chance_in(before, hex, &party, &ways), envelopment(&party, &ways).is_some())
    }

    /// The least chance of winning at which the bot assaults a hex.
    fn least_chance(&self, hex: Hex) -> f32 {
        let pressure = self.weights.odds_when_pressed * self.urgency;
        self.weights.assault_odds
            + match self.is_an_objective(hex) {
                true => self.weights.odds_on_the_objective - pressure,
                false => self.weights.odds_elsewhere - pressure / 4.0,
            }
    }

    /// Whether a party goes in.
    fn dares(&self, drafted: &Picture, hex: Hex, party: &[&Friend<'_>], chance: f32, rng: &mut Rng) -> bool {
        let analysis = self.analysis;
        let within = |range| self.enemies.iter().filter(move |enemy| distance(enemy.body.hex, hex) <= range);
        let of_the_defenders =
            |is_so: fn(&Enemy<'_>) -> bool| share(within(0).filter(|it| is_so(it)).count(), within(0).count());
        let of_the_party =
            |is_so: &dyn Fn(&Friend<'_>) -> bool| share(party.iter().filter(|it| is_so(it)).count(), party.len());
        let figures = [
            1.0,
            4.0 * chance - 2.0,
            f32::from(self.is_an_objective(hex)),
            2.0 * nearness(Some(analysis.objective_distance(hex))),
            analysis.cover(hex) / 2.0,
            f32::from(drafted.field().bursts.iter().any(|burst| burst.hex == hex && !burst.smoke)),
            party.len() as f32 / 3.0,
            of_the_party(&|own| distance(own.hex, hex) > 1),
            of_the_party(&|own| own.counter.kind.is_vehicle()),
            of_the_party(&|own| analysis.cover(own.hex) > 0.0),
            of_the_party(&|own| analysis.objectives().contains(&own.hex)),
            within(0).count().min(4) as f32 / 2.0,
            within(2).count().min(6) as f32 / 3.0,
            of_the_defenders(|it| it.is_ready()),
            of_the_defenders(|it| it.certainty < 1.0),
            of_the_defenders(|it| it.markers > 0),
            of_the_defenders(|it| it.body.condition == Condition::Disrupted),
            of_the_defenders(|it| it.body.counter.kind.is_vehicle()),
        ];
        let mut shortlist = self.player.shortlist(Question::Assault, &[&self.figures]);
        shortlist.add(false, 0.0, &[], rng);
        shortlist.add(true, 10.0 * (chance - self.least_chance(hex)) + 0.3, &[&figures], rng);
        !party.is_empty() && shortlist.take(|dares, _| Some(dares)) == Some(true)
    }

    /// Every assault that could be made. The most pressing hexes and the strongest units come first.
    fn ways_in(&self, drafted: &Picture, friends: &[Friend<'_>]) -> Vec<Assault> {
        let is_the_garrison = |own: &Friend<'_>| {
            let is_relief = |it: &Friend<'_>| it.hex == own.hex && it.unit.id != own.unit.id && it.counter.steps() > 0;
            (!self.is_attacking() || own.counter.kind.is_vehicle())
                && self.analysis.objectives().contains(&own.hex)
                && !friends.iter().any(is_relief)
        };
        let free = friends.iter().filter(|own| {
            self.has_enemy_within(if own.counter.kind.is_vehicle() { 3.0 } else { 2.0 }, own.hex)
                && matches!(
                    own.counter.kind,
                    Kind::Squad | Kind::Section | Kind::Leader | Kind::Flamethrower | Kind::Tank
                )
                && !own.unit.out_of_command
                && own.unit.assembles_at.is_none()
                && own.unit.condition.is_good_order()
                && !own.counter.dummy
                && friends.iter().all(|it| it.unit.aboard != Some(own.unit.id))
                && drafted.might_act(&own.unit)
                && !is_the_garrison(own)
        });
        let ways = |own: &Friend<'_>| {
            let (unit, from) = (own.unit.id, own.hex);
            Reach::assaults(self.analysis, drafted, own).into_iter().filter_map(move |path| {
                let (&hex, approach) = path.split_last()?;
                Some(Assault { unit, hex, by: approach.last().copied().unwrap_or(from), path })
            })
        };
        let mut ways = Vec::from_iter(free.flat_map(ways));
        ways.sort_by_key(|&Assault { unit, hex, .. }| {
            let counter = self.analysis.scenario.counter(unit);
            (self.analysis.objective_distance(hex), hex, counter.kind.is_vehicle(), Reverse(counter.assault), unit)
        });
        ways
    }

    pub fn assaults(&self, drafted: &Picture, rng: &mut Rng) -> Vec<Assault> {
        let friends = if self.enemies.is_empty() { return Vec::new() } else { self.friends(drafted) };
        let mut assaults = Vec::<Assault>::new();
        for ways in self.ways_in(drafted, &friends).chunk_by(|one, other| one.hex == other.hex) {
            let hex = ways[0].hex;
            let is_engaged =
                |own: &&Friend<'_>| (own.hex == hex && own.unit.aboard.is_none()) || own.unit.assaulting == Some(hex);
            let mut party = Vec::from_iter(friends.iter().filter(is_engaged));
            let engaged = party.len();
            let mut chance = if engaged > 0 { self.chance_in(drafted, hex, &party, ways) } else { 0.0 };
            let able = ways.chunk_by(|one, other| one.unit == other.unit).map(|own| own[0].unit);
            for id in able.filter(|&id| assaults.iter().all(|it| it.unit != id)) {
                party.extend(friends.iter().find(|own| own.unit.id == id));
                // At the worst odds of the table, one more unit shows no gain until others have joined too.
                match self.chance_in(drafted, hex, &party, ways) {
                    better if better > chance || better == 0.1 => chance = better,
                    _ => drop(party.pop()),
                }
            }
            if engaged > 0 || self.dares(drafted, hex, &party, chance, rng) {
                let sides = Vec::from_iter(envelopment(&party, ways).into_iter().flatten());
                let way_of = |own: &&Friend<'_>| {
                    let its = ways.iter().filter(|way| way.unit == own.unit.id);
                    its.min_by_key(|way| !sides.contains(&(way.unit, way.by))).cloned()
                };
                assaults.extend(party[engaged..].iter().filter_map(way_of));
            }
        }
        // A leader can only follow his men in.
        assaults.sort_by_key(|assault| self.analysis.scenario.counter(assault.unit).steps() == 0);
        assaults
    }

    /// Calls off an assault that has become hopeless.
    pub fn feint(&self, drafted: &mut Picture) {
        let friends = self.friends(drafted);
        for (own, hex) in friends.iter().filter_map(|own| Some((own, own.unit.assaulting?))) {
            let party = Vec::from_iter(friends.iter().filter(|it| it.unit.assaulting == Some(hex) || it.hex == hex));
            if self.chance_in(drafted, hex, &party, &[]) < self.least_chance(hex) - self.weights.odds_to_feint {
                drafted.draft_order(&Order::Feint { unit: own.unit.id.to_string(), path: Vec::new() });
            }
        }
    }
}
