//! The manual, as HTML made from the Markdown in this folder. **Internal: this crate has no stable API.**

mod markdown;
mod search;

use std::borrow::Cow;

use pulldown_cmark::{Event, Tag};

use self::markdown::{Document, escaped};
pub use self::search::search;

/// The page that lists the others.
const CONTENTS: &str = "README";

#[derive(rust_embed::Embed)]
#[folder = "."]
struct Files;

/// One page, with the contents and the search box beside it. Its links are relative to the manual's own folder.
pub struct Page {
    /// As HTML.
    pub title: String,
    pub html: String,
}

impl Page {
    fn new(name: &str, title: &str, query: &str, article: &str) -> Self {
        let link = |(page, words): &(String, String)| {
            let current = if page == name { r#" aria-current="page""# } else { "" };
            format!(r#"<li><a href="{page}"{current}>{}</a></li>"#, escaped(words))
        };
        let (links, query) = (String::from_iter(contents().iter().map(link)), escaped(query));
        let html = format!(
            r#"<div class="sheet manual">
<form role="search" action="./" class="row"><input type="search" name="q" value="{query}" aria-label="Search the manual"><button>Search</button></form>
<article>{article}</article>
<nav aria-label="The manual"><a href="./">Contents</a><ul>{links}</ul></nav>
</div>"#
        );
        Self { title: escaped(title), html }
    }
}

/// A page, by its file's name with or without `.md`. The empty name gives the contents.
pub fn page(name: &str) -> Option<Page> {
    let name = if name.is_empty() { CONTENTS } else { name.trim_end_matches(".md") };
    let document = Document::read(name)?;
    Some(Page::new(name, &document.sections.first()?.heading, "", &document.html()))
}

/// The bytes of a picture or a program that a page links to.
pub fn attachment(path: &str) -> Option<Cow<'static, [u8]>> {
    let is_linked = [".png", ".svg", ".py"].iter().any(|kind| path.ends_with(kind));
    Some(Files::get(path).filter(|_| is_linked)?.data)
}

/// Each page that the contents list, with the words of its link.
fn contents() -> Vec<(String, String)> {
    let events = Document::read(CONTENTS).map(|document| document.events).unwrap_or_default();
    let link = |pair: &[Event<'_>]| match pair {
        [Event::Start(Tag::Link { dest_url, .. }), Event::Text(words)] => {
            Some((dest_url.to_string(), words.to_string()))
        }
        _ => None,
    };
    events.windows(2).filter_map(link).collect()
}

#[cfg(test)]
mod tests;
