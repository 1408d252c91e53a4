//! Why a request failed.

use macro_rules_attribute::apply;

use crate::shape::{answer, word};

/// A failed request. Unless its code is `unavailable` or `internal`, it changed nothing.
#[apply(answer!)]
#[derive(thiserror::Error)]
#[error("{message}")]
pub struct Error {
    /// For programs.
    pub code: ErrorCode,
    /// For people. It names the cause, and its wording may change.
    pub message: String,
}

impl Error {
    /// An error of this kind.
    pub fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        Self { code, message: message.into() }
    }
}

/// The kinds of failure.
#[apply(word!)]
pub enum ErrorCode {
    /// The request is not JSON, lacks a field, or has one that is unknown or out of range.
    Malformed,
    /// The token is missing, wrong or revoked.
    WrongToken,
    /// The name or the password is wrong.
    WrongPassword,
    /// The caller may not do this, or the server does not offer it.
    Forbidden,
    /// Another account, or another player in the tournament, has that name.
    NameTaken,
    /// The match is paused, or the caller is on vacation.
    Paused,
    /// Too many such requests have come lately. The message says how long to wait.
    TooOften,
    /// No such route, match, scenario or tournament.
    NotFound,
    /// The route does not take this method.
    WrongMethod,
    /// The invitation or link is mistyped, or a newer one has replaced it.
    UnknownInvitation,
    /// The invitation or link has been used.
    UsedInvitation,
    /// The `key` has been used for a different request, or can no longer repeat this one.
    UsedKey,
    /// The other seat is taken, so there is no one to invite.
    SeatTaken,
    /// Another window has saved the draft since this one read it.
    ChangedElsewhere,
    /// The order answers a prompt that is no longer the current one.
    StalePrompt,
    /// This seat has nothing to decide.
    OutOfTurn,
    /// The match has ended.
    MatchOver,
    /// The order could not be read.
    UnreadableOrder,
    /// The rules of the game, or of the tournament, forbid the order.
    IllegalOrder,
    /// The scenario file has faults, which the message lists with their lines.
    FaultyScenario,
    /// The request is past a stated limit.
    TooLarge,
    /// The client took too long to send or to read.
    TooSlow,
    /// The server is busy or stopping, or its database failed. Send the request again, with the same key.
    Unavailable,
    /// A fault in the server.
    Internal,
}

impl ErrorCode {
    /// The HTTP status that carries it.
    pub fn status(self) -> u16 {
        match self {
            Self::Malformed => 400,
            Self::WrongToken | Self::WrongPassword => 401,
            Self::Forbidden => 403,
            Self::NameTaken | Self::Paused | Self::UsedKey | Self::ChangedElsewhere => 409,
            Self::TooOften => 429,
            Self::NotFound | Self::UnknownInvitation => 404,
            Self::WrongMethod => 405,
            Self::TooSlow => 408,
            Self::UsedInvitation | Self::SeatTaken | Self::StalePrompt | Self::OutOfTurn | Self::MatchOver => 409,
            Self::TooLarge => 413,
            Self::UnreadableOrder | Self::IllegalOrder | Self::FaultyScenario => 422,
            Self::Unavailable => 503,
            Self::Internal | Self::Unknown => 500,
        }
    }
}
