//! Finds the value that each fault of a file is about, for an editor to point at.

use std::collections::BTreeMap;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::reader::{Reader, is_key};
use super::{Fault, check_size, cleaned};

/// Keys, and places in lists from 0.
type Path = Vec<String>;

/// For each fault, the least value that holds all of its line, or that value's key which the message names.
pub fn paths(text: &str, faults: &[Fault]) -> Vec<Path> {
    let source = cleaned(text);
    let Some(root) = check_size(&source).ok().and_then(|()| DeTable::parse(&source).ok()) else {
        return vec![Path::new(); faults.len()];
    };
    let root = Spanned::new(0..0, DeValue::Table(root.into_inner()));
    let mut finder = Finder { reader: Reader::new(&source), lines: faults.iter().map(|it| (it.line, None)).collect() };
    finder.visit(&root, &mut Path::new());
    let path_of = |fault: &Fault| {
        let mut path = finder.lines[&fault.line].clone().unwrap_or_default();
        let table = path.iter().try_fold(&root, |value, step| match value.get_ref() {
            DeValue::Array(items) => items.get(step.parse::<usize>().ok()?),
            other => other.get(step.as_str()),
        });
        let keys = table.and_then(|it| it.get_ref().as_table()).into_iter().flat_map(DeTable::keys);
        let named = fault.message.split('`').nth(1).unwrap_or_default();
        path.extend(keys.map(|key| key.get_ref().to_string()).find(|key| is_key(key, named)));
        path
    };
    faults.iter().map(path_of).collect()
}

struct Finder<'a> {
    reader: Reader<'a>,
    /// What has been found so far on each line that has a fault.
    lines: BTreeMap<usize, Option<Path>>,
}

impl Finder<'_> {
    fn visit(&mut self, value: &Spanned<DeValue<'_>>, path: &mut Path) {
        let children: Vec<(String, _)> = match value.get_ref() {
            DeValue::Table(table) => table.iter().map(|(key, value)| (key.get_ref().to_string(), value)).collect(),
            DeValue::Array(items) => items.iter().enumerate().map(|(nth, item)| (nth.to_string(), item)).collect(),
            _ => Vec::new(),
        };
        for (step, child) in children {
            path.push(step);
            self.visit(child, path);
            path.pop();
        }
        let (first, span) = (self.reader.line_at(value.span().start), value.span());
        let last = if value.get_ref().is_str() { self.reader.line_at(span.end) } else { first };
        for (_, found) in self.lines.range_mut(first..=last) {
            match found {
                Some(found) if found.starts_with(path) => {}
                Some(found) => found.truncate(found.iter().zip(&*path).take_while(|(one, other)| one == other).count()),
                None => *found = Some(path.clone()),
            }
        }
    }
}
