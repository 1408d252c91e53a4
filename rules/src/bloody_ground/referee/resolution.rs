//! The end of a turn: markers, then melees, each with the tests of nerve that it brings.

use std::collections::BTreeMap;

use defilade_protocol::bloody_ground::{Deed, Fact, Factor, Handful, Keyword, Nerve, Throw, Tray, UnitTag, Verdict};
use defilade_protocol::{PerSide, Side};

use super::Adjudicator;
use crate::bloody_ground::combat::{Quarter, factors, total};
use crate::bloody_ground::geometry::distance;
use crate::bloody_ground::movement::Mover;
use crate::bloody_ground::tables::{D6, inches};

/// Why a unit tests its nerve.
#[derive(Clone, Copy)]
pub enum TestCause {
    Shot,
    /// It lost a melee, by so many points.
    Beaten(u8),
    Rally,
}

/// What one unit of a melee is about to roll.
struct Blow {
    unit: UnitTag,
    foe: UnitTag,
    dice: Handful,
}

impl Adjudicator<'_> {
    pub fn resolve_shooting(&mut self) {
        let before = self.truth().trays.clone();
        for volley in self.truth().volleys.clone() {
            self.strike(volley.unit, volley.target, volley.handful, false);
        }
        let one_in = u32::from(self.scenario.tables.shooting.test_at_one_in);
        for was in before.into_values() {
            let now = self.tray(was.id);
            if now.strength == 0 {
                self.remove(now.id, false);
            } else if u32::from(was.strength - now.strength) * one_in >= was.strength.into() {
                self.test(now.id, TestCause::Shot);
            }
        }
    }

    /// Rolls one unit's hits and its target's saves, and gives the losses.
    fn strike(&mut self, unit: UnitTag, target: UnitTag, handful: Handful, in_melee: bool) -> u8 {
        let (turn, [to_hit, to_save]) =
            (self.truth().turn, if in_melee { ["melee", "melee-save"] } else { ["shoot", "shoot-save"] });
        let mut throw = |purpose, count, needs| {
            let dice = self.roll(turn, purpose, unit.as_str(), count);
            Throw { passed: dice.iter().filter(|&&die| die >= needs).count() as u8, dice }
        };
        let hits = throw(to_hit, handful.count, handful.needs);
        let saves = throw(to_save, if handful.save > D6 { 0 } else { hits.passed }, handful.save);
        let losses = (hits.passed - saves.passed).min(self.tray(target).strength);
        self.record(Fact::Struck { unit, target, in_melee, handful, hits, saves, losses });
        losses
    }

    fn remove(&mut self, unit: UnitTag, routed: bool) {
        self.record(Fact::Removed { unit, routed });
        self.update_spotting();
    }

    /// Fights every melee. Blows are simultaneous, so all are worked out before any is rolled.
    pub fn resolve_melees(&mut self) {
        let (truth, scenario) = (self.truth(), self.scenario);
        let blow = |unit: &Tray| {
            let foe = self.chief_foe(unit)?;
            Some((unit.id, Blow { unit: unit.id, foe: foe.id, dice: scenario.melee_dice(unit, &foe, truth) }))
        };
        let mut blows: BTreeMap<_, _> = truth.trays.values().filter_map(blow).collect();
        let (fighters, mut melees) = (Vec::from_iter(blows.keys().copied()), Vec::new());
        while let Some((_, first)) = blows.pop_first() {
            let (mut melee, mut next) = (vec![first], 0);
            while let Some(unit) = melee.get(next).map(|blow| self.tray(blow.unit)) {
                melee.extend(truth.foes(&unit, scenario).filter_map(|foe| blows.remove(&foe.id)));
                next += 1;
            }
            melees.push(melee);
        }
        melees.into_iter().for_each(|melee| self.fight(melee));
        fighters.into_iter().for_each(|unit| self.pursue(unit));
    }

    /// The enemy that a unit fights: the nearest to its front, if there is any.
    fn chief_foe(&self, unit: &Tray) -> Option<Tray> {
        let rank = |foe: &&Tray| (self.scenario.quarter(unit, foe), distance(unit.pose.at, foe.pose.at));
        self.truth().foes(unit, self.scenario).min_by_key(rank).copied()
    }

    fn fight(&mut self, blows: Vec<Blow>) {
        let (mut units, mut inflicted) = (Vec::from_iter(blows.iter().map(|blow| blow.unit)), PerSide::<u8>::default());
        for Blow { unit, foe, dice } in blows {
            let side = self.tray(unit).side;
            inflicted[side] = inflicted[side].saturating_add(self.strike(unit, foe, dice, true));
        }
        for unit in units.clone() {
            if self.tray(unit).strength == 0 {
                self.remove(unit, false);
                units.retain(|&other| other != unit);
            }
        }
        units.retain(|&unit| self.truth().is_in_melee(&self.tray(unit), self.scenario));
        if units.is_empty() {
            return;
        }
        let scores = PerSide::from_fn(|side| self.score(side, &units, inflicted[side]));
        let lead = total(&scores.attacker) - total(&scores.defender);
        let loser = (lead != 0).then_some(if lead > 0 { Side::Defender } else { Side::Attacker });
        self.record(Fact::Fought { units: units.clone(), scores, loser });
        let by = lead.abs().min(self.scenario.tables.morale.worst_defeat.into()) as u8;
        units.retain(|&unit| Some(self.tray(unit).side) == loser);
        units.into_iter().for_each(|unit| self.test(unit, TestCause::Beaten(by)));
    }

    fn score(&self, side: Side, units: &[UnitTag], inflicted: u8) -> Vec<Factor> {
        let (truth, scenario, table) = (self.truth(), self.scenario, self.scenario.tables.melee);
        let own = || truth.of(side).filter(|tray| units.contains(&tray.id));
        let pairs = || own().flat_map(|unit| truth.foes(unit, scenario).map(move |foe| (unit, foe)));
        let quarter = pairs().map(|(unit, foe)| scenario.quarter(foe, unit)).max();
        factors([
            (true, "losses dealt", inflicted.min(99) as i8),
            (true, "ranks", own().map(|unit| scenario.ranks(unit, truth)).max().unwrap_or(0) as i8),
            (pairs().any(|(unit, foe)| scenario.has_impetus(unit, foe, truth)), "charge", table.charge_score as i8),
            (pairs().any(|(unit, foe)| scenario.is_higher(unit, foe)), "higher ground", table.higher_score as i8),
            (quarter == Some(Quarter::Flank), "flank", table.flank_score as i8),
            (quarter == Some(Quarter::Rear), "rear", table.rear_score as i8),
        ])
    }

    pub fn test(&mut self, unit: UnitTag, cause: TestCause) {
        match cause {
            TestCause::Shot => self.risk_leader(unit, "shot-leader"),
            TestCause::Beaten(_) => self.risk_leader(unit, "melee-leader"),
            TestCause::Rally => {}
        }
        let (tray, scenario, table) = (self.tray(unit), self.scenario, self.scenario.tables.morale);
        let is_near = |other: &Tray| {
            scenario.footprint(other).is_within(inches(table.general_within), &scenario.footprint(&tray))
        };
        let is_led = self.truth().of(tray.side).any(|other| scenario.has_a_general(other) && is_near(other));
        let (purpose, beaten_by) = match cause {
            TestCause::Shot => ("shot-nerve", 0),
            TestCause::Beaten(by) => ("melee-nerve", by as i8),
            TestCause::Rally => ("rally", 0),
        };
        let has_elephants = |tray: &Tray| scenario.troops(tray.id).has(Keyword::Elephants);
        let is_afraid = !has_elephants(&tray) && self.truth().foes(&tray, scenario).any(has_elephants);
        let factors = factors([
            (is_led, "general", table.general),
            (true, "beaten", -beaten_by),
            (is_afraid, "elephants", table.elephants),
        ]);
        let needs = i32::from(scenario.troops(unit).nerve) + total(&factors);
        let dice = self.roll(self.truth().turn, purpose, unit.as_str(), 2);
        let verdict = match (cause, i32::from(dice[0] + dice[1]) - needs) {
            (TestCause::Rally, ..=0) => Verdict::Rallies,
            (TestCause::Rally, _) => Verdict::StaysShaken,
            (_, ..=0) => Verdict::Holds,
            _ if tray.shaken => Verdict::Routs,
            (TestCause::Beaten(_), over) if over >= table.rout_by.into() => Verdict::Routs,
            _ => Verdict::FallsBack,
        };
        self.record(Fact::Tested {
            unit,
            nerve: Nerve { dice: [dice[0], dice[1]], needs: needs as i8, factors },
            verdict,
        });
        match verdict {
            Verdict::Routs => self.remove(unit, true),
            Verdict::FallsBack => self.fall_back(&tray),
            _ => {}
        }
    }

    /// Moves a unit straight back, unless it is driven from the flank or the rear.
    fn fall_back(&mut self, unit: &Tray) {
        let driver = self.chief_foe(unit).filter(|foe| self.scenario.quarter(unit, foe) != Quarter::Front);
        let heading = driver.map_or(unit.pose.facing + 180, |foe| foe.pose.facing);
        let mover = Mover::new(self.scenario, &self.picture(unit.side.into()).known, unit).breaking_off();
        let path = mover.fall_back(heading.into(), inches(self.scenario.tables.movement.fall_back));
        self.travel(unit.id, Deed::FallBack, &path);
        self.update_spotting();
    }
}
