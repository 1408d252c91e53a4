//! What is shown of a tournament. None of it comes from inside a match that is in play.

use macro_rules_attribute::apply;
use uuid::Uuid;

use super::{Door, Format, Sides, TieBreak};
use crate::shape::{answer, word};
use crate::{PerSide, Side};

/// How far a tournament has got.
#[apply(word!)]
pub enum Stage {
    /// No round has started.
    Gathering,
    /// A round is being played, or a ladder is open.
    Playing,
    /// A round is complete, and another is to come.
    Between,
    /// The last round is complete, and the organiser has yet to end it.
    Complete,
    /// It has ended.
    Over,
}

/// Whether a player is to be paired.
#[apply(word!)]
pub enum Attendance {
    /// He has not checked in, or is sitting out.
    Away,
    /// He is.
    Present,
    /// He has left.
    Withdrawn,
}

/// A tournament, as the server lists it.
#[apply(answer!)]
pub struct TournamentSummary {
    /// What its routes name.
    pub id: Uuid,
    /// What it is called.
    pub name: String,
    /// Who meets whom.
    pub format: Format,
    /// How far it has got.
    pub stage: Stage,
    /// The same, in a line.
    pub status: String,
}

/// A tournament as its caller may see it.
#[apply(answer!)]
pub struct Tournament {
    /// What the list shows.
    #[serde(flatten)]
    pub summary: TournamentSummary,
    /// Goes up with every change.
    pub seq: u32,
    /// Its terms, in words.
    pub terms: String,
    /// How sides are given out.
    pub sides: Sides,
    /// In the order that they apply.
    pub tie_breaks: Vec<TieBreak>,
    /// Who can enter by giving a name.
    pub door: Door,
    /// Whether every game is stopped.
    pub paused: bool,
    /// The round clock, in milliseconds: what most of the games in play have left, without any one table's extra time.
    pub ends_in: Option<u64>,
    /// In the order that they entered.
    pub players: Vec<Entrant>,
    /// How many rounds have started.
    pub rounds: u32,
    /// How many rounds a Swiss has in all. Unless that has been set, it follows the size of the field until the start.
    pub planned_rounds: Option<u32>,
    /// The one that was asked for, or else the last that has started.
    pub round: Option<Round>,
    /// Best first.
    pub standings: Vec<Placing>,
    /// Its last lines, oldest first.
    pub log: Vec<LogLine>,
    /// For a player.
    pub you: Option<Participation>,
    /// Whether the caller has the desk.
    pub organiser: bool,
    /// For the organiser, the round that has been paired and not started.
    pub draft: Option<Round>,
    /// For the organiser, what stands in the way of the next round.
    pub advice: Option<String>,
}

/// Someone on the roster.
#[apply(answer!)]
pub struct Entrant {
    /// His for good.
    pub number: u32,
    /// His own words, or the organiser's.
    pub name: String,
    /// Whether he is to be paired.
    pub attendance: Attendance,
    /// Whether a device or an account holds his pass.
    pub has_pass: bool,
}

/// One round. A ladder has only one, which grows.
#[apply(answer!)]
pub struct Round {
    /// From 1.
    pub number: u32,
    /// Its scenario's id.
    pub scenario: String,
    /// That scenario's title.
    pub title: String,
    /// Who meets whom.
    pub tables: Vec<Pairing>,
    /// Who has no opponent.
    pub byes: Vec<u32>,
}

/// Two players at a table.
#[apply(answer!)]
pub struct Pairing {
    /// Its number.
    pub table: u32,
    /// By their sides in its latest game, or as they were paired.
    pub players: PerSide<u32>,
    /// Whether it is played with no server.
    pub cardboard: bool,
    /// Those that have begun.
    pub games: Vec<TournamentGame>,
    /// Whether it has all its results.
    pub done: bool,
    /// What its game in play has left, in milliseconds.
    pub ends_in: Option<u64>,
    /// How it stands, in a few words.
    pub text: String,
}

