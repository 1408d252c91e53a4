//! What happens around the table, as it is stored, and the words that it is told in.

mod company;

use defilade_protocol::tournaments::Verdict;
use defilade_protocol::{Fact, MatchFact, Matter, PerSide, Report, Side, Unless};
use defilade_rules::Ending;
use serde::{Deserialize, Serialize};

pub(super) use self::company::{Speech, TeamNote, UmpireNote};
use super::seats::CREATOR;
use super::{Terms, verdict_in_words};
use crate::bids::Opened;
use crate::seat_id::SeatId;
use crate::time::in_words;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Note {
    Seated(Side),
    SeatedAgain(Side),
    ComputerSeated(Side),
    /// That seat is held by the account that wrote the scenario.
    AuthorSeated(Side),
    /// Someone has sat down who has no side yet.
    BidderSeated(Side),
    BidsOpened(Opened),
    BidderWentOn(Side),
    /// The same bids, in the match that is played by them.
    SidesWon(Opened),
    DeviceAdded {
        number: u32,
        name: String,
    },
    DeviceLeft(u32),
    DevicesRevoked {
        kept: u32,
        keeps_account: bool,
        voids_invitation: bool,
        forgets_notices: bool,
    },
    LinksVoided,
    SpareKeyMade,
    NoticesChanged,
    Spectating {
        side: Side,
        open: bool,
        is_agreed: bool,
    },
    Chat(Side, String),
    Said(Box<Speech>),
    Muted(bool),
    Umpire(UmpireNote),
    Team(TeamNote),
    /// In a team, what is for one player, whose name this is.
    For(String, Box<Note>),
    /// Whether a seat agrees to the match being listed.
    Listing(SeatId, bool),
    Proposal(Side, Deed, Matter),
    SecretsDrawn,
    TimedOut(Side),
    StandingChanged {
        orders: Vec<String>,
        hasty: bool,
    },
    StoodIn {
        orders: Vec<String>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        reasons: Vec<String>,
        has_lapsed: bool,
    },
    PlanChanged,
    PlanRan {
        name: String,
        unless: Unless,
        lapsed: Vec<String>,
    },
    PlanStopped {
        name: String,
        /// With none, its player had not finished it.
        unless: Option<Unless>,
        lapsed: Vec<String>,
    },
    PlanDropped(String),
    Reseated {
        side: Side,
        player: String,
    },
    Corrected(Verdict, PerSide<String>),
    MovedToCardboard,
    Paused(bool),
    TimeAdded(u64),
    /// With no turn, the call is taken back.
    TimeCalled(Option<u32>),
    /// What came already in words, as a tournament's pairing does.
    Worded(Box<Report>),
}

/// What a side does about a draw, a pause, a vacation or a rematch.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Deed {
    Offers,
    Accepts,
    Declines,
    TakesBack,
    LetsLapse,
    Ends,
    UsesUp,
}

pub(super) fn thing_offered(matter: Matter) -> &'static str {
    match matter {
        Matter::Draw => "a draw",
        Matter::Rematch => "a rematch",
        _ => "a pause",
    }
}

fn bidder(place: Side) -> &'static str {
    if place == CREATOR { "host" } else { "guest" }
}

fn price_of(Opened { high, low, .. }: Opened) -> String {
    let by_lot = if high == low { ", by lot" } else { "" };
    match high {
        0 => by_lot.into(),
        1 => format!("{by_lot}, and gives up 1 point"),
        2.. => format!("{by_lot}, and gives up {high} points"),
        _ => format!("{by_lot}, with a head start of {}", -high),
    }
}

impl Deed {
    pub fn agrees(self) -> bool {
        matches!(self, Self::Offers | Self::Accepts)
    }

    fn in_words(self, matter: Matter) -> String {
        let thing = thing_offered(matter);
        match (self, matter) {
            (Self::Offers, Matter::Vacation) => "go on vacation".into(),
            (Self::Ends, Matter::Vacation) => "are back from vacation".into(),
            (Self::UsesUp, _) => "have used their vacation up".into(),
            (Self::Offers, Matter::Rematch) => "offer a rematch, with sides swapped".into(),
            (Self::Accepts, Matter::Rematch) => "accept a rematch, with sides swapped".into(),
            (Self::Offers, _) => format!("offer {thing}"),
            (Self::Accepts, _) => format!("agree to {thing}"),
            (Self::Declines, _) => format!("decline {thing}"),
            (Self::TakesBack, _) => format!("take back their offer of {thing}"),
            (Self::LetsLapse, _) => format!("play on, so the offer of {thing} lapses"),
            (Self::Ends, _) => "end the pause".into(),
        }
    }
}

