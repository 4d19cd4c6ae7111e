//! The game on the board, and those that it replaced.

use crate::link::Link;
use crate::page::{Page, PlaySetup};
use serde::{Deserialize, Serialize};
use turnwise_core::{Game, Number, Rules};

use super::history::HistoryUpdate;
use super::play_log::PlayLog;
use super::session::{Session, SessionAction};

/// How many replaced games are kept for getting back. The same limit applies to replaced deals and puzzles.
pub(super) const MOST_REPLACED: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub enum GameAction {
    Session(SessionAction),
    StartOver,
    SetRules(Rules),
    Open(PlaySetup),
    GetLastGameBack,
}

/// A session as it is stored. Its moves are replayed only when it is wanted, which is slow on a large board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    link: String,
    rules: Rules,
    /// Every move, including the undone ones, which the link leaves out.
    line: Vec<Number>,
    start: usize,
    #[serde(rename = "record")]
    log: PlayLog,
    /// The session's fallback seed, saved once the computer has moved. The computer holds on to a winning start at any
    /// cost only if it can replay its own moves, for which it needs the same seed.
    #[serde(rename = "luck")]
    fallback_seed: Option<u64>,
}

fn link_of(setup: PlaySetup) -> String {
    Link::from(Page::Play(setup)).to_string()
}

impl SavedGame {
    pub fn of(session: &Session) -> Self {
        Self {
            link: link_of(session.setup()),
            rules: session.whole_game.rules(),
            line: session.whole_game.moves().to_vec(),
            start: session.start,
            log: session.log.clone(),
            fallback_seed: session
                .log
                .sources
                .iter()
                .any(|source| source.is_computer())
                .then_some(session.fallback_seed),
        }
    }

    /// Rebuilds the session by replaying its moves. Returns `None` if the saved game is damaged.
    pub fn replay(&self, fallback_seed: u64) -> Option<Session> {
        let Page::Play(setup) = Link::read(&self.link).link.page else { return None };
        let mut session = Session::new(setup, self.fallback_seed.unwrap_or(fallback_seed));
        for &undone in self.line.strip_prefix(session.whole_game.moves())? {
            session.whole_game.play(undone).ok()?;
        }
        session.log = self.log.clone();
        (self.log.sources.len() == self.line.len()).then_some(session)
    }

    fn is_beginning_of(&self, other: &Self) -> bool {
        self.rules == other.rules && other.line.starts_with(&self.line)
    }

    /// Whether anything would be lost if `next` replaced this game.
    fn is_lost_to(&self, next: &Self) -> bool {
        let is_only_the_computers = self.log.sources.iter().all(|source| source.is_computer());
        !is_only_the_computers && (self.log.person_has_played() || !self.is_beginning_of(next))
    }

