//! What is kept on the device: versioned JSON entries, under the site's folder. Full storage and denied storage are
//! dealt with here.

mod area;
mod entry;

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::IgnoredAny;

pub use self::area::StorageArea;
use self::entry::check_version;
pub use self::entry::{Entry, StoreError};

/// Games are kept for at most this many links, since other sites on the server may share its few megabytes of storage.
pub const MOST_LINKS_WITH_GAMES: usize = 200;

/// A browser's `localStorage`, or a stand-in. Where the browser denies access, it is empty and refuses every write.
pub trait Storage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Writes a value, and returns whether that succeeded. If it did not, the old value stays.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
}

/// The text of each entry that could not be written, by its key.
pub type UnsavedEntries = BTreeMap<String, String>;

pub struct Store {
    storage: Box<dyn Storage>,
    prefix: String,
    /// The key of the games that this page has open, which are never deleted to make room.
    open_games: String,
    /// Entries that could not be written, which last only as long as the page. A page that loads another in its own
    /// place passes them on.
    pub unsaved: UnsavedEntries,
}

impl Store {
    /// Copies of Turnwise in different folders of one server share its storage, but no entry.
    pub fn new(storage: impl Storage + 'static, folder: &str) -> Self {
        Self {
            storage: Box::new(storage),
            prefix: format!("turnwise:{folder}:"),
            open_games: String::new(),
            unsaved: BTreeMap::new(),
        }
    }

    /// Spares the games of this link when others are deleted to make room.
    pub fn set_open_games(&mut self, name: &str) {
        self.open_games = self.key(StorageArea::Games, name);
    }

    fn key(&self, area: StorageArea, name: &str) -> String {
        format!("{}{}:{name}", self.prefix, area.name())
    }

    /// The name of every entry in an area, saved or not.
    pub fn names(&self, area: StorageArea) -> Vec<String> {
        let prefix = self.key(area, "");
        let mut keys = self.storage.keys();
        keys.extend(self.unsaved.keys().filter(|key| self.storage.get(key).is_none()).cloned());
        keys.iter().filter_map(|key| key.strip_prefix(&prefix)).map(str::to_owned).collect()
    }

    /// The entry's text as it is in storage now. Another tab may have written it.
    pub fn saved_text(&self, area: StorageArea, name: &str) -> Option<String> {
        self.storage.get(&self.key(area, name))
    }

    /// What this page last tried to write, if that failed.
    pub fn unsaved_text(&self, area: StorageArea, name: &str) -> Option<&str> {
        self.unsaved.get(&self.key(area, name)).map(String::as_str)
    }

    /// Copies the saved entry `from` to an unsaved entry `to`, which is written to storage with the next change.
    pub fn copy_as_unsaved(&mut self, area: StorageArea, from: &str, to: &str) {
        if let Some(text) = self.saved_text(area, from) {
            self.unsaved.insert(self.key(area, to), text);
        }
    }

    /// Writes a whole entry, and returns its text. If that fails, storage is unchanged, and the entry is kept in
    /// [`Self::unsaved`]. With `keeps_old_text`, the text that is being replaced is first copied to a key of its own.
    pub fn save<T: Serialize>(
        &mut self,
        area: StorageArea,
        name: &str,
        work: &T,
        now: u64,
        keeps_old_text: bool,
    ) -> Result<String, StoreError> {
        let entry = Entry { version: area.version(), saved_at: now, work };
        let text = serde_json::to_string(&entry).expect("work is plain data");
        let copy_key =
            keeps_old_text.then(|| format!("{}unreadable:{now}:{}:{name}", self.prefix, area.name()));
        let key = self.key(area, name);
        match self.write(area, &key, &text, copy_key) {
            Ok(()) => {
                self.unsaved.remove(&key);
                Ok(text)
            }
            Err(error) => {
                self.unsaved.insert(key, text);
                Err(error)
            }
        }
    }

    fn write(
        &self,
        area: StorageArea,
        key: &str,
        text: &str,
        copy_key: Option<String>,
    ) -> Result<(), StoreError> {
        let old_text = self.storage.get(key);
        if let Some(old_text) = &old_text {
            if let Err(newer @ StoreError::Newer { .. }) = check_version(area, old_text) {
                return Err(newer);
            }
            if let Some(copy_key) = &copy_key {
                self.set_making_room(copy_key, old_text)?;
            }
        }
        if let Err(refused) = self.set_making_room(key, text) {
            // The old text is still in its place, so it needs no copy.
            copy_key.inspect(|copy_key| self.storage.remove(copy_key));
            return Err(refused);
        }
        if old_text.is_none() {
            for old in self.games_newest_first().iter().skip(MOST_LINKS_WITH_GAMES) {
                self.storage.remove(&old.key);
            }
        }
        Ok(())
    }

    /// If storage is full, the oldest games are deleted to make room. Nothing else ever is.
    fn set_making_room(&self, key: &str, text: &str) -> Result<(), StoreError> {
        if self.storage.set(key, text) {
            return Ok(());
        }
        let games = self.games_newest_first();
        let others = || games.iter().filter(|game| game.key != key && game.key != self.open_games);
        for oldest in others().rev() {
            self.storage.remove(&oldest.key);
            if self.storage.set(key, text) {
                return Ok(());
            }
        }
        // Deleting all the other games did not make enough room, so put them back.
        for game in others() {
            self.storage.set(&game.key, &game.text);
        }
        Err(StoreError::Refused)
    }

    /// Lists the saved games whose version and time this release can read, which are the only ones that it may delete.
    fn games_newest_first(&self) -> Vec<StoredGames> {
        let mut games: Vec<StoredGames> = Vec::new();
        for key in self.keys_under(&self.key(StorageArea::Games, "")) {
            let text = self.storage.get(&key).unwrap_or_default();
            if let Ok(Entry { saved_at, .. }) = Entry::<IgnoredAny>::read(StorageArea::Games, &text) {
                let place = games.partition_point(|other| other.saved_at > saved_at);
                games.insert(place, StoredGames { key, text, saved_at });
            }
        }
        games
    }

    fn keys_under(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.storage.keys();
        keys.retain(|key| key.starts_with(prefix));
        keys
    }

    /// Removes all the work of this folder, and tells the pages that still show some.
    pub fn forget_all(&self) {
        for key in self.keys_under(&self.prefix) {
            self.storage.remove(&key);
        }
        self.storage.set(&self.forgetting_key(), "1");
        self.storage.remove(&self.forgetting_key());
    }

    /// A change to this key is how other pages hear of [`Self::forget_all`].
    pub fn forgetting_key(&self) -> String {
        format!("{}forgetting", self.prefix)
    }
}

struct StoredGames {
    key: String,
    text: String,
    saved_at: u64,
}
