//! Both sides' forces, as the briefing lists them.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Counter, Hex, Mortar, Platoon, Work};

use super::Mission;
use super::roster::{KEY, values};
use crate::draw::Row;
use crate::terminal::{FAINT, STRONG, paint, wrap};

/// Hexes in order, with those that follow each other down a column as `A1-A9`.
fn runs(hexes: &[Hex]) -> String {
    let run = |run: &[Hex]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    let runs = hexes.chunk_by(|above, below| above.column == below.column && above.row.abs_diff(below.row) == 1);
    runs.map(run).collect::<Vec<_>>().join(" ")
}

fn mortar(mortar: &Mortar) -> String {
    format!("{} {} ({})", mortar.id, mortar.name, mortar_values(mortar))
}

pub fn mortar_values(mortar: &Mortar) -> String {
    let values = [
        Some(format!("{}/{}", mortar.primary, mortar.secondary)),
        mortar.dice.map(|dice| format!("{dice} dice")),
        mortar.missions.map(|missions| format!("missions: {missions}")),
        mortar.smoke.map(|smoke| format!("smoke: {smoke}")),
        mortar.delayed.then(|| "lands next turn".into()),
    ];
    joined(values)
}

/// Works of one kind, which share a zone or are all fixed.
fn stock(works: &[Work]) -> String {
    let (ids, fixed) = (joined(works.iter().map(|work| Some(work.id.to_string()))), works.iter().flat_map(|it| it.at));
    let place = match works[0].at {
        Some(_) => format!("fixed in {}", runs(&Vec::from_iter(fixed))),
        None => format!("{ids}, placed in secret in {}", runs(&works[0].zone)),
    };
    wrap(&format!(" Works, {}: ", works[0].kind.name()), &place)
}

/// When and where a platoon comes onto the map, unless the scenario fixes every unit's hex.
pub fn entry(platoon: &Platoon) -> Option<String> {
    let zone = runs(&platoon.zone);
    let die = platoon.arrives_on.map(|die| format!(" on a die of {die} or less")).unwrap_or_default();
    match (platoon.airborne, platoon.arrives) {
        (true, minutes) => Some(format!("lands by parachute from minute {}{die} in {zone}", minutes.unwrap_or(0))),
        (false, Some(minutes)) => Some(format!("enters from minute {minutes}{die} by {zone}")),
        (false, None) => (!zone.is_empty()).then(|| format!("sets up in {zone}")),
    }
}

impl Mission {
    pub(super) fn order_of_battle(&self) -> Vec<String> {
        let mut parts = Vec::from_iter(self.sheet.light.iter().map(|light| wrap("", &light.text)));
        for force in Side::BOTH.map(|side| &self.sheet.forces[side]) {
            let traits = [
                force.elite.then(|| "elite".into()),
                force.coordination.map(|it| format!("Coordination {it:+}")),
                force.mortar_recovery.map(|it| format!("mortar recovery {it:+}")),
                Some(format!("initiative {:+}, withdraw {}", force.initiative, force.edge)),
                force.may_leave.then(|| "may leave the map".into()),
            ];
            let mut lines = vec![format!("{} ({})", paint(STRONG, &force.name), joined(traits))];
            lines.extend((!force.doctrine.is_empty()).then(|| wrap(" Doctrine: ", &force.doctrine)));
            lines.extend(force.platoons.iter().flat_map(|platoon| self.platoon(platoon)));
            let works = Vec::from_iter(force.works.iter().filter(|work| !self.is_for_sale(work.id)).cloned());
            let mortars = Vec::from_iter(force.mortars.iter().filter(|mortar| !self.is_for_sale(mortar.id)));
            let stocks = works.chunk_by(|one, other| (one.kind, &one.zone) == (other.kind, &other.zone));
            lines.extend(stocks.map(stock));
            lines.extend(
                (!mortars.is_empty()).then(|| wrap(" Mortars: ", &joined(mortars.into_iter().map(mortar).map(Some)))),
            );
            lines.extend(self.price_list(force));
            parts.push(lines.join("\n"));
        }
        parts.push(paint(FAINT, wrap("", KEY)));
        parts
    }

    fn platoon(&self, platoon: &Platoon) -> Vec<String> {
        let units = Vec::from_iter(platoon.units.iter().filter(|unit| !self.is_for_sale(unit.id)));
        if units.is_empty() {
            return Vec::new();
        }
        let zone = entry(platoon);
        let company = (!platoon.company.is_empty()).then(|| platoon.company.clone());
        let heading =
            joined([Some(paint(STRONG, &platoon.name)), company, platoon.support.then(|| "support".into()), zone]);
        let unit = |unit: &Counter| {
            let leads = unit.id == platoon.leader && !platoon.support;
            let flags = [
                (leads, "leader"),
                (unit.moving, "in motion"),
                (unit.hidden, "hidden"),
                (unit.tank_hunter, "tank hunters"),
            ];
            let mut notes: Vec<String> =
                flags.into_iter().filter(|(has, _)| *has).map(|(_, name)| name.into()).collect();
            notes.extend(unit.facing.map(|front| format!("faces {front}")));
            notes.extend(unit.aboard.map(|vehicle| format!("on {vehicle}")));
            self.row(&Row::in_hex(unit.id.as_str(), &unit.name, unit.at, &values(unit), notes))
        };
        std::iter::once(wrap(" ", &heading)).chain(units.into_iter().map(unit)).collect()
    }
}

fn joined(parts: impl IntoIterator<Item = Option<String>>) -> String {
    Vec::from_iter(parts.into_iter().flatten()).join(", ")
}