    fn starts_like(&self, other: &Self) -> bool {
        self.rules == other.rules && self.line.get(..self.start) == other.line.get(..other.start)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Games {
    pub current: Session,
    /// The games that were replaced, oldest first.
    pub(super) replaced: Vec<SavedGame>,
}

impl Games {
    pub(super) fn new(setup: PlaySetup, fallback_seed: u64) -> Self {
        Self { current: Session::new(setup, fallback_seed), replaced: Vec::new() }
    }

    /// The game that [`GameAction::GetLastGameBack`] would bring back.
    pub fn last_replaced(&self) -> Option<&SavedGame> {
        self.replaced.last()
    }

    /// Whether the last replaced game started from the same position as the current one.
    pub fn last_replaced_starts_alike(&self) -> bool {
        self.last_replaced().is_some_and(|last| last.starts_like(&SavedGame::of(&self.current)))
    }

    pub(super) fn has_work(&self) -> bool {
        self.current.log.person_has_played() || self.replaced.iter().any(|game| game.log.person_has_played())
    }

    pub(super) fn apply(&mut self, action: GameAction) -> HistoryUpdate {
        let setup = self.current.setup();
        match action {
            GameAction::Session(action) => {
                self.apply_to_session(action);
                return HistoryUpdate::Replace;
            }
            GameAction::SetRules(rules) if rules == setup.game.rules() => return HistoryUpdate::Replace,
            GameAction::SetRules(rules) => {
                self.open(setup.starting_from(Game::new(rules)));
            }
            GameAction::StartOver => {
                self.open(setup.starting_from(setup.game.rewound(setup.start)));
            }
            GameAction::Open(setup) => self.open(setup),
            GameAction::GetLastGameBack => self.get_last_game_back(),
        }
        HistoryUpdate::Push
    }

    /// Applies an action, and keeps the old game if the action drops more than one turn, changes a finished game or
    /// plays out a line. A single changed turn is easily undone by hand.
    fn apply_to_session(&mut self, action: SessionAction) {
        let before = SavedGame::of(&self.current);
        let was_finished = self.current.whole_game.is_over();
        let shows_a_line = matches!(action, SessionAction::ShowLine(_));
        self.current.apply(action);
        let turns_dropped = self.current.log.undos - before.log.undos;
        if shows_a_line || turns_dropped > 1 || (was_finished && turns_dropped > 0) {
            self.keep(before);
        }
    }

    pub(super) fn open(&mut self, setup: PlaySetup) {
        let old = SavedGame::of(&self.current);
        self.current = Session::new(setup, self.current.fallback_seed.wrapping_add(1));
        let new = SavedGame::of(&self.current);
        let played_from_here = self
            .replaced
            .iter()
            .chain([&old])
            .filter(|game| game.log.person_has_played() && game.starts_like(&new));
        self.current.log.attempt = 1 + played_from_here.map(|game| game.log.attempt).max().unwrap_or(0);
        if old.is_lost_to(&new) {
            self.keep(old);
        }
    }

    /// Goes back to the saved game that has this setup, so that its play log continues. If there is none, opens a new
    /// one.
    pub(super) fn return_to(&mut self, setup: PlaySetup) {
        if setup == self.current.setup() {
            return;
        }
        let link = link_of(setup.clone());
        let place = self.replaced.iter().rposition(|game| game.link == link);
        match place.and_then(|place| self.take(place)) {
            Some(session) => {
                if let Some(old) = self.swap_in(session) {
                    self.keep(old);
                }
            }
            None => self.open(setup),
        }
    }

    /// Restores the last replaced game. The current game becomes the oldest, so that pressing again reaches each in
    /// turn.
    fn get_last_game_back(&mut self) {
        let last = self.replaced.len().checked_sub(1).and_then(|place| self.take(place));
        if let Some(old) = last.and_then(|session| self.swap_in(session)) {
            self.replaced.insert(0, old);
        }
    }

    fn take(&mut self, place: usize) -> Option<Session> {
        self.replaced.remove(place).replay(self.current.fallback_seed.wrapping_add(1))
    }

    /// Puts `session` on the board, and returns the game that was there if it is worth keeping.
    fn swap_in(&mut self, session: Session) -> Option<SavedGame> {
        let old = SavedGame::of(&std::mem::replace(&mut self.current, session));
        old.is_lost_to(&SavedGame::of(&self.current)).then_some(old)
    }

    fn keep(&mut self, game: SavedGame) {
        self.replaced.retain(|other| *other != game);
        self.replaced.push(game);
        if self.replaced.len() > MOST_REPLACED {
            self.replaced.remove(0);
        }
    }

    /// Takes in a game that another tab saved under the same link.
    pub(super) fn merge(&mut self, theirs: SavedGame) {
        let current = SavedGame::of(&self.current);
        let is_known = self.replaced.iter().chain([&current]).any(|ours| theirs.is_beginning_of(ours));
        if !is_known && theirs.log.person_has_played() {
            self.replaced.retain(|ours| !ours.is_beginning_of(&theirs));
            self.keep(theirs);
        }
    }
}
