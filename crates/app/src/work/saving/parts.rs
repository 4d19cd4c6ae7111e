//! How the work is cut into entries. A move then does not rewrite an experiment, and an old game can be deleted
//! without the answers that were given beside it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::migrations::{Inbox1, Students1, variant_pages_to_games};
use super::part::Part;
use crate::assignment::{Drafts, Students};
use crate::link::Link;
use crate::marking::Inbox;
use crate::page::Page;
use crate::store::{Entry, StorageArea, Store, StoreError};
use crate::work::experiment::Experiment;
use crate::work::games::SavedGame;
use crate::work::practice::PracticeLog;
use crate::work::state::Work;
use crate::work::ticks::Ticks;

/// The name of an entry that every link shares.
pub const OF_THE_DEVICE: &str = "";

/// The games, and where the person was. Pages are stored as links, which every release can read.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GamesAndPages {
    page: String,
    visited: Vec<String>,
    replaced_pages: Vec<String>,
    page_for_teach: Option<String>,
    game: SavedGame,
    replaced_games: Vec<SavedGame>,
}

pub fn link_of(page: &Page) -> String {
    Link::from(page.clone()).to_string()
}

impl GamesAndPages {
    /// Whether `link` is the last page that one of the views showed.
    pub fn has_shown(&self, link: &String) -> bool {
        self.page == *link || self.visited.contains(link)
    }
}

impl Part for GamesAndPages {
    const AREA: StorageArea = StorageArea::Games;

    fn of(work: &Work, _: &str) -> Self {
        Self {
            page: link_of(&work.page),
            visited: work.visited.iter().map(link_of).collect(),
            replaced_pages: work.replaced.iter().map(link_of).collect(),
            page_for_teach: work.page_for_teach.as_ref().map(link_of),
            game: SavedGame::of(&work.games.current),
            replaced_games: work.games.replaced.clone(),
        }
    }

    fn restore(self, work: &mut Work, _: &str) -> Option<()> {
        let page = |link: &String| Link::read(link).link.page;
        work.games.current = self.game.replay(work.games.current.fallback_seed)?;
        work.games.replaced = self.replaced_games;
        work.page = page(&self.page);
        work.visited = self.visited.iter().map(page).collect();
        work.replaced = self.replaced_pages.iter().map(page).collect();
        work.page_for_teach = self.page_for_teach.as_ref().map(page);
        Some(())
    }

    fn merge_into(self, work: &mut Work, _: &str, _: Option<&Self>) {
        for game in self.replaced_games.into_iter().chain([self.game]) {
            work.games.merge(game);
        }
        for link in self.replaced_pages {
            work.keep_replaced(Link::read(&link).link.page);
        }
    }

    fn migrate(work: &mut Work, version: u32, text: &str) {
        if version == 1 {
            variant_pages_to_games(work, text);
        }
    }
}

impl Part for PracticeLog {
    const AREA: StorageArea = StorageArea::Tries;

    fn of(work: &Work, _: &str) -> Self {
        work.practice.own()
    }

    fn restore(self, work: &mut Work, _: &str) -> Option<()> {
        work.practice = self;
        Some(())
    }

    fn merge_into(self, work: &mut Work, _: &str, _: Option<&Self>) {
        work.practice.merge(self);
    }
}

impl Part for Experiment {
    const AREA: StorageArea = StorageArea::Experiments;

    fn of(work: &Work, _: &str) -> Self {
        work.experiment.own()
    }

    fn restore(self, work: &mut Work, _: &str) -> Option<()> {
        work.experiment = self;
        Some(())
    }

    fn merge_into(self, work: &mut Work, _: &str, _: Option<&Self>) {
        work.experiment.merge(self);
    }
}

impl Part for Ticks {
    const AREA: StorageArea = StorageArea::Ticks;

    fn names(_: &str, _: &Store, _: &Work) -> Vec<String> {
        vec![OF_THE_DEVICE.to_owned()]
    }

    fn of(work: &Work, _: &str) -> Self {
        work.ticks.clone()
    }

    fn restore(self, work: &mut Work, _: &str) -> Option<()> {
        work.ticks = self;
        Some(())
    }

    fn merge_into(self, work: &mut Work, _: &str, _: Option<&Self>) {
        work.ticks.merge(self);
    }
}

impl Part for Drafts {
    const AREA: StorageArea = StorageArea::Drafts;

    fn names(_: &str, _: &Store, _: &Work) -> Vec<String> {
        vec![OF_THE_DEVICE.to_owned()]
    }

    fn of(work: &Work, _: &str) -> Self {
        work.assignments.drafts.as_ref().clone()
    }

    fn restore(self, work: &mut Work, _: &str) -> Option<()> {
        work.assignments.drafts = Rc::new(self);
        Some(())
    }

    fn merge_into(self, work: &mut Work, _: &str, before: Option<&Self>) {
        work.assignments.drafts_mut().merge(self, before.unwrap_or(&Self::default()));
    }
}

/// The `Rc` makes progress that has not changed free to copy and to compare.
impl Part for Rc<Students> {
    const AREA: StorageArea = StorageArea::Progress;

    fn names(_: &str, store: &Store, work: &Work) -> Vec<String> {
        store.names(Self::AREA).into_iter().chain(work.assignments.students.keys().cloned()).collect()
    }

    fn read(text: &str) -> Result<Entry<Self>, StoreError> {
        Entry::read_or_migrate::<Students1>(Self::AREA, text)
    }

    fn of(work: &Work, name: &str) -> Self {
        work.assignments.students(name)
    }

    fn restore(self, work: &mut Work, name: &str) -> Option<()> {
        work.assignments.students.insert(name.to_owned(), self);
        Some(())
    }

    fn merge_into(self, work: &mut Work, name: &str, before: Option<&Self>) {
        work.assignments
            .students_mut(name)
            .merge(Rc::unwrap_or_clone(self), &before.cloned().unwrap_or_default());
    }
}

impl Part for Rc<Inbox> {
    const AREA: StorageArea = StorageArea::HandIns;

    fn names(_: &str, store: &Store, work: &Work) -> Vec<String> {
        store.names(Self::AREA).into_iter().chain(work.assignments.inboxes.keys().cloned()).collect()
    }

    fn read(text: &str) -> Result<Entry<Self>, StoreError> {
        Entry::read_or_migrate::<Inbox1>(Self::AREA, text)
    }

    fn of(work: &Work, name: &str) -> Self {
        work.assignments.inbox(name)
    }

    fn restore(self, work: &mut Work, name: &str) -> Option<()> {
        work.assignments.inboxes.insert(name.to_owned(), self);
        Some(())
    }

    fn merge_into(self, work: &mut Work, name: &str, before: Option<&Self>) {
        work.assignments.inbox_mut(name).merge(&self, &before.cloned().unwrap_or_default());
    }
}
