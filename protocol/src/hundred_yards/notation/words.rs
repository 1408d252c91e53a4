//! Splits typed text into words, and takes names, targets and hexes off the front.

use std::collections::VecDeque;

use crate::hundred_yards::{ContactId, Hex, Target};

/// Words that only make an order read well.
const FILLERS: [&str; 11] = ["at", "to", "in", "into", "on", "onto", "from", "via", "by", "with", "and"];
/// Words that change how a unit moves.
const FLAGS: [&str; 3] = ["reverse", "stop", "halt"];

pub(super) struct Words(VecDeque<String>);

impl Words {
    /// Lower-cases, drops punctuation, and joins a lone letter to the number after it, as in `h 5`.
    pub fn of(text: &str) -> Self {
        let mut words = VecDeque::<String>::new();
        for word in text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
            match words.back_mut() {
                Some(letter) if letter.len() == 1 && !is_number(letter) && is_number(word) => letter.push_str(word),
                _ => words.push_back(word.to_lowercase()),
            }
        }
        Self(words)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Removes the earliest verb. It need not come first: `s5 move g6` reads as well.
    pub fn take_verb<'a, V>(&mut self, verbs: &'a [V], phrases: impl Fn(&V) -> &[&str]) -> Option<&'a V> {
        (0..self.0.len()).find_map(|start| {
            verbs.iter().find(|verb| phrases(verb).iter().any(|phrase| self.take_phrase(start, phrase)))
        })
    }

    fn take_phrase(&mut self, start: usize, phrase: &str) -> bool {
        let found = phrase.split(' ').zip(start..).all(|(word, at)| self.0.get(at).is_some_and(|own| own == word));
        if found {
            self.0.drain(start..start + phrase.split(' ').count());
        }
        found
    }

    /// A name runs to its number, or up to a hex or a word of the notation.
    pub fn name(&mut self) -> Option<String> {
        let mut name = self.0.pop_front()?;
        while !ends_in_a_number(&name)
            && let Some(word) = self.0.pop_front_if(|word| !is_keyword(word) && word.parse::<Hex>().is_err())
        {
            name.push(' ');
            name.push_str(&word);
        }
        Some(name)
    }

    /// The same, after any fillers.
    pub fn next_name(&mut self) -> Option<String> {
        self.skip_fillers();
        self.name()
    }

    /// Removes the words that choose that weapon, wherever they stand.
    pub fn small_arms(&mut self) -> bool {
        let before = self.0.len();
        while (0..self.0.len()).any(|start| self.take_phrase(start, "small arms")) {}
        self.0.len() < before
    }

    pub fn target(&mut self) -> Option<Target> {
        let name = self.next_name()?;
        let number = name.strip_prefix("contact").unwrap_or(&name).trim().parse();
        Some(number.map_or(Target::Named(name), |number| Target::Contact(ContactId(number))))
    }

    pub fn hex(&mut self) -> Option<Hex> {
        self.skip_fillers();
        let hex = self.0.front()?.parse().ok()?;
        self.0.pop_front();
        Some(hex)
    }

    /// One hex or more.
    pub fn path(&mut self) -> Option<Vec<Hex>> {
        Some(std::iter::from_fn(|| self.hex()).collect()).filter(|path: &Vec<Hex>| !path.is_empty())
    }

    /// Removes this word, wherever it stands.
    pub fn flag(&mut self, flag: &str) -> bool {
        let before = self.0.len();
        self.0.retain(|word| word != flag);
        self.0.len() < before
    }

    /// Whatever is left, unless it is only fillers.
    pub fn rest(&mut self) -> Option<String> {
        let rest = Vec::from(std::mem::take(&mut self.0));
        rest.iter().any(|word| !FILLERS.contains(&word.as_str())).then(|| rest.join(" "))
    }

    fn skip_fillers(&mut self) {
        while self.0.pop_front_if(|word| FILLERS.contains(&word.as_str())).is_some() {}
    }
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// A section has a letter after its squad's number.
fn ends_in_a_number(name: &str) -> bool {
    name.strip_suffix(['a', 'b']).unwrap_or(name).ends_with(|c: char| c.is_ascii_digit())
}

fn is_keyword(word: &str) -> bool {
    FILLERS.contains(&word) || FLAGS.contains(&word)
}
