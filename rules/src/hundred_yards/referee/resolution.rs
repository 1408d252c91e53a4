//! The Fire Resolution phase. No fire die exists before this.

use std::collections::BTreeMap;

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Burst, Colour, Effect, Hex, Kind, Trait, UnitId};

use super::event::Strike;
use super::spotting::Moment;
use super::truth::{Piece, in_order};
use super::{Adjudicator, Event};
use crate::dice::Roll;
use crate::hundred_yards::fire_effects::armour;

/// A marker, by its place among the turn's markers or bursts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    Direct(usize),
    Mortar(usize),
}

/// The dice rolled so far. A marker has one die in each hex where it has come to lie.
type Thrown = BTreeMap<(Source, Hex), Roll>;

/// What the dice say of one vehicle or gun, or of foot who are under the same fire.
struct Verdict {
    /// The targets, starting with the one that the result falls on.
    targets: Vec<UnitId>,
    strikes: Vec<Strike>,
    effect: Effect,
    /// The firer whose marker alone would destroy it, if the two are face to face.
    sole_killer: Option<UnitId>,
    /// What the other markers do to it, should a duel spare it.
    if_spared: Effect,
}

impl Adjudicator<'_> {
    /// Resolves all fire at once: every die is rolled, and seen, before anyone comes to harm.
    pub fn resolve_fire(&mut self) {
        let truth = self.truth();
        if truth.markers.is_empty() && truth.impacts.is_empty() {
            return self.record(Event::FireResolution);
        }
        self.update_spotting(Moment::FireResolution);
        self.record(Event::FireResolution);
        let mut verdicts = self.verdicts();
        if self.rules.shock {
            self.settle_duels(&mut verdicts);
        }
        let mut harm = Vec::new();
        for Verdict { targets, strikes, effect, .. } in verdicts {
            if strikes.iter().any(|strike| strike.in_public) {
                self.open_hexes.push(self.truth().piece(targets[0]).hex);
            }
            harm.extend((effect > Effect::Shocked).then(|| (targets.clone(), effect)));
            self.record(Event::Resolved { targets, strikes, effect });
        }
        for (targets, effect) in &harm {
            match effect {
                Effect::Destroyed if self.truth().fighter(targets[0]).is_some() => self.destroy(targets[0]),
                Effect::Destroyed => {}
                _ => self.hit(targets[0], *effect),
            }
            if !self.scenario.has_trait(self.truth().piece(targets[0]).side, Trait::Unyielding) {
                targets[1..].iter().for_each(|&other| self.check_cohesion(other));
            }
        }
        self.open_hexes.clear();
        if !harm.is_empty() {
            self.update_spotting(Moment::Other);
        }
    }

    /// Rolls for every marker: hex by hex, each side's foot and then its vehicles and guns.
    fn verdicts(&mut self) -> Vec<Verdict> {
        let marked =
            self.truth().pieces.values().filter(|piece| piece.is_fighting() && !self.markers_on(piece).is_empty());
        let (marked, mut thrown, mut verdicts) = (in_order(marked), Thrown::new(), Vec::new());
        for stack in marked.chunk_by(|one, other| one.hex == other.hex) {
            // Those on a vehicle take its place in the stack, and none of the terrain.
            let mut parties = BTreeMap::<_, Vec<Piece>>::new();
            for piece in stack.iter().filter(|piece| piece.is_foot()) {
                parties
                    .entry((piece.side, piece.aboard.map(|id| self.truth().piece(id).arrival)))
                    .or_default()
                    .push(*piece);
            }
            parties.into_values().for_each(|party| verdicts.extend(self.verdicts_on_foot(party, &mut thrown)));
            verdicts.extend(stack.iter().filter_map(|piece| self.verdict_on_armour(piece, &mut thrown)));
        }
        verdicts
    }

    /// The markers on a unit, each with its value against that unit.
    fn markers_on(&self, piece: &Piece) -> Vec<(Source, i8)> {
        let truth = self.truth();
        let direct = truth.markers.iter().zip(0..).filter(|(marker, _)| marker.targets.contains(&piece.id));
        let reds =
            truth.impacts.iter().zip(0..).filter(|(impact, _)| !impact.burst.smoke).filter_map(|(impact, number)| {
                let is_assailant = || {
                    truth
                        .engagements
                        .get(&piece.hex)
                        .is_some_and(|fight| fight.assailant == piece.side && truth.is_contested(piece.hex))
                };
                let net = match impact.burst.hex == piece.hex && !truth.is_inside(piece) {
                    true if piece.is_foot() && piece.aboard.is_none() && !is_assailant() => {
                        let (Burst { value, hex, .. }, map) = (impact.burst, &self.scenario.map);
                        // Its owner is told the value, and a dummy must not find foxholes by that.
                        let work = truth.shelter_in(piece.side, hex).filter(|_| !piece.dummy);
                        map.mortar_marker(&self.scenario.tables, value, hex, work).net()
                    }
                    is_here if is_here || impact.carriers.contains(&piece.id) => impact.burst.value,
                    _ => return None,
                };
                let can_harm = piece.is_foot() || net >= self.scenario.tables.mortars.harms_vehicles_from;
                (can_harm && piece.kind != Kind::Bunker).then_some((Source::Mortar(number), net))
            });
        direct.map(|(marker, number)| (Source::Direct(number), marker.shot.net)).chain(reds).collect()
    }

    fn strike(&mut self, (source, net): (Source, i8), target: &Piece, thrown: &mut Thrown) -> Strike {
        let (firer, colour, enfilade, face_to_face) = match source {
            Source::Mortar(number) => (self.truth().impacts[number].mortar, Colour::Red, false, false),
            Source::Direct(number) => {
                let marker = &self.truth().markers[number];
                (marker.firer, marker.shot.colour, marker.shot.enfilade, marker.face_to_face)
            }
        };
        // With the hex in it, a die that is rolled out of sight cannot shift one that is seen.
        let subject = if colour == Colour::Yellow { firer.to_string() } else { format!("{firer} {}", target.hex) };
        let roll = thrown.entry((source, target.hex)).or_insert_with(|| self.roll("fire", &subject)).clone();
        // The sides can disagree on whether a dummy is still there, so neither a die nor the lack of one may show.
        let may_be_a_dummy =
            self.scenario.counters(target.side).any(|one| one.dummy && one.kind.is_vehicle() != target.is_foot());
        Strike { colour, net, enfilade, roll, leader: 0, against: None, in_public: face_to_face && !may_be_a_dummy }
    }

    fn is_yellow(&self, source: Source) -> bool {
        matches!(source, Source::Direct(number) if self.truth().markers[number].shot.colour == Colour::Yellow)
    }

    /// Rolls for foot. The worst result falls on those under its marker, and any others take the worst of their own.
    fn verdicts_on_foot(&mut self, party: Vec<Piece>, thrown: &mut Thrown) -> Vec<Verdict> {
        let (&Piece { side, hex, aboard, .. }, mut under) = (&party[0], BTreeMap::<_, Vec<_>>::new());
        for piece in &party {
            let markers = self.markers_on(piece).into_iter().filter(|&(source, _)| !self.is_yellow(source));
            markers.for_each(|marker| under.entry(marker).or_default().push(piece.soldier()));
        }
        let mut pending: Vec<_> =
            under.into_iter().map(|(marker, soldiers)| (self.strike(marker, &party[0], thrown), soldiers)).collect();
        let beside =
            self.truth().fighting(side).filter(|piece| piece.hex == hex && piece.aboard == aboard && piece.is_foot());
        let present: Vec<_> = beside.map(Piece::soldier).collect();
        let total = |strike: &Strike| i16::from(strike.roll.die) + i16::from(strike.net);

        let mut verdicts = Vec::new();
        while let Some((worst, victims)) = pending.iter().min_by_key(|(strike, _)| -total(strike)).cloned()
            && let Some(best @ (unit, condition)) = self.scenario.bears_the_brunt(&victims)
        {
            let (leader, against) = (self.scenario.steadied(best, &present), Some(self.scenario.cohesion(best)));
            let effect = self.scenario.tables.effect_on_foot(
                total(&worst) + i16::from(leader),
                self.scenario.counter(unit),
                condition,
            );
            let effect = self.borne_by(&party[0], effect);
            pending.iter_mut().for_each(|(_, soldiers)| soldiers.retain(|soldier| !victims.contains(soldier)));
            let spent = pending.extract_if(.., |(_, soldiers)| soldiers.is_empty());
            let strikes = spent.map(|(strike, _)| Strike { leader, against, ..strike }).collect();
            let others = victims.iter().map(|(other, _)| *other).filter(|&other| other != unit);
            let targets = std::iter::once(unit).chain(others).collect();
            verdicts.push(Verdict { targets, strikes, effect, sole_killer: None, if_spared: effect });
        }
        verdicts
    }

    /// Rolls for a vehicle or a gun. Only the worst result counts.
    fn verdict_on_armour(&mut self, piece: &Piece, thrown: &mut Thrown) -> Option<Verdict> {
        let (counter, tables) = (self.scenario.counter(piece.id), &self.scenario.tables);
        let (mut strikes, mut effects) = (Vec::new(), Vec::new());
        for marker @ (source, _) in self.markers_on(piece) {
            if piece.is_foot() && !self.is_yellow(source) {
                continue;
            }
            let strike @ Strike { net, enfilade, .. } = self.strike(marker, piece, thrown);
            let (effect, against, firer) = match source {
                Source::Mortar(_) => (tables.mortar_effect(self.rules, strike.roll.die, net, piece.kind), None, None),
                Source::Direct(number) => (
                    tables.anti_tank_effect(self.rules, strike.roll.die, net, enfilade, counter),
                    Some(armour(counter, enfilade)),
                    Some(&self.truth().markers[number]).filter(|marker| marker.face_to_face).map(|marker| marker.firer),
                ),
            };
            // A dummy has no crew to shock.
            effects.push((if piece.dummy && effect == Effect::Shocked { Effect::Destroyed } else { effect }, firer));
            strikes.push(Strike { against, ..strike });
        }
        let (kills, others): (Vec<_>, Vec<_>) = effects.iter().partition(|(effect, _)| *effect == Effect::Destroyed);
        Some(Verdict {
            targets: vec![piece.id],
            strikes,
            effect: effects.iter().map(|(effect, _)| *effect).max()?,
            sole_killer: if let [&(_, firer)] = kills[..] { firer } else { None },
            if_spared: others.into_iter().map(|&(effect, _)| effect).fold(Effect::Spared, Effect::max),
        })
    }

    /// Of two vehicles that fire only at each other and would both die, one does. They must be face to face, or living
    /// through it would tell a firer the result that he could not see.
    fn settle_duels(&mut self, verdicts: &mut [Verdict]) {
        let truth = self.truth();
        let killed_by: Vec<_> =
            verdicts.iter().filter_map(|verdict| Some((verdict.targets[0], verdict.sole_killer?))).collect();
        let is_duel = |&(one, other): &(UnitId, UnitId)| {
            let are_vehicles = [one, other].iter().all(|&unit| !truth.piece(unit).is_foot());
            truth.piece(one).side == Side::Attacker && are_vehicles && killed_by.contains(&(other, one))
        };
        let duels: Vec<_> = killed_by.iter().copied().filter(is_duel).collect();
        for (attacker, defender) in duels {
            let roll = self.roll("duel", attacker.as_str());
            let spared = if roll.die % 2 == 1 { attacker } else { defender };
            let spared = verdicts.iter_mut().filter(|verdict| verdict.targets == [spared]);
            spared.for_each(|verdict| verdict.effect = verdict.if_spared);
            self.record(Event::Duel { roll });
        }
    }
}
