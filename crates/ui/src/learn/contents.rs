//! The list of lessons, puzzles and pages for teachers.

use turnwise_app::link::{Keyword, Topic};
use turnwise_app::say;
use turnwise_core::coach::GRADES;
use yew::prelude::*;

use super::pages::{lesson_page, new_puzzle_page};
use super::puzzle::grade_name;
use crate::navigation::page_link;

pub fn contents() -> Html {
    let lessons = Topic::lessons().map(|topic| html! { <li>{topic_link("", topic)}</li> });
    let lessons = html! { <ol class="lessons">{for lessons}</ol> };
    let grades = GRADES.map(|grade| page_link("button", &grade_name(grade), new_puzzle_page(grade)));
    let pages = Topic::all().filter(|topic| !topic.is_lesson()).map(|topic| topic_link("button", topic));
    html! {
        <div class="panels">
            {card(say!(learn_lessons), say!(learn_lessons_are), lessons)}
            <div class="stack wide-gaps">
                {card(say!(learn_puzzles), say!(learn_puzzles_are), row(grades.collect()))}
                {card(say!(learn_teaching), say!(learn_teaching_is), row(pages.collect()))}
            </div>
        </div>
    }
}

fn topic_link(class: &'static str, topic: Topic) -> Html {
    page_link(class, &topic.title(), lesson_page(topic, 1))
}

fn card(title: String, description: String, links: Html) -> Html {
    html! {
        <section class="card">
            <h2>{title}</h2>
            <p class="quiet">{description}</p>
            {links}
        </section>
    }
}

fn row(links: Html) -> Html {
    html! { <div class="row">{links}</div> }
}
