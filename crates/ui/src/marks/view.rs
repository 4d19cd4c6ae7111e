//! The page: an assignment, the hand-ins that are kept for it, and their marks.

use std::rc::Rc;

use turnwise_app::assignment::Assignment;
use turnwise_app::jobs::teaching::MarkHandIns;
use turnwise_app::marking::ReceivedCode;
use turnwise_app::page::AssignmentSource;
use turnwise_app::say;
use turnwise_app::store::{StorageArea, StoreError};
use yew::prelude::*;

use super::intake::Intake;
use super::link_box::LinkBox;
use super::results::Results;
use crate::navigation::use_page_context;
use crate::open_assignment::{refusal_notice, use_assignment};
use crate::view_memory::use_remembered;
use crate::widgets::{Fold, awaited, button};
use crate::work::use_work;
use crate::worker::use_job;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub source: Option<AssignmentSource>,
}

#[component]
pub fn MarksView(props: &Props) -> Html {
    let may_leave = use_page_context().may.leave;
    match use_assignment(&props.source) {
        Ok(assignment) if !assignment.exercises.is_empty() => html! {
            <>
                <Marking key={assignment.id()} assignment={assignment.clone()} />
                if may_leave {
                    <div class="not-printed"><Fold title={say!(marks_link_another)}><LinkBox /></Fold></div>
                }
            </>
        },
        nothing_to_mark => html! {
            <>
                if let Err(refusal) = nothing_to_mark { {refusal_notice(refusal)} }
                <section class="card">
                    <h2 class="headline">{say!(title_marks)}</h2>
                    <p>{say!(marks_link_wanted)}</p>
                    if may_leave { <LinkBox /> }
                </section>
            </>
        },
    }
}

#[derive(Properties, PartialEq)]
struct MarkingProps {
    assignment: Rc<Assignment>,
}

#[component]
fn Marking(MarkingProps { assignment }: &MarkingProps) -> Html {
    let handle = use_work();
    let storage_key = assignment.id().to_string();
    let inbox = handle.work.assignments.inbox(&storage_key);
    let may_leave = use_page_context().may.leave;
    let (removed, set_removed) = use_remembered::<Vec<ReceivedCode>>(&format!("removed:{storage_key}"));
    let is_empty = inbox.hand_ins().is_empty();
    let job = || MarkHandIns { assignment: (**assignment).clone(), inbox: (*inbox).clone() };
    let marking = use_job((!is_empty).then(job));

    let add = Callback::from({
        let (handle, storage_key) = (handle.clone(), storage_key.clone());
        move |found: Vec<ReceivedCode>| {
            handle.change(|work| {
                let inbox = work.assignments.inbox_mut(&storage_key);
                let held = inbox.hand_ins().len();
                inbox.add(&found).map(|_| inbox.hand_ins()[held..].to_vec())
            })
        }
    });
    let on_remove = Callback::from({
        let (handle, storage_key, removed) = (handle.clone(), storage_key.clone(), removed.clone());
        let set_removed = set_removed.clone();
        move |unwanted: Vec<ReceivedCode>| {
            handle.change(|work| work.assignments.inbox_mut(&storage_key).remove(&unwanted));
            // A double tap may remove the next hand-in too, so every removal is kept and can be undone.
            set_removed.emit([&removed[..], &unwanted].concat());
        }
    });
    let put_back = Callback::from({
        let (add, removed) = (add.clone(), removed.clone());
        move |()| {
            if add.emit(removed.clone()).is_ok() {
                set_removed.emit(Vec::new());
            }
        }
    });

    let results = match marking.last_finished.as_deref() {
        Some(Ok(sheet)) => html! { <Results sheet={Rc::new(sheet.clone())} {on_remove} /> },
        Some(Err(no_key)) => html! { <p class="form-problem" role="alert">{no_key.to_string()}</p> },
        None => Html::default(),
    };
    let title = if assignment.title.is_empty() {
        say!(title_marks)
    } else {
        say!(marks_title, title = assignment.title)
    };
    html! {
        <div class="stack wide-gaps marks">
            <section class="card">
                <h2 class="headline">{title}</h2>
                <Intake {add} />
                if let Some(trouble) = handle.trouble(StorageArea::HandIns, &storage_key) { <p class="warning" role="alert">{not_kept(trouble)}</p> }
                <p class="quiet">{say!(marks_for_homework)}</p>
            </section>
            <div aria-live="polite" class="marks-removed not-printed">
                if !removed.is_empty() {
                    <div class="notice">
                        <p>{say!(marks_removed, count = removed.len())}</p>
                        {button(&say!(marks_put_back), put_back)}
                    </div>
                }
            </div>
            if !is_empty {
                {awaited(results, &marking)}
            } else if may_leave && removed.is_empty() {
                <p class="card not-printed">{say!(marks_none_yet)}</p>
            }
        </div>
    }
}

fn not_kept(trouble: StoreError) -> String {
    match trouble {
        StoreError::Newer { version } => say!(work_is_newer, version),
        StoreError::Damaged => say!(work_is_damaged),
        StoreError::Refused => say!(marks_not_kept),
    }
}
