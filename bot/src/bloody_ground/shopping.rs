//! Buying an army: a line of foot, and some of everything else.

use defilade_protocol::bloody_ground::{Formation, Leader, Order, Recruit, ShopItem};
use defilade_rules::Sketch;
use defilade_rules::bloody_ground::{Picture, Scenario};
use fastrand::Rng;

use crate::choice::best_by;

/// How much it cares for an item, before it has any.
pub fn taste(scenario: &Scenario, item: &ShopItem) -> f32 {
    let troops = scenario.troops(item.lots[0]);
    match (troops.formation, &troops.missile) {
        (Formation::Formed, None) => 3.0,
        (Formation::Skirmishing, _) => 1.0,
        _ => 1.5,
    }
}

/// Fills the basket. Whatever is in it stays, unless it breaks its list.
pub fn buy(picture: &Picture, rng: &mut Rng) -> Picture {
    let (mut drafted, Some(prices)) = (picture.clone(), picture.price_list()) else { return picture.clone() };
    drafted.draft_duties(0);
    // A captain pays only in an army that is too broad for its general.
    let mut captains = 0..(prices.points / 700) as usize;
    loop {
        let units = drafted.recruits();
        let count = |such: &dyn Fn(&Recruit) -> bool| units.iter().filter(|unit| such(unit)).count();
        let leader = (units.len() % 4 == 3).then(|| captains.next().map(|_| Leader::Captain)).flatten();
        let mut offers = Vec::from_iter(prices.items.iter().map(|item| {
            let had = count(&|unit| unit.troops == item.name) as f32;
            (item, taste(picture.scenario(), item) * (0.3 + rng.f32()) / (1.0 + 0.5 * had))
        }));
        let bought = loop {
            let Some(best) = best_by(0..offers.len(), |&nth| offers[nth].1) else { return drafted };
            let (item, _) = offers.swap_remove(best);
            // A smaller unit uses up the last of the points.
            let mut sizes = item.sizes.iter().rev().filter(|size| size.strength <= item.usual);
            let with = |size: u8| {
                let mut more = drafted.clone();
                let order = Order::Buy { troops: item.name.clone(), size: Some(size), leader };
                (more.try_draft(&order.into()) && more.faults().is_empty()).then_some(more)
            };
            if let Some(more) = sizes.find_map(|size| with(size.strength)) {
                break more;
            }
        };
        drafted = bought;
    }
}
