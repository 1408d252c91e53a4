//! Reads a list of players, as it is pasted or as a spreadsheet saves it.

use defilade_protocol::{Error, ErrorCode, limits};

use super::export::unguarded;
use super::list_marks::{name_in, without_number};
use super::malformed;
use super::registration::{checked_name, is_an_address};
use crate::auth::names::{self, Likeness};
use crate::text::decode_text;

const DELIMITERS: [u8; 4] = *b",;\t|";
/// A title, a date and the like may take so many rows above the header.
const HEADER_WITHIN: usize = 20;
/// Room for notes of several lines beside every player. A longer file is refused unread.
const MOST_LINES: usize = 20 * limits::PLAYERS;

/// Headings, in lower case and with only their letters.
const WHOLE_NAME: &[&str] = &[
    "yourname",
    "player",
    "playername",
    "players",
    "fullname",
    "participant",
    "entrant",
    "spieler",
    "teilnehmer",
    "joueur",
    "jugador",
    "giocatore",
    "names",
];
/// The whole name by itself, and otherwise the part that has no column of its own.
const NAME: &[&str] =
    &["name", "nom", "nombre", "nome", "naam", "namn", "navn", "imię", "jméno", "имя", "名前", "氏名", "姓名"];
const FIRST_NAME: [&str; 7] = ["firstname", "first", "givenname", "forename", "vorname", "prénom", "prenom"];
const LAST_NAME: &[&str] = &[
    "lastname",
    "last",
    "surname",
    "familyname",
    "nachname",
    "apellido",
    "apellidos",
    "cognome",
    "achternaam",
    "efternamn",
    "nazwisko",
    "příjmení",
    "фамилия",
];

/// Headings that a player or another column might have too. They count only in the first row, and where no other does.
const LIKELY_NAME: &[&str] = &[
    "attendee",
    "attendees",
    "participants",
    "entrants",
    "competitor",
    "competitors",
    "delegate",
    "delegates",
    "members",
    "people",
    "roster",
    "spielername",
    "speler",
    "spelare",
    "gracz",
    "zawodnik",
    "imięinazwisko",
    "hráč",
    "фио",
    "игрок",
    "участник",
];
/// How a row of sums or the heading of a part may begin.
const NO_PLAYER: &[&str] = &[
    "total",
    "totals",
    "subtotal",
    "grandtotal",
    "average",
    "summe",
    "gesamt",
    "totale",
    "totaal",
    "razem",
    "итого",
    "合計",
    "waiting",
    "waitlist",
    "reserves",
    "cancelled",
];

/// A column's heading in lower case, and with only its letters. A form adds such words as "(required)".
fn heading(cell: &str) -> String {
    names::key(cell.split('(').next().unwrap_or(cell)).replace(|c: char| !c.is_alphanumeric(), "")
}

struct Line {
    /// As a spreadsheet numbers it.
    row: usize,
    cells: Vec<String>,
}

impl Line {
    /// If this is a header, the columns that make up a name.
    fn name_columns(&self) -> Option<Vec<usize>> {
        let column = |words: &[&str]| self.cells.iter().position(|cell| words.contains(&heading(cell).as_str()));
        let parts = [column(&FIRST_NAME), column(NAME), column(LAST_NAME)];
        let in_parts = match parts {
            [Some(first), _, Some(last)] | [Some(first), Some(last), None] | [None, Some(first), Some(last)] => {
                Some(vec![first, last])
            }
            _ => None,
        };
        // Beside "Name", a column headed "Player" holds a number.
        in_parts.or_else(|| {
            column(NAME)
                .or_else(|| column(WHOLE_NAME))
                .or_else(|| column(LIKELY_NAME).filter(|_| self.row == 1))
                .map(|column| vec![column])
        })
    }

    fn is_adorned(&self) -> bool {
        self.cells.iter().any(|cell| name_in(cell) != cell.trim())
    }

    fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    fn fault(&self, why: impl std::fmt::Display) -> String {
        format!("Row {}: {why}.", self.row)
    }
}

