//! What units do in their segments, and what becomes of them.

use defilade_protocol::hundred_yards::{Class, Condition, Hex, Kind, Motion, Recovery, Reform, Trait, UnitId};
use defilade_rules::hundred_yards::Event;

use super::{Deed, Oracle, Piece, Situation};
use crate::hundred_yards::sight::range;

impl Oracle {
    pub(super) fn watch_deed(&mut self, event: &Event, between_segments: bool) {
        match *event {
            Event::Placed { unit, hex, aboard, .. } => self.place(unit, hex, aboard, between_segments),
            Event::Started { unit } => self.change_motion(unit, Motion::Moving, Deed::MovesOff),
            Event::Stopped { unit } => self.change_motion(unit, Motion::Stopping, Deed::Stays),
            Event::Entered { unit, hex, reverse, .. } => self.enter(unit, hex, reverse),
            Event::StoppedShort { unit, hex, by_mortars } => {
                let side = self.listed(unit).0;
                if self.state.pieces.contains_key(&unit) {
                    self.act(unit, Deed::MovesOff);
                }
                self.tell(side, format!("{unit} is barred from {hex}, by mortars: {by_mortars}"));
                if by_mortars { self.notice_bursts(side, |_, there| there == hex) } else { self.bump(side, hex) }
            }
            Event::RanInto { unit, hex, .. } if hex != self.piece(unit).hex || self.piece(unit).kind == Kind::Tank => {
                self.act(unit, Deed::MovesOff)
            }
            Event::Recovered { unit, recovery, .. } => {
                self.act(unit, Deed::Stays);
                self.betray(unit, format!("{recovery:?}"));
                self.change(unit).condition = match recovery {
                    Recovery::Rallies | Recovery::Recovers => Condition::Good,
                    Recovery::Heroic => Condition::Heroic,
                    _ => self.piece(unit).condition,
                };
            }
            Event::Loaded { unit, vehicle } => {
                [unit, vehicle].into_iter().for_each(|each| self.act(each, Deed::Stays));
                let Piece { contact, kind, .. } = *self.piece(vehicle);
                self.betray(unit, format!("gets on {contact:?}, on top: {}", kind == Kind::Tank));
                let piece = self.change(unit);
                (piece.aboard, piece.contact, piece.identified) = (Some(vehicle), None, false);
                self.part();
            }
            Event::Unloaded { unit, vehicle } => self.unload(unit, vehicle, between_segments),
            Event::AssaultDeclared { unit, hex } => {
                self.announce_assault(unit, format!("in {} will assault {hex}", self.piece(unit).hex), true);
            }
            Event::Reformed { how, ref from, ref into, .. } => self.reform(how, from, into),
            Event::Became { unit, condition, .. } => {
                if condition == Condition::Disrupted {
                    self.identify(unit, Vec::new());
                }
                self.change(unit).condition = condition;
                self.befall(unit, format!("is {condition:?}"));
            }
            // A dummy also leaves when it is found out, which is for the oracle to say.
            Event::Destroyed { unit, .. } if !self.piece(unit).dummy || self.state.doomed.contains(&unit) => {
                self.destroy(unit)
            }
            _ => {}
        }
    }

    pub(super) fn arrive(&mut self) -> usize {
        self.state.arrivals += 1;
        self.state.arrivals
    }

    /// Between segments it is a leader who returns, and he is as hidden as the unit that he joins.
    fn place(&mut self, unit: UnitId, hex: Hex, aboard: Option<UnitId>, returns: bool) {
        let arrived = self.arrive();
        let (side, counter) = self.listed(unit);
        let platoon_of = |id| {
            self.sheet.forces[side]
                .platoons
                .iter()
                .position(|own| own.units.iter().chain(&own.sections).any(|one| one.id == id))
        };
        let hosts = self
            .eyes(side)
            .into_iter()
            .filter(|&(host, there)| there == hex && self.piece(host).steps > 0)
            .map(|host| host.0);
        let host = hosts.min_by_key(|&host| platoon_of(host) != platoon_of(unit)).filter(|_| returns);
        let piece = Piece {
            side,
            kind: counter.kind,
            dummy: counter.dummy,
            steps: counter.steps(),
            hex,
            arrived,
            motion: if counter.moving { Motion::Moving } else { Motion::Halted },
            facing: None,
            condition: Condition::Good,
            aboard,
            has_declared: false,
            acted: false,
            gone: false,
            unseen_wreck: false,
            hidden: host.map_or(counter.hidden, |host| self.piece(host).hidden),
            contact: None,
            identified: false,
            seen_through_by: Default::default(),
        };
        self.state.pieces.insert(unit, piece);
        self.state.unsettled |= returns;
        self.claim(hex);
    }

    fn change_motion(&mut self, unit: UnitId, motion: Motion, deed: Deed) {
        self.act(unit, deed);
        self.change(unit).motion = motion;
        self.betray(unit, format!("is now {motion:?}"));
    }

