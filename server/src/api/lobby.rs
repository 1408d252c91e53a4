//! Routes for choosing a scenario and sitting down.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use defilade_protocol::{Invitation, InvitationQuery, Join, NewMatch, Scenario, ScenarioSummary, Seating, limits};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::extract::{Body, malformed};
use super::{Failure, Shared};
use crate::catalogue;
use crate::matches::Matches;

/// Room for a scenario file, with the escapes that JSON adds to it.
const WITH_A_SCENARIO: usize = limits::REQUEST_BYTES + 2 * limits::SCENARIO_BYTES;

pub fn routes() -> OpenApiRouter<Arc<Matches>> {
    OpenApiRouter::new()
        .routes(routes!(list_scenarios))
        .routes(routes!(get_scenario))
        .routes(routes!(create_match))
        .routes(routes!(invitation))
        .routes(routes!(join))
}

/// The scenarios that a new match can choose from.
#[utoipa::path(get, path = "/api/v1/scenarios", responses((status = OK, body = Vec<ScenarioSummary>)))]
async fn list_scenarios(State(matches): Shared) -> Json<Vec<ScenarioSummary>> {
    Json(matches.catalogue.all().iter().map(|scenario| scenario.summary().clone()).collect())
}

/// One scenario, with its map, forces and victory conditions.
#[utoipa::path(get, path = "/api/v1/scenarios/{id}", params(("id" = String, Path)),
    responses((status = OK, body = Scenario), Failure))]
async fn get_scenario(
    State(matches): Shared,
    id: Result<Path<String>, PathRejection>,
) -> Result<Json<Scenario>, Failure> {
    let scenario = matches.catalogue.find(&id.map_err(malformed)?)?;
    Ok(Json(catalogue::publish(scenario.as_ref())))
}

/// Creates a match, and takes one of its seats.
#[utoipa::path(post, path = "/api/v1/matches", request_body = NewMatch, responses((status = OK, body = Seating), Failure))]
async fn create_match(
    State(matches): Shared,
    Body(request): Body<NewMatch, WITH_A_SCENARIO>,
) -> Result<Json<Seating>, Failure> {
    Ok(Json(matches.create(request).await?))
}

/// What a link leads to: the seat, the scenario and its optional rules. This does not use the link up.
#[utoipa::path(post, path = "/api/v1/invitation", request_body = InvitationQuery,
    responses((status = OK, body = Invitation), Failure))]
async fn invitation(State(matches): Shared, Body(query): Body<InvitationQuery>) -> Result<Json<Invitation>, Failure> {
    Ok(Json(matches.look(query.invite).await?))
}

/// Takes the seat that a link opens. A link works once.
#[utoipa::path(post, path = "/api/v1/join", request_body = Join, responses((status = OK, body = Seating), Failure))]
async fn join(State(matches): Shared, Body(request): Body<Join>) -> Result<Json<Seating>, Failure> {
    Ok(Json(matches.join(request).await?))
}
