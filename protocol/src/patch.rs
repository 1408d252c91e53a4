//! Writes the difference between two views. It compares them as they are, so what has not changed is never serialised.

use std::io::Write;

use serde::Serialize;

use crate::{Board, View, bloody_ground, hundred_yards};

struct Patch<'a> {
    json: &'a mut Vec<u8>,
    is_empty: bool,
}

/// Names every field of a struct, so that a new one cannot be forgotten, each under the method that compares it.
macro_rules! compare {
    ($patch:expr, $path:literal, $type:path, $old:expr, $new:expr; $($method:ident: $($field:ident),+;)+) => {{
        let $type { $($($field,)+)+ } = $new;
        $($($patch.$method(concat!($path, "/", stringify!($field)), &$old.$field, $field);)+)+
    }};
}

impl View {
    /// Appends the list of [edits](crate::socket::Edit) that turn an older view into this one.
    pub fn write_patch(&self, old: &Self, json: &mut Vec<u8>) {
        json.push(b'[');
        let mut patch = Patch { json, is_empty: true };
        compare!(patch, "", Self, old, self;
            whole: id, seq, scenario, side, role, commitment, vacant, open_spectating, waiting_for, status, prompt, result;
            optional: bidding, pace, clocks, offers, standing, plan, room_to_plan, computer, tournament, lesson;
            optional: umpire, empty_seats, paused, team, muted, listing;
            board: board;
        );
        json.push(b']');
    }
}

impl Patch<'_> {
    fn board(&mut self, path: &str, old: &Board, new: &Board) {
        match (old, new) {
            (Board::HundredYards(old), Board::HundredYards(new)) => {
                compare!(self, "/board", hundred_yards::Board, old, &**new;
                    whole: phase, turn, minutes, score, losses, initiative, cycle, call;
                    list: held, units, contacts, last_seen, wrecks, markers, bursts, mortars, intended, draft;
                    optional: works, darkness, lit, through, basket;
                );
            }
            (Board::BloodyGround(old), Board::BloodyGround(new)) => {
                compare!(self, "/board", bloody_ground::Board, old, &**new;
                    whole: turn, initiative, call, in_ambush, ordered, in_melee, lost;
                    list: units, contacts, last_seen, volleys, charges, draft;
                    optional: basket, away, out_of_reach;
                );
            }
            _ => self.whole(path, old, new),
        }
    }

    fn whole<T: PartialEq + Serialize>(&mut self, path: &str, old: &T, new: &T) {
        if old != new {
            self.edit("add", path, None, Some(new));
        }
    }

    /// A field that a view leaves out when it is empty.
    fn optional<T: Default + PartialEq + Serialize>(&mut self, path: &str, old: &T, new: &T) {
        if old != new {
            let value = Some(new).filter(|&new| *new != T::default());
            self.edit(if value.is_some() { "add" } else { "remove" }, path, None, value);
        }
    }

    fn list<T: PartialEq + Serialize>(&mut self, path: &str, old: &[T], new: &[T]) {
        if old.is_empty() || new.is_empty() {
            return self.whole(path, &old, &new);
        }
        for (nth, item) in new.iter().enumerate().filter(|&(nth, item)| old.get(nth) != Some(item)) {
            self.edit(if nth < old.len() { "replace" } else { "add" }, path, Some(nth), Some(item));
        }
        (new.len()..old.len()).rev().for_each(|nth| self.edit("remove", path, Some(nth), None::<&T>));
    }

    fn edit(&mut self, op: &str, path: &str, nth: Option<usize>, value: Option<&impl Serialize>) {
        let comma = if std::mem::take(&mut self.is_empty) { "" } else { "," };
        for piece in [comma, r#"{"op":""#, op, r#"","path":""#, path] {
            self.json.extend_from_slice(piece.as_bytes());
        }
        if let Some(nth) = nth {
            write!(self.json, "/{nth}").expect("a vector takes any bytes");
        }
        self.json.push(b'"');
        if let Some(value) = value {
            self.json.extend_from_slice(br#","value":"#);
            serde_json::to_writer(&mut *self.json, value).expect("a view has only string keys");
        }
        self.json.push(b'}');
    }
}
