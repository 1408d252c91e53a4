//! The frames of a match's WebSocket. Each is one JSON object, in a text frame unless the socket is lean.

use macro_rules_attribute::apply;
use serde::{Deserialize, Serialize};

use crate::shape::{answer, request, word};
use crate::{
    AheadQuery, Away, Chat, Choice, Course, Device, Entry, Error, LineQuery, Link, ListingConsent, Misstep, Moment,
    Mute, OptionsQuery, PlanChange, Playback, PlaybackQuery, Preview, PreviewRequest, Proposal, Record, ReplayQuery,
    Scenario, Side, SightLine, SightQuery, Spectating, StandingChange, Submission, Suggestion, TeamChange, Umpiring,
    View,
};

/// A frame from the client.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-referee", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Request {
    /// Chosen by the client, and repeated in the answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<u64>,
    /// What it asks.
    #[serde(flatten)]
    pub ask: Ask,
}

impl Request {
    /// A request whose answer will carry this id.
    pub fn new(id: u64, ask: Ask) -> Self {
        Self { id: Some(id), ask }
    }
}

/// What a client may ask of a match. Each but `hello` is a route too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-referee", derive(utoipa::ToSchema))]
#[cfg_attr(not(feature = "unstable-referee"), non_exhaustive)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Ask {
    /// A socket's first frame. Answered by `update`.
    Hello(Hello),
    /// Answered by `view`.
    View {},
    /// Answered by `scenario`.
    Scenario {},
    /// Answered by `options`.
    Options(OptionsQuery),
    /// Answered by `preview`.
    Preview(PreviewRequest),
    /// What handing over now would give up, as in the prompt of a whole view.
    Warnings {},
    /// Answered by `view`, after the `update` that it causes.
    Orders(Submission),
    /// Answered by `record`.
    Record {},
    /// Replaces the invitation to the other seat. Answered by `link`.
    Invite {},
    /// Makes a link that opens the caller's own seat on another device. Answered by `link`.
    Link {},
    /// Makes a link that opens the caller's own seat again and again, in place of any earlier one. Answered by `link`.
    SpareKey {},
    /// Answered by `devices`.
    Devices {},
    /// Revokes every device but the caller, and any unused link or invitation. Answered by `devices`.
    RevokeDevices {},
    /// Answered by `view`.
    Spectating(Spectating),
    /// Says a line.
    Chat(Chat),
    /// What can be seen from a place.
    Sight(SightQuery),
    /// What blocks sight between two places.
    Line(LineQuery),
    /// One moment of a match that is over.
    Replay(ReplayQuery),
    /// Answered by `playback`.
    Playback(PlaybackQuery),
    /// Answered by `view`.
    Propose(Proposal),
    /// Answered by `view`.
    Standing(StandingChange),
    /// Answered by `view`.
    Plan(PlanChange),
    /// Answered by a `view` whose board and prompt are those of a later activation.
    Ahead(AheadQuery),
    /// Answered by `away`.
    Away {},
    /// The coach's advice on the present call, in a match against the computer.
    Suggestion {},
    /// The caller's costliest decisions, in a match that is over.
    Review {},
    /// Answered by `view`, or by `link` for an invitation.
    Umpire(Umpiring),
    /// Answered by `view`, or by `link` for an invitation.
    Team(TeamChange),
    /// Answered by `view`.
    Mute(Mute),
    /// Answered by `view`.
    Listing(ListingConsent),
    /// How a match that is over went.
    Course {},
    /// Asks for a `pong`, to find out whether the socket is alive.
    Ping {},
}

/// Says who is on a socket, and where its feed resumes.
#[apply(request!)]
pub struct Hello {
    /// The seat's token. A spectator sends none.
    pub token: Option<String>,
    /// The last entry that the client has, or 0.
    #[serde(default)]
    pub seq: u64,
    /// Asks for `patch` in place of each later `update`, and for `done` in place of the `view` that answers a change.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub patches: bool,
    /// Asks for patches, with no `warnings` in any prompt. Long frames then come as binary ones, in raw DEFLATE.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub lean: bool,
    /// For the umpire, the side whose feed and view he wants in place of his own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub role: Option<Side>,
}

