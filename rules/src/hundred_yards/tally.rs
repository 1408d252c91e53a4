//! A sum of named modifiers, which a player can check term by term.

use std::borrow::Cow;

use defilade_protocol::hundred_yards::Modifier;

#[derive(Clone, Default)]
pub struct Tally(pub Vec<Modifier>);

/// Clamps to an `i8`. Whatever does not fit is far beyond any floor or cap, and so comes to the same.
pub fn narrow(value: i32) -> i8 {
    value.clamp(i8::MIN.into(), i8::MAX.into()) as i8
}

impl Tally {
    /// Starts a tally with a weapon's own value, which is shown even if it is 0.
    pub fn of_weapon(value: i8, reason: &'static str) -> Self {
        Self(vec![Modifier { value, reason: reason.into() }])
    }

    pub fn add(&mut self, value: i8, reason: impl Into<Cow<'static, str>>) {
        if value != 0 {
            self.0.push(Modifier { value, reason: reason.into() });
        }
    }

    pub fn add_if(&mut self, applies: bool, value: i8, reason: &'static str) {
        self.add(if applies { value } else { 0 }, reason);
    }

    pub fn add_each(&mut self, times: usize, value: i8, reason: &'static str) {
        self.add(narrow(i32::from(value).saturating_mul(times as i32)), reason);
    }

    pub fn cap(&mut self, cap: i8) {
        self.add(narrow((i32::from(cap) - self.total()).min(0)), "over the cap");
    }

    pub fn total(&self) -> i32 {
        self.0.iter().map(|term| i32::from(term.value)).sum()
    }

    pub fn net(&self) -> i8 {
        narrow(self.total())
    }
}
