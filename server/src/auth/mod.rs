//! What callers prove themselves with: names, passwords, tokens, codes, and the keys of requests.

pub mod keys;
pub(crate) mod names;
pub(crate) mod passwords;
pub(crate) mod secrets;
