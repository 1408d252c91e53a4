//! Plans, dice and obstacles, in words.

use defilade_protocol::Side;
use defilade_protocol::bloody_ground::{Area, Deed, Detachment, Duty, Factor, Handful, Plan, Pose, Tray, Volley, Way};

use super::Picture;
use super::orders::length_of;
use crate::bloody_ground::combat::{Quarter, expected_losses};
use crate::bloody_ground::geometry::{bearing, distance};
use crate::bloody_ground::movement::Obstacle;
use crate::bloody_ground::tables::D6;
use crate::refereeing::list;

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

pub fn zones_in_words(zones: &[Area]) -> String {
    Vec::from_iter(zones.iter().map(|Area { from, to }| format!("{from} to {to}"))).join(", or ")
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
        Deed::Line => "advance in line",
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

    pub(super) fn duty_in_words(&self, Detachment { tray, edge, duty }: &Detachment) -> String {
        let (name, edge, at) = (self.name(tray.id), edge.name(), tray.pose.at);
        match duty {
            Duty::FlankMarch => format!("{name} march round the {edge} flank, to come on at {at}."),
            Duty::Called => format!("{name} are called up, to come on next turn at {at}."),
            Duty::Reserve | Duty::Unknown => format!("{name} wait in reserve."),
        }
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

    pub(super) fn describe(&self, plan: &Plan) -> String {
        let doubt = plan.obeys_on.map(|needs| {
            let odds = (100 * u32::from(D6 + 1 - needs) + 3) / u32::from(D6);
            format!(" No leader reaches them, so they obey on {needs}+ ({odds}%).")
        });
        self.deed_in_words(plan) + &doubt.unwrap_or_default()
    }

    fn deed_in_words(&self, plan @ Plan { unit, deed, path, volley, target, .. }: &Plan) -> String {
        let (name, way) = (self.name(*unit), || move_in_words(*deed, path));
        let end = || Tray { pose: path[path.len() - 1], ..*self.planned().unit(*unit).expect("a plan has its unit") };
        match (deed, volley, target) {
            _ if let Some(detachment) = &plan.detachment => self.duty_in_words(detachment),
            _ if let Some(friend) = plan.joins => format!("The leader of {name} joins {}.", self.name(friend)),
            _ if let Some(recruit) = &plan.recruit => {
                format!(
                    "{} {recruit}, for {} points.",
                    if *deed == Deed::Buy { "Buy" } else { "Put back" },
                    recruit.bought.points
                )
            }
            (Deed::Sell, ..) => "Empty the basket.".into(),
            (Deed::Line, ..) => {
                format!(
                    "{} advance {}\" in line.",
                    list(plan.paths().map(|(unit, _)| &self.scenario.troops(unit).name)),
                    length_of(path)
                )
            }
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
