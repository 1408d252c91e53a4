//! How a finished match went: the score, the losses and the luck of each turn, and where the balance swung.

use defilade_protocol::{Course, Error, PerSide, Side, TurnEnd, TurningPoint};
use defilade_rules::{Audience, Tally, Words};

use super::Snapshot;
use super::record::unsound;
use crate::matches::Row;

const TURNING_POINTS: usize = 3;

impl Snapshot {
    pub(crate) fn course(&self, history: Vec<Row>) -> Result<Course, Error> {
        self.check_has_a_replay()?;
        let (mut referee, mut luck, mut step) = (self.new_referee(), PerSide::<i64>::default(), 0);
        let (mut turns, mut swings, mut before) = (Vec::<TurnEnd>::new(), Vec::new(), referee.tally());
        for mut ruling in self.past(history).rulings {
            let turn = referee.picture(Audience::Public).turn();
            let rolled = referee.luck_in(&ruling).map_err(unsound)?;
            referee.replay(&mut ruling, Words::Leave).map_err(unsound)?;
            luck = PerSide::from_fn(|side| luck[side] + rolled[side]);
            if !ruling.ends_a_step() {
                continue;
            }
            step += 1;
            let now @ Tally { score, losses, .. } = referee.tally();
            turns.pop_if(|last| last.turn == turn);
            turns.push(TurnEnd {
                turn,
                step,
                score,
                losses,
                luck: PerSide::from_fn(|side| (luck[side] / 10) as f64 / 100.0),
            });
            let lost: u32 = Side::BOTH.iter().map(|&side| losses[side].saturating_sub(before.losses[side])).sum();
            let swing = (now.lead.abs_diff(before.lead), lost);
            if turn > 0 && swing != (0, 0) {
                swings.push((swing, TurningPoint { step, text: self.swing_in_words(turn, before, now) }));
            }
            before = now;
        }
        swings.sort_by_key(|(swing, _)| std::cmp::Reverse(*swing));
        let mut turning_points = Vec::from_iter(swings.into_iter().take(TURNING_POINTS).map(|(_, point)| point));
        turning_points.sort_by_key(|point| point.step);
        Ok(Course { turns, losses_in: before.losses_in.into(), turning_points })
    }

    fn swing_in_words(&self, turn: u32, before: Tally, now: Tally) -> String {
        let loss = |side: Side| {
            let lost = now.losses[side].saturating_sub(before.losses[side]);
            let unit = if lost == 1 { now.losses_in.trim_end_matches('s') } else { now.losses_in };
            (lost > 0).then(|| format!("the {} lose {lost} {unit}", self.terms.side_name(side)))
        };
        let gainer = self.terms.side_name(if now.lead > before.lead { Side::Attacker } else { Side::Defender });
        let swing = (now.lead != before.lead)
            .then(|| format!("the score swings {} toward the {gainer}", now.lead.abs_diff(before.lead)));
        format!("Turn {turn}: {}.", Vec::from_iter(Side::BOTH.into_iter().filter_map(loss).chain(swing)).join(", "))
    }
}
