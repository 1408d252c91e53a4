//! What an umpire can do.

use std::fmt;
use std::str::FromStr;

use macro_rules_attribute::apply;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::shape::{answer, request, word};
use crate::{Side, UnreadableOrder};

/// One thing that an umpire does.
#[apply(request!)]
pub struct Umpiring {
    /// Chosen by the client. The same key sent again is applied once, and succeeds.
    pub key: Uuid,
    /// What he does.
    pub action: UmpireAction,
}

impl Umpiring {
    /// An action under a fresh key. To retry, send the same again.
    pub fn new(action: UmpireAction) -> Self {
        Self { key: Uuid::new_v4(), action }
    }
}

/// What an umpire does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-referee", derive(utoipa::ToSchema))]
#[cfg_attr(not(feature = "unstable-referee"), non_exhaustive)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum UmpireAction {
    /// Stops play and the clocks.
    Pause {},
    /// Starts them again.
    Resume {},
    /// Adds to a clock.
    GiveTime {
        /// Whose. Both, if it is left out.
        role: Option<Side>,
        /// Such as `5m` or `2 days`.
        time: String,
    },
    /// Takes a side's seat from whoever has it. Answered by a `link`, with which another takes it.
    Invite {
        /// Which.
        role: Side,
    },
    /// Gives a side to the computer.
    Computer {
        /// Which.
        role: Side,
        /// Such as `regular`.
        level: String,
    },
    /// Ends the match.
    Declare {
        /// With none, it is a draw.
        winner: Option<Side>,
        /// Why, which everyone is told.
        reason: String,
    },
    /// Changes the table.
    Rule {
        /// How.
        ruling: Intervention,
    },
}

/// An umpire's ruling on one unit. In notation it is `move S1 to C4: the bridge is down`.
#[apply(request!)]
pub struct Intervention {
    /// What happens to it.
    pub deed: InterventionKind,
    /// Its id in the list of forces.
    pub unit: String,
    /// Where it is moved or added: a hex, or a battle's point with any facing, such as `12 4.5 facing 90`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<String>,
    /// Why. The players read it in the record.
    pub reason: String,
}

/// What a ruling does to a unit.
#[apply(word!)]
pub enum InterventionKind {
    /// Puts it somewhere else.
    Move,
    /// Puts one on the table that is listed, and not there.
    Add,
    /// Takes it off, as a loss.
    Remove,
    /// Makes it one step worse.
    Harm,
    /// Puts it in good order.
    Restore,
    /// Shows it to its enemy.
    Reveal,
}

const KINDS: [(InterventionKind, &str); 6] = [
    (InterventionKind::Move, "move"),
    (InterventionKind::Add, "add"),
    (InterventionKind::Remove, "remove"),
    (InterventionKind::Harm, "harm"),
    (InterventionKind::Restore, "restore"),
    (InterventionKind::Reveal, "reveal"),
];

impl fmt::Display for Intervention {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = KINDS.iter().find(|(kind, _)| *kind == self.deed).map_or("rule on", |(_, verb)| verb);
        write!(f, "{verb} {}", self.unit)?;
        self.to.iter().try_for_each(|place| write!(f, " to {place}"))?;
        write!(f, ": {}", self.reason)
    }
}

impl FromStr for Intervention {
    type Err = UnreadableOrder;

    fn from_str(text: &str) -> Result<Self, UnreadableOrder> {
        let read = || {
            let (ruling, reason) = text.split_once(':')?;
            let mut words = ruling.split_whitespace();
            let (verb, unit) = words.next().zip(words.next())?;
            let (deed, _) = KINDS.into_iter().find(|(_, own)| own.eq_ignore_ascii_case(verb))?;
            let is_a_link = |word: &&str| ["to", "at"].iter().any(|link| link.eq_ignore_ascii_case(word));
            let place = Vec::from_iter(words.skip_while(is_a_link)).join(" ");
            Some(Self {
                deed,
                unit: unit.into(),
                to: (!place.is_empty()).then_some(place),
                reason: reason.trim().into(),
            })
        };
        let form = "A ruling is move, add, remove, harm, restore or reveal, a unit, any place, and a reason after a \
                    colon, such as `move S1 to C4: the bridge is down`.";
        read().ok_or_else(|| UnreadableOrder(form.into()))
    }
}

/// The invitation to one side's seat.
#[apply(answer!)]
pub struct SideInvite {
    /// Which.
    pub role: Side,
    /// The link, which works once.
    pub invite: String,
}
