//! What an account may be called, and when two names are one.

use defilade_protocol::{Error, ErrorCode, limits};
use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::skeleton;

/// Whether a character would let a line pass for two, or turn the text around it back to front.
pub fn misleads(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Such as a joiner, a variation selector or the Hangul filler, which counts as a letter.
pub fn is_invisible(c: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
}

pub fn tidy(name: &str) -> String {
    Vec::from_iter(name.nfkc().collect::<String>().split_whitespace()).join(" ").replace('\u{2019}', "'")
}

/// The name as it will be shown, or why it is refused.
pub fn checked(name: &str) -> Result<String, Error> {
    let name = tidy(name);
    if name.contains(is_invisible) {
        return Err(Error::new(ErrorCode::Malformed, "That name has an invisible character in it. Type it afresh."));
    }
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

/// A name's UTS 39 skeletons, as it is written and in lower case. Capitals have look-alikes of their own.
#[derive(Clone)]
pub struct Likeness(pub [String; 2]);

impl Likeness {
    pub fn of(name: &str) -> Self {
        let (visible, bare) = (tidy(&name.replace(is_invisible, "")), |name: &str| String::from_iter(skeleton(name)));
        Self([bare(&key(&bare(&visible))), bare(&key(&visible))])
    }

    /// Whether one name could be taken for the other.
    pub fn resembles(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(own, its)| own == its)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_look_alike_have_one_likeness_and_others_do_not() {
        for (one, other) in [
            ("Ann", "\u{410}nn"),
            ("ann", "Ann\u{34f}"),
            ("max", "\u{41c}ax"),
            ("Ian", "lan"),
            ("Ian", "\u{456}an"),
            ("Bo", "B\u{3164}0"),
        ] {
            assert!(Likeness::of(one).resembles(&Likeness::of(other)), "{one}");
        }
        for (one, other) in [("Ann", "Anne"), ("Ali", "All"), ("Jose", "José"), ("山田", "山本"), ("Иван", "Ivan")]
        {
            assert!(!Likeness::of(one).resembles(&Likeness::of(other)), "{one}");
        }
    }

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
        for name in
            ["", "=cmd", "a\0", "a\u{202e}b", "@everyone", "evil.example", "Ann\u{fe0f}", "\u{3164}", &"x".repeat(33)]
        {
            assert!(checked(name).is_err(), "{name}");
        }
    }
}
