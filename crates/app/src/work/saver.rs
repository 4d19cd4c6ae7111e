//! Loads and saves the work that was done from one link. It is in several entries, so that a move does not rewrite
//! an experiment, and an old game can make room without taking the tries with it.

use crate::link::Link;
use crate::page::Page;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use turnwise_core::Game;

use super::experiment::Experiment;
use super::games::SavedGame;
use super::practice::PracticeLog;
use super::state::Work;
use super::ticks::Ticks;
use crate::store::{Shelf, Store, StoreError};

/// One entry's share of the work.
trait Part: Serialize + DeserializeOwned + PartialEq {
    const SHELF: Shelf;

    fn of(work: &Work) -> Self;
    /// `None` if it is damaged.
    fn restore(self, work: &mut Work) -> Option<()>;
    /// Adds another tab's work to ours.
    fn merge_into(self, work: &mut Work);
}

/// The games, and where the person was. Pages are stored as links, which every release can read.
#[derive(PartialEq, Serialize, Deserialize)]
struct Sitting {
    page: String,
    visited: Vec<String>,
    replaced_pages: Vec<String>,
    game: SavedGame,
    replaced_games: Vec<SavedGame>,
    /// Only read. See [`take_in_variant_pages`].
    #[serde(default, skip_serializing)]
    fair_variant: Option<String>,
}

impl Part for Sitting {
    const SHELF: Shelf = Shelf::Games;

    fn of(work: &Work) -> Self {
        let link = |page: &Page| Link::from(page.clone()).to_string();
        Self {
            page: link(&work.page),
            visited: work.visited.iter().map(link).collect(),
            replaced_pages: work.replaced.iter().map(link).collect(),
            game: SavedGame::of(&work.games.current),
            replaced_games: work.games.replaced.clone(),
            fair_variant: None,
        }
    }

    fn restore(self, work: &mut Work) -> Option<()> {
        let page = |link: &String| Link::read(link).link.page;
        let opened = work.games.current.line.clone();
        work.games.current = self.game.replay(work.games.current.fallback_seed)?;
        work.games.replaced = self.replaced_games;
        work.page = page(&self.page);
        work.visited = self.visited.iter().map(page).collect();
        work.replaced = self.replaced_pages.iter().map(page).collect();
        take_in_variant_pages(work, &opened, self.fair_variant.as_ref().map(page));
        Some(())
    }

    fn merge_into(self, work: &mut Work) {
        for game in self.replaced_games.into_iter().chain([self.game]) {
            work.games.merge(game);
        }
    }
}

/// Release 42972a4 saved a variant's game as a page alone. `fair_page` was the latest, if it was played fairly.
fn take_in_variant_pages(work: &mut Work, opened: &Game, fair_page: Option<Page>) {
    let is_variant = |page: &Page| page.play_setup().is_some_and(|setup| !setup.game.variant().is_standard());
    let replaced: Vec<Page> = work.replaced.extract_if(.., |page| is_variant(page)).collect();
    let shown = work.visited.iter().chain([&work.page]).filter(|page| is_variant(page));
    for page in replaced.iter().chain(shown) {
        let Some(setup) = page.play_setup().filter(|setup| !work.games.has(setup)) else { continue };
        let came_in_link =
            if setup.game.rewound(opened.moves().len()) == *opened { opened.moves().len() } else { 0 };
        work.games.open(setup.clone());
        let played_from =
            if Some(page) == fair_page.as_ref() { setup.start } else { came_in_link.max(setup.start) };
        work.games.current.credit_moves_to_seats(played_from);
    }
    if let Some(setup) = work.page.play_setup() {
        work.games.return_to(setup.clone());
    }
}

impl Part for PracticeLog {
    const SHELF: Shelf = Shelf::Tries;

    fn of(work: &Work) -> Self {
        work.practice.clone()
    }

    fn restore(self, work: &mut Work) -> Option<()> {
        work.practice = self;
        Some(())
    }

    fn merge_into(self, work: &mut Work) {
        work.practice.merge(self);
    }
}

impl Part for Experiment {
    const SHELF: Shelf = Shelf::Experiments;

    fn of(work: &Work) -> Self {
        work.experiment.at_rest()
    }

    fn restore(self, work: &mut Work) -> Option<()> {
        work.experiment = self;
        Some(())
    }

    fn merge_into(self, work: &mut Work) {
        work.experiment.merge(self);
    }
}

impl Part for Ticks {
    const SHELF: Shelf = Shelf::Ticks;

    fn of(work: &Work) -> Self {
        work.ticks.clone()
    }

    fn restore(self, work: &mut Work) -> Option<()> {
        work.ticks = self;
        Some(())
    }

    fn merge_into(self, work: &mut Work) {
        work.ticks.merge(self);
    }
}

/// The name of an entry that every link shares.
const OF_THE_DEVICE: &str = "";

pub struct Saver {
    name: String,
    // Each part as it was last read or written.
    sitting: Sitting,
    practice: PracticeLog,
    experiment: Experiment,
    ticks: Ticks,
}

impl Saver {
    /// Fills new `work` with whatever was saved from `opened`. A part that cannot be read is left out, and reported.
    pub fn load(store: &Store, opened: &Link, work: &mut Work) -> (Self, Result<(), StoreError>) {
        let name = entry_name(opened);
        let outcomes = [
            load_part::<Sitting>(store, &name, work),
            load_part::<PracticeLog>(store, &name, work),
            load_part::<Experiment>(store, &name, work),
            load_part::<Ticks>(store, OF_THE_DEVICE, work),
        ];
        let saver = Self {
            name,
            sitting: Part::of(work),
            practice: Part::of(work),
            experiment: Part::of(work),
            ticks: Part::of(work),
        };
        (saver, outcomes.into_iter().collect())
    }

    /// Writes the parts that have changed. What another tab has saved meanwhile joins `work` first.
    pub fn save(&mut self, store: &Store, work: &mut Work, now: u64) -> Result<(), StoreError> {
        let outcomes = [
            save_part(store, &self.name, &mut self.sitting, work, now),
            save_part(store, &self.name, &mut self.practice, work, now),
            save_part(store, &self.name, &mut self.experiment, work, now),
            save_part(store, OF_THE_DEVICE, &mut self.ticks, work, now),
        ];
        outcomes.into_iter().collect()
    }
}

/// The link as Turnwise writes it, so that trackers and spelling make no difference, and nor does the theme.
/// A locked exercise is the same one in a frame and out of it.
fn entry_name(opened: &Link) -> String {
    Link { theme: None, language: None, embed: opened.embed && !opened.lock, ..opened.clone() }.to_string()
}

fn load_part<P: Part>(store: &Store, name: &str, work: &mut Work) -> Result<(), StoreError> {
    match store.load::<P>(P::SHELF, name)? {
        Some(part) => part.restore(work).ok_or(StoreError::Damaged),
        None => Ok(()),
    }
}

fn save_part<P: Part>(
    store: &Store,
    name: &str,
    last_seen: &mut P,
    work: &mut Work,
    now: u64,
) -> Result<(), StoreError> {
    if P::of(work) == *last_seen {
        return Ok(());
    }
    if let Ok(Some(stored)) = store.load::<P>(P::SHELF, name)
        && stored != *last_seen
    {
        stored.merge_into(work);
    }
    let part = P::of(work);
    store.save(P::SHELF, name, &part, now)?;
    *last_seen = part;
    Ok(())
}
