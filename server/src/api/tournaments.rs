//! Routes for running a tournament, playing in one, and following one.

use std::sync::Arc;

use axum::extract::rejection::QueryRejection;
use axum::extract::{FromRequestParts, Query, State};
use axum::http::StatusCode;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use defilade_protocol::tournaments::{
    Entrance, NewTournament, Pass, PassLink, Poster, Results, RosterPreview, SeatRequest, Tournament,
    TournamentReceipt, TournamentSubmission, TournamentSummary,
};
use defilade_protocol::{Seating, limits};
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use super::extract::{Bytes, Keyed, Visitor, bearer, id_of, malformed};
use super::routes::{Routes, routes};
use super::{Failure, Shared};
use crate::app::App;
use crate::limits::Peer;
use crate::matches::Key;

pub(super) fn routes() -> Routes {
    routes![
        list_tournaments,
        create_tournament,
        tournament,
        enter,
        follow_pass_link,
        tournament_orders,
        preview_roster,
        roster,
        take_seat,
        poster,
        results,
        standings,
        archive
    ]
}

/// The tournament that a route names, and the key that came with it.
#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
struct Attendee {
    /// The tournament.
    id: Uuid,
    #[param(ignore, value_type = String)]
    key: Option<Key>,
}

impl FromRequestParts<Arc<App>> for Attendee {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Failure> {
        Ok(Self { id: id_of("tournament", parts).await?, key: app.key(bearer(parts)?.as_deref()).await? })
    }
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct Wanted {
    /// The round to show, in place of the last.
    round: Option<u32>,
    /// The `seq` that the caller has. If that is still the latest, the answer is 204.
    since: Option<u32>,
}

/// The 50 tournaments that changed last.
#[utoipa::path(get, path = "/api/v1/tournaments", responses((status = OK, body = Vec<TournamentSummary>), Failure))]
async fn list_tournaments(State(app): Shared) -> Result<Json<Vec<TournamentSummary>>, Failure> {
    Ok(Json(app.tournaments.list().await?))
}

/// Creates a tournament, and gives the pass to its desk. An account that creates one has the desk as well.
#[utoipa::path(post, path = "/api/v1/tournaments", request_body = NewTournament, responses((status = OK, body = Pass), Failure))]
async fn create_tournament(
    State(app): Shared,
    Extension(peer): Extension<Peer>,
    visitor: Visitor,
    Keyed(request, attempt): Keyed<NewTournament>,
) -> Result<Json<Pass>, Failure> {
    app.limits.new_tournament(peer)?;
    Ok(Json(app.tournaments.create(&request, visitor.account_id(), attempt).await?))
}

/// The tournament as the caller may see it.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}", params(Attendee, Wanted), security((), ("pass" = [])),
    responses((status = OK, body = Tournament), (status = NO_CONTENT), Failure))]
async fn tournament(
    State(app): Shared,
    Attendee { id, key }: Attendee,
    wanted: Result<Query<Wanted>, QueryRejection>,
) -> Result<Response, Failure> {
    let Query(Wanted { round, since }) = wanted.map_err(malformed)?;
    let view = app.tournaments.view(id, key.as_ref(), round, since).await?;
    Ok(view.map_or(StatusCode::NO_CONTENT.into_response(), |view| Json(view).into_response()))
}

/// Enters with a name alone, or checks in under one on the roster. With an account's token, the pass is the account's.
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/enter", params(Attendee), request_body = Entrance,
    responses((status = OK, body = Pass), Failure))]
async fn enter(
    State(app): Shared,
    attendee: Attendee,
    visitor: Visitor,
    Keyed(entrance, attempt): Keyed<Entrance>,
) -> Result<Json<Pass>, Failure> {
    let pass = app.tournaments.enter(attendee.id, &entrance.name, visitor.account_id(), attempt).await?;
    Ok(Json(Pass { token: visitor.token_unless(pass.token), ..pass }))
}

/// Exchanges a link from an organiser for a pass. A link works once.
#[utoipa::path(post, path = "/api/v1/pass", request_body = PassLink, responses((status = OK, body = Pass), Failure))]
async fn follow_pass_link(
    State(app): Shared,
    visitor: Visitor,
    Keyed(request, attempt): Keyed<PassLink>,
) -> Result<Json<Pass>, Failure> {
    let pass = app.tournaments.follow_link(&request.link, visitor.account_id(), attempt).await?;
    Ok(Json(Pass { token: visitor.token_unless(pass.token), ..pass }))
}

