//! The closed list of reveals in `docs/secrecy.md`, as code of the test's own.
//!
//! It reads only what units physically did. It takes no spotting event, no report, no call and no word on what was
//! public from the referee, so a leak in any of those shows as a difference that nothing here accounts for.

mod deeds;
mod ending;
mod fire;
mod fronts;
mod missions;
mod spotting;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use defilade_protocol::hundred_yards::{
    Burst, Class, Condition, Counter, Fortune, Front, Hex, Kind, Motion, Sheet, Trait, UnitId, WorkKind,
};
use defilade_protocol::{PerSide, Side};
use defilade_rules::Audience;
use defilade_rules::hundred_yards::Event;

use self::fire::Marker;
use self::spotting::{Deed, When};
use super::player::Player;
use super::sight::Ground;
use crate::game::{self, Findings};

/// Where a secret is most easily given away. The twins have to meet each while they differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Situation {
    BurstUnseenByItsCaller,
    BurstUnseenByTheEnemy,
    BumpIntoAHiddenUnit,
    RetreatPastAHiddenUnit,
    DummyFoundOutInSecret,
    PassengersInAVehicleInSight,
}

impl Situation {
    pub const COUNT: usize = Self::PassengersInAVehicleInSight as usize + 1;
}

#[derive(Clone)]
struct Piece {
    side: Side,
    kind: Kind,
    dummy: bool,
    steps: u8,
    hex: Hex,
    arrived: usize,
    motion: Motion,
    facing: Option<Front>,
    condition: Condition,
    aboard: Option<UnitId>,
    has_declared: bool,
    acted: bool,
    gone: bool,
    unseen_wreck: bool,
    hidden: bool,
    contact: Option<u32>,
    identified: bool,
    /// For a dummy, who has seen through it.
    seen_through_by: BTreeSet<UnitId>,
}

#[derive(Clone)]
pub struct Oracle {
    sheet: Rc<Sheet>,
    ground: Rc<Ground>,
    tabletop: bool,
    state: State,
    findings: Findings,
}

#[derive(Clone, Default)]
struct State {
    pieces: BTreeMap<UnitId, Piece>,
    markers: Vec<Marker>,
    /// Each with whether the other side has seen it, and who has taken it along.
    bursts: Vec<(Burst, bool, Vec<UnitId>)>,
    flares: Vec<Hex>,
    works: BTreeMap<Hex, WorkKind>,
    /// Where each side takes a work to be.
    known_works: PerSide<BTreeSet<Hex>>,
    contacts: PerSide<u32>,
    steps_lost: PerSide<i32>,
    lost_in_landings: PerSide<i32>,
    bought: BTreeSet<UnitId>,
    /// What bounties add to the score.
    bounty: i32,
    steps_through: u32,
    /// Who has moved, or else fired, in this segment and in the one before.
    deeds: [BTreeMap<UnitId, bool>; 2],
    was_a_pass: bool,
    /// Units have gone to leave the map in this clean-up.
    has_leavers: bool,
    held: BTreeMap<Hex, Side>,
    arrivals: usize,
    minutes: i32,
    sides_set_up: u8,
    activation: bool,
    storming: Option<UnitId>,
    /// Dummies that fire has hit.
    doomed: Vec<UnitId>,
    /// Where both sides are known to be watching the results of fire.
    in_the_open: Vec<Hex>,
    last_assault: Option<Hex>,
    /// The winner of a rout, until he has had his chance to advance.
    routers: Option<Side>,
    /// Things have happened between segments, and no one has looked about since.
    unsettled: bool,
}

impl game::Oracle for Oracle {
    type Player = Player;
    const FEW_UNITS: usize = 10;

    fn read(&mut self, events: &str) {
        match &serde_json::from_str::<Vec<_>>(events).unwrap()[..] {
            // The round clock is no part of the game, and whoever lets it run out checks when it ends the match.
            [Event::Ended { .. }] if events.contains("time-called") => self.findings.is_over = true,
            events => self.watch(events),
        }
    }

    fn findings(&self) -> &Findings {
        &self.findings
    }

    fn forget(&mut self) {
        self.findings = Findings::default();
    }

    fn differs_from(&self, twin: &Self) -> bool {
        let state = |(id, piece): (&UnitId, &Piece)| {
            (*id, piece.hex, piece.facing, piece.motion, piece.condition, piece.aboard, piece.acted, piece.gone)
        };
        !self.state.pieces.iter().map(state).eq(twin.state.pieces.iter().map(state))
            || self.state.works != twin.state.works
            || self.state.bought != twin.state.bought
    }

