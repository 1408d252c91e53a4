//! The lie of the land: a stream in the low ground, hills away from it, and roads that take the easiest way.

use defilade_protocol::hundred_yards::{Hex, Terrain};

use super::land::Land;
use super::mission::Mission;
use super::terms::Terms;
use crate::hundred_yards::map::distance;
use crate::scenario_file::Luck;

pub fn lay(land: &mut Land, terms: &Terms, luck: &mut Luck) {
    let (broad, fine) = (luck.noise(5), luck.noise(2));
    let height = |hex| (3 * broad(hex) + fine(hex)) / 4;
    let stream = if luck.chance(terms.country.streams) { course(land, terms, &height, luck) } else { Vec::new() };
    land.terrain.extend(stream.iter().map(|&hex| (hex, terms.country.bed)));
    raise_hills(land, terms.country.hills, &height, &stream);
    build_roads(land, luck);
    if terms.country.bed == Terrain::River {
        add_fords_and_marsh(land, &stream, luck);
    }
}

/// Across the attacker's way, or along one flank. A meeting has only the second, which favours neither side.
fn course(land: &Land, terms: &Terms, height: &impl Fn(Hex) -> u32, luck: &mut Luck) -> Vec<Hex> {
    let (last, crossing, bends) = (land.last, land.crossing, luck.noise(1));
    let is_across = luck.chance(55) && terms.mission != Mission::Meet;
    let is_in_its_valley = |hex: Hex| {
        let is_on_the_wider_flank = (hex.row > crossing.row) == (crossing.row <= last.row / 2);
        distance(hex, crossing) > 1
            && if is_across { (3..crossing.column).contains(&hex.column) } else { is_on_the_wider_flank }
    };
    let is_a_source = |hex: Hex| if is_across { hex.row == 0 } else { hex.column == 0 && !land.is_on_a_flank(hex) };
    let is_the_mouth = |hex: Hex| if is_across { hex.row == last.row } else { hex.column == last.column };
    let sources = land.ranked(|hex| (is_a_source(hex) && is_in_its_valley(hex)).then(|| height(hex)));
    let cost = |_, to: Hex| {
        let at_the_edge = if land.is_on_a_flank(to) { 150 } else { 0 };
        is_in_its_valley(to).then(|| 1 + (height(to).pow(2) + bends(to).pow(2)) / 50 + at_the_edge)
    };
    sources.first().map(|&source| land.route(source, is_the_mouth, cost)).unwrap_or_default()
}

fn raise_hills(land: &mut Land, percent: usize, height: &impl Fn(Hex) -> u32, stream: &[Hex]) {
    let from_water = |hex| u32::from(stream.iter().map(|&wet| distance(hex, wet)).min().unwrap_or(4).min(4));
    let highest = land.ranked(|hex| (from_water(hex) > 1).then(|| 200 - height(hex) - 4 * from_water(hex)));
    let high = &highest[..highest.len().min(land.terrain.len() * percent / 100)];
    let company = |hex| land.around(hex).filter(|next| high.contains(next)).count();
    let level = |(nth, &hex): (usize, &Hex)| {
        let is_a_top = nth < high.len() / 3 && company(hex) == land.around(hex).count();
        (company(hex) > 1).then_some((hex, 1 + u8::from(is_a_top)))
    };
    land.levels = high.iter().enumerate().filter_map(level).collect();
}

/// The main road runs from west to east. Another crosses it in the village, and on a wide map a lane branches off.
fn build_roads(land: &mut Land, luck: &mut Luck) {
    let (last, crossing) = (land.last, land.crossing);
    for column in [0, last.column] {
        let ends = land.ranked(|hex| {
            let is_dry = !land.is_stream(hex) && !land.around(hex).any(|next| land.is_stream(next));
            (hex.column == column)
                .then(|| u32::from(luck.below(20)) + 50 * u32::from(!is_dry) + 30 * u32::from(land.is_on_a_flank(hex)))
        });
        build_road(land, crossing, |hex| hex == ends[0], luck);
        land.way_out = ends[0];
    }
    for row in [0, last.row] {
        let column = crossing.column - 2 + luck.below(5);
        build_road(land, crossing, |hex| hex.row == row && hex.column.abs_diff(column) <= 1, luck);
    }
    let is_a_fork = |hex: Hex| land.is(hex, &[Terrain::Road]) && hex.column > 1 && hex.column + 5 < crossing.column;
    let forks = Vec::from_iter(land.hexes().filter(|&hex| is_a_fork(hex)));
    if last.row > 8 && !forks.is_empty() {
        let fork = luck.pick(&forks);
        let row = if fork.row > last.row / 2 { 0 } else { last.row };
        build_road(land, fork, |hex| hex.row == row, luck);
    }
}

fn build_road(land: &mut Land, from: Hex, is_end: impl Fn(Hex) -> bool, luck: &mut Luck) {
    let going = luck.noise(2);
    let cost = |from: Hex, to: Hex| {
        let is_at_the_edge = land.is_on_a_flank(to) || to.column == 0 || to.column == land.last.column;
        // Road hexes that touch are joined, so a new road keeps clear of the others.
        let touching = land.around(to).filter(|&next| next != from && land.is_road(next)).count() as u32;
        let climb = u32::from(land.level(from).abs_diff(land.level(to)));
        let tolls = 60 * u32::from(land.is_stream(to)) + 15 * u32::from(is_at_the_edge) + 25 * touching + 12 * climb;
        (!(land.is_stream(from) && land.is_stream(to))).then(|| 10 + going(to) / 10 + tolls)
    };
    for hex in land.route(from, is_end, cost) {
        let is_a_bridge = land.is(hex, &[Terrain::River, Terrain::Bridge]);
        land.terrain.insert(hex, if is_a_bridge { Terrain::Bridge } else { Terrain::Road });
    }
}

/// No stretch of the stream is far from a way over it.
fn add_fords_and_marsh(land: &mut Land, stream: &[Hex], luck: &mut Luck) {
    for &hex in stream.iter().skip(1) {
        let is_near = |&other: &Hex| land.is(other, &[Terrain::Bridge, Terrain::Ford]) && distance(hex, other) < 3;
        if !stream.iter().any(is_near) && !land.is_by_a_road(hex) && luck.chance(70) {
            land.terrain.insert(hex, Terrain::Ford);
        }
    }
    let damp = luck.noise(3);
    let banks = land.ranked(|hex| {
        let is_by = |terrain| land.around(hex).any(|next| land.is(next, &[terrain]));
        let is_a_bank = land.is_open(hex) && is_by(Terrain::River) && !is_by(Terrain::Ford) && !land.is_by_a_road(hex);
        (is_a_bank && hex.column > 1).then(|| damp(hex))
    });
    land.terrain.extend(banks.iter().take(stream.len() / 4).map(|&hex| (hex, Terrain::Marsh)));
}
