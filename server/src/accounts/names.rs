//! What an account may be called, and when two names are one.

use defilade_protocol::{Error, ErrorCode, limits};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// These would let a line pass for two, or turn the text around it back to front.
pub fn misleads(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub fn tidy(name: &str) -> String {
    Vec::from_iter(name.nfkc().collect::<String>().split_whitespace()).join(" ").replace('\u{2019}', "'")
}

/// As it will be shown.
pub fn checked(name: &str) -> Result<String, Error> {
    let name = tidy(name);
    let is_allowed = |c: char| c.is_alphanumeric() || is_combining_mark(c) || " -_'".contains(c);
    let fits = name.chars().count() <= limits::ACCOUNT_NAME_CHARS && name.starts_with(char::is_alphanumeric);
    (fits && name.chars().all(is_allowed)).then_some(name).ok_or_else(|| {
        let most = limits::ACCOUNT_NAME_CHARS;
        Error::new(
            ErrorCode::Malformed,
            format!("A name is up to {most} letters and digits, with spaces, -, _ or ' between."),
        )
    })
}

/// Going by way of upper case is what makes `ß` and `ss` one, and both Greek sigmas.
pub fn key(name: &str) -> String {
    tidy(&tidy(name).to_lowercase().to_uppercase().to_lowercase()).replace(char::is_control, "\u{fffd}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_differ_only_in_case_or_form_are_one_and_any_script_will_do() {
        for (one, other) in
            [("Straße", " STRASSE "), ("José", "JOSE\u{301}"), ("ＡＢ  c", "ab c"), ("ΟΔΥΣΣΕΥΣ", "οδυσσευς")]
        {
            assert_eq!(key(one), key(other));
        }
        for name in ["山田", "Жуков", "हिन्दी", "O'Brien-2"] {
            assert_eq!(checked(name).unwrap(), name);
        }
        for name in ["", "=cmd", "a\0", "a\u{202e}b", "@everyone", "evil.example", &"x".repeat(33)] {
            assert!(checked(name).is_err(), "{name}");
        }
    }
}
