//! Keeps the entries of one area in step with the work. A second tab and an unreadable entry are dealt with here.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::part::Part;
use crate::store::{Entry, StorageArea, Store, StoreError};
use crate::work::state::Work;

/// An entry that could not be read, or is not being saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveProblem {
    pub area: StorageArea,
    pub name: String,
    pub error: StoreError,
    /// Whether some work is only in this page.
    pub is_unsaved: bool,
}

/// The operations of [`Entries`] without its type parameter, so that the entries of all areas fit in one list.
pub trait AnyEntries {
    /// Forgets what it has read, so that the next [`Self::read`] starts afresh.
    fn reset(&mut self);
    /// Brings whatever is new in the store into the work. The work is cloned only if there is something new.
    fn read(&mut self, store: &Store, link_name: &str, work: &mut Rc<Work>);
    /// Writes each entry that differs from what was last saved.
    fn write(&mut self, store: &mut Store, link_name: &str, work: &Work, now: u64);
    fn troubles(&self) -> Vec<SaveProblem>;
}

pub struct Entries<P>(BTreeMap<String, Tracked<P>>);

impl<P: Part> Entries<P> {
    pub fn boxed() -> Box<dyn AnyEntries> {
        Box::new(Self(BTreeMap::new()))
    }
}

impl<P: Part> AnyEntries for Entries<P> {
    fn reset(&mut self) {
        self.0.clear();
    }

    fn read(&mut self, store: &Store, link_name: &str, work: &mut Rc<Work>) {
        for name in P::names(link_name, store, work) {
            match self.0.get_mut(&name) {
                Some(tracked) => tracked.merge_news(store, &name, work),
                None => _ = self.0.insert(name.clone(), Tracked::open(store, &name, Rc::make_mut(work))),
            }
        }
    }

    fn write(&mut self, store: &mut Store, link_name: &str, work: &Work, now: u64) {
        for name in P::names(link_name, store, work) {
            self.0.entry(name.clone()).or_insert_with(Tracked::empty).write(store, &name, work, now);
        }
    }

    fn troubles(&self) -> Vec<SaveProblem> {
        let trouble = |(name, tracked): (&String, &Tracked<P>)| {
            let is_unsaved = tracked.saved.is_none();
            Some(SaveProblem { area: P::AREA, name: name.clone(), error: tracked.error?, is_unsaved })
        };
        self.0.iter().filter_map(trouble).collect()
    }
}

/// What this page knows of one entry.
struct Tracked<P> {
    /// What storage held when this page last read or wrote it.
    text: Option<String>,
    /// The contents of the last stored text that this page could read.
    stored: Option<P>,
    /// This page's part of the work, as of the last time that all of it was saved. It is `None` while some is unsaved.
    saved: Option<P>,
    /// Whether the stored text is damaged. If so, it is copied before it is replaced, so that someone can still mend
    /// it.
    is_unreadable: bool,
    error: Option<StoreError>,
}

impl<P: Part> Tracked<P> {
    fn empty() -> Self {
        Self { text: None, stored: None, saved: None, is_unreadable: false, error: None }
    }

    /// Restores the entry into work that has nothing of it yet.
    fn open(store: &Store, name: &str, work: &mut Work) -> Self {
        let mut tracked = Self { text: store.saved_text(P::AREA, name), ..Self::empty() };
        if let Some(text) = &tracked.text {
            let restored = restore::<P>(text, work, name);
            tracked.note_reading(restored);
        }
        match store.unsaved_text(P::AREA, name).map(|text| restore::<P>(text, work, name)) {
            Some(Ok(_)) => {
                tracked.stored.iter().for_each(|stored| stored.clone().merge_into(work, name, None))
            }
            _ => tracked.saved = Some(P::of(work, name)),
        }
        tracked
    }

    /// Adds what another tab has written since this page last looked.
    fn merge_news(&mut self, store: &Store, name: &str, work: &mut Rc<Work>) {
        let text = store.saved_text(P::AREA, name);
        if text == self.text {
            return;
        }
        self.text = text;
        let Some(text) = &self.text else {
            // Another tab has deleted it to make room, so this page must write it again.
            self.saved = None;
            return;
        };
        let theirs = P::read(text).map(|entry| entry.work);
        if let Ok(theirs) = &theirs {
            theirs.clone().merge_into(Rc::make_mut(work), name, self.stored.as_ref());
            // What came from storage needs no saving. Otherwise two tabs would keep saving in response to each other.
            self.saved = self.saved.take().map(|_| P::of(work, name));
        }
        self.note_reading(theirs);
    }

    fn note_reading(&mut self, reading: Result<P, StoreError>) {
        self.is_unreadable = matches!(reading, Err(StoreError::Damaged));
        match reading {
            Ok(part) => {
                self.stored = Some(part);
                self.error = self.error.filter(|&error| error == StoreError::Refused);
            }
            Err(error) => self.error = Some(error),
        }
    }

    fn write(&mut self, store: &mut Store, name: &str, work: &Work, now: u64) {
        let part = P::of(work, name);
        if self.saved.as_ref() == Some(&part) {
            return;
        }
        match store.save(P::AREA, name, &part, now, self.is_unreadable) {
            Ok(text) => {
                *self =
                    Self { text: Some(text), stored: Some(part.clone()), saved: Some(part), ..Self::empty() }
            }
            Err(error) => (self.saved, self.error) = (None, Some(error)),
        }
    }
}

/// Puts an entry's text into the work, and gives the part that it held.
pub fn restore<P: Part>(text: &str, work: &mut Work, name: &str) -> Result<P, StoreError> {
    let Entry { version, work: part, .. } = P::read(text)?;
    part.clone().restore(work, name).ok_or(StoreError::Damaged)?;
    P::migrate(work, version, text);
    Ok(part)
}
