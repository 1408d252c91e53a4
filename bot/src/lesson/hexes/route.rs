//! The plan that the lesson suggests: one squad draws fire, and the rest go round by the trees.

use defilade_protocol::hundred_yards::{Board, Call, Hex, Unit};

const FARM: &str = "G4";
const DECOY: &str = "SQ3";
const DECOYS_COPSE: &str = "B5";
/// The covered way, from its end back to its start.
const WAYPOINTS: [&str; 3] = ["F2", "F1", "C1"];

/// Orders in notation, best first. The picture says which of them are legal.
pub fn next_orders(board: &Board) -> Vec<String> {
    // The officer comes last, so that the first order of the game is to a squad.
    let mut units: Vec<_> = board.units.iter().collect();
    units.sort_by_key(|unit| unit.leader);
    let orders = units.into_iter().flat_map(|unit| orders_for(unit, board));
    let passes = board.call == Some(Call::Reaction) && board.draft.is_empty();
    orders.chain([if passes { "pass" } else { "done" }.into()]).collect()
}

fn orders_for(unit: &Unit, board: &Board) -> Vec<String> {
    let (id, Some(at)) = (unit.id, unit.hex) else { return Vec::new() };
    let is_decoy = id.as_str().starts_with(DECOY);
    let mut orders = vec![format!("recover {id}")];
    match board.call {
        Some(Call::Activation) if is_decoy && board.turn == 1 => {}
        Some(Call::Activation) if is_decoy && at.column == 0 => orders.push(format!("move {id} {DECOYS_COPSE}")),
        Some(Call::Activation | Call::Reaction) if is_decoy => orders.push(format!("fire {id} at {FARM}")),
        Some(Call::Activation) if at.to_string() != FARM => {
            orders.extend([format!("assault {id} {FARM}"), format!("move {id} {FARM}")]);
            let lies_ahead = |hex: &Hex| *hex != at && hex.column >= at.column;
            let waypoints = WAYPOINTS.iter().filter_map(|hex| hex.parse().ok()).take_while(lies_ahead);
            orders.extend(waypoints.map(|hex| format!("move {id} {hex}")));
        }
        _ => {}
    }
    orders
}
