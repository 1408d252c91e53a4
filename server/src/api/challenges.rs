//! Routes for finding an opponent: challenges, rematches and ratings.

use axum::Json;
use axum::extract::State;
use defilade_protocol::{Challenge, Error, Rating, Receipt, Seating, SitDown};

use super::extract::{Caller, Keyed, Visitor};
use super::routes::{Routes, routes};
use super::{Failure, Shared};
use crate::accounts::Member;

pub(super) fn routes() -> Routes {
    routes![challenges, accept, call_off, rematch, ratings]
}

/// The open challenges and, with an account's token, its own and those to it.
#[utoipa::path(get, path = "/api/v1/challenges", security((), ("account" = [])),
    responses((status = OK, body = Vec<Challenge>), Failure))]
async fn challenges(State(app): Shared, visitor: Visitor) -> Result<Json<Vec<Challenge>>, Failure> {
    Ok(Json(app.challenges(visitor.account_id()).await?))
}

/// Takes the seat that a challenge offers.
#[utoipa::path(post, path = "/api/v1/challenges/{id}/accept", params(Caller), security(("account" = [])),
    request_body = SitDown, responses((status = OK, body = Seating), Failure))]
async fn accept(
    caller: Caller,
    member: Member,
    visitor: Visitor,
    Keyed(request, attempt): Keyed<SitDown>,
) -> Result<Json<Seating>, Failure> {
    caller.app.check_may_accept(caller.id, member.account.id).await?;
    let joiner = visitor.seat_request(request.nonce, request.device, attempt);
    Ok(visitor.seated(caller.app.matches.request(caller.id, move |game| game.accept(&joiner)).await?))
}

/// Withdraws one's own challenge, or declines one to oneself.
#[utoipa::path(delete, path = "/api/v1/challenges/{id}", params(Caller), security(("account" = [])),
    responses((status = OK, body = Receipt), Failure))]
async fn call_off(caller: Caller, member: Member) -> Result<Json<Receipt>, Failure> {
    caller.app.matches.request(caller.id, move |game| Ok(((), Some(game.call_off(member.account.id)?)))).await?;
    Ok(Json(Receipt { text: "The match has been called off.".into() }))
}

/// Offers or accepts a rematch on the same terms, and takes the other side in it. After bids for the sides, it
/// takes the side that they gave the caller.
#[utoipa::path(post, path = "/api/v1/matches/{id}/rematch", params(Caller), security(("seat" = [])),
    request_body = SitDown, responses((status = OK, body = Seating), Failure))]
async fn rematch(
    caller: Caller,
    visitor: Visitor,
    Keyed(request, attempt): Keyed<SitDown>,
) -> Result<Json<Seating>, Failure> {
    caller.app.limits.new_match(caller.peer)?;
    let joiner = visitor.seat_request(request.nonce, request.device, attempt);
    Ok(visitor.seated(caller.app.matches.rematch(caller.id, caller.key().await?, joiner).await?))
}

/// The best 200 ratings, in every game.
#[utoipa::path(get, path = "/api/v1/ratings",
    responses((status = OK, body = Vec<Rating>), Failure))]
async fn ratings(State(app): Shared) -> Result<Json<Vec<Rating>>, Failure> {
    Ok(Json(app.store.ratings(None).await.map_err(Error::from)?))
}
