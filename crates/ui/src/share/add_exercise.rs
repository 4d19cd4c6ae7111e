//! Sends the shared page to Teach, to become an exercise.

use turnwise_app::page::{LearnSetup, Page, TeachingTool, View};
use turnwise_app::say;
use yew::prelude::*;

use crate::navigation::{History, use_frame};
use crate::opened::offer;
use crate::widgets::button;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub page: Page,
    pub on_close: Callback<()>,
}

fn can_be_an_exercise(page: &Page) -> bool {
    match page {
        Page::Play(setup) | Page::Challenge(_, setup) => setup.game.variant().is_standard(),
        Page::Triangle(_) | Page::Cards(_) => true,
        Page::Learn(LearnSetup::Lesson { topic, .. }) => topic.is_lesson(),
        Page::Learn(LearnSetup::Puzzle { game, .. }) => game.is_some(),
        _ => false,
    }
}

#[component]
pub fn AddExercise(Props { page, on_close }: &Props) -> Html {
    let frame = use_frame();
    let has_failed = use_state_eq(|| false);
    let on_add = Callback::from({
        let (page, on_close, has_failed) = (page.clone(), on_close.clone(), has_failed.setter());
        move |()| {
            if offer(page.clone()).is_err() {
                return has_failed.set(true);
            }
            on_close.emit(());
            frame.open.emit((Page::default_of(View::Teaching(TeachingTool::Teach)), History::Push));
        }
    });
    html! {
        if can_be_an_exercise(page) {
            <div class="row">{button(&say!(share_add_exercise), on_add)}</div>
            if *has_failed { <p class="form-problem" role="alert">{say!(share_add_failed)}</p> }
        }
    }
}
