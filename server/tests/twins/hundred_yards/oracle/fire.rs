//! Markers, their dice, and the dice of an assault.

use defilade_protocol::hundred_yards::{Colour, Condition, Counter, Defeat, Effect, Kind, Motion, Shot, Test, UnitId};
use defilade_rules::hundred_yards::{Event, Strike};

use super::{Deed, Oracle, Piece, Situation, When};

#[derive(Clone)]
pub struct Marker {
    firer: UnitId,
    pub targets: Vec<UnitId>,
    eye_to_eye: bool,
}

impl Oracle {
    pub(super) fn watch_fire(&mut self, event: &Event, between_segments: bool) {
        match *event {
            Event::Fired { firer, ref targets, ref shot, .. } => self.fire(firer, targets, shot),
            Event::Landed { burst, .. } => {
                self.note(
                    Situation::BurstUnseenByItsCaller,
                    !self.tabletop && self.is_blind_to(burst.side, burst.hex, false),
                );
                self.note(
                    Situation::BurstUnseenByTheEnemy,
                    !self.tabletop && self.is_blind_to(burst.side.enemy(), burst.hex, false),
                );
                self.state.bursts.push((burst, false, Vec::new()));
                self.state.unsettled |= between_segments;
            }
            Event::Caught { unit, burst } => self.state.bursts[burst].2.push(unit),
            Event::FireResolution => {
                self.both_look(When::Resolution);
                for Marker { firer, targets, .. } in self.state.markers.clone() {
                    if self.contacts_among(&targets).is_empty() {
                        self.tell(self.piece(firer).side, format!("{firer} sees no die"));
                    }
                }
            }
            Event::Resolved { ref targets, ref strikes, effect } => self.resolve(targets, strikes, effect),
            Event::Sniped { unit } => self.tell(self.piece(unit).side, format!("{unit} is sniped at")),
            Event::Tested { unit, trial, ref roll, .. } if trial.test == Test::Cohesion => {
                self.state.doomed.extend((!trial.is_passed_by(roll.die)).then_some(unit));
                if self.state.last_assault.is_some() && self.is_public(unit) {
                    self.tell_all(format!("{unit} checks with {}", roll.die));
                }
            }
            Event::AssaultResolved { ref assault, .. } => {
                assert!(self.is_contested(assault.hex));
                (self.state.last_assault, self.state.unsettled) = (Some(assault.hex), true);
                self.state.routers = (assault.defeat == Defeat::Rout).then_some(assault.loser.enemy());
                self.tell_all(format!("{assault:?}"));
            }
            Event::CloseAttack { vehicle, ref roll, ref modifiers, .. } => {
                self.tell_all(format!("{vehicle}: {} {modifiers:?}", roll.die))
            }
            Event::LeaderRisked { leader, ref roll, .. } => self.tell_all(format!("{leader} rolls {}", roll.die)),
            _ => {}
        }
    }

    fn fire(&mut self, firer: UnitId, targets: &[UnitId], shot: &Shot) {
        let Piece { side, hex, .. } = *self.piece(firer);
        if shot.hex == hex {
            self.bump(side, hex);
        }
        self.act(firer, Deed::Fires);
        let Piece { contact, identified, .. } = *self.piece(firer);
        let value = (shot.colour, shot.net, shot.enfilade);
        let eye_to_eye = self.piece(targets[0]).hex == shot.hex && self.see_each_other(firer, targets[0]);
        self.betray(firer, format!("fires at {}", shot.hex));
        let mut targets = targets.to_vec();
        targets.sort();
        // The flash shows to a dummy too, since spectators have to be shown a shot at one like any other.
        let (sum, flash) = ((contact.is_some() && identified).then_some(&shot.modifiers), eye_to_eye.then_some(hex));
        self.tell(
            side.enemy(),
            format!(
                "a marker of {value:?} from {:?} lies on {targets:?}: {sum:?}",
                flash.filter(|_| contact.is_none())
            ),
        );
        if eye_to_eye {
            self.findings.reveals.spectators.push(format!("the {side:?} in {hex} fires {value:?} at {}", shot.hex));
        }
        self.state.markers.push(Marker { firer, targets, eye_to_eye });
    }

    fn see_each_other(&self, one: UnitId, other: UnitId) -> bool {
        [[one, other], [other, one]]
            .map(|pair| pair.map(|unit| self.piece(unit)))
            .iter()
            .all(|[eye, seen]| self.sees(eye.hex, seen.hex, seen.kind.is_vehicle() || seen.aboard.is_some()))
    }

    fn is_inside(&self, unit: UnitId) -> bool {
        self.piece(unit).aboard.is_some_and(|vehicle| self.piece(vehicle).kind != Kind::Tank)
    }

    pub(super) fn part(&mut self) {
        for at in 0..self.state.markers.len() {
            let Marker { firer, ref targets, .. } = self.state.markers[at];
            let in_sight = |&target: &UnitId| !self.is_inside(target) && self.see_each_other(firer, target);
            self.state.markers[at].eye_to_eye &= targets.iter().all(in_sight);
        }
    }

    /// Riders show as their tank.
    fn contacts_among(&self, units: &[UnitId]) -> std::collections::BTreeSet<u32> {
        let outside = units.iter().filter(|&&unit| !self.is_inside(unit));
        outside.filter_map(|&unit| self.piece(self.piece(unit).aboard.unwrap_or(unit)).contact).collect()
    }

    fn resolve(&mut self, targets: &[UnitId], strikes: &[Strike], effect: Effect) {
        let marker_of = |strike: &Strike| {
            let is_it = |marker: &&Marker| {
                strike.roll.occasion.subject.split(' ').next() == Some(marker.firer.as_str())
                    && marker.targets.iter().any(|unit| targets.contains(unit))
            };
            self.state.markers.iter().find(is_it).filter(|_| strike.colour != Colour::Red)
        };
        let dice = |only_public: bool| -> Vec<_> {
            let shown = strikes
                .iter()
                .filter(|strike| !only_public || marker_of(strike).is_some_and(|marker| marker.eye_to_eye));
            shown.map(|strike| (strike.colour, strike.net, strike.enfilade, strike.roll.die)).collect()
        };
        let (all, public) = (dice(false), dice(true));
        let is_like = |counter: &Counter| counter.kind.is_vehicle() == self.piece(targets[0]).kind.is_vehicle();
        let may_be_a_dummy =
            self.counters(self.piece(targets[0]).side).any(|counter| counter.dummy && is_like(counter));
        let (Piece { side, hex, .. }, contacts, mut own) =
            (self.piece(targets[0]).clone(), self.contacts_among(targets), targets.to_vec());
        own.sort();
        self.tell(side, format!("{own:?} take {all:?}: {effect:?}"));
        if !contacts.is_empty() {
            self.tell(side.enemy(), format!("contacts {contacts:?} take {all:?}: {effect:?}"));
        }
        if !public.is_empty() && !may_be_a_dummy {
            self.state.in_the_open.push(hex);
            self.findings.reveals.spectators.push(format!("{hex} takes {public:?}: {effect:?}"));
        }
        match effect {
            Effect::None | Effect::Spared => {}
            Effect::Shocked => {
                (self.change(targets[0]).motion, self.change(targets[0]).condition) =
                    (Motion::Halted, Condition::Shocked)
            }
            _ => self.state.doomed.push(targets[0]),
        }
        self.state.unsettled = true;
    }
}