impl Note {
    pub fn report(&self, terms: &Terms) -> Report {
        let fact = match *self {
            Self::Worded(ref report) => return Report::clone(report),
            Self::For(_, ref note) => return Report { text: self.in_words(terms), ..note.report(terms) },
            Self::Said(ref speech) => speech.fact(),
            Self::Umpire(_) => MatchFact::Umpired,
            Self::Team(_) => MatchFact::TeamChanged,
            Self::Seated(side)
            | Self::SeatedAgain(side)
            | Self::ComputerSeated(side)
            | Self::BidderSeated(side)
            | Self::BidderWentOn(side) => MatchFact::Seated { side },
            Self::BidsOpened(_) => MatchFact::BidsOpened,
            Self::DeviceAdded { number, .. } => MatchFact::DeviceAdded { number },
            Self::DevicesRevoked { kept, .. } => MatchFact::DevicesRevoked { kept },
            Self::LinksVoided | Self::SpareKeyMade | Self::NoticesChanged => MatchFact::NoticesChanged,
            Self::Spectating { side, open, .. } => MatchFact::Spectating { side, open },
            Self::Chat(side, ref text) => MatchFact::Chat { side, text: text.clone() },
            Self::Proposal(side, deed, matter) => MatchFact::Proposed { side, matter, agree: deed.agrees() },
            Self::TimedOut(side) => MatchFact::TimedOut { side },
            Self::StandingChanged { .. } => MatchFact::StandingChanged,
            Self::StoodIn { .. } | Self::PlanRan { .. } => MatchFact::StoodIn,
            Self::PlanChanged => MatchFact::PlanChanged,
            Self::PlanStopped { .. } | Self::PlanDropped(_) => MatchFact::PlanStopped,
            Self::Reseated { side, .. } => MatchFact::Reseated { side },
            _ => MatchFact::Announced,
        };
        Report { text: self.in_words(terms), fact: Fact::Match(fact) }
    }

