//! Routes for making scenarios, and for the library.

use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use axum::{Extension, Json};
use defilade_protocol::{
    BotTrial, Draft, DraftChange, EditedFile, EditorKit, Error, FileEdit, GameLength, LibraryEntry, LibraryQuery,
    MapSize, Publish, Receipt, RecordOfPlay, TrialRequest, VisibilityChange,
};
use uuid::Uuid;

use super::extract::{Body, Visitor, WITH_A_SCENARIO, malformed};
use super::routes::{Routes, routes};
use super::{Failure, Shared};
use crate::accounts::Member;
use crate::library::editor;
use crate::limits::Peer;

type Id<T> = Result<Path<T>, PathRejection>;

pub(super) fn routes() -> Routes {
    let library = routes![search, publish, library_entry, set_visibility, delete_entry, record_of_play, trial];
    routes![editor_kits].compressed().and(library).and(routes![edit, drafts, draft, save_draft, delete_draft])
}

/// Searches the public scenarios: the featured first, and then the latest, 50 at a time.
#[utoipa::path(get, path = "/api/v1/library", security((), ("account" = [])),
    params(("q" = Option<String>, Query, description = "Words in the title, the author, the sides or the start of the briefing."),
        ("ruleset" = Option<String>, Query, description = "The game."),
        ("nation" = Option<String>, Query, description = "A side's name, nation or army list."),
        ("size" = Option<MapSize>, Query), ("length" = Option<GameLength>, Query),
        ("mine" = Option<bool>, Query, description = "Lists the account's own instead."),
        ("skip" = Option<u32>, Query, description = "How many to pass over.")),
    responses((status = OK, body = Vec<LibraryEntry>), Failure))]
async fn search(
    State(app): Shared,
    visitor: Visitor,
    query: Result<Query<LibraryQuery>, QueryRejection>,
) -> Result<Json<Vec<LibraryEntry>>, Failure> {
    Ok(Json(app.search_library(query.map_err(malformed)?.0, visitor.account_id()).await?))
}

/// Publishes a scenario, or its next revision.
#[utoipa::path(post, path = "/api/v1/library", security(("account" = [])), request_body = Publish,
    responses((status = OK, body = LibraryEntry), Failure))]
async fn publish(
    State(app): Shared,
    Extension(peer): Extension<Peer>,
    member: Member,
    Body(request): Body<Publish, WITH_A_SCENARIO>,
) -> Result<Json<LibraryEntry>, Failure> {
    Ok(Json(app.publish(peer, &member.account, request).await?))
}

/// One published scenario. `scenarios/{id}` has its map, forces and file.
#[utoipa::path(get, path = "/api/v1/library/{id}", security((), ("account" = [])), params(("id" = String, Path)),
    responses((status = OK, body = LibraryEntry), Failure))]
async fn library_entry(State(app): Shared, visitor: Visitor, id: Id<String>) -> Result<Json<LibraryEntry>, Failure> {
    Ok(Json(app.library_entry(&id.map_err(malformed)?, visitor.account_id()).await?))
}

/// Changes who can find a scenario of the account's.
#[utoipa::path(post, path = "/api/v1/library/{id}", security(("account" = [])), params(("id" = String, Path)),
    request_body = VisibilityChange, responses((status = OK, body = LibraryEntry), Failure))]
async fn set_visibility(
    State(app): Shared,
    member: Member,
    id: Id<String>,
    Body(change): Body<VisibilityChange>,
) -> Result<Json<LibraryEntry>, Failure> {
    Ok(Json(app.set_visibility(&id.map_err(malformed)?, member.account.id, change.visibility).await?))
}

/// Deletes a scenario of the account's, with all its revisions. Matches and tournaments keep their own copies.
#[utoipa::path(delete, path = "/api/v1/library/{id}", security(("account" = [])), params(("id" = String, Path)),
    responses((status = OK, body = Receipt), Failure))]
async fn delete_entry(State(app): Shared, member: Member, id: Id<String>) -> Result<Json<Receipt>, Failure> {
    app.delete_from_library(&id.map_err(malformed)?, member.account.id).await?;
    Ok(Json(Receipt { text: "The scenario is deleted. Matches that have it play on.".into() }))
}

