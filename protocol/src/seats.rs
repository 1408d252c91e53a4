//! Looking after a seat: its links, its devices, and who may watch.

use macro_rules_attribute::apply;
use uuid::Uuid;

use crate::shape::{answer, request};

/// A link that opens a seat. All but a spare key work once.
#[apply(answer!)]
pub struct Link {
    /// The link. Its code is in the fragment, which a browser never sends.
    pub invite: String,
    /// Why it may not work from another computer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub warning: Option<String>,
}

/// Asks for a new link to a seat, which is mailed to where its turn notices go. Give `link`, or the other two.
#[apply(request!)]
#[derive(Default)]
pub struct LostLink {
    /// A link that once opened the seat, or just the code after its `#`.
    pub link: Option<String>,
    /// The match.
    pub id: Option<Uuid>,
    /// Where the seat's turn notices go.
    pub address: Option<String>,
}

/// A device that holds the caller's seat.
#[apply(answer!)]
pub struct Device {
    /// Counts up from 1 for each seat.
    pub number: u32,
    /// What it called itself.
    pub name: String,
    /// When it sat down, in seconds since 1970.
    pub since: u64,
    /// Whether it is the caller.
    pub current: bool,
}

/// Gives or takes back a side's consent to open spectating. Once both have given it, it stands.
#[apply(request!)]
pub struct Spectating {
    /// Whether spectators may see everything.
    pub open: bool,
}

impl Spectating {
    /// Gives consent, or takes it back.
    pub fn new(open: bool) -> Self {
        Self { open }
    }
}
