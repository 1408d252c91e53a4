//! The units under the map: where each is, how it stands, and what lies on it.

use std::collections::BTreeMap;

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{
    Board, Burst, Class, Colour, Condition, Contact, Counter, Front, Hex, Kind, MortarState, MortarStatus, Motion,
    Readiness, Unit, Who,
};

use super::Mission;
use super::tokens::contact_label;
use crate::draw::{RosterItem, Row};
use crate::place::Place;
use crate::terminal::{FAINT, FIRE, STRONG, paint, wrap};

pub const KEY: &str = "SA small arms and AT anti-tank value/range, As assault, Co cohesion, AV armour/enfiladed.";

/// A counter's values, abbreviated as [`KEY`] explains.
pub fn values(counter: &Counter) -> String {
    let values = [
        counter.small_arms.map(|weapon| format!("SA{weapon}")),
        counter.anti_tank.map(|weapon| format!("AT{weapon}")),
        (counter.assault > 0).then(|| format!("As{}", counter.assault)),
        counter.cohesion.map(|cohesion| format!("Co{cohesion}")),
        counter.armour.map(|armour| format!("AV{armour}")),
        counter.knee_mortar.then(|| "knee mortar".into()),
        (counter.kind == Kind::Flamethrower).then(|| "flame".into()),
    ];
    if counter.dummy { "dummy".into() } else { Vec::from_iter(values.into_iter().flatten()).join(" ") }
}

/// How a unit or a contact stands, as far as that is out of the ordinary.
fn bearing(
    class: Class,
    motion: Motion,
    condition: Condition,
    front: Option<Front>,
    assaulting: Option<Hex>,
) -> Vec<String> {
    let state = match (condition, motion) {
        (Condition::Shocked, _) => Some("SHOCKED"),
        (Condition::Disrupted, _) => Some("DISRUPTED"),
        (Condition::Regrouping, _) => Some("REGROUPING"),
        (Condition::Heroic, _) => Some("HEROIC"),
        (_, Motion::Moving) => Some("moving"),
        (_, Motion::Stopping) => Some("stopping"),
        _ => (class == Class::Vehicle).then_some("halted"),
    };
    let notes = [
        state.map(String::from),
        front.map(|front| format!("front {front}")),
        assaulting.map(|hex| format!("will assault {hex}")),
    ];
    notes.into_iter().flatten().collect()
}

impl Row {
    pub(super) fn in_hex(id: &str, name: &str, hex: Option<Hex>, values: &str, notes: Vec<String>) -> Self {
        Self { id: id.into(), name: name.into(), place: hex.map(Place::Hex), values: values.into(), notes }
    }
}

impl Mission {
    pub(super) fn rows(&self, board: &Board, viewer: Option<Side>) -> Vec<RosterItem> {
        let (first, mut all) = (viewer.unwrap_or(Side::Attacker), Vec::new());
        for side in [first, first.enemy()] {
            let mut rows = Vec::new();
            if side == first {
                rows.extend(board.mortars.iter().filter_map(|mortar| self.mortar_row(side, mortar)));
            } else {
                rows.extend(board.contacts.iter().map(|contact| self.contact_row(board, contact, None)));
                rows.extend(board.last_seen.iter().map(|mark| self.contact_row(board, &mark.contact, Some(mark.turn))));
            }
            for wreck in board.wrecks.iter().filter(|wreck| wreck.side == side) {
                let name = self.counter(wreck.unit).map_or("", |counter| &counter.name);
                rows.push(Row::in_hex(wreck.unit.as_str(), name, Some(wreck.hex), "", vec!["destroyed".into()]));
            }
            let mut listed = self.platoon_rows(board, side);
            listed.extend(rows.into_iter().map(RosterItem::Row));
            all.extend((!listed.is_empty()).then(|| RosterItem::Side(self.summary.name_of(side).into())));
            all.extend(listed);
        }
        all
    }

