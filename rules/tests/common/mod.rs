//! Matches played by picking from the options at random.

mod tamper;

use std::sync::Arc;

use defilade_protocol::hundred_yards::Order;
use defilade_protocol::{Board, Choice, Disclosure, Entry, Error, Orders, Patch, PerSide, Record, Side};
use defilade_rules::Audience;
use defilade_rules::dice::{Dice, FairDice, Seed};
use defilade_rules::{Picture, Referee, Ruling, Scenario, Words};
use sha2::{Digest, Sha256};

pub use self::tamper::*;

/// No match of these scenarios needs nearly so many orders.
const ENDLESS: usize = 200_000;

pub struct Played {
    pub scenario: Arc<dyn Scenario>,
    pub optional_rules: Vec<String>,
    pub dice: FairDice,
    pub orders: Vec<(Side, Orders)>,
    pub rulings: Vec<Ruling>,
    pub referee: Box<dyn Referee>,
}

/// How an order is picked.
#[derive(Clone, Copy)]
pub enum Picking {
    /// From all the options alike.
    Uniform,
    /// A unit, then a kind of order, and then one of those. This is quicker, and reaches the rare kinds.
    ByKind,
}

pub fn kind_of(choice: &Choice) -> String {
    serde_json::json!(choice.order)["type"].as_str().unwrap().into()
}

pub fn subjects(picture: &dyn Picture) -> Vec<String> {
    match picture.board() {
        Board::HundredYards(board) => {
            let ids = board.units.iter().map(|unit| unit.id).chain(board.mortars.iter().map(|mortar| mortar.id));
            ids.map(|id| id.to_string()).collect()
        }
        Board::BloodyGround(board) => board.units.iter().map(|unit| unit.id.to_string()).collect(),
        _ => panic!(),
    }
}

fn some_options(picture: &dyn Picture, rng: &mut fastrand::Rng) -> Vec<Choice> {
    for (order, one_in) in [(Order::Commit {}, 2), (Order::Done {}, 8)] {
        if rng.u8(..one_in) == 0 && picture.preview(&order.clone().into()).is_ok() {
            return vec![Choice { order: order.into(), text: String::new(), odds: None }];
        }
    }
    let mut subjects = subjects(picture);
    rng.shuffle(&mut subjects);
    let of_one = |subject: &String| Some(picture.options(Some(subject)).unwrap()).filter(|options| !options.is_empty());
    // The whole list may be refused in a huge match.
    let all = (rng.u8(..25) == 0).then(|| picture.options(None).ok()).flatten();
    all.or_else(|| subjects.iter().find_map(of_one)).unwrap_or_else(|| picture.options(None).unwrap())
}

fn of_one_kind(options: Vec<Choice>, rng: &mut fastrand::Rng) -> Vec<Choice> {
    let kinds: Vec<String> = options.iter().map(kind_of).collect();
    let kind = rng.choice(std::collections::BTreeSet::from_iter(&kinds));
    options.into_iter().zip(&kinds).filter(|(_, own)| Some(*own) == kind).map(|(choice, _)| choice).collect()
}

/// `inspect` sees the options that each order is picked from.
pub fn play(
    scenario: &Arc<dyn Scenario>,
    seed: u64,
    picking: Picking,
    mut inspect: impl FnMut(&Played, Side, &[Choice]),
) -> Played {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut played = Played::new(scenario, &mut rng);
    while played.referee.picture(Audience::Public).outcome().is_none() {
        assert!(played.orders.len() < ENDLESS, "seed {seed}: the match does not end");
        let side = rng
            .choice(played.referee.picture(Audience::Public).waiting_for())
            .unwrap_or_else(|| panic!("seed {seed}: no one is asked"));
        let picture = played.referee.picture(side.into());
        let options = match picking {
            Picking::Uniform => picture.options(None).unwrap(),
            Picking::ByKind => of_one_kind(some_options(picture, &mut rng), &mut rng),
        };
        inspect(&played, side, &options);
        let Choice { order, .. } = rng.choice(options).unwrap_or_else(|| panic!("seed {seed}: a prompt has no option"));
        played.give(side, order.clone()).unwrap_or_else(|why| panic!("seed {seed}: {order:?} was offered, but: {why}"));
    }
    played
}

