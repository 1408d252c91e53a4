//! Serves the browser client.

use axum::Router;
use axum::extract::Path;
use axum::http::header::{CONTENT_SECURITY_POLICY, CONTENT_TYPE, REFERRER_POLICY};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use defilade_protocol::{Error, ErrorCode};
use tower_http::compression::CompressionLayer;

use super::Failure;

/// Nothing inline and nothing from elsewhere, so that a player's text could not run even if it got into the page.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

#[expect(clippy::disallowed_methods, reason = "these are given no state, so they have nothing to give away")]
pub(super) fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let page = get(async || file("index.html"));
    let files = get(async |Path(path): Path<String>| file(&path));
    let paths = ["/", "/join", "/seat", "/pass", "/confirm", "/unsubscribe", "/reset"];
    let pages = paths.into_iter().fold(Router::new(), |router, path| router.route(path, page.clone()));
    pages.route("/app/{*path}", files).layer(CompressionLayer::new())
}

fn file(path: &str) -> Response {
    match defilade_web::file(path) {
        Some((media_type, bytes)) => {
            ([(CONTENT_TYPE, media_type), (CONTENT_SECURITY_POLICY, POLICY), (REFERRER_POLICY, "no-referrer")], bytes)
                .into_response()
        }
        None => Failure(Error::new(ErrorCode::NotFound, "There is no such file.")).into_response(),
    }
}
