//! The legal orders. Each candidate goes through the same checks as an order that was typed.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

use defilade_protocol::hundred_yards::{
    Action, ActionKind, Call, Class, Colour, Contact, Hex, Kind, MortarState, Order, Plan, Unit, UnitId,
};
use defilade_protocol::{Choice, Error};

use super::preview::COMMIT;
use crate::budget;
use crate::hundred_yards::Picture;
use crate::hundred_yards::map::{distance, neighbours};
use crate::hundred_yards::orders::actor::Actor;
use crate::hundred_yards::orders::fire::Aim;
use crate::hundred_yards::orders::maneuver::Journey;
use crate::hundred_yards::orders::route::Way;
use crate::hundred_yards::picture::action_of;

/// A hex that mortars can be called on, whether with smoke, and who calls them from where.
type Target = (Hex, bool, (UnitId, Hex));

impl Picture {
    pub(crate) fn choices(&self, unit: Option<&str>) -> Result<Vec<Choice>, Error> {
        let Some(call) = self.call() else { return Ok(Vec::new()) };
        let offer = |plan: Plan| {
            budget::spend(budget::OPTION);
            let (order, plan) = (self.order_for(&plan).into(), self.settled(plan));
            let shot = action_of(&plan).and_then(|action| action.shots.first());
            let odds = shot.map(|shot| format!("{:+}, {}", shot.net, self.odds(shot)));
            Choice { order, text: self.describe(&plan), odds }
        };
        if let Some(name) = unit {
            let plans = match self.mortar_named(name) {
                Ok(mortar) => self.missions(mortar, &OnceCell::new()),
                Err(_) => self.plans_for(self.unit_named(name)?),
            };
            return Ok(plans.into_iter().map(offer).collect());
        }

        let mut choices = Vec::new();
        if self.awaiting_die().is_some() {
            choices.push(Choice { order: Order::Commit {}.into(), text: COMMIT.into(), odds: None });
        }
        if self.check_hand_over().is_ok() {
            let order = if call == Call::Reaction && self.draft().is_empty() { Order::Pass {} } else { Order::Done {} };
            choices.push(Choice { order: order.into(), text: self.describe_hand_over(), odds: None });
        }
        if call == Call::Activation && self.active_platoons().is_empty() && self.waiting_platoons().count() > 1 {
            let platoons = Vec::from_iter(self.waiting_platoons());
            choices.extend(platoons.iter().filter_map(|platoon| self.activate(platoon).ok()).map(offer));
            let pairs = platoons.iter().flat_map(|platoon| platoons.iter().map(move |with| (platoon, with)));
            let pairs = pairs.filter(|(platoon, with)| platoon.company == with.company);
            choices.extend(pairs.filter_map(|(platoon, with)| self.coordinate(platoon, with).ok()).map(offer));
        }
        choices.extend(self.planned().iter().flat_map(|unit| self.plans_for(unit)).map(offer));
        let targets = OnceCell::new();
        choices.extend(self.planned_mortars().flat_map(|mortar| self.missions(mortar, &targets)).map(offer));
        Ok(choices)
    }

    fn is_in_a_cycle(&self) -> bool {
        matches!(self.call(), Some(Call::Activation | Call::Reaction))
    }

    pub(crate) fn plans_for(&self, unit: &Unit) -> Vec<Plan> {
        if self.call() == Some(Call::SetUp) || unit.hex.is_none() {
            let zone = &self.scenario.listing(unit.id).platoon.zone;
            // A place that was drawn for it leaves its side the choice.
            let is_due =
                self.placed_at(unit.id).is_none_or(|at| at < self.committed()) && self.may_be_placed(unit).is_ok();
            return zone.iter().filter(|_| is_due).filter_map(|&hex| self.place(unit, hex).ok()).collect();
        }
        let actions = self.able(unit).map(|actor| actor.actions()).unwrap_or_default();
        let mut plans: Vec<_> = actions.into_iter().map(|action| Plan::Act { action }).collect();
        if self.is_in_a_cycle()
            && self.scenario.counter(unit.id).squad.is_some()
            && self.check_coordination_is_settled().is_ok()
        {
            let others = self.planned().iter().filter(|other| other.hex == unit.hex && other.id > unit.id);
            plans.extend(others.filter_map(|other| self.recombine(unit, other).ok()));
        }
        plans
    }

