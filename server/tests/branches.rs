//! Random matches of every scenario, under an umpire who rules at random, branched at each of their steps.

use std::sync::Arc;

use defilade_protocol::socket::{Answer, Ask};
use defilade_protocol::{
    Board, NewMatch, OptionsQuery, PerSide, ReplayQuery, Side, Spectating, Submission, UmpireAction, Umpiring, View,
};
use defilade_rules::dice::Seed;
use defilade_rules::verify::{Verified, verify};
use defilade_rules::{Scenario, bloody_ground, hundred_yards, scenario_file};
use defilade_server::matches::{Creation, Key, Match, MatchConfig, Pace, Row, SeatRequest, Terms};
use defilade_server::seat_id::Viewer;
use fastrand::Rng;
use serde_json::{Value, json};
use uuid::Uuid;

struct Table {
    game: Match,
    rows: Vec<Row>,
    keys: PerSide<Key>,
    umpire: Option<Key>,
}

fn new_match(terms: Terms) -> Match {
    Match::new(terms, Arc::new(MatchConfig { public_url: "http://club.example".parse().unwrap(), loaded_dice: None }))
}

fn join(game: &mut Match, rows: &mut Vec<Row>, invite: &str, rng: &mut Rng) -> Key {
    let (seating, row) =
        game.join(invite, &SeatRequest { nonce: Some(rng.u32(..).to_string()), ..Default::default() }).unwrap();
    rows.extend(row);
    Key::Seat(seating.token)
}

impl Table {
    fn umpired(scenario: Arc<dyn Scenario>, rng: &mut Rng) -> Self {
        let mut game = new_match(Terms::new(Uuid::nil(), scenario, None, Seed([(); 32].map(|()| rng.u8(..)))).unwrap());
        let pace = Pace::of(&NewMatch { umpire: true, ..NewMatch::new("") }, None).unwrap();
        let (seating, row) = game.create(Creation { pace, ..Creation::default() }).unwrap();
        let mut rows = vec![row];
        let keys = PerSide::from_fn(|side| join(&mut game, &mut rows, &seating.invites[side as usize].invite, rng));
        Self { game, rows, keys, umpire: Some(Key::Seat(seating.token)) }
    }

    fn branch(&self, step: u32, rng: &mut Rng) -> Self {
        let (terms, past) =
            self.game.snapshots().of(Viewer::Public).branch(Uuid::max(), step, self.rows.clone()).unwrap();
        let mut game = new_match(Terms { seed: Seed([(); 32].map(|()| rng.u8(..))), ..terms });
        let (seating, row) = game.create(Creation { past: Some(past), ..Creation::default() }).unwrap();
        let mut rows = vec![row];
        let defender = join(&mut game, &mut rows, &seating.invite.unwrap(), rng);
        Self { game, rows, keys: PerSide { attacker: Key::Seat(seating.token), defender }, umpire: None }
    }

    fn ask(&mut self, key: Option<Key>, ask: Ask) -> Option<Answer> {
        let needs_rows = matches!(ask, Ask::Record {} | Ask::Replay(_) | Ask::Course {});
        let (answer, row) =
            self.game.answer(key.as_ref(), &ask, if needs_rows { self.rows.clone() } else { Vec::new() }).ok()?;
        self.rows.extend(row);
        Some(answer)
    }

    fn view(&mut self, key: Option<Key>) -> View {
        let Some(Answer::View { view }) = self.ask(key, Ask::View {}) else { panic!() };
        view
    }

    fn moment(&mut self, step: u32, role: Option<Side>) -> (Board, u32) {
        let Some(Answer::Replay { replay }) = self.ask(None, Ask::Replay(ReplayQuery { step, role })) else { panic!() };
        (replay.board, replay.steps)
    }

    /// Each side gives a few orders at random in each call, until the match ends.
    fn play(&mut self, units: &[String], rng: &mut Rng) {
        loop {
            while let Some(row) = self.game.run_due_action(&[]) {
                self.rows.push(row);
            }
            let Some(side) = rng.choice(self.view(None).waiting_for) else { return };
            let key = Some(self.keys[side].clone());
            if self.umpire.is_some() && rng.u8(..3) == 0 {
                self.rule(units, rng);
            }
            let picture = self.game.knowledge(side);
            let query = OptionsQuery { unit: rng.choice(units).cloned(), segment: None };
            let order = match self.ask(key.clone(), Ask::Options(query)) {
                _ if rng.u8(..8) == 0 => picture.picture().least_answer(rng.u64(..)),
                Some(Answer::Options { ref options }) if let Some(choice) = rng.choice(options) => choice.order.clone(),
                _ => continue,
            };
            let submission = Submission::new(picture.picture().prompt_id(), order.clone());
            assert!(self.ask(key, Ask::Orders(submission)).is_some(), "{order:?} was offered, and refused");
        }
    }

