//! Fire orders, as both games have them: who covers what ground, at what odds, and what it does with a target.

use std::fmt::{self, Display};
use std::str::FromStr;

use defilade_protocol::{Error, ErrorCode, Stance};

use crate::refereeing::illegal;

pub const FORMS: &str = "A fire order is `cover WHO` or `watch WHO`, then perhaps `within N of PLACE` or \
    `from PLACE to PLACE`, and then perhaps `at 30%`. Or it is `hold fire WHO`.";

/// A place on a game's table.
pub trait Place: Copy + Display {
    type Range: Copy + Display + FromStr;
    /// What follows a range in words.
    const UNIT_OF_RANGE: &str;

    fn is_within(self, range: Self::Range, other: Self) -> bool;

    /// The way to another place, in units that are alike in every direction.
    fn way_to(self, other: Self) -> [i64; 2];
}

#[derive(Clone, Copy)]
pub enum Area<P: Place> {
    Anywhere,
    Around(P, P::Range),
    /// Between the bearings of two places, the narrower way round, from wherever the firer stands.
    Arc(P, P),
}

impl<P: Place> Area<P> {
    pub fn holds(self, firer: P, target: P) -> bool {
        let cross = |one: [i64; 2], other: [i64; 2]| one[0] * other[1] - one[1] * other[0];
        let dot = |one: [i64; 2], other: [i64; 2]| one[0] * other[0] + one[1] * other[1];
        match self {
            Self::Anywhere => true,
            Self::Around(centre, range) => centre.is_within(range, target),
            Self::Arc(one, other) => {
                let [one, other, way] = [one, other, target].map(|place| firer.way_to(place));
                let (first, last) = if cross(one, other) < 0 { (other, one) } else { (one, other) };
                // Two places on one bearing would otherwise take in the opposite bearing too.
                let is_ahead = dot(first, last) < 0 || dot(first, way) + dot(last, way) >= 0;
                cross(first, way) >= 0 && cross(way, last) >= 0 && is_ahead
            }
        }
    }
}

#[derive(Clone, Copy)]
pub struct FireOrder<Who, P: Place> {
    pub stance: Stance,
    pub who: Who,
    pub area: Area<P>,
    /// The least odds of a shot, in percent.
    pub least: u8,
}

impl<Who, P: Place> FireOrder<Who, P> {
    /// Parses lower-case notation. It gives `None` for a standing order of another kind.
    pub fn read(
        notation: &str,
        who: impl Fn(&str) -> Result<Who, Error>,
        place: impl Fn(&str) -> Result<P, Error>,
    ) -> Option<Result<Self, Error>> {
        let text = Vec::from_iter(notation.split_whitespace()).join(" ");
        let text = format!("{} ", text.trim_end_matches('.'));
        let verbs = [("cover ", Stance::Cover), ("watch ", Stance::Watch), ("hold fire ", Stance::HoldFire)];
        let (rest, stance) = verbs.into_iter().find_map(|(verb, stance)| Some((text.strip_prefix(verb)?, stance)))?;
        Some(read_terms(rest.trim_end(), &place).and_then(|(name, area, least)| {
            if name.is_empty() || (stance == Stance::HoldFire && (least > 0 || !matches!(area, Area::Anywhere))) {
                return Err(Error::new(ErrorCode::UnreadableOrder, FORMS));
            }
            Ok(Self { stance, who: who(name)?, area, least })
        }))
    }

    /// Whether it would fire at such a target, or wake its player for one.
    pub fn takes(&self, firer: P, target: P, odds: u8) -> bool {
        self.stance != Stance::HoldFire && odds >= self.least && self.area.holds(firer, target)
    }

    pub fn in_words(&self, who: &str) -> String {
        let area = match self.area {
            Area::Anywhere => "in sight".into(),
            Area::Around(centre, range) => format!("within {range}{} of {centre}", P::UNIT_OF_RANGE),
            Area::Arc(one, other) => format!("in the arc from {one} to {other}"),
        };
        let odds = if self.least == 0 { String::new() } else { format!(", at {}% or better", self.least) };
        match self.stance {
            Stance::Cover => format!("{who}: fire at the best target {area}{odds}."),
            Stance::Watch => format!("{who}: wake you for a target {area}{odds}."),
            _ => format!("{who}: hold fire."),
        }
    }
}

/// Takes the odds and the area off the end, so that a name may hold any word.
fn read_terms<P: Place>(text: &str, place: impl Fn(&str) -> Result<P, Error>) -> Result<(&str, Area<P>, u8), Error> {
    let is_number = |(_, odds): &(&str, &str)| odds.starts_with(|c: char| c.is_ascii_digit() || "+-".contains(c));
    let (text, least) = match text.trim_end_matches(" or better").rsplit_once(" at ").filter(is_number) {
        Some((text, odds)) => {
            let least = odds.strip_suffix('%').and_then(|odds| odds.trim_end().parse().ok()).filter(|&it| it <= 100);
            (text, least.ok_or_else(|| illegal!("Give the odds from 0% to 100%, such as `at 30%`."))?)
        }
        None => (text, 0),
    };
    let clause = |first, second| text.rsplit_once(first).and_then(|(who, rest)| Some((who, rest.split_once(second)?)));
    Ok(if let Some((who, (range, centre))) = clause(" within ", " of ") {
        let range = Some(range.trim_end_matches(" hexes").trim_end_matches(" hex")).filter(|it| !it.starts_with('-'));
        let range = range.and_then(|range| range.parse().ok());
        (who, Area::Around(place(centre)?, range.ok_or_else(|| illegal!("That is no range. {FORMS}"))?), least)
    } else if let Some((who, (one, other))) = clause(" from ", " to ") {
        (who, Area::Arc(place(one)?, place(other)?), least)
    } else {
        (text, Area::Anywhere, least)
    })
}

impl<Who: Display, P: Place> Display for FireOrder<Who, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = match self.stance {
            Stance::Cover => "cover",
            Stance::Watch => "watch",
            _ => "hold fire",
        };
        write!(f, "{verb} {}", self.who)?;
        match self.area {
            Area::Anywhere => {}
            Area::Around(centre, range) => write!(f, " within {range} of {centre}")?,
            Area::Arc(one, other) => write!(f, " from {one} to {other}")?,
        }
        if self.least > 0 { write!(f, " at {}%", self.least) } else { Ok(()) }
    }
}

/// The line of an outlook for a fire order whose units can reach none of its ground.
pub fn covers_nothing(order: &str) -> String {
    format!("This order covers no ground from where its units stand: {order}")
}
