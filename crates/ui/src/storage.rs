//! The browser's storage. A sandbox or a setting may deny it, and then it is empty and takes nothing.

use std::cell::RefCell;
use std::rc::Rc;

use turnwise_app::store::{Storage, Store};

use crate::browser;

pub struct LocalStorage(Option<web_sys::Storage>);

impl LocalStorage {
    pub fn open() -> Self {
        Self(browser::window().local_storage().ok().flatten())
    }

    /// For a page whose work is not to be kept.
    pub fn denied() -> Self {
        Self(None)
    }
}

impl Storage for LocalStorage {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|place| storage.key(place).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.0.as_ref().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.0 {
            let _ = storage.remove_item(key);
        }
    }
}

/// Keys with their values.
pub type Entries = Vec<(String, String)>;

/// Storage that nothing can deny, and that ends with the page. Its clones share their entries.
#[derive(Clone, Default)]
pub struct MemoryStorage(Rc<RefCell<Entries>>);

impl MemoryStorage {
    pub fn holding(entries: Entries) -> Self {
        Self(Rc::new(RefCell::new(entries)))
    }

    pub fn into_entries(self) -> Entries {
        self.0.take()
    }
}

impl Storage for MemoryStorage {
    fn keys(&self) -> Vec<String> {
        self.0.borrow().iter().map(|(key, _)| key.clone()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().iter().find(|(other, _)| other == key).map(|(_, value)| value.clone())
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.remove(key);
        self.0.borrow_mut().push((key.to_owned(), value.to_owned()));
        true
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().retain(|(other, _)| other != key);
    }
}

/// The store of this copy of the site. What a teacher tries in Share's preview is nobody's work.
pub fn open_store() -> Store {
    let storage = if browser::is_preview() { LocalStorage::denied() } else { LocalStorage::open() };
    Store::new(storage, &browser::site_folder())
}
