//! A whole battle between two random captains.

use std::sync::Arc;

use defilade_protocol::bloody_ground::Call;
use defilade_protocol::{Board, Sheet};
use defilade_rules::Audience;
use defilade_rules::Scenario;

use super::captain::{ideas, purchases, units};
use crate::common::Played;

pub fn fight(scenario: &Arc<dyn Scenario>, seed: u64) -> Played {
    let (mut rng, Sheet::BloodyGround(sheet)) = (fastrand::Rng::with_seed(seed), scenario.sheet()) else { panic!() };
    let mut played = Played::new(scenario, &mut rng);
    while let Some(side) = rng.choice(played.referee.picture(Audience::Public).waiting_for()) {
        assert!(played.orders.len() < 1_000, "seed {seed}: the battle does not end");
        let Board::BloodyGround(board) = played.referee.picture(side.into()).board() else { panic!() };
        if board.call == Some(Call::Purchase) {
            purchases(&sheet.armies[side], &mut rng)
                .into_iter()
                .for_each(|order| played.give(side, order.into()).unwrap());
        }
        for unit in &units(&board) {
            ideas(&sheet, &board, unit, &mut rng)
                .into_iter()
                .find(|idea| played.give(side, idea.as_str().into()).is_ok());
        }
        played.give(side, "done".into()).unwrap();
    }
    if seed.is_multiple_of(10) {
        played.assert_boards_follow_the_facts();
    }
    played
}
