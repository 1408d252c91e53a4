//! Making a match from another's past: a branch, or a record that is uploaded.

use std::sync::Arc;

use defilade_protocol::{Branch, Error, ErrorCode, NewBranch, NewMatch, Record, Seating, Uploaded, limits};
use defilade_rules::dice::Seed;
use defilade_rules::verify::verify;
use uuid::Uuid;

use super::{Matches, block_if, panicked};
use crate::auth::secrets;
use crate::catalogue::faulty;
use crate::matches::automation::opponent_called;
use crate::matches::{Creation, Key, Match, Pace, Past, Row, SeatRequest, Snapshot, Terms, malformed};
use crate::store::Effect;
use crate::text::decode_text;

impl Matches {
    /// A match as a key may read it, for one of a player's rarer requests.
    pub async fn opened_by(self: &Arc<Self>, id: Uuid, key: Option<Key>) -> Result<Arc<Snapshot>, Error> {
        self.request(id, move |game| Ok((Arc::clone(game.snapshots().opened_by(key.as_ref())?), None))).await
    }

    /// The same, with all its rows if it is over.
    pub async fn finished(self: &Arc<Self>, id: Uuid, key: Option<Key>) -> Result<(Arc<Snapshot>, Vec<Row>), Error> {
        let snapshot = self.opened_by(id, key).await?;
        let history = if snapshot.is_over() { self.rows_after(id, 0).await? } else { Vec::new() };
        Ok((snapshot, history))
    }

    /// Makes a match safe for strangers to be led to.
    pub async fn hide_chat(self: &Arc<Self>, id: Uuid) -> Result<(), Error> {
        self.visit(id, |game| Ok(((), game.hide_chat()))).await
    }

    pub async fn branch(
        self: &Arc<Self>,
        (parent, key): (Uuid, Option<Key>),
        request: NewBranch,
        creator: SeatRequest,
        opener: String,
    ) -> Result<Seating, Error> {
        let NewBranch { step, side, bot, clock, one_screen, .. } = request;
        let bot = bot.as_deref().map(opponent_called).transpose()?;
        let is_for_a_friend = bot.is_none() && !one_screen;
        let pace = Pace::of(&NewMatch { clock, one_screen, ..NewMatch::new("") }, None)?;
        let pace = Pace { branch: Some(Branch { parent, step }), ..pace };
        let (snapshot, history) = self.finished(parent, key).await?;
        let side = side.or(snapshot.viewer().side().map(|side| side.as_str().into()));
        let (id, attempt) = (creator.attempt.id(), creator.attempt);
        let (game, seating, mut row) = block_if(true, || {
            let (terms, past) = snapshot.branch(id, step, history)?;
            let mut game = self.new_match(terms);
            let (seating, row) =
                game.create(Creation { pace, side, creator, bot, past: Some(past), ..Creation::default() })?;
            Ok::<_, Error>((game, seating, row))
        })?;
        let show = if is_for_a_friend { Match::promise_replay } else { Match::hide_chat };
        self.visit(parent, move |game| Ok(((), show(game)))).await?;
        row.effects.push(Effect::Open { opener, at: game.now.wall });
        self.store_created(&game, &row, seating, attempt).await
    }

    /// Verifies a record, and keeps it as a finished match.
    pub async fn upload(self: &Arc<Self>, file: Vec<u8>, opener: String) -> Result<Uploaded, Error> {
        let _turn = self.reviews.acquire().await;
        let checked = tokio::task::spawn_blocking(move || verified(&file)).await;
        let Record { optional_rules, disclosure, .. } = checked.unwrap_or_else(|why| panicked(Box::new(why)))?;
        let disclosure = disclosure.expect("it has been verified");
        let scenario = self.catalogue.read_upload(disclosure.source.clone()).await.map_err(faulty)?;
        let terms = Terms::new(Uuid::new_v4(), scenario, Some(&optional_rules), Seed(secrets::random()))?;
        if terms.optional_rules != optional_rules {
            return Err(malformed("That record's optional rules are not those of any match."));
        }
        let mut game: Match = self.new_match(terms);
        let mut row = block_if(true, || game.open_uploaded(Past::of_a_record(disclosure)))?;
        row.effects.push(Effect::Open { opener, at: game.now.wall });
        self.store_new(&game, &row).await.map(|_| Uploaded { id: game.terms.id })
    }
}

fn verified(file: &[u8]) -> Result<Record, Error> {
    let record: Record = serde_json::from_str(&decode_text(file)).map_err(|why| {
        malformed(format!("That file is not a record. It goes wrong at line {}, column {}.", why.line(), why.column()))
    })?;
    if record
        .disclosure
        .as_ref()
        .is_some_and(|disclosure| disclosure.steps.len() + disclosure.earlier.len() > limits::RECORD_STEPS)
    {
        return Err(Error::new(ErrorCode::TooLarge, format!("A record has at most {} steps.", limits::RECORD_STEPS)));
    }
    let verdict =
        verify(&record).map_err(|why| malformed(format!("That record does not verify: {:.300}.", why.to_string())))?;
    match verdict.other_rules {
        Some(other) => Err(malformed(format!(
            "That match was played under rules version {other}, and this server has {}, so it cannot be checked. \
             Branch it on the server where it was played.",
            verdict.our_rules
        ))),
        None => Ok(record),
    }
}
