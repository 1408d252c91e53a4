//! Serves tournaments: decide, commit, and only then tell the matches. The database arbitrates.

use std::collections::{HashMap, HashSet};
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use defilade_protocol::socket::{Answer, Ask};
use defilade_protocol::tournaments::{
    self as wire, NewTournament, Pass, Stage, TournamentOrder as Order, TournamentReceipt, TournamentSubmission,
    TournamentSummary,
};
use defilade_protocol::{Error, ErrorCode, Seating};
use futures_util::FutureExt;
use futures_util::future::join_all;
use uuid::Uuid;

use super::export::Archive;
use super::row::{Event, Row};
use super::table::side_of;
use super::{BuiltRow, Role, RowBuilder, Tournament, malformed, pass_token, read_roster, refusal};
use crate::auth::keys::{self, Attempt};
use crate::auth::names::{self, Likeness};
use crate::auth::secrets::Code;
use crate::matches::{Key, MatchInstruction, Matches, SeatRequest, UpdateMode};
use crate::origin::Scenarios;
use crate::outbox::Item;
use crate::public_url::PublicUrl;
use crate::store::{Appended, StoreError, TournamentEntry};
use crate::time::SECOND;

/// Past this many, those that no request is using leave memory.
const KEPT: usize = 64;
/// Lines of the log that a receipt repeats.
const LINES_TOLD: usize = 6;

type Slot = Arc<tokio::sync::Mutex<Option<Arc<Tournament>>>>;

pub(crate) struct TournamentService {
    matches: Arc<Matches>,
    public_url: PublicUrl,
    slots: Mutex<HashMap<Uuid, Slot>>,
    /// Those that a task of [`TournamentService::attend`] is at work on.
    attended: Mutex<HashSet<Uuid>>,
}

fn damaged(id: Uuid, why: impl std::fmt::Display) -> Error {
    tracing::error!(%id, %why, "a tournament cannot be served");
    Error::new(ErrorCode::Internal, "This tournament cannot be served. The server's log says why.")
}

impl TournamentService {
    pub fn new(matches: Arc<Matches>, public_url: PublicUrl) -> Self {
        Self { matches, public_url, slots: Mutex::default(), attended: Mutex::default() }
    }

    fn slot(&self, id: Uuid) -> Slot {
        let mut slots = self.slots.lock().unwrap_or_else(PoisonError::into_inner);
        if slots.len() > KEPT {
            slots.retain(|_, slot| Arc::strong_count(slot) > 1);
        }
        Arc::clone(slots.entry(id).or_default())
    }

    async fn catch_up(&self, id: Uuid, cached: &mut Option<Arc<Tournament>>) -> Result<Arc<Tournament>, Error> {
        let bodies =
            self.matches.store.tournament_rows_after(id, cached.as_ref().map_or(0, |known| known.head)).await?;
        for body in bodies {
            // Serde's own message could quote a sealed bid into the log.
            let row: Row = serde_json::from_str(&body).map_err(|_| damaged(id, "a row cannot be read"))?;
            *cached = cached.take().or_else(|| Some(Arc::new(Tournament::new(id, row.settings.clone()?))));
            cached.iter_mut().for_each(|tournament| Arc::make_mut(tournament).replay(&row));
        }
        cached.clone().ok_or_else(|| Error::new(ErrorCode::NotFound, "There is no such tournament on this server."))
    }

    pub async fn read(&self, id: Uuid) -> Result<Arc<Tournament>, Error> {
        self.catch_up(id, &mut *self.slot(id).lock().await).await
    }

    /// Runs `decide`, again if another node gets in first. Results that wait are taken in before it, so that it sees them.
    async fn change<T>(
        &self,
        id: Uuid,
        decide: impl Fn(&mut RowBuilder) -> Result<T, Error>,
    ) -> Result<(T, Arc<Tournament>), Error> {
        let slot = self.slot(id);
        let mut cached = slot.lock().await;
        loop {
            // In this order, no report is of a game that is not known yet.
            let (reported, reports): (Vec<_>, Vec<_>) = self.matches.store.reports(id).await?.into_iter().unzip();
            let before = self.catch_up(id, &mut cached).await?;
            let mut builder = RowBuilder::at(Tournament::clone(&before), self.matches.time.now());
            for (&from, report) in reported.iter().zip(reports) {
                builder.take_report(from, serde_json::from_str(&report).map_err(|why| damaged(id, why))?);
            }
            let answer = reported.is_empty().then(|| decide(&mut builder)).transpose()?;
            let built = builder.close();
            let after = match answer {
                Some(answer) if built.row.events.is_empty() => return Ok((answer, before)),
                _ if self.store(&built, reported).await? == Appended::TooLate => continue,
                _ => cached.insert(Arc::new(built.tournament)),
            };
            if let Some(answer) = answer {
                return Ok((answer, Arc::clone(after)));
            }
        }
    }

