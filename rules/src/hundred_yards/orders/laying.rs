//! Placing works at set-up.

use defilade_protocol::Error;
use defilade_protocol::hundred_yards::{Call, Emplacement, Hex, Plan, Work, same_name};

use super::placing::LONGEST_DRAFT;
use crate::hundred_yards::Picture;
use crate::hundred_yards::scenario::unfit;
use crate::refereeing::illegal;

impl Picture {
    /// This side's stock of works.
    pub fn stock(&self) -> impl Iterator<Item = &Work> {
        self.audience.side().into_iter().flat_map(|side| &self.scenario.forces[side].works).filter(|it| self.has(it.id))
    }

    pub(crate) fn work_named(&self, name: &str) -> Option<&Work> {
        self.stock().find(|work| same_name(work.id.as_str(), name))
    }

    /// The works in the draft, each where it was last placed.
    pub fn drafted_works(&self) -> impl Iterator<Item = Emplacement> {
        self.stock().filter_map(|work| match self.draft()[self.laid_at(work.id)?] {
            Plan::Lay { hex, .. } => {
                Some(Emplacement { id: Some(work.id), kind: work.kind, side: self.audience.side()?, hex })
            }
            _ => None,
        })
    }

    /// The hexes that hold a work other than this one.
    fn taken(&self, work: &Work) -> Vec<Hex> {
        let drafted = self.drafted_works().filter(|other| other.id != Some(work.id)).map(|other| other.hex);
        drafted.chain(self.field().works.keys().copied()).collect()
    }

    /// The hexes that a work could be placed in now.
    pub fn room_for(&self, work: &Work) -> Vec<Hex> {
        let taken = if self.call() == Some(Call::SetUp) { self.taken(work) } else { return Vec::new() };
        work.zone.iter().copied().filter(|hex| !taken.contains(hex)).collect()
    }

    pub(super) fn lay(&self, work: &Work, hex: Hex) -> Result<Plan, Error> {
        let id = work.id;
        match unfit(self.map(), work.kind, self.on_the_map(hex)?) {
            _ if self.call() != Some(Call::SetUp) => Err(illegal!("Set-up is over, and {id} stays where it is.")),
            _ if work.at.is_some() => Err(illegal!("The scenario fixes where {id} lies.")),
            Some(why) => Err(illegal!("{id} cannot be placed there: {why}.")),
            None if work.zone.binary_search(&hex).is_err() => Err(illegal!("{hex} is outside the zone of {id}.")),
            None if self.taken(work).contains(&hex) => Err(illegal!("{hex} has a work already, and a hex holds one.")),
            None if self.draft().len() >= LONGEST_DRAFT && self.laid_at(id).is_some() => {
                Err(illegal!("A draft holds {LONGEST_DRAFT} orders. `undo` some before you place {id} again."))
            }
            None => Ok(Plan::Lay { work: id, hex }),
        }
    }
}
