//! Where the enemy's units might be, given all that has been seen of them and all the ground where they are not.

use std::collections::BTreeMap;

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Call, Contact, Counter, Hex, Kind, UnitId};
use defilade_rules::hundred_yards::{Guess, Picture, Sandbox, distance, neighbours};
use defilade_rules::{Picture as _, Sandbox as _, Sketch};
use fastrand::Rng;

use super::MapAnalysis;
use super::analysis::Approach;
use crate::Level;
use crate::choice::best_by;
use crate::game::{Game, dice};

/// How many of a regular's set-ups stand for what a defender might do.
const SET_UPS: u64 = 24;

/// The enemy's units that are identified, in sight or last seen.
fn named_in(picture: &Picture) -> Vec<UnitId> {
    let lost = picture.last_seen().into_iter().map(|mark| mark.contact);
    picture.contacts().copied().chain(lost).filter_map(|contact| contact.unit).collect()
}

impl MapAnalysis {
    /// A match that fits what the side has seen, unless the guesses clash.
    pub fn guess(&self, picture: &Picture, rng: &mut Rng) -> Option<Sandbox> {
        let (field, named) = (picture.field(), named_in(picture));
        let seen = named.iter().chain(&field.fallen).chain(&field.departed).filter_map(|&id| self.scenario.find(id));
        let known = Vec::from_iter(seen.map(|it| it.counter.squad.unwrap_or(it.counter.id)));
        let mut bought = self.suppose_purchases(picture.side().enemy(), &known, rng);
        let mut forces = self.still_fighting(picture, &named);
        forces.retain(|it| !self.scenario.is_for_sale(it.id) || bought.contains(&it.squad.unwrap_or(it.id)));
        let guesses = self.whereabouts(picture, forces, rng);
        bought.extend(guesses.iter().map(|guess| guess.unit).filter(|&id| self.scenario.is_for_sale(id)));
        Sandbox::new(picture, &guesses, &bought)
    }

