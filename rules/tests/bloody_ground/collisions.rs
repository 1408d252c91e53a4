//! The reference for collisions: it walks a tray along its path in tiny steps, and looks at each.

use std::collections::BTreeMap;

use defilade_protocol::bloody_ground::{Fact, Going, Keyword, Pose, Sheet, Tray, UnitTag};
use defilade_rules::Ruling;
use defilade_rules::bloody_ground::Event;

use super::ruler::{Spot, apart, corners, corners_at, gap, inches, overlap, part_way, spot};

/// No corner moves further than this from one look to the next, in inches.
const STEP: f64 = 0.02;
/// The manual's tolerance of 0.02 inch for each tray, and a hair for floating point.
pub const RIM: f64 = -0.0201;

pub struct CollisionChecker<'a> {
    sheet: &'a Sheet,
    pub trays: BTreeMap<UnitTag, Tray>,
    pub moves: usize,
}

impl<'a> CollisionChecker<'a> {
    pub fn new(sheet: &'a Sheet) -> Self {
        Self { sheet, trays: BTreeMap::new(), moves: 0 }
    }

    /// Panics if a move of the ruling crosses anything.
    pub fn watch(&mut self, ruling: &Ruling) {
        for Event { fact, .. } in serde_json::from_str::<Vec<Event>>(ruling.events.get()).unwrap() {
            match fact {
                Fact::Placed { tray, .. } => drop(self.trays.insert(tray.id, tray)),
                Fact::Arrived { tray } => {
                    self.trays.insert(tray.id, tray);
                    assert_eq!(
                        self.foul(tray.id, &[tray.pose; 2], RIM),
                        None,
                        "{tray:?} came on among {:?}",
                        self.trays
                    );
                }
                Fact::Removed { unit, .. } => drop(self.trays.remove(&unit)),
                Fact::Moved { unit, path, .. } => {
                    assert_eq!(self.trays[&unit].pose, path[0], "{unit} jumped");
                    assert_eq!(self.foul(unit, &path, RIM), None, "{unit} went by {path:?} among {:?}", self.trays);
                    self.trays.get_mut(&unit).unwrap().pose = path[path.len() - 1];
                    self.moves += 1;
                }
                _ => {}
            }
        }
    }

    /// What a tray would cross, if every tray were larger all round by a margin.
    pub fn foul(&self, unit: UnitTag, path: &[Pose], margin: f64) -> Option<String> {
        path.windows(2).find_map(|leg| {
            let turn = f64::from(leg[1].facing) - f64::from(leg[0].facing);
            assert!(turn == 0.0 || leg[0].at == leg[1].at, "{unit} turned on the move: {path:?}");
            // A pivot is legal if either way round is clear.
            let foul = |turn| self.foul_on_leg(unit, [leg[0], leg[1]], turn, margin);
            foul(turn).filter(|_| turn == 0.0 || foul(turn - 360.0 * turn.signum()).is_some())
        })
    }

    fn foul_on_leg(&self, unit: UnitTag, [from, to]: [Pose; 2], turn: f64, margin: f64) -> Option<String> {
        let (troops, side, [start, end]) =
            (self.sheet.troops(unit)?, self.trays[&unit].side, [from.at, to.at].map(spot));
        let radius = apart(start, corners(troops, from, margin)[0]);
        let is_impassable = |going| match going {
            Going::Solid | Going::River => true,
            Going::Hill | Going::Road | Going::Ford => false,
            Going::Marsh => troops.mounted || troops.has(Keyword::Engine),
            _ => troops.has(Keyword::Chariots),
        };
        let solids = self.sheet.terrain.iter().filter(|feature| is_impassable(feature.going));
        let solids =
            solids.map(|feature| (&feature.name, Vec::from_iter(feature.outline.iter().copied().map(spot)), false));
        let trays = self.trays.values().filter(|other| other.id != unit).map(|other| {
            let troops = self.sheet.troops(other.id).unwrap();
            (&troops.name, corners(troops, other.pose, margin).to_vec(), other.side == side && turn != 0.0)
        });
        let is_near =
            |outline: &[Spot]| gap(&[start, part_way(start, end, 1.0).map(|at| at + 1e-6)], outline) <= radius + STEP;
        let near: Vec<_> = solids.chain(trays).filter(|(_, outline, _)| is_near(outline)).collect();

        let looks = ((apart(start, end) + radius * turn.abs().to_radians()) / STEP).ceil().max(1.0) as u32;
        (0..=looks).find_map(|look| {
            let part = f64::from(look) / f64::from(looks);
            let tray = corners_at(troops, part_way(start, end, part), f64::from(from.facing) + turn * part, margin);
            let is_on_the_table = |&[x, y]: &Spot| {
                (0.0..=inches(self.sheet.table.x)).contains(&x) && (0.0..=inches(self.sheet.table.y)).contains(&y)
            };
            let crossed = near
                .iter()
                .find(|(_, outline, may_be_swept)| (!may_be_swept || look == looks) && overlap(&tray, outline));
            crossed
                .map(|(name, ..)| name.to_string())
                .or_else(|| (!tray.iter().all(is_on_the_table)).then(|| "the edge".into()))
        })
    }
}
