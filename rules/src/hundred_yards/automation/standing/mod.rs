//! Standing orders: what a side wants done with calls that are not worth a visit. Each is checked when it fires.

mod fire;
mod notation;
mod outlook;

use defilade_protocol::hundred_yards::{Action, ActionKind, Call, ContactId, Hex, Plan, Unit, UnitId, Who};
use defilade_protocol::{Error, Stance, StandingOrder};

use self::fire::{FireOrder, Firers};
use super::segment::Segment;
use crate::StandIn;
use crate::hundred_yards::Picture;
use crate::hundred_yards::map::distance;
use crate::hundred_yards::picture::DeedKind;

#[derive(Clone)]
pub enum Standing {
    PassIfHePasses,
    PassTurn(u32),
    PassUnlessSeen,
    /// Passes unless a unit with no fire order has a shot of at least this value, or with `None` any shot.
    PassUnlessShot(Option<i8>),
    /// Lets its own activations go by, while there is nothing to do in them but move and follow fire orders.
    Hold,
    Ambush(UnitId, Vec<Hex>),
    Fire(FireOrder),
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
            (Self::Fire(order), Self::Fire(other)) => order.who == other.who,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}

/// A side's standing orders. What this says of them depends on nothing on the table.
struct InForce {
    fire: Vec<FireOrder>,
    others: Vec<Standing>,
}

impl InForce {
    fn has(&self, is_it: impl Fn(&Standing) -> bool) -> bool {
        self.others.iter().any(is_it)
    }

    fn has_stance(&self, stance: Stance) -> bool {
        self.fire.iter().any(|order| order.stance == stance)
    }

    fn passes_the_turn(&self) -> bool {
        self.has(|order| matches!(order, Standing::PassTurn(_)))
    }

    fn way_to_pass(&self) -> Option<&Standing> {
        self.others.iter().find(|order| matches!(order, Standing::PassUnlessSeen | Standing::PassUnlessShot(_)))
    }

    fn speaks_for_everyone(&self) -> bool {
        self.fire.iter().any(|order| order.who == Firers::All)
    }

    /// Whether nothing secret can wake the player for a reaction, so that the speed of an answer tells nothing.
    fn wakes_only_for_assaults(&self) -> bool {
        matches!(self.way_to_pass(), Some(Standing::PassUnlessShot(_)))
            && self.speaks_for_everyone()
            && !self.has_stance(Stance::Watch)
    }
}

