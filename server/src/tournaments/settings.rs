//! What is fixed when a tournament is created. It is stored in its first row.

use std::sync::Arc;

use defilade_protocol::tournaments::{Decider, Format, NewTournament, Sides, TieBreak};
use defilade_protocol::{Error, limits};
use serde::{Deserialize, Serialize};

use super::ladder::REACH;
use super::malformed;
use super::registration::checked_name;
use crate::matches::{Pace, read_time};
use crate::origin::{Found, Origin, Scenarios};
use crate::time::{DAY, MINUTE, in_words};

const USUAL_CLOCK: &str = "25m+5s";
const USUAL_SCENARIO: &str = "first-contact";

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct TournamentSettings {
    pub name: String,
    pub format: Format,
    pub scenarios: Vec<Arc<ScenarioCopy>>,
    pub sides: Sides,
    pub pace: Pace,
    pub round_time: Option<u64>,
    pub tie_breaks: Vec<TieBreak>,
    pub decider: Decider,
    pub is_unattended: bool,
}

/// The tournament's own copy of a scenario, which outlasts any change to the server's.
#[derive(Serialize, Deserialize)]
pub(super) struct ScenarioCopy {
    pub id: String,
    pub title: String,
    pub sides: [String; 2],
    pub source: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<Origin>,
}

impl ScenarioCopy {
    pub fn of(Found { scenario, origin }: Found) -> Arc<Self> {
        let (summary, source) = (scenario.summary().clone(), scenario.source().into());
        let id = origin.as_ref().map_or(summary.id, Origin::pinned);
        Arc::new(Self { id, title: summary.title, sides: summary.sides, source, origin })
    }
}

fn read_round_time(typed: Option<&str>, pace: Pace) -> Result<Option<u64>, Error> {
    match typed.map(|typed| typed.trim().to_lowercase()).as_deref() {
        // Only increments can then bring it about.
        None | Some("") => Ok(pace.clock.filter(|clock| !clock.is_by_mail()).map(|clock| 2 * clock.bank + 10 * MINUTE)),
        Some("none") => Ok(None),
        Some(typed) => {
            let time = read_time(typed, MINUTE).filter(|time| (MINUTE..=365 * DAY).contains(time));
            time.map(Some)
                .ok_or_else(|| malformed("A round's time is from a minute to a year, such as 60m or 14d, or `none`."))
        }
    }
}

fn check(request: &NewTournament, format: Format) -> Result<(), Error> {
    let tie_breaks = request.tie_breaks.as_deref().unwrap_or_default();
    let is_repeated = |nth: usize| tie_breaks[..nth].contains(&tie_breaks[nth]);
    Err(malformed(match format {
        Format::Unknown => "`format` is `swiss`, `round-robin`, `knock-out` or `ladder`.",
        _ if request.sides == Some(Sides::Unknown) => "`sides` is `alternate`, `swap` or `bid`.",
        _ if request.decider == Some(Decider::Unknown) => "`decider` is `replay`, `defender` or `seed`.",
        _ if request.decider.is_some() && format != Format::KnockOut => "Only a knock-out has a `decider`.",
        _ if tie_breaks.contains(&TieBreak::Unknown) || (0..tie_breaks.len()).any(is_repeated) => {
            "The tie-breaks are `buchholz`, `sonneborn-berger`, `head-to-head` and `margin`, each at most once."
        }
        Format::Ladder if !tie_breaks.is_empty() => "A ladder has no ties to break.",
        _ if request.scenarios.len() > limits::ROUNDS => "That is more scenarios than there can be rounds.",
        _ => return Ok(()),
    }))
}

impl TournamentSettings {
    pub fn of(request: &NewTournament, scenarios: &Scenarios<'_>) -> Result<Self, Error> {
        let format = request.format.unwrap_or(Format::Swiss);
        check(request, format)?;
        let ids = if request.scenarios.is_empty() { &[USUAL_SCENARIO.to_owned()] } else { &request.scenarios[..] };
        let pace = Pace::of_a_tournament(request.clock.as_deref().unwrap_or(USUAL_CLOCK))?;
        let usual_tie_breaks = || match format {
            Format::Swiss => {
                vec![TieBreak::Buchholz, TieBreak::SonnebornBerger, TieBreak::HeadToHead, TieBreak::Margin]
            }
            Format::RoundRobin => vec![TieBreak::HeadToHead, TieBreak::SonnebornBerger, TieBreak::Margin],
            _ => Vec::new(),
        };
        Ok(Self {
            name: checked_name(&request.name).map_err(|why| malformed(format!("A tournament's name {why}.")))?,
            format,
            scenarios: ids.iter().map(|id| scenarios.find(id).map(ScenarioCopy::of)).collect::<Result<_, _>>()?,
            sides: request.sides.unwrap_or(Sides::Alternate),
            pace,
            round_time: read_round_time(request.round_time.as_deref(), pace)?,
            tie_breaks: request.tie_breaks.clone().unwrap_or_else(usual_tie_breaks),
            decider: request.decider.unwrap_or(Decider::Replay),
            is_unattended: request.unattended,
        })
    }

    pub fn scenario(&self, nth: usize) -> Arc<ScenarioCopy> {
        Arc::clone(&self.scenarios[nth % self.scenarios.len()])
    }

    pub fn games_a_round(&self) -> usize {
        if self.sides == Sides::Swap { 2 } else { 1 }
    }

    pub fn time_to_bid(&self) -> u64 {
        self.pace.clock.map_or(DAY, |clock| clock.bank / 5)
    }

    pub fn in_words(&self) -> String {
        let format = match self.format {
            Format::RoundRobin => "A round robin.".into(),
            Format::KnockOut => format!(
                "A knock-out. If a pairing is level{}, {}.",
                if self.sides == Sides::Swap { " on games and on margins" } else { "" },
                match self.decider {
                    Decider::Defender => "whoever defended last goes through",
                    Decider::Seed => "whoever entered first goes through",
                    _ => "one more game decides, with sides swapped, and in that a draw is the defender's",
                }
            ),
            Format::Ladder => format!("A ladder: beat a player up to {REACH} places above you, and take his place."),
            _ => "A Swiss.".into(),
        };
        let sides = match self.sides {
            Sides::Swap => "A pairing plays two games, with sides swapped.".into(),
            Sides::Bid => format!(
                "Players have {} to bid victory points in secret. The higher bid attacks, and gives those points up.",
                in_words(self.time_to_bid())
            ),
            _ => "Attacks and defences are evened out.".into(),
        };
        let titles = Vec::from_iter(self.scenarios.iter().map(|scenario| scenario.title.as_str())).join(", then ");
        let mut text = format!("{format} {sides} It plays {titles}. {}", self.pace.to_wire().text);
        text.extend(self.round_time.map(|time| {
            format!(
                " After {} of a game the turn is finished. If that decides nothing, whoever has used more time loses.",
                in_words(time)
            )
        }));
        let tie_breaks = Vec::from_iter(self.tie_breaks.iter().map(|&tie_break| title_of(tie_break)));
        text.extend((!tie_breaks.is_empty()).then(|| format!(" Tie-breaks: {}.", tie_breaks.join(", "))));
        text
    }
}

pub(super) fn title_of(tie_break: TieBreak) -> &'static str {
    match tie_break {
        TieBreak::Buchholz => "Buchholz",
        TieBreak::SonnebornBerger => "Sonneborn-Berger",
        TieBreak::HeadToHead => "Head to head",
        TieBreak::Margin | TieBreak::Unknown => "Margin",
    }
}
