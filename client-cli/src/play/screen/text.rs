//! Converts the ANSI-styled text of line mode to ratatui lines.

use anstream::adapter::WinconBytes;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

/// Styled lines, none wider than `width`. Only our own styles are in the text, since a server's text is sanitized.
pub fn lines(painted: &str, width: u16) -> Vec<Line<'static>> {
    let (width, mut styles) = (usize::from(width).max(1), WinconBytes::new());
    let fitted = painted.lines().flat_map(|line| match textwrap::core::display_width(line) {
        short if short <= width => vec![line.into()],
        _ => textwrap::wrap(line, width),
    });
    let styled = |(style, text): (anstyle::Style, String)| Span::styled(text, Style::from(style));
    fitted.map(|line| styles.extract_next(line.as_bytes()).map(styled).collect()).collect()
}
