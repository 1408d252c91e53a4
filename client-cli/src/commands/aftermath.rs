//! Commands for finished matches: branches, after-action reports, the archive and profiles.

use std::io::{Read, Write};
use std::path::PathBuf;

use anyhow::{Context as _, Result, ensure};
use defilade_protocol::{
    ArchivedMatch, Arrow, Course, ListingConsent, Profile, Side, SideResults, StepNote, Uploaded, View, WriteUp,
    WriteUpChange, limits,
};
use reqwest::Method;
use serde_json::json;
use uuid::Uuid;

use super::lobby::{device, nonce, request_seat, request_seat_as};
use super::{Context, SeatArgs};
use crate::draw;
use crate::http::Server;
use crate::terminal::{STRONG, paint, read, wrap};

#[derive(clap::Args)]
pub struct Branch {
    /// The start of the id of a match of yours, any match's whole id, or a record's file
    #[arg(value_name = "MATCH|FILE")]
    source: String,
    /// How many hand-overs into it, as `replay` counts them
    step: u32,
    /// The side to take. Your own by default
    #[arg(long)]
    side: Option<String>,
    /// Play the computer, in place of inviting someone
    #[arg(long, value_name = "LEVEL")]
    bot: Option<String>,
    /// Take both seats yourself
    #[arg(long, conflicts_with = "bot")]
    alone: bool,
    /// Each side's bank and increment. It has none by default
    #[arg(long, value_name = "BANK+INCREMENT")]
    clock: Option<String>,
}

#[derive(clap::Args)]
pub struct Report {
    #[command(flatten)]
    which: SeatArgs,
    /// Give it a title
    #[arg(long)]
    title: Option<String>,
    /// The step that --note and --arrow are for. With neither, its note is removed
    #[arg(long)]
    step: Option<u32>,
    /// What you have to say of that step
    #[arg(long, requires = "step", value_name = "TEXT")]
    note: Option<String>,
    /// "C4 to D6", or one place to ring. It can be given again
    #[arg(long, requires = "step", value_name = "PLACES")]
    arrow: Vec<String>,
    /// Whose picture stands beside the truth. Yours by default
    #[arg(long = "as", requires = "step", value_name = "SIDE")]
    eyes: Option<String>,
    /// Whether anyone with its link may read it, and replay the match
    #[arg(long, value_name = "on|off", num_args = 0..=1, default_missing_value = "on", hide_possible_values = true)]
    #[arg(value_parser = clap::builder::BoolishValueParser::new())]
    publish: Option<bool>,
    /// Save it: FILE.html is one page that works offline, and FILE.zip is pictures and text for a forum
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(clap::Args, serde::Serialize)]
pub struct Archive {
    /// A scenario's id, or a part of its title
    #[arg(long)]
    scenario: Option<String>,
    /// A player's name
    #[arg(long)]
    player: Option<String>,
    /// The first day, such as 2026-05-31
    #[arg(long, value_name = "DAY")]
    from: Option<String>,
    /// The last day
    #[arg(long, value_name = "DAY")]
    to: Option<String>,
    /// Counts from 0
    #[arg(long, default_value_t = 0)]
    page: u32,
}

fn report_in_words(WriteUp { title, by, notes, .. }: &WriteUp) -> String {
    let note = |StepNote { step, text, arrows, .. }: &StepNote| {
        let arrow = |Arrow { from, to, .. }: &Arrow| {
            format!(" [{from}{}]", to.iter().flat_map(|to| [" to ", to]).collect::<String>())
        };
        wrap(&format!("Step {step:<4} "), &format!("{text}{}", String::from_iter(arrows.iter().map(arrow))))
    };
    draw::paragraphs([format!("{}, by {by}", paint(STRONG, title))].into_iter().chain(notes.iter().map(note)))
}

