//! Routes that keep a match moving, or stop it: proposals, standing orders, plans and turn notices.

use axum::Json;
use axum::extract::Query;
use axum::extract::rejection::QueryRejection;
use defilade_protocol::socket::Ask;
use defilade_protocol::{AheadQuery, Away, Notices, NoticesChange, PlanChange, Proposal, StandingChange, View};

use super::extract::{Body, Caller, malformed};
use super::routes::{Routes, routes};
use super::{Bare, Failure};

pub(super) fn routes() -> Routes {
    routes![propose, standing, plan, ahead, away, warnings, notices, change_notices]
}

/// Offers or accepts a draw or a pause, or goes on vacation. Or else withdraws, declines or ends one.
#[utoipa::path(post, path = "/api/v1/matches/{id}/propose", params(Caller), security(("seat" = [])),
    request_body = Proposal, responses((status = OK, body = View), Failure))]
async fn propose(caller: Caller, Body(proposal): Body<Proposal>) -> Result<Bare, Failure> {
    caller.ask(Ask::Propose(proposal)).await
}

/// Gives or cancels a standing order.
#[utoipa::path(post, path = "/api/v1/matches/{id}/standing", params(Caller), security(("seat" = [])),
    request_body = StandingChange, responses((status = OK, body = View), Failure))]
async fn standing(caller: Caller, Body(change): Body<StandingChange>) -> Result<Bare, Failure> {
    caller.ask(Ask::Standing(change)).await
}

/// Replaces the caller's plan for his later activations of this turn.
#[utoipa::path(post, path = "/api/v1/matches/{id}/plan", params(Caller), security(("seat" = [])),
    request_body = PlanChange, responses((status = OK, body = View), Failure))]
async fn plan(caller: Caller, Body(change): Body<PlanChange>) -> Result<Bare, Failure> {
    caller.ask(Ask::Plan(change)).await
}

/// The view, with the board and the prompt as they would stand in one activation of the caller's plan.
#[utoipa::path(get, path = "/api/v1/matches/{id}/ahead", security(("seat" = [])),
    params(Caller, ("segment" = usize, Query, description = "Counts from 0. One past the last is a new one.")),
    responses((status = OK, body = View), Failure))]
async fn ahead(caller: Caller, query: Result<Query<AheadQuery>, QueryRejection>) -> Result<Bare, Failure> {
    caller.ask(Ask::Ahead(query.map_err(malformed)?.0)).await
}

/// What will happen if the caller does nothing, and what his fire orders cover.
#[utoipa::path(get, path = "/api/v1/matches/{id}/away", params(Caller), security(("seat" = [])),
    responses((status = OK, body = Away), Failure))]
async fn away(caller: Caller) -> Result<Bare, Failure> {
    caller.ask(Ask::Away {}).await
}

/// What handing over now would give up.
#[utoipa::path(get, path = "/api/v1/matches/{id}/warnings", params(Caller), security(("seat" = [])),
    responses((status = OK, body = Vec<String>), Failure))]
async fn warnings(caller: Caller) -> Result<Bare, Failure> {
    caller.ask(Ask::Warnings {}).await
}

/// Where the seat's turn notices go.
#[utoipa::path(get, path = "/api/v1/matches/{id}/notices", params(Caller), security(("seat" = [])),
    responses((status = OK, body = Notices), Failure))]
async fn notices(caller: Caller) -> Result<Json<Notices>, Failure> {
    Ok(Json(caller.app.notices(caller.id, caller.key().await?).await?))
}

/// Changes where the seat's turn notices go.
#[utoipa::path(post, path = "/api/v1/matches/{id}/notices", params(Caller), security(("seat" = [])),
    request_body = NoticesChange, responses((status = OK, body = Notices), Failure))]
async fn change_notices(caller: Caller, Body(change): Body<NoticesChange>) -> Result<Json<Notices>, Failure> {
    caller.app.change_notices(caller.peer, caller.id, caller.token.as_deref(), change).await?;
    notices(caller).await
}