    fn whereabouts<'a>(&'a self, picture: &Picture, mut unaccounted: Vec<&'a Counter>, rng: &mut Rng) -> Vec<Guess> {
        rng.shuffle(&mut unaccounted);
        let (marks, mut guesses) = (picture.last_seen(), Vec::new());
        let mut contacts = Vec::from_iter(
            picture.contacts().map(|contact| (contact, true)).chain(marks.iter().map(|mark| (&mark.contact, false))),
        );
        contacts.sort_by_key(|(contact, is_in_sight)| (!is_in_sight, contact.unit.is_none()));
        for (contact, is_in_sight) in contacts {
            let Some(unit) = self.account_for(contact, is_in_sight, &mut unaccounted, &guesses) else { continue };
            let hex = if is_in_sight { Some(contact.hex) } else { self.near(picture, unit, contact.hex, rng) };
            match hex {
                Some(_) => guesses.push(Guess {
                    unit: unit.id,
                    hex,
                    contact: Some(contact.id),
                    aboard: None,
                    is_hidden: false,
                }),
                None => unaccounted.push(unit),
            }
        }
        // Passengers go where their vehicles are guessed to be.
        unaccounted.sort_by_key(|counter| counter.aboard.is_some());
        for counter in unaccounted {
            guesses.extend(self.unseen(picture, counter, &guesses, rng));
        }
        guesses
    }

    /// The enemy's list of forces, less its known losses, and with sections for each squad that is known to have split.
    fn still_fighting(&self, picture: &Picture, named: &[UnitId]) -> Vec<&Counter> {
        let (scenario, lost) = (&self.scenario, picture.field().fallen.as_slice());
        let as_it_is = |counter: &Counter| {
            let sections = scenario.sections_of(counter.id);
            let has_split = sections.iter().any(|section| named.contains(section) || lost.contains(section));
            if has_split {
                sections.into_iter().filter(|section| named.contains(section)).collect()
            } else {
                vec![counter.id]
            }
        };
        let is_back =
            |id: &UnitId| !lost.contains(id) || named.contains(id) || scenario.counter(*id).kind == Kind::Leader;
        scenario
            .counters(picture.side().enemy())
            .flat_map(as_it_is)
            .filter(|id| is_back(id) && !picture.field().departed.contains(id))
            .map(|id| scenario.counter(id))
            .collect()
    }

    /// Picks a counter that a contact could be. One in sight may be a section of a squad that is counted already.
    fn account_for<'a>(
        &'a self,
        contact: &Contact,
        is_in_sight: bool,
        unaccounted: &mut Vec<&'a Counter>,
        guesses: &[Guess],
    ) -> Option<&'a Counter> {
        let could_be = |counter: &Counter| {
            let cannot_be_it = counter.kind == Kind::Bunker || (counter.dummy && !contact.condition.is_good_order());
            contact.unit.map_or(counter.kind.class() == contact.class && !cannot_be_it, |id| id == counter.id)
        };
        let is_here_yet =
            |counter: &&Counter| self.scenario.listing(counter.id).platoon.arrives.is_none() && !counter.hidden;
        let at = unaccounted.iter().position(|counter| could_be(counter) && is_here_yet(counter));
        if let Some(at) = at.or_else(|| unaccounted.iter().position(|counter| could_be(counter))) {
            return Some(unaccounted.swap_remove(at));
        }
        let other = guesses.first().map(|guess| guess.unit).or(unaccounted.first().map(|counter| counter.id));
        let side = self.scenario.listing(other.or(contact.unit)?).side;
        let mut all = self.scenario.forces[side]
            .platoons
            .iter()
            .flat_map(|platoon| platoon.sections.iter().chain(&platoon.units));
        all.find(|counter| is_in_sight && could_be(counter) && guesses.iter().all(|guess| guess.unit != counter.id))
    }

    /// Whether a unit could stand there without its being seen from any of these hexes.
    fn would_go_unseen(&self, picture: &Picture, eyes: &[Hex], counter: &Counter, hex: Hex, is_hidden: bool) -> bool {
        let (map, light) = (&self.scenario.map, picture.visibility());
        let shows_within = match counter.kind {
            _ if !is_hidden => u16::MAX,
            _ if light.is_night_in(hex) => 1,
            Kind::Tank | Kind::Halftrack if map.ground(hex).is_open() => 10,
            _ => 3,
        };
        map.can_start_in(counter.kind, hex)
            && !eyes
                .iter()
                .any(|&eye| distance(eye, hex) <= shows_within && light.sees(eye, hex, counter.kind.is_vehicle()))
    }

    /// The hexes that a side looks out from now.
    fn eyes(&self, picture: &Picture) -> Vec<Hex> {
        picture
            .planned()
            .iter()
            .filter(|unit| !self.scenario.counter(unit.id).dummy)
            .flat_map(|unit| unit.hex)
            .collect()
    }

    /// Puts itself in the defender's place, with only the public scenario to go by.
    fn set_up_for_him(&self, picture: &Picture) -> BTreeMap<UnitId, Vec<Hex>> {
        let (start, mut posts) = (Sandbox::at_the_start(picture), BTreeMap::<_, Vec<_>>::new());
        for seed in 0..SET_UPS {
            let (mut world, player) = (start.clone(), self.player(Level::Regular, Side::Defender, seed));
            if world.sketch(Side::Defender).call() == Some(Call::Purchase) {
                self.shop(world.sketch_mut(Side::Defender), &mut Rng::with_seed(seed));
                world.hand_over(Side::Defender, &dice(seed));
            }
            let his = world.sketch_mut(Side::Defender);
            self.draft(his, &player, &mut Rng::with_seed(!seed));
            his.planned().iter().for_each(|unit| posts.entry(unit.id).or_default().extend(unit.hex));
        }
        posts
    }

    /// A post for a defender who has never been seen: one that would suit him, and that no one has looked into.
    fn post(
        &self,
        picture: &Picture,
        counter: &Counter,
        has_room: impl Fn(&Hex) -> bool,
        rng: &mut Rng,
    ) -> Option<Hex> {
        let usual = self.usual_posts.get_or_init(|| self.set_up_for_him(picture)).get(&counter.id);
        let zone = self.posts_of(self.scenario.listing(counter.id).platoon);
        let (now, mut hexes) = (self.eyes(picture), usual.filter(|_| rng.u8(..5) > 0).cloned().unwrap_or_default());
        rng.shuffle(&mut hexes);
        // People do not set up as the regular does, so the rest of his zone is never ruled out.
        let mut others = Vec::from_iter(zone.iter().copied().take(40));
        others.sort_by_cached_key(|&hex| {
            (30 * self.objective_distance(hex) + rng.u16(..160)) as i32 - (40.0 * self.cover(hex)) as i32
        });
        let ever = Vec::from_iter(now.iter().chain(&picture.enemy().vantages).copied());
        // If all of his zone has been looked into, he has moved.
        [ever, now].iter().find_map(|eyes| {
            let mut hexes = hexes.iter().chain(&others).chain(&counter.at).copied().filter(&has_room);
            hexes.find(|&hex| self.would_go_unseen(picture, eyes, counter, hex, counter.hidden))
        })
    }

    fn near(&self, picture: &Picture, counter: &Counter, mark: Hex, rng: &mut Rng) -> Option<Hex> {
        let eyes = self.eyes(picture);
        let around = neighbours(mark)
            .flat_map(neighbours)
            .chain([mark])
            .filter(|&hex| self.would_go_unseen(picture, &eyes, counter, hex, false));
        let likelihood = |&hex: &Hex| {
            rng.f32() - 0.4 * f32::from(distance(hex, mark)) - 0.1 * f32::from(self.objective_distance(hex))
        };
        best_by(around, likelihood)
    }

    fn unseen(&self, picture: &Picture, counter: &Counter, others: &[Guess], rng: &mut Rng) -> Option<Guess> {
        let (listing, turn) = (self.scenario.listing(counter.id), picture.turn());
        let guess = |hex, aboard, is_hidden| Some(Guess { unit: counter.id, hex, contact: None, aboard, is_hidden });
        let vehicle = others.iter().find(|other| Some(other.unit) == counter.aboard);
        if let Some(vehicle) = vehicle.filter(|vehicle| vehicle.hex.is_none_or(|hex| self.objective_distance(hex) > 3))
        {
            return guess(vehicle.hex, Some(vehicle.unit), false);
        }
        let turns_on_the_map = match listing.platoon.arrives {
            Some(minutes) if minutes + 3 > picture.sequence().minutes => {
                return counter.aboard.is_none().then(|| guess(None, None, false))?;
            }
            Some(minutes) => (picture.sequence().minutes - minutes) / 4,
            None if listing.platoon.airborne && turn < 2 => return guess(None, None, false),
            None => turn.saturating_sub(1),
        };
        let has_room = |&hex: &Hex| others.iter().filter(|other| other.hex == Some(hex)).count() < 2;
        if !self.advances(listing.side) && listing.platoon.arrives.is_none() {
            return guess(Some(self.post(picture, counter, has_room, rng)?), None, counter.hidden);
        }
        let start = rng.choice(self.posts_of(listing.platoon).iter().take(12)).copied().or(counter.at)?;
        let pace = if counter.kind.is_vehicle() { 4.0 } else { 2.5 };
        let (eyes, hexes) = (self.eyes(picture), turns_on_the_map as f32 * pace * (0.5 + rng.f32() / 2.0));
        let mut way_back = self.march(counter.kind, start, hexes as u32, rng).into_iter().rev().filter(has_room);
        guess(Some(way_back.find(|&hex| self.would_go_unseen(picture, &eyes, counter, hex, false))?), None, false)
    }

    /// Some hexes of a covered way to an objective.
    fn march(&self, kind: Kind, start: Hex, hexes: u32, rng: &mut Rng) -> Vec<Hex> {
        let (objective, approach) =
            (self.objectives()[rng.usize(..self.objectives().len())], Approach::COVERED[rng.usize(..3)]);
        let onward = |&from: &Hex| {
            let ways = neighbours(from).filter(|&hex| self.scenario.map.admits(kind, hex));
            best_by(ways, |&hex| rng.f32() - self.route_cost(kind, objective, hex, approach))
        };
        std::iter::successors(Some(start), onward).take(hexes as usize + 1).collect()
    }
}
