//! What works do to those who run into them, and who gets to know of them.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Condition, Effect, Hex, Kind, Motion, Test, Trial, UnitId, WorkKind};

use super::spotting::Act;
use super::truth::{Piece, in_order};
use super::{Adjudicator, Event};
use crate::hundred_yards::works::{Obstruction, is_mined, obstruction};

impl Adjudicator<'_> {
    fn obstruction(&self, piece: &Piece, hex: Hex) -> Option<Obstruction> {
        obstruction(self.truth().work_in(hex)?, piece.side, self.scenario.counter(piece.id), piece.condition)
    }

    fn run_into(&mut self, piece: &Piece, hex: Hex, is_stopped: bool) {
        self.see_work(piece.side, hex);
        self.record(Event::RanInto { unit: piece.id, hex, is_stopped });
        self.stopped.extend(is_stopped.then_some(piece.id));
    }

    /// Whether works keep a unit from going on into a hex. A tank that is in wire rolls to crush it.
    pub fn is_held_back(&mut self, unit: UnitId, hex: Hex) -> bool {
        let piece = *self.truth().piece(unit);
        if self.stopped.contains(&unit) {
            return true;
        }
        if piece.kind == Kind::Tank && self.obstruction(&piece, piece.hex) == Some(Obstruction::Slows) {
            let trial = Trial { test: Test::Wire, modifier: 0, up_to: self.scenario.tables.works.crushing_wire };
            // A tank that has lost an assault has to get out of its hex.
            if self.truth().aftermath.is_none() && !self.passes(unit, trial) {
                self.run_into(&piece, piece.hex, true);
                self.rules.shock.then(|| self.shock(unit));
                return true;
            }
            self.remove_work(&piece);
        }
        let is_barred = self.obstruction(&piece, hex) == Some(Obstruction::Bars);
        if is_barred {
            self.run_into(&piece, hex, true);
        }
        is_barred
    }

    /// Has a unit remove the work in its hex, which its side then knows wherever it goes.
    pub fn remove_work(&mut self, &Piece { side, hex, .. }: &Piece) {
        self.take_work(side, hex);
        self.record(Event::WorkRemoved { side, hex });
        self.see_work(side, hex);
    }

    /// Pays any bounty on the enemy's work in a hex, once.
    fn take_work(&mut self, side: Side, hex: Hex) {
        let work = self.truth().work_in(hex).filter(|work| work.side != side && !self.truth().taken.contains(&hex));
        if let Some(work) = work.filter(|work| self.scenario.bounty_on_work(work.side, work.kind) != 0) {
            self.record(Event::WorkTaken { work });
        }
    }

    /// At clean-up, foot take the foxholes and roadblocks that they stand in.
    pub fn take_works(&mut self) {
        let is_taken = |hex| {
            self.truth().work_in(hex).is_some_and(|it| matches!(it.kind, WorkKind::Foxholes | WorkKind::Roadblock))
        };
        let foot = self.truth().pieces.values().filter(|it| it.is_standing() && it.is_foot() && it.steps > 0);
        for Piece { side, hex, .. } in in_order(foot.filter(|piece| is_taken(piece.hex))) {
            self.take_work(side, hex);
        }
    }

    /// Has a unit that has just entered a hex meet the work in it.
    pub fn meet_work(&mut self, piece: &Piece, hex: Hex) {
        let Some(work) = self.truth().work_in(hex) else { return };
        let (obstruction, is_mined) =
            (self.obstruction(piece, hex), is_mined(work, piece.side, self.scenario.counter(piece.id)));
        if obstruction.is_some() || is_mined {
            self.run_into(piece, hex, obstruction == Some(Obstruction::Stops));
        }
        self.mined.extend(is_mined.then_some((hex, piece.id)));
    }

    /// Rolls to get out of mines or wire. Foot who try one hex of wire in one turn have one die between them.
    pub fn breaks_out(&mut self, piece: &Piece, trial: Trial) -> bool {
        let (unit, hex, subject) = (piece.id, piece.hex, format!("{} {}", piece.hex, piece.side.as_str()));
        let has_held = self.truth().rolled_this_turn.iter().any(|it| it.purpose == "wire" && it.subject == subject);
        let gets_out = match trial.test {
            _ if self.truth().work_in(hex).is_none() => return true,
            Test::Wire if has_held => {
                self.record(Event::Lapsed { unit, why: format!("the wire in {hex} has held this turn") });
                false
            }
            Test::Wire => self.passes_as(unit, &subject, trial),
            _ => self.passes(unit, trial),
        };
        if !gets_out {
            // It counts as a mover.
            self.spot(unit, hex, Act::Entering);
            self.record(Event::Entered { unit, hex, front: piece.front.filter(|_| !piece.is_foot()), reverse: false });
        } else if trial.test == Test::Wire {
            self.remove_work(piece);
        }
        gets_out
    }

    /// Rolls for all who have entered mines in this segment: once for the foot in each hex, and once for each vehicle.
    pub fn set_mines_off(&mut self) {
        let (mut mined, table) = (std::mem::take(&mut self.mined), self.scenario.tables.works);
        let trial = |up_to| Trial { test: Test::Mines, modifier: 0, up_to };
        mined.sort();
        for party in mined.chunk_by(|one, other| one.0 == other.0) {
            let pieces = party.iter().map(|&(_, unit)| self.truth().piece(unit)).filter(|piece| piece.is_standing());
            let (foot, vehicles): (Vec<_>, Vec<_>) = in_order(pieces).into_iter().partition(Piece::is_foot);
            if let Some(unit) = self.by_chance(&foot, party[0].0)
                && !self.passes(unit, trial(table.mines_spare_foot))
            {
                self.hit(unit, Effect::Casualty);
            }
            for Piece { id, kind, .. } in vehicles {
                let up_to = match kind {
                    Kind::Tank if self.rules.shock => table.mines_spare_a_tank,
                    Kind::Tank => table.mines_spare_a_tank_without_shock,
                    _ => table.mines_spare_a_soft_vehicle,
                };
                match self.passes(id, trial(up_to)) {
                    true => {}
                    false if kind == Kind::Tank && self.rules.shock => self.shock(id),
                    false => self.destroy(id),
                }
            }
        }
    }

    fn by_chance(&mut self, pieces: &[Piece], hex: Hex) -> Option<UnitId> {
        if pieces.len() < 2 {
            return pieces.first().map(|piece| piece.id);
        }
        let roll =
            self.roll_in(self.truth().turn, "chance", &hex.to_string(), pieces.len().try_into().unwrap_or(u8::MAX));
        let unit = pieces[(usize::from(roll.die) - 1) % pieces.len()].id;
        self.record(Event::Chanced { unit, roll });
        Some(unit)
    }

    fn shock(&mut self, tank: UnitId) {
        if self.truth().piece(tank).motion == Motion::Moving {
            self.record(Event::Stopped { unit: tank });
        }
        self.set_condition(tank, Condition::Shocked);
    }

    /// Tells a side how it really is with the work in a hex, if it thinks otherwise.
    fn see_work(&mut self, side: Side, hex: Hex) {
        if self.truth().sites.get(&hex).is_some_and(|site| site.is_believed[side] != site.stands) {
            self.record(Event::WorkSeen { side, hex });
        }
    }

    /// Shows a side the works in its sight, and the gaps where it thought that one was. Mines cannot be seen.
    pub fn see_works(&mut self, side: Side) {
        let news = self.truth().sites.iter().filter(|(_, site)| site.is_believed[side] != site.stands);
        let seen = news.filter(|(hex, site)| {
            site.work.kind != WorkKind::Mines && (self.rules.tabletop || self.is_watched(side, **hex, false))
        });
        Vec::from_iter(seen.map(|(&hex, _)| hex)).into_iter().for_each(|hex| self.see_work(side, hex));
    }
}
