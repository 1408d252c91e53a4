//! What a side may buy: the price list of the briefing, and the shop that is shown while it buys.

use defilade_protocol::hundred_yards::{Basket, Force, PriceList, ShopItem, UnitId};
use defilade_protocol::{Side, View};

use super::briefing::{entry, mortar_values};
use super::roster::values;
use super::{Mission, board_of};
use crate::draw::{Shop, Ware};
use crate::terminal::{FAINT, STRONG, paint, wrap};

impl Mission {
    pub(super) fn is_for_sale(&self, id: UnitId) -> bool {
        let mut lists = Side::BOTH.into_iter().flat_map(|side| &self.sheet.forces[side].price_list);
        lists.any(|list| list.ids().any(|sold| sold == id))
    }

    pub(super) fn price_list(&self, force: &Force) -> Vec<String> {
        let Some(list) = &force.price_list else { return Vec::new() };
        let heading = match (list.of_forces, list.drawn) {
            (true, true) => "Private dice draw one of these forces".into(),
            (true, false) => "Picks one of these forces, in secret".into(),
            (false, true) => format!("Private dice spend {} points on these", list.points),
            (false, false) => format!("Has {} points to spend on these, in secret", list.points),
        };
        let line = |item: &ShopItem| {
            let price = if list.of_forces { String::new() } else { format!(", {}", price_of(item)) };
            wrap(&format!("  {:<5} ", item.id.as_str()), &format!("{}{price}: {}", item.name, contents(force, item)))
        };
        std::iter::once(format!(" {}", paint(STRONG, heading))).chain(list.items.iter().map(line)).collect()
    }

    fn at_the_shop<'a>(&'a self, view: &'a View) -> Option<(&'a Force, &'a PriceList, &'a Basket)> {
        let force = &self.sheet.forces[view.role?];
        Some((force, force.price_list.as_ref()?, board_of(view)?.basket.as_ref()?))
    }

    pub(super) fn open_shop(&self, view: &View) -> Option<Shop> {
        let (_, list, basket) = self.at_the_shop(view)?;
        let ware = |(item, &count): (&ShopItem, &usize)| Ware {
            id: item.id.to_string(),
            name: item.name.clone(),
            price: (!list.of_forces).then_some(item.price),
            count,
            is_within_reach: !list.drawn && item.price <= basket.left && count < item.lots.len(),
        };
        let heading = match (list.drawn, list.of_forces) {
            (true, _) => "Private dice choose".into(),
            (false, true) if basket.left == 0 => "You have picked a force".into(),
            (false, true) => "Pick one force".into(),
            (false, false) => format!("{} of {} points left", basket.left, list.points),
        };
        Some(Shop { heading, wares: list.items.iter().zip(&basket.counts).map(ware).collect() })
    }

    /// The shop in full, with the basket last so that it stays in view.
    pub(super) fn shop_text(&self, view: &View) -> Option<String> {
        let ((force, list, _), Shop { heading, wares }) = (self.at_the_shop(view)?, self.open_shop(view)?);
        let mut lines = self.price_list(force);
        let taken = wares.iter().filter(|ware| ware.count > 0).map(|ware| format!("{} × {}", ware.count, ware.name));
        let taken = Vec::from_iter(taken).join(", ");
        lines.push(wrap("Your basket: ", if taken.is_empty() { "empty" } else { &taken }));
        lines.push(paint(STRONG, format!("{heading}.")));
        if let Some(ware) = wares.first().filter(|_| !list.drawn) {
            let verb = if list.of_forces { "pick" } else { "buy" };
            let how =
                format!("`{verb} {0}` takes one, `sell {0}` puts it back, and `done` goes on to set-up.", ware.id);
            lines.push(paint(FAINT, wrap("", &how)));
        }
        Some(lines.join("\n"))
    }
}

fn price_of(item: &ShopItem) -> String {
    let points = if item.price == 1 { "point" } else { "points" };
    match item.lots.len() {
        ..2 => format!("{} {points}", item.price),
        stock => format!("{} {points} each, up to {stock}", item.price),
    }
}

/// What one of an item brings, with things that are alike counted together.
fn contents(force: &Force, item: &ShopItem) -> String {
    let lot = item.lots.first().map_or(&[][..], Vec::as_slice);
    let units = force.platoons.iter().flat_map(|platoon| &platoon.units).filter(|unit| lot.contains(&unit.id));
    let units = units.map(|unit| match values(unit) {
        values if values.is_empty() => unit.kind.name().to_owned(),
        values => format!("{} ({values})", unit.kind.name()),
    });
    let mortars =
        force.mortars.iter().filter(|it| lot.contains(&it.id)).map(|it| format!("off the map ({})", mortar_values(it)));
    let works = force.works.iter().filter(|it| lot.contains(&it.id)).map(|work| work.kind.name().to_owned());
    let things = Vec::from_iter(units.chain(mortars).chain(works));
    let counted = things.chunk_by(PartialEq::eq).map(|alike| match alike.len() {
        1 => alike[0].clone(),
        count => format!("{count} × {}", alike[0]),
    });
    let platoons = force.platoons.iter().filter(|platoon| platoon.units.iter().any(|unit| lot.contains(&unit.id)));
    let mut late = Vec::from_iter(platoons.filter(|it| it.arrives.is_some() || it.airborne).filter_map(entry));
    late.dedup();
    Vec::from_iter(counted.chain(late)).join(", ")
}
