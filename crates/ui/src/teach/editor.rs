//! One exercise: its kind, its settings, its answer and its prompt.

use std::rc::Rc;

use turnwise_app::assignment::{
    AnswerKey, Assignment, Edit, ExerciseForm, LONGEST_PROMPT, OrderCount, PosedQuestion, Question,
    QuestionKind, StudentSeed, Subject, WEIGHTS,
};
use turnwise_app::catalogue::sentences;
use turnwise_app::demonstrations::DEMONSTRATIONS;
use turnwise_app::in_words::assignment::{key_in_words, kind_name, summary, task};
use turnwise_app::jobs::teaching::CheckQuestions;
use turnwise_app::page::{LearnSetup, Page, Topic};
use turnwise_app::say;
use turnwise_core::cards::Deck;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::card_settings::card_settings;
use super::game_settings::{PositionSettings, least_n_settings};
use super::own_numbers::use_own_numbers;
use crate::figures::gapped::gapped_triangle;
use crate::widgets::{
    ValuesRequired, button, edit, labelled, primary_tool_button, select, use_id, waiting_words,
};
use crate::worker::use_job;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub assignment: Rc<Assignment>,
    pub edit: Edit,
    pub on_form: Callback<ExerciseForm>,
    /// Called with the changed assignment, or with `None` if the edit was cancelled.
    pub on_close: Callback<Option<Assignment>>,
}

#[component]
pub fn Editor(props: &Props) -> Html {
    let Props { assignment, edit: Edit { place, form }, on_form, on_close } = props;
    let room_id = use_id();
    let root = use_node_ref();
    let applied = props.edit.applied_to(assignment);
    let question = applied.as_ref().ok().map(|(changed, place)| &changed.exercises[*place].question);
    let scoring = applied.as_ref().map_or(assignment.scoring, |(changed, _)| changed.scoring);
    let job = use_job(question.map(|question| CheckQuestions { questions: vec![question.clone()], scoring }));
    // `Ok(None)` while the answer is being worked out.
    let answer = applied.as_ref().map_err(|&refusal| refusal).and_then(|(changed, place)| {
        let key = job.answer.as_ref().and_then(|keys| keys.first().cloned()).transpose()?;
        Ok(key.map(|key| (changed.posed(StudentSeed::AS_SET).swap_remove(*place), key)))
    });
    let own_numbers = use_own_numbers(applied.as_ref().ok().filter(|_| answer.is_ok()), form, on_form);
    let finished = own_numbers.assignment.clone().ok().flatten();
    let room = match &own_numbers.assignment {
        Ok(_) => finished
            .as_ref()
            .or(applied.as_ref().ok().map(|(changed, _)| changed))
            .map(Assignment::room_in_link),
        Err(refusal) => Some(Err(*refusal)),
    };
    let may_be_fit = matches!((&answer, room), (Ok(_), Some(Ok(_))));
    let is_fit = matches!((&answer, room), (Ok(Some(_)), Some(Ok(_))));

    let triangle = match &answer {
        Ok(Some((posed, AnswerKey::Triangle(rows)))) => solved_triangle(rows, &posed.gaps),
        _ => Html::default(),
    };
    let (class, verdict) = match answer {
        Ok(Some((posed, key))) => ("proved", answer_in_words(&posed, &key, assignment.varies)),
        Ok(None) => ("quiet", waiting_words(job.status, say!(set_checking))),
        Err(refusal) => ("refused", refusal.to_string()),
    };
    let task = question.map(task);
    let heading = match place {
        Some(place) => say!(set_exercise, number = place + 1),
        None => say!(set_new_exercise),
    };
    let save = if place.is_some() { say!(set_save) } else { say!(set_add_this) };
    // Save may be pressed while the answer is still being worked out, and then waits for it.
    let pressed_for = use_state_eq(|| None::<ExerciseForm>);
    let is_wanted = pressed_for.as_ref() == Some(form);
    use_effect_with(finished.filter(|_| is_wanted && is_fit), {
        let on_close = on_close.clone();
        move |ready| {
            if let Some(changed) = ready {
                on_close.emit(Some(changed.clone()));
            }
        }
    });
    let on_save = Callback::from({
        let (root, form) = (root.clone(), form.clone());
        move |()| match refused_field(&root) {
            Some(field) => _ = field.focus(),
            None => pressed_for.set(Some(form.clone())),
        }
    });
    let kinds =
        QuestionKind::ALL.iter().map(|&(kind, _)| kind).filter(|&kind| scoring.kind_for(kind) == kind);
    let kinds = kinds.map(|kind| (kind, kind_name(kind)));
    let on_kind = edit(form, on_form, |form, kind| (form.kind, form.marking.ranges) = (kind, None));
    let weights = WEIGHTS.map(|value| (value, say!(value_alone, value)));
    let on_weight = edit(form, on_form, |form, weight| form.marking.weight = weight);
    let oninput = edit(form, on_form, |form, event: InputEvent| {
        form.prompt = event.target_unchecked_into::<HtmlTextAreaElement>().value();
    });
    let typed = form.prompt.trim().chars().count();
    let room_words = [
        Some(say!(set_prompt_length, typed, most = LONGEST_PROMPT)),
        room.and_then(Result::ok).map(|room| say!(set_room_in_link, room)),
    ];
    html! {
        <section class="card set-editor" ref={root} aria-label={heading.clone()}>
            <h2 class="headline" tabindex="-1">{heading}</h2>
            <div class="row">
                {labelled(&say!(set_kind), select(&say!(set_kind), kinds, scoring.kind_for(form.kind), on_kind))}
                if scoring.is_weighted() && form.kind != QuestionKind::Look {
                    {labelled(&say!(set_weight), select(&say!(set_weight), weights, form.marking.weight, on_weight))}
                }
            </div>
            <ContextProvider<ValuesRequired> context={ValuesRequired}>
                {settings_of_kind(form, on_form)}
            </ContextProvider<ValuesRequired>>
            <>{triangle}</>
            <p class={classes!("set-verdict", class)} aria-live="polite">{verdict}</p>
            <div class="set-task">
                if let Some(task) = task {
                    <b>{say!(set_students_read)}</b>
                    <p>{task}</p>
                }
            </div>
            <label class="stack set-prompt-field">
                <b>{say!(set_prompt)}</b>
                <textarea rows="2" dir="auto" value={form.prompt.clone()} {oninput} aria-describedby={room_id.clone()}
                    aria-invalid={(typed > LONGEST_PROMPT).then_some("true")} />
            </label>
            <>{own_numbers.settings}</>
            <p class="quiet" id={room_id}>{sentences(room_words.into_iter().flatten())}</p>
            if let Some(Err(refusal)) = room {
                <p class="form-problem" role="alert">{refusal.to_string()}</p>
            }
            <div class="row">
                {primary_tool_button(&save, may_be_fit, on_save)}
                {button(&say!(cancel), on_close.reform(|()| None))}
            </div>
        </section>
    }
}

