//! Keeps an author's comments where they belong as his file is changed.

use toml_edit::{Array, RawString, Table, Value};

pub const INDENT: &str = "\n  ";

/// An item of a list, and the comment that ends its line.
pub type Remarked = (Value, String);

fn text_of(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or_default()
}

pub fn are_in(items: &Array) -> bool {
    let around = items.iter().flat_map(|item| [item.decor().prefix(), item.decor().suffix()]);
    around.chain([Some(items.trailing())]).any(|text| text_of(text).contains('#'))
}

/// Splits off a comment that ends the line before, which the parser gives to whatever follows it.
fn split(before: &str) -> Option<(String, String)> {
    let (remark, rest) = before.split_at(before.find('\n')?);
    remark.contains('#').then(|| (remark.into(), rest.into()))
}

/// Empties a list, and gives the comment after its opening bracket, and its items.
pub fn take_items(items: &mut Array, is_resized: bool) -> (String, Vec<Remarked>) {
    let mut taken = Vec::from_iter(items.iter().map(|item| (item.clone(), String::new())));
    // With no comma after it, the last item holds its comment itself.
    if let Some((last, _)) = taken.last_mut().filter(|_| is_resized && !items.trailing_comma() && are_in(items)) {
        items.set_trailing(text_of(last.decor().suffix()));
        items.set_trailing_comma(true);
        last.decor_mut().set_suffix("");
    }
    let mut remark = String::new();
    if let Some((last, rest)) = split(text_of(Some(items.trailing()))) {
        remark = last;
        items.set_trailing(rest);
    }
    for (item, own) in taken.iter_mut().rev() {
        *own = std::mem::take(&mut remark);
        if let Some((earlier, rest)) = split(text_of(item.decor().prefix())) {
            remark = earlier;
            item.decor_mut().set_prefix(rest);
        }
    }
    items.clear();
    (remark, taken)
}

/// Undoes [`take_items`].
pub fn put_items(items: &mut Array, mut remark: String, all: impl Iterator<Item = Remarked>) {
    let joined = |remark: &str, rest: &str| format!("{remark}{}", if rest.starts_with('\n') { rest } else { INDENT });
    for (mut item, own) in all {
        if !remark.is_empty() {
            let prefix = joined(&remark, text_of(item.decor().prefix()));
            item.decor_mut().set_prefix(prefix);
        }
        items.push_formatted(item);
        remark = own;
    }
    if !remark.is_empty() {
        items.set_trailing(joined(&remark, text_of(Some(items.trailing()))));
    }
}

/// Gives the comments of the keys that are about to go to a neighbour, since a field is often cleared to be typed again.
pub fn pass_on(table: &mut Table, stays: impl Fn(&str) -> bool) {
    let (mut orphans, mut last) = (String::new(), None);
    for (mut key, value) in table.iter_mut().filter_map(|(key, item)| Some((key, item.as_value_mut()?))) {
        let above = text_of(key.leaf_decor().prefix());
        if !stays(key.get()) {
            let lines = above.lines().chain(text_of(value.decor().suffix()).lines());
            orphans.extend(lines.filter(|line| line.contains('#')).map(|line| format!("{}\n", line.trim())));
            continue;
        }
        if !orphans.is_empty() {
            let prefix = std::mem::take(&mut orphans) + above;
            key.leaf_decor_mut().set_prefix(prefix);
        }
        last = Some(value);
    }
    if orphans.is_empty() {
        return;
    }
    let decor = if let Some(value) = last { value.decor_mut() } else { table.decor_mut() };
    decor.set_suffix(format!("{}\n{}", text_of(decor.suffix()), orphans.trim_end()));
}
