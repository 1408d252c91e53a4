//! The guided first games. Their dice are real and the learner may stray, so each follows the table and not a script.

mod battle;
mod hexes;

use defilade_protocol::{Board, Lesson, Report, Side};
use defilade_rules::{Knowledge, Picture};

/// The first is the one for a learner who names none.
pub const SCENARIOS: [&str; 2] = ["the-farm", "the-ford"];
pub const LEARNER: Side = Side::Attacker;

/// What to tell the learner, from his own picture and what he has been told.
pub fn at(picture: &dyn Picture, told: impl Iterator<Item = Report>) -> Option<Lesson> {
    match picture.board() {
        Board::HundredYards(board) => Some(hexes::at(picture, &board, told)),
        _ if let Knowledge::BloodyGround(sketch) = picture.knowledge() => Some(battle::at(&sketch, told)),
        _ => None,
    }
}
