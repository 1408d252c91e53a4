//! Checks the record of a finished match, trusting nothing in it but the commitment.

use std::sync::Arc;

use defilade_protocol::{Disclosure, Error, Fact, Intervention, Orders, Record, Step};

use crate::dice::{Dice, FairDice, Occasion, Roll, Seed};
use crate::{Audience, DiceSeen, Ending, Referee, Ruling, Words, scenario_file};

/// A summary of a record that passed every check.
#[derive(Clone, Debug, PartialEq)]
pub struct Verified {
    pub rolls: usize,
    pub steps: usize,
    /// The version of the rules in this program.
    pub our_rules: u32,
    /// A version in the record that is not ours. With one, the match cannot be decided again.
    pub other_rules: Option<u32>,
    /// The first step, from 1, whose facts this program would put into other words.
    pub other_words: Option<usize>,
    /// How many of the steps come from the match that it is a branch of.
    pub inherited: usize,
    /// Each ruling of an umpire's, with its step.
    pub rulings: Vec<(usize, Intervention)>,
}

/// The first thing in a record that does not hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Difference(String);

macro_rules! differ {
    ($($message:tt)*) => { Difference(format!($($message)*)) };
}

pub fn verify(record: &Record) -> Result<Verified, Difference> {
    if record.format != Record::FORMAT {
        return Err(differ!("the record is in format {}, and this program reads {}", record.format, Record::FORMAT));
    }
    let Some(disclosure @ Disclosure { seed, source, steps, earlier, .. }) = &record.disclosure else {
        return Err(differ!("the match was not over when this record was taken, so it holds no seed"));
    };
    let seed = Seed::from_hex(seed).ok_or_else(|| differ!("the seed is not 64 hex digits"))?;
    if seed.commitment() != record.commitment {
        return Err(differ!("the seed does not match the commitment"));
    }
    let dice = dice_by_step(disclosure).ok_or_else(|| differ!("an earlier seed is not 64 hex digits"))?;
    let scenario =
        scenario_file::read_accepted(source).map_err(|faults| differ!("its scenario is faulty: {faults}"))?;
    if (&scenario.summary().id, &scenario.summary().ruleset) != (&record.scenario, &record.ruleset) {
        return Err(differ!("the scenario that it names is not the one that it holds"));
    }
    let open = || Arc::clone(&scenario).open(&record.optional_rules);

    let mut folded = open();
    let rolls = fold(folded.as_mut(), steps, &dice)?;
    if record.result.is_none() || folded.picture(Audience::Public).outcome() != record.result.as_ref() {
        return Err(differ!("the steps do not lead to the stated result"));
    }
    check_feed(record, steps)?;

    let our_rules = folded.rules_version();
    let other_rules = steps.iter().map(|step| step.rules_version).find(|&version| version != our_rules);
    let other_words = if other_rules.is_none() { decide_again(open().as_mut(), steps, &dice)? } else { None };
    let by_the_umpire = (1..).zip(steps).filter(|(_, step)| step.side.is_none());
    let rulings =
        by_the_umpire.filter_map(|(number, step)| Some((number, step.orders.first()?.parse().ok()?))).collect();
    let inherited =
        earlier.iter().filter(|dice| dice.seed != disclosure.seed).map(|dice| dice.until).max().unwrap_or(0);
    Ok(Verified { rolls, steps: steps.len(), our_rules, other_rules, other_words, inherited, rulings })
}

/// The dice that each step of a record was rolled with.
pub fn dice_by_step(disclosure: &Disclosure) -> Option<Vec<FairDice>> {
    let of = |(seed, nonces): (_, &_)| Some(FairDice { seed: Seed::from_hex(seed)?, nonces: Clone::clone(nonces) });
    (0..disclosure.steps.len()).map(|step| of(disclosure.dice_of(step))).collect()
}

/// Has a referee decide what a ruling came of.
pub fn decide_anew(referee: &mut dyn Referee, ruling: &Ruling, dice: &dyn Dice) -> Result<Ruling, Error> {
    let ending = || Ending::ALL.into_iter().find(|ending| ruling.orders == [ending.to_string()]);
    match ruling.side {
        Some(side) => referee.decide(side, &Orders::from_iter(ruling.orders.iter().map(String::as_str)), dice),
        None if let Some(ending) = ending() => Ok(referee.conclude(ending)),
        None if let Some(umpires) = ruling.intervention() => referee.intervene(&umpires, dice).map(|(it, _)| it),
        None => Ok(referee.open_to_spectators()),
    }
}

/// Folds every step and checks its dice. Gives the number of rolls.
fn fold(referee: &mut dyn Referee, steps: &[Step], dice: &[FairDice]) -> Result<usize, Difference> {
    let mut rolls = 0;
    for (number, (step, dice)) in (1..).zip(steps.iter().zip(dice)) {
        let mut ruling = Ruling::from(step.clone());
        let DiceSeen { rolled, shown } =
            referee.replay(&mut ruling, Words::Leave).map_err(|why| differ!("step {number}: {why}"))?;
        for Roll { occasion, die } in &rolled {
            let (due, Occasion { turn, purpose, subject, .. }) = (dice.roll(occasion), occasion);
            if *die != due {
                return Err(differ!(
                    "step {number}: the {purpose} die of {subject} on turn {turn} shows {die}, but the seed gives {due}"
                ));
            }
        }
        if step.rolls != rolled {
            return Err(differ!("step {number}: the rolls that it lists are not those of its events"));
        }
        for audience in Audience::ALL {
            let mut rest = rolled.iter();
            if !shown[audience].iter().all(|&die| rest.any(|roll| roll.die == die)) {
                return Err(differ!("step {number}: a report shows a die that was not rolled"));
            }
        }
        rolls += rolled.len();
    }
    Ok(rolls)
}

/// Checks that the feed of the record's owner matches the reports in the steps.
fn check_feed(record: &Record, steps: &[Step]) -> Result<(), Difference> {
    let told = record.feed.iter().flat_map(|entry| &entry.reports).filter(|told| !matches!(told.fact, Fact::Match(_)));
    let perceived = steps.iter().flat_map(|step| &step.reports[record.role]);
    if told.eq(perceived) { Ok(()) } else { Err(differ!("the feed differs from the steps")) }
}

/// Decides every step again. Gives the first that differs only in words, which may change under the same rules.
fn decide_again(referee: &mut dyn Referee, steps: &[Step], dice: &[FairDice]) -> Result<Option<usize>, Difference> {
    let facts_of = |mut ruling: Ruling| {
        ruling.forget_words();
        ruling.into_step(Vec::new())
    };
    let mut other_words = None;
    for (number, (step, dice)) in (1..).zip(steps.iter().zip(dice)) {
        let mut before = referee.fork();
        let mut ruling = decide_anew(referee, &step.clone().into(), dice)
            .map_err(|why| differ!("step {number}: the rules refuse {:?}: {why}", step.orders.join("; ")))?;
        before.replay(&mut ruling, Words::Make).map_err(|why| differ!("step {number}: {why}"))?;
        other_words = other_words.or((ruling.reports != step.reports).then_some(number));
        if facts_of(ruling) != facts_of(step.clone().into()) {
            return Err(differ!("step {number}: {:?} comes out otherwise when decided again", step.orders.join("; ")));
        }
    }
    Ok(other_words)
}
