//! Reads requests, so that every way to get one wrong has an error in the API's own form.

use std::fmt::Display;
use std::sync::Arc;

use axum::Json;
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use defilade_protocol::socket::Ask;
use defilade_protocol::{Error, ErrorCode, Seating, Side, limits};
use futures_util::StreamExt;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use tokio::time::timeout;
use uuid::Uuid;

use super::{Bare, Failure};
use crate::accounts::{self, Member};
use crate::app::App;
use crate::auth::keys::Attempt;
use crate::limits::Peer;
use crate::matches::{Key, SeatRequest, UpdateMode};
use crate::store::StoredAccount;

/// Room for a scenario file, with the escapes that JSON adds to it.
pub const WITH_A_SCENARIO: usize = limits::REQUEST_BYTES + 2 * limits::SCENARIO_BYTES;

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
    serde_json::from_slice(json).map_err(|why| match why.to_string() {
        why if why.starts_with("recursion limit") => malformed(format_args!("JSON nests at most 127 deep ({why})")),
        why => malformed(format_args!("it is not a JSON object ({why})")),
    })
}

pub fn read_fields<T: DeserializeOwned>(object: Map<String, Value>) -> Result<T, Error> {
    serde_path_to_error::deserialize(Value::Object(object)).map_err(malformed)
}

/// A body as it came.
pub struct Bytes<const LIMIT: usize>(pub Vec<u8>);

impl<const LIMIT: usize> FromRequest<Arc<App>> for Bytes<LIMIT> {
    type Rejection = Failure;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self, Failure> {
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
        timeout(app.matches.quotas.patience, read).await.map_err(too_slow)??;
        if bytes.len() > LIMIT { Err(too_large(LIMIT).into()) } else { Ok(Self(bytes)) }
    }
}

/// A JSON body, whatever its content type says.
pub struct Body<T, const LIMIT: usize = { limits::REQUEST_BYTES }>(pub T);

impl<T: DeserializeOwned, const LIMIT: usize> FromRequest<Arc<App>> for Body<T, LIMIT> {
    type Rejection = Failure;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self, Failure> {
        let Bytes::<LIMIT>(bytes) = Bytes::from_request(request, app).await?;
        Ok(Self(read_fields(read_object(&bytes, LIMIT)?)?))
    }
}

/// The JSON body of a request that hands out a token, and the source of that token. `T` checks the body's `key`.
pub struct Keyed<T, const LIMIT: usize = { limits::REQUEST_BYTES }>(pub T, pub Attempt);

impl<T: DeserializeOwned, const LIMIT: usize> FromRequest<Arc<App>> for Keyed<T, LIMIT> {
    type Rejection = Failure;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self, Failure> {
        let (parts, body) = request.into_parts();
        let caller = format!("{} {}", parts.uri.path(), bearer(&parts).ok().flatten().unwrap_or_default());
        let Bytes::<LIMIT>(bytes) = Bytes::from_request(Request::from_parts(parts, body), app).await?;
        let object = read_object(&bytes, LIMIT)?;
        let key = object.get("key").and_then(Value::as_str).and_then(|key| key.parse().ok());
        let attempt = key.map(|key| Attempt::keyed(&app.store.key_secret, key, &caller, &crate::to_json(&object)));
        Ok(Self(read_fields(object)?, attempt.unwrap_or_default()))
    }
}

pub async fn id_of(what: &str, parts: &mut Parts) -> Result<Uuid, Error> {
    let id = Path::from_request_parts(parts, &()).await.map(|Path(id)| id);
    id.map_err(|_| Error::new(ErrorCode::NotFound, format!("There is no such {what}: its id is a UUID.")))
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
    pub peer: Peer,
    #[param(ignore, value_type = String)]
    pub app: Arc<App>,
}

impl FromRequestParts<Arc<App>> for Caller {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Failure> {
        let peer = *parts.extensions.get().expect("every connection adds it");
        Ok(Self { id: id_of("match", parts).await?, token: bearer(parts)?, peer, app: Arc::clone(app) })
    }
}

impl Caller {
    pub(super) async fn key(&self) -> Result<Option<Key>, Error> {
        self.app.key(self.token.as_deref()).await
    }

    pub(super) async fn ask(self, ask: Ask) -> Result<Bare, Failure> {
        self.ask_as(None, ask).await
    }

    /// `role` is the side through whose eyes an umpire looks.
    pub(super) async fn ask_as(self, role: Option<Side>, ask: Ask) -> Result<Bare, Failure> {
        // Players fetch the scenario with no token, so to remember that would tell of them to their neighbours.
        let is_remembered = self.token.is_some() || !matches!(ask, Ask::Scenario {});
        let answer = self.app.matches.ask(self.id, Key::looking_at(self.key().await?, role)?, ask, UpdateMode::Views);
        Ok(Bare(self.held(is_remembered, answer).await?))
    }

    /// Counts a request among those that the caller has waiting, and holds its answer if it is his first.
    pub(super) async fn held<T>(
        &self,
        is_remembered: bool,
        work: impl Future<Output = Result<T, Error>>,
    ) -> Result<T, Error> {
        let caller = caller_name(self.id, self.peer, self.token.as_deref());
        let _waiting = self.app.waiting.take(&caller)?;
        self.app.matches.hold(self.id, is_remembered.then_some(&caller), work).await
    }
}

/// Tells one caller of a match from another.
pub(super) fn caller_name(id: Uuid, peer: Peer, token: Option<&str>) -> String {
    format!("{id} {} {}", peer.key(), token.unwrap_or_default())
}

pub fn bearer(parts: &Parts) -> Result<Option<String>, Error> {
    let token = parts.headers.get(AUTHORIZATION).map(|header| match header.to_str().map(|text| text.split_once(' ')) {
        Ok(Some((scheme, token))) if scheme.eq_ignore_ascii_case("bearer") => Ok(token.trim().to_owned()),
        _ => Err(Error::new(ErrorCode::WrongToken, "Send the token as `Authorization: Bearer TOKEN`.")),
    });
    token.transpose()
}

impl FromRequestParts<Arc<App>> for Member {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Failure> {
        Ok(app.member(bearer(parts)?.as_deref()).await?)
    }
}

/// Someone who may have come with an account's token. Any other is passed over.
pub struct Visitor(Option<(Member, String)>);

impl FromRequestParts<Arc<App>> for Visitor {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Failure> {
        let Some(token) = bearer(parts).ok().flatten().filter(|token| accounts::is_accounts(token)) else {
            return Ok(Self(None));
        };
        Ok(Self(Some((app.member(Some(&token)).await?, token))))
    }
}

impl Visitor {
    pub fn account(&self) -> Option<&StoredAccount> {
        self.0.as_ref().map(|(member, _)| &member.account)
    }

    pub fn account_id(&self) -> Option<Uuid> {
        self.account().map(|account| account.id)
    }

    pub fn seat_request(&self, nonce: Option<String>, device: Option<String>, attempt: Attempt) -> SeatRequest {
        SeatRequest { nonce, device, account: self.account_id(), attempt }
    }

    /// What an account has taken has no token of its own, and is opened by the account's.
    pub fn token_unless(self, own: String) -> String {
        self.0.filter(|_| own.is_empty()).map_or(own, |(_, token)| token)
    }

    pub fn seated(self, seating: Seating) -> Json<Seating> {
        Json(Seating { token: self.token_unless(seating.token), ..seating })
    }
}
