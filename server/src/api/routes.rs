//! Routes each handler by its own description. The OpenAPI document takes more memory to build than all else that an
//! idle server holds, so that waits until someone asks for it.

use std::sync::Arc;

use axum::Router;
use axum::handler::Handler;
use axum::routing::{MethodFilter, on};
use defilade_protocol::socket::{Frame, Request};
use tower_http::compression::CompressionLayer;
use utoipa::OpenApi;
use utoipa::openapi::HttpMethod;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa_axum::router::{OpenApiRouter, UtoipaMethodRouter};

use crate::app::App;

type Description = fn() -> UtoipaMethodRouter<Arc<App>>;

#[derive(Default)]
pub(super) struct Routes {
    pub router: Router<Arc<App>>,
    pub descriptions: Vec<Description>,
}

/// Takes handlers that have a `#[utoipa::path]`.
macro_rules! routes {
    ($($handler:ident),+) => {
        pastey::paste! {
            Routes::default()$(.with([<__path_ $handler>], $handler, || utoipa_axum::routes!($handler)))+
        }
    };
}
pub(super) use routes;

impl Routes {
    #[expect(clippy::disallowed_methods, reason = "this one is described")]
    pub fn with<P: utoipa::Path, T: 'static>(
        mut self,
        _: P,
        handler: impl Handler<T, Arc<App>>,
        description: Description,
    ) -> Self {
        let method = match P::methods()[..] {
            [HttpMethod::Get] => MethodFilter::GET,
            [HttpMethod::Post] => MethodFilter::POST,
            [HttpMethod::Delete] => MethodFilter::DELETE,
            _ => unreachable!("a handler takes one of the API's three methods"),
        };
        self.descriptions.push(description);
        Self { router: self.router.route(&P::path(), on(method, handler)), ..self }
    }

    pub fn and(mut self, more: Self) -> Self {
        self.descriptions.extend(more.descriptions);
        Self { router: self.router.merge(more.router), ..self }
    }

    pub fn compressed(self) -> Self {
        Self { router: self.router.layer(CompressionLayer::new()), ..self }
    }
}

#[derive(OpenApi)]
#[openapi(
    info(title = "Defilade", description = "A referee for wargames with hidden information."),
    components(schemas(
        Request,
        Frame,
        defilade_protocol::hundred_yards::Order,
        defilade_protocol::bloody_ground::Order,
    ))
)]
struct Document;

/// The OpenAPI document, as JSON.
pub(super) fn document(descriptions: &[Description]) -> String {
    let begun = OpenApiRouter::with_openapi(Document::openapi());
    let mut document = descriptions.iter().fold(begun, |api, describe| api.routes(describe())).into_openapi();
    for scheme in ["seat", "account", "pass"] {
        let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
        document.components.get_or_insert_default().add_security_scheme(scheme, bearer);
    }
    // utoipa misspells OpenAPI's unsigned formats.
    crate::to_json(&document).replace(r#""format":"u-int"#, r#""format":"uint"#)
}
