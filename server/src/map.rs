//! Turns a map into a picture that mail programs and forums will show. Most refuse SVG.

use defilade_protocol::{Arrow, Board, Scenario, Side};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Font, FontData, FontKey, FontResolver};

/// In pixels.
const LONGEST_SIDE: f32 = 1400.0;

/// The font for maps, which is built in since a server may have none installed.
struct OneFont;

impl FontResolver for OneFont {
    fn select_font(&self, _: &Font) -> Option<FontKey> {
        Some(FontKey(0))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, _: FontKey) -> Option<FontData> {
        Some(FontData::new(epaint_default_fonts::HACK_REGULAR, 0))
    }
}

/// Draws a board as PNG, or gives `None`: a mail is worth sending without it.
pub async fn as_png(scenario: &Scenario, board: &Board, role: Option<Side>, arrows: &[Arrow]) -> Option<Vec<u8>> {
    let subject = serde_json::json!({"scenario": scenario, "board": board, "role": role, "arrows": arrows});
    let draw = move || {
        let svg = defilade_web::print_map(&subject.to_string()).inspect_err(|why| tracing::error!(%why)).ok()?;
        let resolvers = usvg::Resolvers { font: &OneFont, ..usvg::Resolvers::default() };
        let tree = usvg::Tree::from_str(&svg, &usvg::Options::default(), &resolvers).ok()?;
        let scale = (LONGEST_SIDE / tree.size().width().max(tree.size().height())).min(1.5);
        let size = tree.size().to_int_size().scale_by(scale)?;
        let mut pixels = Pixmap::new(size.width(), size.height())?;
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
        pixels.encode_png().ok()
    };
    tokio::task::spawn_blocking(draw).await.ok()?
}
