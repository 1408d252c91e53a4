//! Routes for accounts. Tokens come in a header and never in a cookie, so another site can send none.

use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use axum::{Extension, Json};
use defilade_protocol::{
    Account, AccountChange, ArmyChange, Attach, Error, ErrorCode, Export, Forgotten, Login, MyMatch, NewToken,
    Password, Receipt, Redeem, SavedArmy, Services, Session, limits,
};

use super::extract::{Body, Bytes, Keyed, malformed};
use super::routes::{Routes, routes};
use super::{Failure, Shared};
use crate::accounts::Member;
use crate::limits::Peer;

pub(super) fn routes() -> Routes {
    routes![
        services,
        register,
        log_in,
        forgot,
        redeem,
        unsubscribe,
        account,
        change_account,
        delete_account,
        export,
        new_token,
        revoke_token,
        my_matches,
        attach,
        my_armies,
        change_army
    ]
}

/// What this server offers.
#[utoipa::path(get, path = "/api/v1/services",
    responses((status = OK, body = Services), Failure))]
async fn services(State(app): Shared) -> Result<Json<Services>, Failure> {
    let push_key = Some(app.push_key().await?.public());
    Ok(Json(Services { mail: app.mailer.is_some(), registration: app.registration_is_open, push_key }))
}

/// Makes an account, and logs in to it.
#[utoipa::path(post, path = "/api/v1/accounts",
    request_body = Login, responses((status = OK, body = Session), Failure))]
async fn register(
    State(app): Shared,
    Extension(peer): Extension<Peer>,
    Keyed(login, attempt): Keyed<Login>,
) -> Result<Json<Session>, Failure> {
    Ok(Json(app.register(peer, &login, attempt).await?))
}

/// Gives a new token of an account.
#[utoipa::path(post, path = "/api/v1/login",
    request_body = Login, responses((status = OK, body = Session), Failure))]
async fn log_in(
    State(app): Shared,
    Extension(peer): Extension<Peer>,
    Keyed(login, attempt): Keyed<Login>,
) -> Result<Json<Session>, Failure> {
    Ok(Json(app.log_in(peer, &login, attempt).await?))
}

/// Mails a link that sets a new password. The answer is the same for any address.
#[utoipa::path(post, path = "/api/v1/forgot",
    request_body = Forgotten, responses((status = OK, body = Receipt), Failure))]
async fn forgot(
    State(app): Shared,
    Extension(peer): Extension<Peer>,
    Body(request): Body<Forgotten>,
) -> Result<Json<Receipt>, Failure> {
    Ok(Json(app.forgot(peer, &request.address).await?))
}

/// Uses a link from a mail.
#[utoipa::path(post, path = "/api/v1/redeem",
    request_body = Redeem, responses((status = OK, body = Receipt), Failure))]
async fn redeem(State(app): Shared, Body(request): Body<Redeem>) -> Result<Json<Receipt>, Failure> {
    Ok(Json(app.redeem(&request.link, request.password.as_deref()).await?))
}

#[derive(serde::Deserialize, utoipa::IntoParams)]
#[into_params(parameter_in = Query)]
struct StopCode {
    /// From a mail's `List-Unsubscribe` header.
    code: String,
}

/// Stops notices with one click in a mail program, as RFC 8058 has it. The body is passed over.
#[utoipa::path(post, path = "/unsubscribe", params(StopCode), responses((status = OK, body = Receipt), Failure))]
async fn unsubscribe(
    State(app): Shared,
    query: Result<Query<StopCode>, QueryRejection>,
    _: Bytes<{ limits::REQUEST_BYTES }>,
) -> Result<Json<Receipt>, Failure> {
    Ok(Json(app.unsubscribe(&query.map_err(malformed)?.code).await?))
}

/// The caller's account.
#[utoipa::path(get, path = "/api/v1/me", security(("account" = [])),
    responses((status = OK, body = Account), Failure))]
async fn account(State(app): Shared, member: Member) -> Result<Json<Account>, Failure> {
    Ok(Json(app.account(&member).await?))
}

/// Changes its password, its address, or its turn notices.
#[utoipa::path(post, path = "/api/v1/me", security(("account" = [])),
    request_body = AccountChange, responses((status = OK, body = Account), Failure))]
