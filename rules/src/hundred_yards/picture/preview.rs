//! Says what an order would do.

use defilade_protocol::hundred_yards::{Action, ActionKind, Call, Forecast, Hex, Plan, Recovery, Shot};
use defilade_protocol::{self as wire, Error, ErrorCode, Orders, Preview};

use super::naming::list;
use super::{Intent, Picture, read_orders};

pub const COMMIT: &str = "Roll its die now. The draft so far can then no longer be undone.";

impl Picture {
    pub(super) fn foresee(&self, order: &Orders) -> Result<Preview, Error> {
        let [order] = &read_orders(order)?[..] else {
            return Err(Error::new(ErrorCode::UnreadableOrder, "A preview takes one order."));
        };
        let intent = self.check(order)?;
        let (text, forecast) = match &intent {
            Intent::Draft(plan) => self.foresee_plan(plan),
            Intent::Undo => ("Take back the last order.".into(), Forecast::default()),
            Intent::Commit => (COMMIT.into(), Forecast::default()),
            Intent::HandOver => (self.describe_hand_over(), Forecast::default()),
            Intent::Resign => ("Resign the match.".into(), Forecast::default()),
        };
        Ok(Preview { notation: intent.order().to_string(), text, forecast: wire::Forecast::HundredYards(forecast) })
    }

    fn foresee_plan(&self, plan: &Plan) -> (String, Forecast) {
        let plan = self.settled(plan);
        let mut text = self.describe_with_crossfire(&plan);
        let in_sight_of = |from: Hex| self.map().hexes().filter(|&hex| self.map().sees(from, hex)).collect();
        let forecast = match plan {
            Plan::Place { hex, .. } => Forecast { sees: in_sight_of(hex), ..Forecast::default() },
            Plan::Act { action: Action { unit, path, cost, allowance, shot, .. } } => {
                let exposed: Vec<Hex> = path.iter().copied().filter(|&hex| self.is_exposed(hex)).collect();
                if !exposed.is_empty() {
                    text += &format!(" Known enemies can see {}.", list(&exposed));
                }
                let end = path.last().copied().or_else(|| self.unit(unit)?.hex);
                Forecast {
                    sees: end.map(in_sight_of).unwrap_or_default(),
                    path,
                    cost,
                    allowance,
                    exposed,
                    net: shot.as_ref().map(|shot| shot.net),
                    enfilade: shot.as_ref().is_some_and(|shot| shot.enfilade),
                    odds: shot.as_ref().map(|shot| self.odds(shot)),
                    modifiers: shot.map(|shot| shot.modifiers).unwrap_or_default(),
                }
            }
            _ => Forecast::default(),
        };
        (text, forecast)
    }

    /// A new shot can turn its target, and so change the markers of shots already in the draft.
    pub(super) fn describe_with_crossfire(&self, plan: &Plan) -> String {
        let mut text = self.describe(plan);
        if shot_of(plan).is_some() {
            for (before, after) in self.settled_draft(None).iter().zip(self.settled_draft(Some(plan.clone()))) {
                if let (Some((_, was)), Some((firer, now))) = (shot_of(before), shot_of(&after))
                    && was.enfilade != now.enfilade
                {
                    let change = if now.enfilade { "now enfilades" } else { "no longer enfilades" };
                    text += &format!(" The target turns to face it, so {} {change}.", self.unit_name(firer.unit));
                }
            }
        }
        text
    }

    pub(super) fn describe(&self, plan: &Plan) -> String {
        match plan {
            Plan::Place { unit, hex } => {
                format!("{} sets up in {hex} ({}).", self.unit_name(*unit), self.map().ground(*hex).kind.terrain.name())
            }
            Plan::Activate { platoon } => format!("{platoon} activates."),
            Plan::Coordinate { platoon, with, succeeded: None } => {
                format!("{platoon} activates, and {with} joins it on a die of {} or more.", self.coordinates_on())
            }
            Plan::Coordinate { platoon, with, succeeded: Some(true) } => {
                format!("{platoon} and {with} activate as one.")
            }
            Plan::Coordinate { platoon, .. } => format!("{platoon} activates alone."),
            Plan::Act { action } => self.describe_action(action),
            Plan::Unknown => String::new(),
        }
    }

    fn describe_action(&self, action: &Action) -> String {
        let name = self.unit_name(action.unit);
        let going = (!action.path.is_empty()).then(|| going(&action.path, action.reverse));
        let Some(shot) = &action.shot else {
            let points = format!("{} of {} points", action.cost, action.allowance);
            return match (going, action.kind, action.halts) {
                (_, ActionKind::Recover, _) => {
                    format!("{name} {}.", action.recovery.map_or("tries to recover", recovers))
                }
                (Some(_), ActionKind::Withdraw, _) => format!("{name} {}.", way("withdraws", &action.path)),
                (None, ActionKind::Overwatch, _) => format!("{name} stops in overwatch."),
                (Some(going), ActionKind::Overwatch, _) => format!("{name} {going} and stops in overwatch."),
                (None, _, true) => format!("{name} stops."),
                (None, _, false) => format!("{name} starts."),
                (Some(going), _, true) => format!("{name} {going} and stops ({points})."),
                (Some(going), _, false) => format!("{name} {going} ({points})."),
            };
        };
        let fires = format!("fires at {} in {}", self.contact_name(shot.target), shot.hex);
        let deed = match (action.kind, going) {
            (ActionKind::ShootAndScoot, Some(going)) => format!("{fires} and {going}"),
            (ActionKind::ShootAndScoot, None) => format!("{fires} and starts"),
            (ActionKind::HaltAndFire, Some(going)) => format!("{going}, halts and {fires}"),
            (ActionKind::HaltAndFire, None) => format!("halts and {fires}"),
            _ => fires,
        };
        format!("{name} {deed} ({}). {} to destroy.", shot.sum(), self.odds(shot))
    }

    pub(super) fn describe_hand_over(&self) -> String {
        match (self.call(), self.draft.is_empty()) {
            (Some(Call::SetUp), _) => "Finish setting up.".into(),
            (Some(Call::Activation), true) => match self.platoons_to_spend().first() {
                Some(platoon) => format!("{} holds. Call for reaction.", platoon.name),
                None => "Activate no one. Call for reaction.".into(),
            },
            (_, true) => "Pass.".into(),
            (_, false) => "Carry out the draft and call for reaction.".into(),
        }
    }
}

fn shot_of(plan: &Plan) -> Option<(&Action, &Shot)> {
    match plan {
        Plan::Act { action } => Some((action, action.shot.as_ref()?)),
        _ => None,
    }
}

/// "moves by C4 D4 to E5".
pub fn going(path: &[Hex], reverse: bool) -> String {
    way(if reverse { "reverses" } else { "moves" }, path)
}

pub fn recovers(recovery: Recovery) -> &'static str {
    match recovery {
        Recovery::Rallies => "rallies",
        Recovery::Recovers => "recovers",
        Recovery::Abandoned => "is abandoned",
        Recovery::Fails | Recovery::Unknown => "stays shocked",
    }
}

fn way(verb: &str, path: &[Hex]) -> String {
    use std::fmt::Write;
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
