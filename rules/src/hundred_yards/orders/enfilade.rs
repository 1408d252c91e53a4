//! Enfilade. There is no facing: a unit's front follows from its last shot or its last hexside.

use std::cmp::Reverse;

use defilade_protocol::hundred_yards::{Action, Class, Colour, Contact, Front, Hex, Modifier, Shot, UnitId};

use crate::hundred_yards::Picture;
use crate::hundred_yards::map::distance;

/// Makes a shot an enfilade if it can be one, and comes from behind this front.
pub fn enfilade(shot: &mut Shot, front: Front) {
    let Some(value) = shot.enfilade_adds.filter(|_| front.has_behind(shot.hex, shot.from)) else { return };
    (shot.enfilade, shot.net) = (true, shot.net.saturating_add(value));
    shot.modifiers.extend((value != 0).then(|| Modifier { value, reason: "enfilade".into() }));
}

/// Finds an activation's enfilades. A target faces its most dangerous firer, and any then behind it enfilade.
pub fn settle_crossfire<'a>(actions: impl Iterator<Item = &'a mut Action>) {
    let target = |shot: &Shot| (shot.hex, (shot.colour == Colour::Yellow).then_some(shot.target));
    let shots = actions.filter_map(|action| Some((action.unit, action.shots.first_mut()?)));
    let mut shots: Vec<(UnitId, &mut Shot)> = shots.filter(|(_, shot)| shot.from != shot.hex).collect();
    shots.sort_by_key(|(firer, shot)| (target(shot), Reverse(shot.net), distance(shot.from, shot.hex), *firer));
    for crossfire in shots.chunk_by_mut(|(_, one), (_, other)| target(one) == target(other)) {
        let front = Front::between(crossfire[0].1.hex, crossfire[0].1.from);
        crossfire.iter_mut().for_each(|(_, shot)| enfilade(shot, front));
    }
}

impl Picture {
    /// `None` if a target cannot be enfiladed, and otherwise its front if that is known.
    pub(super) fn open_flank(&self, from: Hex, target: &Contact, colour: Colour) -> Option<Option<Front>> {
        if target.facing.is_some() {
            return None;
        }
        if colour == Colour::Yellow || target.class == Class::Vehicle {
            return Some(target.front);
        }
        let all = self.under_small_arms(target, Some(from));
        let covers_a_side = |one: &&&Contact| {
            one.condition.is_good_order() && one.unit.is_none_or(|id| self.scenario.counter(id).steps() > 0)
        };
        let has_a_bunker = all.iter().any(|one| one.facing.is_some());
        (all.iter().filter(covers_a_side).count() < 2 && !has_a_bunker).then(|| all.iter().find_map(|one| one.front))
    }
}
