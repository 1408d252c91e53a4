//! The text of the panels beside the map.

use super::state::ScreenState;
use crate::draw::{self, OrderGroup, RosterItem, Row, Shop, Ware};
use crate::place::Place;
use crate::terminal::{ALARM, FAINT, FIRE, STRONG, paint, wrap_to};

/// Truncates text to `width` columns, with an ellipsis.
fn clipped(text: &str, width: usize) -> String {
    let cut = textwrap::core::Word::from(text).break_apart(width.saturating_sub(1).max(1)).next().map(|part| part.word);
    if textwrap::core::display_width(text) <= width { text.into() } else { format!("{}…", cut.unwrap_or_default()) }
}

fn unit_line(Row { id, place, values, notes, .. }: &Row, width: usize) -> String {
    // A point takes too much of so narrow a panel, and the map has each tray's name on it.
    let hex = match place {
        Some(Place::Point(_)) => String::new(),
        _ => format!("{:<3} ", place.map_or("-".into(), String::from)),
    };
    let is_urgent = |note: &&String| note.starts_with("under fire") || !note.contains(char::is_lowercase);
    let (urgent, rest): (Vec<_>, Vec<_>) = notes.iter().partition(is_urgent);
    let has_acted = rest.iter().any(|note| *note == "has acted");
    let first = urgent.iter().map(|note| note.as_str()).chain(has_acted.then_some("has acted"));
    let later = rest.iter().map(|note| note.as_str()).filter(|&note| note != "has acted");
    let words =
        Vec::from_iter(first.chain([values.as_str()]).chain(later).filter(|words| !words.is_empty())).join(", ");
    let line = clipped(&format!("{id:<4} {hex}{words}"), width);
    match (urgent.is_empty(), has_acted) {
        (false, _) => paint(ALARM, line),
        (true, true) => paint(FAINT, line),
        (true, false) => line,
    }
}

fn option_line(group: &OrderGroup, width: usize) -> String {
    let room = width.saturating_sub(group.odds.as_ref().map_or(0, |odds| odds.len() + 1));
    // A long order keeps its end, which is what tells it from the next.
    let form = match group.unit.as_ref().filter(|_| group.form.len() > room && group.hexes.is_empty()) {
        Some(unit) => group.form.replacen(&format!("manoeuvre {unit}"), "m …", 1).replacen("forward", "go", 2),
        None => group.form.clone(),
    };
    match (&group.odds, group.hexes.len()) {
        (Some(odds), 0) => format!("{} {odds}", paint(FIRE, format_args!("{:<14}", clipped(&form, room.max(14))))),
        (_, 0) => clipped(&form, width),
        (_, hexes) => format!("{form} {}", paint(FAINT, format_args!("({hexes})"))),
    }
}

/// A line for each ware: how many are in the basket, its id, its price and its name.
pub fn shop_panel(shop: &Shop, width: usize) -> String {
    let line = |Ware { id, name, price, count, is_within_reach }: &Ware| {
        let taken = if *count > 0 { format!("{count}×") } else { String::new() };
        let price = price.map(|price| format!("{price:>3} ")).unwrap_or_default();
        let id = if id.is_empty() { String::new() } else { format!("{id:<5}") };
        let line = clipped(&format!("{taken:>2} {id}{price}{name}"), width);
        match (count, is_within_reach) {
            (1.., _) => paint(STRONG, line),
            (0, true) => line,
            (0, false) => paint(FAINT, line),
        }
    };
    Vec::from_iter(shop.wares.iter().map(line)).join("\n")
}

impl ScreenState<'_> {
    /// The unit that the line names, in full, or else a line for each.
    pub fn units_panel(&self, width: usize) -> String {
        let view = self.shown();
        if let Some(Row { id, name, place, values, notes }) = self.selected_unit() {
            let place = place.map(|place| format!(" at {place}")).unwrap_or_default();
            let lines = [paint(STRONG, format!("{id} {name}{place}")), values, notes.join(", ")];
            return wrap_to(width, "", lines.join("\n").trim_end());
        }
        let listed = self.table.game.roster_items(view);
        // One's own side needs no heading.
        let lines = listed.iter().skip(usize::from(view.role.is_some())).map(|listed| match listed {
            RosterItem::Side(name) => paint(STRONG, clipped(name, width)),
            RosterItem::Platoon(name) => paint(FAINT, clipped(name, width)),
            RosterItem::Row(row) => unit_line(row, width),
        });
        Vec::from_iter(lines).join("\n")
    }

    /// Every order of the unit that the line names, or else the draft, the shots, and what each unit can do.
    pub fn options_panel(&self, width: usize) -> String {
        let selected = self.selected_unit().map(|row| row.id);
        let own: Vec<_> = self.groups.iter().filter(|group| selected.is_some() && group.unit == selected).collect();
        if !own.is_empty() {
            let verb = self.line.last_order().to_lowercase().split(' ').next().map(|verb| format!("{verb} "));
            let (typed, others): (Vec<_>, _) =
                own.into_iter().partition(|group| verb.as_ref().is_some_and(|verb| group.form.starts_with(verb)));
            return Vec::from_iter(typed.into_iter().chain(others).map(|group| option_line(group, width))).join("\n");
        }
        let shots = self.groups.iter().filter(|group| group.is_plain_shot());
        let mut lines: Vec<_> = shots.map(|group| option_line(group, width)).collect();
        lines.extend(
            self.table.game.draft(&self.view).iter().map(|order| paint(STRONG, clipped(&format!("✓ {order}"), width))),
        );
        for (units, verbs) in draw::abilities(&self.groups) {
            let can = format!("{} can {}", units.join(" "), Vec::from_iter(verbs).join(", "));
            lines.push(wrap_to(width, "", &can));
        }
        lines.extend(self.groups.iter().filter(|group| group.unit.is_none()).map(|group| option_line(group, width)));
        lines.join("\n")
    }
}
