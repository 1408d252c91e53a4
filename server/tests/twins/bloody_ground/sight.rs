//! Who can see whom, by the manual's words and in floating point.

use defilade_protocol::bloody_ground::{Going, Sheet, Tray};

use crate::ruler::{Spot, apart, corners, crossing, gap, is_inside, part_way, sides, spot};

/// A tray's rim, which counts for nothing.
const RIM: f64 = -0.02;

/// Each question is asked with a little doubt in its favour, and again with as much against.
#[derive(Clone, Copy)]
pub struct Doubt(f64);

impl Doubt {
    pub const BOTH: [Self; 2] = [Self(4e-5), Self(-4e-5)];
}

pub struct Ground {
    pub sheet: Sheet,
    outlines: Vec<(Going, Vec<Spot>)>,
}

/// How much of a line is inside any of some outlines.
fn depth_in<'a>(outlines: impl Iterator<Item = &'a Vec<Spot>>, line @ [from, to]: [Spot; 2]) -> f64 {
    let is_beside = |outline: &[Spot], axis: usize| {
        let (least, most) = (from[axis].min(to[axis]), from[axis].max(to[axis]));
        outline.iter().all(|corner| corner[axis] < least) || outline.iter().all(|corner| corner[axis] > most)
    };
    let near = Vec::from_iter(outlines.filter(|outline| !is_beside(outline, 0) && !is_beside(outline, 1)));
    let mut cuts = Vec::from_iter(
        near.iter().flat_map(|outline| sides(outline)).filter_map(|side| crossing(line, side)).chain([0.0, 1.0]),
    );
    cuts.sort_by(f64::total_cmp);
    let is_covered =
        |cut: &&[f64]| near.iter().any(|outline| is_inside(part_way(from, to, cut[0].midpoint(cut[1])), outline));
    cuts.windows(2).filter(is_covered).map(|cut| cut[1] - cut[0]).sum::<f64>() * apart(from, to)
}

impl Ground {
    pub fn new(sheet: Sheet) -> Self {
        let outlines =
            sheet.terrain.iter().map(|piece| (piece.going, piece.outline.iter().copied().map(spot).collect()));
        Self { outlines: outlines.collect(), sheet }
    }

    fn of(&self, going: Going) -> impl Iterator<Item = &Vec<Spot>> {
        self.outlines.iter().filter(move |(own, _)| *own == going).map(|(_, outline)| outline)
    }

    fn corners(&self, tray: &Tray, margin: f64) -> [Spot; 4] {
        corners(self.sheet.troops(tray.id).unwrap(), tray.pose, margin)
    }

    pub fn gap(&self, one: &Tray, other: &Tray) -> f64 {
        gap(&self.corners(one, 0.0), &self.corners(other, 0.0))
    }

    /// Within four inches, to the nearest hundredth.
    pub fn are_near(&self, one: &Tray, other: &Tray, Doubt(doubt): Doubt) -> bool {
        self.gap(one, other) < 4.005 + doubt
    }

    pub fn is_wholly_in_woods(&self, tray: &Tray, Doubt(doubt): Doubt) -> bool {
        let corners = self.corners(tray, RIM - doubt);
        sides(&corners).all(|side @ [from, to]| depth_in(self.of(Going::Woods), side) > apart(from, to) - 1e-9)
    }

    /// A line that runs along a side or through a corner is in doubt, so it is tried a hair to either hand.
    fn is_clear(&self, line: [Spot; 2], Doubt(doubt): Doubt) -> bool {
        let is_clear = |hair: f64| {
            let line = line.map(|[x, y]| [x + 0.6 * hair, y + 0.8 * hair]);
            let is_from_a_hill = self.of(Going::Hill).any(|hill| line.iter().any(|&end| is_inside(end, hill)));
            depth_in(self.of(Going::Solid), line) == 0.0
                && depth_in(self.of(Going::Woods).chain(self.of(Going::Village)), line) <= 2.0 + doubt
                && depth_in(self.of(Going::Hill), line) <= if is_from_a_hill { 4.0 + doubt } else { 0.0 }
        };
        if doubt > 0.0 { is_clear(doubt) || is_clear(-doubt) } else { is_clear(doubt) && is_clear(-doubt) }
    }

    /// Whether a hill lies between the centres of two trays.
    pub fn has_a_hill_between(&self, one: &Tray, other: &Tray) -> bool {
        depth_in(self.of(Going::Hill), [one, other].map(|tray| spot(tray.pose.at))) > 0.0
    }

    pub fn sees(&self, one: &Tray, other: &Tray, doubt: Doubt) -> bool {
        let [own, theirs] = [one, other].map(|tray| [&[spot(tray.pose.at)][..], &self.corners(tray, RIM)].concat());
        self.are_near(one, other, doubt)
            || own.iter().any(|&from| theirs.iter().any(|&to| self.is_clear([from, to], doubt)))
    }
}
