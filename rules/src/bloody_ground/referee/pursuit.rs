//! What `pursuers` do when their enemy gets away. It follows from what their side knows, and takes no die.

use defilade_protocol::bloody_ground::{Deed, Keyword, Pose, Tray, UnitTag};

use super::Adjudicator;
use crate::bloody_ground::movement::{Allowance, Mover};
use crate::bloody_ground::tables::inches;

impl Adjudicator<'_> {
    fn pursues(&self, unit: &Tray) -> bool {
        self.scenario.troops(unit.id).has(Keyword::Pursuers) && !unit.shaken
    }

    /// The nearest other enemy that a charge could turn on, and the way to it.
    pub fn another_target(&self, unit: &Tray) -> Option<(UnitTag, Vec<Pose>)> {
        if !self.pursues(unit) {
            return None;
        }
        let (scenario, known) = (self.scenario, &self.picture(unit.side.into()).known);
        let mover = Mover::new(scenario, known, unit).among_enemies();
        let mut enemies =
            Vec::from_iter(known.of(unit.side.enemy()).map(|enemy| (enemy.id, scenario.footprint(enemy))));
        enemies.retain(|(_, enemy)| mover.tray.has_in_arc(enemy) && scenario.sees(&mover.tray, enemy));
        enemies.sort_by_cached_key(|(_, enemy)| mover.tray.gap(enemy));
        enemies.into_iter().find_map(|(id, enemy)| Some((id, mover.plot_charge(&enemy).ok()?)))
    }

    /// Has a unit that has just fought follow up, if it has no enemy left in contact.
    pub fn pursue(&mut self, unit: UnitTag) {
        let is_free = |tray: &&Tray| self.pursues(tray) && !self.truth().is_in_melee(tray, self.scenario);
        let Some(tray) = self.truth().trays.get(&unit).filter(is_free) else { return };
        let mover = Mover::new(self.scenario, &self.picture(tray.side.into()).known, tray).among_enemies();
        let allowance = Allowance::flat(inches(self.scenario.tables.movement.pursuit));
        let path = mover.as_far_as_it_can(tray.pose.facing.into(), allowance);
        self.travel(unit, Deed::Pursuit, &path);
        self.update_spotting();
    }
}
