//! Commands that show a match or give an order, and then exit.

use std::path::PathBuf;

use anyhow::{Context as _, Result};
use defilade_protocol::{
    Choice, Entry, ErrorCode, Misstep, Orders, Preview, PreviewRequest, Record, Submission, Suggestion, View,
};
use reqwest::Method;

use super::{Context, SeatArgs};
use crate::draw::{self, Table};
use crate::http::is_refused_as;
use crate::keyring::Seat;
use crate::terminal::{self, read};

#[derive(clap::Args)]
pub struct OrderArgs {
    /// In notation, with semicolons between several, or as typed JSON
    #[arg(required = true, value_name = "ORDER")]
    words: Vec<String>,
    /// The start of the match's id, which may also come before the order. Your newest by default
    #[arg(long = "match", short = 'm', value_name = "MATCH")]
    id: Option<String>,
    /// Which seat, if you hold both
    #[arg(long)]
    side: Option<String>,
}

impl OrderArgs {
    fn into_parts(mut self) -> Result<(SeatArgs, Orders)> {
        // No order but `face` begins with a word like this.
        let is_id = |word: &String| word.len() >= 4 && word.chars().all(|c| c.is_ascii_hexdigit() || c == '-');
        if self.id.is_none()
            && self.words.len() > 1
            && is_id(&self.words[0])
            && !self.words[0].eq_ignore_ascii_case("face")
        {
            self.id = Some(self.words.remove(0));
        }
        let text = self.words.join(" ");
        let orders = match text.trim_start().chars().next() {
            Some('{' | '[') => serde_json::from_str(&text).context("That order is not JSON")?,
            _ => text.into(),
        };
        Ok((SeatArgs { id: self.id, side: self.side }, orders))
    }
}

impl Seat {
    pub(super) async fn table(&self) -> Result<Table> {
        let mut table = Table::new(read(self.get("scenario").await?)?)?;
        table.notes.clone_from(&self.notes);
        Ok(table)
    }

    pub(super) async fn feed(&self) -> Result<Vec<Entry>> {
        Ok(read::<Record>(self.get("record").await?)?.feed)
    }
}

impl Context {
    pub(super) async fn show(&self, seat: &Seat) -> Result<()> {
        let view = seat.get("view").await?;
        if self.json {
            terminal::print_json(&view);
            return Ok(());
        }
        let options: Vec<Choice> = match seat.get("options").await {
            // A huge match is shown without them.
            Err(why) if is_refused_as(ErrorCode::TooLarge, &why) => Vec::new(),
            _ if view["umpire"] == true => Vec::new(),
            options => read(options?)?,
        };
        let (table, feed) = (seat.table().await?, seat.feed().await?);
        self.print(view, |view: View| {
            draw::paragraphs([
                table.board(&view),
                draw::news_and_call(draw::log(draw::recent(&feed, view.role)), &view, &options),
                draw::plan(&view),
            ])
        })
    }

    pub(super) async fn order(&self, args: OrderArgs) -> Result<()> {
        let (which, orders) = args.into_parts()?;
        let seat = self.seat(&which)?;
        self.give(&seat, &read(seat.get("view").await?)?, orders).await
    }

    pub(super) async fn coach(&self, seat: &Seat, take: bool) -> Result<()> {
        let view: View = read(seat.get("view").await?)?;
        if view.result.is_some() && !take {
            return self.print(seat.get("review").await?, |review: Vec<Misstep>| draw::review(&review));
        }
        let answer = seat.get("suggestion").await?;
        let suggestion: Suggestion = read(answer.clone())?;
        if take && !suggestion.orders.is_empty() {
            return self.give(seat, &view, suggestion.orders.into_iter().map(|choice| choice.order).collect()).await;
        }
        self.print(answer, |suggestion| draw::advice(&suggestion, "defilade coach --take"))
    }

    pub(super) async fn give(&self, seat: &Seat, before: &View, orders: Orders) -> Result<()> {
        let submission = Submission::new(before.prompt.as_ref().map(|prompt| prompt.id), orders);
        let after = seat.post_keyed("orders", &submission).await?;
        let feed = if self.json { Vec::new() } else { seat.feed().await? };
        self.print(after, |after: View| {
            let news = feed.iter().filter(|entry| (before.seq + 1..=after.seq).contains(&entry.seq));
            draw::paragraphs([
                draw::news_and_call(draw::log(news), &after, &[]),
                draw::lapsing(after.prompt.as_ref().map_or(&[], |prompt| &prompt.warnings)),
            ])
        })
    }

    pub(super) async fn preview(&self, args: OrderArgs) -> Result<()> {
        let (which, order) = args.into_parts()?;
        let preview = self.seat(&which)?.post("preview", &PreviewRequest::new(order)).await?;
        self.print(preview, |preview: Preview| terminal::wrap("", &preview.text))
    }

    pub(super) async fn options(&self, seat: &Seat, unit: Option<String>) -> Result<()> {
        let options = seat.server.send(seat.request(Method::GET, "options")?.query(&[("unit", unit)])).await?;
        self.print(options, |options: Vec<Choice>| draw::options(&options))
    }

    pub(super) async fn record(&self, which: &SeatArgs, output: Option<PathBuf>) -> Result<()> {
        let mut seats = self.seats(which)?;
        // After the end there is no secret left to show to the wrong side.
        if read::<View>(seats[0].get("view").await?)?.result.is_some() {
            seats.truncate(1);
        }
        let seat = super::only(seats)?;
        let json = seat.get("record").await?;
        let record: Record = read(json.clone())?;
        match output {
            None => self.print(json, |record: Record| draw::log(&record.feed))?,
            Some(path) => {
                std::fs::write(&path, format!("{json}\n"))
                    .with_context(|| format!("{} cannot be written", path.display()))?;
                self.print(serde_json::json!(path.display().to_string()), |path: String| match record.disclosure {
                    Some(_) => format!("Saved the whole record. To check it:\n\n  defilade-server verify {path}"),
                    None => format!("Saved your history so far to {path}. The whole record opens when the match ends."),
                })?;
            }
        }
        seat.check_commitment(&record)?;
        if record.disclosure.is_some() {
            record.check_dice()?;
        }
        Ok(())
    }
}
