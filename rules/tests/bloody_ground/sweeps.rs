//! Property tests of collision, on crowded tables that are made at random.

use defilade_protocol::bloody_ground::{Length, Point, Pose};
use defilade_rules::scenario_file;
use fastrand::Rng;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::collisions::{CollisionChecker, RIM};
use super::harness::{Attacker, TestBattle};
use super::ruler::{inches, spot};

/// The side of the square that everything stands in, in hundredths.
const SIDE: i32 = 2400;

/// A way to move a whole scene, which should change nothing.
#[derive(Clone, Copy, Debug)]
struct Symmetry {
    is_mirrored: bool,
    quarter_turns: i32,
    /// With this, the scene lies on a table so large that its edge is out of reach.
    offset: Option<[i32; 2]>,
}

const AS_IT_IS: Symmetry = Symmetry { is_mirrored: false, quarter_turns: 0, offset: None };

impl Symmetry {
    fn point(self, Point { x: Length(x), y: Length(y) }: Point) -> Point {
        let mirrored = [if self.is_mirrored { SIDE - x } else { x }, y];
        let ([x, y], [east, north]) =
            ((0..self.quarter_turns).fold(mirrored, |[x, y], _| [y, SIDE - x]), self.offset.unwrap_or_default());
        Point { x: Length(x + east), y: Length(y + north) }
    }

    fn turn(self, degrees: i32) -> i32 {
        if self.is_mirrored { -degrees } else { degrees }
    }

    fn pose(self, pose: Pose) -> Pose {
        Pose::new(self.point(pose.at), self.turn(pose.facing.into()) + 90 * self.quarter_turns)
    }
}

fn point(x: i32, y: i32) -> Point {
    Point { x: Length(x), y: Length(y) }
}

/// The first unit is the one that moves, and the last is its enemy.
#[derive(Clone)]
struct Scene {
    terrain: Vec<(&'static str, Vec<Point>)>,
    units: Vec<(Point, Pose)>,
}

impl Scene {
    /// Half of them are square to the table and on whole inches, where things touch exactly.
    fn random(rng: &mut Rng) -> Self {
        let grain = if rng.bool() { 100 } else { 1 };
        let at = |rng: &mut Rng, [west, east]: [i32; 2], [south, north]: [i32; 2]| {
            point(rng.i32(west..=east) / grain * grain, rng.i32(south..=north) / grain * grain)
        };
        let unit = |rng: &mut Rng, south_north| {
            let facing = if grain == 1 { rng.i32(..) } else { 90 * rng.i32(0..4) };
            (at(rng, [100, 800], [100, 300]), Pose::new(at(rng, [100, SIDE - 100], south_north), facing))
        };
        let mut scene = Self { terrain: Vec::new(), units: Vec::new() };
        let is_drawn_up = (0..1_000).any(|_| {
            scene.units = vec![unit(rng, [200, 1500]), unit(rng, [1800, 2300])];
            scene.is_sound()
        });
        assert!(is_drawn_up, "{}", scene.file(AS_IT_IS));
        for _ in 0..12 {
            let mut fuller = scene.clone();
            if rng.u8(..3) == 0 {
                fuller.units.insert(1, unit(rng, [100, 1500]));
            } else {
                let (Point { x: Length(x), y: Length(y) }, size) =
                    (at(rng, [400, SIDE - 400], [400, SIDE - 400]), rng.i32(5..400));
                let outline = (0..rng.u8(3..7)).map(|_| at(rng, [x - size, x + size], [y - size, y + size])).collect();
                // The unit is horse, which cannot enter the second lot.
                let goings = [
                    &["rough", "ford", "village", "wall", "stakes", "hill", "road"][..],
                    &["solid", "solid", "river", "marsh"],
                ];
                let lot = goings[usize::from(rng.u8(..4) > 0)];
                fuller.terrain.push((*rng.choice(lot).unwrap(), outline));
            }
            scene = if fuller.is_sound() { fuller } else { scene };
        }
        scene
    }

    fn is_sound(&self) -> bool {
        scenario_file::read(&self.file(AS_IT_IS)).is_ok()
    }

