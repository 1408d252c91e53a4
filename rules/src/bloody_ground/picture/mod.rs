//! What one audience knows, and everything that can be worked out from it.
//!
//! A picture starts from the public scenario and changes only by [`Picture::apply`]. So whatever it answers follows
//! from facts that its audience has already been sent.

mod attacks;
mod board;
mod buying;
mod command;
mod fire_orders;
mod line;
mod moves;
mod naming;
mod narration;
mod options;
mod orders;
mod prompt;
mod reserves;
mod secrets;
mod sketch;
mod standing;
mod team;
mod wording;

use std::collections::BTreeMap;
use std::sync::Arc;

use defilade_protocol::bloody_ground::{Call, Deed, Fact, Order, Plan, Sighting, Tray, UnitTag};
use defilade_protocol::{
    self as wire, Choice, Error, Orders, Outcome, Patch, Preview, Prompt, Report, Side, StandingOrder,
};
use serde::{Deserialize, Serialize};

pub use self::orders::Intent;
use super::Scenario;
use super::field::Field;
use crate::{Audience, Knowledge, Outlook, Planner, StandIn};

#[derive(Clone)]
pub struct Picture {
    scenario: Arc<Scenario>,
    audience: Audience,
    /// This side's units, and the others that are in sight.
    pub known: Field,
    pub draft: Vec<Plan>,
    /// The table as the draft would leave it. Stale while there is no draft.
    planned: Field,
    /// The latest sighting of each unit that has been seen.
    sightings: BTreeMap<UnitTag, Sighting>,
    pub contacts_made: u32,
    pub is_unveiled: bool,
    prompt_id: u64,
    /// Set in a computer player's copy, whose texts no one reads.
    skips_text: bool,
}

/// All of a picture that play changes.
#[derive(Default, Serialize, Deserialize)]
pub struct SavedPicture(Field, Vec<Plan>, Field, BTreeMap<UnitTag, Sighting>, u32, bool, u64);

impl Picture {
    pub fn new(scenario: Arc<Scenario>, audience: Audience) -> Self {
        let mut known = Field::opening(&scenario);
        for tray in audience.side().into_iter().flat_map(|side| scenario.starting(side)) {
            known.apply(&scenario.placing(tray));
        }
        let (draft, planned, sightings) = Default::default();
        Self {
            scenario,
            audience,
            known,
            draft,
            planned,
            sightings,
            contacts_made: 0,
            is_unveiled: false,
            prompt_id: 1,
            skips_text: false,
        }
    }

    pub(super) fn save(&self) -> SavedPicture {
        let Self {
            scenario: _,
            audience: _,
            skips_text: _,
            known,
            draft,
            planned,
            sightings,
            contacts_made,
            is_unveiled,
            prompt_id,
        } = self.clone();
        SavedPicture(known, draft, planned, sightings, contacts_made, is_unveiled, prompt_id)
    }

    pub(super) fn restore(&mut self, saved: SavedPicture) {
        SavedPicture(
            self.known,
            self.draft,
            self.planned,
            self.sightings,
            self.contacts_made,
            self.is_unveiled,
            self.prompt_id,
        ) = saved;
    }

    pub fn apply(&mut self, fact: &Fact) {
        match *fact {
            Fact::Drafted { ref plan } => self.add_to_draft(plan.clone()),
            Fact::Undone => {
                let mut draft = std::mem::take(&mut self.draft);
                draft.pop();
                draft.into_iter().for_each(|plan| self.add_to_draft(plan));
            }
            Fact::HandedOver { side, .. } if Some(side) == self.audience.side() => self.draft.clear(),
            Fact::Mustered { ref trays, ref away, .. } => {
                trays.iter().for_each(|&tray| self.known.apply(&self.scenario.placing(tray)));
                away.iter().for_each(|&detachment| self.known.apply(&Fact::Detached { detachment }));
            }
            Fact::Placed { tray, .. } => drop(self.known.in_ambush.remove(&tray.id)),
            Fact::Sighted { sighting } => {
                self.known.away.remove(&sighting.tray.id);
                self.contacts_made = sighting.contact;
                self.sightings.insert(sighting.tray.id, sighting);
            }
            Fact::Lost { unit } => {
                let last = self.known.trays.get(&unit).copied();
                self.sightings.entry(unit).and_modify(|sighting| sighting.tray = last.unwrap_or(sighting.tray));
            }
            Fact::Removed { unit, .. } => drop(self.sightings.remove(&unit)),
            Fact::Unveiled => self.is_unveiled = true,
            Fact::Ended { .. } => self.draft.clear(),
            _ => {}
        }
        let is_own_call = matches!(*fact, Fact::Called { side, .. } if Some(side) == self.audience.side());
        self.prompt_id += u64::from(is_own_call || matches!(fact, Fact::Drafted { .. } | Fact::Undone));
        self.known.apply(fact);
    }

    pub fn add_to_draft(&mut self, plan: Plan) {
        if self.draft.is_empty() {
            self.planned = self.known.clone();
        }
        let call = self.call();
        let field = &mut self.planned;
        match plan {
            Plan { deed: Deed::Buy | Deed::Sell | Deed::Stand, .. } => {}
            Plan { detachment: Some(detachment), .. } => field.apply(&Fact::Detached { detachment }),
            Plan { deed: Deed::Place, unit, ref path, .. } => {
                if let Some((&tray, &pose)) = field.unit(unit).zip(path.last()) {
                    field.in_ambush.remove(&unit);
                    field.apply(&self.scenario.placing(Tray { pose, ..tray }));
                }
            }
            Plan { unit: from, joins, .. } => {
                let moves_now = call == Some(Call::Orders) && plan.deed != Deed::Charge;
                for (unit, path) in plan.paths() {
                    path.last().filter(|_| moves_now).into_iter().for_each(|&pose| field.put(unit, pose));
                    field.apply(&Fact::Acted { unit });
                }
                if let Some((leader, unit)) = field.trays.get(&from).and_then(|tray| tray.leader).zip(joins) {
                    field.apply(&Fact::Joined { leader, from, unit });
                }
            }
        }
        self.draft.push(plan);
    }

