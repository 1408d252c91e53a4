//! Darkness, works and the dice for reinforcements.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Darkness, Hex, WorkKind};
use defilade_rules::hundred_yards::Event;

use super::{Deed, Oracle, When};
use crate::hundred_yards::sight::range;

impl Oracle {
    pub(super) fn darkness_in(&self, hex: Hex) -> Option<Darkness> {
        let (now, mut spells) = (self.state.minutes as u32, self.sheet.light.iter().flat_map(|light| &light.spells));
        let spell = spells.find(|spell| spell.from <= now && now < spell.until)?;
        self.state.flares.iter().all(|&flare| range(flare, hex) > 2).then_some(spell.darkness)
    }

    pub(super) fn sees(&self, eye: Hex, hex: Hex, a_vehicle: bool) -> bool {
        let most = match self.darkness_in(hex) {
            None => i32::MAX,
            Some(Darkness::Twilight) if a_vehicle => 8,
            Some(Darkness::Twilight) => 4,
            Some(_) => 2,
        };
        range(eye, hex) <= most && self.ground.sees(eye, hex)
    }

    /// A flare that is all of a reaction shows what was done under it, and its side then reacts again.
    pub(super) fn light(&mut self, side: Side, hex: Hex, is_alone: bool) {
        self.state.flares.push(hex);
        self.tell_all(format!("a flare of the {side:?} is over {hex}"));
        if !is_alone || self.state.activation || self.state.was_a_pass {
            return;
        }
        self.tell_all("it reacts again".into());
        let is_lit = |hex| self.state.flares.iter().any(|&flare| range(flare, hex) <= 2);
        for unit in self.in_order(|unit, piece| {
            let is_seen = is_lit(piece.hex) && !self.is_blind_to(side, piece.hex, piece.kind.is_vehicle());
            piece.side != side
                && !piece.gone
                && piece.aboard.is_none()
                && self.state.deeds[1].contains_key(&unit)
                && is_seen
        }) {
            let fired = self.state.deeds[1][&unit];
            self.show(unit, if fired { Deed::Fires } else { Deed::Enters });
            self.betray(unit, format!("has just fired: {fired}"));
        }
        self.both_look(When::Call);
    }

    pub(super) fn watch_fronts(&mut self, event: &Event) {
        match *event {
            Event::Entered { unit, .. } => _ = self.state.deeds[0].entry(unit).or_insert(false),
            Event::Fired { firer: unit, .. } | Event::Lobbed { unit, .. } => _ = self.state.deeds[0].insert(unit, true),
            Event::Summoned { side, ref platoon, ref roll, .. } => {
                self.tell(side, format!("{platoon} rolls {}", roll.die))
            }
            Event::Laid { work } => {
                self.state.works.insert(work.hex, work.kind);
                self.state.known_works[work.side].insert(work.hex);
            }
            Event::WorkRemoved { side, hex } => {
                self.state.works.remove(&hex);
                self.state.known_works[side].remove(&hex);
                self.tell(side, format!("it removes the work in {hex}"));
            }
            Event::RanInto { unit, hex, is_stopped } => {
                let (side, work) = (self.piece(unit).side, self.state.works[&hex]);
                self.state.known_works[side].insert(hex);
                self.tell(side, format!("{unit} meets {work:?} in {hex}, and stops: {is_stopped}"));
            }
            _ => {}
        }
    }

    pub(super) fn notice_works(&mut self, side: Side) {
        let is_seen = |hex| self.tabletop || !self.is_blind_to(side, hex, false);
        let (works, known) = (&self.state.works, &self.state.known_works[side]);
        let found = works.iter().filter(|&(hex, &kind)| kind != WorkKind::Mines && !known.contains(hex)).map(|it| it.0);
        let gone = known.iter().filter(|hex| !works.contains_key(hex));
        for hex in Vec::from_iter(found.chain(gone).copied().filter(|&hex| is_seen(hex))) {
            if !self.state.known_works[side].remove(&hex) {
                self.state.known_works[side].insert(hex);
            }
            self.tell(side, format!("{hex} has {:?}", self.state.works.get(&hex)));
        }
    }
}
