//! Carries a purchase out. Private dice choose which of each item a side gets, so no id tells how many it has.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Call, Platoon};

use super::{Adjudicator, Event};
use crate::dice::Roll;
use crate::hundred_yards::picture::Picture;

impl Adjudicator<'_> {
    pub fn purchase(&mut self, side: Side, picture: &Picture) {
        let (mut rolls, mut ids) = (Vec::new(), Vec::new());
        let drawn = picture.is_basket_empty().then(|| self.draw_basket(side, picture, &mut rolls));
        for (item, count) in picture.items().iter().zip(drawn.unwrap_or_else(|| picture.basket().counts)) {
            let mut lots = Vec::from_iter(&item.lots);
            for _ in 0..count {
                ids.extend(lots.remove(self.one_of(lots.len(), side, &mut rolls)));
            }
        }
        self.record(Event::Bought { side, ids, rolls });
        self.record(Event::Called { side, call: Call::SetUp });
    }

    /// How many of each item a side gets that has chosen none.
    fn draw_basket(&mut self, side: Side, picture: &Picture, rolls: &mut Vec<Roll>) -> Vec<usize> {
        let items = picture.items();
        let (mut counts, mut left, mut can_fight) =
            (vec![0; items.len()], picture.basket().left, self.scenario.fights_with(side, []));
        loop {
            let will_do = |&nth: &usize| {
                items[nth].price <= left
                    && counts[nth] < items[nth].lots.len()
                    && (can_fight || self.scenario.fights_with(side, [&items[nth]]))
            };
            let open = Vec::from_iter((0..items.len()).filter(will_do));
            let Some(&nth) = open.get(self.one_of(open.len(), side, rolls)) else { return counts };
            (counts[nth], left) = (counts[nth] + 1, left - items[nth].price);
            can_fight = true;
        }
    }

    /// Chooses a number from 0 among so many, with a die if there is a choice.
    fn one_of(&mut self, count: usize, side: Side, rolls: &mut Vec<Roll>) -> usize {
        if count < 2 {
            return 0;
        }
        let roll = self.roll_in(0, "purchase", side.as_str(), count.try_into().unwrap_or(u8::MAX));
        let chosen = (usize::from(roll.die) - 1) % count;
        rolls.push(roll);
        chosen
    }

    /// The most of some platoons that a side could have, for all that its enemy knows.
    pub fn most_of(&self, side: Side, platoons: &[&Platoon]) -> usize {
        let Some(list) = &self.scenario.forces[side].price_list else { return platoons.len() };
        let is_sold = |platoon: &Platoon| platoon.units.iter().all(|unit| self.scenario.is_for_sale(unit.id));
        // For each sum of points, the most platoons that it gives a unit to.
        let mut most = vec![0; usize::from(list.points) + 1];
        for (price, lot) in
            list.items.iter().flat_map(|item| item.lots.iter().map(|lot| (usize::from(item.price), lot)))
        {
            let manned = platoons.iter().filter(|it| is_sold(it) && it.units.iter().any(|unit| lot.contains(&unit.id)));
            let gain = manned.count();
            for points in (price..most.len()).rev().filter(|_| gain > 0) {
                most[points] = most[points].max(most[points - price] + gain);
            }
        }
        let sold = platoons.iter().filter(|platoon| is_sold(platoon)).count();
        platoons.len() - sold + most[usize::from(list.points)].min(sold)
    }
}
