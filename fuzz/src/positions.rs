//! Matches at many stages, for an input to be tried in.

use std::sync::{Arc, LazyLock, OnceLock};

use defilade_protocol::socket::{Answer, Ask};
use defilade_protocol::{NewMatch, Orders, PerSide, Record, Side, Submission};
use defilade_rules::Ruling;
use defilade_rules::dice::Seed;
use defilade_server::catalogue::Catalogue;
use defilade_server::matches::{Creation, Key, Match, MatchConfig, Pace, Row, SeatRequest, Terms};
use defilade_server::time::Now;
use fastrand::Rng;
use serde_json::{Value, json};
use uuid::Uuid;

/// After so many random orders. A finding names its position by number, so new ones go at the end.
const STAGES: [(&str, [usize; 5]); 4] = [
    ("the-farm", [0, 4, 11, 23, 40]),
    ("first-contact", [2, 9, 14, 25, 41]),
    ("mill-road", [5, 30, 41, 60, 90]),
    ("the-ford", [0, 20, 33, 50, 71]),
];

pub static POSITIONS: LazyLock<Vec<Position>> = LazyLock::new(|| {
    let (catalogue, mut rng, mut all) = (Catalogue::built_in(), Rng::with_seed(1), Vec::new());
    for (id, stages) in STAGES {
        let mut position = Position::new(&catalogue, id).expect("it is a built-in scenario");
        for orders in 0..=stages[4] {
            all.extend(stages.contains(&orders).then(|| position.clone()));
            rng.choice(position.options()).map(|order| position.order(order));
        }
    }
    all
});

#[derive(Clone)]
pub struct Position {
    pub game: Match,
    keys: PerSide<Key>,
    history: Vec<Arc<Row>>,
    /// The side that has to decide, and its prompt's id.
    call: OnceLock<(Side, Option<u64>)>,
}

impl Position {
    fn new(catalogue: &Catalogue, id: &str) -> Option<Self> {
        let request: NewMatch = serde_json::from_value(json!({"scenario": id, "clock": "7d+1d"})).ok()?;
        let rules = (id == "mill-road").then(|| vec!["series".to_owned()]);
        let terms =
            Terms::new(Uuid::nil(), Arc::clone(catalogue.find(id).ok()?), rules.as_deref(), Seed([7; 32])).ok()?;
        let mut game = Match::new(
            terms,
            Arc::new(MatchConfig { public_url: "http://club.example".parse().ok()?, loaded_dice: None }),
        );
        let (attacker, first) =
            game.create(Creation { pace: Pace::of(&request, None).ok()?, ..Creation::default() }).ok()?;
        let (defender, second) = game.join(&attacker.invite?, &SeatRequest::default()).ok()?;
        let keys = PerSide { attacker: Key::Seat(attacker.token), defender: Key::Seat(defender.token) };
        Some(Self { game, keys, history: vec![first.into(), second?.into()], call: OnceLock::new() })
    }

    fn call(&self) -> (Side, Option<u64>) {
        let call =
            |side: Side| Some((side, Some(self.game.snapshots().of(side.into()).view(Now::default()).prompt?.id)));
        *self.call.get_or_init(|| Side::BOTH.into_iter().find_map(call).unwrap_or((Side::Attacker, None)))
    }

    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.history.iter().map(|row| &**row)
    }

    pub fn prompt(&self) -> Option<u64> {
        self.call().1
    }

    pub fn ask(&mut self, ask: &Ask) -> Option<(Answer, Option<Row>)> {
        let wanted = self.history.iter().filter(|_| matches!(ask, Ask::Record {} | Ask::Replay(_) | Ask::Playback(_)));
        let history = Vec::from_iter(wanted.map(|row| Row::clone(row)));
        let (answer, row) = self.game.answer(Some(&self.keys[self.call().0]), ask, history).ok()?;
        if let Some(row) = &row {
            self.history.push(Arc::new(row.clone()));
            self.call.take();
        }
        Some((answer, row))
    }

    pub fn send(&mut self, frame: Value) -> Option<Answer> {
        Some(self.ask(&serde_json::from_value(frame).ok()?)?.0)
    }

    pub fn order(&mut self, order: Orders) -> Option<Ruling> {
        self.ask(&Ask::Orders(Submission::new(self.prompt(), order)))?.1?.ruling().cloned()
    }

    pub fn into_record(mut self) -> Record {
        self.order("resign".into());
        let Some((Answer::Record { record }, _)) = self.ask(&Ask::Record {}) else { panic!("there is no record") };
        *record
    }

    fn options(&mut self) -> Vec<Orders> {
        let Some(Answer::Options { options }) = self.send(json!({"type": "options"})) else { return Vec::new() };
        options.into_iter().map(|choice| choice.order).collect()
    }

    /// One legal order of each type.
    pub fn some_options(&mut self) -> Vec<Orders> {
        let mut options = self.options();
        options.sort_by_cached_key(|order| json!(order)["type"].to_string());
        options.dedup_by_key(|order| json!(order)["type"].clone());
        options
    }
}
