//! Sends the shared page to Teach, to become an exercise.

use turnwise_app::page::{LearnSetup, Page, TeachingTool, View};
use turnwise_app::say;
use yew::prelude::*;

use crate::navigation::{HistoryUpdate, use_page_context};
use crate::widgets::button;
use crate::work::use_work;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub page: Page,
    pub on_close: Callback<()>,
}

fn can_be_an_exercise(page: &Page) -> bool {
    match page {
        Page::Play(_) | Page::Challenge(..) | Page::Triangle(_) | Page::Cards(_) => true,
        Page::Learn(LearnSetup::Lesson { topic, .. }) => topic.is_lesson(),
        Page::Learn(LearnSetup::Puzzle { game, .. }) => game.is_some(),
        _ => false,
    }
}

#[component]
pub fn AddExercise(Props { page, on_close }: &Props) -> Html {
    let context = use_page_context();
    let handle = use_work();
    let on_add = Callback::from({
        let (page, on_close) = (page.clone(), on_close.clone());
        move |()| {
            handle.change(|work| work.page_for_teach = Some(page.clone()));
            on_close.emit(());
            context.open.emit((Page::default_of(View::Teaching(TeachingTool::Teach)), HistoryUpdate::Push));
        }
    });
    html! {
        if can_be_an_exercise(page) {
            <div class="row">{button(&say!(share_add_exercise), on_add)}</div>
        }
    }
}
