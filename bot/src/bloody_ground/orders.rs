//! A side's orders: each unit takes the charge, the shot or the move that is worth the most.

use defilade_protocol::bloody_ground::{Keyword, Order, Plan, Pose, Way};
use defilade_rules::bloody_ground::{Picture, Quarter};
use fastrand::Rng;

use super::block::{Block, Vec2};
use super::evaluator::{Enemy, Evaluator, Goal, MILD, Stance};
use super::figures::{figures_of_a_unit, points};
use super::moves::{Move, Pace};
use crate::choice::{best_scored, keep_best, when};
use crate::network::Question;
use crate::player::Shortlist;

/// How many of a unit's moves are put to the network, and how many of its shots and of its charges.
const MOVES_WEIGHED: usize = 10;
const ATTACKS_WEIGHED: usize = 3;
/// The most orders of one unit that are checked for legality.
const ORDERS_CHECKED: usize = 6;
/// An order that ends within so many inches of where it was hoped is not weighed again.
const AS_HOPED: f32 = 0.75;

/// What a unit may do, as far as rough geometry can tell.
enum Deed<'a> {
    Stay,
    Rally,
    Shoot(&'a Enemy<'a>, Option<Way>),
    /// It may shoot afterwards.
    Move(Move, Vec2, Option<&'a Enemy<'a>>),
    Charge(&'a Enemy<'a>),
    /// One that the rules have checked.
    Planned(Box<Plan>),
}

/// One unit's choice of an order.
struct Choice<'a> {
    evaluator: &'a Evaluator<'a>,
    drafted: &'a Picture,
    friends: &'a [Block<'a>],
    goal: Option<Goal>,
    here: Stance<'a>,
}

impl Evaluator<'_> {
    pub fn give_orders(&self, rng: &mut Rng) -> Picture {
        let mut drafted = self.picture.clone();
        let mut units = Vec::from_iter(
            self.picture.own().filter(|unit| self.picture.is_free(unit)).map(|&tray| Block::new(self.scenario, tray)),
        );
        // Those in front clear the way.
        units.sort_by_cached_key(|unit| self.nearest_enemy(unit.at).map_or(0, |enemy| (10.0 * unit.gap(enemy)) as i32));
        let own = |drafted: &Picture| Vec::from_iter(drafted.own().map(|&tray| Block::new(self.scenario, tray)));
        // A line takes only units that have no order yet, so command comes first.
        for unit in units.iter().filter(|unit| self.scenario.is_commanded[unit.tray.side]) {
            let friends = &own(&drafted);
            let plan =
                self.save_the_leader(&drafted, unit, friends).or_else(|| self.advance_in_line(&drafted, unit, friends));
            plan.into_iter().for_each(|plan| drafted.add_to_draft(plan));
        }
        units.retain(|unit| drafted.is_free(&unit.tray));
        for unit in units {
            let friends = &own(&drafted);
            let goal = self.goal(&unit, friends);
            let here = self.stance(unit, goal, friends);
            if let Some(plan) = (Choice { evaluator: self, drafted: &drafted, friends, goal, here }).make(rng) {
                drafted.add_to_draft(plan);
            }
        }
        drafted
    }
}

impl<'a> Choice<'a> {
    fn make(&self, rng: &mut Rng) -> Option<Plan> {
        let (&Evaluator { weights, player, turns_left, .. }, unit) = (self.evaluator, &self.here.unit);
        let is_lurking = self.drafted.known.in_ambush.contains(&unit.tray.id);
        let context = [
            &self.evaluator.figures[..],
            &figures_of_a_unit(unit),
            &[f32::from(is_lurking)],
            &self.evaluator.figures_of_a_stance(&self.here, self.goal, self.friends),
        ];
        let mut shortlist = player.shortlist(Question::Order, &context);
        let staying = if is_lurking && turns_left > 2.0 { weights.lurking * weights.caution } else { weights.staying };
        self.add(&mut shortlist, Deed::Stay, &self.here, staying, rng);
        if unit.tray.shaken {
            self.add(&mut shortlist, Deed::Rally, &self.here, weights.rallying * unit.full.points as f32, rng);
        }
        self.add_shots(&mut shortlist, rng);
        self.add_moves(&mut shortlist, rng);
        self.add_charges(&mut shortlist, rng);
        let mut checks = 0..ORDERS_CHECKED;
        shortlist.take(|deed, shortlist| match deed {
            Deed::Stay => Some(None),
            Deed::Planned(plan) => Some(Some(*plan)),
            _ => checks.next().and_then(|_| self.check(deed, shortlist, rng)).map(Some),
        })?
    }

