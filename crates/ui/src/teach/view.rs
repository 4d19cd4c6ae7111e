//! The Teach view: the open assignment, or the exercise that is being edited.

use std::rc::Rc;

use turnwise_app::assignment::{Assignment, Draft, Edit, ExerciseForm};
use turnwise_app::page::{AssignmentSource, Page, TeachingTool, View};
use turnwise_app::say;
use turnwise_app::store::{StorageArea, StoreError};
use yew::prelude::*;

use super::editor::Editor;
use super::focus::{in_row, use_focus};
use super::guide::guide_link;
use super::list::{DraftChange, Overview};
use super::others::{EarlierDrafts, ready_made};
use crate::navigation::{HistoryUpdate, page_link, use_page_context};
use crate::open_assignment::{refusal_notice, use_assignment};
use crate::view_memory::{recall_for_tab, remember_for_tab};
use crate::work::use_work;

const EDITOR_HEADING: &str = ".set-editor h2";
const DRAFT_OF_THIS_TAB: &str = "draft";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub source: Option<AssignmentSource>,
}

#[component]
pub fn TeachView(Props { source }: &Props) -> Html {
    let context = use_page_context();
    let handle = use_work();
    let opened = use_assignment(source);
    let root = use_node_ref();
    let focus = use_focus(&root);
    let is_draft = source.is_none();
    let may_edit = context.may.change_settings;
    use_draft_of_this_tab();
    use_page_from_share(is_draft && may_edit, &focus);
    // Counts the switches between drafts, so that an exercise removed from one draft cannot be put back into another.
    let switches = use_state(|| 0);

    let draft_page = Page::default_of(View::Teaching(TeachingTool::Teach));
    let on_change = Callback::from({
        let (handle, open, draft_page) = (handle.clone(), context.open.clone(), draft_page.clone());
        let linked = opened.clone().ok().filter(|_| !is_draft);
        move |change: DraftChange| {
            handle.change(|work| {
                let drafts = work.assignments.drafts_mut();
                if let Some(linked) = &linked {
                    drafts.take_up(Draft { assignment: Assignment::clone(linked), edits: Vec::new() });
                }
                let before = drafts.current.clone();
                change(&mut drafts.current);
                // Students may have the old one, so bringing it up to date keeps it among the drafts.
                let is_update = !before.assignment.scoring.is_weighted()
                    && drafts.current.assignment.scoring.is_weighted();
                if is_update && !before.assignment.exercises.is_empty() {
                    drafts.earlier.insert(0, before);
                }
                remember_for_tab(DRAFT_OF_THIS_TAB, drafts.current.clone());
            });
            if linked.is_some() {
                open.emit((draft_page.clone(), HistoryUpdate::Replace));
            }
        }
    });
    let on_take_up = context.open.reform({
        let (handle, focus, switches, draft_page) =
            (handle.clone(), focus.clone(), switches.clone(), draft_page.clone());
        move |draft: Draft| {
            remember_for_tab(DRAFT_OF_THIS_TAB, draft.clone());
            handle.change(|work| work.assignments.drafts_mut().take_up(draft));
            switches.set(*switches + 1);
            focus.emit(format!(".set-title, {EDITOR_HEADING}"));
            (draft_page.clone(), HistoryUpdate::Push)
        }
    });
    let on_edit = on_change.reform({
        let focus = focus.clone();
        move |edit: Edit| -> DraftChange {
            focus.emit(EDITOR_HEADING.to_owned());
            Box::new(|draft| draft.edits.push(edit))
        }
    });

    let current = &handle.work.assignments.drafts.current;
    let edit = current.edits.last().filter(|_| is_draft && may_edit);
    let content = match (opened, edit) {
        (Ok(assignment), Some(edit)) => editor(assignment, edit, &on_change, &focus),
        (opened, _) => html! {
            <div class={classes!("set", may_edit.then_some("with-side"))}>
                <div class="stack">
                    if !is_draft && may_edit && !current.is_blank() {
                        <p class="quiet">
                            {say!(set_not_the_draft)}{" "}{page_link("", &say!(set_to_draft), draft_page)}
                        </p>
                    }
                    <>{opened.map_or_else(refusal_notice, |assignment| html! {
                        <Overview key={*switches} {assignment} source={source.clone()} {on_change} {on_edit} {focus} />
                    })}</>
                </div>
                if may_edit {
                    <div class="side">
                        {guide_link()}
                        {ready_made(source.as_ref())}
                        <EarlierDrafts {on_take_up} />
                    </div>
                }
            </div>
        },
    };
    html! { <div class="stack" ref={root}><>{for handle.trouble(StorageArea::Drafts, "").map(trouble_notice)}</>{content}</div> }
}

fn editor(
    assignment: Rc<Assignment>,
    edit: &Edit,
    on_change: &Callback<DraftChange>,
    focus: &Callback<String>,
) -> Html {
    let on_form = on_change.reform(|form| -> DraftChange {
        Box::new(|draft| {
            if let Some(edit) = draft.edits.last_mut() {
                edit.form = form;
            }
        })
    });
    let on_close = on_change.reform({
        let (focus, place) = (focus.clone(), edit.place);
        move |saved: Option<Assignment>| -> DraftChange {
            let opener = place.map_or(".set-add button".to_owned(), |place| in_row(place, "set-edit"));
            focus.emit(format!("{opener}, {EDITOR_HEADING}"));
            Box::new(|draft| {
                draft.edits.pop();
                if let Some(saved) = saved {
                    draft.assignment = saved;
                }
            })
        }
    });
    html! { <Editor {assignment} edit={edit.clone()} {on_form} {on_close} /> }
}

/// Comes back to this tab's draft after a reload. Another tab may since have saved its own as the current one.
#[hook]
fn use_draft_of_this_tab() {
    let handle = use_work();
    use_effect_with((), {
        let handle = handle.clone();
        move |()| {
            let own = recall_for_tab::<Draft>(DRAFT_OF_THIS_TAB);
            if let Some(own) = own.filter(|own| handle.work.assignments.drafts.earlier.contains(own)) {
                handle.change(|work| work.assignments.drafts_mut().take_up(own));
            }
        }
    });
    // An effect may run after a reload has begun, so whatever puts a draft aside also remembers the new one at once.
    use_effect_with(handle.work.assignments.drafts.current.clone(), |current| {
        remember_for_tab(DRAFT_OF_THIS_TAB, current.clone());
    });
}

/// Opens the editor on a page that Share has sent.
#[hook]
fn use_page_from_share(is_welcome: bool, focus: &Callback<String>) {
    let handle = use_work();
    let focus = focus.clone();
    use_effect_with((), move |()| {
        if let Some(page) = handle.work.page_for_teach.as_ref().filter(|_| is_welcome) {
            let edit = Edit { place: None, form: ExerciseForm::about(page) };
            handle.change(|work| {
                work.assignments.drafts_mut().current.edits.push(edit);
                work.page_for_teach = None;
            });
            focus.emit(EDITOR_HEADING.to_owned());
        }
    });
}

fn trouble_notice(trouble: StoreError) -> Html {
    let words = match trouble {
        StoreError::Newer { version } => say!(set_draft_is_newer, version),
        StoreError::Damaged => say!(set_draft_is_damaged),
        StoreError::Refused => say!(set_draft_not_saved),
    };
    html! { <div class="notice"><p role="alert">{words}</p></div> }
}
