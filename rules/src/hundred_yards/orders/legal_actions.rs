//! Lists the legal actions of one unit. Each candidate goes through the same checks as a typed order.

use std::collections::{BTreeMap, BTreeSet};

use defilade_protocol::hundred_yards::{Action, ActionKind, Call, Class, Colour, Contact, Hex, Kind};

use super::actor::Actor;
use super::bunkers::is_closed_to;
use super::fire::Aim;
use super::maneuver::Journey;
use super::route::Way;
use crate::hundred_yards::map::{distance, neighbours};
use crate::hundred_yards::works::Obstruction;

impl Actor<'_> {
    pub fn actions(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        match self.picture.call() {
            Some(Call::Feint) => {
                let paths = match self.is_vehicle() {
                    true => neighbours(self.hex).map(|hex| vec![hex]).collect(),
                    false => Vec::from_iter(self.withdrawals().into_values()),
                };
                actions.extend([Vec::new()].iter().chain(&paths).filter_map(|path| self.feint(path).ok()));
            }
            Some(Call::Retreat) => {
                let retreat = |path| Action { path, ..self.in_place(ActionKind::Retreat, false) };
                actions.extend(self.retreats().into_values().map(retreat));
            }
            Some(Call::Advance) => actions.extend(neighbours(self.hex).filter_map(|hex| self.advance(hex).ok())),
            _ => {
                actions
                    .extend([self.shots(), self.split_shots(), self.assaults(), self.overruns()].into_iter().flatten());
                actions.extend(
                    [self.recover(), self.start(), self.stop(), self.unload(), self.clear()].into_iter().flatten(),
                );
                let vehicles = self.picture.planned().standing_in(self.hex).filter(|_| !self.is_vehicle());
                actions.extend(vehicles.filter_map(|vehicle| self.load(vehicle).ok()));
                if self.is_moving() {
                    actions.extend(self.short_moves().filter_map(|(hex, reverse)| self.overwatch(hex, reverse).ok()));
                }
                actions.extend([self.moves(), self.lobs(|_| true), self.departures(|_| true)].into_iter().flatten());
                if self.may_withdraw().is_ok() {
                    actions.extend(self.withdrawals().values().filter_map(|path| self.withdraw(path).ok()));
                }
            }
        }
        actions.into_iter().filter_map(|action| self.check_bounds(action).ok()).collect()
    }

    /// Staying put, and each hex next door both forwards and in reverse.
    pub fn short_moves(&self) -> impl Iterator<Item = (Option<Hex>, bool)> + use<> {
        std::iter::once((None, false))
            .chain(neighbours(self.hex).flat_map(|hex| [(Some(hex), false), (Some(hex), true)]))
    }

    /// Each enemy that the unit could fire at, with each weapon. Foot who share a hex are one target.
    fn aims(&self) -> Vec<(Aim, &Contact)> {
        let picture = self.picture;
        let (mut aims, mut hexes) = (Vec::new(), BTreeSet::new());
        for track in picture.enemy().tracks.values() {
            let contact @ &Contact { id: target, class, .. } = &track.contact;
            if if self.is_reacting() { !picture.has_just_acted(target) } else { track.lost_on_turn.is_some() } {
                continue;
            }
            if class != Class::Foot {
                aims.push((Aim { target, small_arms: false }, contact));
            }
            let is_on_foot =
                class != Class::Vehicle && track.lost_on_turn.is_none() && !is_closed_to(contact, self.hex);
            if contact.riders || (is_on_foot && hexes.insert(contact.hex)) {
                aims.push((Aim { target, small_arms: true }, contact));
            }
        }
        aims
    }

    /// Every way to fire at one target.
    pub fn shots(&self) -> Vec<Action> {
        let aims = if self.saw_nothing() || self.may_fire().is_err() { Vec::new() } else { self.aims() };
        if aims.is_empty() {
            return Vec::new();
        }
        let mut ways = Vec::from_iter(self.standing_fire(None));
        match self.kind() {
            _ if self.is_moving() => {
                ways.extend(self.short_moves().flat_map(|(hex, back)| self.halt_and_fire(hex, back)))
            }
            _ if self.is_vehicle() => {
                ways.extend(self.short_moves().flat_map(|(hex, back)| self.shoot_and_scoot(hex, back)))
            }
            Kind::Team => ways.extend(neighbours(self.hex).flat_map(|hex| self.standing_fire(Some(hex)))),
            _ => {}
        }
        let mut shots = Vec::new();
        for (aim, contact) in aims {
            let may_be_running = self.is_reacting() && contact.class == Class::Vehicle;
            let bearing = ways.iter().filter(|way| may_be_running || self.picture.sees(self.fires_from(way), contact));
            // Small arms that stand in for anti-tank fire are listed under their own aim.
            let is_as_aimed = |action: &Action| aim.small_arms || action.shots[0].colour == Colour::Yellow;
            shots.extend(bearing.flat_map(|way| self.with_shot(way, aim)).filter(is_as_aimed));
        }
        shots
    }

    fn split_shots(&self) -> Vec<Action> {
        if self.may_split().is_err() {
            return Vec::new();
        }
        let picture = self.picture;
        let movers =
            picture.contacts().filter(|contact| picture.has_just_moved(contact.id) && picture.sees(self.hex, contact));
        let by_hex: BTreeMap<Hex, _> = movers
            .filter(|mover| mover.class != Class::Vehicle || mover.riders)
            .map(|mover| (mover.hex, mover.id))
            .collect();
        let pairs =
            by_hex.iter().flat_map(|(hex, &one)| by_hex.range(hex..).skip(1).map(move |(_, &other)| [one, other]));
        pairs.flat_map(|targets| self.split_fire(targets)).collect()
    }

    pub fn assaults(&self) -> Vec<Action> {
        let near = self
            .picture
            .contacts()
            .map(|enemy| enemy.hex)
            .filter(|&hex| distance(self.hex, hex) <= self.assault_reach());
        let ways = BTreeSet::from_iter(near).into_iter().flat_map(|hex| [(hex, false), (hex, true)]);
        ways.filter(|&(_, stop)| !stop || self.is_moving()).flat_map(|(hex, stop)| self.assault(&[hex], stop)).collect()
    }

    /// Every legal Overrun, to each hex next to each target.
    fn overruns(&self) -> Vec<Action> {
        let mut overruns = Vec::new();
        let within = self.allowance(false).halves() / 2;
        let aims = if self.may_overrun().is_ok() { self.aims() } else { Vec::new() };
        for (aim, _) in aims.into_iter().filter(|(_, contact)| distance(self.hex, contact.hex) < within) {
            let Ok(shot) = self.overrun_shot(aim) else { continue };
            let Ok(approach) = self.join_up(&[shot.hex], Way::Cheapest, Some(shot.hex)) else { continue };
            let paths = neighbours(shot.hex).map(|out| [&approach[..], &[out]].concat());
            overruns.extend(paths.flat_map(|path| self.drive_through(path, shot.clone())));
        }
        overruns
    }

    /// The best path to each hex in reach: for a vehicle both ways round and stopping too, and for a squad deploying.
    fn moves(&self) -> Vec<Action> {
        if self.may_go().is_err() {
            return Vec::new();
        }
        let deploys = self.may_deploy().is_ok();
        let mut moves =
            Vec::from_iter(deploys.then(|| self.travel(Journey::new(ActionKind::Deploy, Vec::new())).ok()).flatten());
        for reverse in [false, true].into_iter().filter(|&reverse| !reverse || self.is_vehicle()) {
            let mut best = BTreeMap::new();
            for reach in self.ways().iter().map(|&way| self.reach(reverse, way)) {
                for end in reach.hexes() {
                    if !best.contains_key(&end) {
                        best.extend(
                            reach
                                .path_to(end)
                                .and_then(|path| self.follow_path(path, reverse, false).ok())
                                .map(|one| (end, one)),
                        );
                    }
                }
            }
            for action in best.into_values() {
                let stopping = self.is_moving().then(|| Action { halts: true, ..action.clone() });
                let is_free = action.path.last().is_some_and(|&end| self.obstruction(end) != Some(Obstruction::Stops));
                let deploying = (deploys && is_free).then(|| Action { kind: ActionKind::Deploy, ..action.clone() });
                moves.extend(std::iter::once(action).chain(stopping).chain(deploying));
            }
        }
        moves
    }
}
