//! What stands on the land: the village, farms, woods, a covered approach, and the borders of the fields.

use std::collections::BTreeMap;

use defilade_protocol::hundred_yards::{Hex, Terrain};

use super::country::Country;
use super::land::{Land, WALL};
use super::mission::Mission;
use super::terms::Terms;
use crate::hundred_yards::map::{between, distance};
use crate::scenario_file::Luck;

pub fn grow(land: &mut Land, terms: &Terms, luck: &mut Luck) {
    let country = terms.country;
    build_village(land, country, luck);
    build_farms(land, country, luck);
    plant_woods(land, country, luck);
    land.way_in = cover_an_approach(land, 0, country, luck);
    if terms.mission == Mission::Meet {
        cover_an_approach(land, land.last.column, country, luck);
    }
    enclose_fields(land, country, luck);
}

/// Houses line the roads from the crossing, with orchards behind them.
fn build_village(land: &mut Land, country: &Country, luck: &mut Luck) {
    let houses = country.houses * usize::from(land.last.row + 1) / 10;
    let plots = land.ranked(|hex| {
        let remoteness = 10 * u32::from(distance(hex, land.crossing)) + 16 * u32::from(!land.is_by_a_road(hex));
        land.is_open(hex).then(|| remoteness + u32::from(luck.below(14)))
    });
    let built = plots.iter().take(houses).enumerate();
    land.terrain.extend(built.map(|(nth, &hex)| (hex, country.buildings[nth * 3 / houses])));
    let soil = luck.noise(2);
    let gardens = land
        .ranked(|hex| (land.is_open(hex) && land.around(hex).any(|next| land.is_building(next))).then(|| soil(hex)));
    land.terrain.extend(gardens.iter().take(gardens.len() / 3).map(|&hex| (hex, country.orchard)));
}

fn build_farms(land: &mut Land, country: &Country, luck: &mut Luck) {
    for _ in 0..land.last.row / 4 {
        let is_lonely = |hex| land.hexes().all(|other| !land.is_building(other) || distance(hex, other) > 3);
        let plots = land.ranked(|hex| {
            (land.is_open(hex) && land.is_by_a_road(hex) && is_lonely(hex)).then(|| luck.below(100).into())
        });
        let Some(&farm) = plots.first() else { return };
        let yard = Vec::from_iter(land.around(farm).filter(|&hex| land.is_open(hex)));
        land.terrain.insert(farm, luck.pick(&country.buildings[1..]));
        land.terrain.extend(yard.iter().take(2).map(|&hex| (hex, country.orchard)));
        if !country.is_tropical() && luck.chance(50) {
            land.borders.extend(yard.iter().map(|&hex| (between(farm, hex), WALL)));
        }
    }
}

/// In clumps, thickest at the heart, and clear of the village.
fn plant_woods(land: &mut Land, country: &Country, luck: &mut Luck) {
    let (broad, fine) = (luck.noise(3), luck.noise(2));
    let wildest = land.ranked(|hex| {
        let tended = 25 * u32::from(4_u16.saturating_sub(distance(hex, land.crossing)));
        land.is_open(hex).then(|| broad(hex) + fine(hex) + tended)
    });
    let woods = &wildest[..wildest.len() * country.wooded / 100];
    for &hex in woods {
        let company = land.around(hex).filter(|next| woods.contains(next)).count();
        let is_the_heart = company >= if country.is_tropical() { 3 } else { 5 };
        if company > 0 {
            land.terrain.insert(hex, country.woods[usize::from(!is_the_heart)]);
        }
    }
}

/// Joins the cover between an edge and the village into a chain, away from the road. Gives where that begins.
fn cover_an_approach(land: &mut Land, column: u8, country: &Country, luck: &mut Luck) -> Hex {
    let going = luck.noise(2);
    let cost = |to: Hex| {
        let bare = if land.is_cover(to) { 0 } else { 12 + 20 * u32::from(!land.is_open(to)) };
        5 + bare + going(to) / 10 + 12 * u32::from(land.is_by_a_road(to)) + 10 * u32::from(land.is_on_a_flank(to))
    };
    let way = land.route(land.crossing, |hex| hex.column == column, |_, to| Some(cost(to)));
    let trees = if country.is_tropical() { Terrain::Jungle } else { Terrain::LightWoods };
    for &hex in &way {
        // The last stretch is left as it is, for the defender to shoot across.
        if land.is_open(hex) && distance(hex, land.crossing) > 2 && luck.chance(75) {
            land.terrain.insert(hex, trees);
            let beside = luck.pick(&Vec::from_iter(land.around(hex)));
            if land.is_open(beside) && luck.chance(50) {
                land.terrain.insert(beside, trees);
            }
        }
    }
    way.last().copied().unwrap_or(land.way_in)
}

/// A field is the ground nearest to one of some scattered hexes. Two fields have one kind of border all along.
fn enclose_fields(land: &mut Land, country: &Country, luck: &mut Luck) {
    let mut middles = Vec::new();
    for hex in land.ranked(|_| Some(luck.below(255).into())) {
        if middles.iter().all(|&middle| distance(hex, middle) > 2) {
            middles.push(hex);
        }
    }
    // The roads count as one more field, so that a hedge may line them.
    let field = |hex: Hex| middles.iter().copied().filter(|_| !land.is_road(hex)).min_by_key(|&it| distance(hex, it));
    let is_farmed = |hex: &Hex| land.is(*hex, &[Terrain::Open, Terrain::Orchard, Terrain::Road]);
    let (mut kinds, mut borders) = (BTreeMap::new(), Vec::<([Hex; 2], usize)>::new());
    for one in land.hexes().filter(is_farmed) {
        for other in land.around(one).filter(is_farmed).filter(|&other| one < other && field(one) != field(other)) {
            let fields = (field(one).min(field(other)), field(one).max(field(other)));
            let kind = *kinds.entry(fields).or_insert_with(|| {
                let die = luck.below(if fields.0.is_none() { 160 } else { 100 });
                (0..country.borders.len()).find(|&kind| die < country.borders[..=kind].iter().sum::<u8>())
            });
            borders.extend(kind.map(|kind| (between(one, other), kind)));
        }
    }
    // A single length of hedge encloses nothing.
    let meets = |one: &[Hex; 2], other: &[Hex; 2]| {
        one != other && one.iter().all(|&hex| other.iter().all(|&next| distance(hex, next) <= 1))
    };
    land.borders.extend(borders.iter().copied().filter(|(one, _)| borders.iter().any(|(other, _)| meets(one, other))));
}
