//! The frames that tell a socket how its feed has moved on. They are put together as text, so that nothing is copied first.

use std::cell::RefCell;
use std::sync::Arc;

use axum::body::Bytes;
use defilade_protocol::{Board, Entry, Error, ErrorCode, Patch, PerSide, View};
use libdeflater::{CompressionLvl, Compressor};

use super::Snapshot;
use super::narrator::reports;
use crate::time::Now;

/// Room for most frames.
const FRAME: usize = 4096;
/// A shorter frame would gain nothing.
const WORTH_DEFLATING: usize = 128;

/// How a client is kept up to date.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum UpdateMode {
    Views,
    Patches,
    /// Finer and terser patches, no warnings, and long frames deflated.
    Lean,
}

/// One frame, as it is sent.
#[derive(Clone, Debug, PartialEq)]
pub enum Payload {
    Text(Bytes),
    Deflated(Bytes),
}

impl UpdateMode {
    /// Each frame is deflated by itself. A stream would cost each socket 300 KiB, and no two could share a frame.
    pub fn pack(self, json: Vec<u8>) -> Payload {
        thread_local! {
            static COMPRESSOR: RefCell<Compressor> = Compressor::new(CompressionLvl::default()).into();
        }
        if self != Self::Lean || json.len() < WORTH_DEFLATING {
            return Payload::Text(json.into());
        }
        COMPRESSOR.with_borrow_mut(|compressor| {
            let mut deflated = vec![0; compressor.deflate_compress_bound(json.len())];
            let length = compressor.deflate_compress(&json, &mut deflated).expect("it has the room that it asked for");
            Payload::Deflated(Bytes::copy_from_slice(&deflated[..length]))
        })
    }
}

/// A frame, and the view that a socket has once it has been sent that.
#[derive(Clone)]
pub struct Update {
    pub payload: Payload,
    pub view: Arc<View>,
}

impl Snapshot {
    /// The frame with a feed's last entries, for a socket that has been shown an older view.
    pub fn update(&self, entries: &[Entry], mode: UpdateMode, shown: Option<&View>) -> Update {
        let picture = self.drawn_picture();
        let Some(old) = shown else { return whole(None, entries, self.view_in(mode, picture.board(), self.at), mode) };
        // An umpire's board is the truth, and a bidder's gives way to his side's. No facts lead to those.
        let facts = Vec::from_iter(reports(entries).map(|(_, report)| &report.fact));
        let facts = (self.truth.is_none() && !old.bidding).then_some(&facts[..]);
        let mut frame = begin(r#"{"type":"patch","entries":"#, entries, r#","patch":"#);
        let view = Patch::write(&mut frame, mode == UpdateMode::Lean, |patch| {
            let mut board = old.board.clone();
            picture.redraw(&mut board, facts, patch);
            let view = self.view_in(mode, board, self.at);
            patch.around_the_board(old, &view);
            view
        });
        debug_assert!(view.board == picture.board(), "a fact has changed a part of the board that it does not name");
        frame.push(b'}');
        Update { payload: mode.pack(frame), view: view.into() }
    }

    /// The answer to a `hello`, with the entries that its socket has missed.
    pub fn greeting(&self, id: Option<u64>, missed: &[Entry], mode: UpdateMode, now: Now) -> Update {
        let mut greeting = whole(id, missed, self.view_in(mode, self.drawn_picture().board(), now), mode);
        blot_out_times(Arc::make_mut(&mut greeting.view));
        greeting
    }

    pub fn check_can_resume(&self, seq: u64) -> Result<(), Error> {
        let last = self.seq();
        if seq <= last {
            return Ok(());
        }
        let message = format!(
            "This feed ends at entry {last}, so it cannot resume after {seq}. The server may have been restored from \
             a backup. Open the match again, which resumes from 0."
        );
        Err(Error::new(ErrorCode::Malformed, message))
    }

    fn view_in(&self, mode: UpdateMode, board: Board, now: Now) -> View {
        let view = self.view_around(board, now);
        if mode == UpdateMode::Lean { view } else { self.with_warnings(view) }
    }
}

/// Sockets that come at different moments are shown different times. Blotted out, those are sure to be in their next
/// patch, and that can be the same for them all.
fn blot_out_times(view: &mut View) {
    let never = PerSide::from_fn(|_| u64::MAX);
    if let Some(clocks) = &mut view.clocks {
        (clocks.left, clocks.vacation) = (never, never);
    }
    if let Some(fixture) = &mut view.tournament {
        (fixture.used, fixture.ends_in) = (never, None);
    }
}

fn whole(id: Option<u64>, entries: &[Entry], view: View, mode: UpdateMode) -> Update {
    let id = id.map(|id| format!(r#""id":{id},"#)).unwrap_or_default();
    let mut frame = begin(&format!(r#"{{{id}"type":"update","entries":"#), entries, r#","view":"#);
    view.write_json(&mut frame);
    frame.push(b'}');
    Update { payload: mode.pack(frame), view: view.into() }
}

fn begin(before: &str, entries: &[Entry], after: &str) -> Vec<u8> {
    let mut frame = Vec::with_capacity(FRAME);
    frame.extend_from_slice(before.as_bytes());
    Entry::write_json(entries, &mut frame);
    frame.extend_from_slice(after.as_bytes());
    frame
}
