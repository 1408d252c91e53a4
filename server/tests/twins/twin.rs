//! One of a pair of matches, with everything that an audience can obtain from it.

use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use defilade_bot::{Bot, Level};
use defilade_protocol::socket::{Answer, Ask, Hello};
use defilade_protocol::{
    Choice, Entry, Error, ErrorCode, NewMatch, OptionsQuery, Orders, PerAudience, PerSide, PlanChange, PlaybackQuery,
    PreviewRequest, Side, Submission, TeamChange, Timeout, Unless, View,
};
use defilade_rules::Audience;
use defilade_rules::Scenario;
use defilade_rules::dice::Seed;
use defilade_server::matches::{
    Computer, Creation, History, Key, Match, MatchConfig, MatchInstruction, Pace, Payload, Row, SeatRequest, Snapshots,
    Terms, TournamentSlot, Update, UpdateMode,
};
use defilade_server::origin::Origin;
use defilade_server::outbox::{Kind, Notice};
use defilade_server::seat_id::{SeatId, Viewer};
use defilade_server::store::{Effect, Post};
use defilade_server::time::Now;
use fastrand::Rng;
use uuid::Uuid;

use crate::game::{Oracle, Player};

#[derive(Clone)]
pub struct Twin<O> {
    game: Match,
    rows: Vec<Rc<Row>>,
    keys: Rc<PerSide<Key>>,
    teammates: PerSide<Vec<Key>>,
    umpire: Option<Key>,
    now: Now,
    pub oracle: O,
    /// What each audience's socket has been sent since this was last cleared.
    pub frames: PerAudience<Vec<String>>,
    /// The views that each audience's two sockets have, which their next frames patch. The second is lean.
    shown: PerAudience<[Option<Arc<View>>; 2]>,
    /// What has been written for each side's account and outbox, by the rows that it was told of.
    pub effects: PerSide<Vec<String>>,
    /// To explain a failure by.
    pub last_events: String,
}

fn bytes_of(payload: Payload) -> Vec<u8> {
    let (Payload::Text(bytes) | Payload::Deflated(bytes)) = payload;
    bytes.into()
}

fn lay_table(scenario: &Arc<dyn Scenario>, rules: &[String], rng: &mut Rng) -> Match {
    let terms =
        Terms::new(Uuid::nil(), Arc::clone(scenario), Some(rules), Seed([(); 32].map(|()| rng.u8(..)))).unwrap();
    // By mail, its author holds the attacker's seat.
    let origin = Origin { id: "from-the-library".into(), revision: 2, author: Uuid::from_u128(1), is_featured: false };
    Match::new(
        Terms { origin: Some(origin), ..terms },
        Arc::new(MatchConfig { public_url: "http://club.example".parse().unwrap(), loaded_dice: None }),
    )
}

impl<O: Oracle> Twin<O> {
    fn of(game: Match, rows: Vec<Row>, keys: Rc<PerSide<Key>>, oracle: O) -> Self {
        let (teammates, umpire, now, frames, shown, effects, last_events) = Default::default();
        Self {
            game,
            rows: rows.into_iter().map(Rc::new).collect(),
            keys,
            teammates,
            umpire,
            now,
            oracle,
            frames,
            shown,
            effects,
            last_events,
        }
    }

    /// By mail, with an umpire, and with teams that have only their captains so far.
    pub fn in_company(scenario: &Arc<dyn Scenario>, oracle: O, rng: &mut Rng) -> Self {
        let request = NewMatch { umpire: true, teams: true, clock: Some("7d+1d".into()), ..NewMatch::new("") };
        let mut game = lay_table(scenario, &[], rng);
        let (umpire, first) =
            game.create(Creation { pace: Pace::of(&request, None).unwrap(), ..Creation::default() }).unwrap();
        let mut rows = vec![first];
        let keys = PerSide::from_fn(|side| {
            let account = Uuid::from_u128(side as u128 + 1);
            let (_, row) = game
                .join(
                    &umpire.invites[side as usize].invite,
                    &SeatRequest { account: Some(account), ..SeatRequest::default() },
                )
                .unwrap();
            rows.extend(row);
            Key::Account(account)
        });
        Self { umpire: Some(Key::Seat(umpire.token)), ..Self::of(game, rows, Rc::new(keys), oracle) }
    }

    pub fn teammates(&self, side: Side) -> usize {
        self.teammates[side].len()
    }