    pub fn planned(&self) -> &Field {
        if self.draft.is_empty() { &self.known } else { &self.planned }
    }

    pub fn call(&self) -> Option<Call> {
        self.known.calls[self.audience.side()?]
    }

    /// This side's units as the draft would leave them, in the order of the army list.
    pub fn own(&self) -> impl Iterator<Item = &Tray> {
        let listed = self.audience.side().into_iter().flat_map(|side| &self.scenario.sheet.armies[side].units);
        listed.filter_map(|troops| self.planned().trays.get(&troops.id))
    }

    /// The enemies in sight, in the order that they were sighted.
    pub fn contacts(&self) -> Vec<Sighting> {
        let now = |sighting: &Sighting| Some(Sighting { tray: *self.known.trays.get(&sighting.tray.id)?, ..*sighting });
        let mut contacts: Vec<_> = self.sightings.values().filter_map(now).collect();
        contacts.sort_by_key(|sighting| sighting.contact);
        contacts
    }

    pub fn last_seen(&self) -> impl Iterator<Item = Sighting> {
        let is_lost = |sighting: &&Sighting| !self.is_unveiled && !self.known.trays.contains_key(&sighting.tray.id);
        self.sightings.values().filter(is_lost).copied()
    }
}

impl crate::Picture for Picture {
    fn take_in(&mut self, report: &Report) -> bool {
        let wire::Fact::BloodyGround(fact) = &report.fact else { return false };
        self.apply(fact);
        !report.text.is_empty() && !matches!(fact, Fact::Drafted { .. } | Fact::Undone)
    }

    fn narrate(&self, fact: &wire::Fact) -> String {
        if let wire::Fact::BloodyGround(fact) = fact { self.in_words(fact) } else { String::new() }
    }

    fn fork(&self) -> Arc<dyn crate::Picture> {
        Arc::new(self.clone())
    }

    fn prompt_id(&self) -> Option<u64> {
        self.call().map(|_| self.prompt_id)
    }

    fn bare_prompt(&self) -> Option<Prompt> {
        self.call().map(|call| Prompt { id: self.prompt_id, text: self.question(call), warnings: Vec::new() })
    }

    fn warnings(&self) -> Vec<String> {
        self.call().map(|call| self.lapsing_chances(call)).unwrap_or_default()
    }

    fn waiting_for(&self) -> Vec<Side> {
        Side::BOTH.into_iter().filter(|&side| self.known.calls[side].is_some()).collect()
    }

    fn turn(&self) -> u32 {
        self.known.turn
    }

    fn status(&self) -> String {
        self.status_line()
    }

    fn outcome(&self) -> Option<&Outcome> {
        self.known.outcome.as_ref()
    }

    fn board(&self) -> wire::Board {
        wire::Board::BloodyGround(Box::new(self.to_board()))
    }

    fn redraw(&self, board: &mut wire::Board, facts: Option<&[&wire::Fact]>, patch: &mut Patch<'_>) {
        let wire::Board::BloodyGround(board) = board else { unreachable!("a match has one game") };
        let facts = facts.map(|facts| {
            Vec::from_iter(
                facts.iter().filter_map(|fact| if let wire::Fact::BloodyGround(it) = fact { Some(it) } else { None }),
            )
        });
        self.redraw_board(board, facts.as_deref(), patch);
    }

    fn options(&self, unit: Option<&str>) -> Result<Vec<Choice>, Error> {
        self.choices(unit)
    }

    fn preview(&self, order: &Orders) -> Result<Preview, Error> {
        self.build_preview(order)
    }

    fn default_standing_orders(&self) -> Vec<StandingOrder> {
        self.standing_by_default()
    }

    fn give_standing_order(&self, in_force: &[StandingOrder], notation: &str) -> Result<Vec<StandingOrder>, Error> {
        self.with_standing_order(in_force, notation)
    }

    fn still_stands(&self, order: &StandingOrder) -> bool {
        self.known.outcome.is_none() && self.read_standing(&order.order).is_ok()
    }

    fn stand_in(&self, in_force: &[StandingOrder]) -> Option<StandIn> {
        self.answer_by(in_force).ok()
    }

    fn outlook(&self, in_force: &[StandingOrder]) -> Result<Outlook, Error> {
        Ok(self.foresee(in_force))
    }

    fn planner(&self) -> Option<&dyn Planner> {
        None
    }

    fn draw_secrets(&self, luck: u64) -> Option<Orders> {
        self.secret_placings(luck)
    }

    /// A side is called to react only when it has been charged, and must answer.
    fn follows_a_pass(&self) -> bool {
        false
    }

    /// A half-made plan is taken back, though a half-made deployment stands, and so does an army that keeps to its list.
    fn least_answer(&self, _: u64) -> Orders {
        let undone = self.draft.iter().filter(|_| self.known.turn > 0).map(|_| Order::Undo {});
        undone.chain(self.check_basket().err().map(|_| buying::sell_all())).chain([Order::Done {}]).collect()
    }

    fn shared_draft(&self) -> Box<dyn crate::team::SharedDraft> {
        Box::new(self.clone())
    }

    fn knowledge(&self) -> Knowledge {
        Knowledge::BloodyGround(Box::new(Self { skips_text: true, ..self.clone() }))
    }
}
