//! Finds the name in an entry of a list that was pasted from a document or a mail.

use super::registration::is_an_address;

/// The last is what Word's bullet becomes in plain text.
const BULLETS: [char; 14] = ['-', '*', '•', '·', '‣', '◦', '▪', '■', '●', '○', '・', '–', '—', '\u{f0b7}'];

/// The rest of an entry that begins with a number, however that is set off.
pub fn without_number(entry: &str) -> Option<&str> {
    let rest = entry.trim_start_matches(|c: char| c.is_ascii_digit());
    (rest.len() < entry.len() && rest.starts_with(' ') && rest.contains(char::is_alphabetic)).then_some(rest)
}

/// Such as `1.`, `(2)`, `#3`, `a)` or a bullet.
fn without_mark(entry: &str) -> Option<&str> {
    let label = entry.strip_prefix(['(', '#']).unwrap_or(entry);
    let after_a_number =
        Some(label.trim_start_matches(|c: char| c.is_ascii_digit())).filter(|rest| rest.len() < label.len());
    let numbered =
        after_a_number.and_then(|rest| rest.strip_prefix(['.', ')', ':']).or(entry.starts_with('#').then_some(rest)));
    let lettered = || label.strip_prefix(|c: char| c.is_ascii_alphabetic())?.strip_prefix(')');
    numbered.or_else(lettered).or_else(|| entry.strip_prefix(BULLETS)).filter(|rest| rest.contains(char::is_alphabetic))
}

/// An address that is not the last thing in it stays, since another player may follow.
fn without_address(entry: &str) -> Option<&str> {
    let (name, _) = entry.rsplit_once(['<', '(', '[', ' ']).filter(|(_, address)| is_an_address(address))?;
    let name = name.trim_end_matches([' ', ':']).trim_end_matches(BULLETS).trim();
    let name = ["To:", "Cc:", "From:"].into_iter().find_map(|field| name.strip_prefix(field)).unwrap_or(name).trim();
    let unquoted = ['"', '\''].into_iter().find_map(|mark| name.strip_prefix(mark)?.strip_suffix(mark));
    Some(unquoted.unwrap_or(name)).filter(|name| !name.is_empty())
}

pub fn name_in(entry: &str) -> &str {
    let entry = entry.trim();
    let entry = without_mark(entry).map_or(entry, str::trim);
    without_address(entry).unwrap_or(entry)
}
