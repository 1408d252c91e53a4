//! Routes for choosing a scenario and sitting down.

use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use defilade_protocol::{
    Checked, Generate, GeneratorSetting, Invitation, InvitationQuery, Join, LostLink, NewMatch, Receipt, Scenario,
    ScenarioQuery, ScenarioSummary, Seating,
};

use super::extract::{Body, Bytes, Keyed, Visitor, WITH_A_SCENARIO, malformed};
use super::routes::{Routes, routes};
use super::{Failure, Shared};
use crate::auth::secrets::Hash;
use crate::catalogue;
use crate::generation;
use crate::limits::Peer;

pub(super) fn routes() -> Routes {
    // Only what is the same for everyone is compressed, so that no length tells of a secret.
    let public = routes![list_scenarios, get_scenario, generator_settings, generate].compressed();
    public.and(routes![check, create_match, invitation, join, new_link])
}

/// The scenarios that a new match can choose from.
#[utoipa::path(get, path = "/api/v1/scenarios", responses((status = OK, body = Vec<ScenarioSummary>)))]
async fn list_scenarios(State(app): Shared) -> Json<Vec<ScenarioSummary>> {
    Json(app.matches.catalogue.all().iter().map(|scenario| scenario.summary().clone()).collect())
}

/// One scenario, of the server's or from the library, with its map, forces and victory conditions.
#[utoipa::path(get, path = "/api/v1/scenarios/{id}", security((), ("account" = [])), params(("id" = String, Path),
    ("spoilers" = Option<bool>, Query, description = "Also gives what it says to each side alone, and its file.")),
    responses((status = OK, body = Scenario), Failure))]
async fn get_scenario(
    State(app): Shared,
    headers: HeaderMap,
    visitor: Visitor,
    id: Result<Path<String>, PathRejection>,
    query: Result<Query<ScenarioQuery>, QueryRejection>,
) -> Result<Response, Failure> {
    let (id, query) = (id.map_err(malformed)?, query.map_err(malformed)?);
    let json = crate::to_json(&app.scenario(&id, visitor.account_id(), query.spoilers).await?);
    let tag = format!("W/\"{:.16}\"", Hash::of(&json).to_hex());
    let caching = [(CACHE_CONTROL, "no-cache"), (ETAG, &tag)];
    Ok(match headers.get(IF_NONE_MATCH) {
        Some(held) if *held == tag => (StatusCode::NOT_MODIFIED, caching).into_response(),
        _ => (caching, [(CONTENT_TYPE, "application/json")], json).into_response(),
    })
}

/// What can be chosen of a generated scenario.
#[utoipa::path(get, path = "/api/v1/generate", responses((status = OK, body = Vec<GeneratorSetting>)))]
async fn generator_settings() -> Json<Vec<GeneratorSetting>> {
    Json(generation::settings())
}

/// Writes a scenario with a new map. Nothing is stored: a match is created from its `source`.
#[utoipa::path(post, path = "/api/v1/generate", request_body = Generate, responses((status = OK, body = Scenario), Failure))]
async fn generate(
    State(app): Shared,
    Extension(peer): Extension<Peer>,
    Body(request): Body<Generate>,
) -> Result<Json<Scenario>, Failure> {
    app.limits.check_of_a_file(peer)?;
    Ok(Json(generation::scenario(request).await?))
}

/// Lists the faults of a scenario file, an army list or an army. The body is the file's own bytes.
#[utoipa::path(post, path = "/api/v1/check", request_body(content = String, content_type = "application/toml"),
    responses((status = OK, body = Checked), Failure))]
async fn check(
    State(app): Shared,
    Extension(peer): Extension<Peer>,
    Bytes(file): Bytes<{ catalogue::FILE_BYTES }>,
) -> Result<Json<Checked>, Failure> {
    app.limits.check_of_a_file(peer)?;
    Ok(Json(catalogue::check(file).await?))
}

/// Creates a match, and takes one of its seats. With an account's token, the seat is the account's.
#[utoipa::path(post, path = "/api/v1/matches", request_body = NewMatch, responses((status = OK, body = Seating), Failure))]
async fn create_match(
    State(app): Shared,
    Extension(peer): Extension<Peer>,
    visitor: Visitor,
    Keyed(request, attempt): Keyed<NewMatch, WITH_A_SCENARIO>,
) -> Result<Json<Seating>, Failure> {
    let seating = app.create_match(peer, visitor.account(), request, attempt).await?;
    Ok(visitor.seated(seating))
}

/// What a link leads to: the seat, the scenario and its optional rules. This does not use the link up.
#[utoipa::path(post, path = "/api/v1/invitation", request_body = InvitationQuery,
    responses((status = OK, body = Invitation), Failure))]
async fn invitation(State(app): Shared, Body(query): Body<InvitationQuery>) -> Result<Json<Invitation>, Failure> {
    Ok(Json(app.matches.look(query.invite).await?))
}

/// Takes the seat that a link opens. A link works once. Where the sides are bid for, the seat is in a new match.
#[utoipa::path(post, path = "/api/v1/join", request_body = Join, responses((status = OK, body = Seating), Failure))]
async fn join(
    State(app): Shared,
    visitor: Visitor,
    Keyed(request, attempt): Keyed<Join>,
) -> Result<Json<Seating>, Failure> {
    let joiner = visitor.seat_request(request.nonce, request.device, attempt);
    Ok(visitor.seated(app.matches.join(request.invite, joiner, request.bid).await?))
}

/// Mails a new link to where a seat's turn notices go. The answer is the same for any link and any address.
#[utoipa::path(post, path = "/api/v1/new-link", request_body = LostLink, responses((status = OK, body = Receipt), Failure))]
async fn new_link(
    State(app): Shared,
    Extension(peer): Extension<Peer>,
    Body(request): Body<LostLink>,
) -> Result<Json<Receipt>, Failure> {
    Ok(Json(app.ask_for_a_link(peer, &request).await?))
}
