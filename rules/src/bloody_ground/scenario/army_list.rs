//! Army lists: the kinds of troops of a period, each with its special rules as keywords, and which army may buy which.

use std::collections::BTreeMap;

use defilade_protocol::bloody_ground::{Bought, Formation, Keyword, Length, Missile, Point, Pose, Troops, UnitTag};
use defilade_protocol::hundred_yards::same_name;

use super::measures::{read_each, read_length, read_pair};
use crate::bloody_ground::tables::{D6, LONGEST_TRAY, Movement, Tables, inches};
use crate::scenario_file::{self, Field, Table};

/// The army lists that ship. Stored battles read them again, so a released line never changes.
pub const PERIODS: [(&str, &str); 5] = [
    ("conquest", include_str!("../periods/conquest.toml")),
    ("macedon", include_str!("../periods/macedon.toml")),
    ("bronze", include_str!("../periods/bronze.toml")),
    ("punic", include_str!("../periods/punic.toml")),
    ("roses", include_str!("../periods/roses.toml")),
];

pub const KEYWORDS: [Keyword; 13] = [
    Keyword::ExpertHorsemen,
    Keyword::WedgeFormation,
    Keyword::ShootAndShift,
    Keyword::General,
    Keyword::Spears,
    Keyword::Shock,
    Keyword::Pikes,
    Keyword::Longbows,
    Keyword::Crossbows,
    Keyword::Engine,
    Keyword::Chariots,
    Keyword::Elephants,
    Keyword::Pursuers,
];
const FORMATIONS: [Formation; 3] = [Formation::Formed, Formation::Light, Formation::Skirmishing];
const MOST_KINDS: usize = 200;
const MOST_ARMIES: usize = 50;

/// A kind of troops, or one unit of it.
/// The keys under which any file may add to a list.
pub const OWN_LISTS: [&str; 2] = ["troops", "armies"];

#[derive(Clone)]
pub struct Profile {
    pub name: String,
    formation: Formation,
    mounted: bool,
    tray: Point,
    rate: Option<Length>,
    strength: u8,
    fight: u8,
    save: u8,
    nerve: u8,
    missile: Option<Missile>,
    points: u32,
    /// What it costs in a bought army, if that is not its points.
    price: Option<u32>,
    keywords: Vec<Keyword>,
}

impl Profile {
    fn plain(name: &str) -> Self {
        let (name, tray) = (name.into(), Point { x: Length::inches(4), y: Length::inches(2) });
        let (formation, rate, missile, keywords) = (Formation::Formed, None, None, Vec::new());
        Self {
            name,
            formation,
            mounted: false,
            tray,
            rate,
            strength: 8,
            fight: 4,
            save: D6 + 1,
            nerve: 7,
            missile,
            points: 0,
            price: None,
            keywords,
        }
    }

    /// Takes whatever values a table gives. Its keywords add to those that there are.
    pub fn amend(&mut self, table: &mut Table<'_>) {
        fn set<T>(value: &mut T, given: Option<T>) {
            given.into_iter().for_each(|given| *value = given);
        }
        let (formations, keywords) = (FORMATIONS.map(|one| (one.name(), one)), KEYWORDS.map(|one| (one.name(), one)));
        let longest = Point { x: LONGEST_TRAY, y: LONGEST_TRAY };
        set(&mut self.formation, table.get("formation").and_then(|word| word.one_of("formation", &formations)));
        set(&mut self.mounted, table.flag("mounted"));
        set(&mut self.tray, table.get("tray").and_then(|tray| read_pair(tray, inches(1), longest)));
        set(&mut self.rate, table.get("rate").map(|rate| read_length(rate, inches(1)..=inches(24))));
        set(&mut self.strength, table.get("strength").and_then(|number| number.number(1..=99)));
        set(&mut self.fight, table.get("fight").and_then(|number| number.number(2..=D6)));
        set(&mut self.save, table.get("save").and_then(|number| number.number(2..=D6 + 1)));
        set(&mut self.nerve, table.get("nerve").and_then(|number| number.number(2..=2 * D6)));
        set(&mut self.missile, table.get("missile").map(read_missile));
        if let Some(points) = table.get("points").and_then(|number| number.number(1..=9_999)) {
            (self.points, self.price) = (points, None);
        }
        set(&mut self.price, table.get("price").map(|number| number.number(1..=9_999)));
        let more = read_each(table.get("keywords"), 4 * KEYWORDS.len(), |word| word.one_of("keyword", &keywords));
        self.keywords = KEYWORDS.into_iter().filter(|one| self.keywords.contains(one) || more.contains(one)).collect();

        let is_formed = self.formation == Formation::Formed;
        let needs = [
            (Keyword::ExpertHorsemen, self.mounted, "mounted troops"),
            (Keyword::WedgeFormation, is_formed, "formed troops"),
            (Keyword::ShootAndShift, is_formed && self.missile.is_some(), "formed troops with a `missile`"),
            (Keyword::Pikes, is_formed && !self.mounted, "formed foot"),
            (Keyword::Longbows, self.missile.is_some(), "troops with a `missile`"),
            (Keyword::Crossbows, self.missile.is_some(), "troops with a `missile`"),
            (Keyword::Engine, is_formed && !self.mounted && self.missile.is_some(), "formed foot with a `missile`"),
            (Keyword::Chariots, self.mounted, "mounted troops"),
            (Keyword::Elephants, self.mounted, "mounted troops"),
        ];
        for (keyword, _, whom) in
            needs.into_iter().filter(|(keyword, suits, _)| self.keywords.contains(keyword) && !suits)
        {
            table.reader.fault(table.line, format!("`{}` is for {whom} only", keyword.name()));
        }
    }

