//! Helpers that both games share: refusals, outcomes and lists in words.

use std::collections::{BTreeMap, BTreeSet};
use std::str::FromStr;

use defilade_protocol::{
    Error, ErrorCode, Intervention, Orders, Outcome, PerSide, ScenarioSummary, Side, UnreadableOrder,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::{RawValue, to_raw_value};

use crate::Ending;
use crate::dice::Occasion;

/// Builds the error that refuses an illegal order.
macro_rules! illegal {
    ($($message:tt)*) => {
        defilade_protocol::Error::new(defilade_protocol::ErrorCode::IllegalOrder, format!($($message)*))
    };
}
pub(crate) use illegal;

pub fn read_orders<O: DeserializeOwned + FromStr<Err = UnreadableOrder>>(orders: &Orders) -> Result<Vec<O>, Error> {
    orders.read().map_err(|why| Error::new(ErrorCode::UnreadableOrder, why.to_string()))
}

/// Says which order of a list was refused, counting from 1.
pub fn in_a_list(mut why: Error, number: usize, orders: usize) -> Error {
    if orders > 1 {
        why.message = format!("Order {number} of {orders}: {} None was taken.", why.message);
    }
    why
}

/// For the log, the name and side of each unit that the enemy has a namesake of. Names are compared by their `stem`.
pub fn tell_namesakes_apart<Id: Ord + Copy>(
    units: &PerSide<Vec<(Id, &str)>>,
    stem: impl Fn(&str) -> &str,
    scenario: &ScenarioSummary,
) -> BTreeMap<Id, String> {
    let stems =
        PerSide::from_fn(|side| BTreeSet::from_iter(units[side].iter().map(|(_, name)| stem(name).to_lowercase())));
    let namesakes = |side: Side| {
        let (stems, stem) = (&stems[side.enemy()], &stem);
        let shared = units[side].iter().filter(move |(_, name)| stems.contains(&stem(name).to_lowercase()));
        shared.map(move |&(id, name)| (id, format!("{name} ({})", scenario.name_of(side))))
    };
    Side::BOTH.into_iter().flat_map(namesakes).collect()
}

/// Where an umpire's ruling puts its unit.
pub fn place_in(ruling: &Intervention) -> Result<&str, Error> {
    ruling.to.as_deref().ok_or_else(|| illegal!("That ruling needs a place to put the unit."))
}

/// An umpire rules on a table that both sides have set up.
pub fn check_has_begun(turn: u32) -> Result<(), Error> {
    if turn == 0 { Err(illegal!("There is nothing to rule on until both sides have set up.")) } else { Ok(()) }
}

pub fn saved(state: &impl Serialize) -> Box<RawValue> {
    to_raw_value(state).expect("a match's maps have only strings and numbers as keys")
}

pub fn no_dice(_: &Occasion) -> u8 {
    unreachable!("what happens outside the game rolls nothing")
}

/// Who has won and why, but not by how much.
pub struct Decision {
    winner: Option<Side>,
    reason: &'static str,
    why: String,
}

impl Decision {
    pub fn new(winner: Option<Side>, reason: &'static str, why: impl Into<String>) -> Self {
        Self { winner, reason, why: why.into() }
    }

    pub fn resignation(side: Side, scenario: &ScenarioSummary) -> Self {
        Self::new(Some(side.enemy()), "resignation", format!("the {} resigned", scenario.name_of(side)))
    }

    pub fn of(ending: Ending, scenario: &ScenarioSummary) -> Self {
        match ending {
            Ending::OutOfTime(side) => {
                Self::new(Some(side.enemy()), "clock", format!("the {} ran out of time", scenario.name_of(side)))
            }
            Ending::AgreedDraw => Self::new(None, "agreement", "both sides agreed to it"),
            Ending::CalledOff => Self::new(None, Ending::CALLED_OFF, "The match was called off."),
            Ending::BidsOpened => {
                Self::new(None, Ending::CALLED_OFF, "The bids are open, and play goes on in a new match.")
            }
            Ending::TimeCalled => {
                let why =
                    format!("time was called before the {} had their objective", scenario.name_of(Side::Attacker));
                Self::new(Some(Side::Defender), Ending::TIME_CALLED, why)
            }
            Ending::Slower(side) => {
                let why = format!("time was called, and the {} had used more of it", scenario.name_of(side));
                Self::new(Some(side.enemy()), Ending::TIME_CALLED, why)
            }
            Ending::Declared(winner) => Self::new(winner, "declared", "the umpire has ruled so"),
            Ending::Awarded(winner) => Self::new(winner, "awarded", "the tournament has ruled so"),
        }
    }

    pub fn with_score(self, score: i32, scenario: &ScenarioSummary) -> Outcome {
        let (winner, why) = (self.winner.map(|side| scenario.name_of(side).to_owned()), self.why);
        let text = match &winner {
            Some(winner) => format!("The {winner} win: {why}."),
            None if self.reason == Ending::CALLED_OFF => why,
            None => format!("A draw: {why}."),
        };
        Outcome { winner, reason: self.reason.into(), score, text }
    }
}

/// Joins items as "A, B and C".
pub fn list<T: std::fmt::Display>(items: impl IntoIterator<Item = T>) -> String {
    use std::fmt::Write;
    let mut items = items.into_iter().peekable();
    let mut text = String::new();
    while let Some(item) = items.next() {
        let joint = match items.peek() {
            _ if text.is_empty() => "",
            Some(_) => ", ",
            None => " and ",
        };
        write!(text, "{joint}{item}").expect("a string takes any text");
    }
    text
}
