//! Walks a TOML document and notes every fault with its line, where `serde` would stop at the first.
//!
//! Whatever returns `None` here has noted why.

use std::cell::{Cell, RefCell};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use defilade_protocol::hundred_yards::same_name;
use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::Fault;

/// Guessing is slow, and a file can hold any number of faults.
const FAULTS_WITH_A_GUESS: usize = 20;
const MOST_FAULTS: usize = 1_000;
const NAME_CHARS: usize = 60;
const PROSE_CHARS: usize = 8_000;

pub(crate) struct Reader<'a> {
    source: &'a str,
    line_starts: Vec<usize>,
    faults: RefCell<Vec<Fault>>,
    allows_the_implausible: Cell<bool>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(source: &'a str) -> Self {
        let line_starts = source.match_indices('\n').map(|(at, _)| at + 1).collect();
        Self { source, line_starts, faults: RefCell::default(), allows_the_implausible: Cell::new(false) }
    }

    pub(super) fn root(&'a self, entries: &'a DeTable<'a>) -> Table<'a> {
        Table { reader: self, name: "the file", line: 1, entries, known: Vec::new() }
    }

    pub(super) fn line_at(&self, byte: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= byte) + 1
    }

    pub fn fault(&self, line: usize, message: impl Display) {
        let mut faults = self.faults.borrow_mut();
        let message = match faults.len() {
            ..MOST_FAULTS => message.to_string().trim_end_matches('.').to_owned(),
            MOST_FAULTS => format!("there are more faults here, but at most {MOST_FAULTS} are listed"),
            _ => return,
        };
        faults.push(Fault { line, message });
    }

    /// Notes something that could be played, but cannot have been meant. A check that is added to a released key must
    /// be of this kind, since records and tournaments hold files that were accepted without it.
    pub fn implausible(&self, line: usize, message: impl Display) {
        if !self.allows_the_implausible.get() {
            self.fault(line, message);
        }
    }

    pub(super) fn allow_the_implausible(&self) {
        self.allows_the_implausible.set(true);
    }

    /// Names the nearest of the known words, or some of them if none is near.
    pub fn suggestion<'w>(&self, written: &str, known: impl Iterator<Item = &'w str> + Clone) -> String {
        if self.faults.borrow().len() >= MOST_FAULTS {
            return String::new();
        }
        let written: String = written.to_lowercase().chars().take(NAME_CHARS).collect();
        let distance = |word: &str| strsim::damerau_levenshtein(&written, &word.to_lowercase());
        let worth_looking = self.faults.borrow().len() < FAULTS_WITH_A_GUESS;
        match known.clone().filter(|_| worth_looking).map(|word| (distance(word), word)).min() {
            Some((distance, near)) if distance <= near.len().div_ceil(4) => format!("Did you mean `{near}`?"),
            _ => {
                let stem = written.trim_end_matches(|c: char| !c.is_alphabetic());
                let holds_it = |word: &&str| word.to_lowercase().split([' ', '-']).any(|part| part == stem);
                let mut alike: Vec<_> = known.clone().filter(|_| worth_looking).filter(holds_it).collect();
                if alike.is_empty() {
                    alike.extend(known.take(30));
                }
                format!("Use one of: {}", alike.join(", "))
            }
        }
    }

    pub(super) fn into_faults(self) -> Vec<Fault> {
        let mut faults = self.faults.into_inner();
        faults.sort();
        faults.dedup();
        faults
    }
}

/// A table whose keys are being read.
pub(crate) struct Table<'a> {
    pub reader: &'a Reader<'a>,
    pub line: usize,
    name: &'static str,
    entries: &'a DeTable<'a>,
    known: Vec<&'static str>,
}

