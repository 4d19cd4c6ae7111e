//! The Learn view: lessons, puzzles, and a page for teachers.

mod exercise;
mod figure;
mod lesson;
mod puzzle;

use turnwise_app::learn::Topic;
use turnwise_app::link::{LearnSetup, Page};
use yew::prelude::*;

use self::lesson::LessonView;
use self::puzzle::{GRADE_NAMES, PuzzleView};
use crate::navigation::page_link;
use crate::widgets::{element, wrap};

pub fn learn_view(setup: &LearnSetup) -> Html {
    match setup.clone() {
        LearnSetup::Contents => contents(),
        LearnSetup::Lesson { topic, step } => html! { <LessonView key={topic as usize} {topic} {step} /> },
        LearnSetup::Puzzle { grade, game } => html! { <PuzzleView {grade} {game} /> },
    }
}

fn start_of(topic: Topic) -> Page {
    Page::Learn(LearnSetup::Lesson { topic, step: 1 })
}

fn contents() -> Html {
    let card = |title: &str, words: &str, content: Html| {
        element(
            "section",
            "card",
            [wrap("h2", title.into()), element("p", "quiet", words.into()), content].into_iter().collect(),
        )
    };
    let lessons = Topic::lessons().map(|topic| wrap("li", page_link("", topic.title(), start_of(topic))));
    let grades = GRADE_NAMES.into_iter().map(|(grade, name)| {
        page_link("button", name, Page::Learn(LearnSetup::Puzzle { grade, game: None }))
    });
    let pages = [Topic::Teachers, Topic::About]
        .into_iter()
        .map(|topic| page_link("button", topic.title(), start_of(topic)));
    let side = [
        card(
            "Puzzles",
            "Each has just one right move. Find it for Creator, or for Breaker.",
            element("div", "row", grades.collect()),
        ),
        card(
            "Teaching with Turnwise",
            "A plan for each game, with ready links, and where the games come from.",
            element("div", "row", pages.collect()),
        ),
    ];
    let lessons = card(
        "Lessons",
        "A few minutes each, on the real board and the real triangle. Each ends with something to try.",
        element("ol", "lessons", lessons.collect()),
    );
    element(
        "div",
        "panels",
        [lessons, element("div", "stack wide-gaps", side.into_iter().collect())].into_iter().collect(),
    )
}
