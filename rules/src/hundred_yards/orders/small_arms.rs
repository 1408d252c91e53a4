//! Works out the green marker of small-arms fire.

use defilade_protocol::Error;
use defilade_protocol::hundred_yards::{Class, Colour, Condition, Contact, Hex};

use super::actor::Actor;
use super::bunkers::is_closed_to;
use super::fire::Line;
use crate::hundred_yards::Picture;
use crate::hundred_yards::map::distance;
use crate::hundred_yards::tally::Tally;
use crate::refereeing::illegal;

impl Picture {
    /// Whom small arms aimed at a contact are known to fall on: the foot in its hex, or else a tank's riders.
    /// With no hex that they come `from`, the same of mortars.
    pub(crate) fn under_small_arms<'a>(&'a self, target: &'a Contact, from: Option<Hex>) -> Vec<&'a Contact> {
        let is_open = |it: &Contact| from.map_or(it.facing.is_none(), |from| !is_closed_to(it, from));
        match target.class {
            Class::Vehicle => vec![target],
            _ => self
                .contacts_in(target.hex)
                .filter(|contact| contact.class != Class::Vehicle && is_open(contact))
                .collect(),
        }
    }
}

impl Actor<'_> {
    pub fn small_arms(&self, line: &Line<'_>) -> Result<Tally, Error> {
        let (picture, tables, target) = (self.picture, self.picture.tables(), &line.target);
        let table = &tables.small_arms;
        let Some(weapon) = self.counter.small_arms else { return self.refuse("has no small arms") };
        self.check_embrasures(line.from, target, Colour::Green)?;
        if picture.has_foot_in(target.hex) && (self.is_vehicle() || target.hex != self.hex) {
            return Err(illegal!("Small arms may not be aimed at your own foot."));
        }
        let (all, on_the_ground) = (picture.under_small_arms(target, Some(line.from)), target.class != Class::Vehicle);
        let mut tally = self.direct_fire(line, weapon, "SAV", &table.range)?;
        tally.add_if(all.iter().all(|one| one.unit.is_none()), tables.direct_fire.concealed_target, "concealed target");
        if on_the_ground {
            picture.map().add_cover(&mut tally, tables, target.hex, picture.shelter_in(target.hex), Some(line.from));
        }
        tally.add_if(picture.visibility().is_night_in(target.hex), tables.night.small_arms, "night");
        tally.add_if(all.iter().all(|one| one.condition == Condition::Disrupted), table.all_disrupted, "all disrupted");
        tally.add_if(self.unit.condition == Condition::Regrouping, table.regrouping_firer, "regrouping");
        let is_close = distance(line.from, target.hex) <= table.close_mover_within;
        let meets_a_mover =
            self.is_reacting() && !self.is_vehicle() && all.iter().any(|one| picture.has_just_moved(one.id));
        tally.add_if(meets_a_mover && is_close, table.close_mover, "close mover");
        // What is concealed counts as one step.
        let steps: usize =
            all.iter().map(|one| one.unit.map_or(1, |id| picture.scenario.counter(id).steps().into())).sum();
        tally.add_each(
            steps.saturating_sub(table.crowded_above.into()) / usize::from(table.crowded_by),
            table.crowded,
            "crowded",
        );
        tally.add_if(line.is_split, table.split_fire, "split fire");
        Ok(tally)
    }
}
