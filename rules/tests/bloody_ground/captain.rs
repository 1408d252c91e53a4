//! An aggressive random player. It makes its orders up, at any angle and distance, and many are illegal.

use defilade_protocol::bloody_ground::{Army, Board, Call, Going, Keyword, Sheet, Tray, Way};
use fastrand::Rng;

use super::ruler::{Spot, apart, inches, part_way, spot};

/// The orders to try for a unit, until one is taken.
pub fn ideas(sheet: &Sheet, board: &Board, unit: &Tray, rng: &mut Rng) -> Vec<String> {
    match board.call {
        Some(Call::Purchase) => Vec::new(),
        Some(Call::Deployment) => {
            let posting = posting(sheet, unit, rng);
            posting.into_iter().chain((0..rng.u8(..5)).map(|_| place(sheet, unit, rng))).collect()
        }
        _ if board.away.iter().any(|away| away.tray.id == unit.id) => {
            Vec::from_iter(rng.bool().then(|| format!("enter {} {}", unit.id, rng.u8(..50))))
        }
        Some(Call::Reactions) => {
            let Some(charge) = board.charges.iter().find(|charge| charge.target == unit.id) else { return Vec::new() };
            let mut ideas = ["stand", "evade", "counter"].map(|verb| format!("{verb} {}", unit.id)).to_vec();
            ideas.push(format!("shoot {} at {}", unit.id, charge.unit));
            rng.shuffle(&mut ideas);
            ideas
        }
        _ if board.in_melee.contains(&unit.id) => Vec::new(),
        _ => {
            let lies_low = board.in_ambush.contains(&unit.id) && rng.u8(..4) > 0;
            let mut ideas = if rng.u8(..6) == 0 || lies_low { Vec::new() } else { attacks(sheet, board, unit, rng) };
            if unit.leader.is_some() && rng.u8(..4) == 0 {
                ideas.push(format!("join {} at {}", unit.id, rng.choice(&board.units).unwrap().id));
            }
            ideas.extend((!lies_low && rng.u8(..6) == 0).then(|| format!("line {} forward max", unit.id)));
            ideas.extend((0..3).filter(|_| !lies_low).map(|_| some_move(sheet, board, unit, rng)));
            ideas
        }
    }
}

/// On the table or off it.
pub fn units(board: &Board) -> Vec<Tray> {
    board.units.iter().copied().chain(board.away.iter().map(|away| away.tray)).collect()
}

/// Orders that fill a basket from one list, with units of any size. With none, dice choose.
pub fn purchases(army: &Army, rng: &mut Rng) -> Vec<String> {
    let Some(prices) = army.price_list.as_ref().filter(|_| rng.u8(..8) > 0) else { return Vec::new() };
    let limits = rng.choice(&prices.lists).unwrap();
    let mut stock = Vec::from_iter(prices.items.iter().zip(&limits.most).flat_map(|(item, &most)| vec![item; most]));
    rng.shuffle(&mut stock);
    let mut orders = vec![format!("buy {}", stock[0].name), format!("sell {}", stock[0].name)];
    let (mut left, mut leaders) =
        (prices.points - prices.captain, rng.choose_multiple([" general", " captain", ""], 2));
    for item in stock {
        let size = rng.choice(&item.sizes).unwrap();
        let Some(less) = left.checked_sub(size.points) else { continue };
        orders.push(format!("buy {} of {}{}", item.name, size.strength, leaders.pop().unwrap_or_default()));
        left = less;
    }
    orders
}

fn posting(sheet: &Sheet, unit: &Tray, rng: &mut Rng) -> Option<String> {
    let edge = rng.choice(&sheet.armies[unit.side].flanks)?.name();
    let orders = [format!("reserve {}", unit.id), format!("flank {} {edge} {}", unit.id, rng.u8(..30))];
    orders.into_iter().nth(rng.usize(..8))
}

/// The middle of each wood.
pub fn woods(sheet: &Sheet) -> impl Iterator<Item = Spot> {
    let woods = sheet.terrain.iter().filter(|feature| feature.going == Going::Woods);
    woods.map(|wood| part_way(spot(wood.outline[0]), spot(wood.outline[wood.outline.len() / 2]), 0.5))
}

