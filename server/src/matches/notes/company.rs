//! What is told of an umpire and of teammates.

use defilade_protocol::{Arrow, InterventionKind, MatchFact, Side};
use serde::{Deserialize, Serialize};

use crate::matches::Terms;
use crate::seat_id::SeatId;
use crate::time::in_words;

/// What the umpire says, or a player says to his own side.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Speech {
    pub by: SeatId,
    pub name: String,
    pub to: Option<Side>,
    pub text: String,
    pub arrow: Option<Arrow>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum UmpireNote {
    Seated,
    Paused(bool),
    TimeGiven(Option<Side>, u64),
    Unseated(Side),
    Declared(String),
    /// For a side that has perceived a ruling. If the unit is its own, what was done to which, and any place.
    Ruled(Option<(InterventionKind, String, Option<String>)>),
    /// For himself, in notation.
    Recorded(String),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TeamNote {
    Appointed { name: String, commands: Vec<String> },
    Seated(String),
    Dismissed(String),
    Ready(String, bool),
}

/// A name as it begins a sentence.
fn first(name: &str) -> String {
    name.strip_prefix("the ").map_or_else(|| name.into(), |rest| format!("The {rest}"))
}

impl Speech {
    pub(super) fn fact(&self) -> MatchFact {
        let Self { by, to, text, arrow, .. } = self.clone();
        MatchFact::Said { by: by.into(), to, text, arrow }
    }

    pub(super) fn in_words(&self, terms: &Terms) -> String {
        let deed = match &self.arrow {
            Some(Arrow { from, to: Some(to), .. }) => format!("draws an arrow from {from} to {to} for"),
            Some(Arrow { from, .. }) => format!("points at {from} for"),
            None => "says to".into(),
        };
        let hearers = self.to.map_or("all".into(), |side| format!("the {} alone", terms.side_name(side)));
        let words = if self.text.is_empty() { ".".into() } else { format!(": {}", self.text) };
        format!("{} {deed} {hearers}{words}", first(&self.name))
    }
}

impl UmpireNote {
    pub(super) fn in_words(&self, terms: &Terms) -> String {
        match self {
            Self::Seated => "This match has an umpire, who sees and hears everything.".into(),
            Self::Paused(is_paused) => {
                format!("The umpire has {} play.", if *is_paused { "paused" } else { "resumed" })
            }
            Self::TimeGiven(side, time) => {
                let whom = side.map_or("each side".into(), |side| format!("the {}", terms.side_name(side)));
                format!("The umpire has given {whom} {}.", in_words(*time))
            }
            Self::Unseated(side) => format!(
                "The umpire has taken the seat of the {0} from its player. Whoever has it next sees all that the {0} know.",
                terms.side_name(*side)
            ),
            Self::Declared(reason) => format!("The umpire ends the match: {reason}"),
            Self::Ruled(None) => "The umpire has made a ruling, of which you see this much.".into(),
            Self::Ruled(Some((deed, unit, place))) => {
                let place = place.as_deref().unwrap_or_default();
                let fate = match deed {
                    InterventionKind::Move => format!("moved to {place}"),
                    InterventionKind::Add => format!("brought on at {place}"),
                    InterventionKind::Remove => "removed".into(),
                    InterventionKind::Harm => "harmed".into(),
                    _ => "restored".into(),
                };
                format!("By the umpire's ruling, {unit} is {fate}.")
            }
            Self::Recorded(ruling) => format!("You rule: {ruling}"),
        }
    }
}

impl TeamNote {
    pub(super) fn in_words(&self) -> String {
        match self {
            Self::Appointed { name, commands } if commands.is_empty() => format!("{name} commands nothing for now."),
            Self::Appointed { name, commands } => format!("{name} commands {}.", commands.join(", ")),
            Self::Seated(name) => format!("{name} has joined your side."),
            Self::Dismissed(name) => format!("{name} has left your side, and the captain has his commands."),
            Self::Ready(name, is_ready) => format!("{} is {}ready.", first(name), if *is_ready { "" } else { "not " }),
        }
    }
}
