//! A lesson, a step at a time.

use gloo_events::{EventListener, EventListenerOptions};
use turnwise_app::jobs::tools::ReadLesson;
use turnwise_app::learn::Topic;
use turnwise_app::link::{LearnSetup, Page};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::figure::Figure;
use super::start_of;
use crate::browser;
use crate::navigation::{History, page_link, use_frame};
use crate::widgets::{element, plain_key, primary_button, progress, prose, tool_button, waiting};
use crate::worker::use_job;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub topic: Topic,
    pub step: usize,
}

#[component]
pub fn LessonView(&Props { topic, step }: &Props) -> Html {
    let (frame, node, state, steps) =
        (use_frame(), use_node_ref(), use_job(Some(ReadLesson(topic))), topic.steps());
    let shown =
        if let Some(Some(lesson)) = state.answer.as_deref() { lesson.steps.get(step - 1) } else { None };
    // A clicker's presses can come faster than the page is redrawn.
    let latest = use_mut_ref(|| step);
    latest.replace(step);
    let go = frame.open.reform(move |by: isize| {
        let step = latest.borrow().saturating_add_signed(by).clamp(1, steps);
        latest.replace(step);
        (Page::Learn(LearnSetup::Lesson { topic, step }), History::Replace)
    });
    use_effect_with(steps, {
        let go = go.clone();
        // On the document, since a click on the background takes the focus out of the lesson.
        move |&steps| {
            let options = EventListenerOptions::enable_prevent_default();
            let listener =
                EventListener::new_with_options(&browser::document(), "keydown", options, move |event| {
                    if let Some(by) = step_of_key(event.unchecked_ref()).filter(|_| steps > 1) {
                        event.prevent_default();
                        go.emit(by);
                    }
                });
            move || drop(listener)
        }
    });
    let section = node.clone();
    use_effect_with(step, move |_| browser::take_idle_focus(section.cast()));
    let (has_links, next) =
        (frame.may.use_extras, Topic::lessons().skip_while(|&other| other != topic).nth(1));
    let onward = next
        .map_or(("Try a puzzle", Page::Learn(LearnSetup::Puzzle { grade: 1, game: None })), |next| {
            ("Next lesson", start_of(next))
        });
    html! {
        <>
            <section class="card lesson" ref={node} tabindex="-1" aria-label={topic.title()}>
                <div class="row spread">
                    {element("h2", "headline", topic.title().into())}
                    if steps > 1 {
                        <div class="row">
                            {element("span", "quiet", format!("Step {step} of {steps}").into())}
                            {tool_button("← Back", step > 1, go.reform(|()| -1))}
                            {if step < steps { primary_button("Next", go.reform(|()| 1)) }
                                else { tool_button("Next", false, Callback::noop()) }}
                        </div>
                    }
                </div>
                if steps > 1 { {progress("Steps", step, steps)} }
                <div class={(steps > 1).then_some("lesson-words")} aria-live={(steps > 1).then_some("polite")}>
                    {shown.map_or(waiting(state.status), |shown| prose(&shown.text))}
                </div>
                if let Some(shown) = shown.filter(|shown| !shown.figure.is_empty()) {
                    <Figure key={step} step={shown.clone()} on_tap={go.reform(|()| 1)} />
                }
            </section>
            if has_links {
                <div class="row spread">
                    {page_link("button", "All lessons", Page::Learn(LearnSetup::Contents))}
                    if step == steps && steps > 1 { {page_link("button primary", onward.0, onward.1)} }
                </div>
            }
        </>
    }
}

/// How many steps a key moves, unless something else has a use for it.
fn step_of_key(event: &KeyboardEvent) -> Option<isize> {
    let target: Element = event.target_dyn_into()?;
    let is_in_dialog = target.closest("dialog").is_ok_and(|dialog| dialog.is_some());
    if event.default_prevented() || is_in_dialog {
        return None;
    }
    let is_typing = matches!(target.tag_name().as_str(), "INPUT" | "TEXTAREA" | "SELECT");
    match plain_key(event)?.as_str() {
        "PageDown" => Some(1),
        "PageUp" => Some(-1),
        "ArrowRight" if !is_typing => Some(1),
        "ArrowLeft" if !is_typing => Some(-1),
        _ => None,
    }
}