impl<'a> Table<'a> {
    /// Reads an optional key. Case does not matter, and `_` may stand for `-`.
    pub fn get(&mut self, key: &'static str) -> Option<Field<'a>> {
        if !self.known.contains(&key) {
            self.known.push(key);
        }
        let mut found = self.entries.iter().filter(|(written, _)| is_key(written.get_ref(), key));
        let field = |(_, value)| Field { reader: self.reader, key, value };
        let first = found.next().map(field);
        if let Some(again) = found.next().map(field) {
            again.fault::<()>(format!("`{}` is given twice", spelled(key)));
        }
        first
    }

    /// Whether the key is present. Unlike `get`, this does not make the key a known one.
    pub fn has(&self, key: &str) -> bool {
        self.entries.keys().any(|written| is_key(written.get_ref(), key))
    }

    pub fn need(&mut self, key: &'static str) -> Option<Field<'a>> {
        let field = self.get(key);
        if field.is_none() {
            self.reader.fault(self.line, format!("{} needs `{}`", self.name, spelled(key)));
        }
        field
    }

    /// A switch that is off unless it is given.
    pub fn flag(&mut self, key: &'static str) -> Option<bool> {
        self.get(key)?.boolean()
    }

    /// The entries of a table whose keys are the author's own, from top to bottom.
    pub fn entries(&self) -> Vec<(&'a str, Field<'a>)> {
        let mut entries: Vec<_> = self.entries.iter().collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        let entry = |(key, value): (&'a Spanned<DeString<'a>>, _)| {
            (key.get_ref().trim(), Field { reader: self.reader, key: self.name, value })
        };
        entries.into_iter().map(entry).collect()
    }

    /// Notes every key that was never asked for.
    pub fn refuse_other_keys(&self) {
        for written in self.entries.keys() {
            if !self.known.iter().any(|key| is_key(written.get_ref(), key)) {
                let (name, key) = (self.name, written.get_ref());
                let known: Vec<_> = self.known.iter().map(|key| spelled(key)).collect();
                let mend = self.reader.suggestion(key, known.iter().map(String::as_str));
                self.reader.fault(self.reader.line_at(written.span().start), format!("{name} has no {key:?}. {mend}"));
            }
        }
    }
}

pub(crate) fn is_a_name(text: &str) -> bool {
    (1..=NAME_CHARS).contains(&text.chars().count()) && !text.contains(char::is_control)
}

pub(super) fn is_key(written: &str, key: &str) -> bool {
    written.len() == key.len() && spelled(written).eq_ignore_ascii_case(&spelled(key))
}

fn spelled(key: &str) -> String {
    key.replace('_', "-")
}

/// A value, with the key and line that its faults will name.
#[derive(Clone, Copy)]
pub(crate) struct Field<'a> {
    pub reader: &'a Reader<'a>,
    key: &'static str,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Field<'a> {
    pub fn line(&self) -> usize {
        self.reader.line_at(self.value.span().start)
    }

    pub fn fault<T>(&self, message: impl Display) -> Option<T> {
        self.reader.fault(self.line(), message);
        None
    }

    pub fn expected<T>(&self, what: impl Display) -> Option<T> {
        self.fault(format!("`{}` should be {what}", spelled(self.key)))
    }

    /// A short name, on one line.
    pub fn text(&self) -> Option<&'a str> {
        match self.value.get_ref().as_str().map(str::trim) {
            Some(text) if is_a_name(text) => Some(text),
            _ => self.expected(format!("one line of text in quotes, of 1 to {NAME_CHARS} characters")),
        }
    }

    /// Paragraphs, each joined into one line so that a client can wrap it.
    pub fn prose(&self) -> Option<String> {
        let printable = |text: &&str| !text.contains(|c: char| c.is_control() && !c.is_whitespace());
        let Some(text) = self.value.get_ref().as_str().filter(printable).filter(|t| t.chars().count() <= PROSE_CHARS)
        else {
            return self.expected(format!("printable text in quotes, of up to {PROSE_CHARS} characters"));
        };
        let lines: Vec<Vec<_>> = text.lines().map(|line| line.split_whitespace().collect()).collect();
        let paragraphs = lines.split(Vec::is_empty).filter(|lines| !lines.is_empty());
        Some(paragraphs.map(|lines| lines.concat().join(" ")).collect::<Vec<_>>().join("\n\n"))
    }

    /// Each line of a text that is not blank, with its line in the file.
    pub fn lines(&self) -> Option<Vec<(usize, &'a str)>> {
        let Some(text) = self.value.get_ref().as_str() else { return self.expected("text in triple quotes") };
        // TOML drops a line break that follows the opening quotes.
        let opening = self.reader.source[self.value.span()].trim_start_matches(['"', '\'']);
        let first = self.line() + usize::from(opening.starts_with(['\n', '\r']));
        Some((first..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).collect())
    }

    /// Looks the text up among `words`, in any case and spacing. `what` names them in the fault.
    pub fn one_of<T: Copy>(&self, what: &str, words: &[(&str, T)]) -> Option<T> {
        let written = self.text()?;
        words.iter().find(|(word, _)| same_name(word, written)).map(|&(_, meaning)| meaning).or_else(|| {
            let mend = self.reader.suggestion(written, words.iter().map(|&(word, _)| word));
            self.fault(format!("there is no {what} {written:?}. {mend}"))
        })
    }

    pub fn parse<T: FromStr<Err: Display>>(&self) -> Option<T> {
        self.text()?.parse().map_or_else(|why| self.fault(why), Some)
    }

    pub fn number<T: TryFrom<i64> + PartialOrd + Display>(&self, range: RangeInclusive<T>) -> Option<T> {
        self.number_or(range, "")
    }

    /// Reads a whole number, and appends `more` to the fault if it is out of range.
    pub fn number_or<T: TryFrom<i64> + PartialOrd + Display>(&self, range: RangeInclusive<T>, more: &str) -> Option<T> {
        let number = self.value.get_ref().as_integer().and_then(|n| i64::from_str_radix(n.as_str(), n.radix()).ok());
        let number = number.and_then(|number| T::try_from(number).ok()).filter(|number| range.contains(number));
        number.or_else(|| self.expected(format!("a whole number from {} to {}{more}", range.start(), range.end())))
    }

    /// A number that may have a fraction. Unlike the others here, it notes no fault.
    pub fn decimal(&self) -> Option<f64> {
        match self.value.get_ref() {
            DeValue::Integer(whole) => i32::from_str_radix(whole.as_str(), whole.radix()).ok().map(f64::from),
            DeValue::Float(number) => number.as_str().parse().ok(),
            _ => None,
        }
    }

    pub fn is_text(&self) -> bool {
        self.value.get_ref().is_str()
    }

    pub fn is_table(&self) -> bool {
        self.value.get_ref().is_table()
    }

    pub fn is_word(&self, word: &str) -> bool {
        self.value.get_ref().as_str().is_some_and(|text| text.trim().eq_ignore_ascii_case(word))
    }

    pub fn boolean(&self) -> Option<bool> {
        self.value.get_ref().as_bool().or_else(|| self.expected("true or false, without quotes"))
    }

    /// The items of a list. A lone value is a list of one.
    pub fn items(&self) -> Vec<Field<'a>> {
        match self.value.get_ref().as_array() {
            Some(items) => items.iter().map(|value| Field { value, ..*self }).collect(),
            None => vec![*self],
        }
    }

    /// The table that this is, called `name` in its faults.
    pub fn table(&self, name: &'static str) -> Option<Table<'a>> {
        let Some(entries) = self.value.get_ref().as_table() else { return self.expected("a table") };
        Some(Table { reader: self.reader, name, line: self.line(), entries, known: Vec::new() })
    }
}
