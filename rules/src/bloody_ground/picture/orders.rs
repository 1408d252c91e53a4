//! Checks an order against the picture, and turns it into a plan.

use std::borrow::Cow;

use defilade_protocol::bloody_ground::{Call, Deed, Fact, Forecast, Keyword, Length, Order, Plan, Pose, Tray, UnitTag};
use defilade_protocol::{self as wire, Error, ErrorCode, Orders, Preview};

use super::Picture;
use super::wording::zones_in_words;
use crate::bloody_ground::combat::chance_of_a_loss;
use crate::bloody_ground::geometry::distance;
use crate::bloody_ground::movement::Mover;
use crate::refereeing::{illegal, in_a_list, read_orders};

/// Only placing units again and again can fill it.
const LONGEST_DRAFT: usize = 1_000;

/// What a legal order asks for.
pub enum Intent {
    Draft(Box<Checked>),
    Undo,
    HandOver,
    Resign,
}

/// A legal order to a unit.
pub struct Checked {
    /// The order, with every name, angle and distance settled.
    pub order: Order,
    pub plan: Plan,
    /// What cut a leg of `forward up to` short.
    pub limit: Option<String>,
}

impl Checked {
    pub fn new(unit: &Tray, deed: Deed, path: Vec<Pose>, order: Order) -> Self {
        Self::of(unit.id, deed, path, order)
    }

    pub fn of(unit: UnitTag, deed: Deed, path: Vec<Pose>, order: Order) -> Self {
        let (volley, target, abreast, obeys_on, joins, detachment, recruit, notation, text) = Default::default();
        let plan =
            Plan { unit, deed, path, volley, target, abreast, obeys_on, joins, detachment, recruit, notation, text };
        Self { order, plan, limit: None }
    }
}

impl Intent {
    pub fn order(&self) -> Order {
        match self {
            Self::Draft(checked) => checked.order.clone(),
            Self::Undo => Order::Undo {},
            Self::HandOver => Order::Done {},
            Self::Resign => Order::Resign {},
        }
    }
}

pub fn length_of(path: &[Pose]) -> Length {
    Length(path.windows(2).map(|leg| distance(leg[0].at, leg[1].at).0).sum())
}

impl Picture {
    /// Checks orders that follow one another, each against the draft that those before it would leave.
    pub fn check_all(&self, orders: &[Order]) -> Result<Vec<Intent>, Error> {
        let (mut ahead, mut intents) = (Cow::Borrowed(self), Vec::new());
        for (number, order) in (1..).zip(orders) {
            let intent = ahead.check(order).map_err(|why| in_a_list(why, number, orders.len()))?;
            match &intent {
                _ if number == orders.len() => {}
                Intent::Draft(checked) => ahead.to_mut().apply(&Fact::Drafted { plan: checked.plan.clone() }),
                Intent::Undo => ahead.to_mut().apply(&Fact::Undone),
                // Refusing an order that came after one of these would tell what it found, and then take it back.
                Intent::HandOver | Intent::Resign => {
                    return Err(illegal!("`{order}` must be the last order of a list. None was taken."));
                }
            }
            intents.push(intent);
        }
        Ok(intents)
    }

    pub(super) fn check(&self, order: &Order) -> Result<Intent, Error> {
        if self.known.outcome.is_some() {
            return Err(Error::new(ErrorCode::MatchOver, "The match is over."));
        }
        match (order, self.call()) {
            (Order::Resign {}, _) if self.audience.side().is_some() => Ok(Intent::Resign),
            (_, None) => Err(Error::new(ErrorCode::OutOfTurn, format!("It is not your call. {}", self.status_line()))),
            (Order::Undo {}, _) if self.draft.is_empty() => Err(illegal!("There is nothing to undo.")),
            (Order::Undo {}, _) if self.ends_with_a_draw() => {
                Err(illegal!("There is nothing to undo. To move an ambush from the place drawn for it, `place` it."))
            }
            (Order::Undo {}, _) => Ok(Intent::Undo),
            (Order::Done {}, _) => self.check_basket().map(|()| Intent::HandOver),
            _ if self.draft.len() >= LONGEST_DRAFT => Err(illegal!("A draft holds at most {LONGEST_DRAFT} orders.")),
            (_, Some(call)) => {
                let unit = || self.unit_named(order.subject().unwrap_or_default());
                let mut checked = match call {
                    Call::Purchase => self.purchase(order),
                    _ if order.subject().is_none() => Err(illegal!("There is nothing to buy or to sell now.")),
                    Call::Deployment => self.deploy(&unit()?, order),
                    Call::Orders => self.order(&unit()?, order),
                    Call::Reactions | Call::Unknown => self.react(&unit()?, order),
                }?;
                checked.plan.notation = checked.order.to_string();
                checked.plan.text = if self.skips_text { String::new() } else { self.describe(&checked.plan) };
                Ok(Intent::Draft(Box::new(checked)))
            }
        }
    }