/// A field whose text was refused, if there is one. The `ExerciseForm` still holds that field's earlier value, and must
/// not be saved with it.
fn refused_field(editor: &NodeRef) -> Option<HtmlElement> {
    editor.cast::<Element>()?.query_selector(".field [aria-invalid]").ok()??.dyn_into().ok()
}

fn solved_triangle(rows: &[Vec<OrderCount>], gaps: &[Deck]) -> Html {
    gapped_triangle(rows, gaps, &[], |place| {
        let Deck { n, m } = gaps[place];
        html! { <span>{rows[n - 1][m - 1].count.to_string()}</span> }
    })
}

fn answer_in_words(posed: &PosedQuestion, key: &AnswerKey, varies: bool) -> String {
    match posed.question.kind() {
        QuestionKind::Beat => say!(set_can_be_won),
        QuestionKind::Look => say!(set_has_no_mark),
        QuestionKind::Gaps if varies => say!(set_gaps_vary),
        _ => say!(set_answer, answer = key_in_words(posed, key)),
    }
}

fn settings_of_kind(form: &ExerciseForm, on_change: &Callback<ExerciseForm>) -> Html {
    match form.kind.subject() {
        Subject::Position => html! { <PositionSettings form={form.clone()} {on_change} /> },
        Subject::AnyBoard => least_n_settings(form, on_change),
        Subject::Triangle | Subject::OnePlayer | Subject::AllPlayers => card_settings(form, on_change),
        Subject::Page => look_settings(form, on_change),
    }
}

fn look_settings(form: &ExerciseForm, on_change: &Callback<ExerciseForm>) -> Html {
    let lessons = Topic::lessons().map(|topic| {
        (Page::Learn(LearnSetup::Lesson { topic, step: 1 }), say!(set_lesson, title = topic.title()))
    });
    let demonstrations =
        DEMONSTRATIONS.iter().map(|demo| (demo.page(), say!(set_demonstration, title = (demo.title)())));
    let mut choices: Vec<(Question, String)> = lessons
        .chain(demonstrations)
        .filter_map(|(page, name)| Some((Question::about(QuestionKind::Look, &page, 0).ok()?, name)))
        .collect();
    if choices.iter().all(|(question, _)| *question != form.look) {
        choices.insert(0, (form.look.clone(), summary(&form.look)));
    }
    let on_look = edit(form, on_change, |form, look| form.look = look);
    html! {
        <div class="stack">
            {labelled(&say!(set_look_at), select(&say!(set_look_at), choices, form.look.clone(), on_look))}
            <p class="quiet">{say!(set_own_demonstration)}</p>
        </div>
    }
}
