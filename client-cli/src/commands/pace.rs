//! Commands for standing orders, plans, proposals and turn notices.

use anyhow::Result;
use defilade_protocol::{Away, Notices, PlanChange, Schedule, ScheduleChange, Unless, View};
use serde_json::json;

use super::{Context, SeatArgs, unless_none};
use crate::draw;
use crate::keyring::Seat;
use crate::play::command;
use crate::terminal::{self, wrap};

#[derive(clap::Args)]
pub struct PlanArgs {
    /// The orders for one activation each, with semicolons between them
    #[arg(value_name = "ORDERS")]
    segments: Vec<String>,
    /// What stops it and wakes you. With he-reacts, the default, it runs at once, even past an enemy just found
    #[arg(long, value_parser = ["he-reacts", "something-new"], requires = "segments")]
    unless: Option<String>,
    /// Drop the plan
    #[arg(long, conflicts_with = "segments")]
    cancel: bool,
    /// The start of the match's id. Your newest by default
    #[arg(long = "match", short = 'm', value_name = "MATCH")]
    id: Option<String>,
    /// Which seat, if you hold both
    #[arg(long)]
    side: Option<String>,
}

#[derive(clap::Args, Default)]
pub struct ScheduleArgs {
    /// Such as Europe/Paris. At first it is this computer's
    #[arg(long, value_name = "ZONE")]
    time_zone: Option<String>,
    /// When no notice comes, such as 22-7, or `none`
    #[arg(long, value_name = "FROM-UNTIL")]
    quiet_hours: Option<String>,
    /// When to get all notices in one daily mail, such as 8:00, or `none`
    #[arg(long, value_name = "TIME")]
    digest: Option<String>,
}

impl ScheduleArgs {
    fn is_given(&self) -> bool {
        self.time_zone.is_some() || self.quiet_hours.is_some() || self.digest.is_some()
    }

    pub fn into_change(self, present: &Schedule) -> ScheduleChange {
        let own_zone = || iana_time_zone::get_timezone().ok().filter(|_| present.time_zone.is_none());
        let mut change = ScheduleChange::default();
        change.time_zone = self.time_zone.map(unless_none).or_else(own_zone);
        (change.quiet_hours, change.digest) = (self.quiet_hours.map(unless_none), self.digest.map(unless_none));
        change
    }
}

pub fn schedule_in_words(Schedule { time_zone, quiet_hours, digest, .. }: &Schedule) -> String {
    let mut words = format!("Times are those of {}.", time_zone.as_deref().unwrap_or("UTC"));
    words.extend(quiet_hours.iter().map(|hours| format!(" Quiet hours are {hours}.")));
    words.extend(digest.iter().map(|time| format!(" Mail comes as one digest, at {time}.")));
    words
}

impl Context {
    pub(super) async fn standing(&self, seat: &Seat, words: &str) -> Result<()> {
        let view = if words.is_empty() {
            seat.get("view").await?
        } else {
            seat.post_keyed("standing", &command::standing_change(words)).await?
        };
        let table = seat.table().await?;
        self.print(view, |view: View| table.standing(&view))
    }

    pub(super) async fn propose(&self, seat: &Seat, word: &str) -> Result<()> {
        let view = terminal::read(seat.get("view").await?)?;
        if word == "draw" && command::is_offered_a_draw(&view) {
            terminal::confirm(command::ACCEPT_DRAW, "The match goes on.")?;
        }
        let proposal = command::proposal(word, &view)?;
        self.print(seat.post("propose", &proposal).await?, |view: View| {
            let waits = view.offers.iter().any(|offer| offer.matter == proposal.matter);
            wrap("", &format!("{}{}", view.status, if waits { " Your offer waits for an answer." } else { "" }))
        })
    }

    pub(super) async fn plan(&self, PlanArgs { segments, unless, cancel, id, side }: PlanArgs) -> Result<()> {
        let seat = self.seat(&SeatArgs { id, side })?;
        let view = if segments.is_empty() && !cancel {
            seat.get("view").await?
        } else {
            let unless =
                if unless.as_deref() == Some("something-new") { Unless::SomethingNew } else { Unless::HeReacts };
            seat.post_keyed("plan", &PlanChange::new(segments.into_iter().map(Into::into).collect(), unless)).await?
        };
        self.print(view, |view: View| if view.plan.is_some() { draw::plan(&view) } else { "You have no plan.".into() })
    }

    pub(super) async fn away(&self, seat: &Seat) -> Result<()> {
        let (table, feed, view) = (seat.table().await?, seat.feed().await?, terminal::read(seat.get("view").await?)?);
        self.print(seat.get("away").await?, |away: Away| {
            draw::paragraphs([table.cover(&view, &away), draw::away(&feed, &view, &away)])
        })
    }

    pub(super) async fn notices(
        &self,
        seat: &Seat,
        mail: Option<String>,
        webhook: Option<String>,
        schedule: ScheduleArgs,
    ) -> Result<()> {
        let mut notices = seat.get("notices").await?;
        if mail.is_some() || webhook.is_some() || schedule.is_given() {
            let (address, webhook) = (mail.map(unless_none), webhook.map(unless_none));
            let schedule = schedule.into_change(&terminal::read::<Notices>(notices)?.schedule);
            notices =
                seat.post("notices", &json!({"address": address, "webhook": webhook, "schedule": schedule})).await?;
        }
        self.print(notices, |it: Notices| wrap("", &format!("{} {}", it.text, schedule_in_words(&it.schedule))))
    }
}
