//! Writes the difference between two views. It compares them as they are, so what has not changed is never serialised.

use std::fmt::Write as _;
use std::io::Write as _;

use serde::Serialize;

use crate::hundred_yards::{Contact, Unit};
use crate::{Board, View, bloody_ground, hundred_yards};

struct Patch<'a> {
    json: &'a mut Vec<u8>,
    is_empty: bool,
    is_lean: bool,
    /// What each path that is given is relative to.
    within: String,
}

/// Names every field of a struct, so that a new one cannot be forgotten, each under the method that compares it.
macro_rules! compare {
    ($patch:expr, $path:literal, $type:path, $old:expr, $new:expr; $($method:ident: $($field:ident),+;)+) => {{
        let $type { $($($field,)+)+ } = $new;
        $($($patch.$method(concat!($path, "/", stringify!($field)), &$old.$field, $field);)+)+
    }};
}

impl View {
    /// Appends the list of [edits](crate::socket::Edit) that turn an older view into this one. A lean list goes into
    /// the fields of units and contacts, and has each edit as a list of its fields.
    pub fn write_patch(&self, old: &Self, is_lean: bool, json: &mut Vec<u8>) {
        json.push(b'[');
        let mut patch = Patch { json, is_empty: true, is_lean, within: String::new() };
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
                    units: units;
                    contacts: contacts;
                    list: held, last_seen, wrecks, markers, bursts, mortars, intended, draft;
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

    fn units(&mut self, path: &str, old: &[Unit], new: &[Unit]) {
        self.by_id(path, (old, new), |unit| unit.id, |patch, old, new| {
            compare!(patch, "", Unit, old, new;
                whole: id, side, hex, motion, front, readiness, condition, aboard, assaulting, bank, leader, in_ambush;
                optional: facing, out_of_command, assembles_at;
            );
        });
    }

    fn contacts(&mut self, path: &str, old: &[Contact], new: &[Contact]) {
        self.by_id(
            path,
            (old, new),
            |contact| contact.id,
            |patch, old, new| {
                compare!(patch, "", Contact, old, new;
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
        let [before_op, before_path, before_value, end] = if self.is_lean {
            [r#"[""#, r#"",""#, ",", "]"]
        } else {
            [r#"{"op":""#, r#"","path":""#, r#","value":"#, "}"]
        };
        for piece in [comma, before_op, op, before_path, &self.within, path] {
            self.json.extend_from_slice(piece.as_bytes());
        }
        if let Some(nth) = nth {
            write!(self.json, "/{nth}").expect("a vector takes any bytes");
        }
        self.json.push(b'"');
        if let Some(value) = value {
            self.json.extend_from_slice(before_value.as_bytes());
            serde_json::to_writer(&mut *self.json, value).expect("a view has only string keys");
        }
        self.json.extend_from_slice(end.as_bytes());
    }
}
