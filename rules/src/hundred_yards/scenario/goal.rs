//! Puts what wins a scenario into words.

use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Bounty, Hex, MissionKind, ObjectiveGroup, Victory};

use super::Scenario;

fn joined<T: ToString>(items: impl IntoIterator<Item = T>, joint: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(joint)
}

fn more_down_than(limit: u8) -> String {
    format!("more than {limit} {} down", if limit == 1 { "step" } else { "steps" })
}

impl Scenario {
    pub(super) fn describe_victory(&self) -> String {
        let Victory { kind, prizes, win, draw, .. } = &self.victory;
        let [attacker, defender] = Side::BOTH.map(|side| self.side_name(side));
        let drawn = if draw > win { format!(" and draw up to {draw}") } else { String::new() };
        let (task, start) = match kind {
            Some(MissionKind::Meet) => (
                format!(
                    "Both sides fight for {} until minute {draw}. The score of the {attacker}",
                    self.ground_in_words()
                ),
                format!("starts at {draw}"),
            ),
            _ => (format!("The {attacker} must {}. Their score", self.task()), "is the minutes elapsed".into()),
        };
        let mut text = format!(
            "{task} {start}, {:+} for each step that they are down or {:+} for each that they are up. They win with up \
             to {win}{drawn}; past that, the {defender} win. A side with no combat unit left loses.",
            self.step_counts(Side::Attacker),
            self.step_counts(Side::Defender),
        );
        for (side, effect) in [(Side::Attacker, "falls by"), (Side::Defender, "rises by")] {
            let worth = prizes.iter().filter(|prize| prize.points[side] > 0);
            let worth = joined(worth.map(|prize| format!("{} for {}", prize.points[side], prize.hex)), ", ");
            if !worth.is_empty() {
                text += &format!(" While the {} hold them, the score {effect} {worth}.", self.side_name(side));
            }
        }
        if !self.victory.bounties.is_empty() {
            let all = joined(self.victory.bounties.iter().map(|bounty| self.bounty_in_words(bounty)), ", ");
            text += &format!(" The score moves in a side's favour by {all}.");
        }
        for side in Side::BOTH.into_iter().filter(|&side| side == Side::Attacker || *kind != Some(MissionKind::Engage))
        {
            let force = &self.forces[side];
            text.extend(
                force
                    .loss_limit
                    .map(|limit| format!(" The {} lose if they are {}.", force.name, more_down_than(limit))),
            );
        }
        text.extend((self.handicap != 0).then(|| format!(" A handicap of {} is added to the score.", self.handicap)));
        text
    }

    fn task(&self) -> String {
        let (Victory { kind, objectives, area, needed, .. }, defender) =
            (&self.victory, self.side_name(Side::Defender));
        match kind {
            Some(MissionKind::Clear) => {
                let within =
                    area.first().zip(area.last()).map(|(from, to)| format!("in the marked area, from {from} to {to}"));
                let seeing = (!objectives.is_empty()).then(|| format!("in sight of {}", joined(objectives, " or ")));
                let place = joined(within.into_iter().chain(seeing), ", or ");
                format!("leave no combat unit of the {defender} in good order {place}, at the end of a turn")
            }
            Some(MissionKind::BreakThrough) => {
                format!("get {needed} steps off the map by {}", joined(objectives, ", "))
            }
            Some(MissionKind::Engage) => {
                format!("leave the {defender} {}", more_down_than(self.forces.defender.loss_limit.unwrap_or(0)))
            }
            _ => match self.objectives().count() {
                1 => format!("hold {} at the end of a turn", self.ground_in_words()),
                all if all == usize::from(*needed) => {
                    format!("hold all of {} at the end of a turn", self.ground_in_words())
                }
                _ => format!("hold {needed} of {} at the end of a turn", self.ground_in_words()),
            },
        }
    }

    fn ground_in_words(&self) -> String {
        let objective = |hexes: &[Hex]| match self.victory.groups.iter().find(|group| group.hexes == hexes) {
            Some(ObjectiveGroup { all: true, .. }) => format!("the bridge in {} with its ends", hexes[0]),
            Some(_) => format!("the ground of {} with no enemy left on it", joined(hexes, "/")),
            None => hexes[0].to_string(),
        };
        joined(self.objectives().map(objective), ", ")
    }

    fn bounty_in_words(&self, &Bounty { unit, work, points }: &Bounty) -> String {
        match (unit.and_then(|id| self.listed_name(id)), work) {
            (_, Some(work)) => format!("{points} for each hex of enemy {} that it takes", work.name()),
            (name, _) => format!("{points} for destroying {}", name.unwrap_or_default()),
        }
    }
}
