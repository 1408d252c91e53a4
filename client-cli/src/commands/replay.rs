//! One step of a finished match: what a side knew, what was there, and the link to it.

use anyhow::{Context as _, Result};
use defilade_protocol::{Moment, Side, View};
use serde_json::json;
use uuid::Uuid;

use super::Context;
use crate::draw::{self, Table};
use crate::http::Server;
use crate::terminal::{STRONG, paint, read};

#[derive(clap::Args)]
pub struct Replay {
    /// The start of the id of a match of yours, any match's whole id, a record's file, or the link to a step
    #[arg(value_name = "MATCH|FILE|LINK")]
    source: String,
    /// How many hand-overs into it. The first by default
    step: Option<u32>,
    /// Show what this side knew, before what was there
    #[arg(long = "as", value_name = "SIDE")]
    eyes: Option<String>,
}

/// Reads `SERVER/#MATCH/replay/STEP`, and any `/ROLE`.
fn in_a_link(link: &str) -> Option<(Server, Uuid, u32, Option<String>)> {
    let (page, fragment) = link.trim().split_once("/#")?;
    let (id, place) = fragment.split_once("/replay/")?;
    let (step, role) = place.split_once('/').map_or((place, None), |(step, role)| (step, Some(role.into())));
    Some((page.parse().ok()?, id.parse().ok()?, step.parse().ok()?, role))
}

impl Context {
    pub(super) async fn replay(&self, Replay { source, step, eyes }: Replay) -> Result<()> {
        let (server, id, linked_step, linked_eyes) = if source.contains("://") {
            in_a_link(&source).context("That is not the link to a step of a replay.")?
        } else {
            self.finished_match(source).await.map(|(server, id, _)| (server, id, 1, None))?
        };
        let get = async |route: &str| server.get(&format!("matches/{id}/{route}")).await;
        let (table, view): (_, View) = (Table::new(read(get("scenario").await?)?)?, read(get("view").await?)?);
        let side_called = |name: String| table.summary.side_called(&name).context("There is no such side.");
        let (role, step) = (eyes.or(linked_eyes).map(side_called).transpose()?, step.unwrap_or(linked_step));
        let truth = get(&format!("replay?step={step}")).await?;
        let knew = match role {
            Some(role) => Some(get(&format!("replay?step={step}&role={}", role.as_str())).await?),
            None => None,
        };
        let shown = |title: String, role: Option<Side>, moment: Moment| {
            let mut then = view.clone();
            (then.board, then.role) = (moment.board, role);
            draw::paragraphs([paint(STRONG, title), table.board(&then), draw::reports(&moment.reports)])
        };
        self.print(json!([knew, truth]), |(knew, truth): (Option<Moment>, Moment)| {
            let Moment { step, steps, .. } = truth;
            let eyes = role.map(|role| format!("/{}", role.as_str())).unwrap_or_default();
            let knew = role.zip(knew).map(|(role, knew)| {
                shown(format!("What the {} knew", table.summary.sides[role as usize]), Some(role), knew)
            });
            draw::paragraphs([
                knew.unwrap_or_default(),
                shown("What was there".into(), None, truth),
                format!("That was step {step} of {steps}. Its link:\n\n  {server}/#{id}/replay/{step}{eyes}"),
            ])
        })
    }
}
