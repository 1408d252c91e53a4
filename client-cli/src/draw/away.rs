//! Plans, what was done in a player's name, and what will be done while he is away.

use defilade_protocol::{Away, Entry, Fact, MatchFact, PlannedOrder, Unless, View};

use super::log::{is_automatic, is_drafting, recent};
use super::{Overlay, Table, paragraphs};
use crate::place::Place;
use crate::terminal::{ALARM, FAINT, FIRE, STRONG, paint, wrap};

/// Says on a later activation's view that it is one, and how to go on from it.
pub fn mark_as_planned(view: &mut View, segment: usize) {
    let has_another = view.room_to_plan.is_some_and(|room| room > segment + 1);
    let next = if has_another { " `plan` goes on to the next platoon." } else { "" };
    if let Some(prompt) = &mut view.prompt {
        let asked = prompt.text.replace("Your activation: ", "").replace(" to call for reaction", "");
        prompt.text = format!("PLANNING activation {} ahead. {asked}{next}", segment + 1);
    }
    view.room_to_plan = None;
    view.standing.iter_mut().for_each(|standing| standing.answers_in = None);
}

/// Leads a player by mail on from one platoon to the next, and then says what his plan will do.
pub fn plan_hint(view: &View) -> Option<String> {
    let planned = view.plan.as_ref().map_or(0, |plan| plan.segments.len());
    match view.room_to_plan? > planned && view.pace.as_ref().is_some_and(|pace| pace.by_mail) {
        true => Some("Once a platoon has its orders, say `plan` to draft the next, and save a visit.".into()),
        false => Some(view.plan.as_ref()?.text.clone()),
    }
}

pub fn plan(view: &View) -> String {
    let Some(plan) = &view.plan else { return String::new() };
    let mut lines = vec![paint(STRONG, "Your plan")];
    let order = |PlannedOrder { text, lapses, .. }: &PlannedOrder| match wrap("     ", text) {
        line if *lapses => paint(ALARM, line),
        line => line,
    };
    for (number, segment) in (1..).zip(&plan.segments) {
        lines.push(format!("  {number}. {}", segment.name));
        lines.extend(segment.orders.iter().map(order));
    }
    let other = match plan.unless {
        Unless::SomethingNew => {
            "`plan unless he reacts` runs at once, but also past an enemy that you have just found."
        }
        _ => "`plan unless I see something` stops for anything new, but waits as long as you might have.",
    };
    lines.extend([wrap("", &plan.text), paint(FAINT, wrap("", other))]);
    lines.join("\n")
}

/// All that was done for a player since he last handed over himself, and why.
pub fn story(feed: &[Entry], view: &View) -> String {
    let is_told = |entry: &&Entry| {
        is_automatic(entry)
            || entry.reports.iter().any(|report| matches!(report.fact, Fact::Match(MatchFact::PlanStopped { .. })))
    };
    let reports = recent(feed, view.role).iter().filter(is_told).flat_map(|entry| &entry.reports);
    let lines = Vec::from_iter(reports.filter_map(|report| match report.fact {
        Fact::Match(MatchFact::StoodIn { .. } | MatchFact::PlanStopped { .. } | MatchFact::TimedOut { .. }) => {
            Some(wrap("  ", &report.text))
        }
        _ => is_drafting(report).then(|| wrap("     ", &report.text)),
    }));
    if lines.is_empty() {
        String::new()
    } else {
        format!("{}\n{}", paint(STRONG, "Done in your name"), lines.join("\n"))
    }
}

pub fn covered(away: &Away) -> Vec<Place> {
    away.cover.iter().flat_map(|cover| &cover.places).flat_map(|place| place.parse()).collect()
}

/// The story so far, the plan, and what will happen next.
pub fn away(feed: &[Entry], view: &View, away: &Away) -> String {
    let lines = away.lines.iter().filter(|&line| view.plan.as_ref().is_none_or(|plan| plan.text != *line));
    let lines = Vec::from_iter(lines.map(|line| wrap("  ", line)));
    let shots = Vec::from_iter(away.shots.iter().map(|shot| paint(FIRE, wrap("  ", &shot.text))));
    let under = |heading: &str, lines: Vec<String>| match lines[..] {
        [] => String::new(),
        _ => format!("{}\n{}", paint(STRONG, heading), lines.join("\n")),
    };
    paragraphs([
        story(feed, view),
        plan(view),
        under("Why this call waits for you", away.woken.iter().map(|why| wrap("  ", why)).collect()),
        under("`volley` drafts these shots of your fire orders", shots),
        under("While you are away", lines),
    ])
}

impl Table {
    /// The map with the ground of the fire orders lit, if they cover any.
    pub fn cover(&self, view: &View, away: &Away) -> String {
        match &covered(away)[..] {
            [] => String::new(),
            lit => self.game.map(Overlay { lit: Some(lit), ..self.overlay(view) }, Some("covered by your fire orders")),
        }
    }
}
