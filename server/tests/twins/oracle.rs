//! The closed list of reveals in `docs/secrecy.md`, as code of the test's own.
//!
//! It reads only what units physically did. It takes no spotting event, no report and no call from the referee, so a
//! leak in any of those shows as a difference that nothing here accounts for.

use std::collections::BTreeMap;
use std::rc::Rc;

use defilade_protocol::hundred_yards::{Effect, Hex, Motion, Recovery, Sheet, Shot, UnitId};
use defilade_protocol::{PerAudience, PerSide, Side};
use defilade_rules::hundred_yards::Event;

use crate::sight::{Ground, range};

#[derive(Clone)]
struct Tank {
    side: Side,
    hex: Hex,
    arrived: usize,
    motion: Motion,
    acted: bool,
    wrecked: bool,
    hidden: bool,
    contact: Option<u32>,
    identified: bool,
    wreck_seen: bool,
}

#[derive(Clone)]
struct Marker {
    firer: UnitId,
    target: UnitId,
    value: (i8, bool),
    eye_to_eye: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum When {
    Call,
    Resolution,
    Otherwise,
}

#[derive(Clone)]
pub struct Oracle {
    sheet: Rc<Sheet>,
    ground: Rc<Ground>,
    tabletop: bool,
    tanks: BTreeMap<UnitId, Tank>,
    markers: Vec<Marker>,
    contacts: PerSide<u32>,
    arrivals: usize,
    minutes: i32,
    sides_set_up: u8,
    activation: bool,
    /// What has been revealed to each audience since this was last cleared.
    pub reveals: PerAudience<Vec<String>>,
    pub over: bool,
}

impl Oracle {
    pub fn new(sheet: Rc<Sheet>, ground: Rc<Ground>, tabletop: bool) -> Self {
        let (tanks, markers, contacts, reveals) = Default::default();
        Self {
            sheet,
            ground,
            tabletop,
            tanks,
            markers,
            contacts,
            reveals,
            arrivals: 0,
            minutes: 0,
            sides_set_up: 0,
            activation: false,
            over: false,
        }
    }

    /// Whether any unit is elsewhere, or in another state, than in the twin.
    pub fn differs_from(&self, twin: &Self) -> bool {
        let state = |tank: &Tank| (tank.hex, tank.motion, tank.acted, tank.wrecked);
        !self.tanks.values().map(state).eq(twin.tanks.values().map(state))
    }

    pub fn hexes_of(&self, side: Side) -> Vec<Hex> {
        self.tanks.values().filter(|tank| tank.side == side && !tank.wrecked).map(|tank| tank.hex).collect()
    }

    /// Whether none of a side's units can see this hex.
    pub fn is_blind_to(&self, side: Side, hex: Hex) -> bool {
        self.ranges(&self.hexes_of(side), hex).is_empty()
    }

    /// Takes in the events of one request.
    pub fn watch(&mut self, events: &[Event]) {
        let (mut trail, mut anyone_acted, mut handed_over) = (Vec::new(), false, false);
        for event in events {
            match *event {
                Event::Placed { unit, hex } => self.place(unit, hex),
                Event::SetUp { .. } => {
                    self.sides_set_up += 1;
                    if self.sides_set_up == 2 {
                        self.both_look(When::Otherwise);
                    }
                }
                Event::CycleBegan { .. } => self.activation = true,
                Event::Acted { unit, .. } => (self.tank(unit).acted, anyone_acted) = (true, true),
                Event::Started { unit } => self.change_motion(unit, Motion::Moving),
                Event::Stopped { unit } => self.change_motion(unit, Motion::Stopping),
                Event::Entered { unit, hex, reverse, .. } => {
                    self.enter(unit, hex, reverse);
                    trail.push(hex);
                }
                Event::Recovered { unit, recovery, .. } => self.recover(unit, recovery),
                Event::StoppedShort { unit, hex } => self.bump(unit, hex),
                Event::Fired { firer, target, ref shot, .. } => self.fire(firer, target, shot),
                // Only the first is a player's. An answer that the server gave for someone must reveal nothing.
                Event::HandedOver { side, .. } if !std::mem::replace(&mut handed_over, true) => {
                    let passed = !std::mem::take(&mut self.activation) && !anyone_acted;
                    PerAudience::ALL
                        .into_iter()
                        .for_each(|audience| self.reveals[audience].push(format!("pass: {passed}")));
                    self.look(side, &trail, When::Call);
                    self.look(side.enemy(), &[], When::Call);
                }
                Event::CycleEnded => {
                    let stopping = self.tanks.values_mut().filter(|tank| tank.motion == Motion::Stopping);
                    stopping.for_each(|tank| tank.motion = Motion::Halted);
                }
                Event::FireResolution => self.resolve(events),
                Event::TimeLapse { minutes, .. } => self.clean_up(minutes),
                _ => {}
            }
        }
        // The ending opens everything, so one that came too soon would be the worst of leaks.
        assert_eq!(events.iter().any(|event| matches!(event, Event::Ended { .. })), self.over);
    }

