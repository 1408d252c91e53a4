//! The Clean-up phase.

use defilade_protocol::hundred_yards::{Kind, Motion, Plan, Readiness, Reform, Trait, UnitId};

use super::spotting::Moment;
use super::truth::{Fate, Piece};
use super::{Adjudicator, Event};

impl Adjudicator<'_> {
    pub fn clean_up(&mut self) {
        self.see_leavers_off();
        self.take_works();
        self.scenario.counted_hexes.iter().for_each(|&hex| self.claim(hex));
        self.recombine();
        self.return_leaders();
        let those = |chosen: &dyn Fn(&Piece) -> bool| {
            let pieces = self.truth().pieces.values();
            pieces.filter(|piece| piece.is_fighting() && chosen(piece)).map(|piece| piece.id).collect()
        };
        self.record(Event::CleanedUp {
            halted: those(&|piece| piece.motion == Motion::Moving && piece.readiness == Readiness::Ready),
            concealed: those(&|piece| {
                // What became of a unit out of sight must not show in whether it is still known.
                let is_plain = !piece.condition.is_good_order() || piece.kind == Kind::Bunker;
                let keeps_its_name = piece.watched.contact.is_some() && is_plain;
                piece.watched.identified
                    && !keeps_its_name
                    && !self.is_watched(piece.side.enemy(), piece.hex, !piece.is_foot())
            }),
        });
    }

    /// Recombines sections hex by hex, so as not to show the order in which they were told to.
    fn recombine(&mut self) {
        let intended = self.truth().intended.iter();
        let pairs =
            intended.filter_map(|plan| if let Plan::Recombine { sections } = plan { Some(*sections) } else { None });
        let mut pairs: Vec<_> = pairs.collect();
        pairs.sort_by_key(|sections| {
            sections.map(|id| self.truth().pieces.get(&id).map(|piece| (piece.hex, piece.arrival))).into_iter().min()
        });
        for sections in pairs {
            if let Some(squad) = self.squad_of(sections) {
                self.record(Event::Reformed {
                    how: Reform::Recombined,
                    from: sections.into(),
                    into: vec![squad],
                    in_public: false,
                });
            }
        }
    }

    /// The squad that two sections can still become.
    fn squad_of(&self, sections: [UnitId; 2]) -> Option<UnitId> {
        let truth = self.truth();
        let [one, other] = sections
            .map(|id| truth.fighter(id).filter(|piece| piece.aboard.is_none() && piece.condition.is_good_order()));
        let squad = self
            .scenario
            .counter(sections[0])
            .squad
            .filter(|_| one.zip(other).is_some_and(|(one, other)| one.hex == other.hex))?;
        let is_free = |id: &UnitId| sections.contains(id) || truth.fighter(*id).is_none();
        self.scenario.sections_of(squad).iter().chain([&squad]).all(is_free).then_some(squad)
    }

    /// Replaces lost leaders. Each joins the first combat unit of his platoon that has room for him.
    fn return_leaders(&mut self) {
        let (truth, scenario) = (self.truth(), self.scenario);
        let is_due = |piece: &&Piece| {
            piece.kind == Kind::Leader
                && !piece.dummy
                && matches!(piece.fate, Fate::Destroyed { minute } if minute + scenario.leader_returns_after(piece.side) <= truth.minutes)
        };
        let due: Vec<Piece> = truth.pieces.values().filter(is_due).copied().collect();
        for leader in &due {
            let own = scenario.listing(leader.id).platoon;
            let leads_the_company = own.support || scenario.has_trait(leader.side, Trait::CompanyCommand);
            let is_his = |host: &&Piece| {
                let same_platoon = scenario.listing(host.id).platoon.name == own.name;
                host.steps > 0 && (same_platoon || (leads_the_company && scenario.leads(leader.id, host.id)))
            };
            let host =
                self.truth().watchers(leader.side).filter(is_his).find(|host| !self.is_full(leader.id, host.hex));
            if let Some(&Piece { hex, watched, .. }) = host {
                self.record(Event::Placed { unit: leader.id, hex, aboard: None, hidden: watched.hidden });
            }
        }
        if !due.is_empty() {
            self.update_spotting(Moment::Other);
        }
    }
}
