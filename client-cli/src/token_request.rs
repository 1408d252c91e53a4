//! Requests that return a token. Each has an idempotency key, so it can be retried when the answer is lost.

use std::fs;

use anyhow::Result;
use defilade_protocol::Error;
use reqwest::{Method, RequestBuilder};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::http::Server;
use crate::keyring::{self, Keyring, unix_time};

/// The server honours a key for ten minutes.
const KEPT_SECONDS: u64 = 9 * 60;

/// A request that uses up a link or a name, saved until it is answered so that rerunning the command repeats it.
#[derive(Serialize, Deserialize)]
struct Unanswered {
    url: String,
    body: Value,
    since: u64,
}

/// Posts a keyed request. Returns the answer and the body that was sent, whose nonce may be from an earlier run.
pub async fn claim_token(server: &Server, route: &str, mut body: Value, token: Option<&str>) -> Result<(Value, Value)> {
    let (keyring, url, now) = (Keyring::open()?, format!("{server} {route}"), unix_time().as_secs());
    body["key"] = json!(Uuid::new_v4());
    let spends = match route.rsplit('/').next() {
        Some("join") => Some("invite"),
        Some("pass") => Some("link"),
        Some("enter") => Some("name"),
        _ => None,
    };
    if let Some(field) = spends {
        let is_the_same =
            |it: &Unanswered| it.url == url && it.body[field] == body[field] && now < it.since + KEPT_SECONDS;
        match keyring.read_all("unanswered")?.into_iter().find(is_the_same) {
            Some(earlier) => body = earlier.body,
            None => {
                let unanswered = Unanswered { url, body: body.clone(), since: now };
                keyring::write(&keyring.folder.join("last.unanswered"), &unanswered)?;
            }
        }
    }
    let request = token.iter().fold(server.request(Method::POST, route)?.json(&body), RequestBuilder::bearer_auth);
    let answer = server.send_until_answered(request).await;
    if spends.is_some() && answer.as_ref().err().is_none_or(|why| why.downcast_ref().is_some_and(is_final)) {
        let _ = fs::remove_file(keyring.folder.join("last.unanswered"));
    }
    Ok((answer?, body))
}

/// Whether a refusal proves that the request had no effect. Others may have hit a retry of one that succeeded.
fn is_final(refusal: &Error) -> bool {
    !matches!(refusal.code.status(), 408 | 429 | 500..)
}