    pub(super) fn roster_text(&self, board: &Board, viewer: Option<Side>, notes: &BTreeMap<Place, String>) -> String {
        let mut lines = Vec::from_iter(self.standing(board));
        lines.extend(self.rows(board, viewer).into_iter().map(|listed| match listed {
            RosterItem::Side(name) => paint(STRONG, name),
            RosterItem::Platoon(name) => paint(FAINT, format!(" {name}")),
            RosterItem::Row(row) => self.row(&row),
        }));
        lines.extend(notes.iter().map(|(hex, note)| wrap(&format!("Your note on {hex}: "), note)));
        for marker in board.markers.iter().filter(|marker| marker.targets.is_empty()) {
            lines.push(paint(FIRE, format!("A marker of {} was placed in {}.", marker.sum(), marker.hex)));
        }
        if !board.bursts.is_empty() {
            lines.push(paint(FIRE, wrap("Mortars: ", &Vec::from_iter(board.bursts.iter().map(burst)).join(", "))));
        }
        lines.extend(board.intended.iter().map(|order| wrap("Later: ", &order.text)));
        if !board.draft.is_empty() {
            lines.push(paint(STRONG, "Your draft"));
            lines.extend(
                board.draft.iter().map(|order| wrap(if order.committed { "  Committed: " } else { "  " }, &order.text)),
            );
        }
        lines.join("\n")
    }

    fn standing(&self, board: &Board) -> Option<String> {
        let (turn, minutes, score, win) = (board.turn, board.minutes, board.score, self.sheet.victory.win);
        let holder = self.summary.name_of(board.initiative?);
        let mut text =
            format!("Turn {turn}, {minutes} minutes. Initiative: {holder}. Known score {score} ({win} or less wins).");
        if let Some(through) = board.through {
            text += &format!(" Steps through: {through} of {}.", self.sheet.victory.needed);
        }
        for side in Side::BOTH {
            let held: Vec<_> =
                board.held.iter().filter(|held| held.side == side).map(|held| held.hex.to_string()).collect();
            let lost = match board.losses[side] {
                0 => None,
                1 => Some("have lost 1 step".into()),
                steps => Some(format!("have lost {steps} steps")),
            };
            let news =
                Vec::from_iter((!held.is_empty()).then(|| format!("hold {}", held.join(" "))).into_iter().chain(lost));
            if !news.is_empty() {
                text += &format!(" The {} {}.", self.summary.name_of(side), news.join(" and "));
            }
        }
        Some(wrap("", &text))
    }

    /// A side's units, under platoon headings if it has several platoons.
    fn platoon_rows(&self, board: &Board, side: Side) -> Vec<RosterItem> {
        let (platoons, mut rows) = (&self.sheet.forces[side].platoons, Vec::new());
        for platoon in platoons {
            let is_its =
                |unit: &&Unit| platoon.units.iter().chain(&platoon.sections).any(|counter| counter.id == unit.id);
            let own: Vec<_> = board.units.iter().filter(is_its).filter_map(|unit| self.unit_row(board, unit)).collect();
            if platoons.len() > 1 && !own.is_empty() {
                let is_off = board.units.iter().filter(is_its).all(|unit| unit.hex.is_none());
                let due = match (platoon.arrives, platoon.arrives_on) {
                    (Some(minutes), Some(die)) if is_off => format!(", on {die} or less from {minutes} minutes"),
                    (Some(minutes), _) if minutes > board.minutes => format!(", due at {minutes} minutes"),
                    _ => String::new(),
                };
                let support = if platoon.support { " (support)" } else { "" };
                let airborne = if platoon.airborne { " (airborne)" } else { "" };
                rows.push(RosterItem::Platoon(format!("{}{support}{airborne}{due}", platoon.name)));
            }
            rows.extend(own.into_iter().map(RosterItem::Row));
        }
        rows
    }

    fn unit_row(&self, board: &Board, unit: &Unit) -> Option<Row> {
        let counter = self.counter(unit.id)?;
        let class = counter.kind.class();
        let is_pinned =
            class != Class::Vehicle && board.bursts.iter().any(|burst| Some(burst.hex) == unit.hex && burst.pins());
        let readiness = match unit.readiness {
            Readiness::Overwatch => Some("in overwatch"),
            Readiness::Deploying => Some("may move on"),
            Readiness::Spent => Some("has acted"),
            _ => None,
        };
        let mut notes = bearing(class, unit.motion, unit.condition, unit.front, unit.assaulting);
        notes.extend(unit.facing.map(|front| format!("faces {front}")));
        notes.extend(unit.assembles_at.map(|hex| format!("to assemble at {hex}")));
        notes.extend(unit.aboard.map(|vehicle| format!("on {vehicle}")));
        notes.extend(
            [
                is_pinned.then_some("PINNED"),
                unit.out_of_command.then_some("OUT OF COMMAND"),
                unit.leader.then_some("leader"),
                unit.in_ambush.then_some("set up hidden"),
                readiness,
            ]
            .into_iter()
            .flatten()
            .map(String::from),
        );
        notes.extend(markers_on(board, Who::Unit(unit.id)));
        Some(Row::in_hex(unit.id.as_str(), &counter.name, unit.hex, &values(counter), notes))
    }

