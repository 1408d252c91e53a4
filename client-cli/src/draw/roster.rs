//! The units under the map: where each is, how it stands, and what lies on it.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Board, Contact, Counter, Front, Motion, Readiness, Unit, Who};

use super::Table;
use super::map::contact_label;
use crate::terminal::{FIRE, STRONG, paint, wrap};

pub fn values(counter: &Counter) -> String {
    format!("{:<23}", format!("ATV {}/{}, armour {}/{}", counter.atv, counter.range, counter.av, counter.aev))
}

fn bearing(motion: Motion, shocked: bool, front: Option<Front>) -> String {
    let motion = match motion {
        _ if shocked => "SHOCKED",
        Motion::Moving => "moving",
        Motion::Stopping => "stopping",
        _ => "halted",
    };
    front.map_or(motion.into(), |front| format!("{motion}, front {front}"))
}

impl Table {
    pub(super) fn roster(&self, board: &Board, viewer: Option<Side>) -> String {
        let mut lines = Vec::new();
        if let Some(side) = board.initiative {
            let (turn, minutes, score, win) = (board.turn, board.minutes, board.score, self.sheet.victory.win);
            let holder = self.summary.name_of(side);
            lines.push(wrap(
                "",
                &format!(
                    "Turn {turn}, {minutes} minutes. Initiative: {holder}. Known score {score} ({win} or less wins)."
                ),
            ));
        }
        let first = viewer.unwrap_or(Side::Attacker);
        for side in [first, first.enemy()] {
            let mut rows: Vec<_> =
                board.units.iter().filter(|unit| unit.side == side).map(|unit| self.unit_row(board, unit)).collect();
            if side != first {
                rows.extend(board.contacts.iter().map(|contact| self.contact_row(board, contact, None)));
                rows.extend(board.last_seen.iter().map(|mark| self.contact_row(board, &mark.contact, Some(mark.turn))));
            }
            for wreck in board.wrecks.iter().filter(|wreck| wreck.side == side) {
                let name = self.counter(wreck.unit).map_or("", |counter| &counter.name);
                rows.push(row(wreck.unit.as_str(), name, &wreck.hex.to_string(), "destroyed"));
            }
            if !rows.is_empty() {
                lines.push(paint(STRONG, self.summary.name_of(side)));
                lines.extend(rows);
            }
        }
        for marker in board.markers.iter().filter(|marker| marker.target.is_none()) {
            lines.push(paint(FIRE, format!("A marker of {} was placed in {}.", marker.sum(), marker.hex)));
        }
        if !board.draft.is_empty() {
            lines.push(paint(STRONG, "Your draft"));
            lines.extend(
                board.draft.iter().map(|order| wrap(if order.committed { "  Committed: " } else { "  " }, &order.text)),
            );
        }
        lines.join("\n")
    }

    fn unit_row(&self, board: &Board, unit: &Unit) -> String {
        let Some(counter) = self.counter(unit.id) else { return String::new() };
        let readiness = match unit.readiness {
            Readiness::Overwatch => ", in overwatch",
            Readiness::Spent => ", has acted",
            _ => "",
        };
        let (leader, markers) = (if unit.leader { ", leader" } else { "" }, markers_on(board, Who::Unit(unit.id)));
        let state = format!(
            "{} {}{leader}{readiness}{markers}",
            values(counter),
            bearing(unit.motion, unit.shocked, unit.front)
        );
        row(unit.id.as_str(), &counter.name, &unit.hex.map_or("-".into(), |hex| hex.to_string()), &state)
    }

    fn contact_row(&self, board: &Board, contact: &Contact, lost_on_turn: Option<u32>) -> String {
        let counter = contact.unit.and_then(|unit| self.counter(unit));
        let known = counter.map_or_else(|| format!("{:<23}", "concealed"), values);
        let state = match lost_on_turn {
            Some(turn) => format!("last seen on turn {turn}"),
            None => bearing(contact.motion, contact.shocked, contact.front),
        };
        let number = if counter.is_some() { format!(", contact {}", contact.id) } else { String::new() };
        let state = format!("{known} {state}{number}{}", markers_on(board, Who::Contact(contact.id)));
        let name = counter.map_or_else(|| format!("contact {}", contact.id), |counter| counter.name.clone());
        row(&contact_label(contact), &name, &contact.hex.to_string(), &state)
    }
}

fn row(id: &str, name: &str, hex: &str, state: &str) -> String {
    wrap(&format!("  {id:<4}{name:<11} {hex:<4}"), state)
}

fn markers_on(board: &Board, target: Who) -> String {
    let markers = board.markers.iter().filter(|marker| marker.target == Some(target));
    let values: Vec<_> =
        markers.map(|marker| format!("{:+}{}", marker.net, if marker.enfilade { " enfilade" } else { "" })).collect();
    if values.is_empty() { String::new() } else { format!(", under fire ({})", values.join(", ")) }
}