    fn enter(&mut self, unit: UnitId, hex: Hex, reverse: bool) {
        let Piece { side, kind, dummy, hex: from, .. } = *self.piece(unit);
        self.act(unit, Deed::MovesOff);
        if self.state.last_assault.is_none() && from != hex {
            self.notice_bursts(side, |_, there| there == from);
        }
        for (_, piece) in self
            .state
            .pieces
            .iter_mut()
            .filter(|(id, piece)| !piece.gone && (**id == unit || piece.aboard == Some(unit)))
        {
            piece.hex = hex;
        }
        let lurks = |&(enemy, there): &(UnitId, Hex)| self.piece(enemy).hidden && range(there, hex) <= 1;
        self.note(
            Situation::RetreatPastAHiddenUnit,
            self.state.last_assault.is_some() && self.eyes(side.enemy()).iter().any(lurks),
        );
        self.change(unit).arrived = self.arrive();
        self.act(unit, Deed::Enters);
        // Only a vehicle shows which way it came.
        self.betray(unit, format!("enters {hex} from {:?}", kind.is_vehicle().then_some((from, reverse))));
        self.part();
        [from, hex].into_iter().for_each(|hex| self.claim(hex));
        let storms = self.state.storming.take_if(|stormer| *stormer == unit).is_some();
        if storms || (!dummy && self.is_contested(hex)) {
            self.bump(side, hex);
        }
        for enemy in self.standing_in(side.enemy(), hex) {
            if storms && self.piece(enemy).dummy {
                self.destroy(enemy);
            }
        }
    }

    fn unload(&mut self, unit: UnitId, vehicle: UnitId, between_segments: bool) {
        if !between_segments {
            self.act(vehicle, Deed::Stays);
        }
        let Piece { contact, hex, .. } = *self.piece(vehicle);
        if contact.is_some() {
            self.show(unit, Deed::Enters);
        }
        (self.change(unit).aboard, self.change(unit).arrived) = (None, self.arrive());
        self.betray(unit, format!("gets off {contact:?}, which has riders: {}", self.has_riders(vehicle)));
        self.claim(hex);
    }

    pub(super) fn announce_assault(&mut self, unit: UnitId, what: String, has_declared: bool) {
        if !self.piece(unit).has_declared {
            self.act(unit, if has_declared { Deed::Stays } else { Deed::MovesOff });
        }
        self.change(unit).has_declared = has_declared;
        self.betray(unit, "is the one");
        self.tell_all(format!("a unit of the {:?} {what}", self.piece(unit).side));
    }

    fn reform(&mut self, how: Reform, from: &[UnitId], into: &[UnitId]) {
        match how {
            Reform::Deployed => self.act(from[0], Deed::Stays),
            Reform::Reduced => {
                self.identify(from[0], Vec::new());
                self.befall(from[0], "loses a step".into());
                let side = self.piece(from[0]).side;
                self.state.steps_lost[side] += 1;
            }
            _ => {}
        }
        let old: Vec<Piece> = from.iter().map(|&unit| self.piece(unit).clone()).collect();
        let mut contacts: Vec<u32> = old.iter().filter_map(|piece| piece.contact).collect();
        contacts.sort();
        from.iter().for_each(|&unit| (self.change(unit).gone, self.change(unit).contact) = (true, None));
        for &unit in into {
            let (arrived, counter) = (self.arrive(), self.listed(unit).1);
            let is_shaken = how == Reform::Reduced && !self.has_trait(old[0].side, Trait::Unyielding);
            let piece = Piece {
                kind: counter.kind,
                steps: counter.steps(),
                arrived,
                condition: if is_shaken { Condition::Disrupted } else { Condition::Good },
                hidden: old.iter().all(|piece| piece.hidden),
                identified: old.iter().any(|piece| piece.identified),
                contact: None,
                ..old[0].clone()
            };
            let known_as = piece.identified.then_some(unit);
            self.state.pieces.insert(unit, piece);
            if !contacts.is_empty() {
                self.number(unit);
                self.betray(unit, format!("is {how:?} from {contacts:?}, and is {known_as:?}"));
            }
        }
        let marked = self.state.markers.iter_mut().map(|marker| &mut marker.targets);
        for units in marked.chain(self.state.bursts.iter_mut().map(|burst| &mut burst.2)) {
            if units.extract_if(.., |unit| from.contains(unit)).count() > 0 {
                units.extend(into);
            }
        }
        for piece in self.state.pieces.values_mut() {
            if from.iter().filter(|unit| piece.seen_through_by.remove(unit)).count() > 0 {
                piece.seen_through_by.extend(into);
            }
        }
    }

    fn destroy(&mut self, unit: UnitId) {
        let Piece { side, kind, dummy, steps, hex, contact, gone, .. } = *self.piece(unit);
        if gone {
            return;
        }
        if dummy {
            self.tell(side, format!("{unit} is found out"));
            self.betray(unit, "is a dummy");
        } else {
            self.befall(
                unit,
                format!("is destroyed, and was {unit} in {:?}", (kind.class() != Class::Foot).then_some(hex)),
            );
        }
        let unseen_wreck = !dummy && kind.class() != Class::Foot && contact.is_none() && !self.is_public(unit);
        let piece = self.change(unit);
        (piece.gone, piece.contact, piece.unseen_wreck) = (true, None, unseen_wreck);
        self.state.steps_lost[side] += i32::from(steps);
        self.pay(side, |bounty| bounty.unit == Some(unit));
    }

    pub(super) fn is_public(&self, unit: UnitId) -> bool {
        let Piece { hex, dummy, aboard, .. } = *self.piece(unit);
        !dummy && aboard.is_none() && (self.state.in_the_open.contains(&hex) || self.state.last_assault == Some(hex))
    }

    fn befall(&mut self, unit: UnitId, what: String) {
        self.betray(unit, &what);
        if self.is_public(unit) {
            self.findings.reveals.spectators.push(format!("{unit} {what}"));
        }
    }
}
