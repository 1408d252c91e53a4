//! What an audience is shown of a match: its view, its feed and its record.

use std::sync::Arc;

use defilade_bot::Level;
use defilade_protocol::{Disclosure, Entry, Error, ErrorCode, Record, Report, Side, View};

use super::{Key, Match, Row, Update};

impl Match {
    pub(super) fn status(&self, audience: Option<Side>) -> String {
        let mut status = self.referee.picture(audience).status();
        status.extend(self.proposals.paused.then_some(" The match is paused."));
        let away = Side::BOTH.into_iter().filter(|&side| self.proposals.away[side]);
        status.extend(away.map(|side| format!(" The {} are on vacation.", self.terms.side_name(side))));
        let is_unrated = self.pace.rated && self.is_over() && !self.have_both_played();
        status.extend(is_unrated.then_some(" It is not rated, since a side had yet to play."));
        status
    }

    pub(super) fn view(&self, audience: Option<Side>) -> View {
        let picture = self.referee.picture(audience);
        View {
            id: self.terms.id,
            seq: self.seq(audience),
            scenario: self.terms.scenario.summary().id.clone(),
            side: audience.map(|side| self.terms.side_name(side).into()),
            role: audience,
            commitment: self.commitment(),
            vacant: self.seats.vacant(),
            open_spectating: Side::BOTH.into_iter().filter(|&side| self.seats.of[side].open_to_spectators).collect(),
            waiting_for: picture.waiting_for(),
            status: self.status(audience),
            prompt: picture
                .prompt()
                .filter(|_| audience.is_some_and(|side| self.check_clock_is_not_stopped(side).is_ok())),
            pace: self.pace.published(),
            clocks: self.clocks_now(),
            offers: self.proposals.offers.clone(),
            standing: audience.and_then(|side| self.standing_now(side)),
            result: picture.outcome().cloned(),
            computer: self.computer().map(|level| level.to_string()),
            tournament: self.tournament_view().map(Box::new),
            lesson: audience.filter(|_| self.computer() == Some(Level::Tutor)).and_then(|side| self.lesson(side)),
            board: picture.board(),
        }
    }

    /// The number of the last entry in an audience's feed.
    pub fn seq(&self, audience: Option<Side>) -> u64 {
        self.feeds[audience].seq()
    }

    /// All that an audience has been told, each with the number of its entry.
    pub(super) fn reports(&self, audience: Option<Side>) -> impl Iterator<Item = (u64, Report)> {
        let each = |Entry { seq, reports }| reports.into_iter().map(move |report| (seq, report));
        self.feeds[audience].entries().into_iter().flat_map(each)
    }

    /// An audience's entries after `seq`, and its view.
    pub fn update(&self, audience: Option<Side>, seq: u64) -> Update {
        Update { entries: self.feeds[audience].json_after(seq), view: Arc::new(self.view(audience)) }
    }

    /// What a socket is greeted with.
    pub fn resume(&self, key: Option<&Key>, seq: u64) -> Result<Update, Error> {
        let audience = self.audience(key)?;
        let last = self.seq(audience);
        if seq > last {
            let message = format!(
                "This feed ends at entry {last}, so it cannot resume after {seq}. The server may have been restored from \
                 a backup. Open the match again, which resumes from 0."
            );
            return Err(Error::new(ErrorCode::Malformed, message));
        }
        Ok(self.update(audience, seq))
    }

    pub(super) fn record(&self, audience: Option<Side>, history: &[Row]) -> Result<Record, Error> {
        let (summary, result) = (self.terms.scenario.summary(), self.referee.picture(audience).outcome().cloned());
        let disclose = || {
            Ok::<_, Error>(Disclosure {
                seed: self.terms.seed.to_hex(),
                nonces: self.fair_dice().nonces,
                source: self.terms.scenario.source().into(),
                steps: self.steps(history)?,
            })
        };
        Ok(Record {
            format: Record::FORMAT,
            id: self.terms.id,
            ruleset: summary.ruleset.clone(),
            scenario: summary.id.clone(),
            optional_rules: self.terms.optional_rules.clone(),
            role: audience,
            commitment: self.commitment(),
            feed: self.feeds[audience].entries(),
            disclosure: result.is_some().then(disclose).transpose()?,
            result,
        })
    }
}
