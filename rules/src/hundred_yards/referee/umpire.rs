//! An umpire's rulings. Each is made of the events of ordinary play, so a side perceives it as it would those.

use defilade_protocol::hundred_yards::{Condition, Effect, Hex, Kind, Motion, UnitId};
use defilade_protocol::{Error, Intervention, InterventionKind, Side};

use super::spotting::Act;
use super::truth::{Fate, Piece, Truth};
use super::{Adjudicator, Event};
use crate::hundred_yards::Scenario;
use crate::hundred_yards::scenario::Listing;
use crate::refereeing::{illegal, place_in};

/// A ruling that can be carried out.
pub(super) enum Checked {
    Move(Piece, Hex),
    Add(UnitId, Hex),
    Remove(Piece),
    Harm(Piece),
    Restore(Piece),
    Reveal(Piece),
}

/// Checks a ruling against the truth. Also gives the side of its unit.
pub(super) fn check(scenario: &Scenario, truth: &Truth, ruling: &Intervention) -> Result<(Checked, Side), Error> {
    let platoons = Side::BOTH.into_iter().flat_map(|side| &scenario.forces[side].platoons);
    let mut counters = platoons.flat_map(|platoon| platoon.units.iter().chain(&platoon.sections));
    let found = counters.find(|counter| counter.id.as_str().eq_ignore_ascii_case(ruling.unit.trim()));
    let id = found.ok_or_else(|| illegal!("Neither list of forces has a unit with that id."))?.id;
    let listing @ Listing { side, counter, .. } = scenario.listing(id);
    let hex = || check_hex(scenario, truth, listing, place_in(ruling)?);
    if ruling.deed == InterventionKind::Add {
        return check_is_off_the_map(scenario, truth, listing).and_then(|()| Ok((Checked::Add(id, hex()?), side)));
    }
    let piece = truth.fighter(id).ok_or_else(|| illegal!("{id} is not on the map."))?;
    let checked = match ruling.deed {
        _ if let Some(vehicle) = piece.aboard => return Err(illegal!("{id} is aboard {vehicle}. Rule on that.")),
        InterventionKind::Reveal => Checked::Reveal(piece),
        InterventionKind::Restore if piece.condition.is_good_order() => {
            return Err(illegal!("{id} is in good order already."));
        }
        InterventionKind::Restore => Checked::Restore(piece),
        _ if piece.assaulting.is_some() || truth.is_contested(piece.hex) => {
            return Err(illegal!("{id} is in an assault. Rule on it once that has been fought."));
        }
        InterventionKind::Move if counter.kind == Kind::Bunker => return Err(illegal!("A bunker cannot be moved.")),
        InterventionKind::Move => Checked::Move(piece, hex()?),
        InterventionKind::Remove => Checked::Remove(piece),
        _ => Checked::Harm(piece),
    };
    Ok((checked, side))
}

fn check_is_off_the_map(scenario: &Scenario, truth: &Truth, listing: Listing<'_>) -> Result<(), Error> {
    let (Listing { counter, platoon, .. }, id) = (listing, listing.counter.id);
    let is_there = |unit| truth.fighter(unit).is_some();
    let kin = counter.squad.into_iter().chain(scenario.sections_of(id));
    match truth.pieces.get(&id).map(|piece| piece.fate) {
        Some(Fate::Fighting) => Err(illegal!("{id} is on the map already. Move it.")),
        _ if let Some(other) = kin.into_iter().find(|&other| is_there(other)) => {
            Err(illegal!("The men of {id} are on the map as {other}."))
        }
        None if counter.squad.is_some() => Err(illegal!("{id} is half of a squad that has not split. Add the squad.")),
        None if platoon.airborne || counter.aboard.is_some() => {
            Err(illegal!("{id} has yet to come by air or aboard a vehicle, and cannot come alone."))
        }
        _ => Ok(()),
    }
}

fn check_hex(scenario: &Scenario, truth: &Truth, listing: Listing<'_>, place: &str) -> Result<Hex, Error> {
    let Listing { side, counter, .. } = listing;
    let hex = place.trim().parse().ok().filter(|&hex| scenario.map.contains(hex));
    let hex = hex.ok_or_else(|| illegal!("That is no hex of this map."))?;
    let others = truth.standing_in(side, hex).filter(|other| other.id != counter.id).map(|other| other.kind);
    match () {
        () if !scenario.map.can_start_in(counter.kind, hex) => {
            Err(illegal!("A {} cannot stand in {hex}.", counter.kind.name()))
        }
        () if truth.standing_in(side.enemy(), hex).next().is_some() => Err(illegal!("The enemy is in {hex}.")),
        () if !scenario.tables.stacking.admits(counter.kind, others) => Err(illegal!("{hex} is full.")),
        () => Ok(hex),
    }
}

impl Adjudicator<'_> {
    pub fn intervene(&mut self, ruling: Checked, side: Side) {
        match ruling {
            Checked::Reveal(piece) => return self.reveal(piece),
            Checked::Restore(piece) => return self.set_condition(piece.id, Condition::Good),
            Checked::Move(piece, hex) => {
                self.add_to_trail(piece.id);
                if piece.watched.contact.is_some() {
                    self.record(Event::Lost { unit: piece.id });
                }
                self.record(Event::Entered { unit: piece.id, hex, front: piece.front, reverse: false });
                self.claim(piece.hex);
                self.arrive(piece.id, hex);
            }
            Checked::Add(unit, hex) => {
                if self.truth().pieces.contains_key(&unit) {
                    self.record(Event::Placed { unit, hex, aboard: None, hidden: false });
                } else {
                    self.place(unit, hex);
                }
                self.arrive(unit, hex);
            }
            Checked::Remove(piece) => {
                self.add_to_trail(piece.id);
                self.destroy(piece.id);
            }
            Checked::Harm(piece) => {
                self.add_to_trail(piece.id);
                self.harm(piece);
            }
        }
        self.spot_after_segment(side, false);
    }

    fn arrive(&mut self, unit: UnitId, hex: Hex) {
        if !self.truth().piece(unit).watched.hidden {
            self.spot(unit, hex, Act::Quiet);
        }
        self.note_lost_sight();
        self.add_to_trail(unit);
        self.claim(hex);
    }

    fn harm(&mut self, piece: Piece) {
        match piece.condition {
            Condition::Disrupted => self.hit(piece.id, Effect::Casualty),
            _ if piece.is_foot() || piece.dummy => self.hit(piece.id, Effect::Disrupted),
            Condition::Shocked => self.destroy(piece.id),
            _ => {
                if piece.motion == Motion::Moving {
                    self.record(Event::Stopped { unit: piece.id });
                }
                self.set_condition(piece.id, Condition::Shocked);
            }
        }
    }

    /// What no one has in sight is left as a last sighting.
    fn reveal(&mut self, piece: Piece) {
        self.sight(piece.id, piece.hex, Act::Quiet);
        self.identify(piece.id, Vec::new());
        self.spot(piece.id, piece.hex, Act::Quiet);
    }
}
