//! Sending orders in any game, and asking which are legal and what one would do.

use std::str::FromStr;

use macro_rules_attribute::apply;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use uuid::Uuid;

use crate::shape::{answer, request};
use crate::{bloody_ground, hundred_yards, limits};

/// A typed order, a string in notation, or a list of these. Semicolons part several orders in one string.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-referee", derive(utoipa::ToSchema))]
#[serde(transparent)]
pub struct Orders(Value);

/// Why an order could not be read. Whether it is legal is another matter.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnreadableOrder(pub(crate) String);

fn parts(text: &str) -> impl Iterator<Item = &str> {
    text.split([';', '\n']).filter(|order| !order.trim().is_empty())
}

impl Orders {
    fn items(&self) -> &[Value] {
        self.0.as_array().map_or(std::slice::from_ref(&self.0), Vec::as_slice)
    }

    /// Whether one request may carry them.
    pub fn check_length(&self) -> Result<(), UnreadableOrder> {
        let count: usize = self.items().iter().map(|item| item.as_str().map_or(1, |text| parts(text).count())).sum();
        let too_many = || UnreadableOrder(format!("One request takes at most {} orders.", limits::ORDERS));
        (count <= limits::ORDERS).then_some(()).ok_or_else(too_many)
    }

    /// Reads these as the orders of one game.
    pub fn read<O>(&self) -> Result<Vec<O>, UnreadableOrder>
    where
        O: DeserializeOwned + FromStr<Err = UnreadableOrder>,
    {
        let mut orders = Vec::new();
        for item in self.items() {
            match item {
                Value::String(text) => {
                    for order in parts(text) {
                        orders.push(order.parse()?);
                    }
                }
                Value::Object(_) => orders.push(
                    O::deserialize(item).map_err(|why| UnreadableOrder(format!("That order is malformed: {why}.")))?,
                ),
                _ => return Err(UnreadableOrder("An order is an object, a string, or a list of these.".into())),
            }
        }
        if orders.is_empty() { Err(UnreadableOrder("There is no order in that.".into())) } else { Ok(orders) }
    }
}

impl From<&str> for Orders {
    fn from(notation: &str) -> Self {
        Self(notation.into())
    }
}

impl From<String> for Orders {
    fn from(notation: String) -> Self {
        Self(notation.into())
    }
}

impl From<Value> for Orders {
    fn from(json: Value) -> Self {
        Self(json)
    }
}

impl From<hundred_yards::Order> for Orders {
    fn from(order: hundred_yards::Order) -> Self {
        Self(serde_json::to_value(order).expect("an order has only string keys"))
    }
}

impl From<bloody_ground::Order> for Orders {
    fn from(order: bloody_ground::Order) -> Self {
        Self(serde_json::to_value(order).expect("an order has only string keys"))
    }
}

impl<O: Into<Orders>> FromIterator<O> for Orders {
    fn from_iter<I: IntoIterator<Item = O>>(orders: I) -> Self {
        let flat = orders.into_iter().flat_map(|order| match order.into().0 {
            Value::Array(items) => items,
            item => vec![item],
        });
        Self(flat.collect())
    }
}

/// Gives orders, which are taken all or nothing.
#[apply(request!)]
pub struct Submission {
    /// Chosen by the client. The same key sent again by that seat is applied once, and succeeds.
    pub key: Uuid,
    /// The id of the prompt that this answers. Resigning needs none.
    pub prompt: Option<u64>,
    /// The orders. One that hands over must come last.
    pub order: Orders,
}

impl Submission {
    /// Orders under a fresh key. To retry, send the same submission again.
    pub fn new(prompt: Option<u64>, order: impl Into<Orders>) -> Self {
        Self { key: Uuid::new_v4(), prompt, order: order.into() }
    }
}

/// Asks for the legal orders.
#[apply(request!)]
#[derive(Default)]
pub struct OptionsQuery {
    /// Only those of this unit.
    pub unit: Option<String>,
    /// In this activation of the caller's plan, counting from 0, and not in the present call.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub segment: Option<usize>,
}

/// A legal order, ready to send.
#[apply(answer!)]
pub struct Choice {
    /// The order, typed.
    pub order: Orders,
    /// What it does.
    pub text: String,
    /// For a shot, its value and odds in a few characters, such as `+3, 60%`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub odds: Option<String>,
}

/// Asks what an order would do. It changes nothing.
#[apply(request!)]
pub struct PreviewRequest {
    /// One order.
    pub order: Orders,
    /// In this activation of the caller's plan, counting from 0, and not in the present call.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub segment: Option<usize>,
}

impl PreviewRequest {
    /// Asks about this order.
    pub fn new(order: impl Into<Orders>) -> Self {
        Self { order: order.into(), segment: None }
    }
}

/// What an order would do, as far as its side knows.
#[apply(answer!)]
pub struct Preview {
    /// The order in full, as a record would show it.
    pub notation: String,
    /// What it would do.
    pub text: String,
    /// The same, for programs.
    #[serde(flatten)]
    pub forecast: Forecast,
}

answer! {
    @plain
    /// An order's path, cost, modifiers and odds, in its game's terms.
    #[serde(tag = "ruleset", rename_all = "kebab-case")]
    pub enum Forecast {
        /// The tactical hex game.
        HundredYards(hundred_yards::Forecast),
        /// The game of massed battles.
        BloodyGround(Box<bloody_ground::Forecast>),
        /// A game newer than this library.
        #[serde(other)]
        Unknown,
    }
}
