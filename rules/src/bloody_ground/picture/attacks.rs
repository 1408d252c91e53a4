//! Shots, charges, and the answers to a charge.

use defilade_protocol::Error;
use defilade_protocol::bloody_ground::{
    Deed, Formation, Handful, Keyword, Order, Plan, Pose, Tray, UnitTag, Volley, Way,
};

use super::Picture;
use super::orders::Checked;
use crate::bloody_ground::charge::ChargeFailure;
use crate::bloody_ground::combat::Stance;
use crate::bloody_ground::field::Field;
use crate::bloody_ground::movement::Mover;
use crate::refereeing::{illegal, list};

impl Picture {
    fn check_is_before(&self, unit: &Tray, target: &Tray) -> Result<(), Error> {
        let (own, theirs) = (self.scenario.footprint(unit), self.scenario.footprint(target));
        let (name, target) = (self.name(unit.id), self.name(target.id));
        match () {
            () if !own.has_in_arc(&theirs) => Err(illegal!("{target} are outside the front arc of {name}.")),
            () if !self.scenario.sees(&own, &theirs) => Err(illegal!("{name} cannot see {target} from there.")),
            () => Ok(()),
        }
    }

    pub(super) fn volley(&self, unit: &Tray, target: &Tray, stance: Stance) -> Result<Volley, Error> {
        let (name, theirs) = (self.name(unit.id), self.name(target.id));
        let missile = self.scenario.troops(unit.id).missile.as_ref();
        let missile = missile.ok_or_else(|| illegal!("{name} have nothing to shoot with."))?;
        let is_slow = [Keyword::Crossbows, Keyword::Engine].iter().any(|&it| self.scenario.troops(unit.id).has(it));
        if is_slow && stance == Stance::Moved {
            return Err(illegal!("{name} cannot move and shoot, since {} are slow to load.", missile.name));
        }
        let gap = self.scenario.footprint(unit).gap(&self.scenario.footprint(target));
        // Chargers come into range by themselves.
        if gap > missile.range && stance != Stance::BeingCharged {
            return Err(illegal!("{theirs} are {gap}\" away, and {} reach {}\".", missile.name, missile.range));
        }
        if self.planned().is_in_melee(target, &self.scenario) {
            return Err(illegal!("{theirs} are in melee with your own troops."));
        }
        self.check_is_before(unit, target)?;
        let handful = self.scenario.volley_dice(unit, missile, stance, target);
        Ok(Volley { unit: unit.id, from: unit.pose.at, target: target.id, handful })
    }

    fn shot(&self, unit: &Tray, volley: Volley, shift: Option<Way>) -> Result<Checked, Error> {
        let path = shift.map(|way| self.shift(unit, way)).transpose()?.map(|shift| shift.plan.path);
        let order = Order::Shoot { unit: unit.id.to_string(), target: volley.target.to_string(), shift };
        let mut checked = Checked::new(unit, Deed::Shoot, path.unwrap_or_default(), order);
        checked.plan.volley = Some(volley);
        Ok(checked)
    }

    pub(super) fn shoot(&self, unit: &Tray, target: &str, shift: Option<Way>) -> Result<Checked, Error> {
        let volley = self.volley(unit, &self.contact_named(target)?, Stance::Steady)?;
        if shift.is_some() && !self.scenario.troops(unit.id).has(Keyword::ShootAndShift) {
            return Err(illegal!("{} have no weapon that lets them shift after shooting.", self.name(unit.id)));
        }
        self.shot(unit, volley, shift)
    }

    fn plot(&self, field: &Field, unit: &Tray, target: &Tray) -> Result<Vec<Pose>, Error> {
        let (mover, theirs) =
            (Mover::new(&self.scenario, field, unit).among_enemies(), self.scenario.footprint(target));
        mover.plot_charge(&theirs).map_err(|failure| {
            let why = match failure {
                ChargeFailure::By(obstacle) => self.in_the_way(obstacle),
                ChargeFailure::TooFar => {
                    let (reach, gap) = (mover.allowance(2).open, mover.tray.gap(&theirs));
                    format!("a charge goes {reach}\" straight ahead, and the nearest corners are {gap}\" apart")
                }
            };
            illegal!("{} cannot reach {}: {why}.", self.name(unit.id), self.name(target.id))
        })
    }

