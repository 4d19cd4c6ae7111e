//! The settings that apply to a whole assignment.

use turnwise_app::assignment::{Assignment, QuestionKind, TRIES_RANGE};
use turnwise_app::catalogue::Gap;
use turnwise_app::say;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::widgets::{checkbox, edit, select, sentence};

pub fn title_field(assignment: &Assignment, on_change: &Callback<Assignment>) -> Html {
    let oninput = edit(assignment, on_change, |assignment, event: InputEvent| {
        assignment.title = event.target_unchecked_into::<HtmlInputElement>().value();
    });
    html! {
        <input type="text" class="text-input set-title" dir="auto" autocomplete="off" aria-label={say!(set_title)}
            placeholder={say!(set_title_wanted)} value={assignment.title.clone()} {oninput} />
    }
}

pub fn settings(assignment: &Assignment, on_change: &Callback<Assignment>) -> Html {
    let counts = TRIES_RANGE.map(|tries| (Some(tries), say!(set_so_many_tries, tries)));
    let choices = counts.chain([(None, say!(set_unlimited_tries))]);
    let on_tries = edit(assignment, on_change, |assignment, tries| assignment.tries = tries);
    let on_explains = edit(assignment, on_change, |assignment, explains| assignment.explains = explains);
    let on_varies = edit(assignment, on_change, |assignment, varies| assignment.varies = varies);
    let can_be_guessed = assignment.tries != Some(1)
        && assignment.questions().any(|question| question.kind() == QuestionKind::WhoWins);
    let tries = select(&say!(set_tries), choices, assignment.tries, on_tries);
    html! {
        <div class="stack set-settings">
            <p>{sentence(&say!(set_tries_sentence, tries = Gap(0)), &[tries])}</p>
            if can_be_guessed { <p class="quiet">{say!(set_can_be_guessed)}</p> }
            {checkbox(&say!(set_explains), assignment.explains, on_explains)}
            {checkbox(&say!(set_varies), assignment.varies, on_varies)}
            <>{for (0..assignment.exercises.len()).filter_map(|place| prompt_warning(assignment, place))}</>
        </div>
    }
}

pub fn prompt_warning(assignment: &Assignment, place: usize) -> Option<Html> {
    (assignment.varies && assignment.exercises[place].prompt_may_not_fit_every_student())
        .then(|| html! { <p class="warning">{say!(set_prompt_names_number, number = place + 1)}</p> })
}
