//! The figures by which a position is judged: the losses, the ground, and the blows that are about to fall.

use defilade_protocol::{PerSide, Side};
use defilade_rules::Sandbox as _;
use defilade_rules::bloody_ground::Sandbox;

use super::block::{Block, Vec2, inches, strain};
use crate::choice::{softsign, when};

pub fn figures(sandbox: &Sandbox) -> Vec<f32> {
    let (scenario, table) = (sandbox.sketch(Side::Attacker).scenario(), sandbox.table());
    let armies = PerSide::from_fn(|side| Vec::from_iter(table.of(side).map(|&tray| Block::new(scenario, tray))));
    let size = (scenario.points.attacker + scenario.points.defender).max(1) as f32 / 2.0;
    let (lost, turns_left) =
        (table.lost(scenario), (scenario.sheet.turns + 1).saturating_sub(table.turn).max(1) as f32);
    // The objectives' points, each shared by the worth that is within so many turns of it.
    let ground = |most_turns: f32| {
        let shares = scenario.sheet.objectives.iter().map(|objective| {
            let reach = |unit: &Block<'_>| {
                let off = (unit.distance_to(Vec2::of(objective.at)) - inches(objective.within)).max(0.0);
                unit.worth() * (1.0 - off / (1.5 * unit.rate() * most_turns)).max(0.0)
            };
            let [attacker, defender] = Side::BOTH.map(|side| armies[side].iter().map(reach).sum::<f32>());
            objective.points as f32 * (attacker - defender) / (attacker + defender + 10.0)
        });
        shares.sum::<f32>() / size
    };
    let of_a_side = |side: Side| {
        let sum = |each: &dyn Fn(&Block<'_>) -> f32| armies[side].iter().map(each).sum::<f32>() / size;
        let best_blow = |unit: &Block<'_>, blow: &dyn Fn(&Block<'_>, f32) -> f32| {
            armies[side.enemy()].iter().map(|enemy| blow(enemy, unit.gap(enemy))).fold(0.0, f32::max)
        };
        let is_free = |unit: &Block<'_>| !table.is_in_melee(&unit.tray, scenario);
        let charge = |unit: &Block<'_>| {
            best_blow(unit, &|enemy, gap| if unit.could_charge(enemy, gap) { unit.charge_at(enemy) } else { 0.0 })
        };
        let melee = |unit: &Block<'_>| {
            let round = |enemy: &Block<'_>| unit.clash(enemy, enemy.quarter_from(unit.at), [false; 2]);
            best_blow(unit, &|enemy, gap| if gap < 1.0 { round(enemy) } else { 0.0 })
        };
        [
            strain(scenario, side, lost[side]),
            2.0 * sum(&|unit| unit.worth()) - 1.5,
            4.0 * sum(&|unit| when(unit.tray.shaken, unit.full.points as f32)),
            8.0 * sum(&|unit| if is_free(unit) { charge(unit) } else { 0.0 }),
            8.0 * sum(&|unit| if is_free(unit) { 0.0 } else { melee(unit) }),
            12.0 * sum(&|unit| when(is_free(unit), best_blow(unit, &|enemy, gap| unit.shot_at(enemy, gap)))),
            2.0 * sum(&|unit| when(unit.troops.missile.is_some(), unit.worth())),
            2.0 * sum(&|unit| when(unit.troops.mounted, unit.worth())),
        ]
    };
    let lead = (lost.defender as f32 - lost.attacker as f32) / size;
    let whole = [
        2.0 / turns_left,
        2.0 * softsign(4.0 * (lead + ground(0.1))),
        4.0 * ground(0.1),
        4.0 * ground(turns_left),
        f32::from(table.initiative == Some(Side::Attacker)),
    ];
    whole.into_iter().chain(Side::BOTH.into_iter().flat_map(of_a_side)).collect()
}
