//! The parameters of the Learn view.

use turnwise_core::Game;
use turnwise_core::coach::GRADES;

use super::Cause;
use super::reader::Reader;
use super::values::{number_within, tidy};
use crate::page::LearnSetup;
use crate::page::Topic;

impl Reader<'_> {
    pub fn learn(&mut self) -> LearnSetup {
        if let Some(topic) = self.keyword::<Topic>("lesson") {
            return LearnSetup::Lesson { topic, step: self.number("step", 1..=topic.steps()).unwrap_or(1) };
        }
        let Some(puzzle) = self.fields.get("puzzle").map(tidy) else { return LearnSetup::Contents };
        if puzzle == "daily" {
            return LearnSetup::DailyPuzzle;
        }
        let Some(grade) = number_within(&puzzle, &GRADES) else {
            return self.reject("puzzle", Cause::NotAPuzzle).unwrap_or(LearnSetup::Contents);
        };
        let game = ["n", "k", "moves"].iter().any(|name| self.fields.get(name).is_some()).then(|| {
            let rules = self.sequence_rules();
            self.moves(Game::new(rules))
        });
        LearnSetup::Puzzle { grade, game }
    }
}