    fn file(&self, symmetry: Symmetry) -> String {
        let pair = |at| format!("{:?}", spot(symmetry.point(at)));
        let piece = |(going, outline): &(_, Vec<Point>)| {
            format!(
                "{{ going = '{going}', outline = [{}] }},",
                Vec::from_iter(outline.iter().copied().map(pair)).join(", ")
            )
        };
        let mut units = Vec::from_iter(self.units.iter().enumerate().map(|(nth, &(tray, pose))| {
            let (tray, at, facing) = (spot(tray), pair(pose.at), symmetry.pose(pose).facing);
            format!(
                "{{ id = 'u{nth}', name = 'U{nth}', troops = 'Any', tray = {tray:?}, at = {at}, facing = {facing} }},"
            )
        }));
        let zone = |south, north| {
            format!("zones = [{{ from = {}, to = {} }}]", pair(point(0, south)), pair(point(SIDE, north)))
        };
        let (enemy, side) = (units.pop().unwrap(), symmetry.offset.map_or(SIDE / 100, |_| 120));
        format!(
            "id = 'scene'\nruleset = 'bloody-ground'\ntitle = 'Scene'\nbriefing = 'A test.'\ntable = [{side}, {side}]\nturns = 1\nterrain = [{}]\n\
             [troops.Any]\ntray = [1, 1]\nstrength = 9\nfight = 4\nnerve = 7\npoints = 1\nmounted = true\nrate = 5\n\
             missile = {{ name = 'bows', range = 30, shoot = 4 }}\n\
             keywords = ['wedge-formation', 'expert-horsemen']\n\
             [attacker]\nname = 'Reds'\n{}\nunits = [{}]\n[defender]\nname = 'Blues'\n{}\nunits = [{enemy}]\n",
            String::from_iter(self.terrain.iter().map(piece)),
            zone(0, 1600),
            units.concat(),
            zone(1700, SIDE),
        )
    }
}

/// Any kind of move for the first unit. The same seed gives the same move under each symmetry.
fn order(scene: &Scene, seed: u64, symmetry: Symmetry) -> String {
    let mut rng = Rng::with_seed(seed);
    let [first, second, last] = [(); 3].map(|()| {
        let degrees = [0, 90 * rng.i32(-2..=2), rng.i32(-180..=180)][rng.usize(..3)];
        format!("pivot {}", symmetry.turn(degrees))
    });
    let [near, far] = [500, 1000]
        .map(|most| format!("forward {}{}", if rng.bool() { "up to " } else { "" }, Length(rng.i32(0..=most))));
    match rng.u8(..8) {
        0 => format!(
            "shift u0 {}",
            ["forward", "right", "back", "left"][symmetry.turn(rng.i32(0..4)).rem_euclid(4) as usize]
        ),
        1 => format!("charge u0 at u{}", scene.units.len() - 1),
        2 | 3 => format!("march u0 {first} {far} {last}"),
        4 => format!("wedge u0 {first} {near} {second} {near} {last}"),
        _ => format!("manoeuvre u0 {first} {near} {last}"),
    }
}

fn checker_of(game: &TestBattle) -> CollisionChecker<'_> {
    let mut checker = CollisionChecker::new(&game.sheet);
    game.rulings.iter().for_each(|ruling| checker.watch(ruling));
    checker
}

/// Runs a check on random scenes, and gives the sum of what it counted.
fn on_scenes(cases: u32, check: impl Fn(&Scene, &mut Rng) -> usize) -> usize {
    let config = ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(6),
        max_shrink_iters: 0,
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let count = std::cell::Cell::new(0);
    proptest!(config, |(seed: u64)| {
        let mut rng = Rng::with_seed(seed);
        count.set(count.get() + check(&Scene::random(&mut rng), &mut rng));
    });
    count.get()
}

#[test]
fn no_legal_move_overlaps_anything_on_its_way() {
    let legal = on_scenes(400, |scene, rng| {
        let game = TestBattle::of(&scene.file(AS_IT_IS));
        let orders = (0..40).map(|_| order(scene, rng.u64(..), AS_IT_IS)).filter(|order| game.forecast(order).is_ok());
        // Each is carried out, since an enemy that is out of sight is not in the preview.
        let carry_out = |order: &String| {
            let (mut referee, mut checker, dice) = (game.referee.fork(), checker_of(&game), |_: &_| 1);
            checker.watch(&referee.decide(Attacker, &format!("{order}; done").into(), &dice).unwrap());
            checker.watch(&referee.decide(Attacker.enemy(), &"done".into(), &dice).unwrap());
        };
        orders.inspect(carry_out).count()
    });
    assert!(legal > 5_000, "{legal}");
}

