//! The closed list of a battle's reveals in `docs/secrecy.md`, as code of the test's own.
//!
//! It reads only what units did. It takes no word from the referee on who is in ambush or in sight, and it excuses no
//! move that stops short: the enemy that stopped it has to have been revealed.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use defilade_protocol::bloody_ground::{Call, Deed, Detachment, Duty, Fact, Halt, Tray, UnitTag, Verdict, Volley};
use defilade_protocol::{PerAudience, Side};
use defilade_rules::Audience;
use defilade_rules::bloody_ground::Event;
use fastrand::Rng;

use super::player::Player;
use super::sight::{Doubt, Ground};
use crate::game::{self, Findings};

/// Where a secret is most easily given away. The twins have to meet each while they differ.
#[derive(Clone, Copy, Debug)]
pub enum Situation {
    MarchIntoAnAmbush,
    /// It ends within six inches of one, and does not find it.
    MarchPastAnAmbush,
    ShotAtAUnitThatHasLeftSight,
}

impl Situation {
    pub const COUNT: usize = Self::ShotAtAUnitThatHasLeftSight as usize + 1;
}

#[derive(Clone)]
pub struct Oracle {
    pub ground: Rc<Ground>,
    trays: BTreeMap<UnitTag, Tray>,
    in_ambush: BTreeSet<UnitTag>,
    away: BTreeMap<UnitTag, Detachment>,
    /// Each unit as it was bought and drawn up.
    bought: BTreeMap<UnitTag, Tray>,
    /// The units of others that each audience has in sight, as it last saw them.
    seen: PerAudience<BTreeMap<UnitTag, Tray>>,
    is_reacting: bool,
    has_changed: bool,
    findings: Findings,
}

/// Only what the list allows a fact to tell. A field that is added to one is not excused.
fn listed(fact: &Fact) -> String {
    match fact {
        Fact::Shot { volley: Volley { unit, from, target, handful, .. } } => {
            format!(
                "{unit} shoot from {from} at {target}, {} on {} for {:?}",
                handful.count, handful.needs, handful.factors
            )
        }
        Fact::Declared { charge } => format!("{} charge {}", charge.unit, charge.target),
        Fact::Reacted { unit, deed } => format!("{unit} {deed:?}"),
        Fact::Charged { charge, home } => format!("{} get home {home}", charge.unit),
        Fact::Fought { units, scores, .. } => format!("{units:?} score {scores:?}"),
        Fact::Struck { unit, target, hits, saves, losses, .. } => {
            format!("{unit} roll {:?} and {target} {:?} to lose {losses}", hits.dice, saves.dice)
        }
        Fact::Removed { unit, routed } => format!("{unit} rout {routed}"),
        _ => unreachable!(),
    }
}

impl Oracle {
    pub fn new(ground: Rc<Ground>) -> Self {
        let (trays, in_ambush, away, bought, seen, findings) = Default::default();
        Self { ground, trays, in_ambush, away, bought, seen, is_reacting: false, has_changed: false, findings }
    }

    pub fn is_known(&self, unit: &Tray) -> bool {
        self.seen[Audience::Side(unit.side.enemy())].contains_key(&unit.id)
    }

    pub fn of(&self, side: Side) -> impl Iterator<Item = &Tray> {
        self.trays.values().filter(move |tray| tray.side == side)
    }

    /// Whether no one looks about before it.
    fn is_part_of_one_go(&self, fact: &Fact) -> bool {
        match fact {
            Fact::Placed { .. }
            | Fact::Acted { .. }
            | Fact::Detached { .. }
            | Fact::Awaited { .. }
            | Fact::Arrived { .. }
            | Fact::Commanded { .. }
            | Fact::Joined { .. }
            | Fact::Lapsed { .. }
            | Fact::Sprung { .. }
            | Fact::Reacted { .. } => true,
            Fact::Tested { verdict, .. } => matches!(verdict, Verdict::Rallies | Verdict::StaysShaken),
            Fact::Moved { deed, .. } => !matches!(deed, Deed::Charge | Deed::Pursuit),
            Fact::Shot { .. } => self.is_reacting,
            _ => false,
        }
    }

