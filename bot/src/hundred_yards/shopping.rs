//! Buying a force, and supposing what the enemy has bought. Both go by the same tastes.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Counter, Kind, Order, PriceList, ShopItem, UnitId};
use defilade_rules::Sketch;
use defilade_rules::hundred_yards::{Picture, Scenario};
use fastrand::Rng;

use super::MapAnalysis;
use crate::choice::{drawn_by, times};

/// The share of a side's stock, by price, that its points will buy.
pub fn share_bought(scenario: &Scenario, side: Side) -> f32 {
    scenario.forces[side].price_list.as_ref().map_or(1.0, |list| {
        let stock: f32 = list.items.iter().map(|item| f32::from(item.price) * item.lots.len() as f32).sum();
        (f32::from(list.points) / stock.max(1.0)).min(1.0)
    })
}

impl MapAnalysis {
    /// The chance that a side has a unit of its list, for all that its enemy knows.
    pub fn chance_of_having(&self, side: Side, counter: &Counter) -> f32 {
        times(self.scenario.is_for_sale(counter.id), self.share_bought[side])
    }

    /// The expected sum of some measure, over the enemy's units that are not known to be lost or gone.
    pub fn enemies_left(&self, picture: &Picture, measure: impl Fn(&Counter) -> f32) -> f32 {
        let (enemy, field) = (picture.side().enemy(), picture.field());
        let is_left = |counter: &&Counter| !field.fallen.contains(&counter.id) && !field.departed.contains(&counter.id);
        self.scenario.counters(enemy).filter(is_left).map(|it| self.chance_of_having(enemy, it) * measure(it)).sum()
    }

    /// How much use a side has for a unit, a mortar or a work, at a fair price.
    fn use_for(&self, side: Side, id: UnitId) -> f32 {
        let (scenario, advances) = (&self.scenario, self.advances(side));
        let Some(counter) = scenario.find(id).map(|listing| listing.counter) else {
            return if scenario.mortar(id).is_some() { 0.8 } else { 0.4 };
        };
        let may_meet = |kinds: &[Kind]| scenario.counters(side.enemy()).any(|enemy| kinds.contains(&enemy.kind));
        let against_armour = if may_meet(&[Kind::Tank, Kind::Halftrack]) { 0.8 } else { 0.1 };
        match counter.kind {
            _ if counter.dummy => 0.2,
            Kind::Squad | Kind::Tank => 1.0,
            Kind::Section | Kind::MachineGun => 0.6,
            Kind::Gun | Kind::Bunker if advances => 0.05,
            Kind::Bunker => 0.7,
            Kind::Gun => against_armour,
            Kind::Team => against_armour / 2.0,
            Kind::Flamethrower if advances && may_meet(&[Kind::Bunker, Kind::Gun]) => 0.5,
            Kind::Halftrack | Kind::Leader => 0.3,
            _ => 0.05,
        }
    }

    /// How likely an item is to be chosen next, by a side that has so many of it.
    fn appetite(&self, side: Side, list: &PriceList, item: &ShopItem, has: usize) -> f32 {
        let usefulness = item.lots[0].iter().map(|&id| self.use_for(side, id)).fold(0.0, f32::max);
        if list.of_forces || list.drawn { 1.0 } else { usefulness.powi(2) / (1 + has) as f32 }
    }

    /// Spends the side's points.
    pub fn shop(&self, drafted: &mut Picture, rng: &mut Rng) {
        let Some(list) = &self.scenario.forces[drafted.side()].price_list else { return };
        loop {
            let (side, open) = (drafted.side(), Vec::from_iter(drafted.purchases().iter().map(|item| item.id)));
            let shelves = list.items.iter().zip(drafted.basket().counts).filter(|(item, _)| open.contains(&item.id));
            let wanted = drawn_by(shelves, |&(item, has)| self.appetite(side, list, item, has), rng);
            if !wanted.is_some_and(|(item, _)| drafted.draft_order(&Order::Buy { item: item.id.to_string() })) {
                return;
            }
        }
    }

    /// Something that a side could have bought, with every unit in it that is `known` to be his.
    pub fn suppose_purchases(&self, side: Side, known: &[UnitId], rng: &mut Rng) -> Vec<UnitId> {
        let Some(list) = &self.scenario.forces[side].price_list else { return Vec::new() };
        let (mut bought, mut left, mut shelves) = (Vec::new(), list.points, Vec::new());
        for item in &list.items {
            let (his, mut others): (Vec<_>, Vec<_>) =
                item.lots.iter().partition(|lot| lot.iter().any(|id| known.contains(id)));
            left = his.iter().fold(left, |left, _| left.saturating_sub(item.price));
            bought.extend(his.into_iter().flatten());
            rng.shuffle(&mut others);
            shelves.push((item, others));
        }
        loop {
            let open = shelves.iter_mut().filter(|(item, lots)| item.price <= left && !lots.is_empty());
            let wanted =
                drawn_by(open, |(item, lots)| self.appetite(side, list, item, item.lots.len() - lots.len()), rng);
            let Some((item, lots)) = wanted else { return bought };
            left -= item.price;
            bought.extend(lots.pop().into_iter().flatten());
        }
    }
}
