//! A tournament as files: its standings for a spreadsheet, and everything in one archive.

use std::io::{Cursor, Write};

use defilade_protocol::tournaments::{Placing, TieBreak};
use uuid::Uuid;
use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::settings::title_of;
use super::{Tournament, number};

/// A spreadsheet runs a cell that begins with one of these.
const FORMULA: [char; 4] = ['=', '+', '-', '@'];

/// Where a spreadsheet parts cells at a semicolon, what follows one begins a cell too.
fn guarded(cell: String) -> String {
    Vec::from_iter(cell.split(';').map(|part| if part.starts_with(FORMULA) { format!("'{part}") } else { part.into() }))
        .join(";")
}

/// Takes off the guard against formulas, so that exported standings can be the next roster.
pub(super) fn unguarded(cell: &str) -> String {
    Vec::from_iter(
        cell.split(';').map(|part| part.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA)).unwrap_or(part)),
    )
    .join(";")
}

impl Tournament {
    /// The standings as CSV, with the mark by which Excel knows UTF-8.
    pub fn standings_as_csv(&self) -> Vec<u8> {
        let tie_breaks = &self.settings.tie_breaks;
        let mut header =
            vec!["Rank", "Player", "Points", "Won", "Drawn", "Lost", "Byes", "Attacks", "Defences", "Withdrawn"];
        for &tie_break in tie_breaks {
            header.extend(if tie_break == TieBreak::Margin {
                vec!["Margin up", "Margin down"]
            } else {
                vec![title_of(tie_break)]
            });
        }
        let row = |placing: Placing| {
            let Placing { rank, name, points, won, drawn, lost, byes, attacks, defences, withdrawn, .. } = placing;
            let mut cells = vec![rank.to_string(), name, points.to_string()];
            cells.extend([won, drawn, lost, byes, attacks, defences].map(|count| count.to_string()));
            cells.push(if withdrawn { "yes" } else { "no" }.into());
            for (tie_break, value) in tie_breaks.iter().zip(placing.tie_breaks) {
                match (tie_break, value) {
                    // In two columns, since a number below 0 would begin as a formula does.
                    (TieBreak::Margin, Some(margin)) => {
                        cells.extend([margin, -margin].map(|by| (by as u32).to_string()))
                    }
                    _ => cells.push(value.map(|value| value.to_string()).unwrap_or_default()),
                }
            }
            cells.into_iter().map(guarded).collect()
        };
        let mut writer = csv::WriterBuilder::new();
        let mut writer = writer
            .terminator(csv::Terminator::CRLF)
            .quote_style(csv::QuoteStyle::NonNumeric)
            .from_writer("\u{feff}".as_bytes().to_vec());
        let rows = [Vec::from_iter(header.into_iter().map(String::from))]
            .into_iter()
            .chain(self.standings().into_iter().map(row));
        rows.for_each(|cells| writer.write_record(cells).expect("every row is as long as the header"));
        writer.into_inner().expect("memory takes any bytes")
    }

    /// Each match, with the name of its file. No one's own words are in a name.
    pub(super) fn records(&self) -> Vec<(String, Uuid)> {
        let named = self.games().filter_map(|(place, game)| {
            let [round, table, nth] = [place.round, place.table, place.game].map(number);
            Some((format!("records/round-{round:02}-table-{table:03}-game-{nth}.json"), game.id?))
        });
        named.collect()
    }
}

pub(super) struct Archive(ZipWriter<Cursor<Vec<u8>>>);

impl Archive {
    pub fn new() -> Self {
        Self(ZipWriter::new(Cursor::default()))
    }

    pub fn with(mut self, name: &str, bytes: &[u8]) -> ZipResult<Self> {
        self.0.start_file(name, SimpleFileOptions::default())?;
        self.0.write_all(bytes)?;
        Ok(self)
    }

    pub fn into_bytes(self) -> ZipResult<Vec<u8>> {
        Ok(self.0.finish()?.into_inner())
    }
}
