//! Says what blocks a line of sight.

use defilade_protocol::SightLine;
use defilade_protocol::hundred_yards::Hex;

use crate::hundred_yards::map::{Map, Obstacle, distance};
use crate::refereeing::list;

pub fn describe_line(map: &Map, from: Hex, to: Hex) -> SightLine {
    let hands = map.obstacles(from, to);
    let name = |&(hex, obstacle): &(Hex, Obstacle)| match obstacle {
        Obstacle::Hill if map.ground(hex).level <= 0 => format!("the bank in {hex}"),
        Obstacle::Hill => format!("the hill in {hex}"),
        Obstacle::Hexside(hexside) => format!("the {} at {hex}", hexside.name()),
        Obstacle::Cover | Obstacle::Orchard => format!("the {} in {hex}", map.ground(hex).kind.terrain.name()),
    };
    if let Some((met, _)) = hands.iter().filter(|(_, is_blocked)| !is_blocked).min_by_key(|(met, _)| met.len()) {
        let hindered =
            if met.is_empty() { String::new() } else { format!(", hindered by {}", list(met.iter().map(name))) };
        let text = format!("{from} sees {to}, at a range of {}{hindered}.", distance(from, to));
        return SightLine { blocked_by: Vec::new(), text };
    }
    // Orchards count only if it is they that block. A line along hexsides has a block on each hand.
    let blocks =
        hands.iter().flat_map(|(met, _)| met.iter().filter(|one| Some(one.1) == met.last().map(|last| last.1)));
    let mut blocks = Vec::from_iter(blocks);
    blocks.sort_by_key(|&&(hex, _)| (distance(from, hex), hex));
    blocks.dedup();
    SightLine {
        blocked_by: blocks.iter().map(|(hex, _)| hex.to_string()).collect(),
        text: format!("{from} cannot see {to}: the line is blocked by {}.", list(blocks.into_iter().map(name))),
    }
}