    fn table(&self, key: &str, usual: i32) -> i32 {
        self.sheet
            .overrides
            .iter()
            .find(|line| line.key == key)
            .map_or(usual, |line| line.value.as_i64().unwrap() as i32)
    }

    fn tank(&mut self, unit: UnitId) -> &mut Tank {
        self.tanks.get_mut(&unit).unwrap()
    }

    fn tell(&mut self, side: Side, what: String) {
        self.reveals[Some(side)].push(what);
    }

    /// Tells the enemy something of a unit, if it is a contact of his.
    fn betray(&mut self, unit: UnitId, what: impl std::fmt::Display) {
        if let Tank { side, contact: Some(contact), .. } = self.tanks[&unit] {
            self.tell(side.enemy(), format!("contact {contact} {what}"));
        }
    }

    fn place(&mut self, unit: UnitId, hex: Hex) {
        let listed =
            |side: Side| self.sheet.forces[side].platoons.iter().flat_map(|all| &all.units).find(|one| one.id == unit);
        let (side, counter) = Side::BOTH.into_iter().find_map(|side| Some((side, listed(side)?))).unwrap();
        let (motion, hidden) = (if counter.moving { Motion::Moving } else { Motion::Halted }, counter.hidden);
        self.arrivals += 1;
        let [acted, wrecked, identified, wreck_seen] = [false; 4];
        let tank = Tank {
            side,
            hex,
            arrived: self.arrivals,
            motion,
            acted,
            wrecked,
            hidden,
            contact: None,
            identified,
            wreck_seen,
        };
        self.tanks.insert(unit, tank);
    }

    fn ranges(&self, eyes: &[Hex], hex: Hex) -> Vec<i32> {
        eyes.iter().filter(|&&eye| self.ground.sees(eye, hex)).map(|&eye| range(eye, hex)).collect()
    }

    fn show(&mut self, unit: UnitId, identify: bool) {
        let Tank { side, hex, motion, contact, identified, .. } = self.tanks[&unit];
        if contact.is_none() {
            self.contacts[side] += 1;
            let number = self.contacts[side];
            (self.tank(unit).contact, self.tank(unit).hidden) = (Some(number), false);
            self.betray(unit, format!("is in {hex}, {motion:?}"));
        }
        if (identify && !identified) || (contact.is_none() && identified) {
            self.tank(unit).identified = true;
            self.betray(unit, format!("is {unit}"));
        }
    }

    fn lose(&mut self, unit: UnitId) {
        self.betray(unit, "is lost");
        self.tank(unit).contact = None;
    }

    /// A unit does something where it stands.
    fn act(&mut self, unit: UnitId, conspicuous: bool) {
        let Tank { side, hex, .. } = self.tanks[&unit];
        let ranges = self.ranges(&self.hexes_of(side.enemy()), hex);
        let identifies = |&range: &i32| range == 1 || (conspicuous && (range <= 8 || !self.ground.is_cover(hex)));
        if ranges.is_empty() && !self.tabletop {
            self.lose(unit)
        } else {
            self.show(unit, ranges.iter().any(identifies))
        }
    }

