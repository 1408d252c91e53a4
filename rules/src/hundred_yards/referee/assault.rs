//! The Assault phase. All who share a hex with the enemy are identified, so everything here is public.

use defilade_protocol::PerSide;
use defilade_protocol::hundred_yards::{Assault, Call, Class, Condition, Defeat, Effect, Hex, Kind, Motion};

use super::spotting::Moment;
use super::truth::{Aftermath, Piece, in_order};
use super::{Adjudicator, Event};
use crate::hundred_yards::map::neighbours;
use crate::hundred_yards::strength::Fighter;
use crate::hundred_yards::tally::Tally;

impl Adjudicator<'_> {
    /// Resolves assaults until a side has a choice to make, or else to the end of the turn.
    pub fn fight_assaults(&mut self) {
        loop {
            if let Some(Aftermath { hex, loser, winner_may_advance }) = self.truth().aftermath {
                // A retreat that was stopped in its first hex is asked for again.
                if self.truth().is_contested(hex) {
                    return self.record(Event::Called { side: loser, call: Call::Retreat });
                }
                self.claim(hex);
                let can_advance = |piece: &Piece| piece.condition.is_good_order() && piece.kind.class() != Class::Gun;
                if winner_may_advance && self.truth().watchers_in(loser.enemy(), hex).any(can_advance) {
                    return self.record(Event::Called { side: loser.enemy(), call: Call::Advance });
                }
            }
            let truth = self.truth();
            let Some(&hex) = truth.engagements.keys().find(|&&hex| truth.is_contested(hex)) else {
                return self.end_turn();
            };
            self.with_public_hex(hex, |adjudicator| adjudicator.resolve_assault(hex));
            self.update_spotting(Moment::Other);
        }
    }

    fn resolve_assault(&mut self, hex: Hex) {
        let engagement = self.truth().engagements[&hex].clone();
        let assailant = engagement.assailant;
        let fighters = PerSide::from_fn(|side| in_order(self.truth().watchers_in(side, hex)));
        let fighter = |piece: &Piece| {
            Fighter::new(self.scenario.counter(piece.id), piece.condition, piece.motion == Motion::Moving)
        };
        let contest = self.scenario.contest(
            &PerSide::from_fn(|side| fighters[side].iter().map(fighter).collect()),
            &engagement,
            hex,
        );
        let roll = contest.has_a_die.then(|| self.roll("assault", &hex.to_string()));
        let die = roll.as_ref().map(|roll| roll.die);
        let (loser, defeat) = contest.result(&self.scenario.tables, die.unwrap_or_default());
        let (strength, lead) = (PerSide::from_fn(|side| contest.strength[side].0.clone()), contest.lead);
        self.record(Event::AssaultResolved {
            assault: Assault { hex, assailant, strength, lead, die, loser, defeat },
            roll,
        });

        for side in [assailant, assailant.enemy()] {
            self.close_attack(&fighters[side], &fighters[side.enemy()], hex);
        }
        fighters[loser].iter().filter(|piece| piece.is_foot()).for_each(|piece| self.suffer(piece, defeat));
        for side in [assailant, assailant.enemy()] {
            for piece in in_order(self.truth().watchers_in(side, hex)) {
                self.settle_after_assault(&piece, side == loser, defeat);
            }
        }
    }

    fn suffer(&mut self, piece: &Piece, defeat: Defeat) {
        match defeat {
            Defeat::Rout => self.hit(piece.id, Effect::Casualty),
            Defeat::Heavy if piece.condition == Condition::Disrupted => self.hit(piece.id, Effect::Casualty),
            Defeat::Heavy => {
                let holds = self.passes_cohesion(piece.id);
                self.hit(piece.id, if holds { Effect::Disrupted } else { Effect::Casualty });
            }
            Defeat::Narrow | Defeat::Unknown => self.check_cohesion(piece.id),
        }
    }

    /// Settles one unit's fate after an assault: leaders and flamethrowers roll, whoever cannot retreat is lost, and heroism ends.
    fn settle_after_assault(&mut self, piece: &Piece, has_lost: bool, defeat: Defeat) {
        let mut is_lost = has_lost && (piece.kind.class() == Class::Gun || piece.condition == Condition::Shocked);
        if matches!(piece.kind, Kind::Leader | Kind::Flamethrower) {
            let roll = self.roll("leader", piece.id.as_str());
            is_lost = self.scenario.tables.assault.leader_lost_on.contains(&roll.die);
            self.record(Event::LeaderRisked { leader: piece.id, roll, lost: is_lost });
        }
        if is_lost {
            self.destroy(piece.id);
        } else if piece.is_foot() && piece.kind != Kind::Bunker && piece.condition.is_good_order() {
            self.set_condition(
                piece.id,
                if defeat == Defeat::Narrow { Condition::Regrouping } else { Condition::Good },
            );
        }
    }

    /// Rolls the attack of foot on the enemy's strongest vehicle, with the strength that they began the assault with.
    fn close_attack(&mut self, own: &[Piece], enemies: &[Piece], hex: Hex) {
        let (scenario, table) = (self.scenario, self.scenario.tables.close_attack);
        let able = || own.iter().filter(|piece| piece.is_foot() && piece.condition != Condition::Disrupted);
        let vehicles = enemies.iter().filter(|piece| !piece.is_foot());
        let strongest = vehicles.min_by_key(|piece| std::cmp::Reverse(scenario.counter(piece.id).assault));
        let Some(vehicle) = strongest.filter(|_| able().next().is_some()) else { return };
        let squads = || able().filter(|piece| piece.kind == Kind::Squad).map(|piece| scenario.counter(piece.id));
        let has_infantry =
            enemies.iter().any(|piece| matches!(piece.kind, Kind::Squad | Kind::Section | Kind::MachineGun));
        let is_by_cover = neighbours(hex).chain([hex]).any(|near| !scenario.map.ground(near).is_open());

        let mut tally = Tally::default();
        tally.add_if(squads().next().is_some(), table.squad, "squad");
        tally.add_if(
            squads().any(|squad| squad.tank_hunter || squad.assault >= table.tank_hunter_assault),
            table.tank_hunter,
            "tank hunters",
        );
        tally.add_if(able().any(|piece| piece.kind == Kind::Team), table.team, "anti-tank team");
        tally.add_if(!has_infantry && is_by_cover, table.unsupported, "no infantry, and by cover");
        tally.add_if(vehicle.motion == Motion::Moving, table.moving, "moving");
        let roll = self.roll("close-attack", vehicle.id.as_str());
        let destroyed = i32::from(roll.die) + tally.total() >= table.needs.into();
        self.record(Event::CloseAttack { vehicle: vehicle.id, roll, modifiers: tally.0, destroyed });
        if destroyed {
            self.destroy(vehicle.id);
        }
    }
}
