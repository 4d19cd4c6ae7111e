//! The parameters of the Learn view.

use turnwise_core::coach::GRADES;

use super::LearnSetup;
use super::reader::Reader;
use super::topic::Topic;

impl Reader<'_> {
    pub fn learn(&mut self) -> LearnSetup {
        if let Some(topic) = self.keyword::<Topic>("lesson") {
            return LearnSetup::Lesson { topic, step: self.number("step", 1..=topic.steps()).unwrap_or(1) };
        }
        let Some(grade) = self.number("puzzle", GRADES) else { return LearnSetup::Contents };
        let game = ["n", "k", "moves"].iter().any(|name| self.fields.get(name).is_some()).then(|| {
            let rules = self.sequence_rules();
            self.moves(rules)
        });
        LearnSetup::Puzzle { grade, game }
    }
}
