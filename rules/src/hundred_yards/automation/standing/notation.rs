//! Parses and displays standing orders. What one displays as is stored, and so must always read.

use std::fmt;

use defilade_protocol::hundred_yards::Hex;
use defilade_protocol::{Error, ErrorCode, StandingOrder, limits};

use super::Standing;
use super::fire::FireOrder;
use crate::fire_orders;
use crate::hundred_yards::Picture;
use crate::refereeing::{illegal, list};

const FORMS: &str = "That is no standing order. There are `pass if he passes`, `pass this turn`, \
    `pass unless I see something`, `pass unless I have a shot [of +2]`, `hold`, `ambush UNIT in HEX...`, \
    `retreat [toward HEX]`, `feint if fired on [at +2]`, `never feint` and `never advance`.";

/// Words that only make an order read well.
const PADDING: [&str; 23] = [
    "i", "he", "a", "the", "of", "or", "for", "rest", "have", "better", "worse", "more", "at", "on", "in", "by",
    "best", "way", "ways", "to", "toward", "towards", "always",
];

/// A value below that of every marker.
const ANY_MARKER: i8 = i8::MIN;

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::PassIfHePasses => f.write_str("pass if he passes"),
            Self::PassTurn(turn) => write!(f, "pass turn {turn}"),
            Self::PassUnlessSeen => f.write_str("pass unless I see something"),
            Self::PassUnlessShot(None) => f.write_str("pass unless I have a shot"),
            Self::PassUnlessShot(Some(least)) => write!(f, "pass unless I have a shot of {least:+}"),
            Self::Hold => f.write_str("hold"),
            Self::Ambush(unit, hexes) => {
                write!(f, "ambush {unit} in")?;
                hexes.iter().try_for_each(|hex| write!(f, " {hex}"))
            }
            Self::Fire(order) => order.fmt(f),
            Self::Retreat(None) => f.write_str("retreat"),
            Self::Retreat(Some(hex)) => write!(f, "retreat toward {hex}"),
            Self::Feint(None) => f.write_str("never feint"),
            Self::Feint(Some(ANY_MARKER)) => f.write_str("feint if fired on"),
            Self::Feint(Some(least)) => write!(f, "feint if fired on at {least:+}"),
            Self::Stay => f.write_str("never advance"),
        }
    }
}

impl Picture {
    /// Parses a standing order. Refuses one that cannot be read, or has outlived its turn or its unit.
    pub(crate) fn read_standing(&self, notation: &str) -> Result<Standing, Error> {
        let unreadable = || Error::new(ErrorCode::UnreadableOrder, format!("{FORMS} {}", fire_orders::FORMS));
        if notation.len() > limits::NOTATION_BYTES {
            return Err(Error::new(
                ErrorCode::TooLarge,
                format!("An order is at most {} bytes.", limits::NOTATION_BYTES),
            ));
        }
        let notation = notation.to_lowercase().replace('\u{2212}', "-");
        let hex = |name: &str| self.on_the_map(name.parse().map_err(|_| illegal!("Name a hex, such as C4."))?);
        if let Some(order) = FireOrder::read(&notation, |name| self.firers_named(name), hex) {
            return order.map(Standing::Fire);
        }
        let typed: Vec<_> = notation
            .split(|c: char| c.is_whitespace() || ",.\"“”".contains(c))
            .filter(|word| !word.is_empty())
            .collect();
        if let ["ambush", rest @ ..] = &typed[..] {
            return self.read_ambush(rest)?.ok_or_else(unreadable);
        }
        let this_turn = self.sequence().turn.max(1);
        let value = |word: &str| word.parse::<i8>().map_err(|_| unreadable());
        Ok(match Vec::from_iter(typed.into_iter().filter(|word| !PADDING.contains(word)))[..] {
            ["pass", "if", "passes"] => Standing::PassIfHePasses,
            ["pass", "this", "turn"] | ["pass", "turn"] => Standing::PassTurn(this_turn),
            ["pass", "turn", turn] if turn.parse() == Ok(this_turn) => Standing::PassTurn(this_turn),
            ["pass", "turn", _] => return Err(illegal!("Only this turn can be passed, which is turn {this_turn}.")),
            ["pass", "unless", "see", "something" | "anything"] => Standing::PassUnlessSeen,
            ["pass", "unless", "shot"] => Standing::PassUnlessShot(None),
            ["pass", "unless", "shot", least] => Standing::PassUnlessShot(Some(value(least)?)),
            ["hold"] | ["hold", "unless", "shot"] => Standing::Hold,
            ["retreat"] => Standing::Retreat(None),
            ["retreat", hex] => Standing::Retreat(Some(self.on_the_map(hex.parse().map_err(|_| unreadable())?)?)),
            ["feint", "if", "fired"] => Standing::Feint(Some(ANY_MARKER)),
            ["feint", "if", "fired", least] => Standing::Feint(Some(value(least)?)),
            ["never", "feint"] | ["feint", "never"] => Standing::Feint(None),
            ["never", "advance"] | ["advance", "never"] => Standing::Stay,
            _ => return Err(unreadable()),
        })
    }

