//! Turns what the server said into text for a terminal. Nothing here does I/O.

mod away;
mod bloody_ground;
mod canvas;
mod coach;
mod company;
mod game;
mod hundred_yards;
mod log;
mod options;
mod pace;
mod table;
pub mod tournament;

use defilade_protocol::hundred_yards::Order;
use defilade_protocol::{Choice, Lesson, View};

pub use self::away::{away, covered, mark_as_planned, plan, story};
pub use self::bloody_ground::example;
pub use self::canvas::Canvas;
pub use self::coach::{advice, review};
pub use self::company::{awaited_teammates, course, invitation, team};
pub use self::game::{Overlay, RosterItem, Row, Shop, Ware};
pub use self::log::{is_drafting, last_hand_over, log, moves_play_on, place_of, recent, reports};
pub use self::options::{OrderGroup, abilities, groups, options};
pub use self::pace::{pending, span};
pub use self::table::Table;
use crate::terminal::{FAINT, FIRE, STRONG, TALK, paint, wrap};

/// What the viewer is asked and can do, or else what he is waiting for.
pub fn call(view: &View, options: &[Choice]) -> String {
    let teaching = view.lesson.as_ref().filter(|_| view.prompt.is_some() || view.result.is_some());
    let suggested = teaching.and_then(suggestion).map(|order| paint(TALK, format!("Try: {order}")));
    let parts = [teaching.map(lesson), Some(question(view, options)), suggested];
    Vec::from_iter(parts.into_iter().flatten().chain(pending(view, 0))).join("\n")
}

pub fn lesson(lesson: &Lesson) -> String {
    paint(TALK, wrap("", &format!("{}. {}", lesson.title, lesson.text)))
}

/// The order that a lesson suggests, in notation.
pub fn suggestion(lesson: &Lesson) -> Option<String> {
    let order = &lesson.suggestion.as_ref()?.order;
    let on_hexes = order.read::<Order>().ok().and_then(|orders| Some(orders.last()?.to_string()));
    on_hexes.or_else(|| Some(order.read::<defilade_protocol::bloody_ground::Order>().ok()?.pop()?.to_string()))
}

pub fn question(view: &View, options: &[Choice]) -> String {
    let Some(prompt) = &view.prompt else {
        let vacant =
            if view.vacant.is_some() && view.result.is_none() { " The other seat is still empty." } else { "" };
        return paint(
            if view.result.is_some() { STRONG } else { FAINT },
            wrap("", &format!("{}{vacant}", view.status)),
        );
    };
    let question = paint(STRONG, wrap("", &prompt.text));
    if options.is_empty() {
        question
    } else {
        let example = example(view).map(|example| format!("\n{}", paint(FAINT, wrap("  ", &example))));
        format!("{question}\n{}{}", options::summary(options, view.lesson.is_none()), example.unwrap_or_default())
    }
}

/// The news, and then the call. An ending that is in the news is not said twice.
pub fn news_and_call(news: String, view: &View, options: &[Choice]) -> String {
    let call = call(view, options);
    if view.result.is_some() && news.ends_with(&call) { news } else { paragraphs([news, call]) }
}

/// A warning that lists the chances that handing over now would give up.
pub fn lapsing(warnings: &[String]) -> String {
    let lines: Vec<_> = warnings.iter().map(|warning| paint(FIRE, wrap("  ", warning))).collect();
    if lines.is_empty() {
        String::new()
    } else {
        format!("Handing over now lets these chances lapse:\n{}", lines.join("\n"))
    }
}

/// Joins the non-empty texts with blank lines.
pub fn paragraphs(texts: impl IntoIterator<Item = String>) -> String {
    texts.into_iter().filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n\n")
}
