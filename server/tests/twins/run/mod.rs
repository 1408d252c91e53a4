//! Plays one pair of twins to the end. The viewer does the same in both, and whoever he cannot see does otherwise.

mod by_mail;
mod company;

use std::collections::BTreeMap;
use std::fmt::Debug;

use defilade_bot::{Bot, Level};
use defilade_protocol::socket::Ask;
use defilade_protocol::{
    AheadQuery, Chat, LineQuery, Matter, OptionsQuery, PlanChange, PreviewRequest, Proposal, ReplayQuery, Side,
    SightQuery, Unless, View,
};
use defilade_rules::Audience;
use defilade_server::matches::MatchInstruction;
use fastrand::Rng;
use serde_json::Value;

use crate::game::{Oracle, Player};
use crate::twin::Twin;

/// How many other segments to try in the second twin, in search of one that the viewer could not tell from the first.
const TRIES: usize = 8;
pub const COACHED: usize = 3;
const VETERANS_PACE: u64 = 1_300;
/// What each takes in a tournament.
pub const SEGMENT: u64 = 10_000;

#[derive(Debug, Default)]
pub struct Tally {
    /// Steps compared while some unit was elsewhere, or in another state, in the other twin.
    pub compared_apart: usize,
    pub parted: usize,
    /// How many facts of each kind the viewer was sent in those steps.
    pub facts: BTreeMap<String, usize>,
    pub situations: BTreeMap<String, usize>,
    /// In how many of those steps the twins differed in each kind of secret.
    pub secrets: BTreeMap<&'static str, usize>,
    /// Steps that the oracle found too close to call.
    pub unsure: usize,
    /// Hand-overs that were compared, of those that a standing order made in one twin and the player in the other.
    pub stood_in_for_one: usize,
    /// Comparisons of mails and webhooks while the twins differed.
    pub notices: usize,
    pub timeouts: usize,
    pub by_fire_orders: usize,
    /// Suggestions that were compared while the twins differed.
    pub coached: usize,
    pub plans_run: usize,
    pub plans_stopped: usize,
    /// Enemy set-ups that were compared while their draws differed: handed over as they were, and left to time out.
    pub untouched_set_ups: usize,
    pub timed_out_set_ups: usize,
    /// Rounds of the enemy's private talk that were compared.
    pub conferences: usize,
    pub rulings_seen: usize,
    pub rulings_unseen: usize,
}

#[derive(PartialEq)]
enum StoodIn {
    ForOne,
    ForBoth,
}

pub struct Run<'a, O> {
    first: Twin<O>,
    second: Twin<O>,
    viewer: Audience,
    units: Vec<String>,
    rng: Rng,
    tally: &'a mut Tally,
}

impl<'a, O: Oracle> Run<'a, O> {
    pub fn new(first: Twin<O>, viewer: Audience, rng: Rng, tally: &'a mut Tally) -> Self {
        Self { second: first.clone(), units: first.oracle.units(), first, viewer, rng, tally }
    }

    /// The twins are of files that differ in what the viewer may not read.
    pub fn between(first: Twin<O>, second: Twin<O>, viewer: Audience, rng: Rng, tally: &'a mut Tally) -> Self {
        let mut run = Self { second, ..Self::new(first, viewer, rng, tally) };
        for audience in [Audience::Public, viewer] {
            run.first.long_asks(audience).iter().for_each(|ask| run.assert_alike(audience, ask));
            assert_same(&run.first.notices(audience), &run.second.notices(audience), "a mail or a webhook");
        }
        run
    }

    /// Each step is a side's orders. Where the twins' differ, `|` parts them. They must reveal nothing, and bring the
    /// situation about while the twins differ.
    pub fn open_with(mut self, opening: &[(Side, &str)], situation: impl Debug) -> Self {
        for &(side, orders) in opening {
            self.dictate(side, orders.split_once('|').unwrap_or((orders, orders)).into());
        }
        assert!(self.tally.situations.contains_key(&format!("{situation:?}")), "{situation:?}");
        self
    }

    fn dictate(&mut self, side: Side, orders: [&str; 2]) {
        for (twin, orders) in [&mut self.first, &mut self.second].into_iter().zip(orders) {
            orders.split(';').for_each(|order| assert!(twin.give(side, order), "{order}"));
        }
        assert_eq!(self.first.reveals(self.viewer), self.second.reveals(self.viewer));
        self.compare();
        self.forget();
    }

    /// The secrets of these sides start in other places in the second twin.
    fn draw_secrets(&mut self, otherwise: impl Fn(Side) -> bool) {
        for side in Side::BOTH.into_iter().filter(|&side| otherwise(side)) {
            self.second.draw_otherwise(side, self.rng.u64(..));
        }
        self.first.let_the_server_draw();
        self.second.let_the_server_draw();
        self.compare();
        self.forget();
    }

