//! A tournament's rounds, standings and log.

use defilade_protocol::tournaments::{
    Attendance, Entrant, LogLine, Pairing, Placing, Poster, Round, Stage, TieBreak, Tournament, TournamentReceipt,
    TournamentSummary,
};
use textwrap::core::display_width;

use super::{paragraphs, span};
use crate::terminal::{ALARM, FAINT, STRONG, TALK, paint, wrap};

/// Aligns rows in columns. The first row is the heading.
fn columns(rows: Vec<Vec<String>>) -> String {
    let width = |column: usize| rows.iter().map(|row| display_width(&row[column])).max().unwrap_or(0);
    let widths = Vec::from_iter((0..rows[0].len()).map(width));
    let line = |(nth, row): (usize, &Vec<String>)| {
        let cells =
            row.iter().zip(&widths).map(|(cell, width)| format!("{cell}{}  ", " ".repeat(width - display_width(cell))));
        let line = String::from_iter(cells).trim_end().to_owned();
        if nth == 0 { paint(FAINT, line) } else { line }
    };
    Vec::from_iter(rows.iter().enumerate().map(line)).join("\n")
}

fn name(view: &Tournament, number: u32) -> String {
    view.players.iter().find(|player| player.number == number).map(|player| player.name.clone()).unwrap_or_default()
}

pub fn list(all: &[TournamentSummary]) -> String {
    let line = |one: &TournamentSummary| {
        wrap(&format!("{:.8}  ", one.id.to_string()), &format!("{}. {}", one.name, one.status))
    };
    if all.is_empty() {
        "There is no tournament here yet.".into()
    } else {
        Vec::from_iter(all.iter().map(line)).join("\n")
    }
}

fn round(view: &Tournament, round: &Round, is_a_draft: bool) -> String {
    let row = |table: &Pairing| {
        let own_clock =
            table.ends_in.filter(|&time| Some(time) != view.ends_in).map(|time| format!(", {} left", span(time)));
        let text = if is_a_draft && table.cardboard {
            "on cardboard".into()
        } else {
            table.text.clone() + &own_clock.unwrap_or_default()
        };
        vec![table.table.to_string(), name(view, table.players.attacker), name(view, table.players.defender), text]
    };
    let heading = ["Table", "Attacker", "Defender", ""].map(String::from).into();
    let byes = Vec::from_iter(round.byes.iter().map(|&player| name(view, player)));
    format!(
        "{}\n{}{}",
        paint(
            STRONG,
            format!("Round {}{}: {}", round.number, if is_a_draft { ", not started" } else { "" }, round.title)
        ),
        columns([heading].into_iter().chain(round.tables.iter().map(row)).collect()),
        if byes.is_empty() { String::new() } else { format!("\n{}", wrap("Bye: ", &byes.join(", "))) }
    )
}

fn standings(view: &Tournament) -> String {
    let titles = view.tie_breaks.iter().map(|tie_break| match tie_break {
        TieBreak::Buchholz => "Buch",
        TieBreak::SonnebornBerger => "S-B",
        TieBreak::HeadToHead => "H2H",
        TieBreak::Margin => "Margin",
        _ => "?",
    });
    let heading = ["#", "Player", "Points", "W-D-L", "Att-Def"].into_iter().chain(titles).map(String::from).collect();
    let row = |it: &Placing| {
        let name = format!("{}{}", it.name, if it.withdrawn { " (left)" } else { "" });
        let (results, sides) =
            (format!("{}-{}-{}", it.won, it.drawn, it.lost), format!("{}-{}", it.attacks, it.defences));
        let tie_breaks = it.tie_breaks.iter().map(|value| value.map(|value| value.to_string()).unwrap_or_default());
        [it.rank.to_string(), name, it.points.to_string(), results, sides].into_iter().chain(tie_breaks).collect()
    };
    columns([heading].into_iter().chain(view.standings.iter().map(row)).collect())
}

pub fn players(view: &Tournament) -> String {
    let row = |player: &Entrant| {
        let attendance = match player.attendance {
            Attendance::Present => "checked in",
            Attendance::Withdrawn => "withdrawn",
            _ => "away",
        };
        vec![player.name.clone(), attendance.into(), if player.has_pass { "yes" } else { "no" }.into()]
    };
    columns(
        [["Player", "Is", "Has a device"].map(String::from).into()]
            .into_iter()
            .chain(view.players.iter().map(row))
            .collect(),
    )
}

/// Where the viewer stands, and the command that he needs next.
pub fn you(view: &Tournament) -> String {
    let Some(you) = &view.you else { return String::new() };
    let rivals = Vec::from_iter(you.may_challenge.iter().map(|&player| name(view, player))).join(", ");
    let next = match &you.bid_for {
        Some(scenario) => {
            format!("See `defilade scenarios {scenario}`, and then say `defilade tournament bid POINTS`.")
        }
        None if !rivals.is_empty() => format!("`defilade tournament challenge NAME` takes on one of {rivals}."),
        None if view.summary.stage == Stage::Over => String::new(),
        None => "`defilade tournament play` takes you to your match, as soon as there is one.".into(),
    };
    paint(TALK, wrap("", format!("{} {next}", you.text).trim_end()))
}

fn for_the_organiser(view: &Tournament) -> [String; 2] {
    let draft = view.draft.as_ref().map(|draft| round(view, draft, true));
    [draft, view.advice.as_ref().map(|advice| paint(ALARM, wrap("", advice)))].map(Option::unwrap_or_default)
}

fn heading(view: &Tournament) -> String {
    let clock = view.ends_in.map(|time| format!(" {} left.", span(time))).unwrap_or_default();
    format!("{}\n{}", paint(STRONG, &view.summary.name), wrap("", &format!("{}{clock}", view.summary.status)))
}

pub fn page(view: &Tournament) -> String {
    let body = match &view.round {
        Some(latest) => [round(view, latest, false), standings(view)],
        None => [wrap("", &view.terms), players(view)],
    };
    paragraphs([heading(view)].into_iter().chain(body).chain(for_the_organiser(view)).chain([you(view)]))
}

pub fn welcome(view: &Tournament) -> String {
    let next = "You have its desk. `defilade tournament poster` shows players the way in, `roster FILE` lists them, and `start` begins.";
    paragraphs([heading(view), wrap("", &view.terms), if view.you.is_some() { you(view) } else { wrap("", next) }])
}

pub fn receipt(TournamentReceipt { text, link, tournament: view, .. }: &TournamentReceipt) -> String {
    let link = link
        .as_ref()
        .map(|link| format!("{}\nIt works once, in a browser or with `defilade join 'LINK'`.", poster(link)));
    paragraphs([wrap("", text), link.unwrap_or_default()].into_iter().chain(for_the_organiser(view)).chain([you(view)]))
}

pub fn poster(poster: &Poster) -> String {
    let warning = poster.warning.as_ref().map(|warning| format!("\n{}", wrap("", warning)));
    format!("{}{}{}", poster.for_a_terminal(), poster.link, warning.unwrap_or_default())
}

pub fn log(lines: &[LogLine]) -> String {
    let start = lines.first().map_or(0, |line| line.at);
    let line = |line: &LogLine| {
        wrap(&format!("{:>8}  ", span(line.at.saturating_sub(start).saturating_mul(1000))), &line.text)
    };
    format!(
        "{}\n{}",
        paint(FAINT, "Times are since it was created."),
        Vec::from_iter(lines.iter().map(line)).join("\n")
    )
}
