//! Asks who is working, before any work is shown.

use std::rc::Rc;

use turnwise_app::assignment::{Assignment, HandIn, LONGEST_NAME, Progress, Students};
use turnwise_app::in_words::assignment::{size_in_words, title_or_untitled};
use turnwise_app::say;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::navigation::{forget_step, use_page_context};
use crate::widgets::{button, large_button, on_enter, relay, use_revealed};
use crate::{browser, presses};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub assignment: Rc<Assignment>,
    /// The work to offer first, which is that of whoever was here last.
    pub latest: Option<Progress>,
    pub students: Rc<Students>,
    pub on_name: Callback<String>,
    pub on_continue: Callback<HandIn>,
    pub on_someone_else: Callback<()>,
    pub children: Html,
}

#[component]
pub fn SignIn(props: &Props) -> Html {
    let Props { assignment, students, on_name, on_continue, .. } = props;
    let context = use_page_context();
    // Otherwise a student would be taken to the exercise at which the last one stopped.
    use_effect_with(context.history_moves, |_| forget_step());
    let take_up = |progress: &Progress| {
        let hand_in = progress.hand_in.clone();
        on_continue.reform(move |()| hand_in.clone())
    };
    let unnamed = |progress: &Progress| say!(students_unnamed, count = progress.hand_in.exercises_begun());
    // Format 1 asked for no name until the hand-in, and no name can lead back to such work.
    let without_names =
        students.latest_first().filter(|other| other.name().is_empty() && other.has_answers());
    let question =
        match props.latest.as_ref().filter(|latest| latest.has_answers() || !latest.name().is_empty()) {
            Some(latest) => {
                let name = latest.name();
                let (question, answer) = if name.is_empty() {
                    (say!(students_ask_unnamed), say!(students_continue_unnamed))
                } else {
                    (say!(students_ask, name), say!(students_continue, name))
                };
                html! { <div class="stack settling" key="latest">
                    <h3 class="headline">{question}</h3>
                    {large_button(&answer, take_up(latest))}
                    {button(&say!(students_someone_else), props.on_someone_else.clone())}
                </div> }
            }
            None => html! { <div class="stack" key="name">
                <NameForm {on_name} has_earlier_students={students.latest().is_some()} />
                <>{for without_names.map(|progress| button(&unnamed(progress), take_up(progress)))}</>
            </div> },
        };
    html! {
        <div class="stack doing">
            <section class="card sign-in">
                <h2 dir="auto">{title_or_untitled(assignment)}</h2>
                <p class="quiet">{size_in_words(assignment)}</p>
                <>{question}</>
            </section>
            {props.children.clone()}
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct NameProps {
    on_name: Callback<String>,
    has_earlier_students: bool,
}

#[component]
fn NameForm(NameProps { on_name, has_earlier_students }: &NameProps) -> Html {
    let field = use_node_ref();
    use_effect_with(field.clone(), |field| {
        if presses::was_just_pressed() {
            browser::take_idle_focus(field.cast());
        }
    });
    let is_missing = use_state_eq(|| false);
    let problem = use_revealed(is_missing.then_some(()));
    let start = relay(on_name, {
        let (field, is_missing) = (field.clone(), is_missing.setter());
        move |()| {
            let name = Some(field.cast::<HtmlInputElement>()?.value()).filter(|name| !name.trim().is_empty());
            is_missing.set(name.is_none());
            name
        }
    });
    html! { <>
        <label>
            {say!(hand_in_name)}
            // A browser would offer the names of earlier students.
            <input class="text-input" type="text" dir="auto" autocomplete="off" autocapitalize="words" enterkeyhint="go"
                maxlength={LONGEST_NAME.to_string()} ref={field} onkeydown={on_enter(&start)}
                aria-invalid={is_missing.then_some("true")} />
        </label>
        <p class="quiet">{if *has_earlier_students { say!(students_name_again) } else { say!(students_name_why) }}</p>
        {large_button(&say!(students_start), start)}
        if *is_missing { <p class="form-problem" role="alert" ref={problem}>{say!(students_name_missing)}</p> }
    </> }
}