impl Played {
    /// With optional rules and dice picked at random.
    pub fn new(scenario: &Arc<dyn Scenario>, rng: &mut fastrand::Rng) -> Self {
        let offered = scenario.summary().optional_rules.iter();
        let optional_rules: Vec<_> = offered
            .filter(|rule| rng.u8(..if rule.includes.is_empty() { 2 } else { 10 }) == 0)
            .map(|rule| rule.name.clone())
            .collect();
        Self {
            referee: Arc::clone(scenario).open(&optional_rules),
            scenario: Arc::clone(scenario),
            optional_rules,
            dice: FairDice {
                seed: Seed([(); 32].map(|()| rng.u8(..))),
                nonces: PerSide::from_fn(|_| rng.u64(..).to_string()),
            },
            orders: Vec::new(),
            rulings: Vec::new(),
        }
    }

    /// After each single fact, a board of which only the touched parts were drawn again is the picture's whole board.
    pub fn assert_boards_follow_the_facts(&self) {
        for audience in Audience::ALL {
            let mut picture = Arc::clone(&self.scenario).blank_picture(&self.optional_rules, audience);
            let mut board = picture.board();
            for report in self.rulings.iter().flat_map(|ruling| &ruling.reports[audience]) {
                picture.take_in(report);
                picture.redraw(&mut board, Some(&[&report.fact]), &mut Patch::default());
                assert_eq!(board, picture.board(), "after {:?}", report.fact);
            }
        }
    }

    pub fn give(&mut self, side: Side, order: Orders) -> Result<(), Error> {
        self.rulings.push(decide_in_words(&mut *self.referee, side, &order, &self.dice)?);
        self.orders.push((side, order));
        Ok(())
    }

    pub fn assert_loads_at_any_step(&self) {
        let [mut loaded, mut live] = [(); 2].map(|()| Arc::clone(&self.scenario).open(&self.optional_rules));
        for ((side, order), ruling) in self.orders.iter().zip(&self.rulings) {
            let stored = serde_json::to_string(&ruling).unwrap();
            assert_eq!(
                serde_json::to_string(&decide_in_words(&mut *loaded.fork(), *side, order, &self.dice).unwrap())
                    .unwrap(),
                stored
            );
            let mut facts: Ruling = serde_json::from_str(&stored).unwrap();
            facts.forget_words();
            loaded.replay(&mut facts, Words::Make).unwrap();
            assert_eq!(facts.reports, ruling.reports, "words that are made on reading are those that were sent");
            live.decide(*side, order, &self.dice).unwrap();
            for audience in Audience::ALL {
                let (loaded, live) = (loaded.picture(audience), live.picture(audience));
                assert_eq!((loaded.board(), loaded.prompt()), (live.board(), live.prompt()));
            }
        }
    }

    /// The version of the rules, and a digest of all that they ruled, less its words.
    pub fn digest(matches: &[Self]) -> (u32, String) {
        let mut rulings = Vec::from_iter(matches.iter().flat_map(|played| played.rulings.clone()));
        rulings.iter_mut().for_each(Ruling::forget_words);
        let rulings = serde_json::to_string(&rulings).unwrap();
        (matches[0].rulings[0].rules_version, hex::encode(&Sha256::digest(rulings)[..8]))
    }

    /// The attacker's.
    pub fn record(&self) -> Record {
        let mut again = Arc::clone(&self.scenario).open(&self.optional_rules);
        let step =
            |ruling: &Ruling| ruling.clone().into_step(again.replay(&mut ruling.clone(), Words::Leave).unwrap().rolled);
        let perceived = self.rulings.iter().map(|ruling| ruling.reports.attacker.clone()).filter(|all| !all.is_empty());
        Record {
            format: Record::FORMAT,
            id: Default::default(),
            ruleset: self.scenario.summary().ruleset.clone(),
            scenario: self.scenario.summary().id.clone(),
            optional_rules: self.optional_rules.clone(),
            role: Some(Side::Attacker),
            commitment: self.dice.seed.commitment(),
            feed: perceived.zip(1..).map(|(reports, seq)| Entry { seq, reports }).collect(),
            result: self.referee.picture(Audience::Public).outcome().cloned(),
            disclosure: Some(Disclosure {
                seed: self.dice.seed.to_hex(),
                nonces: self.dice.nonces.clone(),
                earlier: Vec::new(),
                source: self.scenario.source().into(),
                steps: self.rulings.iter().map(step).collect(),
            }),
        }
    }
}

/// Decides orders, and gives the ruling as its readers would have it.
pub fn decide_in_words(
    referee: &mut dyn Referee,
    side: Side,
    orders: &Orders,
    dice: &dyn Dice,
) -> Result<Ruling, Error> {
    let mut before = referee.fork();
    let mut ruling = referee.decide(side, orders, dice)?;
    before.replay(&mut ruling, Words::Make).unwrap();
    Ok(ruling)
}
