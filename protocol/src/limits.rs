//! What a request may not exceed. A later server may allow more, and never less.

/// Bytes in a request's body or a socket's frame.
pub const REQUEST_BYTES: usize = 64 * 1024;
/// Bytes in a scenario file, as UTF-8. A request that carries one may be this much longer, twice over.
pub const SCENARIO_BYTES: usize = 1024 * 1024;
/// Orders in one request, and so in a plan.
pub const ORDERS: usize = 256;
/// Bytes in one order's notation.
pub const NOTATION_BYTES: usize = 512;
/// Characters in a nonce, a device's name, or the name by which an order refers to a unit.
pub const NAME_CHARS: usize = 128;
/// Devices that hold one seat.
pub const DEVICES: usize = 32;
/// Characters in a line of chat.
pub const CHAT_CHARS: usize = 500;
/// Lines of chat from one seat in one match.
pub const CHAT_LINES: usize = 2_000;
/// Characters in an account's name.
pub const ACCOUNT_NAME_CHARS: usize = 32;
/// Characters in a password.
pub const PASSWORD_CHARS: usize = 256;
/// Tokens of one account. Past them, the oldest is revoked.
pub const TOKENS: usize = 100;
/// Armies that one account keeps.
pub const ARMIES: usize = 50;
/// Scenarios that one account has in the library.
pub const SCENARIOS: usize = 100;
/// Revisions of one of those.
pub const SCENARIO_REVISIONS: usize = 100;
/// Bytes that the revisions of one account take, and that its drafts do.
pub const LIBRARY_BYTES: usize = 32 * 1024 * 1024;
/// Drafts and boards that one account keeps.
pub const DRAFTS: usize = 200;
/// Scenarios in one page of a search.
pub const LIBRARY_PAGE: usize = 50;
/// Challenges of one account that wait for an opponent.
pub const CHALLENGES: usize = 20;
/// Standing orders of one side.
pub const STANDING_ORDERS: usize = 64;
/// Orders that one side takes back in one match, with its changes to standing orders, plans, links, notices and spectating.
pub const REVISIONS: usize = 5_000;
/// Proposals from one side in one match.
pub const PROPOSALS: usize = 500;
/// Victory points in a bid for the sides.
pub const BID: i32 = 500;
/// Players in a tournament. A round robin takes [`ROUNDS`].
pub const PLAYERS: usize = 512;
/// Rounds of a Swiss.
pub const ROUNDS: usize = 64;
/// Characters in the name of a tournament, or of a player in one.
pub const PLAYER_NAME_CHARS: usize = 48;
/// Bytes in a roster's file.
pub const ROSTER_BYTES: usize = 512 * 1024;
/// Teammates of one captain at a time.
pub const TEAMMATES: usize = 5;
/// Bytes in a record that is uploaded.
pub const RECORD_BYTES: usize = 16 * 1024 * 1024;
/// Steps in one.
pub const RECORD_STEPS: usize = 20_000;
/// Notes in an after-action report.
pub const REPORT_NOTES: usize = 40;
/// Characters in one of those.
pub const NOTE_CHARS: usize = 4_000;
/// Arrows in one.
pub const NOTE_ARROWS: usize = 20;
/// Matches in one page of the archive.
pub const ARCHIVE_PAGE: usize = 50;
/// Accounts that one account blocks.
pub const BLOCKS: usize = 500;
