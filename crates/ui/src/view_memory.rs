//! How each view was left, for as long as the page is open: a scroll position, a zoom, an open fold.
//! None of this is a person's work. What [`use_remembered`] holds also outlasts a reload, but not its tab.

use std::any::Any;
use std::cell::RefCell;

use serde::Serialize;
use serde::de::DeserializeOwned;
use turnwise_app::store::Storage;
use yew::prelude::*;

use crate::storage::BrowserStorage;

/// The start of each key in the tab's storage. The number is the version of the format.
const PREFIX: &str = "turnwise-view-1:";
const MOST_VALUES: usize = 100;

thread_local! {
    /// Each value with its key. The most recent comes last.
    static MEMORY: RefCell<Vec<(String, Box<dyn Any>)>> = const { RefCell::new(Vec::new()) };
}

/// Stores a value under `key`. Each type has its own set of keys. When the memory is full, the oldest value is dropped.
pub fn remember<T: 'static>(key: &str, value: T) {
    MEMORY.with_borrow_mut(|memory| {
        memory.retain(|(other, old)| other != key || !old.is::<T>());
        if memory.len() == MOST_VALUES {
            memory.remove(0);
        }
        memory.push((key.to_owned(), Box::new(value)));
    });
}

pub fn recall<T: Clone + 'static>(key: &str) -> Option<T> {
    MEMORY.with_borrow(|memory| {
        memory.iter().filter(|(other, _)| other == key).find_map(|(_, value)| value.downcast_ref().cloned())
    })
}

/// Like [`remember`], but the value also outlasts a reload of this tab.
pub fn remember_for_tab<T: Serialize + 'static>(key: &str, value: T) {
    let key = format!("{PREFIX}{key}");
    BrowserStorage::of_the_tab().set(&key, &serde_json::to_string(&value).expect("it is plain data"));
    remember(&key, value);
}

pub fn recall_for_tab<T: Clone + DeserializeOwned + 'static>(key: &str) -> Option<T> {
    let key = format!("{PREFIX}{key}");
    recall(&key).or_else(|| serde_json::from_str(&BrowserStorage::of_the_tab().get(&key)?).ok())
}

/// State that belongs to `key` and to this tab, and not to the component that shows it. Returns its value and its setter.
#[hook]
pub fn use_remembered<T>(key: &str) -> (T, Callback<T>)
where
    T: Clone + Default + Serialize + DeserializeOwned + 'static,
{
    let redraw = use_force_update();
    let value = recall_for_tab(key).unwrap_or_default();
    let key = key.to_owned();
    let set = Callback::from(move |value: T| {
        remember_for_tab(&key, value);
        redraw.force_update();
    });
    (value, set)
}

pub fn forget_all() {
    MEMORY.take();
    let storage = BrowserStorage::of_the_tab();
    storage.keys().iter().filter(|key| key.starts_with(PREFIX)).for_each(|key| storage.remove(key));
}
