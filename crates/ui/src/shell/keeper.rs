//! Holds the work that was done from one link, and saves it after each change.

use std::rc::Rc;

use turnwise_app::link::Link;
use turnwise_app::store::{Store, StoreError};
use turnwise_app::work::{Saver, Work};

use crate::browser;
use crate::storage::open_store;

pub struct Keeper {
    /// The link as it was opened, which names the work.
    pub opened: Link,
    pub work: Rc<Work>,
    /// Why some saved work could not be read.
    pub load_error: Option<StoreError>,
    /// Whether the latest work is only in this page.
    pub is_unsaved: bool,
    store: Store,
    saver: Saver,
}

impl Keeper {
    pub fn load(opened: Link) -> Self {
        let store = open_store();
        let mut work = Work::new(opened.page.clone(), browser::random_seed());
        let (saver, loaded) = Saver::load(&store, &opened, &mut work);
        Self { opened, work: Rc::new(work), load_error: loaded.err(), is_unsaved: false, store, saver }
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
