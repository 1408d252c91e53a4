//! Standing orders: how to answer a charge without a visit. Each is checked when it fires.

use defilade_protocol::bloody_ground::{Call, Deed, Formation, Order, Tray, UnitTag};
use defilade_protocol::{Error, ErrorCode, StandingOrder, limits};

use super::Picture;
use crate::StandIn;
use crate::refereeing::illegal;

const NO_CHOICE: &str = "stand unless I have a choice";
/// The answers to a charge in the order that they are tried, each with its notation and its words.
const ANSWERS: [(Deed, &str, &str); 4] = [
    (Deed::Shoot, "shoot", "shoot"),
    (Deed::Evade, "evade", "evade"),
    (Deed::CounterCharge, "counter", "counter-charge"),
    (Deed::Stand, "stand", "stand"),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    /// How to answer a charge: for one unit or for any, with an index into `ANSWERS`.
    WhenCharged(Option<UnitTag>, usize),
    StandUnlessChoice,
}

impl Standing {
    /// The sort key. A unit's own order comes before those for any unit.
    fn rank(self) -> (u8, usize) {
        match self {
            Self::WhenCharged(unit, answer) => (unit.is_none().into(), answer),
            Self::StandUnlessChoice => (2, 0),
        }
    }
}

impl Picture {
    pub(super) fn read_standing(&self, notation: &str) -> Result<Standing, Error> {
        let text = notation.chars().take(limits::NOTATION_BYTES).collect::<String>().to_lowercase();
        let words: Vec<_> =
            text.split(|c: char| c.is_whitespace() || ",:.".contains(c)).filter(|w| !w.is_empty()).collect();
        let answer = |word: &str| ANSWERS.iter().position(|&(_, short, long)| word == short || word == long);
        match words[..] {
            ["stand", "unless", .., "choice"] => Ok(Standing::StandUnlessChoice),
            ["when" | "if", "charged", ref unit @ .., last] if let Some(answer) = answer(last) => {
                let unit = (!unit.is_empty()).then(|| self.unit_named(&unit.join(" "))).transpose()?;
                unit.iter().try_for_each(|unit| self.check_could_ever(unit, answer))?;
                Ok(Standing::WhenCharged(unit.map(|unit| unit.id), answer))
            }
            _ => Err(Error::new(
                ErrorCode::UnreadableOrder,
                format!("Say `{NO_CHOICE}`, or `when charged [UNIT]` and then `stand`, `shoot`, `evade` or `counter`."),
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
        let stays = |old: &&StandingOrder| match (self.read_standing(&old.order), new) {
            (Ok(Standing::WhenCharged(Some(unit), _)), Standing::WhenCharged(Some(other), _)) => unit != other,
            (old, _) => old.is_ok_and(|old| old != new),
        };
        Ok(in_force.iter().filter(stays).cloned().chain([self.publish_standing(new)]).collect())
    }

    /// Answers by standing orders for every unit that is charged, or else for none.
    pub(super) fn answer_by(&self, in_force: &[StandingOrder]) -> Option<StandIn> {
        self.call().filter(|&call| call == Call::Reactions && self.draft.is_empty())?;
        let mut all: Vec<_> = in_force.iter().flat_map(|order| self.read_standing(&order.order)).collect();
        all.sort_by_key(|standing| standing.rank());
        let answer = |unit: &Tray| {
            let legal = self.legal_orders(unit);
            all.iter().find_map(|&standing| {
                let chosen = match standing {
                    Standing::StandUnlessChoice => legal.first().filter(|_| legal.len() == 1),
                    Standing::WhenCharged(whose, _) if whose.is_some_and(|id| id != unit.id) => None,
                    Standing::WhenCharged(_, answer) => legal.iter().find(|way| way.plan.deed == ANSWERS[answer].0),
                };
                Some((chosen?.order.clone(), self.publish_standing(standing).order))
            })
        };
        let (orders, by): (Vec<_>, _) = self.unanswered().iter().map(answer).collect::<Option<_>>()?;
        // Whether a charged unit has a choice can be seen by its charger, so speed tells him nothing about the table.
        Some(StandIn {
            orders: orders.into_iter().chain([Order::Done {}]).collect(),
            might_have_woken: false,
            by,
            spends_them: false,
        })
    }
}
