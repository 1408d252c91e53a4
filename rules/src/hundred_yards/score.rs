//! The attacker's score. Low is good.

use defilade_protocol::hundred_yards::Hex;
use defilade_protocol::{PerSide, Side};

use super::Scenario;

/// By how many steps a side's losses exceed its enemy's.
pub fn steps_down(steps_lost: PerSide<u32>, side: Side) -> i32 {
    steps_lost[side].cast_signed() - steps_lost[side.enemy()].cast_signed()
}

/// Whom a hex counts for. An assault changes nothing until it has been won, so the `assailant`'s units are left out.
/// A vehicle holds a hex only while it is there, and foot until the enemy's have had it to themselves.
pub fn holder(
    has_combat_unit: impl Fn(Side) -> bool,
    assailant: Option<Side>,
    last_foot: Option<Side>,
) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| Some(side) != assailant && has_combat_unit(side)).or(last_foot)
}

impl Scenario {
    /// Whether it matters who holds a hex.
    pub fn counts(&self, hex: Hex) -> bool {
        self.counted_hexes.contains(&hex)
    }

    /// The attacker's score, from the truth or from what an audience knows.
    pub fn score(&self, minutes: u32, steps_lost: PerSide<u32>, holder: impl Fn(Hex) -> Option<Side>) -> i32 {
        let (table, down) = (self.tables.score, steps_down(steps_lost, Side::Attacker));
        let for_losses =
            down.abs() * i32::from(if down > 0 { table.attacker_step_down } else { table.defender_step_down });
        let points = self.victory.prizes.iter().map(|prize| match holder(prize.hex) {
            Some(Side::Attacker) => -i32::from(prize.points.attacker),
            Some(Side::Defender) => i32::from(prize.points.defender),
            None => 0,
        });
        (self.handicap + for_losses + points.sum::<i32>()).saturating_add_unsigned(minutes)
    }
}
