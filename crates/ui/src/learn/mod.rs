//! The Learn view: lessons, puzzles, and a page for teachers.

mod contents;
mod lesson;
mod pages;
mod pictures;
mod puzzle;

use turnwise_app::page::LearnSetup;
use yew::prelude::*;

use self::contents::Contents;
use self::lesson::LessonView;
use self::puzzle::{DailyPuzzleView, PuzzleView};

pub fn learn_view(setup: &LearnSetup) -> Html {
    match setup.clone() {
        LearnSetup::Contents => html! { <Contents /> },
        LearnSetup::Lesson { topic, step } => html! { <LessonView key={topic as usize} {topic} {step} /> },
        LearnSetup::Puzzle { grade, game } => html! { <PuzzleView {grade} {game} /> },
        LearnSetup::DailyPuzzle => html! { <DailyPuzzleView /> },
    }
}