    fn watch(&mut self, fact: &Fact) {
        if !self.is_part_of_one_go(fact) {
            self.look_about();
        }
        match *fact {
            Fact::HandedOver { call, .. } => self.is_reacting = call == Call::Reactions,
            Fact::Placed { tray, .. } => {
                let [surely, maybe] = Doubt::BOTH.map(|doubt| self.ground.is_wholly_in_woods(&tray, doubt));
                self.findings.is_unsure |= surely != maybe;
                self.in_ambush.extend(surely.then_some(tray.id));
                self.trays.insert(tray.id, tray);
            }
            Fact::Mustered { ref trays, .. } => self.bought.extend(trays.iter().map(|&tray| (tray.id, tray))),
            Fact::Detached { detachment } => drop(self.away.insert(detachment.tray.id, detachment)),
            Fact::Arrived { tray } => {
                self.findings.reveals[Audience::Side(tray.side)].push(format!("{} come on at {}", tray.id, tray.pose));
                self.away.remove(&tray.id);
                self.trays.insert(tray.id, tray);
            }
            Fact::Joined { leader, from, unit } => {
                self.trays.get_mut(&from).unwrap().leader = None;
                self.trays.get_mut(&unit).unwrap().leader = Some(leader);
            }
            Fact::Risked { unit, falls: true, .. } => self.trays.get_mut(&unit).unwrap().leader = None,
            Fact::Acted { unit } => drop(self.in_ambush.remove(&unit)),
            Fact::Moved { unit, deed, ref path, halt } => {
                self.trays.get_mut(&unit).unwrap().pose = path[path.len() - 1];
                if deed == Deed::March {
                    self.note_march(self.trays[&unit], halt);
                }
            }
            Fact::Tested { unit, verdict, .. } => {
                let tray = self.trays.get_mut(&unit).unwrap();
                tray.shaken = (tray.shaken || verdict == Verdict::FallsBack) && verdict != Verdict::Rallies;
            }
            Fact::Struck { target, losses, .. } => {
                if !self.is_known(&self.trays[&target]) {
                    self.meet(Situation::ShotAtAUnitThatHasLeftSight);
                }
                self.reveal_to_watchers(target, fact);
                for audience in Audience::ALL {
                    self.seen[audience].entry(target).and_modify(|tray| tray.strength -= losses);
                }
                return self.trays.get_mut(&target).unwrap().strength -= losses;
            }
            Fact::Removed { unit, .. } => {
                self.reveal_to_watchers(unit, fact);
                self.trays.remove(&unit);
                for audience in Audience::ALL {
                    self.seen[audience].remove(&unit);
                }
            }
            Fact::Shot { .. }
            | Fact::Declared { .. }
            | Fact::Reacted { .. }
            | Fact::Charged { .. }
            | Fact::Fought { .. } => {
                return Audience::ALL
                    .into_iter()
                    .for_each(|audience| self.findings.reveals[audience].push(listed(fact)));
            }
            Fact::Ended { .. } => self.findings.is_over = true,
            _ => return,
        }
        self.has_changed = true;
    }

    fn meet(&mut self, situation: Situation) {
        self.findings.met.push(format!("{situation:?}"));
    }

    fn note_march(&mut self, marcher: Tray, halt: Option<Halt>) {
        let ambushes = self.of(marcher.side.enemy()).filter(|enemy| self.in_ambush.contains(&enemy.id));
        match (ambushes.map(|enemy| self.ground.gap(&marcher, enemy)).fold(f64::MAX, f64::min), halt) {
            (..4.01, Some(Halt::Surprised)) => self.meet(Situation::MarchIntoAnAmbush),
            (4.01..6.0, None) => self.meet(Situation::MarchPastAnAmbush),
            _ => {}
        }
    }

    fn reveal_to_watchers(&mut self, unit: UnitTag, fact: &Fact) {
        for audience in Audience::ALL {
            if audience == self.trays[&unit].side.into() || self.seen[audience].contains_key(&unit) {
                self.findings.reveals[audience].push(listed(fact));
            }
        }
    }

    fn look_about(&mut self) {
        if !std::mem::take(&mut self.has_changed) {
            return;
        }
        let is_unsure = Cell::new(false);
        let judge = |question: &dyn Fn(Doubt) -> bool| {
            let [one, other] = Doubt::BOTH.map(question);
            is_unsure.set(is_unsure.get() || one != other);
            one
        };
        let pairs = Vec::from_iter(
            self.of(Side::Attacker).flat_map(|&one| self.of(Side::Defender).map(move |&other| [one, other])),
        );
        for [one, other] in &pairs {
            if judge(&|doubt| self.ground.are_near(one, other, doubt)) {
                self.in_ambush.retain(|&unit| unit != one.id && unit != other.id);
            }
        }
        let mut now = PerAudience::<BTreeMap<UnitTag, Tray>>::default();
        for pair in pairs.iter().filter(|[one, other]| judge(&|doubt| self.ground.sees(one, other, doubt))) {
            let showing = Vec::from_iter(pair.iter().filter(|tray| !self.in_ambush.contains(&tray.id)));
            for &&tray in &showing {
                now[Audience::Side(tray.side.enemy())].insert(tray.id, tray);
                now.spectators.extend((showing.len() == 2).then_some((tray.id, tray)));
            }
        }
        for audience in Audience::ALL.into_iter().filter(|&audience| now[audience] != self.seen[audience]) {
            self.findings.reveals[audience].push(format!("{:?}", now[audience]));
        }
        (self.seen, self.findings.is_unsure) = (now, self.findings.is_unsure || is_unsure.get());
    }
}

