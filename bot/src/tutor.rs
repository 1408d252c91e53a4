//! The opponent in the guided first game on hexes. It stands its ground, shoots at what it sees, and rallies.

use std::collections::BTreeMap;

use defilade_protocol::hundred_yards::Order;
use defilade_protocol::{Choice, Forecast, Orders};
use defilade_rules::Picture;

/// The tutor's orders, best first. A segment is one request, so that its timing says nothing of what is in it.
pub fn proposals(picture: &dyn Picture) -> Vec<Orders> {
    let options = picture.options(None).unwrap_or_default();
    let mut best = BTreeMap::<String, (u8, &Orders)>::new();
    for (unit, worth, order) in options.iter().filter_map(|choice| weigh(picture, choice)) {
        if best.get(&unit).is_none_or(|&(so_far, _)| worth > so_far) {
            best.insert(unit, (worth, order));
        }
    }
    let segment = best.into_values().map(|(_, order)| order.clone()).chain([Order::Done {}.into()]).collect();
    options.first().map_or_else(Vec::new, |first| vec![segment, Order::Done {}.into(), first.order.clone()])
}

fn weigh<'a>(picture: &dyn Picture, Choice { order, .. }: &'a Choice) -> Option<(String, u8, &'a Orders)> {
    match order.read().ok()?.pop()? {
        Order::Recover { unit } => Some((unit, u8::MAX, order)),
        Order::Fire { unit, hex: None, .. } => match picture.preview(order).ok()?.forecast {
            Forecast::HundredYards(forecast) => Some((unit, forecast.odds?.most, order)),
            _ => None,
        },
        _ => None,
    }
}
