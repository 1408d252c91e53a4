//! The attacker's score. Low is good.

use defilade_protocol::PerSide;

use super::tables::score::{ATTACKER_STEP_DOWN, DEFENDER_STEP_DOWN};

pub fn score(minutes: u32, steps_lost: PerSide<i32>) -> i32 {
    let down = steps_lost.attacker - steps_lost.defender;
    let for_losses = down.abs() * if down > 0 { ATTACKER_STEP_DOWN } else { DEFENDER_STEP_DOWN };
    for_losses.saturating_add_unsigned(minutes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_difference_in_losses_counts() {
        assert_eq!(score(42, PerSide { attacker: 4, defender: 1 }), 51);
        assert_eq!(score(42, PerSide { attacker: 2, defender: 2 }), 42);
        assert_eq!(score(42, PerSide { attacker: 0, defender: 2 }), 34);
    }
}
