//! Finds the sections that have every word of a query.

use std::cmp::Reverse;
use std::sync::LazyLock;

use crate::markdown::{Document, Section, escaped};
use crate::{Page, contents};

const MOST_WORDS: usize = 8;
const MOST_RESULTS: usize = 30;
/// An excerpt's length in words, and how many of them come before the first that matches.
const EXCERPT: usize = 32;
const LEAD_IN: usize = 8;
/// How many mentions in the text count as much as one in the heading.
const HEADING_WEIGHT: usize = 20;

struct Indexed {
    page: String,
    page_title: String,
    section: Section,
    /// The heading and the text, in lower case.
    folded: [String; 2],
}

static INDEX: LazyLock<Vec<Indexed>> = LazyLock::new(|| {
    let of_page = |(page, page_title): (String, String)| {
        Document::read(&page).into_iter().flat_map(|document| document.sections).map(move |section| Indexed {
            page: page.clone(),
            page_title: page_title.clone(),
            folded: [section.heading.to_lowercase(), section.text.to_lowercase()],
            section,
        })
    };
    contents().into_iter().flat_map(of_page).collect()
});

/// A page of results, best first.
pub fn search(query: &str) -> Page {
    let words = query.split_whitespace().map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase());
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()).take(MOST_WORDS));
    let mut found = Vec::from_iter(INDEX.iter().filter_map(|entry| Some((entry.score(&words)?, entry))));
    found.sort_by_key(|&(score, _)| Reverse(score));
    let results = String::from_iter(found.iter().take(MOST_RESULTS).map(|(_, entry)| entry.as_result(&words)));
    let results = match results.as_str() {
        "" => "<p>No section has all of those words. Try fewer, or shorter ones.</p>".into(),
        _ => format!(r#"<ol class="results">{results}</ol>"#),
    };
    let title = format!("Search for “{query}”");
    Page::new("", &title, query, &format!("<h1>{}</h1>{results}", escaped(&title)))
}

impl Indexed {
    fn score(&self, words: &[String]) -> Option<usize> {
        let of_word = |word: &String| {
            let [in_heading, in_text] = self.folded.each_ref().map(|text| text.matches(word.as_str()).count());
            Some(HEADING_WEIGHT * in_heading + in_text).filter(|&score| score > 0)
        };
        words.iter().map(of_word).sum::<Option<usize>>().filter(|&score| score > 0)
    }

    fn as_result(&self, words: &[String]) -> String {
        let Self { page, page_title, section: Section { anchor, heading, text }, .. } = self;
        let is_sought = |word: &str| words.iter().any(|sought| word.to_lowercase().contains(sought));
        let start = text.split_whitespace().position(is_sought).unwrap_or(0).saturating_sub(LEAD_IN);
        let marked =
            |word| if is_sought(word) { format!("<mark>{}</mark> ", escaped(word)) } else { escaped(word) + " " };
        let excerpt = String::from_iter(text.split_whitespace().skip(start).take(EXCERPT).map(marked));
        let (heading, page_title, cut) = (escaped(heading), escaped(page_title), if start > 0 { "… " } else { "" });
        format!(
            r#"<li><a href="{page}#{anchor}">{heading}</a> <span class="faint">{page_title}</span><p>{cut}{excerpt}…</p></li>"#
        )
    }
}
