//! What sockets are told of new rows. Nothing is made for an audience that has none open, and each frame is made once,
//! by the first socket that gets to it.

use std::sync::Arc;

use defilade_protocol::{Entry, Error, View};
use tokio::sync::{Mutex, mpsc};

use super::work_out;
use crate::matches::{Narrator, Payload, Row, Snapshot, Update, UpdateMode};

/// An audience's share of some new rows.
pub(crate) struct News {
    snapshot: Arc<Snapshot>,
    made: Mutex<Made>,
}

struct Made {
    untold: Option<(Narrator, Arc<Vec<Row>>)>,
    entries: Result<Vec<Entry>, Error>,
    /// Each with its mode, and the view that it patches.
    updates: Vec<(UpdateMode, Option<Arc<View>>, Update)>,
}

impl News {
    pub(super) fn new(earlier: &Snapshot, snapshot: &Arc<Snapshot>, rows: &Arc<Vec<Row>>) -> Self {
        let untold = Some((snapshot.narrator_since(earlier), Arc::clone(rows)));
        Self {
            snapshot: Arc::clone(snapshot),
            made: Made { untold, entries: Ok(Vec::new()), updates: Vec::new() }.into(),
        }
    }

    async fn update(&self, mode: UpdateMode, shown: Option<Arc<View>>) -> Result<Update, Error> {
        let (made, is_large) = (&mut *self.made.lock().await, self.snapshot.is_large());
        let is_shown =
            |old: &Option<Arc<View>>| old.as_ref().map(Arc::as_ptr) == shown.as_ref().map(Arc::as_ptr) || *old == shown;
        if let Some((.., update)) = made.updates.iter().find(|(own, old, _)| *own == mode && is_shown(old)) {
            return Ok(update.clone());
        }
        if let Some((narrator, rows)) = made.untold.take() {
            made.entries = work_out(is_large, || Ok(narrator.tell(&*rows)));
        }
        let entries = made.entries.as_ref().map_err(Error::clone)?;
        let update = work_out(is_large, || Ok(self.snapshot.update(entries, mode, shown.as_deref())))?;
        made.updates.push((mode, shown, update.clone()));
        Ok(update)
    }
}

/// One socket's news.
pub(crate) struct Frames {
    /// The last item is the reason that there are no more.
    pub news: mpsc::Receiver<Result<Arc<News>, Error>>,
    mode: UpdateMode,
    /// The view that the socket has, if it is sent patches.
    shown: Option<Arc<View>>,
}

impl Frames {
    pub(super) fn new(news: mpsc::Receiver<Result<Arc<News>, Error>>, mode: UpdateMode) -> Self {
        Self { news, mode, shown: None }
    }

    pub async fn frame_of(&mut self, news: &News) -> Result<Payload, Error> {
        let update = news.update(self.mode, self.shown.take()).await?;
        Ok(self.show(update))
    }

    pub(super) fn show(&mut self, Update { payload, view }: Update) -> Payload {
        self.shown = Some(view).filter(|_| self.mode != UpdateMode::Views);
        payload
    }
}
