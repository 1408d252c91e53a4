//! The guided first game on hexes.

mod route;
mod topic;

use defilade_protocol::hundred_yards::{Board, Call, Fact, Order};
use defilade_protocol::{self as wire, Choice, Forecast, Lesson, Report};
use defilade_rules::Picture;

use self::topic::Topic;
use super::LEARNER;

pub fn at(picture: &dyn Picture, board: &Board, told: impl Iterator<Item = Report>) -> Lesson {
    let suggestion = route::next_orders(board).into_iter().find_map(|order| choice_for(picture, &order));
    let next = suggestion.as_ref().and_then(|choice| choice.order.read::<Order>().ok()?.pop());
    let topic = match picture.outcome() {
        Some(_) => Topic::End,
        None => topic_of(board, next.as_ref(), &Progress::of(told)),
    };
    let (title, text) = topic.words();
    Lesson { title: title.into(), text: text.into(), suggestion }
}

/// An order as the options would list it, if it is legal and is no hopeless shot.
fn choice_for(picture: &dyn Picture, notation: &str) -> Option<Choice> {
    let preview = picture.preview(&notation.into()).ok()?;
    if matches!(&preview.forecast, Forecast::HundredYards(shot) if shot.odds.as_ref().is_some_and(|odds| odds.most == 0))
    {
        return None;
    }
    let order: Order = notation.parse().ok()?;
    let is_it = |choice: &Choice| choice.order.read::<Order>().is_ok_and(|all| all[0].to_string() == preview.notation);
    let listed = order.subject().and_then(|unit| picture.options(Some(unit)).ok()?.into_iter().find(is_it));
    Some(listed.unwrap_or_else(|| Choice { order: order.into(), text: preview.text, odds: None }))
}

/// What the learner has been through.
#[derive(Default)]
struct Progress {
    /// His orders and hand-overs in activations, which pace the first four topics.
    steps: usize,
    is_activating: bool,
    resolutions: usize,
    /// Whether he has done nothing since the first turn in which he saw a marker rolled for.
    has_just_seen_dice: bool,
    has_assaulted: bool,
}

impl Progress {
    fn of(told: impl Iterator<Item = Report>) -> Self {
        let mut this = Self::default();
        for report in told {
            let wire::Fact::HundredYards(fact) = &report.fact else { continue };
            match *fact {
                Fact::CycleBegan { side, .. } => this.is_activating = side == LEARNER,
                Fact::Drafted { .. } | Fact::HandedOver { side: LEARNER, .. } => {
                    this.steps += usize::from(this.is_activating);
                    this.is_activating &= matches!(fact, Fact::Drafted { .. });
                    this.has_just_seen_dice = false;
                }
                Fact::Resolved { .. } => {
                    this.has_just_seen_dice |= this.resolutions == 0;
                    this.resolutions += 1;
                }
                Fact::AssaultResolved { .. } => this.has_assaulted = true,
                _ => {}
            }
        }
        this
    }
}

fn topic_of(board: &Board, next: Option<&Order>, progress: &Progress) -> Topic {
    let is_assaulting = board.units.iter().any(|unit| unit.assaulting.is_some());
    match (board.call, next) {
        (Some(Call::SetUp), _) => Topic::Table,
        (Some(Call::Feint), _) => Topic::GoingIn,
        (Some(Call::Retreat | Call::Advance), _) => Topic::Aftermath,
        _ if progress.has_just_seen_dice => Topic::Resolution,
        _ if progress.resolutions == 0 && !board.markers.is_empty() => Topic::DelayedFire,
        _ if progress.has_assaulted => Topic::OnYourOwn,
        (Some(Call::Activation), _) if progress.steps < 4 => {
            [Topic::Orders, Topic::Draft, Topic::Spotting, Topic::Cycle][progress.steps]
        }
        (_, Some(Order::Recover { .. })) => Topic::Recovery,
        (_, Some(Order::Assault { .. })) => Topic::Assault,
        _ if is_assaulting => Topic::Assault,
        (_, Some(Order::Fire { .. })) => Topic::Shooting,
        (Some(Call::Reaction), _) if board.initiative != Some(LEARNER) => Topic::Initiative,
        (Some(Call::Reaction), _) => Topic::Reaction,
        _ if progress.resolutions == 0 => Topic::DrawingFire,
        _ => Topic::ClosingIn,
    }
}
