//! Routes for talking, checking sight, asking the coach, and going over what happened.

use axum::extract::Query;
use axum::extract::rejection::QueryRejection;
use defilade_protocol::socket::Ask;
use defilade_protocol::{
    Chat, LineQuery, Misstep, Moment, Playback, PlaybackQuery, ReplayQuery, Side, SightLine, SightQuery, Suggestion,
    View,
};

use super::extract::{Body, Caller, malformed};
use super::routes::{Routes, routes};
use super::{Bare, Failure};

pub(super) fn routes() -> Routes {
    routes![chat, sight, line, replay, playback, suggestion, review]
}

/// Says a line to everyone or to one side, or points at that side's map.
#[utoipa::path(post, path = "/api/v1/matches/{id}/chat", params(Caller), security(("seat" = [])),
    request_body = Chat, responses((status = OK, body = View), Failure))]
async fn chat(caller: Caller, Body(chat): Body<Chat>) -> Result<Bare, Failure> {
    caller.ask(Ask::Chat(chat)).await
}

/// Every place that can be seen from one.
#[utoipa::path(get, path = "/api/v1/matches/{id}/sight",
    params(Caller, ("from" = String, Query, description = "A place, such as H5.")),
    responses((status = OK, body = Vec<String>), Failure))]
async fn sight(caller: Caller, query: Result<Query<SightQuery>, QueryRejection>) -> Result<Bare, Failure> {
    caller.ask(Ask::Sight(query.map_err(malformed)?.0)).await
}

/// What blocks sight between two places.
#[utoipa::path(get, path = "/api/v1/matches/{id}/line",
    params(Caller, ("from" = String, Query, description = "A place, such as H5."), ("to" = String, Query, description = "Another.")),
    responses((status = OK, body = SightLine), Failure))]
async fn line(caller: Caller, query: Result<Query<LineQuery>, QueryRejection>) -> Result<Bare, Failure> {
    caller.ask(Ask::Line(query.map_err(malformed)?.0)).await
}

/// One moment of a match that is over.
#[utoipa::path(get, path = "/api/v1/matches/{id}/replay",
    params(Caller, ("step" = Option<u32>, Query, description = "How many hand-overs into it."),
        ("role" = Option<Side>, Query, description = "Whose picture. With none, the fog is lifted.")),
    responses((status = OK, body = Moment), Failure))]
async fn replay(caller: Caller, query: Result<Query<ReplayQuery>, QueryRejection>) -> Result<Bare, Failure> {
    caller.ask(Ask::Replay(query.map_err(malformed)?.0)).await
}

/// What the caller has been told, one event at a time, with the table as it stood at each.
#[utoipa::path(get, path = "/api/v1/matches/{id}/playback", security((), ("seat" = [])),
    params(Caller, ("after" = Option<u64>, Query, description = "The last entry of the feed that is not wanted."),
        ("skip" = Option<u32>, Query, description = "How many scenes the caller has already.")),
    responses((status = OK, body = Playback), Failure))]
async fn playback(caller: Caller, query: Result<Query<PlaybackQuery>, QueryRejection>) -> Result<Bare, Failure> {
    caller.ask(Ask::Playback(query.map_err(malformed)?.0)).await
}

/// The coach's advice on the present call, in a match against the computer.
#[utoipa::path(get, path = "/api/v1/matches/{id}/suggestion", params(Caller), security(("seat" = [])),
    responses((status = OK, body = Suggestion), Failure))]
async fn suggestion(caller: Caller) -> Result<Bare, Failure> {
    caller.ask(Ask::Suggestion {}).await
}

/// The caller's costliest decisions in a match that is over, judged by what his side knew then.
#[utoipa::path(get, path = "/api/v1/matches/{id}/review", params(Caller), security(("seat" = [])),
    responses((status = OK, body = Vec<Misstep>), Failure))]
async fn review(caller: Caller) -> Result<Bare, Failure> {
    caller.ask(Ask::Review {}).await
}