    /// What a side has just bought gets its places only now.
    fn draw_after_a_purchase(&mut self, otherwise: impl Fn(Side) -> bool) {
        if self.first.has_secrets_to_draw() || self.second.has_secrets_to_draw() {
            self.draw_secrets(otherwise);
        }
    }

    /// Says whether it has handed an enemy's set-up over just as it was drawn, or let it run out of time so.
    fn leave_set_up_alone(&mut self, side: Side) -> bool {
        let times_out = self.is_by_mail() && self.first.view(Audience::Public).waiting_for.len() == 1;
        let is_due = self.viewer != side.into() && self.first.is_setting_up() && (times_out || self.rng.u8(..4) == 0);
        if !is_due || !self.first.is_legal(side, "done") {
            return false;
        }
        if times_out {
            self.let_the_clock_run_out(side);
        } else {
            assert!(self.first.give(side, "done") && self.second.give(side, "done"));
        }
        let compared = self.tally.compared_apart;
        self.judge(None);
        let count = if times_out { &mut self.tally.timed_out_set_ups } else { &mut self.tally.untouched_set_ups };
        *count += self.tally.compared_apart - compared;
        true
    }

    pub fn play(mut self) {
        let viewer = self.viewer;
        self.draw_secrets(|side| viewer != side.into());
        while let Some(side) = self.rng.choice(self.first.view(Audience::Public).waiting_for) {
            self.draw_after_a_purchase(|side| viewer != side.into());
            if self.leave_set_up_alone(side) {
                continue;
            }
            if self.is_by_mail() {
                self.make_plan(side.enemy());
            }
            let stood_in = match self.is_by_mail() {
                true if let stood_in @ Some(_) = self.by_plan(side) => stood_in,
                true if self.rng.u8(..20) == 0 && self.first.view(Audience::Public).waiting_for.len() == 1 => {
                    self.run_out_of_time(side)
                }
                true => self.by_standing_orders(side),
                false => None,
            };
            match stood_in {
                Some(_) => {}
                None if self.viewer == side.into() => self.own_segment(side),
                None => self.unseen_segment(side),
            }
            self.judge(stood_in);
        }
    }

    /// The computer has another mind in each twin. Gives the last view.
    pub fn play_the_computer(mut self) -> View {
        let (side, bots) = (self.viewer.side().unwrap(), [(); 2].map(|()| Bot::new(Level::Regular, self.rng.u64(..))));
        self.draw_secrets(|_| false);
        while let waiting_for @ [_, ..] = &self.first.view(Audience::Public).waiting_for[..] {
            self.draw_after_a_purchase(|_| false);
            if waiting_for.contains(&side) {
                // The coach is slow, so he is asked only a few times.
                if self.tally.coached < COACHED
                    && self.tally.compared_apart > 4 * self.tally.coached
                    && self.first.oracle.differs_from(&self.second.oracle)
                {
                    self.assert_alike(self.viewer, &Ask::Suggestion {});
                    self.tally.coached += 1;
                }
                self.own_segment(side);
            } else {
                self.first.let_the_computer_answer(side.enemy(), &bots[0], VETERANS_PACE);
                self.second.let_the_computer_answer(side.enemy(), &bots[1], VETERANS_PACE);
            }
            self.judge(None);
        }
        self.first.view(self.viewer)
    }

    /// An organiser pauses, adds time and gives seats back, and the round clock runs out. Gives the last view.
    pub fn play_in_a_tournament(mut self, mut instruction: MatchInstruction) -> View {
        let viewer = self.viewer;
        self.draw_secrets(|side| viewer != side.into());
        while let Some(side) = self.rng.choice(self.first.view(self.viewer).waiting_for) {
            let mut briefs = vec![];
            if self.rng.u8(..4) == 0 {
                (instruction.number, instruction.extra) =
                    (instruction.number + 2, instruction.extra + self.rng.u64(..2) * SEGMENT);
                instruction.reseats[side] += self.rng.u32(..2);
                briefs = vec![
                    MatchInstruction { number: instruction.number - 1, is_paused: true, ends: None, ..instruction },
                    instruction,
                ];
            }
            for instruction in briefs {
                assert!(
                    self.first.take_instruction(instruction).is_empty()
                        && self.second.take_instruction(instruction).is_empty()
                );
                self.compare();
            }
            if self.viewer == side.into() {
                self.own_segment(side)
            } else {
                self.unseen_segment(side)
            }
            self.judge(None);
            for twin in [&mut self.first, &mut self.second] {
                let last_turn = twin.view(self.viewer).tournament.unwrap().last_turn.map(u64::from);
                let turn = serde_json::to_value(twin.view(self.viewer).board).unwrap()["turn"].as_u64();
                twin.let_pass(SEGMENT);
                let has_ended = twin.run_due_action().is_some_and(|orders| orders[0].starts_with("time called"));
                assert!(!has_ended || (last_turn.is_some() && turn > last_turn), "it ended in turn {turn:?}");
            }
            self.judge(None);
        }
        for ask in
            self.first.long_asks(self.viewer).iter().chain([&Ask::View {}]).filter(|ask| **ask != Ask::Scenario {})
        {
            assert!(self.first.ask(Audience::Public, ask).contains("closed to all but its players"), "{ask:?}");
        }
        self.first.view(self.viewer)
    }

