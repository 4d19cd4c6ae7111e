//! What a person has tried in each exercise.

use crate::link::Link;
use crate::page::{Page, PlaySetup, Seats, TriangleSetup};
use serde::{Deserialize, Serialize};
use turnwise_core::Game;

/// An exercise is named by the link to its question, so it keeps its tries wherever it appears.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExerciseId(String);

impl ExerciseId {
    pub fn find_move(game: &Game) -> Self {
        Self(Link::from(Page::Play(PlaySetup::new(game.clone(), Seats::HUMANS))).to_string())
    }

    /// Names the exercise of counting the orders for the triangle's selected entry.
    pub fn count_orders(setup: &TriangleSetup) -> Self {
        Self(Link::from(Page::Triangle(setup.clone())).to_string())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PracticeAction {
    Try(String),
    Hint,
    /// Shows the bare question again. The tries still count.
    PutAway,
    BringBack,
}

/// A person's tries at one puzzle or lesson exercise, and which of them is on the screen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Practice {
    exercise: ExerciseId,
    /// Each different answer once, in the order of first trying.
    pub tries: Vec<String>,
    pub has_used_hint: bool,
    last_try: Option<String>,
    is_try_shown: bool,
    pub is_hint_shown: bool,
}

impl Practice {
    /// The answer whose verdict is on the screen.
    pub fn shown_try(&self) -> Option<&str> {
        self.last_try.as_deref().filter(|_| self.is_try_shown)
    }

    pub fn can_bring_back(&self) -> bool {
        self.last_try.is_some() && !self.is_try_shown
    }

    pub fn has_work(&self) -> bool {
        !self.tries.is_empty() || self.has_used_hint
    }

    fn apply(&mut self, action: PracticeAction) {
        match action {
            PracticeAction::Try(answer) => {
                self.note_try(&answer);
                self.last_try = Some(answer);
                self.is_try_shown = true;
            }
            PracticeAction::Hint => {
                self.has_used_hint = true;
                self.is_hint_shown = true;
            }
            PracticeAction::PutAway => {
                self.is_try_shown = false;
                self.is_hint_shown = false;
            }
            PracticeAction::BringBack => {
                self.is_try_shown = true;
                self.is_hint_shown = self.has_used_hint;
            }
        }
    }

    fn note_try(&mut self, answer: &String) {
        if !self.tries.contains(answer) {
            self.tries.push(answer.clone());
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PracticeLog {
    own: Vec<Practice>,
    /// Tries that are saved under other links. Each stays hidden until the person asks for it.
    #[serde(skip)]
    offered: Vec<Practice>,
}

impl PracticeLog {
    pub fn of(&self, exercise: &ExerciseId) -> Practice {
        let mut all = self.own.iter().chain(&self.offered);
        let found = all.find(|practice| practice.exercise == *exercise).cloned();
        found.unwrap_or_else(|| Practice { exercise: exercise.clone(), ..Practice::default() })
    }

    /// The part of the log that is saved under its own link.
    pub(super) fn own(&self) -> Self {
        Self { own: self.own.clone(), offered: Vec::new() }
    }

    /// Takes in the tries from another link. Of two for one exercise, the one with more tries is offered.
    pub(super) fn offer(&mut self, mut other: Self) {
        other.put_away();
        for practice in other.own {
            let place = self.offered.partition_point(|offered| offered.tries.len() >= practice.tries.len());
            self.offered.insert(place, practice);
        }
    }

    pub(super) fn has_work(&self) -> bool {
        self.own.iter().any(Practice::has_work)
    }

    pub(super) fn apply(&mut self, exercise: ExerciseId, action: PracticeAction) {
        match self.find(&exercise) {
            Some(practice) => practice.apply(action),
            None => {
                let mut practice = self.of(&exercise);
                practice.apply(action);
                self.own.push(practice);
            }
        }
    }

    pub(super) fn put_away(&mut self) {
        for practice in &mut self.own {
            practice.apply(PracticeAction::PutAway);
        }
    }

    pub(super) fn bring_back(&mut self) {
        for practice in &mut self.own {
            practice.apply(PracticeAction::BringBack);
        }
    }

    /// Takes in what another tab saved under the same link.
    pub(super) fn merge(&mut self, theirs: Self) {
        for their_practice in theirs.own {
            match self.find(&their_practice.exercise) {
                Some(ours) => {
                    for answer in std::mem::replace(&mut ours.tries, their_practice.tries) {
                        ours.note_try(&answer);
                    }
                    ours.has_used_hint |= their_practice.has_used_hint;
                }
                None => self.own.push(their_practice),
            }
        }
    }

    fn find(&mut self, exercise: &ExerciseId) -> Option<&mut Practice> {
        self.own.iter_mut().find(|practice| practice.exercise == *exercise)
    }
}