/// The player is woken: for a reason, or because no standing order is for such a call.
type Woken = Option<String>;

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
        if let Standing::Fire(order) = &new {
            self.check_can_fire(order.who)?;
        }
        let stays = |old: &&StandingOrder| self.read_standing(&old.order).is_ok_and(|old| !new.replaces(&old));
        Ok(in_force.iter().filter(stays).cloned().chain([self.publish_standing(&new)]).collect())
    }

    fn read_in_force(&self, orders: &[StandingOrder]) -> InForce {
        let mut all = InForce { fire: Vec::new(), others: Vec::new() };
        for order in orders.iter().flat_map(|order| self.read_standing(&order.order)) {
            match order {
                Standing::Fire(order) => all.fire.push(order),
                other => all.others.push(other),
            }
        }
        all
    }

    /// The standing orders, with these units told to hold any fire that they would give by themselves.
    pub(super) fn with_fire_held_by(
        &self,
        units: impl Iterator<Item = UnitId>,
        orders: &[StandingOrder],
    ) -> Vec<StandingOrder> {
        let all = self.read_in_force(orders);
        let covers = |&unit: &UnitId| self.fire_order_of(unit, &all.fire).is_some_and(|it| it.stance == Stance::Cover);
        let hold = |unit| StandingOrder { order: format!("hold fire {}", Firers::One(unit)), text: String::new() };
        units.filter(covers).map(hold).chain(orders.iter().cloned()).collect()
    }

    pub(crate) fn answer_by(&self, orders: &[StandingOrder]) -> Result<StandIn, Woken> {
        let call = self.call().filter(|_| self.draft().is_empty()).ok_or(None)?;
        let (all, mut segment) = (self.read_in_force(orders), Segment::new(self));
        let used = all.others.iter().filter(|order| self.carry_out(order, call, &mut segment));
        let mut by = Vec::from_iter(used.map(ToString::to_string));
        let spent = if call == Call::Reaction { by.clone() } else { Vec::new() };
        let may_fire = call == Call::Reaction || (call == Call::Activation && !by.is_empty());
        let targets = if may_fire { self.find_targets(&all.fire, &mut segment) } else { Vec::new() };
        let (watched, shots): (Vec<_>, Vec<_>) = targets.into_iter().partition(|it| it.by.stance == Stance::Watch);

        let answers_every_case = |order: &&Standing| match order {
            Standing::PassIfHePasses => self.sequence().follows_a_pass,
            order => matches!(order, Standing::PassTurn(_)),
        };
        let outright = all.others.iter().find(answers_every_case).filter(|_| call == Call::Reaction);
        if let Some(target) = watched.first().filter(|_| outright.is_none()) {
            return Err(Some(format!("You asked to be woken for this. {}", target.reason)));
        }
        match (call, outright, all.way_to_pass()) {
            (Call::Activation, ..) if !by.is_empty() => self.check_can_only_move(&all)?,
            (Call::Reaction, None, Some(&Standing::PassUnlessShot(least))) if by.is_empty() => {
                self.check_has_no_shot(least, &all)?
            }
            (Call::Reaction, None, Some(Standing::PassUnlessSeen)) if by.is_empty() => self.check_has_no_news()?,
            // One unit's shot must not give up what the rest could do.
            (Call::Reaction, None, None) if by.is_empty() && !shots.is_empty() => self.check_has_no_shot(None, &all)?,
            _ => {}
        }
        by.extend(shots.iter().map(|shot| shot.by.to_string()));
        if call == Call::Reaction && by.is_empty() {
            by.extend(outright.or(all.way_to_pass()).map(ToString::to_string));
        }
        if by.is_empty() {
            return Err(None);
        }
        segment.ahead.check_hand_over().map_err(|why| Some(why.message))?;
        let is_certain = call == Call::Reaction && (outright.is_some() || all.wakes_only_for_assaults());
        Ok(StandIn {
            orders: segment.with_hand_over(),
            might_have_woken: matches!(call, Call::Reaction | Call::Activation) && !is_certain,
            by,
            reasons: shots.into_iter().map(|shot| shot.reason).collect(),
            spent,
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
            (Standing::Hold, Call::Activation) | (Standing::Stay, Call::Advance) => {}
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

    fn is_under_fire(&self, unit: &Unit, least: i8) -> bool {
        self.field().markers.iter().any(|marker| marker.net >= least && marker.targets.contains(&Who::Unit(unit.id)))
    }

    /// Wakes the player if there is anyone to shoot at, assault, rally or bring on, or ground that counts to take back.
    fn check_can_only_move(&self, all: &InForce) -> Result<(), Woken> {
        let can_do_more = |unit: &&Unit| {
            self.plans_for(unit).into_iter().any(|plan| match plan {
                Plan::Act { action } if action.shots.is_empty() => {
                    matches!(action.kind, ActionKind::Assault | ActionKind::Recover)
                        || (action.kind == ActionKind::Leave
                            && self.scenario.is_exit(unit.side, action.path.last().copied().unwrap_or(action.from)))
                }
                Plan::Act { .. } => self.fire_order_of(unit.id, &all.fire).is_none(),
                plan => matches!(plan, Plan::Place { .. } | Plan::Land { .. }),
            })
        };
        if let Some((hex, _)) = self.field().held.iter().find(|(_, holder)| Some(**holder) != self.audience.side()) {
            return Err(Some(format!("The enemy holds {hex}.")));
        }
        self.check_has_no_mission(all)?;
        let able = self.own().units.iter().find(can_do_more);
        able.map_or(Ok(()), |unit| Err(Some(format!("{} can do more than move.", self.unit_name(unit.id)))))
    }

    fn check_has_no_mission(&self, all: &InForce) -> Result<(), Woken> {
        let mut ready = self.planned_mortars().filter(|&mortar| self.check_ready(mortar).is_ok());
        let has_no_order = ready.any(|mortar| self.fire_order_of(mortar.id, &all.fire).is_none());
        has_no_order.then(|| self.idle_mortars()).flatten().map_or(Ok(()), |mission| Err(Some(mission)))
    }

    fn check_has_no_news(&self) -> Result<(), Woken> {
        let is_quiet = !self.enemy().has_news && self.enemy().witnessed.is_empty();
        is_quiet.then_some(()).ok_or_else(|| Some("There is news of the enemy.".into()))
    }

    /// Wakes the player for an assault, or for a shot that no fire order has decided.
    fn check_has_no_shot(&self, least: Option<i8>, all: &InForce) -> Result<(), Woken> {
        if self.enemy().has_declared {
            return Err(Some("The enemy has declared an assault.".into()));
        }
        if least.is_none() {
            self.check_has_no_mission(all)?;
        }
        let is_worth_it = |action: Action| action.shots.iter().any(|shot| least.is_none_or(|least| shot.net >= least));
        let has_a_shot = |unit: &&Unit| {
            self.fire_order_of(unit.id, &all.fire).is_none()
                && self.able(unit).is_some_and(|actor| actor.actions().into_iter().any(is_worth_it))
        };
        let firer = self.own().units.iter().find(has_a_shot);
        firer.map_or(Ok(()), |unit| Err(Some(format!("{} has a shot, and no fire order.", self.unit_name(unit.id)))))
    }
}
