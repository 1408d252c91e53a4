//! Hiding one's own units, and guessing at the enemy's.

use defilade_protocol::bloody_ground::{Area, Formation, Going, Length, Limits, Order, Point, Pose, ShopItem, Tray};
use defilade_rules::Sketch;
use defilade_rules::bloody_ground::{Guess, Picture, Scenario};
use fastrand::Rng;

use super::block::Vec2;
use super::shopping::taste;
use crate::choice::best_by;

/// How many positions are tried for each unit.
const TRIES: usize = 24;
/// How far an army may deploy to one side of where the scenario has it, in inches.
const LEAN: f32 = 2.0;

/// A random point in or near one of the woods.
fn in_the_woods(scenario: &Scenario, rng: &mut Rng) -> Option<Vec2> {
    let wood =
        rng.choice(Vec::from_iter(scenario.sheet.terrain.iter().filter(|feature| feature.going == Going::Woods)))?;
    let [one, other, third] = [(); 3].map(|()| Vec2::of(wood.outline[rng.usize(..wood.outline.len())]));
    Some(Vec2((one.0 + other.0 + third.0) / 3.0, (one.1 + other.1 + third.1) / 3.0))
}

/// Deploys each unit near its place in the scenario, except for light foot that can lie in ambush.
pub fn deploy(picture: &Picture, spread: f32, style: u64, rng: &mut Rng) -> Picture {
    let (mut drafted, scenario) = (picture.clone(), picture.scenario());
    let (middle, mut ambushes, mut secrets) = (Vec2::of(scenario.sheet.table), 0, Rng::with_seed(style));
    // The whole line leans to one hand or the other.
    let lean = LEAN * (2.0 * secrets.f32() - 1.0);
    for &Tray { id, pose, .. } in picture.own() {
        let troops = scenario.troops(id);
        let lurks = troops.formation == Formation::Light && !troops.mounted && ambushes < 2;
        let ambush = |rng: &mut Rng| {
            let at = in_the_woods(scenario, rng)?;
            let facing = at.bearing(Vec2(middle.0 / 2.0, middle.1 / 2.0));
            let plan = drafted.plan(&Order::Place { unit: id.to_string(), at: at.point(), facing: Some(facing) })?;
            let tray = Tray { pose: *plan.path.last()?, ..*picture.known.unit(id)? };
            scenario.is_wholly_in_woods(&scenario.footprint(&tray)).then_some(plan)
        };
        let hidden = (0..TRIES).filter(|_| lurks).find_map(|_| ambush(&mut secrets));
        ambushes += usize::from(hidden.is_some());
        let near = || {
            let at =
                Vec2::of(pose.at).step(i32::from(pose.facing) + 90, lean).step(rng.i32(0..360), spread * rng.f32());
            let place = |at| drafted.plan(&Order::Place { unit: id.to_string(), at, facing: None });
            // A neighbour may be in the way.
            place(at.point()).or_else(|| place(pose.at))
        };
        hidden.or_else(near).into_iter().for_each(|plan| drafted.add_to_draft(plan));
    }
    drafted
}

/// The units that the enemy is known to have bought, and others for the rest of his points, somewhere in his zone.
fn suppose_purchases(picture: &Picture, rng: &mut Rng) -> Vec<Tray> {
    let (scenario, field, side) = (picture.scenario(), &picture.known, picture.side().enemy());
    let army = &scenario.sheet.armies[side];
    let Some(prices) = &army.price_list else { return Vec::new() };
    let seen = field.trays.values().chain(field.removed.values()).copied().chain(picture.last_seen().map(|it| it.tray));
    let mut units = Vec::from_iter(seen.filter(|tray| prices.sells(tray.id)));
    let count = |item: &ShopItem, units: &[Tray]| units.iter().filter(|unit| item.lots.contains(&unit.id)).count();
    let fits = |list: &&Limits| prices.items.iter().zip(&list.most).all(|(item, &most)| count(item, &units) <= most);
    let Some(list) = rng.choice(Vec::from_iter(prices.lists.iter().filter(fits))) else { return units };
    loop {
        let left = prices.points.saturating_sub(units.iter().map(|unit| scenario.mustered(unit).points).sum());
        let open = prices
            .items
            .iter()
            .zip(&list.most)
            .filter(|&(item, &most)| count(item, &units) < most && scenario.troops(item.lots[0]).points <= left);
        let open = Vec::from_iter(open.map(|(item, _)| (item, taste(scenario, item) * rng.f32())));
        let lots = best_by(open, |it| it.1).into_iter().flat_map(|(item, _)| &item.lots);
        let Some(&id) = lots.into_iter().find(|&&id| units.iter().all(|unit| unit.id != id)) else { return units };
        let Area { from, to } = army.zones[rng.usize(..army.zones.len())];
        let at = Point { x: Length(rng.i32(from.x.0..=to.x.0)), y: Length(rng.i32(from.y.0..=to.y.0)) };
        units.push(Tray { pose: Pose::new(at, 90 * scenario.rear(side) as i32 + 180), ..scenario.fresh(side, id) });
    }
}

/// Guesses where each unseen enemy is: near where it was last seen, in ambush, or near where it started.
pub fn guess(picture: &Picture, rng: &mut Rng) -> Vec<Guess> {
    let (scenario, field, mut guesses) = (picture.scenario(), &picture.known, Vec::new());
    if field.turn == 0 {
        return guesses;
    }
    let army = Vec::from_iter(scenario.starting(picture.side().enemy()).chain(suppose_purchases(picture, rng)));
    for start in army.into_iter().filter(|it| !field.trays.contains_key(&it.id) && !field.removed.contains_key(&it.id))
    {
        let (mark, troops) = (picture.last_seen().find(|seen| seen.tray.id == start.id), scenario.troops(start.id));
        let (tray, zones) = (mark.map_or(start, |seen| seen.tray), &scenario.sheet.armies[start.side].zones);
        let is_in_a_zone = |at: Vec2| {
            zones.iter().any(|zone| {
                (zone.from.x..=zone.to.x).contains(&at.point().x) && (zone.from.y..=zone.to.y).contains(&at.point().y)
            })
        };
        let may_lurk = mark.is_none() && (troops.formation != Formation::Formed || rng.u8(..4) == 0);
        let mut somewhere = |attempt: usize| {
            let ambush = in_the_woods(scenario, rng).filter(|&at| may_lurk && attempt < TRIES / 2 && is_in_a_zone(at));
            let strayed = Vec2::of(tray.pose.at).step(rng.i32(0..360), rng.f32() * attempt as f32 / 2.0);
            let pose = Pose::new(ambush.unwrap_or(strayed).point(), tray.pose.facing.into());
            Guess { tray: Tray { pose, ..tray }, in_ambush: ambush.is_some() }
        };
        guesses.extend((0..TRIES).map(&mut somewhere).find(|guess| guess.is_possible(picture, &guesses)));
    }
    guesses
}