/// Guards the test above, which a referee that refused everything would pass.
#[test]
fn a_pivot_or_a_straight_move_is_refused_only_if_the_reference_finds_it_a_near_thing() {
    let refused = on_scenes(400, |scene, rng| {
        let (game, from) = (TestBattle::of(&scene.file(AS_IT_IS)), scene.units[0].1);
        let (checker, unit) = (checker_of(&game), "u0".parse().unwrap());
        let moves = (0..20).flat_map(|_| {
            let (turn, length) = (rng.i32(-180..=180), Length(rng.i32(0..=800)));
            let (sin, cos) = f64::from(from.facing).to_radians().sin_cos();
            let [x, y] = [sin, cos].map(|part| (100.0 * part * inches(length)).round() as i32);
            [
                (format!("pivot u0 {turn}"), Pose::new(from.at, i32::from(from.facing) + turn)),
                (format!("march u0 forward {length}"), Pose { at: point(from.at.x.0 + x, from.at.y.0 + y), ..from }),
            ]
        });
        let refusals = moves.filter_map(|(order, to)| Some((game.forecast(&order).err()?, to)));
        let check = |(why, to): &(String, Pose)| {
            // The reference looks every 0.02 inch, and so can miss half of that.
            let margin = if why.contains("only a charge") { 0.05 } else { RIM } + 0.011;
            assert!(checker.foul(unit, &[from, *to], margin).is_some(), "{why}\n{}", scene.file(AS_IT_IS));
        };
        refusals.inspect(check).count()
    });
    assert!(refused > 3_000, "{refused}");
}

#[test]
fn legality_survives_shifting_mirroring_and_quarter_turning_the_table() {
    let legal = on_scenes(400, |scene, rng| {
        let offsets = [(); 2].map(|()| Some([rng.i32(2000..7000), rng.i32(2000..7000)]));
        let [before, after] = if rng.bool() { offsets } else { [None; 2] };
        let before = Symmetry { offset: before, ..AS_IT_IS };
        let after = Symmetry { is_mirrored: rng.bool(), quarter_turns: rng.i32(0..4), offset: after };
        let bouts = [before, after].map(|symmetry| TestBattle::of(&scene.file(symmetry)));
        let is_legal = |&seed: &u64| {
            let orders = [before, after].map(|symmetry| order(scene, seed, symmetry));
            let [one, other] =
                [0, 1].map(|nth| bouts[nth].forecast(&orders[nth]).ok().map(|forecast| forecast.plan.unwrap().path));
            assert_eq!(one.is_some(), other.is_some(), "{orders:?} under {after:?}\n{}", scene.file(before));
            // Of two pivots that aim equally well, a charge takes the left, and no mirror can keep that.
            if !(after.is_mirrored && orders[0].starts_with("charge")) {
                let [east, north] = before.offset.unwrap_or_default();
                let moved =
                    |pose: &Pose| after.pose(Pose { at: point(pose.at.x.0 - east, pose.at.y.0 - north), ..*pose });
                assert_eq!(
                    one.as_ref().map(|path| Vec::from_iter(path.iter().map(moved))),
                    other,
                    "{orders:?} under {after:?}"
                );
            }
            one.is_some()
        };
        (0..40).map(|_| rng.u64(..)).filter(is_legal).count()
    });
    assert!((5_000..11_000).contains(&legal), "{legal} of 16,000");
}

#[test]
fn sight_and_cover_survive_mirroring_and_quarter_turning_the_table() {
    let changed_by_the_ground = on_scenes(400, |scene, rng| {
        let shot = |scene: &Scene, symmetry| {
            let game = TestBattle::of(&scene.file(symmetry));
            let forecast = game.forecast(&format!("shoot u0 at u{}", scene.units.len() - 1));
            (game.sees(Attacker), forecast.ok().map(|forecast| forecast.plan.unwrap().volley.unwrap().handful.needs))
        };
        let turned = Symmetry { is_mirrored: rng.bool(), quarter_turns: rng.i32(0..4), offset: None };
        // One piece, near the enemy, with the shooter turned towards him.
        let (from, enemy) = (scene.units[0], scene.units[scene.units.len() - 1]);
        let (Point { x: Length(x), y: Length(y) }, start) = (enemy.1.at, from.1.at);
        let bearing = f64::from(x - start.x.0).atan2(f64::from(y - start.y.0)).to_degrees() as i32;
        let corners = [(); 3].map(|()| point((x + rng.i32(-700..700)).clamp(0, SIDE), y - rng.i32(-100..700)));
        let scene = Scene {
            terrain: vec![(rng.choice(["hill", "hill", "wall", "village"]).unwrap(), corners.into())],
            units: vec![(from.0, Pose::new(start, bearing)), enemy],
        };
        if !scene.is_sound() {
            return 0;
        }
        let as_it_is = shot(&scene, AS_IT_IS);
        assert_eq!(as_it_is, shot(&scene, turned), "{turned:?}\n{}", scene.file(AS_IT_IS));
        usize::from(as_it_is != shot(&Scene { terrain: Vec::new(), ..scene }, AS_IT_IS))
    });
    assert!(changed_by_the_ground >= 50, "{changed_by_the_ground}");
}