fn place(sheet: &Sheet, unit: &Tray, rng: &mut Rng) -> String {
    let zone = rng.choice(&sheet.armies[unit.side].zones).unwrap();
    let anywhere = [(zone.from.x, zone.to.x), (zone.from.y, zone.to.y)]
        .map(|(from, to)| f64::from(rng.i32(from.0..=to.0)) / 100.0);
    let in_woods = rng.choice(Vec::from_iter(woods(sheet))).filter(|_| rng.bool());
    let [x, y] = in_woods.map_or(anywhere, |middle| middle.map(|at| at + 2.0 * rng.f64() - 1.0));
    let askew = if rng.bool() { 0 } else { rng.i32(-40..=40) };
    format!("place {} {x:.2} {y:.2} facing {}", unit.id, i32::from(unit.pose.facing) + askew)
}

fn nearest(board: &Board, unit: &Tray) -> Vec<(f64, Tray)> {
    let mut enemies = Vec::from_iter(
        board.contacts.iter().map(|seen| (apart(spot(unit.pose.at), spot(seen.tray.pose.at)), seen.tray)),
    );
    enemies.sort_by(|one, other| one.0.total_cmp(&other.0));
    enemies
}

pub fn bearing(unit: &Tray, [x, y]: Spot) -> i32 {
    (x - inches(unit.pose.at.x)).atan2(y - inches(unit.pose.at.y)).to_degrees() as i32
}

fn attacks(sheet: &Sheet, board: &Board, unit: &Tray, rng: &mut Rng) -> Vec<String> {
    let (id, troops) = (unit.id, sheet.troops(unit.id).unwrap());
    let mut ideas = Vec::from_iter(unit.shaken.then(|| format!("rally {id}")));
    for (away, Tray { id: enemy, pose, .. }) in nearest(board, unit).into_iter().take(2) {
        if away < 2.0 * inches(troops.rate) + 3.0 && (troops.missile.is_none() || rng.u8(..8) == 0) {
            ideas.push(format!("charge {id} at {enemy}"));
        }
        if troops.missile.is_some() {
            ideas.extend(
                rng.bool().then(|| format!("shoot {id} at {enemy} shift {}", rng.choice(Way::ALL).unwrap().name())),
            );
            ideas.push(format!("shoot {id} at {enemy}"));
            ideas.push(format!("manoeuvre {id} face {} forward max shoot {enemy}", bearing(unit, spot(pose.at))));
        }
    }
    ideas
}

fn some_move(sheet: &Sheet, board: &Board, unit: &Tray, rng: &mut Rng) -> String {
    let (id, troops) = (unit.id, sheet.troops(unit.id).unwrap());
    let places = Vec::from_iter(sheet.objectives.iter().map(|objective| spot(objective.at)).chain(woods(sheet)));
    let enemy = nearest(board, unit).first().map(|(_, enemy)| spot(enemy.pose.at)).filter(|_| rng.u8(..3) > 0);
    let goal = enemy.or_else(|| rng.choice(places)).filter(|_| rng.u8(..10) > 0);
    let face = format!("face {}", goal.map_or(rng.i32(..), |goal| bearing(unit, goal) + rng.i32(-10..=10)));
    let mut leg = || {
        let go = if rng.bool() { "max".into() } else { format!("up to {:.2}", 2.0 * inches(troops.rate) * rng.f64()) };
        format!("forward {go} pivot {}", if rng.bool() { 0 } else { rng.i32(-30..=30) })
    };
    let (first, second) = (leg(), leg());
    match rng.u8(..10) {
        0 => format!("shift {id} {}", rng.choice(Way::ALL).unwrap().name()),
        1..=4 if troops.has(Keyword::WedgeFormation) => format!("wedge {id} {face} {first} {second}"),
        1..=4 if troops.has(Keyword::ExpertHorsemen) => format!("march {id} {face} {first}"),
        1..=4 => format!("march {id} {first}"),
        _ => format!("manoeuvre {id} {face} {first}"),
    }
}
