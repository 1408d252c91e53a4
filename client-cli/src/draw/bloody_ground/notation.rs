//! The orders of a battle, as they are listed, explained and pointed out.

use defilade_protocol::bloody_ground::{Board, Call, Keyword, Leg, Length, Order, Point, Tray};
use defilade_protocol::{Choice, View};

use super::geometry::{Vec2, to_vec2};
use super::{Battle, board_of};
use crate::draw::OrderGroup;
use crate::draw::game::HelpText;

pub const HELP_TEXT: HelpText = HelpText {
    orders: include_str!("help.txt"),
    on_screen: "\
As you type an order, an outline shows where the unit would go. Click a unit and
then a place or an enemy to have its order typed. F2 zooms. `map` is the legend.",
    a_place: "a place or a unit",
    example_place: "12 4.5",
    lit_places: "The places that are not hatched",
    standing_usage: "\
  standing cover all [at 50%]        shoot at a charger, or in a turn that you hold
  standing cover bows within 6 of 24 18    or `from 10 30 to 40 30`
  standing watch bows                wake you for a target; or `hold fire bows`
  standing hold                      let turns go by that could only move
  standing stand unless I have a choice
  standing when charged evade        or `stand`, `shoot` or `counter`
  standing when charged fyrd stand   for one unit
  standing cancel 2                  or `cancel all`",
    standing_orders: &[
        "stand unless I have a choice",
        "cover all",
        "watch all",
        "hold fire all",
        "when charged stand",
        "when charged shoot",
        "when charged evade",
        "when charged counter",
        "cancel all",
    ],
};

pub fn group(choice: &Choice) -> Option<OrderGroup> {
    let order = choice.order.read::<Order>().ok()?.pop()?;
    let fires = matches!(
        order,
        Order::Shoot { shift: None, .. } | Order::Charge { .. } | Order::Evade { .. } | Order::CounterCharge { .. }
    );
    let (unit, odds, text) = (order.subject().map(String::from), choice.odds.clone(), choice.text.clone());
    Some(OrderGroup { unit, form: order.to_string(), hexes: Vec::new(), odds, text, fires })
}

/// An order of the kind that is asked for, since the options cannot list every angle and distance.
pub fn example(view: &View) -> Option<String> {
    let board = board_of(view)?;
    let Tray { id, pose, .. } = board.units.iter().find(|unit| can_be_ordered(board, unit))?;
    match board.call? {
        Call::Deployment => {
            Some(format!("For example: `place {id} {} {} facing {}`.", pose.at.x, pose.at.y, pose.facing))
        }
        Call::Orders => {
            Some(format!("For example: `march {id} forward max`. A `manoeuvre` may `pivot 30` before and after."))
        }
        _ => None,
    }
}

fn can_be_ordered(board: &Board, unit: &Tray) -> bool {
    !board.ordered.contains(&unit.id) && !board.in_melee.contains(&unit.id)
}

/// The legs from one place toward another.
fn toward(unit: &Tray, to: Point, may_pivot: bool) -> Vec<Leg> {
    let way: Vec2 = to_vec2(to) - to_vec2(unit.pose.at);
    let face = may_pivot.then(|| Leg::Face((way.x.atan2(way.y).to_degrees().round() as i32).rem_euclid(360)));
    face.into_iter().chain([Leg::UpTo(Length((way.x.hypot(way.y) * 10.0).round() as i32 * 10))]).collect()
}

impl Battle {
    /// The order line after a click. A click on a friendly unit begins its order, and a second click aims it.
    pub(super) fn order_by_click(&self, board: &Board, line: &str, at: Point) -> Option<String> {
        let is_there = |tray: &&Tray| self.covers(tray, at);
        let (earlier, last) =
            line.rsplit_once(';').map_or((String::new(), line), |(all, last)| (format!("{all}; "), last));
        let mut words = last.split_whitespace();
        let Some(verb) = words.next() else {
            let verb = if board.call? == Call::Deployment { "place" } else { "manoeuvre" };
            let unit = board.units.iter().filter(|_| board.call != Some(Call::Reactions)).find(is_there)?;
            return Some(format!("{earlier}{verb} {} ", unit.id));
        };
        let Some(unit) = words.next() else {
            return Some(format!("{line} {} ", board.units.iter().find(is_there)?.id));
        };
        let tray = board.units.iter().find(|tray| tray.id.as_str().eq_ignore_ascii_case(unit))?;
        let enemy = board.contacts.iter().map(|contact| &contact.tray).find(is_there);
        let shoots = self.sheet.troops(tray.id)?.missile.is_some() && !verb.eq_ignore_ascii_case("charge");
        let (unit, is_march) = (tray.id.to_string(), verb.eq_ignore_ascii_case("march"));
        let order = match enemy.map(|enemy| enemy.id.to_string()) {
            _ if board.call == Some(Call::Deployment) => Order::Place { unit, at, facing: None },
            Some(target) if shoots => Order::Shoot { unit, target, shift: None },
            Some(target) => Order::Charge { unit, target },
            None if is_march => {
                let is_expert = self.sheet.troops(tray.id)?.has(Keyword::ExpertHorsemen);
                Order::March { unit, legs: toward(tray, at, is_expert) }
            }
            None => Order::Manoeuvre { unit, legs: toward(tray, at, true), target: None },
        };
        Some(format!("{earlier}{order}"))
    }
}
