use std::collections::BTreeSet;

use super::*;

fn names() -> BTreeSet<String> {
    Files::iter().filter_map(|path| Some(path.strip_suffix(".md")?.to_owned())).collect()
}

#[test]
fn the_contents_list_every_page() {
    let listed = contents().into_iter().map(|(page, _)| page).chain([CONTENTS.into()]);
    assert_eq!(BTreeSet::from_iter(listed), names());
}

#[test]
fn every_link_and_picture_leads_somewhere_that_is_served() {
    let mut broken = Vec::new();
    for name in names() {
        for event in Document::read(&name).unwrap().events {
            let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = &event else { continue };
            let (file, anchor) = dest_url.split_once('#').unwrap_or((dest_url, ""));
            let target = Document::read(if file.is_empty() { &name } else { file });
            let has_anchor =
                |target: Document| anchor.is_empty() || target.sections.iter().any(|it| it.anchor == anchor);
            let is_outside = matches!(event, Event::Start(Tag::Link { .. })) && file.contains("://");
            if !(is_outside || attachment(file).is_some() || target.is_some_and(has_anchor)) {
                broken.push(format!("{name}: {dest_url}"));
            }
        }
    }
    assert_eq!(broken, [""; 0]);
}

#[test]
fn a_search_puts_a_rules_own_section_first_and_needs_every_word() {
    let first = |query| {
        search(query).html.split(r#"<ol class="results"><li><a href=""#).nth(1)?.split('"').next().map(String::from)
    };
    assert_eq!(first("ENFILADE?").unwrap(), "hundred-yards#enfilade");
    assert_eq!(first("enfilade zeppelin"), None);
    assert_eq!(first("  "), None);
}

#[test]
fn a_query_stays_text() {
    let Page { title, html } = search(r#""><script>alert(1)</script>"#);
    assert!(!(title + &html).contains("<script"));
    assert!(html.contains(r#"value="&quot;&gt;&lt;script&gt;"#));
}
