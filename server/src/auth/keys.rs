//! The `key` of a request, which makes it safe to send again when its answer has been lost.
//!
//! An order's key is stored with a [`Digest`] of the order. A request that hands out a token has an [`Attempt`], from
//! which that token is derived. Its key is never stored, and is of no use without the server's own secret.

use defilade_protocol::{Error, ErrorCode};
use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};
use uuid::Uuid;

use crate::auth::secrets::{self, Code};

/// For how many seconds a key gives its token or its link again.
const KEY_LIFE: u64 = 10 * 60;

/// Both are in seconds since 1970.
pub(crate) fn is_recent(first_answered: u64, now: u64) -> bool {
    now < first_answered + KEY_LIFE
}

pub(crate) fn spent_key() -> Error {
    let message = "That `key` was used for a different request, is over ten minutes old, or has been revoked. \
                   For a new request, choose a new one.";
    Error::new(ErrorCode::UsedKey, message)
}

/// The source of one request's new ids, tokens and links. Without a key they are random.
#[derive(Clone, Copy)]
pub struct Attempt {
    /// The same for any body, so that a key that comes again with another can be refused.
    of_key: [u8; 32],
    of_request: [u8; 32],
}

impl Default for Attempt {
    fn default() -> Self {
        Self { of_key: secrets::random(), of_request: secrets::random() }
    }
}

fn derive(secret: &[u8], purpose: &str) -> [u8; 32] {
    let mac = Hmac::<Sha256>::new_from_slice(secret).expect("HMAC takes a key of any length");
    mac.chain_update(purpose).finalize().into_bytes().into()
}

impl Attempt {
    /// `caller` is the route and the credential that came with the request.
    pub fn keyed(server_secret: &str, key: Uuid, caller: &str, body: &str) -> Self {
        let of_key = derive(server_secret.as_bytes(), &format!("{key} {caller}"));
        Self { of_key, of_request: derive(&of_key, &format!("body {body}")) }
    }

    /// The id of the match or the tournament that the request makes.
    pub(crate) fn id(&self) -> Uuid {
        uuid::Builder::from_random_bytes(derive(&self.of_key, "id").as_chunks().0[0]).into_uuid()
    }

    pub(crate) fn token(&self, purpose: &str) -> String {
        hex::encode(derive(&self.of_request, &format!("token {purpose}")))
    }

    pub(crate) fn code(&self, id: Uuid) -> Code {
        self.code_for(id, "link")
    }

    /// One of several links that a request makes.
    pub(crate) fn code_for(&self, id: Uuid, purpose: &str) -> Code {
        Code::of(id, derive(&self.of_request, purpose).as_chunks().0[0])
    }
}

/// Tells an order from another under the same key. Both come from one player, so it need not be long.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Digest(#[serde(with = "hex")] [u8; 8]);

impl From<Digest> for i64 {
    fn from(digest: Digest) -> Self {
        Self::from_be_bytes(digest.0)
    }
}

impl From<i64> for Digest {
    fn from(stored: i64) -> Self {
        Self(stored.to_be_bytes())
    }
}

impl Digest {
    pub fn of(order: &impl Serialize) -> Self {
        Self(Sha256::digest(crate::to_json(order)).as_chunks().0[0])
    }

    /// Says whether this order has been applied already, and refuses another under the same key. `used` is what is
    /// stored under the key. With no digest there, any order counts as the same.
    pub fn repeats(self, used: Option<&Option<Self>>) -> Result<bool, Error> {
        match used {
            Some(Some(first)) if *first != self => Err(Error::new(
                ErrorCode::UsedKey,
                "That `key` was used for a different order, so this one was not taken. Send it under a new key.",
            )),
            _ => Ok(used.is_some()),
        }
    }
}
