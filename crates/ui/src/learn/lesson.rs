//! A lesson, with links to the next one and to the list.

use turnwise_app::page::{LearnSetup, Page, Topic};
use turnwise_app::say;
use turnwise_app::work::Tick;
use yew::prelude::*;

use super::pages::{lesson_page, new_puzzle_page};
use crate::exercises::LessonCard;
use crate::navigation::{HistoryUpdate, page_link, use_page_context};
use crate::work::use_work;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub topic: Topic,
    /// The step that is shown, counted from 1.
    pub step: usize,
}

#[component]
pub fn LessonView(&Props { topic, step }: &Props) -> Html {
    let context = use_page_context();
    let is_last = topic.is_lesson() && step == topic.steps();
    let is_done = use_work().work.ticks.has(&Tick::lesson(topic));
    let on_step = context.open.reform(move |step| (lesson_page(topic, step), HistoryUpdate::Push));
    html! {
        <>
            <LessonCard {topic} {step} {is_done} {on_step} />
            if context.may.use_extras {
                <div class="row spread">
                    {page_link("button", &say!(lesson_all), Page::Learn(LearnSetup::Contents))}
                    if is_last { {onward_link(topic, is_done)} }
                </div>
            }
        </>
    }
}

/// The link that follows a lesson. It is prominent only once the lesson's exercise is solved.
fn onward_link(topic: Topic, is_done: bool) -> Html {
    let class = if is_done { "button primary" } else { "button" };
    match topic.next_lesson() {
        Some(next) => page_link(class, &say!(lesson_next), lesson_page(next, 1)),
        None => page_link(class, &say!(lesson_to_puzzle), new_puzzle_page(1)),
    }
}