    fn secrets_apart(&self, twin: &Self) -> Vec<&'static str> {
        let mines = |it: &Self| Vec::from_iter(it.state.works.clone().into_iter().filter(|it| it.1 == WorkKind::Mines));
        let bought = self.state.bought != twin.state.bought;
        let is_night = self.state.sides_set_up == 2 && self.ground.hexes().any(|hex| self.darkness_in(hex).is_some());
        let secrets =
            [("mines", mines(self) != mines(twin)), ("purchases", bought), ("purchases by night", bought && is_night)];
        secrets.into_iter().filter_map(|(name, differs)| differs.then_some(name)).collect()
    }

    fn units(&self) -> Vec<String> {
        let forces = || Side::BOTH.into_iter().map(|side| &self.sheet.forces[side]);
        let counters = forces()
            .flat_map(|force| &force.platoons)
            .flat_map(|platoon| platoon.units.iter().chain(&platoon.sections));
        let mortars = forces().flat_map(|force| &force.mortars).map(|mortar| mortar.id);
        let works = forces().flat_map(|force| &force.works).map(|work| work.id);
        counters.map(|counter| counter.id).chain(mortars).chain(works).map(|id| id.to_string()).collect()
    }

    fn places_of(&self, side: Side) -> Vec<String> {
        self.hexes_of(side).iter().map(Hex::to_string).collect()
    }

    fn somewhere(&self, rng: &mut fastrand::Rng) -> String {
        rng.choice(Vec::from_iter(self.ground.hexes())).unwrap().to_string()
    }

    fn perceives(&self, side: Side, ruling: &defilade_protocol::Intervention) -> Option<bool> {
        let (_, piece) =
            self.state.pieces.iter().find(|(id, piece)| id.as_str() == ruling.unit && piece.side != side)?;
        let hexes = [piece.hex, ruling.to.as_ref().map_or(piece.hex, |hex| hex.parse().unwrap())];
        let is_out_of_sight =
            hexes.iter().all(|&hex| self.is_blind_to(side, hex, true) && self.standing_in(side, hex).is_empty());
        match piece.contact {
            Some(_) => Some(true),
            None => (!self.tabletop && is_out_of_sight).then_some(false),
        }
    }

    fn standing_orders(&self, side: Side, unit: &str) -> Vec<String> {
        let ambush = format!("ambush {unit} in {}", self.places_of(side.enemy()).join(" "));
        let others =
            ["pass unless I see something", "pass unless shot", "pass unless shot +2", "feint if fired on", "hold"];
        let near = self.places_of(side.enemy()).pop().unwrap_or_else(|| "A1".into());
        let fire = [
            "cover all; pass unless shot".into(),
            format!("cover all at 20%; hold fire {unit}; pass unless shot; hold"),
            format!("cover platoon {unit} within 3 of {near}; pass unless shot"),
            format!("cover all; watch {unit} from A1 to {near}; pass unless shot"),
        ];
        [ambush].into_iter().chain(others.map(String::from)).chain(fire).collect()
    }

    fn baits(&self, [unit, other]: [&str; 2], hex: &str, target: &str, _: &mut fastrand::Rng) -> Vec<String> {
        let aimed = ["fire", "halt"].map(|verb| format!("{verb} {unit} at {target}"));
        let sent =
            ["move", "place", "assault", "withdraw", "retreat", "mortar"].map(|verb| format!("{verb} {unit} {hex}"));
        let others = [format!("overrun {unit} at {target} to {hex}"), format!("load {unit} on {other}")];
        let flare = self.sheet.light.iter().flat_map(|_| [format!("flare {unit} at {hex}"), format!("clear {unit}")]);
        let buys = Side::BOTH.into_iter().any(|side| self.sheet.forces[side].price_list.is_some());
        let missions = [
            format!("buy {unit}"),
            format!("land {unit} at {hex}"),
            format!("leave {unit} {hex}"),
            format!("face {unit} toward {hex}"),
        ];
        aimed.into_iter().chain(sent).chain(others).chain(flare).chain(missions.into_iter().filter(|_| buys)).collect()
    }
}

impl Oracle {
    pub fn new(sheet: Rc<Sheet>, ground: Rc<Ground>, tabletop: bool) -> Self {
        let stock = Side::BOTH.into_iter().flat_map(|side| &sheet.forces[side].works);
        let works = BTreeMap::from_iter(stock.filter_map(|work| Some((work.at?, work.kind))));
        let state =
            State { known_works: PerSide::from_fn(|_| works.keys().copied().collect()), works, ..State::default() };
        Self { sheet, ground, tabletop, state, findings: Findings::default() }
    }

