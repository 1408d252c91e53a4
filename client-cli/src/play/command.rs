//! The commands that can be typed during play. Anything else goes to the server as orders.

use defilade_protocol::hundred_yards::Order;
use defilade_protocol::socket::{Answer, Ask};
use defilade_protocol::{
    AheadQuery, Error, ErrorCode, LineQuery, Matter, OptionsQuery, Orders, Proposal, ReplayQuery, ScenarioSummary,
    StandingChange, Unless, View, limits,
};

use super::company;
use super::planning::{plan_of, segments_of};
use crate::draw::Table;
use crate::place::Place;

/// The longest line that is accepted, in bytes.
pub const LONGEST_LINE: usize = limits::REQUEST_BYTES / 8;

pub const WORDS: [&str; 37] = [
    "help", "briefing", "log", "map", "units", "show", "options", "try", "sight", "look", "note", "say", "recap",
    "replay", "dice", "standing", "clocks", "draw", "pause", "vacation", "resume", "decline", "plan", "away", "volley",
    "next", "coach", "tell", "ping", "arrow", "team", "ready", "unready", "umpire", "mute", "unmute", "course",
];

pub enum Command<'a> {
    Nothing,
    Quit,
    /// Leaves for another match.
    Next,
    Help,
    Briefing,
    Log,
    Map,
    Units,
    Show,
    Recap,
    Dice,
    Clocks,
    Standing,
    /// Chat, a proposal, or a change to standing orders or to a team, or what an umpire does. The log says what came of it.
    Tell(Ask),
    /// Begins to plan a later activation, or changes the plan as a whole.
    Plan(Ask),
    /// Orders that were not typed, and hand over.
    PlanNow(String),
    Away,
    Coach(Ask),
    /// Drafts the orders that the server gives in answer to this.
    Draft(Ask),
    /// Accepting a draw, which ends the match and so needs confirming.
    AcceptDraw(Ask),
    Options(Ask),
    Try(&'a str),
    SightFrom(Place),
    SightAfter(&'a str),
    /// What blocks sight between two places.
    Line(Ask),
    Look(Place),
    Note(Place, &'a str),
    Team,
    Replay(ReplayQuery),
    Orders(&'a str),
    Resign(&'a str),
    /// The hand-over is sent apart from the orders before it, so that the shots that would lapse can be listed first.
    HandOver {
        after: &'a str,
        last: &'a str,
    },
}

pub fn first_word(text: &str) -> (String, &str) {
    let (word, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    (word.to_lowercase(), rest.trim())
}

pub fn malformed(message: impl Into<String>) -> Error {
    Error::new(ErrorCode::Malformed, message)
}

impl<'a> Command<'a> {
    pub fn read(typed: &'a str, table: &Table, view: &View) -> Result<Self, Error> {
        if typed.len() > LONGEST_LINE {
            return Err(Error::new(ErrorCode::TooLarge, "That line is too long to be an order."));
        }
        let (word, rest) = first_word(typed);
        let place = |name: &str| {
            let (a_place, example) = (table.game.help_text().a_place, table.game.help_text().example_place);
            table
                .place_named(view, name)
                .ok_or_else(|| malformed(format!("`{word}` needs {a_place}, such as `{word} {example}`.")))
        };
        Ok(match word.as_str() {
            "" => Self::Nothing,
            "quit" | "exit" | "q" if rest.is_empty() => Self::Quit,
            "help" | "?" => Self::Help,
            "briefing" => Self::Briefing,
            "log" => Self::Log,
            "map" => Self::Map,
            "units" | "shop" => Self::Units,
            "show" => Self::Show,
            "recap" => Self::Recap,
            "dice" => Self::Dice,
            "notices" | "rematch" | "army" | "branch" | "report" | "complain" => {
                return Err(malformed(format!("That is a command of its own: `defilade {word}`.")));
            }
            "next" if rest.is_empty() => Self::Next,
            "away" => Self::Away,
            "volley" => Self::Draft(Ask::Away {}),
            "coach" | "hint" => match rest.to_lowercase().as_str() {
                "" => Self::Coach(if view.result.is_some() { Ask::Review {} } else { Ask::Suggestion {} }),
                "take" => Self::Draft(Ask::Suggestion {}),
                _ => return Err(malformed("Say `coach`, or `coach take`.")),
            },
            "plan" => Self::plan(&rest.to_lowercase(), view)?,
            "clocks" | "clock" => Self::Clocks,
            "standing" if rest.is_empty() => Self::Standing,
            "standing" => Self::Tell(Ask::Standing(standing_change(rest))),
            "draw" if rest.is_empty() && is_offered_a_draw(view) => {
                Self::AcceptDraw(Ask::Propose(proposal(&word, view)?))
            }
            "draw" | "pause" | "vacation" | "resume" | "decline" if rest.is_empty() => {
                Self::Tell(Ask::Propose(proposal(&word, view)?))
            }
            "options" | "o" => {
                let mut query = OptionsQuery::default();
                query.unit = (!rest.is_empty()).then(|| rest.into());
                Self::Options(Ask::Options(query))
            }
            "try" | "preview" => Self::Try(rest),
            "sight"
                if let Some((Ok(from), Ok(to))) =
                    rest.split_once(" to ").map(|(from, to)| (place(from), place(to))) =>
            {
                Self::Line(Ask::Line(LineQuery::new(from.to_string(), to.to_string())))
            }
            "sight" => place(rest).map_or(Self::SightAfter(rest), Self::SightFrom),
            "look" => Self::Look(place(rest)?),
            "note" => {
                let (first, after_one) = first_word(rest);
                let (second, after_two) = first_word(after_one);
                match format!("{first} {second}").parse() {
                    Ok(point) if !first.contains(',') || first.ends_with(',') => {
                        Self::Note(Place::Point(point), after_two)
                    }
                    _ => Self::Note(place(&first)?, after_one),
                }
            }
            "team" if rest.is_empty() => Self::Team,
            "course" => Self::Options(Ask::Course {}),
            _ if let Some(ask) = company::read(&word, rest, table, view) => Self::Tell(ask?),
            "replay" => Self::Replay(replay(rest, &table.summary)?),
            _ => Self::orders(typed.trim().trim_end_matches([';', ' ']))?,
        })
    }

    fn plan(words: &str, view: &View) -> Result<Self, Error> {
        let segments = segments_of(view);
        let unless = match Vec::from_iter(words.split_whitespace())[..] {
            [] => return Ok(Self::Plan(Ask::Ahead(AheadQuery::new(segments.len())))),
            _ if view.plan.is_none() => return Err(malformed("You have no plan. Say `plan` alone to begin one.")),
            [number] if let Some(at) = (0..segments.len()).find(|at| number.parse() == Ok(at + 1)) => {
                return Ok(Self::Plan(Ask::Ahead(AheadQuery::new(at))));
            }
            ["cancel"] => return Ok(Self::Plan(Ask::Plan(plan_of(Vec::new(), Unless::default())))),
            ["now"] if view.is_your_move() || view.prompt.is_none() => {
                return Err(malformed("Your plan is not waiting to answer this call."));
            }
            ["now"] => return Ok(Self::PlanNow(format!("{}; done", segments[0].join("; ")))),
            ["unless", .., "reacts"] => Unless::HeReacts,
            ["unless", .., "something" | "new"] => Unless::SomethingNew,
            _ => {
                let forms = "`plan`, `plan NUMBER`, `plan unless he reacts`, `plan unless I see something`, `plan now`";
                return Err(malformed(format!("Say {forms} or `plan cancel`.")));
            }
        };
        Ok(Self::Plan(Ask::Plan(plan_of(segments, unless))))
    }

    fn orders(typed: &'a str) -> Result<Self, Error> {
        let mut verbs = typed.split(';').map(|order| first_word(order).0);
        if let Some(word) = verbs.find(|word| WORDS.contains(&word.as_str()) || word == "preview") {
            return Err(malformed(format!("`{word}` is no order, so it needs a line of its own.")));
        }
        let (after, last) = typed.rsplit_once([';', '\n']).unwrap_or(("", typed));
        Ok(match last.parse() {
            Ok(Order::Resign {}) => Self::Resign(typed),
            Ok(Order::Done {} | Order::Pass {}) => Self::HandOver { after: after.trim(), last },
            _ => Self::Orders(typed),
        })
    }
}

pub fn standing_change(words: &str) -> StandingChange {
    let (mut change, (first, rest)) = (StandingChange::default(), first_word(words));
    match first.as_str() {
        "cancel" => change.cancel = Some(rest.into()),
        "fast" | "slow" => change.hasty = Some(first == "fast"),
        _ => change.give = Some(words.into()),
    }
    change
}

/// The orders that the coach suggests, or the shots that the fire orders would take now.
pub fn orders_in(answer: Answer) -> Result<Orders, Error> {
    let (choices, if_none) = match answer {
        Answer::Suggestion { suggestion, .. } => (suggestion.orders, suggestion.why),
        Answer::Away { away, .. } => {
            (away.shots, "Your fire orders have no shot to take now, and they put none into a plan.".into())
        }
        _ => (Vec::new(), "The server gave no orders.".into()),
    };
    if choices.is_empty() {
        Err(malformed(if_none))
    } else {
        Ok(choices.into_iter().map(|choice| choice.order).collect())
    }
}

pub const ACCEPT_DRAW: &str = "Accept the draw, and end the match?";

pub fn is_offered_a_draw(view: &View) -> bool {
    view.offers.iter().any(|offer| offer.matter == Matter::Draw && Some(offer.side) != view.role)
}

pub fn proposal(word: &str, view: &View) -> Result<Proposal, Error> {
    let is_paused = view.clocks.as_ref().is_some_and(|clocks| clocks.paused);
    Ok(match word {
        "draw" => Proposal::new(Matter::Draw, true),
        "pause" => Proposal::new(Matter::Pause, true),
        "vacation" => Proposal::new(Matter::Vacation, true),
        "resume" => Proposal::new(if is_paused { Matter::Pause } else { Matter::Vacation }, false),
        _ => {
            let offer = view.offers.iter().min_by_key(|offer| Some(offer.side) == view.role);
            Proposal::new(offer.ok_or_else(|| malformed("There is no offer to decline or take back."))?.matter, false)
        }
    })
}

/// Parses the arguments of `replay`: `[STEP] [as SIDE]`.
fn replay(words: &str, scenario: &ScenarioSummary) -> Result<ReplayQuery, Error> {
    let (mut query, (first, rest)) = (ReplayQuery::default(), first_word(words));
    let eyes = first.parse().map_or(words, |step| {
        query.step = step;
        rest
    });
    let name = match first_word(eyes) {
        (word, name) if word == "as" => name,
        _ => eyes,
    };
    if !name.is_empty() {
        let [attacker, defender] = &scenario.sides;
        let unknown = || malformed(format!("Say `replay 3` for no fog, or add `as {attacker}` or `as {defender}`."));
        query.role = Some(scenario.side_called(name).ok_or_else(unknown)?);
    }
    Ok(query)
}

/// A refusal, in words for whoever typed.
pub fn refusal(refusal: &Error) -> String {
    match refusal.code {
        ErrorCode::StalePrompt => "The match had moved on by the time that order arrived, so it was not taken.".into(),
        ErrorCode::UnreadableOrder => format!("{}\nType `help` for all that you can say.", refusal.message),
        _ => refusal.message.clone(),
    }
}

pub fn not_sent() -> Error {
    Error::new(ErrorCode::Unavailable, "That was not sent, since the server cannot be reached yet.")
}
