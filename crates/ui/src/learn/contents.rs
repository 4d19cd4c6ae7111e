//! The lessons, each with its picture and its tick, and the ways to the puzzles and the pages for teachers.

use turnwise_app::in_words::puzzle::grade_name;
use turnwise_app::page::{Keyword, LearnSetup, Page, Topic};
use turnwise_app::say;
use turnwise_app::work::Tick;
use turnwise_core::coach::GRADES;
use yew::prelude::*;

use super::pages::{lesson_page, new_puzzle_page};
use super::pictures::{picture, use_pictures};
use crate::navigation::page_link;
use crate::widgets::{TickState, tick};
use crate::work::use_work;

#[component]
pub fn Contents() -> Html {
    let handle = use_work();
    let pictures = use_pictures();
    let is_done = |topic| handle.work.ticks.has(&Tick::lesson(topic));
    let done = Topic::lessons().filter(|&topic| is_done(topic)).count();
    let next = Topic::lessons().find(|&topic| !is_done(topic));
    let stage = |topic| match next {
        _ if is_done(topic) => TickState::Done,
        Some(next) if next == topic => TickState::Next,
        _ => TickState::Later,
    };
    let tiles: Html =
        Topic::lessons().zip(1..).map(|(topic, place)| tile(topic, place, stage(topic))).collect();

    let today = page_link("button today", &say!(puzzle_today), Page::Learn(LearnSetup::DailyPuzzle));
    let grades = GRADES.map(|grade| page_link("button", &grade_name(grade), new_puzzle_page(grade)));
    let pages = Topic::all().filter(|topic| !topic.is_lesson()).map(|topic| topic_link("button", topic));
    html! {
        <>
            <section class="stack wide-gaps">
                {pictures}
                {heading(done, next)}
                <ol class="lessons">{tiles}</ol>
            </section>
            <div class="panels">
                {card(say!(learn_puzzles), say!(learn_puzzles_are), [today].into_iter().chain(grades).collect())}
                {card(say!(learn_teaching), say!(learn_teaching_is), pages.collect())}
            </div>
        </>
    }
}

/// The heading, with a link to the first lesson that is not done.
fn heading(done: usize, next: Option<Topic>) -> Html {
    let (words, invitation) = match done {
        0 => (say!(learn_lessons_are), say!(learn_start)),
        _ => (say!(learn_done, done, lessons = Topic::lessons().count()), say!(learn_go_on)),
    };
    html! {
        <div class="lessons-heading">
            <h2 class="headline">{say!(learn_lessons)}</h2>
            <p class="quiet">{words}</p>
            {next.map(|next| page_link("button primary large", &invitation, lesson_page(next, 1)))}
        </div>
    }
}

fn tile(topic: Topic, place: usize, stage: TickState) -> Html {
    html! {
        <li>
            {picture(topic)}
            {topic_link("", topic)}
            <p class="quiet">{teaser(topic)}</p>
            {tick(place, stage)}
        </li>
    }
}

fn teaser(topic: Topic) -> String {
    match topic {
        Topic::Rules => say!(teaser_rules),
        Topic::StrategyOne => say!(teaser_strategy_1),
        Topic::StrategyTwo => say!(teaser_strategy_2),
        Topic::Four => say!(teaser_four),
        Topic::Breaker => say!(teaser_breaker),
        Topic::WrapAround => say!(teaser_wrap_around),
        Topic::BothBuild => say!(teaser_both_build),
        Topic::BreakerTakesTwo => say!(teaser_breaker_takes_two),
        Topic::RedCards => say!(teaser_red_cards),
        Topic::ChangeTheRules => say!(teaser_change_the_rules),
        Topic::FairestOrder => say!(teaser_fairest_order),
        Topic::TwoInATurn => say!(teaser_two_in_a_turn),
        Topic::Teachers | Topic::About => String::new(),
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
            <div class="row">{links}</div>
        </section>
    }
}
