//! An after-action report as a file: one page that needs no server, or pictures and text for a forum.

use std::fmt::Write as _;
use std::io::{Cursor, Write as _};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use defilade_protocol::{Course, Error, ErrorCode, Moment, ReplayQuery, Side, StepNote, TurnEnd, WriteUp};
use tokio::sync::Semaphore;
use uuid::Uuid;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::app::App;
use crate::map;
use crate::matches::Key;
use crate::text::escaped;

const STYLE: &str = "body{font:17px/1.5 Georgia,serif;max-width:72rem;margin:2rem auto;padding:0 1rem;color:#222}\
    p{white-space:pre-wrap;max-width:44rem}.maps{display:flex;flex-wrap:wrap;gap:1rem}figure{flex:1 1 22rem;margin:0}\
    img{width:100%}table{border-collapse:collapse}td,th{padding:.2rem .7rem;text-align:right;border-bottom:1px solid #ccc}";

/// Drawing takes a core for some seconds, so reports are saved one at a time.
static TURN: Semaphore = Semaphore::const_new(1);

#[derive(Clone, Copy)]
pub(crate) enum Format {
    Page,
    Forum,
}

/// A report with everything worked out.
struct Document {
    title: String,
    lead: Vec<String>,
    /// The first row is the head.
    table: Vec<Vec<String>>,
    sections: Vec<Section>,
}

struct Section {
    heading: String,
    text: String,
    /// Each caption and PNG.
    maps: Vec<(String, Vec<u8>)>,
}

fn table_of(Course { turns, losses_in, .. }: &Course, sides: &[String; 2]) -> Vec<Vec<String>> {
    let each = |what: &str| sides.each_ref().map(|side| format!("{side}: {what}"));
    let head =
        [["Turn".into(), "Score".into()], each(&format!("{losses_in} lost")), each("hits above the odds")].concat();
    let row = |TurnEnd { turn, score, losses, luck, .. }: &TurnEnd| {
        let (losses, luck) =
            (Side::BOTH.map(|it| losses[it].to_string()), Side::BOTH.map(|it| format!("{:+.1}", luck[it])));
        [[turn.to_string(), score.to_string()], losses, luck].concat()
    };
    std::iter::once(head).chain(turns.iter().filter(|it| it.turn > 0).map(row)).collect()
}

impl App {
    pub(crate) async fn save_write_up(&self, id: Uuid, key: Option<Key>, format: Format) -> Result<Vec<u8>, Error> {
        let WriteUp { title, by, mut notes, .. } = self.own_write_up(id, key.clone()).await?;
        let _turn = TURN.acquire().await;
        let (snapshot, history) = self.matches.finished(id, key).await?;
        let (scenario, role) = (snapshot.scenario(), snapshot.viewer().side());
        let lead = vec![format!("{}. By {by}.", scenario.summary.title), snapshot.result_in_words()];
        let go_over = move || {
            let course = snapshot.course(history.clone())?;
            if notes.is_empty() {
                let points = course.turning_points.iter().map(|point| (point.step, point.text.clone()));
                let points = points.chain([(snapshot.steps(history.clone()) as u32, String::new())]);
                notes = points.map(|(step, text)| StepNote { step, role, text, arrows: Vec::new() }).collect();
                notes.dedup_by_key(|note| note.step);
            }
            let roles = |note: &StepNote| note.role.map(Some).into_iter().chain([None]);
            let queries = notes.iter().flat_map(|note| roles(note).map(|role| ReplayQuery { step: note.step, role }));
            let moments = snapshot.moments(&Vec::from_iter(queries), history)?;
            Ok::<_, Error>((course, notes, moments))
        };
        let (course, notes, moments) = tokio::task::spawn_blocking(go_over).await.map_err(|_| failed())??;
        let (mut moments, mut sections) = (moments.into_iter(), Vec::new());
        for StepNote { step, role, text, arrows, .. } in notes {
            let turn = course.turns.iter().find(|turn| turn.step >= step).map_or(0, |it| it.turn);
            let mut maps = Vec::new();
            for (role, Moment { board, .. }) in role.map(Some).into_iter().chain([None]).zip(moments.by_ref()) {
                let caption = role
                    .map_or("What was there".into(), |it| format!("What the {} knew", scenario.summary.name_of(it)));
                maps.push((caption, map::as_png(&scenario, &board, role, &arrows).await.ok_or_else(failed)?));
            }
            sections.push(Section { heading: format!("Turn {turn}, step {step}"), text, maps });
        }
        let document = Document { title, lead, table: table_of(&course, &scenario.summary.sides), sections };
        match format {
            Format::Page => document.as_a_page().map(String::into_bytes).map_err(|_| failed()),
            Format::Forum => document.for_a_forum().map_err(|_| failed()),
        }
    }
}

fn failed() -> Error {
    Error::new(ErrorCode::Internal, "That report could not be drawn. It is safe.")
}

impl Document {
    fn as_a_page(&self) -> Result<String, std::fmt::Error> {
        let (title, mut page) = (escaped(&self.title), String::new());
        writeln!(page, "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">")?;
        writeln!(page, "<meta name=\"viewport\" content=\"width=device-width\">\n<title>{title}</title>")?;
        writeln!(page, "<style>{STYLE}</style>\n<h1>{title}</h1>")?;
        self.lead.iter().try_for_each(|line| writeln!(page, "<p>{}</p>", escaped(line)))?;
        for Section { heading, text, maps } in &self.sections {
            writeln!(page, "<h2>{heading}</h2>\n<p>{}</p>\n<div class=\"maps\">", escaped(text))?;
            for (caption, png) in maps {
                let (caption, png) = (escaped(caption), BASE64_STANDARD.encode(png));
                writeln!(page, "<figure><img alt=\"{caption}\" src=\"data:image/png;base64,{png}\">")?;
                writeln!(page, "<figcaption>{caption}</figcaption></figure>")?;
            }
            writeln!(page, "</div>")?;
        }
        writeln!(page, "<h2>Turn by turn</h2>\n<div style=\"overflow-x:auto\"><table>")?;
        for (row, tag) in self.table.iter().zip(std::iter::once("th").chain(std::iter::repeat("td"))) {
            writeln!(
                page,
                "<tr>{}</tr>",
                String::from_iter(row.iter().map(|it| format!("<{tag}>{}</{tag}>", escaped(it))))
            )?;
        }
        writeln!(page, "</table></div>\n</html>").map(|()| page)
    }

    /// The text is plain, since each forum has markup of its own.
    fn for_a_forum(&self) -> zip::result::ZipResult<Vec<u8>> {
        let (mut zip, mut number) = (ZipWriter::new(Cursor::new(Vec::new())), 0);
        let as_it_is = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        let mut paragraphs = [std::slice::from_ref(&self.title), &self.lead].concat();
        for Section { heading, text, maps } in &self.sections {
            paragraphs.push(format!("{heading}\n{text}").trim_end().into());
            for (caption, png) in maps {
                number += 1;
                let name = format!("{number:02}.png");
                paragraphs.push(format!("({name}: {caption})"));
                zip.start_file(name, as_it_is)?;
                zip.write_all(png)?;
            }
        }
        paragraphs.push(Vec::from_iter(self.table.iter().map(|row| row.join(" | "))).join("\n"));
        zip.start_file("report.txt", as_it_is)?;
        writeln!(zip, "{}", paragraphs.join("\n\n"))?;
        Ok(zip.finish()?.into_inner())
    }
}
