//! The one place where a person's work is loaded and saved. docs/saved-work.md says what they can count on.

mod entries;
mod migrations;
mod other_links;
mod part;
mod parts;

use std::rc::Rc;

pub use self::entries::SaveProblem;
use self::entries::{AnyEntries, Entries};
use self::other_links::{latest_work_left_at, offer_tries_and_experiments};
use self::parts::GamesAndPages;
use super::experiment::Experiment;
use super::practice::PracticeLog;
use super::state::Work;
use super::ticks::Ticks;
use crate::assignment::{Drafts, Students};
use crate::link::Link;
use crate::marking::Inbox;
use crate::permissions::Permissions;
use crate::store::{StorageArea, Store};

/// The areas whose entries belong to one link.
const AREAS_OF_A_LINK: [StorageArea; 3] = [StorageArea::Games, StorageArea::Tries, StorageArea::Experiments];

/// A person's [`Work`], which is saved after each change.
pub struct SavedWork {
    work: Rc<Work>,
    /// The link as it was opened, under which the work is saved.
    opened: Link,
    store: Store,
    areas: Vec<Box<dyn AnyEntries>>,
}

impl SavedWork {
    /// Loads the work that was done from a link. `seed` is for the computer, in games that have none.
    pub fn open(store: Store, opened: Link, seed: u64) -> Self {
        let areas = vec![
            Entries::<GamesAndPages>::boxed(),
            Entries::<PracticeLog>::boxed(),
            Entries::<Experiment>::boxed(),
            Entries::<Ticks>::boxed(),
        ];
        let mut saved = Self { work: Rc::new(Work::new(opened.page.clone(), seed)), opened, store, areas };
        saved.load();
        saved
    }

    /// Loads drafts, students' progress and hand-ins too. A program that never calls this is built without the code
    /// that reads them.
    pub fn include_assignments(&mut self) {
        self.areas.extend([
            Entries::<Drafts>::boxed(),
            Entries::<Rc<Students>>::boxed(),
            Entries::<Rc<Inbox>>::boxed(),
        ]);
        self.refresh();
    }

    /// Switches to the work of another link. Work that could not be saved is still there on returning to this link.
    pub fn reopen(&mut self, opened: Link, seed: u64) {
        self.work = Rc::new(Work::new(opened.page.clone(), seed));
        self.opened = opened;
        self.areas.iter_mut().for_each(|area| area.reset());
        self.load();
    }

    /// Drops all that this page holds, once the store has been emptied here or in another tab.
    pub fn forget(&mut self, seed: u64) {
        self.store.unsaved.clear();
        self.reopen(self.opened.clone(), seed);
    }

    fn load(&mut self) {
        let name = self.link_name();
        self.store.set_open_games(&name);
        let has_own_entry = self.has_own_entry();
        if !has_own_entry && let Some(earlier) = latest_work_left_at(&self.store, &self.opened) {
            for area in AREAS_OF_A_LINK {
                self.store.copy_as_unsaved(area, &earlier, &name);
            }
        }
        self.refresh();
        if !has_own_entry {
            // The work that was copied may have moved on to another view, so go back to the page that was opened.
            Rc::make_mut(&mut self.work).return_to(self.opened.page.clone());
        }
        // A locked or embedded exercise starts empty, so it is not offered the work from other links.
        if !Permissions::from(&self.opened).resumes {
            offer_tries_and_experiments(&self.store, &name, Rc::make_mut(&mut self.work));
        }
    }

    /// The name under which this link's work is saved. It is the link as Turnwise writes it, so trackers, spelling,
    /// theme and language make no difference. A locked exercise has the same name in a frame and out of it.
    fn link_name(&self) -> String {
        let opened = &self.opened;
        Link { theme: None, language: None, embed: opened.embed && !opened.lock, ..opened.clone() }
            .to_string()
    }

    /// Whether any games and pages were kept under the opened link.
    pub fn has_own_entry(&self) -> bool {
        self.store.names(StorageArea::Games).contains(&self.link_name())
    }

    pub fn work(&self) -> &Rc<Work> {
        &self.work
    }

    pub fn opened(&self) -> &Link {
        &self.opened
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Takes in whatever other tabs have saved.
    pub fn refresh(&mut self) {
        let name = self.link_name();
        for area in &mut self.areas {
            area.read(&self.store, &name, &mut self.work);
        }
    }

    /// Changes the latest work, and saves it. `now` is in milliseconds since 1970.
    pub fn change<T>(&mut self, now: u64, change: impl FnOnce(&mut Work) -> T) -> T {
        self.refresh();
        let outcome = change(Rc::make_mut(&mut self.work));
        let name = self.link_name();
        for area in &mut self.areas {
            area.write(&mut self.store, &name, &self.work, now);
        }
        outcome
    }

    /// Every entry that could not be read, or is not being saved.
    pub fn troubles(&self) -> Vec<SaveProblem> {
        self.areas.iter().flat_map(|area| area.troubles()).collect()
    }
}
