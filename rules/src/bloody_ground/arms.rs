//! What a unit's weapons and ground do to its dice, and to the charges that it meets.

use defilade_protocol::bloody_ground::{Formation, Going, Keyword, Tray};

use super::Scenario;
use super::combat::{Quarter, Stance};
use super::tables::D6;

impl Scenario {
    /// The number of files in a unit: one for each whole inch of its front.
    pub fn files(&self, unit: &Tray) -> u8 {
        (self.troops(unit.id).width.0 / 100) as u8
    }

    /// The full ranks behind the first that a unit would count, with no enemy on its flank or rear.
    pub fn depth(&self, unit: &Tray) -> u8 {
        let troops = self.troops(unit.id);
        if troops.formation != Formation::Formed || self.is_on_broken_ground(unit) {
            return 0;
        }
        let most = self.tables.melee.ranks + u8::from(troops.has(Keyword::Pikes));
        (unit.strength / self.files(unit)).saturating_sub(1).min(most)
    }

    /// How many dice a unit shoots with, and the least that saves a hit of theirs.
    pub fn missiles(&self, unit: &Tray, stance: Stance, target: &Tray) -> (u8, u8) {
        let (troops, files, save) = (self.troops(unit.id), self.files(unit), self.troops(target.id).save);
        if troops.has(Keyword::Engine) {
            return (unit.strength, D6 + 1);
        }
        let overhead = if troops.has(Keyword::Longbows) && stance == Stance::Steady { files / 2 } else { 0 };
        (unit.strength.min(files + overhead), save + u8::from(troops.has(Keyword::Crossbows)))
    }

    /// Whether a charge on one quarter of a foe would gain nothing.
    pub fn is_blunted(&self, charger: &Tray, foe: &Tray, quarter: Quarter) -> bool {
        let (own, theirs) = (self.troops(charger.id), self.troops(foe.id));
        let is_braced = quarter == Quarter::Front && !foe.shaken;
        let stops_horse = || {
            (is_braced && theirs.has(Keyword::Spears))
                || (theirs.has(Keyword::Elephants) && !own.has(Keyword::Elephants))
                || self.is_behind(Going::Stakes, foe, charger)
        };
        (is_braced && theirs.has(Keyword::Pikes))
            || (own.mounted && stops_horse())
            || self.is_on_broken_ground(charger)
            || self.is_on_broken_ground(foe)
            || self.is_higher(foe, charger)
            || self.is_behind(Going::Wall, foe, charger)
    }
}
