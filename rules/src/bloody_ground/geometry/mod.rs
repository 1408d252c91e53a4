//! Exact geometry in whole numbers. Every rounding is the same on both sides of zero, so no answer changes when the
//! table is shifted, mirrored or turned by quarters.

mod footprint;
mod polygon;
mod shape;
mod sweep;
mod vector;

pub use footprint::{CONTACT, CORE, Footprint};
pub use polygon::Polygon;
pub use shape::Shape;
pub use sweep::Sweep;
pub use vector::{Vector, bearing, between, distance, step};
