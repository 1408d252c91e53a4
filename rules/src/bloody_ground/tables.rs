//! The numbers of the rules. A scenario can override those under `[tables]`, so a released key never changes.

use defilade_protocol::bloody_ground::Length;

use crate::scenario_file::tables;

/// The one die of the game.
pub const D6: u8 = 6;
pub const SHIFT: Length = Length::inches(2);
/// How far a front arc reaches to either side of straight ahead, in degrees.
pub const HALF_ARC: i32 = 45;
/// Enemies this near always know of each other. It is more than any pivot can swing a corner out by, so nothing can
/// run into an enemy that it has not come upon first.
pub const NEAR: Length = Length::inches(4);
/// How far beyond its tray a wall or stakes still shelter a unit.
pub const SHELTER: Length = Length::inches(2);
pub const LONGEST_TRAY: Length = Length::inches(8);

tables! {
    movement: Movement {
        /// Manoeuvre rates in inches, for troops that give none of their own.
        formed_foot: u8 = 4, 1..=24;
        light_foot: u8 = 5, 1..=24;
        horse: u8 = 8, 1..=24;
        /// What rough ground and woods take off the rate.
        rough: u8 = 1, 0..=24;
        fall_back: u8 = 3, 1..=24;
        /// What a road adds to the rate of a march that begins on it.
        road: u8 = 1, 0..=24;
        pursuit: u8 = 3, 0..=24;
    }

    sight: Sight {
        /// The inches of woods that can be seen through.
        woods: u8 = 2, 0..=24;
        /// The inches of hill that can be seen across, from a hill or onto one.
        crest: u8 = 4, 0..=24;
    }

    shooting: Shooting {
        /// Each is added to the dice.
        moved: i8 = -1, -3..=3;
        being_charged: i8 = -1, -3..=3;
        shaken: i8 = -1, -3..=3;
        target_in_woods: i8 = -1, -3..=3;
        target_behind_a_wall: i8 = -1, -3..=3;
        target_skirmishing: i8 = -1, -3..=3;
        /// A unit tests its nerve if shooting takes one in this many of its strength.
        test_at_one_in: u8 = 4, 1..=20;
    }

    melee: Melee {
        /// Each is added to the dice.
        charging: i8 = 1, -3..=3;
        flank_or_rear: i8 = 1, -3..=3;
        shaken: i8 = -1, -3..=3;
        /// What a charge with `shock` takes off saves.
        shock: u8 = 1, 0..=3;
        /// The dice that `chariots` gain by a charge.
        chariots: u8 = 2, 0..=9;
        /// The most ranks behind the first that count, each for a die and a point.
        ranks: u8 = 2, 0..=9;
        /// Points toward winning it.
        flank_score: u8 = 1, 0..=9;
        rear_score: u8 = 2, 0..=9;
        charge_score: u8 = 1, 0..=9;
        higher_score: u8 = 1, 0..=9;
    }

    morale: Morale {
        /// What a general adds to nerve, and within how many inches.
        general: i8 = 1, 0..=6;
        general_within: u8 = 8, 0..=99;
        /// What fighting `elephants` adds to nerve.
        elephants: i8 = -1, -6..=0;
        /// The most that a lost melee takes off nerve.
        worst_defeat: u8 = 4, 0..=9;
        /// A test that is failed by this much is a rout.
        rout_by: u8 = 3, 1..=12;
    }

    command: Command {
        /// The reach of each leader, in inches.
        general: u8 = 12, 0..=99;
        captain: u8 = 6, 0..=99;
        /// The least on a die that has a unit out of reach move or charge.
        obeys_on: u8 = 3, 1..=6;
        /// The most on a die that kills a leader whose unit has to test its nerve.
        falls_on: u8 = 1, 0..=6;
    }

    reserves: Reserves {
        /// The hundredths of an army's points that may start off the table.
        most: u8 = 34, 0..=100;
        /// The least on a die that brings a flank march on in turn 2. It is 1 less in each turn after that.
        flank_march: u8 = 5, 1..=9;
    }

    victory: Victory {
        /// An army breaks when it has lost this many hundredths of its points.
        break_at: u8 = 50, 1..=100;
        /// In inches from an objective.
        hold_within: u8 = 4, 0..=24;
    }
}

pub fn inches(inches: u8) -> Length {
    Length::inches(inches.into())
}
