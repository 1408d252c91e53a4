//! Who sees whom.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Condition, Darkness, Hex, Kind, Trait, UnitId};
use defilade_rules::Audience;

use super::{Oracle, Piece, Situation};
use crate::hundred_yards::sight::range;

#[derive(Clone, Copy, PartialEq)]
pub enum When {
    Call,
    Resolution,
    Otherwise,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Deed {
    Stays,
    MovesOff,
    Enters,
    Fires,
}

impl Oracle {
    /// A unit does something where it stands.
    pub(super) fn act(&mut self, unit: UnitId, deed: Deed) {
        let Piece { side, kind, hex, aboard, .. } = *self.piece(unit);
        match self.tabletop || !self.is_blind_to(side.enemy(), hex, kind.is_vehicle()) {
            _ if aboard.is_some() => {}
            true => self.show(unit, deed),
            false => self.lose(unit),
        }
    }

    pub(super) fn has_riders(&self, unit: UnitId) -> bool {
        self.piece(unit).kind == Kind::Tank
            && self.state.pieces.values().any(|piece| !piece.gone && piece.aboard == Some(unit))
    }

    pub(super) fn number(&mut self, unit: UnitId) {
        let side = self.piece(unit).side;
        self.state.contacts[side] += 1;
        (self.change(unit).contact, self.change(unit).hidden) = (Some(self.state.contacts[side]), false);
    }

    pub(super) fn show(&mut self, unit: UnitId, deed: Deed) {
        let Piece { side, kind, hex, motion, condition, contact, identified, .. } = *self.piece(unit);
        if contact.is_none() && self.piece(unit).seen_through_by.is_empty() {
            self.number(unit);
            let (class, state, riders) =
                (kind.class(), (!kind.is_vehicle()).then_some(condition), self.has_riders(unit));
            self.betray(unit, format!("is a {class:?} in {hex}, {motion:?}, {state:?}, riders: {riders}"));
            self.betray(unit, format!("faces {:?}", self.piece(unit).facing));
            if identified {
                self.betray(unit, format!("is {unit}"));
            }
        }
        let within = match (kind.is_vehicle(), deed, self.ground.is_cover(hex)) {
            (true, Deed::Stays, _) => 1,
            (true, _, false) => i32::MAX,
            (false, Deed::Stays | Deed::MovesOff, _) => 0,
            (false, Deed::Enters, true) => 3,
            (false, Deed::Fires, true) => 2,
            _ => 8,
        };
        let within = within.min(match self.darkness_in(hex) {
            None => i32::MAX,
            Some(Darkness::Twilight) if kind.is_vehicle() => 4,
            Some(Darkness::Twilight) => 2,
            Some(_) => 1,
        });
        let near = self.eyes(side.enemy()).into_iter();
        let by: Vec<_> =
            near.filter(|&(_, eye)| self.ground.sees(eye, hex) && range(eye, hex) <= within).map(|eye| eye.0).collect();
        if !by.is_empty() || condition == Condition::Disrupted || kind == Kind::Bunker {
            self.identify(unit, by);
        }
    }

    pub(super) fn identify(&mut self, unit: UnitId, by: Vec<UnitId>) {
        let Piece { dummy, contact, identified, .. } = *self.piece(unit);
        if dummy {
            self.betray(unit, "is a dummy");
            let piece = self.change(unit);
            piece.seen_through_by.extend(by);
            piece.contact = None;
        } else if contact.is_some() && !identified {
            self.change(unit).identified = true;
            self.betray(unit, format!("is {unit}"));
        }
    }

    fn lose(&mut self, unit: UnitId) {
        self.betray(unit, "is lost");
        self.change(unit).contact = None;
    }

    pub(super) fn standing_in(&self, side: Side, hex: Hex) -> Vec<UnitId> {
        self.in_order(|_, piece| piece.side == side && piece.hex == hex && !piece.gone && piece.aboard.is_none())
    }

    pub(super) fn bump(&mut self, side: Side, hex: Hex) {
        for enemy in self.standing_in(side.enemy(), hex) {
            self.note(Situation::BumpIntoAHiddenUnit, self.piece(enemy).hidden);
            self.show(enemy, Deed::Stays);
        }
    }

