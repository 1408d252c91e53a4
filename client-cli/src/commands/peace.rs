//! Commands for blocking, for complaining, and for the operator.

use anyhow::{Context as _, Result};
use defilade_protocol::{Account, Complaint, Fact, MatchFact, Moderation, OperatorAction, Writing};
use reqwest::Method;
use serde_json::json;
use uuid::Uuid;

use super::{Context, SeatArgs};
use crate::draw;
use crate::terminal::{STRONG, paint, wrap};

#[derive(clap::Args)]
pub struct Complain {
    #[arg(value_parser = ["line", "scenario", "report"])]
    kind: String,
    /// Some words of a line of chat, a scenario's id, or a report's link
    which: String,
    /// What is wrong with it
    #[arg(long, default_value = "")]
    why: String,
    /// For a line, the start of its match's id. Your newest by default
    #[arg(long = "match", short = 'm', value_name = "MATCH")]
    id: Option<String>,
    /// Which seat, if you hold several
    #[arg(long)]
    side: Option<String>,
}

#[derive(clap::Subcommand)]
pub enum Action {
    /// Log an account out everywhere, and keep it out
    Ban { name: String },
    /// Let it in again
    Unban { name: String },
    /// Hide a scenario, a report, or a match's chat from all but its players
    TakeDown(Target),
    /// Show a scenario or a report again
    PutBack(Target),
    /// Take a complaint off the list
    Dismiss { id: Uuid },
}

#[derive(clap::Args)]
pub struct Target {
    #[arg(value_parser = ["chat", "scenario", "report"])]
    kind: String,
    id: String,
}

/// `id` may be a link that ends in it.
fn writing(kind: &str, id: &str) -> Result<Writing> {
    let id = id.trim().rsplit('/').next().unwrap_or_default();
    let uuid = || id.parse().context("That is no id of a match or a report.");
    Ok(match kind {
        "scenario" => Writing::Scenario { id: id.into() },
        "report" => Writing::Report { id: uuid()? },
        _ => Writing::Line { id: uuid()?, seq: 0 },
    })
}

fn in_words(Moderation { complaints, banned, taken_down, .. }: Moderation) -> String {
    let complaint = |Complaint { id, about, quote, author, why, .. }: &Complaint| {
        let head = format!("{}\n  Of {}, by {}:", paint(STRONG, id), about, author.as_deref().unwrap_or("a guest"));
        format!("{head}\n{}\n{}", wrap("  > ", quote), wrap("  ", why)).trim_end().to_owned()
    };
    let none = complaints.is_empty().then(|| "No complaint waits.".into());
    let banned = (!banned.is_empty()).then(|| wrap("Banned: ", &banned.join(", ")));
    let down = Vec::from_iter(taken_down.iter().map(|it| format!("Taken down: {}, {}", it.what, it.title))).join("\n");
    draw::paragraphs(complaints.iter().map(complaint).chain(none).chain(banned).chain([down]))
}

impl Context {
    pub(super) async fn block(&self, name: String, blocked: bool) -> Result<()> {
        let account = self.login()?.post("me/blocks", &json!({"name": name, "blocked": blocked})).await?;
        self.print(account, |Account { blocked, .. }| match blocked.join(", ") {
            names if names.is_empty() => "You block no one.".into(),
            names => wrap("", &format!("These can neither challenge you nor cause you mail: {names}.")),
        })
    }

    pub(super) async fn complain(&self, Complain { kind, which, why, id, side }: Complain) -> Result<()> {
        if kind != "line" {
            let complaint = json!({"about": writing(&kind, &which)?, "why": why});
            return self.print_receipt(self.default_server()?.post("complaints", &complaint).await?);
        }
        let seat = self.seat(&SeatArgs { id, side })?;
        let has_the_words = |report: &defilade_protocol::Report| {
            matches!(report.fact, Fact::Match(MatchFact::Chat { .. } | MatchFact::Said { .. }))
                && report.text.to_lowercase().contains(&which.to_lowercase())
        };
        let entry = seat.feed().await?.into_iter().rfind(|entry| entry.reports.iter().any(has_the_words));
        let about =
            Writing::Line { id: seat.id, seq: entry.context("No line of that match's chat has those words.")?.seq };
        let request = seat.server.request(Method::POST, "complaints")?.bearer_auth(&seat.token);
        self.print_receipt(seat.server.send(request.json(&json!({"about": about, "why": why}))).await?)
    }

    pub(super) async fn operate(&self, action: Option<Action>) -> Result<()> {
        let action = match action {
            None => return self.print(self.login()?.call(Method::GET, "operator").await?, in_words),
            Some(Action::Ban { name }) => OperatorAction::Ban { name },
            Some(Action::Unban { name }) => OperatorAction::Unban { name },
            Some(Action::TakeDown(Target { kind, id })) => OperatorAction::TakeDown { what: writing(&kind, &id)? },
            Some(Action::PutBack(Target { kind, id })) => OperatorAction::PutBack { what: writing(&kind, &id)? },
            Some(Action::Dismiss { id }) => OperatorAction::Dismiss { id },
        };
        self.print(self.login()?.post("operator", &json!(action)).await?, in_words)
    }
}