    pub fn hexes_of(&self, side: Side) -> Vec<Hex> {
        self.eyes(side).into_iter().map(|(_, hex)| hex).collect()
    }

    /// Whether none of a side's units would see a vehicle, or anything else, in this hex.
    pub fn is_blind_to(&self, side: Side, hex: Hex, a_vehicle: bool) -> bool {
        self.eyes(side).iter().all(|&(_, eye)| !self.sees(eye, hex, a_vehicle))
    }

    fn watch(&mut self, events: &[Event]) {
        let (mut is_pass, mut handed_over) = (self.state.last_assault.is_none(), false);
        for event in events {
            if matches!(
                event,
                Event::AssaultResolved { .. }
                    | Event::TimeLapse { .. }
                    | Event::CleanedUp { .. }
                    | Event::Lucky { .. }
                    | Event::CycleBegan { .. }
            ) {
                self.settle();
            }
            match *event {
                Event::SetUp { .. } => {
                    self.state.sides_set_up += 1;
                    self.state.unsettled = self.state.sides_set_up == 2;
                }
                Event::TurnBegan { initiative, forfeited: true, .. } => {
                    let is_led =
                        |piece: &Piece| matches!(piece.kind, Kind::Leader | Kind::Tank) && !piece.dummy && !piece.gone;
                    assert!(!self.state.pieces.values().any(|piece| piece.side != initiative && is_led(piece)));
                }
                Event::Shuffled { ref units, .. } => {
                    units.iter().for_each(|&unit| self.change(unit).arrived = self.arrive())
                }
                Event::Lucky { side, fortune, .. } => {
                    self.state.unsettled = true;
                    if fortune == Fortune::Scout {
                        self.scout(side);
                    }
                }
                Event::CycleBegan { .. } => self.state.activation = true,
                Event::Acted { unit, .. } => {
                    is_pass = false;
                    self.state.pieces.entry(unit).and_modify(|piece| piece.acted = true);
                }
                Event::AssaultSettled { unit, hex, goes_in } => {
                    is_pass = false;
                    self.announce_assault(unit, format!("at {hex} goes in: {goes_in}"), false);
                    self.state.storming = goes_in.then_some(unit);
                }
                // Only the first is a player's. An answer that the server gave for someone must reveal nothing.
                Event::HandedOver { .. } => {
                    if !std::mem::replace(&mut handed_over, true) {
                        self.hand_over(is_pass);
                    }
                    self.state.deeds = [BTreeMap::new(), std::mem::take(&mut self.state.deeds[0])];
                }
                Event::CycleEnded => {
                    let stopping = self.state.pieces.values_mut().filter(|piece| piece.motion == Motion::Stopping);
                    stopping.for_each(|piece| piece.motion = Motion::Halted);
                }
                Event::TimeLapse { minutes, .. } => {
                    (self.state.minutes, self.state.flares) = (self.state.minutes + minutes as i32, Vec::new());
                    if self.sheet.light.is_some() {
                        self.both_look(When::Otherwise);
                    }
                }
                Event::CleanedUp { .. } => self.clean_up(),
                Event::FlareLit { side, hex, .. } => self.light(side, hex, is_pass),
                Event::Drifted { .. } => {
                    is_pass = false;
                    self.watch_mission(event);
                }
                _ => {
                    self.watch_deed(event, handed_over);
                    self.watch_fire(event, handed_over);
                    self.watch_fronts(event);
                    self.watch_mission(event);
                }
            }
        }
        self.settle();
        // The ending opens everything, so one that came too soon would be the worst of leaks.
        assert_eq!(events.iter().any(|event| matches!(event, Event::Ended { .. })), self.findings.is_over);
    }

    fn hand_over(&mut self, is_pass: bool) {
        let passed = !std::mem::take(&mut self.state.activation) && is_pass;
        self.state.was_a_pass = passed;
        self.tell_all(format!("pass: {passed}"));
        self.both_look(When::Call);
        self.tell_of_aftermath();
    }