fn decoded(bytes: &[u8]) -> Result<String, Error> {
    if matches!(bytes, [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..]) {
        return Err(malformed("That is a workbook. Save it as CSV first."));
    }
    let text = decode_text(bytes);
    if text.trim_end_matches('\0').contains('\0') {
        return Err(malformed("That is not text, or is UTF-16 with no byte order mark. Save it as CSV in UTF-8."));
    }
    Ok(text.trim_end_matches(['\u{1a}', '\0']).replace("\r\n", "\n").replace('\r', "\n"))
}

/// The file's lines that have anything in them.
fn lines(text: &str, delimiter: u8) -> Vec<Line> {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes());
    let mut line_breaks_in_cells = 0;
    let line = |record: csv::StringRecord| {
        // A record's position is that of any empty lines before it.
        let (line, byte) = record.position().map(|position| (position.line() as usize, position.byte() as usize))?;
        let row =
            line + text.as_bytes()[byte..].iter().take_while(|&&byte| byte == b'\n').count() - line_breaks_in_cells;
        line_breaks_in_cells += record.as_slice().matches('\n').count();
        let cells = Vec::from_iter(record.iter().map(|cell| cell.trim().to_owned()));
        cells.iter().any(|cell| !cell.is_empty()).then_some(Line { row, cells })
    };
    reader.into_records().flatten().filter_map(line).collect()
}

/// Each row's number and name, or what is wrong with it.
type Reading = Vec<Result<(Line, String), String>>;

fn under_a_header(text: &str) -> Option<Reading> {
    let header_by = |delimiter| {
        let lines = lines(text, delimiter);
        let headers =
            lines.iter().take(HEADER_WITHIN).enumerate().filter_map(|(at, line)| Some((at, line.name_columns()?)));
        // A title can look like a header. It stands alone in its row, or else has the real one right under it.
        let (at, columns) = headers.reduce(|above, below| {
            let is_a_title = lines[above.0].filled() == 1 || (below.0 == above.0 + 1 && below.1 == above.1);
            if is_a_title && lines[above.0].cells != lines[below.0].cells { below } else { above }
        })?;
        Some((lines, at, columns))
    };
    // Under a lone heading no comma parts anything, so a delimiter that no text has comes last, and wins a tie.
    let readings = DELIMITERS.into_iter().chain([0x1f]).filter_map(header_by);
    let (mut lines, at, columns) = readings.max_by_key(|(lines, at, _)| lines[*at].cells.len())?;
    let (rows, header) = (lines.split_off(at + 1), lines.pop()?.cells);
    let read = |line: Line| {
        let name =
            Vec::from_iter(columns.iter().filter_map(|&column| line.cells.get(column).map(String::as_str))).join(" ");
        match line.cells.iter().skip(header.len()).all(String::is_empty) {
            true => Ok((line, name)),
            false => Err(line.fault("it has more cells than the header. Put a name that has a comma in quotes")),
        }
    };
    Some(rows.into_iter().filter(|line| line.cells != header).map(read).collect())
}

/// With no header, a row is one name, which may have a number or an address beside it.
fn bare(text: &str) -> Reading {
    let delimiter =
        DELIMITERS.into_iter().max_by_key(|&delimiter| text.bytes().filter(|&byte| byte == delimiter).count());
    let lines = lines(text, delimiter.unwrap_or(b','));
    let title = match &lines[..] {
        // In a list that is numbered or has addresses, a first row with neither is no entry.
        [first, rest @ ..] if rest.len() >= 2 && !first.is_adorned() && rest.iter().all(Line::is_adorned) => {
            Some(first.row)
        }
        [first, rest @ ..] if first.filled() == 1 && rest.len() >= 2 => {
            let stands_apart = rest[0].row > first.row + 1
                && rest.len() > 2
                && rest.windows(2).all(|two| two[1].row == two[0].row + 1);
            (stands_apart || rest.iter().all(|line| line.filled() > 1)).then_some(first.row)
        }
        _ => None,
    };
    let read = |line: Line| {
        if Some(line.row) == title {
            return Err(line.fault("it may be a title or a name. Put a row that says Name above the first player"));
        }
        let is_wordy = |cell: &&String| {
            line.cells.len() == 1 || (cell.contains(char::is_alphabetic) && !is_an_address(name_in(cell)))
        };
        match Vec::from_iter(line.cells.iter().filter(is_wordy).cloned())[..] {
            [ref name] => Ok((line, name.clone())),
            _ => Err(line.fault(
                "it is not clear which cell is the name. Give one name a row, or put a row on top that says Name",
            )),
        }
    };
    lines.into_iter().map(read).collect()
}

