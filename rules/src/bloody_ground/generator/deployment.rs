//! The kinds of deployment. The defender's zones are the attacker's, turned half way round.

use defilade_protocol::Side;
use defilade_protocol::bloody_ground::{Length, Point};

use super::terms::Terms;
use super::written;

pub struct Deployment {
    pub name: &'static str,
    pub briefing: &'static str,
    /// The attacker's zone, in hundredths of the table: its west, its east and its north.
    pub zone: [i32; 3],
    /// The north of the zone of his foot that are not formed.
    skirmishers: Option<i32>,
}

pub static DEPLOYMENTS: [Deployment; 4] = [
    Deployment { name: "line", briefing: "The armies form up face to face.", zone: [5, 95, 24], skirmishers: None },
    Deployment {
        name: "screened",
        briefing: "Each army forms up behind a screen: its light foot and skirmishers may start well forward.",
        zone: [5, 95, 22],
        skirmishers: Some(38),
    },
    Deployment {
        name: "oblique",
        briefing: "Each army is massed on its right, and so overlaps the other's left.",
        zone: [30, 100, 28],
        skirmishers: None,
    },
    Deployment {
        name: "meeting",
        briefing: "The armies meet on the march, deep and narrow, and have to spread out as they close.",
        zone: [25, 75, 34],
        skirmishers: None,
    },
];

/// A side's table in the file.
pub fn army(terms: &Terms, side: Side) -> String {
    let Deployment { zone: [west, east, north], skirmishers, .. } = *terms.deployment;
    let corner = |across: i32, up: i32| {
        let at = Point {
            x: Length::inches(terms.size.width * across / 100),
            y: Length::inches(terms.size.depth * up / 100),
        };
        written(if side == Side::Attacker { at } else { terms.opposite(at) })
    };
    let zone = |north| format!("[{{ from = {}, to = {} }}]", corner(west, 0), corner(east, north));
    format!(
        "[{}]\nname = {:?}\nzones = {}\n{}lists = {:?}\npoints = {}\nreserve = true\nflanks = [\"west\", \"east\"]\n",
        side.as_str(),
        terms.name_of(side),
        zone(north),
        skirmishers.map(|north| format!("skirmish-zones = {}\n", zone(north))).unwrap_or_default(),
        terms.lists[side],
        terms.points,
    )
}
