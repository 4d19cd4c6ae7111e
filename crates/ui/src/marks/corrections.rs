//! What a teacher can correct about one student: their mark, and who they are.

use std::rc::Rc;

use turnwise_app::assignment::Mark;
use turnwise_app::catalogue::with_decimal_mark;
use turnwise_app::marking::{Candidate, Inbox, MarkSheet, Student};
use turnwise_app::names::NameKey;
use turnwise_app::say;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::change::{InboxChange, on_press};
use crate::widgets::{labelled, on_enter, plain_button, relay, select};

#[derive(Properties, PartialEq)]
pub struct FieldProps {
    pub label: AttrValue,
    pub value: Option<Mark>,
    /// A maximum must be above 0.
    #[prop_or_default]
    pub is_maximum: bool,
    #[prop_or_default]
    pub most: Option<Mark>,
    /// Called with `None` if the field is emptied.
    pub on_change: Callback<Option<Mark>>,
}

/// A field for a number of marks. It applies on Enter, or on leaving it.
#[component]
pub fn MarkField(&FieldProps { ref label, value, is_maximum, most, ref on_change }: &FieldProps) -> Html {
    let field = use_node_ref();
    let refused = use_state_eq(|| None::<String>);
    let shown = value.map(|mark| with_decimal_mark(&mark.to_string())).unwrap_or_default();
    // The text is set only when the value changes, so that drawing the view again does not undo any typing.
    use_effect_with((field.clone(), shown), |(field, shown)| {
        field.cast::<HtmlInputElement>().inspect(|field| field.set_value(shown));
    });
    let apply = relay(on_change, {
        let (field, refused) = (field.clone(), refused.setter());
        move |()| {
            let text = field.cast::<HtmlInputElement>()?.value();
            let is_allowed =
                |&mark: &Mark| most.is_none_or(|most| mark <= most) && (mark > Mark::ZERO || !is_maximum);
            let mark = Mark::read(&text).filter(is_allowed);
            let is_refused = mark.is_none() && !text.trim().is_empty();
            refused.set(is_refused.then_some(text));
            (!is_refused && mark != value).then_some(mark)
        }
    });
    let problem = refused.as_ref().map(|text| match most {
        Some(most) => say!(marks_bad_mark, text, most),
        None => say!(marks_bad_maximum, text),
    });
    html! { <>
        <label class="row marks-field">
            {label}
            <input type="text" class="text-input" inputmode="decimal" autocomplete="off" ref={field}
                aria-invalid={problem.is_some().then_some("true")} onkeydown={on_enter(&apply)} onchange={apply.reform(|_| ())} />
        </label>
        if let Some(problem) = problem { <p class="form-problem" role="alert">{problem}</p> }
    </> }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub student: Rc<Student>,
    pub sheet: Rc<MarkSheet>,
    pub inbox: Rc<Inbox>,
    pub change: Callback<InboxChange>,
    /// Called when the work goes to another student, and so leaves this row.
    pub on_moved: Callback<()>,
}

#[component]
pub fn Corrections(Props { student, sheet, inbox, change, on_moved }: &Props) -> Html {
    let listed = use_memo((), |()| {
        let list = inbox.class_list.as_ref().and_then(|file| file.list());
        let mut listed: Vec<Candidate> =
            list.iter().flat_map(|list| &list.students).map(Candidate::from).collect();
        listed.sort_by_cached_key(|candidate| NameKey::of(&candidate.label));
        listed
    });
    let most = sheet.assignment.marks();
    let on_mark = change.reform({
        let student = student.clone();
        move |mark| -> InboxChange {
            let student = student.clone();
            Box::new(move |inbox| inbox.set_mark(&student, mark))
        }
    });
    let on_student = change.reform({
        let (student, on_moved) = (student.clone(), on_moved.clone());
        move |listed: Option<String>| -> InboxChange {
            on_moved.emit(());
            let student = student.clone();
            Box::new(move |inbox| inbox.set_match(&student, listed.as_deref()))
        }
    });
    let students = listed.iter().map(|candidate| (Some(candidate.key.clone()), candidate.label.clone()));
    let choices = [(None, say!(marks_nobody))].into_iter().chain(students);
    let current = student.place_on_list.map(|_| student.keys[0].clone());
    let undo = on_press(change, {
        let student = student.clone();
        move |inbox| inbox.set_mark(&student, None)
    });
    html! {
        <div class="stack">
            <div class="row">
                <MarkField label={say!(marks_mark_out_of, most)} value={student.mark()} {most} on_change={on_mark} />
                if student.set_mark.is_some() {
                    <span class="quiet">{say!(marks_set_by_you)}</span>{plain_button(&say!(marks_undo_mark), undo)}
                }
            </div>
            if !listed.is_empty() && student.work.is_some() {
                {labelled(&say!(marks_whose), select(&say!(marks_whose), choices, current, on_student))}
            }
        </div>
    }
}
