//! Checks an order against the picture, and turns it into a plan.

use defilade_protocol::hundred_yards::{Action, Call, Fact, Hex, Order, Plan, Unit};
use defilade_protocol::{Error, ErrorCode, Orders};

use super::draft::order_for;
use super::{Picture, illegal};

/// Placing units again is the only way to make a draft longer than a side's list of forces.
const LONGEST_DRAFT: usize = 2_000;

/// What a legal order asks for.
pub enum Intent {
    Draft(Plan),
    Undo,
    Commit,
    HandOver,
    Resign,
}

impl Intent {
    /// The order in full, as a record shows it.
    pub fn order(&self) -> Order {
        match self {
            Self::Draft(plan) => order_for(plan),
            Self::Undo => Order::Undo {},
            Self::Commit => Order::Commit {},
            Self::HandOver => Order::Done {},
            Self::Resign => Order::Resign {},
        }
    }
}

pub fn read_orders(orders: &Orders) -> Result<Vec<Order>, Error> {
    orders.read().map_err(|why| Error::new(ErrorCode::UnreadableOrder, why.to_string()))
}

impl Picture {
    /// Checks orders that follow one another, each against the draft that those before it would leave.
    pub fn check_all(&self, orders: &[Order]) -> Result<Vec<Intent>, Error> {
        let mut ahead = std::borrow::Cow::Borrowed(self);
        let mut intents = Vec::with_capacity(orders.len());
        for (number, order) in (1..).zip(orders) {
            let intent = ahead.check(order).map_err(|mut why| {
                if orders.len() > 1 {
                    why.message = format!("Order {number} of {}: {} None was taken.", orders.len(), why.message);
                }
                why
            })?;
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
        if self.outcome.is_some() {
            return Err(Error::new(ErrorCode::MatchOver, "The match is over."));
        }
        let act = |action: Result<Action, Error>| action.map(|action| Intent::Draft(Plan::Act { action }));
        let actor = |name: &str| self.actor(self.unit_named(name)?);
        match (order, self.call()) {
            (Order::Resign {}, _) if self.side.is_some() => Ok(Intent::Resign),
            (Order::Resign {}, _) | (_, None) => {
                Err(Error::new(ErrorCode::OutOfTurn, format!("It is not your call. {}", self.awaited())))
            }
            (Order::Undo {}, _) if self.draft.len() <= self.committed => {
                Err(illegal!("There is nothing to undo. What has been committed or handed over stands."))
            }
            (Order::Undo {}, _) => Ok(Intent::Undo),
            (Order::Commit {}, _) if self.awaiting_die().is_some() => Ok(Intent::Commit),
            (Order::Commit {}, _) => {
                Err(illegal!("You may commit early only to see a die, and your last order does not wait on one."))
            }
            (Order::Pass {}, Some(Call::SetUp)) => Err(illegal!("There is no passing in set-up. Finish with `done`.")),
            (Order::Pass {}, _) if !self.draft.is_empty() => {
                Err(illegal!("You have orders in your draft. Hand them over with `done`, or `undo` them first."))
            }
            (Order::Done {} | Order::Pass {}, _) => self.check_hand_over().map(|()| Intent::HandOver),
            (Order::Place { unit, hex }, Some(Call::SetUp)) => {
                self.place(self.unit_named(unit)?, *hex).map(Intent::Draft)
            }
            (Order::Place { .. }, _) => Err(illegal!("Set-up is over. Units now `move`.")),
            (_, Some(Call::SetUp)) => Err(illegal!("This is set-up: `place` your units, and then say `done`.")),
            (Order::Activate { platoon }, _) => self.activate(self.platoon_named(platoon)?).map(Intent::Draft),
            (Order::Coordinate { platoon, with }, _) => {
                self.coordinate(self.platoon_named(platoon)?, self.platoon_named(with)?).map(Intent::Draft)
            }
            (Order::Withdraw { unit, path }, _) => act(actor(unit)?.withdraw(path)),
            (Order::Recover { unit }, _) => act(actor(unit)?.recover()),
            (Order::Move { unit, path, reverse, stop }, _) => act(actor(unit)?.drive(path, *reverse, *stop)),
            (Order::Start { unit }, _) => act(actor(unit)?.start()),
            (Order::Stop { unit }, _) => act(actor(unit)?.stop()),
            (Order::Overwatch { unit, hex, reverse }, _) => act(actor(unit)?.overwatch(*hex, *reverse)),
            (Order::Fire { unit, target }, _) => act(actor(unit)?.fire(target)),
            (Order::ShootAndScoot { unit, target, hex, reverse }, _) => {
                act(actor(unit)?.shoot_and_scoot(target, *hex, *reverse))
            }
            (Order::HaltAndFire { unit, target, hex, reverse }, _) => {
                act(actor(unit)?.halt_and_fire(target, *hex, *reverse))
            }
        }
    }

    pub(super) fn check_hand_over(&self) -> Result<(), Error> {
        self.check_coordination_is_settled()?;
        if let Some(unit) = self.unplaced().next() {
            return Err(illegal!("{} has not been placed.", self.unit_name(unit.id)));
        }
        match self.compelled().first() {
            Some((unit, why)) => Err(illegal!("{} {why}, so it must act in its activation.", self.unit_name(unit.id))),
            None => Ok(()),
        }
    }

    pub(super) fn unplaced(&self) -> impl Iterator<Item = &Unit> {
        self.planned().iter().filter(|unit| unit.hex.is_none())
    }

    pub(super) fn place(&self, unit: &Unit, hex: Hex) -> Result<Plan, Error> {
        let (name, zone) = (self.unit_name(unit.id), &self.scenario.listing(unit.id).platoon.zone);
        self.check_ground(hex)?;
        if zone.is_empty() {
            return Err(illegal!("The scenario fixes where {name} starts."));
        }
        if zone.binary_search(&hex).is_err() {
            return Err(illegal!("{hex} is outside the set-up zone of {name}."));
        }
        if self.draft.len() >= LONGEST_DRAFT && self.placed_at(unit.id).is_some() {
            return Err(illegal!("A draft holds {LONGEST_DRAFT} orders. `undo` some before you place {name} again."));
        }
        self.check_room(hex, unit)?;
        Ok(Plan::Place { unit: unit.id, hex })
    }

    pub(super) fn check_ground(&self, hex: Hex) -> Result<(), Error> {
        let kind = self.map().ground(hex).kind;
        match self.map().entry_cost(hex) {
            _ if !self.map().contains(hex) => Err(illegal!("{hex} is off the map.")),
            None => Err(illegal!("A tank cannot enter the {} in {hex}.", kind.terrain.name())),
            Some(_) => Ok(()),
        }
    }

    pub(super) fn check_room(&self, hex: Hex, unit: &Unit) -> Result<(), Error> {
        let vehicles = self.tables().stacking.vehicles;
        if self.others_in(hex, unit.id) >= vehicles.into() {
            return Err(illegal!("{hex} is full: vehicles stack {vehicles} to a hex."));
        }
        Ok(())
    }
}
