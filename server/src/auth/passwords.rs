//! Argon2id, off the threads that serve matches, and only so many at once, since each takes 19 MiB.

use std::sync::Arc;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use defilade_protocol::{Error, ErrorCode, limits};
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;

const SHORTEST: usize = 8;
const AT_ONCE: usize = 2;
/// A password that `zxcvbn` would guess sooner is a common one, a plain pattern, or the name of the account.
const FEWEST_GUESSES: u64 = 50_000;

pub struct Passwords(Arc<Semaphore>);

impl Default for Passwords {
    fn default() -> Self {
        Self(Arc::new(Semaphore::new(AT_ONCE)))
    }
}

impl Passwords {
    /// Checks and hashes a new password for the account with this name.
    pub async fn hash(&self, password: &str, name: &str) -> Result<String, Error> {
        if !(SHORTEST..=limits::PASSWORD_CHARS).contains(&password.chars().count()) {
            return Err(Error::new(
                ErrorCode::Malformed,
                format!("A password has {SHORTEST} to {} characters.", limits::PASSWORD_CHARS),
            ));
        }
        let name = name.to_owned();
        let guesses =
            self.work(password, move |password| Some(zxcvbn::zxcvbn(password, &[&name, "defilade"]).guesses()));
        if guesses.await.is_some_and(|guesses| guesses < FEWEST_GUESSES) {
            let message = "That password is too common, or too easy to guess. A few unrelated words make a good one.";
            return Err(Error::new(ErrorCode::Malformed, message));
        }
        let hash = |password: &str| Some(Argon2::default().hash_password(password.as_bytes()).ok()?.to_string());
        let hash = self.work(password, hash).await;
        hash.ok_or_else(|| Error::new(ErrorCode::Internal, "The password could not be hashed."))
    }

    /// Checks a password. With no hash it takes as long to say no.
    pub async fn is_right(&self, password: &str, hash: Option<&str>) -> bool {
        let hash = hash.and_then(|hash| PasswordHash::new(hash).ok());
        let check = move |password: &str| match hash {
            Some(hash) => Argon2::default().verify_password(password.as_bytes(), &hash).ok(),
            None => Argon2::default().hash_password(password.as_bytes()).ok().and(None),
        };
        self.work(password, check).await.is_some()
    }

    /// Keyboards differ in how they compose accents, so a password is normalised first.
    async fn work<T: Send + 'static>(
        &self,
        password: &str,
        work: impl FnOnce(&str) -> Option<T> + Send + 'static,
    ) -> Option<T> {
        let (turn, password) = (Arc::clone(&self.0).acquire_owned().await.ok()?, password.nfkc().collect::<String>());
        tokio::task::spawn_blocking(move || work(&password).inspect(|_| drop(turn))).await.ok()?
    }
}
