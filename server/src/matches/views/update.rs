//! The frames that tell a socket how its feed has moved on. The entries are JSON already, so these are put together as text.

use std::sync::Arc;

use defilade_protocol::View;

/// Room for most patches.
const PATCH: usize = 3072;

/// How a client is kept up to date.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum UpdateMode {
    Views,
    Patches,
}

/// Some entries of a feed, and the view after them.
#[derive(Debug, PartialEq)]
pub struct Update {
    /// With commas between them.
    pub(super) entries: Vec<u8>,
    pub view: Arc<View>,
}

impl Update {
    /// An `update` frame, which may answer a `hello`.
    pub fn whole(&self, id: Option<u64>) -> Vec<u8> {
        let id = id.map(|id| format!(r#""id":{id},"#)).unwrap_or_default();
        let mut frame = self.begin(&format!(r#"{{{id}"type":"update","entries":["#), r#"],"view":"#);
        self.view.write_json(&mut frame);
        frame.push(b'}');
        frame
    }

    /// A `patch` frame, for a socket that has an older view.
    pub fn patch(&self, old: &View) -> Vec<u8> {
        let mut frame = self.begin(r#"{"type":"patch","entries":["#, r#"],"patch":"#);
        self.view.write_patch(old, &mut frame);
        frame.push(b'}');
        frame
    }

    fn begin(&self, before: &str, after: &str) -> Vec<u8> {
        let mut frame = Vec::with_capacity(self.entries.len() + PATCH);
        [before.as_bytes(), &self.entries, after.as_bytes()].iter().for_each(|piece| frame.extend_from_slice(piece));
        frame
    }
}