    pub(super) fn scout(&mut self, side: Side) {
        let eyes = self.eyes(side);
        let near = |hex| eyes.iter().map(move |&(unit, eye)| (range(eye, hex), unit)).filter(|&(hexes, _)| hexes <= 5);
        let concealed = self.state.pieces.iter().filter(|(_, piece)| piece.side != side && !piece.identified);
        let ranked =
            concealed.filter_map(|(&unit, piece)| Some((near(piece.hex).min()?.0, piece.contact?, unit, piece.hex)));
        if let Some((_, _, unit, hex)) = ranked.min() {
            self.identify(unit, near(hex).map(|(_, watcher)| watcher).collect());
        }
    }

    /// From where their units stand, and from nowhere that they passed through.
    pub(super) fn both_look(&mut self, when: When) {
        for side in Side::BOTH {
            self.look(side, when);
            self.notice_bursts(side, |oracle, hex| {
                oracle.tabletop || !oracle.is_blind_to(side, hex, false) || !oracle.standing_in(side, hex).is_empty()
            });
            self.notice_works(side);
        }
        for (unit, piece) in self.state.pieces.clone() {
            if !piece.gone && piece.seen_through_by.iter().any(|&watcher| self.piece(watcher).contact.is_some()) {
                self.change(unit).gone = true;
                self.tell(piece.side, format!("{unit} is found out"));
            }
            self.note(Situation::DummyFoundOutInSecret, !self.piece(unit).gone && !piece.seen_through_by.is_empty());
            self.note(
                Situation::PassengersInAVehicleInSight,
                !piece.gone && piece.aboard.is_some_and(|id| self.piece(id).contact.is_some()),
            );
        }
    }

    pub(super) fn notice_bursts(&mut self, side: Side, notices: impl Fn(&Self, Hex) -> bool) {
        let mut news = Vec::new();
        for at in 0..self.state.bursts.len() {
            let (burst, seen, _) = self.state.bursts[at];
            if burst.side != side && !seen && notices(self, burst.hex) {
                self.state.bursts[at].1 = true;
                news.push(format!("{burst:?}"));
            }
        }
        news.sort();
        self.findings.reveals[Audience::Side(side)].extend(news);
    }

    fn look(&mut self, side: Side, when: When) {
        let mut lost = Vec::new();
        for unit in self.in_order(|_, piece| {
            piece.side != side && if piece.gone { piece.unseen_wreck } else { piece.aboard.is_none() }
        }) {
            let Piece { kind, hex, hidden, gone, .. } = *self.piece(unit);
            let in_sight = self.tabletop || !self.is_blind_to(side, hex, kind.is_vehicle());
            let shows = in_sight && (!hidden || self.gives_itself_away(unit, when));
            if shows && gone {
                self.change(unit).unseen_wreck = false;
                self.tell(side, format!("the wreck of {unit} is in {hex}"));
            } else if shows {
                self.show(unit, Deed::Stays);
            }
            lost.extend((!in_sight).then_some(unit));
        }
        lost.sort_by_key(|&unit| self.piece(unit).contact);
        lost.into_iter().for_each(|unit| self.lose(unit));
    }

    fn gives_itself_away(&self, unit: UnitId, when: When) -> bool {
        let Piece { side, kind, hex, .. } = *self.piece(unit);
        let within = match kind {
            _ if self.darkness_in(hex) == Some(Darkness::Night) => 1,
            Kind::Gun | Kind::Team => self.table("hidden-gun-revealed-within", 2),
            _ if kind.is_vehicle() && !self.ground.is_cover(hex) => {
                self.table("hidden-vehicle-in-the-open-revealed-within", 10)
            }
            _ if !kind.is_vehicle() && self.has_trait(side, Trait::Stealthy) => 2,
            _ => self.table("hidden-revealed-within", 3),
        };
        let finds = |&(watcher, eye): &(UnitId, Hex)| {
            eye == hex
                || (self.piece(watcher).steps > 0
                    && self.sees(eye, hex, kind.is_vehicle())
                    && range(eye, hex) <= within)
        };
        let reds = self.state.bursts.iter().filter(|(burst, ..)| !burst.smoke);
        let marked =
            self.state.markers.iter().flat_map(|marker| &marker.targets).chain(reds.clone().flat_map(|red| &red.2));
        let mut marked = marked
            .map(|&target| self.piece(target))
            .filter(|target| target.seen_through_by.is_empty() && !(target.dummy && target.gone))
            .map(|target| target.hex)
            .chain(reds.map(|red| red.0.hex));
        match when {
            When::Call => self.eyes(side.enemy()).iter().any(finds),
            When::Resolution => marked.any(|there| there == hex),
            When::Otherwise => false,
        }
    }
}
