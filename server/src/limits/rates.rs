//! How often the costly things may be asked for. A whole hall can share one address, so those limits are wide, and the
//! narrow ones are on a name or a mailbox.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use defilade_protocol::{Error, ErrorCode};
use uuid::Uuid;

use super::Peer;
use crate::auth::secrets::Hash;
use crate::time::{SECOND, in_words};

/// Past this many keys, those that have recovered are dropped.
const KEYS_KEPT: usize = 10_000;

/// A token bucket for each key. Unlike `governor`'s, it can take a token back.
struct Limit {
    what: &'static str,
    at_once: u32,
    /// Zero lifts the limit.
    one_every: Duration,
    /// When each key's bucket will be full again.
    full_at: Mutex<HashMap<Hash, Instant>>,
}

impl Limit {
    fn check(&self, key: &str) -> Result<(), Error> {
        self.take(key, 1)
    }

    fn take(&self, key: &str, tokens: u32) -> Result<(), Error> {
        let (mut all, now) = (self.buckets(), Instant::now());
        if all.len() > KEYS_KEPT && all.len().is_multiple_of(1_000) {
            all.retain(|_, full_at| *full_at > now);
        }
        let full_at = all.entry(Hash::of(key)).or_insert(now);
        let owed = full_at.saturating_duration_since(now) + self.one_every * tokens;
        let wait = owed.saturating_sub(self.one_every * self.at_once);
        if !wait.is_zero() {
            let (what, wait) = (self.what, in_words(wait.as_millis() as u64 + SECOND));
            let message = format!("There have been too many {what} lately. Try again in {wait}.");
            return Err(Error::new(ErrorCode::TooOften, message));
        }
        *full_at = now + owed;
        Ok(())
    }

    fn refund(&self, key: &str, tokens: u32) {
        self.buckets()
            .entry(Hash::of(key))
            .and_modify(|at| *at = at.checked_sub(self.one_every * tokens).unwrap_or(*at));
    }

    fn buckets(&self) -> MutexGuard<'_, HashMap<Hash, Instant>> {
        self.full_at.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn tenths(time: Duration) -> u32 {
    (time.as_millis() / 100) as u32
}

pub struct Limits {
    logins: Limit,
    guesses_from_one_place: Limit,
    guesses: Limit,
    registrations: Limit,
    mails: Limit,
    mails_to_one_box: Limit,
    matches: Limit,
    checks: Limit,
    edits: Limit,
    /// Its tokens are tenths of a second.
    bot_time: Limit,
    tournaments: Limit,
    archives: Limit,
    heavy_work: Limit,
    complaints: Limit,
}

impl Limits {
    pub fn new(in_force: bool) -> Self {
        let limit = |what, at_once, then_one_every: f64| Limit {
            what,
            at_once,
            one_every: Duration::from_secs_f64(if in_force { then_one_every } else { 0.0 }),
            full_at: Mutex::default(),
        };
        Self {
            logins: limit("logins from your network", 600, 1.0),
            guesses_from_one_place: limit("wrong passwords for that name", 10, 60.0),
            guesses: limit("wrong passwords for that name", 100, 10.0),
            registrations: limit("new accounts from your network", 200, 30.0),
            mails: limit("mails asked for from your network", 200, 30.0),
            mails_to_one_box: limit("mails to that address", 5, 900.0),
            matches: limit("new matches from your network", 600, 1.0),
            checks: limit("files checked from your network", 600, 1.0),
            edits: limit("edits from your network", 3_000, 0.05),
            bot_time: limit("games by bots for your account", 6_000, 1.0),
            tournaments: limit("new tournaments from your network", 20, 300.0),
            archives: limit("archives asked for from your network", 60, 30.0),
            heavy_work: limit("records uploaded and reports saved from your network", 30, 30.0),
            complaints: limit("complaints from your network", 20, 300.0),
        }
    }

    /// Counts a login. It counts as a wrong guess until it is known not to be, so that guesses sent together are all
    /// counted.
    pub fn login(&self, peer: Peer, name: &str) -> Result<(), Error> {
        self.logins.check(&peer.key())?;
        // In this order, one stranger cannot lock an account's owner out.
        self.guesses_from_one_place.check(&format!("{} {name}", peer.key()))?;
        self.guesses.check(name)
    }

    pub fn right_password(&self, peer: Peer, name: &str) {
        self.guesses_from_one_place.refund(&format!("{} {name}", peer.key()), 1);
        self.guesses.refund(name, 1);
    }

    pub fn check_of_a_file(&self, peer: Peer) -> Result<(), Error> {
        self.checks.check(&peer.key())
    }

    pub fn edit(&self, peer: Peer) -> Result<(), Error> {
        self.edits.check(&peer.key())
    }

    pub fn bot_time(&self, account: Uuid, time: Duration) -> Result<(), Error> {
        self.bot_time.take(&account.to_string(), tenths(time))
    }

    pub fn refund_bot_time(&self, account: Uuid, time: Duration) {
        self.bot_time.refund(&account.to_string(), tenths(time));
    }

    pub fn registration(&self, peer: Peer) -> Result<(), Error> {
        self.registrations.check(&peer.key())
    }

    pub fn mail(&self, peer: Peer, to: &str) -> Result<(), Error> {
        self.mails.check(&peer.key())?;
        self.mails_to_one_box.check(&to.to_lowercase())
    }

    pub fn new_match(&self, peer: Peer) -> Result<(), Error> {
        self.matches.check(&peer.key())
    }

    pub fn new_tournament(&self, peer: Peer) -> Result<(), Error> {
        self.tournaments.check(&peer.key())
    }

    pub fn heavy_work(&self, peer: Peer) -> Result<(), Error> {
        self.heavy_work.check(&peer.key())
    }

    pub fn complaint(&self, peer: Peer) -> Result<(), Error> {
        self.complaints.check(&peer.key())
    }

    pub fn archive(&self, peer: Peer) -> Result<(), Error> {
        self.archives.check(&peer.key())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn peer(ip: &str) -> Peer {
        Peer(ip.parse().unwrap())
    }

    #[test]
    fn a_hall_behind_one_address_is_not_hurt_and_a_guesser_is_stopped() {
        let (limits, tournaments) = (Limits::new(true), peer("192.0.2.1"));
        for player in (0..128).map(|nth| format!("player{nth}")) {
            limits.registration(tournaments).and(limits.mail(tournaments, &player)).unwrap();
            (0..4).for_each(|_| limits.login(tournaments, &player).and(limits.new_match(tournaments)).unwrap());
        }
        let guesses = (0..200).filter(|nth| limits.login(peer(&format!("2001:db8::{nth}")), "player0").is_ok());
        assert_eq!(guesses.count(), 10);
        limits.login(tournaments, "player0").unwrap();
        assert!(
            (0..1_000).any(|_| limits.registration(tournaments).is_err())
                && (0..1_000).any(|_| limits.new_match(tournaments).is_err())
        );
    }
}
