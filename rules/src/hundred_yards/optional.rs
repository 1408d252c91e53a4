//! The rules that a scenario or a match switches on by name.

#[derive(Clone, Copy)]
pub struct OptionalRules {
    pub limited_reaction: bool,
    pub shock: bool,
    pub compulsory_actions: bool,
    /// In place of double-blind fog.
    pub tabletop: bool,
}

impl OptionalRules {
    /// Each one's name and what it does, in the order of the fields.
    pub const ALL: [(&str, &str); 4] = [
        ("limited-reaction", "A unit that saw nothing may still start, keep moving, or follow its platoon leader."),
        ("shock", "A near miss shocks a tank, which can then only try to recover. A die of 1 or 2 never harms one."),
        ("compulsory-actions", "Shocked and moving tanks, and those under a known gun, must act in their activation."),
        ("tabletop", "As on the board, every enemy that is not hidden is a contact, in sight or not."),
    ];

    pub fn named(names: &[String]) -> Self {
        let [limited_reaction, shock, compulsory_actions, tabletop] =
            Self::ALL.map(|(rule, _)| names.iter().any(|name| name == rule));
        Self { limited_reaction, shock, compulsory_actions, tabletop }
    }
}
