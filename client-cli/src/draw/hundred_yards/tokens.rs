//! What stands or lies in a hex, in the few characters that the map has for it.

use std::collections::BTreeMap;

use anstyle::Style;
use defilade_protocol::Side;
use defilade_protocol::hundred_yards::{Board, Burst, Colour, Contact, Hex, Kind, Marker, Who};

use super::Mission;
use super::map::INSIDE;
use crate::draw::canvas::{INK, colours};

/// What may stand in a hex. Where several do, the first kind here is shown.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Token {
    /// Both sides.
    Assault,
    Friend,
    Enemy,
    Wreck,
    LastSeen,
}

impl Token {
    pub fn label(self, names: &[String]) -> String {
        let (open, close) = match self {
            Self::Assault => return "[><]".into(),
            Self::Friend => ("[", "]"),
            Self::Enemy => ("<", ">"),
            Self::Wreck => ("x", "x"),
            Self::LastSeen => ("(", ")"),
        };
        let first = &names[0];
        let (roomy, tight) = match names.len() {
            1 => (format!("{open}{first}{close}"), format!("{open}{first:.4}")),
            _ => (format!("{open}{}", names.concat()), format!("{open}{first:.3}+")),
        };
        if roomy.len() <= INSIDE { roomy } else { tight }
    }

    pub fn style(self, paper: u8) -> Style {
        match self {
            Self::Assault => colours(231, 90).bold(),
            Self::Friend => colours(231, 25).bold(),
            Self::Enemy => colours(231, 124).bold(),
            Self::Wreck => colours(252, 236),
            Self::LastSeen => colours(124, paper),
        }
    }
}

pub fn contact_label(contact: &Contact) -> String {
    contact.unit.map_or_else(|| format!("?{}", contact.id), |unit| unit.to_string())
}

pub fn tokens(board: &Board, viewer: Option<Side>) -> BTreeMap<Hex, BTreeMap<Token, Vec<String>>> {
    let kind = |side| if side == viewer.unwrap_or(Side::Attacker) { Token::Friend } else { Token::Enemy };
    let all = (board
        .units
        .iter()
        .filter(|unit| unit.aboard.is_none())
        .filter_map(|unit| Some((unit.hex?, kind(unit.side), unit.id.to_string()))))
    .chain(board.contacts.iter().map(|contact| (contact.hex, Token::Enemy, contact_label(contact))))
    .chain(board.wrecks.iter().map(|wreck| (wreck.hex, Token::Wreck, wreck.unit.to_string())))
    .chain(board.last_seen.iter().map(|mark| (mark.contact.hex, Token::LastSeen, contact_label(&mark.contact))));
    let mut tokens = BTreeMap::<_, BTreeMap<_, Vec<_>>>::new();
    for (hex, token, name) in all {
        tokens.entry(hex).or_default().entry(token).or_default().push(name);
    }
    for stack in
        tokens.values_mut().filter(|stack| stack.contains_key(&Token::Friend) && stack.contains_key(&Token::Enemy))
    {
        stack.insert(Token::Assault, Vec::new());
    }
    tokens
}

/// The kinds of unit that show on each hand of a hex's lower line, as works do.
pub const MARKED_KINDS: [(Kind, &str); 2] = [(Kind::Bunker, "O"), (Kind::Flamethrower, "F")];

impl Mission {
    pub(super) fn glyph_of_unit(&self, board: &Board, hex: Hex) -> Option<&'static str> {
        let own = board.units.iter().filter(|unit| unit.hex == Some(hex)).map(|unit| unit.id);
        let known = board.contacts.iter().filter(|contact| contact.hex == hex).filter_map(|contact| contact.unit);
        let kinds = Vec::from_iter(own.chain(known).filter_map(|id| self.counter(id)).map(|counter| counter.kind));
        MARKED_KINDS.into_iter().find(|(kind, _)| kinds.contains(kind)).map(|(_, glyph)| glyph)
    }
}

/// What mortars put at the start of a hex's lower line.
pub fn shelling(bursts: &[Burst], hex: Hex) -> Option<(&'static str, Style)> {
    let worst = bursts.iter().filter(|burst| burst.hex == hex).max_by_key(|burst| (!burst.smoke, burst.primary))?;
    Some(match (worst.smoke, worst.primary) {
        (true, _) => ("@@", colours(INK, 255)),
        (false, true) => ("!!", colours(231, 160).bold()),
        (false, false) => ("!", colours(231, 160)),
    })
}

/// What the worst marker in a hex puts at the end of its lower line.
pub fn marked(board: &Board, hex: Hex) -> Option<(String, Style)> {
    let lies_here = |who: &Who| match *who {
        Who::Unit(id) => board.units.iter().any(|unit| unit.id == id && unit.hex == Some(hex)),
        Who::Contact(id) => board.contacts.iter().any(|contact| contact.id == id && contact.hex == hex),
    };
    let is_here =
        |marker: &&Marker| marker.targets.iter().any(lies_here) || (marker.targets.is_empty() && marker.hex == hex);
    let worst = board.markers.iter().filter(is_here).max_by_key(|marker| marker.net)?;
    let paper = if worst.colour == Colour::Green { 120 } else { 220 };
    Some((format!("{:+}", worst.net), colours(INK, paper).bold()))
}
