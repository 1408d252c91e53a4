//! Standing orders: what a side wants done with calls that are not worth a visit. Each is checked when it fires.

mod notation;

use std::borrow::Cow;

use defilade_protocol::hundred_yards::{
    Action, ActionKind, Call, ContactId, Fact, Hex, Order, Plan, Unit, UnitId, Who,
};
use defilade_protocol::{Error, StandingOrder};

use crate::StandIn;
use crate::hundred_yards::Picture;
use crate::hundred_yards::map::distance;
use crate::hundred_yards::orders::Intent;
use crate::hundred_yards::picture::DeedKind;

#[derive(Clone, PartialEq)]
pub enum Standing {
    PassIfHePasses,
    PassTurn(u32),
    PassUnlessSeen,
    /// Passes unless there is a shot of at least this value, or with `None` any shot.
    PassUnlessShot(Option<i8>),
    /// Lets its own activations go by, while there is nothing to do in them but move.
    Hold,
    Ambush(UnitId, Vec<Hex>),
    /// Retreats toward a hex, or else by the best ways.
    Retreat(Option<Hex>),
    /// Feints with each unit under a marker of at least this value, or with `None` never.
    Feint(Option<i8>),
    Stay,
}

impl Standing {
    fn replaces(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::PassUnlessSeen | Self::PassUnlessShot(_), Self::PassUnlessSeen | Self::PassUnlessShot(_)) => true,
            (Self::Ambush(unit, _), Self::Ambush(other, _)) => unit == other,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}

/// Orders that have each been checked against those before them.
pub struct Segment<'a> {
    pub ahead: Cow<'a, Picture>,
    pub orders: Vec<Order>,
}

impl<'a> Segment<'a> {
    pub fn new(picture: &'a Picture) -> Self {
        Self { ahead: Cow::Borrowed(picture), orders: Vec::new() }
    }

    /// Adds an order if it is legal, and says whether it was.
    pub fn try_order(&mut self, order: Order) -> bool {
        match self.ahead.check(&order) {
            Ok(Intent::Draft(plan)) => self.ahead.to_mut().apply(&Fact::Drafted { plan }),
            Ok(Intent::Undo) => self.ahead.to_mut().apply(&Fact::Undone),
            _ => return false,
        }
        self.orders.push(order);
        true
    }

    fn try_notation(&mut self, notation: &str) -> bool {
        notation.parse().is_ok_and(|order| self.try_order(order))
    }
}

impl Picture {
    pub(crate) fn standing_by_default(&self) -> Vec<StandingOrder> {
        let after_a_pass = self.can_react_to_a_pass().then_some(Standing::PassIfHePasses);
        let all = after_a_pass.into_iter().chain([Standing::PassUnlessShot(None), Standing::Retreat(None)]);
        all.map(|order| self.publish_standing(&order)).collect()
    }

    pub(crate) fn with_standing_order(
        &self,
        in_force: &[StandingOrder],
        notation: &str,
    ) -> Result<Vec<StandingOrder>, Error> {
        let new = self.read_standing(notation)?;
        let stays = |old: &&StandingOrder| self.read_standing(&old.order).is_ok_and(|old| !new.replaces(&old));
        Ok(in_force.iter().filter(stays).cloned().chain([self.publish_standing(&new)]).collect())
    }

    pub(crate) fn answer_by(&self, in_force: &[StandingOrder]) -> Option<StandIn> {
        let call = self.call().filter(|_| self.draft().is_empty())?;
        let all: Vec<_> = in_force.iter().flat_map(|order| self.read_standing(&order.order)).collect();
        let mut segment = Segment::new(self);
        let mut by: Vec<_> = all.iter().filter(|order| self.carry_out(order, call, &mut segment)).collect();
        let answers_every_case = |order: &&Standing| match order {
            Standing::PassIfHePasses => self.sequence().follows_a_pass,
            Standing::PassTurn(_) => true,
            _ => false,
        };
        let outright = all.iter().find(answers_every_case).filter(|_| call == Call::Reaction);
        let springs_an_ambush = call == Call::Reaction && !by.is_empty();
        if call == Call::Reaction && by.is_empty() {
            by.extend(outright.or_else(|| all.iter().find(|order| self.finds_no_cause(order))));
        }
        (!by.is_empty() && segment.ahead.check_hand_over().is_ok()).then(|| StandIn {
            orders: segment.orders.into_iter().chain([Order::Done {}]).collect(),
            might_have_woken: matches!(call, Call::Reaction | Call::Activation) && outright.is_none(),
            by: by.into_iter().map(ToString::to_string).collect(),
            spends_them: springs_an_ambush,
        })
    }

