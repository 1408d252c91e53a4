//! Files as people's editors and spreadsheets save them.

use std::collections::BTreeSet;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{ISO_8859_4, ISO_8859_13, WINDOWS_1252, WINDOWS_1257};

/// The detector takes over a second for each megabyte, so it is shown no more than this.
const SAMPLE_BYTES: usize = 16 * 1024;

/// A file's text, by its byte order mark or else in the encoding that a web browser would guess.
pub fn decode_text(bytes: &[u8]) -> String {
    let non_ascii = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    let sample = Vec::from_iter(non_ascii.flatten().copied().take(SAMPLE_BYTES));
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < SAMPLE_BYTES);
    let guess = detector.guess(None, Utf8Detection::Allow);
    // It takes the lone accent of "Château" or "Loïc" for a Baltic letter, and real Baltic text has many kinds.
    let accents = BTreeSet::from_iter(sample.iter().filter(|byte| !byte.is_ascii()));
    let is_far_fetched = accents.len() <= 2 && [WINDOWS_1257, ISO_8859_4, ISO_8859_13].contains(&guess);
    if is_far_fetched { WINDOWS_1252 } else { guess }.decode(bytes).0.into_owned()
}

/// Text as it stands in HTML.
pub(crate) fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