    /// The table after the draft's charges, which run in order once all else has moved, or the first unit that fails.
    fn after_charges(&self, mut field: Field) -> Result<Field, UnitTag> {
        for (unit, target) in self.draft.iter().filter_map(|plan| Some((plan.unit, plan.target?))) {
            let path = self.plot(&field, &field.trays[&unit], &field.trays[&target]).map_err(|_| unit)?;
            field.put(unit, path[path.len() - 1]);
        }
        Ok(field)
    }

    pub(super) fn check_charges_still_get_home(&self, plan: &Plan) -> Result<(), Error> {
        let has_charges = self.draft.iter().any(|plan| plan.deed == Deed::Charge);
        if !has_charges || plan.deed == Deed::Charge || plan.path.is_empty() {
            return Ok(());
        }
        let mut field = self.planned().clone();
        plan.paths().for_each(|(unit, path)| field.put(unit, path[path.len() - 1]));
        let blocked =
            |unit| illegal!("That would block the charge of {}, which is run after all moves.", self.name(unit));
        self.after_charges(field).map(drop).map_err(blocked)
    }

    pub(super) fn charge(&self, unit: &Tray, target: &str) -> Result<Checked, Error> {
        let target = self.contact_named(target)?;
        self.check_is_before(unit, &target)?;
        let field = self.after_charges(self.planned().clone()).unwrap_or_else(|_| self.planned().clone());
        let order = Order::Charge { unit: unit.id.to_string(), target: target.id.to_string() };
        let mut checked = Checked::new(unit, Deed::Charge, self.plot(&field, unit, &target)?, order);
        checked.plan.target = Some(target.id);
        Ok(checked)
    }

    /// What a charger would roll, if its target stood.
    pub(super) fn melee_after(&self, plan: &Plan) -> Option<Handful> {
        let (target, mut field) = (plan.target?, self.planned().clone());
        field.put(plan.unit, *plan.path.last()?);
        field.charging.insert(plan.unit);
        Some(self.scenario.melee_dice(&field.trays[&plan.unit], &field.trays[&target], &field))
    }

    /// The units that have a charge to answer, and no answer in the draft.
    pub(super) fn unanswered(&self) -> Vec<Tray> {
        let mut charged = self.known.charged(&self.scenario);
        charged.retain(|tray| self.draft.iter().all(|plan| plan.unit != tray.id));
        charged
    }

    pub(super) fn react(&self, unit: &Tray, order: &Order) -> Result<Checked, Error> {
        let (mover, name, id) = (self.mover(unit), self.name(unit.id), unit.id.to_string());
        let chargers = || self.known.chargers_of(unit.id);
        let Some(first) = chargers().next().filter(|_| self.unanswered().contains(unit)) else {
            return Err(illegal!("{name} have no charge to answer."));
        };
        let (charger, formation) = (self.scenario.footprint(first), mover.troops.formation);
        match order {
            Order::Stand { .. } => Ok(Checked::new(unit, Deed::Stand, Vec::new(), Order::Stand { unit: id })),
            Order::Evade { .. } if formation == Formation::Formed => {
                Err(illegal!("{name} are formed, and never evade."))
            }
            Order::Evade { .. } => {
                Ok(Checked::new(unit, Deed::Evade, mover.evasion(&charger), Order::Evade { unit: id }))
            }
            Order::CounterCharge { .. } if unit.shaken || formation == Formation::Skirmishing => {
                Err(illegal!("Neither skirmishers nor shaken troops counter-charge."))
            }
            Order::CounterCharge { .. } if mover.troops.has(Keyword::Engine) => Err(illegal!("Engines never charge.")),
            Order::CounterCharge { .. } => {
                self.check_is_before(unit, first)?;
                let path = mover.counter_charge(&charger);
                Ok(Checked::new(unit, Deed::CounterCharge, path, Order::CounterCharge { unit: id }))
            }
            Order::Shoot { .. } if self.known.volleys.iter().any(|volley| volley.unit == unit.id) => {
                Err(illegal!("{name} have shot already this turn."))
            }
            Order::Shoot { target, shift: None, .. } => match self.contact_named(target)? {
                target if chargers().any(|charger| *charger == target) => {
                    self.shot(unit, self.volley(unit, &target, Stance::BeingCharged)?, None)
                }
                _ => Err(illegal!("{name} can shoot only at {}.", list(chargers().map(|tray| self.name(tray.id))))),
            },
            _ => Err(illegal!("{name} are being charged. They may `stand`, `shoot`, `evade` or `counter`.")),
        }
    }
}
