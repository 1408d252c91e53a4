//! The attacker's score. Low is good.

use defilade_protocol::PerSide;

use super::tables::Score;

impl Score {
    pub fn of(self, minutes: u32, steps_lost: PerSide<i32>) -> i32 {
        let down = steps_lost.attacker - steps_lost.defender;
        let for_each = if down > 0 { self.attacker_step_down } else { self.defender_step_down };
        (down.abs() * i32::from(for_each)).saturating_add_unsigned(minutes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_difference_in_losses_counts() {
        let score = super::super::tables::Tables::default().score;
        assert_eq!(score.of(42, PerSide { attacker: 4, defender: 1 }), 51);
        assert_eq!(score.of(42, PerSide { attacker: 2, defender: 2 }), 42);
        assert_eq!(score.of(42, PerSide { attacker: 0, defender: 2 }), 34);
    }
}
