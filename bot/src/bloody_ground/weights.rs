//! The weights of a battle. Unless it says otherwise, each is a score in an army's points, or a factor on one.

use defilade_protocol::Side;

use crate::Level;
use crate::weights::weights;

weights! {
    // Temper. The veteran and the other levels vary these.
    haste: 1.0,
    caution: 1.0,
    /// Added to the score of any charge.
    charge_bonus: 0.0,

    // Threats and openings.
    lost_enemy: 0.5,
    enemy_moves_next: 0.8,
    enemy_moves_next_turn: 0.45,
    worst_charge: 0.7,
    each_charge: 0.3,
    /// The weight of a charge on a flank. A high one refuses a wing that is outflanked.
    charge_on_a_flank: 1.0,
    each_volley: 0.4,
    own_next_volley: 0.6,
    own_next_charge: 0.42,

    // A place.
    facing: 4.0,
    in_line: 3.0,
    in_woods: 0.0,
    holding: 1.0,
    holding_early: 2.0,
    staying: 0.5,
    /// For a place that no leader reaches.
    out_of_reach: -3.0,
    lurking: 12.0,

    /// The chance that it sends its horse round a flank, where it may.
    flank_march: 0.25,
    /// The chance that it keeps a unit of horse in reserve, where it may.
    reserve: 0.25,

    // Goals.
    pull: 1.5,
    pull_at_nightfall: 3.0,
    /// In turns.
    nightfall: 1.0,
    pull_of_shooters: 1.5,
    pull_of_prey: 1.0,
    pull_of_a_flank: 1.0,
    /// In inches beyond its range.
    shooters_stand_off: 1.0,
    /// In rates.
    chargers_stand_off: 1.5,
    flank_distance: 7.0,
    /// In inches for each point that a charge would gain.
    best_prey: 0.17,
    /// Formed foot seek the enemy, and no objective, once he is within so many inches.
    line_engages: 4.0,
    objective_shared: 0.5,

    // Attacks.
    volley_on_the_move: 0.65,
    rallying: 0.15,
    charge: 1.0,
    second_on_a_front: 0.6,
    shooters_charging: 0.0,
    forgone: 0.5,
    evading: -3.0,
    countering: 0.0,
}

impl Weights {
    pub fn of(level: Level, side: Side) -> Self {
        let plain = || Self { lurking: 0.0, flank_march: 0.0, reserve: 0.0, ..Self::usual(side) };
        match level {
            Level::Rush => Self { haste: 3.0, caution: 0.0, charge_bonus: 200.0, line_engages: 16.0, ..plain() },
            Level::Sit => Self { haste: 0.0, charge_bonus: -1000.0, staying: 6.0, in_woods: 8.0, ..plain() },
            // It lets its line come apart, minds no flank, sends its archers in, and charges what is in front of it.
            Level::Gentle => Self {
                caution: 0.1,
                charge: 0.2,
                charge_bonus: 10.0,
                facing: 1.0,
                holding: 0.3,
                pull_at_nightfall: 1.0,
                best_prey: 0.0,
                countering: -100.0,
                charge_on_a_flank: 0.2,
                in_line: 0.0,
                own_next_charge: 0.0,
                pull_of_a_flank: 0.0,
                rallying: 0.0,
                evading: -100.0,
                shooters_charging: 30.0,
                shooters_stand_off: -6.0,
                ..plain()
            },
            // He leaves the objectives to the learner.
            Level::Tutor => Self { holding: 0.0, pull_at_nightfall: 0.0, ..Self::of(Level::Gentle, side) },
            _ => Self::usual(side),
        }
    }
}
