//! Files as people's editors save them.

/// The text of a scenario or a record, from UTF-8, UTF-16 with its mark, or else Windows-1252.
pub fn decode_text(bytes: &[u8]) -> String {
    let guess = if std::str::from_utf8(bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 };
    guess.decode(bytes).0.into_owned()
}
