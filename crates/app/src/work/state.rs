//! All of a person's work, and the actions that change it.

use super::assignments::AssignmentWork;
use super::experiment::{Experiment, ExperimentAction};
use super::games::{GameAction, Games, MOST_REPLACED};
use super::history::{Arrival, HistoryUpdate};
use super::practice::{ExerciseId, PracticeAction, PracticeLog};
use super::ticks::{Tick, Ticks};
use crate::link::Link;
use crate::page::{CardsSetup, LearnSetup, Page, View};
use crate::permissions::Permissions;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Open(Page, HistoryUpdate),
    Game(GameAction),
    Practice(ExerciseId, PracticeAction),
    Experiment(ExperimentAction),
    Tick(Tick),
    /// Brings back the last deal or puzzle that another replaced.
    GetPageBack,
    /// Shows a page as if nothing had been done there. The earlier work is put away, and can be got back.
    StartAfresh(Page),
    /// Undoes [`Self::StartAfresh`], given the page that was showing before it.
    TakeUpAgain(Page),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Work {
    /// Where the person is.
    pub page: Page,
    pub games: Games,
    pub practice: PracticeLog,
    pub experiment: Experiment,
    pub ticks: Ticks,
    pub assignments: AssignmentWork,
    /// What Share has sent to Teach, until Teach has made an exercise of it.
    pub page_for_teach: Option<Page>,
    /// The last page of each other view, so that its tab comes back to it.
    pub(super) visited: Vec<Page>,
    /// The deals and puzzles that were replaced, oldest first. They are kept because a frame has no Back button.
    pub(super) replaced: Vec<Page>,
}

impl Work {
    /// `fallback_seed` seeds the computer in games that have no seed.
    pub fn new(page: Page, fallback_seed: u64) -> Self {
        let setup = page.play_setup().cloned().unwrap_or_default();
        Self {
            page,
            games: Games::new(setup, fallback_seed),
            practice: PracticeLog::default(),
            experiment: Experiment::default(),
            ticks: Ticks::default(),
            assignments: AssignmentWork::default(),
            page_for_teach: None,
            visited: Vec::new(),
            replaced: Vec::new(),
        }
    }

    /// Decides what to show on arriving at a link: the link's own page, or the page that the saved work had reached.
    pub fn arrive(&mut self, link: &Link, arrival: Arrival) {
        // An embed has no history of its own, so its saved page is always the latest.
        let may = Permissions::from(link);
        let saved_page_wins = may.resumes && (arrival == Arrival::Opened || !may.is_full_page);
        if saved_page_wins && self.has_progress_from(&link.page) {
            return;
        }
        match arrival {
            Arrival::Opened => self.start_afresh(link.page.clone()),
            Arrival::Returned => self.return_to(link.page.clone()),
        }
    }

    /// Whether the person has done anything since the page `start`. The computer's moves alone are not their work.
    pub fn has_progress_from(&self, start: &Page) -> bool {
        let are_both_games = matches!(
            (start, &self.page),
            (Page::Play(_), Page::Play(_)) | (Page::Challenge(..), Page::Challenge(..))
        );
        let has_moved_on = self.page != *start && !are_both_games;
        has_moved_on || self.games.has_work() || self.practice.has_work() || self.experiment.has_work()
    }

    pub fn apply(&mut self, action: Action) -> HistoryUpdate {
        match action {
            Action::Open(page, history) => {
                if let Some(setup) = page.play_setup() {
                    // A tab leads back to its game, which a game in another view may have replaced.
                    if self.visited.contains(&page) {
                        self.games.return_to(setup.clone());
                    } else if *setup != self.games.current.setup() {
                        self.games.open(setup.clone());
                    }
                }
                if self.is_lost_to(&page) {
                    self.keep_replaced(self.page.clone());
                }
                self.show(page);
                return history;
            }
            // The computer's answer can arrive just after the person has left the game's view.
            Action::Game(_) if self.page.play_setup().is_none() => {}
            Action::Game(action) => {
                let history = self.games.apply(action);
                self.show(self.page.with_play_setup(self.games.current.setup()));
                if let Some(challenge) = self.games.current.challenge_won() {
                    self.ticks.add(Tick::challenge(challenge));
                }
                return history;
            }
            Action::Practice(exercise, action) => self.practice.apply(exercise, action),
            Action::Experiment(action) => self.experiment.apply(action),
            Action::Tick(tick) => self.ticks.add(tick),
            Action::GetPageBack => {
                self.get_page_back();
                return HistoryUpdate::Push;
            }
            Action::StartAfresh(page) => self.start_afresh(page),
            Action::TakeUpAgain(page) => {
                self.practice.bring_back();
                self.experiment.apply(ExperimentAction::GetBack);
                self.return_to(page);
            }
        }
        HistoryUpdate::Replace
    }