fn listed_in_words(ArchivedMatch { id, title, sides, players, winner, kinds, date, .. }: &ArchivedMatch) -> String {
    let side = |side: Side| match Vec::from_iter(players.iter().filter(|it| it.role == side).map(|it| it.name.as_str()))
    {
        names if names.is_empty() => sides[side].clone(),
        names => format!("{} ({})", sides[side], names.join(", ")),
    };
    let result = winner.map_or("A draw".into(), |winner| format!("The {} won", sides[winner]));
    let day = jiff::Timestamp::from_second(date.cast_signed()).unwrap_or_default().to_string();
    let kinds = String::from_iter(kinds.iter().flat_map(|kind| [", ", kind]));
    let text = format!("{title}: {} against {}. {result}{kinds}.", side(Side::Attacker), side(Side::Defender));
    format!("{}  {day:.10}\n{}", paint(STRONG, id), wrap("  ", &text))
}

fn profile_in_words(Profile { name, ratings, results, .. }: Profile) -> String {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let games = std::collections::BTreeSet::from_iter(ratings.iter().map(|point| &point.ruleset));
    let graph = |game: &String| {
        let all = Vec::from_iter(ratings.iter().filter(|it| it.ruleset == *game).map(|it| it.rating));
        let shown = &all[all.len().saturating_sub(40)..];
        let (low, high) = shown.iter().fold((i32::MAX, i32::MIN), |(low, high), &it| (low.min(it), high.max(it)));
        let bars = String::from_iter(shown.iter().map(|it| BARS[((it - low) * 7 / (high - low).max(1)) as usize]));
        format!("{game}: {} after {} rated  {bars}  ({low} to {high})", all[all.len() - 1], all.len())
    };
    let line = |SideResults { title, side, wins, draws, losses, .. }: &SideResults| {
        format!("{title}, as the {side}: won {wins}, drew {draws}, lost {losses}")
    };
    let none = if results.is_empty() { "No listed match of his counts yet." } else { "" };
    let lists = [Vec::from_iter(games.into_iter().map(graph)), Vec::from_iter(results.iter().map(line))];
    draw::paragraphs([paint(STRONG, name), lists[0].join("\n"), lists[1].join("\n"), none.into()])
}

impl Context {
    /// The server and the id of a match of the user's, of any match, or of a record that is then uploaded.
    pub(super) async fn finished_match(&self, source: String) -> Result<(Server, Uuid, Option<Side>)> {
        if !source.contains(['.', '/', '\\']) {
            let seats = self.seats(&SeatArgs { id: Some(source.clone()), side: None });
            return match (seats, source.trim().parse()) {
                (Ok(seats), _) => Ok((seats[0].server.clone(), seats[0].id, Some(seats[0].role))),
                (Err(_), Ok(id)) => Ok((self.default_server()?, id, None)),
                (Err(why), _) => Err(why),
            };
        }
        let (server, mut bytes) = (self.default_server()?, Vec::new());
        let file = std::fs::File::open(&source)
            .and_then(|it| it.take(limits::RECORD_BYTES as u64 + 1).read_to_end(&mut bytes));
        let length = file.with_context(|| format!("{source} cannot be read"))?;
        ensure!(length <= limits::RECORD_BYTES, "A record is at most {} MiB.", limits::RECORD_BYTES >> 20);
        let Uploaded { id, .. } = read(server.send(server.request(Method::POST, "records")?.body(bytes)).await?)?;
        Ok((server, id, None))
    }

    pub(super) async fn branch(&self, Branch { source, step, side, bot, alone, clock }: Branch) -> Result<()> {
        let (server, id, own) = self.finished_match(source).await?;
        let side = side.or(own.map(|role| role.as_str().into()));
        let request = json!({
            "step": step, "side": side, "bot": bot, "clock": clock, "one_screen": alone, "nonce": nonce(), "device": device(),
        });
        let (seat, mut json) = request_seat(server.clone(), &format!("matches/{id}/branch"), request, None).await?;
        if alone {
            // An account cannot hold both seats, so the second is taken as a guest.
            let request = json!({"invite": json["invite"].take(), "nonce": nonce(), "device": device()});
            request_seat_as(server, "join", request, None).await?;
        }
        self.print_seat((seat, json)).await
    }