    /// Whether anyone is left to retreat from the last assault, or else to advance.
    fn tell_of_aftermath(&mut self) {
        let Some(hex) = self.state.last_assault else { return };
        let is_contested = self.is_contested(hex);
        let winners = self.state.routers.take_if(|_| !is_contested).map(|side| self.eyes(side)).unwrap_or_default();
        let is_able =
            |piece: &Piece| piece.hex == hex && piece.condition.is_good_order() && piece.kind.class() != Class::Gun;
        let can_advance = winners.iter().any(|&(unit, _)| is_able(self.piece(unit)));
        self.tell_all(format!("retreat: {is_contested}, advance: {can_advance}"));
    }

    fn settle(&mut self) {
        if std::mem::take(&mut self.state.unsettled) {
            self.state.in_the_open.clear();
            self.both_look(When::Otherwise);
            self.tell_of_aftermath();
        }
    }

    fn clean_up(&mut self) {
        if std::mem::take(&mut self.state.has_leavers) {
            self.both_look(When::Otherwise);
        }
        let mut idle = self.in_order(|_, piece| !piece.gone && piece.motion == Motion::Moving && !piece.acted);
        idle.sort_by_key(|&unit| self.piece(unit).contact);
        for unit in idle {
            self.change(unit).motion = Motion::Halted;
            self.betray(unit, "halts");
        }
        for unit in self.in_order(|_, piece| !piece.gone) {
            let Piece { side, kind, hex, condition, identified, contact, .. } = *self.piece(unit);
            self.change(unit).acted = false;
            if identified
                && (contact.is_none() || (condition.is_good_order() && kind != Kind::Bunker))
                && self.is_blind_to(side.enemy(), hex, kind.is_vehicle())
            {
                self.change(unit).identified = false;
                self.betray(unit, "is concealed again");
            }
            self.claim(hex);
        }
        (self.state.markers, self.state.bursts, self.state.last_assault) = Default::default();
        self.findings.is_over = self.is_decided();
    }

    fn table(&self, key: &str, usual: i32) -> i32 {
        self.sheet
            .overrides
            .iter()
            .find(|line| line.key == key)
            .map_or(usual, |line| line.value.as_i64().unwrap() as i32)
    }

    fn counters(&self, side: Side) -> impl Iterator<Item = &Counter> {
        self.sheet.forces[side].platoons.iter().flat_map(|platoon| platoon.units.iter().chain(&platoon.sections))
    }

    fn has_trait(&self, side: Side, wanted: Trait) -> bool {
        self.sheet.forces[side].traits.contains(&wanted)
    }

    fn listed(&self, unit: UnitId) -> (Side, &Counter) {
        Side::BOTH
            .into_iter()
            .find_map(|side| Some((side, self.counters(side).find(|counter| counter.id == unit)?)))
            .unwrap()
    }

    fn piece(&self, unit: UnitId) -> &Piece {
        &self.state.pieces[&unit]
    }

    fn change(&mut self, unit: UnitId) -> &mut Piece {
        self.state.pieces.get_mut(&unit).unwrap()
    }

    /// Units by hex, and then as they arrived.
    fn in_order(&self, chosen: impl Fn(UnitId, &Piece) -> bool) -> Vec<UnitId> {
        let mut units: Vec<_> = self.state.pieces.iter().filter(|(unit, piece)| chosen(**unit, piece)).collect();
        units.sort_by_key(|(_, piece)| (piece.hex, piece.arrived));
        units.into_iter().map(|(unit, _)| *unit).collect()
    }

    /// A side's real units on the ground.
    fn eyes(&self, side: Side) -> Vec<(UnitId, Hex)> {
        let real = self.state.pieces.iter().filter(|(_, piece)| piece.side == side && !piece.gone && !piece.dummy);
        real.filter(|(_, piece)| piece.aboard.is_none()).map(|(unit, piece)| (*unit, piece.hex)).collect()
    }

    fn is_contested(&self, hex: Hex) -> bool {
        Side::BOTH.into_iter().all(|side| self.hexes_of(side).contains(&hex))
    }

    fn note(&mut self, situation: Situation, has_come_about: bool) {
        self.findings.met.extend(has_come_about.then(|| format!("{situation:?}")));
    }

    fn tell(&mut self, side: Side, what: String) {
        self.findings.reveals[Audience::Side(side)].push(what);
    }

    fn tell_all(&mut self, what: String) {
        Audience::ALL.into_iter().for_each(|audience| self.findings.reveals[audience].push(what.clone()));
    }

    /// Tells the enemy something of a unit, if it is a contact of his.
    fn betray(&mut self, unit: UnitId, what: impl std::fmt::Display) {
        if let Piece { side, contact: Some(contact), .. } = *self.piece(unit) {
            self.tell(side.enemy(), format!("contact {contact} {what}"));
        }
    }
}
