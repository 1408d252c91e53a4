//! Serves the browser client and the manual.

use std::borrow::Cow;
use std::sync::LazyLock;

use axum::Router;
use axum::extract::{Path, Query};
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, REFERRER_POLICY};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use defilade_manual::Page;
use defilade_protocol::{Error, ErrorCode};
use serde::Deserialize;
use tower_http::compression::CompressionLayer;

use super::Failure;

/// Nothing inline and nothing from elsewhere, so that a player's text could not run even if it got into the page.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; \
                      manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; \
                      require-trusted-types-for 'script'";
const FOR_EVER: &str = "public, max-age=31536000, immutable";

/// The name of the folder of this build's files, which changes whenever one of them does.
static FOLDER: LazyLock<String> = LazyLock::new(|| format!("app-{:016x}", defilade_web::version()));

#[derive(Deserialize)]
struct Search {
    q: Option<String>,
}

#[expect(clippy::disallowed_methods, reason = "these are given no state, so they have nothing to give away")]
pub(super) fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let page = get(async || text("index.html", with_hashed_addresses("index.html")));
    let paths = ["/", "/join", "/seat", "/pass", "/confirm", "/unsubscribe", "/reset"];
    (paths.into_iter().fold(Router::new(), |router, path| router.route(path, page.clone())))
        .route("/manifest.webmanifest", get(async || text(MANIFEST, with_hashed_addresses(MANIFEST))))
        // Its scope is the folder that it is in.
        .route("/service-worker.js", get(async || text(WORKER, with_hashed_addresses(WORKER))))
        .route("/app{version}/{*path}", get(app_file))
        .route("/manual", get(async || Redirect::permanent("manual/")))
        .route("/manual/", get(contents_or_search))
        .route("/manual/{*path}", get(manual_file))
        .layer(CompressionLayer::new())
}

const MANIFEST: &str = "manifest.webmanifest";
const WORKER: &str = "service-worker.js";

/// A page from another node may name another version, while nodes are upgraded. It gets this one's file, to use once.
async fn app_file(Path((version, path)): Path<(String, String)>) -> Response {
    let bytes = defilade_web::file(&path);
    let is_for_ever = bytes.is_some() && FOLDER.strip_prefix("app") == Some(&version);
    (is_for_ever.then_some([(CACHE_CONTROL, FOR_EVER)]), file(&path, bytes)).into_response()
}

async fn contents_or_search(Query(Search { q }): Query<Search>) -> Response {
    let query = q.filter(|query| !query.trim().is_empty());
    manual_page(query.map_or_else(|| defilade_manual::page(""), |query| Some(defilade_manual::search(&query))))
}

async fn manual_file(Path(path): Path<String>) -> Response {
    match defilade_manual::attachment(&path) {
        None if !path.contains('/') => manual_page(defilade_manual::page(&path)),
        attachment => file(&path, attachment),
    }
}

/// Puts a page of the manual in the site's frame, which is one folder up.
fn manual_page(page: Option<Page>) -> Response {
    let framed = page.and_then(|Page { title, html }| {
        let frame = (with_hashed_addresses("index.html").replace("\"./", "\"../").replace("\"app-", "\"../app-"))
            .replace("/main.js", "/manual/main.js")
            .replace("</head>", &format!(r#"<link rel="stylesheet" href="../{}/manual/manual.css"></head>"#, *FOLDER))
            .replace(r#"<header class="site" hidden>"#, r#"<header class="site">"#)
            .replace("<title>", &format!("<title>{title} · "));
        let ((head, _), (_, foot)) = (frame.split_once("<main")?, frame.split_once("</main>")?);
        Some(format!("{head}<main>{html}</main>{foot}").into_bytes().into())
    });
    file("index.html", framed)
}

fn with_hashed_addresses(path: &str) -> String {
    let bytes = defilade_web::file(path).unwrap_or_default();
    String::from_utf8_lossy(&bytes).replace("\"app/", &format!("\"{}/", *FOLDER))
}

fn text(path: &str, text: String) -> Response {
    file(path, Some(text.into_bytes().into()))
}

fn file(path: &str, bytes: Option<Cow<'static, [u8]>>) -> Response {
    let Some(bytes) = bytes else {
        return Failure(Error::new(ErrorCode::NotFound, "There is no such file.")).into_response();
    };
    let kind = path.rsplit('.').next().unwrap_or_default();
    let media_type = match kind {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "webmanifest" => "application/manifest+json",
        _ => "text/plain; charset=utf-8",
    };
    let guards = (kind == "html").then_some([(CONTENT_SECURITY_POLICY, POLICY), (REFERRER_POLICY, "no-referrer")]);
    ([(CONTENT_TYPE, media_type)], guards, bytes).into_response()
}
