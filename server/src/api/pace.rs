//! Routes that keep a match moving, or stop it: proposals, standing orders and turn notices.

use axum::Json;
use defilade_protocol::socket::Ask;
use defilade_protocol::{Notices, NoticesChange, Proposal, StandingChange, View};

use super::extract::{Body, Caller};
use super::routes::{Routes, routes};
use super::{Bare, Failure};

pub(super) fn routes() -> Routes {
    routes![propose, standing, notices, change_notices]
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
    caller.app.change_notices(caller.peer, caller.id, caller.key().await?, change).await?;
    notices(caller).await
}
