//! What the coach says.

use defilade_protocol::{Choice, Misstep, Suggestion};

use super::paragraphs;
use crate::terminal::{STRONG, TALK, paint, wrap};

fn lines(orders: &[Choice]) -> String {
    let lines = Vec::from_iter(orders.iter().map(|order| wrap("  ", &order.text)));
    if lines.is_empty() { "  No order.".into() } else { lines.join("\n") }
}

/// `take` is the command that drafts it.
pub fn advice(Suggestion { orders, why, .. }: &Suggestion, take: &str) -> String {
    let why = paint(TALK, wrap("", why));
    if orders.is_empty() { why } else { format!("{why}\n{}\n`{take}` adds that to your draft.", lines(orders)) }
}

pub fn review(missteps: &[Misstep]) -> String {
    let one = |Misstep { step, turn, cost, played, better, .. }: &Misstep| {
        let when = if *turn == 0 { "Set-up".into() } else { format!("Turn {turn}") };
        let heading = paint(STRONG, format!("{when} cost about {cost} in 100 of your chances. See `replay {step}`."));
        let why = paint(TALK, wrap("", &format!("Better: {}", better.why)));
        format!("{heading}\nYou played:\n{}\n{why}\n{}", lines(played), lines(&better.orders))
    };
    match missteps {
        [] => "The coach found no decision of yours that cost much.".into(),
        _ => paragraphs(missteps.iter().map(one)),
    }
}