    fn in_words(&self, terms: &Terms) -> String {
        let (the, only_if) = (|side| terms.side_name(side), |is_so, words| if is_so { words } else { "" });
        let each = |sentences: &[String]| String::from_iter(sentences.iter().flat_map(|sentence| [" ", sentence]));
        match *self {
            Self::Seated(side) => format!("The {} have taken their seat.", the(side)),
            Self::AuthorSeated(side) => {
                format!("The player of the {} wrote this scenario, and knows all that is in its file.", the(side))
            }
            Self::SeatedAgain(side) => format!("The seat of the {} has been taken again.", the(side)),
            Self::ComputerSeated(side) => format!("The computer has taken the seat of the {}.", the(side)),
            Self::BidderSeated(side) => format!("The {} has made a sealed bid for the sides.", bidder(side)),
            Self::BidderWentOn(side) => format!("The {} has taken his seat in the new match.", bidder(side)),
            Self::BidsOpened(bids @ Opened { winner, high, low }) => format!(
                "The {} bid {high}, and the {} {low}. The {0} plays the {}{}.",
                bidder(winner),
                bidder(winner.enemy()),
                the(Side::Attacker),
                price_of(bids)
            ),
            Self::SidesWon(bids @ Opened { high, low, .. }) => format!(
                "The bids for the sides were {high} and {low}. The winner plays the {}{}.",
                the(Side::Attacker),
                price_of(bids)
            ),
            Self::DeviceAdded { number, ref name } => {
                format!("Another device has opened your seat: number {number}, {name:?}.")
            }
            Self::DeviceLeft(number) => format!("Device {number} has given your seat up."),
            Self::DevicesRevoked { kept, keeps_account, voids_invitation, forgets_notices } => format!(
                "Only device {kept} holds your seat now{}.{}{}",
                only_if(keeps_account, ", with its account"),
                only_if(voids_invitation, " The invitation is void too, so make a new one."),
                only_if(forgets_notices, " Its own address and webhook are forgotten."),
            ),
            Self::LinksVoided => {
                "Your account has a new password or is gone, so links to your seat are void, with any \
                                  device that they opened."
                    .into()
            }
            Self::SpareKeyMade => "Your seat has a new spare key, and any earlier one is void.".into(),
            Self::NoticesChanged => "Where your turn notices go has been changed.".into(),
            Self::Spectating { side, is_agreed: true, .. } => {
                format!("The {} agree. From now on spectators see everything.", the(side))
            }
            Self::Spectating { side, open: true, .. } => {
                format!("The {} offer to let spectators see everything.", the(side))
            }
            Self::Spectating { side, .. } => format!("The {} take back their offer of open spectating.", the(side)),
            Self::Chat(side, ref text) => format!("The {} say: {text}", the(side)),
            Self::Said(ref speech) => speech.in_words(terms),
            Self::Muted(true) => "You have muted the enemy's chat. He is not told.".into(),
            Self::Muted(false) => "The enemy's chat reaches you again.".into(),
            Self::Umpire(ref note) => note.in_words(terms),
            Self::Team(ref note) => note.in_words(),
            Self::For(ref name, ref note) => format!("For {name}: {}", note.in_words(terms)),
            Self::Listing(seat, agrees) => {
                let who = seat.side().map_or("The umpire".into(), |side| format!("A player of the {}", the(side)));
                format!(
                    "{who} {} to this match being listed in the archive.",
                    if agrees { "agrees" } else { "no longer agrees" }
                )
            }
            Self::Proposal(side, deed, matter) => format!("The {} {}.", the(side), deed.in_words(matter)),
            Self::SecretsDrawn => {
                "The enemy can read the scenario, so these places have been drawn for you. You can change them.".into()
            }
            Self::TimedOut(side) => format!("The {} have run out of time, and do as little as they may.", the(side)),
            Self::StandingChanged { ref orders, .. } if orders.is_empty() => "You have no standing orders.".into(),
            Self::StandingChanged { ref orders, hasty } => {
                format!("Your standing orders{}: {}", only_if(hasty, ", which answer at once"), orders.join(" "))
            }
            Self::StoodIn { ref orders, ref reasons, has_lapsed: false } => {
                format!("By your standing order: {}{}", orders.join(" "), each(reasons))
            }
            Self::StoodIn { ref orders, .. } => format!("This standing order has lapsed: {}", orders.join(" ")),
            Self::PlanChanged => String::new(),
            Self::PlanRan { ref name, unless, ref lapsed } => {
                let why = if unless == Unless::SomethingNew { "you saw nothing new" } else { "the enemy passed" };
                format!("By your plan, since {why}: {name} is activated.{}", each(lapsed))
            }
            Self::PlanStopped { ref name, unless, ref lapsed } => {
                let why = match unless {
                    Some(Unless::SomethingNew) => "you saw something new",
                    Some(_) => "the enemy reacted",
                    None => "you had not finished it",
                };
                format!("Your plan has stopped, since {why}. The orders for {name} are in your draft.{}", each(lapsed))
            }
            Self::PlanDropped(ref name) => {
                format!("{name} has no activation left in this turn, so its plan is dropped.")
            }
            Self::Reseated { side, ref player } => format!(
                "The organiser has taken the seat of the {0} from its devices, to give it back to {player}. \
                 Whoever opens it next sees all that the {0} know.",
                the(side)
            ),
            Self::Corrected(verdict, ref players) => {
                format!("The organiser has corrected the result: {}.", verdict_in_words(verdict, players))
            }
            Self::MovedToCardboard => "The organiser has moved this game to cardboard.".into(),
            Self::Paused(is_paused) => {
                format!("The organiser has {} play.", if is_paused { "paused" } else { "resumed" })
            }
            Self::TimeAdded(time) => format!("The organiser has added {} to every clock.", in_words(time)),
            Self::TimeCalled(Some(turn)) => {
                format!("Time is called: turn {turn} is the last. {}", Ending::RULE_AT_CALL_OF_TIME)
            }
            Self::TimeCalled(None) => "The call of time is taken back.".into(),
            Self::Worded(ref report) => report.text.clone(),
        }
    }
}