async fn change_account(
    State(app): Shared,
    Extension(peer): Extension<Peer>,
    member: Member,
    Body(change): Body<AccountChange>,
) -> Result<Json<Account>, Failure> {
    app.change_account(peer, &member, &change).await?;
    Ok(Json(app.account(&member).await?))
}

/// Resigns its matches, and deletes it.
#[utoipa::path(post, path = "/api/v1/me/delete", security(("account" = [])),
    request_body = Password, responses((status = OK, body = Receipt), Failure))]
async fn delete_account(
    State(app): Shared,
    Extension(peer): Extension<Peer>,
    member: Member,
    Body(proof): Body<Password>,
) -> Result<Json<Receipt>, Failure> {
    app.check_password(peer, &member.account, Some(&proof.password)).await?;
    app.delete_account(member.account.id).await?;
    Ok(Json(Receipt { text: "The account has been deleted.".into() }))
}

/// All that the server holds on it.
#[utoipa::path(get, path = "/api/v1/me/export", security(("account" = [])),
    responses((status = OK, body = Export), Failure))]
async fn export(State(app): Shared, member: Member) -> Result<Json<Export>, Failure> {
    Ok(Json(app.export(&member).await?))
}

/// Makes another token, for a program.
#[utoipa::path(post, path = "/api/v1/me/tokens", security(("account" = [])),
    request_body = NewToken, responses((status = OK, body = Session), Failure))]
async fn new_token(
    State(app): Shared,
    member: Member,
    Extension(peer): Extension<Peer>,
    Keyed(request, attempt): Keyed<NewToken>,
) -> Result<Json<Session>, Failure> {
    app.check_password(peer, &member.account, Some(&request.password)).await?;
    Ok(Json(app.new_token(&member.account, Some(&request.name), attempt).await?))
}

/// Revokes a token. Revoking `current` logs out.
#[utoipa::path(delete, path = "/api/v1/me/tokens/{id}", params(("id" = String, Path)), security(("account" = [])),
    responses((status = OK, body = Receipt), Failure))]
async fn revoke_token(
    State(app): Shared,
    member: Member,
    id: Result<Path<String>, PathRejection>,
) -> Result<Json<Receipt>, Failure> {
    let Path(id) = id.map_err(malformed)?;
    let id = if id == "current" { member.token } else { id.parse().unwrap_or_default() };
    if !app.store.revoke_token(member.account.id, id).await.map_err(Error::from)? {
        return Err(Error::new(ErrorCode::NotFound, "Your account has no such token.").into());
    }
    Ok(Json(Receipt { text: "That token no longer works.".into() }))
}

/// Its seats, those that wait for it first.
#[utoipa::path(get, path = "/api/v1/me/matches", security(("account" = [])),
    responses((status = OK, body = Vec<MyMatch>), Failure))]
async fn my_matches(State(app): Shared, member: Member) -> Result<Json<Vec<MyMatch>>, Failure> {
    Ok(Json(app.my_matches(member.account.id).await?))
}

/// Attaches a guest's seat to it. The seat's own token goes on working.
#[utoipa::path(post, path = "/api/v1/me/matches", security(("account" = [])),
    request_body = Attach, responses((status = OK, body = Vec<MyMatch>), Failure))]
async fn attach(State(app): Shared, member: Member, Body(seat): Body<Attach>) -> Result<Json<Vec<MyMatch>>, Failure> {
    let account = member.account.id;
    app.matches.request(seat.id, move |game| Ok(((), game.attach(&seat.token, account)?))).await?;
    Ok(Json(app.my_matches(account).await?))
}

/// The armies that it has saved.
#[utoipa::path(get, path = "/api/v1/me/armies", security(("account" = [])),
    responses((status = OK, body = Vec<SavedArmy>), Failure))]
async fn my_armies(State(app): Shared, member: Member) -> Result<Json<Vec<SavedArmy>>, Failure> {
    Ok(Json(app.armies(member.account.id).await?))
}

/// Saves or deletes an army, and gives all that it then has.
#[utoipa::path(post, path = "/api/v1/me/armies", security(("account" = [])),
    request_body = ArmyChange, responses((status = OK, body = Vec<SavedArmy>), Failure))]
async fn change_army(
    State(app): Shared,
    Extension(peer): Extension<Peer>,
    member: Member,
    Body(change): Body<ArmyChange>,
) -> Result<Json<Vec<SavedArmy>>, Failure> {
    app.change_army(peer, member.account.id, change).await?;
    Ok(Json(app.armies(member.account.id).await?))
}
