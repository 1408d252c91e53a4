//! Rosters as people really save them, and standings as a spreadsheet will read them.

use defilade_server::tournaments::read_roster;
use serde_json::json;

use super::paper::{Paper, desk};

const NAMES: [&str; 3] = ["José Álvarez", "Zoë O'Brien", "Müller, Jörg"];

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[test]
fn every_way_of_saving_a_roster_gives_the_same_players() {
    let excel = "Spring Open 2027;;\r\n;;\r\nNo.;NAME;Club\r\n1;José Álvarez;Madrid, Norte\r\n;;\r\n2; Zoë O'Brien ;\r\n3;Müller, Jörg;Köln\r\n;;\r\n";
    let tabs = excel.replace(';', "\t");
    let files: [Vec<u8>; 25] = [
        "Players\nName;Club\nJosé Álvarez;X\nZoë O'Brien;Y\nMüller, Jörg;".into(),
        "Players\n\nName\nJosé Álvarez\nZoë O'Brien\nMüller, Jörg".into(),
        "Name:;Autumn Cup\nPlayer;Club\nJosé Álvarez;X\nZoë O'Brien;Y\nMüller, Jörg;".into(),
        "Name (required);Role\nJosé Álvarez;Player\nZoë O'Brien;Player\nMüller, Jörg;Judge".into(),
        "Timestamp;Your name\n9:00;José Álvarez\n9:01;Zoë O'Brien\n9:02;Müller, Jörg".into(),
        "Nombre;Apellido\nJosé;Álvarez\nZoë;O'Brien\nMüller,;Jörg".into(),
        "José Álvarez\nZoë O'Brien\n\"Müller, Jörg\"".into(),
        "Player\rJose\u{301} A\u{301}lvarez\r\rZoë\u{a0}O’Brien\rMüller, Jörg\r".into(),
        "1\tJosé Álvarez\tj@club.example\n2\tZoë O'Brien\t\n3\tMüller, Jörg\t\n".into(),
        "Club,Player name\n\"Madrid,\nNorte\",José Álvarez\n,Zoë O'Brien\nClub,Player name\nKöln,\"Müller, Jörg\"\n"
            .into(),
        "Last name,First Name\nÁlvarez,José\nO'Brien,Zoë\nJörg,\"Müller,\"\n".into(),
        "The roster\n\nname:\nJosé  Álvarez\u{200b}\nZoë O'Brien\nMüller, Jörg\n\u{1a}".into(),
        excel.into(),
        format!("\u{feff}sep=;\n{excel}").into(),
        excel.chars().map(|c| c as u8).collect(),
        utf16(&format!("\u{feff}{tabs}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{tabs}"), u16::to_be_bytes),
        "1 José Álvarez\n2 - Zoë O'Brien\n\"3 Müller, Jörg\"".into(),
        "Name\n1.José Álvarez<j@club.example>\nb) 'Zoë O'Brien' <z@club.example>\n\u{f0b7} Müller, Jörg".into(),
        "Attendees;Player\n0;José Álvarez\n2;Zoë O'Brien\n1;Müller, Jörg".into(),
        "Имя;Фамилия\nJosé;Álvarez\nZoë;O'Brien\nMüller,;Jörg".into(),
        "Attendee\nJosé Álvarez\nZoë O'Brien\nMüller, Jörg".into(),
        "1. José Álvarez\n2) Zoë O'Brien\n\"• Müller, Jörg\"".into(),
        "Name\n- José Álvarez <j@club.example>\n* Zoë O'Brien (z@club.example)\n(3) Müller, Jörg - m@club.example"
            .into(),
        "José Álvarez <j@club.example>\nZoë O'Brien <z@club.example>\n\"Müller, Jörg\" <m@club.example>".into(),
    ];
    for file in files {
        assert_eq!(
            read_roster(&file).map_err(|why| why.message),
            Ok(NAMES.map(String::from).into()),
            "{}",
            String::from_utf8_lossy(&file)
        );
    }
}

#[test]
fn a_roster_is_read_in_the_encoding_that_its_countrys_spreadsheets_save() {
    for (names, encoding) in [
        (["Paweł Żółkiewski", "Věra Růžičková", "Bożena Śliwińska"], encoding_rs::WINDOWS_1250),
        (["Анна Соколова", "Пётр Орлов", "Юрий Белов"], encoding_rs::WINDOWS_1251),
        (["田中 一郎", "高橋 さくら", "伊藤 ケン"], encoding_rs::SHIFT_JIS),
    ] {
        let file = format!("Name;Paid\r\n{};5\r\n", names.join(";5\r\n"));
        assert_eq!(read_roster(&encoding.encode(&file).0).unwrap(), names);
    }
}

