//! A match that is made up from one side's picture and its guesses, for a computer player to look ahead in.

use std::sync::Arc;

use defilade_protocol::hundred_yards::{
    self as wire, Condition, ContactId, Hex, MortarState, MortarStatus, Motion, Readiness, Shot, Unit, UnitId, Who,
};
use defilade_protocol::{PerSide, Side};

use super::Adjudicator;
use super::truth::{Fate, Impact, Marker, Mission, Piece, Site, Truth, Watched};
use crate::dice::Dice;
use crate::hundred_yards::picture::{Picture, fresh, ready};
use crate::hundred_yards::strength::Engagement;
use crate::refereeing::no_dice;
use crate::{Audience, Picture as _, Sketch};

/// What a side supposes of one enemy unit. A unit with no guess is taken to be lost.
#[derive(Clone, Copy)]
pub struct Guess {
    pub unit: UnitId,
    /// Its hex, or `None` if it has yet to enter.
    pub hex: Option<Hex>,
    /// The contact, in sight or lost, that it is taken for. It takes that contact's state.
    pub contact: Option<ContactId>,
    pub aboard: Option<UnitId>,
    pub is_hidden: bool,
}

#[derive(Clone)]
pub struct Sandbox {
    truth: Truth,
    pictures: PerSide<Picture>,
}

impl Guess {
    fn to_unit(self, picture: &Picture) -> Unit {
        let contact = self.contact.and_then(|id| picture.contact(id));
        let is_spent = self.contact.is_some_and(|id| picture.enemy().spent.contains(&id));
        let counter = picture.scenario().counter(self.unit);
        let is_driving = counter.moving && (self.hex.is_none() || picture.turn() < 2);
        Unit {
            hex: self.hex,
            motion: contact.map_or(if is_driving { Motion::Moving } else { Motion::Halted }, |contact| contact.motion),
            front: contact.and_then(|contact| contact.front),
            readiness: if is_spent { Readiness::Spent } else { Readiness::Ready },
            condition: contact.map_or(Condition::Good, |contact| contact.condition),
            aboard: self.aboard,
            assaulting: picture.contacts().find(|seen| Some(seen.id) == self.contact).and_then(|seen| seen.assaulting),
            bank: self.hex,
            in_ambush: self.is_hidden,
            facing: contact.map_or(counter.facing, |contact| contact.facing),
            ..fresh(picture.side().enemy(), counter)
        }
    }
}

impl Sandbox {
    /// A sandbox at set-up, which needs no guess since the enemy has still to set up.
    pub fn at_the_start(picture: &Picture) -> Self {
        let part = |side: Side| if side == picture.side() { Arc::clone(&picture.own_part) } else { Arc::default() };
        let blank = |side| Picture::new(Arc::clone(picture.scenario()), part(side), picture.rules, side.into());
        let mut sandbox: Self = crate::Sandbox::open(PerSide::from_fn(blank));
        sandbox.truth.bought.clone_from(&picture.own().bought);
        sandbox
    }

    /// A sandbox at an activation or a call for reaction, before any draft. Every contact in sight needs a guess.
    /// `bought` is what the enemy is taken to have from his price list.
    pub fn new(picture: &Picture, guesses: &[Guess], bought: &[UnitId]) -> Option<Self> {
        let is_guessed = |id| guesses.iter().any(|guess| guess.contact == Some(id));
        if !picture.is_in_a_cycle() || !picture.contacts().all(|contact| is_guessed(contact.id)) {
            return None;
        }
        let enemies = Vec::from_iter(guesses.iter().map(|guess| guess.to_unit(picture)));
        let mut truth = Truth::from_picture(picture);
        truth.bought = picture.own().bought.iter().chain(bought).copied().collect();
        truth.add_pieces(picture, guesses, &enemies)?;
        let suffered = truth.add_markers(picture, guesses);
        let mortars = truth.add_bursts(picture);
        let theirs = picture.of_the_enemy(picture.side().enemy(), enemies, mortars, suffered);
        truth.summoned[picture.side().enemy()].clone_from(&theirs.own().summoned);
        let pictures = PerSide::from_fn(|side| if side == picture.side() { picture } else { &theirs }.clone());
        let mut sandbox = Self { truth, pictures };
        sandbox.adjudicate(&no_dice, |adjudicator, _| adjudicator.update_spotting_for(picture.side().enemy()));
        Some(sandbox)
    }

