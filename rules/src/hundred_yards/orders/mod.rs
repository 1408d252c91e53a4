//! The rules of orders, one to a file: whether an order is legal, and what it would do. They judge by a picture alone.
//!
//! This file checks an order of any kind, and turns it into a plan.

pub(super) mod activation;
pub(super) mod actor;
mod anti_tank;
mod assault;
mod bunkers;
mod buying;
mod command;
mod compulsion;
mod deployment;
pub(super) mod enfilade;
mod fire;
mod flares;
mod knee_mortars;
mod landing;
mod laying;
mod leaving;
mod legal_actions;
mod maneuver;
mod mortars;
mod naming;
mod notation;
mod obstacles;
mod odds;
mod overrun;
mod placing;
mod reaction;
mod recovery;
mod retreat;
mod route;
mod small_arms;
mod transport;
mod withdrawal;

pub use self::odds::percent;
use defilade_protocol::hundred_yards::{Action, Call, Fact, Lob, Order, Plan, Target};
use defilade_protocol::{Error, ErrorCode};

use self::actor::Actor;
use self::enfilade::settle_crossfire;
use self::fire::Aim;
use super::picture::{Picture, actions_in};
use crate::budget;
use crate::refereeing::{illegal, in_a_list};

/// What a legal order asks for.
pub enum Intent {
    Draft(Plan),
    Undo,
    Commit,
    HandOver,
    Resign,
}

impl Picture {
    /// Checks orders that follow one another, each against the draft that those before it would leave.
    pub fn check_all(&self, orders: &[Order]) -> Result<Vec<Intent>, Error> {
        let mut ahead = std::borrow::Cow::Borrowed(self);
        let mut intents = Vec::with_capacity(orders.len());
        for (number, order) in (1..).zip(orders) {
            let intent = ahead.check(order).map_err(|why| in_a_list(why, number, orders.len()))?;
            match &intent {
                _ if number == orders.len() => {}
                Intent::Draft(plan) => ahead.to_mut().apply(&Fact::Drafted { plan: plan.clone() }),
                Intent::Undo => ahead.to_mut().apply(&Fact::Undone),
                // Refusing an order that came after one of these would tell what it found, and then take it back.
                Intent::Commit | Intent::HandOver | Intent::Resign => {
                    return Err(illegal!("`{order}` must be the last order of a list. None was taken."));
                }
            }
            intents.push(intent);
        }
        Ok(intents)
    }

    pub(super) fn check(&self, order: &Order) -> Result<Intent, Error> {
        if self.sequence().outcome.is_some() {
            return Err(Error::new(ErrorCode::MatchOver, "The match is over."));
        }
        match (order, self.call()) {
            (Order::Resign {}, _) if self.audience.side().is_some() => Ok(Intent::Resign),
            (Order::Resign {}, _) | (_, None) => {
                Err(Error::new(ErrorCode::OutOfTurn, format!("It is not your call. {}", self.awaited())))
            }
            (Order::Undo {}, Some(Call::SetUp)) if self.committed() > 0 && self.draft().len() <= self.committed() => {
                Err(illegal!("There is nothing to undo. To move a unit from the place drawn for it, `place` it."))
            }
            (Order::Undo {}, _) if self.draft().len() <= self.committed() => {
                Err(illegal!("There is nothing to undo. What has been committed or handed over stands."))
            }
            (Order::Undo {}, _) => Ok(Intent::Undo),
            (Order::Commit {}, _) if self.awaiting_die().is_some() => Ok(Intent::Commit),
            (Order::Commit {}, _) => Err(illegal!(
                "You may commit early only to see a die, and your last order does not wait on one. Say it straight after `recover` or `coordinate`."
            )),
            (Order::Pass {}, Some(Call::Purchase | Call::SetUp)) => {
                Err(illegal!("There is no passing in set-up. Finish with `done`."))
            }
            (Order::Pass {}, _) if !self.draft().is_empty() => {
                Err(illegal!("You have orders in your draft. Hand them over with `done`, or `undo` them first."))
            }
            (Order::Done {} | Order::Pass {}, _) => self.check_hand_over().map(|()| Intent::HandOver),
            (_, Some(call)) => self.check_call(order, call).and_then(|()| self.plan(order)).map(Intent::Draft),
        }
    }

    /// Checks that this kind of order answers the current call.
    fn check_call(&self, order: &Order, call: Call) -> Result<(), Error> {
        let answers = match order {
            Order::Place { .. } if call == Call::SetUp => Call::SetUp,
            Order::Face { .. } => Call::SetUp,
            Order::Buy { .. } | Order::Sell { .. } => Call::Purchase,
            Order::Feint { .. } => Call::Feint,
            Order::Retreat { .. } => Call::Retreat,
            Order::Advance { .. } => Call::Advance,
            _ if call == Call::Activation => Call::Activation,
            _ => Call::Reaction,
        };
        match (call, answers) {
            _ if call == answers => Ok(()),
            (_, Call::Purchase) if self.price_list().is_none() => Err(illegal!("Your side has nothing to buy.")),
            (_, Call::Purchase) => Err(illegal!("You have chosen your force, and that stands.")),
            (Call::Purchase, _) => Err(illegal!("First choose your force with `buy`, and then say `done`.")),
            (_, Call::SetUp) => Err(illegal!("Set-up is over, and a bunker stays as it faces.")),
            (Call::SetUp, _) => Err(illegal!("This is set-up: `place` your units, and then say `done`.")),
            (Call::Feint, _) => {
                Err(illegal!("The cycle is over. Each assault goes in with `done`, unless you `feint`."))
            }
            (Call::Retreat, _) => {
                Err(illegal!("You have lost an assault: `retreat`, or say `done` for the best ways."))
            }
            (Call::Advance, _) => Err(illegal!("You have won an assault: `advance`, or say `done` to stay.")),
            (_, Call::Feint) => Err(illegal!("You will be asked whether to feint when the cycle ends.")),
            (_, Call::Retreat) => Err(illegal!("Only the loser of an assault retreats. To fall back now, `withdraw`.")),
            _ => Err(illegal!("Only the winner of a rout advances. To go forward now, `move`.")),
        }
    }

