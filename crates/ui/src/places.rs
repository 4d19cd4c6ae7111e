//! Where a person was in each view, for as long as the page is open: a scroll position, a zoom, a cell. Places are kept
//! as bytes, so that one list holds every type of them.

use std::any::type_name;
use std::cell::RefCell;

use serde::Serialize;
use serde::de::DeserializeOwned;
use turnwise_app::jobs::{decode, encode};

const MOST_PLACES: usize = 100;

/// Each under its type and key. The most recent comes last.
struct Places(Vec<(String, Vec<u8>)>);

thread_local! {
    static PLACES: RefCell<Places> = const { RefCell::new(Places(Vec::new())) };
}

fn name_of<Place>(key: &str) -> String {
    [type_name::<Place>(), key].join(" ")
}

/// Each type of place has its own set of keys. The oldest place makes room for a new one.
pub fn keep<Place: Serialize>(key: &str, place: Place) {
    let name = name_of::<Place>(key);
    PLACES.with_borrow_mut(|Places(places)| {
        places.retain(|(other, _)| *other != name);
        if places.len() == MOST_PLACES {
            places.remove(0);
        }
        places.push((name, encode(&place)));
    });
}

pub fn recall<Place: DeserializeOwned>(key: &str) -> Option<Place> {
    let name = name_of::<Place>(key);
    PLACES.with_borrow(|Places(places)| decode(&places.iter().find(|(other, _)| *other == name)?.1))
}

pub fn forget_all() {
    PLACES.set(Places(Vec::new()));
}
