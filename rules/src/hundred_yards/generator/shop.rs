//! What a side has for nothing and what it may buy, out of its nation's catalogue for the year.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Kind, Trait};

use super::terms::{Strength, Terms};
use crate::hundred_yards::scenario::{Equipment, Nation};
use crate::scenario_file::Luck;

/// Each with the rest of its keys, and its price.
pub const MORTARS: [(&str, u16); 3] = [
    (r#"name = "Light mortar", type = "60 mm""#, 3),
    (r#"name = "Medium mortar", type = "81 mm""#, 6),
    (r#"name = "Artillery", type = "105 mm", missions = 3, delayed = true"#, 9),
];

pub const WORKS: [(&str, u16); 3] = [("foxholes", 1), ("wire", 1), ("mines", 2)];

/// Each kind on sale: how many of its types are offered to a side on the move, and to one that is dug in.
const SHELVES: [(Kind, [usize; 2]); 8] = [
    (Kind::Squad, [1, 1]),
    (Kind::MachineGun, [1, 1]),
    (Kind::Team, [1, 1]),
    (Kind::Flamethrower, [1, 0]),
    (Kind::Gun, [0, 2]),
    (Kind::Bunker, [0, 1]),
    (Kind::Tank, [3, 2]),
    (Kind::Halftrack, [1, 0]),
];

/// A nation's army in one year.
#[derive(Clone, Copy)]
pub struct Army {
    nation: &'static Nation,
    year: u16,
}

impl Army {
    pub fn of(terms: &Terms, side: Side) -> Self {
        Self { nation: terms.nations[side], year: terms.year }
    }

    fn all(self) -> impl Iterator<Item = &'static Equipment> {
        self.nation.catalogue.iter().filter(move |it| it.years.contains(&self.year) && !it.values.dummy)
    }

    /// The types of a kind, the usual one first.
    fn types(self, kind: Kind) -> impl Iterator<Item = &'static Equipment> {
        self.all().filter(move |it| it.values.kind == kind && !it.values.knee_mortar)
    }

    pub fn usual(self, kind: Kind) -> Option<&'static Equipment> {
        self.types(kind).next()
    }

    /// The squads of one platoon. One with no leader has one more, and in an army that has knee mortars, the last has one.
    pub fn squads(self, count: u8) -> Vec<&'static Equipment> {
        let knee_mortar = self.all().find(|it| it.values.knee_mortar);
        let count = count + u8::from(self.nation.traits.contains(&Trait::CompanyCommand));
        self.usual(Kind::Squad).into_iter().cycle().take(count.into()).chain(knee_mortar).collect()
    }

    fn worth(self, Strength { platoons, squads, tanks, .. }: Strength) -> u16 {
        let platoon: u16 = self.squads(squads).iter().map(|it| it.price).sum();
        u16::from(platoons) * platoon + u16::from(tanks) * self.usual(Kind::Tank).map_or(0, |it| it.price)
    }

    /// One entry for each counter on sale. The usual type of each kind is among them, if the points can buy it.
    pub fn stock(self, points: u16, is_dug_in: bool, luck: &mut Luck) -> Vec<&'static Equipment> {
        let mut stock = Vec::new();
        for (kind, offered) in SHELVES {
            let mut types = Vec::from_iter(self.types(kind).filter(|it| it.price <= points));
            let offered = offered[usize::from(is_dug_in)];
            while types.len() > offered {
                let kept = offered.min(1);
                types.remove(kept + usize::from(luck.below((types.len() - kept) as u8)));
            }
            let most = if matches!(kind, Kind::MachineGun | Kind::Team) { 2 + points / 20 } else { 1 + points / 16 };
            stock.extend(types.into_iter().flat_map(|it| vec![it; most.min(3).min(points / it.price).into()]));
        }
        stock
    }
}

/// A side's points. One whose free force is worth less than its enemy's would be in its place gets half the difference.
pub fn points(terms: &Terms, side: Side) -> u16 {
    let strength = terms.strength(side);
    let [own, other] = [side, side.enemy()].map(|side| Army::of(terms, side).worth(strength));
    (strength.points + other / 2).saturating_sub(own / 2).clamp(strength.points / 2, strength.points * 2)
}
