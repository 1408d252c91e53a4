//! The guided first game. Its dice are real and the learner may stray, so it follows the table and not a script.

mod route;
mod topic;

use defilade_protocol::hundred_yards::{Board, Call, Fact, Order};
use defilade_protocol::{self as wire, Choice, Lesson, Report, Side};
use defilade_rules::Picture;

use self::topic::Topic;

pub const SCENARIO: &str = "the-farm";
pub const LEARNER: Side = Side::Attacker;

/// What to tell the learner, from his own picture and what he has been told.
pub fn at<'a>(picture: &dyn Picture, told: impl Iterator<Item = &'a Report>) -> Option<Lesson> {
    let wire::Board::HundredYards(board) = picture.board() else { return None };
    let suggestion = route::next_orders(&board).into_iter().find_map(|order| choice_for(picture, &order));
    let next = suggestion.as_ref().and_then(|choice| choice.order.read::<Order>().ok()?.pop());
    let topic = match picture.outcome() {
        Some(_) => Topic::End,
        None => topic_of(&board, next.as_ref(), first_resolution(told)),
    };
    let (title, text) = topic.words();
    Some(Lesson { title: title.into(), text: text.into(), suggestion })
}

/// An order as the options would list it, if it is legal.
fn choice_for(picture: &dyn Picture, notation: &str) -> Option<Choice> {
    let preview = picture.preview(&notation.into()).ok()?;
    let order: Order = preview.notation.parse().ok()?;
    let is_it = |choice: &Choice| choice.order.read::<Order>().is_ok_and(|all| all[0].to_string() == preview.notation);
    let listed = order.subject().and_then(|unit| picture.options(Some(unit)).ok()?.into_iter().find(is_it));
    Some(listed.unwrap_or_else(|| Choice { order: order.into(), text: preview.text, odds: None }))
}

/// The turn at whose end the learner first saw a marker rolled for.
fn first_resolution<'a>(told: impl Iterator<Item = &'a Report>) -> Option<u32> {
    let mut now = 0;
    for report in told {
        match report.fact {
            wire::Fact::HundredYards(Fact::TurnBegan { turn, .. }) => now = turn,
            wire::Fact::HundredYards(Fact::Resolved { .. }) => return Some(now),
            _ => {}
        }
    }
    None
}

fn topic_of(board: &Board, next: Option<&Order>, first_resolution: Option<u32>) -> Topic {
    let is_assaulting = board.units.iter().any(|unit| unit.assaulting.is_some());
    match (board.call, next) {
        (Some(Call::SetUp), _) => Topic::Table,
        (Some(Call::Feint), _) => Topic::GoingIn,
        (Some(Call::Retreat | Call::Advance), _) => Topic::Aftermath,
        _ if first_resolution.is_none() && !board.markers.is_empty() => Topic::DelayedFire,
        _ if first_resolution.is_some_and(|turn| turn + 1 == board.turn) && board.draft.is_empty() => Topic::Resolution,
        (_, Some(Order::Recover { .. })) => Topic::Recovery,
        (_, Some(Order::Assault { .. })) => Topic::Assault,
        _ if is_assaulting => Topic::Assault,
        (_, Some(Order::Fire { .. })) => Topic::Shooting,
        (Some(Call::Reaction), _) => Topic::Reaction,
        (_, Some(Order::Done {})) if board.turn == 1 => Topic::Cycle,
        _ if board.turn <= 1 && board.draft.is_empty() => Topic::Orders,
        _ if board.turn <= 1 && board.draft.len() == 1 => Topic::Draft,
        _ if board.turn <= 1 => Topic::Spotting,
        _ if first_resolution.is_none() => Topic::DrawingFire,
        _ => Topic::ClosingIn,
    }
}
