//! Standing orders: how to answer a charge, or let a turn go by, without a visit. Each is checked when it fires.

use defilade_protocol::bloody_ground::{Call, Deed, Duty, Formation, Order, Tray, UnitTag};
use defilade_protocol::{Away, Choice, Error, ErrorCode, Stance, StandingOrder, limits};

use super::Picture;
use super::fire_orders::{FireOrder, Shooters, fire_order_of};
use super::orders::Checked;
use crate::fire_orders::{FORMS, covers_nothing};
use crate::refereeing::illegal;
use crate::{Outlook, StandIn};

const NO_CHOICE: &str = "stand unless I have a choice";
/// The answers to a charge in the order that they are tried, each with its notation and its words.
const ANSWERS: [(Deed, &str, &str); 4] = [
    (Deed::Shoot, "shoot", "shoot"),
    (Deed::Evade, "evade", "evade"),
    (Deed::CounterCharge, "counter", "counter-charge"),
    (Deed::Stand, "stand", "stand"),
];

#[derive(Clone, Copy)]
pub enum Standing {
    /// How to answer a charge: for one unit or for any, with an index into `ANSWERS`.
    WhenCharged(Option<UnitTag>, usize),
    StandUnlessChoice,
    /// Lets its own turns go by, while there is nothing to do in them but move and follow fire orders.
    Hold,
    Fire(FireOrder),
}

/// The player is woken: for a reason, or because no standing order is for such a call.
type Woken = Option<String>;

/// One unit's order, the standing order that gave it, and why.
type Given = (Order, Standing, Option<String>);

impl Standing {
    /// The sort key. A unit's own order comes before those for any unit.
    fn rank(self) -> (u8, usize) {
        match self {
            Self::WhenCharged(Some(_), answer) => (0, answer),
            Self::Fire(_) => (1, 0),
            Self::WhenCharged(None, answer) => (2, answer),
            Self::StandUnlessChoice | Self::Hold => (3, 0),
        }
    }

    fn replaces(self, other: Self) -> bool {
        match (self, other) {
            (Self::WhenCharged(Some(unit), _), Self::WhenCharged(Some(other), _)) => unit == other,
            (Self::WhenCharged(unit, answer), Self::WhenCharged(whose, other)) => (unit, answer) == (whose, other),
            (Self::Fire(order), Self::Fire(other)) => order.who == other.who,
            _ => std::mem::discriminant(&self) == std::mem::discriminant(&other),
        }
    }
}

impl Picture {
    pub(super) fn read_standing(&self, notation: &str) -> Result<Standing, Error> {
        let text = notation.chars().take(limits::NOTATION_BYTES).collect::<String>().to_lowercase();
        if let Some(order) =
            FireOrder::read(&text, |name| self.shooters_named(name), |place| self.scenario.place_named(place))
        {
            return order.map(Standing::Fire);
        }
        let words: Vec<_> =
            text.split(|c: char| c.is_whitespace() || ",:.".contains(c)).filter(|w| !w.is_empty()).collect();
        let answer = |word: &str| ANSWERS.iter().position(|&(_, short, long)| word == short || word == long);
        match words[..] {
            ["stand", "unless", .., "choice"] => Ok(Standing::StandUnlessChoice),
            ["hold"] => Ok(Standing::Hold),
            ["when" | "if", "charged", ref unit @ .., last] if let Some(answer) = answer(last) => {
                let unit = (!unit.is_empty()).then(|| self.unit_named(&unit.join(" "))).transpose()?;
                unit.iter().try_for_each(|unit| self.check_could_ever(unit, answer))?;
                Ok(Standing::WhenCharged(unit.map(|unit| unit.id), answer))
            }
            _ => Err(Error::new(
                ErrorCode::UnreadableOrder,
                format!(
                    "Say `hold`, `{NO_CHOICE}`, or `when charged [UNIT]` and then `stand`, `shoot`, `evade` or `counter`. {FORMS}"
                ),
            )),
        }
    }

