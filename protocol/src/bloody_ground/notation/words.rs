//! Splits typed text into words, and takes names, distances and angles off the front.

use std::collections::VecDeque;

use crate::UnreadableOrder;
use crate::bloody_ground::measure::INCH_SIGNS;
use crate::bloody_ground::{Edge, Length, Point, Way};

/// Words that only make an order read well.
const FILLERS: [&str; 6] = ["to", "by", "on", "and", "then", "the"];
const DEGREE_SIGNS: [&str; 5] = ["degrees", "degree", "deg", "°", "º"];
pub(super) const PIVOT: [&str; 3] = ["pivot", "turn", "wheel"];
pub(super) const FACE: [&str; 2] = ["face", "facing"];
pub(super) const FORWARD: [&str; 6] = ["forward", "forwards", "ahead", "go", "fwd", "straight"];
pub(super) const BACK: [&str; 3] = ["back", "backward", "backwards"];
pub(super) const SHOOT: [&str; 2] = ["shoot", "fire"];
const OTHER_KEYWORDS: [&str; 7] = ["at", "left", "right", "shift", "max", "up", "about"];
/// Clockwise from north, an eighth of a turn apart.
const COMPASS: [&[&str]; 8] = [
    &["north", "n", "+y"],
    &["north-east", "northeast", "ne"],
    &["east", "e", "+x"],
    &["south-east", "southeast", "se"],
    &["south", "s", "-y"],
    &["south-west", "southwest", "sw"],
    &["west", "w", "-x"],
    &["north-west", "northwest", "nw"],
];

pub(super) type Read<T> = Result<T, UnreadableOrder>;

pub(super) fn refuse<T>(why: impl Into<String>) -> Read<T> {
    Err(UnreadableOrder(why.into()))
}

pub(super) fn edge_called(word: &str) -> Option<Edge> {
    Edge::ALL.into_iter().find(|&edge| COMPASS[2 * edge as usize].contains(&word))
}

fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_numeric() || "+-.".contains(c))
}

pub(super) struct Words(VecDeque<String>);

impl Words {
    /// Lower-cases, and drops fillers and punctuation. A comma between digits stays, since it may be a decimal one.
    pub fn of(text: &str) -> Self {
        let text = text.to_lowercase().replace(['−', '–'], "-").replace(['(', ')', ':'], " ");
        let text = ["¼", "½", "¾"].iter().fold(text, |text, part| {
            (0..10).fold(text, |text, digit| text.replace(&format!("{digit} {part}"), &format!("{digit}{part}")))
        });
        let mut words = Vec::from_iter(text.split_whitespace().map(|word| word.trim_end_matches([',', '.', '!'])));
        // `to 6,8` names a place or a facing, and must not be read as so far forward.
        for at in 1..words.len().saturating_sub(1) {
            if words[at] == "to" && words[at - 1] != "up" && is_number(words[at + 1]) {
                words[at] = "at";
            }
        }
        Self(words.into_iter().filter(|word| !word.is_empty() && !FILLERS.contains(word)).map(String::from).collect())
    }

    pub fn peek(&self) -> Option<&str> {
        self.0.front().map(String::as_str)
    }

    pub fn is_at_a_number(&self) -> bool {
        self.peek().is_some_and(is_number)
    }

    /// Takes the next word, if it is one of these.
    pub fn take(&mut self, any_of: &[&str]) -> bool {
        self.0.pop_front_if(|word| any_of.contains(&word.as_str())).is_some()
    }

    /// Removes the earliest verb. It need not come first: `knights march 8` reads as well.
    pub fn take_verb<V>(&mut self, verb_of: impl Fn(&str) -> Option<V>) -> Option<V> {
        let (at, verb) = self.0.iter().enumerate().find_map(|(at, word)| Some((at, verb_of(word)?)))?;
        self.0.remove(at);
        Some(verb)
    }

