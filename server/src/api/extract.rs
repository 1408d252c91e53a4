//! Reads requests, so that every way to get one wrong has an error in the API's own form.

use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use defilade_protocol::socket::Ask;
use defilade_protocol::{Error, ErrorCode, limits};
use futures_util::StreamExt;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use tokio::time::timeout;
use uuid::Uuid;

use super::{Bare, Failure};
use crate::matches::Matches;

const BODY_WITHIN: Duration = Duration::from_secs(30);

pub fn malformed(why: impl Display) -> Error {
    // Serde quotes what it was given, and that may be anything.
    let why: String = why.to_string().chars().take(300).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
    Error::new(ErrorCode::Malformed, format!("The request is malformed: {why}."))
}

pub fn too_large(limit: usize) -> Error {
    Error::new(ErrorCode::TooLarge, format!("This request is at most {} KiB.", limit / 1024))
}

pub fn read_object(bytes: &[u8], limit: usize) -> Result<Map<String, Value>, Error> {
    if bytes.len() > limit {
        return Err(too_large(limit));
    }
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    serde_json::from_slice(json).map_err(|why| malformed(format_args!("it is not a JSON object ({why})")))
}

pub fn read_fields<T: DeserializeOwned>(object: Map<String, Value>) -> Result<T, Error> {
    serde_path_to_error::deserialize(Value::Object(object)).map_err(malformed)
}

/// A JSON body, whatever its content type says.
pub struct Body<T, const LIMIT: usize = { limits::REQUEST_BYTES }>(pub T);

impl<T: DeserializeOwned, S: Sync, const LIMIT: usize> FromRequest<S> for Body<T, LIMIT> {
    type Rejection = Failure;

    async fn from_request(request: Request, _: &S) -> Result<Self, Failure> {
        let mut chunks = request.into_body().into_data_stream();
        let mut bytes = Vec::new();
        let read = async {
            while bytes.len() <= LIMIT
                && let Some(chunk) = chunks.next().await
            {
                bytes.extend_from_slice(&chunk.map_err(malformed)?);
            }
            Ok::<_, Error>(())
        };
        let too_slow = |_| Error::new(ErrorCode::TooSlow, "The request's body took too long to arrive.");
        timeout(BODY_WITHIN, read).await.map_err(too_slow)??;
        Ok(Self(read_fields(read_object(&bytes, LIMIT)?)?))
    }
}

/// The match that a route names, and the token that came with it.
#[derive(utoipa::IntoParams)]
#[into_params(parameter_in = Path)]
pub struct Caller {
    /// The match.
    pub id: Uuid,
    #[param(ignore, value_type = String)]
    pub token: Option<String>,
    #[param(ignore, value_type = String)]
    pub matches: Arc<Matches>,
}

impl FromRequestParts<Arc<Matches>> for Caller {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, matches: &Arc<Matches>) -> Result<Self, Failure> {
        let id = Path::from_request_parts(parts, matches).await;
        let Path(id) = id.map_err(|_| Error::new(ErrorCode::NotFound, "There is no such match: its id is a UUID."))?;
        let token =
            parts.headers.get(AUTHORIZATION).map(|header| match header.to_str().map(|text| text.split_once(' ')) {
                Ok(Some((scheme, token))) if scheme.eq_ignore_ascii_case("bearer") => Ok(token.trim().to_owned()),
                _ => Err(Error::new(ErrorCode::WrongToken, "Send the token as `Authorization: Bearer TOKEN`.")),
            });
        Ok(Self { id, token: token.transpose()?, matches: Arc::clone(matches) })
    }
}

impl Caller {
    pub(super) async fn ask(self, ask: Ask) -> Result<Bare, Failure> {
        Ok(Bare(self.matches.ask(self.id, self.token, ask).await?))
    }
}
