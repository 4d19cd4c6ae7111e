//! Holds the work that was done from one link, and saves it after each change.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use turnwise_app::link::Link;
use turnwise_app::store::{Store, StoreError};
use turnwise_app::work::{Saver, Work};

use crate::browser;
use crate::storage::{Entries, MemoryStorage, open_store};

/// Work on its way from one program to the next, in the form in which it is saved.
#[derive(Serialize, Deserialize)]
pub struct PackedWork {
    opened: String,
    seed: u64,
    entries: Entries,
}

pub struct Keeper {
    /// The link as it was opened, which names the work.
    pub opened: Link,
    pub work: Rc<Work>,
    /// Why some saved work could not be read.
    pub load_error: Option<StoreError>,
    /// Whether the latest work is only in this page.
    pub is_unsaved: bool,
    /// Of the computer's choices, where the link gives none.
    seed: u64,
    store: Store,
    saver: Saver,
}

impl Keeper {
    pub fn load(opened: Link) -> Self {
        Self::load_with_seed(opened, browser::random_seed())
    }

    fn load_with_seed(opened: Link, seed: u64) -> Self {
        let store = open_store();
        let mut work = Work::new(opened.page.clone(), seed);
        let (saver, loaded) = Saver::load(&store, &opened, &mut work);
        Self { opened, work: Rc::new(work), load_error: loaded.err(), is_unsaved: false, seed, store, saver }
    }

    pub fn pack(&self) -> PackedWork {
        let storage = MemoryStorage::default();
        let store = Store::new(storage.clone(), "");
        let mut no_work = Work::new(self.opened.page.clone(), self.seed);
        let (mut saver, _) = Saver::load(&store, &self.opened, &mut no_work);
        let saved = saver.save(&store, &mut Work::clone(&self.work), browser::now());
        debug_assert!(saved.is_ok(), "memory takes every write");
        PackedWork { opened: self.opened.to_string(), seed: self.seed, entries: storage.into_entries() }
    }

    pub fn unpack(packed: PackedWork) -> Self {
        let mut keeper = Self::load_with_seed(Link::read(&packed.opened).link, packed.seed);
        let store = Store::new(MemoryStorage::holding(packed.entries), "");
        let (_, loaded) = Saver::load(&store, &keeper.opened, Rc::make_mut(&mut keeper.work));
        keeper.load_error = keeper.load_error.or(loaded.err());
        keeper
    }

    pub fn change<T>(&mut self, change: impl FnOnce(&mut Work) -> T) -> T {
        let work = Rc::make_mut(&mut self.work);
        let outcome = change(work);
        self.is_unsaved = self.saver.save(&self.store, work, browser::now()).is_err();
        outcome
    }

    pub fn has_progress(&self) -> bool {
        self.work.has_progress_from(&self.opened.page)
    }
}
