//! Tournaments. Players, rounds, a round's tables and a table's games are each numbered from 1.

mod order;
mod terms;
mod view;

pub use order::{
    Entrance, Pass, PassLink, RosterPreview, SeatRequest, TournamentOrder, TournamentReceipt, TournamentSubmission,
};
pub use terms::{Decider, Door, Format, NewTournament, Sides, TieBreak};
pub use view::{
    Attendance, Entrant, Fixture, LogLine, Pairing, Participation, Placing, Poster, Results, Round, Stage, Tournament,
    TournamentGame, TournamentSummary, Verdict,
};

/// The DNS-SD service under which a server started with `--lan` announces itself.
pub const MDNS_SERVICE: &str = "_defilade._tcp.local.";