    /// Seats a teammate, with up to so many of his side's commands.
    pub fn recruit(&mut self, side: Side, commands: usize, rng: &mut Rng) {
        let all = self.view(side.into()).team.unwrap().commands.into_iter().map(|command| command.name);
        let change = TeamChange { platoons: Some(rng.choose_multiple(all, commands)), ..TeamChange::default() };
        let Ok(Answer::Link { link }) = self.answer(side.into(), &Ask::Team(change)) else { panic!() };
        let told = self.told();
        let (seating, row) = self.game.join(&link.invite, &SeatRequest::default()).unwrap();
        self.take_in(vec![row.unwrap()], &told);
        self.teammates[side].push(Key::Seat(seating.token));
    }

    pub fn as_a_teammate(&mut self, side: Side, ask: &Ask) -> Result<Answer, Error> {
        self.answer_to(self.teammates[side].last().cloned(), ask)
    }

    pub fn as_the_umpire(&mut self, ask: &Ask) -> Result<Answer, Error> {
        self.answer_to(self.umpire.clone(), ask)
    }

    /// By mail, it has a clock, and each seat an account that is sent notices.
    pub fn new(scenario: &Arc<dyn Scenario>, rules: &[String], oracle: O, by_mail: bool, rng: &mut Rng) -> Self {
        let (mut game, mut request) = (lay_table(scenario, rules, rng), NewMatch::new(""));
        (request.clock, request.timeout) = by_mail.then(|| ("7d+1d".into(), Timeout::Passes)).unzip();
        let accounts = PerSide::from_fn(|side| by_mail.then(|| Uuid::from_u128(side as u128 + 1)));
        let newcomer = |side| SeatRequest { account: accounts[side], ..SeatRequest::default() };
        let founding = Creation {
            pace: Pace::of(&request, None).unwrap(),
            creator: newcomer(Side::Attacker),
            ..Creation::default()
        };
        let (attacker, first) = game.create(founding).unwrap();
        let (defender, second) = game.join(&attacker.invite.unwrap(), &newcomer(Side::Defender)).unwrap();
        let tokens = PerSide { attacker: attacker.token, defender: defender.token };
        let keys =
            Rc::new(PerSide::from_fn(|side| accounts[side].map_or(Key::Seat(tokens[side].clone()), Key::Account)));
        Self::of(game, vec![first, second.unwrap()], keys, oracle)
    }

    /// With a clock that the veteran's pace soon runs out.
    pub fn against_the_computer(scenario: &Arc<dyn Scenario>, oracle: O, side: Side, rng: &mut Rng) -> Self {
        let (mut game, mut request) = (lay_table(scenario, &[], rng), NewMatch::new(""));
        request.clock = Some("1m".into());
        let founding = Creation {
            pace: Pace::of(&request, None).unwrap(),
            side: Some(side.as_str().into()),
            bot: Some(Computer { level: Level::Veteran, seed: 0 }),
            ..Creation::default()
        };
        let (seating, first) = game.create(founding).unwrap();
        let keys = Rc::new(PerSide::from_fn(|_| Key::Seat(seating.token.clone())));
        Self::of(game, vec![first], keys, oracle)
    }

    pub fn in_a_tournament(
        scenario: &Arc<dyn Scenario>,
        oracle: O,
        instruction: MatchInstruction,
        rng: &mut Rng,
    ) -> Self {
        let mut game = lay_table(scenario, &[], rng);
        let mut rows = vec![game.open_in_tournament(
            Pace::of_a_tournament("25m+5s").unwrap(),
            TournamentSlot::default(),
            instruction,
        )];
        let keys = PerSide::from_fn(|side| {
            let (seating, row) = game.seat_by_pass(side, instruction, &SeatRequest::default()).unwrap();
            rows.extend(row);
            Key::Seat(seating.token)
        });
        Self::of(game, rows, Rc::new(keys), oracle)
    }

    /// A player whose seat it takes away sits down again. Gives what the tournament is told.
    pub fn take_instruction(&mut self, instruction: MatchInstruction) -> Vec<String> {
        let told = self.told();
        let row = self.game.take_instruction(instruction).unwrap();
        let reports =
            self.game.to_store(&row).effects.into_iter().filter(|effect| matches!(effect, Effect::Report { .. }));
        let mut rows = vec![row];
        for side in Side::BOTH {
            if self.game.answer(Some(&self.keys[side]), &Ask::Devices {}, Vec::new()).is_err() {
                let (seating, row) = self.game.seat_by_pass(side, instruction, &SeatRequest::default()).unwrap();
                rows.extend(row);
                Rc::make_mut(&mut self.keys)[side] = Key::Seat(seating.token);
            }
        }
        self.take_in(rows, &told);
        reports.map(|report| format!("{report:?}")).collect()
    }

