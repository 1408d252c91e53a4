//! Terminal output: colours, wrapping, and removing control characters from untrusted text.

use std::fmt::Display;
use std::io::Write;

use anstyle::{AnsiColor, Style};
use serde::de::DeserializeOwned;
use serde_json::Value;

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const ALARM: Style = AnsiColor::Red.on_default().bold();
pub const FIRE: Style = AnsiColor::Yellow.on_default();
pub const TALK: Style = AnsiColor::Cyan.on_default();

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

pub fn width() -> usize {
    terminal_size::terminal_size().map_or(80, |(width, _)| usize::from(width.0).max(20))
}

/// Wraps text to the terminal. Later lines hang under the end of `lead`.
pub fn wrap(lead: &str, text: &str) -> String {
    wrap_to(width().min(110) - 1, lead, text)
}

pub fn wrap_to(width: usize, lead: &str, text: &str) -> String {
    let hang = " ".repeat(textwrap::core::display_width(lead));
    // A link must stay in one piece, to be copied.
    let options = textwrap::Options::new(width).break_words(false);
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options.initial_indent(lead).subsequent_indent(&hang))
}

pub fn has_colour() -> bool {
    anstream::stdout().current_choice() != anstream::ColorChoice::Never
}

pub fn ring_bell() {
    let mut out = std::io::stdout();
    let _ = out.write_all(b"\x07").and_then(|()| out.flush());
}

/// Prints a line, without colours for a pipe or under NO_COLOR.
pub fn print(text: &str) {
    // A reader that has gone, such as `head`, is no failure.
    let _ = writeln!(anstream::stdout(), "{text}");
}

pub fn print_json(json: &Value) {
    let _ = writeln!(std::io::stdout(), "{json}");
}

/// The text as `print` would send it.
pub fn as_printed(text: &str) -> String {
    if has_colour() { text.into() } else { anstream::adapter::strip_str(text).to_string() }
}

pub fn sanitize(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', "\u{fffd}")
}

/// Reads what a server sent. Every string is sanitized here, so nothing that draws has to remember to.
pub fn read<T: DeserializeOwned>(mut json: Value) -> anyhow::Result<T> {
    fn sanitize_all(json: &mut Value) {
        match json {
            Value::String(text) => *text = sanitize(text),
            Value::Array(items) => items.iter_mut().for_each(sanitize_all),
            Value::Object(fields) => fields.values_mut().for_each(sanitize_all),
            _ => {}
        }
    }
    sanitize_all(&mut json);
    serde_json::from_value(json).map_err(|why| anyhow::anyhow!("The server's answer could not be read: {why}."))
}

/// Asks a person, and fails with `otherwise` unless he says yes. A script is not asked.
pub fn confirm(question: &str, otherwise: &'static str) -> anyhow::Result<()> {
    use std::io::IsTerminal;
    if std::io::stdin().is_terminal() {
        eprint!("{question} [y/N] ");
        let reply = std::io::stdin().lines().next().transpose()?.unwrap_or_default();
        anyhow::ensure!(reply.trim().to_lowercase().starts_with('y'), otherwise);
    }
    Ok(())
}
#[cfg(test)]
mod tests {
    #[test]
    fn a_servers_text_cannot_drive_the_terminal() {
        let read: Vec<Vec<String>> = super::read(serde_json::json!([["\u{1b}]0;x\u{7}é\u{9b}2J\nok"]])).unwrap();
        assert_eq!(read, [["\u{fffd}]0;x\u{fffd}é\u{fffd}2J\nok"]]);
    }
}
