//! Buying a force, before set-up.

use defilade_protocol::Error;
use defilade_protocol::hundred_yards::{Basket, Plan, PriceList, ShopItem, same_name};

use super::placing::LONGEST_DRAFT;
use crate::hundred_yards::Picture;
use crate::refereeing::{illegal, list};

impl Picture {
    pub fn price_list(&self) -> Option<&PriceList> {
        self.scenario.forces[self.audience.side()?].price_list.as_ref()
    }

    pub(crate) fn items(&self) -> &[ShopItem] {
        self.price_list().map_or(&[], |list| &list.items)
    }

    /// Finds an item by its name, or by the id of anything in it.
    pub(super) fn item_named(&self, name: &str) -> Result<&ShopItem, Error> {
        let has_the_id = |item: &&ShopItem| item.lots.iter().flatten().any(|id| same_name(id.as_str(), name));
        let named = Vec::from_iter(self.items().iter().filter(|item| same_name(&item.name, name)));
        match (self.items().iter().find(has_the_id), &named[..]) {
            (Some(item), _) | (None, &[item]) => Ok(item),
            (None, []) => {
                Err(illegal!("That is not for sale. There are {}.", list(self.items().iter().map(|it| &it.name))))
            }
            (None, alike) => {
                Err(illegal!("Several items have that name. Say which: {}.", list(alike.iter().map(|it| it.id))))
            }
        }
    }

    fn in_basket(&self, wanted: &ShopItem) -> usize {
        crate::budget::spend(self.draft().len() / 2);
        self.draft().iter().fold(0, |count, plan| match *plan {
            Plan::Buy { item } if item == wanted.id => count + 1,
            Plan::Sell { item } if item == wanted.id => count.saturating_sub(1),
            _ => count,
        })
    }

    pub fn basket(&self) -> Basket {
        let counts = Vec::from_iter(self.items().iter().map(|item| self.in_basket(item)));
        let spent =
            self.items().iter().zip(&counts).map(|(item, &count)| usize::from(item.price) * count).sum::<usize>();
        let points = self.price_list().map_or(0, |list| list.points);
        Basket { counts, left: points.saturating_sub(spent.try_into().unwrap_or(points)) }
    }

    /// The items that there are still points and stock for.
    pub fn affordable(&self) -> Vec<&ShopItem> {
        let (Basket { counts, left }, is_drawn) = (self.basket(), self.price_list().is_some_and(|list| list.drawn));
        let items =
            self.items().iter().zip(counts).filter(|(item, count)| item.price <= left && *count < item.lots.len());
        items.map(|(item, _)| item).filter(|_| !is_drawn).collect()
    }

    pub(super) fn buy(&self, item @ ShopItem { name, price, lots, .. }: &ShopItem) -> Result<Plan, Error> {
        let (left, Some(list)) = (self.basket().left, self.price_list()) else {
            return Err(illegal!("Nothing is for sale."));
        };
        let (points, spent) = (list.points, list.points - left);
        match () {
            () if list.drawn => Err(illegal!("Your force is drawn by dice. Say `done`.")),
            () if list.of_forces && left == 0 => Err(illegal!("You have one force. `undo` it to pick another.")),
            () if *price > left => Err(illegal!(
                "{name} costs {price}, and you have spent {spent}. That would be {} points, and you have {points}.",
                spent + price
            )),
            () if self.in_basket(item) >= lots.len() => {
                Err(illegal!("{name} is sold out: the list has {}.", lots.len()))
            }
            () if self.draft().len() >= LONGEST_DRAFT => {
                Err(illegal!("A draft holds {LONGEST_DRAFT} orders. `undo` some."))
            }
            () => Ok(Plan::Buy { item: item.id }),
        }
    }

    pub(super) fn sell(&self, item: &ShopItem) -> Result<Plan, Error> {
        (self.in_basket(item) > 0)
            .then_some(Plan::Sell { item: item.id })
            .ok_or_else(|| illegal!("You have not bought {}.", item.name))
    }

    /// Whether the side could fight with what is in its basket, and perhaps one more item.
    fn can_fight(&self, more: Option<&ShopItem>) -> bool {
        let chosen = self.items().iter().filter(|item| self.in_basket(item) > 0);
        self.audience.side().is_some_and(|side| self.scenario.fights_with(side, chosen.chain(more)))
    }

    /// The next things that could go into the basket. Until the side can fight, nothing else is offered.
    pub fn purchases(&self) -> Vec<&ShopItem> {
        let can_fight = self.can_fight(None);
        self.affordable().into_iter().filter(|item| can_fight || self.can_fight(Some(item))).collect()
    }

    pub(crate) fn is_basket_empty(&self) -> bool {
        self.basket().counts.iter().all(|&count| count == 0)
    }

    pub(super) fn check_basket(&self) -> Result<(), Error> {
        match self.is_basket_empty() || self.can_fight(None) {
            true => Ok(()),
            false => Err(illegal!("You need a combat unit, and a platoon that is more than support. Buy one.")),
        }
    }
}
