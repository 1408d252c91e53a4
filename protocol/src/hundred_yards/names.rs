//! How units and contacts are referred to.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::UnreadableOrder;
use crate::shape::as_text;

/// The short name on a counter, such as `S3`: a letter, and then up to seven letters or digits.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct UnitId([u8; 8]);

/// As its text is ordered, in one instruction.
impl Ord for UnitId {
    #[inline]
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        u64::from_be_bytes(self.0).cmp(&u64::from_be_bytes(other.0))
    }
}

impl PartialOrd for UnitId {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl UnitId {
    /// The id, in capitals.
    pub fn as_str(&self) -> &str {
        let end = self.0.iter().position(|&byte| byte == 0).unwrap_or(self.0.len());
        std::str::from_utf8(&self.0[..end]).expect("parsing admits only ASCII")
    }
}

impl FromStr for UnitId {
    type Err = UnreadableOrder;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut id = [0; 8];
        let fits = text.len() <= id.len()
            && text.starts_with(|c: char| c.is_ascii_alphabetic())
            && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        if !fits {
            return Err(UnreadableOrder(format!(
                "{text:.20?} is not a unit's id. An id is a letter and then up to seven letters or digits, such as S3."
            )));
        }
        id[..text.len()].copy_from_slice(text.as_bytes());
        id.make_ascii_uppercase();
        Ok(Self(id))
    }
}

impl fmt::Display for UnitId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for UnitId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

as_text!(UnitId, "The short name on a counter, such as `S3`.");

/// An enemy in one unbroken spell of being seen. The numbers count up from 1 for each side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-referee", derive(utoipa::ToSchema))]
#[serde(transparent)]
pub struct ContactId(pub u32);

impl fmt::Display for ContactId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A unit, as the audience knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-referee", derive(utoipa::ToSchema))]
#[serde(untagged)]
pub enum Who {
    /// An enemy.
    Contact(ContactId),
    /// One of its own, or any unit once the fog has lifted.
    Unit(UnitId),
}

/// Whom an order fires at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-referee", derive(utoipa::ToSchema))]
#[serde(untagged, expecting = "a target is a contact's number, or a string with its name or hex")]
pub enum Target {
    /// A contact's number.
    Contact(ContactId),
    /// The id or name of an identified enemy, or the hex of a lone contact.
    Named(String),
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Contact(contact) => contact.fmt(f),
            Self::Named(name) => name.fmt(f),
        }
    }
}

/// Whether two names differ only in case, spacing and punctuation.
pub fn same_name(one: &str, other: &str) -> bool {
    fn essence(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase)
    }
    essence(one).eq(essence(other))
}
