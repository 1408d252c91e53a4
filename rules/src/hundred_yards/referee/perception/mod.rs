//! Turns an event into what each audience perceives of it. This is the only way from the truth to a picture.
//!
//! Who can see whom has been settled by `spotting`, in events of its own. Each fact is built up from the fields that
//! its audience is due, and nothing is ever blanked out.

mod fire;

use defilade_protocol::hundred_yards::{
    Condition, ContactId, Fact, Feats, Hex, Holding, InitiativeRoll, Kind, Reform, Unit, UnitId, Who, Wreck,
};
use defilade_protocol::{PerAudience, PerSide, Side};

use super::Event;
use super::truth::{Piece, Truth};
use crate::Audience;
use crate::dice::Roll;
use crate::hundred_yards::Scenario;
use crate::hundred_yards::picture::fresh;

pub(super) struct Perception<'a> {
    pub scenario: &'a Scenario,
    /// The truth as it was just before the event.
    pub truth: &'a Truth,
    pub facts: &'a mut PerAudience<Vec<Fact>>,
}

impl Perception<'_> {
    pub fn perceive(&mut self, event: &Event) {
        match *event {
            Event::SetUp { side } => self.announce(Fact::SetUp { side }),
            Event::TurnBegan { turn, initiative, ref rolls, forfeited } => {
                self.announce(Fact::TurnBegan { turn, initiative, rolls: self.initiative_rolls(rolls), forfeited });
            }
            Event::CycleBegan { side, cycle } => self.announce(Fact::CycleBegan { side, cycle }),
            Event::HandedOver { side, passed } => self.announce(Fact::HandedOver { side, passed }),
            Event::Called { side, call } => self.announce(Fact::Called { side, call }),
            Event::CycleEnded => self.announce(Fact::CycleEnded),
            Event::TimeLapse { ref roll, minutes } => {
                self.announce(Fact::TimeLapse { die: roll.die, minutes, elapsed: self.truth.minutes + minutes });
            }
            Event::Ended { ref outcome } => self.announce(Fact::Ended { outcome: outcome.clone() }),

            Event::AssaultDeclared { unit, hex } => {
                let &Piece { side, hex: from, .. } = self.truth.piece(unit);
                self.announce_of(unit, |who| Fact::AssaultDeclared { side, who, from, hex });
            }
            Event::AssaultSettled { unit, hex, goes_in } => {
                let side = self.truth.piece(unit).side;
                self.announce_of(unit, |who| Fact::AssaultSettled { side, who, hex, goes_in });
            }
            Event::AssaultResolved { ref assault, .. } => {
                self.announce(Fact::AssaultResolved { assault: assault.clone() })
            }
            Event::CloseAttack { vehicle, ref roll, ref modifiers, destroyed } => {
                self.announce(Fact::CloseAttack { vehicle, die: roll.die, modifiers: modifiers.clone(), destroyed });
            }
            Event::LeaderRisked { leader, ref roll, lost } => {
                self.announce(Fact::LeaderRisked { leader, die: roll.die, lost })
            }
            Event::Tested { unit, trial, ref roll, in_public: true } => {
                self.announce(Fact::Tested { unit, trial, die: roll.die })
            }

            Event::FellAmong { side, hex } => self.announce(Fact::FellAmong { side, hex }),
            Event::Bought { side, ref ids, .. } => self.tell(side, Fact::Bought { ids: ids.clone() }),
            Event::Faced { unit, facing } => self.tell_owner(unit, Fact::Faced { who: Who::Unit(unit), facing }),
            Event::Drifted { unit, hex, ref rolls } => {
                self.tell_owner(unit, Fact::Drifted { unit, hex, dice: rolls.each_ref().map(|roll| roll.die) })
            }
            Event::Jumped { side, ref platoon, hex, .. } => {
                self.tell(side, Fact::Jumped { platoon: platoon.clone(), hex })
            }
            Event::WorkTaken { work } => self.tell(work.side.enemy(), Fact::WorkTaken { work }),
            Event::Lucky { side, fortune, ref roll } => {
                self.tell(side, Fact::Lucky { fortune, die: roll.as_ref().map(|roll| roll.die) });
            }
            Event::Activated { side, ref platoon } => self.tell(side, Fact::Activated { platoon: platoon.clone() }),
            Event::Committed { side, ref roll, recovery, coordinated } => {
                self.tell(side, Fact::Committed { die: roll.die, recovery, coordinated })
            }
            Event::Intended { side, ref plan } => self.tell(side, Fact::Intended { plan: plan.clone() }),
            Event::Placed { unit, hex, .. } => self.tell_owner(unit, Fact::Placed { unit, hex }),
            Event::Sniped { unit } => self.tell_owner(unit, Fact::Sniped { unit }),
            Event::Acted { unit, left } => self.tell_owner(unit, Fact::Acted { unit, left }),
            Event::Tested { unit, trial, ref roll, .. } => {
                self.tell_owner(unit, Fact::Tested { unit, trial, die: roll.die })
            }
            Event::StoppedShort { unit, hex, by_mortars } => {
                self.tell_owner(unit, Fact::StoppedShort { unit, hex, by_mortars })
            }
            Event::Lapsed { unit, ref why } => self.tell_owner(unit, Fact::Lapsed { unit, why: why.clone() }),
            Event::MortarFired { mortar, hex, smoke, extended, ref roll, ref more_rolls } => {
                let more_dice = more_rolls.iter().map(|roll| roll.die).collect();
                self.tell_owner(mortar, Fact::MortarFired { mortar, hex, smoke, die: roll.die, more_dice, extended });
            }
            Event::FlareLit { side, hex, ref roll } => {
                for audience in Audience::ALL {
                    let die = (audience == side.into()).then_some(roll.die);
                    self.facts[audience].push(Fact::FlareLit { side, hex, die });
                }
            }
            Event::Laid { work } => self.tell(work.side, Fact::WorkFound { work }),
            Event::RanInto { unit, hex, is_stopped: true } => self.tell_owner(unit, Fact::Snagged { unit, hex }),
            Event::Summoned { side, ref platoon, ref roll, comes } => {
                self.tell(side, Fact::Summoned { platoon: platoon.clone(), die: roll.die, comes });
            }
            Event::MortarChanged { mortar, status } => self.tell_owner(mortar, Fact::MortarChanged { mortar, status }),
            Event::Landed { burst, .. } => self.tell(burst.side, Fact::Landed { burst }),
            Event::Caught { unit, burst } => self.caught(unit, burst),

            Event::Left { unit } => self.show(unit, false, |who| Fact::Left { who }),
            Event::Lobbed { unit, hex } => self.show(unit, false, |who| Fact::Lobbed { who, hex }),
            Event::Started { unit } => self.show(unit, false, |who| Fact::Started { who }),
            Event::Stopped { unit } => self.show(unit, false, |who| Fact::Stopped { who }),
            Event::Recovered { unit, ref roll, recovery } => self.show(unit, false, |who| {
                let die = roll.as_ref().filter(|_| matches!(who, Who::Unit(_))).map(|roll| roll.die);
                Fact::Recovered { who, die, recovery }
            }),
            Event::Entered { unit, hex, front, reverse } => {
                self.show(unit, false, |who| Fact::Moved { who, path: vec![hex], front, reverse });
            }
            Event::Became { unit, condition, in_public } => {
                self.show(unit, in_public, |who| Fact::Became { who, condition })
            }
            Event::Loaded { unit, vehicle } => {
                let riding = self.truth.piece(vehicle).kind == Kind::Tank;
                self.show_both(unit, vehicle, |who, vehicle| Fact::Loaded { who, vehicle, riding });
            }
            Event::Unloaded { unit, vehicle } => {
                let riders = self.truth.riders(vehicle).any(|rider| rider.id != unit);
                self.show_both(unit, vehicle, |who, vehicle| Fact::Unloaded { who, vehicle, riders });
            }
            Event::Reformed { how, ref from, ref into, in_public } => self.reformed(how, from, into, in_public),
            Event::Destroyed { unit, in_public } => self.destroyed(unit, in_public),
            Event::Fired { firer, ref targets, ref shot, face_to_face } => {
                self.fired(firer, targets, shot, face_to_face)
            }
            Event::FireResolution => self.fire_resolution(),
            Event::Resolved { ref targets, ref strikes, effect } => self.resolved(targets, strikes, effect),
            Event::CleanedUp { ref halted, ref concealed } => self.cleaned_up(halted, concealed),

            Event::Sighted { unit, hex } => self.sighted(unit, hex),
            Event::Identified { unit } => self.tell_watcher(unit, |contact| Fact::Identified { contact, unit }),
            Event::Unmasked { unit, .. } => {
                self.tell_watcher(unit, |contact| Fact::Vanished { who: Who::Contact(contact) })
            }
            Event::Illuminated { unit, fired } => {
                self.tell_watcher(unit, |contact| Fact::Illuminated { contact, fired })
            }
            Event::Lost { unit } => self.tell_watcher(unit, |contact| Fact::Lost { contact }),
            Event::WreckFound { unit } => {
                let piece = self.truth.piece(unit);
                self.tell(piece.side.enemy(), Fact::Wrecked { wreck: wreck(piece), contact: None });
            }
            Event::BurstSeen { burst } => {
                let burst = self.truth.impacts[burst].burst;
                self.tell(burst.side.enemy(), Fact::Landed { burst });
            }
            Event::WorkSeen { side, hex } => {
                self.tell(
                    side,
                    self.truth.work_in(hex).map_or(Fact::WorkGone { hex }, |work| Fact::WorkFound { work }),
                );
            }
            Event::Took { .. }
            | Event::RanInto { .. }
            | Event::Chanced { .. }
            | Event::WorkRemoved { .. }
            | Event::Shuffled { .. }
            | Event::Engaged { .. }
            | Event::Parted { .. }
            | Event::Duel { .. }
            | Event::OpenedToSpectators => {}
        }
    }

    /// Shows every unit to everyone once the match is over, and to spectators whom both sides have let in.
    pub fn lift_fog(&mut self) {
        let truth = self.truth;
        let audiences: &[Audience] = match truth {
            Truth { over: true, .. } => &Audience::ALL,
            Truth { open_to_spectators: true, .. } => &[Audience::Public],
            _ => return,
        };
        let unit =
            |&Piece { id, side, hex, motion, front, facing, readiness, condition, aboard, assaulting, .. }: &Piece| {
                let (hex, rest) = (Some(hex), fresh(side, self.scenario.counter(id)));
                Unit { hex, motion, front, facing, readiness, condition, aboard, assaulting, ..rest }
            };
        let fact = Fact::Unveiled {
            units: truth.pieces.values().filter(|piece| piece.is_fighting()).map(unit).collect(),
            wrecks: truth.pieces.values().filter(|piece| piece.is_wreck()).map(wreck).collect(),
            bursts: truth.impacts.iter().map(|impact| impact.burst).collect(),
            works: truth.sites.keys().filter_map(|&hex| truth.work_in(hex)).collect(),
            losses: truth.losses,
            feats: Some(truth.feats).filter(|&feats| feats != Feats::default()),
            held: truth.held.iter().map(|(&hex, &side)| Holding { hex, side }).collect(),
        };
        audiences.iter().for_each(|&audience| self.facts[audience].push(fact.clone()));
    }

    fn announce(&mut self, fact: Fact) {
        Side::BOTH.into_iter().for_each(|side| self.tell(side, fact.clone()));
        self.facts.spectators.push(fact);
    }

    /// Tells everyone of a deed, and who did it only those who can see that.
    fn announce_of(&mut self, unit: UnitId, fact: impl Fn(Option<Who>) -> Fact) {
        for audience in Audience::ALL {
            let fact = fact(self.who(unit, audience));
            self.facts[audience].push(fact);
        }
    }

    fn tell(&mut self, side: Side, fact: Fact) {
        self.facts[Audience::Side(side)].push(fact);
    }

    fn tell_owner(&mut self, unit: UnitId, fact: Fact) {
        let mortars_side = self.scenario.mortar(unit).map(|(side, _)| side);
        self.tell(mortars_side.unwrap_or_else(|| self.scenario.listing(unit).side), fact);
    }

    fn tell_watcher(&mut self, unit: UnitId, fact: impl FnOnce(ContactId) -> Fact) {
        let piece = self.truth.piece(unit);
        if let Some(contact) = piece.watched.contact {
            self.tell(piece.side.enemy(), fact(contact));
        }
    }

    /// How an audience knows a unit, if it can see it now.
    fn who(&self, unit: UnitId, audience: Audience) -> Option<Who> {
        let piece = self.truth.piece(unit);
        match audience {
            Audience::Side(side) if side == piece.side => Some(Who::Unit(unit)),
            Audience::Side(_) => piece.watched.contact.map(Who::Contact),
            Audience::Public => self.truth.open_to_spectators.then_some(Who::Unit(unit)),
        }
    }

    /// Tells whoever can see a unit what it did, or everyone. The hexes of one move join up into one fact.
    fn show(&mut self, unit: UnitId, in_public: bool, fact: impl Fn(Who) -> Fact) {
        for audience in Audience::ALL {
            let Some(who) = self.who(unit, audience).or(in_public.then_some(Who::Unit(unit))) else { continue };
            match (self.facts[audience].last_mut(), fact(who)) {
                (Some(Fact::Moved { who: mover, path, front: Some(_), .. }), Fact::Moved { path: more, .. })
                | (Some(Fact::Moved { who: mover, path, .. }), Fact::Moved { path: more, front: None, .. })
                    if *mover == who =>
                {
                    path.extend(more);
                }
                (_, fact) => self.facts[audience].push(fact),
            }
        }
    }

    fn show_both(&mut self, unit: UnitId, vehicle: UnitId, fact: impl Fn(Who, Who) -> Fact) {
        for audience in Audience::ALL {
            let both = self.who(unit, audience).zip(self.who(vehicle, audience));
            self.facts[audience].extend(both.map(|(who, vehicle)| fact(who, vehicle)));
        }
    }

    fn initiative_rolls(&self, rolls: &[Roll]) -> Option<PerSide<InitiativeRoll>> {
        let [attacker, defender] = rolls else { return None };
        let dice = PerSide { attacker: attacker.die, defender: defender.die };
        let modifier = |side| super::turn::initiative_modifier(self.scenario, self.truth, side);
        Some(PerSide::from_fn(|side| InitiativeRoll { die: dice[side], modifier: modifier(side) }))
    }

    fn sighted(&mut self, unit: UnitId, hex: Hex) {
        let piece = self.truth.piece(unit);
        let (watcher, class, motion) = (piece.side.enemy(), piece.kind.class(), piece.motion);
        let condition = if piece.is_foot() { piece.condition } else { Condition::Good };
        let (contact, riders) = (self.truth.next_contact(watcher), self.truth.riders(unit).next().is_some());
        self.tell(watcher, Fact::Sighted { contact, hex, class, motion, condition, riders });
        if let Some(facing) = piece.facing {
            self.tell(watcher, Fact::Faced { who: Who::Contact(contact), facing });
        }
        if piece.watched.identified {
            self.tell(watcher, Fact::Identified { contact, unit });
        }
    }

    fn reformed(&mut self, how: Reform, from: &[UnitId], into: &[UnitId], in_public: bool) {
        let old = || from.iter().map(|&unit| self.truth.piece(unit));
        let watcher = self.truth.piece(from[0]).side.enemy();
        let mut contacts: Vec<Who> = old().filter_map(|piece| piece.watched.contact.map(Who::Contact)).collect();
        contacts.sort();
        let is_identified = old().any(|piece| piece.watched.identified);
        for audience in Audience::ALL {
            if audience == watcher.into() && !contacts.is_empty() {
                let numbers = || (self.truth.next_contact(watcher).0..).map(ContactId).zip(into);
                let facts = &mut self.facts[audience];
                facts.push(Fact::Reformed {
                    how,
                    from: contacts.clone(),
                    into: numbers().map(|(id, _)| Who::Contact(id)).collect(),
                });
                facts.extend(
                    numbers().filter(|_| is_identified).map(|(contact, &unit)| Fact::Identified { contact, unit }),
                );
            } else if in_public || self.who(from[0], audience).is_some() {
                let [from, into] = [from, into].map(|units| units.iter().copied().map(Who::Unit).collect());
                self.facts[audience].push(Fact::Reformed { how, from, into });
            }
        }
    }

    fn destroyed(&mut self, unit: UnitId, in_public: bool) {
        let piece = self.truth.piece(unit);
        self.show(unit, in_public, |who| {
            let contact = if let Who::Contact(contact) = who { Some(contact) } else { None };
            match piece.leaves_a_wreck() {
                _ if piece.dummy => Fact::Vanished { who },
                true => Fact::Wrecked { wreck: wreck(piece), contact },
                false => Fact::Eliminated { unit, contact },
            }
        });
    }

    fn cleaned_up(&mut self, halted: &[UnitId], concealed: &[UnitId]) {
        let mut concealed = concealed.to_vec();
        concealed.sort_by_key(|&unit| self.truth.piece(unit).watched.contact);
        concealed.into_iter().for_each(|unit| self.tell_watcher(unit, |contact| Fact::Concealed { contact }));
        for audience in Audience::ALL {
            let mut halted: Vec<Who> = halted.iter().filter_map(|&unit| self.who(unit, audience)).collect();
            // The event's own order would tell which contact is which.
            halted.sort();
            self.facts[audience].push(Fact::CleanedUp { halted });
        }
    }
}

fn wreck(piece: &Piece) -> Wreck {
    Wreck { unit: piece.id, side: piece.side, hex: piece.hex }
}
