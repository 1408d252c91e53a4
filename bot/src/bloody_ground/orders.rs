//! Orders by rule: each unit takes the charge, the shot or the move that is worth the most, and the chargers go last.

use defilade_protocol::bloody_ground::{Deed, Formation, Keyword, Leg, Order, Plan, Pose, Tray, Way};
use defilade_rules::bloody_ground::{Picture, Quarter};
use fastrand::Rng;

use super::block::{Block, Vec2, inches, length};
use super::evaluator::{Enemy, Evaluator, Goal};
use crate::choice::{best_by, best_scored, when};

/// The most moves of one unit that are checked for legality.
const MOVES_CHECKED: usize = 5;

impl Evaluator<'_> {
    pub fn give_orders(&self, rng: &mut Rng) -> Picture {
        let mut drafted = self.picture.clone();
        let mut units = Vec::from_iter(
            self.picture.own().filter(|unit| self.picture.is_free(unit)).map(|&tray| Block::new(self.scenario, tray)),
        );
        // Those in front clear the way.
        units.sort_by_key(|unit| self.nearest_enemy(unit.at).map_or(0, |enemy| (10.0 * unit.gap(enemy)) as i32));
        for unit in &units {
            let friends = Vec::from_iter(drafted.own().map(|&tray| Block::new(self.scenario, tray)));
            if let Some(plan) = self.choose(&drafted, unit, &friends, rng) {
                drafted.add_to_draft(plan);
            }
        }
        drafted
    }

    fn choose(&self, drafted: &Picture, unit: &Block<'_>, friends: &[Block<'_>], rng: &mut Rng) -> Option<Plan> {
        let goal = self.goal(unit, friends);
        let is_lurking = drafted.known.in_ambush.contains(&unit.tray.id) && self.turns_left > 2.0;
        let staying = self.worth(unit, goal, friends);
        let mut noise = || self.weights.noise * rng.f32();
        let mut options =
            vec![(if is_lurking { self.weights.lurking * self.caution } else { self.weights.staying } + noise(), None)];
        if unit.tray.shaken {
            options.push((
                self.weights.rallying * unit.troops.points as f32,
                drafted.plan(&Order::Rally { unit: unit.tray.id.to_string() }),
            ));
        }
        let shots = |from: &Block<'_>| {
            self.targets()
                .filter(|enemy| !enemy.is_in_melee)
                .map(|enemy| (from.shot_at(&enemy.block, from.gap(&enemy.block)), &enemy.block))
                .collect::<Vec<_>>()
        };
        options.extend(
            self.best_shot(drafted, unit, shots(unit), goal, friends)
                .map(|(worth, plan)| (worth - staying + noise(), Some(plan))),
        );

        let mut moves = Vec::from_iter(self.moves(unit, goal).into_iter().map(|(order, end)| {
            let (end, noise) = (unit.posed(end), noise());
            let may_shoot = matches!(order, Order::Manoeuvre { .. }) && unit.troops.missile.is_some();
            let shot = best_by(may_shoot.then(|| shots(&end)).into_iter().flatten(), |shot| shot.0)
                .filter(|shot| shot.0 > 0.0);
            (
                self.worth(&end, goal, friends) + shot.map_or(0.0, |shot| self.weights.volley_on_the_move * shot.0)
                    - staying
                    + noise,
                noise,
                order,
                shot.map(|shot| shot.1.tray.id),
            )
        }));
        moves.sort_by(|one, other| other.0.total_cmp(&one.0));
        for (hoped, noise, order, target) in moves.into_iter().take(MOVES_CHECKED) {
            if options.iter().any(|option| option.0 >= hoped) {
                break;
            }
            let shooting = match (&order, target) {
                (Order::Manoeuvre { unit, legs, .. }, Some(target)) => drafted.plan(&Order::Manoeuvre {
                    unit: unit.clone(),
                    legs: legs.clone(),
                    target: Some(target.to_string()),
                }),
                _ => None,
            };
            let Some(plan) = shooting.or_else(|| drafted.plan(&order)).filter(|plan| plan.path.len() > 1) else {
                continue;
            };
            options.push((self.plan_worth(unit, &plan, goal, friends) - staying + noise, Some(plan)));
        }
        // A charge frees it from every other threat, and from every other hope.
        let forgone = (self.weights.forgone * self.fighting(unit, friends)).max(-30.0);
        options.extend(
            self.best_charge(drafted, unit)
                .map(|(worth, plan)| (worth - forgone + self.weights.charge_bonus + noise(), Some(plan))),
        );
        best_by(options.into_iter().filter(|option| option.0.is_finite()), |option| option.0)?.1
    }

    fn targets(&self) -> impl Iterator<Item = &Enemy<'_>> {
        self.enemies.iter().filter(|enemy| enemy.is_in_sight)
    }

    fn plan_worth(&self, unit: &Block<'_>, plan: &Plan, goal: Option<Goal>, friends: &[Block<'_>]) -> f32 {
        let hurt = plan.volley.iter().filter_map(|volley| {
            let target = self.targets().find(|enemy| enemy.block.tray.id == volley.target)?;
            Some(target.block.cost_of_a_volley(&volley.handful))
        });
        self.worth(&plan.path.last().map_or(*unit, |&end| unit.posed(end)), goal, friends)
            + self.weights.volley * hurt.sum::<f32>()
    }

    fn best_shot(
        &self,
        drafted: &Picture,
        unit: &Block<'_>,
        mut shots: Vec<(f32, &Block<'_>)>,
        goal: Option<Goal>,
        friends: &[Block<'_>],
    ) -> Option<(f32, Plan)> {
        shots.retain(|shot| shot.0 > 0.0);
        shots.sort_by(|one, other| other.0.total_cmp(&one.0));
        let shoot = |target: &Block<'_>, shift| {
            drafted.plan(&Order::Shoot { unit: unit.tray.id.to_string(), target: target.tray.id.to_string(), shift })
        };
        let (target, plain) = shots.into_iter().take(3).find_map(|(_, target)| Some((target, shoot(target, None)?)))?;
        let ways = [Way::Forward, Way::Back].into_iter().filter(|_| unit.troops.has(Keyword::ShootAndShift));
        best_scored(ways.filter_map(|way| shoot(target, Some(way))).chain([plain]), |plan| {
            self.plan_worth(unit, plan, goal, friends)
        })
    }

    fn best_charge(&self, drafted: &Picture, unit: &Block<'_>) -> Option<(f32, Plan)> {
        let is_beset = |enemy: &Tray| drafted.draft.iter().any(|plan| plan.target == Some(enemy.id));
        let weights = self.weights;
        let worth = |Enemy { block: enemy, is_in_melee, .. }: &Enemy<'_>| {
            let quarter = enemy.quarter_from(unit.at);
            // One that is fighting already cannot answer, and has its blows spoken for.
            let first_round = match *is_in_melee || is_beset(&enemy.tray) {
                true => {
                    let share =
                        if quarter == Quarter::Front { weights.second_on_a_front } else { weights.second_on_a_flank };
                    share * unit.clash(enemy, quarter.max(Quarter::Flank), [true, false]) + weights.joining_a_melee
                }
                false => unit.charge_at(enemy),
            };
            weights.charge * first_round
                + weights.later_rounds * unit.clash(enemy, quarter, [false; 2])
                + when(enemy.troops.missile.is_some(), weights.charging_shooters)
                + when(unit.troops.missile.is_some(), weights.shooters_charging)
        };
        let mut hopes = Vec::from_iter(
            self.targets()
                .filter(|enemy| unit.could_charge(&enemy.block, unit.gap(&enemy.block)))
                .map(|enemy| (worth(enemy), enemy)),
        );
        hopes.retain(|(worth, _)| worth + self.weights.charge_bonus > -15.0);
        hopes.sort_by(|one, other| other.0.total_cmp(&one.0));
        let charge = |(hoped, enemy): (f32, &Enemy<'_>)| {
            let plan = drafted
                .plan(&Order::Charge { unit: unit.tray.id.to_string(), target: enemy.block.tray.id.to_string() })?;
            let is_as_hoped = self.scenario.quarter(&enemy.block.tray, &Tray { pose: *plan.path.last()?, ..unit.tray })
                >= enemy.block.quarter_from(unit.at);
            let frontal = || weights.charge * unit.clash(&enemy.block, Quarter::Front, [true, false]);
            Some((if is_as_hoped { hoped } else { frontal().min(hoped) }, plan))
        };
        best_by(hopes.into_iter().take(2).filter_map(charge), |charge| charge.0)
    }

    /// Candidate moves, each with where it would end on open ground.
    fn moves(&self, unit: &Block<'_>, goal: Option<Goal>) -> Vec<(Order, Pose)> {
        let (id, rate, facing) = (|| unit.tray.id.to_string(), unit.rate(), unit.facing());
        let toward = goal.map_or(facing, |goal| unit.at.bearing(goal.at));
        let mut moves = Vec::new();
        let mut go = |heading: i32, distance: f32| {
            let at = unit.at.step(heading, distance);
            let table = Vec2::of(self.scenario.sheet.table);
            if at.0.min(table.0 - at.0).min(at.1).min(table.1 - at.1) < unit.half().1 {
                return;
            }
            let is_near = |enemy: &&Block<'_>| at.distance(enemy.at) < 2.0 * enemy.rate().max(rate) + 10.0;
            let focus = self
                .focus(unit, at)
                .filter(is_near)
                .map(|enemy| enemy.at)
                .or(goal.map(|goal| goal.at).filter(|goal| goal.distance(at) > 4.0));
            let faces = focus
                .map(|focus| at.bearing(focus))
                .filter(|faces| Pose::new(at.point(), heading).turn_to(*faces).abs() > 12);
            for last in faces.into_iter().chain([heading]) {
                let legs = |straights: &[f32]| {
                    let straights = straights.iter().map(|&inches| Leg::UpTo(length(inches)));
                    Vec::from_iter([Leg::Face(heading)].into_iter().chain(straights).chain([Leg::Face(last)]))
                };
                let order = match () {
                    () if distance <= rate => Order::Manoeuvre { unit: id(), legs: legs(&[distance]), target: None },
                    () if unit.tray.shaken => continue,
                    () if heading == facing || unit.troops.has(Keyword::ExpertHorsemen) => {
                        Order::March { unit: id(), legs: legs(&[distance]) }
                    }
                    () if unit.troops.has(Keyword::WedgeFormation) => {
                        Order::Wedge { unit: id(), legs: legs(&[rate, distance - rate]) }
                    }
                    () => continue,
                };
                moves.push((order, Pose::new(at.point(), last)));
            }
        };
        [0.0, 0.5, 1.0, 1.5, 2.0].into_iter().for_each(|rates| go(facing, rates * rate));
        [0.5, 1.0, 2.0].into_iter().for_each(|rates| go(toward, rates * rate));
        [-80, -35, 35, 80].into_iter().for_each(|by| go(toward + by, rate));
        [-45, 45].into_iter().for_each(|by| go(toward + by, 2.0 * rate));
        if let Some(enemy) = self.nearest_enemy(unit.at) {
            go(enemy.at.bearing(unit.at), rate);
        }
        for way in Way::ALL.into_iter().filter(|_| unit.troops.formation == Formation::Formed) {
            moves.push((
                Order::Shift { unit: id(), way },
                Pose::new(unit.at.step(facing + 90 * way as i32, 2.0).point(), facing),
            ));
        }
        moves
    }

    /// Drafts the least costly reaction for each unit that is charged.
    pub fn react(&self, rng: &mut Rng) -> Picture {
        let mut drafted = self.picture.clone();
        for tray in self.picture.known.charged(self.scenario) {
            let Some(&first) = self.picture.known.chargers_of(tray.id).next() else { continue };
            let (unit, charger, id) =
                (Block::new(self.scenario, tray), Block::new(self.scenario, first), || tray.id.to_string());
            let melee = |is_met| -charger.clash(&unit, unit.quarter_from(charger.at), [true, is_met]);
            let worth = |plan: &Plan| {
                let is_clear = plan
                    .path
                    .last()
                    .is_some_and(|&end| charger.gap(&unit.posed(end)) > 2.0 * inches(charger.troops.rate));
                self.weights.noise * rng.f32()
                    + match (plan.deed, &plan.volley) {
                        (Deed::Evade, _) if is_clear => self.weights.evading,
                        (Deed::Evade, _) => melee(false) - 1.0,
                        (_, Some(volley)) => melee(false) + charger.cost_of_a_volley(&volley.handful),
                        (Deed::CounterCharge, _) => melee(true) + self.weights.countering,
                        _ => melee(false),
                    }
            };
            let shoot = Order::Shoot { unit: id(), target: first.id.to_string(), shift: None };
            let answers =
                [Order::Evade { unit: id() }, Order::CounterCharge { unit: id() }, shoot, Order::Stand { unit: id() }];
            if let Some(plan) = best_by(answers.iter().filter_map(|order| drafted.plan(order)), worth) {
                drafted.add_to_draft(plan);
            }
        }
        drafted
    }
}
