//! Every number in the rules. A scenario can override each, under `[tables]`, so a released key never changes.

use defilade_protocol::hundred_yards::Terrain;

use crate::scenario_file::tables;

/// The one die of the game.
pub const D10: u8 = 10;

tables! {
    time_lapse: TimeLapse {
        /// Minutes that pass, for a die of 1 to 10.
        minutes: [u8; D10 as usize] = [2, 2, 3, 3, 3, 4, 4, 4, 5, 5], 1..=30;
    }

    stacking: Stacking {
        /// Vehicles that a hex holds.
        vehicles: u8 = 2, 1..=9;
    }

    maneuver: Maneuver {
        /// Points of a tracked vehicle in its platoon's activation.
        tracked: u8 = 5, 1..=12;
        /// Points of a vehicle that reacts.
        vehicle_reacting: u8 = 4, 1..=12;
        /// Points of a vehicle in reverse.
        reverse: u8 = 3, 1..=12;
        /// Hexes that a vehicle may withdraw.
        vehicle_withdrawal: u8 = 3, 1..=9;
        /// What starting costs.
        start: u8 = 1, 0..=5;
        /// Points gained by a move wholly by road.
        road_bonus: u8 = 1, 0..=5;
        /// A known enemy within this many hexes takes the road bonus away.
        road_bonus_denied_within: u16 = 2, 0..=99;
    }

    tracks: Tracks {
        /// What tracks pay to enter each terrain, or "barred".
        open: Option<u8> = Some(1), 1..=12;
        road: Option<u8> = Some(1), 1..=12;
        bridge: Option<u8> = Some(1), 1..=12;
        river: Option<u8> = None, 1..=12;
        marsh: Option<u8> = None, 1..=12;
        orchard: Option<u8> = Some(1), 1..=12;
        light_woods: Option<u8> = Some(2), 1..=12;
        heavy_woods: Option<u8> = Some(4), 1..=12;
        rural_building: Option<u8> = Some(2), 1..=12;
        urban_building: Option<u8> = None, 1..=12;
        /// What they pay on top for going uphill.
        uphill: u8 = 1, 0..=12;
    }

    sight: Sight {
        /// This many orchards block a line of sight.
        orchards_that_block: u8 = 3, 1..=9;
        /// At a call for reaction, a hidden unit in sight is revealed within this many hexes.
        hidden_revealed_within: u16 = 3, 0..=99;
        /// The same, for a vehicle in the open.
        hidden_vehicle_in_the_open_revealed_within: u16 = 10, 0..=99;
        /// A vehicle seen to start, move or fire in cover is identified within this many hexes.
        vehicle_in_cover_identified_within: u16 = 8, 0..=99;
        /// A vehicle seen in this many open hexes running can be shot though it ended out of sight.
        running_shot: u8 = 3, 1..=99;
    }

    anti_tank: AntiTank {
        /// By thirds of the firer's range.
        range: [i8; 3] = [0, -1, -2], -9..=9;
        /// Shoot & Scoot or Halt & Fire, without leaving the hex.
        motion_fire_in_place: i8 = -1, -9..=9;
        /// The same, with a move of one hex.
        motion_fire_with_a_move: i8 = -2, -9..=9;
        /// For every two markers on the firer, rounded up.
        suppressed: i8 = -1, -9..=0;
        /// For each orchard in the way.
        hindrance: i8 = -1, -9..=0;
        /// At a target that is concealed, moving or hull-down.
        concealed_target: i8 = -1, -9..=9;
        moving_target: i8 = -1, -9..=9;
        hull_down: i8 = -1, -9..=9;
        /// The worst marker allowed.
        floor: i8 = -4, -20..=0;
        /// The best marker allowed.
        cap: i8 = 8, 0..=20;
    }

    shock: Shock {
        /// A die up to this never harms a vehicle.
        harmless_up_to: u8 = 2, 0..=9;
        /// A die of 10 shocks when its total is within this of the armour.
        natural_ten_within: u8 = 2, 0..=9;
        /// A die to recover: up to this rallies, up to this recovers, and from this the tank is abandoned.
        rallies_up_to: u8 = 1, 0..=10;
        recovers_up_to: u8 = 4, 0..=10;
        abandoned_from: u8 = 8, 1..=11;
    }

    coordination: Coordination {
        /// The lowest die that lets two platoons activate as one.
        needs: u8 = 8, 1..=20;
        /// What an elite side adds to its die.
        elite: u8 = 3, 0..=10;
    }

    score: Score {
        /// For each step by which the attacker's losses exceed the defender's.
        attacker_step_down: i8 = 3, -20..=20;
        /// For each step the other way.
        defender_step_down: i8 = -4, -20..=20;
    }
}

impl Tracks {
    /// What it costs to enter a terrain, unless that is barred.
    pub fn cost(&self, terrain: Terrain) -> Option<u8> {
        match terrain {
            Terrain::Open => self.open,
            Terrain::Road => self.road,
            Terrain::Bridge => self.bridge,
            Terrain::River => self.river,
            Terrain::Marsh => self.marsh,
            Terrain::Orchard => self.orchard,
            Terrain::LightWoods => self.light_woods,
            Terrain::HeavyWoods => self.heavy_woods,
            Terrain::RuralBuilding => self.rural_building,
            Terrain::UrbanBuilding => self.urban_building,
            Terrain::Unknown => None,
        }
    }
}