impl Hello {
    /// Resumes the feed after entry `seq`.
    pub fn new(token: Option<String>, seq: u64) -> Self {
        Self { token, seq, patches: false, lean: false, role: None }
    }
}

/// A frame from the server.
#[apply(answer!)]
pub struct Frame {
    /// The id of the request that this answers. The feed's own frames have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<u64>,
    /// What it says.
    #[serde(flatten)]
    pub answer: Answer,
}

/// What a match says to a client.
#[apply(answer!)]
pub enum Answer {
    /// The feed has moved on.
    Update {
        /// Every entry since the last update, or since the `seq` of `hello`.
        entries: Vec<Entry>,
        /// The view after them.
        view: View,
    },
    /// The feed has moved on, for a socket that asked for patches.
    Patch {
        /// Every entry since the last update or patch.
        entries: Vec<Entry>,
        /// What turns the view of that update or patch into the view after them.
        patch: Vec<Edit>,
    },
    /// A change has been stored, for a socket that asked for patches. Any patch that it caused has come already.
    Done,
    /// The answer to a `ping`.
    Pong,
    /// The present view.
    View {
        /// It.
        view: View,
    },
    /// The match's own copy of its scenario.
    Scenario {
        /// It, with the match's optional rules.
        scenario: Scenario,
    },
    /// The legal orders.
    Options {
        /// Never empty under a prompt, unless narrowed to a unit.
        options: Vec<Choice>,
    },
    /// What an order would do.
    Preview {
        /// It.
        preview: Preview,
    },
    /// What handing over now would give up.
    Warnings {
        /// There are none without a prompt.
        warnings: Vec<String>,
    },
    /// What will happen if the viewer does nothing.
    Away {
        /// It.
        away: Away,
    },
    /// The coach's advice on the present call.
    Suggestion {
        /// It.
        suggestion: Suggestion,
    },
    /// The caller's costliest decisions.
    Review {
        /// Up to three, the costliest first.
        review: Vec<Misstep>,
    },
    /// How a match that is over went.
    Course {
        /// It.
        course: Course,
    },
    /// The history.
    Record {
        /// It.
        record: Box<Record>,
    },
    /// A new one-use link.
    Link {
        /// It.
        link: Link,
    },
    /// The devices that hold the seat.
    Devices {
        /// Oldest first.
        devices: Vec<Device>,
    },
    /// What can be seen from a place.
    Sight {
        /// Each place.
        sight: Vec<String>,
    },
    /// What blocks sight between two places.
    Line {
        /// It.
        line: SightLine,
    },
    /// One moment of a match that is over.
    Replay {
        /// It.
        replay: Moment,
    },
    /// A stretch of the feed, scene by scene.
    Playback {
        /// It.
        playback: Playback,
    },
    /// The request failed. With no id, the server may be about to close the socket.
    Error {
        /// Why.
        #[serde(flatten)]
        error: Error,
    },
}

/// One step of a JSON Patch, as in RFC 6902. A lean socket is sent it as a list of these fields, in their order.
#[apply(answer!)]
pub struct Edit {
    /// What to do.
    pub op: Operation,
    /// A JSON Pointer into the view.
    pub path: String,
    /// What to put there, unless it is a removal.
    #[serde(default)]
    pub value: serde_json::Value,
}

/// What an edit does.
#[apply(word!)]
pub enum Operation {
    /// Sets a field, or inserts an item in a list. Only a lean socket is sent one that does not go at the end.
    Add,
    /// Replaces an item of a list.
    Replace,
    /// Removes a field, or an item of a list. Only a lean socket is sent the removal of any but the last.
    Remove,
}
