//! Counting a deck's orders, which the exact triangle judges.

use turnwise_app::jobs::Job;
use turnwise_app::jobs::cards::JudgeCount;
use turnwise_app::link::Link;
use turnwise_app::page::{Page, TriangleSetup};
use turnwise_app::say;
use turnwise_app::work::{ExerciseId, PracticeAction};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::practice::{attempt_buttons, use_practice, verdict};
use crate::figures::triangle::Grid;
use crate::widgets::{button, on_enter, primary_button, relay, use_half_typed};

/// The most characters in an answer. No right answer is longer, and a limit is needed because each try is saved.
pub const LONGEST_ANSWER: &str = "100";

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The triangle. The exercise asks for its selected entry, which is in its last row.
    pub setup: TriangleSetup,
    pub hint: String,
}

#[component]
pub fn CountExercise(Props { setup, hint }: &Props) -> Html {
    let practice = use_practice(ExerciseId::count_orders(setup), |answer| {
        let deck = setup.selected?;
        let rules = setup.rules.clone();
        Some(JudgeCount { rules, ending: setup.ending, deck, answer: answer.to_owned() }.request())
    });
    let input = use_node_ref();
    let question = Link::from(Page::Triangle(setup.clone())).to_string();
    let oninput = use_half_typed(&input, question, practice.attempt.shown_try());
    let submit = relay(&practice.act, {
        let input = input.clone();
        move |()| Some(PracticeAction::Try(input.cast::<HtmlInputElement>()?.value()))
    });
    let onkeydown = on_enter(&submit);

    // The last row holds the answer, so it is hidden until the exercise is solved.
    let mut shown = setup.clone();
    if !practice.is_solved() {
        shown.set_rows(setup.rows - 1);
    }
    let check_button = if practice.is_solved() { button } else { primary_button };
    html! {
        <>
            <Grid setup={shown} on_select={Callback::noop()} />
            <div class="row">
                <label class="row field">
                    {say!(try_answer)}
                    <input ref={input} class="long" type="text" inputmode="numeric" autocomplete="off"
                        maxlength={LONGEST_ANSWER} {oninput} {onkeydown} />
                </label>
                {check_button(&say!(try_check), submit)}
                {attempt_buttons(&practice)}
            </div>
            {verdict(&practice, hint)}
        </>
    }
}