/// Such as "Total paid", "Sum", "Waiting list" or "12 players".
fn may_be_no_player(name: &str) -> bool {
    let words = Vec::from_iter(name.split([' ', ':']).filter(|word| word.contains(char::is_alphabetic)).map(heading));
    match &Vec::from_iter(words.iter().map(String::as_str))[..] {
        [] => name.ends_with(['.', ')']),
        ["sum" | "count"] | ["grand", "total", ..] => true,
        [noun] if name.starts_with(|c: char| c.is_ascii_digit()) => {
            WHOLE_NAME.contains(noun) || LIKELY_NAME.contains(noun)
        }
        [first, ..] => NO_PLAYER.contains(first),
    }
}

/// The names in order, or else every fault with its row.
pub fn read_roster(bytes: &[u8]) -> Result<Vec<String>, Error> {
    let text = decoded(bytes)?;
    let too_many = || Error::new(ErrorCode::TooLarge, format!("A roster has at most {} names.", limits::PLAYERS));
    if text.lines().filter(|line| line.contains(char::is_alphanumeric)).nth(MOST_LINES).is_some() {
        return Err(too_many());
    }
    let rows = under_a_header(&text).unwrap_or_else(|| bare(&text));
    if rows.len() > limits::PLAYERS {
        return Err(too_many());
    }
    // One name may begin with a number, but all of them do only in a numbered list.
    let is_numbered = rows.len() > 1 && rows.iter().flatten().all(|(_, typed)| without_number(typed).is_some());
    let (mut roster, mut faults, mut seen) = (Vec::new(), Vec::new(), Vec::<(usize, String, Likeness)>::new());
    for row in rows {
        let name = row.and_then(|(line, typed)| {
            if typed.contains('\n') {
                return Err(line.fault("the name runs on into the next line, so a quotation mark may be missing"));
            }
            // A name from our own export has no marks of a list, whatever it begins with.
            let exported = Some(unguarded(&typed)).filter(|name| *name != typed);
            let listed = || name_in(without_number(&typed).filter(|_| is_numbered).unwrap_or(&typed)).into();
            let name =
                checked_name(&exported.unwrap_or_else(listed)).map_err(|why| line.fault(format!("a name {why}")))?;
            if may_be_no_player(&name) {
                return Err(line.fault(format!("is {name:?} a player? Take the row out, or add him at the desk")));
            }
            let (key, likeness) = (names::key(&name), Likeness::of(&name));
            if let Some((first, its_key, _)) = seen.iter().find(|(.., other)| other.resembles(&likeness)) {
                let clash =
                    if *its_key == key { format!("is in row {first} too") } else { format!("looks like row {first}") };
                return Err(line.fault(format!("{name} {clash}. Tell them apart, or take one out")));
            }
            seen.push((line.row, key, likeness));
            Ok(name)
        });
        name.map_or_else(|fault| faults.push(fault), |name| roster.push(name));
    }
    match (faults.len(), roster.len()) {
        (0, 0) => Err(malformed("The roster has no names in it.")),
        (0, _) => Ok(roster),
        (count, _) => {
            let more = if count > 10 { format!("\nand {} more", count - 10) } else { String::new() };
            Err(malformed(format!("No one was added.\n{}{more}", faults[..count.min(10)].join("\n"))))
        }
    }
}
