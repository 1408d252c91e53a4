//! Carries a purchase out. Private dice choose each unit's id, so that none tells how many there are, and where the
//! army is drawn up, so that no one can work that out.

use defilade_protocol::Side;
use defilade_protocol::bloody_ground::{Call, Duty, Fact, Leader, Length, PriceList, Recruit, Tray};

use super::Adjudicator;
use crate::bloody_ground::shop::additions;

/// How far to either side of the middle an army may be drawn up, in half inches.
const LEAN: usize = 8;

impl Adjudicator<'_> {
    pub fn muster(&mut self, side: Side, mut recruits: Vec<Recruit>) {
        let (scenario, mut field) = (self.scenario, self.picture(side.into()).known.clone());
        let Some(prices) = &scenario.sheet.armies[side].price_list else { return };
        if recruits.is_empty() {
            recruits = self.draw_basket(side, prices);
        }
        let mut trays = Vec::<Tray>::new();
        for Recruit { troops, bought, leader } in recruits {
            let lots = prices.items.iter().filter(|item| item.name == troops).flat_map(|item| &item.lots);
            let left = Vec::from_iter(lots.filter(|&&id| trays.iter().all(|tray| tray.id != id)));
            let fresh = scenario.fresh(side, *left[self.choose(side, left.len())]);
            trays.push(Tray { strength: bought.strength, leader, bought: Some(bought), ..fresh });
        }
        if !trays.iter().chain(field.of(side)).any(|tray| tray.leader == Some(Leader::General)) {
            let unled = trays.iter_mut().filter(|tray| tray.leader.is_none());
            let dearest = unled.max_by_key(|tray| (!scenario.troops(tray.id).mounted, scenario.mustered(tray).points));
            dearest.into_iter().for_each(|tray| tray.leader = Some(Leader::General));
        }
        let lean = Length(50 * (self.choose(side, 2 * LEAN + 1) as i32 - LEAN as i32));
        let crowded = scenario.draw_up(trays.clone(), lean, &mut field);
        let away = crowded.iter().map(|tray| scenario.detach(tray, Duty::Reserve, scenario.rear(side), None)).collect();
        let trays = trays.iter().filter_map(|tray| field.trays.get(&tray.id)).copied().collect();
        self.record(Fact::Mustered { side, trays, away });
        self.record(Fact::Called { side, call: Call::Deployment });
    }

    /// The army of a side that has chosen none.
    fn draw_basket(&mut self, side: Side, prices: &PriceList) -> Vec<Recruit> {
        let mut units = Vec::new();
        while let mut open = additions(prices, &units)
            && !open.is_empty()
        {
            units.push(open.swap_remove(self.choose(side, open.len())));
        }
        units
    }
}
