//! An umpire's rulings. Each is made of the facts of ordinary play, so a side perceives it as it would those.

use defilade_protocol::bloody_ground::{Fact, Order, Pose, Sighting, Tray};
use defilade_protocol::{Error, Intervention, InterventionKind, Side};

use super::Adjudicator;
use crate::bloody_ground::Scenario;
use crate::bloody_ground::field::Field;
use crate::bloody_ground::movement::{Mover, Obstacle};
use crate::bloody_ground::picture::Intent;
use crate::refereeing::{illegal, place_in};

/// Checks a ruling against the truth, and gives its unit as it would leave that.
pub(super) fn check(scenario: &Scenario, truth: &Field, ruling: &Intervention) -> Result<Tray, Error> {
    let listed = |side: Side| scenario.sheet.armies[side].units.iter().map(move |troops| (side, troops.id));
    let mut units = Side::BOTH.into_iter().flat_map(listed);
    let found = units.find(|(_, id)| id.as_str().eq_ignore_ascii_case(ruling.unit.trim()));
    let (side, id) = found.ok_or_else(|| illegal!("Neither army has a unit with that id."))?;
    let is_in_a_volley = truth.volleys.iter().any(|volley| [volley.unit, volley.target].contains(&id));
    let whole = |tray: Tray| Tray { strength: scenario.mustered(&tray).strength, shaken: false, ..tray };
    match (ruling.deed, truth.trays.get(&id).copied()) {
        _ if !truth.charges.is_empty() => Err(illegal!("A charge is being answered. Rule once it has been run.")),
        (InterventionKind::Add, Some(_)) => Err(illegal!("{id} are on the table already. Move them.")),
        (InterventionKind::Add, None) => {
            let known = truth.unit(id).or(truth.removed.get(&id)).copied();
            put(scenario, truth, whole(known.unwrap_or_else(|| scenario.fresh(side, id))), place_in(ruling)?)
        }
        (_, None) => Err(illegal!("{id} are not on the table.")),
        (InterventionKind::Move, Some(tray)) => put(scenario, truth, tray, place_in(ruling)?),
        (InterventionKind::Remove, _) if is_in_a_volley => {
            Err(illegal!("{id} are shooting or being shot at. Remove them once this turn has ended."))
        }
        (InterventionKind::Harm, Some(Tray { strength: ..=1, .. })) => {
            Err(illegal!("{id} have one point of strength left. Remove them."))
        }
        (InterventionKind::Harm, Some(tray)) => Ok(Tray { strength: tray.strength - 1, ..tray }),
        (InterventionKind::Restore, Some(tray)) if tray == whole(tray) => Err(illegal!("{id} are unharmed.")),
        (InterventionKind::Restore, Some(tray)) => Ok(whole(tray)),
        (_, Some(tray)) => Ok(tray),
    }
}

fn put(scenario: &Scenario, truth: &Field, tray: Tray, place: &str) -> Result<Tray, Error> {
    let Ok(Order::Place { at, facing, .. }) = format!("place {} {place}", tray.id).parse() else {
        return Err(illegal!("That is no place on the table. One looks like `12 4.5`, or `12 4.5 facing 90`."));
    };
    let pose = Pose::new(at, facing.unwrap_or(tray.pose.facing.into()));
    let obstacle = || Mover::new(scenario, truth, &tray).obstacle_at(pose);
    match if scenario.is_on_the_table(at) { obstacle() } else { Some(Obstacle::Edge) } {
        None => Ok(Tray { pose, ..tray }),
        Some(Obstacle::Tray(other) | Obstacle::Contact(other)) => Err(illegal!("{other} are in the way.")),
        Some(Obstacle::Edge) => Err(illegal!("{} would not be wholly on the table.", tray.id)),
        Some(_) => Err(illegal!("{} cannot stand on that ground.", tray.id)),
    }
}

impl Adjudicator<'_> {
    pub fn intervene(&mut self, deed: InterventionKind, tray: Tray) {
        let before = self.told();
        match deed {
            InterventionKind::Add => self.record(Fact::Arrived { tray }),
            InterventionKind::Remove => self.record(Fact::Removed { unit: tray.id, routed: false }),
            // What no one has in sight is then left as a last sighting.
            InterventionKind::Reveal => {
                let enemy = self.picture(tray.side.enemy().into());
                if !enemy.known.trays.contains_key(&tray.id) {
                    let sighting = Sighting { contact: enemy.contacts_made + 1, tray };
                    self.tell(tray.side.enemy().into(), Fact::Sighted { sighting });
                }
            }
            _ => self.record(Fact::Placed { tray, in_ambush: self.truth().in_ambush.contains(&tray.id) }),
        }
        self.update_spotting();
        let after = self.told();
        Side::BOTH.into_iter().filter(|&side| after[side] > before[side]).for_each(|side| self.draft_again(side));
    }

    /// Checks a side's draft against its new picture, and keeps the orders that are still legal.
    fn draft_again(&mut self, side: Side) {
        let draft = self.picture(side.into()).draft.clone();
        draft.iter().for_each(|_| self.tell(side.into(), Fact::Undone));
        for order in draft.iter().filter_map(|plan| plan.notation.parse().ok()) {
            if let Ok(Some(Intent::Draft(checked))) =
                self.picture(side.into()).check_all(&[order]).map(|mut it| it.pop())
            {
                self.tell(side.into(), Fact::Drafted { plan: checked.plan });
            }
        }
    }
}