    pub(super) async fn report(&self, report: Report) -> Result<()> {
        let Report { which, title, step, note, arrow, eyes, publish, output } = report;
        if let Some((page, id)) = which.id.as_deref().and_then(|link| link.trim().split_once("/#report/")) {
            let server: Server = page.parse().ok().context("That is not the link of a report.")?;
            let id: Uuid = id.parse().context("That is not the link of a report.")?;
            return self.print(server.get(&format!("reports/{id}")).await?, |report: WriteUp| {
                format!(
                    "{}\n\nIts match:\n\n  defilade --server {server} watch {}",
                    report_in_words(&report),
                    report.match_id
                )
            });
        }
        let seat = self.seat(&which)?;
        let (table, mut change) = (seat.table().await?, WriteUpChange::default());
        (change.title, change.published) = (title, publish);
        if let Some(step) = step {
            let role =
                eyes.map(|name| table.summary.side_called(&name).context("There is no such side.")).transpose()?;
            let arrow_of = |places: &String| match places.split_once(" to ") {
                Some((from, to)) => Arrow::new(from, Some(to.into())),
                None => Arrow::new(places, None),
            };
            let it = change.note.insert(StepNote::default());
            (it.step, it.role, it.text) = (step, role.or(Some(seat.role)), note.unwrap_or_default());
            it.arrows = arrow.iter().map(arrow_of).collect();
        }
        let is_only_read = change == WriteUpChange::default();
        let json = if is_only_read { seat.get("report").await? } else { seat.post("report", &change).await? };
        if let Some(path) = output {
            let kind =
                path.extension().and_then(|it| ["html", "zip"].into_iter().find(|kind| it.eq_ignore_ascii_case(kind)));
            let request =
                seat.request(Method::GET, &format!("report.{}", kind.context("End its name in .html or .zip.")?))?;
            let file = seat.server.fetch(request.timeout(std::time::Duration::from_secs(600))).await?.bytes().await?;
            let written = std::fs::File::create(&path).and_then(|mut it| it.write_all(&file));
            written.with_context(|| format!("{} cannot be written", path.display()))?;
            return self.print(json!(path.display().to_string()), |path: String| format!("Saved to {path}."));
        }
        let course: Option<Course> = if is_only_read { Some(read(seat.get("course").await?)?) } else { None };
        self.print(json, |report: WriteUp| {
            let link = report
                .id
                .filter(|_| report.published)
                .map(|id| format!("It is published at {}/#report/{id}", seat.server));
            let link = link.unwrap_or("It is not published. `defilade report --help` says how to add to it.".into());
            draw::paragraphs([
                course.iter().map(|it| draw::course(it, &table.summary)).collect(),
                report_in_words(&report),
                link,
            ])
        })
    }

    pub(super) async fn consent_to_listing(&self, which: &SeatArgs, listed: bool) -> Result<()> {
        self.print(self.seat(which)?.post("listing", &ListingConsent::new(listed)).await?, |view: View| {
            match view.listing.is_some_and(|listing| listing.listed) {
                true => "It is listed in the archive, without its chat.",
                false if listed => "You agree. It is listed once all who played do.",
                false => "It is not listed.",
            }
            .into()
        })
    }

    pub(super) async fn archive(&self, search: Archive) -> Result<()> {
        let server = self.default_server()?;
        self.print(
            server.send(server.request(Method::GET, "archive")?.query(&search)).await?,
            |all: Vec<ArchivedMatch>| {
                let advice = match all.len() {
                    0 => "No listed match fits.".into(),
                    limits::ARCHIVE_PAGE => format!("There may be more: add --page {}.", search.page + 1),
                    _ => "`defilade watch ID` opens one, and `replay` there goes over it.".into(),
                };
                draw::paragraphs([Vec::from_iter(all.iter().map(listed_in_words)).join("\n"), advice])
            },
        )
    }

    pub(super) async fn profile(&self, name: &str) -> Result<()> {
        let name = String::from_iter(url::form_urlencoded::byte_serialize(name.as_bytes())).replace('+', "%20");
        self.print(self.default_server()?.get(&format!("players/{name}")).await?, profile_in_words)
    }
}
