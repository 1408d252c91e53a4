//! The weights of the hex game. Unless it says otherwise, each is a score in steps lost, or a factor on one.

use defilade_protocol::Side;

use crate::Level;
use crate::weights::weights;

weights! {
    // Temper. The veteran and the other levels vary these.
    haste: 1.0,
    caution: 0.4,
    /// How good a shot has to be, for a unit to give up waiting for a better.
    patience: 1.0,
    /// The least chance of winning that justifies an assault, before the clock and the objectives are counted.
    assault_odds: 0.6,
    /// Above a half, it takes the way that is least watched.
    takes_covered_ways: 1.0,

    // What is known of the enemy.
    concealed_enemy: 0.7,
    lost_enemy: 0.6,
    fire_next_turn: 0.6,
    /// The share of an enemy's threat that each marker on him takes away. It makes a base of fire worth having.
    suppressed: 0.12,
    own_next_shot: 0.3 | 0.5,
    shot_from_the_open: 1.0 | 0.1,
    squad_near_the_weak: 0.15,
    /// For each point by which an assault would outweigh an outpost. It makes a defender fall back in time.
    outmatched: 0.1,
    unseen_at_foot: 0.25 | 0.0,
    unseen_at_vehicles: 0.4 | 0.0,

    // A place.
    cover: 0.02,
    company: 0.0,
    crowding: 0.04,
    shelled: 0.15,
    /// For each step of a unit that enters mines, and for being where it may not get out.
    mines: 0.1,
    snagged: 0.08,
    leading: 0.3,
    leading_on_the_objective: 0.1,
    /// For each step that is kept in command.
    commanding: 0.15,

    // Progress.
    pull: 0.12 | 0.06,
    pull_when_pressed: 0.15 | 0.08,
    /// How many times the shortest march it expects to need.
    march: 1.4,
    spare_turns: 1.5,
    eager_leaders: 1.0,
    eager_weapons: 0.2,
    eager_tanks: 0.15,
    eager_tanks_alone: 0.4,
    eager_carriers: 0.4,
    eager_to_leave: 0.7,
    /// The pull of the hex where an airborne platoon assembles.
    assembling: 0.3,
    /// For each step that leaves by an exit.
    leaving: 3.0,
    holding: 0.3 | 0.15,
    holding_in_cover: 0.0 | 0.1,
    /// How far defenders may be from an objective, in maneuver points.
    leash: 3.0,
    leash_of_vehicles: 6.0,
    /// The pull of an objective that is threatened. At 0 no reserve is kept.
    pull_of_the_reserve: 0.15,
    goal_taken_by_friends: 0.7,

    // Shots.
    fire_at_a_stack: 1.3,
    fire_near_the_objective: 1.4,
    fire_again: 0.8,
    suppressing: 0.06,
    any_shot: 0.01,
    wait_for_own_activation: 0.35 | 0.015,
    wait_for_later_cycles: 0.015 | 0.1,
    wait: 0.015,
    /// An ambush is sprung once.
    wait_in_ambush: 0.1,
    recovering: 0.5,
    clearing: 0.4,
    overwatch: 0.1,
    halting_in_sight: 0.02,
    keeping_moving: 0.01 | 0.0,
    /// In hexes.
    unload_near_the_objective: 4.5,
    unload_near_the_enemy: 3.5,
    farthest_platoon_first: 0.3,

    // Mortars.
    /// In hexes from its own foot.
    mortar_margin: 2.5 | 1.5,
    /// The least threat from a hex that is worth smoke.
    smoke: 0.6,

    // Assaults. These are chances.
    odds_on_the_objective: 0.0 | -0.3,
    odds_when_pressed: 0.2,
    odds_elsewhere: 0.1 | 0.15,
    odds_to_feint: 0.25,
    /// In points of the assault's sum.
    each_marker: 0.5,
    concealed_defender: 0.7,

    // Set-up.
    post_cover: 0.1 | 0.4,
    post_field: 1.5,
    post_distance: 0.3 | 0.25,
    post_garrison: 0.5,
    post_garrison_cover: 0.5,
    post_shared: -0.25 | -0.8,
    post_near_platoon: 0.1 | 0.0,
    post_watched: 1.0,
    gun_field: 1.5,
    gun_distance: 0.15,
    gun_hull_down: 0.6,
    gun_in_cover: 0.5,
    gun_sees_the_objective: 0.4,
    gun_garrison: 0.3,
}

impl Weights {
    pub fn of(level: Level, side: Side) -> Self {
        let plain = || Self { patience: 0.0, outmatched: 0.0, pull_of_the_reserve: 0.0, ..Self::usual(side) };
        match level {
            Level::Rush => {
                Self { haste: 4.0, caution: 0.0, assault_odds: -1.0, takes_covered_ways: 0.0, leash: 0.0, ..plain() }
            }
            Level::Sit => Self {
                haste: if side == Side::Attacker { 0.0 } else { 4.0 },
                assault_odds: 2.0,
                cover: 0.3,
                company: 0.1,
                crowding: 0.0,
                leash: 0.0,
                own_next_shot: 0.0,
                post_cover: 1.0,
                post_distance: 0.6,
                post_shared: 0.5,
                ..plain()
            },
            // It takes the open road, bunches up, leaves its leaders and weapons behind, forgets its mortars, is slow to
            // react, fires on the move, stays aboard too long, sets up in the open, and assaults when the odds are poor.
            Level::Gentle => Self {
                haste: 0.6,
                caution: 0.1,
                assault_odds: 0.2,
                takes_covered_ways: 0.0,
                cover: 0.0,
                company: 0.05,
                crowding: 0.0,
                leading: 0.0,
                eager_leaders: 0.2,
                eager_weapons: 0.05,
                pull_when_pressed: 0.03,
                holding: 0.1,
                holding_in_cover: 0.0,
                leash: 6.0,
                patience: 1.0,
                wait: 0.45,
                wait_for_own_activation: 1.0,
                wait_for_later_cycles: 0.0,
                wait_in_ambush: 0.0,
                overwatch: 0.0,
                halting_in_sight: -0.2,
                keeping_moving: 0.1,
                unload_near_the_objective: 2.0,
                unload_near_the_enemy: 1.0,
                recovering: 0.1,
                mortar_margin: 99.0,
                smoke: 99.0,
                post_cover: 0.0,
                post_field: 3.0,
                post_distance: 0.1,
                post_garrison: 0.0,
                post_garrison_cover: 0.0,
                post_watched: 0.0,
                gun_hull_down: 0.0,
                gun_in_cover: 0.0,
                ..plain()
            },
            _ => Self::usual(side),
        }
    }
}