    fn rule(&mut self, units: &[String], rng: &mut Rng) {
        let verb = rng.choice(["move", "move", "move", "add", "add", "remove", "harm", "restore", "reveal"]).unwrap();
        let place = match self.game.knowledge(Side::Attacker).picture().board() {
            _ if !["move", "add"].contains(&verb) => String::new(),
            Board::HundredYards(_) => format!("{}{}", rng.char('A'..='N'), rng.u8(1..12)),
            _ => format!("{} {} facing {}", rng.u8(..48), rng.u8(..36), rng.u16(..360)),
        };
        let ruling = format!("{verb} {} {place}: at random", rng.choice(units).unwrap()).parse().unwrap();
        self.ask(self.umpire.clone(), Ask::Umpire(Umpiring::new(UmpireAction::Rule { ruling })));
    }

    fn verified(&mut self) -> Verified {
        let Some(Answer::Record { record }) = self.ask(Some(self.keys.attacker.clone()), Ask::Record {}) else {
            panic!()
        };
        record.check_dice().unwrap();
        assert!(self.ask(None, Ask::Course {}).is_some());
        verify(&record).unwrap()
    }
}

fn ids_in(json: &Value, ids: &mut Vec<String>) {
    match json {
        Value::Array(all) => all.iter().for_each(|it| ids_in(it, ids)),
        Value::Object(all) => {
            ids.extend(all.get("id").and_then(Value::as_str).map(String::from));
            all.values().for_each(|it| ids_in(it, ids));
        }
        _ => {}
    }
}

/// One in `played_on` of the branches is played to its end. Gives the rulings that were made.
fn branch_everywhere(source: &str, seed: u64, played_on: u32, lifts_the_fog: bool) -> Vec<String> {
    let (scenario, mut rng, mut units) = (scenario_file::read(source).unwrap(), Rng::with_seed(seed), Vec::new());
    ids_in(&json!(scenario.sheet()), &mut units);
    let mut parent = Table::umpired(Arc::clone(&scenario), &mut rng);
    for side in Side::BOTH.into_iter().filter(|_| lifts_the_fog) {
        parent.ask(Some(parent.keys[side].clone()), Ask::Spectating(Spectating::new(true))).unwrap();
    }
    parent.play(&units, &mut rng);
    let (rulings, steps) = (parent.verified().rulings, parent.moment(0, None).1);
    for step in 0..steps {
        let mut branch = parent.branch(step, &mut rng);
        for side in Side::BOTH {
            let board = branch.view(Some(branch.keys[side].clone())).board;
            assert!(board == parent.moment(step, Some(side)).0, "{} at step {step}", scenario.summary().id);
        }
        assert!(!json!(branch.ask(None, Ask::Record {})).to_string().contains("unveiled"), "the fog stayed lifted");
        if (step + seed as u32).is_multiple_of(played_on.min(steps)) {
            branch.play(&units, &mut rng);
            assert_eq!(branch.verified().inherited > 0, step > 0);
            if step == 0 || rng.u8(..4) == 0 {
                let last = branch.moment(0, None).1 - 1;
                let mut twig = branch.branch(rng.u32(..=last), &mut rng);
                twig.play(&units, &mut rng);
                twig.verified();
            }
        }
    }
    rulings.into_iter().map(|(_, ruling)| format!("{} {:?}", scenario.summary().ruleset, ruling.deed)).collect()
}

#[test]
fn a_branch_at_each_step_has_the_pictures_of_that_step_and_plays_on_to_a_verified_end() {
    for (seed, lifts_the_fog) in [(1, false), (2, true)] {
        branch_everywhere(hundred_yards::shipped("the-farm"), seed, 1, lifts_the_fog);
        branch_everywhere(bloody_ground::SCENARIOS[0], seed, 1, lifts_the_fog);
    }
}

/// Set BRANCHES_PLAYED_ON to 1 to play every branch to its end, and BRANCH_SEED for other matches than CI's.
#[test]
#[ignore = "it is long, so only CI runs it"]
fn so_does_one_of_every_scenario() {
    let setting = |name, usual| std::env::var(name).map_or(usual, |it| it.parse().unwrap());
    let all =
        hundred_yards::SCENARIOS.iter().chain(&bloody_ground::SCENARIOS).zip(u64::from(setting("BRANCH_SEED", 0))..);
    let rulings =
        all.flat_map(|(source, seed)| branch_everywhere(source, seed, setting("BRANCHES_PLAYED_ON", 40), false));
    assert_eq!(std::collections::BTreeSet::from_iter(rulings).len(), 12, "a kind of ruling was never made");
}