    fn adjudicate(&mut self, dice: &dyn Dice, act: impl FnOnce(&mut Adjudicator<'_>, &PerSide<Picture>)) {
        let any = &self.pictures.attacker;
        let mut adjudicator = Adjudicator::new(any.scenario(), any.rules, &mut self.truth, dice);
        act(&mut adjudicator, &self.pictures);
        let (_, facts) = adjudicator.finish();
        for side in Side::BOTH {
            facts[Audience::Side(side)].iter().for_each(|fact| self.pictures[side].apply(fact));
        }
    }
}

impl crate::Sandbox for Sandbox {
    type Sketch = Picture;

    fn open(pictures: PerSide<Picture>) -> Self {
        Self { truth: Truth::new(pictures.attacker.scenario()), pictures }
    }

    fn sketch(&self, side: Side) -> &Picture {
        &self.pictures[side]
    }

    fn sketch_mut(&mut self, side: Side) -> &mut Picture {
        &mut self.pictures[side]
    }

    fn hand_over(&mut self, side: Side, dice: &dyn Dice) {
        self.adjudicate(dice, |adjudicator, pictures| adjudicator.hand_over(side, &pictures[side]));
    }
}

impl Truth {
    fn from_picture(picture: &Picture) -> Self {
        let now = picture.sequence();
        let holding = |&hex: &Hex| Some((hex, picture.known_holder(hex)?));
        let site = |work: wire::Emplacement| {
            let is_secret = work.kind == wire::WorkKind::Mines && work.side == picture.side();
            Site { work, stands: true, is_believed: PerSide::from_fn(|side| side == work.side || !is_secret) }
        };
        Self {
            set_up: PerSide::from_fn(|_| true),
            turn: picture.turn(),
            minutes: now.minutes,
            initiative: now.initiative,
            cycle: now.cycle,
            passes_in_a_row: (now.follows_a_pass && !picture.is_activating()).into(),
            intended: picture.own().intended.clone(),
            summoned: PerSide::from_fn(|side| {
                if side == picture.side() { picture.own().summoned.clone() } else { Vec::new() }
            }),
            sites: picture.field().works.iter().map(|(&hex, &work)| (hex, site(work))).collect(),
            flares: picture.field().flares.clone(),
            losses: picture.field().losses,
            feats: picture.field().feats,
            held: picture.scenario().counted_hexes.iter().filter_map(holding).collect(),
            ..Self::default()
        }
    }

    fn add_pieces(&mut self, picture: &Picture, guesses: &[Guess], enemies: &[Unit]) -> Option<()> {
        let (scenario, side) = (picture.scenario(), picture.side());
        let own = picture
            .planned()
            .iter()
            .map(|unit| (unit, Watched { hidden: picture.lies_in_wait(unit.id), ..Watched::default() }));
        let watched = |guess: &Guess| {
            let seen = picture.contacts().find(|contact| Some(contact.id) == guess.contact);
            let identified = seen.is_some_and(|contact| contact.unit.is_some());
            Watched { hidden: guess.is_hidden, contact: seen.map(|contact| contact.id), identified, wreck_found: false }
        };
        for (unit, watched) in own.chain(enemies.iter().zip(guesses.iter().map(watched))) {
            self.arrivals += 1;
            let piece = unit.hex.map(|hex| Piece::new(unit, scenario.counter(unit.id), hex, self.arrivals, watched));
            self.pieces.extend(piece.map(|piece| (piece.id, piece)));
        }
        let (anyone, model) = (self.fighting(side.enemy()).next()?.id, *self.fighting(side).next()?);
        // A unit that was never on the map would count as still to come.
        let is_to_come = |id| picture.planned().iter().chain(enemies).any(|unit| unit.id == id);
        for (side, counter) in
            Side::BOTH.into_iter().flat_map(|side| scenario.counters(side).map(move |counter| (side, counter)))
        {
            let gone = Piece {
                id: counter.id,
                side,
                kind: counter.kind,
                fate: Fate::Reformed,
                aboard: None,
                watched: Watched::default(),
                ..model
            };
            self.pieces.extend((!is_to_come(counter.id)).then_some((counter.id, gone)));
        }
        Vec::from_iter(self.pieces.keys().copied()).into_iter().for_each(|id| self.post(id, picture.scenario()));
        let behind =
            |id| guesses.iter().find(|guess| guess.contact == Some(ContactId(id))).map_or(anyone, |guess| guess.unit);
        let contacts_made = picture.enemy().tracks.last_key_value().map_or(0, |(id, _)| id.0);
        self.contacts[side] = (1..=contacts_made).map(behind).collect();
        for hex in Vec::from_iter(self.fighting(side).map(|piece| piece.hex).filter(|&hex| self.is_contested(hex))) {
            let declared = picture.field().engagements.get(&hex);
            let assailant = declared.map_or(Side::Attacker, |assault| assault.assailant);
            let (entries, work) = (vec![(0, hex)], picture.work_in(hex));
            self.engagements.insert(hex, Engagement { assailant, defenders_were_concealed: false, entries, work });
        }
        Some(())
    }

