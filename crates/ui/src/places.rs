//! Where a person was in each view, for as long as the page is open: a scroll position, a zoom, a cell.

use std::any::Any;
use std::cell::RefCell;

const MOST_PLACES: usize = 100;

thread_local! {
    /// The most recent comes last.
    static PLACES: RefCell<Vec<(String, Box<dyn Any>)>> = const { RefCell::new(Vec::new()) };
}

/// Each type of place has its own set of keys. The oldest place makes room for a new one.
pub fn keep<Place: 'static>(key: &str, place: Place) {
    PLACES.with_borrow_mut(|places| {
        places.retain(|(other_key, other)| other_key != key || !other.is::<Place>());
        if places.len() == MOST_PLACES {
            places.remove(0);
        }
        places.push((key.to_owned(), Box::new(place)));
    });
}

pub fn recall<Place: Clone + 'static>(key: &str) -> Option<Place> {
    PLACES.with_borrow(|places| {
        places
            .iter()
            .filter(|(other_key, _)| other_key == key)
            .find_map(|(_, place)| place.downcast_ref())
            .cloned()
    })
}

pub fn forget_all() {
    PLACES.take();
}