/// Gives an order, as the organiser or a player. The answer comes once it is durable, and its matches have heard.
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/orders", params(Attendee), security(("pass" = [])),
    request_body = TournamentSubmission, responses((status = OK, body = TournamentReceipt), Failure))]
async fn tournament_orders(
    State(app): Shared,
    Attendee { id, key }: Attendee,
    Keyed(submission, attempt): Keyed<TournamentSubmission>,
) -> Result<Json<TournamentReceipt>, Failure> {
    Ok(Json(app.tournaments.carry_out(id, key.as_ref(), &submission, attempt).await?))
}

/// The names that a list or a CSV file would add. It changes nothing.
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/roster/preview", params(Attendee), security(("pass" = [])),
    request_body(content = String, content_type = "text/csv"), responses((status = OK, body = RosterPreview), Failure))]
async fn preview_roster(
    State(app): Shared,
    Attendee { id, key }: Attendee,
    Bytes(file): Bytes<{ limits::ROSTER_BYTES }>,
) -> Result<Json<RosterPreview>, Failure> {
    Ok(Json(RosterPreview { names: app.tournaments.read_roster(id, key.as_ref(), file).await? }))
}

/// Adds the names in a list or a CSV file, all or none. The body is the file's own bytes.
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/roster", params(Attendee), security(("pass" = [])),
    request_body(content = String, content_type = "text/csv"), responses((status = OK, body = TournamentReceipt), Failure))]
async fn roster(
    State(app): Shared,
    Attendee { id, key }: Attendee,
    Bytes(file): Bytes<{ limits::ROSTER_BYTES }>,
) -> Result<Json<TournamentReceipt>, Failure> {
    Ok(Json(app.tournaments.take_roster(id, key.as_ref(), file).await?))
}

/// Takes a player's seat in his match.
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/seat", params(Attendee), security(("pass" = [])),
    request_body = SeatRequest, responses((status = OK, body = Seating), Failure))]
async fn take_seat(
    State(app): Shared,
    Attendee { id, key }: Attendee,
    visitor: Visitor,
    Keyed(request, attempt): Keyed<SeatRequest>,
) -> Result<Json<Seating>, Failure> {
    let joiner = visitor.seat_request(request.nonce, request.device, attempt);
    Ok(visitor.seated(app.tournaments.seat(id, key.as_ref(), request.id, joiner).await?))
}

/// The link to the tournament's page, with its QR code.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/poster", params(Attendee), responses((status = OK, body = Poster), Failure))]
async fn poster(State(app): Shared, Attendee { id, .. }: Attendee) -> Result<Json<Poster>, Failure> {
    app.tournaments.read(id).await?;
    Ok(Json(app.public_url.poster(&format!("#tournament/{id}"))))
}

/// Every round, the standings and the whole log.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/results", params(Attendee), responses((status = OK, body = Results), Failure))]
async fn results(State(app): Shared, Attendee { id, .. }: Attendee) -> Result<Json<Results>, Failure> {
    Ok(Json(app.tournaments.read(id).await?.results(app.time.now())?))
}

fn download(media_type: &str, name: &str, bytes: Vec<u8>) -> Response {
    ([(CONTENT_TYPE, media_type.to_owned()), (CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\""))], bytes)
        .into_response()
}

/// The standings, for a spreadsheet.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/standings.csv", params(Attendee),
    responses((status = OK, body = String, content_type = "text/csv"), Failure))]
async fn standings(State(app): Shared, Attendee { id, .. }: Attendee) -> Result<Response, Failure> {
    Ok(download("text/csv; charset=utf-8", "standings.csv", app.tournaments.read(id).await?.standings_as_csv()))
}

/// The results, the standings and every match's record, once the tournament is over.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/archive.zip", params(Attendee),
    responses((status = OK, content_type = "application/zip"), Failure))]
async fn archive(
    State(app): Shared,
    Extension(peer): Extension<Peer>,
    Attendee { id, .. }: Attendee,
) -> Result<Response, Failure> {
    app.limits.archive(peer)?;
    Ok(download("application/zip", "tournament.zip", app.tournaments.archive(id).await?))
}
