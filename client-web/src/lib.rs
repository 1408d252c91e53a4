//! The browser client's files, and its maps for use outside a browser. **Internal: this crate has no stable API.**

mod print;

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};

pub use self::print::{PrintError, print_map};

#[derive(rust_embed::Embed)]
#[folder = "app"]
struct App;

/// A file's bytes. A debug build reads them from the source tree each time.
pub fn file(path: &str) -> Option<Cow<'static, [u8]>> {
    Some(App::get(path)?.data)
}

/// A hash of all the files. They share it as their folder's name, so that their imports of each other need no rewriting.
pub fn version() -> u64 {
    let (mut hasher, mut paths) = (DefaultHasher::new(), Vec::from_iter(App::iter()));
    paths.sort();
    paths.iter().for_each(|path| (path, file(path)).hash(&mut hasher));
    hasher.finish()
}
