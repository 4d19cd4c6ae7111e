//! The browser's storage. If a sandbox or a setting denies it, it reads as empty and refuses every write.

use turnwise_app::store::{Storage, Store};

use crate::browser;

pub struct BrowserStorage(Option<web_sys::Storage>);

impl BrowserStorage {
    pub fn open() -> Self {
        Self(browser::window().local_storage().ok().flatten())
    }

    /// The storage that lasts as long as this tab.
    pub fn of_the_tab() -> Self {
        Self(browser::window().session_storage().ok().flatten().filter(|_| !browser::is_preview()))
    }

    /// A storage that saves nothing, for a page whose work is not to be kept.
    pub fn denied() -> Self {
        Self(None)
    }
}

impl Storage for BrowserStorage {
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

/// The store of this copy of the site. Nothing that a teacher tries in Share's preview is saved.
pub fn open_store() -> Store {
    let storage = if browser::is_preview() { BrowserStorage::denied() } else { BrowserStorage::open() };
    Store::new(storage, &browser::site_folder())
}
