//! The tables of the rules. A scenario can override each number, under `[tables]`, so a released key never changes.

use defilade_protocol::hundred_yards::{Points, Terrain};

use crate::scenario_file::tables;

/// The one die of the game.
pub const D10: u8 = 10;

const HALF: Points = Points::from_halves(1);
const MOST: Points = Points::whole(12);
const BARRED: Option<Points> = None;

const fn costs(halves: u16) -> Option<Points> {
    Some(Points::from_halves(halves))
}

const FREE: Option<Points> = costs(0);
const ONE: Option<Points> = costs(2);
const ONE_AND_A_HALF: Option<Points> = costs(3);
const TWO: Option<Points> = costs(4);
const FOUR: Option<Points> = costs(8);

tables! {
    time_lapse: TimeLapse {
        /// Minutes that pass, for a die of 1 to 10.
        minutes: [u8; D10 as usize] = [2, 2, 3, 3, 3, 4, 4, 4, 5, 5], 1..=30;
    }

    stacking: Stacking {
        /// What a hex holds of each side. Two sections count as one squad.
        squads: u8 = 3, 1..=9;
        machine_guns: u8 = 2, 1..=9;
        vehicles: u8 = 2, 1..=9;
        guns: u8 = 1, 1..=9;
        leaders: u8 = 2, 1..=9;
        teams: u8 = 2, 1..=9;
    }

    maneuver: Maneuver {
        /// Points of foot in their platoon's activation, and the hexes that they may always go.
        foot: u8 = 3, 1..=12;
        foot_hexes: u8 = 2, 0..=9;
        /// The same when they react.
        foot_reacting: u8 = 2, 1..=12;
        foot_hexes_reacting: u8 = 1, 0..=9;
        /// Points of a vehicle in its platoon's activation.
        tracked: u8 = 5, 1..=12;
        wheeled: u8 = 6, 1..=12;
        /// Points of a vehicle that reacts.
        vehicle_reacting: u8 = 4, 1..=12;
        /// Points of a vehicle in reverse.
        reverse: u8 = 3, 1..=12;
        /// Hexes that a unit may withdraw.
        foot_withdrawal: u8 = 4, 1..=9;
        vehicle_withdrawal: u8 = 3, 1..=9;
        /// The most hexes of a withdrawal or a retreat that enters jungle.
        back_through_jungle: u8 = 3, 1..=9;
        /// What starting costs.
        start: u8 = 1, 0..=5;
        /// What the enemy's hex costs in an Overrun.
        overrun: u8 = 2, 0..=12;
        /// Points gained by a move wholly by road.
        road_bonus: u8 = 1, 0..=5;
        /// A known enemy within this many hexes takes the road bonus away.
        road_bonus_denied_within: u16 = 2, 0..=99;
        /// The most levels that one step may climb or drop. More is a cliff.
        steepest: u8 = 2, 1..=9;
        /// The squads that a platoon may deploy in a turn.
        deployments: u8 = 1, 1..=9;
        /// The highest die on which foot leave a river by the far bank.
        river_crossing: u8 = 6, 1..=10;
        /// What the step off the map costs, and the highest die that leaves by a side edge unharmed.
        leaving: u8 = 1, 0..=12;
        leaving_by_a_side: u8 = 7, 0..=10;
    }

    foot: Foot {
        /// What foot pay to enter each terrain, or "barred".
        open: Option<Points> = ONE, HALF..=MOST;
        road: Option<Points> = ONE, HALF..=MOST;
        bridge: Option<Points> = ONE, HALF..=MOST;
        river: Option<Points> = ONE_AND_A_HALF, HALF..=MOST;
        ford: Option<Points> = ONE_AND_A_HALF, HALF..=MOST;
        marsh: Option<Points> = ONE_AND_A_HALF, HALF..=MOST;
        orchard: Option<Points> = ONE, HALF..=MOST;
        light_woods: Option<Points> = ONE_AND_A_HALF, HALF..=MOST;
        heavy_woods: Option<Points> = ONE_AND_A_HALF, HALF..=MOST;
        rural_building: Option<Points> = ONE, HALF..=MOST;
        urban_building: Option<Points> = TWO, HALF..=MOST;
        /// What they pay on top for going uphill, and for crossing each kind of hexside.
        uphill: Points = HALF, Points::whole(0)..=MOST;
        hedgerow: Option<Points> = ONE, Points::whole(0)..=MOST;
        tree_line: Option<Points> = FREE, Points::whole(0)..=MOST;
    }

    tracks: Tracks {
        /// The same for tanks and halftracks.
        open: Option<Points> = ONE, HALF..=MOST;
        road: Option<Points> = ONE, HALF..=MOST;
        bridge: Option<Points> = ONE, HALF..=MOST;
        river: Option<Points> = BARRED, HALF..=MOST;
        ford: Option<Points> = TWO, HALF..=MOST;
        marsh: Option<Points> = BARRED, HALF..=MOST;
        orchard: Option<Points> = ONE, HALF..=MOST;
        light_woods: Option<Points> = TWO, HALF..=MOST;
        heavy_woods: Option<Points> = FOUR, HALF..=MOST;
        rural_building: Option<Points> = TWO, HALF..=MOST;
        urban_building: Option<Points> = BARRED, HALF..=MOST;
        uphill: Points = Points::whole(1), Points::whole(0)..=MOST;
        /// For tanks. A halftrack crosses these as a truck does.
        hedgerow: Option<Points> = TWO, Points::whole(0)..=MOST;
        tree_line: Option<Points> = ONE, Points::whole(0)..=MOST;
    }

    wheels: Wheels {
        /// The same for trucks.
        open: Option<Points> = ONE, HALF..=MOST;
        road: Option<Points> = ONE, HALF..=MOST;
        bridge: Option<Points> = ONE, HALF..=MOST;
        river: Option<Points> = BARRED, HALF..=MOST;
        ford: Option<Points> = BARRED, HALF..=MOST;
        marsh: Option<Points> = BARRED, HALF..=MOST;
        orchard: Option<Points> = BARRED, HALF..=MOST;
        light_woods: Option<Points> = BARRED, HALF..=MOST;
        heavy_woods: Option<Points> = BARRED, HALF..=MOST;
        rural_building: Option<Points> = BARRED, HALF..=MOST;
        urban_building: Option<Points> = BARRED, HALF..=MOST;
        uphill: Points = Points::whole(1), Points::whole(0)..=MOST;
        hedgerow: Option<Points> = BARRED, Points::whole(0)..=MOST;
        tree_line: Option<Points> = BARRED, Points::whole(0)..=MOST;
    }

    transport: Transport {
        /// The steps that each vehicle carries.
        tank: u8 = 2, 0..=12;
        halftrack: u8 = 2, 0..=12;
        truck: u8 = 4, 0..=12;
        /// What each carries besides.
        leaders: u8 = 1, 0..=9;
        teams: u8 = 1, 0..=9;
        /// What a truck or halftrack tows.
        guns: u8 = 1, 0..=9;
    }

    sight: Sight {
        /// This many orchards block a line of sight.
        orchards_that_block: u8 = 3, 1..=9;
        /// At a call for reaction, a hidden unit in sight of a combat unit is revealed within this many hexes.
        hidden_revealed_within: u16 = 3, 0..=99;
        /// The same, for a gun or an anti-tank team.
        hidden_gun_revealed_within: u16 = 2, 0..=99;
        /// The same, for a vehicle in the open.
        hidden_vehicle_in_the_open_revealed_within: u16 = 10, 0..=99;
        /// Foot seen to enter or fire from the open are identified within this many hexes.
        foot_in_the_open_identified_within: u16 = 8, 0..=99;
        /// The same, for entering cover and for firing from it.
        foot_entering_cover_identified_within: u16 = 3, 0..=99;
        foot_firing_from_cover_identified_within: u16 = 2, 0..=99;
        /// A vehicle seen to start, move or fire in cover is identified within this many hexes.
        vehicle_in_cover_identified_within: u16 = 8, 0..=99;
        /// A vehicle seen in this many open hexes running can be shot though it ended out of sight.
        running_shot: u8 = 3, 1..=99;
    }

    direct_fire: DirectFire {
        /// Shoot & Scoot or Halt & Fire, without leaving the hex.
        motion_fire_in_place: i8 = -1, -9..=9;
        /// The same, with a move of one hex.
        motion_fire_with_a_move: i8 = -2, -9..=9;
        /// For every so many markers on the firer, rounded up.
        suppressed: i8 = -1, -9..=0;
        suppressed_by: u8 = 2, 1..=9;
        /// For each orchard, and each hex of smoke or mortar fire, in the way.
        hindrance: i8 = -1, -9..=0;
        /// At a target that has not been identified.
        concealed_target: i8 = -1, -9..=9;
    }

    small_arms: SmallArms {
        /// By quarters of the firer's range.
        range: [i8; 4] = [0, -1, -2, -3], -9..=9;
        all_disrupted: i8 = -1, -9..=9;
        regrouping_firer: i8 = -1, -9..=9;
        /// For foot who react to a mover that ended within so many hexes.
        close_mover: i8 = 1, -9..=9;
        close_mover_within: u16 = 2, 0..=99;
        enfilade: i8 = 1, 0..=9;
        /// For every so many steps in the hex above so many.
        crowded: i8 = 1, 0..=9;
        crowded_by: u8 = 2, 1..=9;
        crowded_above: u8 = 4, 0..=20;
        /// On each marker of split fire.
        split_fire: i8 = -2, -9..=9;
        /// The worst and the best marker allowed.
        floor: i8 = -4, -20..=0;
        cap: i8 = 3, 0..=20;
    }

    anti_tank: AntiTank {
        /// By thirds of the firer's range.
        range: [i8; 3] = [0, -1, -2], -9..=9;
        moving_target: i8 = -1, -9..=9;
        hull_down: i8 = -1, -9..=9;
        /// At a gun in foxholes or a building.
        dug_in_gun: i8 = -2, -9..=9;
        /// For the first shot of a gun that set up hidden.
        ambush: i8 = 1, -9..=9;
        /// The most that an anti-tank value counts for against a gun or a bunker.
        against_a_gun: i8 = 1, -9..=20;
        /// The marker of an Overrun.
        overrun: i8 = 2, -9..=20;
        /// The worst and the best marker allowed.
        floor: i8 = -4, -20..=0;
        cap: i8 = 8, 0..=20;
    }

    cover: Cover {
        /// What terrain does to fire at foot. Only the best counts.
        wall: i8 = -1, -9..=0;
        higher_ground: i8 = -1, -9..=0;
        orchard: i8 = 0, -9..=0;
        woods: i8 = -1, -9..=0;
        foxholes: i8 = -2, -9..=0;
        wooden_building: i8 = -2, -9..=0;
        stone_building: i8 = -3, -9..=0;
        urban_building: i8 = -3, -9..=0;
        bunker: i8 = -2, -9..=0;
        /// Against small arms only.
        hut: i8 = -1, -9..=0;
        tree_line: i8 = -1, -9..=0;
        sunken_road: i8 = -2, -9..=0;
        roadblock: i8 = -2, -9..=0;
        /// Against mortars only.
        marsh: i8 = -1, -9..=0;
    }

    mortars: Mortars {
        /// Where the second marker lands, for a die of 1 to 10: 0 is the primary hex, 1 is north, and so on clockwise.
        accuracy: [u8; D10 as usize] = [1, 2, 3, 4, 5, 6, 0, 0, 0, 0], 0..=6;
        /// For a burst in woods, on top of their cover.
        tree_burst: i8 = 1, -9..=9;
        /// The best marker allowed.
        cap: i8 = 3, 0..=20;
        /// The highest die that extends fire, and how far the primary hex may then shift.
        extends_up_to: u8 = 4, 0..=10;
        extends_within: u16 = 2, 0..=9;
        /// The highest die that makes a mortar ready again.
        ready_up_to: u8 = 4, 0..=10;
        /// From this value, a mortar's die of 10 harms vehicles.
        harms_vehicles_from: i8 = 2, -9..=20;
    }

    knee_mortars: KneeMortars {
        /// The marker of a squad, and of what is left of one.
        value: i8 = 0, -9..=9;
        reduced: i8 = -1, -9..=9;
        range: u16 = 8, 1..=20;
        /// The highest die that makes one ready again.
        ready_up_to: u8 = 5, 0..=10;
    }
    airborne: Airborne {
        /// The fewest hexes between two landing hexes of one turn.
        apart: u16 = 4, 0..=20;
        /// How many hexes a unit drifts, for a die of 1 to 6.
        drift: [u8; 6] = [1, 2, 3, 4, 5, 6], 0..=12;
        /// From this die, a landing in the open is a casualty.
        casualty_from: u8 = 10, 1..=11;
        /// The steps that have to assemble, and within how many hexes of the landing hex.
        steps: u8 = 4, 0..=20;
        assemble_within: u16 = 1, 0..=9;
        /// A platoon that lands within this many hexes of a known enemy need not assemble.
        enemy_within: u16 = 2, 0..=99;
    }
    nations: Nations {
        /// What each step of an `expendable` side counts in the score.
        expendable_step: u8 = 1, 0..=20;
        /// A hidden unit of a `stealthy` side is revealed within this many hexes at most.
        stealthy_within: u16 = 2, 0..=99;
        /// Under `company-command`, foot are in command within this of their leader, or within this and in his sight.
        command_within: u16 = 2, 0..=99;
        command_in_sight: u16 = 4, 0..=99;
        /// A tank is within this of another of its platoon, and in its sight.
        tanks_within: u16 = 2, 0..=99;
        /// Minutes until such a side's leader returns, and what it adds to Coordination if it is elite.
        leader_returns_after: u8 = 5, 1..=99;
        guards: u8 = 1, 0..=10;
        /// What the tanks of a nation's elite add to their anti-tank value.
        elite_tanks: i8 = 1, 0..=9;
    }
    night: Night {
        /// How far anyone sees, in hexes.
        sight: u16 = 2, 1..=99;
        /// A unit that moves or fires is identified within this many hexes, and a hidden one is revealed.
        identified_within: u16 = 1, 0..=99;
        hidden_revealed_within: u16 = 1, 0..=99;
        /// Points, in an activation and in reaction.
        foot: u8 = 2, 1..=12;
        foot_reacting: u8 = 1, 1..=12;
        vehicle: u8 = 3, 1..=12;
        vehicle_reacting: u8 = 2, 1..=12;
        small_arms: i8 = -1, -9..=0;
        /// The most hexes of a withdrawal or a retreat.
        way_back: u8 = 3, 1..=9;
    }

    twilight: Twilight {
        /// From how far foot are seen, and vehicles.
        foot_seen_within: u16 = 4, 1..=99;
        vehicle_seen_within: u16 = 8, 1..=99;
        /// From how far each is identified when it moves or fires.
        foot_identified_within: u16 = 2, 0..=99;
        vehicle_identified_within: u16 = 4, 0..=99;
    }

    flares: Flares {
        /// How far off one may be asked for, and the highest die on which it comes.
        range: u16 = 4, 0..=12;
        comes_up_to: u8 = 5, 0..=10;
        /// How many hexes it strays, on the mortars' accuracy die.
        strays: u8 = 2, 0..=9;
        /// It lights all within this many hexes.
        lights_within: u16 = 2, 0..=9;
    }

    works: Works {
        /// The highest die on which mines spare foot, a tank, a tank without `shock`, and any other vehicle.
        mines_spare_foot: u8 = 9, 0..=10;
        mines_spare_a_tank: u8 = 8, 0..=10;
        mines_spare_a_tank_without_shock: u8 = 9, 0..=10;
        mines_spare_a_soft_vehicle: u8 = 7, 0..=10;
        /// The highest die that leaves mines, or takes foot through wire, toward the enemy's edge.
        lane: u8 = 5, 0..=10;
        wire: u8 = 5, 0..=10;
        /// The highest die on which a tank crushes wire.
        crushing_wire: u8 = 9, 0..=10;
        /// What a tank pays on top to enter wire, and foot to enter a roadblock.
        toll: u8 = 1, 0..=12;
        /// The highest die that clears a roadblock, and what each helper adds to it.
        clearing: u8 = 4, 0..=10;
        each_helper: i8 = -1, -9..=0;
    }

    casualties: Casualties {
        /// From this total, a hit on foot is a casualty.
        from: u8 = 10, 1..=30;
        /// What a leader of higher cohesion in the hex adds to the total.
        leader: i8 = -1, -9..=0;
        /// Minutes until a lost leader returns.
        leader_returns_after: u8 = 7, 1..=99;
    }

    assault: Assault {
        /// From how many hexes a unit may assault.
        foot_reach: u8 = 2, 1..=9;
        vehicle_reach: u8 = 3, 1..=9;
        /// The steps of foot that count for each side.
        steps: u8 = 4, 1..=20;
        /// The most that a lead in cohesion adds.
        cohesion_lead: u8 = 3, 0..=9;
        moving_vehicle: i8 = -1, -9..=9;
        /// For a flamethrower, against a bunker, a gun or an urban building.
        flamethrower: i8 = 2, -9..=9;
        /// For the assailant.
        envelopment: i8 = 2, -9..=9;
        defender_regrouping: i8 = 1, -9..=9;
        /// For the defender. Of the first two, only the better counts.
        urban: i8 = 2, -9..=9;
        building_foxholes_or_wall: i8 = 1, -9..=9;
        from_below: i8 = 1, -9..=9;
        concealed: i8 = 1, -9..=9;
        /// The most that either side's lead adds to the die.
        cap: u8 = 4, 0..=20;
        /// The lowest totals that give the defender a narrow defeat, a heavy one and a rout.
        defender_loses_from: [i8; 3] = [6, 10, 14], -20..=30;
        /// Below those, the highest that give the assailant a heavy defeat and a rout.
        assailant_loses_up_to: [i8; 2] = [1, -2], -20..=30;
        /// The dice on which a leader or a flamethrower is lost. 0 is none.
        leader_lost_on: [u8; 2] = [1, 10], 0..=10;
        /// The fewest and the most hexes of a retreat.
        retreat: [u8; 2] = [2, 4], 1..=9;
    }

    close_attack: CloseAttack {
        /// The total that destroys a vehicle in an assault.
        needs: u8 = 10, 1..=30;
        squad: i8 = 2, -9..=9;
        /// For a squad that is a tank hunter, or has at least so high an assault value.
        tank_hunter: i8 = 1, -9..=9;
        tank_hunter_assault: u8 = 3, 0..=20;
        team: i8 = 2, -9..=9;
        /// At a vehicle without infantry, in or next to cover.
        unsupported: i8 = 3, -9..=9;
        moving: i8 = -1, -9..=9;
    }

    recovery: Recovery {
        /// What is added to the die of foot.
        suppressed: i8 = 1, -9..=9;
        leader: i8 = -1, -9..=9;
        elite: i8 = -1, -9..=9;
        /// The highest total that rallies.
        rallies_up_to: i8 = 1, -9..=10;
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

    heroes: Heroes {
        /// How near a known enemy must be.
        within: u16 = 5, 0..=99;
        cohesion: u8 = 8, 1..=10;
    }

    random_events: RandomEvents {
        /// How near a contact must be for a die of 1 to identify it.
        scout_within: u16 = 5, 0..=99;
        /// After a die of 10, a second die: up to this a sniper, up to this a medic, and otherwise a runner.
        sniper_up_to: u8 = 4, 0..=10;
        medic_up_to: u8 = 8, 0..=10;
        /// How near a sniper's target must be.
        sniper_within: u16 = 8, 0..=99;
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

macro_rules! terrain_costs {
    ($($Table:ident)*) => {$(
        impl $Table {
            /// What it costs to enter a terrain, unless that is barred.
            pub fn cost(&self, terrain: Terrain, uphill: bool) -> Option<Points> {
                let cost = match terrain {
                    Terrain::Open | Terrain::Beach | Terrain::Gully => self.open,
                    Terrain::Road | Terrain::Railway | Terrain::Path => self.road,
                    Terrain::Bridge => self.bridge,
                    Terrain::River => self.river,
                    Terrain::Ford => self.ford,
                    Terrain::Marsh => self.marsh,
                    Terrain::Orchard | Terrain::Brush | Terrain::Palms => self.orchard,
                    Terrain::LightWoods => self.light_woods,
                    Terrain::HeavyWoods | Terrain::Jungle => self.heavy_woods,
                    Terrain::RuralBuilding | Terrain::StoneBuilding | Terrain::Hut => self.rural_building,
                    Terrain::UrbanBuilding => self.urban_building,
                    Terrain::Unknown => BARRED,
                };
                cost.map(|cost| if uphill { cost + self.uphill } else { cost })
            }
        }
    )*};
}

terrain_costs!(Foot Tracks Wheels);
