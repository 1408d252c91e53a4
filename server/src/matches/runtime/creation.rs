//! Making matches, and taking their seats.

use std::sync::Arc;

use defilade_protocol::{Error, ErrorCode, Invitation, NewMatch, Seating, limits};
use defilade_rules::dice::Seed;
use defilade_rules::scenario_file::with_handicap;
use uuid::Uuid;

use super::Matches;
use crate::auth::keys::Attempt;
use crate::auth::secrets::{self, Code};
use crate::catalogue::{Catalogue, faulty, names_no_scenario};
use crate::matches::automation::engage;
use crate::matches::seats::{Rematch, check_bid};
use crate::matches::{Creation, Key, Match, MatchInstruction, Pace, Row, SeatRequest, Terms, TournamentSlot};
use crate::origin::{self, Found, Origin};
use crate::store::{Appended, Effect, StoredRow, StoredTerms};

impl Matches {
    /// `opponent` is the account that the request's challenge names, and `opener` whom it counts against.
    pub async fn create(
        self: &Arc<Self>,
        mut request: NewMatch,
        attempt: Attempt,
        account: Option<Uuid>,
        opponent: Option<Uuid>,
        opener: String,
    ) -> Result<Seating, Error> {
        let (bot, pace) = (engage(&mut request)?, Pace::of(&request, opponent)?);
        check_bid(&request)?;
        let Found { scenario, origin } = match (request.scenario.is_empty(), request.source.take()) {
            (false, None) => origin::find(&self.store, &self.catalogue, &request.scenario, account).await?,
            (true, Some(source)) => {
                Found { scenario: self.catalogue.read_upload(source).await.map_err(faulty)?, origin: None }
            }
            _ => return Err(names_no_scenario()),
        };
        let terms = Terms::new(attempt.id(), scenario, request.optional_rules.as_deref(), Seed(secrets::random()))?;
        let mut terms = Terms { origin, ..terms };
        let offered_by_server = terms.is_offered(&self.catalogue);
        if pace.rated && !offered_by_server {
            let message = "A scenario from the library is rated only in the revision that the operator has featured.";
            return Err(Error::new(ErrorCode::Malformed, message));
        }
        let NewMatch { side, bid, .. } = request;
        if pace.bidding {
            // A file with no room for a handicap is refused now, and not once the bids are open.
            for points in [-limits::BID, limits::BID] {
                Catalogue::handicap(Arc::clone(&terms.scenario), points).await.map_err(faulty)?;
            }
        } else if let Some(bids) = bid.map(|points| terms.bid_against_the_computer(points)) {
            terms.scenario = Catalogue::handicap(terms.scenario, bids.high).await.map_err(faulty)?;
        }
        let creator = SeatRequest { nonce: request.nonce, device: request.device, account, attempt };
        let mut game = self.new_match(terms);
        let (seating, mut row) =
            game.create(Creation { pace, side, bid, creator, bot, offered_by_server, past: None })?;
        row.effects.push(Effect::Open { opener, at: game.now.wall });
        self.store_created(&game, &row, seating, attempt).await
    }

    /// Stores a new match, unless an earlier try of the same request has.
    pub(super) async fn store_created(
        self: &Arc<Self>,
        game: &Match,
        first: &Row,
        seating: Seating,
        attempt: Attempt,
    ) -> Result<Seating, Error> {
        match self.store_new(game, first).await? {
            Appended::Durably => Ok(seating),
            Appended::TooLate => self.create_again(attempt).await,
        }
    }

    /// The answer to a request whose match has been stored already.
    pub async fn create_again(self: &Arc<Self>, attempt: Attempt) -> Result<Seating, Error> {
        self.request(attempt.id(), move |game| Ok((game.create_again(attempt)?, None))).await
    }

    /// A tournament's match, to be stored with the tournament's own row.
    pub async fn new_tournament_match(
        &self,
        id: Uuid,
        (source, origin, handicap): (&str, Option<Origin>, i32),
        pace: Pace,
        slot: TournamentSlot,
        instruction: MatchInstruction,
    ) -> Result<(Uuid, StoredTerms, StoredRow), Error> {
        let scenario = self.catalogue.read_accepted(with_handicap(source, handicap)).await.map_err(faulty)?;
        let mut game = self.new_match(Terms { origin, ..Terms::new(id, scenario, None, Seed(secrets::random()))? });
        let first = game.open_in_tournament(pace, slot, instruction);
        Ok((id, game.terms.to_stored(first.at), game.to_store(&first)))
    }

    pub(super) fn new_match(&self, terms: Terms) -> Match {
        let mut game = Match::new(terms, Arc::clone(&self.config));
        game.set_time(self.time.now());
        game
    }

    pub(super) async fn store_new(&self, game: &Match, first: &Row) -> Result<Appended, Error> {
        let created = self.store.create(game.terms.id, &game.terms.to_stored(first.at), &game.to_store(first)).await?;
        if created == Appended::Durably {
            tracing::info!(id = %game.terms.id, scenario = game.terms.scenario.summary().id, "match created");
        }
        Ok(created)
    }

    /// Seats the caller in a rematch. Each step can be done twice, so either player may be first, and a request that
    /// was cut off may be sent again.
    pub async fn rematch(self: &Arc<Self>, id: Uuid, key: Option<Key>, joiner: SeatRequest) -> Result<Seating, Error> {
        let Rematch { mut terms, pace, seat, bot, bids, notices_from, account } =
            self.request(id, move |game| game.rematch(key.as_ref())).await?;
        let next = terms.id;
        if self.store.terms(next).await?.is_none() {
            let handicap = bids.map_or(0, |bids| bids.high);
            terms.scenario = Catalogue::handicap(terms.scenario, handicap).await.map_err(faulty)?;
            let mut game = self.new_match(terms);
            let row = game.open_rematch(pace, seat, bot, bids);
            self.store_new(&game, &row).await?;
        }
        if account.is_some() {
            let owner = SeatRequest { account, nonce: joiner.nonce.clone(), ..SeatRequest::default() };
            self.visit(next, move |game| game.claim_in_rematch(seat, &owner, notices_from)).await?;
        }
        self.request(next, move |game| game.claim_in_rematch(seat, &joiner, notices_from)).await
    }

    /// Whoever opens the bids for the sides is taken on to the match that is played.
    pub async fn join(
        self: &Arc<Self>,
        invite: String,
        joiner: SeatRequest,
        bid: Option<i32>,
    ) -> Result<Seating, Error> {
        let (id, asker) = (Code::read(&invite)?.id, joiner.clone());
        let sit_down = move |game: &mut Match| {
            let (seating, row) = game.join_with_bid(&invite, &asker, bid)?;
            Ok(((seating, game.is_for_bids()), row))
        };
        match self.request(id, sit_down).await.map_err(by_link)? {
            (Seating { already_held: false, token, .. }, true) => {
                self.rematch(id, Some(joiner.account.map_or(Key::Seat(token), Key::Account)), joiner).await
            }
            (seating, _) => Ok(seating),
        }
    }

    pub async fn look(self: &Arc<Self>, invite: String) -> Result<Invitation, Error> {
        let (id, matches) = (Code::read(&invite)?.id, Arc::clone(self));
        self.request(id, move |game| Ok((game.invitation(&invite, &matches.catalogue)?, None))).await.map_err(by_link)
    }
}

fn by_link(why: Error) -> Error {
    match why.code {
        ErrorCode::NotFound => {
            Error::new(ErrorCode::UnknownInvitation, "That invitation is to no match on this server.")
        }
        _ => why,
    }
}
