//! Turns an event into what each audience perceives of it. This is the only way from the truth to a picture.
//!
//! Who can see whom has been settled by `spotting`, in events of its own. Each fact is built up from the fields that
//! its audience is due, and nothing is ever blanked out.

use defilade_protocol::hundred_yards::{
    Class, Colour, ContactId, Effect, Fact, FireRoll, InitiativeRoll, Marker, Shot, Unit, UnitId, Who, Wreck,
};
use defilade_protocol::{PerAudience, PerSide, Side};

use super::Event;
use super::truth::{Piece, Truth};
use crate::dice::Roll;
use crate::hundred_yards::Scenario;

pub(super) struct Perception<'a> {
    pub scenario: &'a Scenario,
    /// As it was just before the event.
    pub truth: &'a Truth,
    pub facts: &'a mut PerAudience<Vec<Fact>>,
}

impl Perception<'_> {
    pub fn perceive(&mut self, event: &Event) {
        match *event {
            Event::SetUp { side } => self.announce(Fact::SetUp { side }),
            Event::TurnBegan { turn, initiative, ref rolls } => {
                self.announce(Fact::TurnBegan { turn, initiative, rolls: self.initiative_rolls(rolls) });
            }
            Event::CycleBegan { side, cycle } => self.announce(Fact::CycleBegan { side, cycle }),
            Event::HandedOver { side, passed } => self.announce(Fact::HandedOver { side, passed }),
            Event::Called { side } => self.announce(Fact::Called { side }),
            Event::CycleEnded => self.announce(Fact::CycleEnded),
            Event::TimeLapse { ref roll, minutes } => {
                self.announce(Fact::TimeLapse { die: roll.die, minutes, elapsed: self.truth.minutes + minutes });
            }
            Event::Ended { ref outcome } => self.announce(Fact::Ended { outcome: outcome.clone() }),

            Event::Placed { unit, hex } => self.tell(self.scenario.listing(unit).side, Fact::Placed { unit, hex }),
            Event::Activated { side, ref platoon } => self.tell(side, Fact::Activated { platoon: platoon.clone() }),
            Event::Committed { side, ref roll, recovery, coordinated } => {
                self.tell(side, Fact::Committed { die: roll.die, recovery, coordinated })
            }
            Event::Acted { unit, left } => self.tell_owner(unit, Fact::Acted { unit, left }),
            Event::StoppedShort { unit, hex } => self.tell_owner(unit, Fact::StoppedShort { unit, hex }),
            Event::Lapsed { unit, ref why } => self.tell_owner(unit, Fact::Lapsed { unit, why: why.clone() }),

            Event::Started { unit } => self.show(unit, |who| Fact::Started { who }),
            Event::Stopped { unit } => self.show(unit, |who| Fact::Stopped { who }),
            Event::Recovered { unit, ref roll, recovery } => self.show(unit, |who| {
                let die = roll.as_ref().filter(|_| matches!(who, Who::Unit(_))).map(|roll| roll.die);
                Fact::Recovered { who, die, recovery }
            }),
            Event::Entered { unit, hex, front, reverse } => {
                self.show(unit, |who| Fact::Moved { who, path: vec![hex], front, reverse });
            }
            Event::Fired { firer, target, ref shot, face_to_face } => self.fired(firer, target, shot, face_to_face),
            Event::FireResolution => self.fire_resolution(),
            Event::Resolved { target, ref rolls, effect } => self.resolved(target, rolls, effect),
            Event::Destroyed { unit, in_public } => self.destroyed(unit, in_public),
            Event::CleanedUp { ref halted, ref concealed } => self.cleaned_up(halted, concealed),

            Event::Sighted { unit, hex } => {
                let &Piece { side, motion, watched, .. } = self.truth.piece(unit);
                let contact = self.truth.next_contact(side.enemy());
                self.tell(side.enemy(), Fact::Sighted { contact, hex, class: Class::Vehicle, motion });
                if watched.identified {
                    self.tell(side.enemy(), Fact::Identified { contact, unit });
                }
            }
            Event::Identified { unit } => self.tell_watcher(unit, |contact| Fact::Identified { contact, unit }),
            Event::Lost { unit } => self.tell_watcher(unit, |contact| Fact::Lost { contact }),
            Event::WreckFound { unit } => {
                let piece = self.truth.piece(unit);
                self.tell(piece.side.enemy(), Fact::Wrecked { wreck: wreck(piece), contact: None });
            }
            Event::Parted { .. } | Event::Duel { .. } | Event::OpenedToSpectators => {}
        }
    }

    /// Shows every unit to everyone once the match is over, and to spectators whom both sides have let in.
    pub fn lift_fog(&mut self) {
        let audiences: &[Option<Side>] = match self.truth {
            Truth { over: true, .. } => &PerAudience::ALL,
            Truth { open_to_spectators: true, .. } => &[None],
            _ => return,
        };
        let (wrecked, fighting): (Vec<&Piece>, _) = self.truth.pieces.values().partition(|piece| piece.destroyed);
        let unit = |&&Piece { id, side, hex, motion, front, readiness, shocked, .. }: &&Piece| Unit {
            id,
            side,
            hex: Some(hex),
            motion,
            front,
            readiness,
            shocked,
            leader: false,
        };
        let fact = Fact::Unveiled {
            units: fighting.iter().map(unit).collect(),
            wrecks: wrecked.into_iter().map(wreck).collect(),
        };
        audiences.iter().for_each(|&audience| self.facts[audience].push(fact.clone()));
    }

    fn announce(&mut self, fact: Fact) {
        Side::BOTH.into_iter().for_each(|side| self.tell(side, fact.clone()));
        self.facts.spectators.push(fact);
    }

    fn tell(&mut self, side: Side, fact: Fact) {
        self.facts[Some(side)].push(fact);
    }

    fn tell_owner(&mut self, unit: UnitId, fact: Fact) {
        self.tell(self.truth.piece(unit).side, fact);
    }

    fn tell_watcher(&mut self, unit: UnitId, fact: impl FnOnce(ContactId) -> Fact) {
        let piece = self.truth.piece(unit);
        if let Some(contact) = piece.watched.contact {
            self.tell(piece.side.enemy(), fact(contact));
        }
    }

    /// How an audience knows a unit, if it can see it now.
    fn who(&self, unit: UnitId, audience: Option<Side>) -> Option<Who> {
        let piece = self.truth.piece(unit);
        match audience {
            Some(side) if side == piece.side => Some(Who::Unit(unit)),
            Some(_) => piece.watched.contact.map(Who::Contact),
            None => self.truth.open_to_spectators.then_some(Who::Unit(unit)),
        }
    }

    /// Whether an audience that can see a unit also knows which it is.
    fn knows_values(&self, unit: UnitId, audience: Option<Side>) -> bool {
        match self.who(unit, audience) {
            Some(Who::Unit(_)) => true,
            Some(Who::Contact(_)) => self.truth.piece(unit).watched.identified,
            None => false,
        }
    }

    /// Tells whoever can see a unit what it did. The hexes of one move join up into one fact.
    fn show(&mut self, unit: UnitId, fact: impl Fn(Who) -> Fact) {
        for audience in PerAudience::ALL {
            let Some(who) = self.who(unit, audience) else { continue };
            match (self.facts[audience].last_mut(), fact(who)) {
                (Some(Fact::Moved { who: mover, path, .. }), Fact::Moved { path: more, .. }) if *mover == who => {
                    path.extend(more);
                }
                (_, fact) => self.facts[audience].push(fact),
            }
        }
    }

    fn initiative_rolls(&self, rolls: &[Roll]) -> Option<PerSide<InitiativeRoll>> {
        let [attacker, defender] = rolls else { return None };
        let dice = PerSide { attacker: attacker.die, defender: defender.die };
        let modifier = |side| super::turn::initiative_modifier(self.scenario, self.truth, side);
        Some(PerSide::from_fn(|side| InitiativeRoll { die: dice[side], modifier: modifier(side) }))
    }

    fn fired(&mut self, firer: UnitId, target: UnitId, shot: &Shot, face_to_face: bool) {
        let side = self.truth.piece(firer).side;
        for audience in PerAudience::ALL {
            let (seen_firer, seen_target) = match audience {
                // The contact that it aimed at, which it may not know to be any that it sees now.
                Some(own) if own == side => (Some(Who::Unit(firer)), Some(Who::Contact(shot.target))),
                _ => (self.who(firer, audience), self.who(target, audience)),
            };
            if seen_target.is_none() && !face_to_face {
                continue;
            }
            let flash_seen = seen_firer.is_some() || face_to_face;
            let marker = Marker {
                side,
                colour: Colour::Yellow,
                net: shot.net,
                enfilade: shot.enfilade,
                firer: seen_firer,
                from: flash_seen.then_some(shot.from),
                target: seen_target,
                hex: if flash_seen { shot.hex } else { self.truth.piece(target).hex },
                modifiers: if self.knows_values(firer, audience) { shot.modifiers.clone() } else { Vec::new() },
            };
            self.facts[audience].push(Fact::Fired { marker });
        }
    }

    fn fire_resolution(&mut self) {
        self.announce(Fact::FireResolution);
        let truth = self.truth;
        for marker in truth.markers.iter().filter(|marker| truth.piece(marker.target).watched.contact.is_none()) {
            self.tell_owner(marker.firer, Fact::Unobserved { firer: marker.firer });
        }
    }

    fn resolved(&mut self, target: UnitId, rolls: &[Roll], effect: Effect) {
        let counter = self.scenario.listing(target).counter;
        for audience in PerAudience::ALL {
            let who = self.who(target, audience);
            let markers = self.truth.markers_on(target).zip(rolls);
            let due = markers.filter(|(marker, _)| who.is_some() || (audience.is_none() && marker.face_to_face));
            let rolls: Vec<FireRoll> = due
                .map(|(marker, roll)| FireRoll {
                    net: marker.shot.net,
                    enfilade: marker.shot.enfilade,
                    die: roll.die,
                    against: self.knows_values(target, audience).then(|| super::resolution::armour(counter, marker)),
                })
                .collect();
            if !rolls.is_empty() {
                let hex = self.truth.piece(target).hex;
                self.facts[audience].push(Fact::Resolved { target: who, hex, rolls, effect });
            }
        }
    }

    fn destroyed(&mut self, unit: UnitId, in_public: bool) {
        let wreck = wreck(self.truth.piece(unit));
        self.tell_owner(unit, Fact::Wrecked { wreck, contact: None });
        self.tell_watcher(unit, |contact| Fact::Wrecked { wreck, contact: Some(contact) });
        if in_public || self.truth.open_to_spectators {
            self.facts.spectators.push(Fact::Wrecked { wreck, contact: None });
        }
    }

    fn cleaned_up(&mut self, halted: &[UnitId], concealed: &[UnitId]) {
        let mut concealed = concealed.to_vec();
        concealed.sort_by_key(|&unit| self.truth.piece(unit).watched.contact);
        concealed.into_iter().for_each(|unit| self.tell_watcher(unit, |contact| Fact::Concealed { contact }));
        for audience in PerAudience::ALL {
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
