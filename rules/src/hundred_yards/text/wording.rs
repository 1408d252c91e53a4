//! Puts a plan into words.

use std::fmt::Write;

use defilade_protocol::hundred_yards::{
    Action, ActionKind, Call, Class, Colour, Emplacement, Hex, Plan, Recovery, Shot, Sum, Test, Trial, UnitId, WorkKind,
};

use crate::hundred_yards::Picture;
use crate::hundred_yards::leaving::WayOff;
use crate::hundred_yards::picture::{action_of, first_leg};
use crate::hundred_yards::works::is_mined;
use crate::refereeing::list;

impl Picture {
    pub(crate) fn describe(&self, plan: &Plan) -> String {
        let when = |mortar| if self.is_delayed(mortar) { " for next turn" } else { "" };
        match *plan {
            Plan::Place { unit, hex } => {
                let verb = if self.sequence().turn == 0 { "sets up in" } else { "enters at" };
                format!("{} {verb} {hex} ({}).", self.unit_name(unit), self.map().ground(hex).kind.terrain.name())
            }
            Plan::Buy { item } => self.describe_item("Buy", item),
            Plan::Sell { item } => self.describe_item("Put back", item),
            Plan::Face { unit, hex, .. } => format!("{} faces {hex}.", self.unit_name(unit)),
            Plan::Land { unit, hex } => {
                format!("{} jumps over {hex}, and will assemble there.", self.scenario.listing(unit).platoon.name)
            }
            Plan::Leave { unit, hex } => format!("{} will leave the map by {hex} at clean-up.", self.unit_name(unit)),
            Plan::Lay { work, hex } => {
                let kind = self.scenario.work(work).map_or("work", |work| work.kind.name());
                format!("{work} ({kind}) is placed in {hex}.")
            }
            Plan::Flare { observer, hex, .. } => {
                let (name, die) = (self.unit_name(observer), self.tables().flares.comes_up_to);
                format!("{name} asks for a flare over {hex}, which comes on a die of {die} or less.")
            }
            Plan::Activate { ref platoon } => format!("{platoon} activates."),
            Plan::Coordinate { ref platoon, ref with, succeeded } => match succeeded {
                None => {
                    format!("{platoon} activates, and {with} joins it on a die of {} or more.", self.coordinates_on())
                }
                Some(true) => format!("{platoon} and {with} activate as one."),
                Some(false) => format!("{platoon} activates alone."),
            },
            Plan::Act { ref action } => self.describe_action(action),
            Plan::Mission { mortar, hex, smoke: true, observer, .. } => {
                format!(
                    "{} calls smoke from {} on {hex}{}.",
                    self.unit_name(observer),
                    self.unit_name(mortar),
                    when(mortar)
                )
            }
            Plan::Mission { mortar, hex, observer, .. } => {
                let marker = self.mission_marker(mortar, hex);
                let sum = Sum::new(marker.net(), false, &marker.0);
                format!(
                    "{} calls {} on {hex}{} ({sum}).",
                    self.unit_name(observer),
                    self.unit_name(mortar),
                    when(mortar)
                )
            }
            Plan::Extend { mortar, hex } => {
                let (name, die) = (self.unit_name(mortar), self.tables().mortars.extends_up_to);
                format!("{name} will fire at {hex} next turn, on a die of {die} or less.")
            }
            Plan::Recombine { sections } => {
                format!("{} will recombine at clean-up.", list(sections.map(|id| self.unit_name(id))))
            }
            Plan::Unknown => String::new(),
        }
    }

    fn describe_item(&self, verb: &str, id: UnitId) -> String {
        match (self.items().iter().find(|item| item.id == id), self.price_list()) {
            (Some(item), Some(list)) if list.of_forces => format!("{} {}.", verb.replace("Buy", "Pick"), item.name),
            (Some(item), _) => format!("{verb} {} for {}.", item.name, item.price),
            _ => String::new(),
        }
    }

