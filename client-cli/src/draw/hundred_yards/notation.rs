//! The hex game's orders, as they are listed and explained.

use defilade_protocol::Choice;
use defilade_protocol::hundred_yards::{Hex, Order};

use crate::draw::OrderGroup;
use crate::draw::game::HelpText;

pub const HELP_TEXT: HelpText = HelpText {
    orders: include_str!("help.txt"),
    on_screen: "\
As you type an order, the hexes that would serve turn to CAPITALS. Its path
shows as -c4-, or as !c4! where a known enemy can see. `map` has the legend.",
    a_place: "a hex",
    example_place: "c4",
    lit_places: "The named hexes",
    standing_usage: "\
  standing cover all [at 30%]        fire at the best target, and answer at once
  standing cover mg within 2 of c4   or `from c2 to c6`; a unit, platoon or mortar
  standing watch 1st from c2 to c6   wake you for a target there
  standing hold fire sq2
  standing pass if he passes
  standing pass this turn
  standing pass unless I see something
  standing pass unless I have a shot [of +2]
  standing hold                      let activations go by that could only move
  standing ambush mg in c4 d4        fire at the first to end a move there
  standing retreat [toward a5]
  standing feint if fired on [at +2] or `never feint`, and `never advance`
  standing cancel 2                  or `cancel all`
  standing fast                      or `standing slow`",
    standing_orders: &[
        "pass if he passes",
        "pass this turn",
        "pass unless I see something",
        "pass unless I have a shot",
        "cover all",
        "watch all",
        "hold fire all",
        "ambush",
        "retreat toward",
        "feint if fired on",
        "never feint",
        "never advance",
        "cancel all",
        "fast",
        "slow",
    ],
};

pub fn group(choice: &Choice) -> Option<OrderGroup> {
    let order = choice.order.read::<Order>().ok()?.pop()?;
    let fires = matches!(
        order,
        Order::Fire { .. } | Order::Split { .. } | Order::ShootAndScoot { .. } | Order::HaltAndFire { .. }
    );
    let (unit, notation) = (order.subject().map(String::from), order.to_string());
    let (form, hexes) = match (&order, order.hexes()) {
        (Order::Assault { .. }, _) | (_, []) => (notation, Vec::new()),
        // Whoever can see the hex will call it.
        (Order::Mortar { mortar, smoke, .. }, &[hex]) => {
            (format!("{} {mortar} at HEX", if *smoke { "smoke" } else { "mortar" }), vec![hex])
        }
        (_, path @ &[.., last]) => {
            let path = path.iter().map(Hex::to_string).collect::<Vec<_>>().join(" ");
            let (before, after) = notation.rsplit_once(&path)?;
            (format!("{before}HEX{}", after.replace("stop", "[stop]")), vec![last])
        }
    };
    Some(OrderGroup { unit, form, hexes, odds: choice.odds.clone(), text: choice.text.clone(), fires })
}
