//! Everything that a client of the Defilade server may send or be told. No rules, no I/O.
//!
//! This is the project's one public library, and it grows without breaking its users:
//!
//! - Requests refuse unknown fields. They gain only optional ones, so build them with their constructors.
//! - An order's fields never change. A new way to act is a new variant.
//! - Answers may gain fields and variants. A variant that this version does not know reads as `Unknown`.
//!
//! ```
//! use defilade_protocol::hundred_yards::Order;
//! use defilade_protocol::Orders;
//!
//! let order: Order = "MOVE  s5 c4,d4 stop".parse()?;
//! assert_eq!(order.to_string(), "move s5 C4 D4 stop");
//! let sent = Orders::from_iter([order, Order::Done {}]);
//! assert_eq!(sent.read::<Order>()?.len(), 2);
//! # Ok::<(), defilade_protocol::UnreadableOrder>(())
//! ```

#![warn(missing_docs)]

mod accounts;
mod aftermath;
mod away;
pub mod bloody_ground;
mod challenges;
mod coach;
mod dice;
mod editor;
mod error;
pub mod hundred_yards;
#[cfg(feature = "unstable-referee")]
#[doc(hidden)]
pub mod json;
mod library;
pub mod limits;
mod lobby;
mod notices;
mod orders;
mod pace;
#[cfg(feature = "unstable-referee")]
mod patch;
mod peace;
mod record;
mod seats;
mod shape;
mod side;
pub mod socket;
mod table;
mod team;
pub mod tournaments;
mod umpire;
mod view;

pub use accounts::{
    Account, AccountChange, ArmyChange, Attach, Export, Forgotten, Login, MyMatch, NewToken, Password, Rating,
    RatingChange, Receipt, Redeem, SavedArmy, Services, Session, Token,
};
pub use aftermath::{
    ArchiveQuery, ArchivedMatch, ArchivedPlayer, Branch, Course, Listing, ListingConsent, NewBranch, Profile,
    RatingPoint, SideResults, StepNote, TurnEnd, TurningPoint, Uploaded, WriteUp, WriteUpChange,
};
pub use away::{AheadQuery, Away, Cover, PlanChange, PlannedOrder, PlannedSegment, Stance, TurnPlan, Unless};
pub use challenges::{Challenge, NewChallenge, SitDown};
pub use coach::{Misstep, Suggestion};
pub use dice::{Occasion, Roll, UnsoundDice};
pub use editor::{
    BotTrial, Draft, DraftChange, DraftContent, EditedFile, EditorKit, FileEdit, Heat, PlayResults, RecordOfPlay,
    TrialRequest,
};
pub use error::{Error, ErrorCode};
pub use library::{
    Credit, GameLength, LibraryEntry, LibraryQuery, MapSize, Publish, PublishedFile, Revision, ScenarioQuery,
    Visibility, VisibilityChange,
};
pub use lobby::{
    Army, Briefing, Checked, Fault, Generate, GeneratorSetting, Invitation, InvitationQuery, Join, NewMatch,
    OptionalRule, Scenario, ScenarioSummary, Seating, Sheet,
};
pub use notices::{Notices, NoticesChange, PushSubscription, Schedule, ScheduleChange};
pub use orders::{Choice, Forecast, OptionsQuery, Orders, Preview, PreviewRequest, Submission, UnreadableOrder};
pub use pace::{Clocks, Matter, Offer, Pace, Proposal, Standing, StandingChange, StandingOrder, Timeout};
#[cfg(feature = "unstable-referee")]
pub use patch::Patch;
pub use peace::{Block, Complaint, Moderation, Mute, NewComplaint, OperatorAction, TakenDown, Writing};
pub use record::{Disclosure, EarlierDice, Record, Step};
pub use seats::{Device, Link, LostLink, Spectating};
pub use side::{PerAudience, PerSide, Side};
pub use table::{Arrow, Chat, LineQuery, Moment, Playback, PlaybackQuery, ReplayQuery, Scene, SightLine, SightQuery};
pub use team::{Command, Team, TeamChange, Teammate};
pub use umpire::{Intervention, InterventionKind, SideInvite, UmpireAction, Umpiring};
pub use view::{Board, Entry, Fact, Lesson, MatchFact, Outcome, Prompt, Report, View};