    fn check_could_ever(&self, unit: &Tray, answer: usize) -> Result<(), Error> {
        let (troops, (deed, _, verb)) = (self.scenario.troops(unit.id), ANSWERS[answer]);
        let could = match deed {
            Deed::Shoot => troops.missile.is_some(),
            Deed::Evade => troops.formation != Formation::Formed,
            Deed::CounterCharge => troops.formation != Formation::Skirmishing,
            _ => true,
        };
        if could { Ok(()) } else { Err(illegal!("{} can never {verb}.", troops.name)) }
    }

    fn publish_standing(&self, standing: Standing) -> StandingOrder {
        let (order, text) = match standing {
            Standing::StandUnlessChoice => (NO_CHOICE.into(), "A unit that can only stand does so.".into()),
            Standing::Hold => {
                ("hold".into(), "Stand fast, and let a turn go by if moving is all that it could do.".into())
            }
            Standing::Fire(order) => (order.to_string(), self.fire_order_in_words(&order)),
            Standing::WhenCharged(unit, answer) => {
                let (_, short, long) = ANSWERS[answer];
                let (id, name) = unit.map_or((String::new(), "any that can"), |id| (format!("{id} "), self.name(id)));
                (format!("when charged {id}{short}"), format!("When charged, {name} {long}."))
            }
        };
        StandingOrder { order, text }
    }

    pub(super) fn standing_by_default(&self) -> Vec<StandingOrder> {
        vec![self.publish_standing(Standing::StandUnlessChoice)]
    }

    pub(super) fn with_standing_order(
        &self,
        in_force: &[StandingOrder],
        notation: &str,
    ) -> Result<Vec<StandingOrder>, Error> {
        let new = self.read_standing(notation)?;
        if matches!(new, Standing::Fire(FireOrder { who: Shooters::All, .. }))
            && self.whole_army().all(|unit| self.scenario.troops(unit.id).missile.is_none())
        {
            return Err(illegal!("None of your units has anything to shoot with."));
        }
        let stays = |old: &&StandingOrder| self.read_standing(&old.order).is_ok_and(|old| !new.replaces(old));
        Ok(in_force.iter().filter(stays).cloned().chain([self.publish_standing(new)]).collect())
    }

    /// The standing orders in the order that they are tried, and the fire orders among them.
    fn read_in_force(&self, in_force: &[StandingOrder]) -> (Vec<Standing>, Vec<FireOrder>) {
        let mut all: Vec<_> = in_force.iter().flat_map(|order| self.read_standing(&order.order)).collect();
        all.sort_by_key(|standing| standing.rank());
        let fire =
            all.iter().filter_map(|&it| if let Standing::Fire(order) = it { Some(order) } else { None }).collect();
        (all, fire)
    }

    /// Answers by standing orders for every unit that is asked, or else for none.
    pub(super) fn answer_by(&self, in_force: &[StandingOrder]) -> Result<StandIn, Woken> {
        let call = self.call().filter(|_| self.draft.is_empty()).ok_or(None)?;
        let (all, fire) = self.read_in_force(in_force);
        let hold = all.iter().copied().find(|order| call == Call::Orders && matches!(order, Standing::Hold));
        let given: Vec<_> = match call {
            Call::Reactions => {
                self.unanswered().iter().map(|unit| self.meet_charge(unit, &all, &fire)).collect::<Result<_, _>>()?
            }
            _ if hold.is_some() && self.known.away.values().any(|away| away.duty == Duty::Reserve) => {
                return Err(Some("You have a reserve that you could call up.".into()));
            }
            _ if hold.is_some() => {
                self.own().filter_map(|unit| self.stand_fast(unit, &fire).transpose()).collect::<Result<_, _>>()?
            }
            _ => return Err(None),
        };
        let by = hold.into_iter().chain(given.iter().map(|&(_, by, _)| by));
        Ok(StandIn {
            by: by.map(|by| self.publish_standing(by).order).collect(),
            reasons: given.iter().filter_map(|(.., reason)| reason.clone()).collect(),
            orders: given.into_iter().map(|(order, ..)| order).chain([Order::Done {}]).collect(),
            // Whether a charged unit has a choice can be seen by its charger, so speed tells him nothing about the table.
            might_have_woken: call == Call::Orders,
            spent: Vec::new(),
        })
    }

