//! The coach, through a real referee.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use defilade_bot::{Bot, Level, coach};
use defilade_protocol::{Orders, PerSide, Side, bloody_ground, hundred_yards};
use defilade_rules::dice::{FairDice, Seed};
use defilade_rules::scenario_file::{self, GAMES};
use defilade_rules::{Audience, Knowledge};

#[test]
fn a_suggestion_finishes_any_draft_legally_and_gives_a_sentence_for_it() {
    let scenarios = GAMES.iter().flat_map(|game| game.built_in).map(|source| scenario_file::read(source).unwrap());
    let mut reasons = Vec::new();
    for scenario in
        scenarios.filter(|it| ["mill-road", "chapel-hill", "the-ford", "hoar-ridge"].contains(&&*it.summary().id))
    {
        let (mut referee, dice) =
            (Arc::clone(&scenario).open(&[]), FairDice { seed: Seed([1; 32]), nonces: PerSide::default() });
        let bots = PerSide::from_fn(|side: Side| Bot::new(Level::Gentle, side as u64));
        while let Some(&side) = referee.picture(Audience::Public).waiting_for().first() {
            let knowledge = referee.picture(side.into()).knowledge();
            let own = &bots[side].proposals(&knowledge, &AtomicBool::new(false))[0];
            let mut orders: Vec<Orders> = match knowledge {
                Knowledge::HundredYards(_) => {
                    own.read::<hundred_yards::Order>().unwrap().into_iter().map(Orders::from).collect()
                }
                Knowledge::BloodyGround(_) => {
                    own.read::<bloody_ground::Order>().unwrap().into_iter().map(Orders::from).collect()
                }
            };
            if orders.len() > 1 {
                referee.decide(side, &orders.remove(0), &dice).unwrap();
                let suggestion = coach::suggest(&referee.picture(side.into()).knowledge(), 1).unwrap();
                assert!(suggestion.orders.iter().all(|choice| choice.text.ends_with('.')), "{suggestion:?}");
                orders = suggestion.orders.into_iter().map(|choice| choice.order).chain(["done".into()]).collect();
                reasons.push(suggestion.why);
            }
            referee.decide(side, &orders.into_iter().collect(), &dice).unwrap();
        }
    }
    println!("{}", reasons.join("\n"));
    assert!(reasons.iter().all(|why| why.starts_with(char::is_uppercase) && why.ends_with('.') && why.len() < 200));
    for idea in ["ssault ", "ire on ", "lose on the objective", "harge the ", "hoot at the "] {
        assert!(reasons.iter().any(|why| why.contains(idea)), "{idea}");
    }
}
