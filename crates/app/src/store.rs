//! What is kept on the device: versioned JSON entries, under the site's folder.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

/// The version of every entry that this release writes. docs/saved-work.md gives the format.
pub const VERSION: u32 = 1;
/// The games of so many links are kept. Other sites may share the server's few megabytes.
pub const MOST_LINKS_WITH_GAMES: usize = 200;

/// A browser's `localStorage`, or a stand-in. A denied one is empty, and refuses every write.
pub trait Storage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Whether the value was taken. If not, the old one stays.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
}

/// What an entry holds. Only games ever make room for something else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Games,
    Tries,
    Experiments,
    Ticks,
    Draft,
    Progress,
    HandIns,
}

impl Shelf {
    fn name(self) -> &'static str {
        match self {
            Self::Games => "games",
            Self::Tries => "tries",
            Self::Experiments => "experiments",
            Self::Ticks => "ticks",
            Self::Draft => "draft",
            Self::Progress => "progress",
            Self::HandIns => "hand-ins",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StoreError {
    /// A later release wrote the entry, which is left alone.
    Newer {
        version: u32,
    },
    Damaged,
    /// Storage is denied or full.
    Refused,
}

#[derive(Serialize, Deserialize)]
struct Entry<T> {
    version: u32,
    /// Milliseconds since 1970.
    saved_at: u64,
    work: T,
}

pub struct Store {
    storage: Box<dyn Storage>,
    prefix: String,
}

impl Store {
    /// Copies of Turnwise in different folders of one server share its storage, but no entry.
    pub fn new(storage: impl Storage + 'static, folder: &str) -> Self {
        Self { storage: Box::new(storage), prefix: format!("turnwise:{folder}:") }
    }

    fn key(&self, shelf: Shelf, name: &str) -> String {
        format!("{}{}:{name}", self.prefix, shelf.name())
    }

    pub fn load<T: DeserializeOwned>(&self, shelf: Shelf, name: &str) -> Result<Option<T>, StoreError> {
        let Some(text) = self.storage.get(&self.key(shelf, name)) else { return Ok(None) };
        check_version(&text)?;
        let entry: Entry<T> = serde_json::from_str(&text).map_err(|_| StoreError::Damaged)?;
        Ok(Some(entry.work))
    }

    /// Writes the entry whole, or leaves the store as it was.
    pub fn save<T: Serialize>(&self, shelf: Shelf, name: &str, work: &T, now: u64) -> Result<(), StoreError> {
        let entry = Entry { version: VERSION, saved_at: now, work };
        let text = serde_json::to_string(&entry).map_err(|_| StoreError::Refused)?;
        self.write(&self.key(shelf, name), &text)
    }

    fn write(&self, key: &str, text: &str) -> Result<(), StoreError> {
        let old_text = self.storage.get(key);
        if let Some(Err(newer @ StoreError::Newer { .. })) = old_text.as_deref().map(check_version) {
            return Err(newer);
        }
        if !self.storage.set(key, text) {
            self.write_in_place_of_old_games(key, text)?;
        }
        if old_text.is_none() {
            for old in self.games_newest_first().iter().skip(MOST_LINKS_WITH_GAMES) {
                self.storage.remove(&old.key);
            }
        }
        Ok(())
    }

    fn write_in_place_of_old_games(&self, key: &str, text: &str) -> Result<(), StoreError> {
        let games = self.games_newest_first();
        let others = || games.iter().filter(|game| game.key != key);
        for oldest in others().rev() {
            self.storage.remove(&oldest.key);
            if self.storage.set(key, text) {
                return Ok(());
            }
        }
        // Their room was not enough, so they may as well stay.
        for game in others() {
            self.storage.set(&game.key, &game.text);
        }
        Err(StoreError::Refused)
    }

    /// Those of a later release are not ours to remove.
    fn games_newest_first(&self) -> Vec<StoredGames> {
        let mut games: Vec<StoredGames> = Vec::new();
        for key in self.keys_under(&self.key(Shelf::Games, "")) {
            let text = self.storage.get(&key).unwrap_or_default();
            if matches!(check_version(&text), Err(StoreError::Newer { .. })) {
                continue;
            }
            let saved_at = serde_json::from_str::<Entry<IgnoredAny>>(&text).map_or(0, |entry| entry.saved_at);
            let place = games.partition_point(|other| other.saved_at > saved_at);
            games.insert(place, StoredGames { key, text, saved_at });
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

/// Reads nothing but the version, since a later release may have changed all the rest.
fn check_version(text: &str) -> Result<(), StoreError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    match serde_json::from_str(text) {
        Ok(Versioned { version }) if version > VERSION => Err(StoreError::Newer { version }),
        Ok(_) => Ok(()),
        Err(_) => Err(StoreError::Damaged),
    }
}
