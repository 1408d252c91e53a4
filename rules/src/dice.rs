//! Dice that no one can foresee and anyone can check afterwards. `docs/secrecy.md` gives the recipe.

use std::fmt;

use defilade_protocol::PerSide;
pub use defilade_protocol::{Occasion, Roll};
use sha2::{Digest, Sha256};

pub trait Dice: Send + Sync {
    /// Rolls a die, from 1 to the occasion's number of faces.
    fn roll(&self, occasion: &Occasion) -> u8;
}

impl<F: Fn(&Occasion) -> u8 + Send + Sync> Dice for F {
    fn roll(&self, occasion: &Occasion) -> u8 {
        self(occasion)
    }
}

/// The seed of a match's dice, which is secret until the match ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Seed(pub [u8; 32]);

impl Seed {
    /// The SHA-256 of the seed, which is published when the match is created.
    pub fn commitment(&self) -> String {
        hex::encode(Sha256::digest(self.0))
    }

    pub fn to_hex(&self) -> String {
        hex::encode(self.0)
    }

    pub fn from_hex(text: &str) -> Option<Self> {
        hex::FromHex::from_hex(text).ok().map(Self)
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(secret)")
    }
}

/// The dice of a real match.
#[derive(Clone, Debug)]
pub struct FairDice {
    pub seed: Seed,
    pub nonces: PerSide<String>,
}

impl Dice for FairDice {
    fn roll(&self, occasion: &Occasion) -> u8 {
        occasion.die(&self.seed.0, &self.nonces)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dice() -> FairDice {
        FairDice { seed: Seed([7; 32]), nonces: PerSide { attacker: "a".into(), defender: "d".into() } }
    }

    fn fire(turn: u32) -> Occasion {
        Occasion { turn, purpose: "fire".into(), subject: "S1".into(), count: 0, faces: 10 }
    }

    fn series(dice: &FairDice, change: impl Fn(&mut Occasion)) -> Vec<u8> {
        let roll = |turn| {
            let mut occasion = fire(turn);
            change(&mut occasion);
            dice.roll(&occasion)
        };
        (1..=12).map(roll).collect()
    }

    /// The expected dice come from the Python in `docs/secrecy.md`. Stored matches depend on them.
    #[test]
    fn the_dice_follow_the_published_recipe() {
        assert_eq!(series(&dice(), |_| ()), [10, 4, 3, 5, 7, 3, 4, 7, 8, 1, 1, 6]);
    }

    #[test]
    fn every_ingredient_changes_the_dice() {
        let plain = series(&dice(), |_| ());
        assert_ne!(plain, series(&dice(), |occasion| occasion.purpose.push('x')));
        assert_ne!(plain, series(&dice(), |occasion| occasion.subject.push('x')));
        assert_ne!(plain, series(&dice(), |occasion| occasion.count = 1));
        assert_ne!(plain, series(&FairDice { seed: Seed([8; 32]), ..dice() }, |_| ()));
        for side in defilade_protocol::Side::BOTH {
            let mut other = dice();
            other.nonces[side].push('x');
            assert_ne!(plain, series(&other, |_| ()));
        }
    }

    /// A die of 200 faces would show its low faces twice as often if bytes were merely wrapped around.
    #[test]
    fn no_face_is_favoured() {
        let dice = dice();
        let low = (0..20_000).filter(|&turn| dice.roll(&Occasion { faces: 200, ..fire(turn) }) <= 56).count();
        assert!((5_350..5_850).contains(&low), "{low} of 20,000, where 5,600 are due");
    }
}
