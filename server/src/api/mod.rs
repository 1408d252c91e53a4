//! HTTP and WebSocket. Each route turns a request into a question for a match, and holds no logic of its own.

mod accounts;
mod aftermath;
mod challenges;
mod company;
mod connection;
mod extract;
mod library;
mod listener;
mod lobby;
mod pace;
mod pages;
mod peace;
mod play;
mod routes;
mod seats;
mod socket;
mod table;
mod tournaments;

use std::sync::{Arc, OnceLock};

use axum::body::Bytes;
use axum::extract::{MatchedPath, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router, middleware};
use defilade_protocol::socket::Answer;
use defilade_protocol::{Error, ErrorCode};

pub(crate) use self::listener::accept;
use self::routes::{Routes, routes};
pub use self::socket::read_frame;
use crate::app::App;
use crate::meters;

type Shared = State<Arc<App>>;

#[expect(clippy::disallowed_methods, reason = "the document is the same for everyone")]
fn router(app: Arc<App>) -> Router {
    let Routes { router, descriptions } = routes![healthz]
        .and(lobby::routes())
        .and(accounts::routes())
        .and(aftermath::routes())
        .and(challenges::routes())
        .and(company::routes())
        .and(peace::routes())
        .and(library::routes())
        .and(pace::routes())
        .and(play::routes())
        .and(seats::routes())
        .and(table::routes())
        .and(tournaments::routes())
        .and(socket::routes());
    let document = async move || {
        static JSON: OnceLock<Bytes> = OnceLock::new();
        let json = JSON.get_or_init(|| routes::document(&descriptions).into());
        ([(header::CONTENT_TYPE, "application/json")], json.clone())
    };
    router
        .route("/api/v1/openapi.json", get(document))
        .merge(pages::routes())
        .fallback(async || {
            Failure(Error::new(ErrorCode::NotFound, "There is no such route. See /api/v1/openapi.json."))
        })
        .method_not_allowed_fallback(async || {
            Failure(Error::new(ErrorCode::WrongMethod, "This route does not take that method."))
        })
        .layer(middleware::map_response(keep_private))
        .layer(middleware::map_response(count))
        .with_state(app)
}

/// An answer depends on who asked and when, so no cache may keep one unless it says so itself.
async fn keep_private(mut response: Response) -> Response {
    response.headers_mut().entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response.headers_mut().insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

async fn count(route: Option<MatchedPath>, response: Response) -> Response {
    meters::answered(route.as_ref().map_or("none", MatchedPath::as_str), response.status());
    response
}

/// Whether the server can read its database and write to it.
#[utoipa::path(get, path = "/healthz", responses((status = OK, body = String), Failure))]
async fn healthz(State(app): Shared) -> Result<&'static str, Failure> {
    app.store.ping().await.and(app.time.check_last_beat()).map_err(Error::from)?;
    Ok("ok\n")
}

/// An error, under the status that fits it.
pub struct Failure(Error);

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

fn status_of(error: &Error) -> StatusCode {
    StatusCode::from_u16(error.code.status()).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        meters::refused(self.0.code);
        let status = status_of(&self.0);
        let challenge = (status == StatusCode::UNAUTHORIZED).then_some([(header::WWW_AUTHENTICATE, "Bearer")]);
        (status, challenge, Json(self.0)).into_response()
    }
}

impl utoipa::IntoResponses for Failure {
    fn responses() -> std::collections::BTreeMap<String, utoipa::openapi::RefOr<utoipa::openapi::Response>> {
        use utoipa::openapi::{Content, Ref, ResponseBuilder};
        let body = Content::new(Some(Ref::from_schema_name("Error")));
        let response = ResponseBuilder::new().description("Why it failed.").content("application/json", body);
        [("default".into(), response.build().into())].into()
    }
}

/// A match's answer, without the envelope that a socket needs.
struct Bare(Answer);

impl IntoResponse for Bare {
    fn into_response(self) -> Response {
        match self.0 {
            Answer::View { view } | Answer::Update { view, .. } => Json(view).into_response(),
            Answer::Scenario { scenario } => Json(scenario).into_response(),
            Answer::Options { options } => Json(options).into_response(),
            Answer::Preview { preview } => Json(preview).into_response(),
            Answer::Warnings { warnings } => Json(warnings).into_response(),
            Answer::Away { away } => Json(away).into_response(),
            Answer::Record { record } => Json(record).into_response(),
            Answer::Link { link } => Json(link).into_response(),
            Answer::Devices { devices } => Json(devices).into_response(),
            Answer::Sight { sight } => Json(sight).into_response(),
            Answer::Line { line } => Json(line).into_response(),
            Answer::Replay { replay } => Json(replay).into_response(),
            Answer::Playback { playback } => Json(playback).into_response(),
            Answer::Suggestion { suggestion } => Json(suggestion).into_response(),
            Answer::Review { review } => Json(review).into_response(),
            Answer::Course { course } => Json(course).into_response(),
            Answer::Error { error } => Failure(error).into_response(),
            Answer::Patch { .. } | Answer::Done | Answer::Pong | Answer::Unknown => {
                Failure(Error::new(ErrorCode::Internal, "The match gave no answer.")).into_response()
            }
        }
    }
}