    fn change_motion(&mut self, unit: UnitId, motion: Motion) {
        self.act(unit, motion == Motion::Moving);
        self.tank(unit).motion = motion;
        self.betray(unit, format!("is now {motion:?}"));
    }

    fn recover(&mut self, unit: UnitId, recovery: Recovery) {
        self.act(unit, false);
        let abandoned = recovery == Recovery::Abandoned;
        self.betray(unit, format!("{recovery:?}, and is the wreck of {:?}", abandoned.then_some(unit)));
        if abandoned {
            self.wreck(unit);
        }
    }

    fn wreck(&mut self, unit: UnitId) {
        let tank = self.tank(unit);
        (tank.wrecked, tank.wreck_seen) = (true, tank.contact.take().is_some());
    }

    fn enter(&mut self, unit: UnitId, hex: Hex, reverse: bool) {
        self.act(unit, true);
        self.arrivals += 1;
        let (from, arrived) = (self.tanks[&unit].hex, self.arrivals);
        (self.tank(unit).hex, self.tank(unit).arrived) = (hex, arrived);
        self.act(unit, true);
        self.betray(unit, format!("enters {hex} from {from}, in reverse: {reverse}"));
        for marker in &mut self.markers {
            marker.eye_to_eye &= self.ground.sees(self.tanks[&marker.firer].hex, self.tanks[&marker.target].hex);
        }
    }

    /// Units by hex, and then as they arrived.
    fn in_order(&self, chosen: impl Fn(UnitId, &Tank) -> bool) -> Vec<UnitId> {
        let mut units: Vec<_> = self.tanks.iter().filter(|(unit, tank)| chosen(**unit, tank)).collect();
        units.sort_by_key(|(_, tank)| (tank.hex, tank.arrived));
        units.into_iter().map(|(unit, _)| *unit).collect()
    }

    fn bump(&mut self, unit: UnitId, hex: Hex) {
        self.act(unit, true);
        let side = self.tanks[&unit].side;
        self.tell(side, format!("{unit} is barred from {hex}"));
        for enemy in self.in_order(|_, tank| tank.side != side && tank.hex == hex && !tank.wrecked) {
            self.show(enemy, true);
        }
    }

    fn fire(&mut self, firer: UnitId, target: UnitId, shot: &Shot) {
        self.act(firer, true);
        let Tank { side, hex, contact, identified, .. } = self.tanks[&firer];
        let (value, eye_to_eye) = ((shot.net, shot.enfilade), self.tanks[&target].hex == shot.hex);
        self.betray(firer, format!("fires at {}", shot.hex));
        let sum = (contact.is_some() && identified).then_some(&shot.modifiers);
        self.tell(side.enemy(), format!("a marker of {value:?} lies on {target}: {sum:?}"));
        if eye_to_eye {
            self.reveals.spectators.push(format!("{hex} fires {value:?} at {}", shot.hex));
        }
        self.markers.push(Marker { firer, target, value, eye_to_eye });
    }

    fn both_look(&mut self, when: When) {
        Side::BOTH.into_iter().for_each(|side| self.look(side, &[], when));
    }

    fn look(&mut self, side: Side, trail: &[Hex], when: When) {
        let standing = self.hexes_of(side);
        let all_along = [&standing, trail].concat();
        for unit in self.in_order(|_, tank| tank.side != side) {
            let Tank { hex, hidden, wrecked, wreck_seen, .. } = self.tanks[&unit];
            let mut ranges = self.ranges(if hidden { &standing } else { &all_along }, hex);
            let marked = self.markers.iter().any(|marker| self.tanks[&marker.target].hex == hex);
            let reach = if self.ground.is_cover(hex) {
                self.table("hidden-revealed-within", 3)
            } else {
                self.table("hidden-vehicle-in-the-open-revealed-within", 10)
            };
            ranges.retain(|&range| {
                !hidden || (when == When::Call && range <= reach) || (when == When::Resolution && marked)
            });
            let on_the_table = self.tabletop && (!hidden || (when == When::Resolution && marked));
            match (ranges.is_empty() && !on_the_table, wrecked) {
                (false, false) => self.show(unit, ranges.contains(&1)),
                (false, true) if !wreck_seen => {
                    self.tank(unit).wreck_seen = true;
                    self.tell(side, format!("the wreck of {unit} is in {hex}"));
                }
                _ => {}
            }
        }
        let mut gone =
            self.in_order(|_, tank| !self.tabletop && tank.side != side && self.ranges(&standing, tank.hex).is_empty());
        gone.sort_by_key(|unit| self.tanks[unit].contact);
        gone.into_iter().for_each(|unit| self.lose(unit));
    }

