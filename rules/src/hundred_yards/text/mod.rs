//! What a player is shown of a picture: the board, prompts, options, previews and the lines of the log.

mod assault_odds;
mod board;
mod combat_reports;
mod narration;
mod options;
mod preview;
mod prompt;
mod sight_line;
mod wording;

pub use self::sight_line::describe_line;
