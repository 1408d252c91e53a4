//! A plain player. He decides from his view alone, so he plays the same match whatever its pace.

use defilade_protocol::hundred_yards::{Board, Call, Class, Hex, Order, Sheet};
use defilade_protocol::{Choice, Orders, Side, View};

/// Near enough for choosing a way.
fn distance(one: Hex, other: Hex) -> u32 {
    let depth = |hex: Hex| 2 * i32::from(hex.row) + i32::from(hex.column % 2);
    3 * u32::from(one.column.abs_diff(other.column)).pow(2) + depth(one).abs_diff(depth(other)).pow(2)
}

/// He takes every shot, and calls mortars on any foot that he sees. In his own activation he rallies, and as the
/// attacker he closes on the objective and assaults. He never moves in reaction, which standing orders would pass up.
pub fn choose(sheet: &Sheet, view: &View, board: &Board, options: &[Choice], rng: &mut fastrand::Rng) -> Orders {
    let (goal, is_active) = (sheet.victory.objectives[0], board.call == Some(Call::Activation));
    let advances = is_active && view.role == Some(Side::Attacker);
    let has_seen_nothing = view.prompt.as_ref().is_some_and(|prompt| prompt.text.starts_with("No unit"));
    let is_nearer = |unit: &str, hex| {
        let from = board.units.iter().find(|own| own.id.as_str() == unit).and_then(|own| own.hex);
        from.is_some_and(|from| distance(hex, goal) < distance(from, goal))
    };
    let worth = |choice: &Choice| match choice.order.read::<Order>().unwrap().remove(0) {
        Order::Place { .. } => (9, 0),
        Order::Recover { .. } if is_active => (8, 0),
        Order::Assault { .. } if advances => (7, 0),
        Order::Mortar { hex, smoke: false, .. }
            if !has_seen_nothing && board.contacts.iter().any(|foe| foe.hex == hex && foe.class != Class::Vehicle) =>
        {
            (6, 0)
        }
        Order::Fire { .. } | Order::HaltAndFire { .. }
            if !advances || choice.odds.as_ref().is_some_and(|odds| !odds.starts_with('-')) =>
        {
            (5, 0)
        }
        Order::Move { unit, path, reverse: false, .. } if advances && is_nearer(&unit, path[path.len() - 1]) => {
            (4, u32::MAX - distance(path[path.len() - 1], goal))
        }
        Order::Done {} | Order::Pass {} => (3, 0),
        _ => (0, 0),
    };
    let best = options.iter().map(worth).max().unwrap();
    let equals: Vec<_> = options.iter().filter(|choice| worth(choice) == best).collect();
    // A lone choice draws no number, so a pass by hand leaves his later choices as a standing order does.
    equals[if equals.len() > 1 { rng.usize(..equals.len()) } else { 0 }].order.clone()
}
