//! The sums and the odds of an assault, as far as the side that orders it knows.

use defilade_protocol::hundred_yards::{Action, Contact, Counter, Hex, Motion, Odds, Plan, Unit};
use defilade_protocol::{PerSide, Side};

use super::combat_reports::terms;
use crate::hundred_yards::Picture;
use crate::hundred_yards::orders::percent;
use crate::hundred_yards::picture::first_leg;
use crate::hundred_yards::strength::{Contest, Engagement, Fighter};

impl Picture {
    /// Counts all who are in the hex or going in. A concealed enemy is taken for the weakest of his class in the list of
    /// forces, and then for the strongest.
    pub(super) fn describe_assault(&self, side: Side, action: &Action) -> Option<String> {
        let (hex, mut ahead) = (*action.path.last()?, self.clone());
        ahead.add_to_draft(Plan::Act { action: action.clone() });
        let engagement = ahead.foreseen_engagement(side, hex);
        let [best, worst] = [false, true].map(|is_strong| {
            let fighters =
                PerSide::from_fn(|own| if own == side { ahead.going_in(hex) } else { self.met_in(hex, is_strong) });
            self.scenario.contest(&fighters, &engagement, hex)
        });
        let chance = |contest: &Contest| percent(|die| contest.result(self.tables(), die).0 != side);
        let odds = Odds { least: chance(&worst).min(chance(&best)), most: chance(&worst).max(chance(&best)) };
        let sum = |contest: &Contest, side: Side| {
            format!("{} ({})", contest.strength[side].total(), terms(&contest.strength[side].0))
        };
        let theirs = if self.contacts_in(hex).all(|contact| contact.unit.is_some()) {
            sum(&worst, side.enemy())
        } else {
            let [least, most] = [&best, &worst].map(|contest| contest.strength[side.enemy()].total());
            let total = if least < most { format!("{least} to {most}") } else { most.to_string() };
            let ground = self.scenario.defence(&engagement, hex).0;
            let ground = if ground.is_empty() { String::new() } else { format!("{}, and ", terms(&ground)) };
            format!("{total} ({ground}whoever is there)")
        };
        let own = sum(&worst, side);
        Some(format!(
            "You would have {own}.\nThe enemy would have {theirs}.\nAs things stand, your chance to win is {odds}."
        ))
    }

    /// The assault in a hex, once the draft is carried out and all who wait have gone in.
    fn foreseen_engagement(&self, side: Side, hex: Hex) -> Engagement {
        let under_way = self.field().engagements.get(&hex).filter(|_| self.is_contested(hex)).cloned();
        let mut engagement = under_way.unwrap_or_else(|| self.new_engagement(side, hex));
        let enters_from = |action: &Action| {
            let (&last, before) = first_leg(action).0.split_last()?;
            (last == hex).then(|| before.last().copied().unwrap_or(action.from))
        };
        let at_once = self.drafted_actions().filter_map(enters_from);
        let waiting = self.planned().iter().filter(|unit| unit.assaulting == Some(hex)).filter_map(|unit| unit.hex);
        if engagement.assailant == side {
            engagement.entries.extend(at_once.chain(waiting).map(|from| (self.cycle_number(), from)));
        }
        engagement
    }

    fn going_in(&self, hex: Hex) -> Vec<Fighter> {
        let fighter = |unit: &Unit| {
            let is_moving = unit.motion == Motion::Moving;
            Fighter::new(self.scenario.counter(unit.id), unit.condition, is_moving)
        };
        let waiting = self.planned().iter().filter(|unit| unit.assaulting == Some(hex));
        let real = |unit: &&Unit| !self.scenario.counter(unit.id).dummy;
        self.planned().standing_in(hex).chain(waiting).filter(real).map(fighter).collect()
    }

    fn met_in(&self, hex: Hex, is_strong: bool) -> Vec<Fighter> {
        let fighter = |contact: &Contact| {
            let alike = self.suspects().filter(|counter| counter.kind.class() == contact.class && !counter.dummy);
            let worth = |counter: &&Counter| (counter.assault, counter.cohesion);
            let counter = match contact.unit {
                Some(id) => self.scenario.counter(id),
                None if is_strong => alike.max_by_key(worth)?,
                None => alike.min_by_key(worth)?,
            };
            Some(Fighter::new(counter, contact.condition, contact.motion == Motion::Moving))
        };
        self.contacts_in(hex).filter_map(fighter).collect()
    }
}
