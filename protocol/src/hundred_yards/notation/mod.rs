//! Reads an order as people type it. Which unit a name means is for the referee to say.

mod words;

use std::str::FromStr;

use self::words::Words;
use super::Order;
use crate::{UnreadableOrder, limits};

/// One kind of order: the ways to say it, its form, and how to read what follows the verb.
struct Verb {
    /// A longer phrase comes before any that it begins with.
    phrases: &'static [&'static str],
    form: &'static str,
    read: fn(&mut Words) -> Option<Order>,
}

const VERBS: &[Verb] = &[
    Verb {
        phrases: &["place", "put", "enter", "lay"],
        form: "place UNIT HEX",
        read: |words| Some(Order::Place { unit: words.name()?, hex: words.hex()? }),
    },
    Verb {
        phrases: &["activate"],
        form: "activate PLATOON",
        read: |words| Some(Order::Activate { platoon: words.rest()? }),
    },
    Verb {
        phrases: &["move", "maneuver", "manoeuvre", "drive", "go", "m"],
        form: "move UNIT HEX... [stop]",
        read: |words| journey(words, false),
    },
    Verb { phrases: &["reverse", "rev"], form: "reverse UNIT HEX... [stop]", read: |words| journey(words, true) },
    Verb {
        phrases: &["withdraw", "fall back"],
        form: "withdraw UNIT HEX...",
        read: |words| Some(Order::Withdraw { unit: words.name()?, path: words.path()? }),
    },
    Verb {
        phrases: &["deploy"],
        form: "deploy UNIT [HEX...]",
        read: |words| Some(Order::Deploy { unit: words.name()?, path: words.path().unwrap_or_default() }),
    },
    Verb {
        phrases: &["recombine", "combine"],
        form: "recombine UNIT with UNIT",
        read: |words| Some(Order::Recombine { unit: words.name()?, with: words.next_name()? }),
    },
    Verb {
        phrases: &["recover", "rally"],
        form: "recover UNIT",
        read: |words| Some(Order::Recover { unit: words.name()? }),
    },
    Verb {
        phrases: &["coordinate", "co ordinate"],
        form: "coordinate PLATOON with PLATOON",
        read: |words| {
            let both = words.rest()?;
            let (platoon, with) = both.split_once(" with ").or_else(|| both.split_once(" and "))?;
            Some(Order::Coordinate { platoon: platoon.into(), with: with.into() })
        },
    },
    Verb { phrases: &["start"], form: "start UNIT", read: |words| Some(Order::Start { unit: words.name()? }) },
    Verb { phrases: &["stop"], form: "stop UNIT", read: |words| Some(Order::Stop { unit: words.name()? }) },
    Verb {
        phrases: &["overwatch", "over watch", "ow"],
        form: "overwatch UNIT [HEX] [reverse]",
        read: |words| {
            let unit = words.name()?;
            Some(Order::Overwatch { unit, reverse: words.flag("reverse"), hex: words.hex() })
        },
    },
    Verb {
        phrases: &["shoot scoot", "shoot and scoot", "scoot"],
        form: "scoot UNIT at TARGET [to HEX] [reverse]",
        read: |words| {
            let (small_arms, unit, target) = (words.small_arms(), words.name()?, words.target()?);
            Some(Order::ShootAndScoot { unit, target, small_arms, reverse: words.flag("reverse"), hex: words.hex() })
        },
    },
    Verb {
        phrases: &["halt fire", "halt and fire", "halt"],
        form: "halt UNIT at TARGET [from HEX] [reverse]",
        read: |words| {
            let (small_arms, unit) = (words.small_arms(), words.name()?);
            if words.is_empty() {
                return Some(Order::Stop { unit });
            }
            let target = words.target()?;
            Some(Order::HaltAndFire { unit, target, small_arms, reverse: words.flag("reverse"), hex: words.hex() })
        },
    },
    Verb {
        phrases: &["fire", "shoot", "f"],
        form: "fire UNIT at TARGET [from HEX] [with small arms]",
        read: |words| {
            let (small_arms, unit, target) = (words.small_arms(), words.name()?, words.target()?);
            Some(Order::Fire { unit, target, small_arms, hex: words.hex() })
        },
    },
    Verb {
        phrases: &["split fire", "split"],
        form: "split UNIT at TARGET and TARGET",
        read: |words| Some(Order::Split { unit: words.name()?, targets: [words.target()?, words.target()?] }),
    },
    Verb {
        phrases: &["overrun", "over run"],
        form: "overrun UNIT at TARGET to HEX...",
        read: |words| {
            let (small_arms, unit, target) = (words.small_arms(), words.name()?, words.target()?);
            Some(Order::Overrun { unit, target, small_arms, path: words.path()? })
        },
    },
    Verb {
        phrases: &["assault", "charge"],
        form: "assault UNIT HEX... [stop]",
        read: |words| Some(Order::Assault { unit: words.name()?, stop: words.flag("stop"), path: words.path()? }),
    },
    Verb {
        phrases: &["feint"],
        form: "feint UNIT [HEX...]",
        read: |words| Some(Order::Feint { unit: words.name()?, path: words.path().unwrap_or_default() }),
    },
    Verb {
        phrases: &["retreat"],
        form: "retreat UNIT HEX...",
        read: |words| Some(Order::Retreat { unit: words.name()?, path: words.path()? }),
    },
    Verb {
        phrases: &["advance"],
        form: "advance UNIT HEX",
        read: |words| Some(Order::Advance { unit: words.name()?, hex: words.hex()? }),
    },
    Verb {
        phrases: &["load", "mount", "board"],
        form: "load UNIT on VEHICLE",
        read: |words| Some(Order::Load { unit: words.name()?, vehicle: words.next_name()? }),
    },
    Verb {
        phrases: &["unload", "dismount"],
        form: "unload UNIT",
        read: |words| Some(Order::Unload { unit: words.name()? }),
    },
    Verb {
        phrases: &["mortar", "call mortar"],
        form: "mortar MORTAR at HEX [by UNIT]",
        read: |words| mission(words, false),
    },
    Verb { phrases: &["smoke"], form: "smoke MORTAR at HEX [by UNIT]", read: |words| mission(words, true) },
    Verb {
        phrases: &["extend"],
        form: "extend MORTAR to HEX",
        read: |words| Some(Order::Extend { mortar: words.name()?, hex: words.hex()? }),
    },
    Verb {
        phrases: &["flare"],
        form: "flare UNIT at HEX",
        read: |words| Some(Order::Flare { unit: words.name()?, hex: words.hex()? }),
    },
    Verb { phrases: &["clear"], form: "clear UNIT", read: |words| Some(Order::Clear { unit: words.name()? }) },
    Verb { phrases: &["buy", "pick"], form: "buy ITEM", read: |words| Some(Order::Buy { item: words.rest()? }) },
    Verb { phrases: &["sell"], form: "sell ITEM", read: |words| Some(Order::Sell { item: words.rest()? }) },
    Verb {
        phrases: &["face"],
        form: "face UNIT toward HEX",
        read: |words| {
            let _ = (words.flag("toward"), words.flag("towards"));
            Some(Order::Face { unit: words.name()?, hex: words.hex()? })
        },
    },
    Verb {
        phrases: &["land"],
        form: "land UNIT at HEX",
        read: |words| Some(Order::Land { unit: words.name()?, hex: words.hex()? }),
    },
    Verb {
        phrases: &["leave"],
        form: "leave UNIT [HEX...]",
        read: |words| Some(Order::Leave { unit: words.name()?, path: words.path().unwrap_or_default() }),
    },
    Verb { phrases: &["undo"], form: "undo", read: |_| Some(Order::Undo {}) },
    Verb { phrases: &["commit"], form: "commit", read: |_| Some(Order::Commit {}) },
    Verb { phrases: &["done", "call for reaction", "call", "d"], form: "done", read: |_| Some(Order::Done {}) },
    Verb { phrases: &["pass"], form: "pass", read: |_| Some(Order::Pass {}) },
    Verb { phrases: &["resign"], form: "resign", read: |_| Some(Order::Resign {}) },
];

