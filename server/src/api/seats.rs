//! Routes for looking after a seat.

use axum::Json;
use defilade_protocol::socket::Ask;
use defilade_protocol::{Device, Link, MyMatch, Receipt, Spectating, View};

use super::extract::{Body, Caller};
use super::routes::{Routes, routes};
use super::{Bare, Failure};

pub(super) fn routes() -> Routes {
    routes![summary, remove, invite, link, spare_key, devices, revoke_devices, leave, spectating]
}

/// The caller's match as a list shows it, with the opponent's name and any change of rating.
#[utoipa::path(get, path = "/api/v1/matches/{id}/summary", params(Caller), security(("seat" = [])),
    responses((status = OK, body = MyMatch), Failure))]
async fn summary(caller: Caller) -> Result<Json<MyMatch>, Failure> {
    let summary = caller.app.summary(caller.id, caller.key().await?);
    Ok(Json(caller.held(true, summary).await?))
}

/// Removes a match that no one has joined, or that is against the computer.
#[utoipa::path(delete, path = "/api/v1/matches/{id}", params(Caller), security(("seat" = [])),
    responses((status = OK, body = Receipt), Failure))]
async fn remove(caller: Caller) -> Result<Json<Receipt>, Failure> {
    caller.held(false, caller.app.matches.remove(caller.id, caller.key().await?)).await?;
    Ok(Json(Receipt { text: "The match has been removed.".into() }))
}

/// Replaces the invitation to the other seat, while that is vacant.
#[utoipa::path(post, path = "/api/v1/matches/{id}/invite", params(Caller), security(("seat" = [])),
    responses((status = OK, body = Link), Failure))]
async fn invite(caller: Caller) -> Result<Bare, Failure> {
    caller.ask(Ask::Invite {}).await
}

/// Makes a link that opens the caller's own seat on another device, in place of any unused one.
#[utoipa::path(post, path = "/api/v1/matches/{id}/link", params(Caller), security(("seat" = [])),
    responses((status = OK, body = Link), Failure))]
async fn link(caller: Caller) -> Result<Bare, Failure> {
    caller.ask(Ask::Link {}).await
}

/// Makes a link that opens the caller's own seat again and again, in place of any earlier one.
#[utoipa::path(post, path = "/api/v1/matches/{id}/spare-key", params(Caller), security(("seat" = [])),
    responses((status = OK, body = Link), Failure))]
async fn spare_key(caller: Caller) -> Result<Bare, Failure> {
    caller.ask(Ask::SpareKey {}).await
}

/// The devices that hold the caller's seat.
#[utoipa::path(get, path = "/api/v1/matches/{id}/devices", params(Caller), security(("seat" = [])),
    responses((status = OK, body = Vec<Device>), Failure))]
async fn devices(caller: Caller) -> Result<Bare, Failure> {
    caller.ask(Ask::Devices {}).await
}

/// Revokes every device but the caller, any unused link to its seat, and an invitation that has not been used.
#[utoipa::path(delete, path = "/api/v1/matches/{id}/devices", params(Caller), security(("seat" = [])),
    responses((status = OK, body = Vec<Device>), Failure))]
async fn revoke_devices(caller: Caller) -> Result<Bare, Failure> {
    caller.ask(Ask::RevokeDevices {}).await
}

/// Takes the caller's own device off its seat, which another device or an account has to hold.
#[utoipa::path(delete, path = "/api/v1/matches/{id}/devices/current", params(Caller), security(("seat" = [])),
    responses((status = OK, body = Receipt), Failure))]
async fn leave(caller: Caller) -> Result<Json<Receipt>, Failure> {
    let key = caller.key().await?;
    caller.app.matches.request(caller.id, move |game| Ok(((), Some(game.leave(key.as_ref())?)))).await?;
    Ok(Json(Receipt { text: "This device no longer holds the seat.".into() }))
}

/// Gives or takes back consent to spectators seeing everything.
#[utoipa::path(post, path = "/api/v1/matches/{id}/spectating", params(Caller), security(("seat" = [])),
    request_body = Spectating, responses((status = OK, body = View), Failure))]
async fn spectating(caller: Caller, Body(request): Body<Spectating>) -> Result<Bare, Failure> {
    caller.ask(Ask::Spectating(request)).await
}
