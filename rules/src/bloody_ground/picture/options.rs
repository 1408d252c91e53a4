//! A useful sample of the legal orders: every shot, charge and reaction, and moves at some plain angles.

use defilade_protocol::bloody_ground::{Call, Deed, Keyword, Leg, Length, Order, Tray, Way};
use defilade_protocol::{Choice, Error};

use super::orders::{Checked, length_of};
use super::wording::in_brief;
use super::{Intent, Picture};
use crate::bloody_ground::geometry::{bearing, distance};

const FULL: Leg = Leg::UpTo(Length::LONGEST);
const PIVOTS: [i32; 5] = [-45, 45, -90, 90, 180];

impl Picture {
    pub(super) fn choices(&self, unit: Option<&str>) -> Result<Vec<Choice>, Error> {
        let units = match unit {
            Some(name) => vec![self.unit_named(name)?],
            None => self.own().chain(self.planned().away.values().map(|away| &away.tray)).copied().collect(),
        };
        let choice = |Checked { order, plan, .. }| {
            let dice = plan.volley.clone().map(|volley| volley.handful).or_else(|| self.melee_after(&plan));
            Choice { order: order.into(), text: plan.text, odds: dice.as_ref().map(in_brief) }
        };
        let purchases = self.legal_among(&if unit.is_none() { self.purchases() } else { Vec::new() });
        let legal = units.iter().flat_map(|unit| self.legal_orders(unit)).chain(purchases);
        let mut choices: Vec<_> = legal.map(choice).collect();
        if unit.is_none() && self.call().is_some() && self.check_basket().is_ok() {
            choices.push(Choice { order: Order::Done {}.into(), text: "Hand over.".into(), odds: None });
        }
        Ok(choices)
    }

    pub(super) fn legal_orders(&self, unit: &Tray) -> Vec<Checked> {
        let candidates = match self.call() {
            Some(Call::Orders) if self.check_can_be_ordered(unit).is_ok() => {
                [self.attacks(unit), self.moves(unit), self.joinings(unit)].concat()
            }
            Some(Call::Deployment | Call::Orders) => self.postings(unit),
            Some(Call::Reactions) => self.reactions(unit),
            _ => Vec::new(),
        };
        self.legal_among(&candidates)
    }

    fn legal_among(&self, candidates: &[Order]) -> Vec<Checked> {
        let mut legal = Vec::<Checked>::new();
        for intent in candidates.iter().flat_map(|order| self.check(order)) {
            let Intent::Draft(checked) = intent else { continue };
            let is_stuck = checked.limit.is_some() && length_of(&checked.plan.path) == Length(0);
            let is_idle = checked.plan.deed == Deed::Manoeuvre && checked.plan.path.len() < 2;
            if !is_stuck && !is_idle && legal.iter().all(|other| other.order != checked.order) {
                legal.push(*checked);
            }
        }
        legal
    }

    fn attacks(&self, tray: &Tray) -> Vec<Order> {
        let (troops, unit) = (self.scenario.troops(tray.id), || tray.id.to_string());
        let mut orders = Vec::from_iter(tray.shaken.then(|| Order::Rally { unit: unit() }));
        for enemy in self.contacts().iter().map(|sighting| sighting.tray) {
            let is_within =
                |reach| self.scenario.footprint(tray).is_within(Length(reach), &self.scenario.footprint(&enemy));
            let target = || enemy.id.to_string();
            orders.extend(is_within(2 * troops.rate.0).then(|| Order::Charge { unit: unit(), target: target() }));
            if troops.missile.as_ref().is_some_and(|missile| is_within(missile.range.0 + troops.rate.0)) {
                let shifts = Way::ALL.into_iter().filter(|_| troops.has(Keyword::ShootAndShift)).map(Some);
                orders.extend([None].into_iter().chain(shifts).map(|shift| Order::Shoot {
                    unit: unit(),
                    target: target(),
                    shift,
                }));
                let face = Leg::Face(bearing(tray.pose.at, enemy.pose.at));
                let ways = [vec![face], vec![face, FULL]];
                orders.extend(ways.map(|legs| Order::Manoeuvre { unit: unit(), legs, target: Some(target()) }));
            }
        }
        orders
    }

    fn moves(&self, tray: &Tray) -> Vec<Order> {
        let (troops, unit) = (self.scenario.troops(tray.id), || tray.id.to_string());
        let nearest = self.contacts().into_iter().map(|sighting| sighting.tray.pose.at);
        let nearest = nearest.min_by_key(|&at| distance(tray.pose.at, at));
        let goals = nearest.into_iter().chain(self.scenario.sheet.objectives.iter().map(|objective| objective.at));
        let turns = goals.map(|goal| Leg::Face(bearing(tray.pose.at, goal))).chain(PIVOTS.map(Leg::Pivot));
        let turns: Vec<_> = turns.collect();
        let onward = || [vec![FULL]].into_iter().chain(turns.iter().map(|&turn| vec![turn, FULL]));

        let manoeuvres = onward().chain(turns.iter().map(|&turn| vec![turn]));
        let mut orders = Vec::from_iter(manoeuvres.map(|legs| Order::Manoeuvre { unit: unit(), legs, target: None }));
        let marches = onward().take(if troops.has(Keyword::ExpertHorsemen) { usize::MAX } else { 1 });
        orders.extend(marches.map(|legs| Order::March { unit: unit(), legs }));
        let wedges = turns.iter().filter(|_| troops.has(Keyword::WedgeFormation));
        orders.extend(wedges.map(|&turn| Order::Wedge { unit: unit(), legs: vec![FULL, turn, FULL] }));
        orders.extend(Way::ALL.map(|way| Order::Shift { unit: unit(), way }));
        orders.push(Order::Line { unit: unit(), legs: vec![FULL] });
        orders
    }

    fn joinings(&self, tray: &Tray) -> Vec<Order> {
        let friends = self.own().filter(|_| tray.leader.is_some());
        friends.map(|friend| Order::Join { unit: tray.id.to_string(), friend: friend.id.to_string() }).collect()
    }

    fn reactions(&self, tray: &Tray) -> Vec<Order> {
        let unit = || tray.id.to_string();
        let shot = |charger: &Tray| Order::Shoot { unit: unit(), target: charger.id.to_string(), shift: None };
        let others =
            [Order::Evade { unit: unit() }, Order::CounterCharge { unit: unit() }, Order::Stand { unit: unit() }];
        self.known.chargers_of(tray.id).map(shot).chain(others).collect()
    }
}