    /// Says whether the order answers this call, by what it adds to the segment or by leaving it empty.
    fn carry_out(&self, order: &Standing, call: Call, segment: &mut Segment<'_>) -> bool {
        match (order, call) {
            (Standing::Ambush(unit, hexes), Call::Reaction) => {
                let ways = |target| ["fire", "halt"].map(|verb| format!("{verb} {unit} at {target}"));
                return self.movers_into(hexes).flat_map(ways).any(|shot| segment.try_notation(&shot));
            }
            (Standing::Feint(least), Call::Feint) => {
                for unit in
                    self.own().units.iter().filter(|unit| least.is_some_and(|least| self.is_under_fire(unit, least)))
                {
                    segment.try_notation(&format!("feint {}", unit.id));
                }
            }
            (&Standing::Retreat(toward), Call::Retreat) => {
                for (unit, goal) in self.own().units.iter().filter_map(|unit| Some((unit, toward?))) {
                    let ways = segment.ahead.able(unit).map(|actor| actor.actions()).unwrap_or_default();
                    let nearest = ways.into_iter().min_by_key(|way| way.path.last().map(|&end| distance(end, goal)));
                    if let Some(action) = nearest {
                        segment.try_order(self.order_for(&Plan::Act { action }));
                    }
                }
            }
            (Standing::Hold, Call::Activation) => return self.can_only_move(),
            (Standing::Stay, Call::Advance) => {}
            _ => return false,
        }
        true
    }

    /// The enemies whose move has just ended in one of these hexes, in the order that they were seen to enter them.
    fn movers_into(&self, hexes: &[Hex]) -> impl Iterator<Item = ContactId> {
        let entries =
            self.enemy().witnessed.iter().filter(|deed| deed.kind == DeedKind::Entered).map(|deed| deed.contact);
        let stayed = entries.filter(|then| self.in_sight(then.id).is_some_and(|now| now.hex == then.hex));
        stayed.filter(|contact| hexes.contains(&contact.hex)).map(|contact| contact.id)
    }

    /// Whether there is no one to shoot at, assault, rally or bring on, and no ground that counts to take back.
    fn can_only_move(&self) -> bool {
        let is_a_move = |plan: Plan| match plan {
            Plan::Act { action } => {
                action.shots.is_empty() && !matches!(action.kind, ActionKind::Assault | ActionKind::Recover)
            }
            plan => !matches!(plan, Plan::Place { .. }),
        };
        self.field().held.values().all(|&holder| Some(holder) == self.audience.side())
            && self.idle_mortars().is_none()
            && self.own().units.iter().flat_map(|unit| self.plans_for(unit)).all(is_a_move)
    }

    fn is_under_fire(&self, unit: &Unit, least: i8) -> bool {
        self.field().markers.iter().any(|marker| marker.net >= least && marker.targets.contains(&Who::Unit(unit.id)))
    }

    /// Whether this is an order to pass unless something, and that has not come about.
    fn finds_no_cause(&self, order: &Standing) -> bool {
        let is_assaulted = || self.contacts().any(|enemy| enemy.assaulting.is_some() && self.has_just_acted(enemy.id));
        match *order {
            Standing::PassUnlessSeen => !self.enemy().has_news && self.enemy().witnessed.is_empty(),
            Standing::PassUnlessShot(least) => {
                let is_worth_it =
                    |action: Action| action.shots.iter().any(|shot| least.is_none_or(|least| shot.net >= least));
                let mut actions =
                    self.own().units.iter().filter_map(|unit| self.able(unit)).flat_map(|actor| actor.actions());
                !(is_assaulted() || (least.is_none() && self.idle_mortars().is_some()) || actions.any(is_worth_it))
            }
            _ => false,
        }
    }
}