    pub(super) fn mover(&self, unit: &Tray) -> Mover<'_> {
        Mover::new(&self.scenario, self.planned(), unit)
    }

    fn deploy(&self, unit: &Tray, order: &Order) -> Result<Checked, Error> {
        let (at, facing) = match *order {
            Order::Place { at, facing, .. } => (at, facing),
            Order::Reserve { .. } => return self.reserve(unit),
            Order::Flank { edge, along, .. } => return self.flank(unit, edge, along),
            _ => return Err(illegal!("This is deployment: `place` your units, and then say `done`.")),
        };
        // One that is brought back from a flank faces as it did before.
        let was = self.planned().trays.get(&unit.id).or(self.known.unit(unit.id)).unwrap_or(unit);
        let (pose, mover) = (Pose::new(at, facing.unwrap_or(was.pose.facing.into())), self.mover(unit));
        if !self.scenario.is_on_the_table(at) || !self.scenario.is_in_a_zone(&Tray { pose, ..*unit }) {
            let zones = zones_in_words(&self.scenario.zones_of(unit.side, unit.id));
            return Err(illegal!("{} must deploy wholly within {zones}.", self.name(unit.id)));
        }
        if let Some(obstacle) = mover.obstacle_at(pose) {
            return Err(illegal!("{} cannot stand there: {}.", self.name(unit.id), self.in_the_way(obstacle)));
        }
        let order = Order::Place { unit: unit.id.to_string(), at, facing: Some(pose.facing.into()) };
        Ok(Checked::new(unit, Deed::Place, vec![pose], order))
    }

    pub(super) fn check_can_be_ordered(&self, unit: &Tray) -> Result<(), Error> {
        self.check_is_on_the_table(unit)?;
        let name = self.name(unit.id);
        if self.planned().ordered.contains(&unit.id) {
            return Err(illegal!("{name} have had their order for this turn."));
        }
        if self.planned().is_in_melee(unit, &self.scenario) {
            return Err(illegal!("{name} are in melee, and take no order until it ends."));
        }
        Ok(())
    }

    fn order(&self, unit: &Tray, order: &Order) -> Result<Checked, Error> {
        if let &Order::Enter { along, .. } = order {
            return self.enter(unit, along);
        }
        self.check_can_be_ordered(unit)?;
        let (name, is_an_engine) = (self.name(unit.id), self.scenario.troops(unit.id).has(Keyword::Engine));
        let mut checked = match order {
            Order::March { .. } | Order::Wedge { .. } | Order::Charge { .. } if unit.shaken => {
                Err(illegal!("{name} are shaken, and can neither march nor charge until they `rally`."))
            }
            Order::March { .. } | Order::Wedge { .. } | Order::Charge { .. } if is_an_engine => {
                Err(illegal!("{name} are engines, which neither march nor charge."))
            }
            Order::Manoeuvre { legs, target, .. } => self.manoeuvre(unit, legs, target.as_deref()),
            Order::March { legs, .. } => self.march(unit, legs),
            Order::Wedge { legs, .. } => self.wedge(unit, legs),
            Order::Shift { way, .. } => self.shift(unit, *way),
            Order::Shoot { target, shift, .. } => self.shoot(unit, target, *shift),
            Order::Charge { target, .. } => self.charge(unit, target),
            Order::Rally { .. } if !unit.shaken => Err(illegal!("{name} are not shaken.")),
            Order::Rally { .. } => {
                Ok(Checked::new(unit, Deed::Rally, Vec::new(), Order::Rally { unit: unit.id.to_string() }))
            }
            Order::Line { legs, .. } => self.line(unit, legs),
            Order::Join { friend, .. } => self.join(unit, friend),
            Order::Place { .. } | Order::Reserve { .. } | Order::Flank { .. } => Err(illegal!("Deployment is over.")),
            _ => Err(illegal!("That is a way to answer a charge, and you will be asked if one comes.")),
        }?;
        self.check_charges_still_get_home(&checked.plan)?;
        checked.plan.obeys_on = self.obeys_on(&checked.plan);
        Ok(checked)
    }

    pub(super) fn build_preview(&self, orders: &Orders) -> Result<Preview, Error> {
        let [order] = &read_orders::<Order>(orders)?[..] else { return Err(illegal!("A preview takes one order.")) };
        let intent = self.check(order)?;
        let (notation, mut forecast) =
            (intent.order().to_string(), Forecast { plan: None, distance: Length(0), limit: None, melee: None });
        let text = match intent {
            Intent::Undo => "Takes your last order back.".into(),
            Intent::HandOver => "Hands your draft over.".into(),
            Intent::Resign => "Gives the battle up.".into(),
            Intent::Draft(checked) => {
                let Checked { plan, limit, .. } = *checked;
                let melee = self.melee_after(&plan);
                let mut text = plan.text.clone();
                let odds = plan.volley.as_ref().map(|volley| chance_of_a_loss(&volley.handful));
                text.extend(odds.map(|odds| format!(" Odds of a loss: {odds}%.")));
                text.extend(limit.iter().map(|limit| format!(" No further: {limit}.")));
                text.extend(melee.iter().map(|dice| format!(" If they stand: {}.", super::wording::in_full(dice))));
                forecast = Forecast { distance: length_of(&plan.path), plan: Some(plan), limit, melee };
                text
            }
        };
        Ok(Preview { notation, text, forecast: wire::Forecast::BloodyGround(Box::new(forecast)) })
    }
}
