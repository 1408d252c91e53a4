//! Flank marches and reserves.

use defilade_protocol::bloody_ground::{Edge, Length, Order, Tray};
use defilade_rules::Sketch;
use defilade_rules::bloody_ground::{Picture, along};
use fastrand::Rng;

use super::Player;

/// The units that an army can spare: horse that have no leader.
fn spare(drafted: &Picture) -> impl Iterator<Item = String> {
    let is_spare = |unit: &&Tray| drafted.scenario().troops(unit.id).mounted && unit.leader.is_none();
    drafted.own().filter(is_spare).map(|unit| unit.id.to_string())
}

/// Now and then, sends two spare units to come on level with the enemy's half of the table.
pub fn send_round_a_flank(mut drafted: Picture, player: &Player<'_>) -> Picture {
    let (scenario, side, mut secrets) = (drafted.scenario().clone(), drafted.side(), Rng::with_seed(!player.style));
    let edge =
        secrets.choice(&scenario.sheet.armies[side].flanks).filter(|_| secrets.f32() < player.weights.flank_march);
    let Some(&edge) = edge else { return drafted };
    let hundredths =
        50 + secrets.i32(0..20) * if matches!(scenario.rear(side), Edge::South | Edge::West) { 1 } else { -1 };
    let along = Length(scenario.length_of(edge).0 / 100 * hundredths);
    for unit in Vec::from_iter(spare(&drafted).take(2)) {
        drafted.try_draft(&Order::Flank { unit, edge, along }.into());
    }
    drafted
}

/// Now and then, keeps a spare unit off the table until the enemy's deployment is known.
pub fn keep_one_back(mut drafted: Picture, player: &Player<'_>) -> Picture {
    let is_wanted = Rng::with_seed(player.style.rotate_left(32)).f32() < player.weights.reserve;
    let unit = spare(&drafted).next().filter(|_| is_wanted);
    if let Some(unit) = unit {
        drafted.try_draft(&Order::Reserve { unit }.into());
    }
    drafted
}

/// Calls up each reserve opposite an enemy who is in sight, or else somewhere in the middle of its edge.
pub fn call_up(mut drafted: Picture, rng: &mut Rng) -> Picture {
    let seen = Vec::from_iter(drafted.known.of(drafted.side().enemy()).map(|enemy| enemy.pose.at));
    for away in Vec::from_iter(drafted.known.away.values().copied()) {
        let along = match rng.choice(&seen) {
            Some(&at) => along(away.edge, at),
            None => Length(drafted.scenario().length_of(away.edge).0 / 100 * rng.i32(20..80)),
        };
        drafted.try_draft(&Order::Enter { unit: away.tray.id.to_string(), along }.into());
    }
    drafted
}