    /// Every mortar that is ready has the same `targets`, so they are found once.
    fn missions(&self, mortar: MortarState, targets: &OnceCell<Vec<Target>>) -> Vec<Plan> {
        if !self.is_in_a_cycle() {
            return Vec::new();
        }
        if let Some(now) = mortar.hex {
            let is_settled = self
                .own()
                .intended
                .iter()
                .any(|plan| matches!(plan, Plan::Extend { mortar: id, .. } if *id == mortar.id));
            let near = self
                .map()
                .hexes()
                .filter(|&hex| !is_settled && distance(now, hex) <= self.tables().mortars.extends_within);
            return near.filter_map(|hex| self.extend(mortar, hex).ok()).collect();
        }
        if self.check_ready(mortar).is_err() {
            return Vec::new();
        }
        let mission =
            |&(hex, smoke, (observer, from)): &Target| Plan::Mission { mortar: mortar.id, hex, smoke, observer, from };
        targets.get_or_init(|| self.targets()).iter().map(mission).collect()
    }

    fn targets(&self) -> Vec<Target> {
        let observers = self.observers();
        let seen = Vec::from_iter(self.map().hexes().filter_map(|hex| Some((hex, self.observer_of(hex, &observers)?))));
        let all = [false, true].into_iter().flat_map(|smoke| seen.iter().map(move |&(hex, by)| (hex, smoke, by)));
        all.filter(|&(hex, smoke, _)| self.check_target_hex(hex, smoke).is_ok()).collect()
    }

    /// The plan with any enfilade that the rest of the draft gives it.
    pub(super) fn settled(&self, plan: Plan) -> Plan {
        let shares_a_hex = |action: &Action| {
            let drafted = || self.drafted_actions().flat_map(|other| &other.shots);
            action.shots.iter().any(|shot| drafted().any(|other| other.hex == shot.hex))
        };
        if action_of(&plan).is_some_and(shares_a_hex) {
            self.settled_draft(Some(plan)).pop().unwrap_or(Plan::Unknown)
        } else {
            plan
        }
    }
}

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
                actions.extend([self.recover(), self.start(), self.stop(), self.unload()].into_iter().flatten());
                let vehicles = self.picture.planned().standing_in(self.hex).filter(|_| !self.is_vehicle());
                actions.extend(vehicles.filter_map(|vehicle| self.load(vehicle).ok()));
                if self.is_moving() {
                    actions.extend(self.short_moves().filter_map(|(hex, reverse)| self.overwatch(hex, reverse).ok()));
                }
                actions.extend(self.moves());
                if self.may_withdraw().is_ok() {
                    actions.extend(self.withdrawals().values().filter_map(|path| self.withdraw(path).ok()));
                }
            }
        }
        actions.into_iter().filter_map(|action| self.vet(action).ok()).collect()
    }

    /// Staying put, and each hex next door both forwards and in reverse.
    pub fn short_moves(&self) -> impl Iterator<Item = (Option<Hex>, bool)> + use<> {
        std::iter::once((None, false))
            .chain(neighbours(self.hex).flat_map(|hex| [(Some(hex), false), (Some(hex), true)]))
    }

    /// Each enemy that it could fire at with each weapon. Foot who share a hex are one target.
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
            if contact.riders || (class != Class::Vehicle && track.lost_on_turn.is_none() && hexes.insert(contact.hex))
            {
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
            let bearing =
                ways.iter().filter(|way| may_be_running || self.picture.map().sees(self.fires_from(way), contact.hex));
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
        let movers = picture
            .contacts()
            .filter(|contact| picture.has_just_moved(contact.id) && picture.map().sees(self.hex, contact.hex));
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

    /// To each hex next to each target.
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
                let deploying = deploys.then(|| Action { kind: ActionKind::Deploy, ..action.clone() });
                moves.extend(std::iter::once(action).chain(stopping).chain(deploying));
            }
        }
        moves
    }
}
