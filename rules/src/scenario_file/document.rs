//! A scenario's file as JSON, for an editor, and the way back that leaves comments, order and spelling alone.

use std::collections::HashMap;

use serde_json::{Map, Value as Json};
use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, Table, TableLike, Value};

use super::comments::{self, INDENT, Remarked};
use super::{check_size, cleaned};

/// New keys are written in this order, and any others after them.
const FIRST_KEYS: [&str; 10] =
    ["id", "ruleset", "title", "briefing", "name", "type", "troops", "going", "zone", "from"];
/// A longer list of plain values is broken into lines of so many.
const VALUES_IN_A_LINE: usize = 10;

fn parse(text: &str) -> Result<DocumentMut, String> {
    let text = cleaned(text);
    check_size(&text)?;
    text.parse().map_err(|why: toml_edit::TomlError| format!("it is not TOML: {}", why.message()))
}

/// What a file holds, if it is TOML.
pub fn document(text: &str) -> Option<Json> {
    parse(text).ok().map(|file| json_of(file.as_item()))
}

/// The file, changed no more than it takes to hold a document.
pub fn rewritten(text: &str, document: &Json) -> Result<String, String> {
    let (mut file, Some(wanted)) = (parse(text)?, document.as_object()) else {
        return Err("a document is a JSON object".into());
    };
    let before = file.to_string();
    mend_table(file.as_table_mut(), wanted, true);
    let after = file.to_string();
    check_size(&after)?;
    Ok(match () {
        () if after == before => text.into(),
        () if text.contains("\r\n") => after.replace('\n', "\r\n"),
        () => after,
    })
}

fn json_of(item: &Item) -> Json {
    match item {
        Item::None => Json::Null,
        Item::Value(value) => json_of_value(value),
        Item::Table(table) => json_of_table(table),
        Item::ArrayOfTables(tables) => tables.iter().map(|table| json_of_table(table)).collect(),
    }
}

fn json_of_table(table: &dyn TableLike) -> Json {
    table.iter().map(|(key, item)| (key, json_of(item))).collect()
}

fn json_of_value(value: &Value) -> Json {
    match value {
        Value::String(text) => text.value().as_str().into(),
        Value::Integer(number) => (*number.value()).into(),
        // JavaScript has one kind of number, and would send 2.0 back as 2.
        Value::Float(number) if f64::from(*number.value() as i32) == *number.value() => (*number.value() as i32).into(),
        Value::Float(number) if number.value().is_finite() => (*number.value()).into(),
        Value::Float(number) => number.value().to_string().into(),
        Value::Boolean(flag) => (*flag.value()).into(),
        Value::Datetime(date) => date.value().to_string().into(),
        Value::Array(items) => items.iter().map(json_of_value).collect(),
        Value::InlineTable(table) => json_of_table(table),
    }
}

/// Pairs the keys that a table has with those that it should have, which may be spelled otherwise. Gives the new ones too.
fn pair_keys<'a>(
    table: &dyn TableLike,
    wanted: &'a Map<String, Json>,
) -> (HashMap<String, &'a Json>, Vec<(&'a String, &'a Json)>) {
    let plain = |key: &str| key.to_ascii_lowercase().replace('_', "-");
    let mut spare: HashMap<_, _> =
        table.iter().filter(|(key, _)| !wanted.contains_key(*key)).map(|(key, _)| (plain(key), key)).collect();
    let (mut kept, mut new) = (HashMap::new(), Vec::new());
    for (key, value) in wanted.iter().filter(|(_, value)| !value.is_null()) {
        // A name of the author's own, such as a type's, keeps the capitals that he gives it.
        match table.contains_key(key).then_some(key.as_str()).or_else(|| spare.remove(key)) {
            Some(written) => drop(kept.insert(written.into(), value)),
            None => new.push((key, value)),
        }
    }
    new.sort_by_key(|(key, value)| {
        (FIRST_KEYS.iter().position(|first| first == key).unwrap_or(FIRST_KEYS.len()), is_list_of_tables(value))
    });
    (kept, new)
}

fn is_list_of_tables(json: &Json) -> bool {
    json.as_array().is_some_and(|items| !items.is_empty() && items.iter().all(Json::is_object))
}

fn mend_table(table: &mut Table, wanted: &Map<String, Json>, is_root: bool) {
    let (kept, new) = pair_keys(table, wanted);
    comments::pass_on(table, |key| kept.contains_key(key));
    table.retain(|key, _| kept.contains_key(key));
    for (mut key, item) in table.iter_mut() {
        if mend_item(item, kept[key.get()], is_root) {
            key.fmt();
        }
    }
    for (key, value) in new {
        table.insert(key, new_item(value, is_root));
    }
    // Without a header of its own, an empty table would not be written.
    if table.is_empty() && !is_root {
        table.set_implicit(false);
        table.set_dotted(false);
    }
}

