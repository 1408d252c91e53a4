//! The recipe for a match's dice, so that anyone can check them once the seed is published.

use hmac::{Hmac, KeyInit, Mac};
use macro_rules_attribute::apply;
use sha2::{Digest, Sha256};

use crate::shape::answer;
use crate::{Disclosure, Fact, PerSide, Record, Report};

/// What a die is rolled for. The die depends on nothing else in play, so no roll shifts another.
#[apply(answer!)]
#[derive(Eq)]
pub struct Occasion {
    /// The turn.
    pub turn: u32,
    /// A word for what it decides, such as `fire`.
    pub purpose: String,
    /// Who rolls it.
    pub subject: String,
    /// How often this subject has already rolled for this purpose in this turn.
    pub count: u32,
    /// How many faces it has.
    pub faces: u8,
}

impl Occasion {
    /// The die that a seed and the seats' nonces give. A nonce holds no line break, so the message reads one way only.
    pub fn die(&self, seed: &[u8], PerSide { attacker, defender }: &PerSide<String>) -> u8 {
        let Self { turn, purpose, subject, count, faces } = self;
        let faces = (*faces).max(1);
        // Bytes from here up would favour the low faces.
        let unfair = 256 - 256 % u16::from(faces);
        let fair_byte = |block: u32| {
            let mut mac = Hmac::<Sha256>::new_from_slice(seed).expect("HMAC takes a key of any length");
            mac.update(format!("{attacker}\n{defender}\n{turn}\n{purpose}\n{subject}\n{count}\n{block}").as_bytes());
            mac.finalize().into_bytes().into_iter().find(|&byte| u16::from(byte) < unfair)
        };
        (0..).find_map(fair_byte).expect("the blocks never run out") % faces + 1
    }
}

/// A die that has been rolled.
#[apply(answer!)]
#[derive(Eq)]
pub struct Roll {
    /// What for.
    #[serde(flatten)]
    pub occasion: Occasion,
    /// What it showed.
    pub die: u8,
}

/// Why a record's dice cannot be trusted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnsoundDice(String);

impl Record {
    /// Checks the seed against the commitment, each roll against the seed, and each die in the feed against the rolls.
    /// Gives the number of rolls. That the commitment and one's nonce are those of the start is for the caller to check.
    pub fn check_dice(&self) -> Result<usize, UnsoundDice> {
        let unsound = |why: &str| UnsoundDice(why.into());
        let disclosure @ Disclosure { seed, steps, .. } =
            self.disclosure.as_ref().ok_or_else(|| unsound("The dice can be checked once the match is over."))?;
        if !hex::decode(seed).is_ok_and(|seed| hex::encode(Sha256::digest(seed)) == self.commitment) {
            return Err(unsound("The seed is not the one that was promised."));
        }
        for (number, step) in steps.iter().enumerate() {
            let (seed, nonces) = disclosure.dice_of(number);
            let seed = hex::decode(seed).unwrap_or_default();
            if let Some(Roll { occasion: Occasion { turn, purpose, subject, .. }, .. }) =
                step.rolls.iter().find(|roll| roll.die != roll.occasion.die(&seed, nonces))
            {
                let why = format!("The {purpose} die of {subject} on turn {turn} is not what the seed gives.");
                return Err(unsound(&why));
            }
        }
        let all_were_rolled = steps.iter().all(|step| {
            let mut rest = step.rolls.iter();
            step.reports[self.role].iter().flat_map(dice_in).all(|die| rest.any(|roll| roll.die == die))
        });
        let told = self.feed.iter().flat_map(|entry| &entry.reports).flat_map(dice_in);
        if !all_were_rolled || !told.eq(steps.iter().flat_map(|step| &step.reports[self.role]).flat_map(dice_in)) {
            return Err(unsound("A die was shown that was never rolled."));
        }
        Ok(steps.iter().map(|step| step.rolls.len()).sum())
    }
}

fn dice_in(report: &Report) -> Vec<u8> {
    match &report.fact {
        Fact::HundredYards(fact) => fact.dice(),
        Fact::BloodyGround(fact) => fact.dice(),
        Fact::Match(_) | Fact::Unknown => Vec::new(),
    }
}
