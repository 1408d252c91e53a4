//! Inches, places and words in a file.

use std::ops::RangeInclusive;

use defilade_protocol::bloody_ground::{Length, Point};

use crate::scenario_file::Field;

/// A number, or text such as `"2,5"` or `"2in"`.
pub fn read_length(field: Field<'_>, range: RangeInclusive<Length>) -> Option<Length> {
    let length = match field.decimal() {
        Some(inches) => inches.is_finite().then(|| Length((inches * 100.0).round() as i32)),
        None if field.is_text() => Some(field.parse()?),
        None => None,
    };
    let length = length.filter(|length| range.contains(length));
    length.or_else(|| field.expected(format!("in inches, from {} to {}", range.start(), range.end())))
}

/// Two lengths, each up to its own most.
pub fn read_pair(field: Field<'_>, least: Length, most: Point) -> Option<Point> {
    let [x, y] = field.items()[..] else { return field.expected("two numbers of inches, such as [12, 4.5]") };
    let (x, y) = (read_length(x, least..=most.x), read_length(y, least..=most.y));
    Some(Point { x: x?, y: y? })
}

pub fn read_place(field: Field<'_>, table: Point) -> Option<Point> {
    read_pair(field, Length(0), table)
}

/// Reads every item, so that each has its faults noted, and gives those that are sound.
pub fn read_each<'a, T>(field: Option<Field<'a>>, most: usize, read: impl FnMut(Field<'a>) -> Option<T>) -> Vec<T> {
    let items = field.iter().flat_map(Field::items).collect::<Vec<_>>();
    if let Some(extra) = items.get(most) {
        extra.expected::<()>(format!("a list of at most {most}"));
    }
    items.into_iter().take(most).filter_map(read).collect()
}