    /// Compares the twins after a step, unless a reveal has parted them.
    fn judge(&mut self, stood_in: Option<StoodIn>) {
        if self.first.oracle.findings().is_over || self.second.oracle.findings().is_over {
            self.second = self.first.clone();
        } else if self.first.oracle.findings().is_unsure || self.second.oracle.findings().is_unsure {
            self.tally.unsure += 1;
            self.second = self.first.clone();
        } else if self.first.reveals(self.viewer) == self.second.reveals(self.viewer) {
            self.compare();
            self.tally.stood_in_for_one += usize::from(stood_in == Some(StoodIn::ForOne));
        } else {
            // An oracle that let twins part too readily would hide leaks, so it is held to account as well.
            let reveals = [&self.first, &self.second].map(|twin| twin.reveals(self.viewer));
            let has_shown = self.first.frames[self.viewer] != self.second.frames[self.viewer];
            assert!(has_shown, "nothing showed {:?} {reveals:#?}, after\n{}", self.viewer, self.last_events());
            if self.first.reveals(Audience::Public) == self.second.reveals(Audience::Public) {
                self.compare_for(Audience::Public);
            }
            self.tally.parted += 1;
            self.second = self.first.clone();
        }
        self.forget();
    }

    fn last_events(&self) -> String {
        format!("{}\nand\n{}", self.first.last_events, self.second.last_events)
    }

    fn forget(&mut self) {
        for twin in [&mut self.first, &mut self.second] {
            (twin.frames, twin.effects) = Default::default();
            twin.oracle.forget();
        }
    }

    fn is_by_mail(&mut self) -> bool {
        self.first.view(Audience::Public).clocks.is_some()
    }

    fn own_segment(&mut self, side: Side) {
        let mut player = O::Player::new(side, self.rng.fork());
        loop {
            let order = if self.rng.u8(..12) == 0 { Some("undo".into()) } else { player.next_order(&mut self.first) };
            let Some(order) = order else {
                return assert!(self.first.give(side, "done") && self.second.give(side, "done"));
            };
            let submission = self.first.submission(side, order);
            self.assert_alike(self.viewer, &submission);
            self.compare();
            self.forget();
        }
    }

    fn unseen_segment(&mut self, side: Side) {
        let mut player = O::Player::new(side, self.rng.fork());
        let draft = self.first.draw_up(side, &mut player);
        self.compare();
        assert!(self.first.give(side, "done"));
        for attempt in 1..=TRIES {
            let mut trial = self.second.clone();
            if attempt < TRIES {
                player.vary(&mut trial, &draft)
            } else {
                trial.repeat(side, &draft)
            }
            if !trial.give(side, "done") {
                trial.draw_up(side, &mut player);
                assert!(trial.give(side, "done"));
            }
            let goes_unnoticed = trial.reveals(self.viewer) == self.first.reveals(self.viewer);
            // Some twins that a reveal parts are kept, to hold the oracle to account.
            if attempt == TRIES
                || self.rng.u8(..40) == 0
                || (goes_unnoticed && trial.oracle.differs_from(&self.first.oracle))
            {
                self.second = trial;
                return;
            }
        }
    }

    fn assert_alike(&mut self, audience: Audience, ask: &Ask) {
        let (first, second) = (self.first.ask(audience, ask), self.second.ask(audience, ask));
        assert_same(&first, &second, &format!("{audience:?} asked {ask:?}"));
    }

    fn compare_for(&mut self, audience: Audience) {
        let [first, second] = [&self.first, &self.second].map(|twin| twin.frames[audience].join("\n"));
        assert_same(&first, &second, &format!("the frames of {audience:?}, after\n{}\n", self.last_events()));
        self.assert_alike(audience, &Ask::View {});
        if let Audience::Side(side) = audience {
            let [first, second] = [&self.first, &self.second].map(|twin| twin.effects[side].join("\n"));
            assert_same(&first, &second, "the list of matches or the outbox");
        }
        if !self.first.frames.spectators.is_empty() && self.rng.u8(..4) == 0 && self.is_by_mail() {
            assert_same(&self.first.notices(audience), &self.second.notices(audience), "a mail or a webhook");
            self.tally.notices += usize::from(self.first.oracle.differs_from(&self.second.oracle));
        }
        if self.rng.u8(..16) == 0 {
            self.first.long_asks(audience).iter().for_each(|ask| self.assert_alike(audience, ask));
        }
    }