    fn plan(&self, order: &Order) -> Result<Plan, Error> {
        match order {
            Order::Place { unit, hex } if let Some(work) = self.work_named(unit) => self.lay(work, *hex),
            Order::Flare { unit, hex } => self.flare(self.unit_named(unit)?, *hex),
            Order::Place { unit, hex } => self.place(self.unit_named(unit)?, *hex),
            Order::Buy { item } => self.buy(self.item_named(item)?),
            Order::Sell { item } => self.sell(self.item_named(item)?),
            Order::Face { unit, hex } => self.face(self.unit_named(unit)?, *hex),
            Order::Land { unit, hex } => self.land(self.jumper_named(unit)?, *hex),
            Order::Activate { platoon } => self.activate(self.platoon_named(platoon)?),
            Order::Coordinate { platoon, with } => {
                self.coordinate(self.platoon_named(platoon)?, self.platoon_named(with)?)
            }
            Order::Recombine { unit, with } => {
                self.check_coordination_is_settled()?;
                self.recombine(self.unit_named(unit)?, self.unit_named(with)?)
            }
            Order::Mortar { mortar, hex, smoke, by } if !self.is_a_knee_mortar(mortar) => {
                let (mortar, by) = (self.mortar_named(mortar)?, by.as_deref().map(|name| self.unit_named(name)));
                self.call_mortar(mortar, *hex, *smoke, by.transpose()?)
            }
            Order::Extend { mortar, hex } => self.extend(self.mortar_named(mortar)?, *hex),
            _ => {
                let actor = self.actor(self.unit_named(order.subject().unwrap_or_default())?)?;
                Ok(Plan::Act { action: actor.check_bounds(actor.action_for(order)?)? })
            }
        }
    }

    /// The draft as it would be carried out, with `next` added to it.
    pub(super) fn settled_draft(&self, next: Option<Plan>) -> Vec<Plan> {
        budget::spend(20 * self.draft().len());
        let mut draft = self.draft().to_vec();
        draft.extend(next);
        if self.is_activating() {
            settle_crossfire(actions_in(&mut draft));
        }
        draft
    }

    /// What the side hands over, before any crossfire is settled.
    pub fn plans(&self) -> Vec<Plan> {
        if self.call() == Some(Call::Retreat) {
            self.with_default_retreats().draft().to_vec()
        } else {
            self.draft().to_vec()
        }
    }

    pub(super) fn check_hand_over(&self) -> Result<(), Error> {
        self.check_coordination_is_settled()?;
        if self.call() == Some(Call::Purchase) {
            return self.check_basket();
        }
        if let Some(unit) = self.unplaced().next() {
            return Err(illegal!("{} has not been placed.", self.unit_name(unit.id)));
        }
        match self.compelled().first() {
            Some((unit, why)) => Err(illegal!("{} {why}, so it must act in its activation.", self.unit_name(unit.id))),
            None => Ok(()),
        }
    }
}

impl Actor<'_> {
    fn action_for(&self, order: &Order) -> Result<Action, Error> {
        let picture = self.picture;
        let aim = |target: &Target, small_arms| picture.contact_named(target).map(|target| Aim { target, small_arms });
        match *order {
            Order::Move { ref path, reverse, stop, .. } => self.go(path, reverse, stop),
            Order::Withdraw { ref path, .. } => self.withdraw(path),
            Order::Deploy { ref path, .. } => self.deploy(path),
            Order::Recover { .. } => self.recover(),
            Order::Start { .. } => self.start(),
            Order::Stop { .. } => self.stop(),
            Order::Overwatch { hex, reverse, .. } => self.overwatch(hex, reverse),
            Order::Fire { ref target, hex, small_arms, .. } => {
                self.with_shot(&self.standing_fire(hex)?, aim(target, small_arms)?)
            }
            Order::Split { targets: [ref one, ref other], .. } => {
                self.split_fire([picture.contact_named(one)?, picture.contact_named(other)?])
            }
            Order::ShootAndScoot { ref target, hex, reverse, small_arms, .. } => {
                self.with_shot(&self.shoot_and_scoot(hex, reverse)?, aim(target, small_arms)?)
            }
            Order::HaltAndFire { ref target, hex, reverse, small_arms, .. } => {
                self.with_shot(&self.halt_and_fire(hex, reverse)?, aim(target, small_arms)?)
            }
            Order::Overrun { ref target, ref path, small_arms, .. } => self.overrun(aim(target, small_arms)?, path),
            Order::Assault { ref path, stop, .. } => self.assault(path, stop),
            Order::Feint { ref path, .. } => self.feint(path),
            Order::Retreat { ref path, .. } => self.retreat(path),
            Order::Advance { hex, .. } => self.advance(hex),
            Order::Load { ref vehicle, .. } => self.load(picture.unit_named(vehicle)?),
            Order::Unload { .. } => self.unload(),
            Order::Clear { .. } => self.clear(),
            Order::Mortar { hex, smoke, .. } => self.lob(Lob { hex, smoke }),
            Order::Leave { ref path, .. } => self.leave(path),
            _ => self.refuse("takes no such order"),
        }
    }
}