fn journey(words: &mut Words, reverse: bool) -> Option<Order> {
    let unit = words.name()?;
    let (reverse, stop) = (words.flag("reverse") || reverse, words.flag("stop") | words.flag("halt"));
    Some(Order::Move { unit, path: words.path()?, reverse, stop })
}

fn mission(words: &mut Words, smoke: bool) -> Option<Order> {
    let smoke = words.flag("smoke") || smoke;
    Some(Order::Mortar { mortar: words.name()?, hex: words.hex()?, smoke, by: words.next_name() })
}

impl FromStr for Order {
    type Err = UnreadableOrder;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.len() > limits::NOTATION_BYTES {
            return Err(UnreadableOrder(format!("An order is at most {} bytes long.", limits::NOTATION_BYTES)));
        }
        let mut words = Words::of(text);
        let Some(verb) = words.take_verb(VERBS, |verb| verb.phrases) else {
            let verbs: Vec<_> = VERBS.iter().filter_map(|verb| verb.form.split(' ').next()).collect();
            let shown: String = text.trim().chars().take(40).collect();
            return Err(UnreadableOrder(format!("{shown:?} is not an order. The orders are {}.", verbs.join(", "))));
        };
        let order = (verb.read)(&mut words);
        match (order, words.rest()) {
            (Some(order), None) => Ok(order),
            (Some(_), Some(rest)) if Words::of(&rest).take_verb(VERBS, |verb| verb.phrases).is_some() => {
                Err(UnreadableOrder(format!("{rest:?} looks like another order. Put a semicolon between orders.")))
            }
            (_, Some(rest)) => Err(UnreadableOrder(format!("{rest:?} has no place in that order. Say: {}", verb.form))),
            (None, None) => Err(UnreadableOrder(format!("That order is not complete. Say: {}", verb.form))),
        }
    }
}