    fn compare(&mut self) {
        if self.tally.compared_apart.is_multiple_of(16) {
            self.second.save_and_restore();
        }
        // A player can always open the spectators' view in another window.
        self.compare_for(Audience::Public);
        if self.viewer != Audience::Public {
            self.compare_for(self.viewer);
        }
        if self.first.oracle.differs_from(&self.second.oracle) {
            if let Audience::Side(side) = self.viewer {
                self.probe(side);
            }
            self.tally.compared_apart += 1;
            for secret in self.first.oracle.secrets_apart(&self.second.oracle) {
                *self.tally.secrets.entry(secret).or_default() += 1;
            }
            for situation in [&self.first, &self.second].into_iter().flat_map(|twin| &twin.oracle.findings().met) {
                *self.tally.situations.entry(situation.clone()).or_default() += 1;
            }
            for frame in &self.first.frames[self.viewer] {
                let frame: Value = serde_json::from_str(frame).unwrap();
                let reports = frame["entries"][0]["reports"].as_array().unwrap();
                for report in reports {
                    *self.tally.facts.entry(report["fact"]["type"].as_str().unwrap().into()).or_default() += 1;
                }
            }
        }
    }

    /// Fishes for secrets with options, previews and refusals that name real enemies and their real places.
    fn probe(&mut self, side: Side) {
        let places = [&self.first, &self.second].map(|twin| twin.oracle.places_of(side.enemy())).concat();
        let mut asks = vec![Ask::Devices {}, Ask::Replay(ReplayQuery::default()), Ask::Review {}, Ask::Course {}];
        if self.tally.compared_apart.is_multiple_of(8) {
            asks.extend(places.last().map(|place| Ask::Sight(SightQuery::new(place))));
            asks.extend(places.first().zip(places.last()).map(|(from, to)| Ask::Line(LineQuery::new(from, to))));
            asks.extend([
                Ask::Propose(Proposal::new(Matter::Rematch, false)),
                Ask::Away {},
                Ask::Warnings {},
                Ask::Ahead(AheadQuery::new(0)),
            ]);
            // The second is refused for its key, as an order would be.
            let mut chat = Chat::new("Anyone there?");
            asks.push(Ask::Chat(chat.clone()));
            chat.text.push('!');
            asks.extend([Ask::Chat(chat), Ask::Ping {}]);
            // The stronger a bot, the longer it takes to ask.
            let levels = match self.tally.compared_apart {
                count if count.is_multiple_of(256) && self.units.len() < 40 => &Level::ALL[..],
                count if count.is_multiple_of(64) => &[Level::Tutor, Level::Random, Level::Regular],
                _ => &[Level::Tutor],
            };
            let [first, second] = [&self.first, &self.second].map(|twin| twin.counsel(side, levels));
            assert_same(&first, &second, "a bot's orders or the lesson");
        }
        asks.extend((self.rng.usize(..self.units.len()) < O::FEW_UNITS).then(|| Ask::Options(OptionsQuery::default())));
        for _ in 0..2 {
            let [unit, other] = [(); 2].map(|()| self.rng.choice(&self.units).unwrap().as_str());
            let place = self.rng.choice(&places).map_or("A1", String::as_str);
            let contact = self.rng.u8(1..9).to_string();
            let target = self.rng.choice([other, place, &contact]).unwrap();
            let baits = self.first.oracle.baits([unit, other], place, target, &mut self.rng);
            for order in self.rng.choose_multiple(baits, 4) {
                asks.push(Ask::Preview(PreviewRequest::new(order.as_str())));
                // It is refused at the latest for going on past a resignation, so it changes nothing.
                asks.push(self.first.submission(side, format!("{order}; resign; resign")));
                let planned = PlanChange::new(vec![format!("{order}; resign").into()], Unless::HeReacts);
                asks.extend((self.rng.u8(..4) == 0).then_some(Ask::Plan(planned)));
            }
            let query = OptionsQuery { unit: Some(other.to_string()), ..OptionsQuery::default() };
            asks.extend((self.rng.u8(..4) == 0).then_some(Ask::Options(query)));
        }
        asks.iter().for_each(|ask| self.assert_alike(self.viewer, ask));
    }
}

fn assert_same(first: &str, second: &str, what: &str) {
    let fork = first.bytes().zip(second.bytes()).take_while(|(a, b)| a == b).count();
    let around = |text: &str| text.chars().skip(fork.saturating_sub(200)).take(400).collect::<String>();
    assert!(first == second, "a leak in {what}:\n  {}\n  {}", around(first), around(second));
}
