//! Counts what each caller holds, for as long as he holds it.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use defilade_protocol::{Error, ErrorCode};

use crate::auth::secrets::Hash;

pub struct Tally {
    what: &'static str,
    most: usize,
    held: Mutex<HashMap<Hash, usize>>,
}

pub struct Held {
    tally: Arc<Tally>,
    caller: Hash,
}

impl Tally {
    pub fn new(what: &'static str, most: usize) -> Arc<Self> {
        Arc::new(Self { what, most, held: Mutex::default() })
    }

    pub fn take(self: &Arc<Self>, caller: &str) -> Result<Held, Error> {
        let (caller, mut held) = (Hash::of(caller), self.held());
        let count = held.entry(caller).or_default();
        if *count >= self.most {
            let message = format!("There are {} {} already, and that is the most.", self.most, self.what);
            return Err(Error::new(ErrorCode::TooOften, message));
        }
        *count += 1;
        Ok(Held { tally: Arc::clone(self), caller })
    }

    fn held(&self) -> MutexGuard<'_, HashMap<Hash, usize>> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        if let Entry::Occupied(count) = self.tally.held().entry(self.caller).and_modify(|count| *count -= 1)
            && *count.get() == 0
        {
            count.remove();
        }
    }
}