    async fn store(
        &self,
        BuiltRow { tournament, row, pairing_notices }: &BuiltRow,
        reported: Vec<Uuid>,
    ) -> Result<Appended, Error> {
        let mut matches = Vec::new();
        for event in &row.events {
            let (&Event::GameOpened { place, id: Some(id), .. } | &Event::Moved { place, id: Some(id), .. }) = event
            else {
                continue;
            };
            let (table, pace) = (tournament.table(place), tournament.settings.pace);
            let game = &table.games[place.game];
            let scenario = (&*table.scenario.source, table.scenario.origin.clone(), game.handicap);
            let (slot, instruction) = (tournament.slot(place, game), tournament.instruction(game));
            matches.push(self.matches.new_tournament_match(id, scenario, pace, slot, instruction).await?);
        }
        let mail = |(account, text): &(Uuid, String)| {
            Item::Paired { tournament: tournament.id, name: tournament.settings.name.clone(), text: text.clone() }
                .post(*account)
        };
        let (body, listing, mails) =
            (crate::to_json(row), crate::to_json(&tournament.summary()), pairing_notices.iter().map(mail).collect());
        let entry = TournamentEntry { number: tournament.head, body, listing, at: row.at, matches, mails, reported };
        Ok(self.matches.store.append_to_tournament(tournament.id, &entry).await?)
    }

    /// The tournament stays due until this has succeeded, so a crash on the way only delays it.
    async fn instruct_matches(&self, tournament: &Tournament) -> Result<(), Error> {
        let instructions = tournament.instructions_after(self.matches.store.last_instructed(tournament.id).await?);
        join_all(instructions.into_iter().map(|(id, instruction)| self.instruction(id, instruction)))
            .await
            .into_iter()
            .collect::<Result<(), _>>()?;
        Ok(self.matches.store.note_instructed(tournament.id, tournament.head, tournament.alarm()).await?)
    }

    async fn instruction(&self, id: Uuid, instruction: MatchInstruction) -> Result<(), Error> {
        self.matches.visit_if_able(id, move |game| game.take_instruction(instruction)).await
    }

    /// Takes in results, closes bids, and tells matches what they have missed. No tournament waits for another.
    pub async fn attend(self: &Arc<Self>) -> Result<(), StoreError> {
        let due = self.matches.store.tournaments_due(self.matches.time.now().play).await?;
        for id in due.into_iter().filter(|&id| self.attended().insert(id)) {
            let service = Arc::clone(self);
            self.matches.tasks.running.spawn(async move {
                let work = async { service.instruct_matches(&service.change(id, |_| Ok(())).await?.1).await };
                let _ = AssertUnwindSafe(work).catch_unwind().await;
                service.attended().remove(&id);
            });
        }
        Ok(())
    }

    fn attended(&self) -> MutexGuard<'_, HashSet<Uuid>> {
        self.attended.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub async fn list(&self) -> Result<Vec<TournamentSummary>, Error> {
        Ok(self
            .matches
            .store
            .tournament_listings()
            .await?
            .iter()
            .filter_map(|body| serde_json::from_str(body).ok())
            .collect())
    }

    pub async fn create(
        &self,
        request: &NewTournament,
        account: Option<Uuid>,
        attempt: Attempt,
    ) -> Result<Pass, Error> {
        let now = self.matches.time.now();
        let scenarios = self.scenarios(&request.scenarios, account).await;
        let built = RowBuilder::create(request, &scenarios, attempt, account, now)?.close();
        self.check_imitates_none(&built.tournament.settings.name).await?;
        if self.store(&built, Vec::new()).await? == Appended::TooLate {
            return self.read(attempt.id()).await?.pass_given(attempt, now.wall / SECOND)?.ok_or_else(keys::spent_key);
        }
        tracing::info!(id = %built.tournament.id, "tournament created");
        Ok(built.tournament.pass(None, pass_token(attempt)))
    }

    async fn scenarios<'a>(&'a self, ids: &'a [String], account: Option<Uuid>) -> Scenarios<'a> {
        Scenarios::of(&self.matches.catalogue).with(ids, &self.matches.store, account).await
    }

    /// Refuses a name that imitates another tournament's. A club may use one name every week, but a name that only
    /// looks like another's is there to mislead.
    async fn check_imitates_none(&self, name: &str) -> Result<(), Error> {
        let (key, likeness) = (names::key(name), Likeness::of(name));
        let is_imitated = |other: &TournamentSummary| {
            other.stage != Stage::Over
                && Likeness::of(&other.name).resembles(&likeness)
                && names::key(&other.name) != key
        };
        match self.list().await?.into_iter().find(is_imitated) {
            Some(other) => Err(Error::new(
                ErrorCode::NameTaken,
                format!("That name looks too like {}, which is under way. Choose another.", other.name),
            )),
            None => Ok(()),
        }
    }

    /// The tournament as a caller may see it. With `since`, there is none unless it has changed.
    pub async fn view(
        &self,
        id: Uuid,
        key: Option<&Key>,
        round: Option<u32>,
        since: Option<u32>,
    ) -> Result<Option<wire::Tournament>, Error> {
        let tournament = self.read(id).await?;
        let role = tournament.role(key)?;
        (since != Some(tournament.head)).then(|| tournament.view(role, round, self.matches.time.now())).transpose()
    }

