//! Keeping a unit in reserve, calling it up, and sending it round a flank.

use defilade_protocol::Error;
use defilade_protocol::bloody_ground::{Call, Deed, Detachment, Duty, Edge, Length, Order, Tray};

use super::Picture;
use super::orders::Checked;
use crate::bloody_ground::field::Field;
use crate::bloody_ground::reserves::along;
use crate::refereeing::{illegal, list};

fn checked(detachment @ Detachment { tray, edge, duty }: Detachment) -> Checked {
    let (unit, along) = (tray.id.to_string(), along(edge, tray.pose.at));
    let (deed, order) = match duty {
        Duty::FlankMarch => (Deed::Flank, Order::Flank { unit, edge, along }),
        Duty::Called => (Deed::Enter, Order::Enter { unit, along }),
        Duty::Reserve | Duty::Unknown => (Deed::Reserve, Order::Reserve { unit }),
    };
    let mut checked = Checked::new(&tray, deed, Vec::new(), order);
    checked.plan.detachment = Some(detachment);
    checked
}

impl Picture {
    pub(super) fn reserve(&self, unit: &Tray) -> Result<Checked, Error> {
        let edge = self.scenario.sheet.armies[unit.side].reserve;
        self.send_off(unit, Duty::Reserve, edge.ok_or_else(|| illegal!("This battle allows you no reserve."))?, None)
    }

    pub(super) fn flank(&self, unit: &Tray, edge: Edge, along: Length) -> Result<Checked, Error> {
        match &self.scenario.sheet.armies[unit.side].flanks[..] {
            [] => Err(illegal!("This battle allows you no flank march.")),
            edges if edges.contains(&edge) => self.send_off(unit, Duty::FlankMarch, edge, Some(along)),
            edges => Err(illegal!("Your flanks are the {}.", list(edges.iter().map(|edge| edge.name())))),
        }
    }

    fn send_off(&self, unit: &Tray, duty: Duty, edge: Edge, along: Option<Length>) -> Result<Checked, Error> {
        let (field, points) = (self.planned(), |tray: &Tray| self.scenario.mustered(tray).points);
        let away = || field.away.values().map(|away| &away.tray);
        let whole: u32 = self.whole_army().map(points).sum();
        let sent: u32 = away().filter(|other| other.id != unit.id).chain([unit]).map(points).sum();
        let most = whole * u32::from(self.scenario.tables.reserves.most) / 100;
        // An army that found too little room may still choose which of it waits.
        let crowded: u32 = self.known.away.values().map(|away| points(&away.tray)).sum();
        if sent > most.max(crowded) {
            return Err(illegal!(
                "That would leave {sent} of your {whole} points off the table, and the most is {}.",
                most.max(crowded)
            ));
        }
        self.post(unit, duty, edge, along)
    }

    pub(super) fn enter(&self, unit: &Tray, along: Length) -> Result<Checked, Error> {
        match (self.planned().away.get(&unit.id), self.name(unit.id)) {
            (Some(&Detachment { duty: Duty::Reserve, edge, .. }), _) => {
                self.post(unit, Duty::Called, edge, Some(along))
            }
            (Some(_), name) => Err(illegal!("{name} are on their way already.")),
            (None, name) => Err(illegal!("{name} are not in reserve.")),
        }
    }

    fn post(&self, unit: &Tray, duty: Duty, edge: Edge, along: Option<Length>) -> Result<Checked, Error> {
        let (length, name) = (self.scenario.length_of(edge), edge.name());
        if along.is_some_and(|along| !(Length(0)..=length).contains(&along)) {
            return Err(illegal!("The {name} edge runs from 0 to {length}\"."));
        }
        let detachment = self.scenario.detach(unit, duty, edge, along);
        match self.scenario.way_on(&detachment, &Field::default()) {
            Some(tray) => Ok(checked(Detachment { tray, ..detachment })),
            None => Err(illegal!("{} would find no way on at the {name} edge.", self.name(unit.id))),
        }
    }

    /// The orders that might send a unit off the table, or bring it on.
    pub(super) fn postings(&self, tray: &Tray) -> Vec<Order> {
        let (army, unit) = (&self.scenario.sheet.armies[tray.side], || tray.id.to_string());
        let away = self.planned().away.get(&tray.id);
        let places = |edge| [1, 3, 5, 7].map(|eighths| Length::inches(self.scenario.length_of(edge).0 * eighths / 800));
        if self.call() != Some(Call::Deployment) {
            let places = away.into_iter().flat_map(|away| places(away.edge));
            return places.map(|along| Order::Enter { unit: unit(), along }).collect();
        }
        let is_new = |edge, duty| away.is_none_or(|away| (away.edge, away.duty) != (edge, duty));
        let back = away.and_then(|_| self.scenario.room_for(tray, Length(0), self.planned()));
        let back =
            back.map(|Tray { pose, .. }| Order::Place { unit: unit(), at: pose.at, facing: Some(pose.facing.into()) });
        let reserve = army.reserve.filter(|&edge| is_new(edge, Duty::Reserve)).map(|_| Order::Reserve { unit: unit() });
        let flanks = army.flanks.iter().filter(|&&edge| is_new(edge, Duty::FlankMarch));
        back.into_iter()
            .chain(reserve)
            .chain(flanks.flat_map(|&edge| places(edge).map(|along| Order::Flank { unit: unit(), edge, along })))
            .collect()
    }
}