impl game::Oracle for Oracle {
    type Player = Player;
    const FEW_UNITS: usize = 1;

    fn read(&mut self, events: &str) {
        serde_json::from_str::<Vec<Event>>(events).unwrap().iter().for_each(|event| self.watch(&event.fact));
        self.look_about();
    }

    fn findings(&self) -> &Findings {
        &self.findings
    }

    fn forget(&mut self) {
        self.findings = Findings::default();
    }

    fn differs_from(&self, twin: &Self) -> bool {
        (&self.trays, &self.in_ambush, &self.away, &self.bought)
            != (&twin.trays, &twin.in_ambush, &twin.away, &twin.bought)
    }

    fn secrets_apart(&self, twin: &Self) -> Vec<&'static str> {
        let is_behind_a_crest = |unit: &Tray| {
            let mut enemies = self.of(unit.side.enemy()).peekable();
            enemies.peek().is_some() && enemies.all(|enemy| self.ground.has_a_hill_between(unit, enemy))
        };
        let mut apart = self.trays.values().filter(|unit| twin.trays.get(&unit.id) != Some(unit));
        let army = |it: &Self| Vec::from_iter(it.bought.values().map(|tray| (tray.id, tray.bought)));
        let on = |it: &Self, duty| Vec::from_iter(it.away.values().filter(|away| away.duty == duty).copied());
        let secrets = [
            ("behind a crest", apart.any(is_behind_a_crest)),
            ("armies", army(self) != army(twin)),
            ("flank marches", on(self, Duty::FlankMarch) != on(twin, Duty::FlankMarch)),
            ("reserves", on(self, Duty::Reserve) != on(twin, Duty::Reserve)),
        ];
        secrets.into_iter().filter(|&(_, differs)| differs).map(|(secret, _)| secret).collect()
    }

    fn units(&self) -> Vec<String> {
        let all = Side::BOTH.into_iter().flat_map(|side| &self.ground.sheet.armies[side].units);
        all.map(|troops| troops.id.to_string()).collect()
    }

    fn places_of(&self, side: Side) -> Vec<String> {
        self.of(side).map(|tray| tray.pose.at.to_string()).collect()
    }

    fn somewhere(&self, rng: &mut fastrand::Rng) -> String {
        format!("{} {}", rng.u8(2..46), rng.u8(2..34))
    }

    fn perceives(&self, side: Side, ruling: &defilade_protocol::Intervention) -> Option<bool> {
        let tray = *self.of(side.enemy()).find(|tray| tray.id.as_str() == ruling.unit)?;
        let (mut after, at) = (self.clone(), ruling.to.as_ref().map_or(tray.pose.at, |place| place.parse().unwrap()));
        after.trays.get_mut(&tray.id)?.pose.at = at;
        (after.findings, after.has_changed) = (Findings::default(), true);
        after.look_about();
        let is_perceived = self.is_known(&tray) || !after.findings.reveals[Audience::Side(side)].is_empty();
        (!after.findings.is_unsure && (at != tray.pose.at || ruling.to.is_none())).then_some(is_perceived)
    }

    fn standing_orders(&self, _: Side, unit: &str) -> Vec<String> {
        let answers = ["stand", "stand", "shoot", "evade", "counter", &format!("{unit} counter")]
            .map(|how| format!("when charged {how}"));
        let others = ["stand unless I have a choice", "cover all; when charged stand; hold", "watch all at 50%; hold"];
        answers.into_iter().chain(others.map(String::from)).collect()
    }

    /// The moves go straight at the place.
    fn baits(&self, [unit, _]: [&str; 2], place: &str, target: &str, rng: &mut Rng) -> Vec<String> {
        let (from, to) = (self.trays.get(&unit.parse().unwrap()), place.parse().ok());
        let face =
            from.zip(to).map_or(rng.i32(..360), |(from, to)| crate::captain::bearing(from, crate::ruler::spot(to)));
        let moves = ["manoeuvre", "march", "wedge"].map(|verb| format!("{verb} {unit} face {face} forward max"));
        let aimed = ["shoot", "charge"].map(|verb| format!("{verb} {unit} at {target}"));
        let others = [format!("place {unit} {place}"), format!("march {unit} forward 8"), format!("evade {unit}")];
        let postings = [format!("flank {unit} west 25"), format!("enter {unit} 5"), format!("join {unit} at {target}")];
        let of_many = [format!("line {unit} forward max"), format!("buy {unit}")];
        moves.into_iter().chain(aimed).chain(others).chain(postings).chain(of_many).collect()
    }
}
