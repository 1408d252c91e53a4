//! A grid of styled characters.

use anstyle::{Ansi256Color, Style};

use crate::terminal::paint;

pub const INK: u8 = 16;
pub const PALE_INK: u8 = 238;
pub const SHADOW: u8 = 246;

#[derive(Default)]
pub struct Canvas(Vec<Vec<(char, Style)>>);

impl Canvas {
    pub fn write(&mut self, x: usize, y: usize, text: &str, style: Style) {
        if self.0.len() <= y {
            self.0.resize(y + 1, Vec::new());
        }
        let line = &mut self.0[y];
        for (x, glyph) in (x..).zip(text.chars()) {
            if line.len() <= x {
                line.resize(x + 1, (' ', Style::new()));
            }
            line[x] = (glyph, style);
        }
    }

    /// The width and height, in characters.
    pub fn size(&self) -> (usize, usize) {
        (self.0.iter().map(Vec::len).max().unwrap_or(0), self.0.len())
    }

    pub fn lines(&self) -> &[Vec<(char, Style)>] {
        &self.0
    }

    pub fn to_text(&self) -> String {
        let run = |run: &[(char, Style)]| paint(run[0].1, run.iter().map(|&(glyph, _)| glyph).collect::<String>());
        let lines = self.0.iter().map(|line| line.chunk_by(|a, b| a.1 == b.1).map(run).collect::<String>());
        lines.collect::<Vec<_>>().join("\n")
    }
}

pub fn colours(ink: u8, paper: u8) -> Style {
    Ansi256Color(ink).on(Ansi256Color(paper))
}
