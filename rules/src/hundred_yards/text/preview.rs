//! Says what an order would do.

use defilade_protocol::hundred_yards::{Action, ActionKind, Forecast, Plan, Shot, UnitId};
use defilade_protocol::{self as wire, Error, ErrorCode, Orders, Preview};

use crate::hundred_yards::Picture;
use crate::hundred_yards::orders::Intent;
use crate::hundred_yards::picture::{action_of, first_leg};
use crate::refereeing::{list, read_orders};

pub const COMMIT: &str = "Roll its die now. The draft so far can then no longer be undone.";

impl Picture {
    pub(crate) fn build_preview(&self, order: &Orders) -> Result<Preview, Error> {
        let [order] = &read_orders(order)?[..] else {
            return Err(Error::new(ErrorCode::UnreadableOrder, "A preview takes one order."));
        };
        let intent = self.check(order)?;
        let (text, forecast) = match &intent {
            Intent::Draft(plan) => self.preview_plan(plan),
            Intent::Undo => ("Take back the last order.".into(), Forecast::default()),
            Intent::Commit => (COMMIT.into(), Forecast::default()),
            Intent::HandOver => (self.describe_hand_over(), Forecast::default()),
            Intent::Resign => ("Resign the match.".into(), Forecast::default()),
        };
        Ok(Preview {
            notation: self.order_of(&intent).to_string(),
            text,
            forecast: wire::Forecast::HundredYards(forecast),
        })
    }

    fn preview_plan(&self, plan: &Plan) -> (String, Forecast) {
        let mut text = self.describe_with_crossfire(plan);
        let forecast = match self.settled(plan.clone()) {
            Plan::Place { hex, .. } => Forecast { sees: self.visibility().in_sight_of(hex), ..Forecast::default() },
            Plan::Mission { mortar, hex, smoke: false, .. } => {
                let marker = self.mission_marker(mortar, hex);
                Forecast { net: Some(marker.net()), modifiers: marker.0, ..Forecast::default() }
            }
            Plan::Act { action } => self.forecast(action),
            _ => Forecast::default(),
        };
        if matches!(plan, Plan::Mission { .. } | Plan::Flare { .. }) && self.has_a_choice_of_platoon() {
            let mut ahead = self.clone();
            ahead.add_to_draft(plan.clone());
            text.extend(ahead.active_platoons().iter().map(|platoon| format!(" That activates {}.", platoon.name)));
        }
        if !forecast.exposed.is_empty() {
            text += &format!(" Known enemies can see {}.", list(&forecast.exposed));
        }
        let assault = action_of(plan).filter(|action| action.kind == ActionKind::Assault).zip(self.audience.side());
        text.extend(
            assault.and_then(|(action, side)| self.describe_assault(side, action)).map(|odds| format!("\n{odds}")),
        );
        (text, forecast)
    }

    fn forecast(&self, action: Action) -> Forecast {
        let sees = self.visibility().in_sight_of(first_leg(&action).0.last().copied().unwrap_or(action.from));
        let is_vehicle = self.scenario.counter(action.unit).kind.is_vehicle();
        let Action { path, cost, allowance, shots, .. } = action;
        let shot = shots.into_iter().next();
        Forecast {
            sees,
            exposed: path.iter().copied().filter(|&hex| self.is_exposed(hex, is_vehicle)).collect(),
            path,
            cost,
            allowance,
            net: shot.as_ref().map(|shot| shot.net),
            enfilade: shot.as_ref().is_some_and(|shot| shot.enfilade),
            odds: shot.as_ref().map(|shot| self.odds(shot)),
            modifiers: shot.map(|shot| shot.modifiers).unwrap_or_default(),
        }
    }

    /// Describes a plan, and how its shot would turn the target and change the markers already in the draft.
    pub(super) fn describe_with_crossfire(&self, plan: &Plan) -> String {
        if shot_of(plan).is_none() || !self.is_activating() {
            return self.describe(plan);
        }
        let (before, after) = (self.settled_draft(None), self.settled_draft(Some(plan.clone())));
        let mut text = self.describe(after.last().unwrap_or(plan));
        for (before, after) in before.iter().zip(&after) {
            if let (Some((_, was)), Some((firer, now))) = (shot_of(before), shot_of(after))
                && was.enfilade != now.enfilade
            {
                let change = if now.enfilade { "now enfilades" } else { "no longer enfilades" };
                text += &format!(" The target turns to face it, so {} {change}.", self.unit_name(firer));
            }
        }
        text
    }
}

fn shot_of(plan: &Plan) -> Option<(UnitId, &Shot)> {
    action_of(plan).and_then(|action| Some((action.unit, action.shots.first()?)))
}