    pub async fn enter(&self, id: Uuid, name: &str, account: Option<Uuid>, attempt: Attempt) -> Result<Pass, Error> {
        Ok(self.change(id, |builder| builder.enter(name, account, attempt)).await?.0)
    }

    pub async fn follow_link(&self, link: &str, account: Option<Uuid>, attempt: Attempt) -> Result<Pass, Error> {
        let code = Code::read(link)?;
        Ok(self.change(code.id, |builder| builder.follow_link(&code, account, attempt)).await?.0)
    }

    pub async fn carry_out(
        &self,
        id: Uuid,
        key: Option<&Key>,
        submission: &TournamentSubmission,
        attempt: Attempt,
    ) -> Result<TournamentReceipt, Error> {
        let ids =
            if let Order::Scenario { scenario } = &submission.order { std::slice::from_ref(scenario) } else { &[] };
        let account = if let Some(&Key::Account(account)) = key { Some(account) } else { None };
        let scenarios = self.scenarios(ids, account).await;
        self.with_role(id, key, |builder, role| builder.carry_out(role, submission, attempt, &scenarios)).await
    }

    pub async fn read_roster(&self, id: Uuid, key: Option<&Key>, file: Vec<u8>) -> Result<Vec<String>, Error> {
        self.read(id).await?.role(key)?.check_is_organiser()?;
        let read = tokio::task::spawn_blocking(move || read_roster(&file)).await;
        read.unwrap_or_else(|_| Err(malformed("The server failed on that file.")))
    }

    pub async fn take_roster(&self, id: Uuid, key: Option<&Key>, file: Vec<u8>) -> Result<TournamentReceipt, Error> {
        let roster = self.read_roster(id, key, file).await?;
        self.with_role(id, key, |builder, role| builder.take_roster(role, &roster).map(|()| None)).await
    }

    /// `work` gives the code of any link that it makes.
    async fn with_role(
        &self,
        id: Uuid,
        key: Option<&Key>,
        work: impl Fn(&mut RowBuilder, Role) -> Result<Option<String>, Error>,
    ) -> Result<TournamentReceipt, Error> {
        let decide = |builder: &mut RowBuilder| {
            let role = builder.tournament.role(key)?;
            Ok((role, work(builder, role)?, builder.row.lines.clone()))
        };
        let ((role, code, lines), tournament) = self.change(id, decide).await?;
        self.instruct_matches(&tournament).await?;
        let text = match lines.len() {
            0 => "That is so already.".into(),
            1..=LINES_TOLD => lines.join(" "),
            count => format!("{} And {} more.", lines[0], count - 1),
        };
        let link = code.map(|code| self.public_url.poster(&format!("pass#{code}")));
        Ok(TournamentReceipt { text, link, tournament: tournament.view(role, None, self.matches.time.now())? })
    }

    /// Seats a player in the game that he has to play now, or in the match of his that he names.
    pub async fn seat(
        &self,
        id: Uuid,
        key: Option<&Key>,
        wanted: Option<Uuid>,
        joiner: SeatRequest,
    ) -> Result<Seating, Error> {
        let tournament = self.read(id).await?;
        let player = tournament.role(key)?.as_player()?;
        let his = tournament.games().filter_map(|(_, game)| Some((game.id?, side_of(game.players, player)?, game)));
        let found = his.filter(|(id, _, game)| wanted.map_or(game.verdict.is_none(), |wanted| wanted == *id)).last();
        let (id, side, game) =
            found.ok_or_else(|| refusal(format!("You have no such match. {}", tournament.whereabouts(player))))?;
        let instruction = tournament.instruction(game);
        let sit = async {
            self.instruction(id, instruction).await?;
            self.matches.visit(id, move |game| game.seat_by_pass(side, instruction, &joiner)).await
        };
        self.matches.hold(id, None, sit).await
    }

    pub async fn archive(&self, id: Uuid) -> Result<Vec<u8>, Error> {
        let tournament = self.read(id).await?;
        if !tournament.is_over {
            return Err(Error::new(ErrorCode::Forbidden, "The records are closed until the tournament is over."));
        }
        self.instruct_matches(&tournament).await?;
        let add = async |archive: Archive, name: String, bytes: Vec<u8>| {
            let added = tokio::task::spawn_blocking(move || archive.with(&name, &bytes)).await;
            added.map_err(|why| damaged(id, why))?.map_err(|why| damaged(id, why))
        };
        let results = crate::to_json(&tournament.results(self.matches.time.now())?);
        let mut archive = add(Archive::new(), "results.json".into(), results.into()).await?;
        archive = add(archive, "standings.csv".into(), tournament.standings_as_csv()).await?;
        for (name, id) in tournament.records() {
            match self.matches.ask(id, None, Ask::Record {}, UpdateMode::Views).await {
                Ok(Answer::Record { record }) => archive = add(archive, name, crate::to_json(&record).into()).await?,
                // The operator may have removed it.
                Err(why) if why.code != ErrorCode::NotFound => return Err(why),
                _ => {}
            }
        }
        archive.into_bytes().map_err(|why| damaged(id, why))
    }
}