/// How a scenario has played on this server, between people and between bots.
#[utoipa::path(get, path = "/api/v1/scenarios/{id}/record", security((), ("account" = [])), params(("id" = String, Path)),
    responses((status = OK, body = RecordOfPlay), Failure))]
async fn record_of_play(State(app): Shared, visitor: Visitor, id: Id<String>) -> Result<Json<RecordOfPlay>, Failure> {
    Ok(Json(app.record_of_play(&id.map_err(malformed)?, visitor.account_id()).await?))
}

/// Has two regulars play a scenario for about a second more. Ask again until the `games` reach `of`.
#[utoipa::path(post, path = "/api/v1/trial", security(("account" = [])), request_body = TrialRequest,
    responses((status = OK, body = BotTrial), Failure))]
async fn trial(
    State(app): Shared,
    Extension(peer): Extension<Peer>,
    member: Member,
    Body(request): Body<TrialRequest, { 2 * WITH_A_SCENARIO }>,
) -> Result<Json<BotTrial>, Failure> {
    app.limits.edit(peer)?;
    Ok(Json(app.trial(member.account.id, request).await?))
}

/// What an editor needs to know of each game.
#[utoipa::path(get, path = "/api/v1/edit", responses((status = OK, body = Vec<EditorKit>)))]
async fn editor_kits() -> Json<Vec<EditorKit>> {
    Json(editor::kits())
}

/// Changes a scenario's file, and checks it. Nothing is stored.
#[utoipa::path(post, path = "/api/v1/edit", request_body = FileEdit, responses((status = OK, body = EditedFile), Failure))]
async fn edit(
    State(app): Shared,
    Extension(peer): Extension<Peer>,
    Body(request): Body<FileEdit, { 2 * WITH_A_SCENARIO }>,
) -> Result<Json<EditedFile>, Failure> {
    app.limits.edit(peer)?;
    Ok(Json(editor::edit(request).await?))
}

/// The account's drafts and boards, without their files.
#[utoipa::path(get, path = "/api/v1/me/drafts", security(("account" = [])), responses((status = OK, body = Vec<Draft>), Failure))]
async fn drafts(State(app): Shared, member: Member) -> Result<Json<Vec<Draft>>, Failure> {
    Ok(Json(app.store.drafts(member.account.id, false).await.map_err(Error::from)?))
}

/// One of them, with its file.
#[utoipa::path(get, path = "/api/v1/me/drafts/{id}", security(("account" = [])), params(("id" = Uuid, Path)),
    responses((status = OK, body = Draft), Failure))]
async fn draft(State(app): Shared, member: Member, id: Id<Uuid>) -> Result<Json<Draft>, Failure> {
    Ok(Json(app.draft(member.account.id, *id.map_err(malformed)?).await?))
}

/// Saves a draft, under an id of the client's choosing.
#[utoipa::path(post, path = "/api/v1/me/drafts/{id}", security(("account" = [])), params(("id" = Uuid, Path)),
    request_body = DraftChange, responses((status = OK, body = Draft), Failure))]
async fn save_draft(
    State(app): Shared,
    Extension(peer): Extension<Peer>,
    member: Member,
    id: Id<Uuid>,
    Body(change): Body<DraftChange, WITH_A_SCENARIO>,
) -> Result<Json<Draft>, Failure> {
    Ok(Json(app.save_draft(peer, member.account.id, *id.map_err(malformed)?, change).await?))
}

/// Deletes a draft, if it is there.
#[utoipa::path(delete, path = "/api/v1/me/drafts/{id}", security(("account" = [])), params(("id" = Uuid, Path)),
    responses((status = OK, body = Receipt), Failure))]
async fn delete_draft(State(app): Shared, member: Member, id: Id<Uuid>) -> Result<Json<Receipt>, Failure> {
    app.store.delete_draft(member.account.id, *id.map_err(malformed)?).await.map_err(Error::from)?;
    Ok(Json(Receipt { text: "The draft is deleted.".into() }))
}