    /// A name runs up to a word of the notation. A number ends it too, unless it is a namesake's, as in `fyrd 2`.
    fn name(&mut self, of_what: &str, may_be_numbered: bool) -> Read<String> {
        let keywords = [&PIVOT[..], &FACE, &FORWARD, &BACK, &SHOOT, &OTHER_KEYWORDS];
        let goes_on = |word: &mut String| {
            (may_be_numbered || !is_number(word)) && !keywords.iter().any(|all| all.contains(&word.as_str()))
        };
        let Some(mut name) = self.0.pop_front() else { return refuse(format!("That order names no {of_what}.")) };
        while let Some(word) = self.0.pop_front_if(goes_on) {
            name = format!("{name} {word}");
        }
        Ok(name)
    }

    pub fn unit(&mut self) -> Read<String> {
        self.name("unit", self.0.iter().any(|word| word == "at"))
    }

    pub fn target(&mut self) -> Read<String> {
        self.take(&["at"]);
        self.take(&["contact"]);
        self.name("target", true)
    }

    /// With no `at` between them, two words are a unit and its target.
    pub fn unit_and_target(&mut self, name: String) -> Read<(String, String)> {
        match name.split_once(' ') {
            Some((unit, target)) if !target.contains(' ') && matches!(self.peek(), None | Some("shift")) => {
                Ok((unit.into(), target.into()))
            }
            _ => Ok((name, self.target()?)),
        }
    }

    pub fn length(&mut self) -> Read<Length> {
        let Some(word) = self.0.pop_front() else { return refuse("A distance is missing. Give it in inches.") };
        self.take(&INCH_SIGNS);
        word.parse()
    }

    /// Two distances. Alone, `12,4` is taken as both.
    pub fn point(&mut self) -> Read<Point> {
        self.take(&["at"]);
        if !self.0.get(1).is_some_and(|next| is_number(next) || INCH_SIGNS.contains(&next.as_str()))
            && let Some((x, y)) = self.peek().and_then(|word| word.split_once(','))
        {
            let point = Point { x: x.parse()?, y: y.parse()? };
            self.0.pop_front();
            return Ok(point);
        }
        Ok(Point { x: self.length()?, y: self.length()? })
    }

    fn degrees(&mut self) -> Read<i32> {
        let Some(word) = self.0.pop_front() else { return refuse("An angle is missing. Give it in degrees.") };
        self.take(&DEGREE_SIGNS);
        let number = DEGREE_SIGNS.iter().find_map(|sign| word.strip_suffix(sign)).unwrap_or(&word);
        match number.strip_suffix(".0").unwrap_or(number).parse::<i128>() {
            Ok(degrees) => Ok((degrees % 360) as i32),
            Err(_) => refuse(format!("`{word:.20}` is not an angle. Give it in whole degrees, such as 30 or -15.")),
        }
    }

    /// Such as `-15`, `left 15`, `15 left`, or `about`. Left or right alone is a quarter turn.
    pub fn pivot(&mut self) -> Read<i32> {
        if self.take(&["about", "around"]) {
            return Ok(180);
        }
        match self.hand() {
            Some(sign) if self.is_at_a_number() => Ok(sign * self.degrees()?.abs()),
            Some(sign) => Ok(sign * 90),
            None => self.degrees().map(|degrees| self.hand().map_or(degrees, |sign| sign * degrees.abs())),
        }
    }

    fn hand(&mut self) -> Option<i32> {
        [("left", -1), ("right", 1)].into_iter().find(|(word, _)| self.take(&[word])).map(|(_, sign)| sign)
    }

    pub fn facing(&mut self) -> Read<i32> {
        self.take(&["at"]);
        match (0..).zip(COMPASS).find(|(_, names)| self.take(names)) {
            Some((eighths, _)) => Ok(45 * eighths),
            None => self.degrees(),
        }
    }

    pub fn way(&mut self) -> Option<Way> {
        let names = [&FORWARD[..], &["right"], &BACK, &["left"]];
        Way::ALL.into_iter().zip(names).find(|(_, names)| self.take(names)).map(|(way, _)| way)
    }
}
