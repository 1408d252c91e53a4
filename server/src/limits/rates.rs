//! How often the costly things may be asked for. A whole hall can share one address, so those limits are wide, and the
//! narrow ones are on a name or a mailbox.

use std::num::NonZeroU32;
use std::time::Duration;

use defilade_protocol::{Error, ErrorCode};
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};

use super::Peer;
use crate::secrets::Hash;
use crate::time::{SECOND, in_words};

/// Past this many keys, those that have recovered are dropped.
const KEYS_KEPT: usize = 10_000;

struct Limit {
    what: &'static str,
    limiter: Option<DefaultKeyedRateLimiter<Hash>>,
}

impl Limit {
    fn check(&self, key: &str) -> Result<(), Error> {
        let Some(limiter) = &self.limiter else { return Ok(()) };
        if limiter.len() > KEYS_KEPT && limiter.len().is_multiple_of(1_000) {
            limiter.retain_recent();
        }
        limiter.check_key(&Hash::of(key)).map_err(|until| {
            let wait = in_words(until.wait_time_from(limiter.clock().now()).as_millis() as u64 + SECOND);
            Error::new(
                ErrorCode::TooOften,
                format!("There have been too many {} lately. Try again in {wait}.", self.what),
            )
        })
    }
}

pub struct Limits {
    logins: Limit,
    guesses_from_one_place: Limit,
    guesses: Limit,
    registrations: Limit,
    mails: Limit,
    mails_to_one_box: Limit,
    matches: Limit,
    tournaments: Limit,
    archives: Limit,
}

impl Limits {
    pub fn new(in_force: bool) -> Self {
        let limit = |what, at_once, then_one_every| {
            let quota = Quota::with_period(Duration::from_secs(then_one_every))
                .zip(NonZeroU32::new(at_once))
                .filter(|_| in_force);
            Limit {
                what,
                limiter: quota.map(|(quota, burst)| DefaultKeyedRateLimiter::keyed(quota.allow_burst(burst))),
            }
        };
        Self {
            logins: limit("logins from your network", 600, 1),
            guesses_from_one_place: limit("tries at that name's password", 10, 60),
            guesses: limit("tries at that name's password", 100, 10),
            registrations: limit("new accounts from your network", 200, 30),
            mails: limit("mails asked for from your network", 200, 30),
            mails_to_one_box: limit("mails to that address", 5, 900),
            matches: limit("new matches from your network", 600, 1),
            tournaments: limit("new tournaments from your network", 20, 300),
            archives: limit("archives asked for from your network", 60, 30),
        }
    }

    pub fn login(&self, peer: Peer, name: &str) -> Result<(), Error> {
        self.logins.check(&peer.key())?;
        // In this order, one stranger cannot lock an account's owner out.
        self.guesses_from_one_place.check(&format!("{} {name}", peer.key()))?;
        self.guesses.check(name)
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
        let (limits, hall) = (Limits::new(true), peer("192.0.2.1"));
        for player in (0..128).map(|nth| format!("player{nth}")) {
            limits.registration(hall).and(limits.mail(hall, &player)).unwrap();
            (0..4).for_each(|_| limits.login(hall, &player).and(limits.new_match(hall)).unwrap());
        }
        let guesses = (0..200).filter(|nth| limits.login(peer(&format!("2001:db8::{nth}")), "player0").is_ok());
        assert_eq!(guesses.count(), 10);
        limits.login(hall, "player0").unwrap();
        assert!(
            (0..1_000).any(|_| limits.registration(hall).is_err())
                && (0..1_000).any(|_| limits.new_match(hall).is_err())
        );
    }
}