    pub fn let_the_server_draw(&mut self) {
        while self.is_setting_up() && self.run_due_action().is_some() {}
    }

    /// It must answer at its pace, and not a moment sooner.
    pub fn let_the_computer_answer(&mut self, side: Side, bot: &Bot, pace: u64) {
        let proposals = bot.proposals(&self.game.knowledge(side), &AtomicBool::new(false));
        self.let_pass(pace - 1);
        assert!(self.act_on(&proposals).is_none());
        self.let_pass(1);
        assert!(self.act_on(&proposals).is_some());
    }

    fn answer(&mut self, audience: Audience, ask: &Ask) -> Result<Answer, Error> {
        self.answer_to(audience.side().map(|side| self.keys[side].clone()), ask)
    }

    fn answer_to(&mut self, key: Option<Key>, ask: &Ask) -> Result<Answer, Error> {
        let told = self.told();
        if History::needs_feed(ask) {
            let feed = self.feed(told.opened_by(key.as_ref())?.viewer()).into();
            return told.read(key.as_ref(), ask, self.now, History { feed, rows: Vec::new() });
        }
        let (answer, row) = self.game.answer(key.as_ref(), ask, Vec::new())?;
        row.into_iter().for_each(|row| self.take_in(vec![row], &told));
        Ok(answer)
    }

    /// The options of all of a side's players.
    fn choices(&mut self, side: Side, query: &OptionsQuery) -> Vec<Choice> {
        let keys = [vec![self.keys[side].clone()], self.teammates[side].clone()].concat();
        let own = |key| match self.answer_to(Some(key), &Ask::Options(query.clone())) {
            Ok(Answer::Options { options }) => options,
            _ => Vec::new(),
        };
        keys.into_iter().flat_map(own).collect()
    }

    fn told(&self) -> Snapshots {
        self.game.snapshots()
    }

    /// From the rows that the store would give its reader.
    fn feed(&self, viewer: Viewer) -> Vec<Entry> {
        let (snapshots, rows) = (self.game.snapshots(), self.rows.iter().map(|row| &**row));
        let feed =
            snapshots.of(viewer).feed(rows.filter(|row| row.secret_of().is_none_or(|side| viewer.knows_of(side))));
        assert_eq!(feed.len() as u64, snapshots.of(viewer).seq());
        feed
    }

    /// Its twin does not, so anything that this lost would part them.
    pub fn save_and_restore(&mut self) {
        self.game = self.game.restored(&self.game.clone().into_saved()).unwrap();
    }

    fn notice(&self, kind: Kind, side: Side) -> Notice {
        self.game.snapshots().of(Viewer::Public).notice(kind, SeatId::Captain(side))
    }

