//! Routes for muting, blocking and complaining, and for the operator's page.

use axum::extract::State;
use axum::http::request::Parts;
use axum::{Extension, Json};
use defilade_protocol::socket::Ask;
use defilade_protocol::{Account, Block, Moderation, Mute, NewComplaint, OperatorAction, Receipt, View};

use super::extract::{Body, Caller, bearer};
use super::routes::{Routes, routes};
use super::{Bare, Failure, Shared};
use crate::accounts::Member;
use crate::limits::Peer;

pub(super) fn routes() -> Routes {
    routes![mute, block, complain, moderation, moderate]
}

/// Stops the enemy's chat from reaching the caller's side, or lets it through again.
#[utoipa::path(post, path = "/api/v1/matches/{id}/mute", params(Caller), security(("seat" = [])),
    request_body = Mute, responses((status = OK, body = View), Failure))]
async fn mute(caller: Caller, Body(mute): Body<Mute>) -> Result<Bare, Failure> {
    caller.ask(Ask::Mute(mute)).await
}

/// Blocks an account from challenging the caller and from causing him mail, or lifts that.
#[utoipa::path(post, path = "/api/v1/me/blocks", security(("account" = [])),
    request_body = Block, responses((status = OK, body = Account), Failure))]
async fn block(State(app): Shared, member: Member, Body(block): Body<Block>) -> Result<Json<Account>, Failure> {
    app.block(&member.account, &block).await?;
    Ok(Json(app.account(&member).await?))
}

/// Tells the operator of a line of chat, a scenario or a report. A line is looked for in the feed of the token's seat.
#[utoipa::path(post, path = "/api/v1/complaints", security((), ("seat" = [])),
    request_body = NewComplaint, responses((status = OK, body = Receipt), Failure))]
async fn complain(
    State(app): Shared,
    Extension(peer): Extension<Peer>,
    parts: Parts,
    Body(complaint): Body<NewComplaint>,
) -> Result<Json<Receipt>, Failure> {
    app.complain(peer, app.key(bearer(&parts)?.as_deref()).await?, complaint).await?;
    Ok(Json(Receipt { text: "Whoever runs this server has been told.".into() }))
}

/// The complaints that wait, and what is banned or taken down.
#[utoipa::path(get, path = "/api/v1/operator", security(("account" = [])),
    responses((status = OK, body = Moderation), Failure))]
async fn moderation(State(app): Shared, member: Member) -> Result<Json<Moderation>, Failure> {
    Ok(Json(app.moderation(&member.account).await?))
}

/// Bans an account, takes something down, undoes either, or dismisses a complaint.
#[utoipa::path(post, path = "/api/v1/operator", security(("account" = [])),
    request_body = OperatorAction, responses((status = OK, body = Moderation), Failure))]
async fn moderate(
    State(app): Shared,
    member: Member,
    Body(action): Body<OperatorAction>,
) -> Result<Json<Moderation>, Failure> {
    app.moderate(&member.account, action).await?;
    Ok(Json(app.moderation(&member.account).await?))
}
