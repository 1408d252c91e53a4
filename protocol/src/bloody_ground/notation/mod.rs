//! Reads an order as people type it. Which unit a name means, and which legs a move may have, is for the referee to say.

mod purchase;
mod words;

use std::str::FromStr;

use self::words::{BACK, FACE, FORWARD, PIVOT, Read, SHOOT, Words, edge_called, refuse};
use super::{Leg, Length, Order, Point, Way};
use crate::{UnreadableOrder, limits};

/// The ways to say one kind of order, and how to read what follows its unit.
type Verb = (&'static [&'static str], fn(String, &mut Words) -> Read<Order>);

const VERBS: [Verb; 13] = [
    (&["place", "deploy", "put"], |unit, words| {
        let at = words.point()?;
        let has_facing = words.take(&FACE) || words.peek().is_some();
        Ok(Order::Place { unit, at, facing: has_facing.then(|| words.facing()).transpose()? })
    }),
    (&["manoeuvre", "maneuver", "manoeuver", "maneuvre", "manœuvre", "move", "m"], |unit, words| {
        manoeuvre(unit, None, words)
    }),
    (&PIVOT, |unit, words| manoeuvre(unit, Some(Leg::Pivot(words.pivot()?)), words)),
    (&["face"], |unit, words| manoeuvre(unit, Some(Leg::Face(words.facing()?)), words)),
    (&["march"], |unit, words| Ok(Order::March { unit, legs: legs(words)? })),
    (&["wedge"], |unit, words| Ok(Order::Wedge { unit, legs: legs(words)? })),
    (&["shift"], |unit, words| Ok(Order::Shift { unit, way: shift(words)? })),
    (&SHOOT, |unit, words| {
        let (unit, target) = words.unit_and_target(unit)?;
        Ok(Order::Shoot { unit, target, shift: words.take(&["shift"]).then(|| shift(words)).transpose()? })
    }),
    (&["charge"], |unit, words| words.unit_and_target(unit).map(|(unit, target)| Order::Charge { unit, target })),
    (&["rally"], |unit, _| Ok(Order::Rally { unit })),
    (&["stand"], |unit, _| Ok(Order::Stand { unit })),
    (&["evade"], |unit, _| Ok(Order::Evade { unit })),
    (&["counter", "counter-charge", "countercharge"], |unit, _| Ok(Order::CounterCharge { unit })),
];

/// These count only as the first word, and only if no verb above follows, since a unit may be called `reserve`.
const LEADING_VERBS: [Verb; 5] = [
    (&["line"], |unit, words| Ok(Order::Line { unit, legs: legs(words)? })),
    (&["join"], |unit, words| words.unit_and_target(unit).map(|(unit, friend)| Order::Join { unit, friend })),
    (&["reserve"], |unit, _| Ok(Order::Reserve { unit })),
    (&["flank"], |name, words| {
        let named = name.rsplit_once(' ').and_then(|(unit, edge)| Some((unit, edge_called(edge)?)));
        let Some((unit, edge)) = named else { return refuse("Name an edge, as in `flank knights west 20`.") };
        Ok(Order::Flank { unit: unit.into(), edge, along: along(words)? })
    }),
    (&["enter", "call"], |unit, words| Ok(Order::Enter { unit, along: along(words)? })),
];

/// It has no default, since the enemy would know where to wait.
fn along(words: &mut Words) -> Read<Length> {
    words.take(&["at"]);
    if words.peek().is_none() { refuse("Say how many inches along the edge it comes on.") } else { words.length() }
}

fn manoeuvre(unit: String, first: Option<Leg>, words: &mut Words) -> Read<Order> {
    let legs = first.into_iter().chain(legs(words)?).collect();
    Ok(Order::Manoeuvre { unit, legs, target: words.take(&SHOOT).then(|| words.target()).transpose()? })
}

fn legs(words: &mut Words) -> Read<Vec<Leg>> {
    std::iter::from_fn(|| leg(words).transpose()).collect()
}

fn leg(words: &mut Words) -> Read<Option<Leg>> {
    if words.take(&PIVOT) {
        return words.pivot().map(Leg::Pivot).map(Some);
    }
    if words.take(&FACE) {
        return words.facing().map(Leg::Face).map(Some);
    }
    if words.take(&BACK) {
        return refuse("Only a shift goes backwards. Or pivot about, and then go forward.");
    }
    let is_forward = words.take(&FORWARD);
    Ok(match () {
        () if words.take(&["max"]) => Some(Leg::UpTo(Length::LONGEST)),
        () if words.take(&["up"]) => Some(Leg::UpTo(words.length()?)),
        () if is_forward || words.is_at_a_number() => Some(Leg::Forward(words.length()?)),
        () => None,
    })
}

fn shift(words: &mut Words) -> Read<Way> {
    const KEEPS_ITS_FACING: &str = "A shift keeps its facing, so it takes no pivot.";
    let mut distance = words.is_at_a_number().then(|| words.length()).transpose()?;
    let way = words.way();
    if words.is_at_a_number() {
        distance = Some(words.length()?);
    }
    match way {
        _ if words.take(&PIVOT) || words.take(&FACE) => refuse(KEEPS_ITS_FACING),
        _ if distance.is_some_and(|distance| distance != Length::inches(2)) => refuse("A shift is always 2 inches."),
        Some(way) => Ok(way),
        None => refuse("A shift goes left, right, forward or back."),
    }
}

/// Whatever is left over was meant to do something, so it is never dropped.
fn whole<T>(text: &str, read: impl FnOnce(&mut Words) -> Read<T>) -> Read<T> {
    if text.len() > limits::NOTATION_BYTES {
        return refuse(format!("An order is at most {} bytes long.", limits::NOTATION_BYTES));
    }
    let mut words = Words::of(text);
    let read = read(&mut words)?;
    match words.peek() {
        Some("shoot" | "fire") => refuse("Only a manoeuvre can end in a shot. To shoot and shift, say `shoot` first."),
        Some("at") => {
            refuse("A move is given as pivots and a distance, such as `face 90 forward 4`, and not as a place.")
        }
        Some("cm" | "mm") => refuse("Distances are in inches."),
        Some(stray) => refuse(format!("`{stray:.20}` has no place there.")),
        None => Ok(read),
    }
}

impl FromStr for Order {
    type Err = UnreadableOrder;

    fn from_str(text: &str) -> Read<Self> {
        whole(text, |words| {
            if let Some(purchase) = purchase::read(text) {
                *words = Words::of("");
                return purchase;
            }
            let plain = [
                (&["undo"][..], Self::Undo {}),
                (&["done", "d", "pass"], Self::Done {}),
                (&["resign"], Self::Resign {}),
            ];
            if let Some((_, order)) = plain.into_iter().find(|(names, _)| words.take(names)) {
                return Ok(order);
            }
            let verb = words.take_verb(|word| VERBS.iter().find(|(names, _)| names.contains(&word)));
            let Some((_, read)) = verb.or_else(|| LEADING_VERBS.iter().find(|(names, _)| words.take(names))) else {
                let verbs = Vec::from_iter(VERBS.iter().chain(&LEADING_VERBS).map(|(names, _)| names[0])).join(", ");
                return refuse(format!("That is no order. The orders are {verbs}, buy, sell, undo, done and resign."));
            };
            read(words.unit()?, words)
        })
    }
}

impl FromStr for Point {
    type Err = UnreadableOrder;

    /// Reads `12 4.5`, `(12, 4.5)` and `12,4`.
    fn from_str(text: &str) -> Read<Self> {
        whole(text, Words::point)
    }
}