/// One game at a table.
#[apply(answer!)]
pub struct TournamentGame {
    /// Its match, if it has one.
    pub id: Option<Uuid>,
    /// Who has each side.
    pub players: PerSide<u32>,
    /// The victory points that the attacker gives up.
    pub handicap: i32,
    /// Present once it is over.
    pub result: Option<Verdict>,
    /// How it stands, in a few words.
    pub text: String,
}

/// How a game counts.
#[apply(answer!)]
#[derive(Copy)]
pub struct Verdict {
    /// With none it is a draw, or both have forfeited.
    pub winner: Option<Side>,
    /// Whether it was not played.
    pub forfeit: bool,
    /// The winner's, from 1 to 100. It is 0 if the organiser gave none.
    pub margin: u32,
}

/// A line of the standings.
#[apply(answer!)]
pub struct Placing {
    /// Players whom nothing parts share one.
    pub rank: u32,
    /// His number.
    pub player: u32,
    /// His name.
    pub name: String,
    /// 1 for a win and a half for a draw. In a Swiss, a bye counts as winning the round.
    pub points: f64,
    /// Games.
    pub won: u32,
    /// Games.
    pub drawn: u32,
    /// Games.
    pub lost: u32,
    /// Rounds.
    pub byes: u32,
    /// Games as the attacker, forfeits apart.
    pub attacks: u32,
    /// Games as the defender, forfeits apart.
    pub defences: u32,
    /// His value in each of the tournament's tie-breaks. Head to head is null where it was not needed.
    pub tie_breaks: Vec<Option<f64>>,
    /// Whether he has left.
    pub withdrawn: bool,
}

/// Something that happened.
#[apply(answer!)]
pub struct LogLine {
    /// In seconds since 1970.
    pub at: u64,
    /// What.
    pub text: String,
}

/// Where the caller stands as a player.
#[apply(answer!)]
pub struct Participation {
    /// His number.
    pub player: u32,
    /// What he is to do, or to wait for.
    pub text: String,
    /// The match that he has to play now.
    pub playing: Option<Uuid>,
    /// While his bid is awaited, the id of the scenario that it is for.
    pub bid_for: Option<String>,
    /// On a ladder, whom he could challenge now.
    pub may_challenge: Vec<u32>,
}

/// Everything that is public.
#[apply(answer!)]
pub struct Results {
    /// With its whole log.
    pub tournament: Tournament,
    /// All that have started.
    pub rounds: Vec<Round>,
}

/// A link to show to a room, or to one phone.
#[apply(answer!)]
pub struct Poster {
    /// It.
    pub link: String,
    /// Its QR code, row by row, with `#` for a dark square and a space for a light one. Leave a light margin around it.
    pub qr: Vec<String>,
    /// Why it may not work from another computer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub warning: Option<String>,
}

impl Poster {
    /// Its QR code with a margin, two rows to a line. It is black on white by ANSI codes, and without them it suits a dark screen.
    pub fn for_a_terminal(&self) -> String {
        const MARGIN: usize = 3;
        let is_light = |x: usize, y: usize| {
            let row = y.checked_sub(MARGIN).and_then(|y| self.qr.get(y));
            row.zip(x.checked_sub(MARGIN)).and_then(|(row, x)| row.as_bytes().get(x)) != Some(&b'#')
        };
        let (side, blocks) = (self.qr.len() + 2 * MARGIN, [' ', '▄', '▀', '█']);
        let line = |y| {
            let squares = (0..side).map(|x| blocks[2 * usize::from(is_light(x, y)) + usize::from(is_light(x, y + 1))]);
            format!("\x1b[97;40m{}\x1b[0m\n", String::from_iter(squares))
        };
        (0..side).step_by(2).map(line).collect()
    }
}

/// A match's place in a tournament.
#[apply(answer!)]
pub struct Fixture {
    /// The tournament.
    pub id: Uuid,
    /// The players' names.
    pub players: PerSide<String>,
    /// In how many milliseconds its last turn will be called.
    pub ends_in: Option<u64>,
    /// Once time has been called, the turn with which it ends.
    pub last_turn: Option<u32>,
    /// How long the match has waited for each side, in milliseconds. The side that has used more loses at the call of time.
    #[serde(default)]
    pub used: PerSide<u64>,
    /// The tournament, the round, the table and the players, in words.
    pub text: String,
}
