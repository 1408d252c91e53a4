//! Lists of both armies: at the start, and as they stand now.

use std::collections::BTreeMap;

use defilade_protocol::Side;
use defilade_protocol::bloody_ground::{Area, Board, Detachment, Duty, Sighting, Tray, Troops};

use super::Battle;
use crate::draw::{RosterItem, Row};
use crate::place::Place;
use crate::terminal::{FAINT, STRONG, paint, wrap};

fn duty_of(Detachment { duty, edge, .. }: &Detachment) -> String {
    match duty {
        Duty::FlankMarch => format!("marching round the {}", edge.name()),
        Duty::Called => "called up".into(),
        _ => "in reserve".into(),
    }
}

impl Battle {
    fn widest(&self, of: impl Fn(&Troops) -> usize) -> usize {
        Side::BOTH.into_iter().flat_map(|side| &self.sheet.armies[side].units).map(of).max().unwrap_or(0).min(24)
    }

    fn lead(&self, id: &str, name: &str) -> String {
        let (ids, names) =
            (self.widest(|troops| troops.id.as_str().len()), self.widest(|troops| troops.name.chars().count()));
        format!("  {id:<ids$} {name:<names$} ")
    }

    pub(super) fn order_of_battle(&self) -> Vec<String> {
        let army = |side: Side| {
            let army = &self.sheet.armies[side];
            let zones = |all: &[Area]| {
                Vec::from_iter(all.iter().map(|Area { from, to, .. }| format!("{from} to {to}"))).join(", or ")
            };
            let unit = |troops @ Troops { id, name, strength, width, depth, .. }: &Troops| {
                let led = troops.leader.map(|leader| format!(", with a {}", leader.name())).unwrap_or_default();
                wrap(
                    &self.lead(id.as_str(), name),
                    &format!("{strength} strong, {width}x{depth}\", {}{led}", troops.in_words()),
                )
            };
            let mut terms = vec![format!("{} deploy within {}", paint(STRONG, &army.name), zones(&army.zones))];
            terms.extend(
                (!army.skirmish_zones.is_empty())
                    .then(|| format!("may skirmish within {}", zones(&army.skirmish_zones))),
            );
            terms.extend(army.reserve.map(|_| "may keep a reserve".into()));
            terms.extend(army.flanks.iter().map(|edge| format!("may march round the {}", edge.name())));
            let lines = [wrap("", &terms.join("; "))].into_iter().chain(army.given().map(unit));
            Vec::from_iter(lines.chain(super::shop::price_list(army))).join("\n")
        };
        let key = "A die of `fight` or more hits in melee, and one of `save` or more saves a hit. Two dice of `nerve` or less \
                   pass a test. A weapon has its range, and the die that hits.";
        vec![army(Side::Attacker), army(Side::Defender), paint(FAINT, wrap("", key))]
    }

    fn row(&self, board: &Board, tray: &Tray, seen: Option<String>) -> Option<Row> {
        let (troops, id) = (self.troops_of(tray)?, &tray.id);
        let states = [
            (tray.shaken, "SHAKEN"),
            (board.in_melee.contains(id), "IN MELEE"),
            (board.charges.iter().any(|charge| charge.target == *id), "CHARGED"),
            (board.charges.iter().any(|charge| charge.unit == *id), "charging"),
            (board.in_ambush.contains(id), "in ambush"),
            (board.out_of_reach.contains(id), "out of reach"),
            (board.ordered.contains(id), "has acted"),
        ];
        let mut notes = Vec::from_iter(tray.leader.map(|leader| leader.name().to_owned()));
        notes.extend(board.away.iter().filter(|away| away.tray.id == *id).map(duty_of));
        notes.push(format!("facing {}°", tray.pose.facing));
        notes.extend(states.into_iter().filter(|(holds, _)| *holds).map(|(_, state)| state.to_owned()));
        let volleys = board.volleys.iter().filter(|volley| volley.target == *id);
        notes.extend(
            volleys.map(|volley| format!("under fire ({}d6, {}+)", volley.handful.count, volley.handful.needs)),
        );
        notes.extend(seen);
        let (place, values) = (Some(Place::Point(tray.pose.at)), format!("{}/{}", tray.strength, troops.strength));
        Some(Row { id: id.to_string(), name: troops.name, place, values, notes })
    }

    pub(super) fn rows(&self, board: &Board, viewer: Option<Side>) -> Vec<RosterItem> {
        let (first, mut all) = (viewer.unwrap_or(Side::Attacker), Vec::new());
        for side in [first, first.enemy()] {
            let trays = (board.units.iter().chain(board.away.iter().map(|away| &away.tray)).map(|tray| (tray, None)))
                .chain(
                    board
                        .contacts
                        .iter()
                        .map(|Sighting { contact, tray, .. }| (tray, Some(format!("contact {contact}")))),
                )
                .chain(board.last_seen.iter().map(|seen| (&seen.tray, Some("last seen there".into()))));
            let rows =
                trays.filter(|(tray, _)| tray.side == side).filter_map(|(tray, seen)| self.row(board, tray, seen));
            let rows = Vec::from_iter(rows.map(RosterItem::Row));
            all.extend((!rows.is_empty()).then(|| RosterItem::Side(self.sheet.armies[side].name.clone())));
            all.extend(rows);
        }
        all
    }

    pub(super) fn roster_text(&self, board: &Board, viewer: Option<Side>, notes: &BTreeMap<Place, String>) -> String {
        let lost = |side: Side| {
            let army = &self.sheet.armies[side];
            format!("{} {} of {}", army.name, board.lost[side], army.points())
        };
        let standing =
            format!("Turn {} of {}. Points lost: {}.", board.turn, self.sheet.turns, Side::BOTH.map(lost).join(", "));
        let mut lines = Vec::from_iter((board.turn > 0).then(|| wrap("", &standing)));
        lines.extend(self.rows(board, viewer).into_iter().map(|listed| match listed {
            RosterItem::Side(name) | RosterItem::Platoon(name) => paint(STRONG, name),
            RosterItem::Row(Row { id, name, place, values, notes }) => {
                let place = place.map(String::from).unwrap_or_default();
                wrap(&format!("{}{values:>5} ", self.lead(&id, &name)), &format!("{place} {}", notes.join(", ")))
            }
        }));
        lines.extend(notes.iter().map(|(place, note)| wrap(&format!("Your note on {place}: "), note)));
        lines.extend((!board.draft.is_empty()).then(|| paint(STRONG, "Your draft")));
        lines.extend(board.draft.iter().map(|plan| wrap("  ", &plan.text)));
        lines.join("\n")
    }
}
