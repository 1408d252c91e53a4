//! A scenario with ten times the hexes and units: ten copies, each south of the last, as one battle.

use defilade_protocol::hundred_yards::Hex;
use toml::{Table, Value};

const COPIES: u8 = 10;

/// Gives one copy its own ids, names and hexes.
fn shift(value: &Value, key: &str, copy: u8, rows: u8) -> Value {
    let south =
        |name: &str| name.parse().map(|hex: Hex| Hex { row: hex.row + copy * rows, ..hex }.to_string()).expect("a hex");
    match (value, key) {
        (Value::Array(items), _) => items.iter().map(|item| shift(item, key, copy, rows)).collect::<Vec<_>>().into(),
        (Value::Table(table), _) => {
            Table::from_iter(table.iter().map(|(key, item)| (key.clone(), shift(item, key, copy, rows)))).into()
        }
        (Value::String(text), "id" | "aboard" | "name" | "company") => format!("{text}x{copy}").into(),
        (Value::String(text), "at" | "zone" | "walls" | "foxholes") => {
            text.split('-').map(south).collect::<Vec<_>>().join("-").into()
        }
        _ => value.clone(),
    }
}

pub fn of(source: &str) -> String {
    let mut file: Table = source.parse().expect("a scenario is TOML");
    let drawing = file["map"]["hexes"].as_str().expect("a drawing").lines().skip(1);
    let rows: Vec<_> =
        drawing.filter_map(|line| line.trim().split_once(' ')).map(|(_, cells)| format!("{cells}\n")).collect();
    file["map"]["hexes"] = rows.concat().repeat(COPIES.into()).into();
    for (table, keys) in
        [("map", ["walls", "foxholes"]), ("attacker", ["platoons", "mortars"]), ("defender", ["platoons", "mortars"])]
    {
        for key in keys {
            let copies = (0..COPIES).map(|copy| shift(&file[table][key], key, copy, rows.len() as u8));
            file[table][key] =
                copies.flat_map(|copy| copy.as_array().cloned().unwrap_or_default()).collect::<Vec<_>>().into();
        }
    }
    file.to_string()
}