    fn mortar_row(&self, side: Side, state: &MortarState) -> Option<Row> {
        let mortar = self.sheet.forces[side].mortars.iter().find(|mortar| mortar.id == state.id)?;
        let status = match state.status {
            MortarStatus::Ready => "ready",
            MortarStatus::Firing => "firing, and may extend",
            MortarStatus::Extended => "firing",
            _ => "not ready",
        };
        let left = [(state.missions, "missions"), (state.smoke, "smoke")];
        let left = left.into_iter().filter_map(|(left, what)| Some(format!("{what} left: {}", left?)));
        let notes = std::iter::once(status.into())
            .filter(|_| state.missions != Some(0) || state.hex.is_some())
            .chain(left)
            .collect();
        let values = format!("mortar {}/{}", mortar.primary, mortar.secondary);
        Some(Row::in_hex(mortar.id.as_str(), &mortar.name, state.hex, &values, notes))
    }

    fn contact_row(&self, board: &Board, contact: &Contact, lost_on_turn: Option<u32>) -> Row {
        let counter = contact.unit.and_then(|unit| self.counter(unit));
        let concealed = match contact.class {
            Class::Foot => "concealed infantry",
            Class::Gun => "concealed gun",
            _ => "concealed vehicle",
        };
        let mut notes = match lost_on_turn {
            Some(turn) => vec![format!("last seen on turn {turn}")],
            None => bearing(contact.class, contact.motion, contact.condition, contact.front, contact.assaulting),
        };
        notes.extend(contact.facing.map(|front| format!("faces {front}")));
        notes.extend(contact.riders.then(|| "with riders".into()));
        notes.extend(counter.map(|_| format!("contact {}", contact.id)));
        notes.extend(markers_on(board, Who::Contact(contact.id)));
        let name = counter.map_or_else(|| format!("contact {}", contact.id), |counter| counter.name.clone());
        Row::in_hex(&contact_label(contact), &name, Some(contact.hex), &counter.map_or(concealed.into(), values), notes)
    }

    pub(super) fn row(&self, Row { id, name, place, values, notes }: &Row) -> String {
        let widest =
            |of: &dyn Fn(&Counter) -> usize, least: usize| self.counters().map(of).fold(least, usize::max).min(26);
        let ids = widest(&|counter| counter.id.as_str().len(), 3);
        let names = widest(&|counter| counter.name.chars().count(), 10);
        let printed = widest(&|counter| self::values(counter).len(), 18);
        let hex = place.map_or("-".into(), |hex| hex.to_string());
        let lead = format!("  {id:<ids$} {name:<names$} {hex:<4}{values:<printed$} ");
        if notes.is_empty() { lead.trim_end().into() } else { wrap(&lead, &notes.join(", ")) }
    }
}

fn burst(burst: &Burst) -> String {
    match (burst.smoke, burst.primary) {
        (true, _) => format!("smoke on {}", burst.hex),
        (false, true) => format!("{:+} on {} (primary)", burst.net, burst.hex),
        (false, false) => format!("{:+} on {}", burst.net, burst.hex),
    }
}

fn markers_on(board: &Board, target: Who) -> Option<String> {
    let markers = board.markers.iter().filter(|marker| marker.targets.contains(&target));
    let values: Vec<_> = markers
        .map(|marker| {
            let weapon = match marker.colour {
                Colour::Green => "SA ",
                Colour::Red => "mortar ",
                _ => "",
            };
            format!("{weapon}{:+}{}", marker.net, if marker.enfilade { " enfilade" } else { "" })
        })
        .collect();
    (!values.is_empty()).then(|| format!("under fire ({})", values.join(", ")))
}
