//! Getting back into good order.

use defilade_protocol::Error;
use defilade_protocol::hundred_yards::{Action, ActionKind, Condition, Kind, Recovery, Test, Trial, Unit};

use super::actor::{Actor, Permission};
use crate::hundred_yards::Picture;
use crate::hundred_yards::tables::D10;
use crate::refereeing::illegal;

impl Actor<'_> {
    pub fn recover(&self) -> Result<Action, Error> {
        let picture = self.picture;
        if self.unit.condition.is_good_order() {
            return self.refuse("has nothing to recover from");
        }
        if self.permission == Permission::Limited && picture.leaders_near(self.unit, self.hex).next().is_none() {
            return Err(illegal!("{}, so it can recover only with its leader.", picture.saw_nothing(self.unit)));
        }
        let table = picture.tables().recovery;
        let is_its_leader = |other: &Unit| other.id != self.unit.id && picture.scenario.leads(other.id, self.unit.id);
        let steady = picture
            .planned()
            .iter()
            .filter(|other| other.hex == self.unit.hex && other.condition != Condition::Disrupted);
        let terms = [
            (self.suppression() > 0, table.suppressed),
            (steady.into_iter().any(is_its_leader), table.leader),
            (picture.scenario.forces[self.unit.side].elite, table.elite),
        ];
        let modifier = terms.into_iter().filter(|term| term.0).map(|term| term.1).sum();
        let trial = self.counter.cohesion.map(|up_to| Trial { test: Test::Recovery, modifier, up_to });
        Ok(Action { trials: Vec::from_iter(trial), ..self.in_place(ActionKind::Recover, true) })
    }
}

impl Picture {
    /// What a die makes of a try at recovery. Only an enemy that the side knows of can make a hero.
    pub fn recovery(&self, action: &Action, die: u8) -> Recovery {
        let tables = self.tables();
        let Some(&trial) = action.trials.first() else {
            return match die {
                _ if die <= tables.shock.rallies_up_to => Recovery::Rallies,
                _ if die <= tables.shock.recovers_up_to => Recovery::Recovers,
                _ if die >= tables.shock.abandoned_from => Recovery::Abandoned,
                _ => Recovery::Fails,
            };
        };
        let is_infantry = matches!(self.scenario.counter(action.unit).kind, Kind::Squad | Kind::Section);
        let enemy_is_near = || self.has_enemy_within(tables.heroes.within, action.from);
        match i16::from(die) + i16::from(trial.modifier) {
            _ if die == D10 && self.rules.heroes && is_infantry && enemy_is_near() => Recovery::Heroic,
            total if total <= tables.recovery.rallies_up_to.into() => Recovery::Rallies,
            _ if trial.is_passed_by(die) => Recovery::Recovers,
            _ => Recovery::Fails,
        }
    }
}
