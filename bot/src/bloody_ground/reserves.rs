//! Flank marches, and calling up whatever found no room on the table.

use defilade_protocol::bloody_ground::{Edge, Length, Order};
use defilade_rules::Sketch;
use defilade_rules::bloody_ground::Picture;
use fastrand::Rng;

use super::Player;

/// Now and then, sends two units of horse that have no leader to come on level with the enemy's half of the table.
pub fn send_round_a_flank(mut drafted: Picture, player: &Player<'_>) -> Picture {
    let (scenario, side, mut secrets) = (drafted.scenario().clone(), drafted.side(), Rng::with_seed(!player.style));
    let edge =
        secrets.choice(&scenario.sheet.armies[side].flanks).filter(|_| secrets.f32() < player.weights.flank_march);
    let Some(&edge) = edge else { return drafted };
    let hundredths =
        50 + secrets.i32(0..20) * if matches!(scenario.rear(side), Edge::South | Edge::West) { 1 } else { -1 };
    let along = Length(scenario.length_of(edge).0 / 100 * hundredths);
    let horse = drafted.own().filter(|unit| scenario.troops(unit.id).mounted && unit.leader.is_none());
    for unit in Vec::from_iter(horse.take(2).map(|unit| unit.id.to_string())) {
        drafted.try_draft(&Order::Flank { unit, edge, along }.into());
    }
    drafted
}

pub fn call_up(mut drafted: Picture, rng: &mut Rng) -> Picture {
    for away in Vec::from_iter(drafted.known.away.values().copied()) {
        let along = Length(drafted.scenario().length_of(away.edge).0 / 100 * rng.i32(20..80));
        drafted.try_draft(&Order::Enter { unit: away.tray.id.to_string(), along }.into());
    }
    drafted
}
