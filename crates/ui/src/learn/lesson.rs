//! A lesson, a step at a time.

use turnwise_core::internal::learn::Topic;
use turnwise_core::internal::link::{LearnSetup, Page};
use turnwise_core::internal::messages::{Answer, Job};
use web_sys::Element;
use yew::prelude::*;

use super::figure::Figure;
use super::start_of;
use crate::browser;
use crate::shell::{History, page_link, use_frame};
use crate::widgets::{element, primary_button, progress, prose, relay, tool_button};
use crate::worker::use_job;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub topic: Topic,
    pub step: usize,
}

#[component]
pub fn LessonView(&Props { topic, step }: &Props) -> Html {
    let (frame, node, state, steps) =
        (use_frame(), use_node_ref(), use_job(Some(Job::Lesson(topic))), topic.steps());
    let shown = if let Some(Answer::Lesson(Some(lesson))) = state.answer.as_deref() {
        lesson.steps.get(step - 1)
    } else {
        None
    };
    // A clicker's presses can come faster than the page is redrawn.
    let latest = use_mut_ref(|| step);
    latest.replace(step);
    let go = frame.open.reform(move |by: isize| {
        let step = latest.borrow().saturating_add_signed(by).clamp(1, steps);
        latest.replace(step);
        (Page::Learn(LearnSetup::Lesson { topic, step }), History::Replace)
    });
    let onkeydown = relay(&go, move |event: KeyboardEvent| {
        let is_typing = event.target_unchecked_into::<Element>().tag_name() == "INPUT";
        let by = match event.key().as_str() {
            _ if steps == 1 || event.default_prevented() || event.alt_key() || event.meta_key() => {
                return None;
            }
            "ArrowLeft" | "ArrowRight" if is_typing => return None,
            "ArrowRight" | "PageDown" => 1,
            "ArrowLeft" | "PageUp" => -1,
            _ => return None,
        };
        event.prevent_default();
        Some(by)
    });
    let section = node.clone();
    use_effect_with(step, move |_| browser::take_idle_focus(section.cast()));
    let (has_links, next) =
        (!frame.link.lock && !frame.link.embed, Topic::lessons().skip_while(|&other| other != topic).nth(1));
    let onward = next
        .map_or(("Try a puzzle", Page::Learn(LearnSetup::Puzzle { grade: 1, game: None })), |next| {
            ("Next lesson", start_of(next))
        });
    html! {
        <>
            <section class="card lesson" ref={node} tabindex="-1" aria-label={topic.title()} {onkeydown}>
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
                    {shown.map_or(element("p", "quiet late", "Loading…".into()), |shown| prose(&shown.text))}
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