    fn describe_action(&self, action: &Action) -> String {
        let mut text = format!("{} {}", self.unit_name(action.unit), self.deed(action));
        for trial in action.trials.iter().filter(|trial| trial.test != Test::Feint && action.recovery.is_none()) {
            let is_in_the_way = matches!(trial.test, Test::Crossing | Test::Lane | Test::Wire);
            let purpose = if is_in_the_way { format!(" {}", purpose_of(trial.test)) } else { String::new() };
            write!(text, ", on a die of {} or less{purpose}", highest_die(*trial)).expect("a string takes any text");
        }
        let (side, counter) = (self.scenario.listing(action.unit).side, self.scenario.counter(action.unit));
        let mut works = action.path.iter().filter_map(|hex| self.field().works.get(hex));
        let is_wire = |work: &Emplacement| work.kind == WorkKind::Wire && !counter.dummy;
        let hazard = works.find(|work| is_mined(**work, side, counter) || is_wire(work));
        text.extend(hazard.map(|work| format!(", into {}", work.kind.name())));
        text.push_str(if action.regroups { ", and ends up regrouping." } else { "." });
        for shot in &action.shots {
            let to = if shot.colour == Colour::Green { "hit" } else { "destroy" };
            write!(text, " {} to {to}.", self.odds(shot)).expect("a string takes any text");
        }
        text
    }

    fn deed(&self, action: &Action) -> String {
        use ActionKind::*;
        let (path, assaulting) = first_leg(action);
        let going = (!path.is_empty()).then(|| going(path, action.reverse));
        let points = || match action.cost > action.allowance {
            true => format!("({} points, but foot may always go so far)", action.cost),
            false => format!("({} of {} points)", action.cost, action.allowance),
        };
        let vehicle = action.vehicle.map_or("", |id| self.unit_name(id));
        let stops = action.halts && self.scenario.counter(action.unit).kind.is_vehicle();
        let aims = || list(action.shots.iter().map(|shot| self.aimed(shot)));
        let sums = || list(action.shots.iter().map(Shot::sum));
        let and_stops = if stops { " and stops" } else { "" };
        match (action.kind, going) {
            (Recover, _) => action.recovery.map_or("tries to recover", recovers).into(),
            (Withdraw, _) => way("withdraws", path),
            (Retreat, None) => "has no way out, and is lost".into(),
            (Retreat, _) => way("retreats", path),
            (Advance, _) => way("advances", path),
            _ if let Some(lob) = action.lob => match lob.smoke {
                true => format!("lays smoke on {} with its knee mortar", lob.hex),
                false => {
                    let value = self.scenario.knee_mortar_value(action.unit);
                    let marker = self.map().mortar_marker(self.tables(), value, lob.hex, self.shelter_in(lob.hex));
                    format!("fires its knee mortar at {} ({})", lob.hex, Sum::new(marker.net(), false, &marker.0))
                }
            },
            (Leave, going) => {
                let (side, end) =
                    (self.scenario.listing(action.unit).side, path.last().copied().unwrap_or(action.from));
                let how = match self.scenario.way_off(side, end) {
                    Some(WayOff::Exit) => "by the exit".into(),
                    Some(WayOff::SideEdge) => {
                        format!("with a casualty on a die over {}", self.tables().maneuver.leaving_by_a_side)
                    }
                    _ => "by its own edge".into(),
                };
                format!(
                    "{}will leave the map at clean-up, {how}",
                    going.map(|it| format!("{it} and ")).unwrap_or_default()
                )
            }
            (Clear, _) => "clears the roadblock".into(),
            (Load, _) => format!("gets on {vehicle}"),
            (Unload, _) => format!("gets off {vehicle}"),
            (Deploy, going) => {
                let into = list(self.scenario.sections_of(action.unit));
                going.map_or_else(
                    || format!("deploys as {into}"),
                    |going| format!("{going} {} and deploys as {into}", points()),
                )
            }
            (Assault, going) => match (going, assaulting) {
                (Some(going), Some(hex)) => format!("{going}, to assault {hex} when the cycle ends"),
                (None, Some(hex)) => format!("will assault {hex} when the cycle ends"),
                (_, None) => format!("assaults {}{and_stops}", list(path)),
            },
            (Feint, None) => "feints, and stays".into(),
            (Feint, Some(going)) => match action.trials.first() {
                Some(trial) => format!("feints, and stays on a die of {} or less, or else {going}", trial.up_to),
                None => format!("feints, and {going}"),
            },
            (Overwatch, None) => "stops in overwatch".into(),
            (Overwatch, Some(going)) => format!("{going} and stops in overwatch"),
            (Overrun, Some(going)) => format!("{going} and overruns {} ({})", aims(), sums()),
            (ShootAndScoot, going) => {
                format!("fires at {} and {} ({})", aims(), going.as_deref().unwrap_or("starts"), sums())
            }
            (HaltAndFire, Some(going)) => format!("{going}, halts and fires at {} ({})", aims(), sums()),
            (HaltAndFire, None) => format!("halts and fires at {} ({})", aims(), sums()),
            (Fire, Some(going)) => format!("{going} and fires at {} ({})", aims(), sums()),
            (Fire, None) => format!("fires at {} ({})", aims(), sums()),
            (_, Some(going)) => format!("{going}{and_stops} {}", points()),
            (_, None) => (if stops { "stops" } else { "starts" }).into(),
        }
    }