    /// The page that a view's tab leads back to, if the view has been visited.
    pub fn last_page_of(&self, view: View) -> Option<&Page> {
        self.last_pages().find(|page| page.view() == view)
    }

    /// The last page of each view that was visited, from the present one back.
    pub fn last_pages(&self) -> impl Iterator<Item = &Page> {
        [&self.page].into_iter().chain(self.visited.iter().rev())
    }

    pub fn can_get_page_back(&self) -> bool {
        self.last_replaced().is_some()
    }

    fn show(&mut self, page: Page) {
        let left = std::mem::replace(&mut self.page, page);
        self.visited.push(left);
        self.visited.retain(|other| other.view() != self.page.view());
    }

    fn start_afresh(&mut self, page: Page) {
        self.practice.put_away();
        self.experiment.apply(ExperimentAction::Clear);
        if let Some(setup) = page.play_setup() {
            self.games.open(setup.clone());
        }
        if self.is_lost_to(&page) {
            self.keep_replaced(self.page.clone());
        }
        self.show(page);
    }

    pub(super) fn return_to(&mut self, page: Page) {
        if let Some(setup) = page.play_setup() {
            self.games.return_to(setup.clone());
        }
        self.show(page);
    }

    /// Whether opening `next` would discard a deal or a puzzle that the person has worked on.
    fn is_lost_to(&self, next: &Page) -> bool {
        match (&self.page, next) {
            (Page::Cards(old), Page::Cards(new)) => ends_a_deal(old, new),
            (
                Page::Learn(LearnSetup::Puzzle { game: Some(old), .. }),
                Page::Learn(LearnSetup::Puzzle { game: new, .. }),
            ) => new.as_ref() != Some(old) && self.practice.of(&ExerciseId::find_move(old)).has_work(),
            _ => false,
        }
    }

    pub(super) fn keep_replaced(&mut self, page: Page) {
        self.replaced.retain(|other| *other != page);
        self.replaced.push(page);
        if self.replaced.len() > MOST_REPLACED {
            self.replaced.remove(0);
        }
    }

    fn last_replaced(&self) -> Option<usize> {
        self.replaced.iter().rposition(|page| page.view() == self.page.view() && *page != self.page)
    }

    /// Restores the last replaced page. The current page becomes the oldest, so that pressing again reaches each in
    /// turn.
    fn get_page_back(&mut self) {
        let Some(place) = self.last_replaced() else { return };
        let page = self.replaced.remove(place);
        if self.is_lost_to(&page) && !self.replaced.contains(&self.page) {
            self.replaced.insert(0, self.page.clone());
        }
        self.show(page);
    }
}

fn ends_a_deal(old: &CardsSetup, new: &CardsSetup) -> bool {
    let is_same_deck = old.rules == new.rules && old.deck == new.deck;
    // A link with no seed is later given the seed that was in use, which does not start a new deal.
    let keeps = |old: Option<u64>, new: Option<u64>| is_same_deck && (old.is_none() || old == new);
    let game_goes_on = keeps(old.seed, new.seed) && old.drawn <= new.drawn;
    let sample_goes_on = keeps(old.sample_seed(), new.sample_seed()) && old.deals <= new.deals;
    (old.drawn > 0 && !game_goes_on) || (old.deals > 0 && !sample_goes_on)
}