    fn take_in(&mut self, rows: Vec<Row>, told: &Snapshots) {
        let row = rows.iter().find(|row| row.ruling().is_some()).or(rows.last()).unwrap();
        if Side::BOTH.iter().any(|&side| self.teammates(side) > 0) {
            let stored = self.game.to_store(row);
            let is_a_webhook = |it: &Effect| matches!(it, Effect::Recall { webhooks: true, .. });
            assert!(stored.secret_of.is_none() || !stored.effects.iter().any(is_a_webhook), "a secret moved a webhook");
        }
        let snapshots = self.game.snapshots();
        for audience in Audience::ALL
            .into_iter()
            .filter(|&audience| told.of(audience.into()).seq() < snapshots.of(audience.into()).seq())
        {
            let own = snapshots.of(audience.into());
            let entries = own.narrator_since(told.of(audience.into())).tell(&rows);
            let [patch, lean] = [(UpdateMode::Patches, 0), (UpdateMode::Lean, 1)].map(|(mode, socket)| {
                let Update { payload, view } = own.update(&entries, mode, self.shown[audience][socket].as_deref());
                self.shown[audience][socket] = Some(view);
                bytes_of(payload)
            });
            let fields = str::from_utf8(&patch[1..]).unwrap();
            self.frames[audience].push(format!(r#"{{"lean":{lean:?},{fields}"#));
            let is_for = |side, effect: &Effect| matches!(*effect, Effect::Post(Post { seat: Some(own), .. }) | Effect::List { seat: own, .. } if own.side() == Some(side));
            if let Some(side) = audience.side().filter(|&side| matches!(self.keys[side], Key::Account(_))) {
                let effects = self.game.to_store(row).effects.into_iter().filter(|effect| is_for(side, effect));
                self.effects[side].extend(effects.map(|effect| format!("{effect:?}")));
            }
        }
        if let Some(ruling) = row.ruling() {
            self.last_events = ruling.events.get().into();
            if ruling.intervention().is_none() {
                self.oracle.read(&self.last_events);
            }
        }
        self.rows.extend(rows.into_iter().map(Rc::new));
    }

    pub fn let_pass(&mut self, time: u64) {
        self.now = Now { wall: self.now.wall + time, play: self.now.play + time };
        self.game.set_time(self.now);
    }

    /// Does the first thing that has fallen due, and gives its orders.
    pub fn run_due_action(&mut self) -> Option<Vec<String>> {
        self.act_on(&[])
    }

    fn act_on(&mut self, proposals: &[Orders]) -> Option<Vec<String>> {
        let told = self.told();
        let row = self.game.run_due_action(proposals)?;
        let orders = row.ruling().map(|ruling| ruling.orders.clone());
        self.take_in(vec![row], &told);
        self.game.set_time(self.now);
        orders
    }

    /// Puts a side's secrets where another seed would have. The server then has none of them left to draw.
    pub fn draw_otherwise(&mut self, side: Side, luck: u64) {
        while let Some(placings) = self.game.knowledge(side).picture().draw_secrets(luck) {
            let submission = self.submission(side, placings);
            self.answer(side.into(), &submission).unwrap();
        }
    }

    pub fn has_secrets_to_draw(&self) -> bool {
        self.is_setting_up()
            && Side::BOTH.into_iter().any(|side| self.game.knowledge(side).picture().draw_secrets(0).is_some())
    }

    pub fn is_setting_up(&self) -> bool {
        self.game.knowledge(Side::Attacker).picture().turn() == 0
    }

    /// A side is sent mails. One device comes by the first and leaves again, and its account then gets a new password.
    pub fn void_mail_links(&mut self, side: Side) {
        let Key::Account(account) = self.keys[side] else { panic!() };
        let told = self.told();
        let (link, mailed) = self.game.mail_link(self.notice(Kind::Turn, side));
        let (seating, joined) = self.game.join(&link, &SeatRequest::default()).unwrap();
        let mut rows = vec![mailed, joined.unwrap()];
        rows.push(self.game.leave(Some(&Key::Seat(seating.token))).unwrap());
        rows.push(self.game.mail_link(self.notice(Kind::Link, side)).1);
        rows.extend(self.game.renew_notices(SeatId::Captain(side)));
        rows.push(self.game.mail_link(self.notice(Kind::Reminder, side)).1);
        rows.push(self.game.void_links(account).unwrap());
        self.take_in(rows, &told);
    }

    /// The summary, the mails and the pushes that an audience would be sent now, the webhooks of both sides, which anyone may be reading, and
    /// the holds, which anyone can time.
    pub fn notices(&self, audience: Audience) -> String {
        let (snapshots, notice) = (self.game.snapshots(), |kind, side| self.notice(kind, side));
        let public = snapshots.of(Viewer::Public);
        let letters = audience.side().map(|side| {
            let (own, feed) = (snapshots.of(audience.into()), self.feed(audience.into()));
            (
                own.summary(SeatId::Captain(side)),
                [Kind::Turn, Kind::Reminder, Kind::Offer]
                    .map(|kind| own.headline(notice(kind, side), false, self.now, &feed)),
                (own.subject(SeatId::Captain(side), None), own.turn_mail(SeatId::Captain(side), true, &feed)),
            )
        });
        format!(
            "{letters:?} {:?} {:?}",
            [public.first_hold(), public.least_hold()],
            Side::BOTH.map(|side| public.announcement(notice(Kind::Webhook, side), self.now))
        )
    }

    /// The answer or the refusal, as the bytes that would be sent.
    pub fn ask(&mut self, audience: Audience, ask: &Ask) -> String {
        let bytes = match ask {
            Ask::Hello(hello) => {
                let snapshots = self.game.snapshots();
                let own = snapshots.opened_by(audience.side().map(|side| &self.keys[side]));
                own.map(|own| {
                    let missed = &self.feed(own.viewer())[hello.seq as usize..];
                    bytes_of(own.greeting(None, missed, UpdateMode::Views, self.now).payload)
                })
            }
            _ => self.answer(audience, ask).map(|answer| serde_json::to_vec(&answer).unwrap()),
        };
        String::from_utf8(bytes.unwrap_or_else(|error| serde_json::to_vec(&Answer::Error { error }).unwrap())).unwrap()
    }

    pub fn view(&mut self, audience: Audience) -> View {
        let Ok(Answer::View { view }) = self.answer(audience, &Ask::View {}) else { panic!() };
        view
    }

    /// A unit's legal orders. A destroyed one has none.
    pub fn options(&mut self, side: Side, unit: &str) -> Vec<Choice> {
        self.choices(side, &OptionsQuery { unit: Some(unit.into()), segment: None })
    }

    pub fn all_options(&mut self, side: Side) -> Vec<Choice> {
        self.choices(side, &OptionsQuery::default())
    }

    pub fn submission(&mut self, side: Side, order: impl Into<Orders>) -> Ask {
        Ask::Orders(Submission::new(self.view(side.into()).prompt.map(|prompt| prompt.id), order))
    }

    pub fn is_legal(&mut self, side: Side, order: impl Into<Orders>) -> bool {
        self.answer(side.into(), &Ask::Preview(PreviewRequest::new(order))).is_ok()
    }

    /// Says whether the order was taken, from whoever commands its unit.
    pub fn give(&mut self, side: Side, order: &str) -> bool {
        let submission = self.submission(side, order);
        match self.answer(side.into(), &submission) {
            Err(why) if why.code == ErrorCode::Forbidden => {
                self.teammates[side].clone().into_iter().any(|key| self.answer_to(Some(key), &submission).is_ok())
            }
            answer => answer.is_ok(),
        }
    }

    /// A plan of some random orders for each activation that is left. It is made on a copy.
    pub fn random_plan(&self, side: Side, unless: Unless, rng: &mut Rng) -> Ask {
        let (mut copy, mut segments) = (self.clone(), Vec::new());
        let plan = |segments: &[Vec<Orders>]| {
            Ask::Plan(PlanChange::new(segments.iter().map(|orders| orders.iter().cloned().collect()).collect(), unless))
        };
        copy.answer(side.into(), &plan(&[])).unwrap();
        for nth in 0..copy.view(side.into()).room_to_plan.unwrap_or(0) {
            segments.push(Vec::new());
            for unit in rng.choose_multiple(self.oracle.units(), 6) {
                let mut query = OptionsQuery::default();
                (query.unit, query.segment) = (Some(unit), Some(nth));
                if let Ok(Answer::Options { options }) = copy.answer(side.into(), &Ask::Options(query))
                    && let Some(choice) = rng.choice(options)
                {
                    segments[nth].push(choice.order);
                    copy.answer(side.into(), &plan(&segments)).unwrap();
                }
            }
            segments[nth].push("done".into());
            copy.answer(side.into(), &plan(&segments)).unwrap();
        }
        plan(&segments)
    }

    /// Lets a plan that has been stopped become its side's draft, and says whether there was one.
    pub fn draft_stopped_plan(&mut self) -> bool {
        self.game.alarm_is_secret_of().is_some() && self.run_due_action().is_some()
    }

    /// Drafts orders at random, up to the point of handing over.
    pub fn draw_up(&mut self, side: Side, player: &mut O::Player) -> Vec<String> {
        let mut drafted = Vec::new();
        while let Some(order) = player.next_order(self) {
            // No one can move units of several players' at once.
            let may_be_shared = self.teammates(side) > 0 && ["line ", "join "].iter().any(|it| order.starts_with(it));
            if self.give(side, &order) {
                drafted.push(order);
            } else {
                assert!(may_be_shared, "{order}");
            }
        }
        drafted
    }

    /// Drafts as much of the other twin's draft as is legal here.
    pub fn repeat(&mut self, side: Side, draft: &[impl ToString]) {
        for order in draft {
            self.give(side, &order.to_string());
        }
    }

    pub fn reveals(&self, audience: Audience) -> &[String] {
        &self.oracle.findings().reveals[audience]
    }

    /// The requests that go through the whole history.
    pub fn long_asks(&mut self, audience: Audience) -> [Ask; 5] {
        let halfway = self.view(audience).seq / 2;
        let lately = PlaybackQuery::new(self.view(audience).seq.saturating_sub(1), 0);
        let [from_the_start, resumed] = [0, halfway].map(|seq| Ask::Hello(Hello::new(None, seq)));
        [Ask::Record {}, Ask::Scenario {}, from_the_start, resumed, Ask::Playback(lately)]
    }

    /// What some bots would do in a seat, and what the lesson would say to it.
    pub fn counsel(&self, side: Side, levels: &[Level]) -> String {
        let knowledge = self.game.knowledge(side);
        let ask = |level| Bot::new(level, 7).with_playouts(Some(4)).proposals(&knowledge, &AtomicBool::new(false));
        serde_json::to_string(&(
            Vec::from_iter(levels.iter().copied().map(ask)),
            self.game
                .snapshots()
                .of(side.into())
                .lesson(self.feed(side.into()).iter().flat_map(|entry| &entry.reports)),
        ))
        .unwrap()
    }
}
