//! Who holds what, and the attacker's score. Low is good.

use defilade_protocol::hundred_yards::{Bounty, Hex, MissionKind, Trait, UnitId, WorkKind};
use defilade_protocol::{PerSide, Side};

use super::Scenario;

/// By how many steps a side's losses exceed its enemy's.
pub fn steps_down(steps_lost: PerSide<u32>, side: Side) -> i32 {
    steps_lost[side].cast_signed() - steps_lost[side.enemy()].cast_signed()
}

impl Scenario {
    /// Whether it matters who holds a hex.
    pub fn counts(&self, hex: Hex) -> bool {
        self.counted_hexes.contains(&hex)
    }

    /// The hexes that the mission is about.
    pub fn goals(&self) -> impl Iterator<Item = Hex> {
        self.victory.objectives.iter().chain(&self.victory.area).copied()
    }

    /// The hexes that change hands with this one, itself included.
    pub fn held_with<'a>(&'a self, hex: &'a Hex) -> &'a [Hex] {
        let group = self.victory.groups.iter().find(|group| !group.all && group.hexes.contains(hex));
        group.map_or(std::slice::from_ref(hex), |group| &group.hexes)
    }

    /// Whom a hex counts for. A vehicle holds it only while it is there, and foot until the enemy's have had it to
    /// themselves. An assault changes nothing until it has been won, so `stands_in` leaves assailants out.
    pub(crate) fn holder(
        &self,
        hex: Hex,
        stands_in: impl Fn(Side, Hex) -> bool,
        last_foot: Option<Side>,
    ) -> Option<Side> {
        match Side::BOTH.map(|side| self.held_with(&hex).iter().any(|&hex| stands_in(side, hex))) {
            [true, false] => Some(Side::Attacker),
            [false, true] => Some(Side::Defender),
            _ => last_foot,
        }
    }

    /// The hexes of each objective.
    pub fn objectives(&self) -> impl Iterator<Item = &[Hex]> {
        let groups = self.victory.groups.iter().map(|group| &group.hexes[..]);
        let is_alone = |hex: &&Hex| self.victory.groups.iter().all(|group| !group.hexes.contains(hex));
        self.victory.objectives.iter().filter(is_alone).map(std::slice::from_ref).chain(groups)
    }

    /// What the loss of a unit adds to the score.
    pub fn bounty_on(&self, unit: UnitId) -> i32 {
        self.find(unit).map_or(0, |it| self.bounty(it.side, |bounty| bounty.unit == Some(unit)))
    }

    /// The same, of one of a side's works.
    pub fn bounty_on_work(&self, owner: Side, kind: WorkKind) -> i32 {
        self.bounty(owner, |bounty| bounty.work == Some(kind))
    }

    fn bounty(&self, loser: Side, is_it: impl FnMut(&&Bounty) -> bool) -> i32 {
        let points = self.victory.bounties.iter().find(is_it).map_or(0, |bounty| i32::from(bounty.points));
        if loser == Side::Attacker { points } else { -points }
    }

    /// The attacker's score, from the truth or from what an audience knows.
    pub fn score(
        &self,
        minutes: u32,
        steps_lost: PerSide<u32>,
        bounty: i32,
        holder: impl Fn(Hex) -> Option<Side>,
    ) -> i32 {
        let down = steps_down(steps_lost, Side::Attacker);
        let for_losses = down.abs() * self.step_counts(if down > 0 { Side::Attacker } else { Side::Defender });
        let points = self.victory.prizes.iter().map(|prize| match holder(prize.hex) {
            Some(Side::Attacker) => -i32::from(prize.points.attacker),
            Some(Side::Defender) => i32::from(prize.points.defender),
            None => 0,
        });
        // A meeting always runs its time, so its score shows who leads.
        let minutes =
            if self.victory.kind == Some(MissionKind::Meet) { self.victory.draw.cast_unsigned() } else { minutes };
        (self.handicap + for_losses + bounty + points.sum::<i32>()).saturating_add_unsigned(minutes)
    }

    /// What each step that a side is down adds to the score.
    pub(crate) fn step_counts(&self, side: Side) -> i32 {
        let (table, cheap) = (self.tables.score, i32::from(self.tables.nations.expendable_step));
        match (side, self.has_trait(side, Trait::Expendable)) {
            (Side::Attacker, true) => cheap,
            (Side::Defender, true) => -cheap,
            (Side::Attacker, false) => table.attacker_step_down.into(),
            (Side::Defender, false) => table.defender_step_down.into(),
        }
    }
}
