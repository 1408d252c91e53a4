//! Who sees whom. Being seen is a fact about the watcher, so every event here reaches the watching side alone.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Condition, Hex, Kind, Trait, UnitId};

use super::truth::{Piece, in_order, watching};
use super::{Adjudicator, Event};
use crate::hundred_yards::map::distance;

/// How much an act gives away.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Act {
    /// Standing there, stopping or recovering.
    Quiet,
    /// Moving off, which is telling only in a vehicle.
    Starting,
    Entering,
    Firing,
}

/// The moments at which a side looks about, and so what may reveal a hidden unit to it.
#[derive(Clone, Copy)]
pub(super) enum Moment {
    CallForReaction,
    FireResolution,
    Other,
}

impl Adjudicator<'_> {
    /// Whether a side would see a vehicle, or anything else, in a hex.
    pub fn is_watched(&self, by: Side, hex: Hex, is_vehicle: bool) -> bool {
        let (posts, visibility) = (&self.truth().posts[by], self.visibility());
        let watches = |from| visibility.reaches(from, hex, is_vehicle) && watching(posts.at(from)).next().is_some();
        self.scenario.map.in_sight_among(hex, posts.hexes(), watches).next().is_some()
    }

    fn sees_within(&self, from: Hex, piece: &Piece, hex: Hex, range: u16) -> bool {
        distance(from, hex) <= range && self.visibility().sees(from, hex, !piece.is_foot())
    }

    /// Whether the light lets two units see each other. Riders show as their tank.
    pub fn is_light_enough(&self, one: &Piece, other: &Piece) -> bool {
        let shows = |seen: &Piece, to: &Piece| {
            self.visibility().reaches(to.hex, seen.hex, !seen.is_foot() || seen.aboard.is_some())
        };
        shows(one, other) && shows(other, one)
    }

    /// Settles what the enemy makes of a unit that is about to act in a hex, or to enter it.
    pub fn spot(&mut self, unit: UnitId, hex: Hex, act: Act) {
        let piece = *self.truth().piece(unit);
        if piece.aboard.is_some() {
            return;
        }
        if self.rules.tabletop || self.is_watched(piece.side.enemy(), hex, !piece.is_foot()) {
            self.sight(unit, hex, act);
        } else if piece.watched.contact.is_some() {
            self.record(Event::Lost { unit });
        }
    }

    /// Makes a unit a contact, and identifies it if anyone is near enough for what it does.
    pub fn sight(&mut self, unit: UnitId, hex: Hex, act: Act) {
        let piece = *self.truth().piece(unit);
        if piece.watched.contact.is_none() && !self.truth().unmasked.contains_key(&unit) {
            self.record(Event::Sighted { unit, hex });
        }
        if !piece.watched.identified {
            let range = self
                .identified_within(&piece, hex, act)
                .min(self.visibility().identifies_within(hex, !piece.is_foot()));
            let watchers = watching(self.truth().posts[piece.side.enemy()].around(hex, range));
            let near = watchers.filter(|&(from, _)| self.sees_within(from, &piece, hex, range));
            let by: Vec<UnitId> = near.map(|(_, id)| id).take(if piece.dummy { usize::MAX } else { 1 }).collect();
            if !by.is_empty() || piece.condition == Condition::Disrupted || piece.kind == Kind::Bunker {
                self.identify(unit, by);
            }
        }
    }

    fn identified_within(&self, piece: &Piece, hex: Hex, act: Act) -> u16 {
        let table = &self.scenario.tables.sight;
        match (piece.is_foot(), act, self.scenario.map.ground(hex).is_open()) {
            (false, Act::Quiet, _) => 1,
            (false, _, true) => u16::MAX,
            (false, _, false) => table.vehicle_in_cover_identified_within.max(1),
            (true, Act::Quiet | Act::Starting, _) => 0,
            (true, _, true) => table.foot_in_the_open_identified_within,
            (true, Act::Entering, false) => table.foot_entering_cover_identified_within,
            (true, Act::Firing, false) => table.foot_firing_from_cover_identified_within,
        }
    }

    /// Identifies a unit. A dummy goes on collecting those who see through it, so that it leaves its owner's table when
    /// it would have had the first of them not been there.
    pub fn identify(&mut self, unit: UnitId, mut by: Vec<UnitId>) {
        let (truth, piece) = (self.truth(), self.truth().piece(unit));
        by.retain(|watcher| truth.unmasked.get(&unit).is_none_or(|known| !known.contains(watcher)));
        by.sort();
        by.dedup();
        if piece.dummy && !by.is_empty() {
            self.record(Event::Unmasked { unit, by });
        } else if !piece.dummy && !piece.watched.identified && piece.watched.contact.is_some() {
            self.record(Event::Identified { unit });
        }
    }

    /// Reveals whoever holds a hex that a unit of this side has entered, or tried to.
    pub fn reveal_occupants(&mut self, side: Side, hex: Hex) {
        for enemy in in_order(self.truth().standing_in(side.enemy(), hex)) {
            self.sight(enemy.id, hex, Act::Quiet);
        }
    }

    /// Brings both sides' contacts up to date.
    pub fn update_spotting(&mut self, moment: Moment) {
        Side::BOTH.into_iter().for_each(|side| self.survey(side, moment, None));
        self.finish_looking();
    }

    /// Brings one side's contacts up to date, and tells the other nothing.
    pub fn update_spotting_for(&mut self, side: Side) {
        self.survey(side, Moment::CallForReaction, None);
    }

    /// A side that has acted looks from where its units now stand, and never from a hex on their way: the enemy could
    /// not have answered that with a shot. After a turn's first call, only hexes in sight of its trail can have changed.
    pub fn spot_after_segment(&mut self, side: Side, everywhere: bool) {
        let mut trail = std::mem::take(&mut self.trail);
        trail.sort();
        trail.dedup();
        let hexes = (!everywhere).then(|| self.enemy_hexes_in_sight_of(side, &trail));
        self.survey(side, Moment::CallForReaction, hexes);
        if everywhere {
            self.update_spotting_for(side.enemy());
        }
        self.finish_looking();
    }

    fn enemy_hexes_in_sight_of(&self, side: Side, trail: &[Hex]) -> Vec<Hex> {
        let (mut unseen, mut found) = (self.truth().posts[side.enemy()].hexes().clone(), Vec::new());
        for &from in trail {
            let earlier = found.len();
            found.extend(self.scenario.map.in_sight_among(from, &unseen, |_| true));
            found[earlier..].iter().for_each(|&hex| unseen.set(hex, false, &self.scenario.map));
        }
        found
    }

    fn finish_looking(&mut self) {
        for side in Side::BOTH {
            self.see_bursts(side, |adjudicator, hex| {
                adjudicator.rules.tabletop
                    || adjudicator.is_watched(side, hex, false)
                    || adjudicator.truth().standing_in(side, hex).next().is_some()
            });
            self.see_works(side);
        }
        let truth = self.truth();
        let is_known = |watcher: &UnitId| truth.piece(*watcher).watched.contact.is_some();
        let found_out: Vec<UnitId> =
            truth.unmasked.iter().filter(|(_, by)| by.iter().any(is_known)).map(|(&id, _)| id).collect();
        found_out.into_iter().for_each(|unit| self.record(Event::Destroyed { unit, in_public: false }));
    }

    /// Shows a side the enemy's bursts in the hexes that it `notices`, in an order that tells nothing of their mortars.
    pub fn see_bursts(&mut self, side: Side, notices: impl Fn(&Self, Hex) -> bool) {
        let unseen =
            self.truth().impacts.iter().enumerate().filter(|(_, impact)| impact.burst.side != side && !impact.seen);
        let mut noticed: Vec<_> = unseen.map(|(number, impact)| (impact.burst, number)).collect();
        noticed.retain(|(burst, _)| notices(self, burst.hex));
        noticed.sort_by_key(|(burst, _)| (burst.hex, burst.smoke, burst.primary, burst.value));
        noticed.into_iter().for_each(|(_, burst)| self.record(Event::BurstSeen { burst }));
    }

    /// Brings a side's contacts up to date, in some hexes or else everywhere.
    fn survey(&mut self, side: Side, moment: Moment, hexes: Option<Vec<Hex>>) {
        let is_of_note = |piece: &&Piece| piece.is_standing() || (piece.is_wreck() && !piece.watched.wreck_found);
        let posts = &self.truth().posts[side.enemy()];
        let stacks = hexes.map_or_else(|| vec![posts.all()], |hexes| hexes.iter().map(|&hex| posts.at(hex)).collect());
        let enemies = stacks.into_iter().flatten().map(|&(_, (id, _))| self.truth().piece(id));
        let mut lost = Vec::new();
        for enemy in in_order(enemies.filter(is_of_note)) {
            let in_sight = self.rules.tabletop || self.is_watched(side, enemy.hex, !enemy.is_foot());
            let shows = in_sight && (!enemy.watched.hidden || self.is_revealed(&enemy, moment));
            match (shows, enemy.is_wreck()) {
                (true, true) => self.record(Event::WreckFound { unit: enemy.id }),
                (true, false) => self.sight(enemy.id, enemy.hex, Act::Quiet),
                (false, _) => {}
            }
            lost.extend(
                self.truth().piece(enemy.id).watched.contact.filter(|_| !in_sight).map(|contact| (contact, enemy.id)),
            );
        }
        lost.sort();
        lost.into_iter().for_each(|(_, unit)| self.record(Event::Lost { unit }));
    }

    /// Whether a hidden unit that is in sight is found out.
    fn is_revealed(&self, hidden: &Piece, moment: Moment) -> bool {
        let (truth, table, hex) = (self.truth(), &self.scenario.tables.sight, hidden.hex);
        let range = match hidden.kind {
            Kind::Gun | Kind::Team => table.hidden_gun_revealed_within,
            _ if !hidden.is_foot() && self.scenario.map.ground(hex).is_open() => {
                table.hidden_vehicle_in_the_open_revealed_within
            }
            _ if hidden.is_foot() && self.scenario.has_trait(hidden.side, Trait::Stealthy) => {
                table.hidden_revealed_within.min(self.scenario.tables.nations.stealthy_within)
            }
            _ => table.hidden_revealed_within,
        };
        let by_night = self.visibility().is_night_in(hex).then_some(self.scenario.tables.night.hidden_revealed_within);
        let range = by_night.map_or(range, |most| range.min(most));
        // To its watcher, a dummy that he has seen through must count as one that its owner has taken off.
        let is_gone_dummy =
            |piece: &Piece| piece.dummy && (!piece.is_fighting() || truth.unmasked.contains_key(&piece.id));
        let lies_here = |units: &[UnitId]| {
            units.iter().map(|&unit| truth.piece(unit)).any(|piece| piece.hex == hex && !is_gone_dummy(piece))
        };
        let mut reds = truth.impacts.iter().filter(|impact| !impact.burst.smoke);
        let mut watchers = watching(truth.posts[hidden.side.enemy()].around(hex, range));
        match moment {
            Moment::CallForReaction => watchers.any(|(from, watcher)| {
                from == hex || (self.sees_within(from, hidden, hex, range) && truth.piece(watcher).steps > 0)
            }),
            Moment::FireResolution => {
                truth.markers.iter().any(|marker| lies_here(&marker.targets))
                    || reds.any(|impact| impact.burst.hex == hex || lies_here(&impact.carriers))
            }
            Moment::Other => false,
        }
    }

    /// Notes each exchange of fire whose two ends no longer see each other, now that someone has moved.
    pub fn note_lost_sight(&mut self) {
        let truth = self.truth();
        let is_out_of_sight = |firer: UnitId, target: UnitId| {
            let (firer, target) = (truth.piece(firer), truth.piece(target));
            truth.is_inside(target)
                || !self.scenario.map.sees(firer.hex, target.hex)
                || !self.is_light_enough(firer, target)
        };
        let parted: Vec<usize> = (truth.markers.iter().enumerate())
            .filter(|(_, marker)| {
                marker.face_to_face && marker.targets.iter().any(|&target| is_out_of_sight(marker.firer, target))
            })
            .map(|(number, _)| number)
            .collect();
        parted.into_iter().for_each(|marker| self.record(Event::Parted { marker }));
    }
}