/// Says whether it was replaced by an item of another kind.
fn mend_item(item: &mut Item, wanted: &Json, is_at_the_root: bool) -> bool {
    match (&mut *item, wanted) {
        (Item::Value(value), _) => mend_value(value, wanted),
        (Item::Table(table), Json::Object(wanted)) => mend_table(table, wanted, false),
        (Item::ArrayOfTables(tables), Json::Array(all)) if is_list_of_tables(wanted) => {
            let mend = |old: Option<Table>, wanted: &Json| {
                let mut table = old.unwrap_or_default();
                wanted.as_object().into_iter().for_each(|wanted| mend_table(&mut table, wanted, false));
                table
            };
            let olds = Vec::from_iter(std::mem::take(tables));
            *tables = lined_up(olds, all, |table| json_of_table(table)).map(|(old, new)| mend(old, new)).collect();
        }
        (Item::Table(table), _) if is_list_of_tables(wanted) => {
            table.set_dotted(false);
            *item = ArrayOfTables::from_iter([std::mem::take(table)]).into();
            mend_item(item, wanted, is_at_the_root);
        }
        _ => {
            *item = new_item(wanted, is_at_the_root);
            return true;
        }
    }
    false
}

/// Each item that a list should have, with the old one that it takes after. What is the same at either end is paired
/// first, so that an item which is added or removed moves no comment to another.
fn lined_up<T>(
    mut olds: Vec<T>,
    wanted: &[Json],
    json_of: impl Fn(&T) -> Json,
) -> impl Iterator<Item = (Option<T>, &Json)> {
    let is_same = |(old, new): &(&T, &Json)| json_of(old) == **new;
    let at_the_start = olds.iter().zip(wanted).take_while(is_same).count();
    let at_the_end =
        olds[at_the_start..].iter().rev().zip(wanted[at_the_start..].iter().rev()).take_while(is_same).count();
    let last = olds.split_off(olds.len() - at_the_end);
    let first = olds.into_iter().map(Some).chain(std::iter::repeat_with(|| None)).take(wanted.len() - at_the_end);
    first.chain(last.into_iter().map(Some)).zip(wanted)
}

fn mend_value(value: &mut Value, wanted: &Json) {
    match (&mut *value, wanted) {
        (Value::InlineTable(table), Json::Object(wanted)) => mend_inline_table(table, wanted),
        (Value::Array(items), Json::Array(wanted)) => mend_array(items, wanted),
        (old, _) if json_of_value(old) == *wanted => {}
        (old, _) => {
            let decor = old.decor().clone();
            *old = new_value(wanted);
            *old.decor_mut() = decor;
        }
    }
}

fn mend_inline_table(table: &mut InlineTable, wanted: &Map<String, Json>) {
    let (kept, new) = pair_keys(table, wanted);
    let is_respaced = (kept.len() < table.len() || !new.is_empty()) && !table.to_string().trim().contains('\n');
    table.retain(|key, _| kept.contains_key(key));
    table.iter_mut().for_each(|(key, value)| mend_value(value, kept[key.get()]));
    table.extend(new.into_iter().map(|(key, value)| (key.as_str(), new_value(value))));
    if table.is_empty() {
        table.set_dotted(false);
    }
    if is_respaced {
        table.fmt();
    }
}

fn mend_array(items: &mut Array, wanted: &[Json]) {
    let (length, is_commented) = (items.len(), comments::are_in(items));
    let (opening, olds) = comments::take_items(items, length != wanted.len());
    let mend = |(old, wanted): (Option<Remarked>, &Json)| {
        let (mut item, remark) = old.unwrap_or_else(|| (new_value(wanted).decorated(INDENT, ""), String::new()));
        mend_value(&mut item, wanted);
        (item, remark)
    };
    comments::put_items(items, opening, lined_up(olds, wanted, |(item, _)| json_of_value(item)).map(mend));
    if items.len() != length && !is_commented {
        lay_out(items);
    }
}

/// One table to a line, so that a fault's line names it.
fn lay_out(items: &mut Array) {
    let in_a_line = if items.iter().any(Value::is_inline_table) { 1 } else { VALUES_IN_A_LINE };
    items.fmt();
    if items.len() > in_a_line {
        items.iter_mut().step_by(in_a_line).for_each(|item| item.decor_mut().set_prefix(INDENT));
        items.set_trailing_comma(true);
        items.set_trailing("\n");
    }
}

fn new_item(json: &Json, is_at_the_root: bool) -> Item {
    let section = |keys: &Map<String, Json>| {
        let mut table = Table::new();
        mend_table(&mut table, keys, false);
        table
    };
    let tables = || json.as_array().into_iter().flatten().filter_map(Json::as_object);
    match json {
        Json::Object(keys) if is_at_the_root => section(keys).into(),
        _ if is_list_of_tables(json) && tables().flat_map(Map::values).any(is_list_of_tables) => {
            ArrayOfTables::from_iter(tables().map(section)).into()
        }
        _ => new_value(json).into(),
    }
}

fn new_value(json: &Json) -> Value {
    match json {
        Json::Null => "".into(),
        Json::Bool(flag) => (*flag).into(),
        Json::Number(number) => number.as_i64().map_or_else(|| number.as_f64().unwrap_or(0.0).into(), Value::from),
        Json::String(text) => text.into(),
        Json::Array(all) => {
            let mut items = Array::from_iter(all.iter().map(new_value));
            lay_out(&mut items);
            items.into()
        }
        Json::Object(keys) => {
            let mut table = InlineTable::new();
            mend_inline_table(&mut table, keys);
            table.into()
        }
    }
}
