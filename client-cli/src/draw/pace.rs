//! Clocks, offers and standing orders.

use defilade_protocol::{Clocks, Matter, Side, View};

use super::Table;
use super::away::plan_hint;
use crate::terminal::{FAINT, FIRE, STRONG, paint, wrap};

/// Formats a duration, such as `6d 23h` or `29:59`.
pub fn span(milliseconds: u64) -> String {
    match milliseconds / 1000 {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds @ ..86_400 => format!("{}h {:02}m", seconds / 3600, seconds / 60 % 60),
        seconds => format!("{}d {}h", seconds / 86_400, seconds / 3600 % 24),
    }
}

impl Table {
    /// Both clocks, `elapsed` milliseconds after the view. A running clock is marked with `>`.
    pub fn clocks(&self, clocks: &Clocks, elapsed: u64) -> String {
        let clock = |side| {
            let (mark, spent) = if clocks.running.contains(&side) { (">", elapsed) } else { ("", 0) };
            format!("{mark}{} {}", self.summary.name_of(side), span(clocks.left[side].saturating_sub(spent)))
        };
        Side::BOTH.map(clock).join("  ")
    }

    pub fn time_left(&self, view: &View) -> String {
        let (Some(clocks), Some(pace)) = (&view.clocks, &view.pace) else { return "There is no clock.".into() };
        let vacation = view.role.map(|side| clocks.vacation[side]).filter(|&left| left > 0);
        let vacation = vacation.map(|left| format!(" You have {} of vacation left.", span(left))).unwrap_or_default();
        wrap("", &format!("{}\n{}{vacation}", self.clocks(clocks, 0), pace.text))
    }

    pub fn standing(&self, view: &View) -> String {
        let standing = view.standing.clone().unwrap_or_default();
        let mut lines = vec![paint(
            STRONG,
            if standing.orders.is_empty() { "You have no standing orders." } else { "Your standing orders" },
        )];
        lines.extend((1..).zip(&standing.orders).map(|(number, order)| wrap(&format!("  {number}. "), &order.text)));
        let speed = match standing.hasty || view.pace.as_ref().is_some_and(|pace| pace.brisk) {
            true => "They answer at once, so the enemy can tell when you had nothing to answer with.",
            false => {
                "One that might have woken you waits for a time when you might have replied, on your clock, so that its speed tells nothing. `away` says what they will do."
            }
        };
        format!("{}\n{}\n\n  {}", lines.join("\n"), wrap("", speed), paint(FAINT, self.game.help_text().standing_usage))
    }
}

fn round_clock(view: &View, elapsed: u64) -> Option<String> {
    let fixture = view.tournament.as_ref()?;
    let used = view.role.map(|own| (fixture.used[own], fixture.used[own.enemy()]));
    let pace = match used.filter(|(own, other)| own.abs_diff(*other) >= 1000) {
        Some((own, other)) => {
            format!(" You have used {} {}.", span(own.abs_diff(other)), if own > other { "more" } else { "less" })
        }
        None => String::new(),
    };
    match (&view.result, fixture.last_turn) {
        (Some(_), _) => Some("For your next game: defilade tournament play".into()),
        (None, Some(turn)) => Some(format!("Time has been called. Turn {turn} is the last.{pace}")),
        (None, None) => Some(format!("The round has {} left.{pace}", span(fixture.ends_in?.saturating_sub(elapsed)))),
    }
}

/// What the viewer may want to answer or stop, besides his prompt.
pub fn pending(view: &View, elapsed: u64) -> Vec<String> {
    let Some(own) = view.role else { return Vec::new() };
    let offers = view.offers.iter().filter(|offer| offer.side != own).map(|offer| match offer.matter {
        Matter::Draw => "You are offered a draw. Say `draw` to accept it, or `decline`.".into(),
        Matter::Pause => "You are offered a pause. Say `pause` or `decline`.".into(),
        _ => format!(
            "You are offered a rematch: defilade rematch {0:.8}, or defilade propose decline {0:.8}",
            view.id.to_string()
        ),
    });
    let stopped = view
        .clocks
        .as_ref()
        .filter(|clocks| view.tournament.is_none() && !view.paused && (clocks.paused || clocks.away.contains(&own)));
    let held = view.standing.as_ref().and_then(|standing| standing.answers_in).map(|wait| {
        format!("Your orders will answer this in {}, unless you do first.", span(wait.saturating_sub(elapsed)))
    });
    let all = offers
        .chain(stopped.map(|_| "Say `resume` to play on.".into()))
        .chain(held)
        .chain(super::awaited_teammates(view, true).map(|names| format!("Still deciding: {names}.")))
        .chain(plan_hint(view))
        .chain(round_clock(view, elapsed));
    all.map(|line| paint(FIRE, wrap("", &line))).collect()
}
