//! Plans, dice and obstacles, in words.

use defilade_protocol::Side;
use defilade_protocol::bloody_ground::{Area, Deed, Factor, Handful, Plan, Pose, Tray, Volley, Way};

use super::Picture;
use crate::bloody_ground::combat::{Quarter, expected_losses};
use crate::bloody_ground::geometry::{bearing, distance};
use crate::bloody_ground::movement::Obstacle;
use crate::bloody_ground::tables::D6;

/// Lists factors in brackets, such as ` (moved -1, shaken -1)`.
pub fn in_brackets(factors: &[Factor]) -> String {
    let each = Vec::from_iter(factors.iter().map(|Factor { name, value }| format!("{name} {value:+}")));
    if each.is_empty() { String::new() } else { format!(" ({})", each.join(", ")) }
}

pub fn in_brief(Handful { count, needs, .. }: &Handful) -> String {
    format!("{count}d6, {needs}+")
}

pub fn in_full(dice @ Handful { count, needs, factors, save }: &Handful) -> String {
    let saved = if *save > D6 { "no save".into() } else { format!("saved on {save}+") };
    let (tenths, factors) = (expected_losses(dice), in_brackets(factors));
    format!("{count}d6 hitting on {needs}+{factors}, {saved}, for about {}.{} losses", tenths / 10, tenths % 10)
}

fn legs_in_words(path: &[Pose]) -> String {
    let leg = |leg: &[Pose]| match leg[0].turn_to(leg[1].facing.into()) {
        0 => format!("go {}\"", distance(leg[0].at, leg[1].at)),
        180 => "pivot about".into(),
        turn => format!("pivot {}° {}", turn.abs(), if turn < 0 { "left" } else { "right" }),
    };
    Vec::from_iter(path.windows(2).map(leg)).join(", ")
}

/// Describes a move, in words that follow the unit's name.
pub fn move_in_words(deed: Deed, path: &[Pose]) -> String {
    let verb = match deed {
        Deed::March => "march",
        Deed::Wedge => "manoeuvre twice in wedge",
        Deed::Charge => "charge",
        Deed::Evade => "evade",
        Deed::CounterCharge => "counter-charge",
        Deed::FallBack => "fall back",
        Deed::Pursuit => "pursue",
        _ => "manoeuvre",
    };
    match (path, deed) {
        ([first, .., last], Deed::Shift | Deed::Shoot) => {
            let heading = bearing(first.at, last.at);
            let way = Way::ALL[((first.turn_to(heading) + 405) / 90 % 4) as usize];
            format!("shift {} to {}", way.name(), last.at)
        }
        ([_, .., last], _) => format!("{verb}: {}, to {last}", legs_in_words(path)),
        _ => format!("{verb} on the spot"),
    }
}

impl Picture {
    pub(super) fn side_name(&self, side: Side) -> &str {
        self.scenario.summary.name_of(side)
    }

    pub(super) fn zones_in_words(&self, side: Side) -> String {
        let zone = |Area { from, to }: &Area| format!("{from} to {to}");
        Vec::from_iter(self.scenario.sheet.armies[side].zones.iter().map(zone)).join(", or ")
    }

    pub(super) fn in_the_way(&self, obstacle: Obstacle<'_>) -> String {
        match obstacle {
            Obstacle::Edge => "the table's edge is in the way".into(),
            Obstacle::Solid(feature) => format!("{} is in the way", feature.name),
            Obstacle::Tray(unit) => format!("{} are in the way", self.name(unit)),
            Obstacle::Contact(unit) => format!("only a charge may touch {}", self.name(unit)),
            Obstacle::Rough(feature, most) => format!("a move that touches {} goes at most {most}\"", feature.name),
            Obstacle::Rate => "that is all that their rate allows".into(),
        }
    }

    pub(super) fn shot_in_words(&self, Volley { target, handful, .. }: &Volley) -> String {
        format!("shoot at {}: {}", self.name(*target), in_full(handful))
    }

    pub(super) fn describe(&self, Plan { unit, deed, path, volley, target, .. }: &Plan) -> String {
        let (name, way) = (self.name(*unit), || move_in_words(*deed, path));
        let end = || Tray { pose: path[path.len() - 1], ..self.planned().trays[unit] };
        match (deed, volley, target) {
            (Deed::Place, ..) if self.scenario.is_wholly_in_woods(&self.scenario.footprint(&end())) => {
                format!("{name} lie in ambush at {}.", end().pose)
            }
            (Deed::Place, ..) => format!("{name} deploy at {}.", end().pose),
            (Deed::Rally, ..) => format!("{name} try to rally."),
            (Deed::Stand, ..) => format!("{name} stand."),
            (Deed::Shoot, Some(volley), _) if path.is_empty() => format!("{name} {}.", self.shot_in_words(volley)),
            (Deed::Shoot, Some(volley), _) => format!("{name} {}. Then they {}.", self.shot_in_words(volley), way()),
            (_, Some(volley), _) => format!("{name} {}. Then they {}.", way(), self.shot_in_words(volley)),
            (_, _, Some(target)) => {
                let quarter = match self.scenario.quarter(&self.planned().trays[target], &end()) {
                    Quarter::Front => "front",
                    Quarter::Flank => "flank",
                    Quarter::Rear => "rear",
                };
                format!("{name} charge {} in the {quarter}: {}.", self.name(*target), legs_in_words(path))
            }
            _ => format!("{name} {}.", way()),
        }
    }
}
