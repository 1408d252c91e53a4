//! Routes for playing and watching a match.

use axum::extract::Query;
use axum::extract::rejection::QueryRejection;
use defilade_protocol::socket::Ask;
use defilade_protocol::{Choice, OptionsQuery, Preview, PreviewRequest, Record, Scenario, Side, Submission, View};

use super::extract::{Body, Caller, malformed};
use super::routes::{Routes, routes};
use super::{Bare, Failure};

pub(super) fn routes() -> Routes {
    // The scenario is the same for everyone, so its compressed length tells of no secret.
    routes![scenario].compressed().and(routes![view, options, preview, orders, record])
}

#[derive(serde::Deserialize)]
struct ViewQuery {
    role: Option<Side>,
}

/// The match as the caller's side knows it. With no token, as a spectator does. An umpire is shown everything.
#[utoipa::path(get, path = "/api/v1/matches/{id}/view", security((), ("seat" = [])),
    params(Caller, ("role" = Option<Side>, Query, description = "For an umpire, the side whose view he wants.")),
    responses((status = OK, body = View), Failure))]
async fn view(caller: Caller, query: Result<Query<ViewQuery>, QueryRejection>) -> Result<Bare, Failure> {
    caller.ask_as(query.map_err(malformed)?.role, Ask::View {}).await
}

/// The match's own copy of its scenario, with the optional rules in force.
#[utoipa::path(get, path = "/api/v1/matches/{id}/scenario", params(Caller),
    responses((status = OK, body = Scenario), Failure))]
async fn scenario(caller: Caller) -> Result<Bare, Failure> {
    caller.ask(Ask::Scenario {}).await
}

/// The legal orders, ready to send.
#[utoipa::path(get, path = "/api/v1/matches/{id}/options", security(("seat" = [])),
    params(Caller, ("unit" = Option<String>, Query, description = "Only the orders of this unit."),
        ("segment" = Option<usize>, Query, description = "In this activation of the caller's plan, counting from 0.")),
    responses((status = OK, body = Vec<Choice>), Failure))]
async fn options(caller: Caller, query: Result<Query<OptionsQuery>, QueryRejection>) -> Result<Bare, Failure> {
    caller.ask(Ask::Options(query.map_err(malformed)?.0)).await
}

/// What an order would do. It changes nothing.
#[utoipa::path(post, path = "/api/v1/matches/{id}/preview", params(Caller), security(("seat" = [])),
    request_body = PreviewRequest, responses((status = OK, body = Preview), Failure))]
async fn preview(caller: Caller, Body(request): Body<PreviewRequest>) -> Result<Bare, Failure> {
    caller.ask(Ask::Preview(request)).await
}

/// Gives orders. The answer comes once they are durable: 409 if the prompt is stale, and 422 if one is illegal.
#[utoipa::path(post, path = "/api/v1/matches/{id}/orders", params(Caller), security(("seat" = [])),
    request_body = Submission, responses((status = OK, body = View), Failure))]
async fn orders(caller: Caller, Body(submission): Body<Submission>) -> Result<Bare, Failure> {
    caller.ask(Ask::Orders(submission)).await
}

/// The caller's own history. After the end, the whole record.
#[utoipa::path(get, path = "/api/v1/matches/{id}/record", params(Caller), security((), ("seat" = [])),
    responses((status = OK, body = Record), Failure))]
async fn record(caller: Caller) -> Result<Bare, Failure> {
    caller.ask(Ask::Record {}).await
}