#[test]
fn a_faulty_roster_is_refused_by_its_rows() {
    let too_many = String::from_iter((0..513).map(|nth| format!("Player {nth}\n")));
    for (file, cause) in [
        (
            "Title\r\n\r\nName;Note\r\nJosé;\"two\r\nlines\"\r\n\r\nAnn\r\nJOSE\u{301}\r\n",
            "Row 7: JOSÉ is in row 4 too",
        ),
        ("Name,Club\nAnn,York\n,Leeds", "Row 3: a name needs a letter"),
        ("Name,Club\nSmith, Ann,York", "Row 2: it has more cells than the header"),
        ("Ann\n\nSmith, Bob\n", "Row 3: it is not clear which cell"),
        ("Name\nAnn\n\"Bob\nCy", "Row 3: the name runs on"),
        ("Ann\nBob\u{1b}[2J", "Row 2: a name has a character that cannot be shown"),
        (&"x".repeat(49), "Row 1: a name is at most 48"),
        ("Club Night;;\n;;\nAnn;3\nBob;4", "Row 1: it may be a title"),
        ("Club Night\n\nAnn\nBob\nCy", "Row 1: it may be a title"),
        ("Name,Paid\nAnn,5\nBo,5\nTotal,10", "Row 4: is \"Total\" a player?"),
        ("Ann\nBo\n2 players", "Row 3: is"),
        ("Signed up\n1. Ann\n2. Bo", "Row 1: it may be a title"),
        ("Ann\nbo@club.example", "Row 2: a name is public, so it cannot hold a mail address"),
        ("Name\nAnn <a@club.example> Bo <b@club.example>", "Row 2: a name is public"),
        ("Ann\n\u{410}nn", "looks like row 1"),
        ("Ann\nWaiting list\nBo", "Row 2: is"),
        ("1. Ann\n2. Bo\n3.", "Row 3: is"),
        ("A\0n\0n\0\n\0B\0o\0", "no byte order mark"),
        ("Name\n\n", "no names"),
        ("", "no names"),
        ("PK\u{3}\u{4}xl/workbook", "Save it as CSV"),
        (&too_many, "at most 512"),
    ] {
        let refusal = read_roster(file.as_bytes()).unwrap_err().message;
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn no_bytes_make_the_reader_panic_or_give_a_name_twice() {
    let (mut rng, pieces) = (
        fastrand::Rng::with_seed(8),
        ["Name", "Ann", "é", ",", ";", "\t", "\"", "\n", "\n", "\r", "\0", "\u{feff}", " ", "1"],
    );
    let files =
        (0..5_000).map(|_| Vec::from_iter((0..rng.usize(..12)).flat_map(|_| rng.choice(pieces).unwrap().bytes())));
    let rosters = Vec::from_iter(files.filter_map(|file| read_roster(&file).ok()));
    assert!(
        rosters.len() > 500
            && rosters.iter().all(|names| (1..names.len()).all(|nth| !names[..nth].contains(&names[nth])))
    );
}

#[test]
fn exported_cells_stay_text_and_can_be_the_next_roster() {
    let (mut paper, names) =
        (Paper::new(0, json!({})), ["=1+1", "+44 Ann", "-Bob-", "@cy", "Di;=2+2", "Zoë \"Z\""].map(String::from));
    let role = paper.tournament.role(Some(&desk())).unwrap();
    paper.change(|builder| builder.take_roster(role, &names)).unwrap();
    paper.change(|builder| builder.take_roster(role, &["@CY".into()])).unwrap();
    assert!(paper.view().log.pop().unwrap().text.contains("Entered already: @CY."));
    paper.refuses(json!({"type": "add", "name": " ZOË \"z\""}), "has entered already");
    paper.order(json!({"type": "check-in"}));
    paper.start().tables.iter().for_each(|table| paper.result(table.table, Some(table.players.attacker)));
    let csv = String::from_utf8(paper.tournament.standings_as_csv()).unwrap();
    assert!(
        csv.starts_with("\u{feff}\"Rank\",\"Player\",\"Points\"")
            && csv.contains("1,\"'=1+1\",1,1,0,0,0,1,0,\"no\",0,0,\"\",0,0\r\n"),
        "{csv}"
    );
    assert!(
        csv.split([',', ';', '\n']).all(|cell| !cell.trim_start_matches('"').starts_with(['=', '+', '-', '@'])),
        "{csv}"
    );
    let mut again = read_roster(csv.as_bytes()).unwrap();
    again.sort_by_key(|name| names.iter().position(|own| own == name));
    assert_eq!(again, names);
}