    fn resolve(&mut self, events: &[Event]) {
        self.both_look(When::Resolution);
        for unit in self.in_order(|unit, tank| !tank.wrecked && self.markers.iter().any(|marker| marker.target == unit))
        {
            let rolled = events.iter().find_map(|event| match event {
                Event::Resolved { target, rolls, effect } if *target == unit => Some((rolls, *effect)),
                _ => None,
            });
            let (rolls, effect) = rolled.unwrap();
            let destroyed = effect == Effect::Destroyed;
            let markers = self.markers.iter().filter(|marker| marker.target == unit).zip(rolls);
            let dice: Vec<_> = markers.map(|(marker, roll)| (marker.eye_to_eye, (marker.value, roll.die))).collect();
            let result = |only_public: bool| {
                let dice: Vec<_> =
                    dice.iter().filter(|(public, _)| *public || !only_public).map(|(_, die)| die).collect();
                (!dice.is_empty())
                    .then(|| format!("takes {dice:?}: {effect:?}, and is the wreck of {:?}", destroyed.then_some(unit)))
            };
            let Tank { side, hex, .. } = self.tanks[&unit];
            self.tell(side, format!("{unit} {}", result(false).unwrap()));
            self.betray(unit, result(false).unwrap());
            self.reveals.spectators.extend(result(true).map(|result| format!("{hex} {result}")));
            match effect {
                Effect::Destroyed => self.wreck(unit),
                Effect::Shocked => self.tank(unit).motion = Motion::Halted,
                _ => {}
            }
        }
        self.both_look(When::Otherwise);
    }

    fn clean_up(&mut self, minutes: u32) {
        let mut idle = self.in_order(|_, tank| tank.motion == Motion::Moving && !tank.acted);
        idle.sort_by_key(|unit| self.tanks[unit].contact);
        for unit in idle {
            self.tank(unit).motion = Motion::Halted;
            self.betray(unit, "halts");
        }
        for unit in self.in_order(|_, _| true) {
            let in_sight = !self.is_blind_to(self.tanks[&unit].side.enemy(), self.tanks[&unit].hex);
            let tank = self.tank(unit);
            (tank.acted, tank.identified) = (false, tank.identified && in_sight);
        }
        self.markers.clear();
        self.minutes += minutes as i32;
        self.over = self.is_decided();
    }

    fn is_decided(&self) -> bool {
        let lost = PerSide::from_fn(|side| self.in_order(|_, tank| tank.side == side && tank.wrecked).len() as i32);
        let down = |side: Side| lost[side] - lost[side.enemy()];
        let is_beaten = |side: Side| {
            self.hexes_of(side).is_empty()
                || self.sheet.forces[side].loss_limit.is_some_and(|limit| down(side) > limit.into())
        };
        let victory = &self.sheet.victory;
        let held = victory.objectives.iter().filter(|hex| self.hexes_of(Side::Attacker).contains(hex)).count();
        let points = |side: Side| {
            let taken = victory.prizes.iter().filter(|prize| self.hexes_of(side).contains(&prize.hex));
            taken.map(|prize| i32::from(prize.points[side])).sum::<i32>()
        };
        let for_losses = down(Side::Attacker) * if down(Side::Attacker) > 0 { 3 } else { 4 };
        let score = self.minutes + for_losses - points(Side::Attacker);
        Side::BOTH.into_iter().any(is_beaten) || held >= victory.needed.into() || score > victory.draw
    }
}
