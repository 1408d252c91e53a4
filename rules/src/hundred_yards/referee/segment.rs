//! Carries a draft out against the truth. Nothing here refuses: what cannot be done stops short or lapses.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Call, Emplacement, Hex, Plan, Readiness, UnitId};

use super::spotting::{Act, Moment};
use super::truth::in_order;
use super::{Adjudicator, Event};
use crate::hundred_yards::orders::enfilade::settle_crossfire;
use crate::hundred_yards::picture::{Picture, action_of, actions_in};

impl Adjudicator<'_> {
    pub fn hand_over(&mut self, side: Side, picture: &Picture) {
        let call = match picture.call() {
            Some(Call::Purchase) => return self.purchase(side, picture),
            Some(Call::SetUp) | None => return self.set_up(side, picture),
            Some(call) => call,
        };
        let mut plans = picture.plans();
        let passed = call == Call::Reaction && plans.iter().all(|plan| action_of(plan).is_none());
        for platoon in picture.platoons_to_spend() {
            self.record(Event::Activated { side, platoon: platoon.name.clone() });
        }
        if call == Call::Activation {
            self.settle_crossfire(side, picture, &mut plans);
        }
        // One that is stopped short has found an enemy that it may never get to see.
        let reinforces = plans.iter().any(|plan| matches!(plan, Plan::Place { .. } | Plan::Land { .. }));
        // A flare goes up last, so that the whole segment has one light.
        plans.sort_by_key(|plan| matches!(plan, Plan::Flare { .. }));
        let flares = self.truth().flares.len();
        plans.into_iter().for_each(|plan| self.carry_out(side, picture, plan));
        if call == Call::Feint {
            self.go_in(side);
        }
        // A flare changes what each side sees, and so does the loss of a watcher.
        let is_lit = flares < self.truth().flares.len();
        let is_all_changed = reinforces || is_lit || !self.mined.is_empty();
        self.set_mines_off();
        let looks_again = is_lit && passed && self.truth().passes_in_a_row == 0;
        if looks_again {
            self.illuminate(side);
        }
        let is_first_call = call == Call::Activation && self.truth().cycle.is_some_and(|cycle| cycle.number == 1);
        self.spot_after_segment(
            side,
            is_first_call || is_all_changed || !matches!(call, Call::Activation | Call::Reaction),
        );
        if looks_again {
            return self.record(Event::Called { side, call });
        }
        self.record(Event::HandedOver { side, passed });
        match call {
            Call::Feint => self.close_cycle(),
            Call::Retreat | Call::Advance => self.fight_assaults(),
            _ => self.call_for_reaction(side.enemy(), picture.can_react_to_a_pass()),
        }
    }

    /// Settles crossfire without the shots that will lapse, or a lone firer would enfilade.
    fn settle_crossfire(&self, side: Side, picture: &Picture, plans: &mut [Plan]) {
        let mut as_drafted = plans.to_vec();
        settle_crossfire(actions_in(&mut as_drafted));
        if as_drafted == plans
            && plans.iter().filter_map(action_of).filter(|action| !action.shots.is_empty()).count() < 3
        {
            return;
        }
        let events = self
            .dry_run(|adjudicator| plans.iter().for_each(|plan| adjudicator.carry_out(side, picture, plan.clone())));
        let fires = |unit| events.iter().any(|event| matches!(event, Event::Fired { firer, .. } if *firer == unit));
        settle_crossfire(actions_in(plans).filter(|action| fires(action.unit)));
    }

    fn set_up(&mut self, side: Side, picture: &Picture) {
        picture.placements().into_iter().for_each(|(unit, hex)| self.place(unit, hex));
        for (unit, facing) in picture.planned().iter().filter_map(|unit| Some((unit.id, unit.facing?))) {
            self.record(Event::Faced { unit, facing });
        }
        picture.drafted_works().for_each(|work| self.record(Event::Laid { work: Emplacement { id: None, ..work } }));
        self.record(Event::SetUp { side });
        if self.truth().set_up[side.enemy()] {
            self.shuffle_stacks();
            self.update_spotting(Moment::Other);
            self.begin_turn(Vec::new());
        }
    }

    /// Shuffles each stack. Contacts are numbered up a stack, so the listed order would say which is which.
    fn shuffle_stacks(&mut self) {
        let pieces = in_order(self.truth().pieces.values());
        let stacked = pieces.chunk_by(|one, other| one.hex == other.hex).filter(|stack| stack.len() > 1).flatten();
        let mut drawn: Vec<_> =
            stacked.map(|piece| (piece.id, self.roll_in(0, "stacking", piece.id.as_str(), u8::MAX))).collect();
        drawn.sort_by_key(|(_, roll)| roll.die);
        let (units, rolls): (Vec<_>, _) = drawn.into_iter().unzip();
        if !units.is_empty() {
            self.record(Event::Shuffled { units, rolls });
        }
    }

    /// Places a unit, with all that starts aboard it.
    pub fn place(&mut self, unit: UnitId, hex: Hex) {
        let listing = self.scenario.listing(unit);
        self.record(Event::Placed { unit, hex, aboard: None, hidden: listing.counter.hidden });
        for passenger in self.scenario.counters(listing.side).filter(|counter| counter.aboard == Some(unit)) {
            self.record(Event::Placed { unit: passenger.id, hex, aboard: Some(unit), hidden: passenger.hidden });
        }
        self.claim(hex);
    }

    fn carry_out(&mut self, side: Side, picture: &Picture, plan: Plan) {
        let stands_in = |unit, hex| self.truth().fighter(unit).is_some_and(|it| it.hex == hex && it.aboard.is_none());
        match plan {
            Plan::Act { action } => self.act(picture, action),
            Plan::Place { unit, hex } => self.reinforce(unit, hex),
            Plan::Land { unit, hex } => self.land(unit, hex),
            Plan::Mission { mortar, observer, from, .. } if !stands_in(observer, from) => {
                self.record(Event::Lapsed { unit: mortar, why: format!("its observer did not get to {from}") });
            }
            Plan::Mission { mortar, hex, smoke, .. } if !picture.is_delayed(mortar) => {
                self.fire_mortar(mortar, hex, smoke, false)
            }
            Plan::Flare { observer, from, .. } if !stands_in(observer, from) => {
                self.record(Event::Lapsed {
                    unit: observer,
                    why: format!("it did not get to {from} to ask for the flare"),
                });
            }
            Plan::Flare { observer, hex, .. } => self.ask_for_a_flare(side, observer, hex),
            Plan::Mission { .. } | Plan::Extend { .. } | Plan::Recombine { .. } => {
                self.record(Event::Intended { side, plan })
            }
            Plan::Buy { .. } | Plan::Sell { .. } | Plan::Face { .. } | Plan::Leave { .. } => {}
            Plan::Lay { .. } | Plan::Activate { .. } | Plan::Coordinate { .. } | Plan::Unknown => {}
        }
    }

    fn reinforce(&mut self, unit: UnitId, hex: Hex) {
        if self.is_full(unit, hex) {
            return self.lapse(unit, format!("{hex} has filled up"));
        }
        if self.is_barred(unit, hex, false) {
            return self.record(Event::Acted { unit, left: Readiness::Spent });
        }
        self.place(unit, hex);
        self.spot(unit, hex, Act::Entering);
        self.record(Event::Entered { unit, hex, front: None, reverse: false });
        self.add_to_trail(unit);
    }
}
