//! Writes down how a view changes. Values are compared as they are, so what has not changed is never serialised.

use std::fmt::Write as _;
use std::io::Write as _;

use serde::Serialize;

use crate::View;
use crate::hundred_yards::{Contact, Unit};

/// A list of [edits](crate::socket::Edit). The default one is for no reader, and writes nothing.
#[derive(Default)]
pub struct Patch<'a> {
    json: Option<&'a mut Vec<u8>>,
    has_edits: bool,
    is_lean: bool,
    /// What each path that is given is relative to.
    within: String,
}

/// Names every field of a struct, so that a new one cannot be forgotten, each under the method that compares it.
macro_rules! compare {
    ($patch:expr, $type:path, $old:expr, $new:expr $(, $skipped:ident)?; $($method:ident: $($field:ident),+;)+) => {{
        let $type { $($skipped: _,)? $($($field,)+)+ } = $new;
        $($($patch.$method(concat!("/", stringify!($field)), &$old.$field, $field);)+)+
    }};
}

impl<'a> Patch<'a> {
    /// Appends the edits that `make` gives. A lean list goes into the fields of units and contacts, and has each edit
    /// as a list of its fields.
    pub fn write<T>(json: &'a mut Vec<u8>, is_lean: bool, make: impl FnOnce(&mut Self) -> T) -> T {
        json.push(b'[');
        let mut patch = Self { json: Some(json), is_lean, ..Self::default() };
        let made = make(&mut patch);
        patch.json.into_iter().for_each(|json| json.push(b']'));
        made
    }

    /// All of a view but its board, whose edits its game gives.
    pub fn around_the_board(&mut self, old: &View, new: &View) {
        compare!(self, View, old, new, board;
            whole: id, seq, scenario, side, role, commitment, vacant, open_spectating, waiting_for, status, prompt, result;
            optional: bidding, pace, clocks, offers, standing, plan, room_to_plan, computer, tournament, lesson;
            optional: umpire, empty_seats, paused, team, muted, listing;
        );
    }

    /// The hex game's.
    pub fn units(&mut self, path: &str, old: &[Unit], new: &[Unit]) {
        self.by_id(path, (old, new), |unit| unit.id, |patch, old, new| {
            compare!(patch, Unit, old, new;
                whole: id, side, hex, motion, front, readiness, condition, aboard, assaulting, bank, leader, in_ambush;
                optional: facing, out_of_command, assembles_at;
            );
        });
    }

    /// The hex game's.
    pub fn contacts(&mut self, path: &str, old: &[Contact], new: &[Contact]) {
        self.by_id(
            path,
            (old, new),
            |contact| contact.id,
            |patch, old, new| {
                compare!(patch, Contact, old, new;
                    whole: id, hex, class, motion, front, condition, riders, assaulting, unit;
                    optional: facing;
                );
            },
        );
    }

    /// A list whose items keep their order as others come and go.
    fn by_id<T: PartialEq + Serialize, Id: PartialEq>(
        &mut self,
        path: &str,
        (old, new): (&[T], &[T]),
        id: fn(&T) -> Id,
        fields: fn(&mut Self, &T, &T),
    ) {
        if !self.is_lean || old.is_empty() || new.is_empty() {
            return self.list(path, old, new);
        }
        let mut rest = old;
        for (nth, item) in new.iter().enumerate() {
            let Some(gone) = rest.iter().position(|old| id(old) == id(item)) else {
                self.edit("add", path, Some(nth), Some(item));
                continue;
            };
            (0..gone).for_each(|_| self.edit("remove", path, Some(nth), None::<&T>));
            if rest[gone] != *item {
                write!(self.within, "{path}/{nth}").expect("a string takes any text");
                fields(self, &rest[gone], item);
                self.within.clear();
            }
            rest = &rest[gone + 1..];
        }
        rest.iter().for_each(|_| self.edit("remove", path, Some(new.len()), None::<&T>));
    }

    /// A value that is sent again if any of it differs.
    pub fn whole<T: PartialEq + Serialize>(&mut self, path: &str, old: &T, new: &T) {
        if old != new {
            self.edit("add", path, None, Some(new));
        }
    }

    /// A field that a view leaves out when it is empty.
    pub fn optional<T: Default + PartialEq + Serialize>(&mut self, path: &str, old: &T, new: &T) {
        if old != new {
            let value = Some(new).filter(|&new| *new != T::default());
            self.edit(if value.is_some() { "add" } else { "remove" }, path, None, value);
        }
    }

    /// A list of which each item that differs is sent again.
    pub fn list<T: PartialEq + Serialize>(&mut self, path: &str, old: &[T], new: &[T]) {
        if old.is_empty() || new.is_empty() {
            return self.whole(path, &old, &new);
        }
        for (nth, item) in new.iter().enumerate().filter(|&(nth, item)| old.get(nth) != Some(item)) {
            self.edit(if nth < old.len() { "replace" } else { "add" }, path, Some(nth), Some(item));
        }
        (new.len()..old.len()).rev().for_each(|nth| self.edit("remove", path, Some(nth), None::<&T>));
    }

    fn edit(&mut self, op: &str, path: &str, nth: Option<usize>, value: Option<&impl Serialize>) {
        let Some(json) = &mut self.json else { return };
        let comma = if std::mem::replace(&mut self.has_edits, true) { "," } else { "" };
        let [before_op, before_path, before_value, end] = if self.is_lean {
            [r#"[""#, r#"",""#, ",", "]"]
        } else {
            [r#"{"op":""#, r#"","path":""#, r#","value":"#, "}"]
        };
        for piece in [comma, before_op, op, before_path, &self.within, path] {
            json.extend_from_slice(piece.as_bytes());
        }
        if let Some(nth) = nth {
            write!(json, "/{nth}").expect("a vector takes any bytes");
        }
        json.push(b'"');
        if let Some(value) = value {
            json.extend_from_slice(before_value.as_bytes());
            serde_json::to_writer(&mut **json, value).expect("a view has only string keys");
        }
        json.extend_from_slice(end.as_bytes());
    }
}