    fn aimed(&self, shot: &Shot) -> String {
        let (name, hex) = (self.contact_name(shot.target), shot.hex);
        match self.contact(shot.target).filter(|_| shot.colour == Colour::Green) {
            Some(target) if target.class == Class::Vehicle => format!("the riders of {name} in {hex}"),
            Some(target) if self.under_small_arms(target, Some(shot.from)).len() > 1 => {
                format!("{name} and the others in {hex}")
            }
            _ => format!("{name} in {hex}"),
        }
    }

    pub(super) fn describe_hand_over(&self) -> String {
        let has_acted = self.draft().iter().any(|plan| action_of(plan).is_some());
        match self.call() {
            Some(Call::Purchase) if self.is_basket_empty() => "Let private dice choose, and go on to set-up.".into(),
            Some(Call::Purchase) => "Take what you have chosen, and go on to set-up.".into(),
            Some(Call::SetUp) => "Finish setting up.".into(),
            Some(Call::Activation) if self.draft().is_empty() => match self.platoons_to_spend().first() {
                Some(platoon) => format!("{} holds. Call for reaction.", platoon.name),
                None => "Activate no one. Call for reaction.".into(),
            },
            Some(Call::Reaction) if self.draft().is_empty() => "Pass.".into(),
            Some(Call::Reaction) if !has_acted => {
                "Carry out the draft. With no action in it, it counts as a pass.".into()
            }
            Some(Call::Feint) if has_acted => "Feint as drafted. Any others go in.".into(),
            Some(Call::Feint) => "Go in.".into(),
            Some(Call::Retreat) => {
                let retreats: Vec<_> = self.plans().iter().map(|plan| self.describe(plan)).collect();
                retreats.join(" ")
            }
            Some(Call::Advance) if has_acted => "Advance as drafted. Any others stay.".into(),
            Some(Call::Advance) => "Stay in the hex.".into(),
            _ => "Carry out the draft and call for reaction.".into(),
        }
    }
}

pub fn purpose_of(test: Test) -> &'static str {
    match test {
        Test::Cohesion => "for cohesion",
        Test::Recovery | Test::Unknown => "to recover",
        Test::Crossing => "to climb the bank",
        Test::Withdrawal => "to withdraw",
        Test::Feint => "to stay",
        Test::Extension => "to extend its fire",
        Test::Readiness => "to be ready",
        Test::Flare => "for a flare",
        Test::Mines => "to come through the mines unharmed",
        Test::Lane => "to leave the mines",
        Test::Wire => "to get through the wire",
        Test::Clearing => "to clear the roadblock",
        Test::Landing => "to land unshaken",
        Test::Leaving => "to leave unharmed",
    }
}

pub fn highest_die(trial: Trial) -> i16 {
    i16::from(trial.up_to) - i16::from(trial.modifier)
}

/// Describes a move, as in "moves by C4 D4 to E5".
pub fn going(path: &[Hex], reverse: bool) -> String {
    way(if reverse { "reverses" } else { "moves" }, path)
}

pub fn recovers(recovery: Recovery) -> &'static str {
    match recovery {
        Recovery::Rallies => "rallies",
        Recovery::Recovers => "recovers",
        Recovery::Heroic => "turns heroic",
        Recovery::Abandoned => "is abandoned",
        Recovery::Fails | Recovery::Unknown => "fails to recover",
    }
}

pub fn way(verb: &str, path: &[Hex]) -> String {
    let mut text = String::from(verb);
    for (step, hex) in (1..).zip(path) {
        let joint = match step {
            _ if step == path.len() => " to",
            1 => " by",
            _ => "",
        };
        write!(text, "{joint} {hex}").expect("a string takes any text");
    }
    text
}
