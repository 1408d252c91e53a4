//! Several players on one side.

use macro_rules_attribute::apply;
use uuid::Uuid;

use crate::shape::{answer, request};

/// Invites a teammate, changes what one commands, or says that the caller is ready.
#[apply(request!)]
#[derive(Default)]
pub struct TeamChange {
    /// Chosen by the client. The same key sent again is applied once, and gives the same invitation.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<Uuid>,
    /// The teammate's seat, such as `attacker-2`. With none, a new one is invited.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<String>,
    /// What his side calls him.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// All that he commands from now on, on hexes. Whatever is taken from him goes back to the captain.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub platoons: Option<Vec<String>>,
    /// The same, in a battle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub units: Option<Vec<String>>,
    /// Takes his seat from him.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub dismiss: bool,
    /// Alone: whether the caller has given all his orders for this call. The last to say so hands over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ready: Option<bool>,
}

/// The players of the viewer's side.
#[apply(answer!)]
#[cfg_attr(feature = "unstable-referee", schema(as = SideTeam))]
pub struct Team {
    /// The captain comes first.
    pub members: Vec<Teammate>,
    /// All that can be given to one of them.
    pub commands: Vec<Command>,
}

/// One player of a side.
#[apply(answer!)]
pub struct Teammate {
    /// His seat, such as `attacker` for the captain, or `attacker-2`.
    pub seat: String,
    /// What his side calls him.
    pub name: String,
    /// The names of his commands.
    pub commands: Vec<String>,
    /// Whether he has yet to sit down.
    pub vacant: bool,
    /// Whether he has said that he is ready.
    pub ready: bool,
    /// Whether the present call waits for him.
    pub awaited: bool,
}

/// A platoon, or a battle's unit.
#[apply(answer!)]
pub struct Command {
    /// What a request calls it.
    pub name: String,
    /// What a player does.
    pub label: String,
    /// The ids of its units.
    pub units: Vec<String>,
}
