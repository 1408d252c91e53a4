//! Draws the board that a client shows, and keeps it up to date from facts.

use std::collections::BTreeSet;

use defilade_protocol::Patch;
use defilade_protocol::hundred_yards::{Board, Call, Drafted, Fact, Hex, Holding, MissionKind, Phase, Plan, Unit, Who};

use self::Part::{Contacts, Draft, Fire, Light, Mortars, Score, Units, Works};
use crate::hundred_yards::Picture;
use crate::redrawing::redraw;

/// A part of a picture that its board is drawn from.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Units,
    Contacts,
    Draft,
    Mortars,
    Fire,
    Works,
    Light,
    Score,
}

impl Picture {
    pub fn to_board(&self) -> Board {
        let mut board = Board::default();
        self.redraw_board(&mut board, None, &mut Patch::default());
        board
    }

    /// What a fact may change. The counts and the sequence of play are no part, since they are simply copied.
    fn touched_by(&self, fact: &Fact) -> &'static [Part] {
        let of = |who| -> &[Part] { if matches!(who, Who::Unit(_)) { &[Units] } else { &[Contacts] } };
        match *fact {
            Fact::Drafted { .. } | Fact::Undone | Fact::Committed { .. } => &[Draft],
            Fact::SetUp { side }
            | Fact::HandedOver { side, .. }
            | Fact::CycleBegan { side, .. }
            | Fact::Called { side, .. } => {
                if self.audience.side() == Some(side) {
                    &[Draft, Units]
                } else {
                    &[]
                }
            }
            Fact::Faced { who, .. }
            | Fact::Started { who }
            | Fact::Stopped { who }
            | Fact::Moved { who, .. }
            | Fact::Recovered { who, .. }
            | Fact::Became { who, .. }
            | Fact::Left { who }
            | Fact::Vanished { who }
            | Fact::AssaultDeclared { who: Some(who), .. }
            | Fact::AssaultSettled { who: Some(who), .. } => of(who),
            Fact::Placed { .. } | Fact::Acted { .. } | Fact::Jumped { .. } => &[Units],
            Fact::Sighted { .. }
            | Fact::Identified { .. }
            | Fact::Concealed { .. }
            | Fact::Lost { .. }
            | Fact::TurnBegan { .. } => &[Contacts],
            Fact::Loaded { .. } | Fact::Unloaded { .. } | Fact::Resolved { .. } | Fact::CycleEnded => {
                &[Units, Contacts]
            }
            Fact::Fired { .. } | Fact::Reformed { .. } | Fact::Wrecked { .. } | Fact::Eliminated { .. } => {
                &[Units, Contacts, Fire]
            }
            Fact::MortarFired { .. } | Fact::MortarChanged { .. } => &[Mortars],
            Fact::Landed { .. } => &[Fire],
            Fact::WorkFound { .. } | Fact::WorkGone { .. } => &[Works],
            Fact::FlareLit { .. } => &[Light],
            Fact::TimeLapse { .. } => &[Light, Score],
            Fact::WorkTaken { .. } | Fact::FellAmong { .. } | Fact::AssaultSettled { .. } => &[Score],
            Fact::Bought { .. } | Fact::CleanedUp { .. } | Fact::Ended { .. } | Fact::Unveiled { .. } => {
                &[Units, Contacts, Draft, Mortars, Fire, Works, Score]
            }
            Fact::Activated { .. }
            | Fact::AssaultDeclared { .. }
            | Fact::AssaultResolved { .. }
            | Fact::CloseAttack { .. }
            | Fact::Drifted { .. }
            | Fact::FireResolution
            | Fact::Illuminated { .. }
            | Fact::Intended { .. }
            | Fact::Lapsed { .. }
            | Fact::LeaderRisked { .. }
            | Fact::Lobbed { .. }
            | Fact::Lucky { .. }
            | Fact::Snagged { .. }
            | Fact::Sniped { .. }
            | Fact::StoppedShort { .. }
            | Fact::Summoned { .. }
            | Fact::Tested { .. }
            | Fact::Unobserved { .. }
            | Fact::Unknown => &[],
        }
    }

    /// With no list of the facts since it was drawn, all of the board is drawn again.
    pub(crate) fn redraw_board(&self, board: &mut Board, facts: Option<&[&Fact]>, patch: &mut Patch<'_>) {
        let touches = |fact, parts: &[Part]| self.touched_by(fact).iter().any(|part| parts.contains(part));
        let is_stale = |parts: &[Part]| facts.is_none_or(|facts| facts.iter().any(|fact| touches(fact, parts)));
        let (sequence, field) = (self.sequence(), self.field());
        let is_a_break_through = self.scenario.victory.kind == Some(MissionKind::BreakThrough);
        redraw!(board, patch;
            whole phase = self.phase();
            whole turn = sequence.turn;
            whole minutes = sequence.minutes;
            whole losses = field.losses;
            whole initiative = sequence.initiative;
            whole cycle = sequence.cycle;
            whole call = self.call();
            optional through = is_a_break_through.then_some(field.feats.through);
        );
        if is_stale(&[Units, Draft]) {
            redraw!(board, patch; units units = self.planned().iter().map(|unit| self.marked(unit)).collect(););
        }
        if is_stale(&[Contacts]) {
            redraw!(board, patch;
                contacts contacts = self.contacts().copied().collect();
                list last_seen = self.last_seen();
            );
        }
        if is_stale(&[Score, Units, Contacts]) {
            let holding = |&hex| Some(Holding { hex, side: self.known_holder(hex)? });
            redraw!(board, patch;
                whole score = self.known_score();
                list held = self.scenario.counted_hexes.iter().filter_map(holding).collect();
            );
        }
        if is_stale(&[Fire]) {
            redraw!(board, patch;
                list wrecks = field.wrecks.clone();
                list markers = field.markers.clone();
                list bursts = field.bursts.clone();
            );
        }
        if is_stale(&[Mortars, Draft]) {
            redraw!(board, patch; list mortars = self.planned_mortars().collect(););
        }
        if is_stale(&[Works, Draft]) {
            redraw!(board, patch; optional works = field.works.values().copied().chain(self.drafted_works()).collect(););
        }
        if is_stale(&[Light]) {
            let lit_by = |&flare: &Hex| self.map().hexes_within(self.tables().flares.lights_within, flare);
            redraw!(board, patch;
                optional darkness = self.visibility().darkness;
                optional lit = Vec::from_iter(BTreeSet::from_iter(field.flares.iter().flat_map(lit_by)));
            );
        }
        // The words of an order may turn on any fact of play.
        if facts.is_none_or(|facts| !facts.is_empty()) {
            let draft = self.settled_draft(None).into_iter().zip(0..);
            redraw!(board, patch;
                list intended = self.own().intended.iter().map(|plan| self.drafted(plan.clone(), true)).collect();
                list draft = draft.map(|(plan, nth)| self.drafted(plan, nth < self.committed())).collect();
                optional basket = (self.call() == Some(Call::Purchase)).then(|| self.basket());
            );
        }
    }

    fn phase(&self) -> Phase {
        match self.sequence().turn {
            _ if self.sequence().outcome.is_some() => Phase::Over,
            0 => Phase::SetUp,
            _ if self.field().aftermath.is_some() => Phase::Assault,
            _ => Phase::Activation,
        }
    }

    fn marked(&self, unit: &Unit) -> Unit {
        Unit { leader: self.is_leader(unit), in_ambush: self.lies_in_wait(unit.id), ..*unit }
    }

    fn drafted(&self, plan: Plan, committed: bool) -> Drafted {
        Drafted { notation: self.order_for(&plan).to_string(), text: self.describe(&plan), plan, committed }
    }
}
