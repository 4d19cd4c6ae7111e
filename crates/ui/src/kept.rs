//! Work that belongs to an assignment and not to a link: a draft, a student's progress, a class's hand-ins. Only the
//! teaching program knows their types, so they lie beside `Work` and not in it.

use std::rc::Rc;

use gloo_events::EventListener;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use turnwise_app::jobs::{decode, encode};
use turnwise_app::store::{Shelf, StoreError};
use yew::prelude::*;

use crate::storage::open_store;
use crate::{browser, places};

/// A value that the store would not take. It lasts for as long as the page is open.
#[derive(Serialize, Deserialize)]
struct Unsaved(Option<(Vec<u8>, StoreError)>);

#[derive(Clone)]
pub struct Kept<T> {
    /// The default, until something is kept.
    pub value: Rc<T>,
    /// Why it could not be read, or is not being saved.
    pub trouble: Option<StoreError>,
    shelf: Shelf,
    name: Rc<str>,
    redraw: UseForceUpdateHandle,
}

fn latest<T: Clone + Default + DeserializeOwned + 'static>(
    shelf: Shelf,
    name: &str,
) -> (Rc<T>, Option<StoreError>) {
    if let Some(Unsaved(Some((value, trouble)))) = places::recall(name) {
        return (Rc::new(decode(&value).unwrap_or_default()), Some(trouble));
    }
    match open_store().load(shelf, name) {
        Ok(value) => (Rc::new(value.unwrap_or_default()), None),
        Err(trouble) => (Rc::default(), Some(trouble)),
    }
}

impl<T: Clone + Default + Serialize + DeserializeOwned + 'static> Kept<T> {
    /// It starts from what is stored now, so two tabs keep each other's work.
    pub fn change(&self, change: impl FnOnce(&mut T)) {
        let (mut value, _) = latest::<T>(self.shelf, &self.name);
        change(Rc::make_mut(&mut value));
        let trouble = open_store().save(self.shelf, &self.name, &*value, browser::now()).err();
        places::keep(&self.name, Unsaved(trouble.map(|trouble| (encode(&*value), trouble))));
        self.redraw.force_update();
    }
}

#[hook]
pub fn use_kept<T>(shelf: Shelf, name: &str) -> Kept<T>
where
    T: Clone + Default + DeserializeOwned + 'static,
{
    let redraw = use_force_update();
    use_effect_with((), {
        let redraw = redraw.clone();
        move |()| {
            let listener = EventListener::new(&browser::window(), "storage", move |_| redraw.force_update());
            move || drop(listener)
        }
    });
    let (value, trouble) = latest(shelf, name);
    Kept { value, trouble, shelf, name: name.into(), redraw }
}
