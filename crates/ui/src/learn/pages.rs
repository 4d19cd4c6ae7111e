//! Where the links of Learn lead.

use turnwise_app::page::{LearnSetup, Page, Topic};

pub fn lesson_page(topic: Topic, step: usize) -> Page {
    Page::Learn(LearnSetup::Lesson { topic, step })
}

/// The page that generates a new puzzle of this grade when it is opened.
pub fn new_puzzle_page(grade: usize) -> Page {
    Page::Learn(LearnSetup::Puzzle { grade, game: None })
}