    fn read_ambush(&self, words: &[&str]) -> Result<Option<Standing>, Error> {
        let (name, hexes) = match words.iter().rposition(|word| ["in", "at", "on"].contains(word)) {
            Some(at) => (&words[..at], &words[at + 1..]),
            None => words.split_at(words.len().min(1)),
        };
        let Ok(mut hexes) = hexes.iter().map(|hex| hex.parse()).collect::<Result<Vec<Hex>, _>>() else {
            return Ok(None);
        };
        if name.is_empty() || hexes.is_empty() {
            return Ok(None);
        }
        let unit = self.unit_named(&name.join(" "))?;
        let counter = self.scenario.counter(unit.id);
        if counter.dummy || (counter.small_arms.is_none() && counter.anti_tank.is_none()) {
            return Err(illegal!("{} has no weapon to fire.", counter.name));
        }
        hexes.iter().try_for_each(|&hex| self.on_the_map(hex).map(drop))?;
        hexes.sort();
        hexes.dedup();
        Ok(Some(Standing::Ambush(unit.id, hexes)))
    }

    pub(super) fn publish_standing(&self, order: &Standing) -> StandingOrder {
        let text = match order {
            Standing::PassIfHePasses => "Pass if the enemy passes.".into(),
            Standing::PassTurn(turn) => format!("Pass every call for reaction in turn {turn}."),
            Standing::PassUnlessSeen => "Pass unless something is seen of the enemy.".into(),
            Standing::PassUnlessShot(None) => "Pass unless there is a shot, or an assault is coming.".into(),
            Standing::PassUnlessShot(Some(least)) => {
                format!("Pass unless there is a shot of {least:+} or better, or an assault is coming.")
            }
            Standing::Hold => "Hold still, and let an activation go by if moving is all that it could do.".into(),
            Standing::Ambush(unit, hexes) => {
                let any = if hexes.len() > 1 { "any of " } else { "" };
                format!("{} fires at the first enemy to end a move in {any}{}.", self.unit_name(*unit), list(hexes))
            }
            Standing::Fire(order) => order.in_words(self.firers_in_words(order.who)),
            Standing::Retreat(None) => "Retreat by the best ways.".into(),
            Standing::Retreat(Some(hex)) => format!("Retreat toward {hex}."),
            Standing::Feint(None) => "Go in with every assault.".into(),
            Standing::Feint(Some(ANY_MARKER)) => "Feint with any unit that has been fired on.".into(),
            Standing::Feint(Some(least)) => format!("Feint with any unit under a marker of {least:+} or more."),
            Standing::Stay => "Stay after winning an assault.".into(),
        };
        StandingOrder { order: order.to_string(), text }
    }
}
