//! How each view was left, for as long as the page is open: a scroll position, a zoom, an open fold.
//! None of this is a person's work, so none of it is saved.

use std::any::Any;
use std::cell::RefCell;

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

pub fn forget_all() {
    MEMORY.take();
}
