//! The rules that a scenario or a match switches on by name.

use defilade_protocol::OptionalRule;

#[derive(Clone, Copy)]
pub struct OptionalRules {
    pub limited_reaction: bool,
    pub shock: bool,
    pub heroes: bool,
    pub compulsory_actions: bool,
    pub random_events: bool,
    /// In place of double-blind fog.
    pub tabletop: bool,
}

/// The name and description of each optional rule, in the order of the fields.
const RULES: [(&str, &str); 6] = [
    ("limited-reaction", "A unit that saw nothing may still follow its leader, withdraw, keep moving or call mortars."),
    ("shock", "A near miss shocks a tank, which can then only try to recover. A die of 1 or 2 never harms a vehicle."),
    ("heroes", "Infantry that rolls a 10 to recover near the enemy turns heroic, and must assault."),
    ("compulsory-actions", "Heroes, moving and shocked vehicles, and units in danger must act in their activation."),
    ("random-events", "An initiative die of 1 identifies an enemy, and a 10 brings a sniper, a medic or a runner."),
    (TABLETOP, "As on the board, every enemy that is not hidden is a contact, in sight or not."),
];

const SERIES: &str = "series";
/// It lifts the fog, so no preset includes it.
const TABLETOP: &str = "tabletop";

impl OptionalRules {
    /// Every rule and then the preset, all switched off.
    pub fn offered() -> Vec<OptionalRule> {
        let rule = |name: &str, text: &str, includes| OptionalRule {
            name: name.into(),
            text: text.into(),
            on: false,
            includes,
        };
        let included = RULES.into_iter().filter(|&(name, _)| name != TABLETOP).map(|(name, _)| name.into());
        let series = rule(SERIES, "The board game's five optional rules. Play stays double-blind.", included.collect());
        RULES.into_iter().map(|(name, text)| rule(name, text, Vec::new())).chain([series]).collect()
    }

    pub fn named(names: &[String]) -> Self {
        let [limited_reaction, shock, heroes, compulsory_actions, random_events, tabletop] =
            RULES.map(|(rule, _)| names.iter().any(|name| name == rule || (name == SERIES && rule != TABLETOP)));
        Self { limited_reaction, shock, heroes, compulsory_actions, random_events, tabletop }
    }
}