    /// Its usual size, and what that costs.
    pub fn usual(&self) -> Bought {
        Bought { strength: self.strength, points: self.price.unwrap_or(self.points) }
    }

    pub fn into_troops(self, id: UnitTag, start: Pose, rates: Movement) -> Troops {
        let Self {
            name, formation, mounted, tray, rate, strength, fight, save, nerve, missile, points, keywords, ..
        } = self;
        let rate = rate.unwrap_or(inches(match formation {
            _ if mounted => rates.horse,
            Formation::Formed => rates.formed_foot,
            _ => rates.light_foot,
        }));
        let (width, depth) = (tray.x, tray.y);
        Troops {
            id,
            name,
            formation,
            mounted,
            width,
            depth,
            rate,
            strength,
            fight,
            save,
            nerve,
            missile,
            points,
            keywords,
            leader: None,
            start,
        }
    }
}

fn read_missile(field: Field<'_>) -> Option<Missile> {
    let mut table = field.table("a missile")?;
    let name = table.need("name").and_then(|name| name.text());
    let range = table.need("range").and_then(|range| read_length(range, inches(1)..=inches(48)));
    let shoot = table.need("shoot").and_then(|shoot| shoot.number(2..=D6));
    table.refuse_other_keys();
    Some(Missile { name: name?.into(), range: range?, shoot: shoot? })
}

/// What one army may buy.
pub struct Roll {
    pub name: String,
    /// The place of each of its kinds among all, with the most units of it for each 1,000 points.
    pub most: BTreeMap<usize, u32>,
}

#[derive(Default)]
pub struct ArmyList {
    pub kinds: Vec<Profile>,
    pub armies: Vec<Roll>,
}

impl ArmyList {
    pub fn built_in(source: &str) -> Self {
        scenario_file::read_with(source, |file| Some(read_army_list(file))).expect("it ships, and passes its checks")
    }

    pub fn of_period(field: Field<'_>) -> Option<Self> {
        field.one_of("period", &PERIODS).map(Self::built_in)
    }

    /// Adds a file's `[troops]` and its `[armies]`.
    pub fn extend_from(&mut self, [troops, armies]: [Option<Field<'_>>; 2]) {
        troops.into_iter().for_each(|troops| self.add_kinds(troops));
        armies.into_iter().for_each(|armies| self.add_armies(armies));
    }

    /// An army that the list has already is replaced.
    fn add_armies(&mut self, field: Field<'_>) {
        for (name, field) in field.table("[armies]").iter().flat_map(Table::entries) {
            if !scenario_file::is_a_name(name) || self.armies.len() >= MOST_ARMIES {
                field.fault::<()>(format!("an army list has at most {MOST_ARMIES} armies, each with a short name"));
                return;
            }
            let line = |(kind, most): (&str, Field<'_>)| {
                let Some(at) = self.kinds.iter().position(|profile| same_name(&profile.name, kind)) else {
                    let mend = most.reader.suggestion(kind, self.kinds.iter().map(|profile| profile.name.as_str()));
                    return most.fault(format!("there is no kind of troops {kind:?}. {mend}"));
                };
                Some((at, most.number(1..=40)?))
            };
            let most = field.table("an army").iter().flat_map(Table::entries).filter_map(line).collect();
            self.armies.retain(|army| !same_name(&army.name, name));
            self.armies.push(Roll { name: name.into(), most });
        }
    }

    /// A kind that the list has already is amended.
    fn add_kinds(&mut self, field: Field<'_>) {
        for (name, field) in field.table("[troops]").iter().flat_map(Table::entries) {
            let Some(mut table) = field.table("a kind of troops") else { continue };
            if !scenario_file::is_a_name(name) || self.kinds.len() >= MOST_KINDS {
                field.fault::<()>(format!("an army list has at most {MOST_KINDS} kinds, each with a short name"));
                return;
            }
            let at = self.kinds.iter().position(|profile| same_name(&profile.name, name)).unwrap_or_else(|| {
                for key in ["tray", "strength", "fight", "nerve", "points"] {
                    table.need(key);
                }
                self.kinds.push(Profile::plain(name));
                self.kinds.len() - 1
            });
            self.kinds[at].amend(&mut table);
            table.refuse_other_keys();
        }
    }
}

/// A file that holds nothing but `[troops]`, and perhaps `[armies]` and `[tables]`.
pub(crate) fn read_army_list(file: &mut Table<'_>) -> ArmyList {
    let mut list = ArmyList::default();
    list.extend_from([file.need("troops"), file.get("armies")]);
    file.get("tables").into_iter().for_each(|own| Tables::default().override_from(own));
    file.refuse_other_keys();
    list
}
