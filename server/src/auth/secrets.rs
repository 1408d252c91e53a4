//! Seat tokens and one-use codes. The server keeps only their hashes, and neither can be printed by accident.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use defilade_protocol::{Error, ErrorCode};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use uuid::Uuid;

pub fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the operating system supplies random bytes");
    bytes
}

/// The SHA-256 of a secret. Secrets are long and random, so comparing these in variable time gives nothing away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Hash(#[serde(with = "hex")] [u8; 32]);

impl Hash {
    pub fn of(secret: &str) -> Self {
        Self(Sha256::digest(secret).into())
    }

    pub fn to_id(self) -> Uuid {
        Uuid::from_bytes(self.0.as_chunks().0[0])
    }

    pub fn to_hex(self) -> String {
        hex::encode(self.0)
    }
}

pub fn new_token() -> String {
    hex::encode(random::<32>())
}

/// Takes the code from a link or a bare code, less any punctuation that a message put around it.
pub fn code_in(link: &str) -> &str {
    let code = link.rsplit('#').next().unwrap_or(link);
    code.trim_matches(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_')
}

/// Opens a seat or gives a pass, once. It begins with the id of its match or tournament, and so needs no table of its own.
pub struct Code {
    pub id: Uuid,
    pub text: String,
}

impl Code {
    pub fn new(id: Uuid) -> Self {
        Self::of(id, random())
    }

    pub fn of(id: Uuid, secret: [u8; 16]) -> Self {
        Self { id, text: URL_SAFE_NO_PAD.encode([id.into_bytes(), secret].as_flattened()) }
    }

    pub fn read(link: &str) -> Result<Self, Error> {
        let text = code_in(link);
        let bytes = URL_SAFE_NO_PAD.decode(text).ok().filter(|bytes| bytes.len() == 32);
        match bytes.and_then(|bytes| Uuid::from_slice(&bytes[..16]).ok()) {
            Some(id) => Ok(Self { id, text: text.into() }),
            None => Err(Error::new(
                ErrorCode::UnknownInvitation,
                "That is not an invitation. Copy the whole link, with the 43 characters after its #.",
            )),
        }
    }
}
