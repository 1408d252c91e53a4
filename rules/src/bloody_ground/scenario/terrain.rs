//! The terrain and the objectives of a file.

use defilade_protocol::bloody_ground::{Feature, Going, Length, Objective, Point};

use super::measures::{read_each, read_place};
use crate::bloody_ground::geometry::Polygon;
use crate::scenario_file::Field;

/// The most corners that all the terrain may have. Every line of sight may have to be held against each side.
const MOST_CORNERS: usize = 400;
const MOST_OBJECTIVES: usize = 20;
/// The kinds of going, each with what a piece that has no name is called.
pub const GOINGS: [(Going, &str); 11] = [
    (Going::Solid, "solid ground"),
    (Going::Rough, "rough ground"),
    (Going::Woods, "the wood"),
    (Going::Hill, "the hill"),
    (Going::River, "the river"),
    (Going::Ford, "the ford"),
    (Going::Marsh, "the marsh"),
    (Going::Village, "the village"),
    (Going::Wall, "the wall"),
    (Going::Stakes, "the line of stakes"),
    (Going::Road, "the road"),
];

/// Each piece, with its line.
pub fn read_terrain(field: Option<Field<'_>>, table: Point) -> Vec<(Feature, usize)> {
    let (mut corners, goings) = (0, GOINGS.map(|it| (it.0.name(), it)));
    read_each(field, MOST_CORNERS / 3, |field| {
        let mut piece = field.table("a piece of terrain")?;
        let name = piece.get("name").and_then(|name| name.text());
        let going = piece.need("going").and_then(|going| going.one_of("going", &goings));
        let outline = piece.need("outline");
        piece.refuse_other_keys();
        corners += outline?.items().len();
        if corners > MOST_CORNERS {
            return outline?.fault(format!("all the terrain together has at most {MOST_CORNERS} corners"));
        }
        let (outline, (going, usual_name)) = (read_outline(outline?, table)?, going?);
        Some((Feature { name: name.unwrap_or(usual_name).into(), going, outline }, field.line()))
    })
}

fn read_outline(field: Field<'_>, table: Point) -> Option<Vec<Point>> {
    let corners: Vec<_> = field.items().into_iter().map(|corner| read_place(corner, table)).collect();
    let mut corners: Vec<_> = corners.into_iter().collect::<Option<_>>()?;
    // People close an outline by giving its first corner again.
    corners.dedup();
    if corners.len() > 1 && corners.first() == corners.last() {
        corners.pop();
    }
    if corners.len() < 3 {
        return field.expected("three corners or more, in order round it");
    }
    match Polygon::new(corners.iter().copied()).self_crossing() {
        Some((one, other)) => field.fault(format!(
            "this outline crosses itself: the side from {} meets the side from {}. List the corners in order round it",
            corners[one], corners[other]
        )),
        None => Some(corners),
    }
}

pub fn read_objectives(field: Option<Field<'_>>, table: Point, within: Length) -> Vec<Objective> {
    read_each(field, MOST_OBJECTIVES, |field| {
        let mut objective = field.table("an objective")?;
        let name = objective.need("name").and_then(|name| name.text());
        let at = objective.need("at").and_then(|at| read_place(at, table));
        let points = objective.need("points").and_then(|points| points.number(1..=9_999));
        objective.refuse_other_keys();
        Some(Objective { name: name?.into(), at: at?, within, points: points? })
    })
}
