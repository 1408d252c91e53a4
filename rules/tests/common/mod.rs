//! Matches played by picking from the options at random.

use std::sync::Arc;

use defilade_protocol::{Choice, Disclosure, Entry, Orders, PerSide, Record, Side};
use defilade_rules::dice::{FairDice, Seed};
use defilade_rules::{Referee, Ruling, Scenario};

/// No match of these scenarios needs nearly so many orders.
const ENDLESS: usize = 5_000;

pub struct Played {
    pub scenario: Arc<dyn Scenario>,
    pub optional_rules: Vec<String>,
    pub dice: FairDice,
    pub orders: Vec<(Side, Orders)>,
    pub rulings: Vec<Ruling>,
    pub referee: Box<dyn Referee>,
}

/// `inspect` sees the options at every prompt.
pub fn play(scenario: &Arc<dyn Scenario>, seed: u64, mut inspect: impl FnMut(&Played, Side, &[Choice])) -> Played {
    let mut rng = fastrand::Rng::with_seed(seed);
    let offered = scenario.summary().optional_rules.iter();
    let optional_rules: Vec<_> = offered.filter(|_| rng.bool()).map(|rule| rule.name.clone()).collect();
    let mut played = Played {
        referee: Arc::clone(scenario).open(&optional_rules),
        scenario: Arc::clone(scenario),
        optional_rules,
        dice: FairDice {
            seed: Seed([(); 32].map(|()| rng.u8(..))),
            nonces: PerSide::from_fn(|_| rng.u64(..).to_string()),
        },
        orders: Vec::new(),
        rulings: Vec::new(),
    };
    while played.referee.picture(None).outcome().is_none() {
        assert!(played.orders.len() < ENDLESS, "seed {seed}: the match does not end");
        let side = rng
            .choice(played.referee.picture(None).waiting_for())
            .unwrap_or_else(|| panic!("seed {seed}: no one is asked"));
        let options = played.referee.picture(Some(side)).options(None).unwrap();
        inspect(&played, side, &options);
        let Choice { order, .. } = rng.choice(options).unwrap_or_else(|| panic!("seed {seed}: a prompt has no option"));
        let ruling = played.referee.decide(side, &order, &played.dice);
        played.rulings.push(ruling.unwrap_or_else(|why| panic!("seed {seed}: {order:?} was offered, but: {why}")));
        played.orders.push((side, order));
    }
    played
}

impl Played {
    /// The attacker's.
    pub fn record(&self) -> Record {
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
            result: self.referee.picture(None).outcome().cloned(),
            disclosure: Some(Disclosure {
                seed: self.dice.seed.to_hex(),
                nonces: self.dice.nonces.clone(),
                source: self.scenario.source().into(),
                steps: self.rulings.iter().cloned().map(Into::into).collect(),
            }),
        }
    }
}
