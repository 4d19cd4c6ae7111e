//! The page: an assignment, the hand-ins that are kept for it, and their marks.

use std::rc::Rc;

use turnwise_app::assignment::Assignment;
use turnwise_app::jobs::teaching::{FoundInFiles, MarkHandIns};
use turnwise_app::marking::Added;
use turnwise_app::page::AssignmentSource;
use turnwise_app::say;
use turnwise_app::store::{StorageArea, StoreError};
use yew::prelude::*;

use super::change::InboxChange;
use super::edits::{ChangedSettings, other_inboxes};
use super::intake::Intake;
use super::link_box::LinkBox;
use super::removed::Removed;
use super::results::Results;
use crate::navigation::use_page_context;
use crate::open_assignment::{refusal_notice, use_assignment};
use crate::widgets::{Fold, awaited};
use crate::work::use_work;
use crate::worker::use_job;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub source: Option<AssignmentSource>,
}

#[component]
pub fn MarksView(props: &Props) -> Html {
    let may_leave = use_page_context().may.leave;
    let others = other_inboxes(&use_work().work, None);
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
                if may_leave { {others} }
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
    // The hand-ins stay marked by the settings that they were gathered under, until the teacher says otherwise.
    let gathered_under = use_memo(inbox.source(), |_| inbox.assignment());
    let earlier = gathered_under.as_ref().as_ref().filter(|earlier| !earlier.is_marked_like(assignment));
    let is_empty = inbox.hand_ins().next().is_none() && inbox.class_list.is_none();
    let marked_by = earlier.unwrap_or(assignment);
    let marking =
        use_job((!is_empty).then(|| MarkHandIns { assignment: marked_by.clone(), inbox: inbox.clone() }));

    // It stays the same, so that the rows of a long table need not be drawn again.
    let change = use_callback((), {
        let (handle, storage_key) = (handle.clone(), storage_key.clone());
        move |change: InboxChange, ()| handle.change(|work| change(work.assignments.inbox_mut(&storage_key)))
    });
    let add = Callback::from({
        let (handle, storage_key, marked_by) = (handle.clone(), storage_key.clone(), marked_by.clone());
        move |FoundInFiles { found, class_list }| {
            if found.hand_ins.is_empty() && class_list.is_none() {
                return Ok(Added::default());
            }
            handle.change(|work| {
                let inbox = work.assignments.inbox_mut(&storage_key);
                let added = inbox.add(&found.hand_ins)?;
                inbox.mark_by(&marked_by);
                class_list.into_iter().for_each(|file| work.assignments.set_class_list(&storage_key, file));
                Ok(added)
            })
        }
    });

    let (results, changed_settings) = match marking.last_finished.as_deref() {
        Some(Ok(sheet)) => (
            html! { <Results sheet={sheet.clone()} inbox={inbox.clone()} is_current={marking.done} change={&change} /> },
            html! { if earlier.is_some() && !is_empty {
                <ChangedSettings {assignment} sheet={sheet.clone()} inbox={inbox.clone()} change={&change} />
            } },
        ),
        Some(Err(no_key)) => {
            (html! { <p class="form-problem" role="alert">{no_key.to_string()}</p> }, Html::default())
        }
        None => Default::default(),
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
                <Intake {add} {is_empty} />
                if let Some(trouble) = handle.trouble(StorageArea::HandIns, &storage_key) { <p class="warning" role="alert">{not_kept(trouble)}</p> }
                <p class="quiet">{say!(marks_for_homework)}</p>
            </section>
            <Removed inbox={inbox.clone()} {change} />
            <>{changed_settings}</>
            if !is_empty {
                {awaited(results, &marking)}
            } else if may_leave && inbox.removed().next().is_none() {
                <p class="card not-printed">{say!(marks_none_yet)}</p>
            }
            if may_leave { {other_inboxes(&handle.work, Some(assignment))} }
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
