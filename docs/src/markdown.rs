//! Reads one Markdown file, and gives it the anchors and links that it has on GitHub.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::Files;

pub struct Document {
    pub events: Vec<Event<'static>>,
    pub sections: Vec<Section>,
}

/// A heading, and the plain text from there to the next.
#[derive(Default)]
pub struct Section {
    pub anchor: String,
    pub heading: String,
    pub text: String,
}

impl Document {
    pub fn read(name: &str) -> Option<Self> {
        let file = Files::get(&format!("{name}.md"))?;
        let source = String::from_utf8_lossy(&file.data);
        let mut events = Vec::from_iter(Parser::new_ext(&source, Options::ENABLE_TABLES).map(Event::into_static));
        let sections = sections_of(&events);
        let (mut anchors, mut is_outside) = (sections.iter().map(|section| section.anchor.clone()), false);
        events.retain_mut(|event| {
            match event {
                Event::Start(Tag::Heading { id, .. }) => *id = anchors.next().map(Into::into),
                // The rest of the repository is not served, so a link to that leaves only its words.
                Event::Start(Tag::Link { dest_url, .. }) if dest_url.starts_with("../") => is_outside = true,
                Event::Start(Tag::Link { dest_url, .. }) if !dest_url.contains("://") => {
                    *dest_url = dest_url.replacen(".md", "", 1).into();
                }
                Event::End(TagEnd::Link) => return !std::mem::take(&mut is_outside),
                _ => {}
            }
            !(is_outside && matches!(event, Event::Start(Tag::Link { .. })))
        });
        Some(Self { events, sections })
    }

    pub fn html(&self) -> String {
        let mut html = String::new();
        pulldown_cmark::html::push_html(&mut html, self.events.iter().cloned());
        // These scroll sideways on a phone, so a keyboard has to be able to reach them.
        html.replace("<table>", r#"<table tabindex="0">"#).replace("<pre>", r#"<pre tabindex="0">"#)
    }
}

fn sections_of(events: &[Event<'_>]) -> Vec<Section> {
    let (mut sections, mut is_heading) = (Vec::<Section>::new(), false);
    for event in events {
        let words = match event {
            Event::Start(Tag::Heading { .. }) => {
                sections.push(Section::default());
                is_heading = true;
                continue;
            }
            Event::End(TagEnd::Heading(_)) => {
                is_heading = false;
                continue;
            }
            Event::Text(words) | Event::Code(words) => words,
            Event::SoftBreak | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::TableCell) => " ",
            _ => continue,
        };
        if let Some(section) = sections.last_mut() {
            *(if is_heading { &mut section.heading } else { &mut section.text }) += words;
        }
    }
    for at in 0..sections.len() {
        let own = anchor_of(&sections[at].heading);
        let earlier = sections[..at].iter().filter(|section| anchor_of(&section.heading) == own).count();
        sections[at].anchor = if earlier == 0 { own } else { format!("{own}-{earlier}") };
    }
    sections
}

fn anchor_of(heading: &str) -> String {
    heading.to_lowercase().replace(' ', "-").replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), "")
}

pub fn escaped(text: &str) -> String {
    let mut html = String::new();
    pulldown_cmark_escape::escape_html(pulldown_cmark_escape::FmtWriter(&mut html), text)
        .expect("a string takes any text");
    html
}
