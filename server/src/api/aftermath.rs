//! Routes for what is made of finished matches.

use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use defilade_protocol::socket::Ask;
use defilade_protocol::{
    ArchiveQuery, ArchivedMatch, Course, ErrorCode, ListingConsent, NewBranch, Profile, Record, Seating, Uploaded,
    View, WriteUp, WriteUpChange, limits,
};

use super::extract::{Body, Bytes, Caller, Keyed, Visitor, id_of, malformed};
use super::routes::{Routes, routes};
use super::{Bare, Failure, Shared};
use crate::aftermath::Format;
use crate::limits::Peer;
use crate::matches::Key;

pub(super) fn routes() -> Routes {
    routes![
        branch,
        upload,
        course,
        listing,
        archive,
        profile,
        own_report,
        change_report,
        as_a_page,
        for_a_forum,
        report
    ]
}

/// Starts a new match from one step of a finished one, and takes a seat in it. Anyone who may replay a match may branch it.
#[utoipa::path(post, path = "/api/v1/matches/{id}/branch", params(Caller), security((), ("seat" = [])),
    request_body = NewBranch, responses((status = OK, body = Seating), Failure))]
async fn branch(
    caller: Caller,
    visitor: Visitor,
    Keyed(request, attempt): Keyed<NewBranch>,
) -> Result<Json<Seating>, Failure> {
    let creator = visitor.seat_request(request.nonce.clone(), request.device.clone(), attempt);
    let mut key = caller.key().await?;
    // An account that did not play is an outsider like any other.
    if let Some(Key::Account(_)) = key {
        let opened = caller.app.matches.opened_by(caller.id, key.clone()).await;
        key.take_if(|_| opened.is_err_and(|why| why.code == ErrorCode::WrongToken));
    }
    Ok(visitor.seated(caller.app.branch(caller.peer, (caller.id, key), request, creator).await?))
}

/// Verifies the record of a finished match, and keeps it without its chat, to be replayed and branched.
#[utoipa::path(post, path = "/api/v1/records", request_body = Record, responses((status = OK, body = Uploaded), Failure))]
async fn upload(
    State(app): Shared,
    Extension(peer): Extension<Peer>,
    Bytes(file): Bytes<{ limits::RECORD_BYTES }>,
) -> Result<Json<Uploaded>, Failure> {
    app.limits.heavy_work(peer)?;
    Ok(Json(app.matches.upload(file, app.opener(peer).await?).await?))
}

/// The score, the losses and the luck of a finished match by turn, and its turning points.
#[utoipa::path(get, path = "/api/v1/matches/{id}/course", params(Caller), security((), ("seat" = [])),
    responses((status = OK, body = Course), Failure))]
async fn course(caller: Caller) -> Result<Bare, Failure> {
    caller.ask(Ask::Course {}).await
}

/// Gives or takes back consent to a finished match being listed. It is listed while all who hold a seat agree.
#[utoipa::path(post, path = "/api/v1/matches/{id}/listing", params(Caller), security(("seat" = [])),
    request_body = ListingConsent, responses((status = OK, body = View), Failure))]
async fn listing(caller: Caller, Body(consent): Body<ListingConsent>) -> Result<Bare, Failure> {
    caller.ask(Ask::Listing(consent)).await
}

/// The finished matches that are listed, the latest first.
#[utoipa::path(get, path = "/api/v1/archive", params(ArchiveQuery), responses((status = OK, body = Vec<ArchivedMatch>), Failure))]
async fn archive(
    State(app): Shared,
    query: Result<Query<ArchiveQuery>, QueryRejection>,
) -> Result<Json<Vec<ArchivedMatch>>, Failure> {
    Ok(Json(app.search_archive(query.map_err(malformed)?.0).await?))
}

/// An account's ratings over time, and its results in listed matches.
#[utoipa::path(get, path = "/api/v1/players/{name}", params(("name" = String, Path)),
    responses((status = OK, body = Profile), Failure))]
async fn profile(State(app): Shared, name: Result<Path<String>, PathRejection>) -> Result<Json<Profile>, Failure> {
    Ok(Json(app.profile(&name.map_err(malformed)?).await?))
}

/// The caller's after-action report on a finished match.
#[utoipa::path(get, path = "/api/v1/matches/{id}/report", params(Caller), security(("seat" = [])),
    responses((status = OK, body = WriteUp), Failure))]
async fn own_report(caller: Caller) -> Result<Json<WriteUp>, Failure> {
    Ok(Json(caller.app.own_write_up(caller.id, caller.key().await?).await?))
}

/// Changes its title or one of its notes, or publishes it.
#[utoipa::path(post, path = "/api/v1/matches/{id}/report", params(Caller), security(("seat" = [])),
    request_body = WriteUpChange, responses((status = OK, body = WriteUp), Failure))]
async fn change_report(caller: Caller, Body(change): Body<WriteUpChange>) -> Result<Json<WriteUp>, Failure> {
    Ok(Json(caller.held(false, caller.app.change_write_up(caller.id, caller.key().await?, change)).await?))
}

async fn saved(caller: Caller, format: Format, (kind, name): (&'static str, &str)) -> Result<Response, Failure> {
    caller.app.limits.heavy_work(caller.peer)?;
    let file = caller.app.save_write_up(caller.id, caller.key().await?, format).await?;
    Ok(([(CONTENT_TYPE, kind), (CONTENT_DISPOSITION, &format!("attachment; filename=\"{name}\""))], file)
        .into_response())
}

/// It, as one page that needs no server. With no notes, it shows the turning points.
#[utoipa::path(get, path = "/api/v1/matches/{id}/report.html", params(Caller), security(("seat" = [])),
    responses((status = OK, body = String, content_type = "text/html"), Failure))]
async fn as_a_page(caller: Caller) -> Result<Response, Failure> {
    saved(caller, Format::Page, ("text/html; charset=utf-8", "report.html")).await
}

/// It, as pictures and plain text for a forum.
#[utoipa::path(get, path = "/api/v1/matches/{id}/report.zip", params(Caller), security(("seat" = [])),
    responses((status = OK, content_type = "application/zip"), Failure))]
async fn for_a_forum(caller: Caller) -> Result<Response, Failure> {
    saved(caller, Format::Forum, ("application/zip", "report.zip")).await
}

/// A published after-action report.
#[utoipa::path(get, path = "/api/v1/reports/{id}", params(("id" = uuid::Uuid, Path)),
    responses((status = OK, body = WriteUp), Failure))]
async fn report(State(app): Shared, mut parts: Parts) -> Result<Json<WriteUp>, Failure> {
    Ok(Json(app.published_write_up(id_of("report", &mut parts).await?).await?.write_up))
}