    /// Lays the markers that the side knows of, and gives those on the enemy as he would know them.
    fn add_markers(&mut self, picture: &Picture, guesses: &[Guess]) -> Vec<wire::Marker> {
        let unit_of = |who: &Who| match *who {
            Who::Unit(id) => Some(id),
            Who::Contact(id) => guesses.iter().find(|guess| guess.contact == Some(id)).map(|guess| guess.unit),
        };
        let mut suffered = Vec::new();
        for known @ &wire::Marker { side, colour, net, enfilade, hex, .. } in &picture.field().markers {
            let is_there = |id: &UnitId| self.fighter(*id).is_some();
            let targets = Vec::from_iter(known.targets.iter().filter_map(unit_of).filter(is_there));
            let firer = known
                .firer
                .as_ref()
                .and_then(unit_of)
                .filter(is_there)
                .or_else(|| Some(self.fighting(side).next()?.id));
            let Some(firer) = firer.filter(|_| !targets.is_empty()) else { continue };
            if side == picture.side() {
                let targets = targets.iter().copied().map(Who::Unit).collect();
                suffered.push(wire::Marker { firer: None, from: None, targets, ..known.clone() });
            }
            let (target, from, modifiers) = (ContactId(1), known.from.unwrap_or(hex), Vec::new());
            let shot = Shot { colour, target, from, hex, net, enfilade, enfilade_adds: None, modifiers };
            self.markers.push(Marker { firer, targets, shot, face_to_face: false });
        }
        suffered
    }

    /// Lays the bursts that the side knows of, and gives the enemy's mortars as they would then stand.
    fn add_bursts(&mut self, picture: &Picture) -> Vec<MortarState> {
        let (forces, enemy, bursts) = (&picture.scenario().forces, picture.side().enemy(), &picture.field().bursts);
        for &burst in bursts {
            let impact = |mortar: &wire::Mortar| Impact { mortar: mortar.id, burst, seen: true, carriers: Vec::new() };
            self.impacts.extend(forces[burst.side].mortars.first().map(impact));
        }
        let mut aims = bursts.iter().filter(|burst| burst.side == enemy && burst.primary).map(|burst| burst.hex);
        let state = |mortar: &wire::Mortar| {
            let hex = aims.next();
            let status = if hex.is_some() { MortarStatus::Firing } else { MortarStatus::Ready };
            MortarState { status, hex, ..ready(mortar) }
        };
        let theirs =
            Vec::from_iter(forces[enemy].mortars.iter().filter(|it| self.has(picture.scenario(), it.id)).map(state));
        for &MortarState { id, status, hex, .. } in picture.mortars().iter().chain(&theirs) {
            let mission = Mission { status, hex: hex.unwrap_or(Hex { column: 0, row: 0 }), smoke: false };
            self.missions.extend((status != MortarStatus::Ready).then_some((id, mission)));
        }
        theirs
    }
}