    /// The shot that a unit's fire order takes among its legal orders, unless it wakes the player for it.
    fn follow_fire_order(&self, legal: &[Checked], by: &FireOrder) -> Result<Option<Given>, Woken> {
        match self.best_shot(legal, by) {
            Some((_, reason)) if by.stance == Stance::Watch => {
                Err(Some(format!("You asked to be woken for this. {reason}")))
            }
            best => Ok(best.map(|(shot, reason)| (shot.order.clone(), Standing::Fire(*by), Some(reason)))),
        }
    }

    fn meet_charge(&self, unit: &Tray, all: &[Standing], fire: &[FireOrder]) -> Result<Given, Woken> {
        let (mut legal, mut own) = (self.legal_orders(unit), fire_order_of(unit.id, fire));
        for &standing in all {
            let chosen = match standing {
                Standing::Fire(_) if let Some(by) = own.take() => {
                    if let Some(shot) = self.follow_fire_order(&legal, by)? {
                        return Ok(shot);
                    }
                    legal.retain(|way| way.plan.deed != Deed::Shoot || by.stance != Stance::HoldFire);
                    None
                }
                Standing::StandUnlessChoice => legal.first().filter(|_| legal.len() == 1),
                Standing::WhenCharged(whose, answer) if whose.is_none_or(|id| id == unit.id) => {
                    legal.iter().find(|way| way.plan.deed == ANSWERS[answer].0)
                }
                _ => None,
            };
            if let Some(chosen) = chosen {
                return Ok((chosen.order.clone(), standing, None));
            }
        }
        Err((!all.is_empty()).then(|| format!("No standing order says how {} meet this charge.", self.name(unit.id))))
    }

    /// What a unit does in a turn that is let go by. It wakes the player if it could do more than that.
    fn stand_fast(&self, unit: &Tray, fire: &[FireOrder]) -> Result<Option<Given>, Woken> {
        let (legal, by) = (self.legal_orders(unit), fire_order_of(unit.id, fire));
        let is_more = |Checked { plan, .. }: &Checked| {
            matches!(plan.deed, Deed::Charge | Deed::Rally) || (plan.volley.is_some() && by.is_none())
        };
        if legal.iter().any(is_more) {
            return Err(Some(format!("{} can do more than move.", self.name(unit.id))));
        }
        by.map_or(Ok(None), |by| self.follow_fire_order(&legal, by))
    }

    pub(super) fn foresee(&self, in_force: &[StandingOrder]) -> Outlook {
        let (all, fire) = self.read_in_force(in_force);
        let holds = all.iter().any(|order| matches!(order, Standing::Hold));
        let charges = match all.iter().any(|order| !matches!(order, Standing::Hold)) {
            true => {
                "A charge is met by your fire orders and standing orders, if they cover every unit that is charged."
            }
            false => "A charge waits for your answer.",
        };
        let turns = match holds {
            true => "Your own turn goes by with only your fire orders' shots, unless there is more to do than move.",
            false => "Your own turn waits for you.",
        };
        let cover = Vec::from_iter(fire.iter().map(|order| self.cover_of(order, &fire)));
        let idle = fire.iter().zip(&cover).filter(|(_, it)| it.stance != Stance::HoldFire && it.places.is_empty());
        let idle = idle.map(|(order, _)| covers_nothing(&self.fire_order_in_words(order)));
        let lines = [charges, turns].map(String::from).into_iter().chain(idle).collect();
        let shot = |unit: &Tray| {
            let by = fire_order_of(unit.id, &fire).filter(|by| by.stance == Stance::Cover)?;
            let legal = self.legal_orders(unit);
            self.best_shot(&legal, by).map(|(shot, text)| Choice { order: shot.order.clone().into(), text, odds: None })
        };
        let (shots, woken) = (self.own().filter_map(shot).collect(), self.answer_by(in_force).err().flatten());
        Outlook { away: Away { lines, woken, cover, shots }, may_wake: holds }
    }
}
