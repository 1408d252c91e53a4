//! Works out the yellow marker of anti-tank fire.

use defilade_protocol::Error;
use defilade_protocol::hundred_yards::{Class, Colour, Kind, Motion, Weapon};

use super::actor::Actor;
use super::fire::Line;
use crate::hundred_yards::map::Hexside;
use crate::hundred_yards::tally::Tally;

impl Actor<'_> {
    pub fn anti_tank(&self, line: &Line<'_>) -> Result<Tally, Error> {
        let (picture, tables, target) = (self.picture, self.picture.tables(), &line.target);
        let (map, table, is_gun) = (picture.map(), &tables.anti_tank, target.class == Class::Gun);
        let Some(weapon) = self.counter.anti_tank else { return self.refuse("has no anti-tank weapon") };
        self.check_embrasures(line.from, target, Colour::Yellow)?;
        // A vehicle that has not been identified may be a tank.
        if weapon.value < 0 && !is_gun && picture.kind_of(target).is_none_or(|kind| kind == Kind::Tank) {
            return self.refuse("cannot engage tanks: its anti-tank value is negative");
        }
        let (value, name) = match weapon.value {
            value if target.facing.is_some() && value > table.against_a_gun => {
                (table.against_a_gun, "ATV against a bunker")
            }
            value if is_gun && value > table.against_a_gun => (table.against_a_gun, "ATV against a gun"),
            value => (value, "ATV"),
        };
        let mut tally = self.direct_fire(line, Weapon { value, ..weapon }, name, &table.range)?;
        tally.add_if(target.unit.is_none(), tables.direct_fire.concealed_target, "concealed target");
        let has_foxholes = map.has_foxholes(target.hex, picture.work_in(target.hex));
        match map.ground(target.hex) {
            _ if target.facing.is_some() => {}
            ground if is_gun && (ground.kind.building || has_foxholes) => tally.add(table.dug_in_gun, "dug in"),
            ground if ground.level > map.ground(line.from).level => tally.add(table.hull_down, "hull-down (higher)"),
            ground if ground.kind.building => tally.add(table.hull_down, "hull-down (building)"),
            _ => tally.add_if(
                map.is_behind(line.from, target.hex, Hexside::is_a_wall),
                table.hull_down,
                "hull-down (wall)",
            ),
        }
        tally.add_if(target.motion != Motion::Halted, table.moving_target, "moving target");
        let is_ambush = self.kind() == Kind::Gun && picture.lies_in_wait(self.unit.id);
        tally.add_if(is_ambush, table.ambush, "ambush");
        Ok(tally)
    }
}