    fn stance(&self, pose: Pose) -> Stance<'a> {
        self.evaluator.stance(self.here.unit.posed(pose), self.goal, self.friends)
    }

    fn targets(&self) -> impl Iterator<Item = &'a Enemy<'a>> + use<'a> {
        self.evaluator.enemies.iter().filter(|enemy| enemy.is_in_sight)
    }

    /// `gain` is what the deed itself is worth, apart from where it ends.
    fn add(&self, shortlist: &mut Shortlist<'_, Deed<'a>>, deed: Deed<'a>, end: &Stance<'_>, gain: f32, rng: &mut Rng) {
        let (score, moved) = (end.score - self.here.score + gain, end.unit.at.distance(self.here.unit.at));
        let is_a_volley = match &deed {
            Deed::Shoot(..) | Deed::Move(.., Some(_)) => true,
            Deed::Planned(plan) => plan.volley.is_some(),
            _ => false,
        };
        let what = [
            points(score),
            0.0,
            f32::from(matches!(deed, Deed::Rally)),
            f32::from(is_a_volley),
            when(is_a_volley, points(2.0 * gain)),
            moved / end.unit.rate(),
        ];
        let place = self.evaluator.figures_of_a_stance(end, self.goal, self.friends);
        shortlist.add(deed, score / MILD, &[&what, &place], rng);
    }

    /// Each enemy that is worth a shot from a pose.
    fn shots(&self, from: Block<'a>) -> impl Iterator<Item = (f32, &'a Enemy<'a>)> + use<'a> {
        let targets = self.targets().filter(move |enemy| from.troops.missile.is_some() && !enemy.is_in_melee);
        targets.map(move |enemy| (from.shot_at(&enemy.block, from.gap(&enemy.block)), enemy)).filter(|it| it.0 > 0.0)
    }

    fn add_shots(&self, shortlist: &mut Shortlist<'_, Deed<'a>>, rng: &mut Rng) {
        let (unit, mut shots) = (&self.here.unit, Vec::from_iter(self.shots(self.here.unit)));
        keep_best(&mut shots, ATTACKS_WEIGHED, |it| it.0);
        let may_shift = !shots.is_empty() && unit.troops.has(Keyword::ShootAndShift);
        let shifts = [Way::Forward, Way::Back].into_iter().filter(|_| may_shift);
        for (way, end) in shifts.map(|way| (Some(way), self.stance(unit.shifted(way)))).chain([(None, self.here)]) {
            shots.iter().for_each(|&(gain, enemy)| self.add(shortlist, Deed::Shoot(enemy, way), &end, gain, rng));
        }
    }

    fn add_moves(&self, shortlist: &mut Shortlist<'_, Deed<'a>>, rng: &mut Rng) {
        let is_nimble = ![Keyword::Crossbows, Keyword::Engine].iter().any(|&it| self.here.unit.troops.has(it));
        let mut moves =
            Vec::from_iter(self.evaluator.moves(&self.here.unit, self.goal).into_iter().map(|(way, end)| {
                let (end, may_shoot) =
                    (self.stance(end), is_nimble && matches!(way, Move::Straight(Pace::Manoeuvre, ..)));
                let shot = best_scored(self.shots(end.unit).filter(|_| may_shoot), |it| it.0).map(|(_, shot)| shot);
                let gain = shot.map_or(0.0, |it| self.evaluator.weights.volley_on_the_move * it.0);
                (Deed::Move(way, end.unit.at, shot.map(|it| it.1)), end, gain)
            }));
        keep_best(&mut moves, MOVES_WEIGHED, |(_, end, gain)| end.score + gain);
        moves.into_iter().for_each(|(deed, end, gain)| self.add(shortlist, deed, &end, gain, rng));
    }

    fn add_charges(&self, shortlist: &mut Shortlist<'_, Deed<'a>>, rng: &mut Rng) {
        let unit = &self.here.unit;
        let mut charges = Vec::from_iter(self.targets().filter(|it| unit.could_charge(&it.block, unit.gap(&it.block))));
        keep_best(&mut charges, ATTACKS_WEIGHED, |enemy| self.first_round(enemy, enemy.block.quarter_from(unit.at)));
        for enemy in charges {
            self.add_charge(shortlist, Deed::Charge(enemy), enemy, enemy.block.quarter_from(unit.at), rng);
        }
    }

    /// Whether an enemy is fighting already or about to, so that it cannot answer and has its blows spoken for.
    fn is_beset(&self, enemy: &Enemy<'_>) -> bool {
        enemy.is_in_melee || self.drafted.draft.iter().any(|plan| plan.target == Some(enemy.block.tray.id))
    }

    fn first_round(&self, enemy: &Enemy<'_>, quarter: Quarter) -> f32 {
        let (unit, block) = (&self.here.unit, &enemy.block);
        match (self.is_beset(enemy), quarter) {
            (true, Quarter::Front) => {
                self.evaluator.weights.second_on_a_front * unit.clash(block, Quarter::Flank, [true, false])
            }
            (true, _) => unit.clash(block, quarter, [true, false]),
            (false, _) => unit.charge_on(block, quarter),
        }
    }

    fn add_charge(
        &self,
        shortlist: &mut Shortlist<'_, Deed<'a>>,
        deed: Deed<'a>,
        enemy: &Enemy<'_>,
        quarter: Quarter,
        rng: &mut Rng,
    ) {
        let (evaluator, weights, unit, target) =
            (self.evaluator, self.evaluator.weights, &self.here.unit, &enemy.block);
        let (first_round, gap) = (self.first_round(enemy, quarter), unit.gap(target));
        // A charge frees it from every other threat, and from every other hope.
        let forgone = (weights.forgone * evaluator.fighting(&self.here.exposure)).max(-30.0);
        let score = weights.charge * first_round - forgone
            + weights.charge_bonus
            + when(unit.troops.missile.is_some(), weights.shooters_charging);
        let heading = unit.at.bearing(target.at);
        let end = self.stance(Pose::new(unit.at.step(heading, gap).point(), heading));
        let could_join = |friend: &Block<'_>| {
            friend.tray.id != unit.tray.id
                && friend.troops.missile.is_none()
                && friend.could_charge(target, friend.gap(target))
                && self.drafted.is_free(&friend.tray)
        };
        let charge = [
            points(first_round),
            points(unit.clash(target, quarter, [false; 2])),
            f32::from(quarter != Quarter::Front),
            f32::from(self.is_beset(enemy)),
            f32::from(self.friends.iter().any(could_join)),
        ];
        let figures = [
            &[points(score), 1.0, 0.0, 0.0, 0.0, gap / unit.rate()][..],
            &evaluator.figures_of_a_stance(&end, self.goal, self.friends),
            &charge,
            &figures_of_a_unit(target),
        ];
        shortlist.add(deed, score / MILD, &figures, rng);
    }

    /// Has the rules check a deed. One that would not go as hoped is put back on the shortlist, as it would go.
    fn check(&self, deed: Deed<'a>, shortlist: &mut Shortlist<'_, Deed<'a>>, rng: &mut Rng) -> Option<Plan> {
        let (block, drafted) = (&self.here.unit, self.drafted);
        let (unit, name) = (block.tray.id.to_string(), |enemy: &Enemy<'_>| enemy.block.tray.id.to_string());
        match deed {
            Deed::Stay | Deed::Planned(_) => None,
            Deed::Rally => drafted.plan(&Order::Rally { unit }),
            Deed::Shoot(enemy, shift) => drafted.plan(&Order::Shoot { unit, target: name(enemy), shift }),
            Deed::Move(way, hoped, target) => {
                let shooting = target.and_then(|enemy| drafted.plan(&way.order(block, Some(name(enemy)))));
                let plan = shooting.or_else(|| drafted.plan(&way.order(block, None)))?;
                let end = *plan.path.last().filter(|_| plan.path.len() > 1)?;
                if Vec2::of(end.at).distance(hoped) < AS_HOPED && plan.volley.is_some() == target.is_some() {
                    return Some(plan);
                }
                let volley = plan.volley.as_ref().zip(target);
                let gain = volley.map_or(0.0, |(volley, enemy)| enemy.block.cost_of_a_volley(&volley.handful));
                self.add(shortlist, Deed::Planned(plan.into()), &self.stance(end), gain, rng);
                None
            }
            Deed::Charge(enemy) => {
                let plan = drafted.plan(&Order::Charge { unit, target: name(enemy) })?;
                let quarter = self.evaluator.scenario.quarter(&enemy.block.tray, &block.posed(*plan.path.last()?).tray);
                if quarter >= enemy.block.quarter_from(block.at) {
                    return Some(plan);
                }
                self.add_charge(shortlist, Deed::Planned(plan.into()), enemy, quarter, rng);
                None
            }
        }
    }
}
