//! A lesson, a step at a time.

use turnwise_app::page::Topic;
use turnwise_app::say;
use yew::prelude::*;

use super::figure::Figure;
use super::lesson_file::{LessonFile, use_lesson_file};
use super::step_keys::{Direction, use_step_keys};
use crate::browser;
use crate::widgets::{TickState, button, primary_button, progress, prose, tick, tool_button};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub topic: Topic,
    /// The step that is shown, counted from 1.
    pub step: usize,
    pub is_done: bool,
    /// Called with the step to show. The keyboard listener keeps the callback from the first render.
    pub on_step: Callback<usize>,
}

#[component]
pub fn LessonCard(&Props { topic, step, is_done, ref on_step }: &Props) -> Html {
    let file = use_lesson_file(topic);
    let is_lesson = topic.is_lesson();
    let is_last = is_lesson && step == topic.steps();

    // A clicker's presses can come faster than the page is redrawn.
    let latest_step = use_mut_ref(|| step);
    latest_step.replace(step);
    let go = on_step.reform(move |direction| {
        let mut step = latest_step.borrow_mut();
        *step = match direction {
            Direction::Back => (*step - 1).max(1),
            Direction::Onward => (*step + 1).min(topic.steps()),
        };
        *step
    });
    use_step_keys(is_lesson, go.clone());

    let section = use_node_ref();
    use_effect_with(step, {
        let section = section.clone();
        move |_| browser::take_idle_focus(section.cast())
    });

    let scene = match &*file {
        LessonFile::Ready(lesson) => lesson.scenes.get(step - 1),
        _ => None,
    };
    let words = match scene {
        Some(scene) => prose(&scene.text),
        None => missing_words(&file),
    };
    html! {
        <section class="card lesson" ref={section} tabindex="-1" aria-label={topic.title()}>
            <div class="row spread">
                <h2 class="headline">{topic.title()}</h2>
                if is_lesson { <span class="quiet">{say!(lesson_step, step, steps = topic.steps())}</span> }
            </div>
            if is_lesson { {step_buttons(step, topic.steps(), &go)} }
            <div class={classes!(is_lesson.then_some("lesson-words"), is_last.then_some("last"))} aria-live={is_lesson.then_some("polite")}>
                {words}
            </div>
            if let Some(scene) = scene {
                <Figure key={step} scene={scene.clone()} on_tap={go.reform(|()| Direction::Onward)} />
            }
            if is_done && is_last {
                <p class="lesson-done">{tick(step, TickState::Done)}{say!(lesson_done)}</p>
            }
        </section>
    }
}

/// What is shown in place of a lesson that is loading, or has failed to load.
fn missing_words(file: &UseStateHandle<LessonFile>) -> Html {
    let LessonFile::Failed(message) = &**file else {
        return html! { <p class="quiet late">{say!(lesson_loading)}</p> };
    };
    let setter = file.setter();
    let try_again = Callback::from(move |()| setter.set(LessonFile::Loading));
    html! {
        <div class="row">
            <p role="alert">{message}</p>
            {button(&say!(try_again), try_again)}
        </div>
    }
}

fn step_buttons(step: usize, steps: usize, go: &Callback<Direction>) -> Html {
    let next = if step < steps {
        primary_button(&say!(lesson_on), go.reform(|()| Direction::Onward))
    } else {
        tool_button(&say!(lesson_on), false, Callback::noop())
    };
    html! {
        <div class="row lesson-steps">
            {tool_button(&say!(lesson_back), step > 1, go.reform(|()| Direction::Back))}
            {progress(&say!(lesson_steps), step, steps)}
            {next}
        </div>
    }
}
