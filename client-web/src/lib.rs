//! The browser client's files. **Internal: this crate has no stable API.**

use std::borrow::Cow;

#[derive(rust_embed::Embed)]
#[folder = "app"]
struct App;

/// A file's media type and its bytes. A debug build reads them from the source tree each time.
pub fn file(path: &str) -> Option<(&'static str, Cow<'static, [u8]>)> {
    let media_type = match path.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => return None,
    };
    Some((media_type, App::get(path)?.data))
}
