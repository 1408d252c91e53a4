//! What a shot or a melee is likely to gain, in points.

use defilade_protocol::bloody_ground::{Formation, Handful, Keyword};
use defilade_rules::bloody_ground::{Quarter, Stance};

use super::block::{Block, inches};

/// What being shaken costs, and what being worn away to nothing does short of the unit's loss, as shares of its points.
pub const SHAKEN: f32 = 0.25;
pub const WORN: f32 = 0.6;

/// The chance that two dice come to more than a number.
fn fails(needs: i32) -> f32 {
    f32::from([36_u8, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1, 0][(needs - 1).clamp(0, 11) as usize]) / 36.0
}

fn bonus(applies: bool, value: impl Into<i32>) -> i32 {
    if applies { value.into() } else { 0 }
}

fn losses(dice: u8, needs: i32, save: u8) -> f32 {
    f32::from(dice) * (7 - needs.clamp(2, 6)) as f32 / 6.0 * f32::from(save.min(7) - 1) / 6.0
}

impl Block<'_> {
    /// The unit's points, reduced for losses and for being shaken.
    pub fn worth(&self) -> f32 {
        let worn = 1.0 - f32::from(self.tray.strength) / f32::from(self.full.strength);
        self.full.points as f32 * (1.0 - WORN * worn) * if self.tray.shaken { 1.0 - SHAKEN } else { 1.0 }
    }

    /// The cost in points of taking these losses.
    fn cost(&self, losses: f32) -> f32 {
        let strength = f32::from(self.tray.strength);
        let is_finished = ((losses - strength + 1.5) / 3.0).clamp(0.0, 1.0);
        let wear = WORN * self.full.points as f32 * losses.min(strength) / f32::from(self.full.strength);
        wear + is_finished * (self.worth() - wear).max(0.0)
    }

    /// The expected cost in points of a test of nerve, at a penalty of `less`.
    fn cost_of_a_test(&self, less: i32, can_rout: bool) -> f32 {
        let morale = &self.scenario.tables.morale;
        let needs =
            i32::from(self.troops.nerve) + bonus(self.scenario.has_a_general(&self.tray), morale.general) - less;
        let fails_badly = fails(needs + i32::from(morale.rout_by) - 1);
        let routs = if self.tray.shaken { fails(needs) } else { fails_badly * f32::from(can_rout) };
        self.worth() * (routs + SHAKEN * (fails(needs) - routs))
    }

    pub fn cost_of_a_volley(&self, &Handful { count, needs, save, .. }: &Handful) -> f32 {
        self.cost_of_arrows(losses(count, needs.into(), save))
    }

    fn cost_of_arrows(&self, losses: f32) -> f32 {
        let too_many = f32::from(self.tray.strength) / f32::from(self.scenario.tables.shooting.test_at_one_in);
        let is_tested = (0.5 + (losses - too_many) / 3.0).clamp(0.0, 1.0) * losses.min(1.0);
        self.cost(losses) + is_tested * self.cost_of_a_test(0, false)
    }

    /// The expected gain from shooting without moving. Zero if the target is out of range or arc.
    pub fn shot_at(&self, target: &Self, gap: f32) -> f32 {
        let Some(missile) =
            self.troops.missile.as_ref().filter(|missile| gap <= inches(missile.range) && self.has_in_arc(target))
        else {
            return 0.0;
        };
        let (scenario, theirs) = (self.scenario, &target.tray);
        let is_skirmishing = target.troops.formation == Formation::Skirmishing;
        let needs = i32::from(missile.shoot) - bonus(is_skirmishing, scenario.tables.shooting.target_skirmishing);
        let (dice, save) = scenario.missiles(&self.tray, Stance::Steady, theirs);
        target.cost_of_arrows(losses(dice, needs, save))
    }

    /// The losses that this unit deals in a melee and its combat score, given the quarter that each side strikes.
    fn blow(&self, foe: &Self, strikes: Quarter, is_struck: Quarter, is_charging: bool) -> (f32, f32) {
        let (scenario, melee) = (self.scenario, &self.scenario.tables.melee);
        let has_impetus = is_charging && !scenario.is_blunted(&self.tray, &foe.tray, strikes);
        let (front, ranks) = (self.tray.strength.min(scenario.files(&self.tray)), scenario.depth(&self.tray));
        let (dice, ranks) = if is_struck == Quarter::Front { (front + ranks, ranks) } else { (front.div_ceil(2), 0) };
        let dice = dice + if has_impetus && self.troops.has(Keyword::Chariots) { melee.chariots } else { 0 };
        let needs = i32::from(self.troops.fight)
            - bonus(has_impetus, melee.charging)
            - bonus(strikes != Quarter::Front, melee.flank_or_rear)
            - bonus(self.tray.shaken, melee.shaken);
        let shock = if has_impetus && self.troops.has(Keyword::Shock) { melee.shock } else { 0 };
        let dealt = losses(dice, needs, foe.troops.save + shock);
        let for_the_quarter = [0, melee.flank_score, melee.rear_score][strikes as usize];
        let more = bonus(has_impetus, melee.charge_score)
            + bonus(scenario.is_higher(&self.tray, &foe.tray), melee.higher_score);
        (dealt, dealt + f32::from(ranks + for_the_quarter) + more as f32)
    }

    /// This unit's expected net gain from one round of melee.
    pub fn clash(&self, foe: &Self, quarter: Quarter, [charges, is_met]: [bool; 2]) -> f32 {
        let (dealt, score) = self.blow(foe, quarter, Quarter::Front, charges);
        let (taken, theirs) = foe.blow(self, Quarter::Front, quarter, is_met);
        let worst = self.scenario.tables.morale.worst_defeat.into();
        let tests = [-2.0, 0.0, 2.0].map(|luck: f32| match (score - theirs + luck).round() as i32 {
            0 => 0.0,
            lead @ 1.. => foe.cost_of_a_test(lead.min(worst), true),
            lead => -self.cost_of_a_test((-lead).min(worst), true),
        });
        foe.cost(dealt) - self.cost(taken) + tests.iter().sum::<f32>() / 3.0
    }

    /// The expected gain from charging from here, if the target reacts as well as it can.
    pub fn charge_at(&self, target: &Self) -> f32 {
        self.charge_on(target, target.quarter_from(self.at))
    }

    pub fn charge_on(&self, target: &Self, quarter: Quarter) -> f32 {
        let can_counter =
            target.has_in_arc(self) && !target.tray.shaken && target.troops.formation != Formation::Skirmishing;
        let gain = self.clash(target, quarter, [true, can_counter]);
        let gets_away =
            target.troops.formation != Formation::Formed && self.gap(target) + target.rate() > 2.0 * self.rate();
        if gets_away { gain.min(0.1 * gain) } else { gain }
    }

    pub fn could_charge(&self, target: &Self, gap: f32) -> bool {
        let is_able = !self.tray.shaken && !self.troops.has(Keyword::Engine);
        is_able && gap <= 2.0 * self.rate() && self.has_in_arc(target) && !self.is_cut_off_from(target.at)
    }
}
