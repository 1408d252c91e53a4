//! What the networks are told of the battle, of a unit and of a pose. Each figure is of the order of 1.
//!
//! A figure's place is its only name, so any change here needs the networks trained again.

use defilade_protocol::Side;
use defilade_protocol::bloody_ground::{Formation, Going, Keyword};
use defilade_rules::Sketch;

use super::block::{Block, Vec2, inches, strain};
use super::evaluator::{Evaluator, Exposure, Goal, Stance};
use crate::choice::{softsign, when};

/// A sum of points, between -2 and 2.
pub fn points(points: f32) -> f32 {
    2.0 * softsign(points / 25.0)
}

/// 2 in contact, and 1 at eight inches.
fn nearness(gap: f32) -> f32 {
    16.0 / (8.0 + gap)
}

pub fn figures_of_a_unit(unit: &Block<'_>) -> [f32; 10] {
    let troops = unit.troops;
    [
        f32::from(troops.mounted),
        f32::from(troops.formation == Formation::Formed),
        f32::from(troops.formation == Formation::Skirmishing),
        f32::from(troops.missile.is_some()),
        f32::from(unit.scenario.has_a_general(&unit.tray)),
        f32::from(troops.has(Keyword::Spears)),
        f32::from(unit.tray.shaken),
        2.0 - 2.0 * f32::from(unit.tray.strength) / f32::from(unit.full.strength),
        unit.full.points as f32 / 60.0 - 1.5,
        (f32::from(troops.nerve) - 7.0) / 2.0,
    ]
}

impl Evaluator<'_> {
    pub fn figures_of_the_battle(&self) -> Vec<f32> {
        let (scenario, field, side) = (self.scenario, &self.picture.known, self.picture.side());
        let (lost, own) = (field.lost(scenario), Vec::from_iter(field.of(side).map(|&it| Block::new(scenario, it))));
        let theirs = Vec::from_iter(self.enemies.iter().map(|enemy| enemy.block));
        let ground = scenario.sheet.objectives.iter().map(|objective| {
            let is_there = |it: &Block<'_>| it.distance_to(Vec2::of(objective.at)) < inches(objective.within);
            objective.points as f32 * (f32::from(own.iter().any(is_there)) - f32::from(theirs.iter().any(is_there)))
        });
        let (ground, kills) = (ground.sum::<f32>(), lost[side.enemy()] as f32 - lost[side] as f32);
        let worn = |side: Side| strain(scenario, side, lost[side]);
        let of = |army: &[Block<'_>], is_so: fn(&Block<'_>) -> bool| {
            let all = army.iter().map(Block::worth).sum::<f32>().max(1.0);
            2.0 * army.iter().filter(|it| is_so(it)).map(Block::worth).sum::<f32>() / all
        };
        let gaps = own.iter().filter_map(|unit| Some(unit.gap(self.nearest_enemy(unit.at)?)));
        vec![
            if self.goes_first { 1.0 } else { -1.0 },
            2.0 / (1.0 + self.turns_left),
            (self.turns_left / 3.0).min(3.0) - 1.0,
            2.0 * softsign((kills + ground) / 60.0),
            2.0 * softsign(kills / 60.0),
            worn(side),
            worn(side.enemy()),
            of(&own, |it| it.troops.missile.is_some()),
            of(&theirs, |it| it.troops.missile.is_some()),
            of(&own, |it| it.troops.mounted),
            of(&theirs, |it| it.troops.mounted),
            gaps.map(nearness).sum::<f32>() / own.len().max(1) as f32,
        ]
    }

    pub fn figures_of_a_stance(&self, stance: &Stance<'_>, goal: Option<Goal>, friends: &[Block<'_>]) -> [f32; 26] {
        let Stance { unit, exposure, holds, abreast, .. } = stance;
        let Exposure { worst_charge, all_charges, chargers, volleys, own_charge, own_volley, prey } = *exposure;
        let (mut near, mut could_help, mut screens, mut is_screened, mut is_led) = (0.0, 0.0, false, false, false);
        for friend in friends.iter().filter(|friend| friend.tray.id != unit.tray.id) {
            let (Vec2(across, ahead), apart) = (unit.to_local(friend.at), unit.at.distance(friend.at));
            let is_in_file = across.abs() < unit.half().0 + friend.half().0 && ahead.abs() < 8.0;
            near += when(apart < 10.0, 0.4);
            could_help += when(friend.troops.missile.is_none() && friend.could_charge(unit, apart - 2.0), 0.6);
            screens |= is_in_file && ahead < -2.0;
            is_screened |= is_in_file && ahead > 2.0;
            is_led |= apart < 10.0 && self.scenario.has_a_general(&friend.tray);
        }
        let enemy = self.nearest_enemy(unit.at);
        let objectives = self.scenario.sheet.objectives.iter();
        let off = objectives.map(|it| unit.distance_to(Vec2::of(it.at)) - inches(it.within)).fold(99.0, f32::min);
        [
            points(worst_charge),
            points(all_charges),
            f32::from(chargers[0].min(3)) / 1.5,
            f32::from(chargers[1].min(2)),
            points(2.0 * volleys),
            points(own_charge),
            points(2.0 * own_volley),
            f32::from(prey[0].min(2)) / 1.5,
            f32::from(prey[1].min(1)),
            *holds as f32 / 80.0,
            nearness(off.max(0.0)),
            f32::from(off < 2.0 * unit.rate() * self.turns_left.min(1.0)),
            goal.map_or(0.0, |goal| nearness((unit.at.distance(goal.at) - goal.within).max(0.0))),
            enemy.map_or(0.0, |enemy| nearness(unit.gap(enemy))),
            enemy.map_or(0.0, |enemy| unit.faces(enemy.at)),
            enemy.map_or(0.0, |enemy| enemy.faces(unit.at)),
            enemy.map_or(0.0, |enemy| 2.0 * softsign((unit.gap(enemy) - 2.0 * enemy.rate()) / 3.0)),
            f32::from(*abreast) / 1.5,
            near,
            could_help,
            f32::from(screens),
            f32::from(is_screened),
            f32::from(is_led),
            f32::from(self.scenario.is_on(Going::Woods, unit.tray.pose.at)),
            f32::from(self.scenario.is_on(Going::Hill, unit.tray.pose.at)),
            f32::from(self.scenario.is_on_broken_ground(&unit.tray)),
        ]
    }
}
